// Runs the part of the model's test that is named, or all of them.
#include "check.h"

#include <stdlib.h>

#define PARTS(X)                                                                                   \
  X(attachments)                                                                                   \
  X(bitcode)                                                                                       \
  X(code)                                                                                          \
  X(operands)                                                                                      \
  X(constants)                                                                                     \
  X(errors)                                                                                        \
  X(fields)                                                                                        \
  X(modules)                                                                                       \
  X(nodes)                                                                                         \
  X(reading)                                                                                       \
  X(threads)                                                                                       \
  X(wrappers)
#define DECLARE(name) void test_##name(void);
#define ROW(name) {#name, test_##name},
PARTS(DECLARE)

MDContextRef context;
MDModuleRef module;
static int reports, failures;

static void count_report(MDSeverity severity, const char *message, void *data) {
  (void)severity, (void)message, (void)data;
  reports++;
}

static void conclude(bool passed, const char *what, const char *file, int line) {
  if (!passed) {
    fprintf(stderr, "%s:%d: failed: %s\n  %d report(s), the last: %s\n", file, line, what, reports,
            reports ? MDGetLastError() : "none");
    failures++;
  }
  reports = 0;
}

void check(bool holds, const char *condition, const char *file, int line) {
  conclude(holds && reports == 0, condition, file, line);
}

void check_text(const char *actual, const char *expected, const char *file, int line) {
  bool same = actual && strcmp(actual, expected) == 0;
  if (!same)
    fprintf(stderr, "got:\n%s\n", actual ? actual : "NULL");
  check(same, expected, file, line);
}

void check_owned(char *actual, const char *expected, const char *file, int line) {
  check_text(actual, expected, file, line);
  MDDisposeString(actual);
}

void check_refused(bool refused, const char *words, const char *call, const char *file, int line) {
  conclude(refused && reports == 1 && strstr(MDGetLastError(), words), call, file, line);
}

MDRef string(const char *text) { return MDStringGet(context, text, strlen(text)); }

MDTypeRef type(const char *spelling) { return MDTypeGet(context, spelling); }

MDRef integer(unsigned bits, int64_t value) {
  return ValueAsMetadataGet(MDConstInt(MDIntType(context, bits), value));
}

MDRef subprogram(const char *name) {
  return DISTINCT_NODE(DISubprogramKind, MDFieldString("name", name),
                       MDFieldUnsigned("spFlags", DISPFlagDefinition));
}

int main(int argc, char **argv) {
  static const struct {
    const char *name;
    void (*run)(void);
  } parts[] = {PARTS(ROW)};
  int ran = 0;
  for (size_t i = 0; i < COUNT(parts); i++) {
    if (argc > 1 && strcmp(argv[1], parts[i].name) != 0)
      continue;
    context = MDContextCreate();
    MDContextSetDiagnosticHandler(context, count_report, NULL);
    module = MDModuleCreate(context, "m");
    parts[i].run();
    CHECK(MDContextDispose(context));
    ran++;
  }
  return ran > 0 && failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
