//! Building control flow and exception handling
//!
//! An instruction that grows takes any number of additions, whatever number it was told to expect.

use super::builder::{optional_block, site};
use crate::builder::code::add_to;
use crate::capi::llvm::glue::*;
use crate::code::Opcode::*;
use crate::module::Parts;

/// `ret`: returns a value.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMBuildRet(builder: LLVMBuilderRef, value: LLVMValueRef) -> LLVMValueRef {
    checked!((builder), |cx| {
        let value = arg!(cx.optional_value_id(value));
        site(cx, builder, b"")?.plain(Ret, value.as_slice())?
    })
}

/// `ret`: returns the function's array or struct, made of these elements.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMBuildAggregateRet(
    builder: LLVMBuilderRef,
    elements: *mut LLVMValueRef,
    count: c_uint,
) -> LLVMValueRef {
    checked!((builder), |cx| {
        let elements = c_handles!(cx, elements, count);
        site(cx, builder, b"")?.return_aggregate(&elements)?
    })
}

exports! {
    fn(builder: LLVMBuilderRef) -> LLVMValueRef {
        let opcode = row;
        checked!((builder), |cx| site(cx, builder, b"")?.plain(opcode, &[])?)
    }
    /// `ret void`
    LLVMBuildRetVoid = Ret;
    /// `unreachable`
    LLVMBuildUnreachable = Unreachable;
}

/// `br`: goes to a block.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMBuildBr(builder: LLVMBuilderRef, block: LLVMBasicBlockRef) -> LLVMValueRef {
    checked!((builder, block), |cx| site(cx, builder, b"")?.plain(Br, &[block])?)
}

/// `br`: goes to one of two blocks, by an `i1`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMBuildCondBr(
    builder: LLVMBuilderRef,
    condition: LLVMValueRef,
    then: LLVMBasicBlockRef,
    otherwise: LLVMBasicBlockRef,
) -> LLVMValueRef {
    checked!((builder, condition, then, otherwise), |cx| {
        site(cx, builder, b"")?.plain(Br, &[condition, otherwise, then])?
    })
}

/// `switch` on an integer, with no cases yet.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMBuildSwitch(
    builder: LLVMBuilderRef,
    value: LLVMValueRef,
    otherwise: LLVMBasicBlockRef,
    expected_cases: c_uint,
) -> LLVMValueRef {
    checked!((builder, value, otherwise), |cx| {
        site(cx, builder, b"")?.switch(value, otherwise, expected_cases)?
    })
}

/// Adds a case to a `switch`: an integer constant of its type, and where that leads.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMAddCase(
    instruction: LLVMValueRef,
    constant: LLVMValueRef,
    block: LLVMBasicBlockRef,
) {
    checked!((instruction, constant, block), |cx| {
        add_to(&mut cx.ir, Switch, instruction, &[block], &[constant])?
    })
}

/// `indirectbr`: goes to the address of a block. It has no possible blocks yet.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMBuildIndirectBr(
    builder: LLVMBuilderRef,
    address: LLVMValueRef,
    expected_blocks: c_uint,
) -> LLVMValueRef {
    checked!((builder, address), |cx| {
        site(cx, builder, b"")?.indirect_branch(address, expected_blocks)?
    })
}

exports! {
    fn(instruction: LLVMValueRef, block: LLVMBasicBlockRef) -> () {
        let opcode = row;
        checked!((instruction, block), |cx| add_to(&mut cx.ir, opcode, instruction, &[block], &[])?)
    }
    /// Adds a block that an `indirectbr` may go to.
    LLVMAddDestination = IndirectBr;
    /// Adds to a `catchswitch` a block that starts with a `catchpad`.
    LLVMAddHandler = CatchSwitch;
}

/// `phi`, with no incoming values yet.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMBuildPhi(
    builder: LLVMBuilderRef,
    ty: LLVMTypeRef,
    name: *const c_char,
) -> LLVMValueRef {
    checked!((builder, ty), |cx| {
        site(cx, builder, c_str!(name))?.build(Parts::new(Phi, &[]).of_type(ty))?
    })
}

