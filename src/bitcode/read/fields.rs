//! The operands of one record, taken from the front.

use super::super::bits::to_signed;
use super::super::forms::FlagBits;
use crate::code::{Align, Integer, OperatorFlags, Terminated};
use crate::error::{Error, Result};

#[derive(Clone, Copy)]
pub(super) struct Fields<'a>(pub(super) &'a [u64]);

#[cold]
pub(super) fn too_short() -> Error {
    misuse!("a record ends too early")
}

impl<'a> Fields<'a> {
    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    pub(super) fn next(&mut self) -> Result<u64> {
        self.0.split_off_first().copied().ok_or_else(too_short)
    }

    /// One that earlier releases leave out.
    #[inline]
    pub(super) fn or_zero(&mut self) -> u64 {
        self.0.split_off_first().copied().unwrap_or(0)
    }

    #[inline]
    pub(super) fn small(&mut self) -> Result<u32> {
        small(self.next()?)
    }

    pub(super) fn take(&mut self, count: u64) -> Result<&'a [u64]> {
        self.0.split_off(..count as usize).ok_or_else(too_short)
    }

    #[inline]
    pub(super) fn rest(&mut self) -> &'a [u64] {
        std::mem::take(&mut self.0)
    }

    pub(super) fn rest_as_text(&mut self) -> Result<Terminated> {
        Ok(Terminated::new(&text(self.rest())?))
    }

    /// Text after its length.
    pub(super) fn counted_text(&mut self) -> Result<Terminated> {
        let length = self.next()?;
        Fields(self.take(length)?).rest_as_text()
    }

    /// Text that a 0 ends.
    pub(super) fn ended_text(&mut self) -> Result<Terminated> {
        let length = self.0.iter().position(|&operand| operand == 0).ok_or_else(too_short)?;
        let text = Fields(self.take(length as u64)?).rest_as_text();
        self.next().and(text)
    }

    /// The two bounds of a range of integers that have `width` bits.
    pub(super) fn bounds(&mut self, width: u32) -> Result<[Integer; 2]> {
        let counts = if width > 64 { self.next()? } else { 1 << 32 | 1 };
        let [low, high] = [self.take(counts & 0xffff_ffff)?, self.take(counts >> 32)?];
        Ok([integer(width, low)?, integer(width, high)?])
    }

    /// Likewise, for offsets.
    pub(super) fn offsets(&mut self, width: u32) -> Result<[i64; 2]> {
        match self.bounds(width)? {
            [Integer::Small(low), Integer::Small(high)] => Ok([low, high]),
            _ => Err(misuse!("an offset has more than 64 bits")),
        }
    }

    /// Refuses operands that are left. A later release may add some, and 0 says nothing.
    #[inline]
    pub(super) fn end(self) -> Result<()> {
        ensure!(self.0.iter().all(|&it| it == 0), "a record has operands that are not known");
        Ok(())
    }
}

#[inline]
pub(super) fn small(operand: u64) -> Result<u32> {
    u32::try_from(operand).map_err(|_| misuse!("{operand} is too large for its place"))
}

pub(super) fn text(operands: &[u64]) -> Result<Vec<u8>> {
    ensure!(operands.iter().all(|&it| it < 256), "a text holds something other than bytes");
    Ok(operands.iter().map(|&byte| byte as u8).collect())
}

/// An integer of `width` bits from its words, lowest first.
pub(super) fn integer(width: u32, words: &[u64]) -> Result<Integer> {
    let most = crate::limits::INTEGER_TYPE_BITS + 1;
    ensure!((1..=most).contains(&width), "an integer cannot have {width} bits");
    Integer::from_words(width, &Vec::from_iter(words.iter().map(|&it| to_signed(it) as u64)), false)
}

#[inline]
pub(super) fn alignment(operand: u64) -> Result<Option<Align>> {
    ensure!(operand <= 64, "an alignment cannot be 2 to the power of {}", operand - 1);
    operand.checked_sub(1).map(|log| Align::new(1 << log)).transpose()
}

/// The flags that an operand has, and what is left of it.
#[inline]
pub(super) fn flags(bits: FlagBits, operand: u64) -> (OperatorFlags, u64) {
    let set = bits.iter().filter(|(_, bit)| operand >> bit & 1 != 0);
    set.fold((OperatorFlags::NONE, operand), |(all, rest), &(flag, bit)| {
        (all | flag, rest ^ 1 << bit)
    })
}

/// An item by its number.
#[inline]
pub(super) fn at<'a, T>(items: &'a [T], number: u64, what: &str) -> Result<&'a T> {
    items.get(number as usize).ok_or_else(|| missing(what, number))
}

/// Likewise, where the numbers count from 1.
#[inline]
pub(super) fn maybe_at<'a, T>(items: &'a [T], number: u64, what: &str) -> Result<Option<&'a T>> {
    number.checked_sub(1).map(|number| at(items, number, what)).transpose()
}

#[cold]
pub(super) fn missing(what: &str, number: u64) -> Error {
    misuse!("there is no {what} {number}")
}
