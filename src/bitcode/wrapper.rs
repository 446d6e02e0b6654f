//! The first bytes of bitcode, and the header that Apple's tools expect in front of them.

use std::ops::Range;

use crate::error::Result;

pub(super) const MAGIC: [u8; 4] = *b"BC\xc0\xde";
const WRAPPER_MAGIC: [u8; 4] = 0x0b17_c0de_u32.to_le_bytes();

/// Five words: the magic, a version, where the bitcode is, its size, and the processor.
const WRAPPER_BYTES: usize = 20;

pub(crate) fn is_bitcode(bytes: &[u8]) -> bool {
    bytes.starts_with(&MAGIC) || bytes.starts_with(&WRAPPER_MAGIC)
}

/// Where in a file the bitcode is, from its magic on.
pub(super) fn content(file: &[u8]) -> Result<Range<usize>> {
    let mut content = 0..file.len();
    if file.starts_with(&WRAPPER_MAGIC) {
        let [_, _, start, size, _, ..] = *file.as_chunks().0 else {
            return Err(misuse!("the file is cut off in its wrapper header"));
        };
        let [start, size] = [start, size].map(|word| u32::from_le_bytes(word) as usize);
        content = start..start + size;
        ensure!(
            content.end <= file.len(),
            "the file is cut off: its wrapper header promises {} bytes, and it has {}",
            content.end,
            file.len()
        );
    }
    ensure!(file[content.clone()].starts_with(&MAGIC), "there is no bitcode here");
    Ok(content)
}

/// Wraps bitcode, if its triple is of a system with Mach-O objects.
pub(super) fn wrap_for(triple: &[u8], bitcode: &mut Vec<u8>) {
    const SYSTEMS: [&str; 8] =
        ["darwin", "macos", "ios", "tvos", "watchos", "xros", "visionos", "driverkit"];
    const WIDE: u32 = 1 << 24;
    let mut parts = triple.split(|&byte| byte == b'-');
    let processor = match parts.next().unwrap_or_default() {
        [b'i', _, b'8', b'6'] => 7,
        b"x86_64" | b"x86_64h" => 7 | WIDE,
        b"powerpc" => 18,
        b"powerpc64" => 18 | WIDE,
        name if name.starts_with(b"armv") || name.starts_with(b"thumb") || name == b"arm" => 12,
        _ => u32::MAX,
    };
    let (system, rest) = (parts.nth(1).unwrap_or_default(), parts.next_back());
    if SYSTEMS.iter().any(|it| system.starts_with(it.as_bytes())) || rest == Some(b"macho") {
        let words = [0, WRAPPER_BYTES as u32, bitcode.len() as u32, processor];
        bitcode.splice(..0, [&WRAPPER_MAGIC, words.map(u32::to_le_bytes).as_flattened()].concat());
        bitcode.resize(bitcode.len().next_multiple_of(16), 0);
    }
}
