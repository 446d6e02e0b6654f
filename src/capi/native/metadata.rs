//! Any metadata, strings and placeholders

use std::ffi::c_char;

use super::convert::{lend, optional, to_c};
use crate::api::arg;
use crate::capi::boundary::{Unchecked, bytes, call, call_shared, call_unlocked};
use crate::capi::handles::{MDContextRef, MDRef};
use crate::error::Result;
use crate::schema::{Class, Kind};

/// A class of LLVM's `Metadata` hierarchy.
#[repr(C)]
#[allow(dead_code, clippy::enum_variant_names, reason = "C callers name the values, as LLVM does")]
pub enum MDKind {
    /// What a refused call returns.
    MDNoKind = 0,
    MDStringKind = 1,
    ConstantAsMetadataKind = 2,
    LocalAsMetadataKind = 3,
    DistinctMDOperandPlaceholderKind = 4,
    MDTupleKind = 5,
    DILocationKind = 6,
    DIExpressionKind = 7,
    DIGlobalVariableExpressionKind = 8,
    GenericDINodeKind = 9,
    DISubrangeKind = 10,
    DIEnumeratorKind = 11,
    DIBasicTypeKind = 12,
    DIDerivedTypeKind = 13,
    DICompositeTypeKind = 14,
    DISubroutineTypeKind = 15,
    DIFileKind = 16,
    DICompileUnitKind = 17,
    DISubprogramKind = 18,
    DILexicalBlockKind = 19,
    DILexicalBlockFileKind = 20,
    DINamespaceKind = 21,
    DIModuleKind = 22,
    DITemplateTypeParameterKind = 23,
    DITemplateValueParameterKind = 24,
    DIGlobalVariableKind = 25,
    DILocalVariableKind = 26,
    DILabelKind = 27,
    DIObjCPropertyKind = 28,
    DIImportedEntityKind = 29,
    DIMacroKind = 30,
    DIMacroFileKind = 31,
    DICommonBlockKind = 32,
    DIStringTypeKind = 33,
    DIGenericSubrangeKind = 34,
    DIArgListKind = 35,
    DIAssignIDKind = 36,
    DISubrangeTypeKind = 37,
    DIFixedPointTypeKind = 38,
    /// From here on come the classes that have others beneath them, for `MDIsA`.
    ValueAsMetadataKind = 128,
    MDNodeKind = 129,
    DINodeKind = 130,
    DIScopeKind = 131,
    DILocalScopeKind = 132,
    DILexicalBlockBaseKind = 133,
    DITypeKind = 134,
    DITemplateParameterKind = 135,
    DIVariableKind = 136,
    DIMacroNodeKind = 137,
}

/// From `ValueAsMetadataKind` on.
const CLASSES: [Class; 10] = [
    Class::VALUE,
    Class::NODE,
    Class::DI_NODE,
    Class::SCOPE,
    Class::LOCAL_SCOPE,
    Class::LEXICAL_BLOCK,
    Class::TYPE,
    Class::TEMPLATE_PARAMETER,
    Class::VARIABLE,
    Class::MACRO_NODE,
];

/// The kind that a leaf of the hierarchy stands for.
pub(crate) fn leaf_kind(kind: Unchecked<MDKind>) -> Result<Kind> {
    match Kind::ALL.get((kind.number() as usize).wrapping_sub(1)) {
        Some(&leaf) => Ok(leaf),
        None => Err(misuse!("expected one kind, got the class of all that is {}", class(kind)?)),
    }
}

pub(crate) fn kind_to_c(kind: Kind) -> Unchecked<MDKind> {
    Unchecked::new(kind as u32 + 1)
}

pub(super) fn class(kind: Unchecked<MDKind>) -> Result<Class> {
    let number = kind.number() as usize;
    let inner = CLASSES.get(number.wrapping_sub(MDKind::ValueAsMetadataKind as usize));
    match Kind::ALL.get(number.wrapping_sub(1)) {
        Some(Kind::BasicType) => Ok(Class::BASIC_TYPE),
        Some(leaf) => Ok(leaf.class()),
        None => inner.copied().ok_or_else(|| kind.out_of_range()),
    }
}

