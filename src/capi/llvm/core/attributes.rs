//! Attributes
//!
//! An attribute is unique by its content. Adding one replaces any of its kind or its key, and is
//! refused at an index past the parameters. Whether it suits its place is for the verifier to say.

use super::enums::LLVMAttributeIndex;
use crate::capi::boundary::call_unlocked;
use crate::capi::llvm::glue::*;
use crate::code::{Attribute, AttributeId, AttributeIndex, AttributeKind, Integer, Terminated};
use crate::module::{Attributed, Ir};

fn kind_of(number: c_uint) -> Result<AttributeKind> {
    let last = AttributeKind::LAST;
    AttributeKind::from_number(number)
        .filter(|_| number <= last)
        .ok_or_else(|| misuse!("{number} is no kind of attribute; LLVM 22 has 1 to {last}"))
}

#[cold]
fn unexpected(attribute: &Attribute, expected: &str) -> crate::Error {
    let got = attribute.kind().map_or("a string attribute", AttributeKind::word);
    misuse!("argument 'attribute': expected an attribute that holds {expected}, got {got}")
}

fn text_attribute(ir: &mut Ir, key: &[u8], value: &[u8]) -> AttributeId {
    ir.attributes.intern(&Attribute::Text(Terminated::new(key), Terminated::new(value)))
}

fn members(ir: &Ir, holder: Attributed, index: LLVMAttributeIndex) -> Result<&[AttributeId]> {
    ir.attributes_at(holder, AttributeIndex::from_number(index))
}

/// What a set has at most one attribute of.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Key<'a> {
    Kind(c_uint),
    Text(&'a [u8]),
}

fn find(ir: &Ir, holder: Attributed, index: c_uint, key: Key<'_>) -> Result<Option<AttributeId>> {
    Ok(members(ir, holder, index)?.iter().copied().find(|&id| match &ir.attributes[id] {
        Attribute::Text(own, _) => key == Key::Text(own),
        other => other.kind().is_some_and(|own| key == Key::Kind(own.number())),
    }))
}

fn remove(ir: &mut Ir, holder: Attributed, index: c_uint, key: Key<'_>) -> Result<()> {
    // 0 is what looking up an unknown name gives, and no set has it.
    if let Key::Kind(number @ 1..) = key {
        kind_of(number)?;
    }
    let found = find(ir, holder, index, key)?;
    found.map_or(Ok(()), |it| ir.remove_attribute(holder, AttributeIndex::from_number(index), it))
}

/// The number of the kind of attribute with this name, or 0.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMGetEnumAttributeKindForName(
    name: *const c_char,
    length: usize,
) -> c_uint {
    call_unlocked(0, 0, || {
        let number = AttributeKind::of_word(c_bytes!(name, length)).map(AttributeKind::number);
        Ok(number.filter(|&number| number <= AttributeKind::LAST).unwrap_or(0))
    })
}

/// One more than the greatest number of a kind, as in LLVM.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetLastEnumAttributeKind() -> c_uint {
    AttributeKind::LAST + 1
}

/// An attribute that holds a number in LLVM's encoding, or with 0 one that holds nothing.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMCreateEnumAttribute(
    context: LLVMContextRef,
    kind: c_uint,
    value: u64,
) -> LLVMAttributeRef {
    checked!((context), |cx| cx.ir.number_attribute(arg!(kind_of(kind)), value)?)
}

/// An attribute that holds a type, such as `byval`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMCreateTypeAttribute(
    context: LLVMContextRef,
    kind: c_uint,
    ty: LLVMTypeRef,
) -> LLVMAttributeRef {
    checked!((context, ty), |cx| cx.ir.type_attribute(arg!(kind_of(kind)), ty)?)
}

/// A `range`, from `lower` up to but without `upper`. Each has a word for every 64 bits of `width`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMCreateConstantRangeAttribute(
    context: LLVMContextRef,
    kind: c_uint,
    width: c_uint,
    lower: *const u64,
    upper: *const u64,
) -> LLVMAttributeRef {
    checked!((context), |cx| {
        arg!(cx.ir.types.integer(width));
        let count = width.div_ceil(64);
        let bound = |words| Integer::from_words(width, words, false);
        let bounds = [bound(c_array!(lower, count))?, bound(c_array!(upper, count))?];
        cx.ir.range_attribute(arg!(kind_of(kind)), width, bounds)?
    })
}

