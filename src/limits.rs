//! Every size past which a request is refused. `docs/limits.md` lists them for users.

/// Bytes in a file that is read. Positions in it are 32-bit offsets.
pub(crate) const FILE_BYTES: usize = u32::MAX as usize - 1;

pub(crate) fn check_file(bytes: usize) -> crate::Result<()> {
    if bytes > FILE_BYTES {
        return Err(past_limit!("a file is at most 4 GB long, and this one has {bytes} bytes"));
    }
    Ok(())
}

/// About how many bytes of memory a file of bitcode may unfold to. A few of its bits can stand for
/// a long record, a long name or a large constant again and again.
pub(crate) fn unfolded_bytes(file_bytes: usize) -> u64 {
    (64 << 20) + 1024 * file_bytes as u64
}

/// Nodes written inside nodes in a file, types inside types, and constants inside constants.
/// These are the only places that recurse; the deepest fits a 256 KB stack.
pub(crate) const NESTING: usize = 128;

/// Bits in an integer type, as in LLVM.
pub(crate) const INTEGER_TYPE_BITS: u32 = 1 << 23;

/// Significant bits in an integer's value. Conversion to decimal is quadratic in them.
pub(crate) const INTEGER_VALUE_BITS: usize = 1 << 16;

/// Bytes in the spelling of one type, which can double with each level of nesting.
pub(crate) const TYPE_SPELLING_BYTES: usize = 1 << 24;

/// Operands of one node, elements of one expression, and items in any array passed in.
pub(crate) const LIST_ITEMS: usize = (1 << 28) - 1;

/// Bytes in one string.
pub(crate) const STRING_BYTES: usize = i32::MAX as usize;

/// Words of 32 bits that one context's metadata occupies. An id is an offset in them.
pub(crate) const GRAPH_WORDS: usize = u32::MAX as usize;

/// Values, records or modules made over one context's life. Their ids are never given twice.
pub(crate) const IDS: usize = (1 << 31) - (1 << 16);

/// Contexts alive at once through the C API.
pub(crate) const LIVE_CONTEXTS: usize = 1 << 18;
