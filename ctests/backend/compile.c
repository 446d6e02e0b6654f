/*
 * Runs passes on a file and compiles it. The output must not depend on the library.
 *
 *   compile FILE PASSES STEP...
 *
 * The steps are done in order:
 *   nameless    keeps passes from giving names, which follow the order of uses
 *   module      runs the passes on the module
 *   functions   runs them on each function in turn
 *   verify      verifies the module
 *   look        asks for the first of its named metadata, which brings all of it back
 *   print       prints it, without the comments that show the order of uses
 *   emit        compiles it, at the lowest level, and prints nothing
 */
#include "support.h"

static void print_module(LLVMModuleRef module) {
  char *text = LLVMPrintModuleToString(module);
  for (char *line = strtok(text, "\n"); line; line = strtok(NULL, "\n")) {
    char *comment = strstr(line, "; preds = ");
    printf("%.*s\n", (int)(comment ? (size_t)(comment - line) : strlen(line)), line);
  }
  LLVMDisposeMessage(text);
}

static void succeed(LLVMErrorRef error) {
  if (error)
    fprintf(stderr, "%s\n", LLVMGetErrorMessage(error));
  CHECK(!error);
}

int main(int argc, char **argv) {
  CHECK(argc > 3);
  initialise_host();
  LLVMTargetMachineRef machine = host_machine();
  LLVMPassBuilderOptionsRef options = LLVMCreatePassBuilderOptions();
  LLVMMemoryBufferRef buffer;
  LLVMModuleRef module;
  CHECK(!LLVMCreateMemoryBufferWithContentsOfFile(argv[1], &buffer, NULL));
  CHECK(!LLVMParseIRInContext2(LLVMContextCreate(), buffer, &module, NULL));
  for (char **step = argv + 3; *step; step++) {
    if (strcmp(*step, "nameless") == 0) {
      LLVMContextSetDiscardValueNames(LLVMGetModuleContext(module), true);
    } else if (strcmp(*step, "module") == 0) {
      succeed(LLVMRunPasses(module, argv[2], machine, options));
    } else if (strcmp(*step, "functions") == 0) {
      for (LLVMValueRef it = LLVMGetFirstFunction(module); it; it = LLVMGetNextFunction(it))
        succeed(LLVMIsDeclaration(it) ? NULL
                                      : LLVMRunPassesOnFunction(it, argv[2], machine, options));
    } else if (strcmp(*step, "verify") == 0) {
      CHECK(!LLVMVerifyModule(module, LLVMPrintMessageAction, NULL));
    } else if (strcmp(*step, "look") == 0) {
      CHECK(LLVMGetFirstNamedMetadata(module));
    } else if (strcmp(*step, "print") == 0) {
      print_module(module);
    } else {
      CHECK(strcmp(*step, "emit") == 0);
      CHECK(!LLVMTargetMachineEmitToMemoryBuffer(machine, module, LLVMObjectFile, NULL, &buffer));
    }
  }
  return 0;
}
