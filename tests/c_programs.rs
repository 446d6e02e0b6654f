//! Compiles C against the generated header and the static library, and runs it.
//!
//! This needs only cargo and a C compiler. The full suite of C programs is `make ctest`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

/// Runs a command that has to succeed, and returns its standard output.
fn run(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?} failed:\n{errors}");
    String::from_utf8(output.stdout).unwrap()
}

fn cargo() -> Command {
    Command::new(env!("CARGO"))
}

/// `cargo test` builds only the Rust library, so this asks for the archive.
fn static_library() -> PathBuf {
    let target = Path::new(SCRATCH).parent().unwrap();
    run(cargo()
        .args(["rustc", "--lib", "--no-default-features"])
        .args(["--crate-type", "staticlib", "--target-dir"])
        .arg(target));
    target.join("debug/libirmeta.a")
}

fn c_compiler() -> Command {
    // Cargo gives the triple and the level to build scripts, but not to tests.
    let about = run(cargo().arg("-vV"));
    let host = about.lines().find_map(|line| line.strip_prefix("host: "));
    let host = host.unwrap();
    cc::Build::new()
        .host(host)
        .target(host)
        .opt_level(0)
        .cargo_metadata(false)
        .std("c99")
        .flag("-Wpedantic")
        .warnings(true)
        .warnings_into_errors(true)
        .include(Path::new(env!("OUT_DIR")).join("include"))
        .get_compiler()
        .to_command()
}

#[test]
fn the_first_program_prints_its_module() {
    let program = Path::new(SCRATCH).join("first");
    run(c_compiler()
        .arg("ctests/acceptance/first.c")
        .arg(static_library())
        .args(["-lpthread", "-ldl", "-lm", "-o"])
        .arg(&program));
    let expected = fs::read_to_string("ctests/acceptance/first.expected").unwrap();
    assert_eq!(run(&mut Command::new(program)), expected);
}
