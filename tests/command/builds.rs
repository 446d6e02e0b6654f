//! `check`, `stats` and `link` on many files, folders, archives and objects.

use serde_json::{Value, json};

use crate::support::*;

/// A folder with `a.c`, `b.c` and `c.c`, which share a header.
fn sources() -> Scratch {
    let scratch = Scratch::new();
    scratch.file("n.h", "struct node { struct node *next; struct { int x; } inner; };\n");
    for name in ["a", "b", "c"] {
        let code = format!(
            "static int own(void) {{ return 1; }}\nint {name}(struct node *n) {{ return own(); }}"
        );
        scratch.file(&format!("{name}.c"), &format!("#include \"n.h\"\n{code}\n"));
    }
    scratch
}

/// The files that define `struct node`, if several do.
fn files_with_node(json: &str) -> Value {
    let statistics: Value = serde_json::from_str(json).unwrap();
    let row =
        statistics["copies"].as_array().unwrap().iter().find(|it| it["name"] == "struct node");
    row.map_or(Value::Null, |row| row["files"].clone())
}

#[test]
fn bitcode_is_found_in_every_kind_of_object() {
    let scratch = sources();
    for flags in [
        "-flto",
        "-flto=thin",
        "-flto -ffat-lto-objects",
        "-fembed-bitcode",
        "-fembed-bitcode -target x86_64-apple-macos",
        "-fembed-bitcode -target x86_64-pc-windows-msvc",
        "-fembed-bitcode -target wasm32",
    ] {
        let json = scratch
            .output(&format!("clang-22 -g {flags} -c a.c b.c; irmeta stats a.o b.o --format json"));
        assert_eq!(files_with_node(&json), json!(["a.o", "b.o"]), "{flags}");
    }
}

#[test]
fn a_folder_gives_its_modules_in_order_and_nothing_else() {
    let json = sources().output(
        "mkdir -p out/deep; clang-22 -g -fembed-bitcode -c a.c b.c; clang-22 -g -c c.c
         llvm-ar-22 rc out/deep/lib.a b.o c.o n.h a.o; llvm-ar-22 rcT out/thin.a a.o
         clang-22 -g -S -emit-llvm a.c -o out/z.ll; clang-22 -g -c -emit-llvm c.c -o out/bitcode
         clang-22 -shared a.o b.o -o out/linked.so; cp c.o n.h out; mkfifo out/pipe; ln -s . out/loop
         irmeta check out; irmeta stats out --format json",
    );
    let expected = [
        "out/bitcode",
        "out/deep/lib.a(b.o)",
        "out/deep/lib.a(a.o)",
        "out/thin.a(../a.o)",
        "out/z.ll",
    ];
    assert_eq!(files_with_node(&json), json!(expected));
}

#[test]
fn an_rlib_is_read() {
    let scratch = Scratch::new();
    scratch.file("tree.rs", include_str!("inputs/tree.rs"));
    let text = scratch.output(
        "rustc -g --crate-type rlib tree.rs; irmeta check libtree.rlib; irmeta stats libtree.rlib",
    );
    assert!(text.contains("DISubprogram") && text.contains("tree::"), "{text}");
}

#[test]
fn each_of_several_modules_in_one_file_counts() {
    let scratch = sources();
    let json = scratch.output(
        "clang-22 -g -fembed-bitcode -shared a.c b.c -o x.so; irmeta stats x.so --format json",
    );
    assert_eq!(files_with_node(&json), json!(["x.so(module 1)", "x.so(module 2)"]));
    scratch.file("v.cpp", "struct V { virtual int f(); };\nint V::f() { return 1; }\n");
    let linked = scratch.output(
        "clang++-22 -g -flto=thin -fwhole-program-vtables -fvisibility=hidden -c v.cpp
         ! irmeta print v.o 2>/dev/null; irmeta check v.o; irmeta link v.o",
    );
    assert!(linked.contains("@_ZTV1V = hidden") && linked.contains("define hidden"), "{linked}");
}

#[test]
fn results_keep_the_order_of_the_files_however_long_each_takes() {
    let scratch = Scratch::new();
    scratch.file("000.ll", &chain(200_000, "!{!200001}"));
    let names = Vec::from_iter((0..200).map(|at| format!("./{at:03}.ll")));
    names[1..].iter().for_each(|name| drop(scratch.file(name, "!0 = !{!1}\n")));
    let run = scratch.script("irmeta check . --format json");
    let entries: Vec<Value> = serde_json::from_str(&run.out).unwrap();
    assert_eq!(Vec::from_iter(entries.iter().map(|it| it["file"].as_str().unwrap())), names);
}

