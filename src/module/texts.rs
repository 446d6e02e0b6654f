//! Shared, counted pieces of text: the names of values and of named metadata.

use std::hash::BuildHasher;
use std::ops::Index;

use hashbrown::HashTable;

use crate::arena::{Id, id};
use crate::code::Terminated;
use crate::hash::{Seeded, widen};

id! {
    /// A text in [`Texts`]. Equal texts have equal ids for as long as someone holds one.
    TextId
}

/// Texts are counted, unlike metadata strings, so that disposing of a module frees its own.
#[derive(Default)]
pub(crate) struct Texts {
    entries: Vec<Option<Entry>>,
    free: Vec<TextId>,
    table: HashTable<(u32, TextId)>,
    seed: Seeded,
}

struct Entry {
    bytes: Terminated,
    hash: u32,
    holders: u32,
}

impl Texts {
    #[inline]
    fn entry(&mut self, id: TextId) -> &mut Option<Entry> {
        &mut self.entries[id.bits() as usize - 1]
    }

    #[inline]
    fn find_hashed(&self, hash: u32, bytes: &[u8]) -> Option<TextId> {
        let found =
            self.table.find(widen(hash), |&(other, id)| other == hash && self[id] == *bytes);
        found.map(|&(_, id)| id)
    }

    pub(crate) fn find(&self, bytes: &[u8]) -> Option<TextId> {
        self.find_hashed(self.seed.hash_one(bytes) as u32, bytes)
    }

    /// The id of `bytes`, to be given back with [`Texts::release`].
    #[inline]
    pub(crate) fn hold(&mut self, bytes: &[u8]) -> TextId {
        let hash = self.seed.hash_one(bytes) as u32;
        let id = self.find_hashed(hash, bytes).unwrap_or_else(|| {
            let id = self.free.pop().unwrap_or_else(|| {
                self.entries.push(None);
                TextId::from_bits(self.entries.len() as u32).expect("ids start at 1")
            });
            *self.entry(id) = Some(Entry { bytes: Terminated::new(bytes), hash, holders: 0 });
            self.table.insert_unique(widen(hash), (hash, id), |&(hash, _)| widen(hash));
            id
        });
        self.hold_again(id);
        id
    }

    #[inline]
    pub(super) fn hold_again(&mut self, id: TextId) {
        if let Some(entry) = self.entry(id) {
            entry.holders += 1;
        }
    }

    #[inline]
    pub(crate) fn release(&mut self, id: impl Into<Option<TextId>>) {
        let Some(id) = id.into() else { return };
        let last = self.entry(id).take_if(|entry| {
            entry.holders -= 1;
            entry.holders == 0
        });
        if let Some(Entry { hash, .. }) = last {
            if let Ok(filed) = self.table.find_entry(widen(hash), |&(_, other)| other == id) {
                filed.remove();
            }
            self.free.push(id);
        }
    }
}

impl Index<TextId> for Texts {
    type Output = [u8];

    /// The bytes, which a NUL follows in memory.
    #[inline]
    fn index(&self, id: TextId) -> &[u8] {
        &self.entries[id.bits() as usize - 1].as_ref().expect("a held text is present").bytes
    }
}
