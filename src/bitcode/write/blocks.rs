//! The blocks that are written, with their abbreviations. A record that fits none is written
//! without one, so these only save room.

use super::super::bits::{Block, Encoding, Encoding::*};
use super::super::codes::{ENTRY, block, constant, function, local, metadata, statement, ty};
use super::super::forms::{CALL_HAS_TYPE, GLOBALS, INSTRUCTIONS};
use crate::code::Opcode as O;
use crate::module::RecordKind;
use crate::schema::{Kind, Layout};

const N: Encoding = Chunks(6);
const BIT: Encoding = Fixed(1);
const ZERO: Encoding = Literal(0);
const BYTES: &[Encoding] = &[Array, Fixed(8)];
const NUMBERS: &[Encoding] = &[Array, N];

const fn block(kind: u32, is_shared: bool, abbreviations: &'static [(u32, &[Encoding])]) -> Block {
    Block { kind, is_shared, abbreviations }
}

const fn of(opcode: O) -> u32 {
    INSTRUCTIONS.of_opcode(opcode).expect("it is no call").code
}

const fn node(kind: Kind) -> u32 {
    Layout::of(kind).schema.record as u32
}

pub(super) static IDENTIFICATION: Block = Block::plain(block::IDENTIFICATION);
pub(super) static STRINGS: Block = block(block::STRINGS, false, &[(ENTRY, &[Blob])]);
pub(super) static ATTRIBUTE_LISTS: Block = Block::plain(block::ATTRIBUTE_LISTS);
pub(super) static ATTRIBUTE_GROUPS: Block = Block::plain(block::ATTRIBUTE_GROUPS);
pub(super) static KINDS: Block = Block::plain(block::KINDS);
pub(super) static BUNDLE_TAGS: Block = Block::plain(block::BUNDLE_TAGS);
pub(super) static SYNC_SCOPES: Block = Block::plain(block::SYNC_SCOPES);

#[rustfmt::skip]
pub(super) static MODULE: Block = block(block::MODULE, false, &[
    (GLOBALS[0].code, &[Chunks(8), N, N, Fixed(2), N, Fixed(5), Fixed(3), Array, Chunks(3)]),
    (GLOBALS[1].code, &[Chunks(8), N, N, Chunks(2), BIT, Fixed(5), N, Array, Chunks(3)]),
]);

#[rustfmt::skip]
pub(super) static TYPES: Block = block(block::TYPES, false, &[
    (ty::NAME, &[Array, Char6]), (ty::NAME, BYTES),
    (ty::NAMED, &[BIT, Array, N]), (ty::FUNCTION, &[BIT, Array, N]),
]);

pub(super) static SHARED: [&Block; 5] = [&CONSTANTS, &METADATA, &FUNCTION, &NAMES, &ATTACHMENTS];

#[rustfmt::skip]
pub(super) static CONSTANTS: Block = block(block::CONSTANTS, true, &[
    (constant::SET_TYPE, &[N]), (constant::NULL, &[]), (constant::INTEGER, &[Chunks(8)]),
    (constant::C_STRING, &[Array, Char6]), (constant::C_STRING, &[Array, Fixed(7)]),
    (constant::C_STRING, BYTES), (constant::STRING, BYTES),
    (constant::AGGREGATE, &[Array, Fixed(10)]), (constant::AGGREGATE, &[Array, Fixed(13)]),
    (constant::AGGREGATE, &[Array, Fixed(16)]),
]);

#[rustfmt::skip]
pub(super) static METADATA: Block = block(block::METADATA, true, &[
    (node(Kind::Location), &[BIT, N, N, N, N, ZERO, ZERO, ZERO]),
    (node(Kind::Location), &[BIT, N, N, N, N, BIT, N, Fixed(3)]),
    (node(Kind::Location), &[BIT, N, N, N, N, BIT]),
    (node(Kind::LocalVariable), &[Fixed(2), N, N, N, N, N, N, N, ZERO, ZERO]),
    (metadata::TUPLE, NUMBERS), (metadata::VALUE, &[N, N]), (metadata::NAME, BYTES),
    (metadata::STRINGS, &[N, N, Blob]),
]);

#[rustfmt::skip]
pub(super) static FUNCTION: Block = block(block::FUNCTION, true, &[
    (function::LOCATION, &[N, N, N, N, ZERO, ZERO, ZERO]),
    (function::LOCATION, &[N, N, N, N, BIT, N, Fixed(3)]),
    (function::LOCATION, &[N, N, N, N, BIT]),
    (function::SAME_LOCATION, &[]),
    (function::PLAIN_VALUE, &[N, N, N, N]),
    (statement(RecordKind::Value), &[N, N, N, N]),
    (statement(RecordKind::Declare), &[N, N, N, N]),
    (function::CALL, &[N, Literal(CALL_HAS_TYPE), Array, N]),
    (function::CALL, &[N, Literal(CALL_HAS_TYPE | 1), Array, N]),
    (of(O::Load), &[N, N, Fixed(4), BIT]),
    (of(O::Store), &[N, N, Fixed(4), BIT]),
    (of(O::GetElementPtr), &[Fixed(3), N, Array, N]),
    (of(O::Br), &[N]), (of(O::Br), &[N, N, N]),
    (of(O::Add), &[N, N, Fixed(4)]), (of(O::Add), &[N, N, Fixed(4), Chunks(3)]),
    (of(O::Trunc), &[N, N, Fixed(4)]), (of(O::Trunc), &[N, N, Fixed(4), Chunks(3)]),
    (of(O::ICmp), &[N, N, Fixed(6)]), (of(O::ICmp), &[N, N, Fixed(6), Chunks(3)]),
    (of(O::FNeg), &[N, ZERO]),
    (of(O::Alloca), &[N, N, N, Fixed(7)]),
    (of(O::Phi), NUMBERS),
    (of(O::Ret), &[]), (of(O::Ret), &[N]),
    (of(O::Unreachable), &[]),
]);

#[rustfmt::skip]
pub(super) static NAMES: Block = block(block::NAMES, true, &[
    (local::VALUE, &[Chunks(8), Array, Char6]), (local::VALUE, &[Chunks(8), Array, Fixed(8)]),
    (local::BLOCK, &[N, Array, Char6]), (local::BLOCK, &[N, Array, Fixed(8)]),
]);

pub(super) static ATTACHMENTS: Block =
    block(block::ATTACHMENTS, true, &[(metadata::ATTACHMENT, &[N, Chunks(3), N])]);
