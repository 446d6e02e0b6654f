//! `irmeta stats`

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use irmeta::{Context, Result, Statistics, StatisticsSum, Tally};
use serde_json::{Map, Value, json};

use crate::batch;
use crate::files::{Format, Output};
use crate::terminal::{self, BOLD};

/// Count and weigh the metadata, to see what makes it large
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  irmeta stats main.ll
  irmeta stats build/ libextra.a --top 50
  irmeta stats main.ll --format json | jq '.types[0]'")]
pub struct Args {
    /// Text, bitcode, objects that have bitcode, archives and folders; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// How many of the heaviest types, functions, files, duplicates and copies to list
    #[arg(long, value_name = "N", default_value_t = 10)]
    top: usize,
    /// The form of the results
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[command(flatten)]
    output: Output,
}

struct Table<'a> {
    key: &'static str,
    heading: &'static str,
    rows: &'a [Tally],
    left_out: usize,
}

fn tables(statistics: &Statistics, top: usize) -> [Table<'_>; 7] {
    [
        ("kinds", "Nodes by kind", &statistics.kinds, usize::MAX),
        ("attachments", "Attachments and records", &statistics.attachments, usize::MAX),
        ("types", "Heaviest types", &statistics.types, top),
        ("functions", "Heaviest functions", &statistics.functions, top),
        ("files", "Heaviest source files", &statistics.files, top),
        ("duplicates", "Duplicated in equal cycles", &statistics.duplicates, top),
        ("copies", "Defined in several units", &statistics.copies, top),
    ]
    .map(|(key, heading, rows, most)| {
        let (rows, rest) = rows.split_at(most.min(rows.len()));
        Table { key, heading, rows, left_out: rest.len() }
    })
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let (mut sum, mut status) = (None, 0);
    batch::run(&args.files, "weighing", Context::statistics, |_, statistics| match statistics {
        Ok(statistics) => sum.get_or_insert_with(StatisticsSum::new).add(&statistics),
        Err(error) => {
            terminal::report(&error);
            status = crate::status_of(&error).max(status);
        }
    });
    let Some(statistics) = sum.map(|sum| sum.statistics()) else { return Ok(status.into()) };
    match args.format {
        Format::Json => args.output.write_json(&to_json(&statistics, args.top))?,
        Format::Text => args.output.write(|out| write_text(&statistics, args, out))?,
    }
    Ok(status.into())
}

fn to_json(statistics: &Statistics, top: usize) -> Value {
    let total =
        |it: &Tally| (it.name.replace(' ', "_"), json!({"count": it.count, "bytes": it.bytes}));
    let row = |it: &Tally| {
        let mut row = json!({"name": it.name, "count": it.count, "bytes": it.bytes});
        if !it.files.is_empty() {
            row["files"] = it.files.iter().map(|file| &**file).collect();
        }
        row
    };
    let lists = tables(statistics, top)
        .map(|table| (table.key.into(), table.rows.iter().map(row).collect()));
    let totals = Map::from_iter(statistics.totals.iter().map(total));
    Map::from_iter(lists.into_iter().chain([("totals".into(), totals.into())])).into()
}

/// The first few files of a row that has any.
fn files_of(row: &Tally) -> String {
    const SHOWN: usize = 3;
    let (shown, rest) = row.files.split_at(SHOWN.min(row.files.len()));
    let names = terminal::printable(&shown.join(", "));
    match (shown.len(), rest.len()) {
        (0, _) => String::new(),
        (_, 0) => format!(" ({names})"),
        (_, more) => format!(" ({names} and {more} more)"),
    }
}

fn write_text(statistics: &Statistics, args: &Args, out: &mut dyn Write) -> Result<()> {
    let all_bytes = statistics.totals[0].bytes;
    let totals = Table { key: "totals", heading: "Totals", rows: &statistics.totals, left_out: 0 };
    let (mut gap, colour) = ("", args.output.has_colour());
    for table in [totals].into_iter().chain(tables(statistics, args.top)) {
        if table.rows.is_empty() {
            continue;
        }
        let heading = format!("{:>9} {:>11} {:>6}  {}", "count", "bytes", "share", table.heading);
        writeln!(
            out,
            "{}{}",
            std::mem::replace(&mut gap, "\n"),
            terminal::paint(colour, BOLD, heading)
        )?;
        for row in table.rows {
            let share = 100.0 * row.bytes as f64 / all_bytes.max(1) as f64;
            writeln!(
                out,
                "{:>9} {:>11} {share:>5.1}%  {}{}",
                row.count,
                row.bytes,
                row.display_name(),
                files_of(row)
            )?;
        }
        if table.left_out > 0 {
            writeln!(out, "{:30}and {} more", "", table.left_out)?;
        }
    }
    Ok(())
}
