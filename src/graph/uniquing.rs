//! The index that keeps uniqued nodes unique.
//!
//! It is cut into shards by a node's newest operand. Equal nodes have equal operands, so they
//! meet in one shard. A frontend mostly builds on what it has just built, so the shards in use
//! stay in the cache however large the graph is, and growing never rebuilds more than one shard.

use std::hash::{BuildHasher, Hasher};

use hashbrown::HashTable;

use super::words::{BLOCK_HASH, Header, Word, bits, word};
use super::{Graph, Md};
use crate::dwarf::{DISPFlagDefinition, DW_TAG_member};
use crate::hash::{Seeded, widen};
use crate::schema::{Field, Kind, Uniquing};

/// A shard serves the operands in this many words of the graph.
const SHARD_WORDS: usize = 1 << 14;

/// The content of a node, which need not exist.
#[derive(Clone, Copy)]
pub(super) struct Key<'a> {
    pub(super) header: Header,
    /// The operands, and then any numbers.
    pub(super) body: &'a [Word],
    pub(super) operands: usize,
}

/// Where a key is filed.
#[derive(Clone, Copy)]
pub(super) struct Place {
    shard: u32,
    hash: u32,
    by_name: bool,
}

#[derive(Default)]
pub(super) struct Index {
    /// A cached hash beside each id, so that growing touches no node.
    shards: Vec<HashTable<(u32, Md)>>,
    seed: Seeded,
}

impl Key<'_> {
    #[inline]
    fn kind(&self) -> Kind {
        self.header.kind()
    }

    #[inline]
    fn is_wide(&self) -> bool {
        self.operands >= Header::IN_BLOCK
    }

    #[inline]
    fn field(&self, field: Field) -> u32 {
        self.kind().layout().slot(field).map_or(0, |slot| match slot.word as usize {
            0 => slot.extract(self.header.0),
            index => slot.extract(bits(self.body[index - 1])),
        })
    }

    /// The fields that identify a member or a method inside a type with an identifier, if the
    /// key is of a member or a method: the scope first.
    #[inline]
    fn short_key(&self) -> Option<[Word; 3]> {
        let (name, more) = match self.kind() {
            Kind::DerivedType if self.field(Field::Tag) == DW_TAG_member.0 => (Field::Name, 0),
            Kind::Subprogram if self.field(Field::SpFlags) & DISPFlagDefinition.0 == 0 => {
                (Field::LinkageName, self.field(Field::TemplateParams))
            }
            _ => return None,
        };
        Some([word(self.field(Field::Scope)), Some(word(self.field(name))?), word(more)])
    }
}

impl Index {
    /// Adds shards up to `last`, which starts with room for as many nodes as the one before has.
    /// Work that goes on as it began then never has to grow a table.
    #[cold]
    fn add_shards(&mut self, last: usize) {
        let expected = self.shards.last().map_or(0, HashTable::len).min(SHARD_WORDS / 4);
        self.shards.resize_with(last, HashTable::new);
        self.shards.push(HashTable::with_capacity(expected));
    }

    #[inline(always)]
    fn hash(&self, header: Header, body: &[Word]) -> u32 {
        let pair = |low, high| u64::from(bits(high)) << 32 | u64::from(bits(low));
        let mut hasher = self.seed.build_hasher();
        let (quads, rest) = body.as_chunks();
        for &[a, b, c, d] in quads {
            hasher.write_u128(u128::from(pair(c, d)) << 64 | u128::from(pair(a, b)));
        }
        // At most three words are left, so the header fits beside them.
        let [a, b, c] = [0, 1, 2].map(|index| rest.get(index).copied().flatten());
        let last = word(header.content().with_count(body.len()).0);
        hasher.write_u128(u128::from(pair(c, last)) << 64 | u128::from(pair(a, b)));
        hasher.finish() as u32
    }

    /// One operand's share of a wide list's hash. The shares add up, so changing an operand
    /// costs the same however wide the list is.
    #[inline]
    pub(super) fn share(&self, index: usize, operand: Word) -> u32 {
        self.seed.hash_one((index as u64) << 32 | u64::from(bits(operand))) as u32
    }
}

#[inline]
fn shard_of(operands: &[Word]) -> u32 {
    operands.iter().fold(0, |newest, &operand| bits(operand).max(newest)) / SHARD_WORDS as u32
}

