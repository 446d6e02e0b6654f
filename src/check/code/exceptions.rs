//! Landing pads, funclets, and the edges that unwind to them.

use super::{Body, Checker, Rule};
use crate::code::{Constant, Opcode, Operator, OperatorFlags, TypeKind, ValueId};
use crate::module::Extra;

use Opcode::{CatchPad, CatchRet, CatchSwitch, CleanupPad, CleanupRet, Invoke, LandingPad, Resume};

/// What a funclet can be inside of.
pub(super) const FUNCLETS: [Opcode; 2] = [CatchPad, CleanupPad];

fn either(opcodes: &[Opcode]) -> String {
    Vec::from_iter(opcodes.iter().map(|opcode| opcode.name())).join(" or a ")
}

impl Checker<'_> {
    #[inline]
    pub(super) fn exceptions(
        &mut self,
        body: &mut Body,
        block: ValueId,
        id: ValueId,
        it: Operator,
    ) {
        let ir = self.ir;
        match (it.opcode, ir.operands(id)) {
            (Invoke, _) => self.unwinds_to(id, &[LandingPad, CatchSwitch, CleanupPad]),
            (Resume, &[exception]) => self.exception_type(body, id, exception),
            (LandingPad, _) => {
                self.pad(body, block, id);
                self.exception_type(body, id, id);
                self.clauses(id, it.flags.contains(OperatorFlags::CLEANUP));
            }
            (CatchPad, &[.., parent]) => {
                self.pad(body, block, id);
                self.belongs_to(id, parent, &[CatchSwitch]);
            }
            (CleanupPad, &[.., parent]) | (CatchSwitch, &[parent, ..]) => {
                self.pad(body, block, id);
                if !ir.is_null(parent) {
                    self.belongs_to(id, parent, &FUNCLETS);
                }
                if it.opcode == CatchSwitch {
                    self.handlers(id);
                }
            }
            (CatchRet, &[pad, _]) => self.belongs_to(id, pad, &[CatchPad]),
            (CleanupRet, &[pad, ..]) => {
                self.belongs_to(id, pad, &[CleanupPad]);
                self.unwinds_to(id, &[CatchSwitch, CleanupPad]);
            }
            _ => return,
        }
        let is_bare = |function| ir.extra(function, Extra::Personality).is_none();
        if !matches!(it.opcode, Invoke | CatchRet | CleanupRet)
            && self.has_known_properties(body.function)
            && is_bare(body.function)
        {
            let fault = "handles exceptions and has no personality; give it its runtime's";
            self.fault(Rule::EXCEPTION, body.function, fault);
        }
    }

    /// The block that a terminator unwinds to.
    fn unwind_target(&self, id: ValueId) -> Option<ValueId> {
        self.ir.operands(id).get(self.ir.unwind_operand(id).ok()??).copied()
    }

    /// Whether one of these may be the first instruction of a block after its phis. Nothing
    /// is said of a block that has none, which has its own finding.
    fn may_start_with(&mut self, block: ValueId, opcodes: &[Opcode]) -> bool {
        let first = self.first_after_phis(block);
        first.is_none_or(|it| self.is_opaque(it) || opcodes.contains(&self.opcode(it)))
    }

    fn first_after_phis(&mut self, block: ValueId) -> Option<ValueId> {
        if let Some(&known) = self.code.starts.get(&block) {
            return known;
        }
        let counts = |&id: &ValueId| self.is_opaque(id) || self.takes_a_place(id);
        let first =
            self.ir.instructions(block).filter(counts).find(|&id| self.opcode(id) != Opcode::Phi);
        self.code.starts.insert(block, first);
        first
    }

    fn unwinds_to(&mut self, id: ValueId, pads: &[Opcode]) {
        if let Some(target) = self.unwind_target(id)
            && !self.may_start_with(target, pads)
        {
            let (target, pads) = (self.show_local(target), either(pads));
            let fault = format!("unwinds to block {target}; start that with a {pads}");
            self.fault(Rule::EXCEPTION, id, fault);
        }
    }

    /// Checks that a pad starts its block, and that only an exception leads there.
    fn pad(&mut self, body: &Body, block: ValueId, id: ValueId) {
        let ir = self.ir;
        if block == body.entry {
            let fault = "is in the first block; move it to a block that is unwound to";
            return self.fault(Rule::EXCEPTION, id, fault);
        }
        if self.first_after_phis(block).is_some_and(|first| first != id && !self.is_opaque(first)) {
            let block = self.show_local(block);
            let fault = format!("does not start block {block}; only phis may come before it");
            return self.fault(Rule::EXCEPTION, id, fault);
        }
        for edge in ir.uses(block) {
            let (from, last) = (edge.user, ir.operands(edge.user).len() - 1);
            if !self.opcode(from).is_terminator() || self.is_opaque(from) {
                continue;
            }
            let unwinds = self.unwind_target(from) == Some(block)
                && edge.index as usize == if self.opcode(from) == Invoke { last - 1 } else { 1 };
            // An edge that unwinds to the wrong kind of pad is reported from its other end.
            let is_handler = self.opcode(from) == CatchSwitch && !unwinds;
            let expected = match self.opcode(id) {
                CatchPad if is_handler && ir.operands(id).last() == Some(&from) => continue,
                CatchPad if !unwinds => "as a handler of its own catchswitch",
                _ if unwinds || is_handler => continue,
                _ => "by unwinding",
            };
            if ir.function_of(from).is_some() {
                let (block, pad) = (self.show_local(block), self.opcode(id).name());
                let fault =
                    format!("leads to block {block}, whose {pad} is only reached {expected}");
                self.fault(Rule::EXCEPTION, from, fault);
            }
        }
    }

    fn exception_type(&mut self, body: &mut Body, id: ValueId, exception: ValueId) {
        let Some(ty) = self.known_type(exception) else { return };
        let (types, (first, expected)) = (&self.ir.types, *body.exception.get_or_insert((id, ty)));
        if !types.same(ty, expected) {
            let fault = format!(
                "has an exception of type {}; expected {}, as the function's first {} has",
                types.shown(ty),
                types.shown(expected),
                self.opcode(first).name()
            );
            self.fault(Rule::EXCEPTION, id, fault);
        }
    }

    fn clauses(&mut self, pad: ValueId, is_cleanup: bool) {
        let ir = self.ir;
        if ir.operands(pad).is_empty() && !is_cleanup {
            self.fault(Rule::EXCEPTION, pad, "catches nothing; add a clause, or make it a cleanup");
        }
        for &clause in ir.operands(pad) {
            let Some(ty) = self.known_type(clause) else { continue };
            let fits = match (&ir.types[ty], ir.as_constant(clause)) {
                (TypeKind::Array { .. }, Some(Constant::Data(_))) => false,
                (kind, _) => matches!(kind, TypeKind::Array { .. } | TypeKind::Pointer { .. }),
            };
            if !fits {
                let fault = format!(
                    "has a clause of type {}; expected a pointer to catch, or an array of them",
                    ir.types.shown(ty)
                );
                self.fault(Rule::EXCEPTION, pad, fault);
            }
        }
    }

    fn handlers(&mut self, switch: ValueId) {
        self.unwinds_to(switch, &[CatchSwitch, CleanupPad]);
        let handlers = self.ir.handlers(switch).unwrap_or_default();
        if handlers.is_empty() {
            self.fault(Rule::EXCEPTION, switch, "has no handler; add a block with a catchpad");
        }
        for &handler in handlers {
            if !self.may_start_with(handler, &[CatchPad]) {
                let handler = self.show_local(handler);
                let fault = format!("has block {handler} as a handler; start that with a catchpad");
                self.fault(Rule::EXCEPTION, switch, fault);
            }
        }
    }

    /// Checks that the token which an instruction names as its pad comes from one of `opcodes`.
    pub(super) fn belongs_to(&mut self, id: ValueId, pad: ValueId, opcodes: &[Opcode]) {
        if !opcodes.contains(&self.opcode(pad)) && !self.is_opaque(pad) {
            let (pad, expected) = (self.ir.describe_value(pad), either(opcodes));
            self.fault(
                Rule::EXCEPTION,
                id,
                format!("names {pad} as its pad; expected a {expected}"),
            );
        }
    }
}
