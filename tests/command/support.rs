//! Running the command, and the files to run it on.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};
use std::{fs, thread};

/// What clang and rustc made of the sources in `inputs`.
pub const LIST: &str = include_str!("inputs/list.ll");
pub const SHAPES: &str = include_str!("inputs/shapes.ll");
pub const TREE: &str = include_str!("inputs/tree.ll");

/// A name with a quote, a line end, a backslash, an escape code, a C1 control, a reordering
/// character and what DOT would expand.
pub const ODD_NAME: &str = "a\"b\nc\\N\x1b[31m\u{9b}\u{202e}&lt;";
pub const ODD_NAME_IN_TEXT: &str = r"a\22b\0Ac\\N\1B[31m\C2\9B\E2\80\AE&lt;";

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn command() -> Command {
    Command::new(env!("CARGO_BIN_EXE_irmeta"))
}

/// Runs the command with `input` as its standard input.
pub fn run(args: &[&str], input: &str) -> Run {
    let mut command = command();
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // The command may end without reading.
        scope.spawn(move || drop(stdin.write_all(input.as_bytes())));
        child.wait_with_output().unwrap()
    });
    let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    Run { status: output.status.code().expect("no signal ends the command"), out, err }
}

/// The output of a run that succeeds and says nothing else.
#[track_caller]
pub fn output(args: &[&str], input: &str) -> String {
    let run = run(args, input);
    assert_eq!((run.status, &*run.err), (0, ""));
    run.out
}

/// `text` with its only `old` replaced.
#[track_caller]
pub fn edited(text: &str, old: &str, new: &str) -> String {
    assert_eq!(text.matches(old).count(), 1, "{old}");
    text.replace(old, new)
}

/// A chain of tuples that ends in `last`.
pub fn chain(length: usize, last: &str) -> String {
    let links = String::from_iter((0..length).map(|at| format!("!{at} = !{{!{}}}\n", at + 1)));
    format!("!chain = !{{!0}}\n{links}!{length} = {last}\n")
}

/// A folder that is removed when the test ends.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> Scratch {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let name =
            format!("command-{}-{}", std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::create_dir_all(&path).unwrap();
        Scratch(path)
    }

    /// Writes a file and returns its path.
    pub fn file(&self, name: &str, text: &str) -> String {
        fs::write(self.0.join(name), text).unwrap();
        self.0.join(name).into_os_string().into_string().unwrap()
    }

    /// Runs a script in the folder, where `irmeta` is the command.
    pub fn script(&self, script: &str) -> Run {
        let script = format!("irmeta() {{ \"$IRMETA\" \"$@\"; }}\n{script}");
        let mut shell = Command::new("bash");
        shell.args(["-eo", "pipefail", "-c", &script]).env("IRMETA", env!("CARGO_BIN_EXE_irmeta"));
        let output = shell.current_dir(&self.0).stdin(Stdio::null()).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Run { status: output.status.code().unwrap(), out, err }
    }

    /// The output of a script that succeeds and says nothing else.
    #[track_caller]
    pub fn output(&self, script: &str) -> String {
        let run = self.script(script);
        assert_eq!((run.status, &*run.err), (0, ""), "{script}\n{}", run.out);
        run.out
    }

    pub fn file_count(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        drop(fs::remove_dir_all(&self.0));
    }
}
