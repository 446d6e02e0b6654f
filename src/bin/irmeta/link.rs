//! `irmeta link`

use std::path::PathBuf;
use std::process::ExitCode;

use irmeta::{ErrorKind, Result};

use crate::print::Printing;
use crate::{FOUND, files, inputs, terminal};

/// Link modules into one, as llvm-link does
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  irmeta link a.bc b.bc -o program.bc
  irmeta link build/ libextra.a -o program.ll

Exit status: 0 on success, 1 for a syntax error or a conflict, 2 for other trouble.")]
pub struct Args {
    /// Text, bitcode, objects that have bitcode, archives and folders; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    printing: Printing,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let context = files::new_context();
    context.use_type_map(true);
    // The name is in the result as its source file, which is then the same as LLVM's.
    let program = context.create_module("llvm-link")?;
    let (mut is_used, mut has_bitcode) = (vec![false; args.files.len()], false);
    for input in inputs::list(&args.files) {
        files::progress_on_input("linking", &input.name);
        for unread in input.modules()? {
            let module = unread.read(context)?;
            has_bitcode |= context.bitcode_producer(module)?.is_some();
            is_used[input.argument] = true;
            match context.link_modules(program, module) {
                Err(conflict) if conflict.kind() == ErrorKind::Misuse => {
                    terminal::report(&conflict);
                    return Ok(FOUND.into());
                }
                outcome => outcome?,
            }
        }
    }
    match is_used.iter().position(|is_used| !is_used) {
        Some(index) => Err(inputs::no_module(&args.files[index])),
        None => args.printing.print_as(context, program, has_bitcode),
    }
}
