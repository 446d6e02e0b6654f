//! Where the subcommands read from and write to.

use std::fmt::Write as _;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use clap::builder::RangedI64ValueParser;
use irmeta::{Context, Module, Result};

use crate::terminal;

/// The form of a subcommand's results.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// For people
    Text,
    /// For scripts
    Json,
}

/// Reads the value of `--llvm-version`.
pub fn llvm_versions() -> RangedI64ValueParser<u32> {
    let (oldest, newest) = irmeta::LLVM_VERSIONS.into_inner();
    RangedI64ValueParser::new().range(i64::from(oldest)..=i64::from(newest))
}

/// Whether a path stands for standard input or output.
pub fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

/// What an input is called in messages.
pub fn name(path: &Path) -> String {
    if is_standard(path) { "<stdin>".into() } else { path.to_string_lossy().into() }
}

/// A context that lasts until the process ends, which frees it faster than dropping it would.
pub fn new_context() -> &'static mut Context {
    Box::leak(Box::default())
}

/// Names a step that may read standard input. Progress would be drawn over what a user types.
pub fn progress_on_input(doing: &str, path: &Path) {
    if !(is_standard(path) && io::stdin().is_terminal()) {
        terminal::progress(doing, path);
    }
}

/// Reads a file, or standard input.
pub fn read(context: &mut Context, path: &Path) -> Result<Module> {
    progress_on_input("reading", path);
    context.read_file(path)
}

/// Reads two files at once, and has `work` done on each.
///
/// Each gets a context of its own. In a shared one, a member of a type that has an identifier would
/// be uniqued with its namesake from the other file, whatever had changed in it.
pub fn read_both<T: Send>(
    [first, second]: [&Path; 2],
    work: fn(&mut Context, Module) -> Result<T>,
) -> Result<[T; 2]> {
    if is_standard(first) && is_standard(second) {
        return Err(io::Error::other("only one of the two files can be standard input").into());
    }
    let outcome = |path| {
        let context = new_context();
        read(context, path).and_then(|module| work(context, module))
    };
    thread::scope(|scope| {
        let reader = thread::Builder::new().spawn_scoped(scope, || outcome(second));
        let first = outcome(first);
        let joined = reader.ok().and_then(|reader| reader.join().ok());
        Ok([first?, joined.unwrap_or_else(|| outcome(second))?])
    })
}

/// A value as JSON. It has no raw control characters, not even those that JSON allows.
pub fn json_text(value: &serde_json::Value) -> String {
    let mut text = String::new();
    for c in format!("{value:#}\n").chars() {
        if c != '\n' && terminal::steers(c) {
            let _ = write!(text, "\\u{:04x}", u32::from(c));
        } else {
            text.push(c);
        }
    }
    text
}

#[derive(Default, clap::Args)]
pub struct Output {
    /// Write to this file, which may be the input, not to standard output
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

impl Output {
    fn path(&self) -> &Path {
        self.output.as_deref().unwrap_or(Path::new("-"))
    }

    /// Whether it is a file, and one whose name does not promise text.
    pub fn is_object(&self) -> bool {
        !is_standard(self.path()) && !self.path().as_os_str().as_encoded_bytes().ends_with(b".ll")
    }

    pub fn has_colour(&self) -> bool {
        is_standard(self.path()) && terminal::has_colour(&io::stdout())
    }

    /// Writes what `fill` produces. A file is replaced only if all goes well. A reader that has
    /// seen enough and closed its pipe is no error.
    pub fn write(&self, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
        match is_standard(self.path()) {
            // Whatever is at the other end may use the terminal too.
            true => terminal::end_progress(),
            false => terminal::progress("writing", self.path()),
        }
        let (mut closed, signal) = (false, Arc::new(AtomicUsize::new(0)));
        let outcome = irmeta::write_file(self.path(), |out| {
            let mut out = Watched { out, closed: &mut closed };
            fill(&mut out)?;
            out.flush()?;
            // What remains is short, and to stop in the middle of it could leave half a file.
            Ok(put_off_signals(&signal)?)
        });
        if let signal @ 1.. = signal.load(Ordering::SeqCst) {
            signal_hook::low_level::emulate_default_handler(signal as i32)?;
        }
        if closed { Ok(()) } else { outcome }
    }

    pub fn write_json(&self, value: &serde_json::Value) -> Result<()> {
        self.write(|out| Ok(out.write_all(json_text(value).as_bytes())?))
    }
}

/// From now on, a signal that asks the process to end only leaves its number in `noted`.
fn put_off_signals(noted: &Arc<AtomicUsize>) -> io::Result<()> {
    let note =
        |&signal: &i32| signal_hook::flag::register_usize(signal, noted.clone(), signal as usize);
    #[cfg(unix)]
    note(&signal_hook::consts::SIGHUP)?;
    signal_hook::consts::TERM_SIGNALS.iter().try_for_each(|signal| note(signal).map(drop))
}

/// Notes whether writing failed because a pipe was closed.
struct Watched<'a> {
    out: &'a mut dyn Write,
    closed: &'a mut bool,
}

impl Watched<'_> {
    fn note<T>(&mut self, outcome: io::Result<T>) -> io::Result<T> {
        outcome.inspect_err(|error| *self.closed |= error.kind() == io::ErrorKind::BrokenPipe)
    }
}

impl Write for Watched<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let outcome = self.out.write(bytes);
        self.note(outcome)
    }

    fn flush(&mut self) -> io::Result<()> {
        let outcome = self.out.flush();
        self.note(outcome)
    }
}
