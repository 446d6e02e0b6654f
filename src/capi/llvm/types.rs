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

/// What `LLVMUseRef` is declared to point to.
pub struct LLVMOpaqueUse(());
/// One operand of one user.
pub type LLVMUseRef = *mut LLVMOpaqueUse;

/// What `LLVMAttributeRef` is declared to point to.
pub struct LLVMOpaqueAttributeRef(());
/// An attribute of a function, a result or a parameter. It lives as long as its context.
pub type LLVMAttributeRef = *mut LLVMOpaqueAttributeRef;

/// What `LLVMOperandBundleRef` is declared to point to.
pub struct LLVMOpaqueOperandBundle(());
/// A tag and some values, for a call to take besides its arguments.
pub type LLVMOperandBundleRef = *mut LLVMOpaqueOperandBundle;

/// What `LLVMComdatRef` is declared to point to.
pub struct LLVMComdat(());
/// A module's group of globals that the linker keeps or drops together.
pub type LLVMComdatRef = *mut LLVMComdat;

/// What `LLVMModuleProviderRef` is declared to point to.
pub struct LLVMOpaqueModuleProvider(());
/// A module under another name.
pub type LLVMModuleProviderRef = *mut LLVMOpaqueModuleProvider;

/// What `LLVMPassManagerRef` is declared to point to.
pub struct LLVMOpaquePassManager(());
/// A legacy pass manager, which has no passes.
pub type LLVMPassManagerRef = *mut LLVMOpaquePassManager;

/// What `LLVMJITEventListenerRef` is declared to point to.
pub struct LLVMOpaqueJITEventListener(());
/// For LLVM's own headers. No function here takes one.
#[allow(dead_code, reason = "only the header needs it")]
pub type LLVMJITEventListenerRef = *mut LLVMOpaqueJITEventListener;

/// What `LLVMBinaryRef` is declared to point to.
pub struct LLVMOpaqueBinary(());
/// For LLVM's own headers. No function here takes one.
#[allow(dead_code, reason = "only the header needs it")]
pub type LLVMBinaryRef = *mut LLVMOpaqueBinary;

/// What `LLVMValueMetadataEntry` is declared to be.
pub struct LLVMOpaqueValueMetadataEntry(());
/// A pointer to one is the handle of a list of attachments.
pub type LLVMValueMetadataEntry = LLVMOpaqueValueMetadataEntry;

/// What `LLVMModuleFlagEntry` is declared to be.
pub struct LLVMOpaqueModuleFlagEntry(());
/// A pointer to one is the handle of a list of module flags.
pub type LLVMModuleFlagEntry = LLVMOpaqueModuleFlagEntry;
