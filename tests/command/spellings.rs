//! Legal spellings that compilers do not print, held against what LLVM 22 makes of them.

use std::process::Command;

use crate::support::*;

const ADDRESS: &str = include_str!("inputs/dbg-addr.ll");
const QUOTED: &str = include_str!("inputs/quoted-intrinsic.ll");
const ALL: [&str; 5] = [
    ADDRESS,
    QUOTED,
    include_str!("inputs/odd-spelling.ll"),
    include_str!("inputs/use-list-order.ll"),
    include_str!("inputs/wrapped-call.ll"),
];

/// What `opt` prints for a text that it has no complaint about, without the file's name.
#[track_caller]
fn opt(flags: &[&str], text: &str) -> String {
    let scratch = Scratch::new();
    let mut opt = Command::new("opt-22");
    opt.args(["-S", "-disable-debug-info-type-map"]).args(flags).arg(scratch.file("in.ll", text));
    let output = opt.output().expect("`make test` installs LLVM 22");
    assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{text}");
    String::from_iter(String::from_utf8(output.stdout).unwrap().split_inclusive('\n').skip(2))
}

#[track_caller]
fn assert_upgraded_as_by_llvm(text: &str) {
    let (ours, theirs) = (run(&["print", "-", "--llvm-version", "22"], text).out, opt(&[], text));
    assert!(!ours.contains("llvm.dbg.value(") && !ours.contains("llvm.dbg.addr("), "{ours}");
    assert_eq!(opt(&[], &ours), theirs);
    assert_eq!(output(&["diff", "-", &Scratch::new().file("theirs.ll", &theirs)], &ours), "");
}

#[test]
fn they_pass_the_check() {
    for text in ALL {
        assert_eq!(run(&["check", "-"], text).status, 0, "{text}");
    }
}

#[test]
fn they_are_stripped_as_by_llvm() {
    for text in ALL {
        assert_eq!(opt(&[], &output(&["strip", "-"], text)), opt(&["-strip-debug"], text));
    }
}

#[test]
fn they_mean_the_same_when_printed_for_llvm_22() {
    ALL.into_iter().for_each(assert_upgraded_as_by_llvm);
}

#[test]
fn an_address_is_dereferenced_before_its_fragment_is_taken() {
    let fragment = "!DIExpression(DW_OP_plus_uconst, 4, DW_OP_LLVM_fragment, 0, 16)";
    assert_upgraded_as_by_llvm(&edited(ADDRESS, "!DIExpression()", fragment));
}

#[test]
fn a_value_with_an_offset_is_kept_only_if_that_is_zero() {
    let declared = edited(QUOTED, "(metadata, metadata,", "(metadata, i64, metadata,");
    for (offset, is_kept) in [(0, true), (8, false)] {
        let text = edited(&declared, "%p, metadata", &format!("%p, i64 {offset}, metadata"));
        assert_upgraded_as_by_llvm(&text);
        let printed = run(&["print", "-", "--llvm-version", "22"], &text);
        assert_eq!(printed.out.contains("#dbg_value"), is_kept);
        assert_eq!(printed.err.contains("with an offset"), !is_kept);
    }
}

#[test]
fn an_older_llvm_gets_the_calls_as_they_came() {
    for text in [ADDRESS, QUOTED] {
        let code = &text[..text.find("(metadata ptr").unwrap()];
        assert!(output(&["print", "-", "--llvm-version", "16"], text).starts_with(code));
    }
}
