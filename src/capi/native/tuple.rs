//! Tuples
//!
//! An operand is a node, a string, a wrapped constant, or NULL.

use super::convert::{handles, optional, to_c};
use crate::api::arg;
use crate::capi::boundary::call;
use crate::capi::handles::{MDContextRef, MDRef};

/// The one uniqued tuple with these operands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDTupleGet(
    context: MDContextRef,
    operands: *const MDRef,
    count: usize,
) -> MDRef {
    call(context, |cx| {
        arg!(cx.itself(context));
        cx.tuple(pointed!(handles(operands, count))).map(to_c)
    })
}

/// The uniqued tuple with these operands, or NULL if it has not been made.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDTupleGetIfExists(
    context: MDContextRef,
    operands: *const MDRef,
    count: usize,
) -> MDRef {
    call(context, |cx| {
        arg!(cx.itself(context));
        cx.find_tuple(pointed!(handles(operands, count))).map(to_c)
    })
}

/// A new tuple with an identity of its own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDTupleGetDistinct(
    context: MDContextRef,
    operands: *const MDRef,
    count: usize,
) -> MDRef {
    call(context, |cx| {
        arg!(cx.itself(context));
        cx.distinct_tuple(pointed!(handles(operands, count))).map(to_c)
    })
}

/// A new forward reference, which fits wherever a node of any kind is due. It has to be replaced,
/// made permanent or deleted before a module that reaches it is printed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDTupleGetTemporary(
    context: MDContextRef,
    operands: *const MDRef,
    count: usize,
) -> MDRef {
    call(context, |cx| {
        arg!(cx.itself(context));
        cx.temporary_tuple(pointed!(handles(operands, count))).map(to_c)
    })
}

/// Adds an operand, which may be NULL, at the end of a distinct or temporary tuple.
#[unsafe(no_mangle)]
pub extern "C" fn MDTuplePush(tuple: MDRef, operand: MDRef) -> bool {
    call((tuple, operand), |cx| cx.push_operand(held!(tuple), optional(operand)).map(|()| true))
}

/// Removes the last operand of a distinct or temporary tuple.
#[unsafe(no_mangle)]
pub extern "C" fn MDTuplePop(tuple: MDRef) -> bool {
    call(tuple, |cx| cx.pop_operand(held!(tuple)).map(|()| true))
}
