//! `irmeta diff`

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{io, thread};

use irmeta::{Difference, DifferenceKind, Result, Snapshot};
use serde_json::json;

use crate::files::{self, Format, Output};
use crate::terminal::{self, BOLD, GREEN, RED, YELLOW};
use crate::{FOUND, TROUBLE};

/// Compare the metadata of two files as graphs, whatever the numbering
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  irmeta diff old.ll new.ll
  git show HEAD:main.ll | irmeta diff - main.ll

Exit status: 0 if the metadata is equal, 1 if it differs, 2 on trouble.")]
pub struct Args {
    /// The first .ll or .bc file, or - for standard input
    old: PathBuf,
    /// The second .ll or .bc file, or - for standard input
    new: PathBuf,
    /// The form of the results
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[command(flatten)]
    output: Output,
}

pub fn run(args: &Args) -> ExitCode {
    // Status 1 means "different", so here a syntax error is trouble like any other.
    let status = compare(args).inspect_err(terminal::report);
    status.map_or(TROUBLE, |equal| if equal { 0 } else { FOUND }).into()
}

/// Each file gets a context of its own. In a shared one, a member of a type that has an
/// identifier would be uniqued with its namesake from the other file, whatever had changed in it.
fn snapshot(path: &Path) -> Result<Snapshot> {
    let context = files::new_context();
    let module = files::read(context, path)?;
    context.snapshot(module)
}

fn compare(args: &Args) -> Result<bool> {
    if files::is_standard(&args.old) && files::is_standard(&args.new) {
        return Err(io::Error::other("only one of the two files can be standard input").into());
    }
    let (old, new) = thread::scope(|scope| {
        let reader = thread::Builder::new().spawn_scoped(scope, || snapshot(&args.new));
        let old = snapshot(&args.old);
        let joined = reader.ok().and_then(|reader| reader.join().ok());
        (old, joined.unwrap_or_else(|| snapshot(&args.new)))
    });
    terminal::progress("comparing with", &args.new);
    let differences = old?.diff(&new?);
    match args.format {
        Format::Json => args.output.write_json(&json!({
            "equal": differences.is_empty(),
            "differences": Vec::from_iter(differences.iter().map(to_json)),
        }))?,
        Format::Text => {
            let colour = args.output.has_colour();
            args.output.write(|out| {
                differences.iter().try_for_each(|it| Ok(writeln!(out, "{}", to_line(it, colour))?))
            })?;
        }
    }
    Ok(differences.is_empty())
}

fn word_and_style(kind: DifferenceKind) -> (&'static str, &'static str) {
    match kind {
        DifferenceKind::Added => ("added", GREEN),
        DifferenceKind::Removed => ("removed", RED),
        DifferenceKind::Moved => ("moved", YELLOW),
        _ => ("changed", YELLOW),
    }
}

fn to_line(difference: &Difference, colour: bool) -> String {
    let mut painted = difference.clone();
    painted.subject = terminal::paint(colour, BOLD, &difference.subject);
    painted.change = terminal::paint(colour, word_and_style(difference.kind).1, &difference.change);
    painted.to_string()
}

fn to_json(difference: &Difference) -> serde_json::Value {
    json!({
        "kind": word_and_style(difference.kind).0,
        "subject": difference.subject,
        "change": difference.change,
        "places": difference.places,
        "old_number": difference.old_number,
        "new_number": difference.new_number,
    })
}
