//! Floating-point numbers in text: as bits after `0x`, and as the literals that LLVM 23 brought.

use rustc_apfloat::Float as _;
use rustc_apfloat::ieee::Quad;

use super::{Float, FloatKind};
use crate::error::{Quoted, Result};

/// How a number was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FloatNotation {
    /// A decimal whose nearest `double` the type holds. Every release reads it alike.
    Exact,
    /// As [`Float::write`] gives bits.
    Bits,
    /// Bits after `f0x`, a word such as `+inf`, or C's hexadecimal.
    Literal,
    /// Any other decimal, which is rounded to the type.
    Rounded,
    /// Likewise, with the digits that [`Float::write_literal`] gives.
    Printed,
}

/// The letter after `0x` for each kind that the text does not spell as a `double`.
const LETTERS: [(u8, FloatKind); 5] = [
    (b'H', FloatKind::Half),
    (b'R', FloatKind::BFloat),
    (b'K', FloatKind::X86Fp80),
    (b'L', FloatKind::Fp128),
    (b'M', FloatKind::PpcFp128),
];

fn hexadecimal(digits: &str) -> Option<u128> {
    u128::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))
}

impl FloatKind {
    /// The bits of the significand that a kind narrower than a `double` stores.
    fn narrow_fraction(self) -> Option<u32> {
        match self {
            FloatKind::Half => Some(10),
            FloatKind::BFloat => Some(7),
            FloatKind::Float => Some(23),
            _ => None,
        }
    }

    /// The bits of positive infinity, and the bit that makes a NaN quiet. The payload is below it.
    fn infinity_and_quiet_bit(self) -> (u128, u128) {
        let fraction = match self {
            FloatKind::X86Fp80 => 63,
            FloatKind::Fp128 => 112,
            narrow => narrow.narrow_fraction().unwrap_or(52),
        };
        (Float::from_f64(self, f64::INFINITY).bits(), 1 << (fraction - 1))
    }

    /// That of a pair is the sign of its greater half.
    fn sign_bit(self) -> u128 {
        1 << if self == FloatKind::PpcFp128 { 63 } else { self.bits() - 1 }
    }
}

impl Float {
    /// The number that the text of any release spells. `None` if it is no number, and an error if
    /// it is none of this kind.
    pub(crate) fn of_text(kind: FloatKind, word: &[u8]) -> Option<Result<(Float, FloatNotation)>> {
        let text = str::from_utf8(word).ok()?;
        let (float, notation) = match word {
            [b'f', b'0', b'x', digits @ ..] => {
                let float = Float::from_bits(kind, hexadecimal(&text[3..])?);
                let fits = digits.len() == kind.bits() as usize / 4;
                (fits.then_some(float), FloatNotation::Literal)
            }
            [b'+' | b'-', b'a'..=b'z', ..] => (Float::special(kind, text)?, FloatNotation::Literal),
            _ if text.contains('.') => Float::of_digits(kind, text)?,
            _ => (Float::of_bits(kind, text)?, FloatNotation::Bits),
        };
        let misfit = || misuse!("{} is not exactly a number of its type", Quoted(word));
        Some(float.map(|float| (float, notation)).ok_or_else(misfit))
    }

    fn of_bits(kind: FloatKind, text: &str) -> Option<Option<Float>> {
        let digits = text.strip_prefix("0x")?;
        Some(match LETTERS.iter().find(|it| digits.as_bytes().starts_with(&[it.0])) {
            Some(&(_, own)) if own != kind => None,
            // The two halves of 128 bits stand lowest first.
            Some(_) if kind.bits() == 128 && digits.len() >= 17 => {
                let high = if digits.len() == 17 { 0 } else { hexadecimal(digits.get(17..)?)? };
                Some(Float::from_bits(kind, high << 64 | hexadecimal(digits.get(1..17)?)?))
            }
            Some(_) if kind.bits() == 128 => {
                Some(Float::from_bits(kind, hexadecimal(&digits[1..])? << 64))
            }
            Some(_) => Some(Float::from_bits(kind, hexadecimal(&digits[1..])?)),
            None => Float::from_double(kind, hexadecimal(digits)?.try_into().ok()?),
        })
    }

