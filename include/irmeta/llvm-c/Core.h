// Generated from src/capi by `make headers`. Do not edit.
// SPDX-License-Identifier: Apache-2.0

// Modules, code and metadata: all of LLVM 22's `llvm-c/Core.h`, with its names and signatures.
//
// A pointer that comes with a length or a count points to that many items, and may be NULL if
// there are none. Any other string ends in NUL. A `char *` result is the caller's, to free with
// `LLVMDisposeMessage`; a `const char *` result lasts until its owner is changed or disposed of.
// Functions that dispose of something accept NULL.
//
// A call with a wrong argument changes nothing, returns NULL or 0 (or 1, where that is the status
// of failure), and says why: to the context's diagnostic handler, or else on standard error.
// If it would have added to a module or changed one, verifying that module fails from then on.

#ifndef IRMETA_LLVM_C_CORE_H
#define IRMETA_LLVM_C_CORE_H

#include "ErrorHandling.h"
#include "Types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// How grave a diagnostic is. Only libLLVM raises remarks and notes.
typedef enum {
  LLVMDSError,
  LLVMDSWarning,
  LLVMDSRemark,
  LLVMDSNote,
} LLVMDiagnosticSeverity;

/// The class of a type.
typedef enum {
  LLVMVoidTypeKind = 0,
  LLVMHalfTypeKind = 1,
  LLVMFloatTypeKind = 2,
  LLVMDoubleTypeKind = 3,
  LLVMX86_FP80TypeKind = 4,
  LLVMFP128TypeKind = 5,
  LLVMPPC_FP128TypeKind = 6,
  LLVMLabelTypeKind = 7,
  LLVMIntegerTypeKind = 8,
  LLVMFunctionTypeKind = 9,
  LLVMStructTypeKind = 10,
  LLVMArrayTypeKind = 11,
  LLVMPointerTypeKind = 12,
  LLVMVectorTypeKind = 13,
  LLVMMetadataTypeKind = 14,
  LLVMTokenTypeKind = 16,
  LLVMScalableVectorTypeKind = 17,
  LLVMBFloatTypeKind = 18,
  LLVMX86_AMXTypeKind = 19,
  LLVMTargetExtTypeKind = 20,
} LLVMTypeKind;

/// The class of a value.
typedef enum {
  LLVMArgumentValueKind,
  LLVMBasicBlockValueKind,
  LLVMMemoryUseValueKind,
  LLVMMemoryDefValueKind,
  LLVMMemoryPhiValueKind,
  LLVMFunctionValueKind,
  LLVMGlobalAliasValueKind,
  LLVMGlobalIFuncValueKind,
  LLVMGlobalVariableValueKind,
  LLVMBlockAddressValueKind,
  LLVMConstantExprValueKind,
  LLVMConstantArrayValueKind,
  LLVMConstantStructValueKind,
  LLVMConstantVectorValueKind,
  LLVMUndefValueValueKind,
  LLVMConstantAggregateZeroValueKind,
  LLVMConstantDataArrayValueKind,
  LLVMConstantDataVectorValueKind,
  LLVMConstantIntValueKind,
  LLVMConstantFPValueKind,
  LLVMConstantPointerNullValueKind,
  LLVMConstantTokenNoneValueKind,
  LLVMMetadataAsValueValueKind,
  LLVMInlineAsmValueKind,
  LLVMInstructionValueKind,
  LLVMPoisonValueValueKind,
  LLVMConstantTargetNoneValueKind,
  LLVMConstantPtrAuthValueKind,
} LLVMValueKind;

/// The syntax of inline assembly.
typedef enum {
  LLVMInlineAsmDialectATT,
  LLVMInlineAsmDialectIntel,
} LLVMInlineAsmDialect;

/// What an instruction does.
typedef enum {
  LLVMRet = 1,
  LLVMBr = 2,
  LLVMSwitch = 3,
  LLVMIndirectBr = 4,
  LLVMInvoke = 5,
  LLVMUnreachable = 7,
  LLVMAdd = 8,
  LLVMFAdd = 9,
  LLVMSub = 10,
  LLVMFSub = 11,
  LLVMMul = 12,
  LLVMFMul = 13,
  LLVMUDiv = 14,
  LLVMSDiv = 15,
  LLVMFDiv = 16,
  LLVMURem = 17,
  LLVMSRem = 18,
  LLVMFRem = 19,
  LLVMShl = 20,
  LLVMLShr = 21,
  LLVMAShr = 22,
  LLVMAnd = 23,
  LLVMOr = 24,
  LLVMXor = 25,
  LLVMAlloca = 26,
  LLVMLoad = 27,
  LLVMStore = 28,
  LLVMGetElementPtr = 29,
  LLVMTrunc = 30,
  LLVMZExt = 31,
  LLVMSExt = 32,
  LLVMFPToUI = 33,
  LLVMFPToSI = 34,
  LLVMUIToFP = 35,
  LLVMSIToFP = 36,
  LLVMFPTrunc = 37,
  LLVMFPExt = 38,
  LLVMPtrToInt = 39,
  LLVMIntToPtr = 40,
  LLVMBitCast = 41,
  LLVMICmp = 42,
  LLVMFCmp = 43,
  LLVMPHI = 44,
  LLVMCall = 45,
  LLVMSelect = 46,
  LLVMUserOp1 = 47,
  LLVMUserOp2 = 48,
  LLVMVAArg = 49,
  LLVMExtractElement = 50,
  LLVMInsertElement = 51,
  LLVMShuffleVector = 52,
  LLVMExtractValue = 53,
  LLVMInsertValue = 54,
  LLVMFence = 55,
  LLVMAtomicCmpXchg = 56,
  LLVMAtomicRMW = 57,
  LLVMResume = 58,
  LLVMLandingPad = 59,
  LLVMAddrSpaceCast = 60,
  LLVMCleanupRet = 61,
  LLVMCatchRet = 62,
  LLVMCatchPad = 63,
  LLVMCleanupPad = 64,
  LLVMCatchSwitch = 65,
  LLVMFNeg = 66,
  LLVMCallBr = 67,
  LLVMFreeze = 68,
  LLVMPtrToAddr = 69,
} LLVMOpcode;

/// How the linker treats a global.
typedef enum {
  LLVMExternalLinkage,
  LLVMAvailableExternallyLinkage,
  LLVMLinkOnceAnyLinkage,
  LLVMLinkOnceODRLinkage,
  LLVMLinkOnceODRAutoHideLinkage,
  LLVMWeakAnyLinkage,
  LLVMWeakODRLinkage,
  LLVMAppendingLinkage,
  LLVMInternalLinkage,
  LLVMPrivateLinkage,
  LLVMDLLImportLinkage,
  LLVMDLLExportLinkage,
  LLVMExternalWeakLinkage,
  LLVMGhostLinkage,
  LLVMCommonLinkage,
  LLVMLinkerPrivateLinkage,
  LLVMLinkerPrivateWeakLinkage,
} LLVMLinkage;

/// Whether other shared objects see a global.
typedef enum {
  LLVMDefaultVisibility,
  LLVMHiddenVisibility,
  LLVMProtectedVisibility,
} LLVMVisibility;

/// Whether a global crosses the boundary of a DLL.
typedef enum {
  LLVMDefaultStorageClass = 0,
  LLVMDLLImportStorageClass = 1,
  LLVMDLLExportStorageClass = 2,
} LLVMDLLStorageClass;

/// Whether a global's address matters: everywhere, only outside its module, or nowhere.
typedef enum {
  LLVMNoUnnamedAddr,
  LLVMLocalUnnamedAddr,
  LLVMGlobalUnnamedAddr,
} LLVMUnnamedAddr;

/// The model of a thread-local global.
typedef enum {
  LLVMNotThreadLocal = 0,
  LLVMGeneralDynamicTLSModel,
  LLVMLocalDynamicTLSModel,
  LLVMInitialExecTLSModel,
  LLVMLocalExecTLSModel,
} LLVMThreadLocalMode;

/// The condition of an `icmp`. U is unsigned and S is signed.
typedef enum {
  LLVMIntEQ = 32,
  LLVMIntNE,
  LLVMIntUGT,
  LLVMIntUGE,
  LLVMIntULT,
  LLVMIntULE,
  LLVMIntSGT,
  LLVMIntSGE,
  LLVMIntSLT,
  LLVMIntSLE,
} LLVMIntPredicate;

/// The condition of an `fcmp`. With a NaN, those with O are false and those with U are true.
typedef enum {
  LLVMRealPredicateFalse,
  LLVMRealOEQ,
  LLVMRealOGT,
  LLVMRealOGE,
  LLVMRealOLT,
  LLVMRealOLE,
  LLVMRealONE,
  LLVMRealORD,
  LLVMRealUNO,
  LLVMRealUEQ,
  LLVMRealUGT,
  LLVMRealUGE,
  LLVMRealULT,
  LLVMRealULE,
  LLVMRealUNE,
  LLVMRealPredicateTrue,
} LLVMRealPredicate;

/// What an atomic access promises about the order of others.
typedef enum {
  LLVMAtomicOrderingNotAtomic = 0,
  LLVMAtomicOrderingUnordered = 1,
  LLVMAtomicOrderingMonotonic = 2,
  LLVMAtomicOrderingAcquire = 4,
  LLVMAtomicOrderingRelease = 5,
  LLVMAtomicOrderingAcquireRelease = 6,
  LLVMAtomicOrderingSequentiallyConsistent = 7,
} LLVMAtomicOrdering;

/// What an `atomicrmw` does.
typedef enum {
  LLVMAtomicRMWBinOpXchg,
  LLVMAtomicRMWBinOpAdd,
  LLVMAtomicRMWBinOpSub,
  LLVMAtomicRMWBinOpAnd,
  LLVMAtomicRMWBinOpNand,
  LLVMAtomicRMWBinOpOr,
  LLVMAtomicRMWBinOpXor,
  LLVMAtomicRMWBinOpMax,
  LLVMAtomicRMWBinOpMin,
  LLVMAtomicRMWBinOpUMax,
  LLVMAtomicRMWBinOpUMin,
  LLVMAtomicRMWBinOpFAdd,
  LLVMAtomicRMWBinOpFSub,
  LLVMAtomicRMWBinOpFMax,
  LLVMAtomicRMWBinOpFMin,
  LLVMAtomicRMWBinOpUIncWrap,
  LLVMAtomicRMWBinOpUDecWrap,
  LLVMAtomicRMWBinOpUSubCond,
  LLVMAtomicRMWBinOpUSubSat,
  LLVMAtomicRMWBinOpFMaximum,
  LLVMAtomicRMWBinOpFMinimum,
} LLVMAtomicRMWBinOp;

/// The word before `call`: none, `tail`, `musttail` or `notail`.
typedef enum {
  LLVMTailCallKindNone = 0,
  LLVMTailCallKindTail = 1,
  LLVMTailCallKindMustTail = 2,
  LLVMTailCallKindNoTail = 3,
} LLVMTailCallKind;

/// What linking two modules does when both have a flag. Each is one less than in the text.
typedef enum {
  LLVMModuleFlagBehaviorError,
  LLVMModuleFlagBehaviorWarning,
  LLVMModuleFlagBehaviorRequire,
  LLVMModuleFlagBehaviorOverride,
  LLVMModuleFlagBehaviorAppend,
  LLVMModuleFlagBehaviorAppendUnique,
} LLVMModuleFlagBehavior;

/// What a debug record says.
typedef enum {
  LLVMDbgRecordLabel,
  LLVMDbgRecordDeclare,
  LLVMDbgRecordValue,
  LLVMDbgRecordAssign,
} LLVMDbgRecordKind;

/// The calling conventions that have a name here. Any number up to 1023 is one.
typedef enum {
  LLVMCCallConv = 0,
  LLVMFastCallConv = 8,
  LLVMColdCallConv = 9,
  LLVMGHCCallConv = 10,
  LLVMHiPECallConv = 11,
  LLVMAnyRegCallConv = 13,
  LLVMPreserveMostCallConv = 14,
  LLVMPreserveAllCallConv = 15,
  LLVMSwiftCallConv = 16,
  LLVMCXXFASTTLSCallConv = 17,
  LLVMX86StdcallCallConv = 64,
  LLVMX86FastcallCallConv = 65,
  LLVMARMAPCSCallConv = 66,
  LLVMARMAAPCSCallConv = 67,
  LLVMARMAAPCSVFPCallConv = 68,
  LLVMMSP430INTRCallConv = 69,
  LLVMX86ThisCallCallConv = 70,
  LLVMPTXKernelCallConv = 71,
  LLVMPTXDeviceCallConv = 72,
  LLVMSPIRFUNCCallConv = 75,
  LLVMSPIRKERNELCallConv = 76,
  LLVMIntelOCLBICallConv = 77,
  LLVMX8664SysVCallConv = 78,
  LLVMWin64CallConv = 79,
  LLVMX86VectorCallCallConv = 80,
  LLVMHHVMCallConv = 81,
  LLVMHHVMCCallConv = 82,
  LLVMX86INTRCallConv = 83,
  LLVMAVRINTRCallConv = 84,
  LLVMAVRSIGNALCallConv = 85,
  LLVMAVRBUILTINCallConv = 86,
  LLVMAMDGPUVSCallConv = 87,
  LLVMAMDGPUGSCallConv = 88,
  LLVMAMDGPUPSCallConv = 89,
  LLVMAMDGPUCSCallConv = 90,
  LLVMAMDGPUKERNELCallConv = 91,
  LLVMX86RegCallCallConv = 92,
  LLVMAMDGPUHSCallConv = 93,
  LLVMMSP430BUILTINCallConv = 94,
  LLVMAMDGPULSCallConv = 95,
  LLVMAMDGPUESCallConv = 96,
} LLVMCallConv;

/// The values of `LLVMAttributeIndex` that are no parameter's.
enum {
  LLVMAttributeReturnIndex = 0,
  LLVMAttributeFunctionIndex = -1,
};

/// The bits of `LLVMFastMathFlags`.
enum {
  LLVMFastMathAllowReassoc = 1,
  LLVMFastMathNoNaNs = 2,
  LLVMFastMathNoInfs = 4,
  LLVMFastMathNoSignedZeros = 8,
  LLVMFastMathAllowReciprocal = 16,
  LLVMFastMathAllowContract = 32,
  LLVMFastMathApproxFunc = 64,
  LLVMFastMathNone = 0,
  LLVMFastMathAll = 127,
};

/// The bits of `LLVMGEPNoWrapFlags`. `inbounds` implies `nusw`.
enum {
  LLVMGEPFlagInBounds = 1,
  LLVMGEPFlagNUSW = 2,
  LLVMGEPFlagNUW = 4,
};

/// Gets each error and warning, with the pointer that it was set with. It may call back in.
typedef void (*LLVMDiagnosticHandler)(LLVMDiagnosticInfoRef info, void *user_data);

/// What LLVM calls between passes.
typedef void (*LLVMYieldCallback)(LLVMContextRef context, void *user_data);

/// What a `getelementptr` promises about its arithmetic.
typedef unsigned int LLVMGEPNoWrapFlags;

/// What attributes are about: the function, its result, or a parameter counted from 1.
typedef unsigned int LLVMAttributeIndex;

/// What floating-point arithmetic may assume.
typedef unsigned int LLVMFastMathFlags;

// -------------------------------------------------------------------------------------------------
// Contexts and diagnostics
// -------------------------------------------------------------------------------------------------

/// Stores the release of LLVM that this library stands in for. Any pointer may be NULL.
void LLVMGetVersion(unsigned int *major, unsigned int *minor, unsigned int *patch);

/// A new context.
LLVMContextRef LLVMContextCreate(void);

/// The context of the functions that take none. It lives as long as the process.
LLVMContextRef LLVMGetGlobalContext(void);

/// Frees a context, with its modules and builders.
void LLVMContextDispose(LLVMContextRef context);

/// Sends the context's errors and warnings to `handler`, or with NULL to standard error. It takes
/// the place of a handler of the native API.
void LLVMContextSetDiagnosticHandler(LLVMContextRef context,
                                     LLVMDiagnosticHandler handler,
                                     void *user_data);

/// The handler that `LLVMContextSetDiagnosticHandler` set, or NULL.
LLVMDiagnosticHandler LLVMContextGetDiagnosticHandler(LLVMContextRef context);

/// The pointer that `LLVMContextSetDiagnosticHandler` set, or NULL.
void *LLVMContextGetDiagnosticContext(LLVMContextRef context);

/// Checks the context and keeps nothing: passes run in a context of libLLVM's, and do not yield.
void LLVMContextSetYieldCallback(LLVMContextRef context,
                                 LLVMYieldCallback _callback,
                                 void *_user_data);

/// Whether values other than globals get no names.
LLVMBool LLVMContextShouldDiscardValueNames(LLVMContextRef context);

/// Says whether values other than globals get no names from now on, which saves time and memory.
void LLVMContextSetDiscardValueNames(LLVMContextRef context, LLVMBool discards);

/// The number of a scope of atomic instructions: 0 for "singlethread", 1 for "", which is all
/// threads, and the next one for a new name.
unsigned int LLVMGetSyncScopeID(LLVMContextRef context, const char *name, size_t length);

/// The message of a diagnostic: the function, the argument, what it was and what was expected.
char *LLVMGetDiagInfoDescription(LLVMDiagnosticInfoRef info);

/// How grave a diagnostic is.
LLVMDiagnosticSeverity LLVMGetDiagInfoSeverity(LLVMDiagnosticInfoRef info);

/// A copy of a string, to free with `LLVMDisposeMessage`.
char *LLVMCreateMessage(const char *message);

/// Frees a string that a function returned as `char *`.
void LLVMDisposeMessage(char *message);

// -------------------------------------------------------------------------------------------------
// Modules
// -------------------------------------------------------------------------------------------------

/// An empty module. `name` is its identifier and the name of its source file.
LLVMModuleRef LLVMModuleCreateWithNameInContext(const char *name, LLVMContextRef context);

/// An empty module in the global context.
LLVMModuleRef LLVMModuleCreateWithName(const char *name);

