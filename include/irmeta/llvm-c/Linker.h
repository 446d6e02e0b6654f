// Generated from src/capi by `make headers`. Do not edit.
// SPDX-License-Identifier: Apache-2.0

// Linking modules, with the names and signatures of LLVM 22's `llvm-c/Linker.h`. It needs no
// libLLVM.

#ifndef IRMETA_LLVM_C_LINKER_H
#define IRMETA_LLVM_C_LINKER_H

#include "Types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// What became of the source in an older function. Nothing takes one.
typedef enum {
  LLVMLinkerDestroySource,
  LLVMLinkerPreserveSource_Removed,
} LLVMLinkerMode;

/// Links `source` into `destination` as `llvm-link` does, disposes of `source`, and returns 0. The
/// destination's globals keep their handles, even those that get another definition.
///
/// On a conflict it returns 1, reports what the conflict is, and changes neither module. The source
/// then lasts until it or its context is disposed of.
LLVMBool LLVMLinkModules2(LLVMModuleRef destination, LLVMModuleRef source);

#ifdef __cplusplus
}
#endif

#endif // IRMETA_LLVM_C_LINKER_H