/// The attribute `"key"="value"`. The value may be empty.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMCreateStringAttribute(
    context: LLVMContextRef,
    key: *const c_char,
    key_length: c_uint,
    value: *const c_char,
    value_length: c_uint,
) -> LLVMAttributeRef {
    checked!((context), |cx| {
        text_attribute(&mut cx.ir, c_bytes!(key, key_length), c_bytes!(value, value_length))
    })
}

exports! {
    fn(attribute: LLVMAttributeRef) -> LLVMBool {
        checked!((attribute), |cx| { let it = &cx.ir.attributes[attribute]; row })
    }
    /// Whether an attribute holds a number or nothing.
    LLVMIsEnumAttribute = matches!(it, Attribute::Number(..));
    /// Whether an attribute holds a type.
    LLVMIsTypeAttribute = matches!(it, Attribute::Type(..));
    /// Whether an attribute is a key and a value.
    LLVMIsStringAttribute = matches!(it, Attribute::Text(..));
}

/// The kind of any attribute but a string.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetEnumAttributeKind(attribute: LLVMAttributeRef) -> c_uint {
    checked!((attribute), |cx| {
        let it = &cx.ir.attributes[attribute];
        it.kind().ok_or_else(|| unexpected(it, "no string"))?.number()
    })
}

/// The number in an attribute, or 0 for one that holds nothing.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetEnumAttributeValue(attribute: LLVMAttributeRef) -> u64 {
    checked!((attribute), |cx| match &cx.ir.attributes[attribute] {
        Attribute::Number(_, number) => *number,
        other => return Err(unexpected(other, "a number or nothing")),
    })
}

/// The type in an attribute.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetTypeAttributeValue(attribute: LLVMAttributeRef) -> LLVMTypeRef {
    checked!((attribute), |cx| match &cx.ir.attributes[attribute] {
        Attribute::Type(_, ty) => *ty,
        other => return Err(unexpected(other, "a type")),
    })
}

exports! {
    unsafe fn(attribute: LLVMAttributeRef, length: *mut c_uint) -> *const c_char {
        let part = row;
        checked!((attribute), |cx| match &cx.ir.attributes[attribute] {
            Attribute::Text(key, value) => lend([key, value][part], c_out!(length)),
            other => return Err(unexpected(other, "a string")),
        })
    }
    /// The key of a string attribute.
    LLVMGetStringAttributeKind = 0;
    /// The value of a string attribute.
    LLVMGetStringAttributeValue = 1;
}

exports! {
    fn(value: LLVMValueRef, index: LLVMAttributeIndex, attribute: LLVMAttributeRef) -> () {
        let holder = row;
        checked!((value, attribute), |cx| {
            cx.ir.add_attribute(holder(value), AttributeIndex::from_number(index), attribute)?
        })
    }
    /// Adds an attribute to a function.
    LLVMAddAttributeAtIndex = Attributed::Function;
    /// Adds an attribute to a call.
    LLVMAddCallSiteAttribute = Attributed::Call;
}

exports! {
    fn(value: LLVMValueRef, index: LLVMAttributeIndex) -> c_uint {
        checked!((value), |cx| row)
    }
    /// The number of a function's attributes at an index.
    LLVMGetAttributeCountAtIndex = members(&cx.ir, Attributed::Function(value), index)?.len();
    /// The number of a call's attributes at an index.
    LLVMGetCallSiteAttributeCount = members(&cx.ir, Attributed::Call(value), index)?.len();
}

