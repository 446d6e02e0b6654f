//! Handles
//!
//! A handle looks like a pointer but is a number that every call checks. Never dereference one.

use std::ffi::c_int;

/// Zero for false, anything else for true.
pub type LLVMBool = c_int;

/// What `LLVMContextRef` is declared to point to.
pub struct LLVMOpaqueContext(());
/// Owns metadata, types, values and modules.
pub type LLVMContextRef = *mut LLVMOpaqueContext;

/// What `LLVMModuleRef` is declared to point to.
pub struct LLVMOpaqueModule(());
/// Globals, functions and named metadata.
pub type LLVMModuleRef = *mut LLVMOpaqueModule;

/// What `LLVMTypeRef` is declared to point to.
pub struct LLVMOpaqueType(());
/// The type of a value.
pub type LLVMTypeRef = *mut LLVMOpaqueType;

/// What `LLVMValueRef` is declared to point to.
pub struct LLVMOpaqueValue(());
/// A constant, a global, an argument, an instruction, or metadata used as a value.
pub type LLVMValueRef = *mut LLVMOpaqueValue;

/// What `LLVMBasicBlockRef` is declared to point to.
pub struct LLVMOpaqueBasicBlock(());
/// A basic block.
pub type LLVMBasicBlockRef = *mut LLVMOpaqueBasicBlock;

/// What `LLVMMetadataRef` is declared to point to.
pub struct LLVMOpaqueMetadata(());
/// A string, a wrapped value or a node.
pub type LLVMMetadataRef = *mut LLVMOpaqueMetadata;

/// What `LLVMNamedMDNodeRef` is declared to point to.
pub struct LLVMOpaqueNamedMDNode(());
/// A module's list of nodes under a name.
pub type LLVMNamedMDNodeRef = *mut LLVMOpaqueNamedMDNode;

/// What `LLVMBuilderRef` is declared to point to.
pub struct LLVMOpaqueBuilder(());
/// Builds instructions.
pub type LLVMBuilderRef = *mut LLVMOpaqueBuilder;

/// What `LLVMDIBuilderRef` is declared to point to.
pub struct LLVMOpaqueDIBuilder(());
/// Builds debug info.
pub type LLVMDIBuilderRef = *mut LLVMOpaqueDIBuilder;

/// What `LLVMDbgRecordRef` is declared to point to.
pub struct LLVMOpaqueDbgRecord(());
/// A debug record.
pub type LLVMDbgRecordRef = *mut LLVMOpaqueDbgRecord;

/// What `LLVMMemoryBufferRef` is declared to point to.
pub struct LLVMOpaqueMemoryBuffer(());
/// The bytes of a file.
pub type LLVMMemoryBufferRef = *mut LLVMOpaqueMemoryBuffer;

/// What `LLVMDiagnosticInfoRef` is declared to point to.
pub struct LLVMOpaqueDiagnosticInfo(());
/// An error or a warning, while its handler runs.
pub type LLVMDiagnosticInfoRef = *mut LLVMOpaqueDiagnosticInfo;

/// What `LLVMValueMetadataEntry` is declared to be.
pub struct LLVMOpaqueValueMetadataEntry(());
/// A pointer to one is the handle of a list of attachments.
pub type LLVMValueMetadataEntry = LLVMOpaqueValueMetadataEntry;

/// What `LLVMModuleFlagEntry` is declared to be.
pub struct LLVMOpaqueModuleFlagEntry(());
/// A pointer to one is the handle of a list of module flags.
pub type LLVMModuleFlagEntry = LLVMOpaqueModuleFlagEntry;
