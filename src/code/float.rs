//! Floating-point numbers of every LLVM format, kept as their bits.

use std::cmp::Ordering;

use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single, X87DoubleExtended};
use rustc_apfloat::ppc::DoubleDouble;
use rustc_apfloat::{Float as Soft, FloatConvert, Round, Status};

use super::{Integer, Opcode, evaluate};
use crate::error::{Quoted, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum FloatKind {
    Half,
    BFloat,
    Float,
    Double,
    X86Fp80,
    Fp128,
    PpcFp128,
}

/// Equal only to the same bits of the same kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Float {
    kind: FloatKind,
    /// Lowest first. A `u128` would align every value to 16 bytes.
    words: [u32; 4],
}

/// Evaluates `$body` with `$format` naming the software type of a kind, or `$pair` for the kind
/// that is a sum of two doubles.
macro_rules! in_format {
    ($kind:expr, $format:ident => $body:expr) => {
        in_format!($kind, $format => $body, { type $format = DoubleDouble; $body })
    };
    ($kind:expr, $format:ident => $body:expr, $pair:expr) => {
        match $kind {
            FloatKind::Half => { type $format = Half; $body }
            FloatKind::BFloat => { type $format = BFloat; $body }
            FloatKind::Float => { type $format = Single; $body }
            FloatKind::Double => { type $format = Double; $body }
            FloatKind::X86Fp80 => { type $format = X87DoubleExtended; $body }
            FloatKind::Fp128 => { type $format = Quad; $body }
            FloatKind::PpcFp128 => $pair,
        }
    };
}

/// The letter after `0x` for each kind that the text does not spell as a `double`.
const LETTERS: [(u8, FloatKind); 5] = [
    (b'H', FloatKind::Half),
    (b'R', FloatKind::BFloat),
    (b'K', FloatKind::X86Fp80),
    (b'L', FloatKind::Fp128),
    (b'M', FloatKind::PpcFp128),
];

impl FloatKind {
    #[inline]
    pub(crate) fn bits(self) -> u32 {
        match self {
            FloatKind::Half | FloatKind::BFloat => 16,
            FloatKind::Float => 32,
            FloatKind::Double => 64,
            FloatKind::X86Fp80 => 80,
            FloatKind::Fp128 | FloatKind::PpcFp128 => 128,
        }
    }

    /// The bits of the significand that a kind narrower than a `double` stores.
    fn narrow_fraction(self) -> Option<u32> {
        match self {
            FloatKind::Half => Some(10),
            FloatKind::BFloat => Some(7),
            FloatKind::Float => Some(23),
            _ => None,
        }
    }
}

impl Float {
    /// From the lowest of `bits`.
    #[inline]
    pub(crate) fn from_bits(kind: FloatKind, bits: u128) -> Float {
        let bits = bits & u128::MAX >> (128 - kind.bits());
        Float { kind, words: [0, 32, 64, 96].map(|shift| (bits >> shift) as u32) }
    }

    #[inline]
    pub(crate) fn bits(self) -> u128 {
        self.words.iter().rev().fold(0, |bits, &word| bits << 32 | u128::from(word))
    }

    #[inline]
    pub(crate) fn kind(self) -> FloatKind {
        self.kind
    }

    /// `value`, rounded to the nearest that the kind holds.
    #[inline]
    pub(crate) fn from_f64(kind: FloatKind, value: f64) -> Float {
        Float::from_bits(FloatKind::Double, value.to_bits().into()).converted(kind).0
    }

    /// The nearest `double`, and whether that is another number.
    pub(crate) fn to_f64(self) -> (f64, bool) {
        let (double, inexact) = self.converted(FloatKind::Double);
        (f64::from_bits(double.bits() as u64), inexact)
    }

