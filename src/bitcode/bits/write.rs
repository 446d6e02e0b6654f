//! Writing a bitstream. A record takes the first abbreviation of its block that it fits.

use super::*;

/// A kind of block, as it is written.
pub(in crate::bitcode) struct Block {
    pub(in crate::bitcode) kind: u32,
    /// Whether its abbreviations come from [`Writer::share`], as suits a block that is frequent.
    pub(in crate::bitcode) is_shared: bool,
    /// Each with the code of its records, which is not among its steps.
    pub(in crate::bitcode) abbreviations: &'static [(u32, &'static [Encoding])],
}

impl Block {
    /// One without abbreviations.
    pub(in crate::bitcode) const fn plain(kind: u32) -> Block {
        Block { kind, is_shared: false, abbreviations: &[] }
    }

    fn width(&self) -> u32 {
        (BUILT_IN + self.abbreviations.len() - 1).ilog2() + 1
    }
}

/// [`CHAR6`] the other way round. A byte that it lacks has 64.
static CHAR6_INDICES: [u8; 256] = {
    let (mut indices, mut index) = ([64; 256], 0);
    while index < CHAR6.len() {
        indices[CHAR6[index] as usize] = index as u8;
        index += 1;
    }
    indices
};

/// By the index of a number's highest bit, how many bits its chunks of six take.
static LENGTHS: [u8; 20] =
    [6, 6, 6, 6, 6, 12, 12, 12, 12, 12, 18, 18, 18, 18, 18, 24, 24, 24, 24, 24];

/// Bytes, and the bits that do not yet fill a word.
#[derive(Default)]
struct Sink {
    bytes: Vec<u8>,
    pending: u64,
    filled: u32,
}

impl Sink {
    #[inline(always)]
    fn fixed(&mut self, number: u64, width: u32) {
        self.pending |= number << self.filled;
        self.filled += width;
        if self.filled >= 64 {
            self.bytes.extend_from_slice(&self.pending.to_le_bytes());
            self.filled -= 64;
            self.pending = number >> (width - self.filled);
        }
    }

    /// Four chunks of six bits take no branch.
    #[inline(always)]
    fn chunks(&mut self, number: u64, width: u32) {
        let (6, Some(&length)) = (width, LENGTHS.get((number | 1).ilog2() as usize)) else {
            return self.any_chunks(number, width);
        };
        let halves = number + 3 * (number & 0xf_fc00);
        let spread = halves + (halves & 0x3e_03e0);
        self.fixed(spread | 0x2_0820 >> (24 - length), length.into());
    }

    #[inline(never)]
    fn any_chunks(&mut self, mut number: u64, width: u32) {
        let more = 1 << (width - 1);
        while number >= more {
            self.fixed(number & (more - 1) | more, width);
            number >>= width - 1;
        }
        self.fixed(number, width);
    }

    /// Writes an operand, if it fits.
    #[inline(always)]
    fn scalar(&mut self, encoding: Encoding, operand: u64) -> bool {
        let (number, width) = match encoding {
            Encoding::Chunks(width) => {
                self.chunks(operand, width);
                return true;
            }
            Encoding::Literal(number) => return operand == number,
            Encoding::Fixed(width) => (operand, width),
            _ => (CHAR6_INDICES[operand.min(255) as usize].into(), 6),
        };
        let fits = number >> width == 0;
        if fits {
            self.fixed(number, width);
        }
        fits
    }

    /// Writes a record's operands, and stops at the first that does not fit.
    #[inline(always)]
    fn operands(&mut self, steps: &[Encoding], operands: &[u64]) -> bool {
        let (scalars, element) = match steps {
            [scalars @ .., Encoding::Array, element] => (scalars, Some(*element)),
            scalars => (scalars, None),
        };
        let Some((first, rest)) = operands.split_at_checked(scalars.len()) else { return false };
        if element.is_none() && !rest.is_empty()
            || !scalars.iter().zip(first).all(|(&step, &operand)| self.scalar(step, operand))
        {
            return false;
        }
        match element {
            None => {}
            Some(Encoding::Chunks(6)) => self.numbers(rest),
            Some(element) => {
                self.chunks(rest.len() as u64, 6);
                return rest.iter().all(|&operand| self.scalar(element, operand));
            }
        }
        true
    }

    /// A count and that many numbers, all in chunks of six bits.
    fn numbers(&mut self, numbers: &[u64]) {
        self.chunks(numbers.len() as u64, 6);
        numbers.iter().for_each(|&number| self.chunks(number, 6));
    }

    /// Fills a word of 32 bits up, and leaves nothing pending.
    fn align(&mut self) {
        let length = self.filled.next_multiple_of(32) as usize / 8;
        self.bytes.extend_from_slice(&self.pending.to_le_bytes()[..length]);
        (self.pending, self.filled) = (0, 0);
    }
}

pub(in crate::bitcode) struct Writer {
    sink: Sink,
    block: &'static Block,
    width: u32,
    /// Each enclosing block, and where the content of the one in it starts.
    outer: Vec<(&'static Block, usize)>,
}

impl Writer {
    /// A stream after its magic.
    pub(in crate::bitcode) fn new(magic: &[u8]) -> Writer {
        let mut writer = Writer::within(&const { Block::plain(u32::MAX) });
        writer.sink.bytes.extend(magic);
        writer
    }

