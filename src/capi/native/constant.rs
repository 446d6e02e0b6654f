//! Types and constants

use std::ffi::c_char;

use super::convert::{all_held, fill, to_c};
use crate::api::arg;
use crate::capi::boundary::{CBuffer, array, c_text, call_shared};
use crate::capi::handles::{MDContextRef, MDTypeRef, MDValueRef};

/// The integer type of this many bits.
#[unsafe(no_mangle)]
pub extern "C" fn MDIntType(context: MDContextRef, bits: u32) -> MDTypeRef {
    call_shared(context, |cx| {
        arg!(cx.itself(context));
        cx.int_type(bits).map(to_c)
    })
}

/// Any type by its spelling: "void", "ptr", "{ i32, [4 x double] }", "i32 (ptr, ...)".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDTypeGet(context: MDContextRef, spelling: *const c_char) -> MDTypeRef {
    call_shared(context, |cx| {
        arg!(cx.itself(context));
        cx.spelled_type(pointed!(c_text(spelling))).map(to_c)
    })
}

/// The type of a function.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDFunctionType(
    result: MDTypeRef,
    parameters: *const MDTypeRef,
    count: usize,
    variadic: bool,
) -> MDTypeRef {
    call_shared(result, |cx| {
        let parameters = all_held("parameters", pointed!(array(parameters, count)))?;
        cx.function_type(held!(result), &parameters, variadic).map(to_c)
    })
}

/// A new struct without elements, for `MDStructTypeSetBody` to complete. A name that is taken gets
/// a number, and for "" a module gives it one. In text, `%name` spells it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDStructTypeCreate(
    context: MDContextRef,
    name: *const c_char,
) -> MDTypeRef {
    call_shared(context, |cx| {
        arg!(cx.itself(context));
        cx.create_struct(pointed!(c_text(name))).map(to_c)
    })
}

/// Gives a named struct its elements, once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDStructTypeSetBody(
    ty: MDTypeRef,
    elements: *const MDTypeRef,
    count: usize,
    packed: bool,
) -> bool {
    call_shared(ty, |cx| {
        let elements = all_held("elements", pointed!(array(elements, count)))?;
        cx.set_struct_body(held!(ty), &elements, packed).map(|()| true)
    })
}

/// The types that one is made of: a struct's elements, the element of an array or a vector, or a
/// function's result and then its parameters.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDTypeGetElements(
    ty: MDTypeRef,
    out: *mut MDTypeRef,
    capacity: usize,
) -> usize {
    call_shared(ty, |cx| {
        let elements = cx.type_elements(held!(ty))?;
        // SAFETY: the caller has room for `capacity` items.
        unsafe { fill(out, capacity, elements.into_iter().map(to_c)) }
    })
}

/// How the text spells a type.
#[unsafe(no_mangle)]
pub extern "C" fn MDTypePrintToString(ty: MDTypeRef) -> *mut c_char {
    call_shared(ty, |cx| CBuffer::copy(cx.type_spelling(held!(ty))?))
}

/// An integer. It has to fit the type as a signed or an unsigned number, and is sign-extended to a
/// type wider than 64 bits.
#[unsafe(no_mangle)]
pub extern "C" fn MDConstInt(ty: MDTypeRef, value: i64) -> MDValueRef {
    call_shared(ty, |cx| cx.const_int(held!(ty), value).map(to_c))
}

/// An integer of any width from its bits, lowest word first. It is cut or zero-extended.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDConstIntOfWords(
    ty: MDTypeRef,
    words: *const u64,
    count: usize,
) -> MDValueRef {
    call_shared(ty, |cx| cx.const_int_words(held!(ty), pointed!(array(words, count))).map(to_c))
}

/// A floating-point number, rounded to its type.
#[unsafe(no_mangle)]
pub extern "C" fn MDConstFloat(ty: MDTypeRef, value: f64) -> MDValueRef {
    call_shared(ty, |cx| cx.const_float(held!(ty), value).map(to_c))
}

/// The zero of any type: `0`, `0.0`, `null` or `zeroinitializer`.
#[unsafe(no_mangle)]
pub extern "C" fn MDConstNull(ty: MDTypeRef) -> MDValueRef {
    call_shared(ty, |cx| cx.const_null(held!(ty)).map(to_c))
}

/// The `undef` of a type.
#[unsafe(no_mangle)]
pub extern "C" fn MDConstUndef(ty: MDTypeRef) -> MDValueRef {
    call_shared(ty, |cx| cx.const_undef(held!(ty)).map(to_c))
}

/// The `poison` of a type.
#[unsafe(no_mangle)]
pub extern "C" fn MDConstPoison(ty: MDTypeRef) -> MDValueRef {
    call_shared(ty, |cx| cx.const_poison(held!(ty)).map(to_c))
}

/// Any constant by its spelling, without its type: "[i8 1, i8 2]", "0xH3C00".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDConstGet(ty: MDTypeRef, spelling: *const c_char) -> MDValueRef {
    call_shared(ty, |cx| cx.spelled_constant(held!(ty), pointed!(c_text(spelling))).map(to_c))
}

/// The value of an integer constant, read as signed. It is an error if it needs more than 64 bits.
#[unsafe(no_mangle)]
pub extern "C" fn MDConstIntGetSExtValue(constant: MDValueRef) -> i64 {
    call_shared(constant, |cx| cx.int_value(held!(constant)))
}

/// The value of an integer constant, read as unsigned. It is an error if it needs more than 64
/// bits.
#[unsafe(no_mangle)]
pub extern "C" fn MDConstIntGetZExtValue(constant: MDValueRef) -> u64 {
    call_shared(constant, |cx| {
        let words = cx.int_words(held!(constant))?;
        ensure!(words[1..].iter().all(|&word| word == 0), "the integer needs more than 64 bits");
        Ok(words[0])
    })
}

/// The bits of an integer constant, lowest word first, with zeros above its width.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDConstIntGetWords(
    constant: MDValueRef,
    out: *mut u64,
    capacity: usize,
) -> usize {
    call_shared(constant, |cx| {
        // SAFETY: the caller has room for `capacity` items.
        unsafe { fill(out, capacity, cx.int_words(held!(constant))?) }
    })
}

/// The value of a constant of the kind `MDValueFloat`.
#[unsafe(no_mangle)]
pub extern "C" fn MDConstFloatGetValue(constant: MDValueRef) -> f64 {
    call_shared(constant, |cx| cx.float_value(held!(constant)))
}
