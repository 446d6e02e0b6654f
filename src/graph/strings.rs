//! `MDString`: any bytes, unique in a context.
//!
//! A string is a record `[ length ][ id ][ bytes ][ NUL ]` in a chunk that never moves, so its
//! bytes can be lent to C. The table points at the record, not at the id, so finding a string
//! touches the table and the record and nothing else.

use std::hash::{BuildHasher, Hasher};

use super::flat_table::FlatTable;
use super::words::{Header, word};
use super::{Graph, Md};
use crate::error::Result;
use crate::hash::Seeded;
use crate::limits;
use crate::pages::Advisor;
use crate::schema::Kind;

const CHUNK_BYTES: usize = 1 << 23;
const RECORD_ALIGN: usize = 4;
const RECORD_HEAD: usize = 8;
const RECORDS_PER_CHUNK: usize = CHUNK_BYTES / RECORD_ALIGN;

/// A chunk's number and a record's offset in it, in units of `RECORD_ALIGN`.
#[derive(Clone, Copy)]
struct Locator(u32);

#[derive(Default)]
pub(super) struct Strings {
    chunks: Chunks,
    table: FlatTable,
    seed: Seeded,
    advisor: Advisor,
}

#[derive(Default)]
struct Chunks {
    all: Vec<Vec<u8>>,
    /// The chunk that small strings are added to. A large one gets a chunk of its own.
    open: usize,
}

impl Chunks {
    #[inline]
    fn record(&self, Locator(locator): Locator) -> (Option<Md>, &[u8]) {
        let chunk = &self.all[locator as usize / RECORDS_PER_CHUNK];
        let start = locator as usize % RECORDS_PER_CHUNK * RECORD_ALIGN;
        let (head, rest) = chunk[start..].split_first_chunk().expect("a record has a head");
        let head = u64::from_le_bytes(*head);
        (Md::from_bits((head >> 32) as u32), &rest[..head as u32 as usize])
    }

    /// Finds room for a record, adding a chunk if need be.
    fn place(&mut self, length: usize, advisor: Advisor) -> Result<Locator> {
        let size = (RECORD_HEAD + length + 1).next_multiple_of(RECORD_ALIGN);
        let fits = |chunk: &Vec<u8>| chunk.len() + size <= chunk.capacity().min(CHUNK_BYTES);
        let mut index = self.open;
        if !self.all.get(index).is_some_and(fits) {
            index = self.all.len();
            if length > limits::STRING_BYTES || index >= u32::MAX as usize / RECORDS_PER_CHUNK {
                return Err(past_limit!(
                    "a string holds at most 2 GB, and a context 16 GB of them or 2047 large ones"
                ));
            }
            // The first chunks are small, which keeps a small context cheap.
            let usual = CHUNK_BYTES.min(1024 << index.min(20));
            if size <= CHUNK_BYTES / 4 {
                self.open = index;
            }
            self.all.push(advisor.vector(if self.open == index { usual.max(size) } else { size }));
        }
        Ok(Locator((index * RECORDS_PER_CHUNK + self.all[index].len() / RECORD_ALIGN) as u32))
    }

    fn write(&mut self, Locator(locator): Locator, md: Md, text: &[u8]) {
        let chunk = &mut self.all[locator as usize / RECORDS_PER_CHUNK];
        chunk.extend_from_slice(&(u64::from(md.bits()) << 32 | text.len() as u64).to_le_bytes());
        chunk.extend_from_slice(text);
        chunk.resize((chunk.len() + 1).next_multiple_of(RECORD_ALIGN), 0);
    }
}

impl Strings {
    #[inline(always)]
    fn hash(&self, text: &[u8]) -> u32 {
        let mut hasher = self.seed.build_hasher();
        hasher.write(text);
        hasher.finish() as u32
    }

    #[inline(always)]
    fn find(&self, hash: u32, text: &[u8]) -> Option<Md> {
        self.table.find(hash, |locator| {
            let (md, bytes) = self.chunks.record(Locator(locator));
            md.filter(|_| bytes == text)
        })
    }
}

impl Graph {
    /// Strings are the one part of the graph that is large and is visited at random.
    pub(crate) fn set_advisor(&mut self, advisor: Advisor) {
        self.strings.advisor = advisor;
    }

    /// The string with these bytes.
    #[inline]
    pub(crate) fn string(&mut self, text: &[u8]) -> Result<Md> {
        let hash = self.strings.hash(text);
        self.strings.find(hash, text).map_or_else(|| self.new_string(hash, text), Ok)
    }

    /// Apart, because the fewer instructions a hit takes, the sooner the processor can start on the
    /// next call's cache miss while it waits for this one's.
    #[inline(never)]
    fn new_string(&mut self, hash: u32, text: &[u8]) -> Result<Md> {
        let strings = &mut self.strings;
        let locator = strings.chunks.place(text.len(), strings.advisor)?;
        let md = self.words.append(Header::new(Kind::String, 0), &[word(locator.0)])?;
        strings.chunks.write(locator, md, text);
        strings.table.insert(hash, locator.0, strings.advisor);
        Ok(md)
    }

    /// The string with these bytes, if it has been made.
    pub(crate) fn find_string(&self, text: &[u8]) -> Option<Md> {
        self.strings.find(self.strings.hash(text), text)
    }

    /// The bytes of `md` if it is a string. A NUL follows them in memory, and they never move.
    #[inline]
    pub(crate) fn bytes(&self, md: Md) -> Option<&[u8]> {
        let is_string = self.kind(md) == Kind::String;
        is_string.then(|| self.strings.chunks.record(Locator(self.words.get(md.at() + 1))).1)
    }
}
