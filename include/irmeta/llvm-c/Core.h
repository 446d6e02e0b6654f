// Generated from src/capi by `make headers`. Do not edit.
// SPDX-License-Identifier: Apache-2.0

// Metadata, and enough code to attach it to, with the names and signatures of LLVM 22's
// `llvm-c/Core.h`.
//
// A pointer that comes with a length or a count points to that many items, and may be NULL if
// there are none. Any other string ends in NUL. A `char *` result is the caller's, to free with
// `LLVMDisposeMessage`; a `const char *` result lasts until its owner is changed or disposed of.
// Functions that dispose of something accept NULL.
//
// A call with a wrong argument changes nothing, returns NULL or 0 (or 1, where that is the status
// of failure), and says why: to the context's diagnostic handler, or else on standard error.

#ifndef IRMETA_LLVM_C_CORE_H
#define IRMETA_LLVM_C_CORE_H

#include "Types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// How grave a diagnostic is. Only errors and warnings are raised.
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

/// Whether a global's address matters: everywhere, only outside its module, or nowhere.
typedef enum {
  LLVMNoUnnamedAddr,
  LLVMLocalUnnamedAddr,
  LLVMGlobalUnnamedAddr,
} LLVMUnnamedAddr;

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

/// Gets each error and warning, with the pointer that it was set with. It may call back in.
typedef void (*LLVMDiagnosticHandler)(LLVMDiagnosticInfoRef info, void *user_data);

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

/// The message of a diagnostic: the function, the argument, what it was and what was expected.
char *LLVMGetDiagInfoDescription(LLVMDiagnosticInfoRef info);

/// Whether a diagnostic is the error of a refused call, or a warning.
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

/// Frees a module and its code. Its metadata stays in the context.
void LLVMDisposeModule(LLVMModuleRef module);

/// The context that a module is in.
LLVMContextRef LLVMGetModuleContext(LLVMModuleRef module);

/// The name that a module was created or read under.
const char *LLVMGetModuleIdentifier(LLVMModuleRef module, size_t *length);

/// The module's `source_filename`.
const char *LLVMGetSourceFileName(LLVMModuleRef module, size_t *length);

/// Sets the module's `source_filename`.
void LLVMSetSourceFileName(LLVMModuleRef module, const char *name, size_t length);

/// The module's data layout, or "".
const char *LLVMGetDataLayoutStr(LLVMModuleRef module);

/// Sets the data layout, which gives later code its default alignments and address spaces.
void LLVMSetDataLayout(LLVMModuleRef module, const char *layout);

/// The module's target triple, or "".
const char *LLVMGetTarget(LLVMModuleRef module);

/// Sets the module's target triple.
void LLVMSetTarget(LLVMModuleRef module, const char *triple);

/// Replaces the assembly at the top of the module.
void LLVMSetModuleInlineAsm2(LLVMModuleRef module, const char *assembly, size_t length);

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

/// The text of a debug record.
char *LLVMPrintDbgRecordToString(LLVMDbgRecordRef record);

// -------------------------------------------------------------------------------------------------
// Memory buffers
//
// A buffer holds text for `LLVMParseIRInContext2`. It belongs to no context.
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

/// The type `void` of the global context.
LLVMTypeRef LLVMVoidType(void);

/// The type `metadata`.
LLVMTypeRef LLVMMetadataTypeInContext(LLVMContextRef context);

/// The type `i1`.
LLVMTypeRef LLVMInt1TypeInContext(LLVMContextRef context);

/// The type `i1` of the global context.
LLVMTypeRef LLVMInt1Type(void);

/// The type `i8`.
LLVMTypeRef LLVMInt8TypeInContext(LLVMContextRef context);

/// The type `i8` of the global context.
LLVMTypeRef LLVMInt8Type(void);

/// The type `i16`.
LLVMTypeRef LLVMInt16TypeInContext(LLVMContextRef context);

/// The type `i16` of the global context.
LLVMTypeRef LLVMInt16Type(void);

/// The type `i32`.
LLVMTypeRef LLVMInt32TypeInContext(LLVMContextRef context);

/// The type `i32` of the global context.
LLVMTypeRef LLVMInt32Type(void);

/// The type `i64`.
LLVMTypeRef LLVMInt64TypeInContext(LLVMContextRef context);

/// The type `i64` of the global context.
LLVMTypeRef LLVMInt64Type(void);

/// The type `i128`.
LLVMTypeRef LLVMInt128TypeInContext(LLVMContextRef context);

