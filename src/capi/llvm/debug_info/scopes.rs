//! Scopes and locations

use super::arguments::*;

/// A module of the source language. `config_macros` are the `-D` options that it was built with.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreateModule(
    builder: LLVMDIBuilderRef,
    scope: LLVMMetadataRef,
    name: *const c_char,
    name_length: usize,
    config_macros: *const c_char,
    config_macros_length: usize,
    include_path: *const c_char,
    include_path_length: usize,
    api_notes: *const c_char,
    api_notes_length: usize,
) -> LLVMMetadataRef {
    call((builder, scope), |context| {
        let name = text!(name, name_length);
        let config_macros = text!(config_macros, config_macros_length);
        let include_path = text!(include_path, include_path_length);
        let api_notes = text!(api_notes, api_notes_length);
        build!(
            context,
            builder,
            Module {
                Scope: scope,
                Name: name,
                ConfigMacros: config_macros,
                IncludePath: include_path,
                Apinotes: api_notes,
            }
        )
    })
}

/// A namespace. With `export_symbols` its names are visible in `scope`, as in an inline namespace.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreateNameSpace(
    builder: LLVMDIBuilderRef,
    scope: LLVMMetadataRef,
    name: *const c_char,
    name_length: usize,
    export_symbols: LLVMBool,
) -> LLVMMetadataRef {
    call((builder, scope), |context| {
        let name = text!(name, name_length);
        build!(
            context,
            builder,
            Namespace { Scope: scope, Name: name, ExportSymbols: export_symbols != 0 }
        )
    })
}

/// A subprogram. A definition is distinct and belongs to the builder's unit; its body opens on
/// `scope_line`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreateFunction(
    builder: LLVMDIBuilderRef,
    scope: LLVMMetadataRef,
    name: *const c_char,
    name_length: usize,
    linkage_name: *const c_char,
    linkage_name_length: usize,
    file: LLVMMetadataRef,
    line: c_uint,
    signature: LLVMMetadataRef,
    is_local_to_unit: LLVMBool,
    is_definition: LLVMBool,
    scope_line: c_uint,
    flags: Unchecked<LLVMDIFlags>,
    is_optimized: LLVMBool,
) -> LLVMMetadataRef {
    call((builder, scope), |context| {
        let name = text!(name, name_length);
        let linkage_name = text!(linkage_name, linkage_name_length);
        let when = |wanted, flag: SubprogramFlags| if wanted != 0 { flag.0 } else { 0 };
        let properties = when(is_local_to_unit, DISPFlagLocalToUnit)
            | when(is_definition, DISPFlagDefinition)
            | when(is_optimized, DISPFlagOptimized);
        build!(
            context,
            builder,
            Subprogram {
                Scope: scope,
                Name: name,
                LinkageName: linkage_name,
                File: file,
                Line: line,
                Type: signature,
                ScopeLine: scope_line,
                Flags: flags,
                SpFlags: properties,
            }
        )
    })
}

/// A new block in `scope`, which has to be a subprogram or a block.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDIBuilderCreateLexicalBlock(
    builder: LLVMDIBuilderRef,
    scope: LLVMMetadataRef,
    file: LLVMMetadataRef,
    line: c_uint,
    column: c_uint,
) -> LLVMMetadataRef {
    call((builder, scope), |context| {
        build!(
            context,
            builder,
            LexicalBlock { Scope: scope, File: file, Line: line, Column: column }
        )
    })
}

/// The part of a subprogram or a block that is in another file, or has another discriminator.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDIBuilderCreateLexicalBlockFile(
    builder: LLVMDIBuilderRef,
    scope: LLVMMetadataRef,
    file: LLVMMetadataRef,
    discriminator: c_uint,
) -> LLVMMetadataRef {
    call((builder, scope), |context| {
        build!(
            context,
            builder,
            LexicalBlockFile { Scope: scope, File: file, Discriminator: discriminator }
        )
    })
}

/// A place in `scope`, which has to be a subprogram or a block. `inlined_at` is the location of
/// the call that was inlined, or NULL. A column past 65535 becomes 0.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDIBuilderCreateDebugLocation(
    context: LLVMContextRef,
    line: c_uint,
    column: c_uint,
    scope: LLVMMetadataRef,
    inlined_at: LLVMMetadataRef,
) -> LLVMMetadataRef {
    call((context, scope), |this| {
        arg!(this.itself(context));
        let scope = arg!(this.md(scope));
        let inlined_at = arg!(this.optional_md(inlined_at));
        let location = this.ir.graph.location(line, column, scope, inlined_at)?;
        Ok(this.out(location))
    })
}

/// Gives a subprogram definition another type.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDISubprogramReplaceType(
    subprogram: LLVMMetadataRef,
    signature: LLVMMetadataRef,
) {
    call((subprogram, signature), |context| {
        let subprogram = arg!(context.md_of(subprogram, Kind::Subprogram));
        let signature = arg!(context.optional_node_argument(signature, Kind::SubroutineType));
        ensure!(
            context.ir.graph.storage(subprogram) != Storage::Uniqued,
            "argument 'subprogram': expected a definition, got {}",
            context.ir.graph.describe(subprogram)
        );
        context.ir.set_field(subprogram, Field::Type, signature.into())
    })
}
