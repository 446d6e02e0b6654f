//! Comparing, weighing, stripping and remapping
//!
//! These work on a whole module, after finishing debug info that is still being built. A list of
//! results stays as it is when the module changes or is disposed of, and its strings last until it
//! is disposed of itself.

use std::ffi::c_char;
use std::io::Write;

use super::convert::lend_name;
use crate::api::{Context, Difference, DifferenceKind, Object, Tally, arg};
use crate::capi::boundary::{CBuffer, Unchecked, array, c_text, call, call_unlocked};
use crate::capi::boundary::{enter, write_optional};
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
        let snapshot = |module: MDModuleRef| {
            enter(module, |cx| cx.module_id(module).and_then(|_| cx.snapshot(held!(module))))
        };
        let differences = arg!(snapshot(before)).diff(&arg!(snapshot(after)));
        let entry = |difference: Difference| Entry {
            subject: Terminated::new(difference.subject.as_bytes()),
            change: Terminated::new(difference.change.as_bytes()),
            difference,
        };
        enter(before, |cx| cx.add_object(Diff(differences.into_iter().map(entry).collect())))
    })
}

/// Frees a list of differences before its context does. NULL is allowed, and does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn MDDiffDispose(diff: MDDiffRef) -> bool {
    diff.is_null()
        || call(diff, |cx| {
            arg!(cx.take_object::<Diff>(diff));
            Ok(true)
        })
}

/// How many differences the list has.
#[unsafe(no_mangle)]
pub extern "C" fn MDDiffGetCount(diff: MDDiffRef) -> usize {
    call(diff, |cx| Ok(entries(cx, diff)?.len()))
}

/// What sort of change a difference is.
#[unsafe(no_mangle)]
pub extern "C" fn MDDiffGetKind(diff: MDDiffRef, index: usize) -> Unchecked<MDDiffKind> {
    call(diff, |cx| {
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
    call(diff, |cx| Ok(lend_name(&entry(cx, diff, index)?.subject)))
}

/// How it changed, such as "offset 64 -> 128", in one line of UTF-8.
#[unsafe(no_mangle)]
pub extern "C" fn MDDiffGetChange(diff: MDDiffRef, index: usize) -> *const c_char {
    call(diff, |cx| Ok(lend_name(&entry(cx, diff, index)?.change)))
}

/// In how many places one node took the place of another. The subject is the first of them.
#[unsafe(no_mangle)]
pub extern "C" fn MDDiffGetPlaces(diff: MDDiffRef, index: usize) -> usize {
    call(diff, |cx| Ok(entry(cx, diff, index)?.difference.places))
}

/// All differences, a line for each. Free the text with `MDDisposeString`.
#[unsafe(no_mangle)]
pub extern "C" fn MDDiffPrintToString(diff: MDDiffRef) -> *mut c_char {
    call(diff, |cx| {
        let mut text = CBuffer::new();
        for entry in entries(cx, diff)? {
            writeln!(text, "{}", entry.difference)?;
        }
        text.finish()
    })
}

/// What `MDStatisticsRef` is declared to point to.
pub struct MDOpaqueStatistics(());
/// Counts and sizes of the metadata that a module reaches, in tables of rows.
pub type MDStatisticsRef = *mut MDOpaqueStatistics;

/// A table of statistics. Each but the first has the heaviest row first.
#[repr(C)]
#[allow(dead_code, reason = "C callers name the values")]
#[allow(clippy::enum_variant_names, reason = "C has one scope for all names")]
pub enum MDStatisticsTable {
    /// In this order: "all"; "nodes", "attachments", "records" and "named metadata", which add up
    /// to it; and "distinct nodes" and "duplicates", which are among the nodes.
    MDStatisticsTotals = 0,
    /// Nodes by kind.
    MDStatisticsKinds = 1,
    /// Attachments and debug records by kind.
    MDStatisticsAttachments = 2,
    /// Each type with its members, enumerators, template parameters and method declarations.
    MDStatisticsTypes = 3,
    /// Each function with its variables, blocks, locations, attachments and records.
    MDStatisticsFunctions = 4,
    /// Each source file with all that is declared in it.
    MDStatisticsFiles = 5,
    /// Nodes that repeat others in equal cycles, by the type or function that they belong to.
    MDStatisticsDuplicates = 6,
}

type Row = (Tally, Terminated);

/// By [`MDStatisticsTable`].
struct Tables([Vec<Row>; 7]);

impl Object for Tables {
    const NOUN: &'static str = "statistics";
}

fn rows(
    cx: &mut Context,
    statistics: MDStatisticsRef,
    table: Unchecked<MDStatisticsTable>,
) -> Result<&[Row]> {
    let tables = &arg!(cx.object::<Tables>(statistics)).0.0;
    let pick = |table: Unchecked<_>| table.pick(&tables.each_ref());
    Ok(arg!(pick(table)))
}

fn row(rows: &[Row], index: usize) -> Result<&Row> {
    rows.get(index).ok_or_else(|| misuse!("there is no row {index}: the table has {}", rows.len()))
}

/// Counts and weighs a module's metadata.
#[unsafe(no_mangle)]
pub extern "C" fn MDModuleGetStatistics(module: MDModuleRef) -> MDStatisticsRef {
    call(module, |cx| {
        let it = cx.statistics(held!(module))?;
        let tables =
            [it.totals, it.kinds, it.attachments, it.types, it.functions, it.files, it.duplicates];
        let row = |tally: Tally| {
            let name = Terminated::new(tally.display_name().to_string().as_bytes());
            (tally, name)
        };
        cx.add_object(Tables(tables.map(|table| table.into_iter().map(row).collect())))
    })
}

/// Frees statistics before their context does. NULL is allowed, and does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn MDStatisticsDispose(statistics: MDStatisticsRef) -> bool {
    statistics.is_null()
        || call(statistics, |cx| {
            arg!(cx.take_object::<Tables>(statistics));
            Ok(true)
        })
}

/// How many rows a table has.
#[unsafe(no_mangle)]
pub extern "C" fn MDStatisticsGetRowCount(
    statistics: MDStatisticsRef,
    table: Unchecked<MDStatisticsTable>,
) -> usize {
    call(statistics, |cx| Ok(rows(cx, statistics, table)?.len()))
}

/// What a row is about, in one line of UTF-8.
#[unsafe(no_mangle)]
pub extern "C" fn MDStatisticsGetName(
    statistics: MDStatisticsRef,
    table: Unchecked<MDStatisticsTable>,
    index: usize,
) -> *const c_char {
    call(statistics, |cx| Ok(lend_name(&row(rows(cx, statistics, table)?, index)?.1)))
}

/// How many nodes, attachments and records a row stands for.
#[unsafe(no_mangle)]
pub extern "C" fn MDStatisticsGetCount(
    statistics: MDStatisticsRef,
    table: Unchecked<MDStatisticsTable>,
    index: usize,
) -> u64 {
    call(statistics, |cx| Ok(row(rows(cx, statistics, table)?, index)?.0.count))
}

/// How many bytes of the module's text a row stands for.
#[unsafe(no_mangle)]
pub extern "C" fn MDStatisticsGetBytes(
    statistics: MDStatisticsRef,
    table: Unchecked<MDStatisticsTable>,
    index: usize,
) -> u64 {
    call(statistics, |cx| Ok(row(rows(cx, statistics, table)?, index)?.0.bytes))
}

/// Removes all debug info, as `opt -strip-debug` does. Loop hints and module flags stay.
/// `changed`, which may be NULL, is set to whether there was any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDModuleStripDebugInfo(module: MDModuleRef, changed: *mut bool) -> bool {
    call(module, |cx| {
        let any = cx.strip_debug_info(held!(module))?;
        // SAFETY: the C caller passes null, or a pointer that can be written through.
        unsafe { write_optional(changed, any) };
        Ok(true)
    })
}