/// The type `half`.
LLVMTypeRef LLVMHalfTypeInContext(LLVMContextRef context);

/// The type `float`.
LLVMTypeRef LLVMFloatTypeInContext(LLVMContextRef context);

/// The type `float` of the global context.
LLVMTypeRef LLVMFloatType(void);

/// The type `double`.
LLVMTypeRef LLVMDoubleTypeInContext(LLVMContextRef context);

/// The type `double` of the global context.
LLVMTypeRef LLVMDoubleType(void);

/// The integer type of 1 to 2^23 bits.
LLVMTypeRef LLVMIntTypeInContext(LLVMContextRef context, unsigned int width);

/// The bits in an integer type.
unsigned int LLVMGetIntTypeWidth(LLVMTypeRef ty);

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

/// What an array or a vector holds.
LLVMTypeRef LLVMGetElementType(LLVMTypeRef ty);

/// The type of a function.
LLVMTypeRef LLVMFunctionType(LLVMTypeRef result,
                             LLVMTypeRef *parameters,
                             unsigned int count,
                             LLVMBool is_variadic);

/// The result of a function type.
LLVMTypeRef LLVMGetReturnType(LLVMTypeRef ty);

/// The number of parameters of a function type.
unsigned int LLVMCountParamTypes(LLVMTypeRef ty);

/// Writes the parameters of a function type to an array of `LLVMCountParamTypes` items.
void LLVMGetParamTypes(LLVMTypeRef ty, LLVMTypeRef *parameters);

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

/// The number of elements of a struct.
unsigned int LLVMCountStructElementTypes(LLVMTypeRef ty);

/// The type of one element of a struct.
LLVMTypeRef LLVMStructGetTypeAtIndex(LLVMTypeRef ty, unsigned int index);

// -------------------------------------------------------------------------------------------------
// Values
// -------------------------------------------------------------------------------------------------

/// The type of a value. For code that was read it is an error unless the instruction's text shows
/// it.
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

/// The alignment in bytes of an `alloca`, a load, a store, or a global, which has 0 if it has none.
unsigned int LLVMGetAlignment(LLVMValueRef value);

/// Sets the alignment of an `alloca`, a load, a store or a global to a power of two. 0 removes a
/// global's.
void LLVMSetAlignment(LLVMValueRef value, unsigned int bytes);

// -------------------------------------------------------------------------------------------------
// The classes of values
//
// Each `LLVMIsA` function returns its argument if that is of the class, and otherwise NULL. It
// accepts NULL.
// -------------------------------------------------------------------------------------------------

/// The class of a value.
LLVMValueKind LLVMGetValueKind(LLVMValueRef value);

/// A function's parameter.
LLVMValueRef LLVMIsAArgument(LLVMValueRef value);

/// A constant or a global.
LLVMValueRef LLVMIsAConstant(LLVMValueRef value);

/// An integer constant.
LLVMValueRef LLVMIsAConstantInt(LLVMValueRef value);

/// A function.
LLVMValueRef LLVMIsAFunction(LLVMValueRef value);

/// A global variable.
LLVMValueRef LLVMIsAGlobalVariable(LLVMValueRef value);

/// An instruction.
LLVMValueRef LLVMIsAInstruction(LLVMValueRef value);

/// An `alloca`.
LLVMValueRef LLVMIsAAllocaInst(LLVMValueRef value);

/// A `getelementptr` instruction.
LLVMValueRef LLVMIsAGetElementPtrInst(LLVMValueRef value);

/// A node used as a value. A wrapped value counts as a node of one operand.
LLVMValueRef LLVMIsAMDNode(LLVMValueRef value);

/// A string used as a value.
LLVMValueRef LLVMIsAMDString(LLVMValueRef value);

/// A wrapped value used as a value.
LLVMValueRef LLVMIsAValueAsMetadata(LLVMValueRef value);

/// A call of `llvm.dbg.declare`, `llvm.dbg.value`, `llvm.dbg.assign` or `llvm.dbg.label`.
LLVMValueRef LLVMIsADbgInfoIntrinsic(LLVMValueRef value);

/// A call of `llvm.dbg.declare`, `llvm.dbg.value` or `llvm.dbg.assign`.
LLVMValueRef LLVMIsADbgVariableIntrinsic(LLVMValueRef value);

/// A call of `llvm.dbg.declare`.
LLVMValueRef LLVMIsADbgDeclareInst(LLVMValueRef value);

