//! The rules for code and for the globals that hold it.
//!
//! They are the part of LLVM's verifier that frontends run into. A rule says nothing where it
//! cannot be sure: about an opaque item, or about a form that LLVM's reader would upgrade.

mod aliases;
mod attributes;
mod blocks;
mod calls;
mod dominators;
mod exceptions;
mod instructions;
mod intrinsics;
mod memory;
mod symbols;
mod unknown;
mod uses;

use super::{Checker, Rule, Site};
use crate::code::{Opcode, TypeId, ValueId};
use crate::hash::{IdMap, IdSet};
use crate::release::is_debug_intrinsic;

/// What is worked out once for a module.
#[derive(Default)]
pub(super) struct Seen {
    sizes: IdMap<TypeId, memory::Size>,
    intrinsics: IdMap<ValueId, intrinsics::Fit>,
    /// The first instruction after the phis, in each block that has to do with exceptions.
    starts: IdMap<ValueId, Option<ValueId>>,
    /// The constants that have been searched for opaque ones.
    constants: IdSet<ValueId>,
}

/// The function whose code is being checked.
struct Body {
    function: ValueId,
    entry: ValueId,
    /// Whether it is plain where each block leads. If not, rules about paths would only repeat
    /// another finding, or guess.
    has_plain_flow: bool,
    /// The results that have been passed, in the order of the text.
    passed: IdSet<ValueId>,
    /// Made on demand. Most operands come from their own block or from the first.
    dominators: Option<dominators::Dominators>,
    /// The first `landingpad` or `resume`, with the type of its exception.
    exception: Option<(ValueId, TypeId)>,
}

impl Checker<'_> {
    /// Checks a function's header and its body.
    pub(super) fn function_code(&mut self, function: ValueId) {
        self.symbol_itself(function);
        let ir = self.ir;
        let Some(entry) = ir.blocks(function).next() else { return };
        // What a mistake has left of the code would only bring further findings about it.
        if ir
            .origin(function)
            .is_some_and(|(source, at)| !source.mistakes_in(at.span.start..at.span.end).is_empty())
        {
            return;
        }
        let has_plain_flow = self.terminators(function);
        let (passed, dominators, exception) = Default::default();
        let mut body = Body { function, entry, has_plain_flow, passed, dominators, exception };
        self.entry_block(entry);
        for block in ir.blocks(function) {
            self.phis(&body, block);
            for id in ir.instructions(block) {
                self.instruction_code(&mut body, block, id);
            }
        }
    }

    /// Reports a `fault` that continues a sentence about a global, a block or an instruction.
    #[cold]
    fn fault(&mut self, rule: Rule, value: ValueId, fault: impl std::fmt::Display) {
        let message = format!("{} {fault}", self.show_code(value));
        self.report.add(rule, Site::Value(value), message);
    }

    /// Likewise for what LLVM's verifier passes in memory, and its reader refuses.
    #[cold]
    fn unreadable(&mut self, rule: Rule, value: ValueId, fault: impl std::fmt::Display) {
        self.under(super::report::Scrutiny::OnReading, |this| this.fault(rule, value, fault));
    }

    /// Whether an instruction counts in the order of its block. LLVM's reader takes calls of
    /// `llvm.dbg.*` out, and an opaque instruction may be anything.
    fn takes_a_place(&self, id: ValueId) -> bool {
        let is_debug_call = || is_debug_intrinsic(self.ir.callee_name(id));
        !(self.is_opaque(id) || self.is_read(id) && is_debug_call())
    }

    /// A value without the casts between typed pointers, which LLVM's reader drops.
    pub(in crate::check) fn without_casts(&self, mut value: ValueId) -> ValueId {
        while self.ir.expression_in(value).is_some_and(|it| it.opcode == Opcode::BitCast) {
            value = self.ir.operands(value)[0];
        }
        value
    }
}
