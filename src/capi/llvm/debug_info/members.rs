//! The elements of composite types

use super::arguments::*;
use crate::code::Integer;
use crate::limits;

/// A field of the struct, class or union `scope`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreateMemberType(
    builder: LLVMDIBuilderRef,
    scope: LLVMMetadataRef,
    name: *const c_char,
    name_length: usize,
    file: LLVMMetadataRef,
    line: c_uint,
    size: u64,
    align: u32,
    offset: u64,
    flags: Unchecked<LLVMDIFlags>,
    base_type: LLVMMetadataRef,
) -> LLVMMetadataRef {
    call((builder, scope), |context| {
        let name = text!(name, name_length);
        build!(
            context,
            builder,
            DerivedType {
                Tag: DW_TAG_member,
                Name: name,
                Scope: scope,
                File: file,
                Line: line,
                BaseType: base_type,
                Size: size,
                Align: align,
                Offset: offset,
                Flags: flags,
            }
        )
    })
}

/// A bit field. `storage_offset` is where the word that holds it starts.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreateBitFieldMemberType(
    builder: LLVMDIBuilderRef,
    scope: LLVMMetadataRef,
    name: *const c_char,
    name_length: usize,
    file: LLVMMetadataRef,
    line: c_uint,
    size: u64,
    offset: u64,
    storage_offset: u64,
    flags: Unchecked<LLVMDIFlags>,
    base_type: LLVMMetadataRef,
) -> LLVMMetadataRef {
    call((builder, scope), |context| {
        let name = text!(name, name_length);
        let storage_offset = context.ir.wrap_integer(TypeId::I64, storage_offset)?;
        build!(
            context,
            builder,
            DerivedType {
                Tag: DW_TAG_member,
                Name: name,
                Scope: scope,
                File: file,
                Line: line,
                BaseType: base_type,
                Size: size,
                Offset: offset,
                Flags: Flags(flags.number()) | DIFlagBitField,
                ExtraData: storage_offset,
            }
        )
    })
}

/// A static data member. `value` is its constant initialiser, or NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreateStaticMemberType(
    builder: LLVMDIBuilderRef,
    scope: LLVMMetadataRef,
    name: *const c_char,
    name_length: usize,
    file: LLVMMetadataRef,
    line: c_uint,
    base_type: LLVMMetadataRef,
    flags: Unchecked<LLVMDIFlags>,
    value: LLVMValueRef,
    align: u32,
) -> LLVMMetadataRef {
    call((builder, scope), |context| {
        let name = text!(name, name_length);
        let value = arg!(optional_constant(value, context));
        build!(
            context,
            builder,
            DerivedType {
                Tag: DW_TAG_member,
                Name: name,
                Scope: scope,
                File: file,
                Line: line,
                BaseType: base_type,
                Size: ZERO,
                Align: align,
                Offset: ZERO,
                Flags: Flags(flags.number()) | DIFlagStaticMember,
                ExtraData: value,
            }
        )
    })
}

fn optional_constant(handle: LLVMValueRef, context: &mut Context) -> Result<Option<Md>> {
    match context.optional_value_id(handle)? {
        Some(value) if context.ir.is_constant(value) => context.ir.wrap_value(value).map(Some),
        Some(value) => Err(context.ir.unexpected(value, "a constant")),
        None => Ok(None),
    }
}

/// Says that `derived_type`, which is required, has a base class at `offset`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDIBuilderCreateInheritance(
    builder: LLVMDIBuilderRef,
    derived_type: LLVMMetadataRef,
    base_type: LLVMMetadataRef,
    offset: u64,
    virtual_base_pointer_offset: u32,
    flags: Unchecked<LLVMDIFlags>,
) -> LLVMMetadataRef {
    call((builder, derived_type), |context| {
        let derived_type = arg!(context.node_argument(derived_type, Class::TYPE));
        let extra = context.ir.wrap_integer(TypeId::I32, virtual_base_pointer_offset.into())?;
        build!(
            context,
            builder,
            DerivedType {
                Tag: DW_TAG_inheritance,
                Scope: derived_type,
                BaseType: base_type,
                Size: ZERO,
                Offset: offset,
                Flags: flags,
                ExtraData: extra,
            }
        )
    })
}

