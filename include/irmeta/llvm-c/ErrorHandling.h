// Generated from src/capi by `make headers`. Do not edit.
// SPDX-License-Identifier: Apache-2.0

// Fatal errors, with the names and signatures of LLVM 22's `llvm-c/ErrorHandling.h`.
//
// irmeta has none of its own. One of libLLVM's makes the call fail, and the process goes on.
// Nothing here loads libLLVM.

#ifndef IRMETA_LLVM_C_ERRORHANDLING_H
#define IRMETA_LLVM_C_ERRORHANDLING_H

#include "ExternC.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Gets the reason of a fatal error. It may end the process.
typedef void (*LLVMFatalErrorHandler)(const char *reason);

/// Has `handler` called, on the thread of the call, before that fails.
void LLVMInstallFatalErrorHandler(LLVMFatalErrorHandler handler);

/// Removes the handler.
void LLVMResetFatalErrorHandler(void);

/// Has libLLVM, once it is loaded, say what it was doing if the process crashes.
void LLVMEnablePrettyStackTrace(void);

#ifdef __cplusplus
}
#endif

#endif // IRMETA_LLVM_C_ERRORHANDLING_H
