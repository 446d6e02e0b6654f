// Generated from src/capi by `make headers`. Do not edit.
// SPDX-License-Identifier: Apache-2.0

// Targets and emission, with the names and signatures of LLVM 22's `llvm-c/TargetMachine.h`.
//
// The first call that needs libLLVM loads it: the file that `IRMETA_LIBLLVM` names, or else the
// first of the usual ones. Without one that call fails, and says what to install. A function that
// the loaded release lacks is refused. These handles belong to no context, and threads can share
// them.

#ifndef IRMETA_LLVM_C_TARGETMACHINE_H
#define IRMETA_LLVM_C_TARGETMACHINE_H

#include "Target.h"

#ifdef __cplusplus
extern "C" {
#endif

/// How hard the code generator tries.
typedef enum {
  LLVMCodeGenLevelNone,
  LLVMCodeGenLevelLess,
  LLVMCodeGenLevelDefault,
  LLVMCodeGenLevelAggressive,
} LLVMCodeGenOptLevel;

/// Whether code and data can be loaded at any address.
typedef enum {
  LLVMRelocDefault,
  LLVMRelocStatic,
  LLVMRelocPIC,
  LLVMRelocDynamicNoPic,
  LLVMRelocROPI,
  LLVMRelocRWPI,
  LLVMRelocROPI_RWPI,
} LLVMRelocMode;

/// How far apart code and data can be.
typedef enum {
  LLVMCodeModelDefault,
  LLVMCodeModelJITDefault,
  LLVMCodeModelTiny,
  LLVMCodeModelSmall,
  LLVMCodeModelKernel,
  LLVMCodeModelMedium,
  LLVMCodeModelLarge,
} LLVMCodeModel;

/// What happens when GlobalISel cannot select an instruction.
typedef enum {
  LLVMGlobalISelAbortEnable,
  LLVMGlobalISelAbortDisable,
  LLVMGlobalISelAbortDisableWithDiag,
} LLVMGlobalISelAbortMode;

/// What is emitted.
typedef enum {
  LLVMAssemblyFile,
  LLVMObjectFile,
} LLVMCodeGenFileType;

/// What `LLVMTargetMachineRef` is declared to point to.
typedef struct LLVMOpaqueTargetMachine LLVMOpaqueTargetMachine;

/// What `LLVMTargetMachineOptionsRef` is declared to point to.
typedef struct LLVMOpaqueTargetMachineOptions LLVMOpaqueTargetMachineOptions;

/// What `LLVMTargetRef` is declared to point to.
typedef struct LLVMTarget LLVMTarget;

/// An architecture that the loaded library compiles for. It lasts as long as the process.
typedef LLVMTarget *LLVMTargetRef;

/// A target with a triple, a CPU and the settings of its code generator.
typedef LLVMOpaqueTargetMachine *LLVMTargetMachineRef;

/// What a machine is to be made with.
typedef LLVMOpaqueTargetMachineOptions *LLVMTargetMachineOptionsRef;

// -------------------------------------------------------------------------------------------------
// Targets and the host
// -------------------------------------------------------------------------------------------------

/// The first of the targets that have been initialised, or NULL.
LLVMTargetRef LLVMGetFirstTarget(void);

/// The target after this one, or NULL.
LLVMTargetRef LLVMGetNextTarget(LLVMTargetRef target);

/// The target of a name such as "x86-64", or NULL.
LLVMTargetRef LLVMGetTargetFromName(const char *name);

/// Finds the target for a triple. On failure returns 1, sets `*target` to NULL and, unless
/// `message` is NULL, gives it a text to free with `LLVMDisposeMessage`.
LLVMBool LLVMGetTargetFromTriple(const char *triple, LLVMTargetRef *target, char **message);

/// The target's name.
const char *LLVMGetTargetName(LLVMTargetRef target);

/// A line about the target.
const char *LLVMGetTargetDescription(LLVMTargetRef target);

/// Whether LLVM has a JIT for the target.
LLVMBool LLVMTargetHasJIT(LLVMTargetRef target);

/// Whether it can generate code for it.
LLVMBool LLVMTargetHasTargetMachine(LLVMTargetRef target);

/// Whether it can write object files for it.
LLVMBool LLVMTargetHasAsmBackend(LLVMTargetRef target);

/// The loaded library's default triple. Where there is no library, it is the triple that irmeta was
/// built for, so that a frontend can still write IR.
char *LLVMGetDefaultTargetTriple(void);

/// A triple with its parts in their usual places. Without a library it is the same triple, and
/// that is reported.
char *LLVMNormalizeTargetTriple(const char *triple);

/// The name of this machine's CPU. Without a library it is "", and that is reported.
char *LLVMGetHostCPUName(void);

/// Likewise its features.
char *LLVMGetHostCPUFeatures(void);

// -------------------------------------------------------------------------------------------------
// Target machines
// -------------------------------------------------------------------------------------------------

/// A new machine, or NULL. `cpu` and `features` may be NULL or "".
LLVMTargetMachineRef LLVMCreateTargetMachine(LLVMTargetRef target,
                                             const char *triple,
                                             const char *cpu,
                                             const char *features,
                                             LLVMCodeGenOptLevel level,
                                             LLVMRelocMode relocation,
                                             LLVMCodeModel code_model);

/// Frees a machine.
void LLVMDisposeTargetMachine(LLVMTargetMachineRef machine);

/// The machine's target.
LLVMTargetRef LLVMGetTargetMachineTarget(LLVMTargetMachineRef machine);

/// The machine's triple.
char *LLVMGetTargetMachineTriple(LLVMTargetMachineRef machine);

/// The machine's CPU.
char *LLVMGetTargetMachineCPU(LLVMTargetMachineRef machine);

/// The machine's features.
char *LLVMGetTargetMachineFeatureString(LLVMTargetMachineRef machine);

/// The machine's data layout, to free with `LLVMDisposeTargetData`.
LLVMTargetDataRef LLVMCreateTargetDataLayout(LLVMTargetMachineRef machine);

/// Says whether assembly has comments.
void LLVMSetTargetMachineAsmVerbosity(LLVMTargetMachineRef machine, LLVMBool is_on);

/// Says whether instructions are selected the quick way. It needs LLVM 18.
void LLVMSetTargetMachineFastISel(LLVMTargetMachineRef machine, LLVMBool is_on);

/// Says whether GlobalISel selects them. It needs LLVM 18.
void LLVMSetTargetMachineGlobalISel(LLVMTargetMachineRef machine, LLVMBool is_on);

/// Says whether repeated runs of instructions become functions. It needs LLVM 18.
void LLVMSetTargetMachineMachineOutliner(LLVMTargetMachineRef machine, LLVMBool is_on);

/// Says what happens when GlobalISel fails. It needs LLVM 18.
void LLVMSetTargetMachineGlobalISelAbort(LLVMTargetMachineRef machine,
                                         LLVMGlobalISelAbortMode mode);

/// Checks both handles and adds nothing, since a legacy manager has no pass that could ask.
void LLVMAddAnalysisPasses(LLVMTargetMachineRef machine, LLVMPassManagerRef manager);

// -------------------------------------------------------------------------------------------------
// Making a machine from options, which needs LLVM 18
// -------------------------------------------------------------------------------------------------

/// Options with LLVM's defaults.
LLVMTargetMachineOptionsRef LLVMCreateTargetMachineOptions(void);

/// Frees options. Machines that were made with them stay valid.
void LLVMDisposeTargetMachineOptions(LLVMTargetMachineOptionsRef options);

/// Sets the CPU.
void LLVMTargetMachineOptionsSetCPU(LLVMTargetMachineOptionsRef options, const char *text);

/// Sets the features, such as "+avx2,-sse4a".
void LLVMTargetMachineOptionsSetFeatures(LLVMTargetMachineOptionsRef options, const char *text);

/// Sets the ABI, such as "lp64d".
void LLVMTargetMachineOptionsSetABI(LLVMTargetMachineOptionsRef options, const char *text);

/// Sets how hard the code generator tries.
void LLVMTargetMachineOptionsSetCodeGenOptLevel(LLVMTargetMachineOptionsRef options,
                                                LLVMCodeGenOptLevel level);

/// Sets the mode of relocation.
void LLVMTargetMachineOptionsSetRelocMode(LLVMTargetMachineOptionsRef options, LLVMRelocMode mode);

/// Sets the code model.
void LLVMTargetMachineOptionsSetCodeModel(LLVMTargetMachineOptionsRef options, LLVMCodeModel model);

/// A new machine, or NULL.
LLVMTargetMachineRef LLVMCreateTargetMachineWithOptions(LLVMTargetRef target,
                                                        const char *triple,
                                                        LLVMTargetMachineOptionsRef options);

// -------------------------------------------------------------------------------------------------
// Emission
//
// The module is checked first, and gets the machine's data layout. On failure these return 1 and,
// unless `message` is NULL, give it a text to free with `LLVMDisposeMessage`. That covers a module
// with an error, debug info that LLVM's verifier passes and its code generator crashes on, and
// whatever LLVM would end the process on. LLVM's diagnostics go to the handler
// of the module's context.
// -------------------------------------------------------------------------------------------------

/// Compiles a module into a file, or with "-" to standard output. A failure leaves the file as it
/// was.
LLVMBool LLVMTargetMachineEmitToFile(LLVMTargetMachineRef machine,
                                     LLVMModuleRef module,
                                     const char *path,
                                     LLVMCodeGenFileType file_type,
                                     char **message);

/// Compiles a module into a new buffer, to free with `LLVMDisposeMemoryBuffer`. On failure
/// `*buffer` is NULL.
LLVMBool LLVMTargetMachineEmitToMemoryBuffer(LLVMTargetMachineRef machine,
                                             LLVMModuleRef module,
                                             LLVMCodeGenFileType file_type,
                                             char **message,
                                             LLVMMemoryBufferRef *buffer);

#ifdef __cplusplus
}
#endif

#endif // IRMETA_LLVM_C_TARGETMACHINE_H
