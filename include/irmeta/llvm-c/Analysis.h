// Generated from src/capi by `make headers`. Do not edit.
// SPDX-License-Identifier: Apache-2.0

// Analysis

#ifndef IRMETA_LLVM_C_ANALYSIS_H
#define IRMETA_LLVM_C_ANALYSIS_H

#include "Types.h"

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __cplusplus
}
#endif

#endif // IRMETA_LLVM_C_ANALYSIS_H
