//! Operands, uses and types of code

use super::convert::{fill, to_c};
use crate::api::Use;
use crate::capi::boundary::call_shared;
use crate::capi::handles::{MDTypeRef, MDValueRef};

/// One operand of an instruction, a constant or a global.
#[repr(C)]
pub struct MDUse {
    /// What has the operand.
    pub user: MDValueRef,
    /// Its index among the user's operands.
    pub index: usize,
}

/// The operands of an instruction, a constant or a global, in LLVM's order: a call's callee comes
/// last, and a `br` has its condition, its block for false and its block for true.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDValueGetOperands(
    user: MDValueRef,
    out: *mut MDValueRef,
    capacity: usize,
) -> usize {
    call_shared(user, |cx| {
        let values = cx.value_operands(held!(user))?;
        // SAFETY: the caller has room for `capacity` items.
        unsafe { fill(out, capacity, values.into_iter().map(to_c)) }
    })
}

/// One of those.
#[unsafe(no_mangle)]
pub extern "C" fn MDValueGetOperand(user: MDValueRef, index: usize) -> MDValueRef {
    call_shared(user, |cx| cx.value_operand(held!(user), index).map(to_c))
}

/// Changes an operand of an instruction or a global. An instruction's may get another type, since
/// its operands can only change one by one; `MDModuleCheck` judges the outcome.
#[unsafe(no_mangle)]
pub extern "C" fn MDValueSetOperand(user: MDValueRef, index: usize, operand: MDValueRef) -> bool {
    call_shared((user, operand), |cx| {
        cx.set_value_operand(held!(user), index, held!(operand)).map(|()| true)
    })
}

/// Where code uses a value, newest first. As in LLVM, plain data such as a number has no uses.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDValueGetUses(
    value: MDValueRef,
    out: *mut MDUse,
    capacity: usize,
) -> usize {
    call_shared(value, |cx| {
        let twin = |Use { user, index }| MDUse { user: to_c(user), index };
        let uses = cx.uses(held!(value))?;
        // SAFETY: the caller has room for `capacity` items.
        unsafe { fill(out, capacity, uses.into_iter().map(twin)) }
    })
}

/// The block that each operand of a phi comes from.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDPhiGetIncomingBlocks(
    phi: MDValueRef,
    out: *mut MDValueRef,
    capacity: usize,
) -> usize {
    call_shared(phi, |cx| {
        let values = cx.incoming_blocks(held!(phi))?;
        // SAFETY: the caller has room for `capacity` items.
        unsafe { fill(out, capacity, values.into_iter().map(to_c)) }
    })
}

/// The constant of each case of a switch. Their blocks are its operands from the third on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDSwitchGetCaseValues(
    instruction: MDValueRef,
    out: *mut MDValueRef,
    capacity: usize,
) -> usize {
    call_shared(instruction, |cx| {
        let values = cx.case_values(held!(instruction))?;
        // SAFETY: the caller has room for `capacity` items.
        unsafe { fill(out, capacity, values.into_iter().map(to_c)) }
    })
}

/// What an `alloca` makes room for, what a `getelementptr` indexes, a call's function type, or the
/// type of a global's content.
#[unsafe(no_mangle)]
pub extern "C" fn MDValueGetElementType(value: MDValueRef) -> MDTypeRef {
    call_shared(value, |cx| cx.element_type(held!(value)).map(to_c))
}

/// Changes the type that an instruction's text gives besides those of its operands: its element
/// type, or what a `load`, a cast or a `phi` gives. Its operands have to suit that, and a result
/// that is in use has to keep its type.
#[unsafe(no_mangle)]
pub extern "C" fn MDInstructionSetType(instruction: MDValueRef, ty: MDTypeRef) -> bool {
    call_shared((instruction, ty), |cx| {
        cx.set_instruction_type(held!(instruction), held!(ty)).map(|()| true)
    })
}
