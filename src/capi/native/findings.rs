//! Checking
//!
//! A check gives a list of findings, which stays as it is when the module changes or is disposed
//! of. Strings from a list last until the list is disposed of.

use std::ffi::{c_char, c_uint};
use std::io::Write;

use super::context::MDSeverity;
use super::convert::lend_name;
use crate::api::{Context, Finding, Object, Severity, arg};
use crate::capi::boundary::{CBuffer, Refused, Unchecked, call_shared};
use crate::capi::handles::{MDModuleRef, MDValueRef};
use crate::code::Terminated;
use crate::error::Result;

/// What `MDFindingsRef` is declared to point to.
pub struct MDOpaqueFindings(());
/// What a check found, in the order of the file.
pub type MDFindingsRef = *mut MDOpaqueFindings;

/// A finding, and its strings as C takes them.
struct Entry {
    finding: Finding,
    rule: Terminated,
    message: Terminated,
    file: Option<Terminated>,
}

struct Findings(Vec<Entry>);

impl Object for Findings {
    const NOUN: &'static str = "a list of findings";
}

fn keep(cx: &mut Context, findings: Vec<Finding>) -> Result<MDFindingsRef> {
    let terminated = |text: &str| Terminated::new(text.as_bytes());
    let entry = |finding: Finding| Entry {
        rule: terminated(finding.rule().name()),
        message: terminated(finding.message()),
        file: finding.position().map(|position| terminated(&position.file)),
        finding,
    };
    cx.add_object(Findings(findings.into_iter().map(entry).collect()))
}

fn entries(cx: &mut Context, findings: MDFindingsRef) -> Result<&[Entry]> {
    Ok(&arg!(cx.object::<Findings>(findings)).0.0)
}

fn entry(cx: &mut Context, findings: MDFindingsRef, index: usize) -> Result<&Entry> {
    let all = entries(cx, findings)?;
    all.get(index).ok_or_else(|| misuse!("there is no finding {index}: the list has {}", all.len()))
}

/// Checks a module's code and all metadata that it reaches, after finishing debug info that is
/// still being built. A module with nothing wrong gives an empty list, not NULL. Findings do not go
/// to the diagnostic handler.
///
/// A module that has a target version is judged as it would be printed for that release. Any other
/// is held to the release that its file shows, by a spelling or by its producer, and else to LLVM 22.
#[unsafe(no_mangle)]
pub extern "C" fn MDModuleCheck(module: MDModuleRef) -> MDFindingsRef {
    call_shared(module, |cx| {
        let findings = cx.check_module(held!(module))?;
        keep(cx, findings)
    })
}

/// Like `MDModuleCheck`, for a release from 14 to 23 and for the module as it stands. What the
/// release lacks is an error, even where printing for it would help.
#[unsafe(no_mangle)]
pub extern "C" fn MDModuleCheckForVersion(module: MDModuleRef, version: c_uint) -> MDFindingsRef {
    call_shared(module, |cx| {
        let findings = cx.check_module_for(held!(module), version)?;
        keep(cx, findings)
    })
}

/// Like `MDModuleCheck`, for one function and without the rules about the module as a whole.
#[unsafe(no_mangle)]
pub extern "C" fn MDFunctionCheck(function: MDValueRef) -> MDFindingsRef {
    call_shared(function, |cx| {
        let findings = cx.check_function(held!(function))?;
        keep(cx, findings)
    })
}

/// Frees a list before its context does. NULL is allowed, and does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn MDFindingsDispose(findings: MDFindingsRef) -> bool {
    findings.is_null()
        || call_shared(findings, |cx| {
            arg!(cx.take_object::<Findings>(findings));
            Ok(true)
        })
}

/// How many findings the list has, errors and warnings together.
#[unsafe(no_mangle)]
pub extern "C" fn MDFindingsGetCount(findings: MDFindingsRef) -> usize {
    call_shared(findings, |cx| Ok(entries(cx, findings)?.len()))
}

