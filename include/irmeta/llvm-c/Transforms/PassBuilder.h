// Generated from src/capi by `make headers`. Do not edit.
// SPDX-License-Identifier: Apache-2.0

// Running LLVM's passes, with the names and signatures of LLVM 22's
// `llvm-c/Transforms/PassBuilder.h`.
//
// The code is checked first. Afterwards it is the optimised code. Globals that are still there
// keep their handles, and so do their arguments, types and metadata. Handles to the old blocks,
// instructions and debug records are stale. A failure changes nothing.

#ifndef IRMETA_LLVM_C_TRANSFORMS_PASSBUILDER_H
#define IRMETA_LLVM_C_TRANSFORMS_PASSBUILDER_H

#include "../Error.h"
#include "../TargetMachine.h"

#ifdef __cplusplus
extern "C" {
#endif

/// What `LLVMPassBuilderOptionsRef` is declared to point to.
typedef struct LLVMOpaquePassBuilderOptions LLVMOpaquePassBuilderOptions;

/// What tunes a pipeline. It belongs to no context.
typedef LLVMOpaquePassBuilderOptions *LLVMPassBuilderOptionsRef;

/// Runs a pipeline as `opt -passes=` takes one, such as "default<O2>". `machine` may be NULL.
/// Returns NULL, or an error.
LLVMErrorRef LLVMRunPasses(LLVMModuleRef module,
                           const char *pipeline,
                           LLVMTargetMachineRef machine,
                           LLVMPassBuilderOptionsRef options);

/// Likewise for a pipeline of function passes, on one function. The module's other functions keep
/// their code, and need not be finished, unless the address of a block comes into it. It needs
/// LLVM 20.
LLVMErrorRef LLVMRunPassesOnFunction(LLVMValueRef function,
                                     const char *pipeline,
                                     LLVMTargetMachineRef machine,
                                     LLVMPassBuilderOptionsRef options);

/// Options with LLVM's defaults.
LLVMPassBuilderOptionsRef LLVMCreatePassBuilderOptions(void);

/// Frees options.
void LLVMDisposePassBuilderOptions(LLVMPassBuilderOptionsRef options);

/// Says whether LLVM verifies the code after each pass.
void LLVMPassBuilderOptionsSetVerifyEach(LLVMPassBuilderOptionsRef options, LLVMBool is_on);

/// Says whether it names each pass on standard error.
void LLVMPassBuilderOptionsSetDebugLogging(LLVMPassBuilderOptionsRef options, LLVMBool is_on);

/// Says whether loops are interleaved.
void LLVMPassBuilderOptionsSetLoopInterleaving(LLVMPassBuilderOptionsRef options, LLVMBool is_on);

/// Says whether loops are vectorised.
void LLVMPassBuilderOptionsSetLoopVectorization(LLVMPassBuilderOptionsRef options, LLVMBool is_on);

/// Says whether straight code is vectorised.
void LLVMPassBuilderOptionsSetSLPVectorization(LLVMPassBuilderOptionsRef options, LLVMBool is_on);

/// Says whether loops are unrolled.
void LLVMPassBuilderOptionsSetLoopUnrolling(LLVMPassBuilderOptionsRef options, LLVMBool is_on);

/// Says whether unrolling forgets what is known of all loops, not only of its own.
void LLVMPassBuilderOptionsSetForgetAllSCEVInLoopUnroll(LLVMPassBuilderOptionsRef options,
                                                        LLVMBool is_on);

/// Says whether the module gets a profile of its call graph.
void LLVMPassBuilderOptionsSetCallGraphProfile(LLVMPassBuilderOptionsRef options, LLVMBool is_on);

/// Says whether functions that are alike are merged.
void LLVMPassBuilderOptionsSetMergeFunctions(LLVMPassBuilderOptionsRef options, LLVMBool is_on);

/// Limits how often LICM asks what may overwrite a load.
void LLVMPassBuilderOptionsSetLicmMssaOptCap(LLVMPassBuilderOptionsRef options, unsigned int most);

/// Limits how many accesses a loop can have for LICM to keep memory in registers.
void LLVMPassBuilderOptionsSetLicmMssaNoAccForPromotionCap(LLVMPassBuilderOptionsRef options,
                                                           unsigned int most);

/// Sets the cost up to which a call is inlined. It needs LLVM 17.
void LLVMPassBuilderOptionsSetInlinerThreshold(LLVMPassBuilderOptionsRef options, int threshold);

/// Sets the alias analyses, such as "basic-aa". The text is copied. It needs LLVM 20.
void LLVMPassBuilderOptionsSetAAPipeline(LLVMPassBuilderOptionsRef options, const char *pipeline);

#ifdef __cplusplus
}
#endif

#endif // IRMETA_LLVM_C_TRANSFORMS_PASSBUILDER_H
