//! Values and their uses
//!
//! A use is an operand of a user. It lasts as long as the user, and follows what is stored there.
//! As in LLVM, plain data such as an integer constant has no list of uses.

use super::metadata::{operand_as_value, operands_in};
use crate::capi::boundary::c_copy;
use crate::capi::llvm::glue::*;
use crate::code::TypeId;
use crate::module::Use;

/// The type of a value.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMTypeOf(value: LLVMValueRef) -> LLVMTypeRef {
    checked!((value), |cx| {
        let ty = cx.ir.type_of(value);
        if ty == TypeId::UNKNOWN {
            arg!(cx.ir.check_understood(value));
        }
        ty
    })
}

/// The context that a value is in.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetValueContext(value: LLVMValueRef) -> LLVMContextRef {
    checked!((value), |cx| cx.own_handle::<LLVMContextRef>())
}

/// The name of a value, or "".
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMGetValueName2(
    value: LLVMValueRef,
    length: *mut usize,
) -> *const c_char {
    checked!((value), |cx| lend(cx.ir.name(value), c_out!(length)))
}

/// Like `LLVMGetValueName2`, without the length.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetValueName(value: LLVMValueRef) -> *const c_char {
    checked!((value), |cx| cx.ir.name(value).as_ptr())
}

/// Renames a value. A name that is taken gets a number, and a constant takes none.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMSetValueName2(
    value: LLVMValueRef,
    name: *const c_char,
    length: usize,
) {
    // The name may be the value's own, which renaming frees.
    checked!((value), |cx| cx.ir.set_name(value, &Vec::from(c_bytes!(name, length)))?)
}

/// Like `LLVMSetValueName2`, for a name that ends in NUL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMSetValueName(value: LLVMValueRef, name: *const c_char) {
    checked!((value), |cx| cx.ir.set_name(value, &through_pointer!(c_copy, name))?)
}

/// Makes code and metadata use `replacement`, of the same type, wherever they use `old`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMReplaceAllUsesWith(old: LLVMValueRef, replacement: LLVMValueRef) {
    checked!((old, replacement), |cx| cx.ir.replace_value(old, replacement)?)
}

/// The number of operands of an instruction, a constant, or a node used as a value.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetNumOperands(value: LLVMValueRef) -> c_int {
    checked!((value), |cx| match cx.ir.metadata_in(value) {
        Some(_) => arg!(operands_in(value, &cx.ir)).len(),
        None => cx.ir.check_understood(value).map(|()| cx.ir.operands(value).len())?,
    })
}

/// One operand, counted as LLVM counts: a callee comes last, and a conditional branch has the block
/// for false before that for true. A node's operand may be NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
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
        None => Some(cx.ir.operand(value, index as usize)?),
    })
}

/// Changes one operand of an instruction or a global. Whether its type still suits an instruction
/// is for the verifier to say.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMSetOperand(user: LLVMValueRef, index: c_uint, value: LLVMValueRef) {
    checked!((user, value), |cx| cx.ir.set_operand(user, index as usize, value)?)
}

/// The use that one operand is.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetOperandUse(user: LLVMValueRef, index: c_uint) -> LLVMUseRef {
    checked!((user), |cx| {
        cx.ir.operand(user, index as usize)?;
        cx.use_handle::<LLVMUseRef>(Some(Use { user, index }))?
    })
}

/// The newest use of a value, or NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetFirstUse(value: LLVMValueRef) -> LLVMUseRef {
    checked!((value), |cx| {
        let first = cx.ir.uses(value).next();
        cx.use_handle::<LLVMUseRef>(first)?
    })
}

/// The next older use of the same value, or NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetNextUse(operand: LLVMUseRef) -> LLVMUseRef {
    checked!((operand), |cx| cx.use_handle::<LLVMUseRef>(cx.ir.next_use(operand))?)
}

exports! {
    fn(operand: LLVMUseRef) -> LLVMValueRef {
        checked!((operand), |cx| row)
    }
    /// The instruction, the constant or the global that has the operand.
    LLVMGetUser = operand.user;
    /// The value that the operand is now.
    LLVMGetUsedValue = cx.ir.surviving_value(cx.ir.operands(operand.user)[operand.index as usize]);
}
