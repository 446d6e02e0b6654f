//! What the reader says about a file that it refuses.

use irmeta::{Error, ErrorKind};

use super::*;

fn refusal(text: impl AsRef<[u8]>) -> Error {
    Context::new().read_module("in.ll", text.as_ref()).unwrap_err()
}

#[test]
fn an_error_shows_the_place_the_cause_and_the_line() {
    let error = refusal("; \u{1b}[31m\n!0 = !DIFile(filename: \"\u{e9}\u{1b}\",\tdirectory: 3)\n");
    let expected = "in.ll:2:41: error: expected a string in double quotes, found '3'
!0 = !DIFile(filename: \"\u{e9}\\1B\", directory: 3)
                                          ^";
    assert_eq!(error.to_string(), expected);
    assert_eq!(error.kind(), ErrorKind::Syntax);
}

/// `^` in each text marks the place of the error.
#[test]
fn what_llvm_refuses_is_refused_at_its_place() {
    let cases = [
        ("!0 = ^!DIFuture(a: 1)", "'DIFuture' is unknown to LLVM 23"),
        ("!0 = !DIBasicType(^colour: 1)", "'colour' of DIBasicType is unknown to LLVM 23"),
        ("!0 = !DISubprogram(^variables: null)", "renamed it to 'retainedNodes'"),
        ("!0 = !DIBasicType(flags: ^DIFlagFuture)", "unknown to LLVM 23"),
        ("!0 = !DIBasicType(size: 1, ^size: 2)", "given twice"),
        ("!0 = !DIBasicType(align: ^4294967296)", "expected 0 to 4294967295"),
        ("!0 = !DIBasicType(size: ^-1)", "expected 0 to"),
        ("!0 = ^!DILocation(line: 1)", "needs the field 'scope'"),
        ("!0 = !DILocation(scope: ^null)", "cannot be null"),
        ("!0 = ^!DIAssignID()", "has to be distinct"),
        ("!0 = ^!DIEnumerator(name: \"a\", value: -1, isUnsigned: true)", "negative"),
        ("!0 = ^!DIFile(filename: \"\", directory: \"\", checksum: \"0\")", "both"),
        ("!0 = ^!DIArgList()", "debug record or a call"),
        ("!0 = !{^!1}\n!2 = !{}", "!1 is used here but never defined"),
        ("!0 = !{}\n^!0 = !{}", "defined twice"),
        ("!0 = !{^!4294967296}", "at most 4294967295"),
        ("!0 = !{ptr ^@g}", "does not define '@g'"),
        ("!0 = !{i32 ^%x}", "local value"),
        ("!0 = !{i32 ^null}", "no value of type i32"),
        ("!0 = !{float ^1}", "floating-point"),
        ("!0 = !{^i0 0}", "1 to 8388608 bits"),
        ("!n = !{^!\"a\"}", "number of a node"),
        ("^int main() {}", "expected a global"),
        ("define void @f() { ret void, !a ^!\"s\" }", "expected a node"),
        ("define void @f() { call void @g(metadata i32 ^%y) ret void }", "does not define '%y'"),
        ("define void @f() { ^#dbg_label(!{}, !{}) }", "needs an instruction"),
    ];
    for (marked, cause) in cases {
        let text = marked.replace('^', "") + "\n; end\n";
        assert!(try_opt(22, &["-disable-verify"], &text).is_err(), "LLVM reads {text}");
        let (error, before) = (refusal(&text), &marked[..marked.find('^').unwrap()]);
        let at = error.position().unwrap();
        let place = (before.split('\n').count(), before.rsplit('\n').next().unwrap().len() + 1);
        assert!(error.message().contains(cause), "{error}");
        assert_eq!((at.line as usize, at.column as usize), place, "{error}");
    }
}

#[test]
fn other_kinds_of_file_are_named_with_the_way_out() {
    for (start, cause) in [
        (&b"\x7fELF\x02"[..], "-emit-llvm"),
        (b"!<arch>\n", "archive"),
        (b"\x1f\x8b\x08", "unpack"),
        (b"\xff\xfe;\0 ", "cut off"),
    ] {
        assert!(refusal(start).message().contains(cause), "{cause}");
    }
}

#[test]
fn a_file_cut_anywhere_in_its_code_or_metadata_says_so() {
    let first = PROGRAM.find("!dbg").unwrap() + 1;
    for end in first..PROGRAM.trim_end().len() {
        let error = refusal(&PROGRAM[..end]);
        assert!(error.message().contains("cut off"), "{error}");
    }
}

#[test]
fn limits_are_refused_by_name() {
    for text in [
        format!("!0 = {}", "!{".repeat(100_000)),
        format!("!0 = !{{{}", "[1 x ".repeat(100_000)),
        format!("!0 = !{{i8{} null}}", "*".repeat(100_000)),
        format!("!0 = !{{i8388608 {}}}", "9".repeat(1_000_000)),
    ] {
        let error = refusal(text);
        assert_eq!(error.kind(), ErrorKind::Limit, "{error}");
        assert!(error.to_string().len() < 1000);
    }
}

#[test]
fn a_refused_file_leaves_the_context_as_good_as_new() {
    let mut context = Context::new();
    context.read_module("cut.ll", &PROGRAM[..PROGRAM.len() - 200]).unwrap_err();
    for _ in 0..2 {
        let module = context.read_module("whole.ll", PROGRAM).unwrap();
        assert_eq!(print(&mut context, module, PrintOptions::new()), PROGRAM);
    }
}
