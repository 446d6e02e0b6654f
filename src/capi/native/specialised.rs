//! Direct calls for some specialised nodes

use std::ffi::c_char;

use super::convert::{fill, handles, optional, to_c};
use super::node::{MDStorage, storage_from_c};
use crate::api::{Context, arg};
use crate::capi::boundary::{Unchecked, array, bytes, call};
use crate::capi::handles::{MDContextRef, MDRef};
use crate::dwarf::Tag;
use crate::error::Result;
use crate::graph::{Md, Storage};
use crate::schema::{Field, Kind};

#[inline]
fn location_id(cx: &Context, location: MDRef) -> Result<Md> {
    Ok(arg!(cx.md_of(location, Kind::Location)))
}

/// The DWARF tag of a node, be it a field or fixed by the kind. 0 for a node that has none.
#[unsafe(no_mangle)]
pub extern "C" fn DINodeGetTag(node: MDRef) -> u32 {
    call(node, |cx| Ok(cx.tag(held!(node))?.0))
}

/// The one uniqued location. `inlined_at` may be NULL. A column past 65535 becomes 0.
#[unsafe(no_mangle)]
pub extern "C" fn DILocationGet(line: u32, column: u32, scope: MDRef, inlined_at: MDRef) -> MDRef {
    call((scope, inlined_at), |cx| {
        cx.location(line, column, held!(scope), optional(inlined_at)).map(to_c)
    })
}

/// A location's line.
#[unsafe(no_mangle)]
pub extern "C" fn DILocationGetLine(location: MDRef) -> u32 {
    call(location, |cx| Ok(cx.ir.graph.number(location_id(cx, location)?, Field::Line) as u32))
}

/// A location's column.
#[unsafe(no_mangle)]
pub extern "C" fn DILocationGetColumn(location: MDRef) -> u32 {
    call(location, |cx| Ok(cx.ir.graph.number(location_id(cx, location)?, Field::Column) as u32))
}

/// A location's scope.
#[unsafe(no_mangle)]
pub extern "C" fn DILocationGetScope(location: MDRef) -> MDRef {
    call(location, |cx| Ok(cx.out(cx.ir.graph.link(location_id(cx, location)?, Field::Scope))))
}

/// The location of the call that a location was inlined at, or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn DILocationGetInlinedAt(location: MDRef) -> MDRef {
    call(location, |cx| Ok(cx.out(cx.ir.graph.link(location_id(cx, location)?, Field::InlinedAt))))
}

/// The one expression of these operations, such as `DW_OP_deref`, and their arguments.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn DIExpressionGet(
    context: MDContextRef,
    elements: *const u64,
    count: usize,
) -> MDRef {
    call(context, |cx| {
        arg!(cx.itself(context));
        cx.expression(pointed!(array(elements, count))).map(to_c)
    })
}

/// The expression with these elements, or NULL if it has not been made.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn DIExpressionGetIfExists(
    context: MDContextRef,
    elements: *const u64,
    count: usize,
) -> MDRef {
    call(context, |cx| {
        arg!(cx.itself(context));
        Ok(to_c(cx.find_expression(pointed!(array(elements, count)))))
    })
}

/// An expression's operations and their arguments.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn DIExpressionGetElements(
    expression: MDRef,
    out: *mut u64,
    capacity: usize,
) -> usize {
    call(expression, |cx| {
        // SAFETY: the caller has room for `capacity` items.
        unsafe { fill(out, capacity, cx.expression_elements(held!(expression))?) }
    })
}

/// The one list of these wrapped values, for a debug record. It follows their replacement.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn DIArgListGet(
    context: MDContextRef,
    values: *const MDRef,
    count: usize,
) -> MDRef {
    call(context, |cx| {
        arg!(cx.itself(context));
        cx.arg_list(pointed!(handles(values, count))).map(to_c)
    })
}

/// The wrapped values in a `DIArgList`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn DIArgListGetArgs(list: MDRef, out: *mut MDRef, capacity: usize) -> usize {
    call(list, |cx| {
        // SAFETY: the caller has room for `capacity` items.
        unsafe { fill(out, capacity, cx.arg_list_values(held!(list))?.into_iter().map(to_c)) }
    })
}

/// A new `DIAssignID`, which links stores to their `#dbg_assign` records.
#[unsafe(no_mangle)]
pub extern "C" fn DIAssignIDGetDistinct(context: MDContextRef) -> MDRef {
    call(context, |cx| {
        arg!(cx.itself(context));
        cx.node(Kind::AssignId, Storage::Distinct, &[]).map(to_c)
    })
}

/// A `GenericDINode`. Its operand 0 is the header, and `operands`, which may be NULL, follow.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GenericDINodeGet(
    context: MDContextRef,
    storage: Unchecked<MDStorage>,
    tag: u32,
    header: *const c_char,
    length: usize,
    operands: *const MDRef,
    count: usize,
) -> MDRef {
    call(context, |cx| {
        arg!(cx.itself(context));
        let (storage, header) = (arg!(storage_from_c(storage)), pointed!(bytes(header, length)));
        cx.generic_node(storage, Tag(tag), header, pointed!(handles(operands, count))).map(to_c)
    })
}
