//! Where output goes: to a stream as it comes, or to a regular file once it is whole.

use std::fs::{self, OpenOptions};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use super::staging;
use crate::error::{Error, ErrorKind, Result, Shown};

/// Writes what `fill` produces to `path`, or to standard output if that is `-`.
///
/// A regular file changes only once all of the new content is written, and keeps its owner, its
/// permissions and its hard links; if anything fails it stays as it was. A symbolic link is followed.
/// A device, a pipe or a descriptor such as `/dev/stdout` is written to directly. Bitcode is refused
/// if it would go to a terminal.
pub fn write_file<T>(
    path: impl AsRef<Path>,
    fill: impl FnOnce(&mut dyn Write) -> Result<T>,
) -> Result<T> {
    let (path, mut fill, mut result) = (path.as_ref(), Some(fill), None);
    let fill = &mut |out: &mut dyn Write| {
        fill.take().map_or(Ok(()), |fill| fill(out).map(|value| result = Some(value)))
    };
    match path == Path::new("-") {
        true => write_stream(&mut io::stdout().lock(), fill),
        false => write_path(path, fill).map_err(|error| match error.kind() {
            ErrorKind::Io => about_path(error, "cannot write", path),
            _ => error,
        }),
    }?;
    Ok(result.expect("a write that succeeds has called `fill`"))
}

pub(crate) fn about_path(error: Error, action: &str, path: &Path) -> Error {
    error.about(format_args!("{action} '{}'", Shown(path.as_os_str().as_encoded_bytes())))
}

/// A stream that may be a terminal, which bitcode would throw into disorder.
struct Guarded<'a> {
    out: &'a mut dyn Write,
    /// Whether it is one, and has been given nothing so far.
    is_fresh_terminal: bool,
}

impl Write for Guarded<'_> {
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
pub(crate) fn write_stream(
    stream: &mut (impl Write + IsTerminal),
    fill: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    let is_fresh_terminal = stream.is_terminal();
    let mut out = BufWriter::new(Guarded { out: stream, is_fresh_terminal });
    fill(&mut out)?;
    Ok(out.flush()?)
}

fn write_path(path: &Path, fill: &mut dyn FnMut(&mut dyn Write) -> Result<()>) -> Result<()> {
    let target = behind_links(path)?;
    if is_descriptor(&target) {
        // Opening it anew would give it an offset of its own, and others would write over our text.
        let is_own = fs::canonicalize(folder_of(&target)).ok() == fs::canonicalize("/dev/fd").ok();
        return match target.file_name().filter(|_| is_own).and_then(|name| name.to_str()) {
            Some("1") => write_stream(&mut io::stdout().lock(), fill),
            Some("2") => write_stream(&mut io::stderr().lock(), fill),
            _ => write_stream(&mut OpenOptions::new().append(true).open(path)?, fill),
        };
    }
    // Opening it also refuses a file that is read-only, which renaming would not.
    match OpenOptions::new().write(true).open(path) {
        // Windows has no metadata for a device.
        Ok(mut file) => match file.metadata().ok().filter(fs::Metadata::is_file) {
            None => write_stream(&mut file, fill),
            old => {
                // Nor does it rename over a file that is open.
                drop(file);
                staging::replace(&target, old, fill)
            }
        },
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            // `tempfile` would put its own file's name in the message.
            fs::metadata(folder_of(&target))?;
            staging::replace(&target, None, fill)
        }
        Err(error) => Err(error.into()),
    }
}

/// Whether output to a path goes to standard output or to another descriptor.
pub(crate) fn is_open_already(path: &Path) -> bool {
    path == Path::new("-") || behind_links(path).is_ok_and(|target| is_descriptor(&target))
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Whether a path stands for a file that some process has open, wherever that file is now.
fn is_descriptor(path: &Path) -> bool {
    let folder = fs::canonicalize(folder_of(path)).unwrap_or_default();
    folder == Path::new("/dev/fd") || folder.starts_with("/proc") && folder.ends_with("fd")
}

/// Where a chain of symbolic links ends, whether or not a file is there, or reaches a descriptor.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(link) if !is_descriptor(&path) => path = folder_of(&path).join(link),
            _ => return Ok(path),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}
