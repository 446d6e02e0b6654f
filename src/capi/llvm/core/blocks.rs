//! Blocks, and the instructions in them

use super::contexts::LLVMGetGlobalContext;
use super::enums::LLVMOpcode;
use crate::arena::Links;
use crate::capi::boundary::glance;
use crate::capi::llvm::glue::*;
use crate::code::ValueId;
use crate::module::GlobalClass::Function;
use crate::module::Ir;

/// As in LLVM, a block for no function is left loose.
fn append(
    cx: &mut Context,
    context: LLVMContextRef,
    function: LLVMValueRef,
    name: &[u8],
) -> Result<LLVMBasicBlockRef> {
    arg!(cx.itself(context));
    let block = match arg!(cx.optional_value_id(function)) {
        Some(function) => cx.ir.add_block(function, name, None)?,
        None => cx.ir.create_block(name)?,
    };
    Ok(cx.out(block))
}

fn insert(ir: &mut Ir, next: ValueId, name: &[u8]) -> Result<ValueId> {
    let loose = || misuse!("{} is in no function", ir.describe_value(next));
    ir.add_block(ir.function_of(next).ok_or_else(loose)?, name, Some(next))
}

/// A new block at the end of a function.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMAppendBasicBlockInContext(
    context: LLVMContextRef,
    function: LLVMValueRef,
    name: *const c_char,
) -> LLVMBasicBlockRef {
    call((context, function), |cx| append(cx, context, function, c_str!(name)))
}

/// A new block at the end of a function of the global context.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMAppendBasicBlock(
    function: LLVMValueRef,
    name: *const c_char,
) -> LLVMBasicBlockRef {
    let context = LLVMGetGlobalContext();
    call((context, function), |cx| append(cx, context, function, c_str!(name)))
}

/// A new block that is in no function yet.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMCreateBasicBlockInContext(
    context: LLVMContextRef,
    name: *const c_char,
) -> LLVMBasicBlockRef {
    checked!((context), |cx| cx.ir.create_block(c_str!(name))?)
}

/// A new block just before another.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMInsertBasicBlockInContext(
    context: LLVMContextRef,
    next: LLVMBasicBlockRef,
    name: *const c_char,
) -> LLVMBasicBlockRef {
    checked!((context, next), |cx| insert(&mut cx.ir, next, c_str!(name))?)
}

/// A new block just before another of the global context.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMInsertBasicBlock(
    next: LLVMBasicBlockRef,
    name: *const c_char,
) -> LLVMBasicBlockRef {
    let context = LLVMGetGlobalContext();
    checked!((context, next), |cx| insert(&mut cx.ir, next, c_str!(name))?)
}

/// Puts a block that is in no function at the end of one.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMAppendExistingBasicBlock(function: LLVMValueRef, block: LLVMBasicBlockRef) {
    checked!((function, block), |cx| cx.ir.insert_block(function, block, None)?)
}

/// Puts a block that is in no function just after the one that a builder is in.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMInsertExistingBasicBlockAfterInsertBlock(
    builder: LLVMBuilderRef,
    block: LLVMBasicBlockRef,
) {
    checked!((builder, block), |cx| {
        let (builder, ir) = super::builder::open(cx, builder)?;
        let place = builder.block(ir)?.and_then(|own| Some((ir.function_of(own)?, own)));
        let (function, own) = place.ok_or_else(|| misuse!("the builder is in no function"))?;
        ir.insert_block(function, block, ir.links(own).next)?
    })
}

exports! {
    fn(block: LLVMBasicBlockRef, beside: LLVMBasicBlockRef) -> () {
        let after = row;
        checked!((block, beside), |cx| cx.ir.move_block(block, beside, after)?)
    }
    /// Moves a block to just before another.
    LLVMMoveBasicBlockBefore = false;
    /// Moves a block to just after another.
    LLVMMoveBasicBlockAfter = true;
}

exports! {
    fn(block: LLVMBasicBlockRef) -> () {
        checked!((block), |cx| row)
    }
    /// Takes a block out of its function, and keeps it alive.
    LLVMRemoveBasicBlockFromParent = cx.ir.unlink_block(block)?;
    /// Deletes a block and its instructions, none of which other code may use.
    LLVMDeleteBasicBlock = cx.ir.delete_value(block)?;
}

/// The block that a value of type `label` is.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMValueAsBasicBlock(value: LLVMValueRef) -> LLVMBasicBlockRef {
    checked!((value), |cx| {
        arg!(cx.ir.block(value));
        value
    })
}

