//! `irmeta dedup`

use std::path::PathBuf;
use std::process::ExitCode;

use irmeta::Result;

use crate::print::Printing;
use crate::{files, terminal};

/// Merge equal cycles and equal distinct types, which linking leaves behind
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  irmeta dedup program.bc -o program.bc
  irmeta link build/ | irmeta dedup - -o program.ll

'irmeta stats' says how much there is to gain, as its duplicates.")]
pub struct Args {
    /// The .ll or .bc file, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    printing: Printing,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let context = files::new_context();
    let module = files::read(context, &args.file)?;
    terminal::progress("merging nodes in", &args.file);
    context.remove_duplicates(module)?;
    args.printing.print(context, module)
}
