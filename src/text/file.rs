//! Writing a file so that a failure loses nothing.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};

use crate::error::{Error, ErrorKind, Result, Shown};

/// Writes what `fill` produces to `path`, or to standard output if that is `-`.
///
/// A regular file is replaced in one step, once all of the new content is written, and keeps its
/// permissions; if anything fails it stays as it was. A symbolic link is followed. A device or a
/// pipe is written to directly.
pub fn write_file<T>(
    path: impl AsRef<Path>,
    fill: impl FnOnce(&mut dyn Write) -> Result<T>,
) -> Result<T> {
    let path = path.as_ref();
    if path == Path::new("-") {
        return fill_and_flush(io::stdout().lock(), fill);
    }
    replace(path, fill).map_err(|error| match error.kind() {
        ErrorKind::Io => about_path(error, "cannot write", path),
        _ => error,
    })
}

pub(crate) fn about_path(error: Error, action: &str, path: &Path) -> Error {
    error.about(format_args!("{action} '{}'", Shown(path.as_os_str().as_encoded_bytes())))
}

fn fill_and_flush<T>(out: impl Write, fill: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    let mut out = BufWriter::new(out);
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
            return fill_and_flush(file, fill);
        }
    }
    let target = behind_links(path)?;
    let (file, draft) = create_beside(&target)?;
    let finish = || {
        if let Some(existing) = existing {
            file.set_permissions(existing.permissions())?;
        }
        let result = fill_and_flush(file, fill)?;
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
