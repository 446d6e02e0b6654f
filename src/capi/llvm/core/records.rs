//! Debug records

use super::enums::LLVMDbgRecordKind;
use crate::capi::llvm::glue::*;
use crate::graph::Md;
use crate::module::{Ir, RecordId, RecordKind, RecordOperand};
use crate::schema::Kind;

/// An operand of a record that describes a variable.
fn variable_operand(record: RecordId, ir: &Ir, operand: RecordOperand) -> Result<Option<Md>> {
    ensure!(
        ir.record(record).kind != RecordKind::Label,
        "expected a record of a variable, got a #dbg_label"
    );
    Ok(ir.record_operand(record, operand))
}

/// The first of the records just before an instruction, or NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetFirstDbgRecord(instruction: LLVMValueRef) -> LLVMDbgRecordRef {
    checked!((instruction), |cx| arg!(cx.ir.instruction(instruction)).records.first)
}

/// The last of the records just before an instruction, or NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetLastDbgRecord(instruction: LLVMValueRef) -> LLVMDbgRecordRef {
    checked!((instruction), |cx| arg!(cx.ir.instruction(instruction)).records.last)
}

/// The record after this one at the same instruction, or NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetNextDbgRecord(record: LLVMDbgRecordRef) -> LLVMDbgRecordRef {
    checked!((record), |cx| cx.ir.record(record).links.next)
}

/// The record before this one at the same instruction, or NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetPreviousDbgRecord(record: LLVMDbgRecordRef) -> LLVMDbgRecordRef {
    checked!((record), |cx| cx.ir.record(record).links.previous)
}

/// What a record says. `#dbg_declare_value`, which LLVM-C has no name for, counts as a declaration.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDbgRecordGetKind(record: LLVMDbgRecordRef) -> Unchecked<LLVMDbgRecordKind> {
    use LLVMDbgRecordKind::*;
    checked!((record), |cx| match cx.ir.record(record).kind {
        RecordKind::Label => LLVMDbgRecordLabel,
        RecordKind::Declare | RecordKind::DeclareValue => LLVMDbgRecordDeclare,
        RecordKind::Value => LLVMDbgRecordValue,
        RecordKind::Assign => LLVMDbgRecordAssign,
    } as c_uint)
}

/// The `DILocation` of a record.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDbgRecordGetDebugLoc(record: LLVMDbgRecordRef) -> LLVMMetadataRef {
    checked!((record), |cx| cx.ir.record_operand(record, RecordOperand::Location))
}

/// The `DILocalVariable` of a record that is no label.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDbgVariableRecordGetVariable(record: LLVMDbgRecordRef) -> LLVMMetadataRef {
    checked!((record), |cx| arg!(variable_operand(record, &cx.ir, RecordOperand::Variable)))
}

/// The `DIExpression` of a record that is no label.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDbgVariableRecordGetExpression(record: LLVMDbgRecordRef) -> LLVMMetadataRef {
    checked!((record), |cx| arg!(variable_operand(record, &cx.ir, RecordOperand::Expression)))
}

/// The value of a record that is no label, or one of those in its `DIArgList`. NULL if the record
/// has `!{}` instead.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDbgVariableRecordGetValue(
    record: LLVMDbgRecordRef,
    index: c_uint,
) -> LLVMValueRef {
    checked!((record), |cx| {
        let operand = [arg!(variable_operand(record, &cx.ir, RecordOperand::Value))];
        let list = operand[0].filter(|&md| cx.ir.graph.kind(md) == Kind::ArgList);
        let all = list.map_or(&operand[..], |list| cx.ir.graph.operands(list));
        let one = all
            .get(index as usize)
            .ok_or_else(|| misuse!("there is no value {index}: the record has {}", all.len()))?;
        one.and_then(|wrapper| cx.ir.value_in(wrapper))
    })
}
