//! Fatal errors, with the names and signatures of LLVM 22's `llvm-c/ErrorHandling.h`.
//!
//! irmeta has none of its own. One of libLLVM's makes the call fail, and the process goes on.
//! Nothing here loads libLLVM.

use super::glue::*;
use crate::capi::backend::{set_fatal_handler, when_loaded};

/// Gets the reason of a fatal error. It may end the process.
pub type LLVMFatalErrorHandler = Option<unsafe extern "C" fn(reason: *const c_char)>;

/// Has `handler` called, on the thread of the call, before that fails.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMInstallFatalErrorHandler(handler: LLVMFatalErrorHandler) {
    set_fatal_handler(handler);
}

/// Removes the handler.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMResetFatalErrorHandler() {
    set_fatal_handler(None);
}

/// Has libLLVM, once it is loaded, say what it was doing if the process crashes.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMEnablePrettyStackTrace() {
    // SAFETY: it takes nothing.
    when_loaded(|library| unsafe { (library.LLVMEnablePrettyStackTrace)() });
}
