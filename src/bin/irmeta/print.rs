//! `irmeta print`, and the options of every subcommand that writes a module.

use std::path::PathBuf;
use std::process::ExitCode;

use irmeta::{Context, ErrorKind, Module, PrintOptions, Result};

use crate::files::{self, Output};
use crate::terminal;

/// Read a file and print it, with its metadata as LLVM 22 prints it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  irmeta print main.ll -o main.ll          Renumber and tidy the metadata in place
  irmeta print main.ll --llvm-version 14   Write the file for another release of LLVM
  irmeta print main.ll --emit bitcode -o main.bc

Exit status: 0 on success, 1 for a syntax error or a refusal, 2 for other trouble.")]
pub struct Args {
    /// The .ll or .bc file, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    printing: Printing,
}

#[derive(clap::Args)]
pub struct Printing {
    #[command(flatten)]
    output: Output,
    /// What to write [default: bitcode if the input is that and OUT does not end in .ll, else text]
    #[arg(long, value_name = "FORM")]
    emit: Option<Form>,
    /// Keep the file's own !N numbers and order
    #[arg(long)]
    keep_numbers: bool,
    /// Write what this release of LLVM reads, or refuse the file
    #[arg(long, value_name = "N", value_parser = files::llvm_versions())]
    llvm_version: Option<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Form {
    /// As in a .ll file
    Text,
    /// As in a .bc file, for LLVM 22 unless --llvm-version names another from 16 on
    Bitcode,
}

impl Printing {
    pub fn print(&self, context: &mut Context, module: Module) -> Result<ExitCode> {
        let is_from_bitcode = context.bitcode_producer(module)?.is_some();
        self.print_as(context, module, is_from_bitcode)
    }

    pub fn print_as(
        &self,
        context: &mut Context,
        module: Module,
        is_from_bitcode: bool,
    ) -> Result<ExitCode> {
        let mut options = PrintOptions::new().keep_numbers(self.keep_numbers);
        if let Some(version) = self.llvm_version {
            options = options.llvm_version(version).checked(true);
        }
        let stays_bitcode = is_from_bitcode && self.output.is_object();
        let form = self.emit.unwrap_or(if stays_bitcode { Form::Bitcode } else { Form::Text });
        let written = self.output.write(|out| match form {
            Form::Text => context.print_module(module, &options, out),
            Form::Bitcode => context.write_bitcode(module, &options, out),
        });
        match written {
            Err(refusal) if refusal.kind() == ErrorKind::Misuse => {
                terminal::report(&refusal);
                return Ok(crate::FOUND.into());
            }
            _ => written?,
        }
        context.take_warnings().iter().for_each(terminal::warn);
        Ok(ExitCode::SUCCESS)
    }
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let context = files::new_context();
    let module = files::read(context, &args.file)?;
    args.printing.print(context, module)
}
