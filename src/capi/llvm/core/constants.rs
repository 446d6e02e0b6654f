//! Constants

use std::ffi::{c_longlong, c_ulonglong};

use super::enums::LLVMInlineAsmDialect;
use crate::builder::code::{AsmOptions, Bounds};
use crate::capi::llvm::glue::*;
use crate::module::{Constant, Integer, Ir, Opcode, ValueId};

/// An integer constant, and its width.
fn integer(constant: ValueId, ir: &Ir) -> Result<(&Integer, u32)> {
    match ir.as_constant(constant) {
        Some(Constant::Integer(integer)) => Ok((integer, ir.types.width(ir.type_of(constant)?)?)),
        _ => Err(ir.unexpected(constant, "an integer constant")),
    }
}

fn too_wide() -> crate::Error {
    misuse!("the constant's value does not fit 64 bits")
}

/// The zero of any type that data can have.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMConstNull(ty: LLVMTypeRef) -> LLVMValueRef {
    checked!((ty), |cx| arg!(cx.ir.const_null(ty)))
}

/// The number, or the vector of numbers, with every bit set.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMConstAllOnes(ty: LLVMTypeRef) -> LLVMValueRef {
    checked!((ty), |cx| arg!(cx.ir.const_all_ones(ty)))
}

/// The `null` of a pointer type.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMConstPointerNull(ty: LLVMTypeRef) -> LLVMValueRef {
    checked!((ty), |cx| {
        let types = &cx.ir.types;
        ensure!(
            types.address_space(ty).is_some(),
            "expected a pointer type, got {}",
            types.shown(ty)
        );
        cx.ir.const_null(ty)?
    })
}

/// The `undef` of a type.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMGetUndef(ty: LLVMTypeRef) -> LLVMValueRef {
    checked!((ty), |cx| cx.ir.const_undef(ty)?)
}

/// The `poison` of a type.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMGetPoison(ty: LLVMTypeRef) -> LLVMValueRef {
    checked!((ty), |cx| cx.ir.const_poison(ty)?)
}

/// An integer. `number` is cut to a narrower type, and extended to a wider one by its sign or by
/// zeros.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMConstInt(
    ty: LLVMTypeRef,
    number: c_ulonglong,
    sign_extend: LLVMBool,
) -> LLVMValueRef {
    checked!((ty), |cx| match sign_extend {
        0 => arg!(cx.ir.const_unsigned(ty, number)),
        _ => arg!(cx.ir.const_signed(ty, number as i64)),
    })
}

/// An integer from words, lowest first, which are cut to the type or extended by zeros.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMConstIntOfArbitraryPrecision(
    ty: LLVMTypeRef,
    count: c_uint,
    words: *const u64,
) -> LLVMValueRef {
    checked!((ty), |cx| {
        let width = arg!(cx.ir.types.width(ty));
        cx.ir.const_integer(ty, Integer::from_words(width, c_array!(words, count), false)?)?
    })
}

/// The value of an integer constant, read as unsigned. It has to fit.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMConstIntGetZExtValue(constant: LLVMValueRef) -> c_ulonglong {
    checked!((constant), |cx| {
        let (integer, width) = arg!(integer(constant, &cx.ir));
        integer.to_unsigned(width).ok_or_else(too_wide)?
    })
}

/// The value of an integer constant, read as signed. It has to fit.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMConstIntGetSExtValue(constant: LLVMValueRef) -> c_longlong {
    checked!((constant), |cx| match arg!(integer(constant, &cx.ir)).0 {
        Integer::Small(value) => *value,
        Integer::Large(_) => return Err(too_wide()),
    })
}

/// The nearest number that a floating-point type holds.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMConstReal(ty: LLVMTypeRef, number: f64) -> LLVMValueRef {
    checked!((ty), |cx| arg!(cx.ir.const_real(ty, number)))
}

/// An array of `i8` that holds the bytes and, unless `without_nul`, a NUL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMConstStringInContext2(
    context: LLVMContextRef,
    text: *const c_char,
    length: usize,
    without_nul: LLVMBool,
) -> LLVMValueRef {
    checked!((context), |cx| cx.ir.const_string(c_bytes!(text, length), without_nul == 0)?)
}

