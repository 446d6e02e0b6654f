/*
 * From LLVM-C calls to an object file. Only the last steps load libLLVM.
 *
 *   cc compile.c $(pkg-config --cflags --libs irmeta-llvm-c) -o compile
 *   ./compile answer.o && cc answer.o -o answer && ./answer
 */
#include <llvm-c/Core.h>
#include <llvm-c/TargetMachine.h>
#include <llvm-c/Transforms/PassBuilder.h>

#include <stdio.h>

/* int main(void) { printf("%d\n", 6 * 7); return 0; } */
static LLVMModuleRef build(LLVMContextRef context) {
  LLVMModuleRef module = LLVMModuleCreateWithNameInContext("answer", context);
  LLVMTypeRef i32 = LLVMInt32TypeInContext(context), ptr = LLVMPointerTypeInContext(context, 0);
  LLVMTypeRef printf_type = LLVMFunctionType(i32, &ptr, 1, 1);
  LLVMValueRef print = LLVMAddFunction(module, "printf", printf_type);
  LLVMValueRef entry = LLVMAddFunction(module, "main", LLVMFunctionType(i32, NULL, 0, 0));

  LLVMBuilderRef builder = LLVMCreateBuilderInContext(context);
  LLVMPositionBuilderAtEnd(builder, LLVMAppendBasicBlockInContext(context, entry, "entry"));
  LLVMValueRef slot = LLVMBuildAlloca(builder, i32, "slot");
  LLVMBuildStore(builder, LLVMConstInt(i32, 6, 0), slot);
  LLVMValueRef six = LLVMBuildLoad2(builder, i32, slot, "six");
  LLVMValueRef format = LLVMBuildGlobalString(builder, "%d\n", "format");
  LLVMValueRef arguments[] = {format,
                              LLVMBuildMul(builder, six, LLVMConstInt(i32, 7, 0), "answer")};
  LLVMBuildCall2(builder, printf_type, print, arguments, 2, "");
  LLVMBuildRet(builder, LLVMConstInt(i32, 0, 0));
  LLVMDisposeBuilder(builder);
  return module;
}

static int fail(const char *message) {
  fprintf(stderr, "compile: %s\n", message);
  return 1;
}

int main(int argc, char **argv) {
  if (argc != 2)
    return fail("expected the name of an object file to write");
  LLVMContextRef context = LLVMContextCreate();
  LLVMModuleRef module = build(context);

  LLVMInitializeNativeTarget();
  LLVMInitializeNativeAsmPrinter();
  char *triple = LLVMGetDefaultTargetTriple(), *message;
  LLVMTargetRef target;
  if (LLVMGetTargetFromTriple(triple, &target, &message))
    return fail(message);
  LLVMTargetMachineRef machine = LLVMCreateTargetMachine(
      target, triple, "", "", LLVMCodeGenLevelDefault, LLVMRelocPIC, LLVMCodeModelDefault);
  LLVMTargetDataRef layout = LLVMCreateTargetDataLayout(machine);
  LLVMSetTarget(module, triple);
  LLVMSetModuleDataLayout(module, layout);

  LLVMPassBuilderOptionsRef options = LLVMCreatePassBuilderOptions();
  LLVMErrorRef error = LLVMRunPasses(module, "default<O2>", machine, options);
  if (error)
    return fail(LLVMGetErrorMessage(error));
  if (LLVMTargetMachineEmitToFile(machine, module, argv[1], LLVMObjectFile, &message))
    return fail(message);

  LLVMDisposePassBuilderOptions(options);
  LLVMDisposeTargetData(layout);
  LLVMDisposeTargetMachine(machine);
  LLVMDisposeMessage(triple);
  LLVMContextDispose(context);
  return 0;
}
