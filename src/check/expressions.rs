//! What rules need to know of a `DIExpression`, and the rule for fragments.

use super::report::Scrutiny;
use super::{Checker, Site};
use crate::dwarf::*;
use crate::graph::{Md, expression_fault, is_supported, steps};

/// Of an expression that is not valid, it says nothing.
#[derive(Clone, Copy, Default)]
pub(super) struct Summary {
    /// The offset and the size in bits.
    pub(super) fragment: Option<(u64, u64)>,
    pub(super) is_entry_value: bool,
    pub(super) is_empty: bool,
    /// Whether it is a value by itself.
    pub(super) is_constant: bool,
    /// The first operation that the code generator has no DWARF for. The verifier passes any that
    /// come after a register.
    pub(super) untranslated: Option<Operation>,
    /// The greatest number of a `DW_OP_LLVM_arg`.
    pub(super) last_argument: Option<u64>,
    /// The most bytes that a `DW_OP_deref_size` reads.
    pub(super) longest_read: u64,
    /// How many values have to be on the stack when it starts.
    pub(super) inputs: u32,
}

/// How many values an operation takes from the stack, and how many it puts there.
#[allow(non_upper_case_globals)]
fn stack_effect(operation: Operation) -> (u32, u32) {
    match operation {
        DW_OP_LLVM_fragment | DW_OP_LLVM_tag_offset | DW_OP_LLVM_entry_value => (0, 0),
        DW_OP_deref
        | DW_OP_deref_size
        | DW_OP_plus_uconst
        | DW_OP_abs
        | DW_OP_neg
        | DW_OP_not
        | DW_OP_stack_value
        | DW_OP_LLVM_convert
        | DW_OP_LLVM_implicit_pointer
        | DW_OP_LLVM_extract_bits_sext
        | DW_OP_LLVM_extract_bits_zext => (1, 1),
        DW_OP_dup => (1, 2),
        DW_OP_swap => (2, 2),
        DW_OP_over => (2, 3),
        DW_OP_rot => (3, 3),
        // DWARF numbers its arithmetic and its comparisons together.
        Operation(code) if (DW_OP_xderef.0..=DW_OP_ne.0).contains(&code) => (2, 1),
        _ => (0, 1),
    }
}

#[allow(non_upper_case_globals)]
fn summarise(elements: &[u64]) -> Summary {
    let rest = elements.strip_prefix(&[DW_OP_LLVM_arg.into(), 0]).unwrap_or(elements);
    let mut summary = Summary {
        is_entry_value: rest.first() == Some(&DW_OP_LLVM_entry_value.into())
            && steps(rest).all(|step| step.operation != DW_OP_LLVM_arg),
        is_empty: elements.is_empty(),
        ..Summary::default()
    };
    let (mut height, mut computes) = (0, false);
    for step in steps(elements) {
        match (step.operation, step.arguments) {
            (DW_OP_LLVM_fragment, &[offset, size]) => summary.fragment = Some((offset, size)),
            (DW_OP_LLVM_arg, &[number]) => {
                summary.last_argument = summary.last_argument.max(Some(number))
            }
            (DW_OP_deref_size, &[bytes]) => summary.longest_read = summary.longest_read.max(bytes),
            (DW_OP_constu | DW_OP_consts, _) if step.index == 0 => summary.is_constant = true,
            (operation, _) => computes |= operation != DW_OP_stack_value,
        }
        let is_register = (DW_OP_reg0.0..=DW_OP_breg31.0).contains(&step.operation.0);
        if !is_supported(step.operation) && !is_register
            || step.operation == DW_OP_LLVM_implicit_pointer
            || step.operation == DW_OP_LLVM_entry_value && !summary.is_entry_value
        {
            summary.untranslated.get_or_insert(step.operation);
        }
        let (taken, given) = stack_effect(step.operation);
        summary.inputs += taken.saturating_sub(height);
        height = height.saturating_sub(taken) + given;
    }
    summary.is_constant &= !computes;
    summary
}

impl Checker<'_> {
    pub(super) fn summary(&mut self, expression: Md) -> Summary {
        *self.summaries.entry(expression).or_insert_with(|| {
            let elements = self.graph.elements(expression);
            expression_fault(&elements).map_or_else(|| summarise(&elements), |_| Summary::default())
        })
    }

    /// Checks that the piece which an expression describes is a proper part of the variable.
    pub(super) fn fragment(&mut self, variable: Md, expression: Md, site: Site) {
        let Some((offset, size)) = self.summary(expression).fragment else { return };
        let Some(whole) = self.variable_size(variable) else { return };
        let fault = match offset.saturating_add(size) {
            end if end > whole => "reaches past the end of",
            _ if size == whole => "covers all of",
            _ => return,
        };
        // LLVM does this sum in 32 bits.
        let is_noticed = u64::from((offset as u32).wrapping_add(size as u32)) > whole
            || u64::from(size as u32) == whole;
        let scrutiny = if is_noticed { self.report.scrutiny } else { Scrutiny::Overlooked };
        self.under(scrutiny, |this| {
            report!(
                this,
                FRAGMENT,
                site,
                "the fragment of {size} bits at bit {offset} {fault} {}, which has {whole} bits; \
                 expected a proper part of it",
                this.show(variable)
            );
        });
    }
}
