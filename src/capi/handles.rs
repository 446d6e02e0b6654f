//! Handles
//!
//! A handle looks like a pointer but is a number that every call checks. Never dereference one.

/// What `MDContextRef` is declared to point to.
pub struct MDOpaqueContext(());
/// Owns metadata, types, values and modules.
pub type MDContextRef = *mut MDOpaqueContext;

/// What `MDModuleRef` is declared to point to.
pub struct MDOpaqueModule(());
/// Globals, functions and named metadata.
pub type MDModuleRef = *mut MDOpaqueModule;

/// What `MDRef` is declared to point to.
pub struct MDOpaqueMetadata(());
/// A string, a wrapped value or a node.
pub type MDRef = *mut MDOpaqueMetadata;

/// What `MDValueRef` is declared to point to.
pub struct MDOpaqueValue(());
/// A constant, a global, an argument, a block, an instruction, or metadata used as a value.
pub type MDValueRef = *mut MDOpaqueValue;

/// What `MDTypeRef` is declared to point to.
pub struct MDOpaqueType(());
/// The type of a value.
pub type MDTypeRef = *mut MDOpaqueType;

/// What `MDRecordRef` is declared to point to.
pub struct MDOpaqueRecord(());
/// A debug record, such as `#dbg_value`.
pub type MDRecordRef = *mut MDOpaqueRecord;

/// What `MDNamedRef` is declared to point to.
pub struct MDOpaqueNamed(());
/// A module's list of nodes under a name.
pub type MDNamedRef = *mut MDOpaqueNamed;
