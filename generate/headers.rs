//! Generates the C headers, in `$OUT_DIR/include`. `make headers` copies them to `include/`.
//!
//! A header shows the modules that [`HEADERS`] gives it, with their submodules: first every `pub`
//! constant and type, then the exported functions, file by file in the order of the `mod` lines.
//! A file's `//!` comment opens its section, and that of the last root opens the header.
//!
//! | In Rust | In C |
//! |---|---|
//! | `pub struct X(());` without a `repr`, `pub type XRef = *mut X;` | an opaque handle |
//! | `#[repr(C)] pub enum E` | `typedef enum { ... } E;` |
//! | `#[repr(C)] pub enum AnonymousE` | `enum { ... };` |
//! | `#[doc(alias = "B")]` on the variant `A` | a second enumerator, `B = A` |
//! | `Unchecked<E>` | `E` |
//! | `pub const N: u32 = 1;` | `#define N 1` |
//! | `usize`, `Option<extern "C" fn()>` | `size_t`, a pointer to a function |
//!
//! C may pass any integer for an enum, and an enum out of range is undefined behaviour in Rust.
//! So an enum is only ever returned. Parameters and fields are `Unchecked<E>`, a plain integer.
//!
//! cbindgen reads source text, and sees nothing that a macro or `include!` makes. So the rows of
//! each `exports!` table, and of `back_ends!`, are written out for it first.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

struct Header {
    path: &'static str,
    /// Modules of `src/capi`, each a file or a folder.
    roots: &'static [&'static str],
    includes: &'static [&'static str],
}

const NATIVE: &str = "irmeta.h";

const DROP_IN_EXPORT: &str = "#[cfg_attr(feature = \"llvm-c\", unsafe(no_mangle))]";

const EXTERN_C: &str = "irmeta/llvm-c/ExternC.h";

const TYPES: &[&str] = &["\"Types.h\""];

/// Each row has a header's path, its roots and its includes.
#[rustfmt::skip]
const HEADERS: &[(&str, &[&str], &[&str])] = &[
    (NATIVE, &["handles", "native"], &["<stdbool.h>", "<stddef.h>", "<stdint.h>", "<stdio.h>"]),
    (EXTERN_C, &[], &[]),
    // Programs count on what LLVM's own headers bring in.
    ("irmeta/llvm-c/Types.h", &["llvm/types"],
     &["<inttypes.h>", "<stddef.h>", "<stdint.h>", "<sys/types.h>", "\"ExternC.h\""]),
    ("irmeta/llvm-c/Core.h", &["llvm/core"], &["\"ErrorHandling.h\"", "\"Types.h\""]),
    ("irmeta/llvm-c/Analysis.h", &["llvm/analysis"], TYPES),
    ("irmeta/llvm-c/BitReader.h", &["llvm/bit_reader"], TYPES),
    ("irmeta/llvm-c/BitWriter.h", &["llvm/bit_writer"], TYPES),
    ("irmeta/llvm-c/Comdat.h", &["llvm/comdat"], TYPES),
    ("irmeta/llvm-c/DebugInfo.h", &["llvm/debug_info"], TYPES),
    ("irmeta/llvm-c/Error.h", &["llvm/error"], &["\"ExternC.h\""]),
    ("irmeta/llvm-c/ErrorHandling.h", &["llvm/error_handling"], &["\"ExternC.h\""]),
    ("irmeta/llvm-c/IRReader.h", &["llvm/ir_reader"], TYPES),
    ("irmeta/llvm-c/Linker.h", &["llvm/linker"], TYPES),
    ("irmeta/llvm-c/Support.h", &["llvm/support"], TYPES),
    ("irmeta/llvm-c/Target.h", &["llvm/target"], TYPES),
    ("irmeta/llvm-c/TargetMachine.h", &["llvm/target_machine"], &["\"Target.h\""]),
    ("irmeta/llvm-c/Transforms/PassBuilder.h", &["llvm/pass_builder"],
     &["\"../Error.h\"", "\"../TargetMachine.h\""]),
];

