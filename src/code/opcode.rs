//! The table of opcodes. Those of one shape share their code in the reader, the printer, the
//! builder and the checker.

use std::ops::{BitAnd, BitOr, Not};

use super::TypeFamily::{self, Float, Integer, Pointer};

/// What operands an instruction has, in LLVM's order, and what [`super::Detail`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// Whatever its text names. It has `Detail::Opaque`.
    Opaque,
    /// So many, each after its type, and no detail.
    Plain(usize),
    /// The result, if there is one.
    Return,
    /// The block; or the condition, the block for false, and the block for true.
    Branch,
    /// The value, the default block, and each case's block, whose companion is its constant.
    Switch,
    /// The address, and the blocks that it may be of.
    IndirectBranch,
    /// Two of one type of the family.
    Binary(TypeFamily),
    /// Two of one type, and `Detail::Predicate`.
    Compare,
    /// A value of the first family, for a result of the second. `bitcast` has none.
    Cast(Option<[TypeFamily; 2]>),
    /// The count, and `Detail::Allocation`.
    Alloca,
    /// The address, and `Detail::Access`, which the next four have too.
    Load,
    /// The value and the address.
    Store,
    /// None.
    Fence,
    /// The address, the expected value and the new one.
    CmpXchg,
    /// The address and the value.
    AtomicRmw,
    /// The base and the indices, and `Detail::Address`.
    Address,
    /// The aggregate, for `insertvalue` the element, and `Detail::Indices`.
    Member(usize),
    /// Two vectors, and `Detail::Mask`.
    Shuffle,
    /// The incoming values. The companion of each is its block.
    Phi,
    /// The arguments, the inputs of bundles, the blocks, and the callee. It has `Detail::Call`.
    /// The blocks are the normal one and the one to unwind to, or the default and the indirect.
    Call,
    /// The list of arguments.
    VaArg,
    /// The clauses. One of an array type is a filter.
    LandingPad,
    /// The arguments, and then the parent.
    Pad,
    /// The parent, the block to unwind to if it has `UNWINDS`, and the handlers.
    CatchSwitch,
    /// The pad and the block.
    CatchReturn,
    /// The pad, and the block to unwind to if there is one.
    CleanupReturn,
}

/// The words that qualify an opcode, in the three bytes that an operator has to spare.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct OperatorFlags([u8; 3]);

macro_rules! flags {
    ($($name:ident = $bits:expr $(, $word:literal)?;)*) => {
        impl OperatorFlags {
            $(pub(crate) const $name: OperatorFlags = OperatorFlags::from_bits($bits);)*

            /// Those that follow the opcode's word, in the order of printing. A word that stands
            /// for several comes before them.
            const WORDS: &[(&str, OperatorFlags)] = &[$($(($word, Self::$name),)?)*];

            /// The flag that a word names, if it is among the `possible` ones.
            #[inline]
            pub(crate) fn of_word(word: &[u8], possible: OperatorFlags) -> Option<OperatorFlags> {
                let named = |it: &&(&str, Self)| possible.contains(it.1) && it.0.as_bytes() == word;
                Self::WORDS.iter().find(named).map(|it| it.1)
            }
        }
    };
}

// The fast-math flags have LLVM-C's bits.
flags! {
    NONE = 0;
    FAST = 0x7f, "fast";
    REASSOCIATE = 1, "reassoc";
    NO_NANS = 1 << 1, "nnan";
    NO_INFINITIES = 1 << 2, "ninf";
    NO_SIGNED_ZEROS = 1 << 3, "nsz";
    RECIPROCAL = 1 << 4, "arcp";
    CONTRACT = 1 << 5, "contract";
    APPROXIMATE = 1 << 6, "afn";
    IN_BOUNDS = 1 << 7 | 1 << 8, "inbounds";
    NUSW = 1 << 8, "nusw";
    NUW = 1 << 9, "nuw";
    NSW = 1 << 10, "nsw";
    EXACT = 1 << 11, "exact";
    DISJOINT = 1 << 12, "disjoint";
    NON_NEGATIVE = 1 << 13, "nneg";
    SAME_SIGN = 1 << 14, "samesign";
    WEAK = 1 << 15, "weak";
    VOLATILE = 1 << 16, "volatile";
    IN_ALLOCA = 1 << 17, "inalloca";
    SWIFT_ERROR = 1 << 18, "swifterror";
    CLEANUP = 1 << 19;
    UNWINDS = 1 << 20;
    TAIL = 1 << 21;
    MUST_TAIL = 1 << 22;
    NO_TAIL = 1 << 23;
}

