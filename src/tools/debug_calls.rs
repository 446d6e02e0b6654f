//! Turning calls to `llvm.dbg.*` into records, so that a module has one form after it gains code.

use crate::error::Result;
use crate::module::{GlobalClass, Ir, ModuleId, RecordKind, Span};
use crate::release::Statement;

/// A call that lacks something which a record needs stays, for the checker to find.
pub(crate) fn debug_calls_to_records(ir: &mut Ir, module: ModuleId) -> Result<()> {
    for function in Vec::from_iter(ir.globals(module, GlobalClass::Function)) {
        let Some(kind) = RecordKind::of_intrinsic(ir.name(function)) else { continue };
        for call in Vec::from_iter(ir.users(function)) {
            let is_call = ir.has_value(call) && ir.callee(call) == Ok(function);
            let statement = is_call.then(|| Statement::of_call(ir, call, kind)).flatten();
            let Some(statement) = statement else { continue };
            let operands = kind.operands().iter().filter_map(|&it| statement.operand(it));
            // The records before a call stay behind, in order, when it goes.
            ir.add_record_unchecked(call, kind, &Vec::from_iter(operands), Span::default())?;
            ir.delete_value(call)?;
        }
        if ir.spelled_by(function).is_empty() {
            ir.delete_value(function)?;
        }
    }
    Ok(())
}