/// Like `LLVMConstStringInContext2`, with a narrower length.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMConstStringInContext(
    context: LLVMContextRef,
    text: *const c_char,
    length: c_uint,
    without_nul: LLVMBool,
) -> LLVMValueRef {
    checked!((context), |cx| cx.ir.const_string(c_bytes!(text, length), without_nul == 0)?)
}

/// An array of constants of type `element`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMConstArray2(
    element: LLVMTypeRef,
    values: *mut LLVMValueRef,
    count: u64,
) -> LLVMValueRef {
    checked!((element), |cx| {
        let values = c_handles!(cx, values, count);
        cx.ir.const_array(element, &values)?
    })
}

/// Like `LLVMConstArray2`, with a narrower count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMConstArray(
    element: LLVMTypeRef,
    values: *mut LLVMValueRef,
    count: c_uint,
) -> LLVMValueRef {
    checked!((element), |cx| {
        let values = c_handles!(cx, values, count);
        cx.ir.const_array(element, &values)?
    })
}

/// A struct of constants, whose type has no name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMConstStructInContext(
    context: LLVMContextRef,
    values: *mut LLVMValueRef,
    count: c_uint,
    is_packed: LLVMBool,
) -> LLVMValueRef {
    checked!((context), |cx| {
        let values = c_handles!(cx, values, count);
        cx.ir.const_struct(&values, is_packed != 0)?
    })
}

/// A struct of the type `ty`, with a constant for each element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMConstNamedStruct(
    ty: LLVMTypeRef,
    values: *mut LLVMValueRef,
    count: c_uint,
) -> LLVMValueRef {
    checked!((ty), |cx| {
        arg!(cx.ir.types.struct_elements(ty));
        let values = c_handles!(cx, values, count);
        cx.ir.const_aggregate(ty, &values)?
    })
}

/// The constant address that the indices lead to, from a `ty` at `base`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMConstGEP2(
    ty: LLVMTypeRef,
    base: LLVMValueRef,
    indices: *mut LLVMValueRef,
    count: c_uint,
) -> LLVMValueRef {
    checked!((ty, base), |cx| {
        let indices = c_handles!(cx, indices, count);
        cx.ir.const_address(Bounds::Any, ty, base, &indices)?
    })
}

/// A constant integer as a pointer.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMConstIntToPtr(constant: LLVMValueRef, ty: LLVMTypeRef) -> LLVMValueRef {
    checked!((constant, ty), |cx| cx.ir.const_cast(Opcode::IntToPtr, constant, ty)?)
}

/// A constant pointer as an integer, or as a pointer into any address space.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMConstPointerCast(constant: LLVMValueRef, ty: LLVMTypeRef) -> LLVMValueRef {
    checked!((constant, ty), |cx| cx.ir.const_pointer_cast(constant, ty)?)
}

/// The size of a type in bytes, as a constant expression of type `i64`.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMSizeOf(ty: LLVMTypeRef) -> LLVMValueRef {
    checked!((ty), |cx| arg!(cx.ir.const_size_of(ty)))
}

/// Assembly to call as a function of type `ty`. The constraints have to match that type.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMGetInlineAsm(
    ty: LLVMTypeRef,
    code: *const c_char,
    code_length: usize,
    constraints: *const c_char,
    constraints_length: usize,
    has_side_effects: LLVMBool,
    aligns_stack: LLVMBool,
    dialect: Unchecked<LLVMInlineAsmDialect>,
    can_throw: LLVMBool,
) -> LLVMValueRef {
    checked!((ty), |cx| {
        let options = AsmOptions {
            side_effects: has_side_effects != 0,
            align_stack: aligns_stack != 0,
            intel_dialect: dialect.pick(&[false, true])?,
            unwinds: can_throw != 0,
        };
        cx.ir.inline_asm(
            ty,
            c_bytes!(code, code_length),
            c_bytes!(constraints, constraints_length),
            options,
        )?
    })
}
