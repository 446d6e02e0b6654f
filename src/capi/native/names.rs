//! The names of kinds, fields and opcodes, with a NUL after each, to be lent to C.

use std::ffi::{CString, c_char};

use crate::code::Opcode;
use crate::once::Lazy;
use crate::schema::{Field, Kind};

/// By kind: its own name, and then those of its fields.
static NAMES: Lazy<Vec<Vec<CString>>> = Lazy::new(|| {
    let names = |kind: &Kind| std::iter::once(kind.name()).chain(kind.fields().map(Field::name));
    let terminated = |name| CString::new(name).unwrap_or_default();
    Kind::ALL.iter().map(|kind| names(kind).map(terminated).collect()).collect()
});

pub(super) fn of_kind(kind: Kind) -> *const c_char {
    NAMES[kind as usize][0].as_ptr()
}

/// In the order of [`Kind::fields`].
pub(super) fn of_fields(kind: Kind) -> impl ExactSizeIterator<Item = *const c_char> {
    NAMES[kind as usize][1..].iter().map(|name| name.as_ptr())
}

pub(super) fn of_opcode(opcode: Opcode) -> *const c_char {
    static WORDS: Lazy<Vec<CString>> = Lazy::new(|| {
        let word = |number| CString::new(Opcode::from_number(number)?.word()).ok();
        (0..=u8::MAX.into()).map(|number| word(number).unwrap_or_default()).collect()
    });
    WORDS[opcode as usize].as_ptr()
}