/// A copy of a module in the same context, with copies of its distinct nodes.
LLVMModuleRef LLVMCloneModule(LLVMModuleRef module);

/// Frees a module and its code. Its metadata stays in the context.
void LLVMDisposeModule(LLVMModuleRef module);

/// The context that a module is in.
LLVMContextRef LLVMGetModuleContext(LLVMModuleRef module);

/// The name that a module was created or read under.
const char *LLVMGetModuleIdentifier(LLVMModuleRef module, size_t *length);

/// The module's `source_filename`.
const char *LLVMGetSourceFileName(LLVMModuleRef module, size_t *length);

/// The assembly at the top of the module.
const char *LLVMGetModuleInlineAsm(LLVMModuleRef module, size_t *length);

/// The module's data layout, or "".
const char *LLVMGetDataLayoutStr(LLVMModuleRef module);

/// The older name of `LLVMGetDataLayoutStr`.
const char *LLVMGetDataLayout(LLVMModuleRef module);

/// The module's target triple, or "".
const char *LLVMGetTarget(LLVMModuleRef module);

/// Renames a module.
void LLVMSetModuleIdentifier(LLVMModuleRef module, const char *text, size_t length);

/// Sets the module's `source_filename`.
void LLVMSetSourceFileName(LLVMModuleRef module, const char *text, size_t length);

/// Replaces the assembly at the top of the module.
void LLVMSetModuleInlineAsm2(LLVMModuleRef module, const char *text, size_t length);

/// Adds lines to the assembly at the top of the module.
void LLVMAppendModuleInlineAsm(LLVMModuleRef module, const char *text, size_t length);

/// Sets the data layout, which gives later code its default alignments and address spaces.
void LLVMSetDataLayout(LLVMModuleRef module, const char *text);

/// Sets the module's target triple.
void LLVMSetTarget(LLVMModuleRef module, const char *text);

/// Like `LLVMSetModuleInlineAsm2`, for text that ends in NUL.
void LLVMSetModuleInlineAsm(LLVMModuleRef module, const char *text);

/// Always 1: variables are described by debug records, not by calls.
LLVMBool LLVMIsNewDbgInfoFormat(LLVMModuleRef module);

/// Checks the module and leaves it as it is, since LLVM 22 has only the new format.
void LLVMSetIsNewDbgInfoFormat(LLVMModuleRef module, LLVMBool _use_new_format);

// -------------------------------------------------------------------------------------------------
// Printing
//
// A temporary node that is still alive prints as `<temporary!>`, which nothing can read back. It
// raises a warning.
// -------------------------------------------------------------------------------------------------

/// The module as `.ll` text.
char *LLVMPrintModuleToString(LLVMModuleRef module);

/// Writes the module to a file, or with "-" to standard output. On failure returns 1, leaves the
/// file as it was and, unless `message` is NULL, gives it a text to free.
LLVMBool LLVMPrintModuleToFile(LLVMModuleRef module, const char *path, char **message);

/// Writes the module to standard error.
void LLVMDumpModule(LLVMModuleRef module);

/// The text of a value. Nodes are named by number, where LLVM may give an address.
char *LLVMPrintValueToString(LLVMValueRef value);

/// Writes the text of a value to standard error.
void LLVMDumpValue(LLVMValueRef value);

/// The text of a type. For a named struct, that is its definition.
char *LLVMPrintTypeToString(LLVMTypeRef ty);

/// Writes the text of a type to standard error.
void LLVMDumpType(LLVMTypeRef ty);

/// The text of a debug record.
char *LLVMPrintDbgRecordToString(LLVMDbgRecordRef record);

// -------------------------------------------------------------------------------------------------
// Memory buffers
//
// A buffer holds the text or the bitcode of a module. It belongs to no context.
// -------------------------------------------------------------------------------------------------

/// Reads a file into a new buffer. On failure returns 1 and, unless `message` is NULL, gives it a
/// text to free.
LLVMBool LLVMCreateMemoryBufferWithContentsOfFile(const char *path,
                                                  LLVMMemoryBufferRef *buffer,
                                                  char **message);

/// Reads standard input into a new buffer, with the same results as for a file.
LLVMBool LLVMCreateMemoryBufferWithSTDIN(LLVMMemoryBufferRef *buffer, char **message);

/// A buffer with a copy of the bytes. `name`, which may be NULL, is for messages and the module's
/// identifier.
LLVMMemoryBufferRef LLVMCreateMemoryBufferWithMemoryRangeCopy(const char *text,
                                                              size_t length,
                                                              const char *name);

/// The same as `LLVMCreateMemoryBufferWithMemoryRangeCopy`: a module keeps its text, so the bytes
/// cannot be borrowed. No NUL has to follow them.
LLVMMemoryBufferRef LLVMCreateMemoryBufferWithMemoryRange(const char *text,
                                                          size_t length,
                                                          const char *name,
                                                          LLVMBool _requires_nul);

/// The bytes of a buffer, which a NUL follows.
const char *LLVMGetBufferStart(LLVMMemoryBufferRef buffer);

/// The number of bytes in a buffer.
size_t LLVMGetBufferSize(LLVMMemoryBufferRef buffer);

/// Frees a buffer. Modules that were read from it stay valid.
void LLVMDisposeMemoryBuffer(LLVMMemoryBufferRef buffer);

// -------------------------------------------------------------------------------------------------
// Types
// -------------------------------------------------------------------------------------------------

/// The class of a type.
LLVMTypeKind LLVMGetTypeKind(LLVMTypeRef ty);

/// The context that a type is in.
LLVMContextRef LLVMGetTypeContext(LLVMTypeRef ty);

/// The type `void`.
LLVMTypeRef LLVMVoidTypeInContext(LLVMContextRef context);

/// The type `label`.
LLVMTypeRef LLVMLabelTypeInContext(LLVMContextRef context);

/// The type `token`.
LLVMTypeRef LLVMTokenTypeInContext(LLVMContextRef context);

/// The type `metadata`.
LLVMTypeRef LLVMMetadataTypeInContext(LLVMContextRef context);

/// The type `x86_amx`.
LLVMTypeRef LLVMX86AMXTypeInContext(LLVMContextRef context);

/// The type `i1`.
LLVMTypeRef LLVMInt1TypeInContext(LLVMContextRef context);

/// The type `i8`.
LLVMTypeRef LLVMInt8TypeInContext(LLVMContextRef context);

/// The type `i16`.
LLVMTypeRef LLVMInt16TypeInContext(LLVMContextRef context);

/// The type `i32`.
LLVMTypeRef LLVMInt32TypeInContext(LLVMContextRef context);

/// The type `i64`.
LLVMTypeRef LLVMInt64TypeInContext(LLVMContextRef context);

/// The type `i128`.
LLVMTypeRef LLVMInt128TypeInContext(LLVMContextRef context);

/// The type `half`.
LLVMTypeRef LLVMHalfTypeInContext(LLVMContextRef context);

/// The type `bfloat`.
LLVMTypeRef LLVMBFloatTypeInContext(LLVMContextRef context);

/// The type `float`.
LLVMTypeRef LLVMFloatTypeInContext(LLVMContextRef context);

/// The type `double`.
LLVMTypeRef LLVMDoubleTypeInContext(LLVMContextRef context);

/// The type `x86_fp80`.
LLVMTypeRef LLVMX86FP80TypeInContext(LLVMContextRef context);

/// The type `fp128`.
LLVMTypeRef LLVMFP128TypeInContext(LLVMContextRef context);

/// The type `ppc_fp128`.
LLVMTypeRef LLVMPPCFP128TypeInContext(LLVMContextRef context);

/// The type `void` of the global context.
LLVMTypeRef LLVMVoidType(void);

/// The type `label` of the global context.
LLVMTypeRef LLVMLabelType(void);

/// The type `x86_amx` of the global context.
LLVMTypeRef LLVMX86AMXType(void);

/// The type `i1` of the global context.
LLVMTypeRef LLVMInt1Type(void);

/// The type `i8` of the global context.
LLVMTypeRef LLVMInt8Type(void);

/// The type `i16` of the global context.
LLVMTypeRef LLVMInt16Type(void);

/// The type `i32` of the global context.
LLVMTypeRef LLVMInt32Type(void);

/// The type `i64` of the global context.
LLVMTypeRef LLVMInt64Type(void);

/// The type `i128` of the global context.
LLVMTypeRef LLVMInt128Type(void);

/// The type `half` of the global context.
LLVMTypeRef LLVMHalfType(void);

/// The type `bfloat` of the global context.
LLVMTypeRef LLVMBFloatType(void);

/// The type `float` of the global context.
LLVMTypeRef LLVMFloatType(void);

/// The type `double` of the global context.
LLVMTypeRef LLVMDoubleType(void);

/// The type `x86_fp80` of the global context.
LLVMTypeRef LLVMX86FP80Type(void);

/// The type `fp128` of the global context.
LLVMTypeRef LLVMFP128Type(void);

/// The type `ppc_fp128` of the global context.
LLVMTypeRef LLVMPPCFP128Type(void);

/// Like `LLVMIntTypeInContext`, in the global context.
LLVMTypeRef LLVMIntType(unsigned int width);

/// The integer type of 1 to 2^23 bits.
LLVMTypeRef LLVMIntTypeInContext(LLVMContextRef context, unsigned int width);

/// The type `ptr` of an address space.
LLVMTypeRef LLVMPointerTypeInContext(LLVMContextRef context, unsigned int address_space);

/// The type `ptr` of an address space. `pointee` only says which context.
LLVMTypeRef LLVMPointerType(LLVMTypeRef pointee, unsigned int address_space);

/// The type `[length x element]`.
LLVMTypeRef LLVMArrayType2(LLVMTypeRef element, uint64_t length);

/// Like `LLVMArrayType2`, with a narrower length.
LLVMTypeRef LLVMArrayType(LLVMTypeRef element, unsigned int length);

/// The type `<length x element>`.
LLVMTypeRef LLVMVectorType(LLVMTypeRef element, unsigned int length);

/// The type `<vscale x length x element>`.
LLVMTypeRef LLVMScalableVectorType(LLVMTypeRef element, unsigned int length);

/// What an array or a vector holds.
LLVMTypeRef LLVMGetElementType(LLVMTypeRef ty);

/// The type of a function.
LLVMTypeRef LLVMFunctionType(LLVMTypeRef result,
                             LLVMTypeRef *parameters,
                             unsigned int count,
                             LLVMBool is_variadic);

/// The result of a function type.
LLVMTypeRef LLVMGetReturnType(LLVMTypeRef ty);

/// The type of a struct without a name.
LLVMTypeRef LLVMStructTypeInContext(LLVMContextRef context,
                                    LLVMTypeRef *elements,
                                    unsigned int count,
                                    LLVMBool is_packed);

/// Like `LLVMStructTypeInContext`, in the global context.
LLVMTypeRef LLVMStructType(LLVMTypeRef *elements, unsigned int count, LLVMBool is_packed);

/// A new struct without a body. A name that is taken gets a number.
LLVMTypeRef LLVMStructCreateNamed(LLVMContextRef context, const char *name);

/// Gives a named struct its elements, once.
void LLVMStructSetBody(LLVMTypeRef ty,
                       LLVMTypeRef *elements,
                       unsigned int count,
                       LLVMBool is_packed);

/// The type of one element of a struct.
LLVMTypeRef LLVMStructGetTypeAtIndex(LLVMTypeRef ty, unsigned int index);

/// The name of a struct, or NULL.
const char *LLVMGetStructName(LLVMTypeRef ty);

/// The struct that has this name in a context, or NULL.
LLVMTypeRef LLVMGetTypeByName2(LLVMContextRef context, const char *name);

/// Like `LLVMGetTypeByName2`, in the context of a module.
LLVMTypeRef LLVMGetTypeByName(LLVMModuleRef module, const char *name);

/// Whether a type has a size, so that it can be loaded and stored.
LLVMBool LLVMTypeIsSized(LLVMTypeRef ty);

/// Whether a function type takes more arguments after its parameters.
LLVMBool LLVMIsFunctionVarArg(LLVMTypeRef ty);

/// Whether a struct has no padding.
LLVMBool LLVMIsPackedStruct(LLVMTypeRef ty);

/// Whether a struct has no body yet.
LLVMBool LLVMIsOpaqueStruct(LLVMTypeRef ty);

/// Whether a struct is the same as any other with its elements, unlike a named one.
LLVMBool LLVMIsLiteralStruct(LLVMTypeRef ty);

/// Always 1: no pointer type says what it points to.
LLVMBool LLVMPointerTypeIsOpaque(LLVMTypeRef ty);

/// The bits in an integer type.
unsigned int LLVMGetIntTypeWidth(LLVMTypeRef ty);

/// The address space of a pointer type.
unsigned int LLVMGetPointerAddressSpace(LLVMTypeRef ty);

/// The low 32 bits of the length of an array.
unsigned int LLVMGetArrayLength(LLVMTypeRef ty);

/// The length of a vector, or the least length of a scalable one.
unsigned int LLVMGetVectorSize(LLVMTypeRef ty);

/// The number of parameters of a function type.
unsigned int LLVMCountParamTypes(LLVMTypeRef ty);

/// The number of elements of a struct.
unsigned int LLVMCountStructElementTypes(LLVMTypeRef ty);

/// The number of types directly inside any type. A function's result is the first.
unsigned int LLVMGetNumContainedTypes(LLVMTypeRef ty);

/// The number of types among the parameters of a target's type.
unsigned int LLVMGetTargetExtTypeNumTypeParams(LLVMTypeRef ty);

/// The number of integers among the parameters of a target's type.
unsigned int LLVMGetTargetExtTypeNumIntParams(LLVMTypeRef ty);

/// The length of an array.
uint64_t LLVMGetArrayLength2(LLVMTypeRef ty);

/// Writes the parameters of a function type to an array of `LLVMCountParamTypes` items.
void LLVMGetParamTypes(LLVMTypeRef ty, LLVMTypeRef *parts);

/// Writes the elements of a struct to an array of `LLVMCountStructElementTypes` items.
void LLVMGetStructElementTypes(LLVMTypeRef ty, LLVMTypeRef *parts);

/// Writes the types directly inside a type to an array of `LLVMGetNumContainedTypes` items.
void LLVMGetSubtypes(LLVMTypeRef ty, LLVMTypeRef *parts);

/// The type `target("name", types..., integers...)`, whose meaning a target defines.
LLVMTypeRef LLVMTargetExtTypeInContext(LLVMContextRef context,
                                       const char *name,
                                       LLVMTypeRef *types,
                                       unsigned int type_count,
                                       unsigned int *integers,
                                       unsigned int integer_count);

/// The name of a target's type.
const char *LLVMGetTargetExtTypeName(LLVMTypeRef ty);

/// One of the types among the parameters of a target's type.
LLVMTypeRef LLVMGetTargetExtTypeTypeParam(LLVMTypeRef ty, unsigned int index);

/// One of the integers among the parameters of a target's type.
unsigned int LLVMGetTargetExtTypeIntParam(LLVMTypeRef ty, unsigned int index);

// -------------------------------------------------------------------------------------------------
// Values and their uses
//
// A use is an operand of a user. It lasts as long as the user, and follows what is stored there.
// As in LLVM, plain data such as an integer constant has no list of uses.
// -------------------------------------------------------------------------------------------------

/// The type of a value.
LLVMTypeRef LLVMTypeOf(LLVMValueRef value);

/// The context that a value is in.
LLVMContextRef LLVMGetValueContext(LLVMValueRef value);

/// The name of a value, or "".
const char *LLVMGetValueName2(LLVMValueRef value, size_t *length);

/// Like `LLVMGetValueName2`, without the length.
const char *LLVMGetValueName(LLVMValueRef value);

/// Renames a value. A name that is taken gets a number, and a constant takes none.
void LLVMSetValueName2(LLVMValueRef value, const char *name, size_t length);

/// Like `LLVMSetValueName2`, for a name that ends in NUL.
void LLVMSetValueName(LLVMValueRef value, const char *name);

/// Makes code and metadata use `replacement`, of the same type, wherever they use `old`.
void LLVMReplaceAllUsesWith(LLVMValueRef old, LLVMValueRef replacement);

/// The number of operands of an instruction, a constant, or a node used as a value.
int LLVMGetNumOperands(LLVMValueRef value);

/// One operand, counted as LLVM counts: a callee comes last, and a conditional branch has the block
/// for false before that for true. A node's operand may be NULL.
LLVMValueRef LLVMGetOperand(LLVMValueRef value, unsigned int index);

/// Changes one operand of an instruction or a global. Whether its type still suits an instruction
/// is for the verifier to say.
void LLVMSetOperand(LLVMValueRef user, unsigned int index, LLVMValueRef value);

/// The use that one operand is.
LLVMUseRef LLVMGetOperandUse(LLVMValueRef user, unsigned int index);

/// The newest use of a value, or NULL.
LLVMUseRef LLVMGetFirstUse(LLVMValueRef value);

/// The next older use of the same value, or NULL.
LLVMUseRef LLVMGetNextUse(LLVMUseRef operand);

/// The instruction, the constant or the global that has the operand.
LLVMValueRef LLVMGetUser(LLVMUseRef operand);

/// The value that the operand is now.
LLVMValueRef LLVMGetUsedValue(LLVMUseRef operand);

// -------------------------------------------------------------------------------------------------
// The classes of values
//
// Each `LLVMIsA` function returns its argument if that is of the class, and otherwise NULL. It
// accepts NULL.
// -------------------------------------------------------------------------------------------------

/// The class of a value.
LLVMValueKind LLVMGetValueKind(LLVMValueRef value);

/// Whether a value is a constant or a global.
LLVMBool LLVMIsConstant(LLVMValueRef value);

/// Whether a value is the zero of its type.
LLVMBool LLVMIsNull(LLVMValueRef value);

/// Whether a value is `undef` or `poison`.
LLVMBool LLVMIsUndef(LLVMValueRef value);

/// Whether a value is `poison`.
LLVMBool LLVMIsPoison(LLVMValueRef value);

