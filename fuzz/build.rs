//! Writes a C function that can call anything in the headers, so that new functions are fuzzed
//! without an edit here. `calls/arguments.c` supplies the arguments.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

const HEADERS: [&str; 7] = [
    "irmeta.h",
    "irmeta/llvm-c/Core.h",
    "irmeta/llvm-c/Comdat.h",
    "irmeta/llvm-c/DebugInfo.h",
    "irmeta/llvm-c/Analysis.h",
    "irmeta/llvm-c/IRReader.h",
    "irmeta/llvm-c/Linker.h",
];

/// A prototype with one of these is left out. It touches files or streams, calls back, or takes
/// memory whose misuse the library cannot detect, or is about what would outlive an input.
const LEFT_OUT: [&str; 13] = [
    "*path",
    "ToFile",
    "FILE *",
    "STDIN",
    "Dump",
    "DiagnosticHandler",
    "Callback",
    "MemoryBuffer",
    "DiagnosticInfo",
    "Entry *",
    "GlobalContext",
    "PassManager",
    "DisposeOperandBundle",
];

/// The pool that holds the handles of a type. Both APIs work on the same objects.
fn pool(ty: &str) -> Option<&'static str> {
    Some(match ty {
        "MDContextRef" | "LLVMContextRef" => "CONTEXTS",
        "MDModuleRef" | "LLVMModuleRef" | "LLVMModuleProviderRef" => "MODULES",
        "MDRef" | "LLVMMetadataRef" => "METADATA",
        "MDValueRef" | "LLVMValueRef" => "VALUES",
        "LLVMBasicBlockRef" => "BLOCKS",
        "MDTypeRef" | "LLVMTypeRef" => "TYPES",
        "MDRecordRef" | "LLVMDbgRecordRef" => "RECORDS",
        "MDNamedRef" | "LLVMNamedMDNodeRef" => "NAMED",
        "LLVMUseRef" => "USES",
        "LLVMAttributeRef" => "ATTRIBUTES",
        "LLVMComdatRef" => "COMDATS",
        "LLVMOperandBundleRef" => "BUNDLES",
        "LLVMBuilderRef" => "BUILDERS",
        "LLVMDIBuilderRef" => "DI_BUILDERS",
        "DIBuilderRef" => "NATIVE_BUILDERS",
        _ if ty.ends_with("Ref") => "OTHERS",
        _ => return None,
    })
}

/// Splits `const char *name` into its type and its name.
fn declarator(text: &str) -> (&str, &str) {
    let (ty, name) = text.split_at(text.rfind([' ', '*']).map_or(0, |at| at + 1));
    (ty.trim(), name)
}

/// The C expression for a parameter, if there is a way to make one.
fn argument(parameters: &[(&str, &str)], index: usize) -> Option<String> {
    let (ty, name) = parameters[index];
    let is_pointer = |&(ty, _): &(&str, &str)| ty.ends_with('*');
    let Some(item) = ty.trim_start_matches("const ").strip_suffix('*').map(str::trim) else {
        let is_length = ["length", "count", "capacity"].iter().any(|word| name.ends_with(word));
        let sizes_next =
            parameters.get(index + 1).is_some_and(|(_, next)| matches!(*next, "words" | "lower"));
        return Some(match (ty, pool(ty)) {
            (_, Some(pool)) => format!("handle({pool})"),
            _ if sizes_next => "byte()".into(),
            _ if is_length && parameters[..index].iter().any(is_pointer) => "last_length".into(),
            ("LLVMVerifierFailureAction", _) => "LLVMReturnStatusAction".into(),
            ("MDKind", _) => "kind()".into(),
            ("MDField", _) => "field()".into(),
            ("bool" | "LLVMBool", _) => "byte() & 1".into(),
            ("float" | "double", _) => "real()".into(),
            _ => "number()".into(),
        });
    };
    Some(match (item, pool(item)) {
        (_, Some(pool)) => format!("handles({pool})"),
        ("char", _) if ty.starts_with("const") => "string()".into(),
        ("char *", _) if !ty.starts_with("const") => "&message".into(),
        ("char" | "void", _) => return None,
        ("MDField", _) if ty.starts_with("const") => "fields()".into(),
        ("MDTBAAMember", _) => "members()".into(),
        ("uint64_t" | "uint32_t", _) => "numbers()".into(),
        _ if !ty.starts_with("const") || item.ends_with('*') => "room()".into(),
        _ => return None,
    })
}

/// A block that makes one call. Each argument is a statement, so that their order is fixed.
fn call(prototype: &str) -> Option<String> {
    let (head, list) = prototype.strip_suffix(')')?.split_once('(')?;
    let (result, function) = declarator(head);
    let parameters = Vec::from_iter(list.split(", ").filter(|p| *p != "void").map(declarator));
    // The others work on the global context, which would outlive an input.
    if !parameters.iter().any(|(ty, _)| pool(ty).is_some()) && pool(result) != Some("CONTEXTS") {
        return None;
    }
    let mut block = String::new();
    for (index, (ty, _)) in parameters.iter().enumerate() {
        let Some(argument) = argument(&parameters, index) else {
            println!("cargo::warning={function} is not fuzzed: nothing makes a {ty}");
            return None;
        };
        write!(block, "{ty} a{index} = {argument}; ").ok()?;
    }
    let arguments = Vec::from_iter((0..parameters.len()).map(|index| format!("a{index}")));
    let call = format!("{function}({})", arguments.join(", "));
    let statement = match (result, pool(result)) {
        (_, Some(pool)) => format!("keep({pool}, {call})"),
        ("char *", _) => format!("MDDisposeString({call})"),
        _ => call,
    };
    Some(format!("{{ trace(\"{function}\"); {block}{statement}; break; }}"))
}

/// The prototypes of a header, each on one line.
fn prototypes(header: &str) -> Vec<String> {
    let pieces = header.split("/*").enumerate();
    let code = pieces.map(|(index, piece)| match piece.split_once("*/") {
        Some((_, code)) if index > 0 => code,
        _ => piece,
    });
    let code = String::from_iter(code);
    let lines = code.lines().filter(|line| !line.starts_with(['#', '/']));
    let words = Vec::from_iter(lines.flat_map(str::split_whitespace)).join(" ");
    let statements = words.split([';', '{', '}']).map(|text| text.trim().replace("( ", "("));
    statements.filter(|text| !text.starts_with("typedef") && !text.contains('=')).collect()
}

fn main() {
    let (include, out) = (Path::new("../include"), PathBuf::from(env::var_os("OUT_DIR").unwrap()));
    let headers = HEADERS.map(|header| fs::read_to_string(include.join(header)).unwrap());
    let all = headers.iter().flat_map(|header| prototypes(header));
    let wanted = all.filter(|prototype| !LEFT_OUT.iter().any(|part| prototype.contains(part)));
    let calls = Vec::from_iter(wanted.filter_map(|prototype| call(&prototype)));

    let mut text = format!("switch (word() % {}) {{\n", calls.len());
    for (index, call) in calls.iter().enumerate() {
        writeln!(text, "case {index}: {call}").unwrap();
    }
    fs::write(out.join("one-call.inc"), text + "}\n").unwrap();

    let mut build = cc::Build::new();
    build.files(["calls/arguments.c", "calls/calls.c"]).includes([include, &out]);
    build.warnings_into_errors(true).cargo_metadata(false).compile("calls");
    println!("cargo::rustc-link-search={}", out.display());
    println!("cargo::rerun-if-changed=calls\ncargo::rerun-if-changed=../include");
}
