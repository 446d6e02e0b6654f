/*
 * Links modules and prints the result, which must not depend on the library.
 *
 *   link [--explain] FILE
 *
 * In FILE, a line ";;; NAME" starts a case, and a line ";;" parts its modules. Each is linked into
 * the first. With --explain, which only irmeta passes, what is printed is each diagnostic, and a
 * conflict has to leave both modules as they were.
 */
#include "support.h"

#include <llvm-c/Linker.h>

static bool explains;
static int warning_count;

static void hear(LLVMDiagnosticInfoRef info, void *name) {
  char *message = LLVMGetDiagInfoDescription(info);
  warning_count += LLVMGetDiagInfoSeverity(info) == LLVMDSWarning;
  if (explains)
    printf("%s: %s\n", (char *)name, message);
  LLVMDisposeMessage(message);
}

/* Ends the text at a line that starts with `mark`, and returns what follows that, or NULL. */
static char *split(char *text, const char *mark) {
  char *found = strstr(text, mark);
  if (found)
    found[1] = '\0';
  return found ? found + strlen(mark) : NULL;
}

static bool link_one(LLVMModuleRef destination, LLVMModuleRef source) {
  char *before[] = {LLVMPrintModuleToString(destination), LLVMPrintModuleToString(source)};
  bool failed = LLVMLinkModules2(destination, source);
  if (failed && explains) {
    CHECK(prints(destination, before[0]) && prints(source, before[1]));
    CHECK(!LLVMVerifyModule(destination, LLVMReturnStatusAction, NULL));
  }
  LLVMDisposeMessage(before[0]);
  LLVMDisposeMessage(before[1]);
  return !failed;
}

static void run_case(char *name, char *text) {
  LLVMContextRef context = LLVMContextCreate();
  char *next = split(text, "\n;;\n");
  LLVMModuleRef destination = parse(context, "first", text);
  bool linked = true;
  warning_count = 0;
  while (linked && (text = next)) {
    next = split(text, "\n;;\n");
    LLVMModuleRef source = parse(context, "next", text);
    LLVMContextSetDiagnosticHandler(context, hear, name);
    linked = link_one(destination, source);
  }
  if (!explains && linked) {
    char *result = LLVMPrintModuleToString(destination);
    printf("=== %s: %d warning(s)\n%s", name, warning_count, result);
    LLVMDisposeMessage(result);
  } else if (!explains) {
    printf("=== %s: a conflict\n", name);
  }
  LLVMContextDispose(context);
}

int main(int argc, char **argv) {
  explains = argc == 3 && strcmp(argv[1], "--explain") == 0;
  LLVMMemoryBufferRef file;
  CHECK(argc == 2 + explains);
  CHECK(!LLVMCreateMemoryBufferWithContentsOfFile(argv[argc - 1], &file, NULL));
  char *all = LLVMCreateMessage(LLVMGetBufferStart(file));
  char *name = split(all, "\n;;; ");
  CHECK(name);
  while (name) {
    char *next = split(name, "\n;;; "), *text = strchr(name, '\n');
    *text = '\0';
    run_case(name, text + 1);
    name = next;
  }
  LLVMDisposeMessage(all);
  LLVMDisposeMemoryBuffer(file);
  return 0;
}