impl Graph {
    #[inline(always)]
    pub(super) fn key(&self, md: Md) -> Key<'_> {
        let header = self.words.header(md);
        let mut body = self.words.operand_range(md);
        let operands = body.len();
        match header.kind() {
            Kind::Tuple | Kind::GenericNode | Kind::ArgList => {}
            Kind::Expression => body.end += 1 + 2 * self.words.get(body.start) as usize,
            kind => body.end = md.at() + kind.layout().words,
        }
        Key { header: header.content(), body: self.words.slice(body), operands }
    }

    #[inline(always)]
    pub(super) fn place(&self, key: Key<'_>) -> Place {
        let by_name = matches!(key.kind(), Kind::DerivedType | Kind::Subprogram)
            && self.is_in_identified_type(key);
        self.place_as(key, by_name)
    }

    fn is_in_identified_type(&self, key: Key<'_>) -> bool {
        let identified = |scope| {
            self.kind(scope) == Kind::CompositeType && self.link(scope, Field::Identifier).is_some()
        };
        word(key.field(Field::Scope)).is_some_and(identified) && key.short_key().is_some()
    }

    #[inline(always)]
    fn place_as(&self, key: Key<'_>, by_name: bool) -> Place {
        if by_name || key.is_wide() || key.kind().schema().uniquing == Uniquing::BoundsByValue {
            return self.special_place(key, by_name);
        }
        let hash = self.index.hash(key.header, key.body);
        Place { shard: shard_of(&key.body[..key.operands]), hash, by_name }
    }

    #[inline(never)]
    fn special_place(&self, key: Key<'_>, by_name: bool) -> Place {
        let index = &self.index;
        let (shard, hash) = if by_name {
            let short = key.short_key().unwrap_or_default();
            (shard_of(&short), index.hash(Header::new(key.kind(), 0), &short))
        } else if key.is_wide() {
            let shares = key.body.iter().enumerate().map(|(i, &operand)| index.share(i, operand));
            (0, shares.fold(0, u32::wrapping_add))
        } else {
            (0, index.seed.hash_one(self.by_value(key)) as u32)
        };
        Place { shard, hash, by_name }
    }

    /// The key's words, with each integer bound as its value.
    #[cold]
    fn by_value(&self, key: Key<'_>) -> Vec<Result<i64, Word>> {
        let first_bound = if key.kind() == Kind::Subrange { 0 } else { 6 };
        let value = |index, word: Word| {
            let bound = word.filter(|_| (first_bound..key.operands).contains(&index));
            bound.and_then(|md| self.integer(md)).map(|integer| integer.signed()).ok_or(word)
        };
        key.body.iter().enumerate().map(|(index, &word)| value(index, word)).collect()
    }

    #[inline(never)]
    fn matches(&self, key: Key<'_>, by_name: bool, md: Md) -> bool {
        let other = self.key(md);
        if by_name {
            return key.kind() == other.kind() && key.short_key() == other.short_key();
        }
        key.header.content() == other.header
            && (key.body == other.body
                || key.kind().schema().uniquing == Uniquing::BoundsByValue
                    && self.by_value(key) == self.by_value(other))
    }

    /// The uniqued node that equals `key`.
    #[inline(always)]
    pub(super) fn find(&self, key: Key<'_>, place: Place) -> Option<Md> {
        let shard = self.index.shards.get(place.shard as usize)?;
        let same = |&(hash, md): &_| {
            hash == place.hash
                && (self.words.spell(md, key.header, key.operands, key.body)
                    || self.matches(key, place.by_name, md))
        };
        shard.find(widen(place.hash), same).map(|&(_, md)| md)
    }

    /// Files `md`, which no filed node equals.
    #[inline(always)]
    pub(super) fn file(&mut self, md: Md, place: Place) {
        let header = self.words.header(md).without(Header::BY_NAME);
        self.words.set_header(md, header.with(if place.by_name { Header::BY_NAME } else { 0 }));
        if header.count() == Header::IN_BLOCK {
            self.words.set(self.words.block(md) + BLOCK_HASH, place.hash);
        }
        if self.index.shards.len() <= place.shard as usize {
            self.index.add_shards(place.shard as usize);
        }
        let shard = &mut self.index.shards[place.shard as usize];
        shard.insert_unique(widen(place.hash), (place.hash, md), |&(hash, _)| widen(hash));
    }

    /// The place of a wide list, from the hash that it keeps up to date.
    #[inline]
    fn kept_place(&self, md: Md, key: Key<'_>) -> Option<Place> {
        let hash = key.is_wide().then(|| self.words.get(self.words.block(md) + BLOCK_HASH))?;
        Some(Place { shard: 0, hash, by_name: false })
    }

    /// Takes a filed node out, before its content changes.
    pub(super) fn unfile(&mut self, md: Md) {
        // The scope may have lost its identifier since, so the mark decides, not the scope.
        let (key, by_name) = (self.key(md), self.words.header(md).has(Header::BY_NAME));
        let place = self.kept_place(md, key).unwrap_or_else(|| self.place_as(key, by_name));
        let shard = &mut self.index.shards[place.shard as usize];
        let entry = shard.find_entry(widen(place.hash), |&(_, other)| other == md);
        entry.expect("a uniqued node is filed").remove();
    }

    /// Files a node again after a change, or returns the node that it has come to equal.
    pub(super) fn refile(&mut self, md: Md) -> Option<Md> {
        let key = self.key(md);
        let place = self.kept_place(md, key).unwrap_or_else(|| self.place(key));
        self.file_unless_taken(md, place)
    }

    pub(super) fn file_unless_taken(&mut self, md: Md, place: Place) -> Option<Md> {
        let twin = self.find(self.key(md), place);
        if twin.is_none() {
            self.file(md, place);
        }
        twin
    }
}
