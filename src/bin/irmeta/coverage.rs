//! `irmeta coverage`

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use irmeta::{Context, Coverage, FunctionCoverage, Gap, GapKind, Result};
use serde_json::{Value, json};

use crate::files::{self, Format, Output};
use crate::{FOUND, TROUBLE, terminal};

/// Say which instructions lack a line and which variables a value, or what a tool has lost of them
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  irmeta coverage main.ll
  opt -passes=sroa main.ll | irmeta coverage main.ll -

Exit status with two files: 0 if nothing was lost, 1 if something was, 2 on trouble.")]
pub struct Args {
    /// The .ll or .bc file, or - for standard input
    file: PathBuf,
    /// What a tool has made of FILE: list only what it has lost
    after: Option<PathBuf>,
    /// The form of the results
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[command(flatten)]
    output: Output,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    if let Some(after) = &args.after {
        // Status 1 means "lost", so here a syntax error is trouble like any other.
        let status = compare(args, after).inspect_err(terminal::report);
        return Ok(status.map_or(TROUBLE, |is_whole| if is_whole { 0 } else { FOUND }).into());
    }
    let context = files::new_context();
    let module = files::read(context, &args.file)?;
    write(args, &context.coverage(module)?).and(Ok(ExitCode::SUCCESS))
}

fn compare(args: &Args, after: &Path) -> Result<bool> {
    let [before, after] = files::read_both([&args.file, after], Context::coverage)?;
    let losses = before.losses(&after);
    write(args, &losses).and(Ok(losses.functions().is_empty()))
}

fn write(args: &Args, coverage: &Coverage) -> Result<()> {
    match args.format {
        Format::Text => {
            args.output.write(|out| Ok(out.write_all(coverage.to_string().as_bytes())?))
        }
        Format::Json => {
            let functions = Vec::from_iter(coverage.functions().iter().map(to_json));
            args.output.write_json(&json!({ "functions": functions }))
        }
    }
}

fn to_json(function: &FunctionCoverage) -> Value {
    let gap = |it: &Gap| json!({"kind": it.kind.to_string(), "subject": it.subject, "message": it.message});
    json!({
        "name": function.name,
        "instructions": function.instructions,
        "without_location": function.count(GapKind::Location),
        "at_line_0": function.count(GapKind::Line),
        "variables": function.variables,
        "without_value": function.count(GapKind::Value),
        "gaps": Vec::from_iter(function.gaps.iter().map(gap)),
    })
}
