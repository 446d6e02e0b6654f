//! What the records of instructions, constant expressions and globals hold. The reader and the
//! writer walk the same rows.

use super::codes::{constant, function};
use crate::code::{Opcode as O, OperatorFlags as Flags, Shape, TypeId};
use crate::module::{Extra, GlobalClass, RecordKind, RecordOperand};
use crate::schema::{Field, Kind};
use crate::version::Release;

/// How a record names a value. A *distance* is how many values lie between it and the instruction,
/// in 32 bits that wrap around for one that is still to come.
#[derive(Clone, Copy)]
pub(super) enum Naming {
    /// Its distance, and its type too if it is still to come.
    Near,
    /// Its distance. It has the type of the value before it.
    Alike,
    /// Its distance. It has the type of a lane of the value before it.
    Lane,
    /// Its distance.
    Of(TypeId),
    /// Its type and its distance.
    Typed,
    /// Its number.
    Far,
    /// Its type and its number.
    TypedFar,
    /// The block's index in its function.
    Label,
}

/// One operand of a record, or several that belong together.
#[derive(Clone, Copy)]
pub(super) enum Item {
    One(Naming),
    /// One, unless the record ends.
    Maybe(Naming),
    /// As many as there are.
    Rest(Naming),
    /// A count, and so many.
    Counted(Naming),
    /// The mask of a `shufflevector`.
    Mask(Naming),
    /// [`O::code`].
    Code,
    ResultType,
    /// What a `getelementptr` indexes or an `alloca` makes room for.
    ElementType,
    Predicate,
    /// See [`flag_bits`]. At the end of a record it can be left out.
    AllFlags,
    /// Whether there is this flag.
    Flag(Flags),
    /// Nothing: the code says that there is this flag.
    Implied(Flags),
    /// `inbounds`, beside an index that has `inrange`.
    IndexRange,
    /// The offsets of `inrange`.
    OffsetRange,
    /// One more than its logarithm, or 0.
    Alignment,
    Ordering,
    FailureOrdering,
    Scope,
    Update,
    Indices,
    /// An alignment beside [`ALLOCATION_FLAGS`], and the address space unless it is the usual one.
    Allocation,
    /// The constant and the block of each case.
    Cases,
    /// The signed distance and the block of each value of a `phi`.
    Incoming,
    /// A count, and for each clause whether it is a filter, and its value.
    Clauses,
    /// The block that a `catchswitch` unwinds to, unless the record ends.
    Unwind,
}

/// How the values in a record are ordered, next to LLVM's operands.
#[derive(Clone, Copy)]
pub(super) enum Order {
    Same,
    Reversed,
    LastFirst,
    FirstLast,
}

#[derive(Clone, Copy)]
pub(super) struct Form {
    pub(super) code: u32,
    /// The first of the opcodes that have this record.
    pub(super) opcode: O,
    pub(super) items: &'static [Item],
    pub(super) order: Order,
}

const fn form(code: u32, opcode: O, items: &'static [Item]) -> Form {
    Form { code, opcode, items, order: Order::Same }
}

impl Form {
    const fn ordered(self, order: Order) -> Form {
        Form { order, ..self }
    }
}

/// Rows, of which an opcode's first is its usual one.
pub(super) struct Forms {
    rows: &'static [Form],
    by_code: [u8; 128],
    by_opcode: [u8; 128],
}

/// The opcode that stands for all those that share a record with this one.
pub(super) const fn first_of(opcode: O) -> O {
    match opcode.shape() {
        Shape::Binary(_) => O::Add,
        Shape::Cast(_) => O::Trunc,
        Shape::Compare => O::ICmp,
        _ => opcode,
    }
}

impl Forms {
    const fn new(rows: &'static [Form]) -> Forms {
        let (mut by_code, mut by_opcode, mut index) = ([u8::MAX; 128], [u8::MAX; 128], rows.len());
        while index > 0 {
            index -= 1;
            by_code[rows[index].code as usize] = index as u8;
            by_opcode[rows[index].opcode as usize] = index as u8;
        }
        Forms { rows, by_code, by_opcode }
    }

