//! What all subcommands have in common.

use std::fs;
use std::process::Stdio;

use crate::support::*;

/// Each subcommand that writes results, with the arguments that follow its file.
const SUBCOMMANDS: [(&str, &[&str]); 10] = [
    ("print", &[]),
    ("stats", &[]),
    ("show", &["!0"]),
    ("graph", &["!0"]),
    ("strip", &[]),
    ("coverage", &[]),
    ("export", &[]),
    ("link", &[]),
    ("dedup", &[]),
    ("remap", &["--prefix-map", "/a=/b"]),
];

#[test]
fn help_has_examples_and_the_version_is_the_crate_s() {
    assert_eq!(output(&["--version"], ""), concat!("irmeta ", env!("CARGO_PKG_VERSION"), "\n"));
    assert!(output(&["--help"], "").contains("Examples:"));
    for name in
        SUBCOMMANDS.map(|(name, _)| name).into_iter().chain(["check", "diff", "completions"])
    {
        let help = output(&[name, "--help"], "");
        assert!(help.split_once("Examples:").unwrap().1.contains(&format!("irmeta {name}")));
    }
    assert_eq!([&[][..], &["print"], &["pirnt", "-"]].map(|args| run(args, "").status), [2; 3]);
}

#[test]
fn completions_know_the_options() {
    for shell in ["bash", "zsh", "fish"] {
        assert!(output(&["completions", shell], "").contains("prefix-map"), "{shell}");
    }
}

#[test]
fn compiler_output_comes_back_as_it_was() {
    for text in [LIST, SHAPES, TREE] {
        assert_eq!(output(&["print", "-"], text), text);
    }
}

#[test]
fn the_output_may_be_the_input() {
    let scratch = Scratch::new();
    for (name, more) in SUBCOMMANDS {
        let path = scratch.file("a é.ll", LIST);
        assert_eq!(output(&[&[name, &path, "-o", &path], more].concat(), ""), "");
        assert_eq!(
            fs::read_to_string(&path).unwrap(),
            output(&[&[name, "-"], more].concat(), LIST)
        );
    }
    assert_eq!(scratch.file_count(), 1);
}

#[test]
fn a_failure_leaves_the_output_as_it_was() {
    let scratch = Scratch::new();
    let kept = scratch.file("kept.ll", LIST);
    for (name, more) in SUBCOMMANDS {
        let broken = run(&[&[name, "-", "-o", &kept], more].concat(), "!0 = !{!1}\n");
        assert!(broken.status == 1 && broken.err.starts_with("<stdin>:1:8: error: "), "{broken:?}");
        let absent = run(&[&[name, "absent.ll", "-o", &kept], more].concat(), "");
        assert!(absent.status == 2 && absent.err.contains("'absent.ll'"), "{absent:?}");
        let nowhere = run(&[&[name, &kept, "-o", &format!("{kept}/out")], more].concat(), "");
        assert!(nowhere.status == 2 && nowhere.err.contains("cannot write"), "{nowhere:?}");
    }
    assert_eq!(run(&["show", &kept, "absent", "-o", &kept], "").status, 2);
    assert_eq!((fs::read_to_string(&kept).unwrap(), scratch.file_count()), (LIST.into(), 1));
}

#[test]
fn a_closed_pipe_is_a_quiet_end() {
    let scratch = Scratch::new();
    let [list, tree] =
        [("list.ll", LIST), ("tree.ll", TREE)].map(|(name, text)| scratch.file(name, text));
    let runs = SUBCOMMANDS.map(|(name, more)| ([&[name, &list], more].concat(), 0));
    let others =
        [(vec!["diff", &list, &tree], 1), (vec!["completions", "bash"], 0), (vec!["--help"], 0)];
    for (args, status) in runs.into_iter().chain(others) {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = command().args(&args).stdin(Stdio::null()).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(status), Vec::new()), "{args:?}");
    }
}

#[test]
fn no_name_can_steer_a_terminal() {
    let scratch = Scratch::new();
    let odd = ["Node", "sum", "list.c"].iter().fold(LIST.to_owned(), |text, name| {
        text.replace(&format!("\"{name}\""), &format!("\"{ODD_NAME_IN_TEXT}\""))
    });
    let odd = odd.replace("@total", "@\"raw\x1b[31m\"");
    let odd = format!("{odd}define void @\"\x1b[31m\"() {{\n  ret void\n}}\n");
    let list = scratch.file("list.ll", LIST);
    for args in [
        &["stats", "-"][..],
        &["stats", "-", "--format", "json"],
        &["show", "-", "@sum", "--depth", "9"],
        &["show", "-", "int", "--users", "--depth", "9"],
        &["show", "-", "\x1b[31m"],
        &["graph", "-", "--max-nodes", "200"],
        &["diff", "-", &list],
        &["diff", "-", &list, "--only", "functions"],
        &["export", "-"],
        &["coverage", "-"],
        &["stats", "-", &scratch.file("\x1b[31m.ll", &odd)],
        &["check", "\x1b[31m"],
        &["diff", &list, "-", "--format", "json"],
        &["strip", "-", "--kind", "\x1b[31m", "-o", &scratch.file("out.ll", "")],
        &["print", "\x1b[31m"],
    ] {
        let run = run(args, &odd);
        let text = run.out + &run.err;
        assert!(
            text.contains("[31m") && !text.contains(['\x1b', '\u{9b}', '\u{202e}']),
            "{args:?}"
        );
        assert!(!text.contains("b\nc"), "{args:?}");
    }
}

#[test]
fn a_release_is_checked_for_and_printed_for_or_refused_with_a_position() {
    let splat = "@v = global <2 x i8> splat (i8 1)\n";
    let status = |version| run(&["check", "--llvm-version", version, "-"], splat).status;
    assert_eq!(["13", "17", "18", "23", "24"].map(status), [2, 1, 0, 0, 2]);
    let print = ["print", "--llvm-version", "14", "-"];
    assert_eq!(output(&print, splat), "@v = global <2 x i8> <i8 1, i8 1>\n");
    for (code, cause) in [
        ("atomicrmw fmax ptr %p, float 1.0 monotonic", "it needs LLVM 15"),
        ("store ptr %nothing, ptr %p", "would complain"),
        ("frobnicate ptr %p", "may not read"),
    ] {
        let run = run(&print, &format!("define void @f(ptr %p) {{\n  {code}\n  ret void\n}}\n"));
        assert_eq!((run.status, &*run.out), (1, ""));
        assert!(run.err.contains(cause) && run.err.contains(":2:"), "{}", run.err);
    }
}
