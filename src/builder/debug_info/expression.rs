//! Making one `DIExpression` from another, with the results of LLVM's functions of those names.
//!
//! An expression is a computation, then perhaps `DW_OP_stack_value`, then perhaps a fragment.

#![allow(non_upper_case_globals, reason = "the names are DWARF's")]

use std::ops::Range;

pub(crate) use super::fold::fold;
use crate::code::ValueId;
use crate::dwarf::*;
use crate::error::Result;
use crate::graph::{Step, argument_count, expression_fault, steps};
use crate::module::Ir;

/// An expression in its three parts.
struct Parts<'a> {
    computation: &'a [u64],
    is_value: bool,
    fragment: &'a [u64],
}

impl<'a> Parts<'a> {
    fn of(elements: &'a [u64]) -> Result<Parts<'a>> {
        check_whole(elements)?;
        if let Some(fault) = expression_fault(elements) {
            return Err(misuse!("the expression is invalid: {fault}"));
        }
        let end = steps(elements).find(ends_computation).map_or(elements.len(), |step| step.index);
        let (computation, rest) = elements.split_at(end);
        let after_value = rest.strip_prefix(&[DW_OP_stack_value.into()]);
        let fragment = after_value.unwrap_or(rest);
        // LLVM's own check stops at a register, and lets this through.
        ensure!(
            fragment.is_empty()
                || fragment.len() == 3 && fragment[0] == u64::from(DW_OP_LLVM_fragment),
            "the expression is invalid: it goes on after DW_OP_stack_value or its fragment"
        );
        Ok(Parts { computation, is_value: after_value.is_some(), fragment })
    }

    /// The expression with another computation.
    fn with(&self, computation: &[&[u64]], is_value: bool) -> Result<Vec<u64>> {
        let mut elements = computation.concat();
        elements.extend((is_value || self.is_value).then_some(u64::from(DW_OP_stack_value)));
        elements.extend(self.fragment);
        match expression_fault(&elements) {
            Some(fault) => Err(misuse!("the result would be invalid: {fault}")),
            None => Ok(elements),
        }
    }
}

fn ends_computation(step: &Step<'_>) -> bool {
    matches!(step.operation, DW_OP_stack_value | DW_OP_LLVM_fragment)
}

/// Refuses elements whose last operation lacks arguments.
pub(crate) fn check_whole(elements: &[u64]) -> Result<()> {
    match steps(elements).find(|step| step.arguments.len() < argument_count(step.operation)) {
        Some(Step { operation, .. }) => Err(misuse!(
            "{} takes {} argument(s), and the elements end before that",
            operation.name().unwrap_or_default(),
            argument_count(operation)
        )),
        None => Ok(()),
    }
}

/// Continues the computation, and folds its constants.
pub(crate) fn append(elements: &[u64], operations: &[u64]) -> Result<Vec<u64>> {
    check_whole(operations)?;
    let parts = Parts::of(elements)?;
    Ok(fold(&parts.with(&[parts.computation, operations], false)?))
}

/// Like [`append`], but the operations work on the variable's value, and yield a value.
pub(crate) fn append_to_stack(elements: &[u64], operations: &[u64]) -> Result<Vec<u64>> {
    check_whole(operations)?;
    let parts = Parts::of(elements)?;
    let is_address = !parts.is_value && !parts.computation.is_empty();
    let load = &[DW_OP_deref.into()][..is_address.into()];
    Ok(fold(&parts.with(&[parts.computation, load, operations], true)?))
}

/// Puts operations before the computation.
pub(crate) fn prepend(elements: &[u64], operations: &[u64], is_value: bool) -> Result<Vec<u64>> {
    check_whole(operations)?;
    let parts = Parts::of(elements)?;
    parts.with(&[operations, parts.computation], is_value && !operations.is_empty())
}

/// Puts operations after each use of one value of a `DIArgList`.
pub(crate) fn append_to_argument(
    elements: &[u64],
    operations: &[u64],
    argument: u64,
    is_value: bool,
) -> Result<Vec<u64>> {
    check_whole(operations)?;
    let parts = Parts::of(elements)?;
    if !has_arguments(elements) {
        ensure!(argument == 0, "an expression without DW_OP_LLVM_arg has only argument 0");
        return prepend(elements, operations, is_value);
    }
    let mut pieces = Vec::new();
    for step in steps(parts.computation) {
        pieces.push(&elements[step.index..][..=step.arguments.len()]);
        if step.operation == DW_OP_LLVM_arg && step.arguments == [argument] {
            pieces.push(operations);
        }
    }
    parts.with(&pieces, is_value)
}

/// The operations that add a number of bytes.
pub(crate) fn offset(bytes: i64) -> Vec<u64> {
    match bytes {
        0 => Vec::new(),
        1.. => vec![DW_OP_plus_uconst.into(), bytes as u64],
        _ => vec![DW_OP_constu.into(), bytes.unsigned_abs(), DW_OP_minus.into()],
    }
}

fn bits(offset: u64, size: u64) -> Range<u64> {
    offset..offset.saturating_add(size)
}

/// The offset and the size of the part of its variable that the expression is about.
pub(crate) fn fragment_of(elements: &[u64]) -> Option<(u64, u64)> {
    steps(elements).find_map(|step| match (step.operation, step.arguments) {
        (DW_OP_LLVM_fragment, &[offset, size]) => Some((offset, size)),
        _ => None,
    })
}

/// The expression for some bits of what `elements` describe. `None` if it cannot be cut: a carry
/// would cross the cut, or the bits that it extracts lie across it.
pub(crate) fn fragment(elements: &[u64], offset: u64, size: u64) -> Result<Option<Vec<u64>>> {
    let parts = Parts::of(elements)?;
    ensure!(size > 0, "a fragment has at least one bit");
    let (start, room) = fragment_of(parts.fragment).unwrap_or((0, u64::MAX));
    ensure!(
        offset.checked_add(size).is_some_and(|end| end <= room.min(u64::MAX - start)),
        "{size} bit(s) at offset {offset} are not within the {room} that the expression describes"
    );
    let (wanted, mut cut) = (bits(offset, size), parts.computation.to_vec());
    let (mut carries, mut extracts) = (false, false);
    for step in steps(parts.computation) {
        match (step.operation, step.arguments) {
            (
                DW_OP_plus | DW_OP_plus_uconst | DW_OP_minus | DW_OP_shl | DW_OP_shr | DW_OP_shra,
                _,
            ) => carries = true,
            // What came before only computed an address.
            (
                DW_OP_deref | DW_OP_deref_size | DW_OP_deref_type | DW_OP_xderef
                | DW_OP_xderef_size | DW_OP_xderef_type,
                _,
            ) => carries = false,
            (DW_OP_LLVM_extract_bits_sext | DW_OP_LLVM_extract_bits_zext, &[from, count]) => {
                if from < wanted.start || bits(from, count).end > wanted.end {
                    return Ok(None);
                }
                (cut[step.index + 1], extracts) = (from - offset, true);
            }
            _ => {}
        }
    }
    if carries && parts.is_value || extracts && !parts.fragment.is_empty() {
        return Ok(None);
    }
    let own = [DW_OP_LLVM_fragment.into(), start + offset, size];
    let fragment = if extracts { &[][..] } else { &own };
    Parts { fragment, ..parts }.with(&[&cut], false).map(Some)
}

fn has_arguments(elements: &[u64]) -> bool {
    steps(elements).any(|step| step.operation == DW_OP_LLVM_arg)
}

/// For a variable whose value is not known: only the fragment stays.
pub(crate) fn undefined(elements: &[u64]) -> Result<Vec<u64>> {
    Ok(Parts::of(elements)?.fragment.to_vec())
}

/// The form that starts with its one value on the stack, if it has one.
pub(crate) fn non_variadic(elements: &[u64]) -> Result<Option<&[u64]>> {
    Parts::of(elements)?;
    let rest = elements.strip_prefix(&[DW_OP_LLVM_arg.into(), 0]).unwrap_or(elements);
    Ok(Some(rest).filter(|rest| !has_arguments(rest)))
}

/// The form that takes its values from a `DIArgList`. If it `is_indirect`, what it computes is
/// loaded.
pub(crate) fn variadic(elements: &[u64], is_indirect: bool) -> Result<Vec<u64>> {
    let parts = Parts::of(elements)?;
    let first: &[u64] = if has_arguments(elements) { &[] } else { &[DW_OP_LLVM_arg.into(), 0] };
    let load = &[DW_OP_deref.into()][..is_indirect.into()];
    Ok([first, parts.computation, load, &elements[parts.computation.len()..]].concat())
}

/// For a `DIArgList` that loses its value `old`, which equals its value `new`.
pub(crate) fn without_argument(elements: &[u64], old: u64, new: u64) -> Result<Vec<u64>> {
    Parts::of(elements)?;
    ensure!(old != new, "argument {old} cannot take its own place");
    let mut changed = elements.to_vec();
    for step in steps(elements).filter(|step| step.operation == DW_OP_LLVM_arg) {
        let argument = if step.arguments == [old] { new } else { step.arguments[0] };
        changed[step.index + 1] = argument - u64::from(argument > old);
    }
    Ok(changed)
}

/// The operations that take an integer from one width to another.
pub(crate) fn extension(from: u32, to: u32, is_signed: bool) -> Vec<u64> {
    let encoding = if is_signed { DW_ATE_signed } else { DW_ATE_unsigned };
    [from, to].map(|bits| [DW_OP_LLVM_convert.into(), bits.into(), encoding.into()]).concat()
}

/// The bytes that an expression adds before it loads or picks bits, and the rest of it. `None` if
/// it does anything else first.
pub(crate) fn leading_offset(elements: &[u64]) -> Result<Option<(i64, &[u64])>> {
    let (Some(mut rest), mut bytes) = (non_variadic(elements)?, 0u64) else { return Ok(None) };
    loop {
        let next = Vec::from_iter(steps(rest).take(2).map(|step| (step.operation, step.arguments)));
        let (length, added) = match next[..] {
            [(DW_OP_plus_uconst, &[number]), ..] => (2, number),
            [(DW_OP_constu, &[number]), (DW_OP_plus, _)] => (3, number),
            [(DW_OP_constu, &[number]), (DW_OP_minus, _)] => (3, number.wrapping_neg()),
            []
            | [(DW_OP_deref | DW_OP_deref_size | DW_OP_LLVM_fragment, _), ..]
            | [(DW_OP_LLVM_extract_bits_sext | DW_OP_LLVM_extract_bits_zext, _), ..] => {
                return Ok(Some((bytes as i64, rest)));
            }
            _ => return Ok(None),
        };
        (bytes, rest) = (bytes.wrapping_add(added), &rest[length..]);
    }
}

/// The address class that an expression starts by naming, and the rest of it.
pub(crate) fn address_class(elements: &[u64]) -> Result<Option<(u64, &[u64])>> {
    let start = non_variadic(elements)?.and_then(<[u64]>::split_first_chunk);
    Ok(start.and_then(|(&[push, class, swap, load], rest)| {
        ([push, swap, load] == [DW_OP_constu, DW_OP_swap, DW_OP_xderef].map(u64::from))
            .then_some((class, rest))
    }))
}

/// Carries out on an integer the conversions that an expression starts with. Returns the rest of
/// the expression, and the result.
pub(crate) fn convert_constant<'a>(
    ir: &mut Ir,
    elements: &'a [u64],
    constant: ValueId,
) -> Result<(&'a [u64], ValueId)> {
    Parts::of(elements)?;
    let integer =
        ir.integer_in(constant).ok_or_else(|| ir.unexpected(constant, "an integer constant"));
    let (mut integer, mut ty, mut done) = (integer?.clone(), ir.type_of(constant), 0);
    for step in steps(elements) {
        let (DW_OP_LLVM_convert, &[bits, encoding]) = (step.operation, step.arguments) else {
            break;
        };
        let is_signed = encoding == DW_ATE_signed.into();
        ensure!(is_signed || encoding == DW_ATE_unsigned.into(), "a conversion is to no integer");
        let from = ir.types.width(ty)?;
        ty = ir.types.integer(bits.try_into().unwrap_or(u32::MAX))?;
        (integer, done) = (integer.resized(from, bits as u32, is_signed)?, step.index + 3);
    }
    Ok((&elements[done..], ir.const_integer(ty, integer)?))
}
