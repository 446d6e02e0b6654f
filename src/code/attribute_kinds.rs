//! The table of attributes, and the words inside those that take some.

use crate::hash::ContentMap;
use crate::once::Lazy;

/// What an attribute holds, and how the text writes that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    /// Nothing.
    Flag,
    /// `byval(T)`
    Type,
    /// `dereferenceable(8)`
    Bytes,
    /// `align 8`, or `align=8` in a group.
    Align,
    /// `alignstack(8)`, or `alignstack=8` in a group.
    StackAlign,
    /// A bit for each of [`ALLOCATION_KINDS`].
    AllocKind,
    /// One argument's index in the high half, and in the low another's or all ones.
    AllocSize,
    /// Two sets of [`CAPTURES`]: in general in the high four bits, by returning in the low four.
    Captures,
    /// Two bits of [`MEMORY_ACCESSES`] for each of [`MEMORY_LOCATIONS`].
    Memory,
    /// A set of [`FLOAT_CLASSES`].
    FloatClasses,
    /// 1 for `uwtable(sync)`, 2 for `uwtable`.
    UnwindTable,
    /// The least in the high half, and in the low the greatest or 0.
    ScaleRange,
    /// Two bits of [`DENORMAL_MODES`] each for results and for inputs, then the same for `float`.
    Denormals,
    /// `range(i8 0, 2)`
    Range,
    /// `initializes((0, 4), (8, 12))`
    Ranges,
}

/// A row of the table, by LLVM 22's number for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct AttributeKind(u8);

const FUNCTION: u8 = 1;
const PARAMETER: u8 = 2;
const RESULT: u8 = 4;

/// Declares the rows, with a constant for each kind that code has to name. The second number is that
/// of bitcode. A kind is printed in the order of the first, unless it names one to come after.
macro_rules! kinds {
    ($($number:literal $code:literal $word:literal $notation:ident $($place:ident)|+
        $(, after $earlier:literal)? $(=> $name:ident)?;)*) => {
        const ROWS: &[(&str, Notation, u8)] = &[$(($word, Notation::$notation, $($place)|+)),*];
        const CODES: &[u8] = &[$($code),*];
        const RANKS: &[u8] = &[$([$($earlier,)? $number][0]),*];

        impl AttributeKind {
            $($(pub(crate) const $name: AttributeKind = AttributeKind($number);)?)*
        }
    };
}