impl OperatorFlags {
    /// The words before `call`, by LLVM-C's number for each from 1.
    pub(crate) const TAILS: [(&str, OperatorFlags); 3] =
        [("tail", Self::TAIL), ("musttail", Self::MUST_TAIL), ("notail", Self::NO_TAIL)];
    pub(crate) const ANY_TAIL: OperatorFlags = Self::TAIL.with(Self::MUST_TAIL).with(Self::NO_TAIL);

    #[inline]
    const fn from_bits(bits: u32) -> OperatorFlags {
        let [low, middle, high, _] = bits.to_le_bytes();
        OperatorFlags([low, middle, high])
    }

    #[inline]
    const fn bits(self) -> u32 {
        u32::from_le_bytes([self.0[0], self.0[1], self.0[2], 0])
    }

    #[inline]
    pub(crate) const fn with(self, more: OperatorFlags) -> OperatorFlags {
        Self::from_bits(self.bits() | more.bits())
    }

    /// Whether all of `wanted` are set.
    #[inline]
    pub(crate) fn contains(self, wanted: OperatorFlags) -> bool {
        self & wanted == wanted
    }

    /// From LLVM-C's `LLVMFastMathFlags`.
    pub(crate) fn from_fast_math(bits: u32) -> Option<OperatorFlags> {
        (bits & !Self::FAST.bits() == 0).then(|| Self::from_bits(bits))
    }

    pub(crate) fn fast_math(self) -> u32 {
        (self & Self::FAST).bits()
    }

    /// The words that follow the opcode's.
    #[inline]
    pub(crate) fn words(mut self) -> impl Iterator<Item = &'static str> {
        let candidates = if self == Self::NONE { &[] } else { Self::WORDS };
        candidates.iter().filter_map(move |&(word, flags)| {
            self.contains(flags).then(|| self = self & !flags).map(|()| word)
        })
    }
}

impl BitOr for OperatorFlags {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.with(other)
    }
}

impl BitAnd for OperatorFlags {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self::from_bits(self.bits() & other.bits())
    }
}

impl Not for OperatorFlags {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::from_bits(!self.bits())
    }
}

/// Where an opcode can stand.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    /// Within a block.
    Inner,
    /// At the end of one.
    Last,
    /// Within a block, and in LLVM 22's constant expressions.
    Constant,
}

macro_rules! opcodes {
    ($($opcode:ident = $number:literal, $code:literal, $word:literal, $standing:ident, $shape:expr
        $(, $($flag:ident)|+)?;)*) => {
        /// What an instruction does. The numbers are those of LLVM-C's `LLVMOpcode`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u8)]
        pub(crate) enum Opcode {
            $($opcode = $number,)*
        }

        impl Opcode {
            pub(crate) const ALL: &[Opcode] = &[$(Opcode::$opcode),*];

            /// What bitcode tells it by, among the opcodes that share a record.
            #[inline]
            pub(crate) const fn code(self) -> u8 {
                match self {
                    $(Opcode::$opcode => $code,)*
                }
            }

            #[inline]
            pub(crate) fn of_word(word: &[u8]) -> Option<Opcode> {
                let opcode = match word {
                    $($word => Opcode::$opcode,)*
                    _ => Opcode::Unknown,
                };
                (opcode != Opcode::Unknown).then_some(opcode)
            }

            pub(crate) fn from_number(number: u32) -> Option<Opcode> {
                let opcode = match number {
                    $($number => Opcode::$opcode,)*
                    _ => Opcode::Unknown,
                };
                (opcode != Opcode::Unknown).then_some(opcode)
            }

            /// The opcode's word in text.
            #[inline]
            pub(crate) fn word(self) -> &'static [u8] {
                match self {
                    $(Opcode::$opcode => $word,)*
                }
            }

            #[inline]
            fn standing(self) -> Standing {
                match self {
                    $(Opcode::$opcode => Standing::$standing,)*
                }
            }

            #[inline]
            pub(crate) const fn shape(self) -> Shape {
                use Shape::*;
                match self {
                    $(Opcode::$opcode => $shape,)*
                }
            }

            /// The flags that it may have. Those of fast math also need a floating-point type.
            #[inline]
            pub(crate) fn flags(self) -> OperatorFlags {
                match self {
                    $(Opcode::$opcode => OperatorFlags::NONE$($(.with(OperatorFlags::$flag))+)?,)*
                }
            }
        }
    };
}

