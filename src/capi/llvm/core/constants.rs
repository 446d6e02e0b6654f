//! Making constants

use std::ffi::c_ulonglong;

use super::contexts::LLVMGetGlobalContext;
use super::enums::LLVMInlineAsmDialect;
use crate::builder::code::*;
use crate::capi::llvm::glue::*;
use crate::code::{InlineAsm, Integer, Terminated, TypeId, ValueId};

exports! {
    fn(ty: LLVMTypeRef) -> LLVMValueRef {
        checked!((ty), |cx| row)
    }
    /// The zero of any type that data can have.
    LLVMConstNull = arg!(cx.ir.const_null(ty));
    /// The number, or the vector of numbers, with every bit set.
    LLVMConstAllOnes = const_all_ones(&mut cx.ir, ty).map_err(about_type)?;
    /// The `null` of a pointer type.
    LLVMConstPointerNull = const_null_pointer(&mut cx.ir, ty)?;
    /// The `undef` of a type.
    LLVMGetUndef = cx.ir.const_undef(ty)?;
    /// The `poison` of a type.
    LLVMGetPoison = cx.ir.const_poison(ty)?;
    /// The size of a type in bytes, as a constant expression of type `i64`.
    LLVMSizeOf = const_size_of(&mut cx.ir, ty).map_err(about_type)?;
    /// The alignment of a type in bytes, as a constant expression of type `i64`.
    LLVMAlignOf = const_align_of(&mut cx.ir, ty).map_err(about_type)?;
}

fn about_type(error: crate::Error) -> crate::Error {
    about_argument(error, "ty")
}

/// An integer. `number` is cut to a narrower type, and extended to a wider one by its sign or by
/// zeros.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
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
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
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

/// An integer from digits in base 2, 8, 10, 16 or 36, which may have a sign. It is cut to the type.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMConstIntOfString(
    ty: LLVMTypeRef,
    text: *const c_char,
    radix: u8,
) -> LLVMValueRef {
    checked!((ty), |cx| const_from_digits(&mut cx.ir, ty, c_str!(text), radix)?)
}

/// Like `LLVMConstIntOfString`, for text with a length.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMConstIntOfStringAndSize(
    ty: LLVMTypeRef,
    text: *const c_char,
    length: c_uint,
    radix: u8,
) -> LLVMValueRef {
    checked!((ty), |cx| const_from_digits(&mut cx.ir, ty, c_bytes!(text, length), radix)?)
}

/// The nearest number that a floating-point type holds.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMConstReal(ty: LLVMTypeRef, number: f64) -> LLVMValueRef {
    checked!((ty), |cx| arg!(cx.ir.const_real(ty, number)))
}

/// Like `LLVMConstReal`, for a decimal or a C hexadecimal number of any precision.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMConstRealOfString(
    ty: LLVMTypeRef,
    text: *const c_char,
) -> LLVMValueRef {
    checked!((ty), |cx| const_real_from_text(&mut cx.ir, ty, c_str!(text))?)
}

/// Like `LLVMConstRealOfString`, for text with a length.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMConstRealOfStringAndSize(
    ty: LLVMTypeRef,
    text: *const c_char,
    length: c_uint,
) -> LLVMValueRef {
    checked!((ty), |cx| const_real_from_text(&mut cx.ir, ty, c_bytes!(text, length))?)
}

/// The floating-point number with these bits: one word, or for a type of more than 64 bits two,
/// lowest first.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMConstFPFromBits(ty: LLVMTypeRef, words: *const u64) -> LLVMValueRef {
    checked!((ty), |cx| {
        let count = float_kind(&cx.ir.types, ty).map_err(about_type)?.bits().div_ceil(64);
        const_real_from_words(&mut cx.ir, ty, c_array!(words, count))?
    })
}

/// An array of `i8` that holds the bytes and, unless `without_nul`, a NUL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMConstStringInContext2(
    context: LLVMContextRef,
    text: *const c_char,
    length: usize,
    without_nul: LLVMBool,
) -> LLVMValueRef {
    checked!((context), |cx| cx.ir.const_string(c_bytes!(text, length), without_nul == 0)?)
}

/// Like `LLVMConstStringInContext2`, with a narrower length.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMConstStringInContext(
    context: LLVMContextRef,
    text: *const c_char,
    length: c_uint,
    without_nul: LLVMBool,
) -> LLVMValueRef {
    checked!((context), |cx| cx.ir.const_string(c_bytes!(text, length), without_nul == 0)?)
}

/// Like `LLVMConstStringInContext`, in the global context.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMConstString(
    text: *const c_char,
    length: c_uint,
    without_nul: LLVMBool,
) -> LLVMValueRef {
    let context = LLVMGetGlobalContext();
    checked!((context), |cx| cx.ir.const_string(c_bytes!(text, length), without_nul == 0)?)
}

