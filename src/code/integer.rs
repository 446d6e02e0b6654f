//! Integers of any width.

use crate::error::Result;
use crate::limits;

/// The value of an integer constant, read as signed. Its width is in its type.
///
/// Each value has one form, so the derived equality is right.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Integer {
    Small(i64),
    /// Two's complement, lowest word first, without words that only repeat the sign.
    Large(Box<[u64]>),
}

/// The largest power of ten in a word, and its digits.
const CHUNK: (u64, usize) = (10_000_000_000_000_000_000, 19);

fn negate(words: &mut [u64]) {
    let mut carry = true;
    for word in words {
        (*word, carry) = (!*word).overflowing_add(carry.into());
    }
}

fn too_large() -> crate::Error {
    past_limit!("an integer's value has at most {} significant bits", limits::INTEGER_VALUE_BITS)
}

impl Integer {
    /// `value` cut to a type of `width` bits, or extended to it by its sign.
    #[inline]
    pub(crate) fn from_signed(width: u32, value: i64) -> Integer {
        let spare = 64u32.saturating_sub(width);
        Integer::Small(value << spare >> spare)
    }

    /// `words`, lowest first, cut to `width` bits. Missing words are all ones if `negative`.
    pub(crate) fn from_words(width: u32, words: &[u64], negative: bool) -> Result<Integer> {
        let fill = if negative { u64::MAX } else { 0 };
        let length = (width.div_ceil(64) as usize).min(words.len() + 1);
        let mut words: Vec<_> = words.iter().copied().chain([fill]).take(length).collect();
        let spare = (64 * length as u32).saturating_sub(width);
        words[length - 1] = ((words[length - 1] << spare) as i64 >> spare) as u64;
        while let [.., below, top] = words[..]
            && top == (below as i64 >> 63) as u64
        {
            words.pop();
        }
        match words[..] {
            [small] => Ok(Integer::Small(small as i64)),
            _ if words.len() > limits::INTEGER_VALUE_BITS / 64 + 1 => Err(too_large()),
            _ => Ok(Integer::Large(words.into())),
        }
    }

    /// Digits in base 10 or 16, cut to `width` bits.
    pub(crate) fn from_digits(
        width: u32,
        digits: &[u8],
        base: u32,
        negative: bool,
    ) -> Result<Integer> {
        let mut words = vec![0];
        for &digit in digits {
            let value = char::from(digit).to_digit(base);
            let mut carry = u128::from(value.ok_or_else(|| misuse!("expected only digits"))?);
            for word in &mut words {
                carry += u128::from(*word) * u128::from(base);
                (*word, carry) = (carry as u64, carry >> 64);
            }
            if carry != 0 {
                if words.len() >= limits::INTEGER_VALUE_BITS / 64 {
                    return Err(too_large());
                }
                words.push(carry as u64);
            }
        }
        let negative = negative && words != [0];
        if negative {
            negate(&mut words);
        }
        Integer::from_words(width, &words, negative)
    }

    pub(crate) fn is_negative(&self) -> bool {
        match self {
            Integer::Small(value) => *value < 0,
            Integer::Large(words) => words[words.len() - 1] >> 63 != 0,
        }
    }

    /// The least width that has the value, with its sign.
    pub(crate) fn signed_bits(&self) -> u32 {
        let (top, below) = match self {
            Integer::Small(value) => (*value, 0),
            Integer::Large(words) => (words[words.len() - 1] as i64, words.len() as u32 - 1),
        };
        64 * below + 65 - (top ^ top >> 63).leading_zeros()
    }

    /// The bits of a type of `width` bits, lowest word first, with zeros above them.
    pub(crate) fn to_words(&self, width: u32) -> Vec<u64> {
        let mut words = match self {
            Integer::Small(value) => vec![*value as u64],
            Integer::Large(words) => words.to_vec(),
        };
        let length = width.div_ceil(64);
        words.resize(length as usize, if self.is_negative() { u64::MAX } else { 0 });
        words[length as usize - 1] &= u64::MAX >> (64 * length - width);
        words
    }

    /// The value without its sign, lowest word first.
    pub(super) fn magnitude(&self) -> Vec<u64> {
        let mut words = match self {
            Integer::Small(value) => vec![*value as u64],
            Integer::Large(words) => words.to_vec(),
        };
        if self.is_negative() {
            negate(&mut words);
        }
        words
    }

    /// Writes the value in signed decimal.
    #[inline]
    pub(crate) fn write_decimal(&self, out: &mut Vec<u8>) {
        let mut words = match self {
            Integer::Small(value) => return super::write_number(out, *value),
            Integer::Large(_) => self.magnitude(),
        };
        if self.is_negative() {
            out.push(b'-');
        }
        let mut chunks = Vec::new();
        while !words.is_empty() {
            let mut remainder = 0;
            for word in words.iter_mut().rev() {
                let dividend = u128::from(remainder) << 64 | u128::from(*word);
                *word = (dividend / u128::from(CHUNK.0)) as u64;
                remainder = (dividend % u128::from(CHUNK.0)) as u64;
            }
            chunks.push(remainder);
            while words.pop_if(|top| *top == 0).is_some() {}
        }
        for (index, chunk) in chunks.iter().rev().enumerate() {
            let digits = if index == 0 { 0 } else { CHUNK.1 };
            out.extend_from_slice(format!("{chunk:0digits$}").as_bytes());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reprinted(width: u32, text: &str) -> String {
        let digits = text.trim_start_matches('-').as_bytes();
        let mut out = Vec::new();
        let integer = Integer::from_digits(width, digits, 10, text.starts_with('-')).unwrap();
        integer.write_decimal(&mut out);
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn decimal_text_agrees_with_i128_at_every_width() {
        for value in [0, 1, -1, 255, i128::MAX, i128::MIN, 1 << 63, -(1 << 64), 10i128.pow(38)] {
            for width in 1..=200 {
                let spare = 128u32.saturating_sub(width);
                assert_eq!(
                    reprinted(width, &value.to_string()),
                    (value << spare >> spare).to_string()
                );
            }
        }
    }
}
