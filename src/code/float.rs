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
}
