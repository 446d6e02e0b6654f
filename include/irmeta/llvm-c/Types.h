// Generated from src/capi by `make headers`. Do not edit.
// SPDX-License-Identifier: Apache-2.0

// Handles
//
// A handle looks like a pointer but is a number that every call checks. Never dereference one.

#ifndef IRMETA_LLVM_C_TYPES_H
#define IRMETA_LLVM_C_TYPES_H

#include <inttypes.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>
#include "ExternC.h"

#ifdef __cplusplus
extern "C" {
#endif

/// What `LLVMComdatRef` is declared to point to.
typedef struct LLVMComdat LLVMComdat;

/// What `LLVMAttributeRef` is declared to point to.
typedef struct LLVMOpaqueAttributeRef LLVMOpaqueAttributeRef;

/// What `LLVMBasicBlockRef` is declared to point to.
typedef struct LLVMOpaqueBasicBlock LLVMOpaqueBasicBlock;

/// What `LLVMBinaryRef` is declared to point to.
typedef struct LLVMOpaqueBinary LLVMOpaqueBinary;

/// What `LLVMBuilderRef` is declared to point to.
typedef struct LLVMOpaqueBuilder LLVMOpaqueBuilder;

/// What `LLVMContextRef` is declared to point to.
typedef struct LLVMOpaqueContext LLVMOpaqueContext;

/// What `LLVMDIBuilderRef` is declared to point to.
typedef struct LLVMOpaqueDIBuilder LLVMOpaqueDIBuilder;

/// What `LLVMDbgRecordRef` is declared to point to.
typedef struct LLVMOpaqueDbgRecord LLVMOpaqueDbgRecord;

/// What `LLVMDiagnosticInfoRef` is declared to point to.
typedef struct LLVMOpaqueDiagnosticInfo LLVMOpaqueDiagnosticInfo;

/// What `LLVMJITEventListenerRef` is declared to point to.
typedef struct LLVMOpaqueJITEventListener LLVMOpaqueJITEventListener;

/// What `LLVMMemoryBufferRef` is declared to point to.
typedef struct LLVMOpaqueMemoryBuffer LLVMOpaqueMemoryBuffer;

/// What `LLVMMetadataRef` is declared to point to.
typedef struct LLVMOpaqueMetadata LLVMOpaqueMetadata;

/// What `LLVMModuleRef` is declared to point to.
typedef struct LLVMOpaqueModule LLVMOpaqueModule;

/// What `LLVMModuleFlagEntry` is declared to be.
typedef struct LLVMOpaqueModuleFlagEntry LLVMOpaqueModuleFlagEntry;

/// What `LLVMModuleProviderRef` is declared to point to.
typedef struct LLVMOpaqueModuleProvider LLVMOpaqueModuleProvider;

/// What `LLVMNamedMDNodeRef` is declared to point to.
typedef struct LLVMOpaqueNamedMDNode LLVMOpaqueNamedMDNode;

/// What `LLVMOperandBundleRef` is declared to point to.
typedef struct LLVMOpaqueOperandBundle LLVMOpaqueOperandBundle;

/// What `LLVMPassManagerRef` is declared to point to.
typedef struct LLVMOpaquePassManager LLVMOpaquePassManager;

/// What `LLVMTypeRef` is declared to point to.
typedef struct LLVMOpaqueType LLVMOpaqueType;

/// What `LLVMUseRef` is declared to point to.
typedef struct LLVMOpaqueUse LLVMOpaqueUse;

/// What `LLVMValueRef` is declared to point to.
typedef struct LLVMOpaqueValue LLVMOpaqueValue;

/// What `LLVMValueMetadataEntry` is declared to be.
typedef struct LLVMOpaqueValueMetadataEntry LLVMOpaqueValueMetadataEntry;

/// Zero for false, anything else for true.
typedef int LLVMBool;

/// Owns metadata, types, values and modules.
typedef LLVMOpaqueContext *LLVMContextRef;

/// Globals, functions and named metadata.
typedef LLVMOpaqueModule *LLVMModuleRef;

/// The type of a value.
typedef LLVMOpaqueType *LLVMTypeRef;

/// A constant, a global, an argument, an instruction, or metadata used as a value.
typedef LLVMOpaqueValue *LLVMValueRef;

/// A basic block.
typedef LLVMOpaqueBasicBlock *LLVMBasicBlockRef;

/// A string, a wrapped value or a node.
typedef LLVMOpaqueMetadata *LLVMMetadataRef;

/// A module's list of nodes under a name.
typedef LLVMOpaqueNamedMDNode *LLVMNamedMDNodeRef;

/// Builds instructions.
typedef LLVMOpaqueBuilder *LLVMBuilderRef;

/// Builds debug info.
typedef LLVMOpaqueDIBuilder *LLVMDIBuilderRef;

/// A debug record.
typedef LLVMOpaqueDbgRecord *LLVMDbgRecordRef;

/// The bytes of a file.
typedef LLVMOpaqueMemoryBuffer *LLVMMemoryBufferRef;

/// An error or a warning, while its handler runs.
typedef LLVMOpaqueDiagnosticInfo *LLVMDiagnosticInfoRef;

/// One operand of one user.
typedef LLVMOpaqueUse *LLVMUseRef;

/// An attribute of a function, a result or a parameter. It lives as long as its context.
typedef LLVMOpaqueAttributeRef *LLVMAttributeRef;

/// A tag and some values, for a call to take besides its arguments.
typedef LLVMOpaqueOperandBundle *LLVMOperandBundleRef;

/// A module's group of globals that the linker keeps or drops together.
typedef LLVMComdat *LLVMComdatRef;

/// A module under another name.
typedef LLVMOpaqueModuleProvider *LLVMModuleProviderRef;

/// A legacy pass manager, which has no passes.
typedef LLVMOpaquePassManager *LLVMPassManagerRef;

/// For LLVM's own headers. No function here takes one.
typedef LLVMOpaqueJITEventListener *LLVMJITEventListenerRef;

/// For LLVM's own headers. No function here takes one.
typedef LLVMOpaqueBinary *LLVMBinaryRef;

/// A pointer to one is the handle of a list of attachments.
typedef LLVMOpaqueValueMetadataEntry LLVMValueMetadataEntry;

/// A pointer to one is the handle of a list of module flags.
typedef LLVMOpaqueModuleFlagEntry LLVMModuleFlagEntry;

#ifdef __cplusplus
}
#endif

#endif // IRMETA_LLVM_C_TYPES_H