/// Whether a value is a block.
LLVMBool LLVMValueIsBasicBlock(LLVMValueRef value);

/// A function's parameter.
LLVMValueRef LLVMIsAArgument(LLVMValueRef value);

/// A block.
LLVMValueRef LLVMIsABasicBlock(LLVMValueRef value);

/// Inline assembly.
LLVMValueRef LLVMIsAInlineAsm(LLVMValueRef value);

/// A constant, a global or an instruction.
LLVMValueRef LLVMIsAUser(LLVMValueRef value);

/// A constant or a global.
LLVMValueRef LLVMIsAConstant(LLVMValueRef value);

/// A `blockaddress`.
LLVMValueRef LLVMIsABlockAddress(LLVMValueRef value);

/// A `zeroinitializer` of an array, a struct or a vector.
LLVMValueRef LLVMIsAConstantAggregateZero(LLVMValueRef value);

/// A constant array whose elements are operands.
LLVMValueRef LLVMIsAConstantArray(LLVMValueRef value);

/// A constant array of numbers of 8 to 64 bits.
LLVMValueRef LLVMIsAConstantDataArray(LLVMValueRef value);

/// A constant vector of numbers of 8 to 64 bits.
LLVMValueRef LLVMIsAConstantDataVector(LLVMValueRef value);

/// A constant expression.
LLVMValueRef LLVMIsAConstantExpr(LLVMValueRef value);

/// A floating-point constant.
LLVMValueRef LLVMIsAConstantFP(LLVMValueRef value);

/// An integer constant.
LLVMValueRef LLVMIsAConstantInt(LLVMValueRef value);

/// A `null`.
LLVMValueRef LLVMIsAConstantPointerNull(LLVMValueRef value);

/// A constant struct whose elements are operands.
LLVMValueRef LLVMIsAConstantStruct(LLVMValueRef value);

/// A `none`.
LLVMValueRef LLVMIsAConstantTokenNone(LLVMValueRef value);

/// A constant vector whose elements are operands.
LLVMValueRef LLVMIsAConstantVector(LLVMValueRef value);

/// A `ptrauth`.
LLVMValueRef LLVMIsAConstantPtrAuth(LLVMValueRef value);

/// A function.
LLVMValueRef LLVMIsAFunction(LLVMValueRef value);

/// A global variable.
LLVMValueRef LLVMIsAGlobalVariable(LLVMValueRef value);

/// An alias.
LLVMValueRef LLVMIsAGlobalAlias(LLVMValueRef value);

/// An ifunc.
LLVMValueRef LLVMIsAGlobalIFunc(LLVMValueRef value);

/// A `poison`.
LLVMValueRef LLVMIsAPoisonValue(LLVMValueRef value);

/// An `undef` or a `poison`.
LLVMValueRef LLVMIsAUndefValue(LLVMValueRef value);

/// A constant array or vector of numbers of 8 to 64 bits.
LLVMValueRef LLVMIsAConstantDataSequential(LLVMValueRef value);

/// A global of any class.
LLVMValueRef LLVMIsAGlobalValue(LLVMValueRef value);

/// A global that is no alias.
LLVMValueRef LLVMIsAGlobalObject(LLVMValueRef value);

/// An instruction.
LLVMValueRef LLVMIsAInstruction(LLVMValueRef value);

/// An instruction that ends a block.
LLVMValueRef LLVMIsATerminatorInst(LLVMValueRef value);

/// Arithmetic or logic on two operands.
LLVMValueRef LLVMIsABinaryOperator(LLVMValueRef value);

/// A cast instruction.
LLVMValueRef LLVMIsACastInst(LLVMValueRef value);

/// A cast, or another instruction that always has one operand and a result.
LLVMValueRef LLVMIsAUnaryInstruction(LLVMValueRef value);

/// An `icmp` or an `fcmp`.
LLVMValueRef LLVMIsACmpInst(LLVMValueRef value);

/// A `catchpad` or a `cleanuppad`.
LLVMValueRef LLVMIsAFuncletPadInst(LLVMValueRef value);

/// An `addrspacecast` instruction.
LLVMValueRef LLVMIsAAddrSpaceCastInst(LLVMValueRef value);

/// An `alloca` instruction.
LLVMValueRef LLVMIsAAllocaInst(LLVMValueRef value);

/// A `cmpxchg` instruction.
LLVMValueRef LLVMIsAAtomicCmpXchgInst(LLVMValueRef value);

/// An `atomicrmw` instruction.
LLVMValueRef LLVMIsAAtomicRMWInst(LLVMValueRef value);

/// A `bitcast` instruction.
LLVMValueRef LLVMIsABitCastInst(LLVMValueRef value);

/// A `br` instruction.
LLVMValueRef LLVMIsABranchInst(LLVMValueRef value);

/// A `callbr` instruction.
LLVMValueRef LLVMIsACallBrInst(LLVMValueRef value);

/// A `call` instruction.
LLVMValueRef LLVMIsACallInst(LLVMValueRef value);

/// A `catchpad` instruction.
LLVMValueRef LLVMIsACatchPadInst(LLVMValueRef value);

/// A `catchret` instruction.
LLVMValueRef LLVMIsACatchReturnInst(LLVMValueRef value);

/// A `catchswitch` instruction.
LLVMValueRef LLVMIsACatchSwitchInst(LLVMValueRef value);

/// A `cleanuppad` instruction.
LLVMValueRef LLVMIsACleanupPadInst(LLVMValueRef value);

/// A `cleanupret` instruction.
LLVMValueRef LLVMIsACleanupReturnInst(LLVMValueRef value);

/// An `extractelement` instruction.
LLVMValueRef LLVMIsAExtractElementInst(LLVMValueRef value);

/// An `extractvalue` instruction.
LLVMValueRef LLVMIsAExtractValueInst(LLVMValueRef value);

/// An `fcmp` instruction.
LLVMValueRef LLVMIsAFCmpInst(LLVMValueRef value);

/// An `fpext` instruction.
LLVMValueRef LLVMIsAFPExtInst(LLVMValueRef value);

/// An `fptosi` instruction.
LLVMValueRef LLVMIsAFPToSIInst(LLVMValueRef value);

/// An `fptoui` instruction.
LLVMValueRef LLVMIsAFPToUIInst(LLVMValueRef value);

/// An `fptrunc` instruction.
LLVMValueRef LLVMIsAFPTruncInst(LLVMValueRef value);

/// A `fence` instruction.
LLVMValueRef LLVMIsAFenceInst(LLVMValueRef value);

/// A `freeze` instruction.
LLVMValueRef LLVMIsAFreezeInst(LLVMValueRef value);

/// A `getelementptr` instruction.
LLVMValueRef LLVMIsAGetElementPtrInst(LLVMValueRef value);

/// An `icmp` instruction.
LLVMValueRef LLVMIsAICmpInst(LLVMValueRef value);

/// An `indirectbr` instruction.
LLVMValueRef LLVMIsAIndirectBrInst(LLVMValueRef value);

/// An `insertelement` instruction.
LLVMValueRef LLVMIsAInsertElementInst(LLVMValueRef value);

/// An `insertvalue` instruction.
LLVMValueRef LLVMIsAInsertValueInst(LLVMValueRef value);

/// An `inttoptr` instruction.
LLVMValueRef LLVMIsAIntToPtrInst(LLVMValueRef value);

/// An `invoke` instruction.
LLVMValueRef LLVMIsAInvokeInst(LLVMValueRef value);

/// A `landingpad` instruction.
LLVMValueRef LLVMIsALandingPadInst(LLVMValueRef value);

/// A `load` instruction.
LLVMValueRef LLVMIsALoadInst(LLVMValueRef value);

/// A `phi` instruction.
LLVMValueRef LLVMIsAPHINode(LLVMValueRef value);

/// A `ptrtoint` instruction.
LLVMValueRef LLVMIsAPtrToIntInst(LLVMValueRef value);

/// A `resume` instruction.
LLVMValueRef LLVMIsAResumeInst(LLVMValueRef value);

/// A `ret` instruction.
LLVMValueRef LLVMIsAReturnInst(LLVMValueRef value);

/// A `sext` instruction.
LLVMValueRef LLVMIsASExtInst(LLVMValueRef value);

/// A `sitofp` instruction.
LLVMValueRef LLVMIsASIToFPInst(LLVMValueRef value);

/// A `select` instruction.
LLVMValueRef LLVMIsASelectInst(LLVMValueRef value);

/// A `shufflevector` instruction.
LLVMValueRef LLVMIsAShuffleVectorInst(LLVMValueRef value);

/// A `store` instruction.
LLVMValueRef LLVMIsAStoreInst(LLVMValueRef value);

/// A `switch` instruction.
LLVMValueRef LLVMIsASwitchInst(LLVMValueRef value);

/// A `trunc` instruction.
LLVMValueRef LLVMIsATruncInst(LLVMValueRef value);

/// A `uitofp` instruction.
LLVMValueRef LLVMIsAUIToFPInst(LLVMValueRef value);

/// An `fneg` instruction.
LLVMValueRef LLVMIsAUnaryOperator(LLVMValueRef value);

/// An `unreachable` instruction.
LLVMValueRef LLVMIsAUnreachableInst(LLVMValueRef value);

/// A `va_arg` instruction.
LLVMValueRef LLVMIsAVAArgInst(LLVMValueRef value);

/// A `zext` instruction.
LLVMValueRef LLVMIsAZExtInst(LLVMValueRef value);

/// A call of a function whose name starts with `llvm.`.
LLVMValueRef LLVMIsAIntrinsicInst(LLVMValueRef value);

/// A call of `llvm.memcpy`, `llvm.memmove` or `llvm.memset`.
LLVMValueRef LLVMIsAMemIntrinsic(LLVMValueRef value);

/// A call of `llvm.memcpy`.
LLVMValueRef LLVMIsAMemCpyInst(LLVMValueRef value);

/// A call of `llvm.memmove`.
LLVMValueRef LLVMIsAMemMoveInst(LLVMValueRef value);

/// A call of `llvm.memset`.
LLVMValueRef LLVMIsAMemSetInst(LLVMValueRef value);

/// A call of `llvm.dbg.declare`, `llvm.dbg.value`, `llvm.dbg.assign` or `llvm.dbg.label`.
LLVMValueRef LLVMIsADbgInfoIntrinsic(LLVMValueRef value);

/// A call of `llvm.dbg.declare`, `llvm.dbg.value` or `llvm.dbg.assign`.
LLVMValueRef LLVMIsADbgVariableIntrinsic(LLVMValueRef value);

/// A call of `llvm.dbg.declare`.
LLVMValueRef LLVMIsADbgDeclareInst(LLVMValueRef value);

/// A call of `llvm.dbg.label`.
LLVMValueRef LLVMIsADbgLabelInst(LLVMValueRef value);

/// A node used as a value. A wrapped value counts as a node of one operand.
LLVMValueRef LLVMIsAMDNode(LLVMValueRef value);

/// A string used as a value.
LLVMValueRef LLVMIsAMDString(LLVMValueRef value);

/// A wrapped value used as a value.
LLVMValueRef LLVMIsAValueAsMetadata(LLVMValueRef value);

// -------------------------------------------------------------------------------------------------
// Making constants
// -------------------------------------------------------------------------------------------------

/// The zero of any type that data can have.
LLVMValueRef LLVMConstNull(LLVMTypeRef ty);

/// The number, or the vector of numbers, with every bit set.
LLVMValueRef LLVMConstAllOnes(LLVMTypeRef ty);

/// The `null` of a pointer type.
LLVMValueRef LLVMConstPointerNull(LLVMTypeRef ty);

/// The `undef` of a type.
LLVMValueRef LLVMGetUndef(LLVMTypeRef ty);

/// The `poison` of a type.
LLVMValueRef LLVMGetPoison(LLVMTypeRef ty);

/// The size of a type in bytes, as a constant expression of type `i64`.
LLVMValueRef LLVMSizeOf(LLVMTypeRef ty);

/// The alignment of a type in bytes, as a constant expression of type `i64`.
LLVMValueRef LLVMAlignOf(LLVMTypeRef ty);

/// An integer. `number` is cut to a narrower type, and extended to a wider one by its sign or by
/// zeros.
LLVMValueRef LLVMConstInt(LLVMTypeRef ty, unsigned long long number, LLVMBool sign_extend);

/// An integer from words, lowest first, which are cut to the type or extended by zeros.
LLVMValueRef LLVMConstIntOfArbitraryPrecision(LLVMTypeRef ty,
                                              unsigned int count,
                                              const uint64_t *words);

/// An integer from digits in base 2, 8, 10, 16 or 36, which may have a sign. It is cut to the type.
LLVMValueRef LLVMConstIntOfString(LLVMTypeRef ty, const char *text, uint8_t radix);

/// Like `LLVMConstIntOfString`, for text with a length.
LLVMValueRef LLVMConstIntOfStringAndSize(LLVMTypeRef ty,
                                         const char *text,
                                         unsigned int length,
                                         uint8_t radix);

/// The nearest number that a floating-point type holds.
LLVMValueRef LLVMConstReal(LLVMTypeRef ty, double number);

/// Like `LLVMConstReal`, for a decimal or a C hexadecimal number of any precision.
LLVMValueRef LLVMConstRealOfString(LLVMTypeRef ty, const char *text);

/// Like `LLVMConstRealOfString`, for text with a length.
LLVMValueRef LLVMConstRealOfStringAndSize(LLVMTypeRef ty, const char *text, unsigned int length);

/// The floating-point number with these bits: one word, or for a type of more than 64 bits two,
/// lowest first.
LLVMValueRef LLVMConstFPFromBits(LLVMTypeRef ty, const uint64_t *words);

/// An array of `i8` that holds the bytes and, unless `without_nul`, a NUL.
LLVMValueRef LLVMConstStringInContext2(LLVMContextRef context,
                                       const char *text,
                                       size_t length,
                                       LLVMBool without_nul);

/// Like `LLVMConstStringInContext2`, with a narrower length.
LLVMValueRef LLVMConstStringInContext(LLVMContextRef context,
                                      const char *text,
                                      unsigned int length,
                                      LLVMBool without_nul);

/// Like `LLVMConstStringInContext`, in the global context.
LLVMValueRef LLVMConstString(const char *text, unsigned int length, LLVMBool without_nul);

/// An array of constants of type `element`.
LLVMValueRef LLVMConstArray2(LLVMTypeRef element, LLVMValueRef *values, uint64_t count);

/// Like `LLVMConstArray2`, with a narrower count.
LLVMValueRef LLVMConstArray(LLVMTypeRef element, LLVMValueRef *values, unsigned int count);

/// An array of numbers of 8, 16, 32 or 64 bits, from their little-endian bytes.
LLVMValueRef LLVMConstDataArray(LLVMTypeRef element, const char *bytes, size_t length);

/// A struct of constants, whose type has no name.
LLVMValueRef LLVMConstStructInContext(LLVMContextRef context,
                                      LLVMValueRef *values,
                                      unsigned int count,
                                      LLVMBool is_packed);

/// Like `LLVMConstStructInContext`, in the global context.
LLVMValueRef LLVMConstStruct(LLVMValueRef *values, unsigned int count, LLVMBool is_packed);

/// A struct of the type `ty`, with a constant for each element.
LLVMValueRef LLVMConstNamedStruct(LLVMTypeRef ty, LLVMValueRef *values, unsigned int count);

/// A vector of one or more constants of one type.
LLVMValueRef LLVMConstVector(LLVMValueRef *values, unsigned int count);

/// `ptrauth`: a constant pointer, signed with a key of type `i32`, a discriminator of type `i64`
/// and an address, which may be `null`.
LLVMValueRef LLVMConstantPtrAuth(LLVMValueRef pointer,
                                 LLVMValueRef key,
                                 LLVMValueRef discriminator,
                                 LLVMValueRef address);

/// The address of one of a function's blocks, for an `indirectbr`.
LLVMValueRef LLVMBlockAddress(LLVMValueRef function, LLVMBasicBlockRef block);

/// Assembly to call as a function of type `ty`. The constraints have to match that type.
LLVMValueRef LLVMGetInlineAsm(LLVMTypeRef ty,
                              const char *code,
                              size_t code_length,
                              const char *constraints,
                              size_t constraints_length,
                              LLVMBool has_side_effects,
                              LLVMBool aligns_stack,
                              LLVMInlineAsmDialect dialect,
                              LLVMBool can_throw);

/// Like `LLVMGetInlineAsm`, for AT&T assembly that cannot throw.
LLVMValueRef LLVMConstInlineAsm(LLVMTypeRef ty,
                                const char *code,
                                const char *constraints,
                                LLVMBool has_side_effects,
                                LLVMBool aligns_stack);

// -------------------------------------------------------------------------------------------------
// Making constant expressions
//
// Every operand is a constant. The result is folded as far as LLVM folds it, so it is an
// expression only if it depends on something like an address.
// -------------------------------------------------------------------------------------------------

/// The negation of an integer, which wraps.
LLVMValueRef LLVMConstNeg(LLVMValueRef constant);

/// The negation of an integer, with `nsw`.
LLVMValueRef LLVMConstNSWNeg(LLVMValueRef constant);

/// The same as `LLVMConstNeg`.
LLVMValueRef LLVMConstNUWNeg(LLVMValueRef constant);

/// The complement of an integer.
LLVMValueRef LLVMConstNot(LLVMValueRef constant);

/// The sum of integers, which wraps.
LLVMValueRef LLVMConstAdd(LLVMValueRef left, LLVMValueRef right);

/// The sum of integers, with `nsw`.
LLVMValueRef LLVMConstNSWAdd(LLVMValueRef left, LLVMValueRef right);

/// The sum of integers, with `nuw`.
LLVMValueRef LLVMConstNUWAdd(LLVMValueRef left, LLVMValueRef right);

/// The difference of integers, which wraps.
LLVMValueRef LLVMConstSub(LLVMValueRef left, LLVMValueRef right);

