//! The map of types by identifier, and the names of types

use std::ffi::c_char;

use crate::api::arg;
use crate::capi::boundary::{CBuffer, c_text, call_shared};
use crate::capi::handles::{MDContextRef, MDRef};
use crate::capi::native::convert::{optional, to_c};
use crate::capi::native::fields::{MDField, read_fields};
use crate::dwarf::Language;
use crate::schema::Kind;

/// Turns the map of composite types by `identifier` on, or off and empties it. It starts off.
///
/// While it is on, reading a file enters each such type as `DICompositeTypeEnter` does, so all
/// modules share one distinct node for it. LLVM calls this ODR uniquing, and `llvm-link` uses it.
#[unsafe(no_mangle)]
pub extern "C" fn MDContextUseTypeMap(context: MDContextRef, on: bool) -> bool {
    call_shared(context, |cx| {
        arg!(cx.itself(context));
        cx.use_type_map(on);
        Ok(true)
    })
}

/// Whether the map of types is on.
#[unsafe(no_mangle)]
pub extern "C" fn MDContextHasTypeMap(context: MDContextRef) -> bool {
    call_shared(context, |cx| {
        arg!(cx.itself(context));
        Ok(cx.has_type_map())
    })
}

/// The type that the map has for an identifier, or NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn DICompositeTypeGetByIdentifier(
    context: MDContextRef,
    identifier: *const c_char,
) -> MDRef {
    call_shared(context, |cx| {
        arg!(cx.itself(context));
        Ok(to_c(cx.identified_type(pointed!(c_text(identifier)))))
    })
}

/// The map's type for the `identifier` among the fields. If it has none, a distinct one is made
/// from them. If it `defines`, a type that is only declared gets all the fields, unless they
/// declare it too: that is LLVM's `buildODRType`, and the other its `getODRType`.
///
/// NULL, and no error, if the map is off or its type has another tag.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn DICompositeTypeEnter(
    context: MDContextRef,
    fields: *const MDField,
    count: usize,
    defines: bool,
) -> MDRef {
    call_shared(context, |cx| {
        arg!(cx.itself(context));
        // SAFETY: the caller passes `count` fields.
        let fields = unsafe { read_fields(Kind::CompositeType, fields, count) }?;
        cx.enter_type(&fields, defines).map(to_c)
    })
}

/// A type as the source spells it in a language such as `DW_LANG_C11`: "const struct node *" in C,
/// "[u8; 4]" in Rust, and "int (Box::*)(int) const" in C++, whose manner serves every other
/// language. `node` may be NULL, for "void". What is past 32 levels or 2,000 nodes is "...".
#[unsafe(no_mangle)]
pub extern "C" fn DITypePrintName(
    context: MDContextRef,
    node: MDRef,
    language: u32,
) -> *mut c_char {
    call_shared((context, node), |cx| {
        arg!(cx.itself(context));
        CBuffer::copy(&cx.type_name(optional(node), Language(language))?)
    })
}