/// All of `ExternC.h`.
const LINKAGE_MACROS: &str = r#"
// LLVM's own headers count on these. With them, those that irmeta lacks can be included beside its own.
#ifndef LLVM_C_EXTERN_C_BEGIN
#ifdef __cplusplus
#define LLVM_C_EXTERN_C_BEGIN extern "C" {
#define LLVM_C_EXTERN_C_END }
#else
#define LLVM_C_EXTERN_C_BEGIN
#define LLVM_C_EXTERN_C_END
#endif
#endif"#;

/// What `back_ends!` exports for each name, after `LLVMInitialize` and that name.
const BACK_END_PARTS: [&str; 6] =
    ["TargetInfo", "Target", "TargetMC", "AsmPrinter", "AsmParser", "Disassembler"];

pub fn generate() -> Result<()> {
    println!("cargo::rerun-if-changed=src/capi\ncargo::rerun-if-changed=src/dwarf");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    for &(path, roots, includes) in HEADERS {
        let header = &Header { path, roots, includes };
        let path = out.join("include").join(header.path);
        fs::create_dir_all(path.parent().ok_or("a header needs a folder")?)?;
        let text = render(header, &out.join("declarations.rs")).unwrap_or_else(|error| {
            // Failing here would hide rustc's account of a syntax error, which has the position.
            println!("cargo::warning=cannot generate {}: {error}", header.path);
            "#error \"This header could not be generated. `cargo check` says why.\"\n".to_owned()
        });
        fs::write(path, text)?;
    }
    Ok(())
}

fn render(header: &Header, scratch: &Path) -> Result<String> {
    let mut files = Vec::new();
    let mut introduction = String::new();
    for root in header.roots {
        let module = read_module(&Path::new("src/capi").join(root))?;
        introduction = module.first().map_or(introduction, |root| comment(root));
        files.extend(module);
    }
    let guard = header.path.to_uppercase().replace(['/', '-', '.'], "_");
    let includes = header.includes.iter();
    let mut parts = vec![
        "// Generated from src/capi by `make headers`. Do not edit.\n\
         // SPDX-License-Identifier: Apache-2.0"
            .to_owned(),
        introduction.clone(),
        format!("#ifndef {guard}\n#define {guard}"),
        includes.map(|file| format!("#include {file}\n")).collect(),
    ];
    if header.path == NATIVE {
        parts.push(preamble()?);
    }
    if header.path == EXTERN_C {
        parts.push(LINKAGE_MACROS.to_owned());
    } else {
        parts.push("#ifdef __cplusplus\nextern \"C\" {\n#endif".to_owned());
        parts.extend(declarations(&files, &introduction, scratch)?);
        parts.push("#ifdef __cplusplus\n}\n#endif".to_owned());
    }
    if header.path == NATIVE {
        parts.push(dwarf_constants()?);
    }
    parts.push(format!("#endif // {guard}"));

    let parts = parts.iter().map(|part| part.trim());
    let parts: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
    // Rustdoc's links are plain names in C.
    Ok(parts.join("\n\n").replace("[`", "`").replace("`]", "`") + "\n")
}

fn preamble() -> Result<String> {
    let version = env::var("CARGO_PKG_VERSION")?;
    let mut text = format!("#define IRMETA_VERSION_STRING \"{version}\"\n");
    for part in ["MAJOR", "MINOR", "PATCH"] {
        let number = env::var(format!("CARGO_PKG_VERSION_{part}"))?;
        writeln!(text, "#define IRMETA_VERSION_{part} {number}")?;
    }
    text += "\n#if UINTPTR_MAX != UINT64_MAX\n\
             #error \"irmeta needs a 64-bit target: its handles are 64 bits wide\"\n\
             #endif\n";
    Ok(text + LIST_MACROS)
}

const LIST_MACROS: &str = "
#ifndef __cplusplus
/// An array of the arguments and its length, for a function that takes `fields` and `count`. Each
/// argument is evaluated once. In C++, irmeta.hpp takes initialiser lists instead.
#define MD_FIELDS(...) (MDField[]){__VA_ARGS__}, sizeof((MDField[]){__VA_ARGS__}) / sizeof(MDField)
/// Likewise for one or more `MDRef`.
#define MD_LIST(...) (MDRef[]){__VA_ARGS__}, sizeof((MDRef[]){__VA_ARGS__}) / sizeof(MDRef)
#endif";

