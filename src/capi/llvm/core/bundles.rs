//! Operand bundles
//!
//! A bundle is the caller's and belongs to no context. A call that is built with it takes a copy.

use crate::api::handle::tag_of;
use crate::api::{Handle, Object};
use crate::capi::boundary::{call_unlocked, enter};
use crate::capi::llvm::glue::*;
use crate::capi::llvm::hidden;
use crate::code::{Terminated, ValueId};

/// A bundle as a call takes it.
pub(super) struct OperandBundle {
    pub(super) tag: Terminated,
    pub(super) inputs: Vec<ValueId>,
}

/// A bundle as the caller holds it. One without inputs names no context, and any can outlive the
/// context of its inputs. So they are kept as handles, which are checked when they are used.
#[derive(Clone)]
struct Held {
    tag: Terminated,
    inputs: Vec<u64>,
}

impl Object for Held {
    const NOUN: &'static str = "an operand bundle";
}

impl OperandBundle {
    /// The bundles of an array, for a call in `context`. This is the only way to open them.
    pub(super) fn open_all(
        context: &mut Context,
        bundles: &[LLVMOperandBundleRef],
    ) -> Result<Vec<OperandBundle>> {
        let open = |(index, &bundle)| {
            Self::open(context, bundle)
                .map_err(|error| about_argument(error, &format!("bundles[{index}]")))
        };
        bundles.iter().enumerate().map(open).collect()
    }

    fn open(context: &mut Context, bundle: LLVMOperandBundleRef) -> Result<OperandBundle> {
        let copy = |cx: &mut Context| cx.object::<Held>(bundle).map(|(held, _)| held.clone());
        // Only the context of bundles is ever locked inside another, so no two threads can wait
        // for each other. Any other handle is refused by the context that is locked already.
        let is_elsewhere = tag_of(bundle.bits()) != tag_of(context.own_handle());
        let Held { tag, inputs } = match is_elsewhere && hidden::is_kept(bundle.bits()) {
            true => enter(bundle, copy)?,
            false => copy(context)?,
        };
        let inputs = inputs.into_iter().map(|input| context.value_id(input));
        Ok(OperandBundle { tag, inputs: inputs.collect::<Result<_>>()? })
    }
}

/// A bundle of a tag and some values, to free with `LLVMDisposeOperandBundle`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMCreateOperandBundle(
    tag: *const c_char,
    length: usize,
    inputs: *mut LLVMValueRef,
    count: c_uint,
) -> LLVMOperandBundleRef {
    call_unlocked(std::ptr::null_mut(), 0, || {
        let (tag, handles) = (Terminated::new(c_bytes!(tag, length)), c_array!(inputs, count));
        if let Some(&first) = handles.first() {
            enter(first, |cx| Ids::open(cx, "inputs", handles))?;
        }
        hidden::keep(Held { tag, inputs: handles.iter().map(|input| input.bits()).collect() })
    })
}

/// A copy of one of a call's bundles, to free with `LLVMDisposeOperandBundle`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetOperandBundleAtIndex(
    call: LLVMValueRef,
    index: c_uint,
) -> LLVMOperandBundleRef {
    call_unlocked(std::ptr::null_mut(), call, || {
        hidden::keep(enter(call, |cx| {
            let call = arg!(cx.value_id(call));
            let (tag, inputs) = arg!(cx.ir.bundle(call, index as usize));
            let inputs = inputs.iter().map(|&input| cx.out(cx.ir.surviving_value(input)));
            Ok(Held { tag: tag.clone(), inputs: inputs.collect() })
        })?)
    })
}

/// Frees a bundle.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDisposeOperandBundle(bundle: LLVMOperandBundleRef) {
    if !bundle.is_null() {
        call(bundle, |cx| {
            arg!(cx.take_object::<Held>(bundle));
            Ok(())
        });
    }
}

/// The tag of a bundle.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMGetOperandBundleTag(
    bundle: LLVMOperandBundleRef,
    length: *mut usize,
) -> *const c_char {
    call(bundle, |cx| Ok(lend(&arg!(cx.object::<Held>(bundle)).0.tag, c_out!(length)).cast()))
}

/// The number of a bundle's inputs.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetNumOperandBundleArgs(bundle: LLVMOperandBundleRef) -> c_uint {
    call(bundle, |cx| Ok(arg!(cx.object::<Held>(bundle)).0.inputs.len() as c_uint))
}

/// One of a bundle's inputs.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetOperandBundleArgAtIndex(
    bundle: LLVMOperandBundleRef,
    index: c_uint,
) -> LLVMValueRef {
    call(bundle, |cx| {
        item(&arg!(cx.object::<Held>(bundle)).0.inputs, index, "input").map(Handle::from_bits)
    })
}
