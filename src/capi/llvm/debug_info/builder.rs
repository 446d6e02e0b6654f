//! Builders and compile units

use super::arguments::*;
use crate::builder::debug_info::{VERSION, debug_info_version};
use crate::tools::strip_debug_info;

/// The number that belongs in a module's "Debug Info Version" flag.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDebugMetadataVersion() -> c_uint {
    VERSION
}

/// The number in the module's "Debug Info Version" flag, or 0 without one.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetModuleDebugMetadataVersion(module: LLVMModuleRef) -> c_uint {
    call(module, |context| {
        let module = arg!(context.module_id(module));
        Ok(debug_info_version(&context.ir, module))
    })
}

/// Removes all debug info from the module, and returns whether there was any.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMStripModuleDebugInfo(module: LLVMModuleRef) -> LLVMBool {
    call(module, |context| {
        let module = arg!(context.module_id(module));
        Ok(strip_debug_info(&mut context.ir, module)?.into())
    })
}

/// A builder for one compile unit of the module. Finalise it, and then dispose of it.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMCreateDIBuilder(module: LLVMModuleRef) -> LLVMDIBuilderRef {
    call(module, |context| {
        let module = arg!(context.module_id(module));
        context.add_object(DebugBuilder::new(module, true))
    })
}

/// Like `LLVMCreateDIBuilder`, but the builder refuses a composite type, a subprogram or a debug
/// record that depends on a temporary.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMCreateDIBuilderDisallowUnresolved(module: LLVMModuleRef) -> LLVMDIBuilderRef {
    call(module, |context| {
        let module = arg!(context.module_id(module));
        context.add_object(DebugBuilder::new(module, false))
    })
}

/// Frees a builder, without finalising it. Its nodes stay. NULL is ignored.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDisposeDIBuilder(builder: LLVMDIBuilderRef) {
    if !builder.is_null() {
        call(builder, |context| {
            arg!(context.take_object::<DebugBuilder>(builder));
            Ok(())
        })
    }
}

/// Writes the lists of the unit and of each subprogram, closes macro files, and resolves cycles of
/// types. It can be repeated, and does nothing if the builder has no unit.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDIBuilderFinalize(builder: LLVMDIBuilderRef) {
    call(builder, |context| {
        let (builder, ir) = arg!(context.object::<DebugBuilder>(builder));
        builder.finalize(ir)
    })
}

/// Writes the `retainedNodes` of one subprogram now.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDIBuilderFinalizeSubprogram(
    builder: LLVMDIBuilderRef,
    subprogram: LLVMMetadataRef,
) {
    call((builder, subprogram), |context| {
        let subprogram = arg!(context.md_of(subprogram, Kind::Subprogram));
        let (builder, ir) = arg!(context.object::<DebugBuilder>(builder));
        builder.finalize_subprogram(ir, subprogram)
    })
}

/// Makes the builder's one compile unit, and adds it to `!llvm.dbg.cu`. `file` is required.
/// `flags` is the command line, and `split_name` the file that split debug info goes to.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreateCompileUnit(
    builder: LLVMDIBuilderRef,
    language: Unchecked<LLVMDWARFSourceLanguage>,
    file: LLVMMetadataRef,
    producer: *const c_char,
    producer_length: usize,
    is_optimized: LLVMBool,
    flags: *const c_char,
    flags_length: usize,
    runtime_version: c_uint,
    split_name: *const c_char,
    split_name_length: usize,
    emission_kind: Unchecked<LLVMDWARFEmissionKind>,
    dwo_id: c_uint,
    split_debug_inlining: LLVMBool,
    debug_info_for_profiling: LLVMBool,
    sysroot: *const c_char,
    sysroot_length: usize,
    sdk: *const c_char,
    sdk_length: usize,
) -> LLVMMetadataRef {
    call((builder, file), |context| {
        let producer = text!(producer, producer_length);
        let flags = text!(flags, flags_length);
        let split_name = text!(split_name, split_name_length);
        let sysroot = text!(sysroot, sysroot_length);
        let sdk = text!(sdk, sdk_length);
        let language = arg!(source_language(language));
        let emission_kind = emission_kind.number();
        build!(
            context,
            builder,
            CompileUnit {
                Language: language,
                File: file,
                Producer: producer,
                IsOptimized: is_optimized != 0,
                Flags: flags,
                RuntimeVersion: runtime_version,
                SplitDebugFilename: split_name,
                EmissionKind: emission_kind,
                DwoId: dwo_id,
                SplitDebugInlining: split_debug_inlining != 0,
                DebugInfoForProfiling: debug_info_for_profiling != 0,
                Sysroot: sysroot,
                Sdk: sdk,
            },
            DebugBuilder::create_unit
        )
    })
}

fn source_language(language: Unchecked<LLVMDWARFSourceLanguage>) -> Result<u32> {
    Ok(language.pick(&LANGUAGES)?.0)
}

/// A source file.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreateFile(
    builder: LLVMDIBuilderRef,
    filename: *const c_char,
    filename_length: usize,
    directory: *const c_char,
    directory_length: usize,
) -> LLVMMetadataRef {
    call(builder, |context| {
        let filename = text!(filename, filename_length);
        let directory = text!(directory, directory_length);
        build!(context, builder, File { Filename: filename, Directory: directory })
    })
}

/// A source file with a checksum in hexadecimal and, unless `source` is empty, with its text.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDIBuilderCreateFileWithChecksum(
    builder: LLVMDIBuilderRef,
    filename: *const c_char,
    filename_length: usize,
    directory: *const c_char,
    directory_length: usize,
    checksum_kind: Unchecked<LLVMChecksumKind>,
    checksum: *const c_char,
    checksum_length: usize,
    source: *const c_char,
    source_length: usize,
) -> LLVMMetadataRef {
    call(builder, |context| {
        let filename = text!(filename, filename_length);
        let directory = text!(directory, directory_length);
        let checksum = text!(checksum, checksum_length);
        let source = text!(source, source_length);
        let checksum_kind = arg!(hash_function(checksum_kind));
        let source = if source.is_empty() { Given::Nothing } else { source.into() };
        build!(
            context,
            builder,
            File {
                Filename: filename,
                Directory: directory,
                ChecksumKind: checksum_kind,
                Checksum: checksum,
                Source: source,
            }
        )
    })
}

fn hash_function(kind: Unchecked<LLVMChecksumKind>) -> Result<u32> {
    Ok(kind.pick(&[DICSK_MD5, DICSK_SHA1, DICSK_SHA256])?.0)
}
