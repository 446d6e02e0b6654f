//! Removing debug info, or one kind of attachment.

use super::loop_ids::LoopIds;
use crate::code::{Opcode, ValueId};
use crate::error::Result;
use crate::hash::IdMap;
use crate::module::{GlobalClass, Ir, KindId, ModuleId};
use crate::release::is_debug_intrinsic;

/// Removes what LLVM's `StripDebugInfo` removes, and returns whether there was any. As there,
/// the module flags stay.
pub(crate) fn strip_debug_info(ir: &mut Ir, module: ModuleId) -> Result<bool> {
    let mut changed = false;
    for named in Vec::from_iter(ir.named_lists(module)) {
        let name = ir.named_name(named);
        if name.starts_with(b"llvm.dbg.") || name == b"llvm.gcov" {
            ir.erase_named(named);
            changed = true;
        }
    }
    changed |= strip_variables(ir, module)? | strip_attachments(ir, module, b"dbg")?;
    let mut loop_ids = LoopIds::default();
    for function in Vec::from_iter(ir.globals(module, GlobalClass::Function)) {
        changed |= strip_loop_ids(ir, function, &mut loop_ids)?;
    }
    Ok(changed)
}

/// Removes all that ties variables, labels and types to code, and returns whether there was any.
pub(super) fn strip_variables(ir: &mut Ir, module: ModuleId) -> Result<bool> {
    let mut changed = false;
    for variable in Vec::from_iter(ir.globals(module, GlobalClass::Variable)) {
        changed |= detach_kind(ir, variable, KindId::DBG)?;
    }
    let (intrinsics, functions): (Vec<_>, Vec<_>) =
        ir.globals(module, GlobalClass::Function).partition(|&function| {
            is_debug_intrinsic(ir.name(function)) && ir.blocks(function).next().is_none()
        });
    for function in functions {
        changed |= strip_function(ir, function)?;
    }
    for intrinsic in intrinsics {
        if ir.users(intrinsic).next().is_none() {
            ir.delete_value(intrinsic)?;
            changed = true;
        }
    }
    Ok(changed)
}

/// Removes one kind of attachment from everything, and returns whether there was any.
pub(crate) fn strip_attachments(ir: &mut Ir, module: ModuleId, kind: &[u8]) -> Result<bool> {
    let Some(kind) = ir.find_kind(kind) else { return Ok(false) };
    let classes = [GlobalClass::Variable, GlobalClass::IFunc, GlobalClass::Function];
    let globals = classes.into_iter().flat_map(|class| ir.globals(module, class));
    let holders = Vec::from_iter(globals.flat_map(|it| ir.instructions_in(it).chain([it])));
    holders.into_iter().try_fold(false, |any, holder| Ok(detach_kind(ir, holder, kind)? | any))
}

fn detach_kind(ir: &mut Ir, holder: ValueId, kind: KindId) -> Result<bool> {
    let attached = ir.attachments(holder).any(|(other, _)| other == kind);
    if attached {
        ir.set_attachment(holder, kind, None)?;
    }
    Ok(attached)
}

fn strip_function(ir: &mut Ir, function: ValueId) -> Result<bool> {
    let mut changed = false;
    let instructions = Vec::from_iter(ir.instructions_in(function));
    for owner in Vec::from_iter(ir.blocks(function)).iter().chain(&instructions) {
        while let Some(record) = ir.record_chain(*owner).first {
            ir.erase_record(record);
            changed = true;
        }
    }
    // An allocation site names a debug-info type.
    let kinds = [Some(KindId::ASSIGN_ID), ir.find_kind(b"heapallocsite")];
    for instruction in instructions {
        let is_plain_call = ir.nominal_opcode(instruction) == Opcode::Call;
        let is_unused = ir.users(instruction).next().is_none();
        if is_plain_call && is_unused && is_debug_intrinsic(ir.callee_name(instruction)) {
            ir.delete_value(instruction)?;
            changed = true;
            continue;
        }
        for kind in kinds.into_iter().flatten() {
            changed |= detach_kind(ir, instruction, kind)?;
        }
    }
    Ok(changed)
}

fn strip_loop_ids(ir: &mut Ir, function: ValueId, loop_ids: &mut LoopIds) -> Result<bool> {
    let with_id = |branch| Some((branch, ir.attachment(branch, KindId::LOOP)?));
    let (mut stripped, mut changed) = (IdMap::default(), false);
    for (branch, id) in Vec::from_iter(ir.instructions_in(function).filter_map(with_id)) {
        let new = match stripped.get(&id) {
            Some(&new) => new,
            None => loop_ids.without_locations(&mut ir.graph, id)?,
        };
        stripped.insert(id, new);
        ir.set_attachment(branch, KindId::LOOP, new)?;
        changed |= new != Some(id);
    }
    Ok(changed)
}
