//! Files that no tool would write: well-formed streams whose records lie.

use super::bits::Encoding::{Blob, Chunks};
use super::bits::{self, Block, Entry};
use super::codes::{ENTRY, block, constant, function, identification, metadata, module, ty};
use super::wrapper::MAGIC;
use crate::{Context, Error, ErrorKind, PrintOptions};

/// An entry of a stream, in a block of this kind.
#[derive(Clone)]
struct Line {
    within: u32,
    entry: Entry,
    operands: Vec<u64>,
    blob: Vec<u8>,
}

#[derive(Clone)]
struct Listing(Vec<Line>);

static BLOCKS: [Block; 32] = {
    let (mut blocks, mut kind) = ([const { Block::plain(0) }; 32], 0);
    while kind < 32 {
        blocks[kind as usize].kind = kind;
        kind += 1;
    }
    blocks[block::STRINGS as usize].abbreviations = &[(ENTRY, &[Blob])];
    blocks[block::METADATA as usize].abbreviations =
        &[(metadata::STRINGS, &[Chunks(6), Chunks(6), Blob])];
    blocks
};

impl Listing {
    fn of(text: &str) -> Listing {
        let (mut context, mut bytes) = (Context::new(), Vec::new());
        let module = context.read_module("a.ll", text).unwrap();
        context.write_bitcode(module, &PrintOptions::new(), &mut bytes).unwrap();
        let (mut reader, mut open) = (bits::Reader::new(&bytes[MAGIC.len()..]), Vec::new());
        Listing(Vec::from_iter(std::iter::from_fn(|| {
            let (mut operands, within) = (Vec::new(), open.last().copied().unwrap_or(0));
            let entry = reader.next(&mut operands).unwrap();
            match entry {
                Entry::Block(kind) => open.push(kind),
                Entry::End => _ = open.pop()?,
                Entry::Record(_) => {}
            }
            Some(Line { within, entry, operands, blob: reader.blob().to_vec() })
        })))
    }

    fn bytes(&self) -> Vec<u8> {
        let mut writer = bits::Writer::new(&MAGIC);
        for Line { entry, operands, blob, .. } in &self.0 {
            match *entry {
                Entry::Block(kind) => writer.enter(&BLOCKS[kind as usize]),
                Entry::End => writer.leave(),
                Entry::Record(code) if blob.is_empty() => writer.record(code, operands),
                Entry::Record(code) => writer.record_with_blob(code, operands, &[blob]),
            }
        }
        writer.finish()
    }

    /// Puts records in the place of the last one with this code in this kind of block.
    fn replacing(mut self, within: u32, code: u32, new: impl IntoIterator<Item = Record>) -> Self {
        let is_it = |line: &Line| (line.within, line.entry) == (within, Entry::Record(code));
        let at = self.0.iter().rposition(is_it).unwrap();
        let line =
            |(code, operands)| Line { within, entry: Entry::Record(code), operands, blob: vec![] };
        self.0.splice(at..=at, new.into_iter().map(line));
        self
    }

    /// The error that reading gives, on a small stack.
    fn refusal(&self) -> Error {
        let (bytes, thread) = (self.bytes(), std::thread::Builder::new().stack_size(256 << 10));
        let read = || Context::new().read_module("a.bc", bytes).unwrap_err();
        let error = thread.spawn(read).unwrap().join().unwrap();
        assert!(error.offset().is_some() && error.message().len() < 1000, "{error}");
        error
    }
}

type Record = (u32, Vec<u64>);

const PROGRAM: &str = include_str!("../../tests/text/program.ll");

/// Reads, checks and writes. Returns whether the file was read.
fn survives(bytes: Vec<u8>) -> bool {
    let (mut context, options, mut again) = (Context::new(), PrintOptions::new(), Vec::new());
    let Ok(module) = context.read_module("a.bc", bytes) else { return false };
    context.check_module(module).unwrap();
    _ = context.print_module(module, &options, std::io::sink());
    if context.write_bitcode(module, &options, &mut again).is_ok() {
        context.read_module("again.bc", again).unwrap_or_else(|error| panic!("{error}"));
    }
    true
}

