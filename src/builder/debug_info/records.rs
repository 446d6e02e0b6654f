//! Debug records that are inserted through a builder.

use super::DebugBuilder;
use crate::code::{Opcode, TypeId, ValueId};
use crate::error::Result;
use crate::graph::{Md, Storage};
use crate::module::{FlagBehavior, Ir, KindId, RecordId, RecordKind};
use crate::schema::Kind;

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
        self.check_resolved(ir, described)?;
        let record = ir.add_record(owner, kind, operands)?;
        self.track(ir, described);
        Ok(record)
    }
}

/// What owns a record that is to be the last of a block but precede its terminator.
pub(crate) fn before_terminator(ir: &Ir, block: ValueId) -> Result<ValueId> {
    ir.block(block).map(|_| ir.terminator(block).unwrap_or(block))
}

/// The module flag without which LLVM's passes do not track assignments.
const ASSIGNMENT_FLAG: &[u8] = b"debug-info-assignment-tracking";

/// Puts a `#dbg_assign` right after `store`, which gets a `DIAssignID` if it has none.
/// `operands` are those of the record, without the id.
pub(crate) fn track_assignment(ir: &mut Ir, store: ValueId, operands: [Md; 6]) -> Result<RecordId> {
    let instruction = ir.instruction(store)?;
    let (block, module) = instruction
        .block
        .zip(ir.module_of(store))
        .ok_or_else(|| misuse!("{} is in no function", ir.describe_value(store)))?;
    ensure!(
        matches!(ir.nominal_opcode(store), Opcode::Store | Opcode::Alloca | Opcode::Call),
        "expected a store, an alloca or a call of a memory intrinsic, got {}",
        ir.describe_value(store)
    );
    let owner = ir.links(store).next.unwrap_or(block);
    let id = match ir.attachment(store, KindId::ASSIGN_ID) {
        Some(id) => id,
        None => ir.node(Kind::AssignId, Storage::Distinct, &[])?,
    };
    let [value, variable, expression, address, address_expression, location] = operands;
    let operands = [value, variable, expression, id, address, address_expression, location];
    let record = ir.add_record(owner, RecordKind::Assign, &operands)?;
    ir.move_record_to_front(record);
    ir.set_attachment(store, KindId::ASSIGN_ID, Some(id))?;
    if ir.flag(module, ASSIGNMENT_FLAG).is_none() {
        let on = ir.wrap_integer(TypeId::I1, 1)?;
        ir.add_flag(module, FlagBehavior::Max, ASSIGNMENT_FLAG, on)?;
    }
    Ok(record)
}
