//! Any value, values as metadata, and metadata as values

use std::ffi::c_char;

use super::convert::{lend_name, optional, to_c};
use crate::api::arg;
use crate::capi::boundary::{Unchecked, c_copy, call_shared};
use crate::capi::handles::{MDContextRef, MDModuleRef, MDRef, MDTypeRef, MDValueRef};

/// What a value is.
#[repr(C)]
#[allow(dead_code, clippy::enum_variant_names, reason = "C callers name the values")]
pub enum MDValueKind {
    /// An integer constant.
    MDValueInteger = 1,
    /// A floating-point constant that a `double` holds exactly.
    MDValueFloat = 2,
    /// `null`, `zeroinitializer` or `none`.
    MDValueNull = 3,
    /// `undef`
    MDValueUndef = 4,
    /// `poison`
    MDValuePoison = 5,
    /// Any other constant, such as an aggregate or an expression.
    MDValueOtherConstant = 6,
    /// A global variable.
    MDValueVariable = 7,
    /// A function.
    MDValueFunction = 8,
    /// An alias, from a file.
    MDValueAlias = 9,
    /// An ifunc, from a file.
    MDValueIFunc = 10,
    /// A function's parameter.
    MDValueArgument = 11,
    /// A basic block.
    MDValueBlock = 12,
    /// An instruction.
    MDValueInstruction = 13,
    /// `MetadataAsValue`
    MDValueMetadata = 14,
}

/// What a value is.
#[unsafe(no_mangle)]
pub extern "C" fn MDValueGetKind(value: MDValueRef) -> Unchecked<MDValueKind> {
    call_shared(value, |cx| Ok(Unchecked::new(cx.value_kind(held!(value))? as u32 + 1)))
}

/// A value's type. It is an error for an instruction that only passes through as text, unless
/// a use of it shows the type.
#[unsafe(no_mangle)]
pub extern "C" fn MDValueGetType(value: MDValueRef) -> MDTypeRef {
    call_shared(value, |cx| cx.value_type(held!(value)).map(to_c))
}

/// A value's name, without `%` or `@`. Empty if it has only a number.
#[unsafe(no_mangle)]
pub extern "C" fn MDValueGetName(value: MDValueRef) -> *const c_char {
    call_shared(value, |cx| Ok(lend_name(cx.ir.name(arg!(cx.value_id(value))))))
}

/// Renames a global or code. A name that is taken gets a number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDValueSetName(value: MDValueRef, name: *const c_char) -> bool {
    call_shared(value, |cx| cx.set_value_name(held!(value), pointed!(c_copy(name))).map(|()| true))
}

/// The block of an instruction, or the function of a block or an argument. NULL for other values.
#[unsafe(no_mangle)]
pub extern "C" fn MDValueGetParent(value: MDValueRef) -> MDValueRef {
    call_shared(value, |cx| cx.value_parent(held!(value)).map(to_c))
}

/// The module that a global or any code is in. NULL for other values.
#[unsafe(no_mangle)]
pub extern "C" fn MDValueGetModule(value: MDValueRef) -> MDModuleRef {
    call_shared(value, |cx| cx.value_module(held!(value)).map(to_c))
}

/// The next instruction in a block, block in a function, or global of the same kind in a module.
/// NULL after the last, and for other values.
#[unsafe(no_mangle)]
pub extern "C" fn MDValueGetNext(value: MDValueRef) -> MDValueRef {
    call_shared(value, |cx| Ok(cx.out(cx.ir.links(arg!(cx.value_id(value))).next)))
}

/// Makes code and metadata use `replacement` wherever they use `old`, a global or code.
/// `old` lives on. Metadata drops a global that is replaced by a local, and a local that is
/// replaced by one under another subprogram.
#[unsafe(no_mangle)]
pub extern "C" fn MDValueReplaceAllUsesWith(old: MDValueRef, replacement: MDValueRef) -> bool {
    call_shared((old, replacement), |cx| {
        cx.replace_value(held!(old), held!(replacement)).map(|()| true)
    })
}

/// Deletes a global, a block or an instruction, with all that it holds. Other code
/// must not use it any more. Metadata may: records get `poison`, and nodes NULL.
#[unsafe(no_mangle)]
pub extern "C" fn MDValueDelete(value: MDValueRef) -> bool {
    call_shared(value, |cx| cx.delete_value(held!(value)).map(|()| true))
}

/// The one wrapper of a value: a `ConstantAsMetadata` for a constant or a global, and a
/// `LocalAsMetadata` for an argument or an instruction. It follows the value's replacement and
/// deletion.
#[unsafe(no_mangle)]
pub extern "C" fn ValueAsMetadataGet(value: MDValueRef) -> MDRef {
    call_shared(value, |cx| cx.value_as_metadata(held!(value)).map(to_c))
}

/// The wrapper of a value, or NULL if it has none.
#[unsafe(no_mangle)]
pub extern "C" fn ValueAsMetadataGetIfExists(value: MDValueRef) -> MDRef {
    call_shared(value, |cx| cx.find_value_as_metadata(held!(value)).map(to_c))
}

/// The value in a wrapper.
#[unsafe(no_mangle)]
pub extern "C" fn ValueAsMetadataGetValue(wrapper: MDRef) -> MDValueRef {
    call_shared(wrapper, |cx| cx.wrapped_value(held!(wrapper)).map(to_c))
}

/// The one value that stands for `metadata` as an operand of a call. It follows the metadata's
/// replacement. NULL and `!{null}` become `!{}`, and `!{constant}` becomes the constant.
#[unsafe(no_mangle)]
pub extern "C" fn MetadataAsValueGet(context: MDContextRef, metadata: MDRef) -> MDValueRef {
    call_shared((context, metadata), |cx| {
        arg!(cx.itself(context));
        cx.metadata_as_value(optional(metadata)).map(to_c)
    })
}

/// The metadata that such a value stands for.
#[unsafe(no_mangle)]
pub extern "C" fn MetadataAsValueGetMetadata(value: MDValueRef) -> MDRef {
    call_shared(value, |cx| cx.wrapped_metadata(held!(value)).map(to_c))
}

/// The value itself, or the `MetadataAsValue` that it has merged with, for `==`.
#[unsafe(no_mangle)]
pub extern "C" fn MDValueGetSurvivor(value: MDValueRef) -> MDValueRef {
    call_shared(value, |cx| cx.surviving_value(held!(value)).map(to_c))
}
