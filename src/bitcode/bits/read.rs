//! Reading a bitstream, in which no length or count is trusted.

use super::*;
use crate::error::Result;

/// A place in some bytes. Past their end there are zeros, so a caller checks once for a record.
#[derive(Clone, Copy)]
pub(in crate::bitcode) struct Bits<'a> {
    bytes: &'a [u8],
    at: usize,
}

/// Where [`Bits`] is after a number of more than 64 bits.
const LOST: usize = usize::MAX / 2;

impl<'a> Bits<'a> {
    pub(in crate::bitcode) fn new(bytes: &'a [u8]) -> Self {
        Bits { bytes, at: 0 }
    }

    pub(in crate::bitcode) fn is_past_end(&self) -> bool {
        self.at > 8 * self.bytes.len()
    }

    /// At least the next 57 bits.
    #[inline(always)]
    fn peek(&self) -> u64 {
        let word = match self.bytes.get(self.at / 8..).and_then(<[u8]>::first_chunk) {
            Some(&word) => u64::from_le_bytes(word),
            None => Self::last_word(self.bytes, self.at / 8),
        };
        word >> (self.at % 8)
    }

    #[cold]
    fn last_word(bytes: &[u8], start: usize) -> u64 {
        let rest = bytes.get(start..).unwrap_or_default();
        rest.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte))
    }

    #[inline(always)]
    fn fixed(&mut self, width: u32) -> u64 {
        let number = self.peek() & !(u64::MAX << width);
        self.at += width as usize;
        number
    }

    /// A number in chunks of `width` bits. Nearly all have six, and five such take no branch.
    #[inline(always)]
    pub(in crate::bitcode) fn chunks(&mut self, width: u32) -> u64 {
        let bits = self.peek() as u32;
        let ends = !bits & 0x2082_0820;
        if width != 6 || ends == 0 {
            let number;
            (number, self.at) = self.any_chunks(width);
            return number;
        }
        self.at += ends.trailing_zeros() as usize + 1;
        let own = bits & (ends - 1) & !ends;
        (0..5).fold(0, |number, chunk| number | own >> chunk & 31 << (5 * chunk)).into()
    }

    /// Returns the number and the place after it.
    fn any_chunks(mut self, width: u32) -> (u64, usize) {
        let (more, mut number, mut shift) = (1 << (width - 1), 0, 0);
        while shift < 64 {
            let chunk = self.fixed(width);
            number |= (chunk & !more) << shift;
            if chunk & more == 0 {
                return (number, self.at);
            }
            shift += width - 1;
        }
        (0, LOST)
    }

    #[inline(always)]
    fn scalar(&mut self, encoding: Encoding) -> u64 {
        match encoding {
            Encoding::Chunks(width) => self.chunks(width),
            Encoding::Fixed(width) => self.fixed(width),
            Encoding::Literal(number) => number,
            _ => CHAR6[self.fixed(6) as usize].into(),
        }
    }

    fn align(&mut self) {
        self.at = self.at.next_multiple_of(32);
    }

    /// Reads a count of things that take `bits` each, and have to end by `end`.
    #[inline(always)]
    fn count(&mut self, width: u32, bits: usize, end: usize) -> Result<usize> {
        let count = self.chunks(width) as usize;
        if count.saturating_mul(bits) > end.saturating_sub(self.at) {
            return Err(too_many(count));
        }
        Ok(count)
    }
}

#[cold]
fn too_many(count: usize) -> crate::Error {
    misuse!("a count of {count} is more than the rest of its block can hold")
}

/// What comes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::bitcode) enum Entry {
    /// One with this code.
    Record(u32),
    /// One of this kind, which has been entered.
    Block(u32),
    /// That of the innermost block, which has been left. Outside any, that of the stream.
    End,
}

type Abbreviation = Box<[Encoding]>;

/// Only kinds of block below this get shared abbreviations.
const KINDS: usize = 32;

