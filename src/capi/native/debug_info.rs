//! Building debug info
//!
//! A builder makes the nodes of one compile unit from named fields, as `MDNodeGet` does, and keeps
//! the books. It belongs to its module, and there is nothing to finalise or to dispose of: whenever
//! the module is written or checked, each node is filed in its list and the "Debug Info Version"
//! flag is set. Building can go on afterwards. Sizes, alignments and offsets are in bits.

mod expression;

mod locations;

mod records;

mod types;

use super::convert::{optional, to_c};
use super::fields::{MDField, read_fields};
use super::metadata::{MDKind, leaf_kind};
use crate::api::{Context, DebugBuilder, Handle, arg};
use crate::capi::boundary::{Unchecked, call_shared};
use crate::capi::handles::{MDModuleRef, MDRecordRef, MDRef, MDValueRef};
use crate::dwarf::Flags;
use crate::error::Result;
use crate::schema::Kind;

/// What `DIBuilderRef` is declared to point to.
pub struct DIOpaqueBuilder(());
/// Builds the debug info of one compile unit.
pub type DIBuilderRef = *mut DIOpaqueBuilder;

fn checked(builder: DIBuilderRef, cx: &mut Context) -> Result<DebugBuilder> {
    arg!(cx.open_unit(builder));
    Ok(Handle::from_bits(builder.bits()))
}

/// Adds a `DICompileUnit` with these fields to the module, and returns its builder. "file" and
/// "language" are required, and "emissionKind" is FullDebug unless it is given.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn DIBuilderCreate(
    module: MDModuleRef,
    fields: *const MDField,
    count: usize,
) -> DIBuilderRef {
    call_shared(module, |cx| {
        // SAFETY: the caller passes `count` fields.
        let fields = unsafe { read_fields(Kind::CompileUnit, fields, count) }?;
        cx.create_debug_builder(held!(module), &fields).map(to_c)
    })
}

/// A builder that adds to a unit that exists, such as one that was read.
#[unsafe(no_mangle)]
pub extern "C" fn DIBuilderCreateForUnit(module: MDModuleRef, unit: MDRef) -> DIBuilderRef {
    call_shared((module, unit), |cx| {
        cx.debug_builder_for_unit(held!(module), held!(unit)).map(to_c)
    })
}

/// The builder's `DICompileUnit`.
#[unsafe(no_mangle)]
pub extern "C" fn DIBuilderGetUnit(builder: DIBuilderRef) -> MDRef {
    call_shared(builder, |cx| {
        let builder = checked(builder, cx)?;
        cx.debug_unit(builder).map(to_c)
    })
}

/// A node that is distinct or uniqued as is right for its kind. A subprogram with
/// `DISPFlagDefinition` gets the unit, and its "line" as "scopeLine". A "line" without a "file" is
/// in the file of the scope, or else of the unit.
///
/// Local variables, labels, imports, enumerations, global variable expressions and macros are filed
/// in their lists. To keep a node out of its list, make it with `MDNodeGet`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn DIBuilderCreateNode(
    builder: DIBuilderRef,
    kind: Unchecked<MDKind>,
    fields: *const MDField,
    count: usize,
) -> MDRef {
    call_shared(builder, |cx| {
        let (builder, kind) = (checked(builder, cx)?, arg!(leaf_kind(kind)));
        // SAFETY: the caller passes `count` fields.
        let fields = unsafe { read_fields(kind, fields, count) }?;
        cx.debug_node(builder, kind, &fields).map(to_c)
    })
}

/// Makes a `DIGlobalVariable` from the fields, and returns the `DIGlobalVariableExpression` to
/// attach to the global as "dbg". NULL is the empty expression.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn DIBuilderCreateGlobal(
    builder: DIBuilderRef,
    expression: MDRef,
    fields: *const MDField,
    count: usize,
) -> MDRef {
    call_shared((builder, expression), |cx| {
        let builder = checked(builder, cx)?;
        // SAFETY: the caller passes `count` fields.
        let fields = unsafe { read_fields(Kind::GlobalVariable, fields, count) }?;
        cx.debug_global(builder, optional(expression), &fields).map(to_c)
    })
}

