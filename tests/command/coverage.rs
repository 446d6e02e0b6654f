//! `irmeta coverage`

use serde_json::{Value, json};

use crate::support::*;

const BEFORE: &str = r#"
define i32 @f(i32 %a, ptr %p) !dbg !2 {
  %slot = alloca i32
    #dbg_value(i32 %a, !4, !DIExpression(), !6)
  %b = add i32 %a, 1, !dbg !6
    #dbg_value(i32 %b, !4, !DIExpression(), !6)
    #dbg_value(i32 %b, !5, !DIExpression(), !6)
  %c = mul i32 %b, 2, !dbg !7
  %d = sub i32 %c, 3, !dbg !8
  store i32 %d, ptr %p
  ret i32 %d, !dbg !7
}
define void @bare() {
  ret void
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!9}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "")
!2 = distinct !DISubprogram(name: "f", unit: !0, type: !DISubroutineType(types: !{}), retainedNodes: !{!3, !4})
!3 = !DILocalVariable(name: "unused", scope: !2)
!4 = !DILocalVariable(name: "x", scope: !2)
!5 = !DILocalVariable(name: "k", scope: !2)
!6 = !DILocation(line: 4, column: 2, scope: !2)
!7 = !DILocation(line: 5, column: 9, scope: !2)
!8 = !DILocation(line: 0, scope: !2)
!9 = !{i32 2, !"Debug Info Version", i32 3}
"#;

#[test]
fn each_function_has_its_gaps_in_either_form_of_debug_info() {
    let expected = "\
f: 3 of 6 instructions with a line, 2 of 3 variables with a value
  instruction 1 `%slot = alloca i32, align 4` has no location
  instruction 4 `%d = sub i32 %c, 3` is at line 0
  instruction 5 `store i32 %d, ptr %p, align 4` has no location
  variable 'unused' has no value
bare: the function has no debug info
";
    assert_eq!(output(&["coverage", "-"], BEFORE), expected);
    let with_calls = output(&["print", "-", "--llvm-version", "16"], BEFORE);
    assert_eq!(
        output(&["coverage", "-"], &with_calls),
        expected.replace("n 4", "n 7").replace("n 5", "n 8").replace("align 7", "align 4")
    );
    let json: Value =
        serde_json::from_str(&output(&["coverage", "-", "--format", "json"], BEFORE)).unwrap();
    let f = &json["functions"][0];
    let counts = ["instructions", "without_location", "at_line_0", "variables", "without_value"]
        .map(|key| f[key].clone());
    assert_eq!(json!(counts), json!([6, 2, 1, 3, 1]));
    assert_eq!(
        f["gaps"][3],
        json!({"kind": "value", "subject": "variable 'unused'", "message": "has no value"})
    );
}

#[test]
fn only_what_was_lost_is_listed() {
    let scratch = Scratch::new();
    let before = scratch.file("before.ll", BEFORE);
    let record = "    #dbg_value(i32 %b, !5, !DIExpression(), !6)\n";
    for (old, new, lost) in [
        ("2, !dbg !7", "2", "f: instruction 3 `%c = mul i32 %b, 2` lost its location, 5:9\n"),
        ("2, !dbg !7", "2, !dbg !8", "f: instruction 3 `%c = mul i32 %b, 2` lost its line, 5\n"),
        (
            "  ret i32",
            "  fence acquire\n  ret i32",
            "f: instruction 6 `fence acquire` is new, and has no location\n",
        ),
        ("i32 %b, !5", "i32 poison, !5", "f: variable 'k' lost its value\n"),
        ("i32 %b, !5", "!{}, !5", "f: variable 'k' lost its value\n"),
        (record, "", "f: variable 'k' lost its value\n"),
        ("i32 %b, !4", "i32 undef, !4", "f: variable 'x' lost 1 of its 2 values\n"),
        (" !dbg !2 {", " {", "f: the function lost its debug info\n"),
        ("    #dbg_value(i32 %b, !4, !DIExpression(), !6)\n", "", ""),
        ("  store i32 %d, ptr %p\n", "", ""),
        ("store i32 %d", "store volatile i32 7", ""),
        ("mul i32 %b, 2", "shl i32 %b, 1", ""),
        ("%slot = alloca i32", "%slot = alloca i32\n  %more = alloca i8", ""),
        ("@bare", "@other", ""),
        ("@f(", "@f.1(", ""),
    ] {
        let run = run(&["coverage", &before, "-"], &edited(BEFORE, old, new));
        assert_eq!(
            (run.status, &*run.out, &*run.err),
            (i32::from(!lost.is_empty()), lost, ""),
            "{new}"
        );
    }
    let moved = edited(
        &edited(BEFORE, "  store i32 %d, ptr %p\n", ""),
        "  %slot",
        "  store i32 %a, ptr %p\n  %slot",
    );
    assert_eq!(output(&["coverage", &before, "-"], &moved), "");
    assert_eq!(run(&["coverage", &before, "-"], "!0 = !{").status, 2);
}

#[test]
fn passes_are_judged_as_debugify_judges_them() {
    let scratch = Scratch::new();
    scratch.file("a.c", include_str!("../text/cases/ordinary.c"));
    scratch.file(
        "hoisted.c",
        "void f(int *p, int n, int k) { for (int i = 0; i < n; i++) p[i] = k * k; }",
    );
    scratch.output("clang-22 -g -Xclang -disable-O0-optnone -c -emit-llvm *.c");
    for (file, passes, loses) in [
        ("a", "mem2reg", false),
        ("a", "sroa,early-cse", false),
        ("hoisted", "sroa,loop-mssa(licm)", true),
    ] {
        let theirs = scratch.script(&format!(
            "opt-22 -verify-debuginfo-preserve -passes='{passes}' {file}.bc -o after.bc"
        ));
        let ours = scratch.script(&format!("irmeta coverage {file}.bc after.bc"));
        assert_eq!(
            (theirs.err.contains("FAIL"), ours.status),
            (loses, loses.into()),
            "{passes}: {}",
            ours.out
        );
        assert_eq!(ours.out.lines().count(), theirs.err.matches("WARNING").count(), "{passes}");
    }
}
