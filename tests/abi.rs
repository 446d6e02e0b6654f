//! Holds the C interface of both libraries to its record in `tests/abi.txt`.
//!
//! What is recorded can never change or go. An addition is recorded by running this with `BLESS=1`.
//! The record is taken from the generated headers, which a packaging test holds to the exports.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::Path;

const RECORD: &str = "tests/abi.txt";
const TITLE: &str =
    "# The C interface, which later versions keep. `BLESS=1 cargo test --test abi` adds to it.\n";
const HEADERS: [&str; 16] = [
    "irmeta.h",
    "irmeta/llvm-c/Analysis.h",
    "irmeta/llvm-c/BitReader.h",
    "irmeta/llvm-c/BitWriter.h",
    "irmeta/llvm-c/Comdat.h",
    "irmeta/llvm-c/Core.h",
    "irmeta/llvm-c/DebugInfo.h",
    "irmeta/llvm-c/Error.h",
    "irmeta/llvm-c/ErrorHandling.h",
    "irmeta/llvm-c/IRReader.h",
    "irmeta/llvm-c/Linker.h",
    "irmeta/llvm-c/Support.h",
    "irmeta/llvm-c/Target.h",
    "irmeta/llvm-c/TargetMachine.h",
    "irmeta/llvm-c/Transforms/PassBuilder.h",
    "irmeta/llvm-c/Types.h",
];

fn is_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// The value of an enumerator: a number, an earlier name, or shifts of them joined by `|`.
fn evaluate(expression: &str, known: &HashMap<String, i64>) -> i64 {
    let atom = |text: &str| match text.trim_matches([' ', '(', ')']) {
        hex if hex.starts_with("0x") => i64::from_str_radix(&hex[2..], 16).unwrap(),
        other => other.parse().unwrap_or_else(|_| known[other]),
    };
    let term = |text: &str| text.split("<<").map(atom).reduce(|a, b| a << b).unwrap();
    expression.split('|').map(term).fold(0, |a, b| a | b)
}

/// A line for each enumerator, so that an enumeration can grow.
fn enumerators(declaration: &str) -> Vec<String> {
    let (body, name) = declaration.split_once('{').unwrap().1.split_once('}').unwrap();
    let (mut known, mut next) = (HashMap::new(), 0);
    let items = body.split(',').map(str::trim).filter(|item| !item.is_empty());
    let line = |item: &str| {
        let (item, value) = item
            .split_once(" = ")
            .map_or((item, next), |(item, expression)| (item, evaluate(expression, &known)));
        known.insert(item.to_owned(), value);
        next = value + 1;
        format!("enum{name} {item} = {value}")
    };
    items.map(line).collect()
}

/// A function or a type of callback without the names of its parameters, which are free to change.
fn without_parameter_names(declaration: &str) -> String {
    let (head, parameters) = declaration.strip_suffix(')').unwrap().rsplit_once('(').unwrap();
    let types = parameters.split(", ").map(|parameter| match parameter.trim_end_matches(is_name) {
        "" => parameter,
        ty => ty.trim_end(),
    });
    format!("{head}({})", Vec::from_iter(types).join(", "))
}

/// One line for each function, type, enumerator and constant that a header declares.
fn interface(header: &str) -> Vec<String> {
    let (mut entries, mut code) = (Vec::new(), String::new());
    for line in header.lines().map(|line| line.split("//").next().unwrap().trim()) {
        let defines = line.starts_with("#define") && !line.starts_with("#define IRMETA_");
        if defines {
            // What a macro with parameters expands to is free to change.
            let head = line.split_inclusive(')').next().filter(|head| head.contains("..."));
            entries.push(head.unwrap_or(line).to_owned());
        } else if !line.starts_with('#') && !matches!(line, "" | "extern \"C\" {" | "}") {
            code = code + line + " ";
        }
    }
    let mut depth = 0;
    let ends = |c| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        c == ';' && depth == 0
    };
    for declaration in code.split(ends).map(str::trim).filter(|text| !text.is_empty()) {
        if declaration.trim_start_matches("typedef ").starts_with("enum ") {
            entries.extend(enumerators(declaration));
        } else if declaration.ends_with(')') {
            entries.push(without_parameter_names(declaration));
        } else {
            entries.push(declaration.to_owned());
        }
    }
    entries
}

#[test]
fn the_interface_keeps_to_its_record() {
    let generated = Path::new(env!("OUT_DIR")).join("include");
    let mut current = BTreeSet::new();
    for header in HEADERS.map(Path::new) {
        let name = header.file_name().unwrap().display();
        let entries = interface(&fs::read_to_string(generated.join(header)).unwrap());
        current.extend(entries.iter().map(|entry| format!("{name}: {entry}")));
    }
    let record = fs::read_to_string(RECORD).unwrap();
    let recorded =
        record.lines().filter(|line| !line.starts_with('#')).map(str::to_owned).collect();
    let lost = Vec::from_iter(BTreeSet::difference(&recorded, &current));
    assert!(lost.is_empty(), "these have changed or gone, which breaks programs: {lost:#?}");
    if std::env::var_os("BLESS").is_some_and(|value| value == "1") {
        let lines = current.iter().map(|line| format!("{line}\n"));
        return fs::write(RECORD, TITLE.to_owned() + &String::from_iter(lines)).unwrap();
    }
    let added = Vec::from_iter(current.difference(&recorded));
    assert!(added.is_empty(), "these are new; BLESS=1 records them for good: {added:#?}");
}

#[test]
fn the_record_has_values_and_layouts_but_no_parameter_names() {
    let header = "#define IRMETA_H\n#define MOST 3\nextern \"C\" {\n/// A; b.\n\
                  typedef enum {\n A,\n B = (1 << 4),\n C,\n D = A,\n} E;\n\
                  typedef struct {\n int a;\n char *b;\n} S;\n\
                  bool f(const char *name,\n S s);\nint g(void);\n}\n";
    let expected = [
        "#define MOST 3",
        "enum E A = 0",
        "enum E B = 16",
        "enum E C = 17",
        "enum E D = 0",
        "typedef struct { int a; char *b; } S",
        "bool f(const char *, S)",
        "int g(void)",
    ];
    assert_eq!(interface(header), expected);
}
