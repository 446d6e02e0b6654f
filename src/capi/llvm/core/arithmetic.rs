//! Arithmetic and comparisons
//!
//! Operands are of one type, which may be a vector. If they are constants, the result is usually
//! a constant too, and nothing is added to the block.

use super::builder::site;
use super::enums::{LLVMIntPredicate, LLVMOpcode, LLVMRealPredicate};
use crate::capi::llvm::glue::*;
use crate::code::Opcode::{self, *};
use crate::code::{Operator, OperatorFlags, Predicate};

const PLAIN: OperatorFlags = OperatorFlags::NONE;
const NSW: OperatorFlags = OperatorFlags::NSW;
const NUW: OperatorFlags = OperatorFlags::NUW;
const EXACT: OperatorFlags = OperatorFlags::EXACT;

/// Any binary operator.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMBuildBinOp(
    builder: LLVMBuilderRef,
    opcode: Unchecked<LLVMOpcode>,
    left: LLVMValueRef,
    right: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    checked!((builder, left, right), |cx| {
        let opcode = arg!(variant(opcode, Opcode::from_number));
        site(cx, builder, c_str!(name))?.binary(opcode.into(), [left, right])?
    })
}

exports! {
    unsafe fn(
        builder: LLVMBuilderRef, left: LLVMValueRef, right: LLVMValueRef, name: *const c_char
    ) -> LLVMValueRef {
        let (opcode, flags) = row;
        checked!((builder, left, right), |cx| {
            let operator = Operator::from(opcode).with(flags);
            site(cx, builder, c_str!(name))?.binary(operator, [left, right])?
        })
    }
    /// `add`: the sum of integers, which wraps.
    LLVMBuildAdd = (Add, PLAIN);
    /// `add nsw`: the sum of integers, or poison on signed overflow.
    LLVMBuildNSWAdd = (Add, NSW);
    /// `add nuw`: the sum of integers, or poison on unsigned overflow.
    LLVMBuildNUWAdd = (Add, NUW);
    /// `sub`: the difference of integers, which wraps.
    LLVMBuildSub = (Sub, PLAIN);
    /// `sub nsw`: the difference of integers, or poison on signed overflow.
    LLVMBuildNSWSub = (Sub, NSW);
    /// `sub nuw`: the difference of integers, or poison on unsigned overflow.
    LLVMBuildNUWSub = (Sub, NUW);
    /// `mul`: the product of integers, which wraps.
    LLVMBuildMul = (Mul, PLAIN);
    /// `mul nsw`: the product of integers, or poison on signed overflow.
    LLVMBuildNSWMul = (Mul, NSW);
    /// `mul nuw`: the product of integers, or poison on unsigned overflow.
    LLVMBuildNUWMul = (Mul, NUW);
    /// `udiv`: the unsigned quotient.
    LLVMBuildUDiv = (UDiv, PLAIN);
    /// `udiv exact`: the unsigned quotient, or poison if there is a remainder.
    LLVMBuildExactUDiv = (UDiv, EXACT);
    /// `sdiv`: the signed quotient, rounded towards zero.
    LLVMBuildSDiv = (SDiv, PLAIN);
    /// `sdiv exact`: the signed quotient, or poison if there is a remainder.
    LLVMBuildExactSDiv = (SDiv, EXACT);
    /// `urem`: the unsigned remainder.
    LLVMBuildURem = (URem, PLAIN);
    /// `srem`: the remainder, with the sign of `left`.
    LLVMBuildSRem = (SRem, PLAIN);
    /// `shl`: a shift to the left.
    LLVMBuildShl = (Shl, PLAIN);
    /// `lshr`: a shift to the right that brings in zeros.
    LLVMBuildLShr = (LShr, PLAIN);
    /// `ashr`: a shift to the right that keeps the sign.
    LLVMBuildAShr = (AShr, PLAIN);
    /// `and`: the bits that are set in both.
    LLVMBuildAnd = (And, PLAIN);
    /// `or`: the bits that are set in either.
    LLVMBuildOr = (Or, PLAIN);
    /// `xor`: the bits that differ.
    LLVMBuildXor = (Xor, PLAIN);
    /// `fadd`: the floating-point sum.
    LLVMBuildFAdd = (FAdd, PLAIN);
    /// `fsub`: the floating-point difference.
    LLVMBuildFSub = (FSub, PLAIN);
    /// `fmul`: the floating-point product.
    LLVMBuildFMul = (FMul, PLAIN);
    /// `fdiv`: the floating-point quotient.
    LLVMBuildFDiv = (FDiv, PLAIN);
    /// `frem`: the floating-point remainder, as C's `fmod`.
    LLVMBuildFRem = (FRem, PLAIN);
}

