// Generated from src/capi by `make headers`. Do not edit.
// SPDX-License-Identifier: Apache-2.0

// Data layouts and the initialising of targets, with the names and signatures of LLVM 22's
// `llvm-c/Target.h`. Nothing here loads libLLVM.

#ifndef IRMETA_LLVM_C_TARGET_H
#define IRMETA_LLVM_C_TARGET_H

#include "Types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Which end of a number comes first in memory.
typedef enum LLVMByteOrdering {
  LLVMBigEndian,
  LLVMLittleEndian,
} LLVMByteOrdering;

/// What `LLVMTargetDataRef` is declared to point to.
typedef struct LLVMOpaqueTargetData LLVMOpaqueTargetData;

/// What `LLVMTargetLibraryInfoRef` is declared to point to.
typedef struct LLVMOpaqueTargetLibraryInfotData LLVMOpaqueTargetLibraryInfotData;

/// A data layout. It serves the types of any context.
typedef LLVMOpaqueTargetData *LLVMTargetDataRef;

/// What a target's C library has. No function of LLVM-C makes one.
typedef LLVMOpaqueTargetLibraryInfotData *LLVMTargetLibraryInfoRef;

// -------------------------------------------------------------------------------------------------
// Data layouts
// -------------------------------------------------------------------------------------------------

/// The layout that a string spells, to free with `LLVMDisposeTargetData`.
LLVMTargetDataRef LLVMCreateTargetData(const char *text);

/// Frees a layout that was created.
void LLVMDisposeTargetData(LLVMTargetDataRef layout);

/// The layout that the module has at any time. It belongs to the module.
LLVMTargetDataRef LLVMGetModuleDataLayout(LLVMModuleRef module);

/// Gives the module a copy of the layout.
void LLVMSetModuleDataLayout(LLVMModuleRef module, LLVMTargetDataRef layout);

/// The layout's string, to free with `LLVMDisposeMessage`.
char *LLVMCopyStringRepOfTargetData(LLVMTargetDataRef layout);

/// Is always refused, since there is no such information to give it.
void LLVMAddTargetLibraryInfo(LLVMTargetLibraryInfoRef _information, LLVMPassManagerRef manager);

// -------------------------------------------------------------------------------------------------
// Sizes, alignments and offsets
//
// They are in bytes unless a name says bits. A type has to have a size, and for a size or an offset
// one that is known before run time.
// -------------------------------------------------------------------------------------------------

/// The layout's order of bytes.
LLVMByteOrdering LLVMByteOrder(LLVMTargetDataRef layout);

/// The size of a pointer into address space 0.
unsigned int LLVMPointerSize(LLVMTargetDataRef layout);

/// The size of a pointer into an address space.
unsigned int LLVMPointerSizeForAS(LLVMTargetDataRef layout, unsigned int address_space);

/// The integer type that is as wide as a pointer into address space 0.
LLVMTypeRef LLVMIntPtrTypeInContext(LLVMContextRef context, LLVMTargetDataRef layout);

/// The integer type that is as wide as a pointer into an address space.
LLVMTypeRef LLVMIntPtrTypeForASInContext(LLVMContextRef context,
                                         LLVMTargetDataRef layout,
                                         unsigned int address_space);

/// Like `LLVMIntPtrTypeInContext`, in the global context.
LLVMTypeRef LLVMIntPtrType(LLVMTargetDataRef layout);

/// Like `LLVMIntPtrTypeForASInContext`, in the global context.
LLVMTypeRef LLVMIntPtrTypeForAS(LLVMTargetDataRef layout, unsigned int address_space);

/// The bits that a value of the type has.
unsigned long long LLVMSizeOfTypeInBits(LLVMTargetDataRef layout, LLVMTypeRef ty);

/// The most bytes that a store of the type writes.
unsigned long long LLVMStoreSizeOfType(LLVMTargetDataRef layout, LLVMTypeRef ty);

/// The bytes from one element of an array of the type to the next.
unsigned long long LLVMABISizeOfType(LLVMTargetDataRef layout, LLVMTypeRef ty);

/// The alignment that loads and stores of the type assume.
unsigned int LLVMABIAlignmentOfType(LLVMTargetDataRef layout, LLVMTypeRef ty);

/// The same as `LLVMABIAlignmentOfType`.
unsigned int LLVMCallFrameAlignmentOfType(LLVMTargetDataRef layout, LLVMTypeRef ty);

/// The alignment that a stack slot of the type gets.
unsigned int LLVMPreferredAlignmentOfType(LLVMTargetDataRef layout, LLVMTypeRef ty);

/// The alignment that a global variable gets when it is emitted.
unsigned int LLVMPreferredAlignmentOfGlobal(LLVMTargetDataRef layout, LLVMValueRef variable);

/// The index of the last member of a struct that starts at or before an offset.
unsigned int LLVMElementAtOffset(LLVMTargetDataRef layout,
                                 LLVMTypeRef ty,
                                 unsigned long long offset);