    /// The nearest number of another kind, and whether that is another number.
    pub(crate) fn converted(self, to: FloatKind) -> (Float, bool) {
        if self.kind == to {
            return (self, false);
        }
        // `fp128` holds every number of the other formats, and all but the widest pairs.
        let (bits, mut inexact, mut rounded) = (self.bits(), false, false);
        let widen = |double: Double| -> Quad { double.convert(&mut false).value };
        let wide: Quad = in_format!(self.kind, F => F::from_bits(bits).convert(&mut inexact).value, {
            let [high, low] = [bits as u64, (bits >> 64) as u64].map(|it| Double::from_bits(it.into()));
            let sum = widen(high) + widen(low);
            inexact = sum.status.contains(Status::INEXACT);
            if low.is_zero() { widen(high) } else { sum.value }
        });
        let bits = in_format!(to, F => FloatConvert::<F>::convert(wide, &mut rounded).value.to_bits(), {
            let high: Double = wide.convert(&mut false).value;
            let rest = if high.is_finite() { (wide - widen(high)).value } else { Quad::ZERO };
            let low: Double = rest.convert(&mut rounded).value;
            low.to_bits() << 64 | high.to_bits()
        });
        (Float::from_bits(to, bits), inexact || rounded)
    }

    /// A decimal or a C hexadecimal number, rounded once, to the kind itself.
    pub(crate) fn rounded_from(kind: FloatKind, text: &[u8]) -> Result<Float> {
        let round = Round::NearestTiesToEven;
        let bits = str::from_utf8(text).ok().and_then(|text| {
            in_format!(kind, F => F::from_str_r(text, round).ok().map(|it| it.value.to_bits()))
        });
        let bits = bits.ok_or_else(|| misuse!("{} is no floating-point number", Quoted(text)))?;
        Ok(Float::from_bits(kind, bits))
    }

    /// The nearest to an integer of `width` bits.
    pub(crate) fn from_integer(
        kind: FloatKind,
        integer: &Integer,
        width: u32,
        signed: bool,
    ) -> Float {
        let negative = signed && integer.is_negative();
        let words = if negative { integer.magnitude() } else { integer.to_words(width) };
        // The top 128 bits round as the whole does, if the last says whether any below it is set.
        let top = words.iter().rposition(|&word| word != 0).unwrap_or(0);
        let below = |count| u128::from(top.checked_sub(count).map_or(0, |index| words[index]));
        let spare = words[top].leading_zeros();
        let (high, low) = ((below(0) << 64 | below(1)) << spare, below(2) << spare);
        let is_cut = low as u64 != 0 || words[..top.saturating_sub(2)].iter().any(|&it| it != 0);
        let (value, scale) = match top {
            0 => (below(0), 0),
            _ => (high | low >> 64 | u128::from(is_cut), 64 * (top as i32 - 1) - spare as i32),
        };
        // Scaling down could not undo an overflow.
        let (value, scale) = (value >> -scale.min(0), scale.max(0));
        let bits = in_format!(kind, F => F::from_u128(value).value.scalbn(scale).to_bits(), {
            let high = Double::from_u128(value).value;
            // The high half can be 2 to the 128, but half of that fits.
            let taken = high.scalbn(-1).to_u128(128).value << 1;
            let rest = if value >> 53 == 0 { 0 } else { value.wrapping_sub(taken) as i128 };
            let [high, low] = [high, Double::from_i128(rest).value].map(|it| it.scalbn(scale));
            high.to_bits() | if high.is_finite() { low.to_bits() << 64 } else { 0 }
        });
        let magnitude = Float::from_bits(kind, bits);
        if negative { magnitude.negated() } else { magnitude }
    }

    /// The number without its fraction, if an integer of `width` bits holds that.
    pub(crate) fn to_integer(self, width: u32, signed: bool) -> Option<Integer> {
        const ANY: u32 = 1 << 15;
        let (outcome, scale) = in_format!(self.kind, F => {
            let number = F::from_bits(self.bits());
            // No format has more than 120 significant bits, so scaling down to those loses none.
            let scale = if number.is_finite() { number.ilogb().max(120) - 120 } else { 0 };
            (number.scalbn(-scale).to_i128(128), scale)
        });
        let words = [outcome.value as u64, (outcome.value >> 64) as u64];
        let scaled = Integer::from_words(ANY, &words, outcome.value < 0).ok()?;
        let whole = evaluate(Opcode::Shl, ANY, &scaled, &Integer::Small(scale.into())).ok()??;
        let fits = !outcome.status.contains(Status::INVALID_OP)
            && (signed || !whole.is_negative())
            && whole.resized(ANY, width + u32::from(!signed), true).as_ref() == Ok(&whole);
        whole.resized(ANY, width, true).ok().filter(|_| fits)
    }

