//! Contexts and diagnostics

use std::ffi::{CStr, CString, c_void};

use super::enums::LLVMDiagnosticSeverity;
use crate::api::{Handle, Object};
use crate::capi::boundary::{Handler, Level, call_hosted, call_unlocked, dispose_context, enter};
use crate::capi::boundary::{registry, report, write_optional};
use crate::capi::llvm::glue::*;
use crate::capi::llvm::hidden::{self, global_context, is_global_context};

/// Gets each error and warning, with the pointer that it was set with. It may call back in.
pub type LLVMDiagnosticHandler =
    Option<unsafe extern "C" fn(info: LLVMDiagnosticInfoRef, user_data: *mut c_void)>;

/// What LLVM calls between passes.
pub type LLVMYieldCallback =
    Option<unsafe extern "C" fn(context: LLVMContextRef, user_data: *mut c_void)>;

/// The release of LLVM whose text and behaviour these are.
const VERSION: [c_uint; 3] = [22, 1, 8];

struct Diagnostic {
    level: Level,
    message: CString,
}

impl Object for Diagnostic {
    const NOUN: &'static str = "a diagnostic";
}

fn function_of(handler: &Handler) -> LLVMDiagnosticHandler {
    // SAFETY: `LLVMContextSetDiagnosticHandler`, which alone sets `is_llvm`, stored this type.
    handler.is_llvm.then(|| unsafe {
        std::mem::transmute::<*const (), LLVMDiagnosticHandler>(handler.function)
    })?
}

unsafe fn deliver(handler: &Handler, level: Level, message: &CStr) {
    let info = || hidden::keep(Diagnostic { level, message: message.into() }).ok();
    match function_of(handler).and_then(|function| Some((function, info()?))) {
        Some((function, info)) => {
            // SAFETY: the caller who set the handler vouches for it and for its data.
            unsafe { function(info, handler.user_data) };
            drop(enter(info, |cx| cx.take_object::<Diagnostic>(info)));
        }
        None => report(None, level, &message.to_string_lossy()),
    }
}

/// Stores the release of LLVM that this library stands in for. Any pointer may be NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMGetVersion(
    major: *mut c_uint,
    minor: *mut c_uint,
    patch: *mut c_uint,
) {
    for (target, number) in [major, minor, patch].into_iter().zip(VERSION) {
        // SAFETY: the caller vouches for the pointers.
        unsafe { write_optional(target, number) };
    }
}

/// A new context.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMContextCreate() -> LLVMContextRef {
    call_unlocked(std::ptr::null_mut(), 0, || registry::create().map(Handle::from_bits))
}

/// The context of the functions that take none. It lives as long as the process.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetGlobalContext() -> LLVMContextRef {
    Handle::from_bits(global_context())
}

/// Frees a context, with its modules and builders.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMContextDispose(context: LLVMContextRef) {
    call_unlocked((), context, || {
        ensure!(!is_global_context(context.bits()), "the global context cannot be disposed of");
        if !context.is_null() {
            arg!(dispose_context(context));
        }
        Ok(())
    });
}

/// Sends the context's errors and warnings to `handler`, or with NULL to standard error. It takes
/// the place of a handler of the native API.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMContextSetDiagnosticHandler(
    context: LLVMContextRef,
    handler: LLVMDiagnosticHandler,
    user_data: *mut c_void,
) {
    call_hosted(context, |hosted| {
        arg!(hosted.context.itself(context));
        let function = handler.map_or(std::ptr::null(), |function| function as *const ());
        hosted.handler = Some(Handler { function, user_data, deliver, is_llvm: true });
        Ok(())
    });
}

/// The handler that `LLVMContextSetDiagnosticHandler` set, or NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMContextGetDiagnosticHandler(
    context: LLVMContextRef,
) -> LLVMDiagnosticHandler {
    call_hosted(context, |hosted| {
        arg!(hosted.context.itself(context));
        Ok(hosted.handler.as_ref().and_then(function_of))
    })
}

/// The pointer that `LLVMContextSetDiagnosticHandler` set, or NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMContextGetDiagnosticContext(context: LLVMContextRef) -> *mut c_void {
    call_hosted(context, |hosted| {
        arg!(hosted.context.itself(context));
        let handler = hosted.handler.filter(|handler| handler.is_llvm);
        Ok(handler.map_or(std::ptr::null_mut(), |handler| handler.user_data))
    })
}

/// Checks the context and keeps nothing: passes run in a context of libLLVM's, and do not yield.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMContextSetYieldCallback(
    context: LLVMContextRef,
    _callback: LLVMYieldCallback,
    _user_data: *mut c_void,
) {
    checked!((context), |cx| ())
}

/// Whether values other than globals get no names.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMContextShouldDiscardValueNames(context: LLVMContextRef) -> LLVMBool {
    checked!((context), |cx| cx.ir.discards_names())
}

/// Says whether values other than globals get no names from now on, which saves time and memory.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMContextSetDiscardValueNames(context: LLVMContextRef, discards: LLVMBool) {
    checked!((context), |cx| cx.ir.set_discards_names(discards != 0))
}

/// The number of a scope of atomic instructions: 0 for "singlethread", 1 for "", which is all
/// threads, and the next one for a new name.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMGetSyncScopeID(
    context: LLVMContextRef,
    name: *const c_char,
    length: usize,
) -> c_uint {
    checked!((context), |cx| cx.ir.details.scope(c_bytes!(name, length))?.number())
}

/// The message of a diagnostic: the function, the argument, what it was and what was expected.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetDiagInfoDescription(info: LLVMDiagnosticInfoRef) -> *mut c_char {
    call(info, |cx| CBuffer::copy(arg!(cx.object::<Diagnostic>(info)).0.message.as_bytes()))
}

/// How grave a diagnostic is.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetDiagInfoSeverity(
    info: LLVMDiagnosticInfoRef,
) -> Unchecked<LLVMDiagnosticSeverity> {
    call(info, |cx| {
        let severity = match arg!(cx.object::<Diagnostic>(info)).0.level {
            Level::Error => LLVMDiagnosticSeverity::LLVMDSError,
            Level::Warning => LLVMDiagnosticSeverity::LLVMDSWarning,
            Level::Remark => LLVMDiagnosticSeverity::LLVMDSRemark,
            Level::Note => LLVMDiagnosticSeverity::LLVMDSNote,
        };
        Ok(Unchecked::new(severity as c_uint))
    })
}

/// A copy of a string, to free with `LLVMDisposeMessage`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMCreateMessage(message: *const c_char) -> *mut c_char {
    call_unlocked(std::ptr::null_mut(), 0, || CBuffer::copy(c_str!(message)))
}

/// Frees a string that a function returned as `char *`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMDisposeMessage(message: *mut c_char) {
    // SAFETY: the caller got it from a `CBuffer`, which takes its memory from `malloc`.
    unsafe { libc::free(message.cast()) };
}
