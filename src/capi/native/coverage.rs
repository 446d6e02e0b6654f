//! Coverage: which instructions have a line, and which variables a value
//!
//! It stays as it is when its module changes or is disposed of. Its strings are one line of UTF-8
//! each, and last until it is disposed of itself.

use std::ffi::c_char;

use super::convert::{fill, lend_name};
use crate::api::{Context, Coverage, Object, arg};
use crate::capi::boundary::{CBuffer, Unchecked, call_shared, call_unlocked, enter};
use crate::capi::handles::MDModuleRef;
use crate::code::Terminated;
use crate::error::Result;

/// What `MDCoverageRef` is declared to point to.
pub struct MDOpaqueCoverage(());
/// The functions of a module that have code, and what lacks debug info in each.
pub type MDCoverageRef = *mut MDOpaqueCoverage;

/// A function that has code.
#[repr(C)]
pub struct MDFunctionCoverage {
    /// Its symbol.
    pub name: *const c_char,
    /// How many instructions it has, apart from `phi`s and calls to `llvm.dbg.*`.
    pub instructions: usize,
    /// How many variables its subprogram retains or its code describes.
    pub variables: usize,
}

/// What an `MDGap` lacks.
#[repr(C)]
#[allow(dead_code, clippy::enum_variant_names, reason = "C callers name the values")]
pub enum MDGapKind {
    /// A function has no subprogram. Nothing else is said of it then.
    MDGapSubprogram = 1,
    /// An instruction has no location.
    MDGapLocation = 2,
    /// An instruction is at line 0.
    MDGapLine = 3,
    /// A variable has no record, or only such as say that its value is not known.
    MDGapValue = 4,
}

/// Something that a debugger cannot show.
#[repr(C)]
pub struct MDGap {
    /// What is missing.
    pub kind: Unchecked<MDGapKind>,
    /// What lacks it: "the function", "variable 'k'", or an instruction's number and code.
    pub subject: *const c_char,
    /// What is to be said of it: "has no value", "lost its location, 7:12".
    pub message: *const c_char,
}

struct Kept {
    coverage: Coverage,
    /// For each function: its name, and then the subject and the message of each gap.
    texts: Vec<Vec<Terminated>>,
}

impl Object for Kept {
    const NOUN: &'static str = "a module's coverage";
}

fn keep(cx: &mut Context, coverage: Coverage) -> Result<MDCoverageRef> {
    let texts = Vec::from_iter(coverage.functions().iter().map(|function| {
        let gaps = function.gaps.iter().flat_map(|gap| [&gap.subject, &gap.message]);
        [&function.name].into_iter().chain(gaps).map(|it| Terminated::new(it.as_bytes())).collect()
    }));
    cx.add_object(Kept { coverage, texts })
}

/// Finds the instructions that lack a line, and the variables that lack a value.
#[unsafe(no_mangle)]
pub extern "C" fn MDModuleGetCoverage(module: MDModuleRef) -> MDCoverageRef {
    call_shared(module, |cx| cx.coverage(held!(module)).and_then(|coverage| keep(cx, coverage)))
}

/// The functions of `after` that have lost debug info since `before`, each with only those gaps.
/// Code that is gone is no loss, nor is a gap that was there before. The two may be of different
/// contexts, and the result belongs to that of `before`.
#[unsafe(no_mangle)]
pub extern "C" fn MDCoverageGetLosses(
    before: MDCoverageRef,
    after: MDCoverageRef,
) -> MDCoverageRef {
    call_unlocked(std::ptr::null_mut(), (before, after), || {
        let after =
            enter((after, before), |cx| Ok(arg!(cx.object::<Kept>(after)).0.coverage.clone()))?;
        enter(before, |cx| {
            let losses = arg!(cx.object::<Kept>(before)).0.coverage.losses(&after);
            keep(cx, losses)
        })
    })
}

/// Frees a coverage before its context does. NULL is allowed, and does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn MDCoverageDispose(coverage: MDCoverageRef) -> bool {
    coverage.is_null()
        || call_shared(coverage, |cx| {
            arg!(cx.take_object::<Kept>(coverage));
            Ok(true)
        })
}

/// The functions, in the order of their module.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDCoverageGetFunctions(
    coverage: MDCoverageRef,
    out: *mut MDFunctionCoverage,
    capacity: usize,
) -> usize {
    call_shared(coverage, |cx| {
        let Kept { coverage, texts } = arg!(cx.object::<Kept>(coverage)).0;
        let functions =
            coverage.functions().iter().zip(texts).map(|(it, texts)| MDFunctionCoverage {
                name: lend_name(&texts[0]),
                instructions: it.instructions,
                variables: it.variables,
            });
        // SAFETY: the caller has room for `capacity` items.
        unsafe { fill(out, capacity, functions) }
    })
}

/// The gaps in the function of this index.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDCoverageGetGaps(
    coverage: MDCoverageRef,
    index: usize,
    out: *mut MDGap,
    capacity: usize,
) -> usize {
    call_shared(coverage, |cx| {
        let Kept { coverage, texts } = arg!(cx.object::<Kept>(coverage)).0;
        ensure!(index < texts.len(), "there is no function {index}: the list has {}", texts.len());
        let gaps = coverage.functions()[index].gaps.iter().zip(texts[index][1..].chunks(2));
        let gaps = gaps.map(|(gap, texts)| MDGap {
            kind: Unchecked::new(gap.kind as u32 + 1),
            subject: lend_name(&texts[0]),
            message: lend_name(&texts[1]),
        });
        // SAFETY: the caller has room for `capacity` items.
        unsafe { fill(out, capacity, gaps) }
    })
}

/// All of it, as `irmeta coverage` prints it.
#[unsafe(no_mangle)]
pub extern "C" fn MDCoveragePrintToString(coverage: MDCoverageRef) -> *mut c_char {
    call_shared(coverage, |cx| {
        CBuffer::copy(arg!(cx.object::<Kept>(coverage)).0.coverage.to_string().as_bytes())
    })
}