    /// The result of `fadd`, `fsub`, `fmul`, `fdiv` or `frem`.
    pub(crate) fn apply(self, opcode: Opcode, other: Float) -> Float {
        // LLVM subtracts pairs in this way, which shows in the signs of zeros.
        if (self.kind, opcode) == (FloatKind::PpcFp128, Opcode::FSub) {
            return self.negated().apply(Opcode::FAdd, other).negated();
        }
        let bits = in_format!(self.kind, F => {
            let (a, b) = (F::from_bits(self.bits()), F::from_bits(other.bits()));
            let result = match opcode {
                Opcode::FAdd => a + b,
                Opcode::FSub => a - b,
                Opcode::FMul => a * b,
                Opcode::FDiv => a / b,
                _ => a % b,
            };
            result.value.to_bits()
        });
        Float::from_bits(self.kind, bits)
    }

    pub(crate) fn negated(self) -> Float {
        let signs = if self.kind == FloatKind::PpcFp128 { 1 << 63 } else { 0 };
        Float::from_bits(self.kind, self.bits() ^ signs ^ 1 << (self.kind.bits() - 1))
    }

    /// `None` if one is a NaN.
    pub(crate) fn compare(self, other: Float) -> Option<Ordering> {
        in_format!(self.kind, F => F::from_bits(self.bits()).partial_cmp(&F::from_bits(other.bits())))
    }

    /// A number as LLVM's text has it, which the kind has to hold exactly. `None` if the word is
    /// no such number.
    pub(crate) fn of_word(kind: FloatKind, word: &[u8]) -> Option<Result<Float>> {
        let text = str::from_utf8(word).ok()?;
        let hexadecimal = |digits: &str| {
            u128::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))
        };
        let lettered = LETTERS.iter().find(|it| word.starts_with(&[b'0', b'x', it.0]));
        let float = match (lettered, text.strip_prefix("0x")) {
            (Some(&(_, own)), _) if own != kind => None,
            // The two halves of 128 bits stand lowest first.
            (Some(_), _) if kind.bits() == 128 && text.len() >= 19 => {
                let high = if text.len() == 19 { 0 } else { hexadecimal(text.get(19..)?)? };
                Some(Float::from_bits(kind, high << 64 | hexadecimal(text.get(3..19)?)?))
            }
            (Some(_), _) if kind.bits() == 128 => {
                Some(Float::from_bits(kind, hexadecimal(&text[3..])? << 64))
            }
            (Some(_), _) => Some(Float::from_bits(kind, hexadecimal(&text[3..])?)),
            (None, Some(digits)) => Float::from_double(kind, hexadecimal(digits)?.try_into().ok()?),
            (None, None) => {
                let value: f64 = text.parse().ok().filter(|_| text.contains('.'))?;
                Float::from_double(kind, value.to_bits())
            }
        };
        Some(float.ok_or_else(|| {
            let mut nearest = Vec::new();
            if let Ok(rounded) = Float::rounded_from(kind, word) {
                nearest.extend(b"; the nearest is ");
                rounded.write(&mut nearest);
            }
            let nearest = String::from_utf8_lossy(&nearest);
            misuse!("{} is not exactly a number of its type{nearest}", Quoted(word))
        }))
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

    /// Writes the number as LLVM's text has it.
    pub(crate) fn write(self, out: &mut Vec<u8>) {
        let bits = self.bits();
        let text = match LETTERS.iter().find(|it| it.1 == self.kind) {
            Some(&(letter, kind)) => {
                let bits = if kind.bits() == 128 { bits.rotate_left(64) } else { bits };
                format!(
                    "0x{}{bits:0digits$X}",
                    char::from(letter),
                    digits = kind.bits() as usize / 4
                )
            }
            None => {
                let double = match self.kind {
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
            assert_eq!(Float::of_word(kind, expected.as_bytes()), Some(Ok(tenth)));
        }
    }

    #[test]
    fn text_has_to_be_exact_and_keeps_a_signalling_nan() {
        let read = |word: &str| Float::of_word(FloatKind::Float, word.as_bytes()).unwrap();
        assert!(read("1.000000e-01").unwrap_err().message().ends_with("0x3FB99999A0000000"));
        assert_eq!(read("0x7FF4000000000000").map(Float::bits), Ok(0x7fa0_0000));
        assert_eq!(read("0xFFF4000000000000").map(text).unwrap(), "0xFFF4000000000000");
    }
}
