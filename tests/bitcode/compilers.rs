//! Bitcode from compilers, and for the tools of a build.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::*;

/// A folder with a C program in `a.c`.
struct Folder(PathBuf);

impl Folder {
    fn new(name: &str) -> Folder {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::create_dir_all(&path).unwrap();
        fs::copy("tests/text/cases/ordinary.c", path.join("a.c")).unwrap();
        Folder(path)
    }

    fn run(&self, script: &str) -> Vec<u8> {
        let output =
            Command::new("sh").args(["-ec", script]).current_dir(&self.0).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{script}: {output:?}");
        output.stdout
    }
}

#[test]
fn what_compilers_write_is_read_and_written_back_about_as_small() {
    let (folder, inputs) = (Folder::new("compilers"), fs::canonicalize("tests/command/inputs"));
    let inputs = inputs.unwrap().display().to_string();
    for command in [
        "clang-22 -g -c -emit-llvm a.c -o -",
        "clang-22 -g3 -O2 -c -flto=thin a.c -o -",
        &format!("clang++-22 -g -O1 -c -flto '{inputs}/shapes.cpp' -o -"),
    ] {
        let theirs = folder.run(command);
        let shown = shown_by(22, &theirs);
        let text = shown.split_once("\n^0").map_or(&shown[..], |(text, _)| text);
        assert_same(&printed(&theirs, None), text);
        let (ours, plain) = (written(&theirs, None), assembled(22, text));
        assert_same(&shown_by(22, &ours), &shown_by(22, &plain));
        assert!(ours.len() * 100 <= plain.len() * 115, "{} for {}", ours.len(), plain.len());
    }
}

#[test]
fn the_tools_of_a_build_make_a_program_from_ours() {
    let folder = Folder::new("build");
    let expected = folder.run("clang-22 -O2 a.c -lm; ./a.out");
    let text = folder.run("clang-22 -O2 -g -S -emit-llvm a.c -o -");
    let compile = |llc| format!("{llc} -relocation-model=pic -filetype=obj a.bc; cc a.o -lm");
    let link = "clang-22 -flto --ld-path=$(command -v ld.lld-22) -lm";
    for (release, build) in [
        (16, compile("llc-16")),
        (19, compile("llc-19")),
        (22, compile("llc-22")),
        (22, "clang-22 a.bc -lm".into()),
        (22, format!("cp a.bc a.o; {link} a.o")),
        // The archive's index has to know `main`.
        (22, format!("rm -f a.a; llvm-ar-22 rcs a.a a.bc; {link} a.a")),
    ] {
        fs::write(folder.0.join("a.bc"), written(&text, Some(release))).unwrap();
        assert_eq!(folder.run(&format!("rm a.out; {build}; ./a.out")), expected, "{build}");
        folder.run("llvm-dwarfdump-22 --name calls a.out | grep -q DW_TAG_variable");
    }
}
