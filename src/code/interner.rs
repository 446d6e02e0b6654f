//! One id for each distinct item, for things that live as long as their context.

use std::borrow::Borrow;
use std::hash::{BuildHasher, Hash};
use std::ops::Index;

use hashbrown::HashTable;

use crate::arena::Id;
use crate::hash::{Seeded, widen};

/// Equal items have equal ids, counted from 1 in the order of their first arrival.
pub(super) struct Interner<I, T> {
    items: Vec<T>,
    table: HashTable<(u32, I)>,
    seed: Seeded,
}

impl<I, T> Default for Interner<I, T> {
    fn default() -> Self {
        Interner { items: Vec::new(), table: HashTable::new(), seed: Seeded::default() }
    }
}

impl<I: Id, T> Interner<I, T> {
    /// The id of `item`, which is copied only if it is new.
    #[inline]
    pub(super) fn intern<Q>(&mut self, item: &Q) -> I
    where
        Q: Hash + Eq + ToOwned<Owned = T> + ?Sized,
        T: Borrow<Q>,
    {
        let hash = self.seed.hash_one(item) as u32;
        let same = |&(other, id): &(u32, I)| other == hash && self[id].borrow() == item;
        if let Some(&(_, id)) = self.table.find(widen(hash), same) {
            return id;
        }
        self.items.push(item.to_owned());
        let id = I::from_bits(self.items.len() as u32).expect("ids start at 1");
        self.table.insert_unique(widen(hash), (hash, id), |&(hash, _)| widen(hash));
        id
    }

    pub(super) fn len(&self) -> usize {
        self.items.len()
    }
}

impl<I: Id, T> Index<I> for Interner<I, T> {
    type Output = T;

    #[inline]
    fn index(&self, id: I) -> &T {
        &self.items[id.bits() as usize - 1]
    }
}