/// Where a member of a struct starts.
unsigned long long LLVMOffsetOfElement(LLVMTargetDataRef layout,
                                       LLVMTypeRef ty,
                                       unsigned int index);

// -------------------------------------------------------------------------------------------------
// Initialising targets
//
// Each of these notes that a back end is wanted, for when libLLVM is loaded. Any one of a back
// end's six functions initialises all of it. One that the library lacks then has no targets.
// -------------------------------------------------------------------------------------------------

void LLVMInitializeAArch64TargetInfo(void);

void LLVMInitializeAArch64Target(void);

void LLVMInitializeAArch64TargetMC(void);

void LLVMInitializeAArch64AsmPrinter(void);

void LLVMInitializeAArch64AsmParser(void);

void LLVMInitializeAArch64Disassembler(void);

void LLVMInitializeAMDGPUTargetInfo(void);

void LLVMInitializeAMDGPUTarget(void);

void LLVMInitializeAMDGPUTargetMC(void);

void LLVMInitializeAMDGPUAsmPrinter(void);

void LLVMInitializeAMDGPUAsmParser(void);

void LLVMInitializeAMDGPUDisassembler(void);

void LLVMInitializeARCTargetInfo(void);

void LLVMInitializeARCTarget(void);

void LLVMInitializeARCTargetMC(void);

void LLVMInitializeARCAsmPrinter(void);

void LLVMInitializeARCAsmParser(void);

void LLVMInitializeARCDisassembler(void);

void LLVMInitializeARMTargetInfo(void);

void LLVMInitializeARMTarget(void);

void LLVMInitializeARMTargetMC(void);

void LLVMInitializeARMAsmPrinter(void);

void LLVMInitializeARMAsmParser(void);

void LLVMInitializeARMDisassembler(void);

void LLVMInitializeAVRTargetInfo(void);

void LLVMInitializeAVRTarget(void);

void LLVMInitializeAVRTargetMC(void);

void LLVMInitializeAVRAsmPrinter(void);

void LLVMInitializeAVRAsmParser(void);

void LLVMInitializeAVRDisassembler(void);

void LLVMInitializeBPFTargetInfo(void);

void LLVMInitializeBPFTarget(void);

void LLVMInitializeBPFTargetMC(void);

void LLVMInitializeBPFAsmPrinter(void);

void LLVMInitializeBPFAsmParser(void);

void LLVMInitializeBPFDisassembler(void);

void LLVMInitializeCSKYTargetInfo(void);

void LLVMInitializeCSKYTarget(void);

void LLVMInitializeCSKYTargetMC(void);

void LLVMInitializeCSKYAsmPrinter(void);

void LLVMInitializeCSKYAsmParser(void);

void LLVMInitializeCSKYDisassembler(void);

void LLVMInitializeDirectXTargetInfo(void);

void LLVMInitializeDirectXTarget(void);

void LLVMInitializeDirectXTargetMC(void);

void LLVMInitializeDirectXAsmPrinter(void);

void LLVMInitializeDirectXAsmParser(void);

void LLVMInitializeDirectXDisassembler(void);

void LLVMInitializeHexagonTargetInfo(void);

void LLVMInitializeHexagonTarget(void);

void LLVMInitializeHexagonTargetMC(void);

void LLVMInitializeHexagonAsmPrinter(void);

void LLVMInitializeHexagonAsmParser(void);

void LLVMInitializeHexagonDisassembler(void);

void LLVMInitializeLanaiTargetInfo(void);

void LLVMInitializeLanaiTarget(void);

void LLVMInitializeLanaiTargetMC(void);

void LLVMInitializeLanaiAsmPrinter(void);

void LLVMInitializeLanaiAsmParser(void);

void LLVMInitializeLanaiDisassembler(void);

void LLVMInitializeLoongArchTargetInfo(void);

void LLVMInitializeLoongArchTarget(void);

void LLVMInitializeLoongArchTargetMC(void);

void LLVMInitializeLoongArchAsmPrinter(void);

void LLVMInitializeLoongArchAsmParser(void);

void LLVMInitializeLoongArchDisassembler(void);

void LLVMInitializeM68kTargetInfo(void);

void LLVMInitializeM68kTarget(void);

void LLVMInitializeM68kTargetMC(void);

void LLVMInitializeM68kAsmPrinter(void);

void LLVMInitializeM68kAsmParser(void);

void LLVMInitializeM68kDisassembler(void);

void LLVMInitializeMipsTargetInfo(void);

void LLVMInitializeMipsTarget(void);

void LLVMInitializeMipsTargetMC(void);

void LLVMInitializeMipsAsmPrinter(void);

void LLVMInitializeMipsAsmParser(void);

void LLVMInitializeMipsDisassembler(void);

void LLVMInitializeMSP430TargetInfo(void);

