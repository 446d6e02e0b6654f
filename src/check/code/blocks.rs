//! How blocks begin and end: terminators, the entry block, and phis.

use super::{Body, Checker, Rule};
use crate::check::naming::counted;
use crate::code::{Constant, Opcode, ValueId};
use crate::hash::IdMap;

impl Checker<'_> {
    /// Checks that each block ends in its only terminator. Returns whether it is plain where
    /// they all lead.
    pub(super) fn terminators(&mut self, function: ValueId) -> bool {
        let (ir, mut is_plain) = (self.ir, true);
        for block in ir.blocks(function) {
            let (mut last, mut early) = (None, None);
            for id in ir.instructions(block) {
                let is_terminator = |&it: &ValueId| self.opcode(it).is_terminator();
                early = early.or(last.replace(id).filter(is_terminator).map(|end| (end, id)));
                let names_block = || ir.operands(id).iter().any(|&it| ir.as_block(it).is_some());
                is_plain &= !(self.is_opaque(id) && names_block());
            }
            match (last, early) {
                (_, Some((end, next))) => self.early_terminator(end, next),
                (Some(last), _) if self.is_opaque(last) => {}
                (Some(last), _) if self.opcode(last).is_terminator() => continue,
                (Some(last), _) => {
                    let fault = format!(
                        "ends in '{}', and does not run on into the next block; end it with a \
                         terminator such as br, ret or unreachable",
                        self.opcode(last).name()
                    );
                    self.fault(Rule::MISSING_TERMINATOR, block, fault);
                }
                (None, _) => {
                    let fault = "is empty; end it with a terminator such as br, ret or \
                                 unreachable, or delete it";
                    self.fault(Rule::MISSING_TERMINATOR, block, fault);
                }
            }
            is_plain = false;
        }
        is_plain
    }

    fn early_terminator(&mut self, end: ValueId, next: ValueId) {
        let fault = format!(
            "comes after the block has ended in '{}'; leave it out, or start a new block for it",
            self.opcode(end).name()
        );
        self.fault(Rule::EARLY_TERMINATOR, next, fault);
    }

    pub(super) fn entry_block(&mut self, entry: ValueId) {
        let ir = self.ir;
        let advice = "start the function with a block that only branches to it";
        for user in ir.uses(entry).map(|it| it.user) {
            if self.opcode(user).is_terminator() && ir.function_of(user).is_some() {
                let entry = self.show_local(entry);
                let fault = format!("branches to {entry}, the function's first block; {advice}");
                self.fault(Rule::BRANCH_TO_ENTRY, user, fault);
            } else if ir.as_constant(user) == Some(&Constant::BlockAddress)
                && !ir.spelled_by(user).is_empty()
            {
                let fault = format!("is the first, so its address cannot be used; {advice}");
                self.fault(Rule::BRANCH_TO_ENTRY, entry, fault);
            }
        }
    }

    pub(super) fn phis(&mut self, body: &Body, block: ValueId) {
        let (ir, mut other, mut edges) = (self.ir, None, None);
        for id in ir.instructions(block) {
            if self.opcode(id) != Opcode::Phi {
                other = other.or_else(|| self.takes_a_place(id).then_some(id));
            } else if let Some(other) = other {
                let fault = format!(
                    "comes after '{}'; move it to the start of block {}",
                    self.opcode(other).name(),
                    self.show_local(block)
                );
                self.fault(Rule::PHI_PLACE, id, fault);
            } else if body.has_plain_flow && !self.is_opaque(id) {
                let edges = edges.get_or_insert_with(|| Edges::to(self, block));
                if let Some(fault) = self.phi_fault(id, block, edges) {
                    self.fault(Rule::PHI_ENTRIES, id, fault);
                }
            }
        }
    }

    fn phi_fault(&self, phi: ValueId, block: ValueId, edges: &mut Edges) -> Option<String> {
        let (ir, show) = (self.ir, |value| self.show_local(value));
        for (&value, &from) in ir.operands(phi).iter().zip(ir.companions(phi)) {
            let Some(source) = edges.sources.get_mut(&from) else {
                return Some(format!(
                    "has a value for block {}, which does not branch to {}; name the block that \
                     the branch is in, or leave the entry out",
                    show(from),
                    show(block)
                ));
            };
            if source.phi.replace(phi) != Some(phi) {
                (source.entries, source.value) = (0, value);
            }
            source.entries += 1;
            if source.value != value && !self.may_be_equal(phi, source.value, value) {
                let from = show(from);
                return Some(format!("has two different values for block {from}; expected one"));
            }
        }
        // Each block that passes has used up an entry, so this takes no longer than the phi is.
        edges.order.iter().find_map(|from| {
            let source = &edges.sources[from];
            match if source.phi == Some(phi) { source.entries } else { 0 } {
                entries if entries == source.branches => None,
                0 => Some(format!(
                    "has no value for block {}, which branches to {}; add an entry for it",
                    show(*from),
                    show(block)
                )),
                entries => Some(format!(
                    "names block {} {}, and that has {} to {}; expected an entry for each edge",
                    show(*from),
                    counted(entries, "time"),
                    counted(source.branches, "edge"),
                    show(block)
                )),
            }
        })
    }

    /// Whether LLVM's reader may make one constant of two, by folding or by dropping a pointee.
    fn may_be_equal(&self, user: ValueId, a: ValueId, b: ValueId) -> bool {
        let ir = self.ir;
        let is_compound = |value| ir.as_constant(value).is_some_and(|it| !it.is_data());
        let may_fold = is_compound(a) || is_compound(b) || ir.type_of(a) != ir.type_of(b);
        self.is_read(user) && ir.is_constant(a) && ir.is_constant(b) && may_fold
    }
}

/// The branches to one block.
struct Edges {
    sources: IdMap<ValueId, Predecessor>,
    order: Vec<ValueId>,
}

struct Predecessor {
    branches: usize,
    /// The last phi that named it, how often that did, and with which value.
    phi: Option<ValueId>,
    entries: usize,
    value: ValueId,
}

impl Edges {
    fn to(checker: &Checker<'_>, block: ValueId) -> Edges {
        let (mut sources, mut order) = (IdMap::default(), Vec::new());
        for from in checker.ir.predecessors(block) {
            let new = || {
                order.push(from);
                Predecessor { branches: 0, phi: None, entries: 0, value: from }
            };
            sources.entry(from).or_insert_with(new).branches += 1;
        }
        order.reverse();
        Edges { sources, order }
    }
}
