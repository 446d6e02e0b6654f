//! Attributes, their sets, and the list of sets that a function or a call has. All are interned.

use std::ops::Index;

use super::interner::Interner;
use super::{AttributeKind, Integer, Terminated, TypeId};
use crate::arena::{Id, id};

id! {
    /// An attribute.
    AttributeId
}

id! {
    /// A set that is not empty.
    SetId
}

id! {
    /// A list in which some set is not empty.
    ListId
}

/// Which variant a kind takes follows from its [`super::Notation`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Attribute {
    /// A flag, with 0, or a number in LLVM's encoding.
    Number(AttributeKind, u64),
    Type(AttributeKind, TypeId),
    /// A width in bits, and the bounds of a half-open range that may wrap.
    Range(AttributeKind, u32, [Integer; 2]),
    /// Half-open ranges of offsets, in order.
    Ranges(AttributeKind, Box<[[i64; 2]]>),
    /// `"key"="value"`. The value may be empty.
    Text(Terminated, Terminated),
    /// The text of a file's group that has an attribute which the reader does not know.
    Opaque(Terminated),
}

/// At most one attribute of each kind and of each key. The default is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct AttributeSet(Option<SetId>);

/// A set for each [`AttributeIndex`]. The default is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct AttributeList(Option<ListId>);

/// What a set of attributes is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AttributeIndex {
    /// The function or the call as a whole, or a variable.
    Function,
    Result,
    Parameter(u32),
}

#[derive(Default)]
pub(crate) struct Attributes {
    attributes: Interner<AttributeId, Attribute>,
    sets: Interner<SetId, Vec<AttributeId>>,
    lists: Interner<ListId, Vec<AttributeSet>>,
}

impl Attribute {
    /// `None` for text.
    #[inline]
    pub(crate) fn kind(&self) -> Option<AttributeKind> {
        match *self {
            Self::Number(kind, _) | Self::Type(kind, _) => Some(kind),
            Self::Range(kind, ..) | Self::Ranges(kind, _) => Some(kind),
            Self::Text(..) | Self::Opaque(_) => None,
        }
    }

    /// What a set has only one of, and is sorted by: kinds come first, and then keys.
    #[inline]
    fn key(&self) -> (Option<&[u8]>, Option<(u8, u8)>) {
        match self {
            Self::Text(key, _) | Self::Opaque(key) => (Some(key), None),
            _ => (None, self.kind().map(AttributeKind::rank)),
        }
    }
}

impl AttributeSet {
    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0.is_none()
    }
}

impl AttributeIndex {
    /// From LLVM-C's index: all ones, 0, or a parameter's place from 1.
    pub(crate) fn from_number(number: u32) -> AttributeIndex {
        match number {
            u32::MAX => AttributeIndex::Function,
            0 => AttributeIndex::Result,
            _ => AttributeIndex::Parameter(number - 1),
        }
    }

    #[inline]
    fn position(self) -> usize {
        match self {
            AttributeIndex::Function => 0,
            AttributeIndex::Result => 1,
            AttributeIndex::Parameter(index) => 2 + index as usize,
        }
    }
}

impl Attributes {
    #[inline]
    pub(crate) fn intern(&mut self, attribute: &Attribute) -> AttributeId {
        self.attributes.intern(attribute)
    }

    pub(crate) fn contains(&self, id: AttributeId) -> bool {
        id.bits() as usize <= self.attributes.len()
    }

    /// The set of these, which it sorts. The last of a kind or of a key counts.
    pub(crate) fn set(&mut self, members: &mut Vec<AttributeId>) -> AttributeSet {
        members.reverse();
        members.sort_by_key(|&id| self[id].key());
        members.dedup_by_key(|id| self.attributes[*id].key());
        AttributeSet((!members.is_empty()).then(|| self.sets.intern(&members[..])))
    }

    /// In the order of printing.
    #[inline]
    pub(crate) fn members(&self, set: AttributeSet) -> &[AttributeId] {
        set.0.map_or(&[], |id| &self.sets[id])
    }

    /// The member of a kind.
    pub(crate) fn find(&self, set: AttributeSet, kind: AttributeKind) -> Option<AttributeId> {
        self.members(set).iter().copied().find(|&id| self[id].kind() == Some(kind))
    }

    /// The list of these sets: the function's, the result's, and then each parameter's.
    #[inline]
    pub(crate) fn list(&mut self, sets: &[AttributeSet]) -> AttributeList {
        let last = sets.iter().rposition(|set| !set.is_empty());
        AttributeList(last.map(|last| self.lists.intern(&sets[..=last])))
    }

    /// A list's sets in that order, through the last one that is not empty.
    #[inline]
    pub(crate) fn sets(&self, list: AttributeList) -> &[AttributeSet] {
        list.0.map_or(&[], |id| &self.lists[id])
    }

    #[inline]
    pub(crate) fn at(&self, list: AttributeList, index: AttributeIndex) -> AttributeSet {
        self.sets(list).get(index.position()).copied().unwrap_or_default()
    }

    /// The list that has what `edit` makes of the members at one index. The caller has held the
    /// index to the number of parameters.
    pub(crate) fn edited(
        &mut self,
        list: AttributeList,
        index: AttributeIndex,
        edit: impl FnOnce(&Attributes, &mut Vec<AttributeId>),
    ) -> AttributeList {
        let (mut sets, mut members) =
            (self.sets(list).to_vec(), self.members(self.at(list, index)).to_vec());
        edit(self, &mut members);
        sets.resize(sets.len().max(index.position() + 1), AttributeSet::default());
        sets[index.position()] = self.set(&mut members);
        self.list(&sets)
    }
}

impl Index<AttributeId> for Attributes {
    type Output = Attribute;

    #[inline]
    fn index(&self, id: AttributeId) -> &Attribute {
        &self.attributes[id]
    }
}