/// The difference of integers, with `nsw`.
LLVMValueRef LLVMConstNSWSub(LLVMValueRef left, LLVMValueRef right);

/// The difference of integers, with `nuw`.
LLVMValueRef LLVMConstNUWSub(LLVMValueRef left, LLVMValueRef right);

/// The bits that differ.
LLVMValueRef LLVMConstXor(LLVMValueRef left, LLVMValueRef right);

/// The lane of the vector `left` whose index is `right`.
LLVMValueRef LLVMConstExtractElement(LLVMValueRef left, LLVMValueRef right);

/// A vector with one lane changed.
LLVMValueRef LLVMConstInsertElement(LLVMValueRef vector, LLVMValueRef element, LLVMValueRef index);

/// The lanes of two vectors that a vector of `i32` picks.
LLVMValueRef LLVMConstShuffleVector(LLVMValueRef left, LLVMValueRef right, LLVMValueRef mask);

/// The address that the indices lead to, from a `ty` at `base`.
LLVMValueRef LLVMConstGEP2(LLVMTypeRef ty,
                           LLVMValueRef base,
                           LLVMValueRef *indices,
                           unsigned int count);

/// Like `LLVMConstGEP2`, for an address that stays inside its object.
LLVMValueRef LLVMConstInBoundsGEP2(LLVMTypeRef ty,
                                   LLVMValueRef base,
                                   LLVMValueRef *indices,
                                   unsigned int count);

/// Like `LLVMConstGEP2`, with any promises about the address.
LLVMValueRef LLVMConstGEPWithNoWrapFlags(LLVMTypeRef ty,
                                         LLVMValueRef base,
                                         LLVMValueRef *indices,
                                         unsigned int count,
                                         LLVMGEPNoWrapFlags flags);

/// The low bits of an integer.
LLVMValueRef LLVMConstTrunc(LLVMValueRef constant, LLVMTypeRef ty);

/// A pointer as an integer.
LLVMValueRef LLVMConstPtrToInt(LLVMValueRef constant, LLVMTypeRef ty);

/// An integer as a pointer.
LLVMValueRef LLVMConstIntToPtr(LLVMValueRef constant, LLVMTypeRef ty);

/// The same bits in a type of that size.
LLVMValueRef LLVMConstBitCast(LLVMValueRef constant, LLVMTypeRef ty);

/// A pointer in another address space.
LLVMValueRef LLVMConstAddrSpaceCast(LLVMValueRef constant, LLVMTypeRef ty);

/// `LLVMConstTrunc`, or `LLVMConstBitCast` if the widths are equal.
LLVMValueRef LLVMConstTruncOrBitCast(LLVMValueRef constant, LLVMTypeRef ty);

/// A pointer as an integer, or as a pointer into any address space.
LLVMValueRef LLVMConstPointerCast(LLVMValueRef constant, LLVMTypeRef ty);

// -------------------------------------------------------------------------------------------------
// What constants and inline assembly hold
// -------------------------------------------------------------------------------------------------

/// The value of an integer constant, read as unsigned. It has to fit.
unsigned long long LLVMConstIntGetZExtValue(LLVMValueRef constant);

/// The value of an integer constant, read as signed. It has to fit.
long long LLVMConstIntGetSExtValue(LLVMValueRef constant);

/// The `double` nearest to a floating-point constant. Stores whether that is another number,
/// which LLVM never says of a `ppc_fp128`.
double LLVMConstRealGetDouble(LLVMValueRef constant, LLVMBool *is_inexact);

/// Whether a constant is an array of `i8` that `LLVMGetAsString` takes: numbers, not all zero.
LLVMBool LLVMIsConstantString(LLVMValueRef constant);

/// The bytes of a string constant. No NUL follows but one that it holds.
const char *LLVMGetAsString(LLVMValueRef constant, size_t *length);

/// The bytes of an array or a vector of numbers, with the lowest byte of each first.
const char *LLVMGetRawDataValues(LLVMValueRef constant, size_t *length);

/// An element of a constant array, struct or vector. NULL past the end, and for other constants.
LLVMValueRef LLVMGetAggregateElement(LLVMValueRef constant, unsigned int index);

/// An element of an array or a vector of numbers.
LLVMValueRef LLVMGetElementAsConstant(LLVMValueRef constant, unsigned int index);

/// What a constant expression does.
LLVMOpcode LLVMGetConstOpcode(LLVMValueRef constant);

/// The function of a `blockaddress`.
LLVMValueRef LLVMGetBlockAddressFunction(LLVMValueRef constant);

/// The block of a `blockaddress`.
LLVMBasicBlockRef LLVMGetBlockAddressBasicBlock(LLVMValueRef constant);

/// The pointer that a `ptrauth` signs.
LLVMValueRef LLVMGetConstantPtrAuthPointer(LLVMValueRef constant);

/// The key of a `ptrauth`.
LLVMValueRef LLVMGetConstantPtrAuthKey(LLVMValueRef constant);

/// The integer discriminator of a `ptrauth`.
LLVMValueRef LLVMGetConstantPtrAuthDiscriminator(LLVMValueRef constant);

/// The address discriminator of a `ptrauth`.
LLVMValueRef LLVMGetConstantPtrAuthAddrDiscriminator(LLVMValueRef constant);

/// The code of inline assembly.
const char *LLVMGetInlineAsmAsmString(LLVMValueRef constant, size_t *length);

/// The constraints of inline assembly.
const char *LLVMGetInlineAsmConstraintString(LLVMValueRef constant, size_t *length);

/// Whether inline assembly has `sideeffect`.
LLVMBool LLVMGetInlineAsmHasSideEffects(LLVMValueRef constant);

/// Whether inline assembly has `alignstack`.
LLVMBool LLVMGetInlineAsmNeedsAlignedStack(LLVMValueRef constant);

/// Whether inline assembly has `unwind`.
LLVMBool LLVMGetInlineAsmCanUnwind(LLVMValueRef constant);

/// The syntax of inline assembly.
LLVMInlineAsmDialect LLVMGetInlineAsmDialect(LLVMValueRef constant);

/// The function type that inline assembly is called as.
LLVMTypeRef LLVMGetInlineAsmFunctionType(LLVMValueRef constant);

// -------------------------------------------------------------------------------------------------
// Global variables, functions, aliases and ifuncs
//
// A name that is taken gets a number. Only a global that no other code uses can be deleted, and
// nodes that refer to it get null instead.
// -------------------------------------------------------------------------------------------------

/// Declares a global variable that holds a `ty`.
LLVMValueRef LLVMAddGlobal(LLVMModuleRef module, LLVMTypeRef ty, const char *name);

/// Like `LLVMAddGlobal`, in an address space other than the one that the data layout has.
LLVMValueRef LLVMAddGlobalInAddressSpace(LLVMModuleRef module,
                                         LLVMTypeRef ty,
                                         const char *name,
                                         unsigned int address_space);

/// Declares a function of the function type `ty`. An intrinsic gets its attributes.
LLVMValueRef LLVMAddFunction(LLVMModuleRef module, const char *name, LLVMTypeRef ty);

/// The global with this name, whatever its type, or else a new function of type `ty`.
LLVMValueRef LLVMGetOrInsertFunction(LLVMModuleRef module,
                                     const char *name,
                                     size_t length,
                                     LLVMTypeRef ty);

/// Adds another name for `target`, a constant pointer to a `ty` in `address_space`.
LLVMValueRef LLVMAddAlias2(LLVMModuleRef module,
                           LLVMTypeRef ty,
                           unsigned int address_space,
                           LLVMValueRef target,
                           const char *name);

/// Adds a function of type `ty` whose address `resolver` gives when the program is loaded.
LLVMValueRef LLVMAddGlobalIFunc(LLVMModuleRef module,
                                const char *name,
                                size_t length,
                                LLVMTypeRef ty,
                                unsigned int address_space,
                                LLVMValueRef resolver);

/// The global variable with this name, or NULL.
LLVMValueRef LLVMGetNamedGlobal(LLVMModuleRef module, const char *name);

/// The function with this name, or NULL.
LLVMValueRef LLVMGetNamedFunction(LLVMModuleRef module, const char *name);

/// The global variable with this name, or NULL.
LLVMValueRef LLVMGetNamedGlobalWithLength(LLVMModuleRef module, const char *name, size_t length);

/// The function with this name, or NULL.
LLVMValueRef LLVMGetNamedFunctionWithLength(LLVMModuleRef module, const char *name, size_t length);

/// The alias with this name, or NULL.
LLVMValueRef LLVMGetNamedGlobalAlias(LLVMModuleRef module, const char *name, size_t length);

/// The ifunc with this name, or NULL.
LLVMValueRef LLVMGetNamedGlobalIFunc(LLVMModuleRef module, const char *name, size_t length);

/// The module's first global variable, or NULL.
LLVMValueRef LLVMGetFirstGlobal(LLVMModuleRef module);

/// The module's last global variable, or NULL.
LLVMValueRef LLVMGetLastGlobal(LLVMModuleRef module);

/// The module's first function, or NULL.
LLVMValueRef LLVMGetFirstFunction(LLVMModuleRef module);

/// The module's last function, or NULL.
LLVMValueRef LLVMGetLastFunction(LLVMModuleRef module);

/// The module's first alias, or NULL.
LLVMValueRef LLVMGetFirstGlobalAlias(LLVMModuleRef module);

/// The module's last alias, or NULL.
LLVMValueRef LLVMGetLastGlobalAlias(LLVMModuleRef module);

/// The module's first ifunc, or NULL.
LLVMValueRef LLVMGetFirstGlobalIFunc(LLVMModuleRef module);

/// The module's last ifunc, or NULL.
LLVMValueRef LLVMGetLastGlobalIFunc(LLVMModuleRef module);

/// The global variable after this one, or NULL.
LLVMValueRef LLVMGetNextGlobal(LLVMValueRef global);

/// The global variable before this one, or NULL.
LLVMValueRef LLVMGetPreviousGlobal(LLVMValueRef global);

/// The function after this one, or NULL.
LLVMValueRef LLVMGetNextFunction(LLVMValueRef global);

/// The function before this one, or NULL.
LLVMValueRef LLVMGetPreviousFunction(LLVMValueRef global);

/// The alias after this one, or NULL.
LLVMValueRef LLVMGetNextGlobalAlias(LLVMValueRef global);

/// The alias before this one, or NULL.
LLVMValueRef LLVMGetPreviousGlobalAlias(LLVMValueRef global);

/// The ifunc after this one, or NULL.
LLVMValueRef LLVMGetNextGlobalIFunc(LLVMValueRef global);

/// The ifunc before this one, or NULL.
LLVMValueRef LLVMGetPreviousGlobalIFunc(LLVMValueRef global);

/// Deletes a global variable.
void LLVMDeleteGlobal(LLVMValueRef global);

/// Deletes a function.
void LLVMDeleteFunction(LLVMValueRef global);

/// Deletes an ifunc.
void LLVMEraseGlobalIFunc(LLVMValueRef global);

/// Takes an ifunc that no code uses out of its module, and keeps it alive.
void LLVMRemoveGlobalIFunc(LLVMValueRef global);

/// The module that a global is in, or NULL.
LLVMModuleRef LLVMGetGlobalParent(LLVMValueRef global);

/// The type that a variable holds, or a function's type.
LLVMTypeRef LLVMGlobalGetValueType(LLVMValueRef global);

/// The initial value of a variable, or NULL.
LLVMValueRef LLVMGetInitializer(LLVMValueRef global);

/// What an alias stands for.
LLVMValueRef LLVMAliasGetAliasee(LLVMValueRef global);

/// The resolver of an ifunc.
LLVMValueRef LLVMGetGlobalIFuncResolver(LLVMValueRef global);

/// Gives a variable a constant of its type as initial value, or with NULL makes it a
/// declaration.
void LLVMSetInitializer(LLVMValueRef global, LLVMValueRef constant);

/// Changes what an alias stands for.
void LLVMAliasSetAliasee(LLVMValueRef global, LLVMValueRef constant);

/// Changes the resolver of an ifunc.
void LLVMSetGlobalIFuncResolver(LLVMValueRef global, LLVMValueRef constant);

/// Sets a function's `personality`, or with NULL removes it.
void LLVMSetPersonalityFn(LLVMValueRef global, LLVMValueRef constant);

/// Sets a function's `prefix`, or with NULL removes it.
void LLVMSetPrefixData(LLVMValueRef global, LLVMValueRef constant);

/// Sets a function's `prologue`, or with NULL removes it.
void LLVMSetPrologueData(LLVMValueRef global, LLVMValueRef constant);

/// Whether a function has a `personality`.
LLVMBool LLVMHasPersonalityFn(LLVMValueRef function);

/// Whether a function has a `prefix`.
LLVMBool LLVMHasPrefixData(LLVMValueRef function);

/// Whether a function has a `prologue`.
LLVMBool LLVMHasPrologueData(LLVMValueRef function);

/// The `personality` of a function that has one.
LLVMValueRef LLVMGetPersonalityFn(LLVMValueRef function);

/// The `prefix` of a function that has one.
LLVMValueRef LLVMGetPrefixData(LLVMValueRef function);

/// The `prologue` of a function that has one.
LLVMValueRef LLVMGetPrologueData(LLVMValueRef function);

/// The number of a function's parameters.
unsigned int LLVMCountParams(LLVMValueRef function);

/// Writes a function's parameters to an array of `LLVMCountParams` items.
void LLVMGetParams(LLVMValueRef function, LLVMValueRef *parameters);

/// One of a function's parameters.
LLVMValueRef LLVMGetParam(LLVMValueRef function, unsigned int index);

/// A function's first parameter, or NULL.
LLVMValueRef LLVMGetFirstParam(LLVMValueRef function);

/// A function's last parameter, or NULL.
LLVMValueRef LLVMGetLastParam(LLVMValueRef function);

/// The function that a parameter is of.
LLVMValueRef LLVMGetParamParent(LLVMValueRef parameter);

/// The parameter after this one, or NULL.
LLVMValueRef LLVMGetNextParam(LLVMValueRef parameter);

/// The parameter before this one, or NULL.
LLVMValueRef LLVMGetPreviousParam(LLVMValueRef parameter);

// -------------------------------------------------------------------------------------------------
// What is said about globals
//
// As in LLVM, a private or internal linkage resets the visibility and the DLL storage.
// -------------------------------------------------------------------------------------------------

/// Whether a variable has no initial value, or a function no body.
LLVMBool LLVMIsDeclaration(LLVMValueRef global);

/// Whether a variable is never written.
LLVMBool LLVMIsGlobalConstant(LLVMValueRef global);

/// Whether a variable may be written before the program's own initialisers run.
LLVMBool LLVMIsExternallyInitialized(LLVMValueRef global);

/// Whether each thread has its own copy of a variable.
LLVMBool LLVMIsThreadLocal(LLVMValueRef global);

/// Whether a global has `unnamed_addr`.
LLVMBool LLVMHasUnnamedAddr(LLVMValueRef global);

/// Says whether a variable is never written.
void LLVMSetGlobalConstant(LLVMValueRef global, LLVMBool is_set);

/// Says whether a variable may be written before the program's own initialisers run.
void LLVMSetExternallyInitialized(LLVMValueRef global, LLVMBool is_set);

/// Makes a variable thread-local in the general dynamic model, or not at all.
void LLVMSetThreadLocal(LLVMValueRef global, LLVMBool is_set);

/// Says whether a global has `unnamed_addr`, or an address that matters everywhere.
void LLVMSetUnnamedAddr(LLVMValueRef global, LLVMBool is_set);

/// A global's linkage.
LLVMLinkage LLVMGetLinkage(LLVMValueRef global);

/// Sets a global's linkage. As in LLVM, the obsolete AutoHide, DLL and Ghost kinds change nothing.
void LLVMSetLinkage(LLVMValueRef global, LLVMLinkage linkage);

/// A global's visibility.
LLVMVisibility LLVMGetVisibility(LLVMValueRef global);

/// Sets a global's visibility.
void LLVMSetVisibility(LLVMValueRef global, LLVMVisibility visibility);

/// A global's DLL storage.
LLVMDLLStorageClass LLVMGetDLLStorageClass(LLVMValueRef global);

/// Sets a global's DLL storage.
void LLVMSetDLLStorageClass(LLVMValueRef global, LLVMDLLStorageClass class_);

/// Whether a global's address matters.
LLVMUnnamedAddr LLVMGetUnnamedAddress(LLVMValueRef global);

/// Says whether a global's address matters.
void LLVMSetUnnamedAddress(LLVMValueRef global, LLVMUnnamedAddr kind);

/// The thread-local model of a variable or an alias.
LLVMThreadLocalMode LLVMGetThreadLocalMode(LLVMValueRef global);

/// Sets the thread-local model of a variable or an alias.
void LLVMSetThreadLocalMode(LLVMValueRef global, LLVMThreadLocalMode mode);

/// A function's calling convention.
unsigned int LLVMGetFunctionCallConv(LLVMValueRef global);

/// Sets a function's calling convention. Its calls each have their own.
void LLVMSetFunctionCallConv(LLVMValueRef global, unsigned int convention);

/// A global's section, or NULL.
const char *LLVMGetSection(LLVMValueRef global);

/// The name of a function's garbage collector, or NULL.
const char *LLVMGetGC(LLVMValueRef global);

/// Puts a function or a variable in a section, or with NULL or "" in none.
void LLVMSetSection(LLVMValueRef global, const char *name);

/// Names a function's garbage collector, or with NULL or "" removes it.
void LLVMSetGC(LLVMValueRef global, const char *name);

// -------------------------------------------------------------------------------------------------
// Attributes
//
// An attribute is unique by its content. Adding one replaces any of its kind or its key, and is
// refused at an index past the parameters. Whether it suits its place is for the verifier to say.
// -------------------------------------------------------------------------------------------------

/// The number of the kind of attribute with this name, or 0.
unsigned int LLVMGetEnumAttributeKindForName(const char *name, size_t length);

/// One more than the greatest number of a kind, as in LLVM.
unsigned int LLVMGetLastEnumAttributeKind(void);

