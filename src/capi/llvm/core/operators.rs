//! What instructions say besides their operands
//!
//! Asking about a flag or a property that the instruction cannot have is refused.

use super::classes::is_memory_intrinsic;
use super::enums::*;
use crate::capi::llvm::glue::*;
use crate::code::Opcode::{self, *};
use crate::code::{Access, AtomicOrdering, AtomicUpdate, Detail, OperatorFlags, SyncScope};
use crate::code::{TypeId, ValueId};
use crate::module::Ir;

/// Those that have one ordering.
const ORDERED: &[Opcode] = &[Load, Store, Fence, AtomicRMW];
const ACCESSES: &[Opcode] = &[Load, Store, Fence, AtomicRMW, CmpXchg];

/// The flags of a `getelementptr`, which may be a constant, and the type that it leads into.
fn address(value: ValueId, ir: &Ir) -> Result<(OperatorFlags, TypeId)> {
    ir.check_understood(value)?;
    let operator = ir.as_instruction(value).map(|it| it.operator).or(ir.expression_in(value));
    match operator.map(|it| (it.flags, it.detail)) {
        Some((flags, Detail::Address(source))) => Ok((flags, source)),
        _ => Err(ir.unexpected(value, "a getelementptr")),
    }
}

/// How an instruction accesses memory, if it does that atomically.
fn atomic(instruction: ValueId, ir: &Ir) -> Result<Option<Access>> {
    Ok(match ir.operator(instruction)?.detail {
        Detail::Access(access) if access.ordering != AtomicOrdering::NotAtomic => Some(access),
        _ => None,
    })
}

fn sync_scope(instruction: ValueId, ir: &Ir) -> Result<SyncScope> {
    let scope = atomic(instruction, ir)?.map(|access| access.scope);
    scope.ok_or_else(|| ir.unexpected(instruction, "an atomic instruction"))
}

/// The condition of a comparison with this opcode, or else 0.
fn predicate(value: ValueId, ir: &Ir, opcode: Opcode) -> Result<c_uint> {
    let operator = (ir.nominal_opcode(value) == opcode).then(|| ir.operator(value)).transpose()?;
    Ok(match operator.map(|it| it.detail) {
        Some(Detail::Predicate(predicate)) => predicate.number(),
        _ => 0,
    })
}

fn is_volatile(instruction: ValueId, ir: &Ir) -> Result<bool> {
    let by_flag = ir.operator(instruction)?.flags.contains(OperatorFlags::VOLATILE);
    let by_argument = || ir.operands(instruction).get(3).is_some_and(|&it| !ir.is_null(it));
    Ok(by_flag || is_memory_intrinsic(ir, instruction) && by_argument())
}

fn indices(instruction: ValueId, ir: &Ir) -> Result<&[u32]> {
    Ok(ir.details.indices(ir.operator_of(instruction, &[ExtractValue, InsertValue])?.detail))
}

/// The mask of a `shufflevector`, and its length.
fn mask(instruction: ValueId, ir: &Ir) -> Result<(ValueId, u32)> {
    match (ir.operator(instruction)?.detail, ir.types.lanes(ir.type_of(instruction))) {
        (Detail::Mask(mask), Some((length, _))) => Ok((mask, length)),
        _ => Err(ir.unexpected(instruction, "a shufflevector instruction")),
    }
}

exports! {
    fn(instruction: LLVMValueRef) -> LLVMBool {
        let flag = row;
        checked!((instruction), |cx| arg!(cx.ir.flags_among(instruction, flag)) == flag)
    }
    /// Whether an instruction has `nuw`.
    LLVMGetNUW = OperatorFlags::NUW;
    /// Whether an instruction has `nsw`.
    LLVMGetNSW = OperatorFlags::NSW;
    /// Whether a division or a shift has `exact`.
    LLVMGetExact = OperatorFlags::EXACT;
    /// Whether a `zext` or a `uitofp` has `nneg`.
    LLVMGetNNeg = OperatorFlags::NON_NEGATIVE;
    /// Whether an `or` has `disjoint`.
    LLVMGetIsDisjoint = OperatorFlags::DISJOINT;
    /// Whether an `icmp` has `samesign`.
    LLVMGetICmpSameSign = OperatorFlags::SAME_SIGN;
    /// Whether a `cmpxchg` has `weak`.
    LLVMGetWeak = OperatorFlags::WEAK;
    /// Whether a `landingpad` has `cleanup`.
    LLVMIsCleanup = OperatorFlags::CLEANUP;
}

