//! Data layouts

use std::sync::Arc;

use crate::api::{Handle, Object};
use crate::capi::boundary::{call_unlocked, enter, enter_hosted};
use crate::capi::llvm::glue::*;
use crate::capi::llvm::hidden::{is_kept, keep};
use crate::code::DataLayout;
use crate::module::Heading;

/// What `LLVMTargetDataRef` is declared to point to.
pub struct LLVMOpaqueTargetData(());
/// A data layout. It serves the types of any context.
pub type LLVMTargetDataRef = *mut LLVMOpaqueTargetData;

/// What `LLVMTargetLibraryInfoRef` is declared to point to.
pub struct LLVMOpaqueTargetLibraryInfotData(());
/// What a target's C library has. No function of LLVM-C makes one.
pub type LLVMTargetLibraryInfoRef = *mut LLVMOpaqueTargetLibraryInfotData;

struct Layout(Arc<[u8]>);

impl Object for Layout {
    const NOUN: &'static str = "a data layout";
}

pub(in crate::capi::llvm) fn keep_layout(text: &[u8]) -> Result<LLVMTargetDataRef> {
    keep(Layout(text.into()))
}

/// The handle of a module's own layout is that of the module.
pub(super) fn text_of(layout: LLVMTargetDataRef) -> Result<Arc<[u8]>> {
    enter_hosted(layout, |hosted| match hosted.context.module_id(layout) {
        Ok(module) => Ok(hosted.context.ir.module(module).heading(Heading::DataLayout).into()),
        Err(_) => Ok(hosted.context.object::<Layout>(layout)?.0.0.clone()),
    })
}

/// The layout that a string spells, to free with `LLVMDisposeTargetData`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMCreateTargetData(text: *const c_char) -> LLVMTargetDataRef {
    call_unlocked(std::ptr::null_mut(), 0, || {
        let text = c_str!(text);
        DataLayout::parse(text).1.and_then(|()| keep_layout(text))
    })
}

/// Frees a layout that was created.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDisposeTargetData(layout: LLVMTargetDataRef) {
    if !layout.is_null() {
        call(layout, |cx| {
            let is_lent = !is_kept(layout.bits()) && cx.module_id(layout).is_ok();
            ensure!(!is_lent, "the layout belongs to its module, and is not disposed of");
            arg!(cx.take_object::<Layout>(layout));
            Ok(())
        });
    }
}

/// The layout that the module has at any time. It belongs to the module.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetModuleDataLayout(module: LLVMModuleRef) -> LLVMTargetDataRef {
    checked!((module), |cx| module)
}

/// Gives the module a copy of the layout.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMSetModuleDataLayout(module: LLVMModuleRef, layout: LLVMTargetDataRef) {
    call_unlocked((), module, || {
        let text = arg!(text_of(layout));
        enter(module, |cx| {
            cx.ir.set_heading(arg!(cx.module_id(module)), Heading::DataLayout, &text);
            Ok(())
        })
    });
}

/// The layout's string, to free with `LLVMDisposeMessage`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMCopyStringRepOfTargetData(layout: LLVMTargetDataRef) -> *mut c_char {
    call_unlocked(std::ptr::null_mut(), layout, || CBuffer::copy(&arg!(text_of(layout))))
}

/// Is always refused, since there is no such information to give it.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMAddTargetLibraryInfo(
    _information: LLVMTargetLibraryInfoRef,
    manager: LLVMPassManagerRef,
) {
    call_unlocked((), manager, || Err(misuse!("only LLVM's C++ API makes a TargetLibraryInfo")));
}
