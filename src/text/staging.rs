//! Giving a regular file new content, so that a failure leaves the old content whole.
//!
//! The content is first *staged* in a file without a name, of which nothing remains however the
//! process ends. That file then takes the target's name. Where a rename would lose something, or is
//! not allowed, it is copied over the target instead.

use std::fs::{File, Metadata};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use super::file::{folder_of, write_stream};
use crate::error::Result;

/// `target` is no symbolic link, and `old` describes it if it exists.
pub(super) fn replace(
    target: &Path,
    old: Option<Metadata>,
    fill: &mut dyn FnMut(&mut dyn io::Write) -> Result<()>,
) -> Result<()> {
    let beside = tempfile::tempfile_in(folder_of(target));
    let Some(old) = old else {
        let mut staged = beside?;
        write_stream(&mut staged, fill)?;
        return Ok(rename(&staged, target, None)?);
    };
    let can_be_renamed = beside.as_ref().is_ok_and(|staged| stand_for(staged, &old).is_ok());
    let mut staged = beside.or_else(|_| tempfile::tempfile())?;
    write_stream(&mut staged, fill)?;
    match can_be_renamed.then(|| rename(&staged, target, Some(&old))) {
        None => overwrite(target, &staged),
        // A file that is mounted, or is another's in a sticky folder, can be written and not renamed.
        Some(Err(error)) if is_refusal(&error) => overwrite(target, &staged),
        Some(outcome) => outcome,
    }?;
    Ok(())
}

fn is_refusal(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::PermissionDenied | io::ErrorKind::ResourceBusy)
}

/// Gives a file the owner and the permissions of another, or fails if it cannot take its place.
fn stand_for(new: &File, old: &Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        if old.nlink() > 1 {
            return Err(io::ErrorKind::TooManyLinks.into());
        }
        fchown(new, Some(old.uid()), Some(old.gid()))?;
    }
    new.set_permissions(old.permissions())
}

/// Gives the staged content the target's name, once it is on the disk.
fn rename(staged: &File, target: &Path, old: Option<&Metadata>) -> io::Result<()> {
    // No call links a file over another, so it has a name of its own for a moment.
    let named = tempfile::Builder::new().prefix(".irmeta-").make_in(folder_of(target), |path| {
        #[cfg(target_os = "linux")]
        {
            use rustix::fs::{AtFlags, CWD, linkat};
            let unnamed = format!("/proc/self/fd/{}", std::os::fd::AsRawFd::as_raw_fd(staged));
            staged.sync_all()?;
            if linkat(CWD, unnamed, CWD, path, AtFlags::SYMLINK_FOLLOW).is_ok() {
                return Ok(None);
            }
        }
        File::create_new(path).map(Some)
    })?;
    if let Some(copy) = named.as_file() {
        old.map_or(Ok(()), |old| stand_for(copy, old))?;
        copy_range(staged, copy, 0..staged.metadata()?.len())?;
    }
    Ok(named.into_temp_path().persist(target)?)
}

/// What lies past the old end comes first, so that a full disk shows before an old byte is touched.
fn overwrite(target: &Path, staged: &File) -> io::Result<()> {
    let old = &File::options().write(true).open(target)?;
    let (old_length, length) = (old.metadata()?.len(), staged.metadata()?.len());
    if length > old_length {
        copy_range(staged, old, old_length..length)
            .inspect_err(|_| drop(old.set_len(old_length)))?;
    }
    copy_range(staged, old, 0..length.min(old_length))?;
    old.set_len(length)
}

/// Copies bytes to the same place in another file, and waits until they are on the disk.
fn copy_range(mut from: &File, mut to: &File, range: std::ops::Range<u64>) -> io::Result<()> {
    from.seek(SeekFrom::Start(range.start))?;
    to.seek(SeekFrom::Start(range.start))?;
    io::copy(&mut from.take(range.end - range.start), &mut to)?;
    to.sync_all()
}