#[test]
fn any_operand_of_any_record_can_be_wrong() {
    for (text, stride) in [(PROGRAM, 1), (include_str!("../../tests/bitcode/code.ll"), 5)] {
        let (whole, mut outcomes) = (Listing::of(text), [0; 2]);
        let places = whole.0.iter().enumerate().flat_map(|(line, it)| {
            (0..it.operands.len().min(24)).map(move |operand| (line, operand))
        });
        for (turn, (line, operand)) in places.step_by(stride).enumerate() {
            let mut listing = whole.clone();
            let operands = &mut listing.0[line].operands;
            let own = operands[operand];
            let wrong = [own + 1, own ^ 2, 0, own / 2, u32::MAX.into(), u64::MAX, 1 << 31];
            operands[operand] = wrong[turn % wrong.len()];
            outcomes[usize::from(survives(listing.bytes()))] += 1;
        }
        assert!(outcomes.iter().all(|&count| count > 50), "{outcomes:?}");
    }
}

#[test]
fn a_later_release_is_read_as_far_as_it_is_known_and_else_named() {
    let producer = (identification::PRODUCER, b"LLVM31.1.0\x1b".map(u64::from).into());
    let later = Listing::of(PROGRAM).replacing(block::IDENTIFICATION, producer.0, [producer]);
    assert!(survives(later.bytes()));
    let file = crate::Kind::File.schema().record.into();
    for (within, code, new, cause) in [
        (block::FUNCTION, 10, (99, vec![]), "in function 'twice': the instruction 99 is not known"),
        (block::FUNCTION, 10, (10, vec![1, 1]), "operands that are not known"),
        (block::METADATA, file, (99, vec![]), "the kind of metadata 99 is not known"),
        (block::METADATA, file, (file, vec![2, 1, 1, 0, 0]), "DIFile: its form 2 is not known"),
        (block::TYPES, ty::INTEGER, (99, vec![]), "the type record 99 is not known"),
    ] {
        let error = later.clone().replacing(within, code, [new]).refusal();
        let message = error.message();
        assert!(message.contains("from LLVM31.1.0\\1B (") && message.contains(cause), "{error}");
    }
}

#[test]
fn a_file_from_before_the_block_of_strings_is_not_taken_for_a_cut_one() {
    let mut old =
        Listing::of("").replacing(block::MODULE, module::VERSION, [(module::VERSION, vec![1])]);
    old.0.truncate(old.0.len() - 3);
    assert!(old.refusal().message().contains("before LLVM 5"), "{}", old.refusal());
}

#[test]
fn a_count_is_held_against_the_size_of_the_file() {
    let count = (function::BLOCK_COUNT, vec![1 << 40]);
    let error = Listing::of(PROGRAM).replacing(block::FUNCTION, count.0, [count]).refusal();
    assert!(error.message().contains("1099511627776 blocks are more than it can hold"), "{error}");
}

#[test]
fn what_is_deep_or_doubles_at_each_level_meets_a_limit() {
    // The type `i64` and the constant 7 have the number 0.
    let plain = Listing::of("!n = !{!0}\n!0 = !{i64 7}");
    let types = |count, next: fn(u64) -> Record| {
        let all = [(ty::INTEGER, vec![64])].into_iter().chain((0..count).map(next));
        plain.clone().replacing(block::TYPES, ty::INTEGER, all)
    };
    let constants = |count, next: fn(u64) -> Record| {
        let all = (0..count).map(next).chain([(constant::INTEGER, vec![14])]);
        plain.clone().replacing(block::CONSTANTS, constant::INTEGER, all)
    };
    for listing in [
        types(100_000, |inner| (ty::ARRAY, vec![1, inner])),
        types(100, |inner| (ty::STRUCT, vec![0, inner, inner])),
        constants(100_000, |own| (10, vec![0, own + 1, 100_000])),
        constants(100, |own| (10, vec![0, own + 1, own + 1])),
    ] {
        let error = listing.refusal();
        assert_eq!(error.kind(), ErrorKind::Limit, "{error}");
    }
    let error = constants(2, |own| (10, vec![0, 1 - own, 2])).refusal();
    assert!(error.message().contains("made from itself"), "{error}");
}
