//! Comparing modules
//!
//! A list of differences stays as it is when a module changes or is disposed of, and its strings
//! last until it is disposed of itself.

use std::ffi::c_char;
use std::io::Write;

use super::convert::lend_name;
use crate::api::{Context, DiffAspect, DiffOptions, Difference, DifferenceKind, Object, arg};
use crate::capi::boundary::{CBuffer, Unchecked, array, c_text, call_shared, call_unlocked, enter};
use crate::capi::handles::MDModuleRef;
use crate::code::Terminated;
use crate::error::Result;

/// What `MDDiffRef` is declared to point to.
pub struct MDOpaqueDiff(());
/// The differences between the metadata of two modules.
pub type MDDiffRef = *mut MDOpaqueDiff;

/// What sort of change a difference is.
#[repr(C)]
#[allow(clippy::enum_variant_names, reason = "C has one scope for all names")]
pub enum MDDiffKind {
    /// A field, an operand or the storage has another value.
    MDDiffChanged = 1,
    /// Only the new module has this item of a list, attachment, record or global.
    MDDiffAdded = 2,
    /// Only the old module has it.
    MDDiffRemoved = 3,
    /// An item has another place in its list.
    MDDiffMoved = 4,
}

/// A difference, and its strings as C takes them.
struct Entry {
    difference: Difference,
    subject: Terminated,
    change: Terminated,
    /// Its name, and its old and its new value.
    field: Option<[Terminated; 3]>,
}

struct Diff(Vec<Entry>);

impl Object for Diff {
    const NOUN: &'static str = "a list of differences";
}

fn entries(cx: &mut Context, diff: MDDiffRef) -> Result<&[Entry]> {
    Ok(&arg!(cx.object::<Diff>(diff)).0.0)
}

fn entry(cx: &mut Context, diff: MDDiffRef, index: usize) -> Result<&Entry> {
    let all = entries(cx, diff)?;
    all.get(index)
        .ok_or_else(|| misuse!("there is no difference {index}: the list has {}", all.len()))
}

/// Compares the metadata of two modules as graphs, whatever the numbering. Equal metadata gives
/// an empty list, not NULL. The list belongs to the context of `before`.
///
/// The modules may be of different contexts. For two versions of one program they should be: in
/// one context, the members of a type that has an identifier are uniqued by their names alone.
#[unsafe(no_mangle)]
pub extern "C" fn MDModuleDiff(before: MDModuleRef, after: MDModuleRef) -> MDDiffRef {
    call_unlocked(std::ptr::null_mut(), (before, after), || {
        compare(before, after, &DiffOptions::new())
    })
}

/// What counts in a comparison. Join them with `|`.
#[repr(C)]
#[allow(dead_code, clippy::enum_variant_names, reason = "C callers name the values")]
pub enum MDDiffOption {
    /// The types that both modules define, with their data members and virtual methods.
    MDDiffOnlyTypes = 1,
    /// Subprograms, with their signatures.
    MDDiffOnlyFunctions = 2,
    /// Global and local variables, and static members.
    MDDiffOnlyVariables = 4,
    /// The attachments of globals and instructions.
    MDDiffOnlyAttachments = 8,
    /// Not where things are in the source: files, lines, columns, and a file's checksum and text.
    MDDiffIgnoreLines = 16,
}

/// Like `MDModuleDiff`, with `options` from `MDDiffOption`, and without the attachments of the
/// kinds that are `ignored`. Under any option that says "only", each type, function and variable is
/// compared with its namesake, and counts by its name alone where another refers to it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDModuleDiffWithOptions(
    before: MDModuleRef,
    after: MDModuleRef,
    options: u32,
    ignored: *const *const c_char,
    count: usize,
) -> MDDiffRef {
    call_unlocked(std::ptr::null_mut(), (before, after), || {
        use DiffAspect::*;
        const LINES: u32 = MDDiffOption::MDDiffIgnoreLines as u32;
        ensure!(
            options < 2 * LINES,
            "argument 'options': {options} has a bit that is no MDDiffOption"
        );
        let aspects = [Types, Functions, Variables, Attachments].into_iter().zip(0..);
        let aspects = aspects.filter(|(_, bit)| options >> bit & 1 != 0).map(|it| it.0);
        let mut options =
            aspects.fold(DiffOptions::new().ignore_lines(options & LINES != 0), DiffOptions::only);
        for &kind in pointed!(array(ignored, count)) {
            options = options.ignore_attachments(pointed!(c_text(kind)));
        }
        compare(before, after, &options)
    })
}