/// What the metadata is: a leaf of the hierarchy.
#[unsafe(no_mangle)]
pub extern "C" fn MDGetKind(metadata: MDRef) -> Unchecked<MDKind> {
    call_shared(metadata, |cx| cx.kind(held!(metadata)).map(kind_to_c))
}

/// Whether the metadata is of a class or of one beneath it, as LLVM's `isa` says. NULL is allowed,
/// and is of no class.
#[unsafe(no_mangle)]
pub extern "C" fn MDIsA(metadata: MDRef, kind: Unchecked<MDKind>) -> bool {
    !metadata.is_null()
        && call_shared(metadata, |cx| Ok(cx.kind(held!(metadata))?.is(arg!(class(kind)))))
}

/// How the text spells a leaf of the hierarchy, such as "DIBasicType". It lasts for ever.
#[unsafe(no_mangle)]
pub extern "C" fn MDKindGetName(kind: Unchecked<MDKind>) -> *const c_char {
    call_unlocked(std::ptr::null(), 0u64, || Ok(super::names::of_kind(arg!(leaf_kind(kind)))))
}

/// The own handle of what `metadata` leads to, for `==`. NULL, with no error, if it is NULL or was
/// deleted without a replacement.
#[unsafe(no_mangle)]
pub extern "C" fn MDGetSurvivor(metadata: MDRef) -> MDRef {
    if metadata.is_null() {
        return metadata;
    }
    call_shared(metadata, |cx| cx.survivor(held!(metadata)).map(to_c))
}

/// The one string with these bytes, which may be any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDStringGet(
    context: MDContextRef,
    text: *const c_char,
    length: usize,
) -> MDRef {
    call(context, |cx| {
        arg!(cx.itself(context));
        cx.string(pointed!(bytes(text, length))).map(to_c)
    })
}

/// The string with these bytes, or NULL if it has not been made.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDStringGetIfExists(
    context: MDContextRef,
    text: *const c_char,
    length: usize,
) -> MDRef {
    call_shared(context, |cx| {
        arg!(cx.itself(context));
        Ok(to_c(cx.find_string(pointed!(bytes(text, length)))))
    })
}

/// The bytes of a string, which last as long as the context.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDStringGetString(string: MDRef, length: *mut usize) -> *const c_char {
    // SAFETY: the caller passes null, or a place for the length.
    call_shared(string, |cx| Ok(unsafe { lend(cx.string_bytes(held!(string))?, length) }))
}

/// A new `DistinctMDOperandPlaceholder`. It can be one operand of one distinct node, and is
/// cheaper than a temporary. `id` is the caller's own.
#[unsafe(no_mangle)]
pub extern "C" fn MDPlaceholderCreate(context: MDContextRef, id: u32) -> MDRef {
    call_shared(context, |cx| {
        arg!(cx.itself(context));
        cx.placeholder(id).map(to_c)
    })
}

/// The number that a placeholder was made with.
#[unsafe(no_mangle)]
pub extern "C" fn MDPlaceholderGetID(placeholder: MDRef) -> u32 {
    call_shared(placeholder, |cx| cx.placeholder_id(held!(placeholder)))
}

/// Puts `replacement`, which may be NULL, where the placeholder is used, and deletes that.
#[unsafe(no_mangle)]
pub extern "C" fn MDPlaceholderReplaceUseWith(placeholder: MDRef, replacement: MDRef) -> bool {
    call_shared((placeholder, replacement), |cx| {
        arg!(cx.unreplaced_md(placeholder));
        cx.placeholder_id(held!(placeholder))?;
        cx.replace_all_uses(held!(placeholder), optional(replacement)).map(|()| true)
    })
}