/// A `DICompositeType`, by default a struct, that can be used at once and given its elements at any
/// time. It is distinct, and is never replaced. Output is refused until it has been completed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn DIBuilderDeclareType(
    builder: DIBuilderRef,
    fields: *const MDField,
    count: usize,
) -> MDRef {
    call_shared(builder, |cx| {
        let builder = checked(builder, cx)?;
        // SAFETY: the caller passes `count` fields.
        let fields = unsafe { read_fields(Kind::CompositeType, fields, count) }?;
        cx.declare_type(builder, &fields).map(to_c)
    })
}

/// Makes a node whose scope is `parent`, and adds it as `DIBuilderAddElement` does. A
/// `DIDerivedType` without a "tag" is a member.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn DIBuilderCreateElement(
    builder: DIBuilderRef,
    parent: MDRef,
    kind: Unchecked<MDKind>,
    fields: *const MDField,
    count: usize,
) -> MDRef {
    call_shared((builder, parent), |cx| {
        let (builder, kind) = (checked(builder, cx)?, arg!(leaf_kind(kind)));
        // SAFETY: the caller passes `count` fields.
        let fields = unsafe { read_fields(kind, fields, count) }?;
        cx.debug_element(builder, held!(parent), kind, &fields).map(to_c)
    })
}

/// Adds a node to the "elements" or the "templateParams" of a declared type, be it complete or not,
/// or to the "nodes" of a `DIMacroFile` that the builder made without them.
#[unsafe(no_mangle)]
pub extern "C" fn DIBuilderAddElement(
    builder: DIBuilderRef,
    parent: MDRef,
    element: MDRef,
) -> bool {
    call_shared((builder, parent), |cx| {
        let builder = checked(builder, cx)?;
        cx.add_debug_element(builder, held!(parent), held!(element)).map(|()| true)
    })
}

/// Gives a declared type what was not known at first, such as its "size". With `DIFlagFwdDecl` in
/// "flags" it stays opaque.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn DIBuilderCompleteType(
    builder: DIBuilderRef,
    declared: MDRef,
    fields: *const MDField,
    count: usize,
) -> bool {
    call_shared((builder, declared), |cx| {
        let builder = checked(builder, cx)?;
        // SAFETY: the caller passes `count` fields.
        let fields = unsafe { read_fields(Kind::CompositeType, fields, count) }?;
        cx.complete_type(builder, held!(declared), &fields).map(|()| true)
    })
}

/// Keeps a type or a subprogram declaration in the unit even if nothing refers to it.
#[unsafe(no_mangle)]
pub extern "C" fn DIBuilderRetainType(builder: DIBuilderRef, retained: MDRef) -> bool {
    call_shared((builder, retained), |cx| {
        let builder = checked(builder, cx)?;
        cx.retain_type(builder, held!(retained)).map(|()| true)
    })
}

/// Does now what writing or checking the module does first, so that its lists can be read.
#[unsafe(no_mangle)]
pub extern "C" fn MDModuleFinalizeDebugInfo(module: MDModuleRef) -> bool {
    call_shared(module, |cx| cx.finalize_debug_info(held!(module)).map(|()| true))
}

/// A copy of a type or a subprogram with more "flags", such as `DIFlagArtificial`. That of a type is
/// uniqued, and that of a subprogram distinct.
#[unsafe(no_mangle)]
pub extern "C" fn DINodeCloneWithFlags(node: MDRef, flags: u32) -> MDRef {
    call_shared(node, |cx| cx.copy_with_flags(held!(node), Flags(flags)).map(to_c))
}

/// Says that `store` assigns to a variable: puts a `#dbg_assign` right after it, gives it a
/// `DIAssignID` unless it has one, and turns assignment tracking on for the module.
#[unsafe(no_mangle)]
pub extern "C" fn MDRecordCreateAssignment(
    store: MDValueRef,
    variable: MDRef,
    value: MDValueRef,
    expression: MDRef,
    address: MDValueRef,
    address_expression: MDRef,
    location: MDRef,
) -> MDRecordRef {
    call_shared((store, variable), |cx| {
        let value = (held!(value), held!(expression));
        let address = (held!(address), held!(address_expression));
        cx.track_assignment(held!(store), held!(variable), value, address, held!(location))
            .map(to_c)
    })
}
