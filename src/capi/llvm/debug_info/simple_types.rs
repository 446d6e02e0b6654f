//! Basic types, and types made from other types

use super::arguments::*;
use crate::builder::debug_info::with_flags;

/// A type that the language has built in. It needs a name.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreateBasicType(
    builder: LLVMDIBuilderRef,
    name: *const c_char,
    name_length: usize,
    size: u64,
    encoding: LLVMDWARFTypeEncoding,
    flags: Unchecked<LLVMDIFlags>,
) -> LLVMMetadataRef {
    call(builder, |context| {
        let name = text!(name, name_length);
        let name = arg!(not_empty(name));
        build!(
            context,
            builder,
            BasicType { Name: name, Size: size, Encoding: encoding, Flags: flags }
        )
    })
}

/// A type of which only the name is known.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreateUnspecifiedType(
    builder: LLVMDIBuilderRef,
    name: *const c_char,
    name_length: usize,
) -> LLVMMetadataRef {
    call(builder, |context| {
        let name = text!(name, name_length);
        let name = arg!(not_empty(name));
        build!(context, builder, BasicType { Tag: DW_TAG_unspecified_type, Name: name, Size: ZERO })
    })
}

/// The type of C++'s `nullptr`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDIBuilderCreateNullPtrType(builder: LLVMDIBuilderRef) -> LLVMMetadataRef {
    call(builder, |context| {
        let name = &b"decltype(nullptr)"[..];
        build!(context, builder, BasicType { Tag: DW_TAG_unspecified_type, Name: name, Size: ZERO })
    })
}

/// A pointer, to `void` if `pointee` is NULL. The address space is DWARF's, and is printed even if 0.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreatePointerType(
    builder: LLVMDIBuilderRef,
    pointee: LLVMMetadataRef,
    size: u64,
    align: u32,
    address_space: c_uint,
    name: *const c_char,
    name_length: usize,
) -> LLVMMetadataRef {
    call((builder, pointee), |context| {
        let name = text!(name, name_length);
        build!(
            context,
            builder,
            DerivedType {
                Tag: DW_TAG_pointer_type,
                Name: name,
                BaseType: pointee,
                Size: size,
                Align: align,
                Offset: ZERO,
                DwarfAddressSpace: address_space,
            }
        )
    })
}

/// A pointer to a member of `class_type`.
/// As in LLVM 22, `size` ends up as the alignment and `align` as the size.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDIBuilderCreateMemberPointerType(
    builder: LLVMDIBuilderRef,
    pointee: LLVMMetadataRef,
    class_type: LLVMMetadataRef,
    size: u64,
    align: u32,
    flags: Unchecked<LLVMDIFlags>,
) -> LLVMMetadataRef {
    call((builder, pointee), |context| {
        let class_type = arg!(context.optional_node_argument(class_type, Class::TYPE));
        build!(
            context,
            builder,
            DerivedType {
                Tag: DW_TAG_ptr_to_member_type,
                BaseType: pointee,
                Size: u64::from(align),
                Align: size as u32,
                Offset: ZERO,
                Flags: flags,
                ExtraData: class_type,
            }
        )
    })
}

/// A type under a qualifier such as `DW_TAG_const_type`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDIBuilderCreateQualifiedType(
    builder: LLVMDIBuilderRef,
    tag: c_uint,
    base_type: LLVMMetadataRef,
) -> LLVMMetadataRef {
    call((builder, base_type), |context| {
        build!(
            context,
            builder,
            DerivedType { Tag: tag, BaseType: base_type, Size: ZERO, Offset: ZERO }
        )
    })
}

/// A `DW_TAG_reference_type` or a `DW_TAG_rvalue_reference_type`. `base_type` is required.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDIBuilderCreateReferenceType(
    builder: LLVMDIBuilderRef,
    tag: c_uint,
    base_type: LLVMMetadataRef,
) -> LLVMMetadataRef {
    call((builder, base_type), |context| {
        let base_type = arg!(context.md(base_type));
        build!(
            context,
            builder,
            DerivedType { Tag: tag, BaseType: base_type, Size: ZERO, Offset: ZERO }
        )
    })
}

