//! Reading `.ll` text, with the names and signatures of LLVM 22's `llvm-c/IRReader.h`.
//!
//! A module that was read can be inspected and edited like one that was built. Printing it copies
//! the file's text for all that has not changed.

use super::glue::*;
use super::hidden::Buffer;
use crate::capi::boundary::{call_unlocked, enter};

/// Reads a buffer, which is disposed of if it is to be `consumed` and the call is not refused.
///
/// # Safety
/// `module` is null or can be written through.
unsafe fn parse(
    context: LLVMContextRef,
    buffer: LLVMMemoryBufferRef,
    module: *mut LLVMModuleRef,
    consumed: bool,
) -> Result<()> {
    let module = c_out!(module).write(std::ptr::null_mut());
    let check_context = |context| enter(context, |cx| cx.itself(context));
    let open = |buffer| {
        enter(buffer, |cx| match consumed {
            true => cx.take_object(buffer),
            false => cx.object::<Buffer>(buffer).map(|(shared, _)| shared.clone()),
        })
    };
    arg!(check_context(context));
    let Buffer { name, text } = arg!(open(buffer));
    *module = enter(context, |cx| {
        let read = crate::text::read_module(&mut cx.ir, &name, text)?;
        match cx.ir.source(read).and_then(crate::module::Source::first_mistake) {
            Some(mistake) => cx.ir.dispose_module(read).and(Err(mistake)),
            None => Ok(cx.out(read)),
        }
    })?;
    Ok(())
}

/// Like `LLVMParseIRInContext2`, but disposes of the buffer, even if its text is wrong.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMParseIRInContext(
    context: LLVMContextRef,
    buffer: LLVMMemoryBufferRef,
    module: *mut LLVMModuleRef,
    message: *mut *mut c_char,
) -> LLVMBool {
    call_unlocked(FAILED, context, || {
        // SAFETY: the caller vouches for `module`.
        let work = || unsafe { parse(context, buffer, module, true) };
        c_status!(message, work)
    })
}

/// Reads a module from a buffer, which stays the caller's. On failure returns 1, sets `*module` to
/// NULL and, unless `message` is NULL, gives it a text to free with `LLVMDisposeMessage`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMParseIRInContext2(
    context: LLVMContextRef,
    buffer: LLVMMemoryBufferRef,
    module: *mut LLVMModuleRef,
    message: *mut *mut c_char,
) -> LLVMBool {
    call_unlocked(FAILED, context, || {
        // SAFETY: the caller vouches for `module`.
        let work = || unsafe { parse(context, buffer, module, false) };
        c_status!(message, work)
    })
}
