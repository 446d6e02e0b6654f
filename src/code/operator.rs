//! What an instruction or a constant expression does, apart from its type and its operands.

use std::num::NonZeroU8;

use super::interner::Interner;
use super::{AttributeList, Convention, Opcode, OperatorFlags, Predicate, Terminated};
use super::{TypeId, ValueId};
use crate::arena::{Id, id};
use crate::error::Result;

id! {
    /// A [`Call`] in [`Details`].
    CallId
}

id! {
    /// A list of indices in [`Details`].
    IndicesId
}

id! {
    /// The name of a [`SyncScope`] that a target defines.
    ScopeId
}

id! {
    /// The text of an opaque instruction or global.
    OpaqueId
}

/// An opcode with its flags and its data: 12 bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Operator {
    pub(crate) opcode: Opcode,
    pub(crate) flags: OperatorFlags,
    pub(crate) detail: Detail,
}

/// The little data that an opcode has. Its [`super::Shape`] says which.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Detail {
    None,
    Predicate(Predicate),
    Access(Access),
    /// What an `alloca` makes room for.
    Allocation(TypeId, Option<Align>),
    /// The type that the indices of a `getelementptr` lead into.
    Address(TypeId),
    Indices(IndicesId),
    /// A constant vector of `i32`, in which `poison` picks no lane.
    Mask(ValueId),
    Call(CallId),
    /// How many operands LLVM would have room for in an instruction that grows. When it outgrows
    /// that, LLVM makes its uses anew, which shows in their order and in `; preds`.
    Room(u32),
    Opaque(OpaqueId),
}

/// An alignment in bytes, which is a power of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Align(NonZeroU8);

keywords! {
    /// What an atomic access promises about the order of others.
    AtomicOrdering, "ordering" {
        NotAtomic = 0, "";
        Unordered = 1, "unordered";
        Monotonic = 2, "monotonic";
        Acquire = 4, "acquire", 3;
        Release = 5, "release", 4;
        AcquireRelease = 6, "acq_rel", 5;
        SequentiallyConsistent = 7, "seq_cst", 6;
    }
}

keywords! {
    /// What an `atomicrmw` does.
    AtomicUpdate, "operation of atomicrmw" {
        Exchange = 0, "xchg";
        Add = 1, "add";
        Sub = 2, "sub";
        And = 3, "and";
        Nand = 4, "nand";
        Or = 5, "or";
        Xor = 6, "xor";
        Max = 7, "max";
        Min = 8, "min";
        UMax = 9, "umax";
        UMin = 10, "umin";
        FAdd = 11, "fadd";
        FSub = 12, "fsub";
        FMax = 13, "fmax";
        FMin = 14, "fmin";
        UIncWrap = 15, "uinc_wrap";
        UDecWrap = 16, "udec_wrap";
        USubCond = 17, "usub_cond";
        USubSat = 18, "usub_sat";
        FMaximum = 19, "fmaximum";
        FMinimum = 20, "fminimum";
    }
}

/// The threads that an atomic access is ordered among, by LLVM's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SyncScope(u8);

/// How memory is accessed. The default is a plain access.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Access {
    /// Absent for a `fence`, and where a caller's text leaves it to whoever reads the module.
    pub(crate) align: Option<Align>,
    pub(crate) ordering: AtomicOrdering,
    /// That of a `cmpxchg` that fails.
    pub(crate) failure: AtomicOrdering,
    pub(crate) scope: SyncScope,
    pub(crate) update: AtomicUpdate,
}

/// All that a call says besides its operands.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Call {
    pub(crate) signature: TypeId,
    pub(crate) convention: Convention,
    pub(crate) attributes: AttributeList,
    pub(crate) bundles: Vec<Bundle>,
    /// How many of the operands are the blocks of an `invoke` or a `callbr`.
    pub(crate) blocks: u32,
}

/// An operand bundle's tag, and how many of the call's operands are its inputs.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bundle {
    pub(crate) tag: Terminated,
    pub(crate) inputs: u32,
}

/// The details that are too large for an [`Operator`]. Few of them are distinct.
#[derive(Default)]
pub(crate) struct Details {
    calls: Interner<CallId, Call>,
    indices: Interner<IndicesId, Vec<u32>>,
    scopes: Interner<ScopeId, Vec<u8>>,
}

impl Operator {
    /// One without flags.
    #[inline]
    pub(crate) fn new(opcode: Opcode, detail: Detail) -> Operator {
        Operator { opcode, flags: OperatorFlags::NONE, detail }
    }

    #[inline]
    #[must_use]
    pub(crate) fn with(self, flags: OperatorFlags) -> Operator {
        Operator { flags: self.flags | flags, ..self }
    }

    /// `inbounds` stays whole, though `nusw` is a part of it.
    #[must_use]
    pub(crate) fn without(self, mut flags: OperatorFlags) -> Operator {
        if self.flags.contains(OperatorFlags::IN_BOUNDS) {
            flags = flags & !OperatorFlags::IN_BOUNDS;
        }
        Operator { flags: self.flags & !flags, ..self }
    }
}

impl From<Opcode> for Operator {
    #[inline]
    fn from(opcode: Opcode) -> Operator {
        Operator::new(opcode, Detail::None)
    }
}

