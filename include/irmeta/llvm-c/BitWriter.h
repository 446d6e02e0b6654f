// Generated from src/capi by `make headers`. Do not edit.
// SPDX-License-Identifier: Apache-2.0

// Writing bitcode, with the names and signatures of LLVM 22's `llvm-c/BitWriter.h`.
//
// It is for LLVM 22, or for the release that `MDModuleSetTargetVersion` has chosen. A module that
// bitcode cannot hold, or that lacks what a refused call asked for, is refused and reported.
// Nothing is written then, and nothing is ever written to a terminal.

#ifndef IRMETA_LLVM_C_BITWRITER_H
#define IRMETA_LLVM_C_BITWRITER_H

#include "Types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Writes the module to a file, or with "-" to standard output, and returns 0. On failure it
/// returns -1 and leaves the file as it was.
int LLVMWriteBitcodeToFile(LLVMModuleRef module, const char *path);

/// Writes the module to a file descriptor, and returns 0, or -1 on failure. Either way it closes
/// the descriptor if it `should_close` and that is none of the three standard ones.
int LLVMWriteBitcodeToFD(LLVMModuleRef module, int descriptor, int should_close, int _unbuffered);

/// Like `LLVMWriteBitcodeToFD`, and closes the descriptor.
int LLVMWriteBitcodeToFileHandle(LLVMModuleRef module, int descriptor);

/// A new buffer with the module's bitcode, to free with `LLVMDisposeMemoryBuffer`. NULL on failure.
LLVMMemoryBufferRef LLVMWriteBitcodeToMemoryBuffer(LLVMModuleRef module);

#ifdef __cplusplus
}
#endif

#endif // IRMETA_LLVM_C_BITWRITER_H
