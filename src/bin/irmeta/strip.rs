//! `irmeta strip`

use std::path::PathBuf;
use std::process::ExitCode;

use irmeta::Result;

use crate::print::Printing;
use crate::{files, terminal};

/// Remove debug info, as 'opt -strip-debug' does, or attachments of one kind
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  irmeta strip main.ll -o main.ll
  irmeta strip main.bc --line-tables-only -o main.bc
  irmeta strip main.ll --kind tbaa --kind prof")]
pub struct Args {
    /// The .ll or .bc file, or - for standard input
    file: PathBuf,
    /// Remove the attachments of this kind, not the debug info; may be repeated
    #[arg(long, value_name = "NAME")]
    kind: Vec<String>,
    /// Keep what a backtrace needs: functions, files and locations
    #[arg(long)]
    line_tables_only: bool,
    #[command(flatten)]
    printing: Printing,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let context = files::new_context();
    let module = files::read(context, &args.file)?;
    terminal::progress("stripping", &args.file);
    if args.line_tables_only {
        context.strip_to_line_tables(module)?;
    } else if args.kind.is_empty() {
        context.strip_debug_info(module)?;
    }
    for kind in &args.kind {
        let kind = kind.strip_prefix('!').unwrap_or(kind);
        if !context.strip_attachments(module, kind.as_bytes())? {
            terminal::warn(format_args!("the file has no attachment of the kind {kind:?}"));
        }
    }
    args.printing.print(context, module)
}