kinds! {
    1 80 "allocalign" Flag PARAMETER;
    2 81 "allocptr" Flag PARAMETER;
    3 2 "alwaysinline" Flag FUNCTION;
    4 35 "builtin" Flag FUNCTION;
    5 36 "cold" Flag FUNCTION;
    6 43 "convergent" Flag FUNCTION;
    7 90 "coro_only_destroy_when_complete" Flag FUNCTION;
    8 98 "coro_elide_safe" Flag FUNCTION;
    9 103 "dead_on_return" Flag PARAMETER => DEAD_ON_RETURN;
    10 91 "dead_on_unwind" Flag PARAMETER;
    11 78 "disable_sanitizer_instrumentation" Flag FUNCTION;
    12 84 "fn_ret_thunk_extern" Flag FUNCTION;
    13 72 "hot" Flag FUNCTION;
    14 95 "hybrid_patchable" Flag FUNCTION;
    15 60 "immarg" Flag PARAMETER => IMMEDIATE;
    16 5 "inreg" Flag PARAMETER | RESULT;
    17 4 "inlinehint" Flag FUNCTION;
    18 40 "jumptable" Flag FUNCTION;
    19 6 "minsize" Flag FUNCTION;
    20 70 "mustprogress" Flag FUNCTION;
    21 7 "naked" Flag FUNCTION;
    22 8 "nest" Flag PARAMETER;
    23 9 "noalias" Flag PARAMETER | RESULT => NO_ALIAS;
    24 10 "nobuiltin" Flag FUNCTION;
    25 71 "nocallback" Flag FUNCTION => NO_CALLBACK;
    26 56 "nocf_check" Flag FUNCTION;
    27 105 "nocreateundeforpoison" Flag FUNCTION;
    28 100 "nodivergencesource" Flag FUNCTION;
    29 12 "noduplicate" Flag FUNCTION;
    30 99 "noext" Flag PARAMETER | RESULT;
    31 62 "nofree" Flag FUNCTION | PARAMETER;
    32 13 "noimplicitfloat" Flag FUNCTION;
    33 14 "noinline" Flag FUNCTION;
    34 66 "nomerge" Flag FUNCTION;
    35 73 "noprofile" Flag FUNCTION;
    36 48 "norecurse" Flag FUNCTION;
    37 16 "noredzone" Flag FUNCTION;
    38 17 "noreturn" Flag FUNCTION;
    39 79 "nosanitize_bounds" Flag FUNCTION;
    40 76 "nosanitize_coverage" Flag FUNCTION;
    41 63 "nosync" Flag FUNCTION;
    42 68 "noundef" Flag PARAMETER | RESULT;
    43 18 "nounwind" Flag FUNCTION;
    44 15 "nonlazybind" Flag FUNCTION;
    45 39 "nonnull" Flag PARAMETER | RESULT;
    46 67 "null_pointer_is_valid" Flag FUNCTION => NULL_IS_VALID;
    47 57 "optforfuzzing" Flag FUNCTION;
    48 88 "optdebug" Flag FUNCTION;
    49 19 "optsize" Flag FUNCTION;
    50 37 "optnone" Flag FUNCTION;
    51 83 "presplitcoroutine" Flag FUNCTION;
    52 20 "readnone" Flag PARAMETER;
    53 21 "readonly" Flag PARAMETER;
    54 22 "returned" Flag PARAMETER;
    55 23 "returns_twice" Flag FUNCTION;
    56 24 "signext" Flag PARAMETER | RESULT;
    57 44 "safestack" Flag FUNCTION;
    58 30 "sanitize_address" Flag FUNCTION;
    59 104 "sanitize_alloc_token" Flag FUNCTION;
    60 55 "sanitize_hwaddress" Flag FUNCTION;
    61 64 "sanitize_memtag" Flag FUNCTION;
    62 32 "sanitize_memory" Flag FUNCTION;
    63 93 "sanitize_numerical_stability" Flag FUNCTION;
    64 96 "sanitize_realtime" Flag FUNCTION;
    65 97 "sanitize_realtime_blocking" Flag FUNCTION;
    66 31 "sanitize_thread" Flag FUNCTION;
    67 101 "sanitize_type" Flag FUNCTION;
    68 58 "shadowcallstack" Flag FUNCTION;
    69 85 "skipprofile" Flag FUNCTION;
    70 53 "speculatable" Flag FUNCTION;
    71 59 "speculative_load_hardening" Flag FUNCTION;
    72 26 "ssp" Flag FUNCTION;
    73 27 "sspreq" Flag FUNCTION;
    74 28 "sspstrong" Flag FUNCTION;
    75 54 "strictfp" Flag FUNCTION;
    76 75 "swiftasync" Flag PARAMETER => SWIFT_ASYNC;
    77 47 "swifterror" Flag PARAMETER;
    78 46 "swiftself" Flag PARAMETER;
    79 61 "willreturn" Flag FUNCTION;
    80 89 "writable" Flag PARAMETER;
    81 52 "writeonly" Flag PARAMETER;
    82 34 "zeroext" Flag PARAMETER | RESULT;
    83 69 "byref" Type PARAMETER;
    84 3 "byval" Type PARAMETER;
    85 77 "elementtype" Type PARAMETER;
    86 38 "inalloca" Type PARAMETER;
    87 65 "preallocated" Type FUNCTION | PARAMETER;
    88 29 "sret" Type PARAMETER;
    89 1 "align" Align PARAMETER | RESULT => ALIGN;
    90 82 "allockind" AllocKind FUNCTION;
    91 51 "allocsize" AllocSize FUNCTION;
    92 102 "captures" Captures PARAMETER => CAPTURES;
    93 41 "dereferenceable" Bytes PARAMETER | RESULT;
    94 42 "dereferenceable_or_null" Bytes PARAMETER | RESULT;
    95 86 "memory" Memory FUNCTION => MEMORY;
    96 87 "nofpclass" FloatClasses PARAMETER | RESULT;
    97 25 "alignstack" StackAlign FUNCTION | PARAMETER | RESULT;
    98 33 "uwtable" UnwindTable FUNCTION;
    99 74 "vscale_range" ScaleRange FUNCTION;
    100 92 "range" Range PARAMETER | RESULT;
    101 94 "initializes" Ranges PARAMETER;
    // Those of later releases, which LLVM-C cannot name.
    102 108 "flatten" Flag FUNCTION, after 11;
    103 109 "noipa" Flag FUNCTION, after 31;
    104 107 "nooutline" Flag FUNCTION, after 34;
    105 103 "dead_on_return" Bytes PARAMETER, after 92 => DEAD_BYTES;
    106 106 "denormal_fpenv" Denormals FUNCTION, after 92;
    // Those of earlier releases. The readers upgrade them, so only an adaptation has any.
    107 11 "nocapture" Flag PARAMETER, after 25 => NO_CAPTURE;
    108 45 "argmemonly" Flag FUNCTION, after 3;
    109 49 "inaccessiblememonly" Flag FUNCTION, after 15;
    110 50 "inaccessiblemem_or_argmemonly" Flag FUNCTION, after 15;
}