/// An attribute that holds a number in LLVM's encoding, or with 0 one that holds nothing.
LLVMAttributeRef LLVMCreateEnumAttribute(LLVMContextRef context, unsigned int kind, uint64_t value);

/// An attribute that holds a type, such as `byval`.
LLVMAttributeRef LLVMCreateTypeAttribute(LLVMContextRef context, unsigned int kind, LLVMTypeRef ty);

/// A `range`, from `lower` up to but without `upper`. Each has a word for every 64 bits of `width`.
LLVMAttributeRef LLVMCreateConstantRangeAttribute(LLVMContextRef context,
                                                  unsigned int kind,
                                                  unsigned int width,
                                                  const uint64_t *lower,
                                                  const uint64_t *upper);

/// The attribute `"key"="value"`. The value may be empty.
LLVMAttributeRef LLVMCreateStringAttribute(LLVMContextRef context,
                                           const char *key,
                                           unsigned int key_length,
                                           const char *value,
                                           unsigned int value_length);

/// Whether an attribute holds a number or nothing.
LLVMBool LLVMIsEnumAttribute(LLVMAttributeRef attribute);

/// Whether an attribute holds a type.
LLVMBool LLVMIsTypeAttribute(LLVMAttributeRef attribute);

/// Whether an attribute is a key and a value.
LLVMBool LLVMIsStringAttribute(LLVMAttributeRef attribute);

/// The kind of any attribute but a string.
unsigned int LLVMGetEnumAttributeKind(LLVMAttributeRef attribute);

/// The number in an attribute, or 0 for one that holds nothing.
uint64_t LLVMGetEnumAttributeValue(LLVMAttributeRef attribute);

/// The type in an attribute.
LLVMTypeRef LLVMGetTypeAttributeValue(LLVMAttributeRef attribute);

/// The key of a string attribute.
const char *LLVMGetStringAttributeKind(LLVMAttributeRef attribute, unsigned int *length);

/// The value of a string attribute.
const char *LLVMGetStringAttributeValue(LLVMAttributeRef attribute, unsigned int *length);

/// Adds an attribute to a function.
void LLVMAddAttributeAtIndex(LLVMValueRef value,
                             LLVMAttributeIndex index,
                             LLVMAttributeRef attribute);

/// Adds an attribute to a call.
void LLVMAddCallSiteAttribute(LLVMValueRef value,
                              LLVMAttributeIndex index,
                              LLVMAttributeRef attribute);

/// The number of a function's attributes at an index.
unsigned int LLVMGetAttributeCountAtIndex(LLVMValueRef value, LLVMAttributeIndex index);

/// The number of a call's attributes at an index.
unsigned int LLVMGetCallSiteAttributeCount(LLVMValueRef value, LLVMAttributeIndex index);

/// Writes a function's attributes to an array of `LLVMGetAttributeCountAtIndex` items.
void LLVMGetAttributesAtIndex(LLVMValueRef value,
                              LLVMAttributeIndex index,
                              LLVMAttributeRef *attributes);

/// Writes a call's attributes to an array of `LLVMGetCallSiteAttributeCount` items.
void LLVMGetCallSiteAttributes(LLVMValueRef value,
                               LLVMAttributeIndex index,
                               LLVMAttributeRef *attributes);

/// A function's attribute of a kind, or NULL.
LLVMAttributeRef LLVMGetEnumAttributeAtIndex(LLVMValueRef value,
                                             LLVMAttributeIndex index,
                                             unsigned int kind);

/// A call's attribute of a kind, or NULL.
LLVMAttributeRef LLVMGetCallSiteEnumAttribute(LLVMValueRef value,
                                              LLVMAttributeIndex index,
                                              unsigned int kind);

/// A function's attribute with a key, or NULL.
LLVMAttributeRef LLVMGetStringAttributeAtIndex(LLVMValueRef value,
                                               LLVMAttributeIndex index,
                                               const char *key,
                                               unsigned int length);

/// A call's attribute with a key, or NULL.
LLVMAttributeRef LLVMGetCallSiteStringAttribute(LLVMValueRef value,
                                                LLVMAttributeIndex index,
                                                const char *key,
                                                unsigned int length);

/// Removes a function's attribute of a kind, if it has one.
void LLVMRemoveEnumAttributeAtIndex(LLVMValueRef value,
                                    LLVMAttributeIndex index,
                                    unsigned int kind);

/// Removes a call's attribute of a kind, if it has one.
void LLVMRemoveCallSiteEnumAttribute(LLVMValueRef value,
                                     LLVMAttributeIndex index,
                                     unsigned int kind);

/// Removes a function's attribute with a key, if it has one.
void LLVMRemoveStringAttributeAtIndex(LLVMValueRef value,
                                      LLVMAttributeIndex index,
                                      const char *key,
                                      unsigned int length);

/// Removes a call's attribute with a key, if it has one.
void LLVMRemoveCallSiteStringAttribute(LLVMValueRef value,
                                       LLVMAttributeIndex index,
                                       const char *key,
                                       unsigned int length);

/// Adds `"key"="value"` to a function. NULL is an empty value.
void LLVMAddTargetDependentFunctionAttr(LLVMValueRef function, const char *key, const char *value);

/// Gives a function's parameter the attribute `align`.
void LLVMSetParamAlignment(LLVMValueRef parameter, unsigned int bytes);

/// Gives a call's argument or result the attribute `align`.
void LLVMSetInstrParamAlignment(LLVMValueRef instruction,
                                LLVMAttributeIndex index,
                                unsigned int bytes);

// -------------------------------------------------------------------------------------------------
// Intrinsics
//
// The ids are LLVM 22's. Those of no target and those of AArch64, WebAssembly and x86 are known.
// Any other has the id 0, and is declared by name with `LLVMAddFunction`.
// -------------------------------------------------------------------------------------------------

/// The id of the intrinsic with this name, which may have the suffixes of overloaded types, or 0.
unsigned int LLVMLookupIntrinsicID(const char *name, size_t length);

/// The id of the intrinsic that a function is. 0 for any other value.
unsigned int LLVMGetIntrinsicID(LLVMValueRef function);

/// Whether an intrinsic takes types, which become part of its name.
LLVMBool LLVMIntrinsicIsOverloaded(unsigned int id);

/// The name of an intrinsic, without any overloaded types.
const char *LLVMIntrinsicGetName(unsigned int id, size_t *length);

/// The name of an intrinsic for some overloaded types, none of which holds a struct without a name.
char *LLVMIntrinsicCopyOverloadedName(unsigned int id,
                                      LLVMTypeRef *types,
                                      size_t count,
                                      size_t *length);

/// The name that an intrinsic has in a module for some overloaded types.
char *LLVMIntrinsicCopyOverloadedName2(LLVMModuleRef module,
                                       unsigned int id,
                                       LLVMTypeRef *types,
                                       size_t count,
                                       size_t *length);

/// The function type of an intrinsic for some overloaded types.
LLVMTypeRef LLVMIntrinsicGetType(LLVMContextRef context,
                                 unsigned int id,
                                 LLVMTypeRef *types,
                                 size_t count);

/// The module's declaration of an intrinsic for some overloaded types, which is added if it is new.
LLVMValueRef LLVMGetIntrinsicDeclaration(LLVMModuleRef module,
                                         unsigned int id,
                                         LLVMTypeRef *types,
                                         size_t count);

// -------------------------------------------------------------------------------------------------
// Blocks, and the instructions in them
// -------------------------------------------------------------------------------------------------

/// A new block at the end of a function.
LLVMBasicBlockRef LLVMAppendBasicBlockInContext(LLVMContextRef context,
                                                LLVMValueRef function,
                                                const char *name);

/// A new block at the end of a function of the global context.
LLVMBasicBlockRef LLVMAppendBasicBlock(LLVMValueRef function, const char *name);

/// A new block that is in no function yet.
LLVMBasicBlockRef LLVMCreateBasicBlockInContext(LLVMContextRef context, const char *name);

/// A new block just before another.
LLVMBasicBlockRef LLVMInsertBasicBlockInContext(LLVMContextRef context,
                                                LLVMBasicBlockRef next,
                                                const char *name);

/// A new block just before another of the global context.
LLVMBasicBlockRef LLVMInsertBasicBlock(LLVMBasicBlockRef next, const char *name);

/// Puts a block that is in no function at the end of one.
void LLVMAppendExistingBasicBlock(LLVMValueRef function, LLVMBasicBlockRef block);

/// Puts a block that is in no function just after the one that a builder is in.
void LLVMInsertExistingBasicBlockAfterInsertBlock(LLVMBuilderRef builder, LLVMBasicBlockRef block);

/// Moves a block to just before another.
void LLVMMoveBasicBlockBefore(LLVMBasicBlockRef block, LLVMBasicBlockRef beside);

/// Moves a block to just after another.
void LLVMMoveBasicBlockAfter(LLVMBasicBlockRef block, LLVMBasicBlockRef beside);

/// Takes a block out of its function, and keeps it alive.
void LLVMRemoveBasicBlockFromParent(LLVMBasicBlockRef block);

/// Deletes a block and its instructions, none of which other code may use.
void LLVMDeleteBasicBlock(LLVMBasicBlockRef block);

/// The block that a value of type `label` is.
LLVMBasicBlockRef LLVMValueAsBasicBlock(LLVMValueRef value);

/// The name of a block, or "".
const char *LLVMGetBasicBlockName(LLVMBasicBlockRef block);

/// A block as a value of type `label`.
LLVMValueRef LLVMBasicBlockAsValue(LLVMBasicBlockRef block);

/// The function that a block is in, or NULL.
LLVMValueRef LLVMGetBasicBlockParent(LLVMBasicBlockRef block);

/// A block's first instruction, or NULL.
LLVMValueRef LLVMGetFirstInstruction(LLVMBasicBlockRef block);

/// A block's last instruction, or NULL.
LLVMValueRef LLVMGetLastInstruction(LLVMBasicBlockRef block);

/// A block's last instruction if that is a terminator, or else NULL.
LLVMValueRef LLVMGetBasicBlockTerminator(LLVMBasicBlockRef block);

/// The number of a function's blocks.
unsigned int LLVMCountBasicBlocks(LLVMValueRef function);

/// Writes a function's blocks to an array of `LLVMCountBasicBlocks` items.
void LLVMGetBasicBlocks(LLVMValueRef function, LLVMBasicBlockRef *blocks);

/// A function's first block, or NULL.
LLVMBasicBlockRef LLVMGetFirstBasicBlock(LLVMValueRef function);

/// A function's last block, or NULL.
LLVMBasicBlockRef LLVMGetLastBasicBlock(LLVMValueRef function);

/// The first block of a function that has a body.
LLVMBasicBlockRef LLVMGetEntryBasicBlock(LLVMValueRef function);

/// The block after this one, or NULL.
LLVMBasicBlockRef LLVMGetNextBasicBlock(LLVMBasicBlockRef block);

/// The block before this one, or NULL.
LLVMBasicBlockRef LLVMGetPreviousBasicBlock(LLVMBasicBlockRef block);

/// The instruction after this one in its block, or NULL.
LLVMValueRef LLVMGetNextInstruction(LLVMValueRef instruction);

/// The instruction before this one in its block, or NULL.
LLVMValueRef LLVMGetPreviousInstruction(LLVMValueRef instruction);

/// What an instruction does. 0 for any other value, and for an instruction that LLVM 22 lacks.
LLVMOpcode LLVMGetInstructionOpcode(LLVMValueRef instruction);

/// A copy of an instruction that is in no block and has no name. NULL for any other value.
LLVMValueRef LLVMInstructionClone(LLVMValueRef instruction);

/// Takes an instruction out of its block, where its debug records stay.
void LLVMInstructionRemoveFromParent(LLVMValueRef instruction);

/// The block that an instruction is in, or NULL.
LLVMBasicBlockRef LLVMGetInstructionParent(LLVMValueRef instruction);

/// Takes an instruction that no code uses out of its block, and deletes it. Debug records that
/// refer to it get `poison` instead.
void LLVMInstructionEraseFromParent(LLVMValueRef instruction);

/// Deletes an instruction that is in no block, and that no code uses.
void LLVMDeleteInstruction(LLVMValueRef instruction);

// -------------------------------------------------------------------------------------------------
// What instructions say besides their operands
//
// Asking about a flag or a property that the instruction cannot have is refused.
// -------------------------------------------------------------------------------------------------

/// Whether an instruction has `nuw`.
LLVMBool LLVMGetNUW(LLVMValueRef instruction);

/// Whether an instruction has `nsw`.
LLVMBool LLVMGetNSW(LLVMValueRef instruction);

/// Whether a division or a shift has `exact`.
LLVMBool LLVMGetExact(LLVMValueRef instruction);

/// Whether a `zext` or a `uitofp` has `nneg`.
LLVMBool LLVMGetNNeg(LLVMValueRef instruction);

/// Whether an `or` has `disjoint`.
LLVMBool LLVMGetIsDisjoint(LLVMValueRef instruction);

/// Whether an `icmp` has `samesign`.
LLVMBool LLVMGetICmpSameSign(LLVMValueRef instruction);

/// Whether a `cmpxchg` has `weak`.
LLVMBool LLVMGetWeak(LLVMValueRef instruction);

/// Whether a `landingpad` has `cleanup`.
LLVMBool LLVMIsCleanup(LLVMValueRef instruction);

/// Says whether an instruction has `nuw`.
void LLVMSetNUW(LLVMValueRef instruction, LLVMBool is_set);

/// Says whether an instruction has `nsw`.
void LLVMSetNSW(LLVMValueRef instruction, LLVMBool is_set);

/// Says whether a division or a shift has `exact`.
void LLVMSetExact(LLVMValueRef instruction, LLVMBool is_set);

/// Says whether a `zext` or a `uitofp` has `nneg`.
void LLVMSetNNeg(LLVMValueRef instruction, LLVMBool is_set);

/// Says whether an `or` has `disjoint`.
void LLVMSetIsDisjoint(LLVMValueRef instruction, LLVMBool is_set);

/// Says whether an `icmp` has `samesign`.
void LLVMSetICmpSameSign(LLVMValueRef instruction, LLVMBool is_set);

/// Says whether a `cmpxchg` has `weak`.
void LLVMSetWeak(LLVMValueRef instruction, LLVMBool is_set);

/// Says whether a `landingpad` has `cleanup`.
void LLVMSetCleanup(LLVMValueRef instruction, LLVMBool is_set);

/// Says whether a load, a store, an `atomicrmw` or a `cmpxchg` is `volatile`.
void LLVMSetVolatile(LLVMValueRef instruction, LLVMBool is_set);

/// Whether any instruction is a volatile access, or a volatile `llvm.memcpy` or the like.
LLVMBool LLVMGetVolatile(LLVMValueRef value);

/// Whether a `getelementptr`, which may be a constant, has `inbounds`.
LLVMBool LLVMIsInBounds(LLVMValueRef value);

/// Whether any instruction is atomic.
LLVMBool LLVMIsAtomic(LLVMValueRef value);

/// Whether any instruction is atomic, and has the scope of one thread.
LLVMBool LLVMIsAtomicSingleThread(LLVMValueRef value);

/// Whether any value is an instruction that can have the flags of fast math.
LLVMBool LLVMCanValueUseFastMathFlags(LLVMValueRef value);

/// The flags of fast math that an instruction has.
LLVMFastMathFlags LLVMGetFastMathFlags(LLVMValueRef instruction);

/// Adds flags of fast math to an instruction. As in LLVM, those that it has stay.
void LLVMSetFastMathFlags(LLVMValueRef instruction, LLVMFastMathFlags flags);

/// The flags of a `getelementptr`, which may be a constant.
LLVMGEPNoWrapFlags LLVMGEPGetNoWrapFlags(LLVMValueRef value);

/// Replaces the flags of a `getelementptr` instruction.
void LLVMGEPSetNoWrapFlags(LLVMValueRef instruction, LLVMGEPNoWrapFlags flags);

/// Says whether a `getelementptr` instruction has `inbounds`. Removing that leaves `nusw`.
void LLVMSetIsInBounds(LLVMValueRef instruction, LLVMBool is_set);

/// The type that the indices of a `getelementptr`, which may be a constant, lead into.
LLVMTypeRef LLVMGetGEPSourceElementType(LLVMValueRef value);

/// The type that an `alloca` makes room for.
LLVMTypeRef LLVMGetAllocatedType(LLVMValueRef instruction);

/// The condition of an `icmp`. 0 for any other value.
LLVMIntPredicate LLVMGetICmpPredicate(LLVMValueRef value);

/// The condition of an `fcmp`. 0 for any other value.
LLVMRealPredicate LLVMGetFCmpPredicate(LLVMValueRef value);

/// The alignment in bytes of an `alloca`, an access to memory, a variable or a function. 0 if
/// it has none.
unsigned int LLVMGetAlignment(LLVMValueRef value);

/// The number of an atomic instruction's scope, as `LLVMGetSyncScopeID` gives it.
unsigned int LLVMGetAtomicSyncScopeID(LLVMValueRef value);

/// The number of indices of a `getelementptr`, an `extractvalue` or an `insertvalue`.
unsigned int LLVMGetNumIndices(LLVMValueRef value);

/// The length of the mask of a `shufflevector`.
unsigned int LLVMGetNumMaskElements(LLVMValueRef value);

/// Sets an alignment that `LLVMGetAlignment` gives to a power of two. 0 removes a global's. For an
/// `alloca`, another number is rounded up with a warning.
void LLVMSetAlignment(LLVMValueRef value, unsigned int bytes);

/// The `LLVMGetNumIndices` indices of an `extractvalue` or an `insertvalue`.
const unsigned int *LLVMGetIndices(LLVMValueRef instruction);

/// What `LLVMGetMaskValue` gives for an element that picks no lane: -1.
int LLVMGetUndefMaskElem(void);

/// The lane that one element of the mask of a `shufflevector` picks.
int LLVMGetMaskValue(LLVMValueRef instruction, unsigned int index);

