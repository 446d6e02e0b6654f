// Generated from src/capi by `make headers`. Do not edit.
// SPDX-License-Identifier: Apache-2.0

// Reading bitcode, with the names and signatures of LLVM 22's `llvm-c/BitReader.h`.
//
// On failure each function returns 1 and sets `*module` to NULL, and the buffer stays the
// caller's. One that takes a `message` gives it a text to free with `LLVMDisposeMessage`, unless
// it is NULL. The others report to the context's diagnostic handler. Those that take no context
// use the global one.

#ifndef IRMETA_LLVM_C_BITREADER_H
#define IRMETA_LLVM_C_BITREADER_H

#include "Types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Reads a module from a buffer, which stays the caller's.
LLVMBool LLVMParseBitcodeInContext(LLVMContextRef context,
                                   LLVMMemoryBufferRef buffer,
                                   LLVMModuleRef *module,
                                   char **message);

/// Reads a module from a buffer, which stays the caller's.
LLVMBool LLVMParseBitcodeInContext2(LLVMContextRef context,
                                    LLVMMemoryBufferRef buffer,
                                    LLVMModuleRef *module);

/// Reads a module, which takes the buffer over. Unlike LLVM, it reads all functions at once.
LLVMBool LLVMGetBitcodeModuleInContext(LLVMContextRef context,
                                       LLVMMemoryBufferRef buffer,
                                       LLVMModuleRef *module,
                                       char **message);

/// Reads a module, which takes the buffer over. Unlike LLVM, it reads all functions at once.
LLVMBool LLVMGetBitcodeModuleInContext2(LLVMContextRef context,
                                        LLVMMemoryBufferRef buffer,
                                        LLVMModuleRef *module);

/// Like `LLVMParseBitcodeInContext`.
LLVMBool LLVMParseBitcode(LLVMMemoryBufferRef buffer, LLVMModuleRef *module, char **message);

/// Like `LLVMParseBitcodeInContext2`.
LLVMBool LLVMParseBitcode2(LLVMMemoryBufferRef buffer, LLVMModuleRef *module);

/// Like `LLVMGetBitcodeModuleInContext`.
LLVMBool LLVMGetBitcodeModule(LLVMMemoryBufferRef buffer, LLVMModuleRef *module, char **message);

/// Like `LLVMGetBitcodeModuleInContext2`.
LLVMBool LLVMGetBitcodeModule2(LLVMMemoryBufferRef buffer, LLVMModuleRef *module);

#ifdef __cplusplus
}
#endif

#endif // IRMETA_LLVM_C_BITREADER_H
