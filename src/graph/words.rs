//! The array that holds all metadata, and the header word that each piece starts with.
//!
//! ```text
//!           id-2     id-1    id       id+1 ...
//! node    [ waits ][ uses ][ header ][ operands ][ numbers ]
//! string                   [ header ][ locator ]
//! wrapper [ marks ][ uses ][ header ][ value ][ low ][ high ]     the last two for an integer
//! ```
//!
//! The two words in front exist only for what was made replaceable. Everything is at least two
//! words long. A wide or resized list keeps its operands in a block, to which word `id+1` points:
//! `[ length ][ capacity ][ hash ][ operands ]`. An expression is `[ header ][ length ]` and two
//! words for each element.

use std::num::NonZeroU32;
use std::ops::Range;

use crate::error::Result;
use crate::limits;
use crate::schema::Kind;

/// A piece of metadata: the offset of its header. Offsets are never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Md(NonZeroU32);

impl crate::arena::Id for Md {
    #[inline]
    fn from_bits(bits: u32) -> Option<Self> {
        Self::from_bits(bits)
    }

    #[inline]
    fn bits(self) -> u32 {
        self.bits()
    }
}

impl Md {
    #[inline]
    pub(crate) const fn from_bits(bits: u32) -> Option<Md> {
        match NonZeroU32::new(bits) {
            Some(bits) => Some(Md(bits)),
            None => None,
        }
    }

    #[inline]
    pub(crate) const fn bits(self) -> u32 {
        self.0.get()
    }

    #[inline]
    pub(super) const fn at(self) -> usize {
        self.bits() as usize
    }
}

/// Any 32 bits. It has an operand's type so that a node's operands can be lent as a slice.
pub(super) type Word = Option<Md>;

#[inline]
pub(super) const fn word(bits: u32) -> Word {
    Md::from_bits(bits)
}

#[inline]
pub(super) const fn bits(word: Word) -> u32 {
    match word {
        Some(md) => md.bits(),
        None => 0,
    }
}

/// How a node relates to others with the same content.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Storage {
    /// There is one node for each content.
    Uniqued,
    /// The node has an identity of its own.
    Distinct,
    /// A forward reference, to be replaced or made permanent before the module is written.
    Temporary,
}

/// From the lowest bit: kind (6), storage (2), operand count (5), three marks, and 16 bits that
/// the schema gives to fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Header(pub(super) u32);

/// Maps any six bits to a kind, so that decoding needs no check.
const KINDS: [Kind; 64] = {
    let mut kinds = [Kind::String; 64];
    let mut index = 0;
    while index < Kind::ALL.len() {
        kinds[index] = Kind::ALL[index];
        index += 1;
    }
    kinds
};

impl Header {
    const STORAGE: u32 = 3 << 6;
    const COUNT: u32 = 31 << 8;
    /// The operand count that says that the operands are in a block.
    pub(super) const IN_BLOCK: usize = 31;
    /// The node is filed under the short key of a member of a type with an identifier.
    pub(super) const BY_NAME: u32 = 1 << 13;
    /// It can still be replaced, so it keeps a list of its uses.
    pub(super) const TRACKED: u32 = 1 << 14;
    /// It is temporary, or uniqued and unresolved.
    pub(super) const WAITING: u32 = 1 << 15;

    #[inline]
    pub(super) const fn new(kind: Kind, count: usize) -> Header {
        Header(kind as u32).with_count(count)
    }

    #[inline]
    pub(super) const fn kind(self) -> Kind {
        KINDS[self.0 as usize & 63]
    }

    /// `None` once it has been replaced or deleted.
    #[inline]
    pub(super) const fn storage(self) -> Option<Storage> {
        match self.0 >> 6 & 3 {
            0 => Some(Storage::Uniqued),
            1 => Some(Storage::Distinct),
            2 => Some(Storage::Temporary),
            _ => None,
        }
    }

    #[inline]
    pub(super) const fn is_gone(self) -> bool {
        self.0 & Self::STORAGE == Self::STORAGE
    }

    #[inline]
    pub(super) const fn stored(self, storage: Storage) -> Header {
        Header(self.0 & !Self::STORAGE | (storage as u32) << 6)
    }

    pub(super) const fn gone(self) -> Header {
        Header(self.0 | Self::STORAGE)
    }

    #[inline]
    pub(super) const fn count(self) -> usize {
        (self.0 >> 8 & 31) as usize
    }

    #[inline]
    pub(super) const fn with_count(self, count: usize) -> Header {
        let count = if count < Self::IN_BLOCK { count } else { Self::IN_BLOCK };
        Header(self.0 & !Self::COUNT | (count as u32) << 8)
    }

    #[inline]
    pub(super) const fn has(self, mark: u32) -> bool {
        self.0 & mark != 0
    }

    #[inline]
    pub(super) const fn with(self, marks: u32) -> Header {
        Header(self.0 | marks)
    }

