//! Compiling C and C++ against the generated headers and the static library.

use std::path::{Path, PathBuf};
use std::process::Command;

pub const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

/// Runs a command that has to succeed, and returns its standard output.
pub fn run(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    let words = Vec::from_iter([command.get_program()].into_iter().chain(command.get_args()));
    assert!(output.status.success(), "{words:?} failed:\n{errors}");
    String::from_utf8(output.stdout).unwrap()
}

fn cargo() -> Command {
    Command::new(env!("CARGO"))
}

/// What a program links to. `cargo test` builds only the Rust library, so this asks for an archive.
pub fn libraries() -> [PathBuf; 4] {
    let target = Path::new(SCRATCH).parent().unwrap();
    run(cargo()
        .args(["rustc", "--lib", "--no-default-features", "--features", "llvm-c"])
        .args(["--crate-type", "staticlib", "--target-dir"])
        .arg(target));
    [target.join("debug/libirmeta.a"), "-lpthread".into(), "-ldl".into(), "-lm".into()]
}

/// A strict compiler for a standard such as `c99` or `c++17`, which finds the generated headers.
pub fn compiler(standard: &str) -> Command {
    // Cargo gives the triple and the level to build scripts, but not to tests.
    let about = run(cargo().arg("-vV"));
    let host = about.lines().find_map(|line| line.strip_prefix("host: "));
    let host = host.unwrap();
    let generated = Path::new(env!("OUT_DIR")).join("include");
    cc::Build::new()
        .host(host)
        .target(host)
        .opt_level(0)
        .cargo_metadata(false)
        .cpp(standard.starts_with("c++"))
        .std(standard)
        .flag("-Wpedantic")
        .warnings(true)
        .warnings_into_errors(true)
        .includes([generated.join("irmeta"), generated, "include".into()])
        .get_compiler()
        .to_command()
}
