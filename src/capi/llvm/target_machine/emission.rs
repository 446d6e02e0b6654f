//! Emission
//!
//! The module is checked first, and gets the machine's data layout. On failure these return 1 and,
//! unless `message` is NULL, give it a text to free with `LLVMDisposeMessage`. That covers a module
//! with an error, debug info that LLVM's verifier passes and its code generator crashes on, and
//! whatever LLVM would end the process on. LLVM's diagnostics go to the handler
//! of the module's context.

use super::enums::*;
use super::machines::{LLVMTargetMachineRef, machine_of};
use crate::capi::backend::emit;
use crate::capi::boundary::{call_unlocked, output_path};
use crate::capi::llvm::glue::*;
use crate::capi::llvm::hidden::keep_buffer;

/// Compiles a module into a file, or with "-" to standard output. A failure leaves the file as it
/// was.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMTargetMachineEmitToFile(
    machine: LLVMTargetMachineRef,
    module: LLVMModuleRef,
    path: *const c_char,
    file_type: Unchecked<LLVMCodeGenFileType>,
    message: *mut *mut c_char,
) -> LLVMBool {
    call_unlocked(FAILED, module, || {
        c_heard_status!(message, || {
            let path = c_str!(path);
            let bytes = emit(module, arg!(machine_of(machine)), arg!(in_range(file_type)))?;
            crate::write_file(output_path(path)?, |out| Ok(out.write_all(&bytes)?))
        })
    })
}

/// Compiles a module into a new buffer, to free with `LLVMDisposeMemoryBuffer`. On failure
/// `*buffer` is NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMTargetMachineEmitToMemoryBuffer(
    machine: LLVMTargetMachineRef,
    module: LLVMModuleRef,
    file_type: Unchecked<LLVMCodeGenFileType>,
    message: *mut *mut c_char,
    buffer: *mut LLVMMemoryBufferRef,
) -> LLVMBool {
    call_unlocked(FAILED, module, || {
        c_heard_status!(message, || {
            let buffer = c_out!(buffer).write(std::ptr::null_mut());
            *buffer = keep_buffer(
                b"",
                emit(module, arg!(machine_of(machine)), arg!(in_range(file_type)))?,
            )?;
            Ok(())
        })
    })
}