exports! {
    fn(instruction: LLVMValueRef, is_set: LLVMBool) -> () {
        let flag = row;
        let flags = if is_set != 0 { flag } else { OperatorFlags::NONE };
        checked!((instruction), |cx| arg!(cx.ir.set_flags(instruction, flag, flags)))
    }
    /// Says whether an instruction has `nuw`.
    LLVMSetNUW = OperatorFlags::NUW;
    /// Says whether an instruction has `nsw`.
    LLVMSetNSW = OperatorFlags::NSW;
    /// Says whether a division or a shift has `exact`.
    LLVMSetExact = OperatorFlags::EXACT;
    /// Says whether a `zext` or a `uitofp` has `nneg`.
    LLVMSetNNeg = OperatorFlags::NON_NEGATIVE;
    /// Says whether an `or` has `disjoint`.
    LLVMSetIsDisjoint = OperatorFlags::DISJOINT;
    /// Says whether an `icmp` has `samesign`.
    LLVMSetICmpSameSign = OperatorFlags::SAME_SIGN;
    /// Says whether a `cmpxchg` has `weak`.
    LLVMSetWeak = OperatorFlags::WEAK;
    /// Says whether a `landingpad` has `cleanup`.
    LLVMSetCleanup = OperatorFlags::CLEANUP;
    /// Says whether a load, a store, an `atomicrmw` or a `cmpxchg` is `volatile`.
    LLVMSetVolatile = OperatorFlags::VOLATILE;
}

exports! {
    fn(value: LLVMValueRef) -> LLVMBool {
        checked!((value), |cx| { let ir = &cx.ir; row })
    }
    /// Whether any instruction is a volatile access, or a volatile `llvm.memcpy` or the like.
    LLVMGetVolatile = arg!(is_volatile(value, ir));
    /// Whether a `getelementptr`, which may be a constant, has `inbounds`.
    LLVMIsInBounds = arg!(address(value, ir)).0.contains(OperatorFlags::IN_BOUNDS);
    /// Whether any instruction is atomic.
    LLVMIsAtomic = arg!(atomic(value, ir)).is_some();
    /// Whether any instruction is atomic, and has the scope of one thread.
    LLVMIsAtomicSingleThread =
        arg!(atomic(value, ir)).is_some_and(|it| it.scope == SyncScope::SINGLE_THREAD);
    /// Whether any value is an instruction that can have the flags of fast math.
    LLVMCanValueUseFastMathFlags = ir
        .possible_flags(ir.nominal_opcode(value), ir.type_of(value))
        .contains(OperatorFlags::FAST);
}

/// The flags of fast math that an instruction has.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetFastMathFlags(instruction: LLVMValueRef) -> LLVMFastMathFlags {
    checked!((instruction), |cx| {
        arg!(cx.ir.flags_among(instruction, OperatorFlags::FAST)).fast_math()
    })
}

/// Adds flags of fast math to an instruction. As in LLVM, those that it has stay.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMSetFastMathFlags(instruction: LLVMValueRef, flags: LLVMFastMathFlags) {
    checked!((instruction), |cx| {
        let own = arg!(cx.ir.flags_among(instruction, OperatorFlags::FAST));
        let more = OperatorFlags::from_fast_math(flags);
        let more = more.ok_or_else(|| misuse!("{flags} is no value of LLVMFastMathFlags"))?;
        cx.ir.set_flags(instruction, OperatorFlags::FAST, own | more)?
    })
}

