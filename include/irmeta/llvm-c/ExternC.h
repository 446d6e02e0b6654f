// Generated from src/capi by `make headers`. Do not edit.
// SPDX-License-Identifier: Apache-2.0

#ifndef IRMETA_LLVM_C_EXTERNC_H
#define IRMETA_LLVM_C_EXTERNC_H

// LLVM's own headers count on these. With them, those that irmeta lacks can be included beside its own.
#ifndef LLVM_C_EXTERN_C_BEGIN
#ifdef __cplusplus
#define LLVM_C_EXTERN_C_BEGIN extern "C" {
#define LLVM_C_EXTERN_C_END }
#else
#define LLVM_C_EXTERN_C_BEGIN
#define LLVM_C_EXTERN_C_END
#endif
#endif

#endif // IRMETA_LLVM_C_EXTERNC_H
