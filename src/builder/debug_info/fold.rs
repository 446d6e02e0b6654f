//! Folds arithmetic on constants in an expression, exactly as far as LLVM does.

#![allow(non_upper_case_globals, reason = "the names are DWARF's")]

use crate::dwarf::*;
use crate::graph::steps;

/// The most operations that one rule looks at.
const WINDOW: usize = 6;

#[derive(Clone, Copy, PartialEq)]
enum Item<'a> {
    Constant(u64),
    Plain(Operation),
    /// An operation with arguments, or an unknown one.
    Other(Operation, &'a [u64]),
}

use Item::*;

/// `elements`, whose operations all have their arguments, with constants folded.
pub(crate) fn fold(elements: &[u64]) -> Vec<u64> {
    // The next operation is on top of `ahead`, so that a rule costs the same wherever it applies.
    let (mut behind, mut ahead) = (Vec::new(), items(elements));
    ahead.reverse();
    while let Some(&next) = ahead.last() {
        let window: Vec<_> = ahead.iter().rev().take(WINDOW).copied().collect();
        match rule(&window) {
            Some((length, folded)) => {
                ahead.truncate(ahead.len() - length);
                ahead.extend(folded.into_iter().rev());
                ahead.extend(behind.drain(behind.len().saturating_sub(WINDOW)..).rev());
            }
            None => {
                behind.push(next);
                ahead.pop();
            }
        }
    }
    spell(&behind)
}

/// The operations, with each way to write a constant made the same.
fn items(elements: &[u64]) -> Vec<Item<'_>> {
    let mut items = Vec::new();
    for step in steps(elements) {
        match (step.operation, step.arguments) {
            (DW_OP_constu, &[value]) => items.push(Constant(value)),
            (DW_OP_plus_uconst, &[value]) => items.extend([Constant(value), Plain(DW_OP_plus)]),
            (Operation(code), _) if (DW_OP_lit0.0..=DW_OP_lit31.0).contains(&code) => {
                items.push(Constant((code - DW_OP_lit0.0).into()));
            }
            (operation @ Operation(1..), []) => items.push(Plain(operation)),
            (operation, arguments) => {
                items.push(Other(operation, &elements[step.index..][..=arguments.len()]));
            }
        }
    }
    items
}

/// How many of the first operations can be replaced, and by what.
fn rule<'a>(window: &[Item<'a>]) -> Option<(usize, Vec<Item<'a>>)> {
    match *window {
        [Constant(0), Plain(DW_OP_plus | DW_OP_minus | DW_OP_shl | DW_OP_shr), ..]
        | [Constant(1), Plain(DW_OP_mul | DW_OP_div), ..] => Some((2, Vec::new())),
        [Constant(a), Constant(b), Plain(operation), ..] => {
            Some((3, vec![Constant(compute(a, operation, b)?)]))
        }
        [Constant(a), first @ Plain(operation @ (DW_OP_plus | DW_OP_mul)), ref rest @ ..] => {
            match *rest {
                [Constant(b), second, ..] if second == first => {
                    Some((4, vec![Constant(compute(a, operation, b)?), first]))
                }
                [value @ Other(DW_OP_LLVM_arg, _), second, Constant(b), third]
                    if [second, third] == [first; 2] =>
                {
                    Some((6, vec![Constant(compute(a, operation, b)?), first, value, first]))
                }
                _ => None,
            }
        }
        _ => None,
    }
}

/// `None` if the result would lose bits.
fn compute(a: u64, operation: Operation, b: u64) -> Option<u64> {
    let shift = |spare: u32| b < 64 && b <= spare.into();
    match operation {
        DW_OP_plus => a.checked_add(b),
        DW_OP_minus => a.checked_sub(b),
        DW_OP_mul => a.checked_mul(b),
        DW_OP_div => a.checked_div(b),
        DW_OP_shl if shift(a.leading_zeros()) => Some(a << b),
        DW_OP_shr if shift(a.trailing_zeros()) => Some(a >> b),
        _ => None,
    }
}

/// The elements, with each constant in its shortest form.
fn spell(mut items: &[Item<'_>]) -> Vec<u64> {
    let mut elements = Vec::new();
    while let [item, rest @ ..] = items {
        items = rest;
        match (*item, rest) {
            (Constant(0), _) => elements.push(DW_OP_lit0.into()),
            (Constant(value), [Plain(DW_OP_plus), rest @ ..]) => {
                elements.extend([DW_OP_plus_uconst.into(), value]);
                items = rest;
            }
            (Constant(value), _) => elements.extend([DW_OP_constu.into(), value]),
            (Plain(operation), _) => elements.push(operation.into()),
            (Other(_, spelling), _) => elements.extend(spelling),
        }
    }
    elements
}
