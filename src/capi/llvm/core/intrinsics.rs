//! Intrinsics
//!
//! The ids are LLVM 22's. Those of no target and those of AArch64, WebAssembly and x86 are known.
//! Any other has the id 0, and is declared by name with `LLVMAddFunction`.

use std::mem::MaybeUninit;

use crate::capi::boundary::{call_unlocked, enter};
use crate::capi::llvm::glue::*;
use crate::code::Intrinsic;

fn intrinsic_of(id: c_uint) -> Result<Intrinsic> {
    Intrinsic::from_number(id).ok_or_else(|| misuse!("{id} is no intrinsic that irmeta knows"))
}

fn copy_name(name: &[u8], length: &mut MaybeUninit<usize>) -> Result<*mut c_char> {
    length.write(name.len());
    CBuffer::copy(name)
}

/// The id of the intrinsic with this name, which may have the suffixes of overloaded types, or 0.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMLookupIntrinsicID(name: *const c_char, length: usize) -> c_uint {
    call_unlocked(
        0,
        0,
        || Ok(Intrinsic::named(c_bytes!(name, length)).map_or(0, Intrinsic::number)),
    )
}

/// The id of the intrinsic that a function is. 0 for any other value.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetIntrinsicID(function: LLVMValueRef) -> c_uint {
    checked!((function), |cx| cx.ir.intrinsic(function).map_or(0, Intrinsic::number))
}

/// Whether an intrinsic takes types, which become part of its name.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMIntrinsicIsOverloaded(id: c_uint) -> LLVMBool {
    call_unlocked(0, 0, || Ok(arg!(intrinsic_of(id)).is_overloaded().into()))
}

/// The name of an intrinsic, without any overloaded types.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMIntrinsicGetName(id: c_uint, length: *mut usize) -> *const c_char {
    call_unlocked(std::ptr::null(), 0, || {
        Ok(lend(arg!(intrinsic_of(id)).name(), c_out!(length)).cast())
    })
}

/// The name of an intrinsic for some overloaded types, none of which holds a struct without a name.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMIntrinsicCopyOverloadedName(
    id: c_uint,
    types: *mut LLVMTypeRef,
    count: usize,
    length: *mut usize,
) -> *mut c_char {
    call_unlocked(std::ptr::null_mut(), 0, || {
        let (intrinsic, handles) = (arg!(intrinsic_of(id)), c_array!(types, count));
        let Some(&first) = handles.first() else {
            return copy_name(intrinsic.name(), c_out!(length));
        };
        enter(first, |cx| {
            let types = Ids::open(cx, "types", handles)?;
            copy_name(&cx.ir.intrinsic_name(None, intrinsic, &types)?, c_out!(length))
        })
    })
}

/// The name that an intrinsic has in a module for some overloaded types.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMIntrinsicCopyOverloadedName2(
    module: LLVMModuleRef,
    id: c_uint,
    types: *mut LLVMTypeRef,
    count: usize,
    length: *mut usize,
) -> *mut c_char {
    checked!((module), |cx| {
        let (intrinsic, types) = (arg!(intrinsic_of(id)), c_handles!(cx, types, count));
        copy_name(&cx.ir.intrinsic_name(Some(module), intrinsic, &types)?, c_out!(length))?
    })
}

/// The function type of an intrinsic for some overloaded types.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMIntrinsicGetType(
    context: LLVMContextRef,
    id: c_uint,
    types: *mut LLVMTypeRef,
    count: usize,
) -> LLVMTypeRef {
    checked!((context), |cx| {
        let types = c_handles!(cx, types, count);
        arg!(intrinsic_of(id)).signature(&mut cx.ir.types, &types)?
    })
}

/// The module's declaration of an intrinsic for some overloaded types, which is added if it is new.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMGetIntrinsicDeclaration(
    module: LLVMModuleRef,
    id: c_uint,
    types: *mut LLVMTypeRef,
    count: usize,
) -> LLVMValueRef {
    checked!((module), |cx| {
        let types = c_handles!(cx, types, count);
        cx.ir.declare_intrinsic(module, arg!(intrinsic_of(id)), &types)?
    })
}