/// A call of `llvm.dbg.label`.
LLVMValueRef LLVMIsADbgLabelInst(LLVMValueRef value);

// -------------------------------------------------------------------------------------------------
// Constants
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

/// An integer. `number` is cut to a narrower type, and extended to a wider one by its sign or by
/// zeros.
LLVMValueRef LLVMConstInt(LLVMTypeRef ty, unsigned long long number, LLVMBool sign_extend);

/// An integer from words, lowest first, which are cut to the type or extended by zeros.
LLVMValueRef LLVMConstIntOfArbitraryPrecision(LLVMTypeRef ty,
                                              unsigned int count,
                                              const uint64_t *words);

/// The value of an integer constant, read as unsigned. It has to fit.
unsigned long long LLVMConstIntGetZExtValue(LLVMValueRef constant);

/// The value of an integer constant, read as signed. It has to fit.
long long LLVMConstIntGetSExtValue(LLVMValueRef constant);

/// The nearest number that a floating-point type holds.
LLVMValueRef LLVMConstReal(LLVMTypeRef ty, double number);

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

/// An array of constants of type `element`.
LLVMValueRef LLVMConstArray2(LLVMTypeRef element, LLVMValueRef *values, uint64_t count);

/// Like `LLVMConstArray2`, with a narrower count.
LLVMValueRef LLVMConstArray(LLVMTypeRef element, LLVMValueRef *values, unsigned int count);

/// A struct of constants, whose type has no name.
LLVMValueRef LLVMConstStructInContext(LLVMContextRef context,
                                      LLVMValueRef *values,
                                      unsigned int count,
                                      LLVMBool is_packed);

/// A struct of the type `ty`, with a constant for each element.
LLVMValueRef LLVMConstNamedStruct(LLVMTypeRef ty, LLVMValueRef *values, unsigned int count);

/// The constant address that the indices lead to, from a `ty` at `base`.
LLVMValueRef LLVMConstGEP2(LLVMTypeRef ty,
                           LLVMValueRef base,
                           LLVMValueRef *indices,
                           unsigned int count);

/// A constant integer as a pointer.
LLVMValueRef LLVMConstIntToPtr(LLVMValueRef constant, LLVMTypeRef ty);

/// A constant pointer as an integer, or as a pointer into any address space.
LLVMValueRef LLVMConstPointerCast(LLVMValueRef constant, LLVMTypeRef ty);

/// The size of a type in bytes, as a constant expression of type `i64`.
LLVMValueRef LLVMSizeOf(LLVMTypeRef ty);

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

// -------------------------------------------------------------------------------------------------
// Global variables and functions
// -------------------------------------------------------------------------------------------------

/// Declares a global variable that holds a `ty`. A name that is taken gets a number.
LLVMValueRef LLVMAddGlobal(LLVMModuleRef module, LLVMTypeRef ty, const char *name);

/// Declares a function of the function type `ty`. A name that is taken gets a number.
LLVMValueRef LLVMAddFunction(LLVMModuleRef module, const char *name, LLVMTypeRef ty);

/// The global variable with this name, or NULL.
LLVMValueRef LLVMGetNamedGlobal(LLVMModuleRef module, const char *name);

/// The module's first global variable, or NULL.
LLVMValueRef LLVMGetFirstGlobal(LLVMModuleRef module);

/// The global variable after this one, or NULL.
LLVMValueRef LLVMGetNextGlobal(LLVMValueRef variable);

/// Deletes a global variable that no other code uses. Nodes that refer to it get null instead.
void LLVMDeleteGlobal(LLVMValueRef variable);

/// The function with this name, or NULL.
LLVMValueRef LLVMGetNamedFunction(LLVMModuleRef module, const char *name);

/// The module's first function, or NULL.
LLVMValueRef LLVMGetFirstFunction(LLVMModuleRef module);

/// The function after this one, or NULL.
LLVMValueRef LLVMGetNextFunction(LLVMValueRef function);

/// Deletes a function that no other code uses. Nodes that refer to it get null instead.
void LLVMDeleteFunction(LLVMValueRef function);

/// The module that a global is in.
LLVMModuleRef LLVMGetGlobalParent(LLVMValueRef global);

/// The type that a variable holds, or a function's type. An error for a global that was read.
LLVMTypeRef LLVMGlobalGetValueType(LLVMValueRef global);

/// Whether a variable has no initial value, or a function no body.
LLVMBool LLVMIsDeclaration(LLVMValueRef global);

