//! LLVM's bitstream: records of numbers in nested blocks. Nothing here knows what they mean.
//!
//! Every entry starts with a number of its block's width. The first four numbers are built in. Each
//! of the others stands for an *abbreviation*, which says how a record's code and operands are
//! encoded. A block has the abbreviations that block 0 shares out to its kind, and then its own.

mod read;
#[cfg(test)]
mod tests;
mod write;

pub(super) use read::{Bits, Entry, Reader};
pub(super) use write::{Block, Writer};

const END: u64 = 0;
const ENTER: u64 = 1;
const DEFINE: u64 = 2;
const UNABBREVIATED: u64 = 3;
const BUILT_IN: usize = 4;

/// The width of the entries outside any block.
const OUTER_WIDTH: u32 = 2;

/// The block that shares abbreviations out, and its record that says to which kind of block.
const SHARING_BLOCK: u32 = 0;
const SHARE_WITH: u32 = 1;

const CHAR6: &[u8; 64] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";

/// One step of an abbreviation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Encoding {
    /// This number, in no bits.
    Literal(u64),
    /// So many bits, up to 32.
    Fixed(u32),
    /// Chunks of so many bits, the highest of which says that another follows.
    Chunks(u32),
    /// An index in [`CHAR6`].
    Char6,
    /// A count, and that many of the next step, which is the last.
    Array,
    /// A count, and that many bytes between two alignments to 32 bits. It is the last step.
    Blob,
}

/// A signed number with its sign in the lowest bit, so that small ones take few chunks.
#[inline]
pub(super) fn from_signed(number: i64) -> u64 {
    number.unsigned_abs() << 1 | u64::from(number < 0)
}

/// The way back. Minus zero is the least number.
#[inline]
pub(super) fn to_signed(operand: u64) -> i64 {
    match operand {
        1 => i64::MIN,
        _ if operand & 1 == 0 => (operand >> 1) as i64,
        _ => -((operand >> 1) as i64),
    }
}
