/* The functions for layouts, targets, passes and linking, and the roles that only they have. */
#include "sweep.h"

static const char triple[] = "x86_64-pc-linux-gnu";

static LLVMTargetMachineRef new_machine(LLVMTargetRef target) {
  return LLVMCreateTargetMachine(target, triple, "", "", LLVMCodeGenLevelNone, LLVMRelocDefault,
                                 LLVMCodeModelDefault);
}

void add_back_end(LLVMContextRef context) {
  static const char *const arguments[] = {"sweep"};
  LLVMInitializeX86TargetInfo();
  LLVMInitializeX86Target();
  LLVMInitializeX86TargetMC();
  LLVMInitializeX86AsmPrinter();
  LLVMTargetRef target = add(TARGET, "x86", NULL, LLVMGetTargetFromName("x86-64"));
  add(MACHINE, "machine", NULL, new_machine(target));
  LLVMDisposeTargetMachine(doomed(MACHINE, new_machine(target)));
  add(MACHINE_OPTIONS, "machine_options", NULL, LLVMCreateTargetMachineOptions());
  LLVMDisposeTargetMachineOptions(doomed(MACHINE_OPTIONS, LLVMCreateTargetMachineOptions()));
  add(PASS_OPTIONS, "pass_options", NULL, LLVMCreatePassBuilderOptions());
  LLVMDisposePassBuilderOptions(doomed(PASS_OPTIONS, LLVMCreatePassBuilderOptions()));
  add(LAYOUT, "target_data", NULL, LLVMCreateTargetData("e"));
  LLVMDisposeTargetData(doomed(LAYOUT, LLVMCreateTargetData("e")));
  add(ERROR, "error", NULL, LLVMCreateStringError("error"));
  LLVMConsumeError(doomed(ERROR, LLVMCreateStringError("error")));
  add(ERROR, "success", "error", NULL);
  add(MEMORY, "triple", NULL, triple);
  add(MEMORY, "pipeline", NULL, "dce");
  add(MEMORY, "command_line", NULL, arguments);
  add_number("level", LLVMCodeGenLevelLess, LLVMCodeGenLevelAggressive + 1);
  add_number("relocation", LLVMRelocPIC, LLVMRelocROPI_RWPI + 1);
  add_number("code_model", LLVMCodeModelSmall, LLVMCodeModelLarge + 1);
  add_number("file_type", LLVMAssemblyFile, LLVMObjectFile + 1);
  add_number("abort_mode", LLVMGlobalISelAbortDisable, LLVMGlobalISelAbortDisableWithDiag + 1);
  add_number("argument_count", 1, 0);

  LLVMTypeRef member = get("i32");
  add(TYPE, "laid_out", "i32", LLVMStructTypeInContext(context, &member, 1, false));
  LLVMValueRef function =
      add(VALUE, "whole_function", "global",
          LLVMAddFunction(get("whole_module"), "f", LLVMFunctionType(get("void"), NULL, 0, false)));
  LLVMBuilderRef builder = LLVMCreateBuilderInContext(context);
  LLVMPositionBuilderAtEnd(builder, LLVMAppendBasicBlockInContext(context, function, ""));
  LLVMBuildRetVoid(builder);
  LLVMDisposeBuilder(builder);
}

#define BACK_END(function, result, arguments) ROW(function, result, "back_end: " arguments)

