//! `dedup` and `strip --line-tables-only`, judged by what a debugger shows of the program.

use crate::support::*;

/// `program.ll`, linked from C files with these texts.
fn linked(units: &[&str], flags: &str) -> Scratch {
    let scratch = Scratch::new();
    for (text, at) in units.iter().zip(1..) {
        scratch.file(&format!("u{at}.c"), text);
    }
    scratch.output(&format!(
        "clang-22 -g {flags} -c -emit-llvm u*.c; irmeta link u*.bc -o program.ll"
    ));
    scratch
}

/// What gdb says to some commands about the program that a file compiles to.
fn in_gdb(scratch: &Scratch, file: &str, commands: &[&str]) -> String {
    let commands = String::from_iter(commands.iter().map(|it| format!(" -ex '{it}'")));
    scratch.output(&format!(
        "clang-22 -w -c {file} -o a.o; llvm-dwarfdump-22 --verify --quiet a.o; clang-22 a.o
         gdb -nx -batch {commands} ./a.out 2>&1 | sed -E 's/0x[0-9a-f]{{6,}}|process [0-9]+//g'"
    ))
}

#[test]
fn gdb_shows_the_same_after_merging() {
    let list = "typedef struct list { struct list *next; enum { RED, BLACK } colour; union { int i; } u; } List;";
    let unit = |name: &str, own: &str| {
        format!(
            "#line 1 \"shared.h\"\n{list}\nstruct state {{ {own} }};\ntypedef struct {{ {own} }} Own;
             void {name}(void) {{ List l = {{&l, BLACK, {{7}}}}; struct state s = {{1}}; Own o = {{2}};
             for (int i = 0; i < 2; i++) s.n++;\n}}"
        )
    };
    let main = "void a(void), b(void), c(void); int main(void) { a(); b(); c(); }";
    let scratch = linked(
        &[&unit("a", "int n;"), &unit("b", "long n, m;"), &unit("c", "long n, m;"), main],
        "",
    );
    let merged = scratch
        .output("irmeta dedup program.ll -o merged.ll; irmeta check merged.ll; cat merged.ll");
    let count = |part| merged.matches(part).count();
    assert_eq!([count("name: \"list\""), count("DICompileUnit"), count("distinct !{")], [1, 4, 3]);

    let questions = [
        "continue",
        "next",
        "info locals",
        "ptype List",
        "ptype struct state",
        "ptype Own",
        "print RED",
    ];
    let commands = [
        &["break a", "break b", "break c", "break main", "run"][..],
        &questions,
        &questions,
        &questions,
    ]
    .concat();
    let before = in_gdb(&scratch, "program.ll", &commands);
    assert_eq!(
        [before.matches("colour = BLACK").count(), before.matches("long m;").count()],
        [3, 4],
        "{before}"
    );
    assert_eq!(in_gdb(&scratch, "merged.ll", &commands), before);
}

#[test]
fn only_types_and_uniqued_nodes_merge() {
    let twice = |node: &str| {
        let [first, second] =
            [("!1", "!11"), ("!2", "!12")].map(|(a, b)| node.replace('A', a).replace('B', b));
        let text = format!("!n = !{{!1, !2}}\n{first}\n{second}\n");
        ["--emit=text", "--keep-numbers"]
            .map(|it| output(&["dedup", "-", it], &text).matches(" = ").count() - 1)
    };
    for (node, left) in [
        ("A = distinct !{A}", 2),
        ("A = distinct !{}", 2),
        ("A = distinct !{A, B}\nB = distinct !{B}", 4),
        ("A = distinct !DISubprogram(name: \"f\")", 2),
        ("A = distinct !DIGlobalVariable(name: \"g\")", 2),
        ("A = distinct !DISubroutineType(types: null)", 1),
        ("A = !{B, i8 1}\nB = !{A, i8 2}", 2),
        ("A = distinct !DICompositeType(tag: 19, elements: B)\nB = !{A}", 2),
    ] {
        assert_eq!(twice(node), [left; 2], "{node}");
    }
}

#[test]
fn many_copies_of_a_long_cycle_become_one() {
    let (length, copies) = (2000, 50);
    let heads = Vec::from_iter((0..copies).map(|copy| format!("!{}", copy * length)));
    let link = |at: usize| {
        format!(
            "!{at} = !{{!{}, i1 {}}}\n",
            at - at % length + (at + 1) % length,
            at.is_multiple_of(length)
        )
    };
    let text = format!(
        "!n = !{{{}}}\n{}",
        heads.join(", "),
        String::from_iter((0..length * copies).map(link))
    );
    assert_eq!(output(&["dedup", "-"], &text).lines().count(), 1 + length);
}

#[test]
fn a_backtrace_is_the_same_with_only_line_tables() {
    let inner = "struct big { int a[9]; } global;
        void stop(void);
        static inline __attribute__((always_inline)) void inlined(int n) {
          for (int i = 0; i < n; i++) {
        #line 70 \"generated.inc\"
            stop();
          }
        }
        void outer(int n) { inlined(n); global.a[0]++; }";
    let main =
        "void outer(int); __attribute__((noinline)) void stop(void) { __asm__ volatile(\"\"); }
        int main(int count, char **words) { outer(count); return 0; }";
    let scratch = linked(&[inner, main], "-O1");
    let stripped = scratch.output("irmeta strip --line-tables-only program.ll -o lines.ll; irmeta check lines.ll; cat lines.ll");
    for gone in
        ["Variable", "DICompositeType", "DIBasicType", "#dbg_", "DILexicalBlock(", "FullDebug"]
    {
        assert!(!stripped.contains(gone), "{gone}");
    }
    let commands = ["set print frame-arguments presence", "break stop", "run", "backtrace"];
    let [before, after] = ["program.ll", "lines.ll"]
        .map(|file| in_gdb(&scratch, file, &commands).replace("(...)", "()"));
    assert!(before.contains("inlined ()") && before.contains("generated.inc:70"), "{before}");
    assert_eq!(after, before);
}

#[test]
fn line_tables_are_what_llvm_leaves() {
    let scratch = Scratch::new();
    for text in [LIST, SHAPES, TREE] {
        scratch.file("in.ll", text);
        scratch.output(
            "opt-22 -S -passes=strip-nonlinetable-debuginfo in.ll -o theirs.ll
             irmeta strip --line-tables-only in.ll | opt-22 -S | irmeta diff theirs.ll - --ignore DIAssignID >&2",
        );
    }
}