/// An array of constants of type `element`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMConstArray2(
    element: LLVMTypeRef,
    values: *mut LLVMValueRef,
    count: u64,
) -> LLVMValueRef {
    checked!((element), |cx| {
        let values = c_handles!(cx, values, count);
        const_array(&mut cx.ir, element, &values)?
    })
}

/// Like `LLVMConstArray2`, with a narrower count.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMConstArray(
    element: LLVMTypeRef,
    values: *mut LLVMValueRef,
    count: c_uint,
) -> LLVMValueRef {
    checked!((element), |cx| {
        let values = c_handles!(cx, values, count);
        const_array(&mut cx.ir, element, &values)?
    })
}

/// An array of numbers of 8, 16, 32 or 64 bits, from their little-endian bytes.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMConstDataArray(
    element: LLVMTypeRef,
    bytes: *const c_char,
    length: usize,
) -> LLVMValueRef {
    checked!((element), |cx| const_data_array(&mut cx.ir, element, c_bytes!(bytes, length))?)
}

/// A struct of constants, whose type has no name.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMConstStructInContext(
    context: LLVMContextRef,
    values: *mut LLVMValueRef,
    count: c_uint,
    is_packed: LLVMBool,
) -> LLVMValueRef {
    checked!((context), |cx| {
        let values = c_handles!(cx, values, count);
        const_struct(&mut cx.ir, &values, is_packed != 0)?
    })
}

/// Like `LLVMConstStructInContext`, in the global context.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMConstStruct(
    values: *mut LLVMValueRef,
    count: c_uint,
    is_packed: LLVMBool,
) -> LLVMValueRef {
    let context = LLVMGetGlobalContext();
    checked!((context), |cx| {
        let values = c_handles!(cx, values, count);
        const_struct(&mut cx.ir, &values, is_packed != 0)?
    })
}

/// A struct of the type `ty`, with a constant for each element.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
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

/// A vector of one or more constants of one type.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMConstVector(values: *mut LLVMValueRef, count: c_uint) -> LLVMValueRef {
    // SAFETY: the caller of the exported function vouches for the pointer, unless it is null.
    let handles = unsafe { crate::capi::boundary::array(values, count.count()) };
    // Only the elements say which context is meant. What is wrong with them is found again below.
    let first = handles.ok().and_then(<[_]>::first).copied().unwrap_or(std::ptr::null_mut());
    call(first, |cx| {
        let values = c_handles!(cx, values, count);
        const_vector(&mut cx.ir, &values).map(|vector| cx.out(vector))
    })
}

/// `ptrauth`: a constant pointer, signed with a key of type `i32`, a discriminator of type `i64`
/// and an address, which may be `null`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMConstantPtrAuth(
    pointer: LLVMValueRef,
    key: LLVMValueRef,
    discriminator: LLVMValueRef,
    address: LLVMValueRef,
) -> LLVMValueRef {
    checked!((pointer, key, discriminator, address), |cx| {
        const_signed_pointer(&mut cx.ir, [pointer, key, discriminator, address])?
    })
}

/// The address of one of a function's blocks, for an `indirectbr`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMBlockAddress(
    function: LLVMValueRef,
    block: LLVMBasicBlockRef,
) -> LLVMValueRef {
    checked!((function, block), |cx| const_block_address(&mut cx.ir, function, block)?)
}

/// `options` are by `InlineAsm::OPTIONS`.
fn assembly(
    context: &mut Context,
    signature: TypeId,
    texts: [&[u8]; 2],
    options: [bool; 4],
) -> Result<ValueId> {
    let [code, constraints] = texts.map(Terminated::new);
    context.ir.inline_asm(InlineAsm { signature, code, constraints, options })
}

/// Assembly to call as a function of type `ty`. The constraints have to match that type.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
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
        let texts = [c_bytes!(code, code_length), c_bytes!(constraints, constraints_length)];
        let is_intel = dialect.pick(&[false, true])?;
        assembly(
            cx,
            ty,
            texts,
            [has_side_effects != 0, aligns_stack != 0, is_intel, can_throw != 0],
        )?
    })
}

/// Like `LLVMGetInlineAsm`, for AT&T assembly that cannot throw.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMConstInlineAsm(
    ty: LLVMTypeRef,
    code: *const c_char,
    constraints: *const c_char,
    has_side_effects: LLVMBool,
    aligns_stack: LLVMBool,
) -> LLVMValueRef {
    checked!((ty), |cx| {
        let options = [has_side_effects != 0, aligns_stack != 0, false, false];
        assembly(cx, ty, [c_str!(code), c_str!(constraints)], options)?
    })
}
