//! The C and C++ in README.md and docs/ compiles, and its whole programs run.
//!
//! | Fence | What is done |
//! |---|---|
//! | `c` or `cpp`, with `int main(` | Run. It has to print the next block, if that is marked `output` |
//! | `c` or `cpp`, without | Compiled as statements that follow the page's earlier ones |
//! | `c file` | Compiled as a file, and not run |
//! | `c from=PATH` | Its lines are found in that file, in order. `...` stands for any |
//!
//! A line `<!-- given: MDRef file; -->` declares names for the statements after it.

mod c_tools;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use c_tools::{SCRATCH, compiler, libraries, run};

struct Block {
    /// The line of the opening fence, from 1.
    line: usize,
    words: Vec<String>,
    given: String,
    text: String,
}

fn blocks(page: &str) -> Vec<Block> {
    let (mut blocks, mut given, mut lines) = (Vec::new(), String::new(), page.lines().enumerate());
    while let Some((index, line)) = lines.next() {
        if let Some(names) = line.trim().strip_prefix("<!-- given:") {
            given += names.trim_end_matches("-->");
        } else if let Some(info) = line.trim_start().strip_prefix("```") {
            let inside = lines.by_ref().take_while(|(_, line)| line.trim() != "```");
            let text = inside.map(|(_, line)| format!("{line}\n")).collect();
            let words = info.split_whitespace().map(|word| word.replace("c++", "cpp")).collect();
            blocks.push(Block { line: index + 1, words, given: given.clone(), text });
        }
    }
    blocks
}

fn check_excerpt(place: &str, excerpt: &str, path: &str) {
    let file = fs::read_to_string(path).unwrap();
    let mut lines = file.lines().map(str::trim);
    for wanted in excerpt.lines().map(str::trim) {
        let found = matches!(wanted, "" | "..." | "// ...") || lines.any(|line| line == wanted);
        assert!(found, "{place}: {path} does not go on with `{wanted}`");
    }
}

/// A command that compiles `text`.
fn compile(language: &str, text: &str) -> Command {
    let source = Path::new(SCRATCH).join("documented").with_extension(language);
    fs::write(&source, text).unwrap();
    let mut command = compiler(if language == "c" { "c99" } else { "c++17" });
    let allowed = ["unused", "unused-parameter", "uninitialized"];
    command.args(allowed.map(|warning| format!("-Wno-{warning}"))).arg(source);
    command
}

fn check_program(place: &str, mut command: Command, expected: Option<&Block>) {
    let program = Path::new(SCRATCH).join("documented");
    run(command.args(libraries()).arg("-o").arg(&program));
    let output = Command::new(program).current_dir(SCRATCH).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{place}");
    assert!(output.status.success(), "{place}: {}", output.status);
    if let Some(expected) = expected {
        assert_eq!(String::from_utf8_lossy(&output.stdout), expected.text, "{place}");
    }
}

/// Each fragment has opened two scopes, for what it is given and for itself, so that it may
/// declare a name again.
fn function_of(language: &str, fragments: &[String]) -> String {
    let mut headers = vec!["stdio.h", "stdlib.h", "string.h"];
    headers.extend([
        "llvm-c/Analysis.h",
        "llvm-c/BitWriter.h",
        "llvm-c/Core.h",
        "llvm-c/DebugInfo.h",
        "llvm-c/IRReader.h",
    ]);
    headers.push(if language == "c" { "irmeta.h" } else { "irmeta.hpp" });
    let includes = headers.iter().map(|header| format!("#include <{header}>\n"));
    let (includes, closing) = (String::from_iter(includes), "}}".repeat(fragments.len()));
    format!("{includes}int fragments(void) {{\n{}{closing}\nreturn 0;\n}}\n", fragments.concat())
}

/// Returns how many blocks were checked.
fn check_page(path: &Path, language: &str) -> usize {
    let blocks = blocks(&fs::read_to_string(path).unwrap());
    let (mut fragments, mut declared, mut count) = (Vec::new(), 0, 0);
    for (index, block) in blocks.iter().enumerate() {
        let Some((_, options)) = block.words.split_first().filter(|(first, _)| *first == language)
        else {
            continue;
        };
        let place = format!("{}:{}", path.display(), block.line);
        let text = format!("#line {} \"{}\"\n{}", block.line + 1, path.display(), block.text);
        match options {
            [] if block.text.contains("int main(") => {
                let is_output = |next: &&Block| next.words.iter().any(|word| word == "output");
                let expected = blocks.get(index + 1).filter(is_output);
                check_program(&place, compile(language, &text), expected);
            }
            [] => {
                fragments.push(format!("{{ {} {{\n{text}", &block.given[declared..]));
                declared = block.given.len();
            }
            [option] if option == "file" => {
                drop(run(compile(language, &text).arg("-fsyntax-only")))
            }
            [option] if option.starts_with("from=") => {
                check_excerpt(&place, &block.text, &option["from=".len()..]);
            }
            _ => panic!("{place}: unknown options {options:?}"),
        }
        count += 1;
    }
    if !fragments.is_empty() {
        run(compile(language, &function_of(language, &fragments)).arg("-fsyntax-only"));
    }
    count
}

#[test]
fn the_code_in_the_docs_compiles_and_runs() {
    let docs = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let mut pages: Vec<PathBuf> =
        docs.filter(|path| path.extension() == Some("md".as_ref())).collect();
    pages.push("README.md".into());
    for language in ["c", "cpp"] {
        let count: usize = pages.iter().map(|page| check_page(page, language)).sum();
        assert!(count > 0, "no block of {language} was found");
    }
}
