//! Reading text or bitcode, with the names and signatures of LLVM 22's `llvm-c/IRReader.h`.
//!
//! A module that was read can be inspected and edited like one that was built. Printing one from
//! text copies its file for all that has not changed.

use std::mem::MaybeUninit;

use super::glue::*;
use super::hidden::Buffer;
use crate::capi::boundary::{call_unlocked, enter};
use crate::error::{Error, ErrorKind, Quoted};
use crate::module::Source;

/// What a function reads, and what becomes of its buffer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reading {
    /// Text or bitcode.
    Either,
    /// Likewise, and the buffer is disposed of, unless the call is refused.
    Consumed,
    Bitcode,
    /// Likewise, and a module that is read takes the buffer over.
    OwnBitcode,
}

pub(super) fn parse(
    context: LLVMContextRef,
    buffer: LLVMMemoryBufferRef,
    module: &mut MaybeUninit<LLVMModuleRef>,
    reading: Reading,
) -> Result<()> {
    let module = module.write(std::ptr::null_mut());
    let check_context = |context| enter(context, |cx| cx.itself(context));
    let open = |buffer| enter(buffer, |cx| cx.object::<Buffer>(buffer).map(|it| it.0.clone()));
    let dispose = || enter(buffer, |cx| cx.take_object::<Buffer>(buffer)).map(drop);
    arg!(check_context(context));
    let Buffer { name, text } = arg!(open(buffer));
    match reading {
        Reading::Consumed => dispose()?,
        Reading::Bitcode | Reading::OwnBitcode if !crate::bitcode::is_bitcode(&text) => {
            let name = Quoted(&name);
            let cause = format_args!("{name} is not bitcode; LLVMParseIRInContext2 reads text too");
            return Err(Error::new(ErrorKind::Syntax, cause));
        }
        _ => {}
    }
    let owned = (reading == Reading::OwnBitcode).then(|| text.clone());
    *module = enter(context, |cx| {
        let read = cx.read_either(&name, text, false)?;
        if let Some(mistake) = cx.ir.source(read).and_then(Source::first_mistake) {
            return cx.ir.dispose_module(read).and(Err(mistake));
        }
        if owned.is_some() {
            cx.ir.bitcode_file_mut(read).bytes = owned;
        }
        Ok(cx.out(read))
    })?;
    if reading == Reading::OwnBitcode { dispose() } else { Ok(()) }
}

/// Like `LLVMParseIRInContext2`, but disposes of the buffer, even if its content is wrong.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMParseIRInContext(
    context: LLVMContextRef,
    buffer: LLVMMemoryBufferRef,
    module: *mut LLVMModuleRef,
    message: *mut *mut c_char,
) -> LLVMBool {
    call_unlocked(FAILED, context, || {
        c_status!(message, || parse(context, buffer, c_out!(module), Reading::Consumed))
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
        c_status!(message, || parse(context, buffer, c_out!(module), Reading::Either))
    })
}
