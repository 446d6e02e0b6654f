//! Targets and the host

use crate::api::{Handle, Object};
use crate::capi::backend::{Library, Target, library, with_targets};
use crate::capi::boundary::{call_unlocked, report_error};
use crate::capi::llvm::glue::*;
use crate::capi::llvm::hidden::{copy_of, keep};

/// What `LLVMTargetRef` is declared to point to.
pub struct LLVMTarget(());
/// An architecture that the loaded library compiles for. It lasts as long as the process.
pub type LLVMTargetRef = *mut LLVMTarget;

impl Object for Target {
    const NOUN: &'static str = "a target";
}

/// The one handle of a target, or null.
fn handle_of(target: Option<&mut Target>) -> Result<LLVMTargetRef> {
    let Some(target) = target else { return Ok(std::ptr::null_mut()) };
    if target.handle == 0 {
        target.handle = keep::<LLVMTarget>(*target)?.bits();
    }
    Ok(Handle::from_bits(target.handle))
}

/// The target of a handle, which it knows.
pub(super) fn target_of(target: LLVMTargetRef) -> Result<Target> {
    copy_of::<Target>(target).map(|mut it| {
        it.handle = target.bits();
        it
    })
}

/// The first of the targets that have been initialised, or NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetFirstTarget() -> LLVMTargetRef {
    call_unlocked(std::ptr::null_mut(), 0, || with_targets(|all| handle_of(all.0.first_mut())))
}

/// The target after this one, or NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetNextTarget(target: LLVMTargetRef) -> LLVMTargetRef {
    call_unlocked(std::ptr::null_mut(), target, || {
        let handle = arg!(target_of(target)).handle;
        with_targets(|all| handle_of(all.0.iter_mut().skip_while(|it| it.handle != handle).nth(1)))
    })
}

/// The target of a name such as "x86-64", or NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMGetTargetFromName(name: *const c_char) -> LLVMTargetRef {
    call_unlocked(std::ptr::null_mut(), 0, || {
        let name = c_str!(name);
        with_targets(|all| handle_of(all.0.iter_mut().find(|it| it.name().to_bytes() == name)))
    })
}

/// Finds the target for a triple. On failure returns 1, sets `*target` to NULL and, unless
/// `message` is NULL, gives it a text to free with `LLVMDisposeMessage`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMGetTargetFromTriple(
    triple: *const c_char,
    target: *mut LLVMTargetRef,
    message: *mut *mut c_char,
) -> LLVMBool {
    call_unlocked(FAILED, 0, || {
        c_heard_status!(message, || {
            let (target, triple) = (c_out!(target).write(std::ptr::null_mut()), c_owned!(triple));
            *target = with_targets(|all| {
                all.for_triple(&triple).and_then(|at| handle_of(all.0.get_mut(at)))
            })?;
            Ok(())
        })
    })
}

exports! {
    fn(target: LLVMTargetRef) -> *const c_char {
        let text = row;
        call_unlocked(std::ptr::null(), target, || Ok(text(arg!(target_of(target)))))
    }
    /// The target's name.
    LLVMGetTargetName = |it: Target| it.name().as_ptr();
    /// A line about the target.
    LLVMGetTargetDescription = Target::description;
}

exports! {
    fn(target: LLVMTargetRef) -> LLVMBool {
        let index = row;
        call_unlocked(0, target, || Ok(arg!(target_of(target)).abilities()[index]))
    }
    /// Whether LLVM has a JIT for the target.
    LLVMTargetHasJIT = 0;
    /// Whether it can generate code for it.
    LLVMTargetHasTargetMachine = 1;
    /// Whether it can write object files for it.
    LLVMTargetHasAsmBackend = 2;
}

/// The loaded library's default triple. Where there is no library, it is the triple that irmeta was
/// built for, so that a frontend can still write IR.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetDefaultTargetTriple() -> *mut c_char {
    call_unlocked(std::ptr::null_mut(), 0, || {
        // SAFETY: it takes nothing, and returns a message to free.
        let triple = library().map(|it| unsafe { it.take((it.LLVMGetDefaultTargetTriple)()) });
        CBuffer::copy(triple.as_deref().unwrap_or(env!("IRMETA_HOST_TRIPLE").as_bytes()))
    })
}

/// An answer of the library's. Without one it is `otherwise`, since no caller expects NULL.
fn answer(
    function: &str,
    otherwise: &[u8],
    ask: impl FnOnce(&Library) -> Vec<u8>,
) -> Result<*mut c_char> {
    let library =
        library().inspect_err(|error| report_error(None, &format!("{function}: {error}")));
    CBuffer::copy(library.map(ask).as_deref().unwrap_or(otherwise))
}

/// A triple with its parts in their usual places. Without a library it is the same triple, and
/// that is reported.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMNormalizeTargetTriple(triple: *const c_char) -> *mut c_char {
    call_unlocked(std::ptr::null_mut(), 0, || {
        // SAFETY: the string has just been found to end in NUL, and the result is a message to free.
        let ask = |it: &Library| unsafe { it.take((it.LLVMNormalizeTargetTriple)(triple)) };
        answer("LLVMNormalizeTargetTriple", c_str!(triple), ask)
    })
}

exports! {
    fn() -> *mut c_char {
        let (name, function) = row;
        // SAFETY: each function takes nothing, and returns a message to free.
        let ask = |it: &Library| unsafe { it.take(function(it)()) };
        call_unlocked(std::ptr::null_mut(), 0, || answer(name, b"", ask))
    }
    /// The name of this machine's CPU. Without a library it is "", and that is reported.
    LLVMGetHostCPUName = ("LLVMGetHostCPUName", |it: &Library| it.LLVMGetHostCPUName);
    /// Likewise its features.
    LLVMGetHostCPUFeatures = ("LLVMGetHostCPUFeatures", |it: &Library| it.LLVMGetHostCPUFeatures);
}
