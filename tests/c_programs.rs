//! Compiles C against the generated header and the static library, and runs it.
//!
//! This needs only cargo and a C compiler. The full suite of C programs is `make ctest`.

mod c_tools;

use std::fs;
use std::path::Path;
use std::process::Command;

use c_tools::{SCRATCH, compiler, libraries, run};

fn prints(source: &str, expected: &str) {
    let program = Path::new(SCRATCH).join(Path::new(source).file_stem().unwrap());
    run(compiler("c99").arg(source).args(libraries()).arg("-o").arg(&program));
    assert_eq!(run(&mut Command::new(program)), fs::read_to_string(expected).unwrap());
}

#[test]
fn the_first_program_and_the_demo_print_their_modules() {
    prints("ctests/acceptance/first.c", "ctests/acceptance/first.expected");
    prints("examples/demo.c", "ctests/native/demo.expected");
}