    #[inline]
    pub(super) fn of_code(&self, code: u32) -> Option<&'static Form> {
        self.rows.get(usize::from(*self.by_code.get(code as usize)?))
    }

    #[inline]
    pub(super) const fn of_opcode(&self, opcode: O) -> Option<&'static Form> {
        let index = self.by_opcode[first_of(opcode) as usize] as usize;
        if index < self.rows.len() { Some(&self.rows[index]) } else { None }
    }
}

use Item::*;
use Naming::*;

const VOLATILE: Item = Flag(Flags::VOLATILE);
const PAD: Item = One(Of(TypeId::TOKEN));

/// All but the calls, whose arguments depend on their signatures.
#[rustfmt::skip]
pub(super) static INSTRUCTIONS: Forms = Forms::new(&[
    form(2, O::Add, &[One(Near), One(Alike), Code, AllFlags]),
    form(3, O::Trunc, &[One(Near), ResultType, Code, AllFlags]),
    form(6, O::ExtractElement, &[One(Near), One(Near)]),
    form(7, O::InsertElement, &[One(Near), One(Lane), One(Near)]),
    form(8, O::ShuffleVector, &[One(Near), One(Alike), Mask(Near)]),
    form(10, O::Ret, &[Maybe(Near)]),
    form(11, O::Br, &[One(Label), Maybe(Label), Maybe(Of(TypeId::I1))]).ordered(Order::Reversed),
    form(12, O::Switch, &[One(Typed), One(Label), Cases]),
    form(15, O::Unreachable, &[]),
    form(16, O::Phi, &[ResultType, Incoming, AllFlags]),
    form(19, O::Alloca, &[ElementType, One(TypedFar), Allocation]),
    form(20, O::Load, &[One(Near), ResultType, Alignment, VOLATILE]),
    form(23, O::VAArg, &[One(Typed), ResultType]),
    form(26, O::ExtractValue, &[One(Near), Indices]),
    form(27, O::InsertValue, &[One(Near), One(Near), Indices]),
    form(28, O::ICmp, &[One(Near), One(Alike), Predicate, AllFlags]),
    form(29, O::Select, &[One(Near), One(Alike), One(Near), AllFlags]).ordered(Order::FirstLast),
    form(31, O::IndirectBr, &[One(Typed), Rest(Label)]),
    form(36, O::Fence, &[Ordering, Scope]),
    form(39, O::Resume, &[One(Near)]),
    form(43, O::GetElementPtr, &[AllFlags, ElementType, Rest(Near)]),
    form(44, O::Store, &[One(Near), One(Near), Alignment, VOLATILE]).ordered(Order::Reversed),
    form(46, O::CmpXchg, &[One(Near), One(Near), One(Alike), VOLATILE, Ordering, Scope, FailureOrdering, Flag(Flags::WEAK), Alignment]),
    form(47, O::LandingPad, &[ResultType, Flag(Flags::CLEANUP), Clauses]),
    form(48, O::CleanupRet, &[PAD, Maybe(Label)]),
    form(49, O::CatchRet, &[PAD, One(Label)]),
    form(50, O::CatchPad, &[PAD, Counted(Near)]).ordered(Order::LastFirst),
    form(51, O::CleanupPad, &[PAD, Counted(Near)]).ordered(Order::LastFirst),
    form(52, O::CatchSwitch, &[PAD, Counted(Label), Unwind]),
    form(56, O::FNeg, &[One(Near), Code, AllFlags]),
    form(58, O::Freeze, &[One(Near)]),
    form(59, O::AtomicRMW, &[One(Near), One(Near), Update, VOLATILE, Ordering, Scope, Alignment]),
    form(function::ATOMIC_LOAD, O::Load, &[One(Near), ResultType, Alignment, VOLATILE, Ordering, Scope]),
    form(function::ATOMIC_STORE, O::Store, &[One(Near), One(Near), Alignment, VOLATILE, Ordering, Scope]).ordered(Order::Reversed),
]);

