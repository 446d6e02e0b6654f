//! Every subcommand on bitcode, and which form is written.

use std::fs;

use crate::support::*;

/// Writes text as bitcode, and returns the path.
fn object(scratch: &Scratch, name: &str, text: &str) -> String {
    let path = scratch.file(name, "");
    output(&["print", "-", "--emit", "bitcode", "-o", &path], text);
    path
}

fn is_bitcode(path: &str) -> bool {
    fs::read(path).unwrap().starts_with(b"BC\xc0\xde")
}

#[test]
fn the_views_of_bitcode_are_those_of_its_text() {
    let scratch = Scratch::new();
    for text in [LIST, SHAPES, TREE] {
        // The name says nothing of the form.
        let bitcode = object(&scratch, "a.ll", text);
        assert_eq!(output(&["diff", "-", &bitcode], text), "");
        assert_eq!(output(&["check", &bitcode], ""), "");
        let printed = output(&["print", &bitcode], "");
        for args in [
            &["show", "!llvm.dbg.cu"][..],
            &["graph", "--max-nodes", "9999"],
            &["stats", "--format", "json"],
        ] {
            let view = |file| output(&[&[args[0], file], &args[1..]].concat(), &printed);
            assert_eq!(view(&bitcode).replace(&bitcode, "<stdin>"), view("-"), "{args:?}");
        }
    }
}

#[test]
fn bitcode_stays_bitcode_in_a_file_that_does_not_end_in_ll() {
    let scratch = Scratch::new();
    let (text, bitcode) = (scratch.file("in.ll", LIST), object(&scratch, "in.o", LIST));
    for command in [&["print"][..], &["strip"], &["remap", "--prefix-map", "/=/x"]] {
        for (input, name, emit, expected) in [
            (&text, "out.bc", &[][..], false),
            (&text, "out.ll", &["--emit", "bitcode"], true),
            (&bitcode, "out", &[], true),
            (&bitcode, "out.ll", &[], false),
            (&bitcode, "out.bc", &["--emit", "text"], false),
        ] {
            let out = scratch.file(name, "");
            output(&[command, &[input, "-o", &out], emit].concat(), "");
            assert_eq!(is_bitcode(&out), expected, "{command:?} {input} {name} {emit:?}");
        }
    }
    output(&["strip", &bitcode, "-o", &bitcode], "");
    assert!(is_bitcode(&bitcode) && !output(&["print", &bitcode], "").contains("!DI"));
}

#[test]
fn a_refusal_leaves_the_file_as_it_was() {
    let scratch = Scratch::new();
    let out = scratch.file("a.o", "old");
    for (text, release, cause) in [
        ("define void @f() {\n  future\n}\n", &[][..], "<stdin>:2:3"),
        (LIST, &["--llvm-version", "15"], "for LLVM 15, print text"),
    ] {
        let run = run(&[&["print", "-", "--emit", "bitcode", "-o", &out], release].concat(), text);
        assert!(run.status == 1 && run.err.contains(cause), "{run:?}");
        assert_eq!((fs::read(&out).unwrap(), scratch.file_count()), (b"old".into(), 1));
    }
}

#[test]
fn findings_and_damage_name_the_file() {
    let scratch = Scratch::new();
    let text = "define void @f() {\n  ret void, !range !0\n}\n!0 = !{}\n";
    let path = object(&scratch, "a.bc", text);
    let found = run(&["check", &path], "");
    assert!(found.status == 1 && found.err.contains("[in function 'f', node !0]"), "{found:?}");
    assert!(found.err.contains(&format!("--> {path}")), "{found:?}");

    fs::write(&path, &fs::read(&path).unwrap()[..100]).unwrap();
    for command in ["check", "print", "stats"] {
        let run = run(&[command, &path], "");
        let says = ["a.bc", "at offset", "the file is cut off"].map(|it| run.err.contains(it));
        assert_eq!((run.status, says, &*run.out), (1, [true; 3], ""), "{run:?}");
    }
}
