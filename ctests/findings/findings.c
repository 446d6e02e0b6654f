/* Findings as data, for a module that was read and one that was built. */
#include <irmeta.h>
#include <stdio.h>
#include <string.h>

#define EXPECT(condition)                                                                          \
  if (!(condition))                                                                                \
  return fprintf(stderr, "line %d: %s\n", __LINE__, #condition), 1

static const char text[] = "define void @f(ptr %p) {\n"
                           "  %a = load i8, ptr %p, !nonnull !{}\n"
                           "  %b = load i8, ptr %p, !nonnull !{}\n"
                           "  ret void\n"
                           "}\n"
                           "!types = !{!7}\n"
                           "!7 = !DIBasicType(name: \"int\", size: 32)\n";

static void show(MDFindingsRef findings) {
  for (size_t i = 0; i < MDFindingsGetCount(findings); i++) {
    const char *file = MDFindingsGetFile(findings, i);
    printf("%s %s at %s:%u:%u, %zu times, %s\n",
           MDFindingsGetSeverity(findings, i) == MDSeverityError ? "error" : "warning",
           MDFindingsGetRule(findings, i), file ? file : "nowhere", MDFindingsGetLine(findings, i),
           MDFindingsGetColumn(findings, i), MDFindingsGetOccurrences(findings, i),
           MDFindingsFailsVerifier(findings, i) ? "fails" : "passes");
  }
  char *all = MDFindingsPrintToString(findings);
  fputs(all, stdout);
  MDDisposeString(all);
}

static void count(MDSeverity severity, const char *message, void *reports) {
  (void)severity, (void)message;
  ++*(int *)reports;
}

int main(void) {
  int reports = 0;
  MDContextRef context = MDContextCreate();
  MDContextSetDiagnosticHandler(context, count, &reports);

  MDModuleRef read = MDModuleRead(context, "a.ll", text, strlen(text));
  MDFindingsRef all = MDModuleCheck(read);
  MDFindingsRef own = MDFunctionCheck(MDModuleGetFirstFunction(read));
  /* A rule of every release, and a release that there is not. */
  EXPECT(MDFindingsGetErrorCount(MDModuleCheckForVersion(read, 23)) == 1);
  EXPECT(MDModuleCheckForVersion(read, 13) == NULL && strstr(MDGetLastError(), "from 14 to 23"));
  reports = 0;
  /* A list outlives its module. */
  MDModuleDispose(read);
  show(all);
  EXPECT(MDFindingsGetErrorCount(all) == 1 && MDFindingsGetCount(own) == 1);
  EXPECT(strcmp(MDFindingsGetMessage(all, 0), MDFindingsGetMessage(own, 0)) == 0);

  const char lanes[] = "@v = global <2 x i8> splat (i8 1)\n";
  MDModuleRef recent = MDModuleRead(context, "b.ll", lanes, strlen(lanes));
  EXPECT(MDFindingsGetCount(MDModuleCheckForVersion(recent, 18)) == 0);
  MDFindingsRef lacking = MDModuleCheckForVersion(recent, 17);
  EXPECT(strcmp(MDFindingsGetRule(lacking, 0), "release-difference") == 0);

  MDModuleRef built = MDModuleCreate(context, "built");
  MDFindingsRef none = MDModuleCheck(built);
  EXPECT(none != NULL && MDFindingsGetCount(none) == 0);
  MDModuleAddNamedOperand(built, "types", MDTupleGetTemporary(context, NULL, 0));
  show(MDModuleCheck(built));
  EXPECT(reports == 0);

  EXPECT(MDFindingsGetRule(all, 2) == NULL && strstr(MDGetLastError(), "the list has 2"));
  EXPECT(MDFindingsDispose(all) && MDFindingsDispose(NULL));
  EXPECT(MDFindingsGetCount(all) == 0 && strstr(MDGetLastError(), "disposed of"));
  EXPECT(MDFunctionCheck(MDConstInt(MDIntType(context, 8), 1)) == NULL);
  EXPECT(MDModuleCheck(read) == NULL);
  EXPECT(reports == 4);
  MDContextDispose(context);
  return 0;
}
