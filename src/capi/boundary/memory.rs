//! Pointers that come from C, and memory that goes to it.

use std::ffi::{CStr, c_char, c_uint};
use std::io;
use std::marker::PhantomData;

use super::system::{HUGE_PAGES, map_ahead};
use crate::error::Result;
use crate::limits;

/// A C enumeration as it arrives: any integer. The headers show it as `T`.
#[repr(transparent)]
pub struct Unchecked<T>(c_uint, PhantomData<T>);

impl<T> Clone for Unchecked<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Unchecked<T> {}

impl<T> Unchecked<T> {
    pub(crate) const fn new(number: c_uint) -> Self {
        Unchecked(number, PhantomData)
    }

    pub(crate) fn number(self) -> c_uint {
        self.0
    }

    /// The entry of `table` that the value is the index of.
    pub(crate) fn pick<U: Copy>(self, table: &[U]) -> Result<U> {
        table.get(self.0 as usize).copied().ok_or_else(|| self.out_of_range())
    }

    #[cold]
    pub(crate) fn out_of_range(self) -> crate::Error {
        let name = std::any::type_name::<T>().rsplit("::").next().unwrap_or_default();
        misuse!("{} is no value of {name}", self.0 as i32)
    }
}

#[inline]
fn check_array<T>(start: *const T, count: usize, most: usize) -> Result<()> {
    ensure!(!start.is_null(), "expected {count} item(s), got NULL");
    ensure!(start.is_aligned(), "the pointer is not aligned for its items");
    if count > most {
        return Err(past_limit!("expected at most {most} items, got {count}"));
    }
    Ok(())
}

/// `count` items from `start`, which may be null if there are none.
///
/// # Safety
/// A pointer that is not null points to that many items, which stay as they are for `'a`.
#[inline]
pub(crate) unsafe fn array<'a, T>(start: *const T, count: usize) -> Result<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    check_array(
        start,
        count,
        if size_of::<T>() == 1 { limits::FILE_BYTES } else { limits::LIST_ITEMS },
    )?;
    // SAFETY: the pointer is aligned and not null, and the caller vouches for the rest.
    Ok(unsafe { std::slice::from_raw_parts(start, count) })
}

/// `length` bytes from `start`, which may be null if there are none.
///
/// # Safety
/// As for [`array`].
#[inline]
pub(crate) unsafe fn bytes<'a>(start: *const c_char, length: usize) -> Result<&'a [u8]> {
    // SAFETY: the caller's promise is the one that `array` asks for.
    unsafe { array(start.cast(), length) }
}

/// The bytes of a C string.
///
/// # Safety
/// A pointer that is not null points to a string that ends in NUL and stays as it is for `'a`.
#[inline]
pub(crate) unsafe fn c_text<'a>(start: *const c_char) -> Result<&'a [u8]> {
    ensure!(!start.is_null(), "expected a string, got NULL");
    // SAFETY: the pointer is not null, and the caller vouches for the rest.
    Ok(unsafe { CStr::from_ptr(start) }.to_bytes())
}

/// A copy of a C string, for a call that frees a text which we lend. The caller may have passed that
/// very text, or a part of it, and no reference to it may be alive when it goes.
///
/// # Safety
/// As for [`c_text`].
pub(crate) unsafe fn c_copy(start: *const c_char) -> Result<Vec<u8>> {
    // SAFETY: the caller's promise is the one that `c_text` asks for.
    unsafe { c_text(start) }.map(Vec::from)
}

/// Writes items to a caller's array.
///
/// # Safety
/// A pointer that is not null has room for all of them.
pub(crate) unsafe fn write_array<T>(
    start: *mut T,
    items: impl ExactSizeIterator<Item = T>,
) -> Result<()> {
    if items.len() > 0 {
        check_array(start, items.len(), usize::MAX)?;
    }
    for (index, item) in items.enumerate() {
        // SAFETY: the pointer is aligned and not null, and the caller vouches for the room.
        unsafe { start.add(index).write(item) };
    }
    Ok(())
}

/// Writes a result through a pointer, unless that is null.
///
/// # Safety
/// A pointer that is not null can be written through.
#[inline]
pub(crate) unsafe fn write_optional<T>(target: *mut T, value: T) {
    if !target.is_null() {
        // SAFETY: the pointer is not null, and the caller vouches for the rest.
        unsafe { target.write_unaligned(value) };
    }
}

/// Text that grows in memory from `malloc`, so that handing it to C copies nothing.
pub(crate) struct CBuffer {
    start: *mut u8,
    length: usize,
    capacity: usize,
}

impl CBuffer {
    pub(crate) fn new() -> CBuffer {
        CBuffer { start: std::ptr::null_mut(), length: 0, capacity: 0 }
    }

    /// A buffer for text of about this length.
    pub(crate) fn expecting(length: usize) -> Result<CBuffer> {
        let mut buffer = CBuffer::new();
        buffer.grow(length + 1)?;
        (HUGE_PAGES.0)(buffer.start, length);
        Ok(buffer)
    }

    fn grow(&mut self, capacity: usize) -> io::Result<()> {
        // SAFETY: `start` is null or came from `realloc`, and is kept if this fails.
        let moved = unsafe { libc::realloc(self.start.cast(), capacity) };
        if moved.is_null() {
            return Err(io::ErrorKind::OutOfMemory.into());
        }
        (self.start, self.capacity) = (moved.cast(), capacity);
        Ok(())
    }

    /// A copy of `text` for the caller to free.
    pub(crate) fn copy(text: &[u8]) -> Result<*mut c_char> {
        let mut buffer = CBuffer::new();
        io::Write::write_all(&mut buffer, text)?;
        buffer.finish()
    }

    /// Ends the text with a NUL and gives it to the caller to free.
    pub(crate) fn finish(mut self) -> Result<*mut c_char> {
        io::Write::write_all(&mut self, b"\0")?;
        Ok(std::mem::replace(&mut self.start, std::ptr::null_mut()).cast())
    }
}

impl io::Write for CBuffer {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        let length = self.length + text.len();
        // One byte more, so that the closing NUL of a single write needs no second allocation.
        if length > self.capacity || self.start.is_null() {
            self.grow((length + 1).max(2 * self.capacity))?;
        }
        let end = self.start.wrapping_add(self.length);
        map_ahead(end, text.len());
        // SAFETY: the allocation has room for `length` bytes, and `text` is not part of it.
        unsafe { end.copy_from_nonoverlapping(text.as_ptr(), text.len()) };
        self.length = length;
        Ok(text.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for CBuffer {
    fn drop(&mut self) {
        // SAFETY: `start` is null or came from `realloc`, and has not been given away.
        unsafe { libc::free(self.start.cast()) };
    }
}
