//! The conditions that `icmp` and `fcmp` test.

use std::cmp::Ordering;

use super::Opcode;

/// A condition, by LLVM's number for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Predicate(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Domain {
    Unsigned,
    Signed,
    Float,
}

const EQUAL: u8 = 1;
const GREATER: u8 = 2;
const LESS: u8 = 4;
const UNORDERED: u8 = 8;

/// LLVM's number for `icmp eq`, which the other integer conditions follow.
const FIRST_INTEGER: u8 = 32;

const INTEGER: [(&str, u8, Domain); 10] = [
    ("eq", EQUAL, Domain::Unsigned),
    ("ne", GREATER | LESS, Domain::Unsigned),
    ("ugt", GREATER, Domain::Unsigned),
    ("uge", GREATER | EQUAL, Domain::Unsigned),
    ("ult", LESS, Domain::Unsigned),
    ("ule", LESS | EQUAL, Domain::Unsigned),
    ("sgt", GREATER, Domain::Signed),
    ("sge", GREATER | EQUAL, Domain::Signed),
    ("slt", LESS, Domain::Signed),
    ("sle", LESS | EQUAL, Domain::Signed),
];

/// By LLVM's number, which is the set of outcomes.
const FLOAT: [&str; 16] = [
    "false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "uno", "ueq", "ugt", "uge", "ult",
    "ule", "une", "true",
];

impl Predicate {
    pub(crate) const EQUAL: Predicate = Predicate(FIRST_INTEGER);
    pub(crate) const NOT_EQUAL: Predicate = Predicate(FIRST_INTEGER + 1);

    /// The conditions of `icmp` or of `fcmp`.
    fn all(opcode: Opcode) -> impl Iterator<Item = Predicate> {
        let (first, count) =
            if opcode == Opcode::ICmp { (FIRST_INTEGER, INTEGER.len()) } else { (0, FLOAT.len()) };
        (first..first + count as u8).map(Predicate)
    }

    /// The condition of `icmp` or of `fcmp` that LLVM gives this number.
    pub(crate) fn from_number(opcode: Opcode, number: u32) -> Option<Predicate> {
        Self::all(opcode).find(|predicate| predicate.number() == number)
    }

    #[inline]
    pub(crate) fn of_word(opcode: Opcode, word: &[u8]) -> Option<Predicate> {
        Self::all(opcode).find(|predicate| predicate.word().as_bytes() == word)
    }

    #[inline]
    fn row(self) -> (&'static str, u8, Domain) {
        match self.0.checked_sub(FIRST_INTEGER) {
            Some(index) => INTEGER[usize::from(index)],
            None => (FLOAT[usize::from(self.0)], self.0, Domain::Float),
        }
    }

    pub(crate) fn number(self) -> u32 {
        self.0.into()
    }

    #[inline]
    pub(crate) fn word(self) -> &'static str {
        self.row().0
    }

    pub(crate) fn domain(self) -> Domain {
        self.row().2
    }

    /// `icmp` or `fcmp`.
    pub(crate) fn opcode(self) -> Opcode {
        if self.domain() == Domain::Float { Opcode::FCmp } else { Opcode::ICmp }
    }

    /// The set of outcomes for which the condition holds.
    fn outcomes(self) -> u8 {
        self.row().1
    }

    /// Whether the condition holds for operands in this order. `None` if one is a NaN.
    pub(crate) fn holds(self, order: Option<Ordering>) -> bool {
        let outcome = match order {
            Some(Ordering::Equal) => EQUAL,
            Some(Ordering::Greater) => GREATER,
            Some(Ordering::Less) => LESS,
            None => UNORDERED,
        };
        self.outcomes() & outcome != 0
    }

    /// Whether the condition asks only whether the operands are equal.
    pub(crate) fn is_equality(self) -> bool {
        let ordered = self.outcomes() & !UNORDERED;
        ordered == EQUAL || ordered == GREATER | LESS
    }

    /// The result of a condition that ignores its operands.
    pub(crate) fn fixed(self) -> Option<bool> {
        matches!(self.outcomes(), 0 | 15).then_some(self.outcomes() != 0)
    }
}