/// The ordering of a load, a store, a `fence` or an `atomicrmw`.
LLVMAtomicOrdering LLVMGetOrdering(LLVMValueRef instruction);

/// The ordering of a `cmpxchg` that succeeds.
LLVMAtomicOrdering LLVMGetCmpXchgSuccessOrdering(LLVMValueRef instruction);

/// The ordering of a `cmpxchg` that fails.
LLVMAtomicOrdering LLVMGetCmpXchgFailureOrdering(LLVMValueRef instruction);

/// Sets the ordering of a load, a store, a `fence` or an `atomicrmw`.
void LLVMSetOrdering(LLVMValueRef instruction, LLVMAtomicOrdering ordering);

/// Sets the ordering of a `cmpxchg` that succeeds.
void LLVMSetCmpXchgSuccessOrdering(LLVMValueRef instruction, LLVMAtomicOrdering ordering);

/// Sets the ordering of a `cmpxchg` that fails.
void LLVMSetCmpXchgFailureOrdering(LLVMValueRef instruction, LLVMAtomicOrdering ordering);

/// What an `atomicrmw` does.
LLVMAtomicRMWBinOp LLVMGetAtomicRMWBinOp(LLVMValueRef instruction);

/// Changes what an `atomicrmw` does.
void LLVMSetAtomicRMWBinOp(LLVMValueRef instruction, LLVMAtomicRMWBinOp operation);

/// Gives an atomic instruction the scope of one thread, or of all. Others are left as they are.
void LLVMSetAtomicSingleThread(LLVMValueRef instruction, LLVMBool is_single);

/// Gives an atomic instruction a scope that `LLVMGetSyncScopeID` has numbered.
void LLVMSetAtomicSyncScopeID(LLVMValueRef instruction, unsigned int scope);

// -------------------------------------------------------------------------------------------------
// The parts of calls, terminators, phis and exception handling
// -------------------------------------------------------------------------------------------------

/// The number of arguments of a call, a `catchpad` or a `cleanuppad`.
unsigned int LLVMGetNumArgOperands(LLVMValueRef instruction);

/// The number of a call's bundles.
unsigned int LLVMGetNumOperandBundles(LLVMValueRef instruction);

/// The calling convention of a call.
unsigned int LLVMGetInstructionCallConv(LLVMValueRef instruction);

/// The number of blocks that a terminator can go to.
unsigned int LLVMGetNumSuccessors(LLVMValueRef instruction);

/// The number of blocks of a `callbr` besides its default.
unsigned int LLVMGetCallBrNumIndirectDests(LLVMValueRef instruction);

/// The number of a `phi`'s incoming values.
unsigned int LLVMCountIncoming(LLVMValueRef instruction);

/// The number of a `landingpad`'s clauses.
unsigned int LLVMGetNumClauses(LLVMValueRef instruction);

/// The number of a `catchswitch`'s handlers.
unsigned int LLVMGetNumHandlers(LLVMValueRef instruction);

/// Whether a `br` has a condition.
LLVMBool LLVMIsConditional(LLVMValueRef instruction);

/// Whether a `call` has `tail` or `musttail`.
LLVMBool LLVMIsTailCall(LLVMValueRef instruction);

/// What a call calls.
LLVMValueRef LLVMGetCalledValue(LLVMValueRef instruction);

/// The condition of a `br` that has one.
LLVMValueRef LLVMGetCondition(LLVMValueRef instruction);

/// The `catchswitch` of a `catchpad`.
LLVMValueRef LLVMGetParentCatchSwitch(LLVMValueRef instruction);

/// One argument of a `catchpad`, a `cleanuppad` or a call.
LLVMValueRef LLVMGetArgOperand(LLVMValueRef instruction, unsigned int index);

/// One of a `phi`'s incoming values.
LLVMValueRef LLVMGetIncomingValue(LLVMValueRef instruction, unsigned int index);

/// One of a `landingpad`'s clauses.
LLVMValueRef LLVMGetClause(LLVMValueRef instruction, unsigned int index);

/// The constant that leads to one successor of a `switch`. The first case is successor 1.
LLVMValueRef LLVMGetSwitchCaseValue(LLVMValueRef instruction, unsigned int index);

/// Where an `invoke` goes when its callee returns.
LLVMBasicBlockRef LLVMGetNormalDest(LLVMValueRef instruction);

/// Where a `callbr` goes when it falls through.
LLVMBasicBlockRef LLVMGetCallBrDefaultDest(LLVMValueRef instruction);

/// Where a `switch` goes when no case matches.
LLVMBasicBlockRef LLVMGetSwitchDefaultDest(LLVMValueRef instruction);

/// Where an `invoke`, a `cleanupret` or a `catchswitch` unwinds to. NULL for the caller.
LLVMBasicBlockRef LLVMGetUnwindDest(LLVMValueRef instruction);

/// One of the blocks that a terminator can go to. For a `br`, that for true is the first.
LLVMBasicBlockRef LLVMGetSuccessor(LLVMValueRef instruction, unsigned int index);

/// One of the blocks of a `callbr` besides its default.
LLVMBasicBlockRef LLVMGetCallBrIndirectDest(LLVMValueRef instruction, unsigned int index);

/// The block that one of a `phi`'s values comes from.
LLVMBasicBlockRef LLVMGetIncomingBlock(LLVMValueRef instruction, unsigned int index);

/// Writes the handlers of a `catchswitch` to an array of `LLVMGetNumHandlers` items.
void LLVMGetHandlers(LLVMValueRef instruction, LLVMBasicBlockRef *blocks);

/// Changes one of the blocks that a terminator can go to. Phis stay as they are.
void LLVMSetSuccessor(LLVMValueRef instruction, unsigned int index, LLVMBasicBlockRef block);

/// Changes where an `invoke` goes when its callee returns.
void LLVMSetNormalDest(LLVMValueRef instruction, LLVMBasicBlockRef block);

/// Changes the block that an `invoke`, a `cleanupret` or a `catchswitch` unwinds to.
void LLVMSetUnwindDest(LLVMValueRef instruction, LLVMBasicBlockRef block);

/// Changes the condition of a `br` that has one.
void LLVMSetCondition(LLVMValueRef instruction, LLVMValueRef value);

/// Changes the `catchswitch` of a `catchpad`.
void LLVMSetParentCatchSwitch(LLVMValueRef instruction, LLVMValueRef value);

/// Changes one argument of a `catchpad`, a `cleanuppad` or a call.
void LLVMSetArgOperand(LLVMValueRef instruction, unsigned int index, LLVMValueRef value);

/// Changes the constant that leads to one successor of a `switch`.
void LLVMSetSwitchCaseValue(LLVMValueRef instruction, unsigned int index, LLVMValueRef value);

/// The function type that a call calls its callee as.
LLVMTypeRef LLVMGetCalledFunctionType(LLVMValueRef instruction);

/// Sets the calling convention of a call, which should be that of its callee.
void LLVMSetInstructionCallConv(LLVMValueRef instruction, unsigned int convention);

/// The word before a `call`.
LLVMTailCallKind LLVMGetTailCallKind(LLVMValueRef instruction);

/// Sets the word before a `call`.
void LLVMSetTailCallKind(LLVMValueRef instruction, LLVMTailCallKind kind);

/// Makes the word before a `call` either `tail` or none.
void LLVMSetTailCall(LLVMValueRef instruction, LLVMBool is_tail);

// -------------------------------------------------------------------------------------------------
// Operand bundles
//
// A bundle is the caller's and belongs to no context. A call that is built with it takes a copy.
// -------------------------------------------------------------------------------------------------

/// A bundle of a tag and some values, to free with `LLVMDisposeOperandBundle`.
LLVMOperandBundleRef LLVMCreateOperandBundle(const char *tag,
                                             size_t length,
                                             LLVMValueRef *inputs,
                                             unsigned int count);

/// A copy of one of a call's bundles, to free with `LLVMDisposeOperandBundle`.
LLVMOperandBundleRef LLVMGetOperandBundleAtIndex(LLVMValueRef call, unsigned int index);

/// Frees a bundle.
void LLVMDisposeOperandBundle(LLVMOperandBundleRef bundle);

/// The tag of a bundle.
const char *LLVMGetOperandBundleTag(LLVMOperandBundleRef bundle, size_t *length);

/// The number of a bundle's inputs.
unsigned int LLVMGetNumOperandBundleArgs(LLVMOperandBundleRef bundle);

/// One of a bundle's inputs.
LLVMValueRef LLVMGetOperandBundleArgAtIndex(LLVMOperandBundleRef bundle, unsigned int index);

// -------------------------------------------------------------------------------------------------
// The instruction builder
//
// A builder has a position, a current debug location and a default `!fpmath`. Without a position
// it makes instructions that are in no block. Moving it before an instruction makes that
// instruction's location, or lack of one, the current location.
// -------------------------------------------------------------------------------------------------

/// A builder without a position.
LLVMBuilderRef LLVMCreateBuilderInContext(LLVMContextRef context);

/// A builder in the global context.
LLVMBuilderRef LLVMCreateBuilder(void);

/// Frees a builder.
void LLVMDisposeBuilder(LLVMBuilderRef builder);

/// The context that a builder was made in.
LLVMContextRef LLVMGetBuilderContext(LLVMBuilderRef builder);

/// Moves to the end of a block. NULL leaves the builder without a position.
void LLVMPositionBuilderAtEnd(LLVMBuilderRef builder, LLVMBasicBlockRef block);

/// Moves between an instruction of `block` and its debug records, or with NULL to the block's end.
void LLVMPositionBuilder(LLVMBuilderRef builder, LLVMBasicBlockRef block, LLVMValueRef instruction);

/// Like `LLVMPositionBuilder`, but ahead of the debug records there.
void LLVMPositionBuilderBeforeDbgRecords(LLVMBuilderRef builder,
                                         LLVMBasicBlockRef block,
                                         LLVMValueRef instruction);

/// Moves between an instruction and its debug records.
void LLVMPositionBuilderBefore(LLVMBuilderRef builder, LLVMValueRef instruction);

/// Moves ahead of an instruction and its debug records.
void LLVMPositionBuilderBeforeInstrAndDbgRecords(LLVMBuilderRef builder, LLVMValueRef instruction);

/// Leaves the builder without a position.
void LLVMClearInsertionPosition(LLVMBuilderRef builder);

/// The block that the builder is in, or NULL.
LLVMBasicBlockRef LLVMGetInsertBlock(LLVMBuilderRef builder);

/// Puts an instruction that is in no block at the builder's position. It gets the current
/// location, if there is one, and loses its name.
void LLVMInsertIntoBuilder(LLVMBuilderRef builder, LLVMValueRef instruction);

/// Like `LLVMInsertIntoBuilder`, and names the instruction.
void LLVMInsertIntoBuilderWithName(LLVMBuilderRef builder,
                                   LLVMValueRef instruction,
                                   const char *name);

/// Sets the `DILocation` of later instructions, or with NULL leaves them without one.
void LLVMSetCurrentDebugLocation2(LLVMBuilderRef builder, LLVMMetadataRef location);

/// Like `LLVMSetCurrentDebugLocation2`, for a location used as a value. The `!{}` that
/// `LLVMGetCurrentDebugLocation` gives for none counts as none.
void LLVMSetCurrentDebugLocation(LLVMBuilderRef builder, LLVMValueRef location);

/// The current location, or NULL.
LLVMMetadataRef LLVMGetCurrentDebugLocation2(LLVMBuilderRef builder);

/// The current location as a value, or `!{}`.
LLVMValueRef LLVMGetCurrentDebugLocation(LLVMBuilderRef builder);

/// Gives an instruction the current location, if there is one.
void LLVMAddMetadataToInst(LLVMBuilderRef builder, LLVMValueRef instruction);

/// The older name of `LLVMAddMetadataToInst`.
void LLVMSetInstDebugLocation(LLVMBuilderRef builder, LLVMValueRef instruction);

/// Sets the `!fpmath` node of later floating-point instructions, or with NULL leaves them without.
void LLVMBuilderSetDefaultFPMathTag(LLVMBuilderRef builder, LLVMMetadataRef node);

/// The default `!fpmath` node, or NULL.
LLVMMetadataRef LLVMBuilderGetDefaultFPMathTag(LLVMBuilderRef builder);

// -------------------------------------------------------------------------------------------------
// Arithmetic and comparisons
//
// Operands are of one type, which may be a vector. If they are constants, the result is usually
// a constant too, and nothing is added to the block.
// -------------------------------------------------------------------------------------------------

/// Any binary operator.
LLVMValueRef LLVMBuildBinOp(LLVMBuilderRef builder,
                            LLVMOpcode opcode,
                            LLVMValueRef left,
                            LLVMValueRef right,
                            const char *name);

/// `add`: the sum of integers, which wraps.
LLVMValueRef LLVMBuildAdd(LLVMBuilderRef builder,
                          LLVMValueRef left,
                          LLVMValueRef right,
                          const char *name);

/// `add nsw`: the sum of integers, or poison on signed overflow.
LLVMValueRef LLVMBuildNSWAdd(LLVMBuilderRef builder,
                             LLVMValueRef left,
                             LLVMValueRef right,
                             const char *name);

/// `add nuw`: the sum of integers, or poison on unsigned overflow.
LLVMValueRef LLVMBuildNUWAdd(LLVMBuilderRef builder,
                             LLVMValueRef left,
                             LLVMValueRef right,
                             const char *name);

/// `sub`: the difference of integers, which wraps.
LLVMValueRef LLVMBuildSub(LLVMBuilderRef builder,
                          LLVMValueRef left,
                          LLVMValueRef right,
                          const char *name);

/// `sub nsw`: the difference of integers, or poison on signed overflow.
LLVMValueRef LLVMBuildNSWSub(LLVMBuilderRef builder,
                             LLVMValueRef left,
                             LLVMValueRef right,
                             const char *name);

/// `sub nuw`: the difference of integers, or poison on unsigned overflow.
LLVMValueRef LLVMBuildNUWSub(LLVMBuilderRef builder,
                             LLVMValueRef left,
                             LLVMValueRef right,
                             const char *name);

/// `mul`: the product of integers, which wraps.
LLVMValueRef LLVMBuildMul(LLVMBuilderRef builder,
                          LLVMValueRef left,
                          LLVMValueRef right,
                          const char *name);

/// `mul nsw`: the product of integers, or poison on signed overflow.
LLVMValueRef LLVMBuildNSWMul(LLVMBuilderRef builder,
                             LLVMValueRef left,
                             LLVMValueRef right,
                             const char *name);

/// `mul nuw`: the product of integers, or poison on unsigned overflow.
LLVMValueRef LLVMBuildNUWMul(LLVMBuilderRef builder,
                             LLVMValueRef left,
                             LLVMValueRef right,
                             const char *name);

/// `udiv`: the unsigned quotient.
LLVMValueRef LLVMBuildUDiv(LLVMBuilderRef builder,
                           LLVMValueRef left,
                           LLVMValueRef right,
                           const char *name);

/// `udiv exact`: the unsigned quotient, or poison if there is a remainder.
LLVMValueRef LLVMBuildExactUDiv(LLVMBuilderRef builder,
                                LLVMValueRef left,
                                LLVMValueRef right,
                                const char *name);

/// `sdiv`: the signed quotient, rounded towards zero.
LLVMValueRef LLVMBuildSDiv(LLVMBuilderRef builder,
                           LLVMValueRef left,
                           LLVMValueRef right,
                           const char *name);

/// `sdiv exact`: the signed quotient, or poison if there is a remainder.
LLVMValueRef LLVMBuildExactSDiv(LLVMBuilderRef builder,
                                LLVMValueRef left,
                                LLVMValueRef right,
                                const char *name);

/// `urem`: the unsigned remainder.
LLVMValueRef LLVMBuildURem(LLVMBuilderRef builder,
                           LLVMValueRef left,
                           LLVMValueRef right,
                           const char *name);

/// `srem`: the remainder, with the sign of `left`.
LLVMValueRef LLVMBuildSRem(LLVMBuilderRef builder,
                           LLVMValueRef left,
                           LLVMValueRef right,
                           const char *name);

/// `shl`: a shift to the left.
LLVMValueRef LLVMBuildShl(LLVMBuilderRef builder,
                          LLVMValueRef left,
                          LLVMValueRef right,
                          const char *name);

/// `lshr`: a shift to the right that brings in zeros.
LLVMValueRef LLVMBuildLShr(LLVMBuilderRef builder,
                           LLVMValueRef left,
                           LLVMValueRef right,
                           const char *name);

/// `ashr`: a shift to the right that keeps the sign.
LLVMValueRef LLVMBuildAShr(LLVMBuilderRef builder,
                           LLVMValueRef left,
                           LLVMValueRef right,
                           const char *name);

/// `and`: the bits that are set in both.
LLVMValueRef LLVMBuildAnd(LLVMBuilderRef builder,
                          LLVMValueRef left,
                          LLVMValueRef right,
                          const char *name);

/// `or`: the bits that are set in either.
LLVMValueRef LLVMBuildOr(LLVMBuilderRef builder,
                         LLVMValueRef left,
                         LLVMValueRef right,
                         const char *name);

/// `xor`: the bits that differ.
LLVMValueRef LLVMBuildXor(LLVMBuilderRef builder,
                          LLVMValueRef left,
                          LLVMValueRef right,
                          const char *name);

/// `fadd`: the floating-point sum.
LLVMValueRef LLVMBuildFAdd(LLVMBuilderRef builder,
                           LLVMValueRef left,
                           LLVMValueRef right,
                           const char *name);

/// `fsub`: the floating-point difference.
LLVMValueRef LLVMBuildFSub(LLVMBuilderRef builder,
                           LLVMValueRef left,
                           LLVMValueRef right,
                           const char *name);

/// `fmul`: the floating-point product.
LLVMValueRef LLVMBuildFMul(LLVMBuilderRef builder,
                           LLVMValueRef left,
                           LLVMValueRef right,
                           const char *name);

/// `fdiv`: the floating-point quotient.
LLVMValueRef LLVMBuildFDiv(LLVMBuilderRef builder,
                           LLVMValueRef left,
                           LLVMValueRef right,
                           const char *name);

