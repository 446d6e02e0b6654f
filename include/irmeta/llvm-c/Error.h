// Generated from src/capi by `make headers`. Do not edit.
// SPDX-License-Identifier: Apache-2.0

// Errors as values, with the names and signatures of LLVM 22's `llvm-c/Error.h`.
//
// NULL is success. Any other error has to be consumed, once.

#ifndef IRMETA_LLVM_C_ERROR_H
#define IRMETA_LLVM_C_ERROR_H

#include "ExternC.h"

#ifdef __cplusplus
extern "C" {
#endif

/// The error that is none.
#define LLVMErrorSuccess 0

/// What `LLVMErrorRef` is declared to point to.
typedef struct LLVMOpaqueError LLVMOpaqueError;

/// An error with a message. It belongs to no context.
typedef LLVMOpaqueError *LLVMErrorRef;

/// What tells classes of error apart. There is one.
typedef const void *LLVMErrorTypeId;

/// An error with a copy of the message.
LLVMErrorRef LLVMCreateStringError(const char *message);

/// The class of every error.
LLVMErrorTypeId LLVMGetStringErrorTypeId(void);

/// The class of an error, which is not consumed.
LLVMErrorTypeId LLVMGetErrorTypeId(LLVMErrorRef error);

/// Consumes an error, and returns its message to free with `LLVMDisposeErrorMessage`.
char *LLVMGetErrorMessage(LLVMErrorRef error);

/// Frees the message of an error.
void LLVMDisposeErrorMessage(char *message);

/// Consumes an error without a look at it.
void LLVMConsumeError(LLVMErrorRef error);

/// Consumes what has to be success. An error is reported, and the program goes on.
void LLVMCantFail(LLVMErrorRef error);

#ifdef __cplusplus
}
#endif

#endif // IRMETA_LLVM_C_ERROR_H