#[rustfmt::skip]
pub(super) static EXPRESSIONS: Forms = Forms::new(&[
    form(10, O::Add, &[Code, One(Far), One(Far), AllFlags]),
    form(11, O::Trunc, &[Code, One(TypedFar)]),
    form(13, O::Select, &[One(Far), One(Far), One(Far)]),
    form(14, O::ExtractElement, &[One(TypedFar), One(TypedFar)]),
    form(15, O::InsertElement, &[One(Far), One(Far), One(TypedFar)]),
    form(17, O::ICmp, &[One(TypedFar), One(Far), Predicate]),
    form(19, O::ShuffleVector, &[One(TypedFar), One(Far), Mask(Far)]),
    form(25, O::FNeg, &[Code, One(Far), AllFlags]),
    form(32, O::GetElementPtr, &[ElementType, AllFlags, Rest(TypedFar)]),
    form(16, O::ShuffleVector, &[One(Far), One(Far), Mask(Far)]),
    form(constant::MARKED_ADDRESS, O::GetElementPtr, &[ElementType, IndexRange, Rest(TypedFar)]),
    form(constant::PLAIN_ADDRESS, O::GetElementPtr, &[ElementType, Rest(TypedFar)]),
    form(constant::IN_BOUNDS_ADDRESS, O::GetElementPtr, &[ElementType, Implied(Flags::IN_BOUNDS), Rest(TypedFar)]),
    form(constant::RANGED_ADDRESS, O::GetElementPtr, &[ElementType, AllFlags, OffsetRange, Rest(TypedFar)]),
]);

/// Flags, each with its bit.
pub(super) type FlagBits = &'static [(Flags, u32)];

/// What an opcode's word of flags means. It does not have all of them.
pub(super) fn flag_bits(opcode: O) -> FlagBits {
    const fn with_fast_math(first: Flags, shift: u32) -> [(Flags, u32); 8] {
        #[rustfmt::skip]
        let bits = [
            (first, 0), (Flags::NO_NANS, shift + 1), (Flags::NO_INFINITIES, shift + 2),
            (Flags::NO_SIGNED_ZEROS, shift + 3), (Flags::RECIPROCAL, shift + 4),
            (Flags::CONTRACT, shift + 5), (Flags::APPROXIMATE, shift + 6),
            (Flags::REASSOCIATE, shift + 7),
        ];
        bits
    }
    match opcode {
        O::Add | O::Sub | O::Mul | O::Shl | O::Trunc => &[(Flags::NUW, 0), (Flags::NSW, 1)],
        O::UDiv | O::SDiv | O::LShr | O::AShr => &[(Flags::EXACT, 0)],
        O::Or => &[(Flags::DISJOINT, 0)],
        O::ZExt => &[(Flags::NON_NEGATIVE, 0)],
        O::ICmp => &[(Flags::SAME_SIGN, 0)],
        O::GetElementPtr => &[(Flags::IN_BOUNDS, 0), (Flags::NUSW, 1), (Flags::NUW, 2)],
        O::UIToFP => &const { with_fast_math(Flags::NON_NEGATIVE, 1) },
        _ => const { &with_fast_math(Flags::FAST, 0) }.split_at(1).1,
    }
}

/// An `alloca` has the low five bits of its alignment below these, and the others above them.
pub(super) const ALLOCATION_FLAGS: FlagBits = &[(Flags::IN_ALLOCA, 5), (Flags::SWIFT_ERROR, 7)];
pub(super) const ALLOCATION_HAS_TYPE: u64 = 1 << 6;

/// A `call` has its convention from bit 1 up, beside these.
pub(super) const CALL_FLAGS: FlagBits =
    &[(Flags::TAIL, 0), (Flags::MUST_TAIL, 14), (Flags::NO_TAIL, 16)];
