//! `irmeta export`

use std::path::PathBuf;
use std::process::ExitCode;

use irmeta::Result;

use crate::files::{self, Output};

/// Give a script all nodes, and the places that hold them
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  irmeta export main.ll --format json -o main.json
  irmeta export main.bc | jq -r '.nodes[] | select(.kind == \"DISubprogram\").fields.name'")]
pub struct Args {
    /// The .ll or .bc file, or - for standard input
    file: PathBuf,
    /// The form of the results
    #[arg(long, value_enum, default_value = "json")]
    format: Format,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// One object, with a line for each node and each place
    Json,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let context = files::new_context();
    let module = files::read(context, &args.file)?;
    match args.format {
        Format::Json => args.output.write(|out| context.write_json(module, out))?,
    }
    Ok(ExitCode::SUCCESS)
}
