//! Casts
//!
//! A cast to the type that the value has returns the value. A cast of a constant is usually a
//! constant.

use super::builder::site;
use super::enums::LLVMOpcode;
use crate::builder::code::{Cast, cast_opcode};
use crate::capi::llvm::glue::*;
use crate::code::Opcode::{self, *};

/// Any cast.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMBuildCast(
    builder: LLVMBuilderRef,
    opcode: Unchecked<LLVMOpcode>,
    value: LLVMValueRef,
    ty: LLVMTypeRef,
    name: *const c_char,
) -> LLVMValueRef {
    checked!((builder, value, ty), |cx| {
        let opcode = arg!(variant(opcode, Opcode::from_number));
        site(cx, builder, c_str!(name))?.cast(Cast::Only(opcode), value, ty)?
    })
}

exports! {
    unsafe fn(
        builder: LLVMBuilderRef, value: LLVMValueRef, ty: LLVMTypeRef, name: *const c_char
    ) -> LLVMValueRef {
        let cast = row;
        checked!((builder, value, ty), |cx| site(cx, builder, c_str!(name))?.cast(cast, value, ty)?)
    }
    /// `trunc`: the low bits of an integer.
    LLVMBuildTrunc = Cast::Only(Trunc);
    /// `zext`: an integer widened by zeros.
    LLVMBuildZExt = Cast::Only(ZExt);
    /// `sext`: an integer widened by its sign.
    LLVMBuildSExt = Cast::Only(SExt);
    /// `fptrunc`: a floating-point number rounded to a narrower type.
    LLVMBuildFPTrunc = Cast::Only(FPTrunc);
    /// `fpext`: a floating-point number in a wider type.
    LLVMBuildFPExt = Cast::Only(FPExt);
    /// `fptoui`: the whole part of a floating-point number, as an unsigned integer.
    LLVMBuildFPToUI = Cast::Only(FPToUI);
    /// `fptosi`: the whole part of a floating-point number, as a signed integer.
    LLVMBuildFPToSI = Cast::Only(FPToSI);
    /// `uitofp`: an unsigned integer as a floating-point number.
    LLVMBuildUIToFP = Cast::Only(UIToFP);
    /// `sitofp`: a signed integer as a floating-point number.
    LLVMBuildSIToFP = Cast::Only(SIToFP);
    /// `ptrtoint`: a pointer as an integer.
    LLVMBuildPtrToInt = Cast::Only(PtrToInt);
    /// `inttoptr`: an integer as a pointer.
    LLVMBuildIntToPtr = Cast::Only(IntToPtr);
    /// `bitcast`: the same bits in another type of that size.
    LLVMBuildBitCast = Cast::Only(BitCast);
    /// `addrspacecast`: a pointer in another address space.
    LLVMBuildAddrSpaceCast = Cast::Only(AddrSpaceCast);
    /// `trunc`, or `bitcast` if the widths are equal.
    LLVMBuildTruncOrBitCast = Cast::Resizing(Trunc);
    /// `zext`, or `bitcast` if the widths are equal.
    LLVMBuildZExtOrBitCast = Cast::Resizing(ZExt);
    /// `sext`, or `bitcast` if the widths are equal.
    LLVMBuildSExtOrBitCast = Cast::Resizing(SExt);
    /// A pointer as an integer, or as a pointer into any address space.
    LLVMBuildPointerCast = Cast::Pointer;
    /// A floating-point number at any other width: `fptrunc` or `fpext`.
    LLVMBuildFPCast = Cast::Float;
    /// Like `LLVMBuildIntCast2`, for a signed integer.
    LLVMBuildIntCast = Cast::Integer { signed: true };
}

/// An integer at any other width: `trunc`, `sext` or `zext`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMBuildIntCast2(
    builder: LLVMBuilderRef,
    value: LLVMValueRef,
    ty: LLVMTypeRef,
    is_signed: LLVMBool,
    name: *const c_char,
) -> LLVMValueRef {
    checked!((builder, value, ty), |cx| {
        site(cx, builder, c_str!(name))?.cast(
            Cast::Integer { signed: is_signed != 0 },
            value,
            ty,
        )?
    })
}

/// The cast that converts a value to a type, given which of the two are signed.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetCastOpcode(
    value: LLVMValueRef,
    value_is_signed: LLVMBool,
    ty: LLVMTypeRef,
    type_is_signed: LLVMBool,
) -> Unchecked<LLVMOpcode> {
    checked!((value, ty), |cx| {
        let from = (cx.ir.type_of(value), value_is_signed != 0);
        cast_opcode(&cx.ir, from, (ty, type_is_signed != 0))? as c_uint
    })
}
