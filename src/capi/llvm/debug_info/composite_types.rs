//! Structs, classes, unions, enumerations and arrays
//!
//! An `identifier` names a type across units, as C++'s mangled name does, and may be empty.
//! `runtime_language` is a `DW_LANG_*` number, or 0.

use super::arguments::*;
use crate::capi::boundary::write_optional;

/// What describes an array whose shape is known only at run time.
const COMPUTED: Class = Class::VARIABLE
    .with("a DIExpression, a DIVariable or a constant", &[Kind::Expression, Kind::Constant]);

/// A struct.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreateStructType(
    builder: LLVMDIBuilderRef,
    scope: LLVMMetadataRef,
    name: *const c_char,
    name_length: usize,
    file: LLVMMetadataRef,
    line: c_uint,
    size: u64,
    align: u32,
    flags: Unchecked<LLVMDIFlags>,
    derived_from: LLVMMetadataRef,
    elements: *mut LLVMMetadataRef,
    count: c_uint,
    runtime_language: c_uint,
    vtable_holder: LLVMMetadataRef,
    identifier: *const c_char,
    identifier_length: usize,
) -> LLVMMetadataRef {
    call((builder, scope), |context| {
        let name = text!(name, name_length);
        let identifier = text!(identifier, identifier_length);
        let elements = tuple!(context, elements, count);
        build!(
            context,
            builder,
            CompositeType {
                Tag: DW_TAG_structure_type,
                Name: name,
                Scope: scope,
                File: file,
                Line: line,
                BaseType: derived_from,
                Size: size,
                Align: align,
                Offset: ZERO,
                Flags: flags,
                Elements: elements,
                RuntimeLang: runtime_language,
                VtableHolder: vtable_holder,
                Identifier: identifier,
            }
        )
    })
}

/// A class. `template_parameters` is a tuple, or NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreateClassType(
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
    derived_from: LLVMMetadataRef,
    elements: *mut LLVMMetadataRef,
    count: c_uint,
    vtable_holder: LLVMMetadataRef,
    template_parameters: LLVMMetadataRef,
    identifier: *const c_char,
    identifier_length: usize,
) -> LLVMMetadataRef {
    call((builder, scope), |context| {
        let name = text!(name, name_length);
        let identifier = text!(identifier, identifier_length);
        let elements = tuple!(context, elements, count);
        build!(
            context,
            builder,
            CompositeType {
                Tag: DW_TAG_class_type,
                Name: name,
                Scope: scope,
                File: file,
                Line: line,
                BaseType: derived_from,
                Size: size,
                Align: align,
                Offset: offset,
                Flags: flags,
                Elements: elements,
                VtableHolder: vtable_holder,
                TemplateParams: template_parameters,
                Identifier: identifier,
            }
        )
    })
}

/// A union.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreateUnionType(
    builder: LLVMDIBuilderRef,
    scope: LLVMMetadataRef,
    name: *const c_char,
    name_length: usize,
    file: LLVMMetadataRef,
    line: c_uint,
    size: u64,
    align: u32,
    flags: Unchecked<LLVMDIFlags>,
    elements: *mut LLVMMetadataRef,
    count: c_uint,
    runtime_language: c_uint,
    identifier: *const c_char,
    identifier_length: usize,
) -> LLVMMetadataRef {
    call((builder, scope), |context| {
        let name = text!(name, name_length);
        let identifier = text!(identifier, identifier_length);
        let elements = tuple!(context, elements, count);
        build!(
            context,
            builder,
            CompositeType {
                Tag: DW_TAG_union_type,
                Name: name,
                Scope: scope,
                File: file,
                Line: line,
                Size: size,
                Align: align,
                Offset: ZERO,
                Flags: flags,
                Elements: elements,
                RuntimeLang: runtime_language,
                Identifier: identifier,
            }
        )
    })
}

/// An enumeration that is stored as `base_type`. Finalising lists it in the unit.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreateEnumerationType(
    builder: LLVMDIBuilderRef,
    scope: LLVMMetadataRef,
    name: *const c_char,
    name_length: usize,
    file: LLVMMetadataRef,
    line: c_uint,
    size: u64,
    align: u32,
    elements: *mut LLVMMetadataRef,
    count: c_uint,
    base_type: LLVMMetadataRef,
) -> LLVMMetadataRef {
    call((builder, scope), |context| {
        let name = text!(name, name_length);
        let elements = tuple!(context, elements, count);
        build!(
            context,
            builder,
            CompositeType {
                Tag: DW_TAG_enumeration_type,
                Name: name,
                Scope: scope,
                File: file,
                Line: line,
                BaseType: base_type,
                Size: size,
                Align: align,
                Offset: ZERO,
                Elements: elements,
            },
            filed(Kind::CompositeType, true)
        )
    })
}

/// An array, with a subrange for each dimension.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreateArrayType(
    builder: LLVMDIBuilderRef,
    size: u64,
    align: u32,
    element_type: LLVMMetadataRef,
    subranges: *mut LLVMMetadataRef,
    count: c_uint,
) -> LLVMMetadataRef {
    call((builder, element_type), |context| {
        let subranges = tuple!(context, subranges, count);
        build!(
            context,
            builder,
            CompositeType {
                Tag: DW_TAG_array_type,
                BaseType: element_type,
                Size: size,
                Align: align,
                Offset: ZERO,
                Elements: subranges,
            }
        )
    })
}