/// Sets a global's linkage. As in LLVM, the obsolete AutoHide, DLL and Ghost kinds change nothing.
void LLVMSetLinkage(LLVMValueRef global, LLVMLinkage linkage);

/// Says whether a global's address matters.
void LLVMSetUnnamedAddress(LLVMValueRef global, LLVMUnnamedAddr kind);

/// Gives a variable a constant of its type as initial value, or with NULL makes it a declaration.
void LLVMSetInitializer(LLVMValueRef variable, LLVMValueRef constant);

/// Says whether a variable is never written.
void LLVMSetGlobalConstant(LLVMValueRef variable, LLVMBool is_constant);

/// The number of a function's parameters.
unsigned int LLVMCountParams(LLVMValueRef function);

/// One of a function's parameters.
LLVMValueRef LLVMGetParam(LLVMValueRef function, unsigned int index);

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

/// Puts a block that is in no function at the end of one.
void LLVMAppendExistingBasicBlock(LLVMValueRef function, LLVMBasicBlockRef block);

/// Deletes a block and its instructions, none of which other code may use.
void LLVMDeleteBasicBlock(LLVMBasicBlockRef block);

/// A block as a value of type `label`.
LLVMValueRef LLVMBasicBlockAsValue(LLVMBasicBlockRef block);

/// The function that a block is in, or NULL.
LLVMValueRef LLVMGetBasicBlockParent(LLVMBasicBlockRef block);

/// The number of a function's blocks.
unsigned int LLVMCountBasicBlocks(LLVMValueRef function);

/// A function's first block, or NULL.
LLVMBasicBlockRef LLVMGetFirstBasicBlock(LLVMValueRef function);

/// The first block of a function that has a body.
LLVMBasicBlockRef LLVMGetEntryBasicBlock(LLVMValueRef function);

/// The block after this one, or NULL.
LLVMBasicBlockRef LLVMGetNextBasicBlock(LLVMBasicBlockRef block);

/// A block's first instruction, or NULL.
LLVMValueRef LLVMGetFirstInstruction(LLVMBasicBlockRef block);

/// A block's last instruction, or NULL.
LLVMValueRef LLVMGetLastInstruction(LLVMBasicBlockRef block);

/// A block's last instruction if that is a terminator, or else NULL.
LLVMValueRef LLVMGetBasicBlockTerminator(LLVMBasicBlockRef block);

/// The instruction after this one in its block, or NULL.
LLVMValueRef LLVMGetNextInstruction(LLVMValueRef instruction);

/// The instruction before this one in its block, or NULL.
LLVMValueRef LLVMGetPreviousInstruction(LLVMValueRef instruction);

/// The block that an instruction is in, or NULL.
LLVMBasicBlockRef LLVMGetInstructionParent(LLVMValueRef instruction);

/// What an instruction does. 0 for any other value, and for an instruction that LLVM 22 lacks.
LLVMOpcode LLVMGetInstructionOpcode(LLVMValueRef instruction);

/// What a call calls.
LLVMValueRef LLVMGetCalledValue(LLVMValueRef instruction);

/// Says whether a load or a store is `volatile`.
void LLVMSetVolatile(LLVMValueRef access, LLVMBool is_volatile);

/// Takes an instruction out of its block, where its debug records stay.
void LLVMInstructionRemoveFromParent(LLVMValueRef instruction);

/// Takes an instruction that no code uses out of its block, and deletes it. Debug records that
/// refer to it get `poison` instead.
void LLVMInstructionEraseFromParent(LLVMValueRef instruction);

/// Deletes an instruction that is in no block, and that no code uses.
void LLVMDeleteInstruction(LLVMValueRef instruction);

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

/// Moves to the end of a block.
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

/// `udiv`: the unsigned quotient.
LLVMValueRef LLVMBuildUDiv(LLVMBuilderRef builder,
                           LLVMValueRef left,
                           LLVMValueRef right,
                           const char *name);