exports! {
    unsafe fn(builder: LLVMBuilderRef, value: LLVMValueRef, name: *const c_char) -> LLVMValueRef {
        checked!((builder, value), |cx| {
            let mut site = site(cx, builder, c_str!(name))?;
            row
        })
    }
    /// The negation of an integer, as a `sub` from zero.
    LLVMBuildNeg = site.unary(Sub.into(), value)?;
    /// The negation of an integer, or poison on signed overflow.
    LLVMBuildNSWNeg = site.unary(Operator::from(Sub).with(NSW), value)?;
    /// The negation of an integer, which as an instruction is poison for all but zero.
    LLVMBuildNUWNeg = site.unary(Operator::from(Sub).with(NUW), value)?;
    /// The complement of an integer, as an `xor` with all ones.
    LLVMBuildNot = site.unary(Xor.into(), value)?;
    /// `fneg`: a floating-point number with the other sign.
    LLVMBuildFNeg = site.unary(FNeg.into(), value)?;
    /// `freeze`: the value, or in place of `undef` or `poison` any one that stays the same.
    LLVMBuildFreeze = site.unary(Freeze.into(), value)?;
    /// Whether an integer or a pointer is zero.
    LLVMBuildIsNull = site.compare_to_null(Predicate::EQUAL, value)?;
    /// Whether an integer or a pointer is not zero.
    LLVMBuildIsNotNull = site.compare_to_null(Predicate::NOT_EQUAL, value)?;
}

/// `icmp`: compares integers or pointers.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMBuildICmp(
    builder: LLVMBuilderRef,
    predicate: Unchecked<LLVMIntPredicate>,
    left: LLVMValueRef,
    right: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    checked!((builder, left, right), |cx| {
        let predicate = variant(predicate, |number| Predicate::from_number(ICmp, number))?;
        site(cx, builder, c_str!(name))?.compare(predicate, [left, right])?
    })
}

/// `fcmp`: compares floating-point numbers.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMBuildFCmp(
    builder: LLVMBuilderRef,
    predicate: Unchecked<LLVMRealPredicate>,
    left: LLVMValueRef,
    right: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    checked!((builder, left, right), |cx| {
        let predicate = variant(predicate, |number| Predicate::from_number(FCmp, number))?;
        site(cx, builder, c_str!(name))?.compare(predicate, [left, right])?
    })
}

/// `select`: one of two values of one type, by an `i1`, or by a vector of them in each lane.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMBuildSelect(
    builder: LLVMBuilderRef,
    condition: LLVMValueRef,
    then: LLVMValueRef,
    otherwise: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    checked!((builder, condition, then, otherwise), |cx| {
        site(cx, builder, c_str!(name))?.plain(Select, &[condition, then, otherwise])?
    })
}

/// How many values of type `ty` the pointer `left` is past `right`, as an `i64`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMBuildPtrDiff2(
    builder: LLVMBuilderRef,
    ty: LLVMTypeRef,
    left: LLVMValueRef,
    right: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    checked!((builder, ty, left, right), |cx| {
        site(cx, builder, c_str!(name))?.distance(ty, [left, right])?
    })
}
