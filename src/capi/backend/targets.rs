//! The loaded library's targets.
//!
//! A *back end* is what one `LLVMInitialize*` family names, such as X86. It has one or more
//! *targets*, such as x86 and x86-64.

use std::ffi::{CStr, c_char, c_int};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::library::{Library, Raw, library, when_loaded};
use super::{failure, remote};
use crate::error::{Quoted, Result};

/// What a back end is made of. Asking for one part initialises all, since LLVM crashes on using a
/// target that lacks some.
const PARTS: [&str; 6] =
    ["TargetInfo", "Target", "TargetMC", "AsmPrinter", "AsmParser", "Disassembler"];

#[derive(Clone, Copy)]
pub(crate) struct Target {
    pub(super) library: &'static Library,
    pub(super) raw: Raw,
    back_end: &'static str,
    /// What callers know it by, or 0 until one asks.
    pub(crate) handle: u64,
}

/// Those of the back ends that have been initialised, in LLVM's order.
pub(crate) struct Targets(pub(crate) Vec<Target>);

/// The lock also keeps a search of LLVM's own list apart from an addition to it.
static TARGETS: Mutex<Targets> = Mutex::new(Targets(Vec::new()));

fn targets() -> MutexGuard<'static, Targets> {
    TARGETS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Loads nothing. A back end that the library turns out to lack has no targets.
pub(crate) fn initialise(back_end: &'static str) {
    when_loaded(move |library| {
        let mut targets = targets();
        for part in PARTS {
            let name = format!("LLVMInitialize{back_end}{part}");
            // SAFETY: all these functions take and return nothing, and can be called again.
            drop(unsafe {
                library.later::<unsafe extern "C" fn()>(&name).map(|function| function())
            });
        }
        // SAFETY: LLVM's list holds static objects, and the lock keeps it as it is.
        let all = unsafe {
            let next = |&raw: &Raw| (library.LLVMGetNextTarget)(raw).non_null();
            Vec::from_iter(std::iter::successors((library.LLVMGetFirstTarget)().non_null(), next))
        };
        let known = |raw| targets.0.iter().copied().find(|it| it.raw == raw);
        let target = |raw| known(raw).unwrap_or(Target { library, raw, back_end, handle: 0 });
        targets.0 = all.into_iter().map(target).collect();
    });
}

pub(crate) fn with_targets<T>(work: impl FnOnce(&mut Targets) -> Result<T>) -> Result<T> {
    library()?;
    work(&mut targets())
}

impl Targets {
    /// The place of the target that compiles for a triple.
    pub(crate) fn for_triple(&self, triple: &CStr) -> Result<usize> {
        let lacking = |cause: &dyn std::fmt::Display| {
            failure(format_args!(
                "there is no target for the triple {}: {cause}",
                Quoted(triple.to_bytes())
            ))
        };
        let none = "none is initialised; call LLVMInitializeNativeTarget or LLVMInitializeAllTargets first";
        let library = self.0.first().ok_or_else(|| lacking(&none))?.library;
        let (mut raw, mut message) = (Raw::NULL, std::ptr::null_mut());
        // SAFETY: the string ends in NUL, the two places can be written, and the message is ours.
        let message = unsafe {
            (library.LLVMGetTargetFromTriple)(triple.as_ptr(), &raw mut raw, &raw mut message);
            library.take(message)
        };
        let cause =
            || lacking(&format_args!("LLVM {} says: {}", library.version, remote::shown(&message)));
        self.0.iter().position(|it| it.raw == raw).ok_or_else(cause)
    }
}

impl Target {
    /// Asks the library something about the target.
    fn ask<T>(self, question: unsafe extern "C" fn(Raw) -> T) -> T {
        // SAFETY: each caller picks a function that takes a target, which is a static object.
        unsafe { question(self.raw) }
    }

    pub(crate) fn name(self) -> &'static CStr {
        // SAFETY: it is a literal of a library that is never unloaded.
        unsafe { CStr::from_ptr(self.ask(self.library.LLVMGetTargetName)) }
    }

    pub(crate) fn description(self) -> *const c_char {
        self.ask(self.library.LLVMGetTargetDescription)
    }

    /// Whether it has a JIT, a target machine, and an assembler.
    pub(crate) fn abilities(self) -> [c_int; 3] {
        let it = self.library;
        [it.LLVMTargetHasJIT, it.LLVMTargetHasTargetMachine, it.LLVMTargetHasAsmBackend]
            .map(|has| self.ask(has))
    }

    /// Refuses a triple of another back end, on which LLVM would crash.
    pub(super) fn check_triple(self, triple: &CStr) -> Result<()> {
        if triple.is_empty() {
            return Ok(());
        }
        let fitting = with_targets(|targets| Ok(targets.0[targets.for_triple(triple)?]))?;
        let [triple, own, fitting_name] =
            [triple, self.name(), fitting.name()].map(|it| Quoted(it.to_bytes()));
        ensure!(
            fitting.back_end == self.back_end,
            "the triple {triple} is for the target {fitting_name}, not for {own}"
        );
        Ok(())
    }
}