// LLVM-C's number, then that of bitcode.
opcodes! {
    Unknown = 0, 0, b"", Inner, Opaque;
    Ret = 1, 0, b"ret", Last, Return;
    Br = 2, 0, b"br", Last, Branch;
    Switch = 3, 0, b"switch", Last, Switch;
    IndirectBr = 4, 0, b"indirectbr", Last, IndirectBranch;
    Invoke = 5, 0, b"invoke", Last, Call;
    Unreachable = 7, 0, b"unreachable", Last, Plain(0);
    Add = 8, 0, b"add", Constant, Binary(Integer), NUW | NSW;
    FAdd = 9, 0, b"fadd", Inner, Binary(Float), FAST;
    Sub = 10, 1, b"sub", Constant, Binary(Integer), NUW | NSW;
    FSub = 11, 1, b"fsub", Inner, Binary(Float), FAST;
    Mul = 12, 2, b"mul", Inner, Binary(Integer), NUW | NSW;
    FMul = 13, 2, b"fmul", Inner, Binary(Float), FAST;
    UDiv = 14, 3, b"udiv", Inner, Binary(Integer), EXACT;
    SDiv = 15, 4, b"sdiv", Inner, Binary(Integer), EXACT;
    FDiv = 16, 4, b"fdiv", Inner, Binary(Float), FAST;
    URem = 17, 5, b"urem", Inner, Binary(Integer);
    SRem = 18, 6, b"srem", Inner, Binary(Integer);
    FRem = 19, 6, b"frem", Inner, Binary(Float), FAST;
    Shl = 20, 7, b"shl", Inner, Binary(Integer), NUW | NSW;
    LShr = 21, 8, b"lshr", Inner, Binary(Integer), EXACT;
    AShr = 22, 9, b"ashr", Inner, Binary(Integer), EXACT;
    And = 23, 10, b"and", Inner, Binary(Integer);
    Or = 24, 11, b"or", Inner, Binary(Integer), DISJOINT;
    Xor = 25, 12, b"xor", Constant, Binary(Integer);
    Alloca = 26, 0, b"alloca", Inner, Alloca, IN_ALLOCA | SWIFT_ERROR;
    Load = 27, 0, b"load", Inner, Load, VOLATILE;
    Store = 28, 0, b"store", Inner, Store, VOLATILE;
    GetElementPtr = 29, 0, b"getelementptr", Constant, Address, IN_BOUNDS | NUW;
    Trunc = 30, 0, b"trunc", Constant, Cast(Some([Integer, Integer])), NUW | NSW;
    ZExt = 31, 1, b"zext", Inner, Cast(Some([Integer, Integer])), NON_NEGATIVE;
    SExt = 32, 2, b"sext", Inner, Cast(Some([Integer, Integer]));
    FPToUI = 33, 3, b"fptoui", Inner, Cast(Some([Float, Integer]));
    FPToSI = 34, 4, b"fptosi", Inner, Cast(Some([Float, Integer]));
    UIToFP = 35, 5, b"uitofp", Inner, Cast(Some([Integer, Float])), NON_NEGATIVE;
    SIToFP = 36, 6, b"sitofp", Inner, Cast(Some([Integer, Float]));
    FPTrunc = 37, 7, b"fptrunc", Inner, Cast(Some([Float, Float])), FAST;
    FPExt = 38, 8, b"fpext", Inner, Cast(Some([Float, Float])), FAST;
    PtrToInt = 39, 9, b"ptrtoint", Constant, Cast(Some([Pointer, Integer]));
    IntToPtr = 40, 10, b"inttoptr", Constant, Cast(Some([Integer, Pointer]));
    BitCast = 41, 11, b"bitcast", Constant, Cast(None);
    ICmp = 42, 0, b"icmp", Inner, Compare, SAME_SIGN;
    FCmp = 43, 0, b"fcmp", Inner, Compare, FAST;
    Phi = 44, 0, b"phi", Inner, Phi, FAST;
    Call = 45, 0, b"call", Inner, Call, FAST | ANY_TAIL;
    Select = 46, 0, b"select", Inner, Plain(3), FAST;
    VAArg = 49, 0, b"va_arg", Inner, VaArg;
    ExtractElement = 50, 0, b"extractelement", Constant, Plain(2);
    InsertElement = 51, 0, b"insertelement", Constant, Plain(3);
    ShuffleVector = 52, 0, b"shufflevector", Constant, Shuffle;
    ExtractValue = 53, 0, b"extractvalue", Inner, Member(1);
    InsertValue = 54, 0, b"insertvalue", Inner, Member(2);
    Fence = 55, 0, b"fence", Inner, Fence;
    CmpXchg = 56, 0, b"cmpxchg", Inner, CmpXchg, WEAK | VOLATILE;
    AtomicRMW = 57, 0, b"atomicrmw", Inner, AtomicRmw, VOLATILE;
    Resume = 58, 0, b"resume", Last, Plain(1);
    LandingPad = 59, 0, b"landingpad", Inner, LandingPad, CLEANUP;
    AddrSpaceCast = 60, 12, b"addrspacecast", Constant, Cast(Some([Pointer, Pointer]));
    CleanupRet = 61, 0, b"cleanupret", Last, CleanupReturn;
    CatchRet = 62, 0, b"catchret", Last, CatchReturn;
    CatchPad = 63, 0, b"catchpad", Inner, Pad;
    CleanupPad = 64, 0, b"cleanuppad", Inner, Pad;
    CatchSwitch = 65, 0, b"catchswitch", Last, CatchSwitch, UNWINDS;
    FNeg = 66, 0, b"fneg", Inner, Plain(1), FAST;
    CallBr = 67, 0, b"callbr", Last, Call;
    Freeze = 68, 0, b"freeze", Inner, Plain(1);
    PtrToAddr = 69, 13, b"ptrtoaddr", Constant, Cast(Some([Pointer, Integer]));
}

