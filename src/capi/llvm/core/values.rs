//! Values

use super::metadata::{operand_as_value, operands_in};
use crate::capi::llvm::glue::*;

/// The type of a value. For code that was read it is an error unless the instruction's text shows
/// it.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMTypeOf(value: LLVMValueRef) -> LLVMTypeRef {
    checked!((value), |cx| cx.ir.infer_type(value)?)
}

/// The context that a value is in.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMGetValueContext(value: LLVMValueRef) -> LLVMContextRef {
    checked!((value), |cx| cx.own_handle::<LLVMContextRef>())
}

/// The name of a value, or "".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMGetValueName2(
    value: LLVMValueRef,
    length: *mut usize,
) -> *const c_char {
    checked!((value), |cx| lend(cx.ir.lent_name(value), c_out!(length)))
}

/// Like `LLVMGetValueName2`, without the length.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMGetValueName(value: LLVMValueRef) -> *const c_char {
    checked!((value), |cx| cx.ir.lent_name(value).as_ptr())
}

/// Renames a value. A name that is taken gets a number, and a constant takes none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMSetValueName2(
    value: LLVMValueRef,
    name: *const c_char,
    length: usize,
) {
    // The name may be the value's own, which renaming frees.
    checked!((value), |cx| cx.ir.set_name(value, &Vec::from(c_bytes!(name, length)))?)
}

/// Like `LLVMSetValueName2`, for a name that ends in NUL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMSetValueName(value: LLVMValueRef, name: *const c_char) {
    checked!((value), |cx| cx.ir.set_name(value, &Vec::from(c_str!(name)))?)
}

/// Makes code and metadata use `replacement`, of the same type, wherever they use `old`.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMReplaceAllUsesWith(old: LLVMValueRef, replacement: LLVMValueRef) {
    checked!((old, replacement), |cx| cx.ir.replace_value(old, replacement)?)
}

/// The number of operands of an instruction, a constant, or a node used as a value.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMGetNumOperands(value: LLVMValueRef) -> c_int {
    checked!((value), |cx| match cx.ir.metadata_in(value) {
        Some(_) => arg!(operands_in(value, &cx.ir)).len(),
        None => cx.ir.operand_count(value)?,
    })
}

/// One operand, counted as LLVM counts: a callee comes last, and a conditional branch has the block
/// for false before that for true. A node's operand may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMGetOperand(value: LLVMValueRef, index: c_uint) -> LLVMValueRef {
    checked!((value), |cx| match cx.ir.metadata_in(value) {
        Some(_) => {
            let operands = arg!(operands_in(value, &cx.ir));
            let count = operands.len();
            let operand = operands
                .get(index as usize)
                .ok_or_else(|| misuse!("there is no operand {index}: the node has {count}"))?;
            operand_as_value(&mut cx.ir, operand)?
        }
        None => Some(cx.ir.numbered_operand(value, index as usize)?),
    })
}

/// The alignment in bytes of an `alloca`, a load, a store, or a global, which has 0 if it has none.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMGetAlignment(value: LLVMValueRef) -> c_uint {
    checked!((value), |cx| cx.ir.alignment(value)? as c_uint)
}

/// Sets the alignment of an `alloca`, a load, a store or a global to a power of two. 0 removes a
/// global's.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMSetAlignment(value: LLVMValueRef, bytes: c_uint) {
    checked!((value), |cx| cx.ir.set_alignment(value, bytes)?)
}
