//! Messages, colour and progress.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::time::{Duration, Instant};
use std::{env, thread};

use irmeta::Error;

pub const BOLD: &str = "1";
pub const RED: &str = "31";
pub const GREEN: &str = "32";
pub const YELLOW: &str = "33";

/// Whether a stream is a terminal that understands escape codes.
fn is_capable(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && env::var_os("TERM").is_none_or(|term| term != "dumb")
}

pub fn has_colour(stream: &impl IsTerminal) -> bool {
    is_capable(stream) && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

pub fn paint(colour: bool, style: &str, text: impl Display) -> String {
    if colour { format!("\x1b[{style}m{text}\x1b[0m") } else { text.to_string() }
}

/// Whether a character moves a terminal's cursor, changes its state or reorders a line.
pub fn steers(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text without such characters.
pub fn printable(text: &str) -> String {
    text.chars().filter(|&c| !steers(c)).collect()
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn say(text: impl Display) {
    let mut progress = lock_progress();
    progress.erase();
    let _ = io::stderr().write_all(format!("{text}\n").as_bytes());
}

pub fn warn(text: impl Display) {
    say(format_args!("irmeta: {} {text}", paint(has_colour(&io::stderr()), YELLOW, "warning:")));
}

pub fn report(error: &Error) {
    match error.position() {
        Some(_) => say(error),
        None => {
            say(format_args!("irmeta: {} {error}", paint(has_colour(&io::stderr()), RED, "error:")))
        }
    }
}

struct Progress {
    step: Option<String>,
    /// Characters of the line that is on the terminal.
    drawn: usize,
}

impl Progress {
    fn erase(&mut self) {
        if self.drawn > 0 {
            let _ = write!(io::stderr(), "\r{:1$}\r", "", std::mem::take(&mut self.drawn));
        }
    }
}

fn lock_progress() -> MutexGuard<'static, Progress> {
    static PROGRESS: Mutex<Progress> = Mutex::new(Progress { step: None, drawn: 0 });
    PROGRESS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Names the current step. A terminal shows it once the work has taken a second.
pub fn progress(doing: &str, path: &Path) {
    /// Few enough characters that the line does not wrap.
    const LONGEST_NAME: usize = 24;
    static TICKER: Once = Once::new();
    if is_capable(&io::stderr()) {
        let name = crate::files::name(path.file_name().map_or(path, Path::new));
        let name = String::from_iter(printable(&name).chars().take(LONGEST_NAME));
        lock_progress().step = Some(format!("{doing} {name}"));
        // Without a thread there is no progress, and no other harm.
        TICKER.call_once(|| drop(thread::Builder::new().spawn(tick)));
    }
}

/// Takes the progress line off the terminal, until another step is named.
pub fn end_progress() {
    let mut progress = lock_progress();
    progress.step = None;
    progress.erase();
}

fn tick() {
    let start = Instant::now();
    thread::sleep(Duration::from_secs(1));
    loop {
        let mut progress = lock_progress();
        if let Some(step) = &progress.step {
            let line = format!("irmeta: {step}... {:.1} s", start.elapsed().as_secs_f32());
            progress.drawn = progress.drawn.max(line.chars().count());
            let _ = write!(io::stderr(), "\r{line:0$}", progress.drawn);
        }
        drop(progress);
        thread::sleep(Duration::from_millis(100));
    }
}
