//! Writing bitcode, with the names and signatures of LLVM 22's `llvm-c/BitWriter.h`.
//!
//! It is for LLVM 22, or for the release that `MDModuleSetTargetVersion` has chosen. A module that
//! bitcode cannot hold, or that lacks what a refused call asked for, is refused and reported.
//! Nothing is written then, and nothing is ever written to a terminal.

use std::ffi::c_int;

use super::glue::*;
use super::hidden::keep_buffer;
use crate::capi::boundary::{call_unlocked, enter, file_of, output_path};
use crate::text::{print_options, write_stream};

/// What the functions that write to a file return on failure.
const UNWRITTEN: c_int = -1;

fn bitcode(module: LLVMModuleRef) -> Result<Vec<u8>> {
    enter(module, |cx| {
        let module = arg!(cx.module_id(module));
        cx.bitcode_of(module, &print_options(&cx.ir, module))
    })
}

/// Writes the module to a file, or with "-" to standard output, and returns 0. On failure it
/// returns -1 and leaves the file as it was.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMWriteBitcodeToFile(
    module: LLVMModuleRef,
    path: *const c_char,
) -> c_int {
    call_unlocked(UNWRITTEN, module, || {
        let (bytes, path, no_message) = (bitcode(module)?, c_str!(path), std::ptr::null_mut());
        let write = || crate::write_file(output_path(path)?, |out| Ok(out.write_all(&bytes)?));
        Ok(-c_status!(no_message, write)?)
    })
}

/// Writes the module to a file descriptor, and returns 0, or -1 on failure. Either way it closes
/// the descriptor if it `should_close` and that is none of the three standard ones.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMWriteBitcodeToFD(
    module: LLVMModuleRef,
    descriptor: c_int,
    should_close: c_int,
    _unbuffered: c_int,
) -> c_int {
    call_unlocked(UNWRITTEN, module, || {
        // SAFETY: the caller hands the descriptor over.
        unsafe { write_to_descriptor(module, descriptor, should_close != 0) }
    })
}

/// Like `LLVMWriteBitcodeToFD`, and closes the descriptor.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMWriteBitcodeToFileHandle(
    module: LLVMModuleRef,
    descriptor: c_int,
) -> c_int {
    call_unlocked(UNWRITTEN, module, || {
        // SAFETY: the caller hands the descriptor over.
        unsafe { write_to_descriptor(module, descriptor, true) }
    })
}

/// # Safety
/// If the descriptor is open, it is the caller's to write to and to close.
unsafe fn write_to_descriptor(
    module: LLVMModuleRef,
    descriptor: c_int,
    closes: bool,
) -> Result<c_int> {
    ensure!(descriptor >= 0, "argument 'descriptor': expected an open file, got {descriptor}");
    // SAFETY: the caller vouches for the descriptor.
    let mut file = unsafe { file_of(descriptor) };
    let written = bitcode(module)
        .and_then(|bytes| write_stream(&mut *file, |out| Ok(out.write_all(&bytes)?)));
    if closes && descriptor > 2 {
        // SAFETY: the caller has asked for it, and nothing uses the descriptor afterwards.
        unsafe { libc::close(descriptor) };
    }
    written.map(|()| 0)
}

/// A new buffer with the module's bitcode, to free with `LLVMDisposeMemoryBuffer`. NULL on failure.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMWriteBitcodeToMemoryBuffer(module: LLVMModuleRef) -> LLVMMemoryBufferRef {
    call_unlocked(std::ptr::null_mut(), module, || keep_buffer(b"", bitcode(module)?))
}
