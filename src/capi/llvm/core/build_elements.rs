//! Building operations on the elements of aggregates and vectors
//!
//! If the operands are constants, the result is usually a constant too.

use super::builder::site;
use crate::capi::llvm::glue::*;
use crate::code::Opcode::{ExtractElement, ExtractValue, InsertElement, InsertValue};

/// `extractvalue`: one element of an array or a struct.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMBuildExtractValue(
    builder: LLVMBuilderRef,
    aggregate: LLVMValueRef,
    index: c_uint,
    name: *const c_char,
) -> LLVMValueRef {
    checked!((builder, aggregate), |cx| {
        site(cx, builder, c_str!(name))?.member(ExtractValue, &[aggregate], index)?
    })
}

/// `insertvalue`: an array or a struct with one element changed.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMBuildInsertValue(
    builder: LLVMBuilderRef,
    aggregate: LLVMValueRef,
    element: LLVMValueRef,
    index: c_uint,
    name: *const c_char,
) -> LLVMValueRef {
    checked!((builder, aggregate, element), |cx| {
        site(cx, builder, c_str!(name))?.member(InsertValue, &[aggregate, element], index)?
    })
}

/// `extractelement`: one lane of a vector.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMBuildExtractElement(
    builder: LLVMBuilderRef,
    vector: LLVMValueRef,
    index: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    checked!((builder, vector, index), |cx| {
        site(cx, builder, c_str!(name))?.plain(ExtractElement, &[vector, index])?
    })
}

/// `insertelement`: a vector with one lane changed.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMBuildInsertElement(
    builder: LLVMBuilderRef,
    vector: LLVMValueRef,
    element: LLVMValueRef,
    index: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    checked!((builder, vector, element, index), |cx| {
        site(cx, builder, c_str!(name))?.plain(InsertElement, &[vector, element, index])?
    })
}

/// `shufflevector`: the lanes of two vectors that a constant vector of `i32` picks.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMBuildShuffleVector(
    builder: LLVMBuilderRef,
    left: LLVMValueRef,
    right: LLVMValueRef,
    mask: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    checked!((builder, left, right, mask), |cx| {
        site(cx, builder, c_str!(name))?.shuffle([left, right], mask)?
    })
}