    fn of_digits(kind: FloatKind, text: &str) -> Option<(Option<Float>, FloatNotation)> {
        let double = text.parse::<f64>().ok();
        if let Some(exact) = double.and_then(|it| Float::from_double(kind, it.to_bits())) {
            return Some((Some(exact), FloatNotation::Exact));
        }
        let float = Float::rounded_from(kind, text.as_bytes()).ok()?;
        let (magnitude, infinity) =
            (float.bits() & !kind.sign_bit(), kind.infinity_and_quiet_bit().0);
        let significand =
            text.split(if double.is_some() { ['e', 'E'] } else { ['p', 'P'] }).next()?;
        let is_zero = significand.bytes().all(|byte| b"+-0.x".contains(&byte));
        let is_lost = magnitude == infinity || magnitude == 0 && !is_zero;
        let notation = match double {
            None => FloatNotation::Literal,
            Some(_) if float.decimal().as_deref() == Some(text) => FloatNotation::Printed,
            Some(_) => FloatNotation::Rounded,
        };
        Some(((!is_lost).then_some(float), notation))
    }

    /// `+inf`, `-qnan`, `+nan(0x1)` or `+snan(0x1)`.
    fn special(kind: FloatKind, text: &str) -> Option<Option<Float>> {
        let (infinity, quiet) = kind.infinity_and_quiet_bit();
        let sign = if text.starts_with('-') { kind.sign_bit() } else { 0 };
        let (word, payload) = match text[1..].split_once("(0x") {
            Some((word, digits)) => (word, Some(hexadecimal(digits.strip_suffix(')')?)?)),
            None => (&text[1..], None),
        };
        let fraction = match (word, payload) {
            ("inf", None) => Some(0),
            ("qnan", None) => Some(quiet),
            ("nan", Some(payload)) => (payload < quiet).then_some(quiet | payload),
            ("snan", Some(payload)) => (1..quiet).contains(&payload).then_some(payload),
            _ => return None,
        };
        Some(fraction.map(|fraction| Float::from_bits(kind, sign | infinity | fraction)))
    }

    /// From the bits of a `double` that the kind, which is no wider, holds exactly.
    fn from_double(kind: FloatKind, bits: u64) -> Option<Float> {
        let double = Float::from_bits(FloatKind::Double, bits.into());
        match kind.narrow_fraction() {
            // Converting would make a signalling NaN quiet.
            Some(fraction) if f64::from_bits(bits).is_nan() => {
                let (spare, sign) = (52 - fraction, bits >> 63 << (kind.bits() - 1));
                let magnitude = bits >> spare & u64::MAX >> (65 - kind.bits());
                let nan = Float::from_bits(kind, (sign | magnitude).into());
                (bits.trailing_zeros() >= spare).then_some(nan)
            }
            _ => {
                Some(double.converted(kind)).filter(|it| !it.1 && kind.bits() <= 64).map(|it| it.0)
            }
        }
    }

    /// The six digits that LLVM arrives at, if they give the number back in its own kind.
    fn decimal(self) -> Option<String> {
        let (wide, inexact) = self.converted(FloatKind::Fp128);
        let wide = Some(Quad::from_bits(wide.bits())).filter(|it| it.is_finite() && !inexact)?;
        let text = format!("{wide:#width$.6}", width = 0);
        (Float::rounded_from(self.kind(), text.as_bytes()) == Ok(self)).then_some(text)
    }

    /// Writes the number as LLVM's text has it from release 23 on.
    pub(crate) fn write_literal(self, out: &mut Vec<u8>) {
        let (kind, bits) = (self.kind(), self.bits());
        let (infinity, quiet) = kind.infinity_and_quiet_bit();
        let sign = if bits & kind.sign_bit() == 0 { '+' } else { '-' };
        let text = match (bits & !kind.sign_bit()) ^ infinity {
            0 => format!("{sign}inf"),
            fraction if fraction == quiet => format!("{sign}qnan"),
            payload if payload < quiet => format!("{sign}snan(0x{payload:X})"),
            fraction if fraction < 2 * quiet => format!("{sign}nan(0x{:X})", fraction - quiet),
            _ => self.decimal().unwrap_or_else(|| {
                format!("f0x{bits:0digits$X}", digits = kind.bits() as usize / 4)
            }),
        };
        out.extend(text.bytes());
    }

