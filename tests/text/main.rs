//! Reading and printing, held against LLVM's own tools.

mod code;
mod edited_code;
mod editing;
mod errors;
#[path = "../llvm_tools/mod.rs"]
mod llvm_tools;
mod reading;
mod releases;
mod saved;
mod spelling;
mod unknown;

use irmeta::{Context, Module, PrintOptions};

/// A function with a variable, in the form that LLVM prints.
const PROGRAM: &str = include_str!("program.ll");

fn read(text: impl AsRef<[u8]>) -> (Context, Module) {
    let mut context = Context::new();
    let module =
        context.read_module("in.ll", text.as_ref()).unwrap_or_else(|error| panic!("{error}"));
    (context, module)
}

fn print(context: &mut Context, module: Module, options: PrintOptions) -> String {
    String::from_utf8(context.print_module_to_vec(module, &options).unwrap()).unwrap()
}

/// Reads and prints, and checks that doing so again changes nothing.
fn reprinted(text: impl AsRef<[u8]>) -> String {
    let once = |text: &[u8]| {
        let (mut context, module) = read(text);
        print(&mut context, module, PrintOptions::new())
    };
    let printed = once(text.as_ref());
    assert_eq!(once(printed.as_bytes()), printed);
    printed
}

/// What `opt -S` of a release makes of the text, if it has no complaint.
fn try_opt(version: u32, flags: &[&str], text: &str) -> Result<String, String> {
    let flags = [&["-S", "-disable-debug-info-type-map"], flags].concat();
    let output = llvm_tools::try_tool("opt", version, &flags, text.as_bytes())?;
    Ok(String::from_utf8_lossy(&output).into())
}

fn opt(version: u32, text: &str) -> String {
    try_opt(version, &[], text).unwrap_or_else(|complaint| panic!("{complaint}\n{text}"))
}

/// Like `opt`, for metadata that is well spelled but makes no sense.
fn unverified(text: &str) -> String {
    let flags = ["-disable-verify", "-disable-auto-upgrade-debug-info"];
    try_opt(22, &flags, text).unwrap_or_else(|complaint| panic!("{complaint}\n{text}"))
}

/// The lines that define metadata.
fn definitions(text: &str) -> Vec<&str> {
    text.lines().filter(|line| line.starts_with('!')).collect()
}
