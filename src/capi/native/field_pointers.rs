//! Fields through pointers
//!
//! Some foreign-function interfaces, such as Python's cffi, cannot pass or return an `MDField` by
//! value, because it has a union. These take only scalars and pointers.

use std::ffi::c_char;

use super::convert::fill;
use super::fields::*;
use crate::capi::boundary::{array, call_shared, call_unlocked};
use crate::capi::handles::MDRef;
use crate::error::Result;

/// # Safety
/// A pointer that is not null has room for a field.
unsafe fn store(out: *mut MDField, field: MDField) -> Result<bool> {
    // SAFETY: the caller's promise is the one that `fill` asks for.
    unsafe { fill(out, 1, [field]) }.map(|_| true)
}

/// Like `MDFieldUnsigned`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDFieldInitUnsigned(
    out: *mut MDField,
    name: *const c_char,
    number: u64,
) -> bool {
    // SAFETY: the caller passes null, or a place for a field.
    call_unlocked(false, 0u64, || unsafe { store(out, MDFieldUnsigned(name, number)) })
}

/// Like `MDFieldSigned`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDFieldInitSigned(
    out: *mut MDField,
    name: *const c_char,
    number: i64,
) -> bool {
    // SAFETY: the caller passes null, or a place for a field.
    call_unlocked(false, 0u64, || unsafe { store(out, MDFieldSigned(name, number)) })
}

/// Like `MDFieldBytes`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDFieldInitBytes(
    out: *mut MDField,
    name: *const c_char,
    text: *const c_char,
    length: usize,
) -> bool {
    // SAFETY: the caller passes null, or a place for a field.
    call_unlocked(false, 0u64, || unsafe { store(out, MDFieldBytes(name, text, length)) })
}

/// Like `MDFieldMetadata`. NULL makes the field absent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDFieldInitMetadata(
    out: *mut MDField,
    name: *const c_char,
    metadata: MDRef,
) -> bool {
    // SAFETY: the caller passes null, or a place for a field.
    call_unlocked(false, 0u64, || unsafe { store(out, MDFieldMetadata(name, metadata)) })
}

/// Like `MDFieldList`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDFieldInitList(
    out: *mut MDField,
    name: *const c_char,
    list: *const MDRef,
    count: usize,
) -> bool {
    // SAFETY: the caller passes null, or a place for a field.
    call_unlocked(false, 0u64, || unsafe { store(out, MDFieldList(name, list, count)) })
}

/// Like `MDNodeSetField`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDNodeSetFieldFrom(node: MDRef, field: *const MDField) -> bool {
    call_shared(node, |cx| {
        let field = &pointed!(array(field, 1))[0];
        // SAFETY: the caller vouches for the field.
        unsafe { set_field(cx, node, field) }
    })
}

/// Like `MDNodeGetField`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDNodeGetFieldInto(
    node: MDRef,
    name: *const c_char,
    out: *mut MDField,
) -> bool {
    // SAFETY: the caller passes a C string and a place for a field, or nulls.
    call_shared(node, |cx| unsafe {
        let (node, field) = named(cx, node, name)?;
        store(out, MDField::lent(name, cx.field(node, field)?))
    })
}
