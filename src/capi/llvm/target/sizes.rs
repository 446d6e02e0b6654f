//! Sizes, alignments and offsets
//!
//! They are in bytes unless a name says bits. A type has to have a size, and for a size or an offset
//! one that is known before run time.

use std::ffi::c_ulonglong;

use super::layouts::{LLVMTargetDataRef, text_of};
use crate::api::Handle;
use crate::capi::boundary::{call_unlocked, enter, enter_hosted};
use crate::capi::llvm::glue::*;
use crate::capi::llvm::hidden::global_context;
use crate::code::{DataLayout, Sizes, TypeId, Types};
use crate::module::GlobalClass;

/// Which end of a number comes first in memory.
#[repr(C)]
pub enum LLVMByteOrdering {
    LLVMBigEndian,
    LLVMLittleEndian,
}

fn parsed(layout: LLVMTargetDataRef) -> Result<DataLayout> {
    Ok(DataLayout::parse(&arg!(text_of(layout))).0)
}

fn measure<T>(
    layout: LLVMTargetDataRef,
    ty: LLVMTypeRef,
    question: impl FnOnce(&mut Sizes, &Types, TypeId) -> Result<T>,
) -> Result<T> {
    let text = arg!(text_of(layout));
    let answer = |ty| {
        enter_hosted(ty, |hosted| {
            let (ty, (sizes, ir)) = (hosted.context.type_id(ty)?, hosted.context.sizes(&text));
            question(sizes, &ir.types, ty)
        })
    };
    Ok(arg!(answer(ty)))
}

fn pointer_integer(
    context: LLVMContextRef,
    layout: LLVMTargetDataRef,
    space: c_uint,
) -> Result<LLVMTypeRef> {
    let bits = parsed(layout)?.pointer_bits(space);
    let integer = |context| {
        enter_hosted(context, |hosted| {
            let ty = hosted
                .context
                .itself(context)
                .and_then(|()| hosted.context.ir.types.integer(bits))?;
            Ok(hosted.context.out(ty))
        })
    };
    Ok(arg!(integer(context)))
}

/// The layout's order of bytes.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMByteOrder(layout: LLVMTargetDataRef) -> LLVMByteOrdering {
    use LLVMByteOrdering::*;
    call_unlocked(LLVMBigEndian, layout, || {
        Ok(if parsed(layout)?.is_big_endian() { LLVMBigEndian } else { LLVMLittleEndian })
    })
}

/// The size of a pointer into address space 0.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMPointerSize(layout: LLVMTargetDataRef) -> c_uint {
    call_unlocked(0, layout, || Ok(parsed(layout)?.pointer_bits(0).div_ceil(8)))
}

/// The size of a pointer into an address space.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMPointerSizeForAS(layout: LLVMTargetDataRef, address_space: c_uint) -> c_uint {
    call_unlocked(0, layout, || Ok(parsed(layout)?.pointer_bits(address_space).div_ceil(8)))
}

/// The integer type that is as wide as a pointer into address space 0.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMIntPtrTypeInContext(
    context: LLVMContextRef,
    layout: LLVMTargetDataRef,
) -> LLVMTypeRef {
    call_unlocked(std::ptr::null_mut(), context, || pointer_integer(context, layout, 0))
}

/// The integer type that is as wide as a pointer into an address space.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMIntPtrTypeForASInContext(
    context: LLVMContextRef,
    layout: LLVMTargetDataRef,
    address_space: c_uint,
) -> LLVMTypeRef {
    call_unlocked(std::ptr::null_mut(), context, || pointer_integer(context, layout, address_space))
}

/// Like `LLVMIntPtrTypeInContext`, in the global context.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMIntPtrType(layout: LLVMTargetDataRef) -> LLVMTypeRef {
    let context = Handle::from_bits(global_context());
    call_unlocked(std::ptr::null_mut(), context, || pointer_integer(context, layout, 0))
}

/// Like `LLVMIntPtrTypeForASInContext`, in the global context.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMIntPtrTypeForAS(
    layout: LLVMTargetDataRef,
    address_space: c_uint,
) -> LLVMTypeRef {
    let context = Handle::from_bits(global_context());
    call_unlocked(std::ptr::null_mut(), context, || pointer_integer(context, layout, address_space))
}

type Question = fn(&mut Sizes, &Types, TypeId) -> Result<u64>;

exports! {
    fn(layout: LLVMTargetDataRef, ty: LLVMTypeRef) -> c_ulonglong {
        let question = row;
        call_unlocked(0, (ty, layout), || measure(layout, ty, question as Question))
    }
    /// The bits that a value of the type has.
    LLVMSizeOfTypeInBits = Sizes::bits;
    /// The most bytes that a store of the type writes.
    LLVMStoreSizeOfType = |it: &mut Sizes, types: &Types, ty| Ok(it.bits(types, ty)?.div_ceil(8));
    /// The bytes from one element of an array of the type to the next.
    LLVMABISizeOfType = Sizes::stride;
}

exports! {
    fn(layout: LLVMTargetDataRef, ty: LLVMTypeRef) -> c_uint {
        let of = row;
        call_unlocked(0, (ty, layout), || {
            measure(layout, ty, |it, types, ty| Ok(of(&it.layout, types, ty)?.bytes() as c_uint))
        })
    }
    /// The alignment that loads and stores of the type assume.
    LLVMABIAlignmentOfType = DataLayout::required_alignment;
    /// The same as `LLVMABIAlignmentOfType`.
    LLVMCallFrameAlignmentOfType = DataLayout::required_alignment;
    /// The alignment that a stack slot of the type gets.
    LLVMPreferredAlignmentOfType = DataLayout::preferred_alignment;
}

/// The alignment that a global variable gets when it is emitted.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMPreferredAlignmentOfGlobal(
    layout: LLVMTargetDataRef,
    variable: LLVMValueRef,
) -> c_uint {
    call_unlocked(0, (variable, layout), || {
        let text = arg!(text_of(layout));
        enter(variable, |cx| {
            let (variable, (sizes, ir)) = (arg!(cx.value_id(variable)), cx.sizes(&text));
            let it = arg!(ir.global_of(variable, GlobalClass::Variable));
            let alignment = sizes.variable_alignment(
                &ir.types,
                it.value_type,
                &it.properties,
                !it.is_declaration(),
            );
            Ok(alignment? as c_uint)
        })
    })
}

/// The index of the last member of a struct that starts at or before an offset.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMElementAtOffset(
    layout: LLVMTargetDataRef,
    ty: LLVMTypeRef,
    offset: c_ulonglong,
) -> c_uint {
    call_unlocked(0, (ty, layout), || {
        measure(layout, ty, |sizes, types, ty| {
            let count =
                sizes.offsets(types, ty)?.partition_point(|&start| start <= offset) as c_uint;
            count.checked_sub(1).ok_or_else(|| misuse!("{} has no members", types.shown(ty)))
        })
    })
}

/// Where a member of a struct starts.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMOffsetOfElement(
    layout: LLVMTargetDataRef,
    ty: LLVMTypeRef,
    index: c_uint,
) -> c_ulonglong {
    call_unlocked(0, (ty, layout), || {
        measure(layout, ty, |sizes, types, ty| item(sizes.offsets(types, ty)?, index, "member"))
    })
}
