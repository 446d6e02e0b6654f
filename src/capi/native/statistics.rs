//! Weighing metadata
//!
//! Statistics stay as they are when their module changes or is disposed of. Their strings last
//! until they are added to, or disposed of themselves.

use std::ffi::c_char;

use super::convert::lend_name;
use crate::api::{Context, Object, StatisticsSum, Tally, arg};
use crate::capi::boundary::{Unchecked, call_shared, call_unlocked, enter};
use crate::capi::handles::MDModuleRef;
use crate::code::Terminated;
use crate::error::{Result, Shown};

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
    /// Types and functions that several units define. A row counts the copies.
    MDStatisticsCopies = 7,
}

type Row = (Tally, Terminated);

const COPIES: Unchecked<MDStatisticsTable> =
    Unchecked::new(MDStatisticsTable::MDStatisticsCopies as _);

#[derive(Default)]
struct Tables {
    sum: StatisticsSum,
    /// By [`MDStatisticsTable`], once they have been asked for.
    rows: Option<[Vec<Row>; 8]>,
}

impl Object for Tables {
    const NOUN: &'static str = "statistics";
}

fn rows(
    cx: &mut Context,
    statistics: MDStatisticsRef,
    table: Unchecked<MDStatisticsTable>,
) -> Result<&[Row]> {
    let Tables { sum, rows } = arg!(cx.object::<Tables>(statistics)).0;
    let tables: &_ = rows.get_or_insert_with(|| {
        let it = sum.statistics();
        let tables = [
            it.totals,
            it.kinds,
            it.attachments,
            it.types,
            it.functions,
            it.files,
            it.duplicates,
            it.copies,
        ];
        let row = |tally: Tally| {
            let name = Terminated::new(tally.display_name().to_string().as_bytes());
            (tally, name)
        };
        tables.map(|table| table.into_iter().map(row).collect())
    });
    let pick = |table: Unchecked<_>| table.pick(&tables.each_ref());
    Ok(arg!(pick(table)))
}

fn row(rows: &[Row], index: usize) -> Result<&Row> {
    rows.get(index).ok_or_else(|| misuse!("there is no row {index}: the table has {}", rows.len()))
}

/// Counts and weighs a module's metadata.
#[unsafe(no_mangle)]
pub extern "C" fn MDModuleGetStatistics(module: MDModuleRef) -> MDStatisticsRef {
    call_shared(module, |cx| {
        let mut tables = Tables::default();
        tables.sum.add(&cx.statistics(held!(module))?);
        cx.add_object(tables)
    })
}

/// Adds `more` to `statistics`, where rows of one name become one. The two may be of different
/// contexts, so a whole build can be weighed with one module in memory at a time.
#[unsafe(no_mangle)]
pub extern "C" fn MDStatisticsAdd(statistics: MDStatisticsRef, more: MDStatisticsRef) -> bool {
    call_unlocked(false, (statistics, more), || {
        let more =
            enter((more, statistics), |cx| Ok(arg!(cx.object::<Tables>(more)).0.sum.statistics()))?;
        enter(statistics, |cx| {
            let tables = arg!(cx.object::<Tables>(statistics)).0;
            tables.sum.add(&more);
            tables.rows = None;
            Ok(true)
        })
    })
}

/// Frees statistics before their context does. NULL is allowed, and does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn MDStatisticsDispose(statistics: MDStatisticsRef) -> bool {
    statistics.is_null()
        || call_shared(statistics, |cx| {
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
    call_shared(statistics, |cx| Ok(rows(cx, statistics, table)?.len()))
}

/// What a row is about, in one line of UTF-8.
#[unsafe(no_mangle)]
pub extern "C" fn MDStatisticsGetName(
    statistics: MDStatisticsRef,
    table: Unchecked<MDStatisticsTable>,
    index: usize,
) -> *const c_char {
    call_shared(statistics, |cx| Ok(lend_name(&row(rows(cx, statistics, table)?, index)?.1)))
}

/// How many nodes, attachments and records a row stands for, or how many copies.
#[unsafe(no_mangle)]
pub extern "C" fn MDStatisticsGetCount(
    statistics: MDStatisticsRef,
    table: Unchecked<MDStatisticsTable>,
    index: usize,
) -> u64 {
    call_shared(statistics, |cx| Ok(row(rows(cx, statistics, table)?, index)?.0.count))
}

/// How many bytes of the module's text a row stands for.
#[unsafe(no_mangle)]
pub extern "C" fn MDStatisticsGetBytes(
    statistics: MDStatisticsRef,
    table: Unchecked<MDStatisticsTable>,
    index: usize,
) -> u64 {
    call_shared(statistics, |cx| Ok(row(rows(cx, statistics, table)?, index)?.0.bytes))
}

/// How many modules a row of `MDStatisticsCopies` names.
#[unsafe(no_mangle)]
pub extern "C" fn MDStatisticsGetFileCount(statistics: MDStatisticsRef, index: usize) -> usize {
    call_shared(statistics, |cx| Ok(row(rows(cx, statistics, COPIES)?, index)?.0.files.len()))
}

/// The name of one of them, in one line of UTF-8.
#[unsafe(no_mangle)]
pub extern "C" fn MDStatisticsGetFile(
    statistics: MDStatisticsRef,
    index: usize,
    file: usize,
) -> *const c_char {
    call_shared(statistics, |cx| {
        let files = &row(rows(cx, statistics, COPIES)?, index)?.0.files;
        let name = files
            .get(file)
            .ok_or_else(|| misuse!("there is no file {file}: the row has {}", files.len()));
        // Thousands of rows name each file, and a string of the context serves them all.
        let name = Shown(name?.as_bytes()).to_string();
        let string = cx.string(name)?;
        cx.string_bytes(string).map(lend_name)
    })
}
