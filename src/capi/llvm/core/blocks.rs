//! Blocks, and the instructions in them

use super::contexts::LLVMGetGlobalContext;
use super::enums::LLVMOpcode;
use crate::capi::llvm::glue::*;
use crate::module::GlobalClass::Function;
use crate::module::ValueId;

/// As in LLVM, a block for no function is left loose.
fn append(context: &mut Context, function: LLVMValueRef, name: &[u8]) -> Result<ValueId> {
    match arg!(context.optional_value_id(function)) {
        Some(function) => context.ir.add_block(function, name),
        None => context.ir.create_block(name),
    }
}

/// A new block at the end of a function.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMAppendBasicBlockInContext(
    context: LLVMContextRef,
    function: LLVMValueRef,
    name: *const c_char,
) -> LLVMBasicBlockRef {
    checked!((context), |cx| append(cx, function, c_str!(name))?)
}

/// A new block at the end of a function of the global context.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMAppendBasicBlock(
    function: LLVMValueRef,
    name: *const c_char,
) -> LLVMBasicBlockRef {
    let context = LLVMGetGlobalContext();
    checked!((context), |cx| append(cx, function, c_str!(name))?)
}

/// A new block that is in no function yet.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMCreateBasicBlockInContext(
    context: LLVMContextRef,
    name: *const c_char,
) -> LLVMBasicBlockRef {
    checked!((context), |cx| cx.ir.create_block(c_str!(name))?)
}

/// Puts a block that is in no function at the end of one.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMAppendExistingBasicBlock(function: LLVMValueRef, block: LLVMBasicBlockRef) {
    checked!((function, block), |cx| {
        arg!(cx.ir.check_built(function));
        cx.ir.append_block(function, block)?
    })
}

/// Deletes a block and its instructions, none of which other code may use.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMDeleteBasicBlock(block: LLVMBasicBlockRef) {
    checked!((block), |cx| cx.ir.delete_value(block)?)
}

/// A block as a value of type `label`.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMBasicBlockAsValue(block: LLVMBasicBlockRef) -> LLVMValueRef {
    checked!((block), |cx| block)
}

/// The function that a block is in, or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMGetBasicBlockParent(block: LLVMBasicBlockRef) -> LLVMValueRef {
    checked!((block), |cx| cx.ir.function_of(block))
}

/// The number of a function's blocks.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMCountBasicBlocks(function: LLVMValueRef) -> c_uint {
    checked!((function), |cx| arg!(cx.ir.global_of(function, Function))
        .blocks
        .iter(&cx.ir.values)
        .count())
}

/// A function's first block, or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMGetFirstBasicBlock(function: LLVMValueRef) -> LLVMBasicBlockRef {
    checked!((function), |cx| arg!(cx.ir.global_of(function, Function)).blocks.first)
}

/// The first block of a function that has a body.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMGetEntryBasicBlock(function: LLVMValueRef) -> LLVMBasicBlockRef {
    checked!((function), |cx| {
        let first = arg!(cx.ir.global_of(function, Function)).blocks.first;
        first.ok_or_else(|| misuse!("{} has no body", cx.ir.describe_value(function)))?
    })
}

/// The block after this one, or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMGetNextBasicBlock(block: LLVMBasicBlockRef) -> LLVMBasicBlockRef {
    checked!((block), |cx| cx.ir.values[block].links.next)
}

/// A block's first instruction, or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMGetFirstInstruction(block: LLVMBasicBlockRef) -> LLVMValueRef {
    checked!((block), |cx| cx.ir.block(block)?.instructions.first)
}

/// A block's last instruction, or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMGetLastInstruction(block: LLVMBasicBlockRef) -> LLVMValueRef {
    checked!((block), |cx| cx.ir.block(block)?.instructions.last)
}

/// A block's last instruction if that is a terminator, or else NULL.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMGetBasicBlockTerminator(block: LLVMBasicBlockRef) -> LLVMValueRef {
    checked!((block), |cx| {
        let last = cx.ir.block(block)?.instructions.last;
        last.filter(|&last| cx.ir.as_instruction(last).is_some_and(|it| it.opcode.is_terminator()))
    })
}

/// The instruction after this one in its block, or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMGetNextInstruction(instruction: LLVMValueRef) -> LLVMValueRef {
    checked!((instruction), |cx| {
        arg!(cx.ir.instruction(instruction));
        cx.ir.values[instruction].links.next
    })
}

/// The instruction before this one in its block, or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMGetPreviousInstruction(instruction: LLVMValueRef) -> LLVMValueRef {
    checked!((instruction), |cx| {
        arg!(cx.ir.instruction(instruction));
        cx.ir.values[instruction].links.previous
    })
}

/// The block that an instruction is in, or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMGetInstructionParent(instruction: LLVMValueRef) -> LLVMBasicBlockRef {
    checked!((instruction), |cx| arg!(cx.ir.instruction(instruction)).block)
}

/// What an instruction does. 0 for any other value, and for an instruction that LLVM 22 lacks.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMGetInstructionOpcode(instruction: LLVMValueRef) -> Unchecked<LLVMOpcode> {
    checked!((instruction), |cx| cx
        .ir
        .as_instruction(instruction)
        .map_or(0, |it| it.opcode as c_uint))
}

/// What a call calls.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMGetCalledValue(instruction: LLVMValueRef) -> LLVMValueRef {
    checked!((instruction), |cx| arg!(cx.ir.callee(instruction)))
}

/// Says whether a load or a store is `volatile`.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMSetVolatile(access: LLVMValueRef, is_volatile: LLVMBool) {
    checked!((access), |cx| arg!(cx.ir.set_volatile(access, is_volatile != 0)))
}

/// Takes an instruction out of its block, where its debug records stay.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMInstructionRemoveFromParent(instruction: LLVMValueRef) {
    checked!((instruction), |cx| {
        arg!(cx.ir.check_built(instruction));
        arg!(cx.ir.unlink_instruction(instruction))
    })
}

/// Takes an instruction that no code uses out of its block, and deletes it. Debug records that
/// refer to it get `poison` instead.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMInstructionEraseFromParent(instruction: LLVMValueRef) {
    checked!((instruction), |cx| {
        let placed = arg!(cx.ir.instruction(instruction)).block.is_some();
        ensure!(
            placed,
            "{} is in no block; use LLVMDeleteInstruction",
            cx.ir.describe_value(instruction)
        );
        cx.ir.delete_value(instruction)?
    })
}

/// Deletes an instruction that is in no block, and that no code uses.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMDeleteInstruction(instruction: LLVMValueRef) {
    checked!((instruction), |cx| {
        let loose = arg!(cx.ir.instruction(instruction)).block.is_none();
        ensure!(
            loose,
            "{} is in a block; use LLVMInstructionEraseFromParent",
            cx.ir.describe_value(instruction)
        );
        cx.ir.delete_value(instruction)?
    })
}
