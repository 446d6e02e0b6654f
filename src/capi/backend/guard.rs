//! Surviving LLVM's fatal errors.
//!
//! LLVM ends the process when it cannot go on: on an unknown CPU, say, or an instruction that the
//! target lacks. It calls a handler first, which must not return. So the work runs on a thread of
//! its own. The handler passes the reason to the caller, and that thread sleeps for good, with all
//! that it held.

use std::cell::RefCell;
use std::ffi::{CStr, CString, c_char};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Mutex, PoisonError};

use super::failure;
use crate::capi::boundary::report_error;
use crate::error::{Result, Shown};

/// LLVM recurses on the depth of code. Only the pages that are touched take memory.
const STACK_BYTES: usize = 64 << 20;

type FatalHandler = Option<unsafe extern "C" fn(*const c_char)>;

static CALLERS_HANDLER: Mutex<FatalHandler> = Mutex::new(None);

thread_local! {
    /// On a guarded thread, the way to its caller. `None` says that the work is done.
    static CALLER: RefCell<Option<Sender<Option<CString>>>> = const { RefCell::new(None) };
}

pub(crate) fn set_fatal_handler(handler: FatalHandler) {
    *CALLERS_HANDLER.lock().unwrap_or_else(PoisonError::into_inner) = handler;
}

/// Returns whether the caller has a handler to tell.
fn tell(reason: &CStr) -> bool {
    let handler = *CALLERS_HANDLER.lock().unwrap_or_else(PoisonError::into_inner);
    // SAFETY: whoever installed the handler vouches for it.
    handler.map(|handler| unsafe { handler(reason.as_ptr()) }).is_some()
}

pub(super) unsafe extern "C" fn on_fatal_error(reason: *const c_char) {
    // SAFETY: LLVM gives a string that ends in NUL.
    let reason = unsafe { CStr::from_ptr(reason) };
    if let Ok(Some(caller)) = CALLER.try_with(RefCell::take) {
        drop(caller.send(Some(reason.into())));
        loop {
            std::thread::park();
        }
    }
    // Somebody else in the process uses the library, and LLVM goes on to end it.
    if !tell(reason) {
        report_error(None, &format!("LLVM gave up: {}", Shown(reason.to_bytes())));
    }
}

/// Runs `work` and waits for it. No context may be locked, since this can call the caller back.
pub(super) fn guarded<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    let (caller, news) = channel();
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        CALLER.set(Some(caller));
        let result = work();
        CALLER.take().map(|caller| caller.send(None));
        result
    })?;
    if let Ok(Some(reason)) = news.recv() {
        tell(&reason);
        return Err(failure(format_args!(
            "LLVM gave up: {}",
            super::remote::shown(reason.to_bytes())
        )));
    }
    Ok(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
}
