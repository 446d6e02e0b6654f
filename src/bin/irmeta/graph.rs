//! `irmeta graph`

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use irmeta::{Result, ViewOptions};

use crate::files::{self, Output};
use crate::terminal;

/// Draw the metadata, or the part around one node, in Graphviz's DOT
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  irmeta graph main.ll | dot -Tsvg >main.svg
  irmeta graph main.ll Node --depth 3 -o node.dot")]
pub struct Args {
    /// The .ll or .bc file, or - for standard input
    file: PathBuf,
    /// Where to start, as for 'irmeta show' [default: the globals and the named metadata]
    what: Option<OsString>,
    /// Draw only nodes that are at most this many edges away
    #[arg(long, value_name = "N")]
    depth: Option<usize>,
    /// Draw at most this many nodes
    #[arg(long, value_name = "N", default_value_t = 50)]
    max_nodes: usize,
    /// Draw what holds the node, not what it holds
    #[arg(long, requires = "what")]
    users: bool,
    #[command(flatten)]
    output: Output,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let context = files::new_context();
    let module = files::read(context, &args.file)?;
    let depth = args.depth.unwrap_or(usize::MAX);
    let options = ViewOptions::new().depth(depth).max_nodes(args.max_nodes).users(args.users);
    let (what, mut left_out) = (args.what.as_ref().map(|what| what.as_encoded_bytes()), 0);
    args.output
        .write(|out| context.write_dot(module, what, &options, out).map(|it| left_out = it))?;
    if left_out > 0 {
        let nodes = if left_out == 1 { "node is" } else { "nodes are" };
        terminal::say(format_args!(
            "irmeta: {left_out} {nodes} left out; see --max-nodes and --depth"
        ));
    }
    Ok(ExitCode::SUCCESS)
}
