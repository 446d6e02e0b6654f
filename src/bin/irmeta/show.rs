//! `irmeta show`

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use irmeta::{Result, ViewOptions};

use crate::files::{self, Output};

/// Print a node, or a function, type or variable, as an indented tree
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  irmeta show main.ll Node               A type, function or variable by name
  irmeta show main.ll '!12' --depth 5    A node by its number in the file
  irmeta show main.ll @main              A function's attachments and records
  irmeta show main.ll '!12' --users      What keeps a node alive")]
pub struct Args {
    /// The .ll or .bc file, or - for standard input
    file: PathBuf,
    /// A number (!12 or 12), a name in the source, a symbol (@main) or named metadata (!llvm.ident)
    what: OsString,
    /// How many levels to show [default: 3, or 1 with --users]
    #[arg(long, value_name = "N")]
    depth: Option<usize>,
    /// Show what holds the node, and a shortest chain from the module to it
    #[arg(long)]
    users: bool,
    #[command(flatten)]
    output: Output,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let context = files::new_context();
    let module = files::read(context, &args.file)?;
    let depth = args.depth.unwrap_or(if args.users { 1 } else { 3 });
    let options = ViewOptions::new().depth(depth).users(args.users).color(args.output.has_colour());
    args.output
        .write(|out| context.write_tree(module, args.what.as_encoded_bytes(), &options, out))?;
    Ok(ExitCode::SUCCESS)
}