const struct row back_end_rows[] = {
    BACK_END(LLVMABIAlignmentOfType, ZERO32, "target_data sized"),
    BACK_END(LLVMABISizeOfType, ZERO64, "target_data sized"),
    BACK_END(LLVMAddAnalysisPasses, NOTHING, "machine module_passes/"),
    BACK_END(LLVMAddSymbol, NOTHING, "text 0"),
    BACK_END(LLVMAddTargetLibraryInfo, NOTHING, "diagnostic module_passes/"),
    BACK_END(LLVMByteOrder, ZERO32, "target_data"),
    BACK_END(LLVMCallFrameAlignmentOfType, ZERO32, "target_data sized"),
    BACK_END(LLVMCantFail, NOTHING, "success?"),
    BACK_END(LLVMConsumeError, NOTHING, "error?"),
    BACK_END(LLVMCopyStringRepOfTargetData, ZERO64, "target_data"),
    BACK_END(LLVMCreatePassBuilderOptions, ZERO64, ""),
    BACK_END(LLVMCreateStringError, ZERO64, "text"),
    BACK_END(LLVMCreateTargetData, ZERO64, "layout"),
    BACK_END(LLVMCreateTargetDataLayout, ZERO64, "machine"),
    BACK_END(LLVMCreateTargetMachine, ZERO64,
             "x86 triple/text empty~ empty~ level relocation code_model"),
    BACK_END(LLVMCreateTargetMachineOptions, ZERO64, ""),
    BACK_END(LLVMCreateTargetMachineWithOptions, ZERO64, "x86 triple/text machine_options"),
    BACK_END(LLVMDisposeErrorMessage, NOTHING, "0"),
    BACK_END(LLVMDisposePassBuilderOptions, NOTHING, "pass_options?"),
    BACK_END(LLVMDisposeTargetData, NOTHING, "target_data?"),
    BACK_END(LLVMDisposeTargetMachine, NOTHING, "machine?"),
    BACK_END(LLVMDisposeTargetMachineOptions, NOTHING, "machine_options?"),
    BACK_END(LLVMElementAtOffset, ZERO32, "target_data laid_out 0"),
    BACK_END(LLVMEnablePrettyStackTrace, NOTHING, ""),
    BACK_END(LLVMGetDefaultTargetTriple, ZERO64, ""),
    BACK_END(LLVMGetErrorMessage, ZERO64, "error?"),
    BACK_END(LLVMGetErrorTypeId, ZERO64, "error"),
    BACK_END(LLVMGetFirstTarget, ZERO64, ""),
    BACK_END(LLVMGetHostCPUFeatures, ZERO64, ""),
    BACK_END(LLVMGetHostCPUName, ZERO64, ""),
    BACK_END(LLVMGetModuleDataLayout, ZERO64, "module"),
    BACK_END(LLVMGetNextTarget, ZERO64, "x86"),
    BACK_END(LLVMGetStringErrorTypeId, ZERO64, ""),
    BACK_END(LLVMGetTargetDescription, ZERO64, "x86"),
    BACK_END(LLVMGetTargetFromName, ZERO64, "text"),
    BACK_END(LLVMGetTargetFromTriple, FAILURE, "triple out out?"),
    BACK_END(LLVMGetTargetMachineCPU, ZERO64, "machine"),
    BACK_END(LLVMGetTargetMachineFeatureString, ZERO64, "machine"),
    BACK_END(LLVMGetTargetMachineTarget, ZERO64, "machine"),
    BACK_END(LLVMGetTargetMachineTriple, ZERO64, "machine"),
    BACK_END(LLVMGetTargetName, ZERO64, "x86"),
    BACK_END(LLVMInstallFatalErrorHandler, NOTHING, "0"),
    BACK_END(LLVMIntPtrType, ZERO64, "target_data"),
    BACK_END(LLVMIntPtrTypeForAS, ZERO64, "target_data 1"),
    BACK_END(LLVMIntPtrTypeForASInContext, ZERO64, "context target_data 1"),
    BACK_END(LLVMIntPtrTypeInContext, ZERO64, "context target_data"),
    BACK_END(LLVMLinkModules2, FAILURE, "module whole_module/module"),
    BACK_END(LLVMLoadLibraryPermanently, FAILURE, "0"),
    BACK_END(LLVMNormalizeTargetTriple, ZERO64, "triple"),
    BACK_END(LLVMOffsetOfElement, ZERO64, "target_data laid_out index"),
    BACK_END(LLVMParseCommandLineOptions, NOTHING, "argument_count command_line text?"),
    BACK_END(LLVMPassBuilderOptionsSetAAPipeline, NOTHING, "pass_options text~"),
    BACK_END(LLVMPassBuilderOptionsSetCallGraphProfile, NOTHING, "pass_options 1"),
    BACK_END(LLVMPassBuilderOptionsSetDebugLogging, NOTHING, "pass_options 1"),
    BACK_END(LLVMPassBuilderOptionsSetForgetAllSCEVInLoopUnroll, NOTHING, "pass_options 1"),
    BACK_END(LLVMPassBuilderOptionsSetInlinerThreshold, NOTHING, "pass_options 1"),
    BACK_END(LLVMPassBuilderOptionsSetLicmMssaNoAccForPromotionCap, NOTHING, "pass_options 1"),
    BACK_END(LLVMPassBuilderOptionsSetLicmMssaOptCap, NOTHING, "pass_options 1"),
    BACK_END(LLVMPassBuilderOptionsSetLoopInterleaving, NOTHING, "pass_options 1"),
    BACK_END(LLVMPassBuilderOptionsSetLoopUnrolling, NOTHING, "pass_options 1"),
    BACK_END(LLVMPassBuilderOptionsSetLoopVectorization, NOTHING, "pass_options 1"),
    BACK_END(LLVMPassBuilderOptionsSetMergeFunctions, NOTHING, "pass_options 1"),
    BACK_END(LLVMPassBuilderOptionsSetSLPVectorization, NOTHING, "pass_options 1"),
    BACK_END(LLVMPassBuilderOptionsSetVerifyEach, NOTHING, "pass_options 1"),
    BACK_END(LLVMPointerSize, ZERO32, "target_data"),
    BACK_END(LLVMPointerSizeForAS, ZERO32, "target_data 1"),
    BACK_END(LLVMPreferredAlignmentOfGlobal, ZERO32, "target_data global/function"),
    BACK_END(LLVMPreferredAlignmentOfType, ZERO32, "target_data sized"),
    BACK_END(LLVMResetFatalErrorHandler, NOTHING, ""),
    BACK_END(LLVMRunPasses, FAILURE, "whole_module pipeline machine? pass_options"),
    BACK_END(LLVMRunPassesOnFunction, FAILURE, "whole_function pipeline machine? pass_options"),
    BACK_END(LLVMSearchForAddressOfSymbol, ZERO64, "text"),
    BACK_END(LLVMSetModuleDataLayout, NOTHING, "module target_data"),
    BACK_END(LLVMSetTargetMachineAsmVerbosity, NOTHING, "machine 1"),
    BACK_END(LLVMSetTargetMachineFastISel, NOTHING, "machine 1"),
    BACK_END(LLVMSetTargetMachineGlobalISel, NOTHING, "machine 1"),
    BACK_END(LLVMSetTargetMachineGlobalISelAbort, NOTHING, "machine abort_mode"),
    BACK_END(LLVMSetTargetMachineMachineOutliner, NOTHING, "machine 1"),
    BACK_END(LLVMSizeOfTypeInBits, ZERO64, "target_data sized"),
    BACK_END(LLVMStoreSizeOfType, ZERO64, "target_data sized"),
    BACK_END(LLVMTargetHasAsmBackend, ZERO32, "x86"),
    BACK_END(LLVMTargetHasJIT, ZERO32, "x86"),
    BACK_END(LLVMTargetHasTargetMachine, ZERO32, "x86"),
    BACK_END(LLVMTargetMachineEmitToFile, FAILURE,
             "machine whole_module output_path file_type out?"),
    BACK_END(LLVMTargetMachineEmitToMemoryBuffer, FAILURE,
             "machine whole_module file_type out? out"),
    BACK_END(LLVMTargetMachineOptionsSetABI, NOTHING, "machine_options text"),
    BACK_END(LLVMTargetMachineOptionsSetCPU, NOTHING, "machine_options text"),
    BACK_END(LLVMTargetMachineOptionsSetCodeGenOptLevel, NOTHING, "machine_options level"),
    BACK_END(LLVMTargetMachineOptionsSetCodeModel, NOTHING, "machine_options code_model"),
    BACK_END(LLVMTargetMachineOptionsSetFeatures, NOTHING, "machine_options text"),
    BACK_END(LLVMTargetMachineOptionsSetRelocMode, NOTHING, "machine_options relocation"),
    END_OF_ROWS,
};
