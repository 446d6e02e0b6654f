//! Memory buffers
//!
//! A buffer holds the text or the bitcode of a module. It belongs to no context.

use std::path::Path;

use crate::api::load;
use crate::capi::boundary::{HUGE_PAGES, call_unlocked};
use crate::capi::llvm::glue::*;
use crate::capi::llvm::hidden::{Buffer, keep_buffer};

fn copy_of(name: &[u8], text: &[u8]) -> Result<LLVMMemoryBufferRef> {
    let mut copy = Vec::with_capacity(text.len() + 1);
    copy.extend_from_slice(text);
    keep_buffer(name, copy)
}

fn read(path: &Path) -> Result<LLVMMemoryBufferRef> {
    load(path, HUGE_PAGES).and_then(|(name, text)| keep_buffer(name.as_bytes(), text))
}

/// Reads a file into a new buffer. On failure returns 1 and, unless `message` is NULL, gives it a
/// text to free.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMCreateMemoryBufferWithContentsOfFile(
    path: *const c_char,
    buffer: *mut LLVMMemoryBufferRef,
    message: *mut *mut c_char,
) -> LLVMBool {
    call_unlocked(FAILED, 0, || {
        c_status!(message, || {
            let (path, buffer) = (c_str!(path), c_out!(buffer));
            // Only the function below reads standard input.
            buffer.write(read(path_of(if path == b"-" { b"./-" } else { path })?)?);
            Ok(())
        })
    })
}

/// Reads standard input into a new buffer, with the same results as for a file.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMCreateMemoryBufferWithSTDIN(
    buffer: *mut LLVMMemoryBufferRef,
    message: *mut *mut c_char,
) -> LLVMBool {
    call_unlocked(FAILED, 0, || {
        c_status!(message, || {
            c_out!(buffer).write(read(Path::new("-"))?);
            Ok(())
        })
    })
}

/// A buffer with a copy of the bytes. `name`, which may be NULL, is for messages and the module's
/// identifier.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMCreateMemoryBufferWithMemoryRangeCopy(
    text: *const c_char,
    length: usize,
    name: *const c_char,
) -> LLVMMemoryBufferRef {
    call_unlocked(std::ptr::null_mut(), 0, || {
        copy_of(c_str_or_empty!(name), c_bytes!(text, length))
    })
}

/// The same as `LLVMCreateMemoryBufferWithMemoryRangeCopy`: a module keeps its text, so the bytes
/// cannot be borrowed. No NUL has to follow them.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMCreateMemoryBufferWithMemoryRange(
    text: *const c_char,
    length: usize,
    name: *const c_char,
    _requires_nul: LLVMBool,
) -> LLVMMemoryBufferRef {
    call_unlocked(std::ptr::null_mut(), 0, || {
        copy_of(c_str_or_empty!(name), c_bytes!(text, length))
    })
}

/// The bytes of a buffer, which a NUL follows.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetBufferStart(buffer: LLVMMemoryBufferRef) -> *const c_char {
    call(buffer, |cx| Ok(arg!(cx.object::<Buffer>(buffer)).0.text.as_ptr().cast()))
}

/// The number of bytes in a buffer.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetBufferSize(buffer: LLVMMemoryBufferRef) -> usize {
    call(buffer, |cx| Ok(arg!(cx.object::<Buffer>(buffer)).0.text.len()))
}

/// Frees a buffer. Modules that were read from it stay valid.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDisposeMemoryBuffer(buffer: LLVMMemoryBufferRef) {
    if !buffer.is_null() {
        call(buffer, |cx| {
            arg!(cx.take_object::<Buffer>(buffer));
            Ok(())
        });
    }
}
