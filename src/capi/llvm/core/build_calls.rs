//! Building calls
//!
//! The callee is called as a function of type `ty`, with the C convention and no attributes. A call
//! that returns `void` has no name: one that is given is left out, with a warning.

use super::builder::site;
use super::bundles::OperandBundle;
use crate::builder::code::Extras;
use crate::capi::llvm::glue::*;
use crate::code::{Opcode, ValueId};
use crate::module::Parts;

fn extras<'a>(
    context: &mut Context,
    blocks: &'a [ValueId],
    bundles: &[LLVMOperandBundleRef],
) -> Result<Extras<'a>> {
    let mut extras = Extras::going_to(blocks);
    for OperandBundle { tag, inputs } in OperandBundle::open_all(context, bundles)? {
        extras.add_bundle(tag, &inputs);
    }
    Ok(extras)
}

/// Where an `invoke` goes on after a return, and after an exception.
fn outcomes(
    context: &Context,
    normal: LLVMBasicBlockRef,
    unwind: LLVMBasicBlockRef,
) -> Result<[ValueId; 2]> {
    let normal = normal.open(context).map_err(|error| about_argument(error, "normal"))?;
    Ok([normal, unwind.open(context).map_err(|error| about_argument(error, "unwind"))?])
}

/// `call`
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMBuildCall2(
    builder: LLVMBuilderRef,
    ty: LLVMTypeRef,
    callee: LLVMValueRef,
    arguments: *mut LLVMValueRef,
    count: c_uint,
    name: *const c_char,
) -> LLVMValueRef {
    checked!((builder, ty, callee), |cx| {
        let (arguments, extras) = (c_handles!(cx, arguments, count), Extras::going_to(&[]));
        site(cx, builder, c_str!(name))?.call(Opcode::Call, (ty, callee), &arguments, extras)?
    })
}

/// `call`, with a copy of each bundle.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMBuildCallWithOperandBundles(
    builder: LLVMBuilderRef,
    ty: LLVMTypeRef,
    callee: LLVMValueRef,
    arguments: *mut LLVMValueRef,
    count: c_uint,
    bundles: *mut LLVMOperandBundleRef,
    bundle_count: c_uint,
    name: *const c_char,
) -> LLVMValueRef {
    checked!((builder, ty, callee), |cx| {
        let arguments = c_handles!(cx, arguments, count);
        let extras = extras(cx, &[], c_array!(bundles, bundle_count))?;
        site(cx, builder, c_str!(name))?.call(Opcode::Call, (ty, callee), &arguments, extras)?
    })
}

/// `invoke`: a call that goes on in `normal`, or after an exception in `unwind`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMBuildInvoke2(
    builder: LLVMBuilderRef,
    ty: LLVMTypeRef,
    callee: LLVMValueRef,
    arguments: *mut LLVMValueRef,
    count: c_uint,
    normal: LLVMBasicBlockRef,
    unwind: LLVMBasicBlockRef,
    name: *const c_char,
) -> LLVMValueRef {
    checked!((builder, ty, callee), |cx| {
        let (arguments, blocks) = (c_handles!(cx, arguments, count), outcomes(cx, normal, unwind)?);
        let extras = Extras::going_to(&blocks);
        site(cx, builder, c_str!(name))?.call(Opcode::Invoke, (ty, callee), &arguments, extras)?
    })
}

/// Like `LLVMBuildInvoke2`, with a copy of each bundle.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMBuildInvokeWithOperandBundles(
    builder: LLVMBuilderRef,
    ty: LLVMTypeRef,
    callee: LLVMValueRef,
    arguments: *mut LLVMValueRef,
    count: c_uint,
    normal: LLVMBasicBlockRef,
    unwind: LLVMBasicBlockRef,
    bundles: *mut LLVMOperandBundleRef,
    bundle_count: c_uint,
    name: *const c_char,
) -> LLVMValueRef {
    checked!((builder, ty, callee), |cx| {
        let (arguments, blocks) = (c_handles!(cx, arguments, count), outcomes(cx, normal, unwind)?);
        let extras = extras(cx, &blocks, c_array!(bundles, bundle_count))?;
        site(cx, builder, c_str!(name))?.call(Opcode::Invoke, (ty, callee), &arguments, extras)?
    })
}

/// `callbr`: calls assembly that goes on in `normal`, unless it jumps to one of the `targets`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMBuildCallBr(
    builder: LLVMBuilderRef,
    ty: LLVMTypeRef,
    callee: LLVMValueRef,
    normal: LLVMBasicBlockRef,
    targets: *mut LLVMBasicBlockRef,
    target_count: c_uint,
    arguments: *mut LLVMValueRef,
    count: c_uint,
    bundles: *mut LLVMOperandBundleRef,
    bundle_count: c_uint,
    name: *const c_char,
) -> LLVMValueRef {
    checked!((builder, ty, callee, normal), |cx| {
        let blocks = [&[normal], &*c_handles!(cx, targets, target_count)].concat();
        let arguments = c_handles!(cx, arguments, count);
        let extras = extras(cx, &blocks, c_array!(bundles, bundle_count))?;
        site(cx, builder, c_str!(name))?.call(Opcode::CallBr, (ty, callee), &arguments, extras)?
    })
}

/// `va_arg`: the next of a variadic function's arguments, as a `ty`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMBuildVAArg(
    builder: LLVMBuilderRef,
    list: LLVMValueRef,
    ty: LLVMTypeRef,
    name: *const c_char,
) -> LLVMValueRef {
    checked!((builder, list, ty), |cx| {
        site(cx, builder, c_str!(name))?.build(Parts::new(Opcode::VAArg, &[list]).of_type(ty))?
    })
}