/// By bit.
pub(crate) const ALLOCATION_KINDS: [&str; 6] =
    ["alloc", "realloc", "free", "uninitialized", "zeroed", "aligned"];

/// In the order of printing. A set is named by the first words that cover it.
pub(crate) const CAPTURES: [(&str, u64); 4] =
    [("address", 3), ("address_is_null", 1), ("provenance", 12), ("read_provenance", 4)];

/// Likewise.
#[rustfmt::skip]
pub(crate) const FLOAT_CLASSES: [(&str, u64); 16] = [
    ("all", 0x3ff), ("nan", 3), ("snan", 1), ("qnan", 2),
    ("inf", 0x204), ("ninf", 4), ("pinf", 0x200), ("zero", 0x60), ("nzero", 0x20), ("pzero", 0x40),
    ("sub", 0x90), ("nsub", 0x10), ("psub", 0x80), ("norm", 0x108), ("nnorm", 8), ("pnorm", 0x100),
];

/// By value: the word, and what the string attributes of earlier releases say.
pub(crate) const DENORMAL_MODES: [(&str, &str); 4] = [
    ("ieee", "ieee"),
    ("preservesign", "preserve-sign"),
    ("positivezero", "positive-zero"),
    ("dynamic", "dynamic"),
];

/// By value.
pub(crate) const MEMORY_ACCESSES: [&str; 4] = ["none", "read", "write", "readwrite"];

/// By place, from the lowest bits. All other memory has no word.
pub(crate) const MEMORY_LOCATIONS: [&str; 6] =
    ["argmem", "inaccessiblemem", "errnomem", "", "target_mem0", "target_mem1"];

pub(crate) const INACCESSIBLE_MEMORY: usize = 1;
pub(crate) const ERRNO_MEMORY: usize = 2;

/// The place of all other memory.
pub(crate) const OTHER_MEMORY: usize = 3;

/// The places that `target_mem` stands for.
pub(crate) const TARGET_MEMORY: [usize; 2] = [4, 5];

/// The two bits that `memory(...)` has for a place: an index in [`MEMORY_ACCESSES`].
pub(crate) fn memory_access(effects: u64, place: usize) -> u64 {
    effects >> (2 * place) & 3
}

/// One access in the two bits of every place.
pub(crate) const EVERYWHERE: u64 = 0x555;

/// What a function had before there was `memory(...)`, and what each word leaves possible.
pub(crate) const OLD_EFFECTS: [(&str, u64); 6] = [
    ("readnone", 0),
    ("readonly", EVERYWHERE),
    ("writeonly", 2 * EVERYWHERE),
    ("argmemonly", 3),
    ("inaccessiblememonly", 3 << 2),
    ("inaccessiblemem_or_argmemonly", 3 | 3 << 2),
];

impl AttributeKind {
    /// The greatest number in LLVM-C.
    pub(crate) const LAST: u32 = 101;

    pub(crate) fn from_number(number: u32) -> Option<AttributeKind> {
        (1..=ROWS.len() as u32).contains(&number).then_some(AttributeKind(number as u8))
    }

    /// The first of the kinds that have this word.
    #[inline]
    pub(crate) fn of_word(word: &[u8]) -> Option<AttributeKind> {
        static BY_WORD: Lazy<ContentMap<&[u8], u8>> = Lazy::new(|| {
            ROWS.iter().map(|row| row.0.as_bytes()).zip(1..=ROWS.len() as u8).rev().collect()
        });
        BY_WORD.get(word).copied().map(AttributeKind)
    }

    #[inline]
    fn row(self) -> (&'static str, Notation, u8) {
        ROWS[usize::from(self.0) - 1]
    }

    pub(crate) fn number(self) -> u32 {
        self.0.into()
    }

    /// What it is printed in the order of.
    #[inline]
    pub(super) fn rank(self) -> (u8, u8) {
        (RANKS[usize::from(self.0) - 1], self.0)
    }

    /// Its number in bitcode.
    pub(crate) fn code(self) -> u64 {
        CODES[usize::from(self.0) - 1].into()
    }

    /// The first of the kinds that have this number in bitcode.
    pub(crate) fn of_code(code: u64) -> Option<AttributeKind> {
        let index = CODES.iter().position(|&own| u64::from(own) == code)?;
        Some(AttributeKind(index as u8 + 1))
    }

    pub(crate) fn word(self) -> &'static str {
        self.row().0
    }

    #[inline]
    pub(crate) fn notation(self) -> Notation {
        self.row().1
    }

    /// Whether the attribute means something at this index.
    pub(crate) fn suits(self, index: super::AttributeIndex) -> bool {
        let place = match index {
            super::AttributeIndex::Function => FUNCTION,
            super::AttributeIndex::Result => RESULT,
            super::AttributeIndex::Parameter(_) => PARAMETER,
        };
        self.row().2 & place != 0
    }
}
