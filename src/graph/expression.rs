//! `DIExpression`: a list of numbers that spells DWARF operations and their arguments.

use super::nodes::check_length;
use super::uniquing::Key;
use super::words::{Header, Word, bits, word};
use super::{Graph, Md, Storage};
use crate::dwarf::*;
use crate::error::Result;
use crate::schema::Kind;

/// One operation of an expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step<'a> {
    /// `Operation(0)`, which is none, for an element too large to be one.
    pub(crate) operation: Operation,
    /// Shorter than [`argument_count`] if the expression ends early.
    pub(crate) arguments: &'a [u64],
    /// The index of the operation among the elements.
    pub(crate) index: usize,
}

/// How many elements after `operation` LLVM takes as its arguments.
#[allow(non_upper_case_globals)]
pub(crate) fn argument_count(operation: Operation) -> usize {
    match operation {
        DW_OP_LLVM_convert
        | DW_OP_LLVM_fragment
        | DW_OP_LLVM_extract_bits_sext
        | DW_OP_LLVM_extract_bits_zext
        | DW_OP_bregx => 2,
        DW_OP_constu
        | DW_OP_consts
        | DW_OP_deref_size
        | DW_OP_plus_uconst
        | DW_OP_LLVM_tag_offset
        | DW_OP_LLVM_entry_value
        | DW_OP_LLVM_arg
        | DW_OP_regx => 1,
        Operation(code) => usize::from((DW_OP_breg0.0..=DW_OP_breg31.0).contains(&code)),
    }
}

/// Cuts elements into operations.
pub(crate) fn steps(elements: &[u64]) -> impl Iterator<Item = Step<'_>> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let index = next;
        let operation = Operation(u32::try_from(*elements.get(index)?).unwrap_or(0));
        next = elements.len().min(index + 1 + argument_count(operation));
        Some(Step { operation, arguments: &elements[index + 1..next], index })
    })
}

/// Why LLVM 22 holds the expression invalid, if it does.
#[allow(non_upper_case_globals)]
pub(crate) fn expression_fault(elements: &[u64]) -> Option<String> {
    for Step { operation, arguments, index } in steps(elements) {
        let name = operation.name().unwrap_or_default();
        let after = &elements[index + 1 + arguments.len()..];
        let wanted = argument_count(operation);
        if arguments.len() < wanted {
            return Some(format!("{name} takes {wanted} argument(s) and has {}", arguments.len()));
        }
        // LLVM stops looking at the first register.
        if (DW_OP_reg0.0..=DW_OP_breg31.0).contains(&operation.0) {
            return None;
        }
        let fault = match operation {
            DW_OP_LLVM_fragment if !after.is_empty() => "has to be the last operation",
            DW_OP_stack_value
                if after.first().is_some_and(|&e| e != DW_OP_LLVM_fragment.into()) =>
            {
                "can be followed only by DW_OP_LLVM_fragment"
            }
            DW_OP_swap if elements.len() == 1 => "needs two values on the stack",
            DW_OP_LLVM_entry_value => {
                let first = index == 0 || elements[..index] == [DW_OP_LLVM_arg.into(), 0];
                if first && arguments == [1] {
                    return None;
                }
                "has to be the first operation and cover exactly one"
            }
            _ if is_supported(operation) => continue,
            _ if name.is_empty() => return Some(format!("{} is no operation", elements[index])),
            _ => "is not among the operations that LLVM supports",
        };
        return Some(format!("{name} {fault}"));
    }
    None
}

#[rustfmt::skip]
pub(crate) fn is_supported(operation: Operation) -> bool {
    argument_count(operation) > 0 || [
        DW_OP_deref, DW_OP_xderef, DW_OP_dup, DW_OP_over, DW_OP_swap, DW_OP_rot, DW_OP_lit0,
        DW_OP_abs, DW_OP_neg, DW_OP_plus, DW_OP_minus, DW_OP_mul, DW_OP_div, DW_OP_mod,
        DW_OP_not, DW_OP_and, DW_OP_or, DW_OP_xor, DW_OP_shl, DW_OP_shr, DW_OP_shra,
        DW_OP_eq, DW_OP_ne, DW_OP_gt, DW_OP_ge, DW_OP_lt, DW_OP_le,
        DW_OP_push_object_address, DW_OP_stack_value, DW_OP_LLVM_implicit_pointer,
    ].contains(&operation)
}

fn encode(elements: &[u64]) -> Vec<Word> {
    let halves = elements.iter().flat_map(|&element| [element as u32, (element >> 32) as u32]);
    std::iter::once(elements.len() as u32).chain(halves).map(word).collect()
}

fn key(body: &[Word]) -> Key<'_> {
    Key { header: Header::new(Kind::Expression, 0), body, operands: 0 }
}

impl Graph {
    /// The expression with these elements. They need not be valid.
    pub(crate) fn expression(&mut self, elements: &[u64], storage: Storage) -> Result<Md> {
        check_length(elements.len())?;
        match elements {
            [] => self.intern(key(&[None]), storage),
            _ => self.intern(key(&encode(elements)), storage),
        }
    }

    /// The uniqued expression with these elements, if it exists.
    pub(crate) fn find_expression(&self, elements: &[u64]) -> Option<Md> {
        let body = encode(elements);
        self.find(key(&body), self.place(key(&body)))
    }

    /// The elements of `md`; none unless it is an expression.
    pub(crate) fn elements(&self, md: Md) -> Vec<u64> {
        let body = if self.kind(md) == Kind::Expression { &self.key(md).body[1..] } else { &[] };
        let (pairs, _) = body.as_chunks();
        pairs
            .iter()
            .map(|&[low, high]| u64::from(bits(high)) << 32 | u64::from(bits(low)))
            .collect()
    }

    /// The number that `md` computes, if it is an expression that only pushes a signed constant.
    pub(crate) fn signed_constant(&self, md: Md) -> Option<i64> {
        let elements = self.elements(md);
        let [consts, stack_value, fragment] =
            [DW_OP_consts, DW_OP_stack_value, DW_OP_LLVM_fragment].map(u64::from);
        let (&[operation, value], rest) = elements.split_first_chunk()?;
        let plain = rest.is_empty()
            || rest == [stack_value]
            || rest.len() == 4 && rest.starts_with(&[stack_value, fragment]);
        (operation == consts && plain).then_some(value as i64)
    }
}