pub(super) const CALL_HAS_TYPE: u64 = 1 << 15;
pub(super) const CALL_HAS_FAST_MATH: u64 = 1 << 17;
/// An `invoke` has its convention from bit 0 up.
pub(super) const INVOKE_HAS_TYPE: u64 = 1 << 13;

/// A debug record's operands, in the order of bitcode.
pub(super) fn statement_operands(kind: RecordKind) -> &'static [RecordOperand] {
    use RecordOperand::*;
    match kind {
        RecordKind::Label => &[Location, Label],
        _ => &[Location, Variable, Expression, Value, AssignId, AddressExpression, Address]
            [..kind.operands().len()],
    }
}

/// The bit of a node's first operand which says that its sizes are metadata, and not numbers.
#[inline]
pub(super) fn sizes_bit(kind: Kind) -> u64 {
    let has_size = kind.find(Field::Size).is_some();
    if has_size { u64::from(kind.schema().version | 1) + 1 } else { 0 }
}

/// The first release that has that bit.
pub(super) const SIZES_ARE_METADATA: Release = 21;

/// Up to LLVM 21, what the text calls a property's setter is stored as its getter.
pub(super) fn mend_accessors(kind: Kind, release: Release, operands: &mut [u64]) {
    if let (Kind::ObjCProperty, ..=21, [_, _, _, _, setter, getter, ..]) = (kind, release, operands)
    {
        std::mem::swap(setter, getter);
    }
}

/// What a global's record has. A part that a record ends before is 0.
#[derive(Clone, Copy)]
pub(super) enum Part {
    /// An offset and a length in the block of strings, as for `Partition`.
    Name,
    ValueType,
    Space,
    /// The address space from bit 2 up, then a bit that is always set, then `constant`.
    SpaceAndConstant,
    /// A constant's number from 1: the initial value, or one of a function's extras.
    Operand(Option<Extra>),
    /// A constant's number from 0.
    Target,
    IsDeclaration,
    Convention,
    Linkage,
    Visibility,
    DllStorage,
    ThreadLocal,
    UnnamedAddress,
    ExternallyInitialized,
    DsoLocal,
    Align,
    PreferredAlign,
    /// An index from 1, as for the next three.
    Section,
    Collector,
    Comdat,
    Attributes,
    Partition,
    Sanitizers,
    CodeModel,
}

/// The record of one class of global.
pub(super) struct GlobalForm {
    pub(super) code: u32,
    pub(super) class: GlobalClass,
    /// How many operands it cannot do without.
    pub(super) least: usize,
    pub(super) parts: &'static [Part],
}

/// In the order in which LLVM numbers them.
#[rustfmt::skip]
pub(super) static GLOBALS: [GlobalForm; 4] = {
    use Part::*;
    [
        GlobalForm { code: 7, class: GlobalClass::Variable, least: 8, parts: &[
            Name, ValueType, SpaceAndConstant, Operand(None), Linkage, Align, Section, Visibility,
            ThreadLocal, UnnamedAddress, ExternallyInitialized, DllStorage, Comdat, Attributes,
            DsoLocal, Partition, Sanitizers, CodeModel,
        ] },
        GlobalForm { code: 8, class: GlobalClass::Function, least: 19, parts: &[
            Name, ValueType, Convention, IsDeclaration, Linkage, Attributes, Align, Section,
            Visibility, Collector, UnnamedAddress, Operand(Some(Extra::Prologue)), DllStorage,
            Comdat, Operand(Some(Extra::Prefix)), Operand(Some(Extra::Personality)), DsoLocal,
            Space, Partition, PreferredAlign,
        ] },
        GlobalForm { code: 14, class: GlobalClass::Alias, least: 6, parts: &[
            Name, ValueType, Space, Target, Linkage, Visibility, DllStorage, ThreadLocal,
            UnnamedAddress, DsoLocal, Partition,
        ] },
        GlobalForm { code: 18, class: GlobalClass::IFunc, least: 6, parts: &[
            Name, ValueType, Space, Target, Linkage, Visibility, DsoLocal, Partition,
        ] },
    ]
};
