//! `irmeta stats`

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use irmeta::{Result, Statistics, Tally};
use serde_json::{Map, Value, json};

use crate::files::{self, Format, Output};
use crate::terminal::{self, BOLD};

/// Count and weigh the metadata, to see what makes it large
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  irmeta stats main.ll
  irmeta stats main.ll --top 50
  irmeta stats main.ll --format json | jq '.types[0]'")]
pub struct Args {
    /// The .ll or .bc file, or - for standard input
    file: PathBuf,
    /// How many of the heaviest types, functions, files and duplicates to list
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

fn tables(statistics: &Statistics, top: usize) -> [Table<'_>; 6] {
    [
        ("kinds", "Nodes by kind", &statistics.kinds, usize::MAX),
        ("attachments", "Attachments and records", &statistics.attachments, usize::MAX),
        ("types", "Heaviest types", &statistics.types, top),
        ("functions", "Heaviest functions", &statistics.functions, top),
        ("files", "Heaviest source files", &statistics.files, top),
        ("duplicates", "Duplicated in equal cycles", &statistics.duplicates, top),
    ]
    .map(|(key, heading, rows, most)| {
        let (rows, rest) = rows.split_at(most.min(rows.len()));
        Table { key, heading, rows, left_out: rest.len() }
    })
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let context = files::new_context();
    let module = files::read(context, &args.file)?;
    terminal::progress("weighing", &args.file);
    let statistics = context.statistics(module)?;
    match args.format {
        Format::Json => args.output.write_json(&to_json(&statistics, args.top))?,
        Format::Text => args.output.write(|out| write_text(&statistics, args, out))?,
    }
    Ok(ExitCode::SUCCESS)
}

fn to_json(statistics: &Statistics, top: usize) -> Value {
    let total =
        |it: &Tally| (it.name.replace(' ', "_"), json!({"count": it.count, "bytes": it.bytes}));
    let row = |it: &Tally| json!({"name": it.name, "count": it.count, "bytes": it.bytes});
    let lists = tables(statistics, top)
        .map(|table| (table.key.into(), table.rows.iter().map(row).collect()));
    let totals = Map::from_iter(statistics.totals.iter().map(total));
    Map::from_iter(lists.into_iter().chain([("totals".into(), totals.into())])).into()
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
                "{:>9} {:>11} {share:>5.1}%  {}",
                row.count,
                row.bytes,
                row.display_name()
            )?;
        }
        if table.left_out > 0 {
            writeln!(out, "{:30}and {} more", "", table.left_out)?;
        }
    }
    Ok(())
}