/// A SIMD vector, whose subrange gives the number of lanes.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreateVectorType(
    builder: LLVMDIBuilderRef,
    size: u64,
    align: u32,
    element_type: LLVMMetadataRef,
    subranges: *mut LLVMMetadataRef,
    count: c_uint,
) -> LLVMMetadataRef {
    call((builder, element_type), |context| {
        let subranges = tuple!(context, subranges, count);
        build!(
            context,
            builder,
            CompositeType {
                Tag: DW_TAG_array_type,
                BaseType: element_type,
                Size: size,
                Align: align,
                Offset: ZERO,
                Flags: DIFlagVector,
                Elements: subranges,
            }
        )
    })
}

/// An array with a descriptor, as in Fortran. The last five arguments are each an expression, a
/// variable, a constant or NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreateDynamicArrayType(
    builder: LLVMDIBuilderRef,
    scope: LLVMMetadataRef,
    name: *const c_char,
    name_length: usize,
    line: c_uint,
    file: LLVMMetadataRef,
    size: u64,
    align: u32,
    element_type: LLVMMetadataRef,
    subranges: *mut LLVMMetadataRef,
    count: c_uint,
    data_location: LLVMMetadataRef,
    associated: LLVMMetadataRef,
    allocated: LLVMMetadataRef,
    rank: LLVMMetadataRef,
    bit_stride: LLVMMetadataRef,
) -> LLVMMetadataRef {
    call((builder, scope), |context| {
        let name = text!(name, name_length);
        let data_location = arg!(context.optional_node_argument(data_location, COMPUTED));
        let associated = arg!(context.optional_node_argument(associated, COMPUTED));
        let allocated = arg!(context.optional_node_argument(allocated, COMPUTED));
        let rank = arg!(context.optional_node_argument(rank, COMPUTED));
        let subranges = tuple!(context, subranges, count);
        build!(
            context,
            builder,
            CompositeType {
                Tag: DW_TAG_array_type,
                Name: name,
                Scope: scope,
                File: file,
                Line: line,
                BaseType: element_type,
                Size: size,
                Align: align,
                Offset: ZERO,
                Elements: subranges,
                DataLocation: data_location,
                Associated: associated,
                Allocated: allocated,
                Rank: rank,
                BitStride: bit_stride,
            }
        )
    })
}

/// A type that this unit declares and never defines.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreateForwardDecl(
    builder: LLVMDIBuilderRef,
    tag: c_uint,
    name: *const c_char,
    name_length: usize,
    scope: LLVMMetadataRef,
    file: LLVMMetadataRef,
    line: c_uint,
    runtime_language: c_uint,
    size: u64,
    align: u32,
    identifier: *const c_char,
    identifier_length: usize,
) -> LLVMMetadataRef {
    call((builder, scope), |context| {
        let name = text!(name, name_length);
        let identifier = text!(identifier, identifier_length);
        build!(
            context,
            builder,
            CompositeType {
                Tag: tag,
                Name: name,
                Scope: scope,
                File: file,
                Line: line,
                Size: size,
                Align: align,
                Offset: ZERO,
                Flags: DIFlagFwdDecl,
                RuntimeLang: runtime_language,
                Identifier: identifier,
            }
        )
    })
}

/// A temporary for members to refer to until `LLVMMetadataReplaceAllUsesWith` puts the finished
/// type in its place.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreateReplaceableCompositeType(
    builder: LLVMDIBuilderRef,
    tag: c_uint,
    name: *const c_char,
    name_length: usize,
    scope: LLVMMetadataRef,
    file: LLVMMetadataRef,
    line: c_uint,
    runtime_language: c_uint,
    size: u64,
    align: u32,
    flags: Unchecked<LLVMDIFlags>,
    identifier: *const c_char,
    identifier_length: usize,
) -> LLVMMetadataRef {
    call((builder, scope), |context| {
        let name = text!(name, name_length);
        let identifier = text!(identifier, identifier_length);
        build!(
            context,
            builder,
            CompositeType {
                Tag: tag,
                Name: name,
                Scope: scope,
                File: file,
                Line: line,
                Size: size,
                Align: align,
                Offset: ZERO,
                Flags: flags,
                RuntimeLang: runtime_language,
                Identifier: identifier,
            },
            |builder, ir, fields| builder.create_temporary(ir, Kind::CompositeType, fields)
        )
    })
}

/// Gives the type at `composite` other elements. If it then merges with an equal type, that one is
/// stored there.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMReplaceArrays(
    builder: LLVMDIBuilderRef,
    composite: *mut LLVMMetadataRef,
    elements: *mut LLVMMetadataRef,
    count: c_uint,
) {
    call(builder, |context| {
        let (target, one) = (composite, 1);
        let composite = items!(composite, one)[0];
        let before = arg!(context.md_of(composite, Kind::CompositeType));
        let elements = tuple!(context, elements, count);
        let (builder, ir) = arg!(context.object::<DebugBuilder>(builder));
        let after = builder.replace_elements(ir, before, elements)?;
        if after != before {
            // SAFETY: the caller passes the address of a handle that can be overwritten.
            unsafe { write_optional(target, context.out(after)) };
        }
        Ok(())
    })
}
