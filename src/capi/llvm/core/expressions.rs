//! Making constant expressions
//!
//! Every operand is a constant. The result is folded as far as LLVM folds it, so it is an
//! expression only if it depends on something like an address.

use super::enums::{LLVMGEPNoWrapFlags, no_wrap_flags};
use crate::builder::code::shuffle_operator;
use crate::builder::code::{Cast, as_binary, const_address, const_cast, const_expression};
use crate::capi::llvm::glue::*;
use crate::code::Opcode::*;
use crate::code::{Operator, OperatorFlags};
use crate::module::Parts;

exports! {
    fn(constant: LLVMValueRef) -> LLVMValueRef {
        let (opcode, flags) = row;
        checked!((constant), |cx| {
            let operands = as_binary(&mut cx.ir, opcode, constant)?;
            let operator = Operator::from(opcode).with(flags);
            const_expression(&mut cx.ir, Parts::new(operator, &operands), None)?
        })
    }
    /// The negation of an integer, which wraps.
    LLVMConstNeg = (Sub, OperatorFlags::NONE);
    /// The negation of an integer, with `nsw`.
    LLVMConstNSWNeg = (Sub, OperatorFlags::NSW);
    /// The same as `LLVMConstNeg`.
    LLVMConstNUWNeg = (Sub, OperatorFlags::NONE);
    /// The complement of an integer.
    LLVMConstNot = (Xor, OperatorFlags::NONE);
}

exports! {
    fn(left: LLVMValueRef, right: LLVMValueRef) -> LLVMValueRef {
        let (opcode, flags) = row;
        checked!((left, right), |cx| {
            let operator = Operator::from(opcode).with(flags);
            const_expression(&mut cx.ir, Parts::new(operator, &[left, right]), None)?
        })
    }
    /// The sum of integers, which wraps.
    LLVMConstAdd = (Add, OperatorFlags::NONE);
    /// The sum of integers, with `nsw`.
    LLVMConstNSWAdd = (Add, OperatorFlags::NSW);
    /// The sum of integers, with `nuw`.
    LLVMConstNUWAdd = (Add, OperatorFlags::NUW);
    /// The difference of integers, which wraps.
    LLVMConstSub = (Sub, OperatorFlags::NONE);
    /// The difference of integers, with `nsw`.
    LLVMConstNSWSub = (Sub, OperatorFlags::NSW);
    /// The difference of integers, with `nuw`.
    LLVMConstNUWSub = (Sub, OperatorFlags::NUW);
    /// The bits that differ.
    LLVMConstXor = (Xor, OperatorFlags::NONE);
    /// The lane of the vector `left` whose index is `right`.
    LLVMConstExtractElement = (ExtractElement, OperatorFlags::NONE);
}

/// A vector with one lane changed.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMConstInsertElement(
    vector: LLVMValueRef,
    element: LLVMValueRef,
    index: LLVMValueRef,
) -> LLVMValueRef {
    checked!((vector, element, index), |cx| {
        const_expression(&mut cx.ir, Parts::new(InsertElement, &[vector, element, index]), None)?
    })
}

/// The lanes of two vectors that a vector of `i32` picks.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMConstShuffleVector(
    left: LLVMValueRef,
    right: LLVMValueRef,
    mask: LLVMValueRef,
) -> LLVMValueRef {
    checked!((left, right, mask), |cx| {
        let operator = shuffle_operator(&mut cx.ir, mask)?;
        const_expression(&mut cx.ir, Parts::new(operator, &[left, right]), None)?
    })
}

exports! {
    unsafe fn(
        ty: LLVMTypeRef, base: LLVMValueRef, indices: *mut LLVMValueRef, count: c_uint
    ) -> LLVMValueRef {
        let flags = row;
        checked!((ty, base), |cx| {
            let indices = c_handles!(cx, indices, count);
            const_address(&mut cx.ir, flags, ty, base, &indices)?
        })
    }
    /// The address that the indices lead to, from a `ty` at `base`.
    LLVMConstGEP2 = OperatorFlags::NONE;
    /// Like `LLVMConstGEP2`, for an address that stays inside its object.
    LLVMConstInBoundsGEP2 = OperatorFlags::IN_BOUNDS;
}

/// Like `LLVMConstGEP2`, with any promises about the address.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMConstGEPWithNoWrapFlags(
    ty: LLVMTypeRef,
    base: LLVMValueRef,
    indices: *mut LLVMValueRef,
    count: c_uint,
    flags: LLVMGEPNoWrapFlags,
) -> LLVMValueRef {
    checked!((ty, base), |cx| {
        let (indices, flags) = (c_handles!(cx, indices, count), arg!(no_wrap_flags(flags)));
        const_address(&mut cx.ir, flags, ty, base, &indices)?
    })
}

exports! {
    fn(constant: LLVMValueRef, ty: LLVMTypeRef) -> LLVMValueRef {
        let cast = row;
        checked!((constant, ty), |cx| const_cast(&mut cx.ir, cast, constant, ty)?)
    }
    /// The low bits of an integer.
    LLVMConstTrunc = Cast::Only(Trunc);
    /// A pointer as an integer.
    LLVMConstPtrToInt = Cast::Only(PtrToInt);
    /// An integer as a pointer.
    LLVMConstIntToPtr = Cast::Only(IntToPtr);
    /// The same bits in a type of that size.
    LLVMConstBitCast = Cast::Only(BitCast);
    /// A pointer in another address space.
    LLVMConstAddrSpaceCast = Cast::Only(AddrSpaceCast);
    /// `LLVMConstTrunc`, or `LLVMConstBitCast` if the widths are equal.
    LLVMConstTruncOrBitCast = Cast::Resizing(Trunc);
    /// A pointer as an integer, or as a pointer into any address space.
    LLVMConstPointerCast = Cast::Pointer;
}