/// Gives line 0 to every call that lacks a location in a function that has a subprogram. LLVM needs
/// one on any call that it may come to inline. `count`, which may be NULL, is set to how many there
/// were.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDModuleAddCallLocations(module: MDModuleRef, count: *mut usize) -> bool {
    call(module, |cx| {
        let added = cx.add_call_locations(held!(module))?;
        // SAFETY: the C caller passes null, or a pointer that can be written through.
        unsafe { write_optional(count, added) };
        Ok(true)
    })
}

/// Removes the attachments of one kind, such as "tbaa", from every global and instruction.
/// `changed`, which may be NULL, is set to whether there were any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDModuleStripAttachments(
    module: MDModuleRef,
    kind: *const c_char,
    changed: *mut bool,
) -> bool {
    call(module, |cx| {
        let any = cx.strip_attachments(held!(module), pointed!(c_text(kind)))?;
        // SAFETY: the C caller passes null, or a pointer that can be written through.
        unsafe { write_optional(changed, any) };
        Ok(true)
    })
}

/// The leading components of a path, and what is to take their place.
#[repr(C)]
pub struct MDPathPrefix {
    /// Not empty.
    pub from: *const c_char,
    /// If it is empty, the path becomes relative.
    pub to: *const c_char,
}

/// Rewrites a module's source paths. Of the prefixes that match a path, the last counts.
/// `changed`, which may be NULL, is set to whether any path changed.
///
/// The module's uniqued nodes above a changed path are replaced by new ones, and merge where they
/// become equal; a handle from before still leads to the old node. Distinct nodes, and the members
/// of a distinct type that has an identifier, change in place.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDModuleRemapPaths(
    module: MDModuleRef,
    prefixes: *const MDPathPrefix,
    count: usize,
    changed: *mut bool,
) -> bool {
    call(module, |cx| {
        let mut pairs = Vec::new();
        for &MDPathPrefix { from, to } in pointed!(array(prefixes, count)) {
            pairs.push((pointed!(c_text(from)), pointed!(c_text(to))));
        }
        let any = cx.remap_paths(held!(module), &pairs)?;
        // SAFETY: the C caller passes null, or a pointer that can be written through.
        unsafe { write_optional(changed, any) };
        Ok(true)
    })
}
