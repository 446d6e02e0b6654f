//! Strings and names, and how LLVM's text spells them.

/// Bytes with a NUL after them, at an address that does not change, to be lent to C.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Terminated(Box<[u8]>);

impl Terminated {
    pub(crate) fn new(bytes: &[u8]) -> Self {
        Terminated([bytes, b"\0"].concat().into())
    }

    /// Adds bytes at the end, in place if the allocator can.
    pub(crate) fn extend(&mut self, bytes: &[u8]) {
        let mut all = Vec::from(std::mem::take(&mut self.0));
        all.reserve_exact(bytes.len());
        all.pop();
        all.extend(bytes.iter().chain(&[0]));
        self.0 = all.into();
    }

    /// Takes other bytes. If they are the same, it keeps its address, which C may have been lent.
    pub(crate) fn set(&mut self, bytes: &[u8]) {
        if **self != *bytes {
            *self = Terminated::new(bytes);
        }
    }
}

impl Default for Terminated {
    fn default() -> Self {
        Self::new(b"")
    }
}

impl std::ops::Deref for Terminated {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        &self.0[..self.0.len() - 1]
    }
}

/// Whether a byte stands for itself inside quotes.
#[inline]
fn is_plain(byte: u8) -> bool {
    byte.wrapping_sub(b' ') < 95 && byte != b'"' && byte != b'\\'
}

#[inline]
fn write_hex_escape(out: &mut Vec<u8>, byte: u8) {
    let digit = |nibble: u8| b"0123456789ABCDEF"[usize::from(nibble)];
    out.extend_from_slice(&[b'\\', digit(byte >> 4), digit(byte & 15)]);
}

/// Writes `"text"`, escaped.
#[inline]
pub(crate) fn write_quoted(out: &mut Vec<u8>, text: &[u8]) {
    out.push(b'"');
    // Without an early exit this is vectorised, and nearly every string is plain.
    if text.iter().fold(true, |plain, &byte| plain & is_plain(byte)) {
        out.extend_from_slice(text);
    } else {
        for &byte in text {
            match byte {
                b'\\' => out.extend_from_slice(b"\\\\"),
                _ if is_plain(byte) => out.push(byte),
                _ => write_hex_escape(out, byte),
            }
        }
    }
    out.push(b'"');
}

/// Writes the name of a value, a block or a type, in quotes if it needs them.
#[inline]
pub(crate) fn write_name(out: &mut Vec<u8>, name: &[u8]) {
    let bare = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'.' | b'_');
    if name.first().is_some_and(|first| !first.is_ascii_digit()) && name.iter().all(bare) {
        out.extend_from_slice(name);
    } else {
        write_quoted(out, name);
    }
}

/// Writes `!name` for named metadata or a kind of attachment, which escape but never quote.
pub(crate) fn write_metadata_name(out: &mut Vec<u8>, name: &[u8]) {
    out.push(b'!');
    for (index, &byte) in name.iter().enumerate() {
        match byte {
            b'a'..=b'z' | b'A'..=b'Z' | b'-' | b'$' | b'.' | b'_' => out.push(byte),
            b'0'..=b'9' if index > 0 => out.push(byte),
            _ => write_hex_escape(out, byte),
        }
    }
}

/// Writes the first `length` of a few bytes. Copying a fixed size needs no call and no branch.
#[inline(always)]
pub(crate) fn write_padded<const N: usize>(out: &mut Vec<u8>, padded: &[u8; N], length: usize) {
    let end = out.len() + length;
    out.extend_from_slice(padded);
    out.truncate(end);
}

/// Writes a number in decimal.
#[inline]
pub(crate) fn write_number<N: itoa::Integer + TryInto<u32>>(out: &mut Vec<u8>, number: N) {
    #[cold]
    #[inline(never)]
    fn write_long(out: &mut Vec<u8>, number: impl itoa::Integer) {
        out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
    }
    match number.try_into() {
        Ok(short @ ..100) => {
            let (tens, ones) = (b'0' + short as u8 / 10, b'0' + short as u8 % 10);
            let is_one_digit = short < 10;
            let text = u16::from_le_bytes([tens, ones]) >> (8 * u32::from(is_one_digit));
            write_padded(out, &text.to_le_bytes(), 2 - usize::from(is_one_digit));
        }
        Ok(small @ ..100_000_000) => write_small(out, small),
        _ => write_long(out, number),
    }
}

#[inline(never)]
fn write_small(out: &mut Vec<u8>, number: u32) {
    // What is written next waits for the length, so that does not wait for the digits.
    let zeros = 7 - (number | 1).ilog10();
    let text = (eight_digits(number) | u64::from_le_bytes([b'0'; 8])) >> (8 * zeros);
    write_padded(out, &text.to_le_bytes(), 8 - zeros as usize);
}

/// A digit in each byte, the first one lowest. Each step halves all groups of digits at once,
/// dividing by a multiplication and a shift.
#[inline]
fn eight_digits(number: u32) -> u64 {
    let fours = u64::from(number / 10_000) | u64::from(number % 10_000) << 32;
    let hundreds = (fours * 10_486) >> 20 & 0x7f_0000_007f;
    let twos = hundreds | (fours - 100 * hundreds) << 16;
    let tens = (twos * 103) >> 10 & 0x000f_000f_000f_000f;
    tens | (twos - 10 * tens) << 8
}

/// Undoes `\\` and `\XX`. Any other backslash stands for itself, as in LLVM.
#[inline]
pub(crate) fn unescape(text: &[u8]) -> std::borrow::Cow<'_, [u8]> {
    if memchr::memchr(b'\\', text).is_none() {
        return text.into();
    }
    let hex = |digit: &u8| char::from(*digit).to_digit(16);
    let (mut bytes, mut rest) = (Vec::with_capacity(text.len()), text);
    while let Some((&first, after)) = rest.split_first() {
        let escaped = match (first, after) {
            (b'\\', [b'\\', ..]) => Some((b'\\', 1)),
            (b'\\', [high, low, ..]) => {
                hex(high).zip(hex(low)).map(|(h, l)| ((h * 16 + l) as u8, 2))
            }
            _ => None,
        };
        let (byte, extra) = escaped.unwrap_or((first, 0));
        bytes.push(byte);
        rest = &after[extra..];
    }
    bytes.into()
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_are_written_as_the_standard_library_writes_them() {
        let both_halves = (0..10_000).flat_map(|n| [n, n * 10_001]);
        for number in both_halves.chain([100_000_000, -1, i64::MIN, i64::MAX]) {
            let mut out = vec![b'!'];
            super::write_number(&mut out, number);
            assert_eq!(out, format!("!{number}").as_bytes());
        }
    }
}
