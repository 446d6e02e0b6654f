//! Arithmetic on integer constants of any width.

use std::cmp::Ordering;

use super::{Integer, Opcode};
use crate::error::Result;
use crate::limits;

const ZERO: Integer = Integer::Small(0);

impl Integer {
    /// The value read as unsigned, if that fits 64 bits.
    #[inline]
    pub(crate) fn to_unsigned(&self, width: u32) -> Option<u64> {
        match self {
            Integer::Small(value) if width <= 64 => Some(*value as u64 & u64::MAX >> (64 - width)),
            Integer::Small(value) => u64::try_from(*value).ok(),
            Integer::Large(words) => matches!(words[1..], [0]).then(|| words[0]),
        }
    }

    /// The words that the value takes, with its sign.
    fn length(&self) -> u32 {
        match self {
            Integer::Small(_) => 1,
            Integer::Large(words) => words.len() as u32,
        }
    }

    /// The value at another width: cut, or extended by its sign or by zeros.
    pub(crate) fn resized(&self, from: u32, to: u32, signed: bool) -> Result<Integer> {
        let by_sign = signed || to <= from || !self.is_negative();
        match (self, self.to_unsigned(from).and_then(|value| i64::try_from(value).ok())) {
            (Integer::Small(value), _) if by_sign => Ok(Integer::from_signed(to, *value)),
            (Integer::Large(words), _) if by_sign => {
                Integer::from_words(to, words, self.is_negative())
            }
            (_, Some(value)) => Ok(Integer::Small(value)),
            _ => Integer::from_words(to, &self.to_words(from), false),
        }
    }

    /// The order of two integers of one type.
    pub(crate) fn compare(&self, other: &Integer, signed: bool) -> Ordering {
        match (self, other) {
            _ if self.is_negative() != other.is_negative() => {
                if self.is_negative() == signed {
                    Ordering::Less
                } else {
                    Ordering::Greater
                }
            }
            (Integer::Small(left), Integer::Small(right)) => left.cmp(right),
            _ => {
                let width = 64 * self.length().max(other.length());
                order(&self.to_words(width), &other.to_words(width))
            }
        }
    }
}

/// The result of an integer instruction. `None` where it is poison.
pub(crate) fn evaluate(
    opcode: Opcode,
    width: u32,
    left: &Integer,
    right: &Integer,
) -> Result<Option<Integer>> {
    use Opcode::*;
    let poison = match opcode {
        UDiv | URem | SDiv | SRem if *right == ZERO => true,
        // Only the least number and zero are their own negations. In `i1`, -1 counts as 1.
        SDiv | SRem if *right == Integer::Small(-1) && left.is_negative() && width > 1 => {
            evaluate(Sub, width, &ZERO, left)?.as_ref() == Some(left)
        }
        Shl | LShr | AShr => right.to_unsigned(width).is_none_or(|shift| shift >= width.into()),
        _ => false,
    };
    match (left, right) {
        _ if poison => Ok(None),
        (&Integer::Small(left), &Integer::Small(right)) if width <= 64 => {
            Ok(Some(Integer::from_signed(width, in_one_word(opcode, width, left, right))))
        }
        _ => in_words(opcode, width, left, right).map(Some),
    }
}

fn in_one_word(opcode: Opcode, width: u32, left: i64, right: i64) -> i64 {
    let [dividend, divisor] = [left, right].map(|value| value as u64 & u64::MAX >> (64 - width));
    match opcode {
        Opcode::Add => left.wrapping_add(right),
        Opcode::Sub => left.wrapping_sub(right),
        Opcode::Mul => left.wrapping_mul(right),
        Opcode::UDiv => (dividend / divisor) as i64,
        Opcode::URem => (dividend % divisor) as i64,
        Opcode::SDiv => left / right,
        Opcode::SRem => left % right,
        Opcode::Shl => left << divisor,
        Opcode::LShr => (dividend >> divisor) as i64,
        Opcode::AShr => left >> divisor,
        Opcode::And => left & right,
        Opcode::Or => left | right,
        _ => left ^ right,
    }
}

fn in_words(opcode: Opcode, width: u32, left: &Integer, right: &Integer) -> Result<Integer> {
    use Opcode::*;
    // Unless high bits move down, the work depends on the values and not on the type's width.
    let unsigned =
        matches!(opcode, UDiv | URem | LShr) && (left.is_negative() || right.is_negative());
    let shift = right.to_unsigned(width).unwrap_or(0) as usize;
    let room = 64 * (left.length() + right.length() + 1);
    let (working, limit) = match opcode {
        _ if unsigned => (width, limits::INTEGER_VALUE_BITS),
        Shl => (room + (shift as u32).next_multiple_of(64), usize::MAX),
        _ => (room, usize::MAX),
    };
    if opcode != LShr && working as usize > limit {
        return Err(past_limit!("a dividend or a divisor has at most {limit} significant bits"));
    }
    let (a, b) = (left.to_words(working), right.to_words(working));
    let each =
        |combine: fn(u64, u64) -> u64| a.iter().zip(&b).map(|(&a, &b)| combine(a, b)).collect();
    let words: Vec<u64> = match opcode {
        Add => sum(a, &b, false),
        Sub => sum(a, &b, true),
        Mul => product(&a, &b),
        UDiv => divide(&a, &b).0,
        URem => divide(&a, &b).1,
        SDiv | SRem => {
            let (negative_a, negative_b) = (left.is_negative(), right.is_negative());
            let (quotient, rest) = divide(&negated(a, negative_a), &negated(b, negative_b));
            match opcode {
                SDiv => negated(quotient, negative_a != negative_b),
                _ => negated(rest, negative_a),
            }
        }
        Shl => bits_from(&a, -(shift as isize), 0),
        LShr => bits_from(&a, shift as isize, 0),
        AShr => bits_from(&a, shift as isize, if left.is_negative() { u64::MAX } else { 0 }),
        And => each(|a, b| a & b),
        Or => each(|a, b| a | b),
        _ => each(|a, b| a ^ b),
    };
    let negative = !unsigned && words[words.len() - 1] >> 63 != 0;
    Integer::from_words(width, &words, negative)
}