/// How many of the findings are errors.
#[unsafe(no_mangle)]
pub extern "C" fn MDFindingsGetErrorCount(findings: MDFindingsRef) -> usize {
    call_shared(findings, |cx| {
        let severities = entries(cx, findings)?.iter().map(|entry| entry.finding.severity());
        Ok(severities.filter(|&severity| severity == Severity::Error).count())
    })
}

/// The name of the rule that is broken, such as "member-overlap". Names never change.
#[unsafe(no_mangle)]
pub extern "C" fn MDFindingsGetRule(findings: MDFindingsRef, index: usize) -> *const c_char {
    call_shared(findings, |cx| Ok(lend_name(&entry(cx, findings, index)?.rule)))
}

/// An error if LLVM refuses the module, drops its debug info, or crashes or hangs as it generates
/// code. Otherwise a warning.
#[unsafe(no_mangle)]
pub extern "C" fn MDFindingsGetSeverity(
    findings: MDFindingsRef,
    index: usize,
) -> Unchecked<MDSeverity> {
    call_shared(findings, |cx| {
        Ok(Unchecked::new(match entry(cx, findings, index)?.finding.severity() {
            Severity::Error => MDSeverity::MDSeverityError,
            Severity::Warning => MDSeverity::MDSeverityWarning,
        } as _))
    })
}

/// What is wrong and what was expected, in one line of UTF-8.
#[unsafe(no_mangle)]
pub extern "C" fn MDFindingsGetMessage(findings: MDFindingsRef, index: usize) -> *const c_char {
    call_shared(findings, |cx| Ok(lend_name(&entry(cx, findings, index)?.message)))
}

/// How many times the fault occurs. The position is that of the first.
#[unsafe(no_mangle)]
pub extern "C" fn MDFindingsGetOccurrences(findings: MDFindingsRef, index: usize) -> usize {
    call_shared(findings, |cx| Ok(entry(cx, findings, index)?.finding.count()))
}

/// Whether LLVM's verifier fails on the fault when it is given the module in memory. Some errors,
/// such as a missing "Debug Info Version", show only once LLVM reads the module's text, and others
/// once it generates code.
#[unsafe(no_mangle)]
pub extern "C" fn MDFindingsFailsVerifier(findings: MDFindingsRef, index: usize) -> bool {
    call_shared(findings, |cx| Ok(entry(cx, findings, index)?.finding.fails_in_llvm()))
}

/// The name that the file was read under. NULL if the fault is in something that was built.
#[unsafe(no_mangle)]
pub extern "C" fn MDFindingsGetFile(findings: MDFindingsRef, index: usize) -> *const c_char {
    call_shared(findings, |cx| {
        let file = entry(cx, findings, index)?.file.as_deref();
        Ok(file.map_or(Refused::REFUSED, lend_name))
    })
}

/// The line in that file, from 1. 0 if there is no file.
#[unsafe(no_mangle)]
pub extern "C" fn MDFindingsGetLine(findings: MDFindingsRef, index: usize) -> u32 {
    call_shared(findings, |cx| {
        Ok(entry(cx, findings, index)?.finding.position().map_or(0, |at| at.line))
    })
}

/// The column in characters, from 1. 0 if there is no file.
#[unsafe(no_mangle)]
pub extern "C" fn MDFindingsGetColumn(findings: MDFindingsRef, index: usize) -> u32 {
    call_shared(findings, |cx| {
        Ok(entry(cx, findings, index)?.finding.position().map_or(0, |at| at.column))
    })
}

/// All findings as a compiler would show them, each with its line and a caret. Free the text with
/// `MDDisposeString`.
#[unsafe(no_mangle)]
pub extern "C" fn MDFindingsPrintToString(findings: MDFindingsRef) -> *mut c_char {
    call_shared(findings, |cx| {
        let mut text = CBuffer::new();
        for entry in entries(cx, findings)? {
            writeln!(text, "{}", entry.finding)?;
        }
        text.finish()
    })
}
