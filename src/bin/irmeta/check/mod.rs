//! `irmeta check`

mod explain;
mod sarif;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use irmeta::{Context, Error, ErrorKind, Finding, Position, Result, Rule, Severity};
use serde_json::json;

use crate::files::{self, Output};
use crate::{FOUND, TROUBLE, batch, terminal};

/// Say what is wrong with the metadata and the code in files
///
/// Errors are what LLVM refuses, drops or crashes on. Warnings are what it compiles, and a debugger or
/// the optimiser then gets wrong. The exit status is 0 without errors, 1 with one, and 2 if a file
/// cannot be read.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  irmeta check main.ll
  irmeta check --deny-warnings --allow member-size build/
  irmeta check --format json main.ll | jq -r '.[].rule'
  irmeta check --explain type-cycle")]
pub struct Args {
    /// Text, bitcode, objects that have bitcode, archives and folders; - is standard input
    #[arg(value_name = "FILE", required_unless_present_any = ["list_rules", "explain"])]
    files: Vec<PathBuf>,
    /// Check for this release of LLVM [default: the one that the file shows, or else 22]
    #[arg(long, value_name = "N", value_parser = files::llvm_versions())]
    llvm_version: Option<u32>,
    /// Exit with status 1 on a warning too
    #[arg(long)]
    deny_warnings: bool,
    /// Leave out the findings of a rule; repeat it, or part the names with commas
    #[arg(long, value_name = "RULE", value_delimiter = ',', value_parser = rule_named)]
    allow: Vec<Rule>,
    /// Text goes to standard error, JSON and SARIF to standard output
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    /// List the rules, and check nothing
    #[arg(long, conflicts_with = "files")]
    list_rules: bool,
    /// Give the reason for a rule, with a wrong example and a right one, and check nothing
    #[arg(long, value_name = "RULE", value_parser = rule_named, conflicts_with_all = ["files", "list_rules"])]
    explain: Option<Rule>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// For people
    Text,
    /// For scripts
    Json,
    /// For code-scanning services
    Sarif,
}

fn rule_named(name: &str) -> Result<Rule, &'static str> {
    Rule::named(name).ok_or("there is no such rule; 'irmeta check --list-rules' names them")
}

/// A finding, or the reason why a file could not be checked.
struct Entry<'a> {
    rule: &'a str,
    severity: Severity,
    message: &'a str,
    position: Option<&'a Position>,
    count: usize,
    is_finding: bool,
}

impl<'a> From<&'a Finding> for Entry<'a> {
    fn from(finding: &'a Finding) -> Self {
        Entry {
            rule: finding.rule().name(),
            severity: finding.severity(),
            message: finding.message(),
            position: finding.position(),
            count: finding.count(),
            is_finding: true,
        }
    }
}

impl<'a> From<&'a Error> for Entry<'a> {
    fn from(error: &'a Error) -> Self {
        let rule = match error.kind() {
            ErrorKind::Io => "unreadable",
            ErrorKind::Limit => "limit",
            _ => "syntax",
        };
        let (message, position) = (error.message(), error.position());
        Entry { rule, severity: Severity::Error, message, position, count: 1, is_finding: false }
    }
}

impl Entry<'_> {
    fn text(&self, renderer: &Renderer, path: &Path) -> String {
        let level = if self.severity == Severity::Error { Level::ERROR } else { Level::WARNING };
        let repeats = (self.count > 1).then(|| format!("the first of {}", self.count));
        let title = level.primary_title(self.message).id(self.rule);
        let Some(at) = self.position else {
            // A finding in bitcode says where it is, but for the file. An error names that too.
            let name = terminal::printable(&files::name(path));
            let file = self.is_finding.then(|| Origin::path(name));
            let repeats = repeats.map(|repeats| Level::NOTE.message(repeats));
            return renderer.render(&[Group::with_title(title).elements(file).elements(repeats)]);
        };
        let caret = AnnotationKind::Primary.span(at.caret..at.caret + token_length(at));
        let snippet = Snippet::source(&at.excerpt).line_start(at.line as usize).path(FILE_MARK);
        let text = renderer.render(&[title.element(snippet.annotation(caret.label(repeats)))]);
        // The renderer counts columns in the excerpt, which may be part of a line, or escaped.
        let Some((head, rest)) = text.split_once('\n') else { return text };
        match rest.split_once(FILE_MARK).zip(rest.split_once('\n')) {
            Some(((arrow, _), (_, excerpt))) => format!("{head}\n{arrow}{at}\n{excerpt}"),
            None => text,
        }
    }

    fn json(&self, path: &Path) -> serde_json::Value {
        json!({
            "file": files::name(path),
            "line": self.position.map(|at| at.line),
            "column": self.position.map(|at| at.column),
            "severity": self.severity.to_string(),
            "rule": self.rule,
            "message": self.message,
            "count": self.count,
        })
    }
}