    /// The later entries of a block, to [append](Writer::append) once the earlier ones are known.
    pub(in crate::bitcode) fn within(block: &'static Block) -> Writer {
        Writer { sink: Sink::default(), block, width: block.width(), outer: Vec::new() }
    }

    /// Adds what was written [within](Writer::within) this block. It has just left another.
    pub(in crate::bitcode) fn append(&mut self, later: Writer) {
        debug_assert_eq!((self.sink.filled, self.width), (0, later.width));
        let earlier = std::mem::replace(&mut self.sink, later.sink);
        self.sink.bytes.splice(..0, earlier.bytes);
    }

    /// Numbers in chunks of six bits, without any entry around them.
    pub(in crate::bitcode) fn bare(numbers: impl Iterator<Item = u64>) -> Vec<u8> {
        let mut sink = Sink::default();
        numbers.for_each(|number| sink.chunks(number, 6));
        sink.align();
        sink.bytes
    }

    pub(in crate::bitcode) fn finish(self) -> Vec<u8> {
        self.sink.bytes
    }

    pub(in crate::bitcode) fn enter(&mut self, block: &'static Block) {
        self.sink.fixed(ENTER, self.width);
        self.sink.any_chunks(block.kind.into(), 8);
        self.sink.any_chunks(block.width().into(), 4);
        self.sink.align();
        self.sink.bytes.extend([0; 4]);
        self.outer.push((self.block, self.sink.bytes.len()));
        (self.block, self.width) = (block, block.width());
        if !block.is_shared {
            self.define(block);
        }
    }

    pub(in crate::bitcode) fn leave(&mut self) {
        self.sink.fixed(END, self.width);
        self.sink.align();
        let (block, start) = self.outer.pop().expect("a block has been entered");
        let words = (self.sink.bytes.len() - start) as u32 / 4;
        self.sink.bytes[start - 4..start].copy_from_slice(&words.to_le_bytes());
        (self.block, self.width) = (block, block.width());
    }

    /// Defines the abbreviations of shared blocks, for all of their kinds that follow.
    pub(in crate::bitcode) fn share(&mut self, blocks: &[&Block]) {
        self.enter(&const { Block::plain(SHARING_BLOCK) });
        for block in blocks {
            self.record(SHARE_WITH, &[block.kind.into()]);
            self.define(block);
        }
        self.leave();
    }

    fn define(&mut self, block: &Block) {
        let sink = &mut self.sink;
        for &(code, steps) in block.abbreviations {
            sink.fixed(DEFINE, self.width);
            sink.any_chunks(steps.len() as u64 + 1, 5);
            for &step in [Encoding::Literal(code.into())].iter().chain(steps) {
                let ((kind, bits), argument) = match step {
                    Encoding::Literal(number) => ((1, 1), Some((number, 8))),
                    Encoding::Fixed(width) => ((1 << 1, 4), Some((width.into(), 5))),
                    Encoding::Chunks(width) => ((2 << 1, 4), Some((width.into(), 5))),
                    Encoding::Array => ((3 << 1, 4), None),
                    Encoding::Char6 => ((4 << 1, 4), None),
                    Encoding::Blob => ((5 << 1, 4), None),
                };
                sink.fixed(kind, bits);
                argument.into_iter().for_each(|(number, width)| sink.any_chunks(number, width));
            }
        }
    }

    pub(in crate::bitcode) fn record(&mut self, code: u32, operands: &[u64]) {
        let sink = &mut self.sink;
        let before = (sink.bytes.len(), sink.pending, sink.filled);
        for (&(own, steps), id) in self.block.abbreviations.iter().zip(BUILT_IN as u64..) {
            if own == code {
                sink.fixed(id, self.width);
                if sink.operands(steps, operands) {
                    return;
                }
                sink.bytes.truncate(before.0);
                (_, sink.pending, sink.filled) = before;
            }
        }
        sink.fixed(UNABBREVIATED, self.width);
        sink.chunks(code.into(), 6);
        sink.numbers(operands);
    }

    /// A record that ends in the bytes of `pieces`. Its block has one abbreviation for its code, in
    /// which the operands are chunks of six bits.
    pub(in crate::bitcode) fn record_with_blob(
        &mut self,
        code: u32,
        operands: &[u64],
        pieces: &[&[u8]],
    ) {
        let (all, sink) = (self.block.abbreviations, &mut self.sink);
        let index = all.iter().position(|it| it.0 == code).expect("a blob needs an abbreviation");
        sink.fixed((BUILT_IN + index) as u64, self.width);
        operands.iter().for_each(|&operand| sink.any_chunks(operand, 6));
        let length: usize = pieces.iter().map(|piece| piece.len()).sum();
        sink.any_chunks(length as u64, 6);
        sink.align();
        sink.bytes.reserve(length);
        pieces.iter().for_each(|piece| sink.bytes.extend_from_slice(piece));
        sink.bytes.resize(sink.bytes.len().next_multiple_of(4), 0);
    }
}
