//! Arithmetic and comparisons
//!
//! Operands are of one type, which may be a vector. If they are constants, the result is usually
//! a constant too, and nothing is added to the block.

use super::enums::{LLVMIntPredicate, LLVMOpcode, LLVMRealPredicate};
use crate::builder::code::Predicate;
use crate::capi::llvm::glue::*;
use crate::module::Opcode;

pub(super) fn opcode_of(opcode: Unchecked<LLVMOpcode>) -> Result<Opcode> {
    Opcode::from_number(opcode.number()).ok_or_else(|| opcode.out_of_range())
}

/// Any binary operator.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildBinOp(
    builder: LLVMBuilderRef,
    opcode: Unchecked<LLVMOpcode>,
    left: LLVMValueRef,
    right: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, left, right), c_str!(name), |site| site.binary(
        arg!(opcode_of(opcode)),
        "",
        [left, right]
    ))
}

/// `add`: the sum of integers, which wraps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildAdd(
    builder: LLVMBuilderRef,
    left: LLVMValueRef,
    right: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, left, right), c_str!(name), |site| site.binary(Opcode::Add, "", [left, right]))
}

/// `add nsw`: the sum of integers, or poison on signed overflow.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildNSWAdd(
    builder: LLVMBuilderRef,
    left: LLVMValueRef,
    right: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, left, right), c_str!(name), |site| site.binary(
        Opcode::Add,
        " nsw",
        [left, right]
    ))
}

/// `sub`: the difference of integers, which wraps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildSub(
    builder: LLVMBuilderRef,
    left: LLVMValueRef,
    right: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, left, right), c_str!(name), |site| site.binary(Opcode::Sub, "", [left, right]))
}

/// `sub nsw`: the difference of integers, or poison on signed overflow.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildNSWSub(
    builder: LLVMBuilderRef,
    left: LLVMValueRef,
    right: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, left, right), c_str!(name), |site| site.binary(
        Opcode::Sub,
        " nsw",
        [left, right]
    ))
}

/// `mul`: the product of integers, which wraps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildMul(
    builder: LLVMBuilderRef,
    left: LLVMValueRef,
    right: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, left, right), c_str!(name), |site| site.binary(Opcode::Mul, "", [left, right]))
}

/// `mul nsw`: the product of integers, or poison on signed overflow.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildNSWMul(
    builder: LLVMBuilderRef,
    left: LLVMValueRef,
    right: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, left, right), c_str!(name), |site| site.binary(
        Opcode::Mul,
        " nsw",
        [left, right]
    ))
}

/// `udiv`: the unsigned quotient.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildUDiv(
    builder: LLVMBuilderRef,
    left: LLVMValueRef,
    right: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, left, right), c_str!(name), |site| site.binary(
        Opcode::UDiv,
        "",
        [left, right]
    ))
}

/// `sdiv`: the signed quotient, rounded towards zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildSDiv(
    builder: LLVMBuilderRef,
    left: LLVMValueRef,
    right: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, left, right), c_str!(name), |site| site.binary(
        Opcode::SDiv,
        "",
        [left, right]
    ))
}

/// `urem`: the unsigned remainder.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildURem(
    builder: LLVMBuilderRef,
    left: LLVMValueRef,
    right: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, left, right), c_str!(name), |site| site.binary(
        Opcode::URem,
        "",
        [left, right]
    ))
}

/// `srem`: the remainder, with the sign of `left`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildSRem(
    builder: LLVMBuilderRef,
    left: LLVMValueRef,
    right: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, left, right), c_str!(name), |site| site.binary(
        Opcode::SRem,
        "",
        [left, right]
    ))
}

/// `shl`: a shift to the left.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildShl(
    builder: LLVMBuilderRef,
    left: LLVMValueRef,
    right: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, left, right), c_str!(name), |site| site.binary(Opcode::Shl, "", [left, right]))
}

/// `lshr`: a shift to the right that brings in zeros.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildLShr(
    builder: LLVMBuilderRef,
    left: LLVMValueRef,
    right: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, left, right), c_str!(name), |site| site.binary(
        Opcode::LShr,
        "",
        [left, right]
    ))
}

