//! Building memory accesses and addresses
//!
//! Default alignments and address spaces come from the module's data layout. What calls the C
//! library or an intrinsic declares it in the builder's module, unless that has the name.

use super::builder::site;
use super::enums::{LLVMAtomicOrdering, LLVMAtomicRMWBinOp, LLVMGEPNoWrapFlags, no_wrap_flags};
use crate::capi::llvm::glue::*;
use crate::code::{Access, AtomicOrdering, AtomicUpdate, Opcode, OperatorFlags, SyncScope};

/// An atomic access among the threads of the scope with this number.
fn ordered(
    context: &Context,
    ordering: Unchecked<LLVMAtomicOrdering>,
    scope: c_uint,
) -> Result<Access> {
    let ordering = arg!(variant(ordering, AtomicOrdering::from_number));
    let scope = arg!(context.ir.details.check_scope(scope));
    Ok(Access { ordering, scope, ..Access::default() })
}

fn fixed_scope(single_thread: LLVMBool) -> c_uint {
    if single_thread != 0 { SyncScope::SINGLE_THREAD } else { SyncScope::SYSTEM }.number()
}

exports! {
    unsafe fn(builder: LLVMBuilderRef, ty: LLVMTypeRef, name: *const c_char) -> LLVMValueRef {
        checked!((builder, ty), |cx| {
            let mut site = site(cx, builder, c_str!(name))?;
            row
        })
    }
    /// `alloca`: a stack slot for one `ty`.
    LLVMBuildAlloca = site.alloca(ty, None)?;
    /// Calls `malloc` for one `ty`, with the size as an `i32`.
    LLVMBuildMalloc = site.malloc(ty, None)?;
}

exports! {
    unsafe fn(
        builder: LLVMBuilderRef, ty: LLVMTypeRef, count: LLVMValueRef, name: *const c_char
    ) -> LLVMValueRef {
        checked!((builder, ty), |cx| {
            let count = arg!(cx.optional_value_id(count));
            let mut site = site(cx, builder, c_str!(name))?;
            row
        })
    }
    /// `alloca`: a stack slot for `count` of `ty`.
    LLVMBuildArrayAlloca = site.alloca(ty, count)?;
    /// Calls `malloc` for `count` of `ty`, with the size as an `i32`.
    LLVMBuildArrayMalloc = site.malloc(ty, count)?;
}

/// Calls `free`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMBuildFree(builder: LLVMBuilderRef, pointer: LLVMValueRef) -> LLVMValueRef {
    checked!((builder, pointer), |cx| site(cx, builder, b"")?.free(pointer)?)
}

/// Calls `llvm.memset`, which fills `size` bytes with an `i8`. An alignment of 0 is unknown.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMBuildMemSet(
    builder: LLVMBuilderRef,
    to: LLVMValueRef,
    byte: LLVMValueRef,
    size: LLVMValueRef,
    alignment: c_uint,
) -> LLVMValueRef {
    checked!((builder, to, byte, size), |cx| {
        site(cx, builder, b"")?.memory_intrinsic(b"llvm.memset", [to, byte, size], &[alignment])?
    })
}

exports! {
    fn(
        builder: LLVMBuilderRef, to: LLVMValueRef, to_alignment: c_uint, from: LLVMValueRef,
        from_alignment: c_uint, size: LLVMValueRef
    ) -> LLVMValueRef {
        let intrinsic = row;
        checked!((builder, to, from, size), |cx| {
            let alignments = [to_alignment, from_alignment];
            site(cx, builder, b"")?.memory_intrinsic(intrinsic, [to, from, size], &alignments)?
        })
    }
    /// Calls `llvm.memcpy`, which copies `size` bytes. An alignment of 0 is unknown.
    LLVMBuildMemCpy = b"llvm.memcpy";
    /// Like `LLVMBuildMemCpy`, with `llvm.memmove`, for stretches that may overlap.
    LLVMBuildMemMove = b"llvm.memmove";
}

/// `load`: the `ty` at an address.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMBuildLoad2(
    builder: LLVMBuilderRef,
    ty: LLVMTypeRef,
    address: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    checked!((builder, ty, address), |cx| site(cx, builder, c_str!(name))?.load(ty, address)?)
}

/// `store`: writes a value to an address.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMBuildStore(
    builder: LLVMBuilderRef,
    value: LLVMValueRef,
    address: LLVMValueRef,
) -> LLVMValueRef {
    checked!((builder, value, address), |cx| site(cx, builder, b"")?.store(value, address)?)
}

exports! {
    unsafe fn(
        builder: LLVMBuilderRef, ty: LLVMTypeRef, base: LLVMValueRef, indices: *mut LLVMValueRef,
        count: c_uint, name: *const c_char
    ) -> LLVMValueRef {
        let flags = row;
        checked!((builder, ty, base), |cx| {
            let indices = c_handles!(cx, indices, count);
            site(cx, builder, c_str!(name))?.address(flags, ty, base, &indices)?
        })
    }
    /// `getelementptr`: the address that the indices lead to, from a `ty` at `base`.
    LLVMBuildGEP2 = OperatorFlags::NONE;
    /// Like `LLVMBuildGEP2`, for an address that stays inside its object.
    LLVMBuildInBoundsGEP2 = OperatorFlags::IN_BOUNDS;
}

/// Like `LLVMBuildGEP2`, with any promises about the address.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMBuildGEPWithNoWrapFlags(
    builder: LLVMBuilderRef,
    ty: LLVMTypeRef,
    base: LLVMValueRef,
    indices: *mut LLVMValueRef,
    count: c_uint,
    name: *const c_char,
    flags: LLVMGEPNoWrapFlags,
) -> LLVMValueRef {
    checked!((builder, ty, base), |cx| {
        let (indices, flags) = (c_handles!(cx, indices, count), arg!(no_wrap_flags(flags)));
        site(cx, builder, c_str!(name))?.address(flags, ty, base, &indices)?
    })
}

