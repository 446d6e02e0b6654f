//! The numbers of bitcode's blocks and records, but for those that a table gives.

use crate::code::{FloatKind, TypeKind};
use crate::module::{Heading, RecordKind};

/// Declares modules of numbers.
macro_rules! codes {
    ($($(#[$doc:meta])* $group:ident { $($name:ident = $code:literal),* $(,)? })*) => {$(
        $(#[$doc])*
        pub(super) mod $group {
            $(pub(in crate::bitcode) const $name: u32 = $code;)*
        }
    )*};
}

codes! {
    block {
        MODULE = 8, ATTRIBUTE_LISTS = 9, ATTRIBUTE_GROUPS = 10, CONSTANTS = 11, FUNCTION = 12,
        IDENTIFICATION = 13, NAMES = 14, METADATA = 15, ATTACHMENTS = 16, TYPES = 17,
        USE_ORDERS = 18, INDEXED_MODULES = 19, THIN_SUMMARY = 20, BUNDLE_TAGS = 21, KINDS = 22,
        STRINGS = 23, FULL_SUMMARY = 24, SYMBOLS = 25, SYNC_SCOPES = 26,
    }
    identification { PRODUCER = 1, EPOCH = 2 }
    module {
        VERSION = 1, SECTION = 5, LIBRARY = 6, COLLECTOR = 11, COMDAT = 12, NAMES_OFFSET = 13,
        HASH = 17, ASSEMBLY_PROPERTY = 19, GLOBAL_IDS = 20,
    }
    ty {
        COUNT = 1, OPAQUE = 6, INTEGER = 7, TYPED_POINTER = 8, ARRAY = 11, VECTOR = 12,
        STRUCT = 18, NAME = 19, NAMED = 20, FUNCTION = 21, POINTER = 25, TARGET = 26, BYTE = 27,
    }
    /// Two records, and then what each attribute in a group starts with.
    attribute {
        LIST = 2, GROUP = 3,
        FLAG = 0, NUMBER = 1, KEY = 3, PAIR = 4, TYPE = 6, RANGE = 7, RANGES = 8,
    }
    constant {
        SET_TYPE = 1, NULL = 2, UNDEF = 3, INTEGER = 4, WIDE_INTEGER = 5, FLOAT = 6, AGGREGATE = 7,
        STRING = 8, C_STRING = 9, PLAIN_ADDRESS = 12, IN_BOUNDS_ADDRESS = 20, BLOCK_ADDRESS = 21,
        DATA = 22, MARKED_ADDRESS = 24, POISON = 26, DSO_LOCAL_EQUIVALENT = 27, NO_CFI = 29,
        ASSEMBLY = 30, RANGED_ADDRESS = 31, SIGNED_POINTER = 33, DEACTIVATED_POINTER = 34,
        BYTE = 35, WIDE_BYTE = 36,
    }
    metadata {
        VALUE = 2, TUPLE = 3, NAME = 4, DISTINCT_TUPLE = 5, KIND = 6, NAMED = 10, ATTACHMENT = 11,
        EXPRESSION = 29, STRINGS = 35, GLOBAL_ATTACHMENT = 36, INDEX_OFFSET = 38, INDEX = 39,
        ARG_LIST = 46,
    }
    function {
        BLOCK_COUNT = 1, INVOKE = 13, SAME_LOCATION = 33, CALL = 34, LOCATION = 35,
        ATOMIC_LOAD = 41, ATOMIC_STORE = 45, BUNDLE = 55, CALL_BRANCH = 57, ADDRESS_USERS = 60,
        PLAIN_VALUE = 64,
    }
    /// In the blocks of names and of use orders.
    local { VALUE = 1, BLOCK = 2 }
}

/// The only record of the blocks of strings, of bundle tags and of synchronisation scopes.
pub(super) const ENTRY: u32 = 1;

/// What stands between the release and our version in the name of the producer.
pub(super) const OUR_MARK: &str = "-irmeta-";

/// That of a module whose globals have their names in the block of strings.
pub(super) const MODULE_VERSION: u64 = 2;

/// What an expression's first operand has above the bit for `distinct`.
pub(super) const EXPRESSION_VERSION: u64 = 6;

/// What precedes metadata among the inputs of a bundle.
pub(super) const METADATA_INPUT: u64 = 1 << 31;

/// The index of the attributes that are about a function as a whole.
pub(super) const FUNCTION_INDEX: u32 = u32::MAX;

/// The bit from which the number of `memory(...)` has the version of its layout.
pub(super) const MEMORY_VERSION_SHIFT: u32 = 56;

pub(super) const HEADINGS: [(u32, Heading); 4] = [
    (2, Heading::Triple),
    (3, Heading::DataLayout),
    (4, Heading::InlineAsm),
    (16, Heading::SourceFilename),
];

/// The types whose records have no operands.
pub(super) static PLAIN_TYPES: [(u32, TypeKind); 13] = [
    (2, TypeKind::Void),
    (3, TypeKind::Float(FloatKind::Float)),
    (4, TypeKind::Float(FloatKind::Double)),
    (5, TypeKind::Label),
    (10, TypeKind::Float(FloatKind::Half)),
    (13, TypeKind::Float(FloatKind::X86Fp80)),
    (14, TypeKind::Float(FloatKind::Fp128)),
    (15, TypeKind::Float(FloatKind::PpcFp128)),
    (16, TypeKind::Metadata),
    (17, TypeKind::MMX),
    (22, TypeKind::Token),
    (23, TypeKind::Float(FloatKind::BFloat)),
    (24, TypeKind::X86Amx),
];

/// From 1.
pub(super) const CODE_MODELS: [&str; 5] = ["tiny", "small", "kernel", "medium", "large"];

/// The code of a debug record.
pub(super) const fn statement(kind: RecordKind) -> u32 {
    match kind {
        RecordKind::Value => 61,
        RecordKind::Declare => 62,
        RecordKind::Assign => 63,
        RecordKind::Label => 65,
        RecordKind::DeclareValue => 66,
    }
}