void LLVMInitializeMSP430Target(void);

void LLVMInitializeMSP430TargetMC(void);

void LLVMInitializeMSP430AsmPrinter(void);

void LLVMInitializeMSP430AsmParser(void);

void LLVMInitializeMSP430Disassembler(void);

void LLVMInitializeNVPTXTargetInfo(void);

void LLVMInitializeNVPTXTarget(void);

void LLVMInitializeNVPTXTargetMC(void);

void LLVMInitializeNVPTXAsmPrinter(void);

void LLVMInitializeNVPTXAsmParser(void);

void LLVMInitializeNVPTXDisassembler(void);

void LLVMInitializePowerPCTargetInfo(void);

void LLVMInitializePowerPCTarget(void);

void LLVMInitializePowerPCTargetMC(void);

void LLVMInitializePowerPCAsmPrinter(void);

void LLVMInitializePowerPCAsmParser(void);

void LLVMInitializePowerPCDisassembler(void);

void LLVMInitializeRISCVTargetInfo(void);

void LLVMInitializeRISCVTarget(void);

void LLVMInitializeRISCVTargetMC(void);

void LLVMInitializeRISCVAsmPrinter(void);

void LLVMInitializeRISCVAsmParser(void);

void LLVMInitializeRISCVDisassembler(void);

void LLVMInitializeSparcTargetInfo(void);

void LLVMInitializeSparcTarget(void);

void LLVMInitializeSparcTargetMC(void);

void LLVMInitializeSparcAsmPrinter(void);

void LLVMInitializeSparcAsmParser(void);

void LLVMInitializeSparcDisassembler(void);

void LLVMInitializeSPIRVTargetInfo(void);

void LLVMInitializeSPIRVTarget(void);

void LLVMInitializeSPIRVTargetMC(void);

void LLVMInitializeSPIRVAsmPrinter(void);

void LLVMInitializeSPIRVAsmParser(void);

void LLVMInitializeSPIRVDisassembler(void);

void LLVMInitializeSystemZTargetInfo(void);

void LLVMInitializeSystemZTarget(void);

void LLVMInitializeSystemZTargetMC(void);

void LLVMInitializeSystemZAsmPrinter(void);

void LLVMInitializeSystemZAsmParser(void);

void LLVMInitializeSystemZDisassembler(void);

void LLVMInitializeVETargetInfo(void);

void LLVMInitializeVETarget(void);

void LLVMInitializeVETargetMC(void);

void LLVMInitializeVEAsmPrinter(void);

void LLVMInitializeVEAsmParser(void);

void LLVMInitializeVEDisassembler(void);

void LLVMInitializeWebAssemblyTargetInfo(void);

void LLVMInitializeWebAssemblyTarget(void);

void LLVMInitializeWebAssemblyTargetMC(void);

void LLVMInitializeWebAssemblyAsmPrinter(void);

void LLVMInitializeWebAssemblyAsmParser(void);

void LLVMInitializeWebAssemblyDisassembler(void);

void LLVMInitializeX86TargetInfo(void);

void LLVMInitializeX86Target(void);

void LLVMInitializeX86TargetMC(void);

void LLVMInitializeX86AsmPrinter(void);

void LLVMInitializeX86AsmParser(void);

void LLVMInitializeX86Disassembler(void);

void LLVMInitializeXCoreTargetInfo(void);

void LLVMInitializeXCoreTarget(void);

void LLVMInitializeXCoreTargetMC(void);

void LLVMInitializeXCoreAsmPrinter(void);

void LLVMInitializeXCoreAsmParser(void);

void LLVMInitializeXCoreDisassembler(void);

void LLVMInitializeXtensaTargetInfo(void);

void LLVMInitializeXtensaTarget(void);

void LLVMInitializeXtensaTargetMC(void);

void LLVMInitializeXtensaAsmPrinter(void);

void LLVMInitializeXtensaAsmParser(void);

void LLVMInitializeXtensaDisassembler(void);

/// Initialises every back end.
void LLVMInitializeAllTargetInfos(void);

/// Likewise.
void LLVMInitializeAllTargets(void);

/// Likewise.
void LLVMInitializeAllTargetMCs(void);

/// Likewise.
void LLVMInitializeAllAsmPrinters(void);

/// Likewise.
void LLVMInitializeAllAsmParsers(void);

/// Likewise.
void LLVMInitializeAllDisassemblers(void);

/// Initialises the back end of this machine, and returns 0. Returns 1 if LLVM has none.
LLVMBool LLVMInitializeNativeTarget(void);

/// Likewise.
LLVMBool LLVMInitializeNativeAsmPrinter(void);

/// Likewise.
LLVMBool LLVMInitializeNativeAsmParser(void);

/// Likewise.
LLVMBool LLVMInitializeNativeDisassembler(void);

#ifdef __cplusplus
}
#endif

#endif // IRMETA_LLVM_C_TARGET_H
