//! The leaves of a snapshot: pieces of text, each stored once.

use std::hash::BuildHasher;

use hashbrown::HashTable;

use crate::hash::Seeded;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::tools) struct Atom(pub(super) u32);

impl Atom {
    pub(in crate::tools) fn index(self) -> usize {
        self.0 as usize
    }
}

/// What an atom's bytes are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::tools) enum Leaf {
    /// A number, a named constant, `null` or a symbol, as the text spells it.
    Word,
    /// The bytes of a string.
    String,
    /// A constant or a global after its type.
    Constant,
    /// An argument or an instruction's result after its type.
    Local,
}

#[derive(Clone, Debug, Default)]
pub(in crate::tools) struct Atoms {
    bytes: Vec<u8>,
    /// What each atom is, and where its bytes are.
    all: Vec<(Leaf, std::ops::Range<usize>)>,
    table: HashTable<(u64, Atom)>,
    seed: Seeded,
}

impl Atoms {
    pub(in crate::tools) fn ids(&self) -> impl Iterator<Item = Atom> + use<> {
        (0..self.all.len() as u32).map(Atom)
    }

    pub(in crate::tools) fn leaf(&self, atom: Atom) -> Leaf {
        self.all[atom.index()].0
    }

    pub(in crate::tools) fn bytes(&self, atom: Atom) -> &[u8] {
        &self.bytes[self.all[atom.index()].1.clone()]
    }

    pub(in crate::tools) fn find(&self, leaf: Leaf, bytes: &[u8]) -> Option<Atom> {
        let same = |&(_, atom): &(u64, Atom)| self.leaf(atom) == leaf && self.bytes(atom) == bytes;
        self.table.find(self.seed.hash_one(bytes), same).map(|&(_, atom)| atom)
    }

    pub(in crate::tools) fn intern(&mut self, leaf: Leaf, bytes: &[u8]) -> Atom {
        self.find(leaf, bytes).unwrap_or_else(|| {
            let (atom, hash) = (Atom(self.all.len() as u32), self.seed.hash_one(bytes));
            self.all.push((leaf, self.bytes.len()..self.bytes.len() + bytes.len()));
            self.bytes.extend_from_slice(bytes);
            self.table.insert_unique(hash, (hash, atom), |&(hash, _)| hash);
            atom
        })
    }
}
