/* Legacy pass managers, which LLVM-C can only leave empty, and the process-wide functions. */
#include "support.h"

static void run_on_function(LLVMPassManagerRef manager, LLVMValueRef function) {
  SHOW(LLVMInitializeFunctionPassManager(manager));
  SHOW(LLVMRunFunctionPassManager(manager, function));
  SHOW(LLVMFinalizeFunctionPassManager(manager));
  LLVMDisposePassManager(manager);
}

static void pass_managers(void) {
  LLVMValueRef function = begin_function("f", TYPES(ptr));
  unknown(i32, "dead");
  LLVMBuildRetVoid(builder);
  LLVMPassManagerRef manager = LLVMCreatePassManager();
  SHOW(LLVMRunPassManager(manager, module));
  LLVMDisposePassManager(manager);
  run_on_function(LLVMCreateFunctionPassManagerForModule(module), function);
  SHOW_MODULE();

  /* A provider owns its module. */
  LLVMModuleRef provided = LLVMCloneModule(module);
  LLVMModuleProviderRef provider = LLVMCreateModuleProviderForExistingModule(provided);
  run_on_function(LLVMCreateFunctionPassManager(provider), LLVMGetFirstFunction(provided));
  print_module("provided", provided);
  LLVMDisposeModuleProvider(provider);
}

static void count_yield(LLVMContextRef yielding, void *count) {
  (void)yielding;
  ++*(int *)count;
}

static void threads_and_yielding(void) {
  int yields = 0;
  LLVMContextSetYieldCallback(context, count_yield, &yields);
  begin_function("f", NULL, 0);
  SHOW(yields);
  LLVMContextSetYieldCallback(context, NULL, NULL);
  SHOW(LLVMStartMultithreaded());
  LLVMStopMultithreaded();
  SHOW(LLVMIsMultithreaded());
}

static void buffer_contents(void) {
  LLVMMemoryBufferRef buffer = LLVMCreateMemoryBufferWithMemoryRangeCopy(TEXT("a\0b"), "name");
  print_bytes(LLVMGetBufferStart(buffer), LLVMGetBufferSize(buffer) + 1);
  LLVMDisposeMemoryBuffer(buffer);
}

const struct section manager_sections[] = {
    SECTION(pass_managers),
    SECTION(threads_and_yielding),
    SECTION(buffer_contents),
    END_OF_SECTIONS,
};