/// Another name for a type.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreateTypedef(
    builder: LLVMDIBuilderRef,
    base_type: LLVMMetadataRef,
    name: *const c_char,
    name_length: usize,
    file: LLVMMetadataRef,
    line: c_uint,
    scope: LLVMMetadataRef,
    align: u32,
) -> LLVMMetadataRef {
    call((builder, base_type), |context| {
        let name = text!(name, name_length);
        build!(
            context,
            builder,
            DerivedType {
                Tag: DW_TAG_typedef,
                Name: name,
                Scope: scope,
                File: file,
                Line: line,
                BaseType: base_type,
                Size: ZERO,
                Align: align,
                Offset: ZERO,
            }
        )
    })
}

/// A set of values of `base_type`, as in Pascal.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreateSetType(
    builder: LLVMDIBuilderRef,
    scope: LLVMMetadataRef,
    name: *const c_char,
    name_length: usize,
    file: LLVMMetadataRef,
    line: c_uint,
    size: u64,
    align: u32,
    base_type: LLVMMetadataRef,
) -> LLVMMetadataRef {
    call((builder, scope), |context| {
        let name = text!(name, name_length);
        build!(
            context,
            builder,
            DerivedType {
                Tag: DW_TAG_set_type,
                Name: name,
                Scope: scope,
                File: file,
                Line: line,
                BaseType: base_type,
                Size: size,
                Align: align,
                Offset: ZERO,
            }
        )
    })
}

/// A range of the values of `base_type`, as in Ada. A bound, the stride and the bias are each a
/// constant, a variable, an expression or NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreateSubrangeType(
    builder: LLVMDIBuilderRef,
    scope: LLVMMetadataRef,
    name: *const c_char,
    name_length: usize,
    line: c_uint,
    file: LLVMMetadataRef,
    size: u64,
    align: u32,
    flags: Unchecked<LLVMDIFlags>,
    base_type: LLVMMetadataRef,
    lower_bound: LLVMMetadataRef,
    upper_bound: LLVMMetadataRef,
    stride: LLVMMetadataRef,
    bias: LLVMMetadataRef,
) -> LLVMMetadataRef {
    call((builder, scope), |context| {
        let name = text!(name, name_length);
        build!(
            context,
            builder,
            SubrangeType {
                Name: name,
                Scope: scope,
                File: file,
                Line: line,
                Size: size,
                Align: align,
                Flags: flags,
                BaseType: base_type,
                LowerBound: lower_bound,
                UpperBound: upper_bound,
                Stride: stride,
                Bias: bias,
            }
        )
    })
}

/// The type of a function: first the result, with NULL for none, and then the parameters. As in
/// LLVM, `file` is not used.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreateSubroutineType(
    builder: LLVMDIBuilderRef,
    file: LLVMMetadataRef,
    types: *mut LLVMMetadataRef,
    count: c_uint,
    flags: Unchecked<LLVMDIFlags>,
) -> LLVMMetadataRef {
    call((builder, file), |context| {
        arg!(context.optional_md(file));
        let types = context.type_list_argument(items!(types, count))?;
        build!(context, builder, SubroutineType { Types: types, Flags: flags })
    })
}

/// A copy of a type, marked as made by the compiler.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDIBuilderCreateArtificialType(
    builder: LLVMDIBuilderRef,
    original: LLVMMetadataRef,
) -> LLVMMetadataRef {
    call((builder, original), |context| {
        context.check_debug_builder(builder)?;
        marked(context, original, DIFlagArtificial, DIFlagZero)
    })
}

/// A copy of a type, marked as that of `this`, and as made by the compiler if it is `implicit`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDIBuilderCreateObjectPointerType(
    builder: LLVMDIBuilderRef,
    original: LLVMMetadataRef,
    implicit: LLVMBool,
) -> LLVMMetadataRef {
    call((builder, original), |context| {
        context.check_debug_builder(builder)?;
        let with_it = if implicit != 0 { DIFlagArtificial } else { DIFlagZero };
        marked(context, original, DIFlagObjectPointer, with_it)
    })
}

/// The type itself if it has the mark already.
fn marked(
    context: &mut Context,
    original: LLVMMetadataRef,
    mark: Flags,
    with_it: Flags,
) -> Result<LLVMMetadataRef> {
    let mut ty = arg!(context.md_of(original, Class::TYPE));
    if !context.ir.graph.flags(ty).contains(mark) {
        ty = with_flags(&mut context.ir, ty, mark | with_it)?;
    }
    Ok(context.out(ty))
}
