//! Turning calls to `llvm.dbg.*` into records, so that a module has one form after it gains code.

use crate::error::Result;
use crate::module::{GlobalClass, Ir, ModuleId, Span};
use crate::release::{Statement, has_offset, is_debug_intrinsic};

/// A call that lacks something which a record needs stays, for the checker to find. As in LLVM, one
/// with an offset is dropped.
pub(crate) fn debug_calls_to_records(ir: &mut Ir, module: ModuleId) -> Result<()> {
    for function in Vec::from_iter(ir.globals(module, GlobalClass::Function)) {
        if !is_debug_intrinsic(ir.name(function)) {
            continue;
        }
        for call in Vec::from_iter(ir.users(function)) {
            if !ir.has_value(call) || ir.callee(call) != Ok(function) {
                continue;
            }
            if !has_offset(ir, call) {
                let Some(statement) = Statement::upgraded(ir, call)? else { continue };
                let kind = statement.kind;
                let operands = kind.operands().iter().filter_map(|&it| statement.operand(it));
                // The records before a call stay behind, in order, when it goes.
                ir.add_record_unchecked(call, kind, &Vec::from_iter(operands), Span::default())?;
            }
            ir.delete_value(call)?;
        }
        if ir.spelled_by(function).is_empty() {
            ir.delete_value(function)?;
        }
    }
    Ok(())
}