/// The address of one element of the struct of type `ty` at `base`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMBuildStructGEP2(
    builder: LLVMBuilderRef,
    ty: LLVMTypeRef,
    base: LLVMValueRef,
    index: c_uint,
    name: *const c_char,
) -> LLVMValueRef {
    checked!((builder, ty, base), |cx| {
        site(cx, builder, c_str!(name))?.field_address(ty, base, index)?
    })
}

exports! {
    unsafe fn(builder: LLVMBuilderRef, text: *const c_char, name: *const c_char) -> LLVMValueRef {
        let () = row;
        checked!((builder), |cx| {
            let text = if text.is_null() { b"" } else { c_str!(text) };
            site(cx, builder, c_str!(name))?.global_string(text)?
        })
    }
    /// A private constant global that holds `text` and its NUL, in the builder's module.
    LLVMBuildGlobalString = ();
    /// The older name of `LLVMBuildGlobalString`.
    LLVMBuildGlobalStringPtr = ();
}

/// `fence`: orders accesses among all threads, or with the signal handlers of this one.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMBuildFence(
    builder: LLVMBuilderRef,
    ordering: Unchecked<LLVMAtomicOrdering>,
    single_thread: LLVMBool,
    name: *const c_char,
) -> LLVMValueRef {
    checked!((builder), |cx| {
        let access = ordered(cx, ordering, fixed_scope(single_thread))?;
        site(cx, builder, c_str!(name))?.atomic(Opcode::Fence, access, &[])?
    })
}

/// Like `LLVMBuildFence`, for a scope from `LLVMGetSyncScopeID`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMBuildFenceSyncScope(
    builder: LLVMBuilderRef,
    ordering: Unchecked<LLVMAtomicOrdering>,
    scope: c_uint,
    name: *const c_char,
) -> LLVMValueRef {
    checked!((builder), |cx| {
        let access = ordered(cx, ordering, scope)?;
        site(cx, builder, c_str!(name))?.atomic(Opcode::Fence, access, &[])?
    })
}

/// `atomicrmw`: combines what is at an address with a value, and gives what was there. The
/// ordering is at least monotonic.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMBuildAtomicRMW(
    builder: LLVMBuilderRef,
    update: Unchecked<LLVMAtomicRMWBinOp>,
    address: LLVMValueRef,
    value: LLVMValueRef,
    ordering: Unchecked<LLVMAtomicOrdering>,
    single_thread: LLVMBool,
) -> LLVMValueRef {
    checked!((builder, address, value), |cx| {
        let update = arg!(variant(update, AtomicUpdate::from_number));
        let access = Access { update, ..ordered(cx, ordering, fixed_scope(single_thread))? };
        site(cx, builder, b"")?.atomic(Opcode::AtomicRMW, access, &[address, value])?
    })
}

/// Like `LLVMBuildAtomicRMW`, for a scope from `LLVMGetSyncScopeID`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMBuildAtomicRMWSyncScope(
    builder: LLVMBuilderRef,
    update: Unchecked<LLVMAtomicRMWBinOp>,
    address: LLVMValueRef,
    value: LLVMValueRef,
    ordering: Unchecked<LLVMAtomicOrdering>,
    scope: c_uint,
) -> LLVMValueRef {
    checked!((builder, address, value), |cx| {
        let update = arg!(variant(update, AtomicUpdate::from_number));
        let access = Access { update, ..ordered(cx, ordering, scope)? };
        site(cx, builder, b"")?.atomic(Opcode::AtomicRMW, access, &[address, value])?
    })
}

/// `cmpxchg`: stores `replacement` if `expected` is at the address. It gives a struct of what was
/// there and whether it did. Both orderings are at least monotonic, and `failure` releases nothing.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMBuildAtomicCmpXchg(
    builder: LLVMBuilderRef,
    address: LLVMValueRef,
    expected: LLVMValueRef,
    replacement: LLVMValueRef,
    ordering: Unchecked<LLVMAtomicOrdering>,
    failure: Unchecked<LLVMAtomicOrdering>,
    single_thread: LLVMBool,
) -> LLVMValueRef {
    checked!((builder, address, expected, replacement), |cx| {
        let failure = arg!(variant(failure, AtomicOrdering::from_number));
        let access = Access { failure, ..ordered(cx, ordering, fixed_scope(single_thread))? };
        site(cx, builder, b"")?.atomic(
            Opcode::CmpXchg,
            access,
            &[address, expected, replacement],
        )?
    })
}

/// Like `LLVMBuildAtomicCmpXchg`, for a scope from `LLVMGetSyncScopeID`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMBuildAtomicCmpXchgSyncScope(
    builder: LLVMBuilderRef,
    address: LLVMValueRef,
    expected: LLVMValueRef,
    replacement: LLVMValueRef,
    ordering: Unchecked<LLVMAtomicOrdering>,
    failure: Unchecked<LLVMAtomicOrdering>,
    scope: c_uint,
) -> LLVMValueRef {
    checked!((builder, address, expected, replacement), |cx| {
        let failure = arg!(variant(failure, AtomicOrdering::from_number));
        let access = Access { failure, ..ordered(cx, ordering, scope)? };
        site(cx, builder, b"")?.atomic(
            Opcode::CmpXchg,
            access,
            &[address, expected, replacement],
        )?
    })
}
