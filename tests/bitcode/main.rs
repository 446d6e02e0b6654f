//! Bitcode, held against LLVM's own tools. `src/release/tests.rs` does that for what the releases
//! differ in, and `src/bitcode/tests.rs` has files that no tool would write.

mod compilers;
#[path = "../llvm_tools/mod.rs"]
mod llvm_tools;
mod random;
mod reading;
mod writing;

use irmeta::{Context, Module, PrintOptions, Result};
use llvm_tools::{releases, try_tool};

const CODE: &str = include_str!("code.ll");
/// A function with a variable.
const PROGRAM: &str = include_str!("../text/program.ll");

fn read(file: impl AsRef<[u8]>) -> (Context, Module) {
    let mut context = Context::new();
    let module = context.read_module("<stdin>", file.as_ref()).unwrap_or_else(|it| panic!("{it}"));
    (context, module)
}

fn options(release: Option<u32>) -> PrintOptions {
    release.into_iter().fold(PrintOptions::new(), PrintOptions::llvm_version)
}

fn printed(file: impl AsRef<[u8]>, release: Option<u32>) -> String {
    let (mut context, module) = read(file);
    String::from_utf8(context.print_module_to_vec(module, &options(release)).unwrap()).unwrap()
}

/// The bitcode and the warnings.
fn try_write(file: impl AsRef<[u8]>, release: Option<u32>) -> Result<(Vec<u8>, Vec<String>)> {
    let ((mut context, module), mut bitcode) = (read(file), Vec::new());
    let outcome = context.write_bitcode(module, &options(release), &mut bitcode);
    assert_eq!(outcome.is_err(), bitcode.is_empty());
    outcome.map(|()| (bitcode, context.take_warnings()))
}

fn written(file: impl AsRef<[u8]>, release: Option<u32>) -> Vec<u8> {
    try_write(file, release).unwrap_or_else(|error| panic!("{error}")).0
}

fn tool(name: &str, release: u32, flags: &[&str], input: impl AsRef<[u8]>) -> Vec<u8> {
    try_tool(name, release, flags, input.as_ref()).unwrap_or_else(|it| panic!("{name}: {it}"))
}

fn assembled(release: u32, text: impl AsRef<[u8]>) -> Vec<u8> {
    tool("llvm-as", release, &["-preserve-bc-uselistorder=false"], text)
}

fn shown_by(release: u32, bitcode: &[u8]) -> String {
    String::from_utf8(tool("llvm-dis", release, &[], bitcode)).unwrap()
}

/// Like `assert_eq`, and shows only the first line that differs.
#[track_caller]
fn assert_same(ours: &str, theirs: &str) {
    ours.lines().zip(theirs.lines()).for_each(|(ours, theirs)| assert_eq!(ours, theirs));
    assert_eq!(ours.len(), theirs.len());
}
