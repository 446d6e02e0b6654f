// Generated from src/capi by `make headers`. Do not edit.
// SPDX-License-Identifier: Apache-2.0

// Comdats, with the names and signatures of LLVM 22's `llvm-c/Comdat.h`.
//
// A comdat lives as long as its module, and is printed if a global is in it.

#ifndef IRMETA_LLVM_C_COMDAT_H
#define IRMETA_LLVM_C_COMDAT_H

#include "Types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Which of several comdats of one name the linker keeps.
typedef enum {
  /// Any.
  LLVMAnyComdatSelectionKind,
  /// Any, and all have to have the same content.
  LLVMExactMatchComdatSelectionKind,
  /// The largest.
  LLVMLargestComdatSelectionKind,
  /// All.
  LLVMNoDeduplicateComdatSelectionKind,
  /// Any, and all have to have the same size.
  LLVMSameSizeComdatSelectionKind,
} LLVMComdatSelectionKind;

/// The module's comdat with this name, which is added if it is new.
LLVMComdatRef LLVMGetOrInsertComdat(LLVMModuleRef module, const char *name);

/// The comdat that a global is in, or NULL.
LLVMComdatRef LLVMGetComdat(LLVMValueRef global);

/// Puts a function or a variable in a comdat of its module, or with NULL in none.
void LLVMSetComdat(LLVMValueRef global, LLVMComdatRef comdat);

/// How the linker chooses among comdats of this one's name.
LLVMComdatSelectionKind LLVMGetComdatSelectionKind(LLVMComdatRef comdat);

/// Says how the linker chooses among comdats of this one's name.
void LLVMSetComdatSelectionKind(LLVMComdatRef comdat, LLVMComdatSelectionKind kind);

#ifdef __cplusplus
}
#endif

#endif // IRMETA_LLVM_C_COMDAT_H
