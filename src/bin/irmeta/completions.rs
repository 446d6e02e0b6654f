//! `irmeta completions`

use std::process::ExitCode;

use clap::CommandFactory;
use clap_complete::Shell;
use irmeta::Result;

use crate::files::Output;

/// Write a script that completes irmeta's arguments in a shell
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  source <(irmeta completions bash)
  irmeta completions fish -o ~/.config/fish/completions/irmeta.fish")]
pub struct Args {
    /// The shell to write it for
    shell: Shell,
    #[command(flatten)]
    output: Output,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    // The generator panics when a write fails, so it gets memory to write to.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut crate::Cli::command(), "irmeta", &mut script);
    args.output.write(|out| Ok(out.write_all(&script)?))?;
    Ok(ExitCode::SUCCESS)
}
