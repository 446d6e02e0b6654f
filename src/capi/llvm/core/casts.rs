//! Casts
//!
//! A cast to the type that the value has returns the value. A cast of a constant is usually a
//! constant.

use super::arithmetic::opcode_of;
use super::enums::LLVMOpcode;
use crate::builder::code::Resize;
use crate::capi::llvm::glue::*;
use crate::module::Opcode;

/// Any cast.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildCast(
    builder: LLVMBuilderRef,
    opcode: Unchecked<LLVMOpcode>,
    value: LLVMValueRef,
    ty: LLVMTypeRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, value, ty), c_str!(name), |site| site.cast(arg!(opcode_of(opcode)), value, ty))
}

/// `trunc`: the low bits of an integer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildTrunc(
    builder: LLVMBuilderRef,
    value: LLVMValueRef,
    ty: LLVMTypeRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, value, ty), c_str!(name), |site| site.cast(Opcode::Trunc, value, ty))
}

/// `zext`: an integer widened by zeros.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildZExt(
    builder: LLVMBuilderRef,
    value: LLVMValueRef,
    ty: LLVMTypeRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, value, ty), c_str!(name), |site| site.cast(Opcode::ZExt, value, ty))
}

/// `sext`: an integer widened by its sign.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildSExt(
    builder: LLVMBuilderRef,
    value: LLVMValueRef,
    ty: LLVMTypeRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, value, ty), c_str!(name), |site| site.cast(Opcode::SExt, value, ty))
}

/// `fptrunc`: a floating-point number rounded to a narrower type.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildFPTrunc(
    builder: LLVMBuilderRef,
    value: LLVMValueRef,
    ty: LLVMTypeRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, value, ty), c_str!(name), |site| site.cast(Opcode::FPTrunc, value, ty))
}

/// `fpext`: a floating-point number in a wider type.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildFPExt(
    builder: LLVMBuilderRef,
    value: LLVMValueRef,
    ty: LLVMTypeRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, value, ty), c_str!(name), |site| site.cast(Opcode::FPExt, value, ty))
}

/// `fptoui`: the whole part of a floating-point number, as an unsigned integer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildFPToUI(
    builder: LLVMBuilderRef,
    value: LLVMValueRef,
    ty: LLVMTypeRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, value, ty), c_str!(name), |site| site.cast(Opcode::FPToUI, value, ty))
}

/// `fptosi`: the whole part of a floating-point number, as a signed integer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildFPToSI(
    builder: LLVMBuilderRef,
    value: LLVMValueRef,
    ty: LLVMTypeRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, value, ty), c_str!(name), |site| site.cast(Opcode::FPToSI, value, ty))
}

/// `uitofp`: an unsigned integer as a floating-point number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildUIToFP(
    builder: LLVMBuilderRef,
    value: LLVMValueRef,
    ty: LLVMTypeRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, value, ty), c_str!(name), |site| site.cast(Opcode::UIToFP, value, ty))
}

/// `sitofp`: a signed integer as a floating-point number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildSIToFP(
    builder: LLVMBuilderRef,
    value: LLVMValueRef,
    ty: LLVMTypeRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, value, ty), c_str!(name), |site| site.cast(Opcode::SIToFP, value, ty))
}

/// `ptrtoint`: a pointer as an integer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildPtrToInt(
    builder: LLVMBuilderRef,
    value: LLVMValueRef,
    ty: LLVMTypeRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, value, ty), c_str!(name), |site| site.cast(Opcode::PtrToInt, value, ty))
}

/// `inttoptr`: an integer as a pointer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildIntToPtr(
    builder: LLVMBuilderRef,
    value: LLVMValueRef,
    ty: LLVMTypeRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, value, ty), c_str!(name), |site| site.cast(Opcode::IntToPtr, value, ty))
}

/// `bitcast`: the same bits in another type of that size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildBitCast(
    builder: LLVMBuilderRef,
    value: LLVMValueRef,
    ty: LLVMTypeRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, value, ty), c_str!(name), |site| site.cast(Opcode::BitCast, value, ty))
}

/// `trunc`, or `bitcast` if the widths are equal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildTruncOrBitCast(
    builder: LLVMBuilderRef,
    value: LLVMValueRef,
    ty: LLVMTypeRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, value, ty), c_str!(name), |site| site.resize(
        Resize::OrBitCast(Opcode::Trunc),
        value,
        ty
    ))
}

/// `sext`, or `bitcast` if the widths are equal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildSExtOrBitCast(
    builder: LLVMBuilderRef,
    value: LLVMValueRef,
    ty: LLVMTypeRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, value, ty), c_str!(name), |site| site.resize(
        Resize::OrBitCast(Opcode::SExt),
        value,
        ty
    ))
}

/// An integer at any other width: `trunc`, `sext` or `zext`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildIntCast2(
    builder: LLVMBuilderRef,
    value: LLVMValueRef,
    ty: LLVMTypeRef,
    is_signed: LLVMBool,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, value, ty), c_str!(name), |site| site.resize(
        Resize::Integer { signed: is_signed != 0 },
        value,
        ty
    ))
}