/// `ashr`: a shift to the right that keeps the sign.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildAShr(
    builder: LLVMBuilderRef,
    left: LLVMValueRef,
    right: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, left, right), c_str!(name), |site| site.binary(
        Opcode::AShr,
        "",
        [left, right]
    ))
}

/// `and`: the bits that are set in both.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildAnd(
    builder: LLVMBuilderRef,
    left: LLVMValueRef,
    right: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, left, right), c_str!(name), |site| site.binary(Opcode::And, "", [left, right]))
}

/// `or`: the bits that are set in either.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildOr(
    builder: LLVMBuilderRef,
    left: LLVMValueRef,
    right: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, left, right), c_str!(name), |site| site.binary(Opcode::Or, "", [left, right]))
}

/// `xor`: the bits that differ.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildXor(
    builder: LLVMBuilderRef,
    left: LLVMValueRef,
    right: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, left, right), c_str!(name), |site| site.binary(Opcode::Xor, "", [left, right]))
}

/// `fadd`: the floating-point sum.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildFAdd(
    builder: LLVMBuilderRef,
    left: LLVMValueRef,
    right: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, left, right), c_str!(name), |site| site.binary(
        Opcode::FAdd,
        "",
        [left, right]
    ))
}

/// `fsub`: the floating-point difference.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildFSub(
    builder: LLVMBuilderRef,
    left: LLVMValueRef,
    right: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, left, right), c_str!(name), |site| site.binary(
        Opcode::FSub,
        "",
        [left, right]
    ))
}

/// `fmul`: the floating-point product.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildFMul(
    builder: LLVMBuilderRef,
    left: LLVMValueRef,
    right: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, left, right), c_str!(name), |site| site.binary(
        Opcode::FMul,
        "",
        [left, right]
    ))
}

/// `fdiv`: the floating-point quotient.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildFDiv(
    builder: LLVMBuilderRef,
    left: LLVMValueRef,
    right: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, left, right), c_str!(name), |site| site.binary(
        Opcode::FDiv,
        "",
        [left, right]
    ))
}

/// `frem`: the floating-point remainder, as C's `fmod`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildFRem(
    builder: LLVMBuilderRef,
    left: LLVMValueRef,
    right: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, left, right), c_str!(name), |site| site.binary(
        Opcode::FRem,
        "",
        [left, right]
    ))
}

/// The negation of an integer, as a `sub` from zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildNeg(
    builder: LLVMBuilderRef,
    value: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, value), c_str!(name), |site| site.negate(value))
}

/// The complement of an integer, as an `xor` with all ones.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildNot(
    builder: LLVMBuilderRef,
    value: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, value), c_str!(name), |site| site.complement(value))
}

/// `fneg`: a floating-point number with the other sign.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildFNeg(
    builder: LLVMBuilderRef,
    value: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, value), c_str!(name), |site| site.negate_float(value))
}

/// Whether an integer or a pointer is zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildIsNull(
    builder: LLVMBuilderRef,
    value: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, value), c_str!(name), |site| site.compare_to_null(Predicate::EQUAL, value))
}

/// Whether an integer or a pointer is not zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildIsNotNull(
    builder: LLVMBuilderRef,
    value: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, value), c_str!(name), |site| site.compare_to_null(Predicate::NOT_EQUAL, value))
}

/// `icmp`: compares integers or pointers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildICmp(
    builder: LLVMBuilderRef,
    predicate: Unchecked<LLVMIntPredicate>,
    left: LLVMValueRef,
    right: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, left, right), c_str!(name), |site| {
        let known = Predicate::of_integers(predicate.number());
        site.compare(known.ok_or_else(|| predicate.out_of_range())?, [left, right])
    })
}

/// `fcmp`: compares floating-point numbers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildFCmp(
    builder: LLVMBuilderRef,
    predicate: Unchecked<LLVMRealPredicate>,
    left: LLVMValueRef,
    right: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, left, right), c_str!(name), |site| {
        let known = Predicate::of_floats(predicate.number());
        site.compare(known.ok_or_else(|| predicate.out_of_range())?, [left, right])
    })
}

/// `select`: one of two values of one type, by an `i1`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildSelect(
    builder: LLVMBuilderRef,
    condition: LLVMValueRef,
    then: LLVMValueRef,
    otherwise: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, condition, then, otherwise), c_str!(name), |site| site
        .select([condition, then, otherwise]))
}
