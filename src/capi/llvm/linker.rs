//! Linking modules, with the names and signatures of LLVM 22's `llvm-c/Linker.h`. It needs no
//! libLLVM.

use super::glue::*;
use crate::capi::boundary::call_or;
use crate::tools::link_modules;

/// What became of the source in an older function. Nothing takes one.
#[repr(C)]
#[allow(dead_code, non_camel_case_types, reason = "it is for the header")]
pub enum LLVMLinkerMode {
    LLVMLinkerDestroySource,
    LLVMLinkerPreserveSource_Removed,
}

/// Links `source` into `destination` as `llvm-link` does, disposes of `source`, and returns 0. The
/// destination's globals keep their handles, even those that get another definition.
///
/// On a conflict it returns 1, reports what the conflict is, and changes neither module. The source
/// then lasts until it or its context is disposed of.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMLinkModules2(destination: LLVMModuleRef, source: LLVMModuleRef) -> LLVMBool {
    call_or(FAILED, (destination, source), |cx| {
        let destination = arg!(cx.module_id(destination));
        // Unlike a conflict, this is a refusal, which marks the module.
        let source = cx.module_id(source).map_err(|error| about_argument(error, "source"));
        let source = source.inspect_err(|error| {
            cx.ir.mark_refused(destination, &format!("LLVMLinkModules2: {error}"))
        })?;
        cx.prepare_output(source)?;
        link_modules(&mut cx.ir, destination, source, None).and(Ok(0))
    })
}