fn order(a: &[u64], b: &[u64]) -> Ordering {
    a.iter().rev().cmp(b.iter().rev())
}

/// `a + b`, or `a - b`, in the same number of words.
fn sum(mut a: Vec<u64>, b: &[u64], subtract: bool) -> Vec<u64> {
    let mut carry = u128::from(subtract);
    for (a, &b) in a.iter_mut().zip(b) {
        carry += u128::from(*a) + u128::from(if subtract { !b } else { b });
        (*a, carry) = (carry as u64, carry >> 64);
    }
    a
}

fn negated(words: Vec<u64>, negate: bool) -> Vec<u64> {
    if negate { sum(vec![0; words.len()], &words, true) } else { words }
}

fn product(a: &[u64], b: &[u64]) -> Vec<u64> {
    let mut words = vec![0; a.len()];
    for (place, &a) in a.iter().enumerate() {
        let mut carry = 0;
        for (word, &b) in words[place..].iter_mut().zip(b) {
            carry += u128::from(a) * u128::from(b) + u128::from(*word);
            (*word, carry) = (carry as u64, carry >> 64);
        }
    }
    words
}

/// The quotient and the remainder, by long division in base 2.
fn divide(dividend: &[u64], divisor: &[u64]) -> (Vec<u64>, Vec<u64>) {
    let (mut quotient, mut rest) = (vec![0; dividend.len()], vec![0; dividend.len()]);
    for bit in (0..64 * dividend.len()).rev() {
        let mut carry = dividend[bit / 64] >> (bit % 64) & 1;
        for word in &mut rest {
            (*word, carry) = (*word << 1 | carry, *word >> 63);
        }
        if carry != 0 || order(&rest, divisor).is_ge() {
            rest = sum(rest, divisor, true);
            quotient[bit / 64] |= 1 << (bit % 64);
        }
    }
    (quotient, rest)
}

/// As many words again, starting at bit `first`. Zeros lie below the words, and `above` above.
fn bits_from(words: &[u64], first: isize, above: u64) -> Vec<u64> {
    let word = |index: isize| {
        u128::from(usize::try_from(index).map_or(0, |index| *words.get(index).unwrap_or(&above)))
    };
    let (skip, shift) = (first.div_euclid(64), first.rem_euclid(64));
    let indices = skip..skip + words.len() as isize;
    indices.map(|index| ((word(index + 1) << 64 | word(index)) >> shift) as u64).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn integer(width: u32, value: i128) -> Integer {
        Integer::from_words(width, &[value as u64, (value >> 64) as u64], value < 0).unwrap()
    }

    /// The same operation by the machine's arithmetic.
    fn expected(opcode: Opcode, width: u32, a: i128, b: i128) -> Option<i128> {
        let spare = 128 - width;
        let [(a, unsigned_a), (b, unsigned_b)] =
            [a, b].map(|value| (value << spare >> spare, (value as u128) << spare >> spare));
        let shift = (unsigned_b < width.into()).then_some(unsigned_b);
        let overflows = a == i128::MIN >> spare && b == -1;
        match opcode {
            Opcode::Add => Some(a.wrapping_add(b)),
            Opcode::Sub => Some(a.wrapping_sub(b)),
            Opcode::Mul => Some(a.wrapping_mul(b)),
            Opcode::UDiv => unsigned_a.checked_div(unsigned_b).map(|value| value as i128),
            Opcode::URem => unsigned_a.checked_rem(unsigned_b).map(|value| value as i128),
            Opcode::SDiv => a.checked_div(b).filter(|_| !overflows),
            Opcode::SRem => a.checked_rem(b).filter(|_| !overflows),
            Opcode::Shl => shift.map(|shift| a << shift),
            Opcode::LShr => shift.map(|shift| (unsigned_a >> shift) as i128),
            Opcode::AShr => shift.map(|shift| a >> shift),
            Opcode::And => Some(a & b),
            Opcode::Or => Some(a | b),
            _ => Some(a ^ b),
        }
    }

    #[test]
    fn every_operation_agrees_with_i128() {
        use Opcode::*;
        let samples = [0, 1, -1, 7, -7, 63, 64, 99, 1 << 63, 1 << 64, i128::MIN, i128::MAX / 5];
        for width in [2, 8, 63, 64, 65, 100, 128] {
            for opcode in [Add, Sub, Mul, UDiv, URem, SDiv, SRem, Shl, LShr, AShr, And, Or, Xor] {
                for (a, b) in samples.into_iter().flat_map(|a| samples.map(|b| (a, b))) {
                    assert_eq!(
                        evaluate(opcode, width, &integer(width, a), &integer(width, b)).unwrap(),
                        expected(opcode, width, a, b).map(|value| integer(width, value)),
                        "{opcode:?} i{width} {a}, {b}"
                    );
                }
            }
        }
    }

    #[test]
    fn small_values_of_the_widest_type_fold_and_huge_ones_are_refused() {
        let (width, small) = (limits::INTEGER_TYPE_BITS, Integer::Small);
        assert_eq!(evaluate(Opcode::Mul, width, &small(-6), &small(7)), Ok(Some(small(-42))));
        assert!(evaluate(Opcode::UDiv, width, &small(-6), &small(7)).is_err());
    }
}
