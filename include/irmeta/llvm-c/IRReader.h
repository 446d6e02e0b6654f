// Generated from src/capi by `make headers`. Do not edit.
// SPDX-License-Identifier: Apache-2.0

// Reading text or bitcode, with the names and signatures of LLVM 22's `llvm-c/IRReader.h`.
//
// A module that was read can be inspected and edited like one that was built. Printing one from
// text copies its file for all that has not changed.

#ifndef IRMETA_LLVM_C_IRREADER_H
#define IRMETA_LLVM_C_IRREADER_H

#include "Types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Like `LLVMParseIRInContext2`, but disposes of the buffer, even if its content is wrong.
LLVMBool LLVMParseIRInContext(LLVMContextRef context,
                              LLVMMemoryBufferRef buffer,
                              LLVMModuleRef *module,
                              char **message);

/// Reads a module from a buffer, which stays the caller's. On failure returns 1, sets `*module` to
/// NULL and, unless `message` is NULL, gives it a text to free with `LLVMDisposeMessage`.
LLVMBool LLVMParseIRInContext2(LLVMContextRef context,
                               LLVMMemoryBufferRef buffer,
                               LLVMModuleRef *module,
                               char **message);

#ifdef __cplusplus
}
#endif

#endif // IRMETA_LLVM_C_IRREADER_H
