//! Between C's handles and the Rust API's, which have the same bits.

use std::ffi::c_char;

use crate::api::{Handle, Metadata, Module, NamedMetadata, Record, Type, Value, about_argument};
use crate::capi::boundary::{Unchecked, array, write_array, write_optional};
use crate::capi::handles::{MDModuleRef, MDNamedRef, MDRecordRef, MDRef, MDTypeRef, MDValueRef};
use crate::error::Result;

/// A C handle that has a twin in the Rust API.
pub(crate) trait Twin: Handle {
    type Rust: Handle;
    const NOUN: &'static str;
}

macro_rules! twins {
    ($($c:ty = $rust:ty, $noun:literal;)*) => {$(
        impl Twin for $c {
            type Rust = $rust;
            const NOUN: &'static str = $noun;
        }
    )*};
}

twins! {
    MDRef = Metadata, "metadata";
    MDValueRef = Value, "a value";
    MDTypeRef = Type, "a type";
    MDModuleRef = Module, "a module";
    MDRecordRef = Record, "a debug record";
    MDNamedRef = NamedMetadata, "named metadata";
}

/// The Rust twin of a handle that may be null.
#[inline]
pub(crate) fn optional<C: Twin>(handle: C) -> Option<C::Rust> {
    Handle::from_bits(handle.bits())
}

#[inline]
pub(crate) fn required<C: Twin>(handle: C, name: &str) -> Result<C::Rust> {
    optional(handle).ok_or_else(|| about_argument(misuse!("expected {}, got NULL", C::NOUN), name))
}

/// The Rust twin of an argument, or an early return that names it if it is null.
macro_rules! held {
    ($handle:ident) => {
        $crate::capi::native::convert::required($handle, stringify!($handle))?
    };
}

/// The Rust twins of the array argument `name`, none of which may be null.
pub(crate) fn all_held<C: Twin>(name: &str, handles: &[C]) -> Result<Vec<C::Rust>> {
    let twin = |(index, &handle)| match optional(handle) {
        Some(twin) => Ok(twin),
        None => required(handle, &format!("{name}[{index}]")),
    };
    handles.iter().enumerate().map(twin).collect()
}

/// The entry of `table` for a value of an enumeration that starts at 1.
pub(crate) fn counted_from_one<E, T: Copy>(value: Unchecked<E>, table: &[T]) -> Result<T> {
    let entry = table.get((value.number() as usize).wrapping_sub(1));
    entry.copied().ok_or_else(|| value.out_of_range())
}

/// The C twin of a Rust handle, or of an optional one.
#[inline]
pub(crate) fn to_c<C: Handle>(handle: impl Handle) -> C {
    C::from_bits(handle.bits())
}

/// An array of handles that may be null, as their Rust twins.
///
/// # Safety
/// As for [`array`].
#[inline]
pub(crate) unsafe fn handles<'a, C: Twin>(
    start: *const C,
    count: usize,
) -> Result<&'a [Option<C::Rust>]> {
    // SAFETY: an optional Rust handle is any 64 bits, with 0 for none, as a C handle is.
    unsafe { array(start.cast(), count) }
}

/// Lends bytes that have a NUL after them.
#[inline]
pub(crate) fn lend_name(text: &[u8]) -> *const c_char {
    if text.is_empty() { c"".as_ptr() } else { text.as_ptr().cast() }
}

/// Like [`lend_name`], and gives their length unless `length` is null.
///
/// # Safety
/// As for [`write_optional`].
#[inline]
pub(crate) unsafe fn lend(text: &[u8], length: *mut usize) -> *const c_char {
    // SAFETY: the caller's promise is the one that `write_optional` asks for.
    unsafe { write_optional(length, text.len()) };
    lend_name(text)
}

/// Gives a call's result through a pointer that may be null, and returns true.
///
/// # Safety
/// As for [`write_optional`].
pub(crate) unsafe fn tell<T>(target: *mut T, outcome: Result<T>) -> Result<bool> {
    // SAFETY: the caller's promise is the one that `write_optional` asks for.
    outcome.map(|result| unsafe { write_optional(target, result) }).and(Ok(true))
}

/// Writes the first `capacity` items, and returns how many there are.
///
/// # Safety
/// A pointer that is not null has room for `capacity` items.
pub(crate) unsafe fn fill<T>(
    out: *mut T,
    capacity: usize,
    items: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator>,
) -> Result<usize> {
    let items = items.into_iter();
    let count = items.len();
    // SAFETY: no more than `capacity` items are written.
    unsafe { write_array(out, items.take(capacity)) }.map_err(|e| about_argument(e, "out"))?;
    Ok(count)
}

/// Like [`arg!`](crate::api::arg), for a function that reads through a caller's pointer.
///
/// Only for the arguments of an exported function, whose caller vouches for them by the rules at
/// the top of the header.
macro_rules! pointed {
    ($read:ident($pointer:ident $(, $count:expr)?)) => {
        // SAFETY: the C caller passes null, or a pointer to what the function's manual asks for.
        unsafe { $read($pointer $(, $count)?) }
            .map_err(|error| $crate::api::about_argument(error, stringify!($pointer)))?
    };
}
