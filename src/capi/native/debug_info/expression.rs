//! Working with expressions
//!
//! `operations` are `DW_OP_*` numbers, each followed by its arguments. No call changes an
//! expression: each returns another, and refuses to make one that is invalid.

use std::ffi::c_char;

use crate::api::{Fragment, Metadata};
use crate::capi::boundary::{CBuffer, array, call_shared, write_optional};
use crate::capi::handles::{MDRef, MDValueRef};
use crate::capi::native::convert::to_c;
use crate::dwarf::Operation;
use crate::graph::argument_count;

/// How many of the elements after an operation are its arguments. To walk an expression, step
/// through `DIExpressionGetElements` by one more than this.
#[unsafe(no_mangle)]
pub extern "C" fn DIExpressionGetNumArguments(operation: u64) -> usize {
    u32::try_from(operation).map_or(0, |code| argument_count(Operation(code)))
}

/// Whether LLVM accepts the expression. Unless `reason` is NULL, it gets a string that says why not,
/// or NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn DIExpressionIsValid(expression: MDRef, reason: *mut *mut c_char) -> bool {
    call_shared(expression, |cx| {
        // SAFETY: the caller passes null, or a place for a string.
        let tell = |text: *mut c_char| unsafe { write_optional(reason, text) };
        tell(std::ptr::null_mut());
        let Some(fault) = cx.expression_fault(held!(expression))? else { return Ok(true) };
        if !reason.is_null() {
            tell(CBuffer::copy(fault.as_bytes())?);
        }
        Ok(false)
    })
}

/// The expression with `operations` after its own, but before its `DW_OP_stack_value` and its
/// fragment. Constants are folded.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn DIExpressionAppend(
    expression: MDRef,
    operations: *const u64,
    count: usize,
) -> MDRef {
    call_shared(expression, |cx| {
        cx.append_to_expression(held!(expression), pointed!(array(operations, count))).map(to_c)
    })
}

/// The expression with a number of bytes added to what it computes.
#[unsafe(no_mangle)]
pub extern "C" fn DIExpressionAppendOffset(expression: MDRef, bytes: i64) -> MDRef {
    call_shared(expression, |cx| cx.offset_expression(held!(expression), bytes).map(to_c))
}

/// Like `DIExpressionAppend`, but `operations` work on the variable's value, which is loaded first
/// if the expression gives its address. The result is a `DW_OP_stack_value`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn DIExpressionAppendToStack(
    expression: MDRef,
    operations: *const u64,
    count: usize,
) -> MDRef {
    call_shared(expression, |cx| {
        let operations = pointed!(array(operations, count));
        cx.append_to_expression_stack(held!(expression), operations).map(to_c)
    })
}

/// The expression with `operations` after each `DW_OP_LLVM_arg` for `argument`. With `stack_value`,
/// the result is a value and not an address.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn DIExpressionAppendOpsToArg(
    expression: MDRef,
    operations: *const u64,
    count: usize,
    argument: u64,
    stack_value: bool,
) -> MDRef {
    call_shared(expression, |cx| {
        let (expression, operations) = (held!(expression), pointed!(array(operations, count)));
        cx.append_to_expression_argument(expression, operations, argument, stack_value).map(to_c)
    })
}

/// The expression with `operations` before its own. With `stack_value`, and any operations, the
/// result is a value and not an address.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn DIExpressionPrependOpcodes(
    expression: MDRef,
    operations: *const u64,
    count: usize,
    stack_value: bool,
) -> MDRef {
    call_shared(expression, |cx| {
        let operations = pointed!(array(operations, count));
        cx.prepend_to_expression(held!(expression), operations, stack_value).map(to_c)
    })
}

/// The expression with arithmetic on constants carried out.
#[unsafe(no_mangle)]
pub extern "C" fn DIExpressionFoldConstantMath(expression: MDRef) -> MDRef {
    call_shared(expression, |cx| cx.fold_expression(held!(expression)).map(to_c))
}

/// Whether the expression is about only a part of its variable. If so, `offset` and `size`, which
/// may be NULL, get that part in bits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn DIExpressionGetFragmentInfo(
    expression: MDRef,
    offset: *mut u64,
    size: *mut u64,
) -> bool {
    call_shared(expression, |cx| {
        let Some(part) = cx.expression_fragment(held!(expression))? else { return Ok(false) };
        for (target, bits) in [(offset, part.offset), (size, part.size)] {
            // SAFETY: the caller passes null, or a place for a number.
            unsafe { write_optional(target, bits) };
        }
        Ok(true)
    })
}

