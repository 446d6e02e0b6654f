/* Verifies a module that passes, but has a finding. With an argument, a handler listens. */
#include <llvm-c/Analysis.h>
#include <llvm-c/Core.h>
#include <llvm-c/DebugInfo.h>

#include <stdio.h>

static void print_report(LLVMDiagnosticInfoRef info, void *unused) {
  (void)unused;
  char *message = LLVMGetDiagInfoDescription(info);
  printf("%s: %s\n", LLVMGetDiagInfoSeverity(info) == LLVMDSWarning ? "warning" : "error", message);
  LLVMDisposeMessage(message);
}

int main(int count, char **arguments) {
  (void)arguments;
  LLVMContextRef context = LLVMContextCreate();
  if (count > 1) {
    LLVMContextSetDiagnosticHandler(context, print_report, NULL);
  }

  /* Debug info without the flag that gives its version. */
  LLVMModuleRef module = LLVMModuleCreateWithNameInContext("m", context);
  LLVMDIBuilderRef builder = LLVMCreateDIBuilder(module);
  LLVMMetadataRef file = LLVMDIBuilderCreateFile(builder, "a.c", 3, ".", 1);
  LLVMDIBuilderCreateCompileUnit(builder, LLVMDWARFSourceLanguageC, file, "", 0, 0, "", 0, 0, "", 0,
                                 LLVMDWARFEmissionFull, 0, 0, 0, "", 0, "", 0);
  LLVMDIBuilderFinalize(builder);
  LLVMDisposeDIBuilder(builder);

  LLVMBool failed = LLVMVerifyModule(module, LLVMReturnStatusAction, NULL);
  LLVMDisposeModule(module);
  LLVMContextDispose(context);
  return failed;
}
