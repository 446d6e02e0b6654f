//! Imports and macros
//!
//! Finalising lists an import in the subprogram that its scope is in, or else in the unit. One
//! that has a line needs a file. Its `elements` are the names that it brings in under other names.

use super::arguments::*;

/// An import's list of renamed elements, which is absent if it is empty.
fn renamed(context: &mut Context, elements: &[LLVMMetadataRef]) -> Result<Option<Md>> {
    let any = !elements.is_empty();
    any.then(|| context.tuple_argument("elements", elements, Storage::Uniqued)).transpose()
}

/// Imports all of a namespace, as `using namespace` does.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDIBuilderCreateImportedModuleFromNamespace(
    builder: LLVMDIBuilderRef,
    scope: LLVMMetadataRef,
    imported: LLVMMetadataRef,
    file: LLVMMetadataRef,
    line: c_uint,
) -> LLVMMetadataRef {
    call((builder, scope), |context| {
        let imported = arg!(context.optional_node_argument(imported, Kind::Namespace));
        build!(
            context,
            builder,
            ImportedEntity {
                Tag: DW_TAG_imported_module,
                Scope: scope,
                Entity: imported,
                File: file,
                Line: line,
            },
            DebugBuilder::create_import
        )
    })
}

/// Imports what another import, such as a namespace alias, stands for.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreateImportedModuleFromAlias(
    builder: LLVMDIBuilderRef,
    scope: LLVMMetadataRef,
    imported: LLVMMetadataRef,
    file: LLVMMetadataRef,
    line: c_uint,
    elements: *mut LLVMMetadataRef,
    count: c_uint,
) -> LLVMMetadataRef {
    call((builder, scope), |context| {
        let imported = arg!(context.optional_node_argument(imported, Kind::ImportedEntity));
        let elements = renamed(context, items!(elements, count))?;
        build!(
            context,
            builder,
            ImportedEntity {
                Tag: DW_TAG_imported_module,
                Scope: scope,
                Entity: imported,
                File: file,
                Line: line,
                Elements: elements,
            },
            DebugBuilder::create_import
        )
    })
}

/// Imports a module of the source language.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreateImportedModuleFromModule(
    builder: LLVMDIBuilderRef,
    scope: LLVMMetadataRef,
    imported: LLVMMetadataRef,
    file: LLVMMetadataRef,
    line: c_uint,
    elements: *mut LLVMMetadataRef,
    count: c_uint,
) -> LLVMMetadataRef {
    call((builder, scope), |context| {
        let imported = arg!(context.optional_node_argument(imported, Kind::Module));
        let elements = renamed(context, items!(elements, count))?;
        build!(
            context,
            builder,
            ImportedEntity {
                Tag: DW_TAG_imported_module,
                Scope: scope,
                Entity: imported,
                File: file,
                Line: line,
                Elements: elements,
            },
            DebugBuilder::create_import
        )
    })
}

/// Imports one function, type or variable, under `name` unless that is empty.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreateImportedDeclaration(
    builder: LLVMDIBuilderRef,
    scope: LLVMMetadataRef,
    imported: LLVMMetadataRef,
    file: LLVMMetadataRef,
    line: c_uint,
    name: *const c_char,
    name_length: usize,
    elements: *mut LLVMMetadataRef,
    count: c_uint,
) -> LLVMMetadataRef {
    call((builder, scope), |context| {
        let name = text!(name, name_length);
        let elements = renamed(context, items!(elements, count))?;
        build!(
            context,
            builder,
            ImportedEntity {
                Tag: DW_TAG_imported_declaration,
                Name: name,
                Scope: scope,
                Entity: imported,
                File: file,
                Line: line,
                Elements: elements,
            },
            DebugBuilder::create_import
        )
    })
}

/// A `#define` or an `#undef`, in the macro file `parent` or, with NULL, at the top of the unit.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreateMacro(
    builder: LLVMDIBuilderRef,
    parent: LLVMMetadataRef,
    line: c_uint,
    record_type: Unchecked<LLVMDWARFMacinfoRecordType>,
    name: *const c_char,
    name_length: usize,
    value: *const c_char,
    value_length: usize,
) -> LLVMMetadataRef {
    call((builder, parent), |context| {
        let name = text!(name, name_length);
        let value = text!(value, value_length);
        let parent = arg!(context.optional_md(parent));
        let name = arg!(not_empty(name));
        let record_type = record_type.number();
        ensure!(
            [DW_MACINFO_define, DW_MACINFO_undef].contains(&MacroType(record_type)),
            "argument 'record_type': expected 1 (#define) or 2 (#undef), got {record_type}"
        );
        build!(
            context,
            builder,
            Macro { Type: record_type, Line: line, Name: name, Value: value },
            |builder, ir, fields| builder.create_macro(ir, parent, Kind::Macro, fields)
        )
    })
}

/// An `#include` of `file` on a line of `parent`. It takes macros until the builder is finalised.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDIBuilderCreateTempMacroFile(
    builder: LLVMDIBuilderRef,
    parent: LLVMMetadataRef,
    line: c_uint,
    file: LLVMMetadataRef,
) -> LLVMMetadataRef {
    call((builder, parent), |context| {
        let parent = arg!(context.optional_md(parent));
        build!(context, builder, MacroFile { Line: line, File: file }, |builder, ir, fields| {
            builder.create_macro(ir, parent, Kind::MacroFile, fields)
        })
    })
}