fn compare(before: MDModuleRef, after: MDModuleRef, options: &DiffOptions) -> Result<MDDiffRef> {
    let snapshot = |module: MDModuleRef| {
        enter(module, |cx| cx.module_id(module).and_then(|_| cx.snapshot(held!(module))))
    };
    let differences = arg!(snapshot(before)).diff_with(&arg!(snapshot(after)), options);
    let text = |it: &dyn ToString| Terminated::new(it.to_string().as_bytes());
    let entry = |difference: Difference| Entry {
        subject: text(&difference.subject),
        change: text(&difference.change),
        field: difference
            .field
            .as_ref()
            .map(|(field, old, new)| [text(field), text(old), text(new)]),
        difference,
    };
    enter(before, |cx| cx.add_object(Diff(differences.into_iter().map(entry).collect())))
}

/// Frees a list of differences before its context does. NULL is allowed, and does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn MDDiffDispose(diff: MDDiffRef) -> bool {
    diff.is_null()
        || call_shared(diff, |cx| {
            arg!(cx.take_object::<Diff>(diff));
            Ok(true)
        })
}

/// How many differences the list has.
#[unsafe(no_mangle)]
pub extern "C" fn MDDiffGetCount(diff: MDDiffRef) -> usize {
    call_shared(diff, |cx| Ok(entries(cx, diff)?.len()))
}

/// What sort of change a difference is.
#[unsafe(no_mangle)]
pub extern "C" fn MDDiffGetKind(diff: MDDiffRef, index: usize) -> Unchecked<MDDiffKind> {
    call_shared(diff, |cx| {
        Ok(Unchecked::new(match entry(cx, diff, index)?.difference.kind {
            DifferenceKind::Changed => MDDiffKind::MDDiffChanged,
            DifferenceKind::Added => MDDiffKind::MDDiffAdded,
            DifferenceKind::Removed => MDDiffKind::MDDiffRemoved,
            DifferenceKind::Moved => MDDiffKind::MDDiffMoved,
        } as _))
    })
}

/// What changed, such as "struct Node, member next", in one line of UTF-8.
#[unsafe(no_mangle)]
pub extern "C" fn MDDiffGetSubject(diff: MDDiffRef, index: usize) -> *const c_char {
    call_shared(diff, |cx| Ok(lend_name(&entry(cx, diff, index)?.subject)))
}

/// How it changed, such as "offset 64 -> 128", in one line of UTF-8.
#[unsafe(no_mangle)]
pub extern "C" fn MDDiffGetChange(diff: MDDiffRef, index: usize) -> *const c_char {
    call_shared(diff, |cx| Ok(lend_name(&entry(cx, diff, index)?.change)))
}

/// In how many places one node took the place of another, or one long list came or went.
/// The subject is the first of them.
#[unsafe(no_mangle)]
pub extern "C" fn MDDiffGetPlaces(diff: MDDiffRef, index: usize) -> usize {
    call_shared(diff, |cx| Ok(entry(cx, diff, index)?.difference.places))
}

/// All differences, a line for each. Free the text with `MDDisposeString`.
#[unsafe(no_mangle)]
pub extern "C" fn MDDiffPrintToString(diff: MDDiffRef) -> *mut c_char {
    call_shared(diff, |cx| {
        let mut text = CBuffer::new();
        for entry in entries(cx, diff)? {
            writeln!(text, "{}", entry.difference)?;
        }
        text.finish()
    })
}

/// The name of the field that has changed, or NULL if the difference is no such thing.
#[unsafe(no_mangle)]
pub extern "C" fn MDDiffGetField(diff: MDDiffRef, index: usize) -> *const c_char {
    call_shared(diff, |cx| field_text(cx, diff, index, 0))
}

/// What that field held, such as "64", "DW_ATE_signed" or "char const *"; or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn MDDiffGetOldValue(diff: MDDiffRef, index: usize) -> *const c_char {
    call_shared(diff, |cx| field_text(cx, diff, index, 1))
}

/// What it holds now; or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn MDDiffGetNewValue(diff: MDDiffRef, index: usize) -> *const c_char {
    call_shared(diff, |cx| field_text(cx, diff, index, 2))
}

fn field_text(
    cx: &mut Context,
    diff: MDDiffRef,
    index: usize,
    which: usize,
) -> Result<*const c_char> {
    Ok(entry(cx, diff, index)?.field.as_ref().map_or(std::ptr::null(), |it| lend_name(&it[which])))
}

/// How many differences there are of each sort, in lines such as "12 changed offset".
#[unsafe(no_mangle)]
pub extern "C" fn MDDiffPrintSummaryToString(diff: MDDiffRef) -> *mut c_char {
    call_shared(diff, |cx| {
        let mut text = CBuffer::new();
        for (name, count) in Difference::summary(entries(cx, diff)?.iter().map(|it| &it.difference))
        {
            writeln!(text, "{count} {name}")?;
        }
        text.finish()
    })
}
