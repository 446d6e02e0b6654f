//! The conditions that `icmp` and `fcmp` test.

use std::cmp::Ordering;

/// A condition, as the set of outcomes for which it holds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Predicate {
    pub(super) word: &'static str,
    outcomes: u8,
    pub(super) domain: Domain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Domain {
    Unsigned,
    Signed,
    Float,
}

const EQUAL: u8 = 1;
const GREATER: u8 = 2;
const LESS: u8 = 4;
const UNORDERED: u8 = 8;

/// LLVM's number for `icmp eq`, which the other integer conditions follow.
const FIRST_INTEGER: u32 = 32;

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
    pub(crate) const EQUAL: Predicate = Predicate::row(INTEGER[0]);
    pub(crate) const NOT_EQUAL: Predicate = Predicate::row(INTEGER[1]);

    const fn row((word, outcomes, domain): (&'static str, u8, Domain)) -> Predicate {
        Predicate { word, outcomes, domain }
    }

    /// The condition of `icmp` that LLVM gives this number.
    pub(crate) fn of_integers(number: u32) -> Option<Predicate> {
        INTEGER.get(number.checked_sub(FIRST_INTEGER)? as usize).copied().map(Predicate::row)
    }

    /// The condition of `fcmp` that LLVM gives this number.
    pub(crate) fn of_floats(number: u32) -> Option<Predicate> {
        FLOAT.get(number as usize).map(|word| Predicate::row((word, number as u8, Domain::Float)))
    }

    /// Whether the condition holds for operands in this order. `None` if one is a NaN.
    pub(super) fn holds(self, order: Option<Ordering>) -> bool {
        let outcome = match order {
            Some(Ordering::Equal) => EQUAL,
            Some(Ordering::Greater) => GREATER,
            Some(Ordering::Less) => LESS,
            None => UNORDERED,
        };
        self.outcomes & outcome != 0
    }

    /// Whether the condition asks only whether the operands are equal.
    pub(super) fn is_equality(self) -> bool {
        let ordered = self.outcomes & !UNORDERED;
        ordered == EQUAL || ordered == GREATER | LESS
    }

    /// The result of a condition that ignores its operands.
    pub(super) fn fixed(self) -> Option<bool> {
        matches!(self.outcomes, 0 | 15).then_some(self.outcomes != 0)
    }
}
