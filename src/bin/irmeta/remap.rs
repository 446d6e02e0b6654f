//! `irmeta remap`

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{OsStringValueParser, TypedValueParser};
use irmeta::Result;

use crate::print::Printing;
use crate::{files, terminal};

/// Rewrite the prefixes of source paths, for reproducible builds
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  irmeta remap main.ll --prefix-map \"$PWD=.\" -o main.ll
  irmeta remap main.ll --prefix-map /build=/src --prefix-map /build/sdk=/sdk")]
pub struct Args {
    /// The .ll or .bc file, or - for standard input
    file: PathBuf,
    /// Replace the leading path components OLD by NEW; of several that match, the last counts
    #[arg(long, required = true, value_name = "OLD=NEW")]
    #[arg(value_parser = OsStringValueParser::new().try_map(split))]
    prefix_map: Vec<[Vec<u8>; 2]>,
    #[command(flatten)]
    printing: Printing,
}

/// Splits at the last `=`, because users choose the new prefix but not the old one.
fn split(pair: OsString) -> Result<[Vec<u8>; 2], &'static str> {
    let pair = pair.as_encoded_bytes();
    let at = pair.iter().rposition(|&byte| byte == b'=').filter(|&at| at > 0);
    at.map(|at| [pair[..at].into(), pair[at + 1..].into()])
        .ok_or("expected OLD=NEW, with OLD not empty")
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let context = files::new_context();
    let module = files::read(context, &args.file)?;
    terminal::progress("remapping", &args.file);
    let prefixes = Vec::from_iter(args.prefix_map.iter().map(|[old, new]| (&old[..], &new[..])));
    context.remap_paths(module, &prefixes)?;
    args.printing.print(context, module)
}
