//! Debug info on code
//!
//! Every argument of a debug record is required, except a label's place. A record's variable or
//! label has to be in the same subprogram as the record's location.

use super::arguments::*;
use crate::builder::debug_info::before_terminator;
use crate::capi::boundary::glance;
use crate::code::ValueId;
use crate::module::{GlobalClass, KindId, RecordKind};

fn instruction_id(handle: LLVMValueRef, context: &Context) -> Result<ValueId> {
    let id = context.value_id(handle)?;
    context.ir.instruction(id).map(|_| id)
}

fn block_id(handle: LLVMBasicBlockRef, context: &Context) -> Result<ValueId> {
    let id = context.value_id(handle)?;
    context.ir.block(id).map(|_| id)
}

fn function_id(handle: LLVMValueRef, context: &Context) -> Result<ValueId> {
    let id = context.value_id(handle)?;
    context.ir.global_of(id, GlobalClass::Function).map(|_| id)
}

fn wrapper(handle: LLVMValueRef, context: &mut Context) -> Result<Md> {
    let id = context.value_id(handle)?;
    context.ir.wrap_value(id)
}

#[inline]
fn variable_record(
    context: &mut Context,
    builder: LLVMDIBuilderRef,
    (kind, owner): (RecordKind, ValueId),
    value: LLVMValueRef,
    [variable, expression, location]: [LLVMMetadataRef; 3],
) -> Result<LLVMDbgRecordRef> {
    let variable = arg!(context.node_argument(variable, Kind::LocalVariable));
    let expression = arg!(context.node_argument(expression, Kind::Expression));
    let location = arg!(context.node_argument(location, Kind::Location));
    let value = arg!(wrapper(value, context));
    let (builder, ir) = arg!(context.object::<DebugBuilder>(builder));
    let record =
        builder.insert_record(ir, owner, kind, &[value, variable, expression, location])?;
    Ok(context.out(record))
}

fn label_record(
    context: &mut Context,
    builder: LLVMDIBuilderRef,
    owner: Option<ValueId>,
    [label, location]: [LLVMMetadataRef; 2],
) -> Result<LLVMDbgRecordRef> {
    let label = arg!(context.node_argument(label, Kind::Label));
    let location = arg!(context.node_argument(location, Kind::Location));
    let (builder, ir) = arg!(context.object::<DebugBuilder>(builder));
    // A record needs an owner, so one that is to be nowhere gets a block in no function.
    let owner = owner.map_or_else(|| ir.create_block(b""), Ok)?;
    let record = builder.insert_record(ir, owner, RecordKind::Label, &[label, location])?;
    Ok(context.out(record))
}

/// Adds a `#dbg_declare`, which says that `value` is the variable's address, before an instruction.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDIBuilderInsertDeclareRecordBefore(
    builder: LLVMDIBuilderRef,
    value: LLVMValueRef,
    variable: LLVMMetadataRef,
    expression: LLVMMetadataRef,
    location: LLVMMetadataRef,
    instruction: LLVMValueRef,
) -> LLVMDbgRecordRef {
    call((builder, value), |context| {
        let place = (RecordKind::Declare, arg!(instruction_id(instruction, context)));
        variable_record(context, builder, place, value, [variable, expression, location])
    })
}

/// Adds a `#dbg_declare` at the end of a block, or before its terminator if it has one.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDIBuilderInsertDeclareRecordAtEnd(
    builder: LLVMDIBuilderRef,
    value: LLVMValueRef,
    variable: LLVMMetadataRef,
    expression: LLVMMetadataRef,
    location: LLVMMetadataRef,
    block: LLVMBasicBlockRef,
) -> LLVMDbgRecordRef {
    call((builder, value), |context| {
        let block = arg!(block_id(block, context));
        let place = (RecordKind::Declare, before_terminator(&context.ir, block)?);
        variable_record(context, builder, place, value, [variable, expression, location])
    })
}