/// The name of a block, or "".
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetBasicBlockName(block: LLVMBasicBlockRef) -> *const c_char {
    checked!((block), |cx| cx.ir.name(block).as_ptr())
}

exports! {
    fn(block: LLVMBasicBlockRef) -> LLVMValueRef {
        checked!((block), |cx| row)
    }
    /// A block as a value of type `label`.
    LLVMBasicBlockAsValue = block;
    /// The function that a block is in, or NULL.
    LLVMGetBasicBlockParent = cx.ir.function_of(block);
    /// A block's first instruction, or NULL.
    LLVMGetFirstInstruction = cx.ir.block(block)?.instructions.first;
    /// A block's last instruction, or NULL.
    LLVMGetLastInstruction = cx.ir.block(block)?.instructions.last;
    /// A block's last instruction if that is a terminator, or else NULL.
    LLVMGetBasicBlockTerminator = cx.ir.terminator(block);
}

/// The number of a function's blocks.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMCountBasicBlocks(function: LLVMValueRef) -> c_uint {
    checked!((function), |cx| {
        arg!(cx.ir.global_of(function, Function));
        cx.ir.blocks(function).count()
    })
}

/// Writes a function's blocks to an array of `LLVMCountBasicBlocks` items.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMGetBasicBlocks(
    function: LLVMValueRef,
    blocks: *mut LLVMBasicBlockRef,
) {
    checked!((function), |cx| {
        arg!(cx.ir.global_of(function, Function));
        let all = Vec::from_iter(cx.ir.blocks(function));
        c_fill!(cx, blocks, all)
    })
}

exports! {
    fn(function: LLVMValueRef) -> LLVMBasicBlockRef {
        checked!((function), |cx| {
            let all = arg!(cx.ir.global_of(function, Function)).blocks;
            row
        })
    }
    /// A function's first block, or NULL.
    LLVMGetFirstBasicBlock = all.first;
    /// A function's last block, or NULL.
    LLVMGetLastBasicBlock = all.last;
    /// The first block of a function that has a body.
    LLVMGetEntryBasicBlock =
        all.first.ok_or_else(|| misuse!("{} has no body", cx.ir.describe_value(function)))?;
}

exports! {
    fn(block: LLVMBasicBlockRef) -> LLVMBasicBlockRef {
        checked!((block), |cx| row)
    }
    /// The block after this one, or NULL.
    LLVMGetNextBasicBlock = cx.ir.links(block).next;
    /// The block before this one, or NULL.
    LLVMGetPreviousBasicBlock = cx.ir.links(block).previous;
}

exports! {
    fn(instruction: LLVMValueRef) -> LLVMValueRef {
        let neighbour = row;
        let look = |cx: &Context, it| Some(cx.out(neighbour(cx.ir.instruction_if_there(it)?.1)));
        glance(instruction, look, move || checked!((instruction), |cx| {
            arg!(cx.ir.instruction(instruction));
            neighbour(cx.ir.links(instruction))
        }))
    }
    /// The instruction after this one in its block, or NULL.
    LLVMGetNextInstruction = |links: Links<ValueId>| links.next;
    /// The instruction before this one in its block, or NULL.
    LLVMGetPreviousInstruction = |links: Links<ValueId>| links.previous;
}

/// What an instruction does. 0 for any other value, and for an instruction that LLVM 22 lacks.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetInstructionOpcode(instruction: LLVMValueRef) -> Unchecked<LLVMOpcode> {
    checked!((instruction), |cx| cx.ir.nominal_opcode(instruction) as c_uint)
}

/// A copy of an instruction that is in no block and has no name. NULL for any other value.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMInstructionClone(instruction: LLVMValueRef) -> LLVMValueRef {
    checked!((instruction), |cx| {
        let is_one = cx.ir.as_instruction(instruction).is_some();
        is_one.then(|| cx.ir.clone_instruction(instruction)).transpose()?
    })
}

/// Takes an instruction out of its block, where its debug records stay.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMInstructionRemoveFromParent(instruction: LLVMValueRef) {
    checked!((instruction), |cx| arg!(cx.ir.unlink_instruction(instruction)))
}

/// The block that an instruction is in, or NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetInstructionParent(instruction: LLVMValueRef) -> LLVMBasicBlockRef {
    checked!((instruction), |cx| arg!(cx.ir.instruction(instruction)).block)
}

/// Takes an instruction that no code uses out of its block, and deletes it. Debug records that
/// refer to it get `poison` instead.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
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
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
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
