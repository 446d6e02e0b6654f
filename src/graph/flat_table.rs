//! A hash table that finds an entry with one cache miss.
//!
//! `HashTable` keeps its control bytes apart from its entries, which costs a second miss once it
//! outgrows the cache. The table of strings does, and cannot be cut into shards like the index of
//! nodes. Nothing is ever removed from it, so plain linear probing serves.

use crate::pages::Advisor;

/// Entries of 32 hash bits and a value, in the order of their hashes but for collisions.
#[derive(Default)]
pub(super) struct FlatTable {
    /// `hash << 32 | value`. The lowest bit of a hash is always set, so 0 is vacant.
    slots: Vec<u64>,
    filled: usize,
}

impl FlatTable {
    /// Scales the hash to the size, so that any size works and growing reads and writes in order.
    #[inline]
    fn home(&self, hash: u32) -> usize {
        (hash as usize * self.slots.len()) >> 32
    }

    #[inline]
    fn after(&self, index: usize) -> usize {
        if index + 1 == self.slots.len() { 0 } else { index + 1 }
    }

    /// What `accept` makes of the first value with this hash that it accepts.
    #[inline(always)]
    pub(super) fn find<T>(&self, hash: u32, accept: impl Fn(u32) -> Option<T>) -> Option<T> {
        let (hash, mut index) = (hash | 1, self.home(hash | 1));
        loop {
            let slot = *self.slots.get(index).filter(|&&slot| slot != 0)?;
            if (slot >> 32) as u32 == hash
                && let Some(found) = accept(slot as u32)
            {
                return Some(found);
            }
            index = self.after(index);
        }
    }

    #[inline]
    pub(super) fn insert(&mut self, hash: u32, value: u32, advisor: Advisor) {
        self.filled += 1;
        if 5 * self.filled > 4 * self.slots.len() {
            self.grow(advisor);
        }
        self.place(u64::from(hash | 1) << 32 | u64::from(value));
    }

    #[inline]
    fn place(&mut self, slot: u64) {
        let mut index = self.home((slot >> 32) as u32);
        while self.slots[index] != 0 {
            index = self.after(index);
        }
        self.slots[index] = slot;
    }

    #[cold]
    fn grow(&mut self, advisor: Advisor) {
        let length = (self.slots.len() / 2 * 3).max(32);
        let mut larger = advisor.vector(length);
        larger.resize(length, 0);
        for slot in std::mem::replace(&mut self.slots, larger) {
            if slot != 0 {
                self.place(slot);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_value_is_found_among_equal_hashes_and_past_the_end() {
        let hash_of =
            |value: u32| [0, u32::MAX, value.wrapping_mul(0x9e37_79b9)][value as usize % 3];
        let mut table = FlatTable::default();
        for value in 0..600 {
            assert_eq!(table.find(hash_of(value), |other| (other == value).then_some(())), None);
            table.insert(hash_of(value), value, Advisor::default());
        }
        for value in 0..600 {
            assert_eq!(
                table.find(hash_of(value), |other| (other == value).then_some(other)),
                Some(value)
            );
        }
    }
}