#[derive(Clone, Copy)]
struct Scope {
    kind: u32,
    width: u32,
    /// In bits.
    end: usize,
    /// How many shared abbreviations it has.
    shared: usize,
    /// Where its own start.
    own: usize,
}

#[derive(Clone)]
pub(in crate::bitcode) struct Reader<'a> {
    bits: Bits<'a>,
    scope: Scope,
    outer: Vec<Scope>,
    shared: [Vec<Abbreviation>; KINDS],
    own: Vec<Abbreviation>,
    /// The kind of block that the sharing block is about.
    recipient: usize,
    start: usize,
    blob: &'a [u8],
}

impl<'a> Reader<'a> {
    /// For a stream that starts after any magic.
    pub(in crate::bitcode) fn new(bytes: &'a [u8]) -> Self {
        let (kind, end) = (u32::MAX, 8 * bytes.len());
        let scope = Scope { kind, width: OUTER_WIDTH, end, shared: 0, own: 0 };
        let (outer, shared, own, start, blob) = Default::default();
        Reader { bits: Bits::new(bytes), scope, outer, shared, own, recipient: KINDS, start, blob }
    }

    /// The byte in which the last entry starts.
    pub(in crate::bitcode) fn offset(&self) -> usize {
        self.start / 8
    }

    /// The most entries that can follow in the innermost block.
    pub(in crate::bitcode) fn room(&self) -> usize {
        self.scope.end.saturating_sub(self.bits.at) / self.scope.width as usize
    }