/// `frem`: the floating-point remainder, as C's `fmod`.
LLVMValueRef LLVMBuildFRem(LLVMBuilderRef builder,
                           LLVMValueRef left,
                           LLVMValueRef right,
                           const char *name);

/// The negation of an integer, as a `sub` from zero.
LLVMValueRef LLVMBuildNeg(LLVMBuilderRef builder, LLVMValueRef value, const char *name);

/// The negation of an integer, or poison on signed overflow.
LLVMValueRef LLVMBuildNSWNeg(LLVMBuilderRef builder, LLVMValueRef value, const char *name);

/// The negation of an integer, which as an instruction is poison for all but zero.
LLVMValueRef LLVMBuildNUWNeg(LLVMBuilderRef builder, LLVMValueRef value, const char *name);

/// The complement of an integer, as an `xor` with all ones.
LLVMValueRef LLVMBuildNot(LLVMBuilderRef builder, LLVMValueRef value, const char *name);

/// `fneg`: a floating-point number with the other sign.
LLVMValueRef LLVMBuildFNeg(LLVMBuilderRef builder, LLVMValueRef value, const char *name);

/// `freeze`: the value, or in place of `undef` or `poison` any one that stays the same.
LLVMValueRef LLVMBuildFreeze(LLVMBuilderRef builder, LLVMValueRef value, const char *name);

/// Whether an integer or a pointer is zero.
LLVMValueRef LLVMBuildIsNull(LLVMBuilderRef builder, LLVMValueRef value, const char *name);

/// Whether an integer or a pointer is not zero.
LLVMValueRef LLVMBuildIsNotNull(LLVMBuilderRef builder, LLVMValueRef value, const char *name);

/// `icmp`: compares integers or pointers.
LLVMValueRef LLVMBuildICmp(LLVMBuilderRef builder,
                           LLVMIntPredicate predicate,
                           LLVMValueRef left,
                           LLVMValueRef right,
                           const char *name);

/// `fcmp`: compares floating-point numbers.
LLVMValueRef LLVMBuildFCmp(LLVMBuilderRef builder,
                           LLVMRealPredicate predicate,
                           LLVMValueRef left,
                           LLVMValueRef right,
                           const char *name);

/// `select`: one of two values of one type, by an `i1`, or by a vector of them in each lane.
LLVMValueRef LLVMBuildSelect(LLVMBuilderRef builder,
                             LLVMValueRef condition,
                             LLVMValueRef then,
                             LLVMValueRef otherwise,
                             const char *name);

/// How many values of type `ty` the pointer `left` is past `right`, as an `i64`.
LLVMValueRef LLVMBuildPtrDiff2(LLVMBuilderRef builder,
                               LLVMTypeRef ty,
                               LLVMValueRef left,
                               LLVMValueRef right,
                               const char *name);

// -------------------------------------------------------------------------------------------------
// Casts
//
// A cast to the type that the value has returns the value. A cast of a constant is usually a
// constant.
// -------------------------------------------------------------------------------------------------

/// Any cast.
LLVMValueRef LLVMBuildCast(LLVMBuilderRef builder,
                           LLVMOpcode opcode,
                           LLVMValueRef value,
                           LLVMTypeRef ty,
                           const char *name);

/// `trunc`: the low bits of an integer.
LLVMValueRef LLVMBuildTrunc(LLVMBuilderRef builder,
                            LLVMValueRef value,
                            LLVMTypeRef ty,
                            const char *name);

/// `zext`: an integer widened by zeros.
LLVMValueRef LLVMBuildZExt(LLVMBuilderRef builder,
                           LLVMValueRef value,
                           LLVMTypeRef ty,
                           const char *name);

/// `sext`: an integer widened by its sign.
LLVMValueRef LLVMBuildSExt(LLVMBuilderRef builder,
                           LLVMValueRef value,
                           LLVMTypeRef ty,
                           const char *name);

/// `fptrunc`: a floating-point number rounded to a narrower type.
LLVMValueRef LLVMBuildFPTrunc(LLVMBuilderRef builder,
                              LLVMValueRef value,
                              LLVMTypeRef ty,
                              const char *name);

/// `fpext`: a floating-point number in a wider type.
LLVMValueRef LLVMBuildFPExt(LLVMBuilderRef builder,
                            LLVMValueRef value,
                            LLVMTypeRef ty,
                            const char *name);

/// `fptoui`: the whole part of a floating-point number, as an unsigned integer.
LLVMValueRef LLVMBuildFPToUI(LLVMBuilderRef builder,
                             LLVMValueRef value,
                             LLVMTypeRef ty,
                             const char *name);

/// `fptosi`: the whole part of a floating-point number, as a signed integer.
LLVMValueRef LLVMBuildFPToSI(LLVMBuilderRef builder,
                             LLVMValueRef value,
                             LLVMTypeRef ty,
                             const char *name);

/// `uitofp`: an unsigned integer as a floating-point number.
LLVMValueRef LLVMBuildUIToFP(LLVMBuilderRef builder,
                             LLVMValueRef value,
                             LLVMTypeRef ty,
                             const char *name);

/// `sitofp`: a signed integer as a floating-point number.
LLVMValueRef LLVMBuildSIToFP(LLVMBuilderRef builder,
                             LLVMValueRef value,
                             LLVMTypeRef ty,
                             const char *name);

/// `ptrtoint`: a pointer as an integer.
LLVMValueRef LLVMBuildPtrToInt(LLVMBuilderRef builder,
                               LLVMValueRef value,
                               LLVMTypeRef ty,
                               const char *name);

/// `inttoptr`: an integer as a pointer.
LLVMValueRef LLVMBuildIntToPtr(LLVMBuilderRef builder,
                               LLVMValueRef value,
                               LLVMTypeRef ty,
                               const char *name);

/// `bitcast`: the same bits in another type of that size.
LLVMValueRef LLVMBuildBitCast(LLVMBuilderRef builder,
                              LLVMValueRef value,
                              LLVMTypeRef ty,
                              const char *name);

/// `addrspacecast`: a pointer in another address space.
LLVMValueRef LLVMBuildAddrSpaceCast(LLVMBuilderRef builder,
                                    LLVMValueRef value,
                                    LLVMTypeRef ty,
                                    const char *name);

/// `trunc`, or `bitcast` if the widths are equal.
LLVMValueRef LLVMBuildTruncOrBitCast(LLVMBuilderRef builder,
                                     LLVMValueRef value,
                                     LLVMTypeRef ty,
                                     const char *name);

/// `zext`, or `bitcast` if the widths are equal.
LLVMValueRef LLVMBuildZExtOrBitCast(LLVMBuilderRef builder,
                                    LLVMValueRef value,
                                    LLVMTypeRef ty,
                                    const char *name);

/// `sext`, or `bitcast` if the widths are equal.
LLVMValueRef LLVMBuildSExtOrBitCast(LLVMBuilderRef builder,
                                    LLVMValueRef value,
                                    LLVMTypeRef ty,
                                    const char *name);

/// A pointer as an integer, or as a pointer into any address space.
LLVMValueRef LLVMBuildPointerCast(LLVMBuilderRef builder,
                                  LLVMValueRef value,
                                  LLVMTypeRef ty,
                                  const char *name);

/// A floating-point number at any other width: `fptrunc` or `fpext`.
LLVMValueRef LLVMBuildFPCast(LLVMBuilderRef builder,
                             LLVMValueRef value,
                             LLVMTypeRef ty,
                             const char *name);

/// Like `LLVMBuildIntCast2`, for a signed integer.
LLVMValueRef LLVMBuildIntCast(LLVMBuilderRef builder,
                              LLVMValueRef value,
                              LLVMTypeRef ty,
                              const char *name);

/// An integer at any other width: `trunc`, `sext` or `zext`.
LLVMValueRef LLVMBuildIntCast2(LLVMBuilderRef builder,
                               LLVMValueRef value,
                               LLVMTypeRef ty,
                               LLVMBool is_signed,
                               const char *name);

/// The cast that converts a value to a type, given which of the two are signed.
LLVMOpcode LLVMGetCastOpcode(LLVMValueRef value,
                             LLVMBool value_is_signed,
                             LLVMTypeRef ty,
                             LLVMBool type_is_signed);

// -------------------------------------------------------------------------------------------------
// Building memory accesses and addresses
//
// Default alignments and address spaces come from the module's data layout. What calls the C
// library or an intrinsic declares it in the builder's module, unless that has the name.
// -------------------------------------------------------------------------------------------------

/// `alloca`: a stack slot for one `ty`.
LLVMValueRef LLVMBuildAlloca(LLVMBuilderRef builder, LLVMTypeRef ty, const char *name);

/// Calls `malloc` for one `ty`, with the size as an `i32`.
LLVMValueRef LLVMBuildMalloc(LLVMBuilderRef builder, LLVMTypeRef ty, const char *name);

/// `alloca`: a stack slot for `count` of `ty`.
LLVMValueRef LLVMBuildArrayAlloca(LLVMBuilderRef builder,
                                  LLVMTypeRef ty,
                                  LLVMValueRef count,
                                  const char *name);

/// Calls `malloc` for `count` of `ty`, with the size as an `i32`.
LLVMValueRef LLVMBuildArrayMalloc(LLVMBuilderRef builder,
                                  LLVMTypeRef ty,
                                  LLVMValueRef count,
                                  const char *name);

/// Calls `free`.
LLVMValueRef LLVMBuildFree(LLVMBuilderRef builder, LLVMValueRef pointer);

/// Calls `llvm.memset`, which fills `size` bytes with an `i8`. An alignment of 0 is unknown.
LLVMValueRef LLVMBuildMemSet(LLVMBuilderRef builder,
                             LLVMValueRef to,
                             LLVMValueRef byte,
                             LLVMValueRef size,
                             unsigned int alignment);

/// Calls `llvm.memcpy`, which copies `size` bytes. An alignment of 0 is unknown.
LLVMValueRef LLVMBuildMemCpy(LLVMBuilderRef builder,
                             LLVMValueRef to,
                             unsigned int to_alignment,
                             LLVMValueRef from,
                             unsigned int from_alignment,
                             LLVMValueRef size);

/// Like `LLVMBuildMemCpy`, with `llvm.memmove`, for stretches that may overlap.
LLVMValueRef LLVMBuildMemMove(LLVMBuilderRef builder,
                              LLVMValueRef to,
                              unsigned int to_alignment,
                              LLVMValueRef from,
                              unsigned int from_alignment,
                              LLVMValueRef size);

/// `load`: the `ty` at an address.
LLVMValueRef LLVMBuildLoad2(LLVMBuilderRef builder,
                            LLVMTypeRef ty,
                            LLVMValueRef address,
                            const char *name);

/// `store`: writes a value to an address.
LLVMValueRef LLVMBuildStore(LLVMBuilderRef builder, LLVMValueRef value, LLVMValueRef address);

/// `getelementptr`: the address that the indices lead to, from a `ty` at `base`.
LLVMValueRef LLVMBuildGEP2(LLVMBuilderRef builder,
                           LLVMTypeRef ty,
                           LLVMValueRef base,
                           LLVMValueRef *indices,
                           unsigned int count,
                           const char *name);

/// Like `LLVMBuildGEP2`, for an address that stays inside its object.
LLVMValueRef LLVMBuildInBoundsGEP2(LLVMBuilderRef builder,
                                   LLVMTypeRef ty,
                                   LLVMValueRef base,
                                   LLVMValueRef *indices,
                                   unsigned int count,
                                   const char *name);

/// Like `LLVMBuildGEP2`, with any promises about the address.
LLVMValueRef LLVMBuildGEPWithNoWrapFlags(LLVMBuilderRef builder,
                                         LLVMTypeRef ty,
                                         LLVMValueRef base,
                                         LLVMValueRef *indices,
                                         unsigned int count,
                                         const char *name,
                                         LLVMGEPNoWrapFlags flags);

/// The address of one element of the struct of type `ty` at `base`.
LLVMValueRef LLVMBuildStructGEP2(LLVMBuilderRef builder,
                                 LLVMTypeRef ty,
                                 LLVMValueRef base,
                                 unsigned int index,
                                 const char *name);

/// A private constant global that holds `text` and its NUL, in the builder's module.
LLVMValueRef LLVMBuildGlobalString(LLVMBuilderRef builder, const char *text, const char *name);

/// The older name of `LLVMBuildGlobalString`.
LLVMValueRef LLVMBuildGlobalStringPtr(LLVMBuilderRef builder, const char *text, const char *name);

/// `fence`: orders accesses among all threads, or with the signal handlers of this one.
LLVMValueRef LLVMBuildFence(LLVMBuilderRef builder,
                            LLVMAtomicOrdering ordering,
                            LLVMBool single_thread,
                            const char *name);

/// Like `LLVMBuildFence`, for a scope from `LLVMGetSyncScopeID`.
LLVMValueRef LLVMBuildFenceSyncScope(LLVMBuilderRef builder,
                                     LLVMAtomicOrdering ordering,
                                     unsigned int scope,
                                     const char *name);

/// `atomicrmw`: combines what is at an address with a value, and gives what was there. The
/// ordering is at least monotonic.
LLVMValueRef LLVMBuildAtomicRMW(LLVMBuilderRef builder,
                                LLVMAtomicRMWBinOp update,
                                LLVMValueRef address,
                                LLVMValueRef value,
                                LLVMAtomicOrdering ordering,
                                LLVMBool single_thread);

/// Like `LLVMBuildAtomicRMW`, for a scope from `LLVMGetSyncScopeID`.
LLVMValueRef LLVMBuildAtomicRMWSyncScope(LLVMBuilderRef builder,
                                         LLVMAtomicRMWBinOp update,
                                         LLVMValueRef address,
                                         LLVMValueRef value,
                                         LLVMAtomicOrdering ordering,
                                         unsigned int scope);

/// `cmpxchg`: stores `replacement` if `expected` is at the address. It gives a struct of what was
/// there and whether it did. Both orderings are at least monotonic, and `failure` releases nothing.
LLVMValueRef LLVMBuildAtomicCmpXchg(LLVMBuilderRef builder,
                                    LLVMValueRef address,
                                    LLVMValueRef expected,
                                    LLVMValueRef replacement,
                                    LLVMAtomicOrdering ordering,
                                    LLVMAtomicOrdering failure,
                                    LLVMBool single_thread);

/// Like `LLVMBuildAtomicCmpXchg`, for a scope from `LLVMGetSyncScopeID`.
LLVMValueRef LLVMBuildAtomicCmpXchgSyncScope(LLVMBuilderRef builder,
                                             LLVMValueRef address,
                                             LLVMValueRef expected,
                                             LLVMValueRef replacement,
                                             LLVMAtomicOrdering ordering,
                                             LLVMAtomicOrdering failure,
                                             unsigned int scope);

// -------------------------------------------------------------------------------------------------
// Building operations on the elements of aggregates and vectors
//
// If the operands are constants, the result is usually a constant too.
// -------------------------------------------------------------------------------------------------

/// `extractvalue`: one element of an array or a struct.
LLVMValueRef LLVMBuildExtractValue(LLVMBuilderRef builder,
                                   LLVMValueRef aggregate,
                                   unsigned int index,
                                   const char *name);

/// `insertvalue`: an array or a struct with one element changed.
LLVMValueRef LLVMBuildInsertValue(LLVMBuilderRef builder,
                                  LLVMValueRef aggregate,
                                  LLVMValueRef element,
                                  unsigned int index,
                                  const char *name);

/// `extractelement`: one lane of a vector.
LLVMValueRef LLVMBuildExtractElement(LLVMBuilderRef builder,
                                     LLVMValueRef vector,
                                     LLVMValueRef index,
                                     const char *name);

/// `insertelement`: a vector with one lane changed.
LLVMValueRef LLVMBuildInsertElement(LLVMBuilderRef builder,
                                    LLVMValueRef vector,
                                    LLVMValueRef element,
                                    LLVMValueRef index,
                                    const char *name);

/// `shufflevector`: the lanes of two vectors that a constant vector of `i32` picks.
LLVMValueRef LLVMBuildShuffleVector(LLVMBuilderRef builder,
                                    LLVMValueRef left,
                                    LLVMValueRef right,
                                    LLVMValueRef mask,
                                    const char *name);

// -------------------------------------------------------------------------------------------------
// Building calls
//
// The callee is called as a function of type `ty`, with the C convention and no attributes. A call
// that returns `void` has no name: one that is given is left out, with a warning.
// -------------------------------------------------------------------------------------------------

/// `call`
LLVMValueRef LLVMBuildCall2(LLVMBuilderRef builder,
                            LLVMTypeRef ty,
                            LLVMValueRef callee,
                            LLVMValueRef *arguments,
                            unsigned int count,
                            const char *name);

/// `call`, with a copy of each bundle.
LLVMValueRef LLVMBuildCallWithOperandBundles(LLVMBuilderRef builder,
                                             LLVMTypeRef ty,
                                             LLVMValueRef callee,
                                             LLVMValueRef *arguments,
                                             unsigned int count,
                                             LLVMOperandBundleRef *bundles,
                                             unsigned int bundle_count,
                                             const char *name);

/// `invoke`: a call that goes on in `normal`, or after an exception in `unwind`.
LLVMValueRef LLVMBuildInvoke2(LLVMBuilderRef builder,
                              LLVMTypeRef ty,
                              LLVMValueRef callee,
                              LLVMValueRef *arguments,
                              unsigned int count,
                              LLVMBasicBlockRef normal,
                              LLVMBasicBlockRef unwind,
                              const char *name);

/// Like `LLVMBuildInvoke2`, with a copy of each bundle.
LLVMValueRef LLVMBuildInvokeWithOperandBundles(LLVMBuilderRef builder,
                                               LLVMTypeRef ty,
                                               LLVMValueRef callee,
                                               LLVMValueRef *arguments,
                                               unsigned int count,
                                               LLVMBasicBlockRef normal,
                                               LLVMBasicBlockRef unwind,
                                               LLVMOperandBundleRef *bundles,
                                               unsigned int bundle_count,
                                               const char *name);

