//! The `irmeta` command. Each subcommand is a file, and a thin layer on the library.

mod batch;
mod check;
mod completions;
mod coverage;
mod dedup;
mod diff;
mod export;
mod files;
mod graph;
mod inputs;
mod link;
mod print;
mod remap;
mod show;
mod stats;
mod strip;
mod terminal;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use irmeta::{Error, ErrorKind};

/// The exit status when the work was done and found something: an error in a file, a difference.
const FOUND: u8 = 1;
/// The exit status when the work could not be done.
const TROUBLE: u8 = 2;

/// Check, compare, explore and edit the metadata in LLVM's text and bitcode
#[derive(Parser)]
#[command(name = "irmeta", version, propagate_version = true, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

const EXAMPLES: &str = "\
Examples:
  irmeta check main.ll            Say what is wrong with the metadata
  irmeta diff old.ll new.ll       Say what changed, whatever the numbering
  irmeta stats build/             Say what makes the debug info large
  irmeta coverage old.ll new.ll   Say what debug info a pass lost
  irmeta show main.ll Node        Print a type as a tree
  clang -g -S -emit-llvm -o - main.c | irmeta graph - main | dot -Tsvg >main.svg

A FILE of - is standard input. 'irmeta help COMMAND' tells more.";

#[derive(Subcommand)]
enum Command {
    Check(check::Args),
    Print(print::Args),
    Diff(diff::Args),
    Stats(stats::Args),
    Coverage(coverage::Args),
    Show(show::Args),
    Graph(graph::Args),
    Export(export::Args),
    Link(link::Args),
    Dedup(dedup::Args),
    Strip(strip::Args),
    Remap(remap::Args),
    Completions(completions::Args),
}

fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Check(args) => check::run(&args),
        Command::Print(args) => print::run(&args),
        Command::Diff(args) => Ok(diff::run(&args)),
        Command::Stats(args) => stats::run(&args),
        Command::Coverage(args) => coverage::run(&args),
        Command::Show(args) => show::run(&args),
        Command::Graph(args) => graph::run(&args),
        Command::Export(args) => export::run(&args),
        Command::Link(args) => link::run(&args),
        Command::Dedup(args) => dedup::run(&args),
        Command::Strip(args) => strip::run(&args),
        Command::Remap(args) => remap::run(&args),
        Command::Completions(args) => completions::run(&args),
    };
    terminal::end_progress();
    outcome.unwrap_or_else(|error| {
        terminal::report(&error);
        status_of(&error).into()
    })
}

fn status_of(error: &Error) -> u8 {
    let is_in_file =
        error.kind() == ErrorKind::Syntax || error.position().is_some() || error.offset().is_some();
    if is_in_file { FOUND } else { TROUBLE }
}