/// The flags of a `getelementptr`, which may be a constant.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGEPGetNoWrapFlags(value: LLVMValueRef) -> LLVMGEPNoWrapFlags {
    checked!((value), |cx| no_wrap_bits(arg!(address(value, &cx.ir)).0))
}

/// Replaces the flags of a `getelementptr` instruction.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGEPSetNoWrapFlags(instruction: LLVMValueRef, flags: LLVMGEPNoWrapFlags) {
    checked!((instruction), |cx| {
        cx.ir.set_flags(instruction, GetElementPtr.flags(), arg!(no_wrap_flags(flags)))?
    })
}

/// Says whether a `getelementptr` instruction has `inbounds`. Removing that leaves `nusw`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMSetIsInBounds(instruction: LLVMValueRef, is_set: LLVMBool) {
    checked!((instruction), |cx| {
        let (flag, implied) = (OperatorFlags::IN_BOUNDS, OperatorFlags::NUSW);
        let own = arg!(cx.ir.flags_among(instruction, flag));
        cx.ir.set_flags(instruction, flag, if is_set != 0 { flag } else { own & implied })?
    })
}

/// The type that the indices of a `getelementptr`, which may be a constant, lead into.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetGEPSourceElementType(value: LLVMValueRef) -> LLVMTypeRef {
    checked!((value), |cx| arg!(address(value, &cx.ir)).1)
}

/// The type that an `alloca` makes room for.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetAllocatedType(instruction: LLVMValueRef) -> LLVMTypeRef {
    checked!((instruction), |cx| match arg!(cx.ir.operator(instruction)).detail {
        Detail::Allocation(ty, _) => ty,
        _ => return Err(cx.ir.unexpected(instruction, "an alloca instruction")),
    })
}

/// The condition of an `icmp`. 0 for any other value.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetICmpPredicate(value: LLVMValueRef) -> Unchecked<LLVMIntPredicate> {
    checked!((value), |cx| predicate(value, &cx.ir, ICmp)?)
}

/// The condition of an `fcmp`. 0 for any other value.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetFCmpPredicate(value: LLVMValueRef) -> Unchecked<LLVMRealPredicate> {
    checked!((value), |cx| predicate(value, &cx.ir, FCmp)?)
}

exports! {
    fn(value: LLVMValueRef) -> c_uint {
        checked!((value), |cx| { let ir = &cx.ir; row })
    }
    /// The alignment in bytes of an `alloca`, an access to memory, a variable or a function. 0 if
    /// it has none.
    LLVMGetAlignment = arg!(ir.alignment(value)).map_or(0, |align| align.bytes() as c_uint);
    /// The number of an atomic instruction's scope, as `LLVMGetSyncScopeID` gives it.
    LLVMGetAtomicSyncScopeID = arg!(sync_scope(value, ir)).number();
    /// The number of indices of a `getelementptr`, an `extractvalue` or an `insertvalue`.
    LLVMGetNumIndices = match ir.nominal_opcode(value) {
        ExtractValue | InsertValue => indices(value, ir)?.len(),
        _ => address(value, ir).map(|_| ir.operands(value).len() - 1)?,
    };
    /// The length of the mask of a `shufflevector`.
    LLVMGetNumMaskElements = arg!(mask(value, ir)).1;
}

/// Sets an alignment that `LLVMGetAlignment` gives to a power of two. 0 removes a global's. For an
/// `alloca`, another number is rounded up with a warning.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMSetAlignment(value: LLVMValueRef, bytes: c_uint) {
    checked!((value), |cx| cx.ir.set_alignment(value, bytes.into())?)
}

/// The `LLVMGetNumIndices` indices of an `extractvalue` or an `insertvalue`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetIndices(instruction: LLVMValueRef) -> *const c_uint {
    checked!((instruction), |cx| arg!(indices(instruction, &cx.ir)).as_ptr())
}