/// Adds a `#dbg_value`, which says that the variable now equals `value`, before an instruction.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDIBuilderInsertDbgValueRecordBefore(
    builder: LLVMDIBuilderRef,
    value: LLVMValueRef,
    variable: LLVMMetadataRef,
    expression: LLVMMetadataRef,
    location: LLVMMetadataRef,
    instruction: LLVMValueRef,
) -> LLVMDbgRecordRef {
    call((builder, value), |context| {
        let place = (RecordKind::Value, arg!(instruction_id(instruction, context)));
        variable_record(context, builder, place, value, [variable, expression, location])
    })
}

/// Adds a `#dbg_value` at the very end of a block, where it waits for the next instruction.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDIBuilderInsertDbgValueRecordAtEnd(
    builder: LLVMDIBuilderRef,
    value: LLVMValueRef,
    variable: LLVMMetadataRef,
    expression: LLVMMetadataRef,
    location: LLVMMetadataRef,
    block: LLVMBasicBlockRef,
) -> LLVMDbgRecordRef {
    call((builder, value), |context| {
        let place = (RecordKind::Value, arg!(block_id(block, context)));
        variable_record(context, builder, place, value, [variable, expression, location])
    })
}

/// Adds a `#dbg_label` before an instruction. Before NULL, the record is in no function.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDIBuilderInsertLabelBefore(
    builder: LLVMDIBuilderRef,
    label: LLVMMetadataRef,
    location: LLVMMetadataRef,
    instruction: LLVMValueRef,
) -> LLVMDbgRecordRef {
    call((builder, label), |context| {
        let instruction = match instruction.is_null() {
            true => None,
            false => Some(arg!(instruction_id(instruction, context))),
        };
        label_record(context, builder, instruction, [label, location])
    })
}

/// Adds a `#dbg_label` at the very end of a block, where it waits for the next instruction. With
/// NULL for the block, the record is in no function.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDIBuilderInsertLabelAtEnd(
    builder: LLVMDIBuilderRef,
    label: LLVMMetadataRef,
    location: LLVMMetadataRef,
    block: LLVMBasicBlockRef,
) -> LLVMDbgRecordRef {
    call((builder, label), |context| {
        let block = if block.is_null() { None } else { Some(arg!(block_id(block, context))) };
        label_record(context, builder, block, [label, location])
    })
}

/// A function's subprogram, or NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetSubprogram(function: LLVMValueRef) -> LLVMMetadataRef {
    call(function, |context| {
        let function = arg!(function_id(function, context));
        Ok(context.out(context.ir.attachment(function, KindId::DBG)))
    })
}

/// Gives a function its subprogram, or takes it away with NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMSetSubprogram(function: LLVMValueRef, subprogram: LLVMMetadataRef) {
    call((function, subprogram), |context| {
        let function = arg!(function_id(function, context));
        let subprogram = arg!(context.optional_node_argument(subprogram, Kind::Subprogram));
        context.ir.set_attachment(function, KindId::DBG, subprogram)
    })
}

/// An instruction's location, or NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMInstructionGetDebugLoc(instruction: LLVMValueRef) -> LLVMMetadataRef {
    let look = |cx: &Context, it| {
        let location = cx.ir.instruction_if_there(it)?.0;
        location.is_none_or(|it| cx.ir.graph.kind_if_there(it).is_some()).then(|| cx.out(location))
    };
    glance(instruction, look, move || {
        call(instruction, |context| {
            let instruction = arg!(instruction_id(instruction, context));
            Ok(context.out(context.ir.attachment(instruction, KindId::DBG)))
        })
    })
}

/// Gives an instruction its location, or takes it away with NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMInstructionSetDebugLoc(instruction: LLVMValueRef, location: LLVMMetadataRef) {
    call((instruction, location), |context| {
        let instruction = arg!(instruction_id(instruction, context));
        let location = arg!(context.optional_node_argument(location, Kind::Location));
        context.ir.attach(instruction, KindId::DBG, location)
    })
}
