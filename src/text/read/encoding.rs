//! Turns a file as it was saved into plain text, or says what it is instead.

use std::sync::Arc;

/// The first bytes of files that are mistaken for LLVM's text, and what to do about each.
const FOREIGN: [(&[&[u8]], &str); 3] = [
    (
        &[
            b"\x7fELF",
            b"\xcf\xfa\xed\xfe",
            b"\xce\xfa\xed\xfe",
            b"\xca\xfe\xba\xbe",
            b"MZ",
            b"\x64\x86",
            b"\x64\xaa",
            b"\0asm",
        ],
        "this is an object file or a program, not LLVM's text or bitcode; compile with -emit-llvm",
    ),
    (
        &[b"!<arch>\n", b"!<thin>\n"],
        "this is an archive of object files, not LLVM's text or bitcode; take a member out of it",
    ),
    (
        &[b"\x1f\x8b", b"\x28\xb5\x2f\xfd", b"\xfd7zXZ", b"BZh", b"PK\x03\x04"],
        "this file is compressed; unpack it first",
    ),
];

/// Leaves UTF-8 (or any bytes) without a byte-order mark, with `\n` ending every line. A file
/// that is like that already is not copied. Returns whether the last line had no end.
pub(super) fn normalise(text: &mut Arc<Vec<u8>>) -> Result<bool, &'static str> {
    let starts = |marks: &[&[u8]]| marks.iter().any(|mark| text.starts_with(mark));
    if let Some((_, cause)) = FOREIGN.iter().find(|(marks, _)| starts(marks)) {
        return Err(cause);
    }
    // An editor that mistakes a file's encoding saves it inside another.
    loop {
        match text[..] {
            [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
                return Err("this file is in UTF-32; save it as UTF-8");
            }
            // A comment may hold zero bytes. In UTF-16, one would follow the last line's end.
            [b';', 0, .., b'\n'] => break,
            [0xff, 0xfe, ..] | [1..=0xff, 0, 1..=0xff, 0, ..] => {
                *text = from_utf16(text, u16::from_le_bytes)?.into()
            }
            [0xfe, 0xff, ..] | [0, 1..=0xff, 0, 1..=0xff, ..] => {
                *text = from_utf16(text, u16::from_be_bytes)?.into()
            }
            [0xef, 0xbb, 0xbf, ..] => {
                let marks = text.chunks(3).take_while(|&it| it == &text[..3]).count();
                Arc::make_mut(text).drain(..3 * marks);
            }
            _ => break,
        }
    }
    if memchr::memchr(b'\r', text).is_some() {
        *text = plain_line_ends(text).into();
    }
    let unfinished = text.last().is_some_and(|&last| last != b'\n');
    if unfinished {
        let text = Arc::make_mut(text);
        text.reserve_exact(1);
        text.push(b'\n');
    }
    Ok(unfinished)
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Vec<u8>, &'static str> {
    let (pairs, odd) = bytes.as_chunks();
    let text: Result<String, _> = char::decode_utf16(pairs.iter().copied().map(unit)).collect();
    let text = text.ok().filter(|_| odd.is_empty());
    Ok(text.ok_or("this file starts as UTF-16 but is cut off or damaged; save it as UTF-8")?.into())
}

/// A carriage return in a string is the user's data, unless the whole file was converted.
fn plain_line_ends(text: &[u8]) -> Vec<u8> {
    let converted = memchr::memchr_iter(b'\n', text).all(|at| text[..at].ends_with(b"\r"));
    let mut plain = Vec::with_capacity(text.len());
    // The byte or bytes that end the string or the comment that we are in.
    let mut closer: &[u8] = b"";
    for (at, &byte) in text.iter().enumerate() {
        let before_newline = text.get(at + 1) == Some(&b'\n');
        match byte {
            b'\r' if closer == b"\"" && !(converted && before_newline) => plain.push(byte),
            b'\r' if before_newline => continue,
            b'\r' => plain.push(b'\n'),
            _ => plain.push(byte),
        }
        closer = match (closer, byte) {
            (b"", b'"') => b"\"",
            (b"", b';') => b"\n",
            (b"", b'*') if plain.ends_with(b"/*") => b"*/",
            _ if plain.ends_with(closer) => b"",
            _ => closer,
        };
    }
    plain
}
