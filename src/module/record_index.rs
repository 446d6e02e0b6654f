//! Finding the debug records that hold a value or a `DIAssignID`.
//!
//! Most programs never ask, so records keep no lists of uses. The index is made by the first
//! question, and each later one adds what has happened since.

use super::{Ir, RecordId, RecordOperand};
use crate::arena::Id;
use crate::graph::Md;
use crate::hash::IdMap;
use crate::schema::Kind;
use crate::sorting::Arrange;

#[derive(Default)]
pub(super) struct RecordIndex {
    /// A list may have a record twice, or one that no longer holds the piece.
    holders: IdMap<Md, Vec<RecordId>>,
    /// The number of the newest record that has been looked at.
    newest: u32,
    changed: Vec<RecordId>,
}

impl RecordIndex {
    #[inline]
    pub(super) fn note_change(&mut self, id: RecordId) {
        self.changed.extend((id.bits() <= self.newest).then_some(id));
    }
}

impl Ir {
    /// The wrappers that a record holds, also in a `DIArgList`, and its assignment's id.
    fn indexed_operands(&self, id: RecordId) -> Vec<Md> {
        let operands = self.has_record(id).then(|| self.record_operands(id));
        let mut found = Vec::new();
        for (operand, md) in operands.into_iter().flatten() {
            match md.filter(|_| operand.is_value() || operand == RecordOperand::AssignId) {
                Some(list) if self.graph.kind(list) == Kind::ArgList => {
                    found.extend(self.graph.operands(list).iter().flatten());
                }
                md => found.extend(md),
            }
        }
        found
    }

    fn update_record_index(&mut self) {
        for old in self.graph.take_replaced() {
            let records = self.record_index.holders.remove(&old).unwrap_or_default();
            self.record_index.changed.extend(records);
        }
        let (mut pending, end) =
            (std::mem::take(&mut self.record_index.changed), self.records.next_number());
        pending.extend((self.record_index.newest + 1..end).filter_map(RecordId::from_bits));
        self.record_index.newest = end - 1;
        for id in pending {
            for md in self.indexed_operands(id) {
                self.graph.report_replacement(md);
                self.record_index.holders.entry(md).or_default().push(id);
            }
        }
    }

    /// The records that hold a wrapper or a `DIAssignID`, oldest first.
    pub(crate) fn records_holding(&mut self, md: Md) -> Vec<RecordId> {
        self.update_record_index();
        let mut records = self.record_index.holders.remove(&md).unwrap_or_default();
        records.arrange();
        records.dedup();
        records.retain(|&id| self.indexed_operands(id).contains(&md));
        self.record_index.holders.extend((!records.is_empty()).then(|| (md, records.clone())));
        records
    }
}