/// `sdiv`: the signed quotient, rounded towards zero.
LLVMValueRef LLVMBuildSDiv(LLVMBuilderRef builder,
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

/// The complement of an integer, as an `xor` with all ones.
LLVMValueRef LLVMBuildNot(LLVMBuilderRef builder, LLVMValueRef value, const char *name);

/// `fneg`: a floating-point number with the other sign.
LLVMValueRef LLVMBuildFNeg(LLVMBuilderRef builder, LLVMValueRef value, const char *name);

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

/// `select`: one of two values of one type, by an `i1`.
LLVMValueRef LLVMBuildSelect(LLVMBuilderRef builder,
                             LLVMValueRef condition,
                             LLVMValueRef then,
                             LLVMValueRef otherwise,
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

/// `trunc`, or `bitcast` if the widths are equal.
LLVMValueRef LLVMBuildTruncOrBitCast(LLVMBuilderRef builder,
                                     LLVMValueRef value,
                                     LLVMTypeRef ty,
                                     const char *name);

/// `sext`, or `bitcast` if the widths are equal.
LLVMValueRef LLVMBuildSExtOrBitCast(LLVMBuilderRef builder,
                                    LLVMValueRef value,
                                    LLVMTypeRef ty,
                                    const char *name);

/// An integer at any other width: `trunc`, `sext` or `zext`.
LLVMValueRef LLVMBuildIntCast2(LLVMBuilderRef builder,
                               LLVMValueRef value,
                               LLVMTypeRef ty,
                               LLVMBool is_signed,
                               const char *name);

// -------------------------------------------------------------------------------------------------
// Memory, calls and control flow
//
// Default alignments and address spaces come from the module's data layout.
// -------------------------------------------------------------------------------------------------

/// `alloca`: a stack slot for one `ty`.
LLVMValueRef LLVMBuildAlloca(LLVMBuilderRef builder, LLVMTypeRef ty, const char *name);

/// `alloca`: a stack slot for `count` of `ty`.
LLVMValueRef LLVMBuildArrayAlloca(LLVMBuilderRef builder,
                                  LLVMTypeRef ty,
                                  LLVMValueRef count,
                                  const char *name);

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

/// The address of one element of the struct of type `ty` at `base`.
LLVMValueRef LLVMBuildStructGEP2(LLVMBuilderRef builder,
                                 LLVMTypeRef ty,
                                 LLVMValueRef base,
                                 unsigned int index,
                                 const char *name);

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

/// A private constant global that holds `text` and its NUL, in the module that the builder is in.
LLVMValueRef LLVMBuildGlobalString(LLVMBuilderRef builder, const char *text, const char *name);

/// The older name of `LLVMBuildGlobalString`.
LLVMValueRef LLVMBuildGlobalStringPtr(LLVMBuilderRef builder, const char *text, const char *name);

/// `call`: calls `callee` as a function of type `ty`. A call that returns `void` has the name "".
LLVMValueRef LLVMBuildCall2(LLVMBuilderRef builder,
                            LLVMTypeRef ty,
                            LLVMValueRef callee,
                            LLVMValueRef *arguments,
                            unsigned int count,
                            const char *name);

/// `phi`, with no incoming values yet.
LLVMValueRef LLVMBuildPhi(LLVMBuilderRef builder, LLVMTypeRef ty, const char *name);

/// Adds to a `phi` the value that comes from each block.
void LLVMAddIncoming(LLVMValueRef phi,
                     LLVMValueRef *values,
                     LLVMBasicBlockRef *blocks,
                     unsigned int count);

/// `ret`: returns a value.
LLVMValueRef LLVMBuildRet(LLVMBuilderRef builder, LLVMValueRef value);

/// `ret void`
LLVMValueRef LLVMBuildRetVoid(LLVMBuilderRef builder);

/// `br`: goes to a block.
LLVMValueRef LLVMBuildBr(LLVMBuilderRef builder, LLVMBasicBlockRef block);

/// `br`: goes to one of two blocks, by an `i1`.
LLVMValueRef LLVMBuildCondBr(LLVMBuilderRef builder,
                             LLVMValueRef condition,
                             LLVMBasicBlockRef then,
                             LLVMBasicBlockRef otherwise);

/// `switch` on an integer, with no cases yet. More than `expected_cases` can be added.
LLVMValueRef LLVMBuildSwitch(LLVMBuilderRef builder,
                             LLVMValueRef value,
                             LLVMBasicBlockRef otherwise,
                             unsigned int expected_cases);

/// Adds a case to a `switch`: an integer constant of its type, and where that leads.
void LLVMAddCase(LLVMValueRef instruction, LLVMValueRef constant, LLVMBasicBlockRef block);

/// `unreachable`
LLVMValueRef LLVMBuildUnreachable(LLVMBuilderRef builder);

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

#ifdef __cplusplus
}
#endif

#endif // IRMETA_LLVM_C_CORE_H
