//! Gives calls the location that inlining needs.

use crate::error::Result;
use crate::module::{GlobalClass, Ir, KindId, ModuleId, RecordKind};
use crate::schema::Kind;

/// Puts each call that lacks a location at line 0 of its function's subprogram, and returns how many
/// there were. An `llvm.dbg.*` call needs its variable's scope, so it is left for the checker.
pub(crate) fn add_call_locations(ir: &mut Ir, module: ModuleId) -> Result<usize> {
    let mut count = 0;
    for function in Vec::from_iter(ir.globals(module, GlobalClass::Function)) {
        let subprogram = ir.attachment(function, KindId::DBG);
        let Some(subprogram) = subprogram.filter(|&it| ir.graph.kind(it) == Kind::Subprogram)
        else {
            continue;
        };
        let calls = Vec::from_iter(ir.instructions_in(function).filter(|&it| {
            ir.nominal_opcode(it).is_call()
                && ir.attachment(it, KindId::DBG).is_none()
                && RecordKind::of_intrinsic(ir.callee_name(it)).is_none()
        }));
        for &call in &calls {
            let location = ir.graph.location(0, 0, subprogram, None)?;
            ir.set_attachment(call, KindId::DBG, Some(location))?;
        }
        count += calls.len();
    }
    Ok(count)
}