    /// Writes the number as LLVM's text has it up to release 22.
    pub(crate) fn write(self, out: &mut Vec<u8>) {
        let bits = self.bits();
        let text = match LETTERS.iter().find(|it| it.1 == self.kind()) {
            Some(&(letter, kind)) => {
                let bits = if kind.bits() == 128 { bits.rotate_left(64) } else { bits };
                format!(
                    "0x{}{bits:0digits$X}",
                    char::from(letter),
                    digits = kind.bits() as usize / 4
                )
            }
            None => {
                let double = match self.kind() {
                    FloatKind::Float if f32::from_bits(bits as u32).is_nan() => {
                        (bits as u64) >> 31 << 63 | 0x7ff << 52 | (bits as u64 & 0x7f_ffff) << 29
                    }
                    FloatKind::Float => f64::from(f32::from_bits(bits as u32)).to_bits(),
                    _ => bits as u64,
                };
                match six_digits(f64::from_bits(double)) {
                    Some((digits, exponent)) => format!("{digits}0e{exponent:+03}"),
                    None => format!("0x{double:X}"),
                }
            }
        };
        out.extend(text.bytes());
    }
}

/// Six significant digits and the exponent, if the ones that LLVM arrives at give the value back.
fn six_digits(value: f64) -> Option<(String, i32)> {
    let split = |text: &str| {
        let (digits, exponent) = text.split_once('e')?;
        Some((digits[..digits.find('.')? + 6].to_owned(), exponent.parse().ok()?))
    };
    let rounded = split(&format!("{value:.5e}"))?;
    let (digits, exponent) = match split(&format!("{value:.30e}"))? {
        (cut, exponent) if cut != rounded.0 && digits_kept(value, exponent) <= 6 => (cut, exponent),
        _ => rounded,
    };
    (format!("{digits}e{exponent}").parse() == Ok(value)).then_some((digits, exponent))
}

/// LLVM scales a value to an integer and cuts that to about 20 bits before it rounds. This is how
/// many digits are then left of a value with the decimal `exponent`: with six, none is rounded.
fn digits_kept(value: f64, exponent: i32) -> i32 {
    let (stored, fraction) = ((value.to_bits() >> 52 & 0x7ff) as i32, value.to_bits() << 12 >> 12);
    let significand = fraction | u64::from(stored != 0) << 52;
    let zeros = significand.trailing_zeros();
    let (odd, power) = (significand >> zeros, stored.max(1) - 1075 + zeros as i32);
    let top_bit = match power {
        0.. => odd.ilog2() as i32 + power,
        _ => ((odd as f64).log2() - f64::from(power) * 5f64.log2()) as i32,
    };
    exponent + 1 - power.min(0) - (top_bit - 19).max(0) * 59 / 196
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(float: Float) -> String {
        let mut out = Vec::new();
        float.write(&mut out);
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn a_tenth_has_the_bits_that_llvm_gives_it_at_every_width() {
        for (kind, expected) in [
            (FloatKind::Half, "0xH2E66"),
            (FloatKind::BFloat, "0xR3DCD"),
            (FloatKind::Float, "0x3FB99999A0000000"),
            (FloatKind::Double, "1.000000e-01"),
            (FloatKind::X86Fp80, "0xK3FFBCCCCCCCCCCCCCCCD"),
            (FloatKind::Fp128, "0xL999999999999999A3FFB999999999999"),
            (FloatKind::PpcFp128, "0xM3FB999999999999ABC5999999999999A"),
        ] {
            let tenth = Float::rounded_from(kind, b"0.1").unwrap();
            assert_eq!(text(tenth), expected);
            assert_eq!(Float::of_text(kind, expected.as_bytes()).unwrap().unwrap().0, tenth);
        }
    }

    #[test]
    fn bits_have_to_fit_and_keep_a_signalling_nan() {
        let read = |word: &str| Float::of_text(FloatKind::Float, word.as_bytes()).unwrap();
        assert!(read("0x3FB999999999999A").unwrap_err().message().contains("not exactly"));
        assert_eq!(read("0x7FF4000000000000").unwrap().0.bits(), 0x7fa0_0000);
        assert_eq!(text(read("0xFFF4000000000000").unwrap().0), "0xFFF4000000000000");
    }
}