/// What `LLVMGetMaskValue` gives for an element that picks no lane: -1.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetUndefMaskElem() -> c_int {
    -1
}

/// The lane that one element of the mask of a `shufflevector` picks.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetMaskValue(instruction: LLVMValueRef, index: c_uint) -> c_int {
    checked!((instruction), |cx| {
        let (mask, length) = arg!(mask(instruction, &cx.ir));
        ensure!(index < length, "there is no element {index}: the mask has {length}");
        let lane = cx.ir.mask_element(mask, index).flatten();
        lane.map_or(LLVMGetUndefMaskElem(), |lane| lane as c_int)
    })
}

exports! {
    fn(instruction: LLVMValueRef) -> Unchecked<LLVMAtomicOrdering> {
        checked!((instruction), |cx| { let of = |them| cx.ir.access_of(instruction, them); row })
    }
    /// The ordering of a load, a store, a `fence` or an `atomicrmw`.
    LLVMGetOrdering = of(ORDERED)?.ordering as c_uint;
    /// The ordering of a `cmpxchg` that succeeds.
    LLVMGetCmpXchgSuccessOrdering = of(&[CmpXchg])?.ordering as c_uint;
    /// The ordering of a `cmpxchg` that fails.
    LLVMGetCmpXchgFailureOrdering = of(&[CmpXchg])?.failure as c_uint;
}

exports! {
    fn(instruction: LLVMValueRef, ordering: Unchecked<LLVMAtomicOrdering>) -> () {
        checked!((instruction), |cx| {
            let new = variant(ordering, AtomicOrdering::from_number)?;
            row
        })
    }
    /// Sets the ordering of a load, a store, a `fence` or an `atomicrmw`.
    LLVMSetOrdering = cx.ir.edit_access(instruction, ORDERED, |it| it.ordering = new)?;
    /// Sets the ordering of a `cmpxchg` that succeeds.
    LLVMSetCmpXchgSuccessOrdering =
        cx.ir.edit_access(instruction, &[CmpXchg], |it| it.ordering = new)?;
    /// Sets the ordering of a `cmpxchg` that fails.
    LLVMSetCmpXchgFailureOrdering =
        cx.ir.edit_access(instruction, &[CmpXchg], |it| it.failure = new)?;
}

/// What an `atomicrmw` does.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetAtomicRMWBinOp(
    instruction: LLVMValueRef,
) -> Unchecked<LLVMAtomicRMWBinOp> {
    checked!((instruction), |cx| arg!(cx.ir.access_of(instruction, &[AtomicRMW])).update as c_uint)
}

/// Changes what an `atomicrmw` does.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMSetAtomicRMWBinOp(
    instruction: LLVMValueRef,
    operation: Unchecked<LLVMAtomicRMWBinOp>,
) {
    checked!((instruction), |cx| {
        let update = variant(operation, AtomicUpdate::from_number)?;
        cx.ir.edit_access(instruction, &[AtomicRMW], |it| it.update = update)?
    })
}

/// Gives an atomic instruction the scope of one thread, or of all. Others are left as they are.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMSetAtomicSingleThread(instruction: LLVMValueRef, is_single: LLVMBool) {
    let scope = if is_single != 0 { SyncScope::SINGLE_THREAD } else { SyncScope::SYSTEM };
    checked!((instruction), |cx| if arg!(atomic(instruction, &cx.ir)).is_some() {
        cx.ir.edit_access(instruction, ACCESSES, |it| it.scope = scope)?
    })
}

/// Gives an atomic instruction a scope that `LLVMGetSyncScopeID` has numbered.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMSetAtomicSyncScopeID(instruction: LLVMValueRef, scope: c_uint) {
    checked!((instruction), |cx| {
        arg!(sync_scope(instruction, &cx.ir));
        let scope = arg!(cx.ir.details.check_scope(scope));
        cx.ir.edit_access(instruction, ACCESSES, |it| it.scope = scope)?
    })
}