/// Stands for the file until the true position is put in its place.
const FILE_MARK: &str = "FILE";

/// The bytes to underline: the word or the reference at the caret.
fn token_length(at: &Position) -> usize {
    let in_word = |c: &char| c.is_ascii_alphanumeric() || "!#%@._".contains(*c);
    let rest = &at.excerpt[at.caret..];
    rest.chars().take_while(in_word).count().max(rest.chars().next().map_or(0, char::len_utf8))
}

/// Writes entries as they come, and keeps what the summary and the exit status need.
struct Printer {
    format: Format,
    renderer: Renderer,
    json: Vec<String>,
    results: Vec<serde_json::Value>,
    errors: usize,
    warnings: usize,
}

impl Printer {
    fn new(format: Format) -> Printer {
        /// An excerpt is cut short already, and its two ends tell more than a terminal's width.
        const WIDTH: usize = 400;
        let colour = terminal::has_colour(&io::stderr());
        let renderer = if colour { Renderer::styled() } else { Renderer::plain() };
        let renderer = renderer.term_width(WIDTH);
        Printer { format, renderer, json: Vec::new(), results: Vec::new(), errors: 0, warnings: 0 }
    }

    fn print(&mut self, path: &Path, entry: &Entry<'_>) {
        match entry.severity {
            Severity::Error => self.errors += 1,
            Severity::Warning => self.warnings += 1,
        }
        match self.format {
            Format::Text => terminal::say(format_args!("{}\n", entry.text(&self.renderer, path))),
            Format::Json => self.json.push(files::json_text(&entry.json(path))),
            Format::Sarif => self.results.push(sarif::result(path, entry)),
        }
    }

    fn finish(&mut self) -> Result<()> {
        match self.format {
            Format::Text => {}
            Format::Json => {
                return Output::default().write(|out| Ok(write_array(out, &self.json)?));
            }
            Format::Sarif => {
                let results = std::mem::take(&mut self.results);
                let rules =
                    Vec::from_iter(Rule::all().filter(|it| sarif::is_broken(&results, it.name())));
                return Output::default().write_json(&sarif::log(rules, results));
            }
        }
        let counts = [(self.errors, "error"), (self.warnings, "warning")];
        let counted =
            |(count, noun)| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
        let parts = Vec::from_iter(counts.into_iter().filter(|(count, _)| *count > 0).map(counted));
        if !parts.is_empty() {
            terminal::say(format_args!("irmeta: {}", parts.join(" and ")));
        }
        Ok(())
    }
}

fn write_array(out: &mut dyn Write, items: &[String]) -> io::Result<()> {
    out.write_all(b"[")?;
    for (index, item) in items.iter().enumerate() {
        write!(out, "{}{}", if index == 0 { "" } else { ", " }, item.trim_end())?;
    }
    out.write_all(b"]\n")
}

pub fn run(args: &Args) -> Result<ExitCode> {
    if args.list_rules {
        return explain::list_rules(args.format).map(|()| ExitCode::SUCCESS);
    }
    if let Some(rule) = args.explain {
        return explain::explain(rule, args.format).map(|()| ExitCode::SUCCESS);
    }
    let (mut printer, mut unreadable) = (Printer::new(args.format), false);
    let check = |context: &mut Context, module| match args.llvm_version {
        Some(version) => context.check_module_for(module, version),
        None => context.check_module(module),
    };
    batch::run(&args.files, "checking", check, |path, findings| match findings {
        Ok(all) => (all.iter().filter(|finding| !args.allow.contains(&finding.rule())))
            .for_each(|finding| printer.print(path, &finding.into())),
        Err(error) => {
            unreadable |= error.kind() == ErrorKind::Io;
            printer.print(path, &(&error).into());
        }
    });
    printer.finish()?;
    let failed = printer.errors > 0 || args.deny_warnings && printer.warnings > 0;
    Ok(ExitCode::from(if unreadable { TROUBLE } else { FOUND * u8::from(failed) }))
}