/// Adds to a `phi` the value that comes from each block.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMAddIncoming(
    phi: LLVMValueRef,
    values: *mut LLVMValueRef,
    blocks: *mut LLVMBasicBlockRef,
    count: c_uint,
) {
    checked!((phi), |cx| {
        let (values, blocks) = (c_handles!(cx, values, count), c_handles!(cx, blocks, count));
        add_to(&mut cx.ir, Phi, phi, &values, &blocks)?
    })
}

/// `landingpad`, with no clauses yet. Unless `personality` is NULL, it becomes that of the
/// builder's function.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMBuildLandingPad(
    builder: LLVMBuilderRef,
    ty: LLVMTypeRef,
    personality: LLVMValueRef,
    expected_clauses: c_uint,
    name: *const c_char,
) -> LLVMValueRef {
    checked!((builder, ty), |cx| {
        let personality = arg!(cx.optional_value_id(personality));
        site(cx, builder, c_str!(name))?.landing_pad(ty, personality, expected_clauses)?
    })
}

/// Adds a constant to a `landingpad`: what it catches, or an array of what a filter lets through.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMAddClause(instruction: LLVMValueRef, clause: LLVMValueRef) {
    checked!((instruction, clause), |cx| add_to(
        &mut cx.ir,
        LandingPad,
        instruction,
        &[clause],
        &[]
    )?)
}

/// `resume`: goes on unwinding with what a `landingpad` gave.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMBuildResume(
    builder: LLVMBuilderRef,
    exception: LLVMValueRef,
) -> LLVMValueRef {
    checked!((builder, exception), |cx| site(cx, builder, b"")?.plain(Resume, &[exception])?)
}

/// `catchswitch`, with no handlers yet. It is within no pad if `parent` is NULL, and unwinds to
/// the caller if `unwind` is.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMBuildCatchSwitch(
    builder: LLVMBuilderRef,
    parent: LLVMValueRef,
    unwind: LLVMBasicBlockRef,
    expected_handlers: c_uint,
    name: *const c_char,
) -> LLVMValueRef {
    checked!((builder), |cx| {
        let parent = arg!(cx.optional_value_id(parent));
        let unwind = arg!(optional_block(unwind, cx));
        site(cx, builder, c_str!(name))?.catch_switch(parent, unwind, expected_handlers)?
    })
}

exports! {
    unsafe fn(
        builder: LLVMBuilderRef, parent: LLVMValueRef, arguments: *mut LLVMValueRef, count: c_uint,
        name: *const c_char
    ) -> LLVMValueRef {
        let opcode = row;
        checked!((builder), |cx| {
            let parent = arg!(cx.optional_value_id(parent));
            let arguments = c_handles!(cx, arguments, count);
            site(cx, builder, c_str!(name))?.pad(opcode, parent, &arguments)?
        })
    }
    /// `catchpad`: starts a handler of the `catchswitch` that is its parent.
    LLVMBuildCatchPad = CatchPad;
    /// `cleanuppad`: starts a cleanup, which is within no pad if `parent` is NULL.
    LLVMBuildCleanupPad = CleanupPad;
}

/// `catchret`: leaves a `catchpad` for a block.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMBuildCatchRet(
    builder: LLVMBuilderRef,
    pad: LLVMValueRef,
    block: LLVMBasicBlockRef,
) -> LLVMValueRef {
    checked!((builder, pad, block), |cx| {
        site(cx, builder, b"")?.leave_pad(CatchRet, pad, Some(block))?
    })
}

/// `cleanupret`: leaves a `cleanuppad`, and unwinds to a block, or with NULL to the caller.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMBuildCleanupRet(
    builder: LLVMBuilderRef,
    pad: LLVMValueRef,
    unwind: LLVMBasicBlockRef,
) -> LLVMValueRef {
    checked!((builder, pad), |cx| {
        let unwind = arg!(optional_block(unwind, cx));
        site(cx, builder, b"")?.leave_pad(CleanupRet, pad, unwind)?
    })
}
