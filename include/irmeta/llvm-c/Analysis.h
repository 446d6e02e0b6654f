// Generated from src/capi by `make headers`. Do not edit.
// SPDX-License-Identifier: Apache-2.0

// Verifying, with the names and signatures of LLVM 22's `llvm-c/Analysis.h`.
//
// These functions judge code and metadata. They fail only where LLVM's verifier would, or once a
// call that would have changed the module has been refused. What else the checker finds goes to
// the diagnostic handler as warnings; without one, to standard error if `IRMETA_WARNINGS=1`.

#ifndef IRMETA_LLVM_C_ANALYSIS_H
#define IRMETA_LLVM_C_ANALYSIS_H

#include "Types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// What to do when verifying fails, apart from returning 1.
typedef enum {
  /// Print the faults on standard error, and abort the process.
  LLVMAbortProcessAction,
  /// Print the faults on standard error.
  LLVMPrintMessageAction,
  /// Nothing.
  LLVMReturnStatusAction,
} LLVMVerifierFailureAction;

/// Returns 1 if the module is broken. Unless `message` is NULL, it gets the faults, or
/// "" if there are none; free it with `LLVMDisposeMessage` either way.
LLVMBool LLVMVerifyModule(LLVMModuleRef module, LLVMVerifierFailureAction action, char **message);

/// Returns 1 if one function is broken.
LLVMBool LLVMVerifyFunction(LLVMValueRef function, LLVMVerifierFailureAction action);

#ifdef __cplusplus
}
#endif

#endif // IRMETA_LLVM_C_ANALYSIS_H
