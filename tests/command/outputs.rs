//! What `-o` does to the file system.

use crate::support::Scratch;

const KEPT: &str = "!kept = !{}\n";

/// Runs a script beside a small file and a large one. `ordinary COMMAND` runs without root's
/// right to write anywhere.
fn output(script: &str) -> String {
    let scratch = Scratch::new();
    scratch.file("in.ll", KEPT);
    scratch.file("large.ll", &String::from_iter((0..5000).map(|at| format!("!n{at} = !{{}}\n"))));
    let ordinary = r#"ordinary() {
        if ((EUID == 0)); then setpriv --bounding-set=-all --inh-caps=-all "$@"; else "$@"; fi
    }"#;
    scratch.output(&format!("{ordinary}\nmkdir out\n{script}"))
}

#[test]
fn a_descriptor_is_written_where_it_stands() {
    for (path, redirection) in [
        ("/dev/stdout", ">log"),
        ("/dev/stdout", ">>log"),
        ("/proc/self/fd/1", ">log"),
        ("link", ">log"),
        ("/dev/stderr", ">log 2>&1"),
        ("/dev/fd/3", ">>log 3>&1"),
    ] {
        let print = format!("irmeta print in.ll -o {path}");
        let script = format!(
            "ln -s /dev/stdout link; {{ echo before; {print}; {print}; echo after; }} {redirection}
             cat log*"
        );
        assert_eq!(output(&script), format!("before\n{KEPT}{KEPT}after\n"), "{path} {redirection}");
    }
}

#[test]
fn a_file_keeps_its_owner_and_its_permissions() {
    let script = "echo old >out/a; chmod 640 out/a; if ((EUID == 0)); then chown 1234:567 out/a; fi
        before=$(stat -c '%u %g %a' out/a); irmeta print in.ll -o out/a
        [[ $(stat -c '%u %g %a' out/a) == \"$before\" ]]; ls -A out; cat out/a";
    assert_eq!(output(script), format!("a\n{KEPT}"));
}

#[test]
fn a_new_file_follows_the_umask() {
    assert_eq!(output("umask 027; irmeta print in.ll -o out/a; stat -c %a out/a"), "640\n");
}

#[test]
fn a_reader_of_the_old_content_goes_on_seeing_it() {
    assert_eq!(output("echo old >out/a; { irmeta print in.ll -o out/a; cat; } <out/a"), "old\n");
}

#[test]
fn links_of_both_kinds_see_the_new_content_be_it_longer_or_shorter() {
    let script = "echo old >out/a; ln out/a hard; ln -s a out/soft; ln -s later out/dangling
        irmeta print large.ll -o out/soft; cmp large.ll hard
        irmeta print in.ll -o hard; irmeta print in.ll -o out/dangling
        [[ -L out/soft && -L out/dangling ]]; cat out/a out/later";
    assert_eq!(output(script), KEPT.repeat(2));
}

#[test]
fn a_writable_file_in_a_read_only_folder_is_written_and_a_read_only_file_is_not() {
    let script = "echo old | tee out/a >b; chmod a-w out b; trap 'chmod u+w out' EXIT
        ordinary \"$IRMETA\" print in.ll -o out/a
        ordinary \"$IRMETA\" print in.ll -o b 2>/dev/null || echo $?
        ordinary \"$IRMETA\" print in.ll -o out/new 2>/dev/null || echo $?
        cat out/* b";
    assert_eq!(output(script), format!("2\n2\n{KEPT}old\n"));
}

#[test]
fn neither_a_signal_nor_a_full_disk_leaves_a_trace() {
    // Past the limit a process gets a signal, or an error if it ignores that.
    for (ignore, status) in [("", 153), ("trap '' XFSZ;", 2)] {
        let script = format!(
            "echo old | tee out/a >out/b; ln out/b hard
             for name in a b c; do
               {{ (ulimit -c 0 -f 8; {ignore} irmeta print large.ll -o out/$name) || echo $?; }} 2>/dev/null
             done
             ls -A out; cat out/*"
        );
        assert_eq!(output(&script), format!("{status}\n").repeat(3) + "a\nb\nold\nold\n");
    }
}

/// Prints `large.ll` to a plain file and to one with a hard link, while `fsync` is the given C.
fn with_fsync(body: &str) -> String {
    output(&format!(
        "cc -shared -fPIC -include errno.h -include signal.h -o fsync.so -xc - <<<'int fsync(int file) {{ {body} }}'
         echo old | tee out/a >out/b; ln out/b hard
         for name in a b; do
           {{ LD_PRELOAD=./fsync.so irmeta print large.ll -o out/$name || echo $?; }} 2>/dev/null
           cmp -s large.ll out/$name && echo new || cat out/$name
         done
         ls -A out"
    ))
}

#[test]
fn a_signal_during_the_last_step_ends_the_command_once_the_file_is_whole() {
    assert_eq!(with_fsync("return raise(SIGTERM);"), "143\nnew\n143\nnew\na\nb\n");
}

#[test]
fn a_disk_that_is_full_only_in_the_last_step_leaves_the_old_content() {
    assert_eq!(with_fsync("errno = ENOSPC; return -1;"), "2\nold\n2\nold\na\nb\n");
}
