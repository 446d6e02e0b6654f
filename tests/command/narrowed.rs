//! `irmeta diff` with `--only`, `--ignore` and `--summary`, on what clang makes of edited sources.

use serde_json::{Value, json};

use crate::support::*;

const SOURCE: &str = "
namespace n { struct Inner { int a; }; }
struct Node { Node *next; long key; n::Inner inner; union { int i; float f; }; int get(); virtual void v(); };
typedef struct { short s; } Alias;
enum { FIRST, LAST };
struct { char c; } lone [[gnu::used]];
void Node::v() { key = LAST; }
int count;
long sum(Node *node, Alias alias) {
  long total = 0; { int k = 1; total += k; } { long k = 2; total += k; }
  for (; node; node = node->next) total += node->key;
  return total;
}
";

/// The lines of the comparison with an edited source, which is in a folder of its own.
fn changes(old: &str, new: &str, options: &str) -> Vec<String> {
    let scratch = Scratch::new();
    scratch.file("a.cpp", SOURCE);
    scratch.file("b.cpp", &edited(SOURCE, old, new));
    let run = scratch.script(&format!(
        "compile() {{ clang++-22 -g -c -emit-llvm a.cpp -o $1; }}
         compile old.bc; mv b.cpp a.cpp; compile new.bc; irmeta diff old.bc new.bc {options}"
    ));
    assert_eq!((run.status, &*run.err), (i32::from(!run.out.is_empty()), ""));
    run.out.lines().map(String::from).collect()
}

const NONE: [&str; 0] = [];
const LAYOUT: &str = "--only types --ignore lines";

#[test]
fn comments_and_line_breaks_are_no_change_without_lines() {
    for (old, new) in [("namespace", "// One more.\nnamespace"), ("= 0; {", "= 0;\n\n    {")] {
        assert_ne!(changes(old, new, ""), NONE);
        assert_eq!(changes(old, new, "--ignore lines"), NONE);
    }
}

#[test]
fn a_change_of_layout_is_found_wherever_the_type_is() {
    for (old, new, entry) in [
        ("long key;", "char pad; long key;", "struct Node, member key: offset 128 -> 192"),
        ("long key;", "double key;", "struct Node, member key: baseType long -> double"),
        ("int a;", "int a, b;", "struct n::Inner: added member b"),
        ("float f;", "double f;", "member f: baseType float -> double"),
        ("short s;", "short r, s;", "member s: offset 0 -> 16"),
        ("char c;", "char b, c;", "member c: offset 0 -> 8"),
        ("{ FIRST,", "{ ZEROTH, FIRST,", "enumerator LAST: value 1 -> 2"),
        ("virtual void v();", "virtual void v(), w();", "struct Node: added function Node::w"),
    ] {
        let lines = changes(old, new, LAYOUT);
        assert!(lines.iter().any(|line| line.ends_with(entry)), "{new}: {lines:#?}");
    }
}

#[test]
fn nothing_else_is_a_change_of_layout() {
    for (old, new) in [
        ("int count", "struct Fresh { double d; } fresh; enum { OTHER } other; int count"),
        ("int get();", "int get(); int put(char); static int all;"),
        (
            "long sum(Node *node, Alias alias)",
            "struct { int c; } second; long add(Alias alias, Node *node)",
        ),
        ("long total = 0;", "unsigned total = 0; const Node *const *unused;"),
        ("struct { char c; } lone [[gnu::used]];", ""),
    ] {
        assert_eq!(changes(old, new, LAYOUT), NONE, "{new}");
    }
}

#[test]
fn each_aspect_has_only_its_own() {
    let of = |old, new| {
        ["functions", "variables"]
            .map(|it| changes(old, new, &format!("--ignore lines --only {it}")))
    };
    assert_eq!(of("long key;", "char pad; long key;"), [NONE; 2]);
    assert_eq!(
        of("long total", "int total"),
        [&[][..], &["function sum, variable total: type long -> int"]]
    );
    assert_eq!(of("int count", "int other, count"), [&[][..], &["module: added global other"]]);
    assert_eq!(of("int count", "void g() {} int count"), [&["module: added function g"][..], &[]]);
    let [functions, variables] = of("long sum", "int sum");
    assert!(
        functions.len() == 1 && functions[0].contains("long -> int") && variables.is_empty(),
        "{functions:?}"
    );
}

#[test]
fn attachments_can_be_singled_out_or_left_out() {
    let scratch = Scratch::new();
    let old = scratch.file("old.ll", LIST);
    let new = edited(&edited(LIST, "offset: 64", "offset: 8"), "!llvm.loop", "!other");
    let diff =
        |options: &[&str]| run(&[&["diff", &old, "-", "--summary"], options].concat(), &new).out;
    assert_eq!(
        diff(&["--only", "attachments"]),
        "        1  added !other\n        1  removed !llvm.loop\n"
    );
    assert_eq!(diff(&["--ignore", "llvm.loop,!other"]), "        1  changed offset\n");
    assert_eq!(diff(&["--only", "attachments,types"]).lines().count(), 3);
    let json: Value =
        serde_json::from_str(&diff(&["--only", "types", "--format", "json"])).unwrap();
    assert_eq!(json, json!({"equal": false, "summary": [{"name": "changed offset", "count": 1}]}));
}

#[test]
fn a_changed_field_has_its_values_as_data() {
    let scratch = Scratch::new();
    let old = scratch.file("old.ll", LIST);
    for (from, to, expected) in [
        ("\"value\"", "\"64\"", json!(["name", "value", "64"])),
        (", offset: 64", "", json!(["offset", 64, 0])),
        ("isLocal: false", "isLocal: true", json!(["isLocal", false, true])),
        ("DW_ATE_signed)", "DW_ATE_float)", json!(["encoding", "DW_ATE_signed", "DW_ATE_float"])),
        (
            "name: \"Node\", ",
            "name: \"Node\", identifier: \"id\", ",
            json!(["identifier", null, "id"]),
        ),
    ] {
        let run = run(&["diff", &old, "-", "--format", "json"], &edited(LIST, from, to));
        let entry = &serde_json::from_str::<Value>(&run.out).unwrap()["differences"][0];
        assert_eq!(json!([entry["field"], entry["old"], entry["new"]]), expected);
    }
}