/// The text of a module's file, then of its submodules. Empty if there is no such module.
fn read_module(path: &Path) -> Result<Vec<String>> {
    let candidates = [path.with_extension("rs"), path.join("mod.rs")];
    let Some(file) = candidates.iter().find(|file| file.exists()) else {
        return Ok(Vec::new());
    };
    let source = fs::read_to_string(file)?;
    let mut files = vec![with_tables_written_out(&with_back_ends_written_out(&source))];
    for name in source.lines().filter_map(submodule) {
        files.extend(read_module(&path.join(name))?);
    }
    Ok(files)
}

/// Replaces each `exports!` table with an empty function for each of its rows.
fn with_tables_written_out(source: &str) -> String {
    let mut pieces = source.split("\nexports! {\n");
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (table, rest) = piece.split_once("\n}\n").unwrap_or((piece, ""));
        let signature = table.split_once("fn(").and_then(|(_, after)| after.split_once(" {"));
        let signature = signature.map_or("", |(signature, _)| signature);
        for line in table.lines().filter_map(|line| line.strip_prefix("    ")) {
            if line.starts_with("///") {
                text += &format!("\n{line}");
            } else if line.starts_with(char::is_uppercase) {
                let function = format!("pub extern \"C\" fn {}({signature}", identifier(line));
                text += &format!("\n#[unsafe(no_mangle)]\n{function} {{}}");
            }
        }
        text += &format!("\n{rest}");
    }
    text
}

/// Replaces the list of `back_ends!` with an empty function for each part of each name.
fn with_back_ends_written_out(source: &str) -> String {
    let Some((before, after)) = source.split_once("\nback_ends! {\n") else {
        return source.to_owned();
    };
    let (names, rest) = after.split_once("}\n").unwrap_or((after, ""));
    let functions = names.split_whitespace().flat_map(|name| {
        BACK_END_PARTS.map(|part| {
            format!("\n#[unsafe(no_mangle)]\npub extern \"C\" fn LLVMInitialize{name}{part}() {{}}")
        })
    });
    format!("{before}{}\n{rest}", String::from_iter(functions))
}

/// The name in a line such as `pub(crate) mod name;`.
fn submodule(line: &str) -> Option<&str> {
    let (visibility, rest) = line.split_once("mod ")?;
    let (name, _) = rest.split_once(';')?;
    (visibility.is_empty() || visibility.starts_with("pub")).then_some(name)
}

/// The name in a line that opens a `pub` type.
fn public_type(line: &str) -> Option<&str> {
    let (keyword, rest) = line.strip_prefix("pub ")?.split_once(' ')?;
    let is_type = matches!(keyword, "struct" | "enum" | "union" | "type");
    is_type.then(|| identifier(rest))
}

fn identifier(text: &str) -> &str {
    let end = text.find(|c: char| !c.is_alphanumeric() && c != '_');
    &text[..end.unwrap_or(text.len())]
}

/// A file's `//!` comment, as a C comment.
fn comment(source: &str) -> String {
    let lines = source.lines().filter_map(|line| line.strip_prefix("//!"));
    lines.map(|line| format!("//{line}\n")).collect()
}

/// The constants and types of all `files`, then a section for each file that exports functions.
fn declarations(files: &[String], introduction: &str, scratch: &Path) -> Result<Vec<String>> {
    let source: String = files.iter().map(|file| as_c_sees_it(file)).collect();
    fs::write(scratch, &source)?;
    let mut config = cbindgen::Config {
        language: cbindgen::Language::C,
        style: cbindgen::Style::Type,
        documentation_style: cbindgen::DocumentationStyle::Cxx,
        no_includes: true,
        usize_is_size_t: true,
        ..Default::default()
    };
    let types = source.lines().filter_map(public_type);
    config.export.include = types.map(str::to_owned).collect();
    let builder = cbindgen::Builder::new().with_config(config);
    let mut bindings = builder.with_src(scratch).generate()?;

    let mut functions = std::mem::take(&mut bindings.functions);
    let mut parts = vec![unname_enums(&written(&bindings)?)];
    bindings.constants.clear();
    bindings.items.clear();
    bindings.globals.clear();
    for file in files {
        (bindings.functions, functions) = functions
            .into_iter()
            .partition(|function| file.contains(&format!("\"C\" fn {}(", function.path.name())));
        if bindings.functions.is_empty() {
            continue;
        }
        let title = comment(file);
        if !title.is_empty() && title != introduction {
            let rule = format!("// {}\n", "-".repeat(97));
            parts.push(format!("{rule}{title}{rule}"));
        }
        parts.push(written(&bindings)?);
    }
    match functions.first() {
        Some(left) => Err(format!("{} is not a plain `extern \"C\" fn`", left.path.name()).into()),
        None => Ok(parts),
    }
}

