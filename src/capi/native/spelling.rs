//! Metadata for a frontend that prints its own code
//!
//! Ask a speller for each spelling as you print, and for `MDSpellDefinitions` at the end. Every
//! spelling is lent, and lasts as long as the speller.
//!
//! A number, once given, stays right whatever merges later. To keep it so, a temporary that has
//! been spelled can only be replaced by a node, and not by a distinct one that has been spelled too.

use std::ffi::c_char;

use super::convert::{Twin, lend_name, optional, to_c};
use super::text::with_options;
use crate::api::{Context, Speller};
use crate::capi::boundary::{c_text, call_shared};
use crate::capi::handles::{MDModuleRef, MDRef};
use crate::error::Result;
use crate::module::RecordKind;

/// What `MDSpellerRef` is declared to point to.
pub struct MDOpaqueSpeller(());
/// Gives out the numbers of one file's nodes.
pub type MDSpellerRef = *mut MDOpaqueSpeller;

impl Twin for MDSpellerRef {
    type Rust = Speller;
    const NOUN: &'static str = "a speller";
}

fn lent(
    cx: &mut Context,
    speller: MDSpellerRef,
    spell: impl FnOnce(&mut Context, Speller) -> Result<String>,
) -> Result<*const c_char> {
    let speller = held!(speller);
    let spelling = spell(cx, speller)?;
    cx.lend_spelling(speller, &spelling).map(lend_name)
}

/// A speller for the LLVM release that `MDModuleSetTargetVersion` has chosen by now. The module
/// supplies the named metadata, the flags and the compile units.
#[unsafe(no_mangle)]
pub extern "C" fn MDSpellerCreate(module: MDModuleRef) -> MDSpellerRef {
    call_shared(module, |cx| {
        let (module, options) = with_options(cx, module)?;
        cx.create_speller(module, &options).map(to_c)
    })
}

/// Frees a speller and its spellings before its context does. NULL is allowed, and does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn MDSpellerDispose(speller: MDSpellerRef) -> bool {
    speller.is_null()
        || call_shared(speller, |cx| cx.dispose_speller(held!(speller)).map(|()| true))
}

/// `!12` for a node, and the text itself for an expression, a string or a constant.
#[unsafe(no_mangle)]
pub extern "C" fn MDSpell(speller: MDSpellerRef, metadata: MDRef) -> *const c_char {
    call_shared((speller, metadata), |cx| {
        lent(cx, speller, |cx, speller| cx.spell(speller, held!(metadata)))
    })
}

/// `, !kind !12`, to end an instruction or a global variable. It is empty if the LLVM release has
/// to do without the attachment.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDSpellAttachment(
    speller: MDSpellerRef,
    kind: *const c_char,
    node: MDRef,
) -> *const c_char {
    call_shared((speller, node), |cx| {
        lent(cx, speller, |cx, speller| {
            cx.spell_attachment(speller, pointed!(c_text(kind)), held!(node))
        })
    })
}

/// ` !kind !12`, to go before the `{` of a definition or straight after `declare`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDSpellFunctionAttachment(
    speller: MDSpellerRef,
    kind: *const c_char,
    node: MDRef,
) -> *const c_char {
    call_shared((speller, node), |cx| {
        lent(cx, speller, |cx, speller| {
            cx.spell_function_attachment(speller, pointed!(c_text(kind)), held!(node))
        })
    })
}

/// A `#dbg_value`, or the call that an older LLVM needs instead, without indentation or a line end.
///
/// `value` is your own spelling, with its type: `i32 %x`, or `!DIArgList(i32 %a, i32 %b)`. A NULL
/// `expression` means the empty one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDSpellValueRecord(
    speller: MDSpellerRef,
    value: *const c_char,
    variable: MDRef,
    expression: MDRef,
    location: MDRef,
) -> *const c_char {
    call_shared((speller, variable, location), |cx| {
        lent(cx, speller, |cx, speller| {
            let value = pointed!(c_text(value));
            cx.spell_record(
                speller,
                RecordKind::Value,
                value,
                held!(variable),
                optional(expression),
                held!(location),
            )
        })
    })
}

/// Like `MDSpellValueRecord`, for a `#dbg_declare`: `value` is the address, such as `ptr %x`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDSpellDeclareRecord(
    speller: MDSpellerRef,
    value: *const c_char,
    variable: MDRef,
    expression: MDRef,
    location: MDRef,
) -> *const c_char {
    call_shared((speller, variable, location), |cx| {
        lent(cx, speller, |cx, speller| {
            let value = pointed!(c_text(value));
            cx.spell_record(
                speller,
                RecordKind::Declare,
                value,
                held!(variable),
                optional(expression),
                held!(location),
            )
        })
    })
}

/// Like `MDSpellValueRecord`, for a `#dbg_declare_value`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDSpellDeclareValueRecord(
    speller: MDSpellerRef,
    value: *const c_char,
    variable: MDRef,
    expression: MDRef,
    location: MDRef,
) -> *const c_char {
    call_shared((speller, variable, location), |cx| {
        lent(cx, speller, |cx, speller| {
            let value = pointed!(c_text(value));
            cx.spell_record(
                speller,
                RecordKind::DeclareValue,
                value,
                held!(variable),
                optional(expression),
                held!(location),
            )
        })
    })
}

/// Like `MDSpellValueRecord`, for a `#dbg_assign`. `id` is the `DIAssignID` that the store carries.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDSpellAssignRecord(
    speller: MDSpellerRef,
    value: *const c_char,
    variable: MDRef,
    expression: MDRef,
    id: MDRef,
    address: *const c_char,
    address_expression: MDRef,
    location: MDRef,
) -> *const c_char {
    call_shared((speller, variable, location), |cx| {
        lent(cx, speller, |cx, speller| {
            let value = (pointed!(c_text(value)), optional(expression));
            let address = (pointed!(c_text(address)), optional(address_expression));
            cx.spell_assign_record(
                speller,
                value,
                held!(variable),
                held!(id),
                address,
                held!(location),
            )
        })
    })
}

/// Like `MDSpellValueRecord`, for a `#dbg_label`.
#[unsafe(no_mangle)]
pub extern "C" fn MDSpellLabelRecord(
    speller: MDSpellerRef,
    label: MDRef,
    location: MDRef,
) -> *const c_char {
    call_shared((speller, label, location), |cx| {
        lent(cx, speller, |cx, speller| {
            cx.spell_label_record(speller, held!(label), held!(location))
        })
    })
}

/// The lines that close your file: any declarations of `llvm.dbg.*`, the module's named metadata
/// and flags, and the definition of every number.
#[unsafe(no_mangle)]
pub extern "C" fn MDSpellDefinitions(speller: MDSpellerRef) -> *const c_char {
    call_shared(speller, |cx| lent(cx, speller, Context::spell_definitions))
}