    /// The bytes at the end of the last record, if it had some.
    pub(in crate::bitcode) fn blob(&self) -> &'a [u8] {
        self.blob
    }

    /// Reads an entry. A record's operands replace `operands`. Abbreviations are dealt with here.
    pub(in crate::bitcode) fn next(&mut self, operands: &mut Vec<u64>) -> Result<Entry> {
        loop {
            self.start = self.bits.at;
            if self.outer.is_empty() && self.is_padding() {
                return Ok(Entry::End);
            }
            let is_sharing = self.scope.kind == SHARING_BLOCK;
            let entry = match self.bits.fixed(self.scope.width) {
                ENTER if !is_sharing => Some(self.enter()?),
                _ if self.outer.is_empty() => return Err(misuse!("expected the start of a block")),
                ENTER => return Err(misuse!("the block of abbreviations holds another block")),
                END => Some(self.leave()?),
                DEFINE => self.define().map(|()| None)?,
                id => Some(Entry::Record(self.record(id, operands)?)),
            };
            ensure!(
                self.bits.at <= self.scope.end,
                "a record runs past the end of its block, or has a number of more than 64 bits"
            );
            match (entry, &operands[..]) {
                (Some(Entry::Record(SHARE_WITH)), &[kind, ..]) if is_sharing => {
                    self.recipient = kind as usize;
                }
                (Some(entry), _) if !is_sharing && self.scope.kind != SHARING_BLOCK => {
                    return Ok(entry);
                }
                _ => {}
            }
        }
    }

    /// Sections and archives fill a file up with zeros or line ends.
    fn is_padding(&self) -> bool {
        let rest = self.bits.bytes.get(self.bits.at / 8..).unwrap_or_default();
        rest.iter().all(|byte| matches!(byte, 0 | b'\n'))
    }

    fn enter(&mut self) -> Result<Entry> {
        let (kind, width) = (self.bits.chunks(8), self.bits.chunks(4));
        self.bits.align();
        let end = 32 * self.bits.fixed(32) as usize + self.bits.at;
        let (needed, size) = (end / 8, self.bits.bytes.len());
        ensure!(
            needed <= size || !self.outer.is_empty(),
            "the file is cut off: this block lacks its last {} bytes",
            needed - size
        );
        ensure!(end <= self.scope.end, "a block runs past the end of the one that it is in");
        ensure!((2..=32).contains(&width), "a block cannot have entries of {width} bits");
        let kind = u32::try_from(kind).unwrap_or(u32::MAX);
        let shared = self.shared.get(kind as usize).map_or(0, Vec::len);
        let scope = Scope { kind, width: width as u32, end, shared, own: self.own.len() };
        self.outer.push(std::mem::replace(&mut self.scope, scope));
        Ok(Entry::Block(kind))
    }

    fn leave(&mut self) -> Result<Entry> {
        self.bits.align();
        ensure!(self.bits.at == self.scope.end, "a block does not end where its start says");
        self.skip();
        Ok(Entry::End)
    }

    /// Leaves the innermost block unread.
    pub(in crate::bitcode) fn skip(&mut self) {
        self.bits.at = self.scope.end;
        self.own.truncate(self.scope.own);
        self.scope = self.outer.pop().unwrap_or(self.scope);
    }

    fn define(&mut self) -> Result<()> {
        use Encoding::*;
        let bits = &mut self.bits;
        let count = bits.count(5, 4, self.scope.end)?;
        let mut step = || match bits.fixed(1) {
            1 => Some(Literal(bits.chunks(8))),
            _ => match bits.fixed(3) {
                kind @ (1 | 2) => match (kind, bits.chunks(5)) {
                    (_, 0) => Some(Literal(0)),
                    (1, width @ ..=32) => Some(Fixed(width as u32)),
                    (2, width @ 2..=32) => Some(Chunks(width as u32)),
                    _ => None,
                },
                kind => [Array, Char6, Blob].get((kind as usize).wrapping_sub(3)).copied(),
            },
        };
        let steps: Option<Abbreviation> = (0..count).map(|_| step()).collect();
        let is_scalar = |step: &Encoding| !matches!(step, Array | Blob);
        let steps = steps.filter(|steps| match &steps[..] {
            [scalars @ .., Array, element] if is_scalar(element) => {
                !scalars.is_empty() && scalars.iter().all(is_scalar)
            }
            [scalars @ .., Blob] | scalars => !scalars.is_empty() && scalars.iter().all(is_scalar),
        });
        let steps = steps.ok_or_else(|| misuse!("an abbreviation is malformed"))?;
        match self.shared.get_mut(self.recipient) {
            Some(shared) if self.scope.kind == SHARING_BLOCK => shared.push(steps),
            _ => self.own.push(steps),
        }
        Ok(())
    }

    #[inline]
    fn record(&mut self, id: u64, operands: &mut Vec<u64>) -> Result<u32> {
        // A copy stays in registers.
        let (mut bits, Scope { kind, end, shared, own, .. }) = (self.bits, self.scope);
        let steps = match (id as usize).checked_sub(BUILT_IN) {
            None => &[Encoding::Chunks(6), Encoding::Array, Encoding::Chunks(6)][..],
            Some(index) if index < shared => &self.shared[kind as usize][index],
            Some(index) => (self.own.get(own + index - shared))
                .ok_or_else(|| misuse!("abbreviation {id} is not defined"))?,
        };
        let code = bits.scalar(steps[0]);
        operands.clear();
        self.blob = &[];
        for &step in &steps[1..] {
            match step {
                Encoding::Array => {
                    let count = 0..bits.count(6, 1, end)?;
                    match steps[steps.len() - 1] {
                        Encoding::Chunks(6) => operands.extend(count.map(|_| bits.chunks(6))),
                        element => operands.extend(count.map(|_| bits.scalar(element))),
                    }
                    break;
                }
                Encoding::Blob => {
                    let count = bits.count(6, 8, end)?;
                    bits.align();
                    self.blob =
                        bits.bytes.get(bits.at / 8..bits.at / 8 + count).unwrap_or_default();
                    bits.at += 8 * count;
                    bits.align();
                }
                _ => operands.push(bits.scalar(step)),
            }
        }
        self.bits = bits;
        Ok(u32::try_from(code).unwrap_or(u32::MAX))
    }
}
