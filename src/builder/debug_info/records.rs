//! Debug records that are inserted through a builder.

use super::DebugBuilder;
use crate::error::Result;
use crate::graph::{Graph, Md};
use crate::module::{Ir, RecordId, RecordKind, ValueId};
use crate::schema::Field;

impl DebugBuilder {
    /// Adds a record just before an instruction, or trailing in a block.
    #[inline]
    pub(crate) fn insert_record(
        &mut self,
        ir: &mut Ir,
        owner: ValueId,
        kind: RecordKind,
        operands: &[Md],
    ) -> Result<RecordId> {
        let described = operands[usize::from(kind != RecordKind::Label)];
        // LLVM insists on this for these kinds, and leaves the others to its verifier.
        if !matches!(kind, RecordKind::Value | RecordKind::Assign) {
            self.check_same_subprogram(&ir.graph, described, operands[operands.len() - 1])?;
        }
        self.check_resolved(ir, described)?;
        let record = ir.add_record(owner, kind, operands)?;
        self.track(ir, described);
        Ok(record)
    }

    #[inline]
    fn check_same_subprogram(&mut self, graph: &Graph, described: Md, location: Md) -> Result<()> {
        let mut differing = |afresh: bool| {
            if afresh {
                self.scopes.forget();
            }
            let mut subprogram = |node| {
                let found = self.scopes.subprogram(graph, graph.link(node, Field::Scope)?)?;
                graph.is_resolved(found).then_some(found)
            };
            subprogram(described).zip(subprogram(location)).filter(|(a, b)| a != b)
        };
        match differing(false).and_then(|_| differing(true)) {
            None => Ok(()),
            Some((own, other)) => Err(misuse!(
                "{} is in {}, but the location is in {}; both have to be in the same one",
                graph.describe(described),
                graph.describe(own),
                graph.describe(other)
            )),
        }
    }
}

impl Ir {
    /// What owns a record that is to be the last of a block but precede its terminator.
    pub(crate) fn before_terminator(&self, block: ValueId) -> Result<ValueId> {
        let ends_block = |&last: &ValueId| {
            self.as_instruction(last).is_some_and(|last| last.opcode.is_terminator())
        };
        Ok(self.block(block)?.instructions.last.filter(ends_block).unwrap_or(block))
    }
}