#[test]
fn a_bad_file_is_reported_and_the_rest_are_weighed() {
    let scratch = sources();
    scratch.output(
        "clang-22 -g -flto -c a.c b.c; clang-22 -c c.c; llvm-ar-22 rc whole.a a.o b.o; mkdir none; llvm-ar-22 rc none.a",
    );
    scratch.output("echo '!0 = !{' >bad.ll; head -c 99 a.o >cut.bc; head -c 99 c.o >cut.o; head -c -99 whole.a >cut.a");
    for (bad, status, message) in [
        ("bad.ll", 1, "bad.ll:"),
        ("cut.bc", 1, "cut off"),
        ("cut.o", 2, "cannot read 'cut.o'"),
        ("cut.a", 2, "'cut.a(b.o)': the archive is cut off"),
        ("c.o", 2, "'c.o': it has no LLVM text or bitcode"),
        ("none", 2, "'none': it has no LLVM text or bitcode"),
        ("none.a", 2, "'none.a': it has no LLVM text or bitcode"),
        ("absent", 2, "cannot read 'absent'"),
    ] {
        let run = scratch.script(&format!("irmeta stats a.o {bad} b.o --format json"));
        assert!(run.status == status && run.err.contains(message), "{bad}: {}", run.err);
        assert_eq!(files_with_node(&run.out).as_array().unwrap().last().unwrap(), "b.o");
        assert_eq!(scratch.script(&format!("irmeta check a.o {bad}")).status, status);
        assert_eq!(scratch.script(&format!("irmeta link {bad} -o out || test ! -e out")).status, 0);
    }
}

#[test]
fn copies_are_the_same_definition_and_not_the_same_name() {
    let scratch = sources();
    let statistics = |files: &str| -> Value {
        serde_json::from_str(&scratch.output(&format!("irmeta stats {files} --format json")))
            .unwrap()
    };
    scratch.output("mkdir sub; cd sub; clang-22 -g -flto -c ../a.c -o ../a.o; cd ..; clang-22 -g -flto -c b.c c.c");
    scratch.output("llvm-link-22 a.o b.o c.o -o all.bc");
    let (one, three) = (statistics("b.o"), statistics("a.o b.o c.o"));
    let rows = three["copies"].as_array().unwrap();
    let mut names = Vec::from_iter(
        rows.iter().map(|it| it["name"].as_str().unwrap().split(" at ").next().unwrap()),
    );
    names.sort_unstable();
    assert_eq!(names, ["struct node", "type int", "unnamed struct"]);
    assert!(rows.iter().all(|row| row["count"] == 3) && one["copies"] == json!([]));
    let bytes = |all: &Value, table: &str| all[table][0]["bytes"].as_u64().unwrap();
    assert_eq!(bytes(&statistics("b.o b.o"), "types"), 2 * bytes(&one, "types"));
    let linked = &statistics("all.bc")["copies"][0];
    assert_eq!((&linked["count"], &linked["files"]), (&json!(3), &json!(["all.bc"])));
}

#[test]
fn linking_gives_the_text_of_llvm_link() {
    let scratch = sources();
    scratch.file("shapes.cpp", include_str!("inputs/shapes.cpp"));
    // The two differ in a type's members, of which the first file's have to win.
    for (name, used) in [("x", "0"), ("y", "S::k")] {
        let text = format!(
            "struct S {{ static const int k = 7; S *next; template <int *p> struct T {{}}; }};
             namespace geometry {{ struct Shape; }}
             extern int g; S::T<&g> {name}t;
             int {name}(S s, geometry::Shape *) {{ return {used}; }}"
        );
        scratch.file(&format!("{name}.cpp"), &text);
    }
    for (flag, ending) in [("-S", "ll"), ("-c", "bc")] {
        scratch.output(&format!(
            "clang-22 -g {flag} -emit-llvm *.c *.cpp; files=$(echo {{a,b,c,x,y,shapes}}.{ending})
             irmeta link $files >ours; llvm-link-22 -S $files | diff - ours >&2"
        ));
    }
    assert_eq!(scratch.output("irmeta link a.bc b.ll -o out; head -c 2 out"), "BC");
    let conflict = scratch.script("irmeta link a.ll a.bc");
    assert!(
        conflict.status == 1 && conflict.out.is_empty() && conflict.err.contains("a.bc"),
        "{conflict:?}"
    );
}

#[test]
fn linking_upgrades_old_debug_calls_as_llvm_does() {
    let scratch = Scratch::new();
    let text = r#"
define void @f(ptr %p) !dbg !2 {
  call void @llvm.dbg.addr(metadata ptr %p, metadata !3, metadata !DIExpression()), !dbg !4
  call void @llvm.dbg.value(metadata ptr %p, i64 0, metadata !3, metadata !DIExpression()), !dbg !4
  call void @llvm.dbg.value(metadata ptr %p, i64 8, metadata !3, metadata !DIExpression()), !dbg !4
  ret void
}
declare void @llvm.dbg.addr(metadata, metadata, metadata)
declare void @llvm.dbg.value(metadata, i64, metadata, metadata)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!5}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a.c", directory: "")
!2 = distinct !DISubprogram(name: "f", unit: !0)
!3 = !DILocalVariable(name: "x", scope: !2)
!4 = !DILocation(line: 1, scope: !2)
!5 = !{i32 2, !"Debug Info Version", i32 3}
"#;
    scratch.file("old.ll", text);
    assert_eq!(scratch.output("irmeta link old.ll"), scratch.output("llvm-link-22 -S old.ll"));

    // A call that only looks like one of them stays, and may stand beside records.
    scratch.file("odd.ll", &text.replace("dbg.addr", "dbg.other"));
    let linked = scratch.output("irmeta link odd.ll");
    assert!(linked.contains("#dbg_value") && linked.contains("call void @llvm.dbg.other"));
    scratch.file("linked.ll", &linked);
    scratch.output("llvm-as-22 linked.ll");
    assert_eq!(scratch.output("irmeta print linked.ll"), linked);
}