exports! {
    unsafe fn(
        value: LLVMValueRef,
        index: LLVMAttributeIndex,
        attributes: *mut LLVMAttributeRef,
    ) -> () {
        let holder = row;
        checked!((value), |cx| c_fill!(cx, attributes, members(&cx.ir, holder(value), index)?))
    }
    /// Writes a function's attributes to an array of `LLVMGetAttributeCountAtIndex` items.
    LLVMGetAttributesAtIndex = Attributed::Function;
    /// Writes a call's attributes to an array of `LLVMGetCallSiteAttributeCount` items.
    LLVMGetCallSiteAttributes = Attributed::Call;
}

exports! {
    fn(value: LLVMValueRef, index: LLVMAttributeIndex, kind: c_uint) -> LLVMAttributeRef {
        let holder = row;
        checked!((value), |cx| find(&cx.ir, holder(value), index, Key::Kind(kind))?)
    }
    /// A function's attribute of a kind, or NULL.
    LLVMGetEnumAttributeAtIndex = Attributed::Function;
    /// A call's attribute of a kind, or NULL.
    LLVMGetCallSiteEnumAttribute = Attributed::Call;
}

exports! {
    unsafe fn(
        value: LLVMValueRef,
        index: LLVMAttributeIndex,
        key: *const c_char,
        length: c_uint,
    ) -> LLVMAttributeRef {
        let holder = row;
        checked!((value), |cx| {
            find(&cx.ir, holder(value), index, Key::Text(c_bytes!(key, length)))?
        })
    }
    /// A function's attribute with a key, or NULL.
    LLVMGetStringAttributeAtIndex = Attributed::Function;
    /// A call's attribute with a key, or NULL.
    LLVMGetCallSiteStringAttribute = Attributed::Call;
}

exports! {
    fn(value: LLVMValueRef, index: LLVMAttributeIndex, kind: c_uint) -> () {
        let holder = row;
        checked!((value), |cx| remove(&mut cx.ir, holder(value), index, Key::Kind(kind))?)
    }
    /// Removes a function's attribute of a kind, if it has one.
    LLVMRemoveEnumAttributeAtIndex = Attributed::Function;
    /// Removes a call's attribute of a kind, if it has one.
    LLVMRemoveCallSiteEnumAttribute = Attributed::Call;
}

exports! {
    unsafe fn(
        value: LLVMValueRef,
        index: LLVMAttributeIndex,
        key: *const c_char,
        length: c_uint,
    ) -> () {
        let holder = row;
        checked!((value), |cx| {
            remove(&mut cx.ir, holder(value), index, Key::Text(c_bytes!(key, length)))?
        })
    }
    /// Removes a function's attribute with a key, if it has one.
    LLVMRemoveStringAttributeAtIndex = Attributed::Function;
    /// Removes a call's attribute with a key, if it has one.
    LLVMRemoveCallSiteStringAttribute = Attributed::Call;
}

/// Adds `"key"="value"` to a function. NULL is an empty value.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMAddTargetDependentFunctionAttr(
    function: LLVMValueRef,
    key: *const c_char,
    value: *const c_char,
) {
    checked!((function), |cx| {
        let attribute = text_attribute(&mut cx.ir, c_str!(key), c_str_or_empty!(value));
        cx.ir.add_attribute(Attributed::Function(function), AttributeIndex::Function, attribute)?
    })
}

/// Gives a function's parameter the attribute `align`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMSetParamAlignment(parameter: LLVMValueRef, bytes: c_uint) {
    checked!((parameter), |cx| {
        let it = arg!(cx.ir.argument(parameter));
        let (holder, index) =
            (Attributed::Function(it.function), AttributeIndex::Parameter(it.index));
        let attribute = cx.ir.number_attribute(AttributeKind::ALIGN, bytes.into())?;
        cx.ir.add_attribute(holder, index, attribute)?
    })
}

/// Gives a call's argument or result the attribute `align`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMSetInstrParamAlignment(
    instruction: LLVMValueRef,
    index: LLVMAttributeIndex,
    bytes: c_uint,
) {
    checked!((instruction), |cx| {
        let attribute = cx.ir.number_attribute(AttributeKind::ALIGN, bytes.into())?;
        let index = AttributeIndex::from_number(index);
        cx.ir.add_attribute(Attributed::Call(instruction), index, attribute)?
    })
}
