//! `irmeta diff`

use std::path::PathBuf;
use std::process::ExitCode;

use irmeta::{
    Context, DiffAspect, DiffOptions, Difference, DifferenceKind, DifferenceValue, Result,
};
use serde_json::{Value, json};

use crate::files::{self, Format, Output};
use crate::terminal::{self, BOLD, GREEN, RED, YELLOW};
use crate::{FOUND, TROUBLE};

/// Compare the metadata of two files as graphs, whatever the numbering
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  irmeta diff old.ll new.ll
  irmeta diff old.bc new.bc --only types --ignore lines   Has a layout changed?
  git show HEAD:main.ll | irmeta diff - main.ll

Exit status: 0 if the metadata is equal, 1 if it differs, 2 on trouble.")]
pub struct Args {
    /// The first .ll or .bc file, or - for standard input
    old: PathBuf,
    /// The second .ll or .bc file, or - for standard input
    new: PathBuf,
    /// Compare only these, each with its namesake; repeat it, or part the words with commas
    #[arg(long, value_name = "WHAT", value_delimiter = ',')]
    only: Vec<Only>,
    /// Leave out 'lines' (files, lines, columns and checksums), or a kind of attachment; likewise
    #[arg(long, value_name = "WHAT", value_delimiter = ',')]
    ignore: Vec<String>,
    /// Only count the differences of each sort
    #[arg(long)]
    summary: bool,
    /// The form of the results
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Only {
    /// The types that both files define, with their data members and virtual methods
    Types,
    /// Subprograms, with their signatures
    Functions,
    /// Global and local variables, and static members
    Variables,
    /// The attachments of globals and instructions
    Attachments,
}

pub fn run(args: &Args) -> ExitCode {
    // Status 1 means "different", so here a syntax error is trouble like any other.
    let status = compare(args).inspect_err(terminal::report);
    status.map_or(TROUBLE, |equal| if equal { 0 } else { FOUND }).into()
}

fn options(args: &Args) -> DiffOptions {
    let aspects = args.only.iter().map(|only| match only {
        Only::Types => DiffAspect::Types,
        Only::Functions => DiffAspect::Functions,
        Only::Variables => DiffAspect::Variables,
        Only::Attachments => DiffAspect::Attachments,
    });
    let ignore = |options: DiffOptions, what: &String| match &what[..] {
        "lines" => options.ignore_lines(true),
        kind => options.ignore_attachments(kind.strip_prefix('!').unwrap_or(kind)),
    };
    args.ignore.iter().fold(aspects.fold(DiffOptions::new(), DiffOptions::only), ignore)
}

fn compare(args: &Args) -> Result<bool> {
    let [old, new] = files::read_both([&args.old, &args.new], Context::snapshot)?;
    terminal::progress("comparing with", &args.new);
    let differences = old.diff_with(&new, &options(args));
    let summary = || Difference::summary(&differences).into_iter();
    match args.format {
        Format::Json if args.summary => args.output.write_json(&json!({
            "equal": differences.is_empty(),
            "summary": Vec::from_iter(summary().map(|(name, count)| json!({"name": name, "count": count}))),
        }))?,
        Format::Text if args.summary => args.output.write(|out| {
            summary().try_for_each(|(name, count)| Ok(writeln!(out, "{count:>9}  {name}")?))
        })?,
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

fn to_line(difference: &Difference, colour: bool) -> String {
    let style = match difference.kind {
        DifferenceKind::Added => GREEN,
        DifferenceKind::Removed => RED,
        _ => YELLOW,
    };
    let mut painted = difference.clone();
    painted.subject = terminal::paint(colour, BOLD, &difference.subject);
    painted.change = terminal::paint(colour, style, &difference.change);
    painted.to_string()
}

fn value_to_json(value: &DifferenceValue) -> Value {
    match value {
        DifferenceValue::Bool(value) => json!(value),
        DifferenceValue::Text(text) => json!(text),
        &DifferenceValue::Integer(number) => serde_json::Number::from_i128(number)
            .map_or_else(|| json!(number.to_string()), Value::Number),
        _ => Value::Null,
    }
}

fn to_json(difference: &Difference) -> Value {
    let mut entry = json!({
        "kind": difference.kind.to_string(),
        "subject": difference.subject,
        "change": difference.change,
        "places": difference.places,
        "old_number": difference.old_number,
        "new_number": difference.new_number,
    });
    if let Some((field, old, new)) = &difference.field {
        entry["field"] = field.name().into();
        (entry["old"], entry["new"]) = (value_to_json(old), value_to_json(new));
    }
    entry
}
