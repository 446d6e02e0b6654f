//! Finding debug records, and changing their values
//!
//! The first search goes through all records of the context, and later ones do not. Calls to
//! `llvm.dbg.*` are no records.

use crate::api::arg;
use crate::capi::boundary::{Unchecked, call_shared};
use crate::capi::handles::{MDRecordRef, MDRef, MDValueRef};
use crate::capi::native::convert::{fill, tell, to_c};
use crate::capi::native::record::{MDRecordOperand, record_operand};

/// The records that have a value as theirs, in their `DIArgList` or as their address, oldest first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDValueGetRecordUsers(
    value: MDValueRef,
    out: *mut MDRecordRef,
    capacity: usize,
) -> usize {
    call_shared(value, |cx| {
        // SAFETY: the caller has room for `capacity` items.
        unsafe { fill(out, capacity, cx.records_using(held!(value))?.into_iter().map(to_c)) }
    })
}

/// The `#dbg_assign` records that have a `DIAssignID`, such as a store's, oldest first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn DIAssignIDGetRecords(
    id: MDRef,
    out: *mut MDRecordRef,
    capacity: usize,
) -> usize {
    call_shared(id, |cx| {
        // SAFETY: the caller has room for `capacity` items.
        unsafe { fill(out, capacity, cx.assignment_records(held!(id))?.into_iter().map(to_c)) }
    })
}

/// Puts `replacement` wherever the record has `old`. `changed`, which may be NULL, is set to
/// whether it had.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDRecordReplaceValue(
    record: MDRecordRef,
    old: MDValueRef,
    replacement: MDValueRef,
    changed: *mut bool,
) -> bool {
    call_shared((record, old, replacement), |cx| {
        let outcome = cx.replace_record_value(held!(record), held!(old), held!(replacement));
        // SAFETY: the C caller passes null, or a pointer that can be written through.
        unsafe { tell(changed, outcome) }
    })
}

/// Makes a record say that its `MDOperandValue` or its `MDOperandAddress` is not known: each value
/// in it turns into poison. As in LLVM, an address that is among those values goes too.
#[unsafe(no_mangle)]
pub extern "C" fn MDRecordKill(record: MDRecordRef, which: Unchecked<MDRecordOperand>) -> bool {
    call_shared(record, |cx| {
        cx.kill_record_operand(held!(record), arg!(record_operand(which))).map(|()| true)
    })
}

/// Whether a record's value, or its address, tells a debugger nothing.
#[unsafe(no_mangle)]
pub extern "C" fn MDRecordIsKilled(record: MDRecordRef, which: Unchecked<MDRecordOperand>) -> bool {
    call_shared(record, |cx| {
        cx.is_record_operand_killed(held!(record), arg!(record_operand(which)))
    })
}