impl Opcode {
    /// Whether the instruction ends a block.
    #[inline]
    pub(crate) fn is_terminator(self) -> bool {
        self.standing() == Standing::Last
    }

    /// Whether LLVM 22 has constant expressions of it. Files of older releases have more.
    #[inline]
    pub(crate) fn makes_constants(self) -> bool {
        self.standing() == Standing::Constant
    }

    /// Its [flags](Opcode::flags), and those that only a file of a later release can give it.
    #[inline]
    pub(crate) fn readable_flags(self) -> OperatorFlags {
        match self {
            Opcode::UIToFP | Opcode::SIToFP => self.flags() | OperatorFlags::FAST,
            _ => self.flags(),
        }
    }

    /// Whether the instruction has a callee.
    #[inline]
    pub(crate) fn is_call(self) -> bool {
        matches!(self, Opcode::Call | Opcode::Invoke | Opcode::CallBr)
    }

    /// Whether each operand has a companion, which LLVM does not count as one.
    #[inline]
    pub(crate) fn has_companions(self) -> bool {
        matches!(self, Opcode::Phi | Opcode::Switch)
    }

    /// The opcode's word, for a message.
    pub(crate) fn name(self) -> &'static str {
        str::from_utf8(self.word()).unwrap_or_default()
    }
}