/// An Objective-C instance variable, and the property that it backs or NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreateObjCIVar(
    builder: LLVMDIBuilderRef,
    name: *const c_char,
    name_length: usize,
    file: LLVMMetadataRef,
    line: c_uint,
    size: u64,
    align: u32,
    offset: u64,
    flags: Unchecked<LLVMDIFlags>,
    base_type: LLVMMetadataRef,
    property: LLVMMetadataRef,
) -> LLVMMetadataRef {
    call((builder, file), |context| {
        let name = text!(name, name_length);
        let property = arg!(context.optional_node_argument(property, Class::NODE));
        build!(
            context,
            builder,
            DerivedType {
                Tag: DW_TAG_member,
                Name: name,
                File: file,
                Scope: file,
                Line: line,
                BaseType: base_type,
                Size: size,
                Align: align,
                Offset: offset,
                Flags: flags,
                ExtraData: property,
            }
        )
    })
}

/// An Objective-C property. `attributes` are `DW_APPLE_PROPERTY_*` bits.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreateObjCProperty(
    builder: LLVMDIBuilderRef,
    name: *const c_char,
    name_length: usize,
    file: LLVMMetadataRef,
    line: c_uint,
    getter: *const c_char,
    getter_length: usize,
    setter: *const c_char,
    setter_length: usize,
    attributes: c_uint,
    value_type: LLVMMetadataRef,
) -> LLVMMetadataRef {
    call((builder, file), |context| {
        let name = text!(name, name_length);
        let getter = text!(getter, getter_length);
        let setter = text!(setter, setter_length);
        build!(
            context,
            builder,
            ObjCProperty {
                Name: name,
                File: file,
                Line: line,
                Getter: getter,
                Setter: setter,
                Attributes: attributes,
                Type: value_type,
            }
        )
    })
}

/// One value of an enumeration, 64 bits wide. It needs a name.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreateEnumerator(
    builder: LLVMDIBuilderRef,
    name: *const c_char,
    name_length: usize,
    value: i64,
    is_unsigned: LLVMBool,
) -> LLVMMetadataRef {
    call(builder, |context| {
        let name = text!(name, name_length);
        let name = arg!(not_empty(name));
        let value = if is_unsigned != 0 { Given::Unsigned(value as u64) } else { value.into() };
        build!(
            context,
            builder,
            Enumerator { Name: name, Value: value, IsUnsigned: is_unsigned != 0 }
        )
    })
}

/// One value of an enumeration, `width` bits wide. `words` has them all, lowest word first.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreateEnumeratorOfArbitraryPrecision(
    builder: LLVMDIBuilderRef,
    name: *const c_char,
    name_length: usize,
    width: u64,
    words: *const u64,
    is_unsigned: LLVMBool,
) -> LLVMMetadataRef {
    call(builder, |context| {
        let name = text!(name, name_length);
        let name = arg!(not_empty(name));
        let width = arg!(integer_width(width));
        let count = width.div_ceil(64);
        let digits = decimal(width, items!(words, count), is_unsigned != 0)?;
        build!(
            context,
            builder,
            Enumerator {
                Name: name,
                Value: &digits[..],
                IsUnsigned: is_unsigned != 0,
                BitWidth: width,
            }
        )
    })
}

fn integer_width(width: u64) -> Result<u32> {
    let most = limits::INTEGER_TYPE_BITS;
    ensure!((1..=most.into()).contains(&width), "expected 1 to {most} bits, got {width}");
    Ok(width as u32)
}

fn decimal(width: u32, words: &[u64], is_unsigned: bool) -> Result<Vec<u8>> {
    let mut integer = Integer::from_words(width, words, false)?;
    if is_unsigned {
        integer = Integer::from_words(width + 1, &integer.to_words(width), false)?;
    }
    let mut digits = Vec::new();
    integer.write_decimal(&mut digits);
    Ok(digits)
}

/// One dimension of an array. A `count` of -1 is unknown.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDIBuilderGetOrCreateSubrange(
    builder: LLVMDIBuilderRef,
    lower_bound: i64,
    count: i64,
) -> LLVMMetadataRef {
    call(builder, |context| {
        // As constants, because a count below -1 is for the checker to object to.
        let lower_bound = context.ir.wrap_integer(TypeId::I64, lower_bound as u64)?;
        let count = context.ir.wrap_integer(TypeId::I64, count as u64)?;
        build!(context, builder, Subrange { Count: count, LowerBound: lower_bound })
    })
}