/// `callbr`: calls assembly that goes on in `normal`, unless it jumps to one of the `targets`.
LLVMValueRef LLVMBuildCallBr(LLVMBuilderRef builder,
                             LLVMTypeRef ty,
                             LLVMValueRef callee,
                             LLVMBasicBlockRef normal,
                             LLVMBasicBlockRef *targets,
                             unsigned int target_count,
                             LLVMValueRef *arguments,
                             unsigned int count,
                             LLVMOperandBundleRef *bundles,
                             unsigned int bundle_count,
                             const char *name);

/// `va_arg`: the next of a variadic function's arguments, as a `ty`.
LLVMValueRef LLVMBuildVAArg(LLVMBuilderRef builder,
                            LLVMValueRef list,
                            LLVMTypeRef ty,
                            const char *name);

// -------------------------------------------------------------------------------------------------
// Building control flow and exception handling
//
// An instruction that grows takes any number of additions, whatever number it was told to expect.
// -------------------------------------------------------------------------------------------------

/// `ret`: returns a value.
LLVMValueRef LLVMBuildRet(LLVMBuilderRef builder, LLVMValueRef value);

/// `ret`: returns the function's array or struct, made of these elements.
LLVMValueRef LLVMBuildAggregateRet(LLVMBuilderRef builder,
                                   LLVMValueRef *elements,
                                   unsigned int count);

/// `ret void`
LLVMValueRef LLVMBuildRetVoid(LLVMBuilderRef builder);

/// `unreachable`
LLVMValueRef LLVMBuildUnreachable(LLVMBuilderRef builder);

/// `br`: goes to a block.
LLVMValueRef LLVMBuildBr(LLVMBuilderRef builder, LLVMBasicBlockRef block);

/// `br`: goes to one of two blocks, by an `i1`.
LLVMValueRef LLVMBuildCondBr(LLVMBuilderRef builder,
                             LLVMValueRef condition,
                             LLVMBasicBlockRef then,
                             LLVMBasicBlockRef otherwise);

/// `switch` on an integer, with no cases yet.
LLVMValueRef LLVMBuildSwitch(LLVMBuilderRef builder,
                             LLVMValueRef value,
                             LLVMBasicBlockRef otherwise,
                             unsigned int expected_cases);

/// Adds a case to a `switch`: an integer constant of its type, and where that leads.
void LLVMAddCase(LLVMValueRef instruction, LLVMValueRef constant, LLVMBasicBlockRef block);

/// `indirectbr`: goes to the address of a block. It has no possible blocks yet.
LLVMValueRef LLVMBuildIndirectBr(LLVMBuilderRef builder,
                                 LLVMValueRef address,
                                 unsigned int expected_blocks);

/// Adds a block that an `indirectbr` may go to.
void LLVMAddDestination(LLVMValueRef instruction, LLVMBasicBlockRef block);

/// Adds to a `catchswitch` a block that starts with a `catchpad`.
void LLVMAddHandler(LLVMValueRef instruction, LLVMBasicBlockRef block);

/// `phi`, with no incoming values yet.
LLVMValueRef LLVMBuildPhi(LLVMBuilderRef builder, LLVMTypeRef ty, const char *name);

/// Adds to a `phi` the value that comes from each block.
void LLVMAddIncoming(LLVMValueRef phi,
                     LLVMValueRef *values,
                     LLVMBasicBlockRef *blocks,
                     unsigned int count);

/// `landingpad`, with no clauses yet. Unless `personality` is NULL, it becomes that of the
/// builder's function.
LLVMValueRef LLVMBuildLandingPad(LLVMBuilderRef builder,
                                 LLVMTypeRef ty,
                                 LLVMValueRef personality,
                                 unsigned int expected_clauses,
                                 const char *name);

/// Adds a constant to a `landingpad`: what it catches, or an array of what a filter lets through.
void LLVMAddClause(LLVMValueRef instruction, LLVMValueRef clause);

/// `resume`: goes on unwinding with what a `landingpad` gave.
LLVMValueRef LLVMBuildResume(LLVMBuilderRef builder, LLVMValueRef exception);

/// `catchswitch`, with no handlers yet. It is within no pad if `parent` is NULL, and unwinds to
/// the caller if `unwind` is.
LLVMValueRef LLVMBuildCatchSwitch(LLVMBuilderRef builder,
                                  LLVMValueRef parent,
                                  LLVMBasicBlockRef unwind,
                                  unsigned int expected_handlers,
                                  const char *name);

/// `catchpad`: starts a handler of the `catchswitch` that is its parent.
LLVMValueRef LLVMBuildCatchPad(LLVMBuilderRef builder,
                               LLVMValueRef parent,
                               LLVMValueRef *arguments,
                               unsigned int count,
                               const char *name);

/// `cleanuppad`: starts a cleanup, which is within no pad if `parent` is NULL.
LLVMValueRef LLVMBuildCleanupPad(LLVMBuilderRef builder,
                                 LLVMValueRef parent,
                                 LLVMValueRef *arguments,
                                 unsigned int count,
                                 const char *name);

/// `catchret`: leaves a `catchpad` for a block.
LLVMValueRef LLVMBuildCatchRet(LLVMBuilderRef builder, LLVMValueRef pad, LLVMBasicBlockRef block);

/// `cleanupret`: leaves a `cleanuppad`, and unwinds to a block, or with NULL to the caller.
LLVMValueRef LLVMBuildCleanupRet(LLVMBuilderRef builder,
                                 LLVMValueRef pad,
                                 LLVMBasicBlockRef unwind);

// -------------------------------------------------------------------------------------------------
// Strings, tuples, and the passage between values and metadata
//
// As a value, NULL and `!{null}` become `!{}`, and `!{constant}` becomes the bare constant, which
// counts as a node of one operand.
// -------------------------------------------------------------------------------------------------

/// The string with these bytes.
LLVMMetadataRef LLVMMDStringInContext2(LLVMContextRef context, const char *text, size_t length);

/// The string with these bytes, as a value.
LLVMValueRef LLVMMDStringInContext(LLVMContextRef context, const char *text, unsigned int length);

/// Like `LLVMMDStringInContext`, in the global context.
LLVMValueRef LLVMMDString(const char *text, unsigned int length);

/// The uniqued tuple with these operands, which may be NULL.
LLVMMetadataRef LLVMMDNodeInContext2(LLVMContextRef context,
                                     LLVMMetadataRef *operands,
                                     size_t count);

/// The uniqued tuple of constants, metadata used as values, and NULLs, as a value. One argument or
/// instruction alone gives its wrapper instead.
LLVMValueRef LLVMMDNodeInContext(LLVMContextRef context, LLVMValueRef *values, unsigned int count);

/// Like `LLVMMDNodeInContext`, in the global context.
LLVMValueRef LLVMMDNode(LLVMValueRef *values, unsigned int count);

/// Metadata, or NULL, as a value of type `metadata`.
LLVMValueRef LLVMMetadataAsValue(LLVMContextRef context, LLVMMetadataRef metadata);

/// The wrapper of a value, or the metadata that is being used as one.
LLVMMetadataRef LLVMValueAsMetadata(LLVMValueRef value);

/// The bytes of a string used as a value. NULL and a length of 0 for any other value.
const char *LLVMGetMDString(LLVMValueRef value, unsigned int *length);

/// The number of operands of a node used as a value.
unsigned int LLVMGetMDNodeNumOperands(LLVMValueRef node);

/// Writes the operands of a node to an array of `LLVMGetMDNodeNumOperands` items. Each is a
/// constant, metadata used as a value, or NULL.
void LLVMGetMDNodeOperands(LLVMValueRef node, LLVMValueRef *operands);

/// Changes one operand of a node, to NULL if need be. A uniqued node that then equals another is
/// merged with it or turns distinct.
void LLVMReplaceMDNodeOperandWith(LLVMValueRef node,
                                  unsigned int index,
                                  LLVMMetadataRef replacement);

// -------------------------------------------------------------------------------------------------
// Attachments
// -------------------------------------------------------------------------------------------------

/// The number of the kind of attachment with this name. A new name gets the next one, from 47.
unsigned int LLVMGetMDKindIDInContext(LLVMContextRef context,
                                      const char *name,
                                      unsigned int length);

/// Like `LLVMGetMDKindIDInContext`, in the global context.
unsigned int LLVMGetMDKindID(const char *name, unsigned int length);

/// Whether an instruction has any attachment, `!dbg` included.
int LLVMHasMetadata(LLVMValueRef instruction);

/// An instruction's attachment of one kind, as a value, or NULL.
LLVMValueRef LLVMGetMetadata(LLVMValueRef instruction, unsigned int kind);

/// Attaches a node used as a value to an instruction, or with NULL removes the kind.
void LLVMSetMetadata(LLVMValueRef instruction, unsigned int kind, LLVMValueRef node);

/// Makes `node` a global's only attachment of its kind, or with NULL removes the kind.
void LLVMGlobalSetMetadata(LLVMValueRef global, unsigned int kind, LLVMMetadataRef node);

/// Attaches `node` to a global, after any others of its kind.
void LLVMGlobalAddMetadata(LLVMValueRef global, unsigned int kind, LLVMMetadataRef node);

/// Adds a `DIGlobalVariableExpression` to the `!dbg` attachments of a global variable.
void LLVMGlobalAddDebugInfo(LLVMValueRef variable, LLVMMetadataRef expression);

/// Removes a global's attachments of one kind.
void LLVMGlobalEraseMetadata(LLVMValueRef global, unsigned int kind);

/// Removes all of a global's attachments.
void LLVMGlobalClearMetadata(LLVMValueRef global);

/// A list of a global's attachments, to free with `LLVMDisposeValueMetadataEntries`.
LLVMValueMetadataEntry *LLVMGlobalCopyAllMetadata(LLVMValueRef global, size_t *count);

/// A list of an instruction's attachments, to free with `LLVMDisposeValueMetadataEntries`. Despite
/// the name it starts with `!dbg`, as it does in LLVM 22.
LLVMValueMetadataEntry *LLVMInstructionGetAllMetadataOtherThanDebugLoc(LLVMValueRef instruction,
                                                                       size_t *count);

/// The kind of one attachment in a list.
unsigned int LLVMValueMetadataEntriesGetKind(LLVMValueMetadataEntry *entries, unsigned int index);

/// The node of one attachment in a list.
LLVMMetadataRef LLVMValueMetadataEntriesGetMetadata(LLVMValueMetadataEntry *entries,
                                                    unsigned int index);

/// Frees a list of attachments.
void LLVMDisposeValueMetadataEntries(LLVMValueMetadataEntry *entries);

/// The source line of an instruction, a function or a global variable, or 0.
unsigned int LLVMGetDebugLocLine(LLVMValueRef value);

/// The source column of an instruction, or 0.
unsigned int LLVMGetDebugLocColumn(LLVMValueRef value);

/// The name of the source file of an instruction, a function or a global variable, or "". NULL if
/// `length` is.
const char *LLVMGetDebugLocFilename(LLVMValueRef value, unsigned int *length);

/// The directory of the source file of an instruction, a function or a global variable, or "". NULL
/// if `length` is.
const char *LLVMGetDebugLocDirectory(LLVMValueRef value, unsigned int *length);

// -------------------------------------------------------------------------------------------------
// Named metadata and module flags
// -------------------------------------------------------------------------------------------------

/// The module's list with this name, or NULL.
LLVMNamedMDNodeRef LLVMGetNamedMetadata(LLVMModuleRef module, const char *name, size_t length);

/// The module's list with this name, which is added if it is new.
LLVMNamedMDNodeRef LLVMGetOrInsertNamedMetadata(LLVMModuleRef module,
                                                const char *name,
                                                size_t length);

/// The module's first list, or NULL.
LLVMNamedMDNodeRef LLVMGetFirstNamedMetadata(LLVMModuleRef module);

/// The module's last list, or NULL.
LLVMNamedMDNodeRef LLVMGetLastNamedMetadata(LLVMModuleRef module);

/// The list after this one, or NULL.
LLVMNamedMDNodeRef LLVMGetNextNamedMetadata(LLVMNamedMDNodeRef list);

/// The list before this one, or NULL.
LLVMNamedMDNodeRef LLVMGetPreviousNamedMetadata(LLVMNamedMDNodeRef list);

/// The name of a list.
const char *LLVMGetNamedMetadataName(LLVMNamedMDNodeRef list, size_t *length);

/// The number of nodes in the list with this name. 0 if there is no such list.
unsigned int LLVMGetNamedMetadataNumOperands(LLVMModuleRef module, const char *name);

/// Writes the nodes of a list, as values, to an array of `LLVMGetNamedMetadataNumOperands` items.
void LLVMGetNamedMetadataOperands(LLVMModuleRef module, const char *name, LLVMValueRef *operands);

/// Adds a node used as a value to the list with this name. With NULL, only makes the list.
void LLVMAddNamedMetadataOperand(LLVMModuleRef module, const char *name, LLVMValueRef node);

/// Adds a module flag, even if one has its key.
void LLVMAddModuleFlag(LLVMModuleRef module,
                       LLVMModuleFlagBehavior behavior,
                       const char *key,
                       size_t length,
                       LLVMMetadataRef value);

/// The value of the first flag with this key, or NULL.
LLVMMetadataRef LLVMGetModuleFlag(LLVMModuleRef module, const char *key, size_t length);

/// A list of the module's flags, to free with `LLVMDisposeModuleFlagsMetadata`.
LLVMModuleFlagEntry *LLVMCopyModuleFlagsMetadata(LLVMModuleRef module, size_t *count);

/// The behaviour of one flag in a list. Max and Min, which LLVM-C has no names for, are 6 and 7.
LLVMModuleFlagBehavior LLVMModuleFlagEntriesGetFlagBehavior(LLVMModuleFlagEntry *entries,
                                                            unsigned int index);

/// The key of one flag in a list.
const char *LLVMModuleFlagEntriesGetKey(LLVMModuleFlagEntry *entries,
                                        unsigned int index,
                                        size_t *length);

/// The value of one flag in a list.
LLVMMetadataRef LLVMModuleFlagEntriesGetMetadata(LLVMModuleFlagEntry *entries, unsigned int index);

/// Frees a list of module flags.
void LLVMDisposeModuleFlagsMetadata(LLVMModuleFlagEntry *entries);

// -------------------------------------------------------------------------------------------------
// Debug records
// -------------------------------------------------------------------------------------------------

/// The first of the records just before an instruction, or NULL.
LLVMDbgRecordRef LLVMGetFirstDbgRecord(LLVMValueRef instruction);

/// The last of the records just before an instruction, or NULL.
LLVMDbgRecordRef LLVMGetLastDbgRecord(LLVMValueRef instruction);

/// The record after this one at the same instruction, or NULL.
LLVMDbgRecordRef LLVMGetNextDbgRecord(LLVMDbgRecordRef record);

/// The record before this one at the same instruction, or NULL.
LLVMDbgRecordRef LLVMGetPreviousDbgRecord(LLVMDbgRecordRef record);

/// What a record says. `#dbg_declare_value`, which LLVM-C has no name for, counts as a declaration.
LLVMDbgRecordKind LLVMDbgRecordGetKind(LLVMDbgRecordRef record);

/// The `DILocation` of a record.
LLVMMetadataRef LLVMDbgRecordGetDebugLoc(LLVMDbgRecordRef record);

/// The `DILocalVariable` of a record that is no label.
LLVMMetadataRef LLVMDbgVariableRecordGetVariable(LLVMDbgRecordRef record);

/// The `DIExpression` of a record that is no label.
LLVMMetadataRef LLVMDbgVariableRecordGetExpression(LLVMDbgRecordRef record);

/// The value of a record that is no label, or one of those in its `DIArgList`. NULL if the record
/// has `!{}` instead.
LLVMValueRef LLVMDbgVariableRecordGetValue(LLVMDbgRecordRef record, unsigned int index);

// -------------------------------------------------------------------------------------------------
// Module providers, legacy pass managers and threads
//
// LLVM-C has no way to add a pass to a legacy manager, so running one changes nothing.
// -------------------------------------------------------------------------------------------------

/// The module as a provider, which owns it from now on.
LLVMModuleProviderRef LLVMCreateModuleProviderForExistingModule(LLVMModuleRef module);

/// Frees a provider's module.
void LLVMDisposeModuleProvider(LLVMModuleProviderRef provider);

/// A pass manager for whole modules.
LLVMPassManagerRef LLVMCreatePassManager(void);

/// A pass manager for the functions of a module.
LLVMPassManagerRef LLVMCreateFunctionPassManagerForModule(LLVMModuleRef module);

/// A pass manager for the functions of a provider's module.
LLVMPassManagerRef LLVMCreateFunctionPassManager(LLVMModuleProviderRef provider);

/// Returns 0, since no pass changes the module.
LLVMBool LLVMRunPassManager(LLVMPassManagerRef manager, LLVMModuleRef module);

/// Returns 0, since no pass changes the function.
LLVMBool LLVMRunFunctionPassManager(LLVMPassManagerRef manager, LLVMValueRef function);

/// Returns 0, since no pass has anything to prepare.
LLVMBool LLVMInitializeFunctionPassManager(LLVMPassManagerRef manager);

/// Returns 0, since no pass has anything to finish.
LLVMBool LLVMFinalizeFunctionPassManager(LLVMPassManagerRef manager);

/// Frees a pass manager, but not its module.
void LLVMDisposePassManager(LLVMPassManagerRef manager);

/// Always 1: any thread can call any function.
LLVMBool LLVMIsMultithreaded(void);

/// The same as `LLVMIsMultithreaded`.
LLVMBool LLVMStartMultithreaded(void);

/// Does nothing, as in LLVM.
void LLVMStopMultithreaded(void);

/// Does nothing: the library stays usable, and the global context lasts as long as the process.
void LLVMShutdown(void);

#ifdef __cplusplus
}
#endif

#endif // IRMETA_LLVM_C_CORE_H