impl Align {
    pub(super) const GREATEST_LOG: u8 = 32;

    #[inline]
    pub(super) fn from_log(log: u8) -> Align {
        Align(NonZeroU8::MIN.saturating_add(log))
    }

    #[inline]
    pub(crate) fn new(bytes: u64) -> Result<Align> {
        ensure!(bytes.is_power_of_two(), "an alignment is a power of two, not {bytes}");
        let log = bytes.ilog2() as u8;
        ensure!(log <= Self::GREATEST_LOG, "an alignment is at most 4 GB, not {bytes}");
        Ok(Align::from_log(log))
    }

    #[inline]
    pub(crate) fn bytes(self) -> u64 {
        1 << (self.0.get() - 1)
    }
}

impl Access {
    /// Refuses orderings that an instruction with this opcode never has.
    pub(crate) fn check_orderings(&self, opcode: Opcode) -> Result<()> {
        use AtomicOrdering::*;
        let fits = |ordering: AtomicOrdering, never: &[AtomicOrdering], role: &str| {
            let word = if ordering == NotAtomic { "not atomic" } else { ordering.word() };
            ensure!(!never.contains(&ordering), "the {role} of {} cannot be {word}", opcode.name());
            Ok(())
        };
        match opcode {
            Opcode::Fence => fits(self.ordering, &[NotAtomic], "ordering"),
            Opcode::AtomicRMW => fits(self.ordering, &[NotAtomic, Unordered], "ordering"),
            Opcode::CmpXchg => {
                fits(self.ordering, &[NotAtomic, Unordered], "ordering")?;
                let never = [NotAtomic, Unordered, Release, AcquireRelease];
                fits(self.failure, &never, "failure ordering")
            }
            _ => Ok(()),
        }
    }
}

impl AtomicUpdate {
    pub(crate) fn is_on_floats(self) -> bool {
        self.word().starts_with('f')
    }
}

impl SyncScope {
    pub(crate) const SINGLE_THREAD: SyncScope = SyncScope(0);
    pub(crate) const SYSTEM: SyncScope = SyncScope(1);
    /// The names of those two.
    const FIXED: [&[u8]; 2] = [b"singlethread", b""];

    pub(crate) fn number(self) -> u32 {
        self.0.into()
    }
}

impl Default for SyncScope {
    fn default() -> SyncScope {
        SyncScope::SYSTEM
    }
}

impl Call {
    /// A plain call.
    #[inline]
    pub(crate) fn new(signature: TypeId) -> Call {
        let (convention, attributes, bundles) = Default::default();
        Call { signature, convention, attributes, bundles, blocks: 0 }
    }

    /// Cuts a call's operands into the arguments, the inputs of bundles, and the blocks. The
    /// callee follows them.
    #[inline]
    pub(crate) fn split<'a>(&self, operands: &'a [ValueId]) -> [&'a [ValueId]; 3] {
        let inputs: usize = self.bundles.iter().map(|bundle| bundle.inputs as usize).sum();
        let before_callee = &operands[..operands.len() - 1];
        let (passed, blocks) = before_callee.split_at(before_callee.len() - self.blocks as usize);
        let (arguments, inputs) = passed.split_at(passed.len() - inputs);
        [arguments, inputs, blocks]
    }
}

impl Details {
    #[inline]
    pub(crate) fn of_call(&mut self, call: &Call) -> Detail {
        Detail::Call(self.calls.intern(call))
    }

    pub(crate) fn of_indices(&mut self, indices: &[u32]) -> Detail {
        Detail::Indices(self.indices.intern(indices))
    }

    /// What a call says. `None` for any other detail.
    #[inline]
    pub(crate) fn call(&self, detail: Detail) -> Option<&Call> {
        if let Detail::Call(id) = detail { Some(&self.calls[id]) } else { None }
    }

    /// The indices of an `extractvalue` or an `insertvalue`, at an address that stays.
    pub(crate) fn indices(&self, detail: Detail) -> &[u32] {
        if let Detail::Indices(id) = detail { &self.indices[id] } else { &[] }
    }

    /// The scope with this name, which is added if it is new.
    pub(crate) fn scope(&mut self, name: &[u8]) -> Result<SyncScope> {
        let number = match SyncScope::FIXED.iter().position(|&fixed| fixed == name) {
            Some(number) => number as u32,
            None => self.scopes.intern(name).bits() + 1,
        };
        u8::try_from(number).map(SyncScope).map_err(|_| past_limit!("a context has 256 scopes"))
    }

    /// The scope with this number.
    pub(crate) fn check_scope(&self, number: u32) -> Result<SyncScope> {
        let known = u8::try_from(number).ok().filter(|&it| usize::from(it) < self.scopes.len() + 2);
        known.map(SyncScope).ok_or_else(|| misuse!("{number} is no synchronisation scope"))
    }

    pub(crate) fn scope_name(&self, SyncScope(number): SyncScope) -> &[u8] {
        match ScopeId::from_bits(number.saturating_sub(1).into()) {
            Some(id) => &self.scopes[id],
            None => SyncScope::FIXED[usize::from(number)],
        }
    }
}