    #[inline]
    pub(super) const fn without(self, marks: u32) -> Header {
        Header(self.0 & !marks)
    }

    /// The kind and the fields: the part of the header that equal nodes share.
    #[inline]
    pub(super) const fn content(self) -> Header {
        Header(self.0 & 0xffff_003f)
    }
}

/// The words of a block in front of its operands.
pub(super) const BLOCK_LENGTH: usize = 0;
pub(super) const BLOCK_CAPACITY: usize = 1;
pub(super) const BLOCK_HASH: usize = 2;
pub(super) const BLOCK_OPERANDS: usize = 3;

pub(super) struct Words(Vec<Word>);

impl Default for Words {
    /// Offset 0 stands for null, so it is taken from the start.
    fn default() -> Self {
        Words(vec![None])
    }
}

impl Words {
    #[inline]
    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    #[inline]
    pub(super) fn get(&self, at: usize) -> u32 {
        bits(self.0[at])
    }

    /// The header of `md` and the words after it, `N` in all, if it lies within and is not gone.
    #[inline(always)]
    pub(super) fn if_there<const N: usize>(&self, md: Md) -> Option<(Header, &[Word; N])> {
        let words: &[Word; N] = self.0.get(md.at()..md.at() + N)?.try_into().ok()?;
        let header = Header(bits(*words.first()?));
        (!header.is_gone()).then_some((header, words))
    }

    #[inline]
    pub(super) fn set(&mut self, at: usize, value: u32) {
        self.0[at] = word(value);
    }

    #[inline]
    pub(super) fn slice(&self, range: Range<usize>) -> &[Word] {
        &self.0[range]
    }

    #[inline]
    pub(super) fn slice_mut(&mut self, range: Range<usize>) -> &mut [Word] {
        &mut self.0[range]
    }

    #[inline]
    pub(super) fn header(&self, md: Md) -> Header {
        Header(self.get(md.at()))
    }

    #[inline]
    pub(super) fn set_header(&mut self, md: Md, header: Header) {
        self.set(md.at(), header.0);
    }

    /// The offset of the block of a list that has one.
    #[inline]
    pub(super) fn block(&self, md: Md) -> usize {
        self.get(md.at() + 1) as usize
    }

    #[inline]
    pub(super) fn operand_range(&self, md: Md) -> Range<usize> {
        let count = self.header(md).count();
        if count == Header::IN_BLOCK {
            let block = self.block(md);
            let start = block + BLOCK_OPERANDS;
            start..start + self.get(block + BLOCK_LENGTH) as usize
        } else {
            md.at() + 1..md.at() + 1 + count
        }
    }

    /// Whether a node that is in no block has exactly these words.
    #[inline(always)]
    pub(super) fn spell(&self, md: Md, header: Header, operands: usize, body: &[Word]) -> bool {
        let [own, rest @ ..] = self.0.get(md.at()..=md.at() + body.len()).unwrap_or_default()
        else {
            return false;
        };
        let own = Header(bits(*own));
        own.content() == header.content()
            && own.count() == operands
            && operands < Header::IN_BLOCK
            && std::iter::zip(rest, body).all(|(a, b)| a == b)
    }

    /// Fails unless `words` more words fit, with any header, prefix and block.
    #[inline]
    pub(super) fn check_room(&self, words: usize) -> Result<()> {
        if self.len() + words + 8 > limits::GRAPH_WORDS {
            return Err(past_limit!("the context is full: it holds at most 16 GB of metadata"));
        }
        Ok(())
    }

    /// Appends a piece of metadata. The body is its operands and what follows them.
    #[inline(always)]
    pub(super) fn append(&mut self, header: Header, body: &[Word]) -> Result<Md> {
        self.check_room(body.len())?;
        if header.has(Header::TRACKED) {
            self.0.extend_from_slice(&[None, None]);
        }
        let md = word(self.len() as u32).expect("offset 0 is taken");
        self.0.push(word(header.0));
        if header.count() == Header::IN_BLOCK {
            let length = word(body.len() as u32);
            self.0.extend_from_slice(&[word(md.bits() + 2), length, length, None]);
        } else if body.is_empty() {
            self.0.push(None);
        }
        self.0.extend_from_slice(body);
        Ok(md)
    }

    /// Moves a list's operands to a new block with room for `capacity` of them.
    pub(super) fn move_to_block(&mut self, md: Md, capacity: usize) -> Result<()> {
        self.check_room(capacity)?;
        let (operands, block) = (self.operand_range(md), self.len());
        self.0.extend_from_slice(&[word(operands.len() as u32), word(capacity as u32), None]);
        self.0.extend_from_within(operands);
        self.0.resize(block + BLOCK_OPERANDS + capacity, None);
        self.set(md.at() + 1, block as u32);
        self.set_header(md, self.header(md).with_count(Header::IN_BLOCK));
        Ok(())
    }
}