fn written(bindings: &cbindgen::Bindings) -> Result<String> {
    let mut bytes = Vec::new();
    bindings.write(&mut bytes);
    Ok(String::from_utf8(bytes)?)
}

/// Rewrites a file so that it can be joined to others, and spells out the conventions above.
fn as_c_sees_it(source: &str) -> String {
    let mut text = String::new();
    let mut aliases = Vec::new();
    let mut in_enum = false;
    let mut in_inner_attribute = false;
    for line in source.lines() {
        if in_inner_attribute || line.starts_with("#![") {
            in_inner_attribute = !line.ends_with(']');
            continue;
        }
        if line.starts_with("//!") {
            continue;
        }
        text +=
            &without_unchecked(if line == DROP_IN_EXPORT { "#[unsafe(no_mangle)]" } else { line });
        text.push('\n');

        in_enum = line.starts_with("pub enum ") || in_enum && line.starts_with(' ');
        let line = line.trim_start();
        let variant = identifier(line);
        if !in_enum {
            aliases.clear();
        } else if let Some(alias) = line.strip_prefix("#[doc(alias = \"") {
            aliases.push(identifier(alias));
        } else if !variant.is_empty() && line.contains(',') {
            text.extend(aliases.drain(..).map(|alias| format!("{alias} = {variant},\n")));
        }
    }
    text
}

/// Replaces each `Unchecked<E>` with `E`.
fn without_unchecked(line: &str) -> String {
    let mut pieces = line.split("Unchecked<");
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |text, piece| text + &piece.replacen('>', "", 1))
}

/// Turns `typedef enum { ... } AnonymousE;` into `enum { ... };`, and gives a tag to the one
/// enumeration that programs know by that.
fn unname_enums(text: &str) -> String {
    let mut lines: Vec<&str> = Vec::new();
    let mut opening = 0;
    for line in text.lines() {
        if line == "typedef enum {" {
            opening = lines.len();
        }
        if line == "} LLVMByteOrdering;" {
            lines[opening] = "typedef enum LLVMByteOrdering {";
        }
        if line.starts_with("} Anonymous") {
            lines[opening] = "enum {";
            lines.push("};");
        } else {
            lines.push(line);
        }
    }
    lines.join("\n")
}

/// Each `family!` of `src/dwarf`, as an anonymous enum.
fn dwarf_constants() -> Result<String> {
    let mut text =
        "// The constants of DWARF and of debug-info nodes. If another header has these \
                    names, such as\n// <dwarf.h>, define IRMETA_NO_DWARF_CONSTANTS to leave them \
                    out.\n#ifndef IRMETA_NO_DWARF_CONSTANTS\n"
            .to_owned();
    for file in read_module(Path::new("src/dwarf"))? {
        for family in file.split("\nfamily! {\n").skip(1) {
            text.push('\n');
            let lines = family.lines().take_while(|line| *line != "}");
            for line in lines.map(str::trim) {
                match line {
                    "}" => writeln!(text, "}};")?,
                    _ if line.starts_with("///") => writeln!(text, "{line}")?,
                    _ if line.ends_with('{') => writeln!(text, "enum {{")?,
                    _ => writeln!(text, "  {line}")?,
                }
            }
        }
    }
    Ok(text + "\n#endif // IRMETA_NO_DWARF_CONSTANTS")
}
