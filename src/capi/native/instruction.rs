//! Instructions
//!
//! Code is the same whether it was built or read.

use std::ffi::c_char;

use super::convert::{all_held, fill, to_c};
use super::names;
use crate::api::arg;
use crate::capi::boundary::{array, c_text, call_shared};
use crate::capi::handles::{MDRef, MDTypeRef, MDValueRef};

/// Makes an instruction at the end of a block, or before another instruction: whichever `place` is.
/// `ty` is the type of its result, or `void`. Its name may be "".
///
/// `text` is one line without the `%name =`, in which each `?` outside quotes stands for the next
/// operand: "add nsw i32 ?, ?", "br label ?", "call void ?(metadata ?)". Operands of the wrong
/// type are refused, and so is text that would reach outside its instruction, or that spells
/// metadata or a numbered value. Syntax that LLVM 22 lacks, and names that are not defined yet,
/// pass through as text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDInstructionCreate(
    place: MDValueRef,
    ty: MDTypeRef,
    name: *const c_char,
    text: *const c_char,
    operands: *const MDValueRef,
    count: usize,
) -> MDValueRef {
    call_shared((place, ty), |cx| {
        let (name, text) = (pointed!(c_text(name)), pointed!(c_text(text)));
        let operands = all_held("operands", pointed!(array(operands, count)))?;
        cx.add_instruction(held!(place), held!(ty), name, text, &operands).map(to_c)
    })
}

/// Adds a value and the block that it comes from to a phi. Its text may be just "phi TYPE".
#[unsafe(no_mangle)]
pub extern "C" fn MDPhiAddIncoming(phi: MDValueRef, value: MDValueRef, block: MDValueRef) -> bool {
    call_shared((phi, value, block), |cx| {
        cx.add_incoming(held!(phi), held!(value), held!(block)).map(|()| true)
    })
}

/// A block's first instruction, or NULL. `MDValueGetNext` gives the others.
#[unsafe(no_mangle)]
pub extern "C" fn MDBlockGetFirstInstruction(block: MDValueRef) -> MDValueRef {
    call_shared(block, |cx| Ok(cx.out(cx.ir.block(arg!(cx.value_id(block)))?.instructions.first)))
}

/// An instruction's opcode as the text spells it, or "" if LLVM 22 lacks it. It lasts for ever.
#[unsafe(no_mangle)]
pub extern "C" fn MDInstructionGetOpcodeName(instruction: MDValueRef) -> *const c_char {
    call_shared(instruction, |cx| {
        let instruction = cx.instruction_id(held!(instruction))?;
        Ok(names::of_opcode(cx.ir.nominal_opcode(instruction)))
    })
}

/// What a `call`, an `invoke` or a `callbr` calls.
#[unsafe(no_mangle)]
pub extern "C" fn MDInstructionGetCallee(instruction: MDValueRef) -> MDValueRef {
    call_shared(instruction, |cx| cx.callee(held!(instruction)).map(to_c))
}

/// The values that an instruction's text names, in that order; of one that was made from text,
/// those that were passed for a `?`. See `MDValueGetOperands` for LLVM's order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDInstructionGetOperands(
    instruction: MDValueRef,
    out: *mut MDValueRef,
    capacity: usize,
) -> usize {
    call_shared(instruction, |cx| {
        let operands = cx.instruction_operands(held!(instruction))?;
        // SAFETY: the caller has room for `capacity` items.
        unsafe { fill(out, capacity, operands.into_iter().map(to_c)) }
    })
}

/// The metadata among an instruction's operands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDInstructionGetMetadataOperands(
    instruction: MDValueRef,
    out: *mut MDRef,
    capacity: usize,
) -> usize {
    call_shared(instruction, |cx| {
        let operands = cx.metadata_operands(held!(instruction))?;
        // SAFETY: the caller has room for `capacity` items.
        unsafe { fill(out, capacity, operands.into_iter().map(to_c)) }
    })
}

/// Replaces one of those, counted among them.
#[unsafe(no_mangle)]
pub extern "C" fn MDInstructionSetMetadataOperand(
    instruction: MDValueRef,
    index: usize,
    metadata: MDRef,
) -> bool {
    call_shared((instruction, metadata), |cx| {
        cx.set_metadata_operand(held!(instruction), index, held!(metadata)).map(|()| true)
    })
}
