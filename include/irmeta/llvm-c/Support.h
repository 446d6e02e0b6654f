// Generated from src/capi by `make headers`. Do not edit.
// SPDX-License-Identifier: Apache-2.0

// libLLVM's options and its table of symbols, with the names and signatures of LLVM 22's
// `llvm-c/Support.h`. All but `LLVMParseCommandLineOptions` load the library.

#ifndef IRMETA_LLVM_C_SUPPORT_H
#define IRMETA_LLVM_C_SUPPORT_H

#include "Types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Gives libLLVM options as its tools take them, once it is loaded. `arguments[0]` is the program's
/// name, and `overview` may be NULL.
void LLVMParseCommandLineOptions(int count, const char *const *arguments, const char *overview);

/// Loads a shared library, or with NULL the program, for `LLVMSearchForAddressOfSymbol` to search.
/// Returns 1 on failure.
LLVMBool LLVMLoadLibraryPermanently(const char *path);

/// The address of a symbol that was added, or is in one of those libraries. Otherwise NULL.
void *LLVMSearchForAddressOfSymbol(const char *name);

/// Adds a symbol, which is found before those of any library.
void LLVMAddSymbol(const char *name, void *address);

#ifdef __cplusplus
}
#endif

#endif // IRMETA_LLVM_C_SUPPORT_H
