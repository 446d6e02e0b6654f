//! Writing a file so that a failure loses nothing.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};

use crate::error::{Error, ErrorKind, Result, Shown};

/// Writes what `fill` produces to `path`, or to standard output if that is `-`.
///
/// A regular file is replaced in one step, once all of the new content is written, and keeps its
/// permissions; if anything fails it stays as it was. A symbolic link is followed. A device or a
/// pipe is written to directly. Bitcode is refused if it would go to a terminal.
pub fn write_file<T>(
    path: impl AsRef<Path>,
    fill: impl FnOnce(&mut dyn Write) -> Result<T>,
) -> Result<T> {
    let path = path.as_ref();
    if path == Path::new("-") {
        return fill_and_flush(io::stdout().is_terminal(), io::stdout().lock(), fill);
    }
    replace(path, fill).map_err(|error| match error.kind() {
        ErrorKind::Io => about_path(error, "cannot write", path),
        _ => error,
    })
}

pub(crate) fn about_path(error: Error, action: &str, path: &Path) -> Error {
    error.about(format_args!("{action} '{}'", Shown(path.as_os_str().as_encoded_bytes())))
}

/// A stream that may be a terminal, which bitcode would throw into disorder.
struct Guarded<W> {
    out: W,
    /// Whether it is one, and has been given nothing so far.
    is_fresh_terminal: bool,
}

impl<W: Write> Write for Guarded<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.is_fresh_terminal && crate::bitcode::is_bitcode(bytes) {
            return Err(io::Error::other(
                "bitcode is not written to a terminal; use a file or a pipe",
            ));
        }
        self.is_fresh_terminal = false;
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// Writes what `fill` produces to a file that is open.
pub(crate) fn write_stream<T>(
    file: &File,
    fill: impl FnOnce(&mut dyn Write) -> Result<T>,
) -> Result<T> {
    fill_and_flush(file.is_terminal(), file, fill)
}

fn fill_and_flush<T>(
    is_terminal: bool,
    out: impl Write,
    fill: impl FnOnce(&mut dyn Write) -> Result<T>,
) -> Result<T> {
    let mut out = BufWriter::new(Guarded { out, is_fresh_terminal: is_terminal });
    let result = fill(&mut out)?;
    out.flush()?;
    Ok(result)
}

fn replace<T>(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    let existing = fs::metadata(path).ok();
    if let Some(existing) = &existing {
        // Opening it also refuses a file that is read-only, which renaming would not.
        let file = OpenOptions::new().write(true).open(path)?;
        if !existing.is_file() {
            return write_stream(&file, fill);
        }
    }
    let target = behind_links(path)?;
    let (file, draft) = create_beside(&target)?;
    let finish = || {
        if let Some(existing) = existing {
            file.set_permissions(existing.permissions())?;
        }
        let result = write_stream(&file, fill)?;
        drop(file);
        fs::rename(&draft, &target)?;
        Ok(result)
    };
    finish().inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// Where a chain of symbolic links ends, whether or not a file is there.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(link) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(link);
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

fn create_beside(target: &Path) -> io::Result<(File, PathBuf)> {
    static COUNT: AtomicU32 = AtomicU32::new(0);
    loop {
        let count = COUNT.fetch_add(1, Ordering::Relaxed);
        let draft = target.with_file_name(format!(".irmeta-{}-{count}.tmp", std::process::id()));
        match File::create_new(&draft) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            outcome => return Ok((outcome?, draft)),
        }
    }
}
