//! Errors as values, with the names and signatures of LLVM 22's `llvm-c/Error.h`.
//!
//! NULL is success. Any other error has to be consumed, once.

use std::ffi::c_void;

use super::glue::*;
use super::hidden::{copy_of, dispose, keep};
use crate::api::{Handle, Object};
use crate::capi::boundary::{call_unlocked, call_with_outcome, set_last_error};
use crate::error::Shown;

/// The error that is none.
#[allow(dead_code, non_upper_case_globals, reason = "it is for the header")]
pub const LLVMErrorSuccess: u32 = 0;

/// What `LLVMErrorRef` is declared to point to.
pub struct LLVMOpaqueError(());
/// An error with a message. It belongs to no context.
pub type LLVMErrorRef = *mut LLVMOpaqueError;

/// What tells classes of error apart. There is one.
pub type LLVMErrorTypeId = *const c_void;

static STRING_ERROR: u8 = 0;

#[derive(Clone)]
struct Failure(Vec<u8>);

impl Object for Failure {
    const NOUN: &'static str = "an error";
}

/// Runs the work of a function that returns an error. A mistake in the call is reported as well.
pub(super) fn as_error(handle: impl Handle, work: impl FnOnce() -> Result<()>) -> LLVMErrorRef {
    let Err(error) = call_with_outcome(handle, work, |error| error.kind().is_a_fault()) else {
        return std::ptr::null_mut();
    };
    set_last_error(error.kind(), &error.to_string());
    // Even one that cannot be kept must not look like success.
    keep(Failure(error.to_string().into())).unwrap_or(std::ptr::dangling_mut::<u64>().cast())
}

/// Consumes an error. Success has no text.
fn take(error: LLVMErrorRef) -> Result<Option<Vec<u8>>> {
    let text = (!error.is_null()).then(|| copy_of::<Failure>(error)).transpose()?;
    dispose::<Failure>(error).map(|()| text.map(|it| it.0))
}

/// An error with a copy of the message.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMCreateStringError(message: *const c_char) -> LLVMErrorRef {
    call_unlocked(std::ptr::null_mut(), 0, || keep(Failure(c_str!(message).into())))
}

/// The class of every error.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetStringErrorTypeId() -> LLVMErrorTypeId {
    (&raw const STRING_ERROR).cast()
}

/// The class of an error, which is not consumed.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetErrorTypeId(error: LLVMErrorRef) -> LLVMErrorTypeId {
    call_unlocked(std::ptr::null(), error, || {
        arg!(copy_of::<Failure>(error));
        Ok(LLVMGetStringErrorTypeId())
    })
}

/// Consumes an error, and returns its message to free with `LLVMDisposeErrorMessage`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetErrorMessage(error: LLVMErrorRef) -> *mut c_char {
    call_unlocked(std::ptr::null_mut(), error, || {
        CBuffer::copy(&arg!(take(error)).unwrap_or_default())
    })
}

/// Frees the message of an error.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDisposeErrorMessage(message: *mut c_char) {
    // SAFETY: the caller got it from a `CBuffer`, which takes its memory from `malloc`.
    unsafe { libc::free(message.cast()) };
}

/// Consumes an error without a look at it.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMConsumeError(error: LLVMErrorRef) {
    call_unlocked((), error, || Ok(arg!(dispose::<Failure>(error))));
}

/// Consumes what has to be success. An error is reported, and the program goes on.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMCantFail(error: LLVMErrorRef) {
    call_unlocked((), error, || {
        arg!(take(error)).map_or(Ok(()), |text| {
            Err(misuse!("expected success, got the error: {}", Shown(&text)))
        })
    });
}
