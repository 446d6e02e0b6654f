//! Debug records

use super::convert::{all_held, counted_from_one, to_c};
use crate::api::arg;
use crate::capi::boundary::{Unchecked, array, call_shared};
use crate::capi::handles::{MDRecordRef, MDRef, MDValueRef};
use crate::error::Result;
use crate::module::{RecordKind, RecordOperand};

/// What a debug record says.
#[repr(C)]
#[allow(dead_code, clippy::enum_variant_names, reason = "C callers name the values")]
pub enum MDRecordKind {
    /// `#dbg_value(value, variable, expression, location)`
    MDRecordValue = 1,
    /// `#dbg_declare(value, variable, expression, location)`, where the value is an address.
    MDRecordDeclare = 2,
    /// `#dbg_assign(value, variable, expression, id, address, address expression, location)`
    MDRecordAssign = 3,
    /// `#dbg_label(label, location)`
    MDRecordLabel = 4,
    /// `#dbg_declare_value(value, variable, expression, location)`
    MDRecordDeclareValue = 5,
}

/// An operand of a debug record.
#[repr(C)]
#[allow(dead_code, clippy::enum_variant_names, reason = "C callers name the values")]
pub enum MDRecordOperand {
    /// The value or address: a wrapped value, a `DIArgList`, or `!{}` for none.
    MDOperandValue = 1,
    /// The `DILocalVariable`.
    MDOperandVariable = 2,
    /// The `DIExpression` that applies to the value.
    MDOperandExpression = 3,
    /// The `DIAssignID` of an assignment.
    MDOperandAssignID = 4,
    /// The address that an assignment stores to.
    MDOperandAddress = 5,
    /// The `DIExpression` that applies to that address.
    MDOperandAddressExpression = 6,
    /// The `DILabel`.
    MDOperandLabel = 7,
    /// The `DILocation`.
    MDOperandLocation = 8,
}

pub(crate) fn record_kind(kind: Unchecked<MDRecordKind>) -> Result<RecordKind> {
    counted_from_one(kind, &RecordKind::ALL)
}

pub(super) fn record_operand(which: Unchecked<MDRecordOperand>) -> Result<RecordOperand> {
    use RecordOperand::*;
    let all = [Value, Variable, Expression, AssignId, Address, AddressExpression, Label, Location];
    counted_from_one(which, &all)
}

/// Adds a record before an instruction, or at the end of a block, where the next instruction takes
/// it: whichever `place` is. It follows the records that are there. The operands are in the order
/// that `MDRecordKind` shows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDRecordCreate(
    place: MDValueRef,
    kind: Unchecked<MDRecordKind>,
    operands: *const MDRef,
    count: usize,
) -> MDRecordRef {
    call_shared(place, |cx| {
        let operands = all_held("operands", pointed!(array(operands, count)))?;
        cx.add_record(held!(place), arg!(record_kind(kind)), &operands).map(to_c)
    })
}

/// The first record before an instruction, or the first that trails in a block. NULL if none.
#[unsafe(no_mangle)]
pub extern "C" fn MDValueGetFirstRecord(place: MDValueRef) -> MDRecordRef {
    call_shared(place, |cx| Ok(cx.out(cx.ir.record_chain(cx.record_owner_id(held!(place))?).first)))
}

/// The next record in the same place, or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn MDRecordGetNext(record: MDRecordRef) -> MDRecordRef {
    call_shared(record, |cx| Ok(cx.out(cx.ir.record(arg!(cx.record_id(record))).links.next)))
}

/// The instruction that a record precedes, or the block that it trails in.
#[unsafe(no_mangle)]
pub extern "C" fn MDRecordGetPlace(record: MDRecordRef) -> MDValueRef {
    call_shared(record, |cx| cx.record_place(held!(record)).map(to_c))
}

/// What a record says.
#[unsafe(no_mangle)]
pub extern "C" fn MDRecordGetKind(record: MDRecordRef) -> Unchecked<MDRecordKind> {
    call_shared(record, |cx| Ok(Unchecked::new(cx.record_kind(held!(record))? as u32 + 1)))
}

/// One of a record's operands. NULL if its kind has no such operand, or if that was a temporary
/// that has been deleted.
#[unsafe(no_mangle)]
pub extern "C" fn MDRecordGetOperand(
    record: MDRecordRef,
    which: Unchecked<MDRecordOperand>,
) -> MDRef {
    call_shared(record, |cx| {
        cx.record_operand(held!(record), arg!(record_operand(which))).map(to_c)
    })
}

/// Replaces one of a record's operands.
#[unsafe(no_mangle)]
pub extern "C" fn MDRecordSetOperand(
    record: MDRecordRef,
    which: Unchecked<MDRecordOperand>,
    operand: MDRef,
) -> bool {
    call_shared((record, operand), |cx| {
        cx.set_record_operand(held!(record), arg!(record_operand(which)), held!(operand))
            .map(|()| true)
    })
}

/// Removes a record.
#[unsafe(no_mangle)]
pub extern "C" fn MDRecordErase(record: MDRecordRef) -> bool {
    call_shared(record, |cx| cx.erase_record(held!(record)).map(|()| true))
}
