//! Delivers errors and warnings: to the context's handler, else to standard error.

use std::cell::{Cell, RefCell};
use std::ffi::{CStr, CString, c_char, c_void};

use super::system::write_to_stderr;
use crate::error::ErrorKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Level {
    Error,
    Warning,
    /// What a pass of libLLVM's says about its work. Only a handler hears it.
    Remark,
    /// What libLLVM adds to another diagnostic.
    Note,
}

/// A callback of either API. A context has one at a time.
#[derive(Clone, Copy)]
pub(crate) struct Handler {
    /// The caller's function, of the type that `deliver` expects.
    pub(crate) function: *const (),
    pub(crate) user_data: *mut c_void,
    /// Calls `function`. The context is not locked, so that it can call back in.
    pub(crate) deliver: unsafe fn(&Handler, Level, &CStr),
    /// Whether it came through LLVM-C, whose getter must not return a function of the other type.
    pub(crate) is_llvm: bool,
}

thread_local! {
    static LAST_ERROR: RefCell<Option<(ErrorKind, CString)>> = const { RefCell::new(None) };
    static IN_HANDLER: Cell<bool> = const { Cell::new(false) };
}

/// The message of this thread's last refused call, or null. It lasts until the next one.
pub(crate) fn last_error() -> *const c_char {
    let message = LAST_ERROR.try_with(|last| last.borrow().as_ref().map(|it| it.1.as_ptr()));
    message.ok().flatten().unwrap_or(std::ptr::null())
}

pub(crate) fn last_error_kind() -> Option<ErrorKind> {
    LAST_ERROR.try_with(|last| last.borrow().as_ref().map(|it| it.0)).ok().flatten()
}

pub(crate) fn clear_last_error() {
    let _ = LAST_ERROR.try_with(RefCell::take);
}

fn c_message(message: &str) -> CString {
    CString::new(message.replace('\0', "\\00")).unwrap_or_default()
}

/// Sets the last error without reporting it, for a call that returns its message itself.
pub(crate) fn set_last_error(kind: ErrorKind, message: &str) {
    let _ = LAST_ERROR.try_with(|last| last.replace(Some((kind, c_message(message)))));
}

/// Reports a failure of libLLVM or of the system, and makes it the last error.
#[cold]
pub(crate) fn report_error(handler: Option<Handler>, message: &str) {
    set_last_error(ErrorKind::Io, message);
    report(handler, Level::Error, message);
}

#[cold]
pub(crate) fn report(handler: Option<Handler>, level: Level, message: &str) {
    // A mistake made inside a handler goes to standard error, or it could recur without end.
    match handler.filter(|_| !IN_HANDLER.replace(true)) {
        Some(handler) => {
            // SAFETY: whoever made the handler paired `deliver` with the type of `function`.
            unsafe { (handler.deliver)(&handler, level, &c_message(message)) };
            IN_HANDLER.set(false);
        }
        None => {
            let level = match level {
                Level::Error => "error",
                Level::Warning => "warning",
                Level::Note => "note",
                Level::Remark => return,
            };
            // There is nowhere left to report a failure to write.
            let _ = write_to_stderr(&format!("irmeta: {level}: {message}\n"));
        }
    }
}
