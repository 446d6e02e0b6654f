//! Contexts and errors

use std::ffi::{CStr, c_char, c_void};
use std::ptr::null_mut;

use super::convert::to_c;
use crate::api::arg;
use crate::capi::boundary::{Handler, Level, call_hosted, call_shared, call_unlocked};
use crate::capi::boundary::{
    clear_last_error, dispose_context, last_error, last_error_kind, registry,
};
use crate::capi::handles::{MDContextRef, MDModuleRef, MDRef, MDValueRef};
use crate::error::ErrorKind;

/// How serious a diagnostic is.
#[repr(C)]
pub enum MDSeverity {
    /// Something is wrong. A call that reports this was refused.
    MDSeverityError = 1,
    /// Something is unwise, or was left out. A call that reports this went ahead.
    MDSeverityWarning = 2,
}

/// The broad cause of an error. Later releases may add others.
#[repr(C)]
pub enum MDErrorKind {
    /// There has been no error.
    MDErrorNone = 0,
    /// An argument or the order of calls is wrong.
    MDErrorMisuse = 1,
    /// The input is neither text nor bitcode that irmeta reads.
    MDErrorSyntax = 2,
    /// The request is past one of the documented limits.
    MDErrorLimit = 3,
    /// Reading or writing failed, or libLLVM did.
    MDErrorIO = 4,
    /// A bug in irmeta stopped a call. Its context can only be disposed of from then on.
    MDErrorInternal = 5,
}

/// Receives a context's errors and warnings. The message lasts until the handler returns. The
/// handler has to return: it must not throw or `longjmp`. A mistake that it makes itself is
/// reported on standard error.
pub type MDDiagnosticHandler = Option<
    unsafe extern "C" fn(severity: MDSeverity, message: *const c_char, user_data: *mut c_void),
>;

/// The version of the library that is loaded, such as "0.1.0".
#[unsafe(no_mangle)]
pub extern "C" fn MDGetVersion() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// A new, empty context.
#[unsafe(no_mangle)]
pub extern "C" fn MDContextCreate() -> MDContextRef {
    call_unlocked(null_mut(), 0u64, || registry::create().map(to_c))
}

/// Frees a context and all that is in it, modules included. NULL is allowed, and does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn MDContextDispose(context: MDContextRef) -> bool {
    context.is_null()
        || call_unlocked(false, context, || {
            arg!(dispose_context(context));
            Ok(true)
        })
}

/// Sends the context's errors and warnings to `handler`, or to standard error again if it is NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDContextSetDiagnosticHandler(
    context: MDContextRef,
    handler: MDDiagnosticHandler,
    user_data: *mut c_void,
) -> bool {
    call_hosted(context, |hosted| {
        arg!(hosted.context.itself(context));
        hosted.handler = handler.map(|function| Handler {
            function: function as *const (),
            user_data,
            deliver,
            is_llvm: false,
        });
        Ok(true)
    })
}

unsafe fn deliver(handler: &Handler, level: Level, message: &CStr) {
    let severity = match level {
        Level::Error => MDSeverity::MDSeverityError,
        Level::Warning | Level::Note => MDSeverity::MDSeverityWarning,
        Level::Remark => return,
    };
    // SAFETY: `MDContextSetDiagnosticHandler` stored a function of this type.
    let function: MDDiagnosticHandler = unsafe { std::mem::transmute(handler.function) };
    if let Some(function) = function {
        // SAFETY: the caller who set the handler vouches for it and for its data.
        unsafe { function(severity, message.as_ptr(), handler.user_data) };
    }
}

/// The message of this thread's last refused call, or NULL if there was none. It lasts until the
/// next one. A call that succeeds leaves it as it is.
#[unsafe(no_mangle)]
pub extern "C" fn MDGetLastError() -> *const c_char {
    last_error()
}

/// The cause of this thread's last error.
#[unsafe(no_mangle)]
pub extern "C" fn MDGetLastErrorKind() -> MDErrorKind {
    match last_error_kind() {
        None => MDErrorKind::MDErrorNone,
        Some(ErrorKind::Misuse) => MDErrorKind::MDErrorMisuse,
        Some(ErrorKind::Syntax) => MDErrorKind::MDErrorSyntax,
        Some(ErrorKind::Limit) => MDErrorKind::MDErrorLimit,
        Some(ErrorKind::Io) => MDErrorKind::MDErrorIO,
        Some(ErrorKind::Internal) => MDErrorKind::MDErrorInternal,
    }
}

/// Forgets this thread's last error, so that a NULL or 0 result can be told from a refusal.
#[unsafe(no_mangle)]
pub extern "C" fn MDClearLastError() {
    clear_last_error();
}

/// Frees a `char *` that this library returned. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDDisposeString(string: *mut c_char) {
    // SAFETY: every string that a caller owns came from `malloc`.
    unsafe { libc::free(string.cast()) };
}

/// The context that metadata is in.
#[unsafe(no_mangle)]
pub extern "C" fn MDGetContext(metadata: MDRef) -> MDContextRef {
    call_shared(metadata, |cx| {
        arg!(cx.md(metadata));
        Ok(cx.own_handle())
    })
}

/// The context that a module is in.
#[unsafe(no_mangle)]
pub extern "C" fn MDModuleGetContext(module: MDModuleRef) -> MDContextRef {
    call_shared(module, |cx| {
        arg!(cx.module_id(module));
        Ok(cx.own_handle())
    })
}

/// The context that a value is in.
#[unsafe(no_mangle)]
pub extern "C" fn MDValueGetContext(value: MDValueRef) -> MDContextRef {
    call_shared(value, |cx| {
        arg!(cx.value_id(value));
        Ok(cx.own_handle())
    })
}
