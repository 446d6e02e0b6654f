//! Profile data: `!prof`, `!memprof` and `!callsite`.

use super::attachments::Attached;
use super::naming::counted;
use super::{Checker, Role, Site};
use crate::code::Opcode;
use crate::graph::Md;
use crate::schema::Kind;

impl Checker<'_> {
    #[cold]
    fn wrong_profile(&mut self, it: Attached, expected: &str) {
        report!(
            self,
            PROFILE,
            it.site(),
            "{} is {}; expected {expected}",
            self.show_attachment(it.holder, it.kind),
            self.show_contents(it.node)
        );
    }

    fn profile_name(&self, node: Md) -> &[u8] {
        self.as_string(self.graph.operands(node).first().copied().flatten()).unwrap_or_default()
    }

    pub(super) fn function_profile(&mut self, it: Attached) {
        let count = self.graph.operands(it.node).get(1).copied().flatten();
        match self.profile_name(it.node) {
            b"unknown" => self.unknown_profile(it),
            b"function_entry_count" | b"synthetic_function_entry_count" => {
                if !self.is(count, Kind::Constant) {
                    self.wrong_profile(it, "a count after the name");
                }
            }
            _ => self.wrong_profile(
                it,
                "'function_entry_count', 'synthetic_function_entry_count' or 'unknown' first",
            ),
        }
    }

    fn unknown_profile(&mut self, it: Attached) {
        let is_name = |md| self.as_string(md).is_some_and(|name| !name.is_empty());
        if !matches!(self.graph.operands(it.node), &[_, pass] if is_name(pass)) {
            self.wrong_profile(it, "'unknown' and then the name of the pass that lost the counts");
        }
    }

    pub(super) fn instruction_profile(&mut self, it: Attached) {
        let is_unknown = match self.profile_name(it.node) {
            b"VP" => return self.value_profile(it),
            b"unknown" => true,
            b"branch_weights" => false,
            _ => return self.wrong_profile(it, "'branch_weights', 'VP' or 'unknown' first"),
        };
        let (least, most) = match self.opcode(it.holder) {
            _ if self.is_opaque(it.holder) => return,
            Opcode::Call => (1, 1),
            Opcode::Invoke => (1, 2),
            Opcode::Select => (2, 2),
            Opcode::Br | Opcode::Switch | Opcode::IndirectBr | Opcode::CallBr => {
                let successors = self.ir.successor_indices(it.holder).len();
                (successors, successors)
            }
            _ => (0, 0),
        };
        if most == 0 {
            self.misplaced(it, "an instruction that branches, selects or calls");
        } else if !is_unknown {
            self.weights(it, least, most);
        }
        if is_unknown {
            self.unknown_profile(it);
        }
    }

    fn weights(&mut self, it: Attached, least: usize, most: usize) {
        let operands = self.graph.operands(it.node);
        // A second string says where the weights came from.
        let skipped = 1 + usize::from(operands.len() > 2 && self.is(operands[1], Kind::String));
        let count = operands.len() - skipped;
        if !(least..=most).contains(&count) {
            report!(
                self,
                PROFILE,
                it.site(),
                "{} has {} in {}; expected {most}, one for each way that it can go",
                self.show_attachment(it.holder, it.kind),
                counted(count, "weight"),
                self.show(it.node)
            );
        }
        if self.first(it.node, Role::Weights) {
            self.integers(it.node, skipped, "a branch weight");
        }
    }

    fn integers(&mut self, node: Md, from: usize, what: &str) {
        for (index, &operand) in self.graph.operands(node).iter().enumerate().skip(from) {
            if !self.is_integer(operand) {
                self.wrong_part(node, index, what, "an integer");
            }
        }
    }

    #[cold]
    fn wrong_part(&mut self, node: Md, index: usize, what: &str, expected: &str) {
        report!(
            self,
            PROFILE,
            Site::Operand(node, index),
            "{} has {} as {what}; expected {expected}",
            self.show(node),
            self.show(self.graph.operands(node).get(index).copied().flatten())
        );
    }

    fn value_profile(&mut self, it: Attached) {
        let operands = self.graph.operands(it.node);
        if operands.len() < 5 || operands.len().is_multiple_of(2) {
            return self.wrong_profile(it, "'VP', a kind, a total, and pairs of value and count");
        }
        let opcode = self.opcode(it.holder);
        match self.as_unsigned(operands[1]) {
            Some(0 | 1) if !opcode.is_call() && opcode != Opcode::Unknown => {
                self.misplaced(it, "calls, as it counts call targets or sizes");
            }
            Some(0..=2) => {}
            _ => self.wrong_part(it.node, 1, "its kind of value profile", "0, 1 or 2"),
        }
    }

    pub(super) fn call_stack(&mut self, node: Md) {
        if !self.first(node, Role::CallStack) {
            return;
        }
        if self.graph.operands(node).is_empty() {
            let stack = self.show(node);
            report!(
                self,
                PROFILE,
                Site::Node(node),
                "{stack} is an empty call stack; expected a frame"
            );
        }
        self.integers(node, 0, "a frame of a call stack");
    }

    /// `!memprof`: what was seen of an allocation, for each of its call stacks.
    pub(super) fn allocations(&mut self, list: Md) {
        if !self.first(list, Role::Allocations) {
            return;
        }
        let entries = self.graph.operands(list);
        if entries.is_empty() {
            let node = self.show(list);
            report!(
                self,
                PROFILE,
                Site::Node(list),
                "{node} is an empty !memprof; expected an entry"
            );
        }
        for (index, &entry) in entries.iter().enumerate() {
            match self.as_node(entry).filter(|&entry| self.graph.operands(entry).len() >= 2) {
                Some(entry) => self.allocation(entry),
                None => self.wrong_part(
                    list,
                    index,
                    "an entry of !memprof",
                    "a call stack and a string",
                ),
            }
        }
    }

    fn allocation(&mut self, entry: Md) {
        if !self.first(entry, Role::Allocation) {
            return;
        }
        let operands = self.graph.operands(entry);
        match self.as_node(operands[0]) {
            Some(stack) => self.call_stack(stack),
            None => self.wrong_part(entry, 0, "its call stack", "a tuple of integers"),
        }
        if !self.is(operands[1], Kind::String) {
            self.wrong_part(entry, 1, "its type of allocation", "a string such as 'cold'");
        }
        for (index, &size) in operands.iter().enumerate().skip(2) {
            let pair = self.as_node(size).map(|size| self.graph.operands(size));
            if !matches!(pair, Some(&[a, b]) if self.is_integer(a) && self.is_integer(b)) {
                self.wrong_part(entry, index, "the size for a context", "a pair of integers");
            }
        }
    }
}
