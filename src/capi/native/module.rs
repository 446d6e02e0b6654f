//! Modules and their flags

use std::ffi::c_char;

use super::convert::{fill, lend_name, to_c};
use crate::api::arg;
use crate::capi::boundary::{Unchecked, c_copy, c_text, call_shared};
use crate::capi::handles::{MDContextRef, MDModuleRef, MDRef};
use crate::error::Result;
use crate::module::FlagBehavior;

/// What linking two modules does when both have a flag. The numbers are those in the text.
#[repr(C)]
#[allow(dead_code, clippy::enum_variant_names, reason = "C callers name the values")]
pub enum MDFlagBehavior {
    /// Different values are an error.
    MDFlagError = 1,
    /// Different values are a warning, and the first wins.
    MDFlagWarning = 2,
    /// The value names another flag and the value that it must have.
    MDFlagRequire = 3,
    /// This value wins.
    MDFlagOverride = 4,
    /// The values are lists, and are joined.
    MDFlagAppend = 5,
    /// Likewise, without repeats.
    MDFlagAppendUnique = 6,
    /// The greater value wins.
    MDFlagMax = 7,
    /// The lesser value wins.
    MDFlagMin = 8,
}

/// One of a module's flags.
#[repr(C)]
pub struct MDModuleFlag {
    /// What linking does with it.
    pub behavior: Unchecked<MDFlagBehavior>,
    /// Its name, which lasts as long as the context.
    pub key: *const c_char,
    /// Its value.
    pub value: MDRef,
}

fn flag_behavior(behavior: Unchecked<MDFlagBehavior>) -> Result<FlagBehavior> {
    FlagBehavior::from_number(behavior.number().into()).ok_or_else(|| behavior.out_of_range())
}

/// A new, empty module. `name` is its identifier and the name of its source file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDModuleCreate(context: MDContextRef, name: *const c_char) -> MDModuleRef {
    call_shared(context, |cx| {
        arg!(cx.itself(context));
        cx.create_module(pointed!(c_text(name))).map(to_c)
    })
}

/// Frees a module and its code before its context does. Its metadata stays in the context. NULL
/// is allowed, and does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn MDModuleDispose(module: MDModuleRef) -> bool {
    module.is_null() || call_shared(module, |cx| cx.dispose_module(held!(module)).map(|()| true))
}

/// The name that a module was created or read under.
#[unsafe(no_mangle)]
pub extern "C" fn MDModuleGetName(module: MDModuleRef) -> *const c_char {
    call_shared(module, |cx| cx.module_name(held!(module)).map(lend_name))
}

/// A module's `source_filename`.
#[unsafe(no_mangle)]
pub extern "C" fn MDModuleGetSourceFilename(module: MDModuleRef) -> *const c_char {
    call_shared(module, |cx| cx.source_filename(held!(module)).map(lend_name))
}

/// Sets a module's `source_filename`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDModuleSetSourceFilename(
    module: MDModuleRef,
    name: *const c_char,
) -> bool {
    call_shared(module, |cx| {
        cx.set_source_filename(held!(module), pointed!(c_copy(name))).map(|()| true)
    })
}

/// A module's `target datalayout`. Empty if it has none.
#[unsafe(no_mangle)]
pub extern "C" fn MDModuleGetDataLayout(module: MDModuleRef) -> *const c_char {
    call_shared(module, |cx| cx.data_layout(held!(module)).map(lend_name))
}

/// Sets a module's `target datalayout`. Of one that LLVM would refuse, the valid parts count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDModuleSetDataLayout(module: MDModuleRef, layout: *const c_char) -> bool {
    call_shared(module, |cx| {
        cx.set_data_layout(held!(module), pointed!(c_copy(layout))).map(|()| true)
    })
}

/// A module's `target triple`. Empty if it has none.
#[unsafe(no_mangle)]
pub extern "C" fn MDModuleGetTargetTriple(module: MDModuleRef) -> *const c_char {
    call_shared(module, |cx| cx.target_triple(held!(module)).map(lend_name))
}

/// Sets a module's `target triple`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDModuleSetTargetTriple(
    module: MDModuleRef,
    triple: *const c_char,
) -> bool {
    call_shared(module, |cx| {
        cx.set_target_triple(held!(module), pointed!(c_copy(triple))).map(|()| true)
    })
}

/// Adds a flag to `!llvm.module.flags`, even if one has this key.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDModuleAddFlag(
    module: MDModuleRef,
    behavior: Unchecked<MDFlagBehavior>,
    key: *const c_char,
    value: MDRef,
) -> bool {
    call_shared((module, value), |cx| {
        let (behavior, key) = (arg!(flag_behavior(behavior)), pointed!(c_text(key)));
        cx.add_module_flag(held!(module), behavior, key, held!(value)).map(|()| true)
    })
}

/// Replaces the first flag with this key, or adds one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDModuleSetFlag(
    module: MDModuleRef,
    behavior: Unchecked<MDFlagBehavior>,
    key: *const c_char,
    value: MDRef,
) -> bool {
    call_shared((module, value), |cx| {
        let (behavior, key) = (arg!(flag_behavior(behavior)), pointed!(c_text(key)));
        cx.set_module_flag(held!(module), behavior, key, held!(value)).map(|()| true)
    })
}

/// The value of the first flag with this key, or NULL if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDModuleGetFlag(module: MDModuleRef, key: *const c_char) -> MDRef {
    call_shared(module, |cx| cx.module_flag(held!(module), pointed!(c_text(key))).map(to_c))
}

/// The module's well-formed flags, in order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDModuleGetFlags(
    module: MDModuleRef,
    out: *mut MDModuleFlag,
    capacity: usize,
) -> usize {
    call_shared(module, |cx| {
        let flags = cx.module_flags(held!(module))?.into_iter().map(|flag| MDModuleFlag {
            behavior: Unchecked::new(flag.behavior as u32),
            key: lend_name(flag.key),
            value: to_c(flag.value),
        });
        // SAFETY: the caller has room for `capacity` items.
        unsafe { fill(out, capacity, flags) }
    })
}