/// The expression for `size` bits at `offset` in what `expression` describes. NULL, and no error, if
/// it cannot be cut, as a sum cannot, whose carry would cross the cut.
#[unsafe(no_mangle)]
pub extern "C" fn DIExpressionCreateFragment(expression: MDRef, offset: u64, size: u64) -> MDRef {
    call_shared(expression, |cx| {
        cx.cut_expression(held!(expression), Fragment { offset, size }).map(to_c)
    })
}

/// The expression for a value that is not known: only its fragment stays.
#[unsafe(no_mangle)]
pub extern "C" fn DIExpressionConvertToUndef(expression: MDRef) -> MDRef {
    call_shared(expression, |cx| cx.undefined_expression(held!(expression)).map(to_c))
}

/// The form of an expression that takes its values from a `DIArgList`.
#[unsafe(no_mangle)]
pub extern "C" fn DIExpressionConvertToVariadic(expression: MDRef) -> MDRef {
    call_shared(expression, |cx| cx.variadic_expression(held!(expression)).map(to_c))
}

/// The form without `DW_OP_LLVM_arg`. NULL, and no error, unless it uses only its first value, at
/// its start.
#[unsafe(no_mangle)]
pub extern "C" fn DIExpressionConvertToNonVariadic(expression: MDRef) -> MDRef {
    call_shared(expression, |cx| cx.non_variadic_expression(held!(expression)).map(to_c))
}

/// Whether two expressions differ at most in form. What an indirect one computes is loaded.
#[unsafe(no_mangle)]
pub extern "C" fn DIExpressionIsEqual(
    first: MDRef,
    first_indirect: bool,
    second: MDRef,
    second_indirect: bool,
) -> bool {
    call_shared((first, second), |cx| {
        cx.are_equal_expressions((held!(first), first_indirect), (held!(second), second_indirect))
    })
}

/// The expression for a `DIArgList` that loses its value `old`: it uses `replacement` there, and
/// those after `old` move up.
#[unsafe(no_mangle)]
pub extern "C" fn DIExpressionReplaceArg(expression: MDRef, old: u64, replacement: u64) -> MDRef {
    call_shared(expression, |cx| {
        cx.replace_expression_argument(held!(expression), old, replacement).map(to_c)
    })
}

/// The expression with its value taken from one width in bits to another.
#[unsafe(no_mangle)]
pub extern "C" fn DIExpressionAppendExt(
    expression: MDRef,
    from: u32,
    to: u32,
    is_signed: bool,
) -> MDRef {
    call_shared(expression, |cx| {
        cx.extend_expression(held!(expression), from, to, is_signed).map(to_c)
    })
}

/// What is left of an expression without the bytes that it adds before it loads or picks bits.
/// Those go to `bytes`, which may be NULL. NULL, and no error, if it does anything else first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn DIExpressionExtractLeadingOffset(
    expression: MDRef,
    bytes: *mut i64,
) -> MDRef {
    call_shared(expression, |cx| {
        // SAFETY: the caller passes null, or a place for a number.
        Ok(unsafe { rest_of(cx.split_expression_offset(held!(expression))?, bytes) })
    })
}

/// What is left of an expression that starts by naming an address class, with `DW_OP_xderef`. That
/// goes to `address_class`, which may be NULL. NULL, and no error, if it names none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn DIExpressionExtractAddressClass(
    expression: MDRef,
    address_class: *mut u64,
) -> MDRef {
    call_shared(expression, |cx| {
        // SAFETY: the caller passes null, or a place for a number.
        Ok(unsafe { rest_of(cx.split_expression_address_class(held!(expression))?, address_class) })
    })
}

/// Carries out on an integer constant the conversions that an expression starts with, and returns
/// the rest of the expression. The new constant goes to `result`, which may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn DIExpressionConstantFold(
    expression: MDRef,
    constant: MDValueRef,
    result: *mut MDValueRef,
) -> MDRef {
    call_shared((expression, constant), |cx| {
        let (rest, folded) = cx.fold_expression_conversions(held!(expression), held!(constant))?;
        // SAFETY: the caller passes null, or a place for a value.
        Ok(unsafe { rest_of(Some((to_c(folded), rest)), result) })
    })
}

/// Writes what was split off an expression, and returns the rest.
///
/// # Safety
/// As for [`write_optional`].
unsafe fn rest_of<T>(split: Option<(T, Metadata)>, target: *mut T) -> MDRef {
    let Some((first, rest)) = split else { return std::ptr::null_mut() };
    // SAFETY: the caller's promise is the one that `write_optional` asks for.
    unsafe { write_optional(target, first) };
    to_c(rest)
}
