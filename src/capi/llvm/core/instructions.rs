//! Memory, calls and control flow
//!
//! Default alignments and address spaces come from the module's data layout.

use super::builder::open;
use crate::builder::code::Bounds;
use crate::capi::llvm::glue::*;

/// `alloca`: a stack slot for one `ty`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildAlloca(
    builder: LLVMBuilderRef,
    ty: LLVMTypeRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, ty), c_str!(name), |site| site.alloca(ty, None))
}

/// `alloca`: a stack slot for `count` of `ty`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildArrayAlloca(
    builder: LLVMBuilderRef,
    ty: LLVMTypeRef,
    count: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    checked!((builder, ty), |cx| {
        let count = arg!(cx.optional_value_id(count));
        let (builder, ir) = open(cx, builder)?;
        builder.site(ir, c_str!(name)).alloca(ty, count)?
    })
}

/// `load`: the `ty` at an address.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildLoad2(
    builder: LLVMBuilderRef,
    ty: LLVMTypeRef,
    address: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, ty, address), c_str!(name), |site| site.load(ty, address))
}

/// `store`: writes a value to an address.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMBuildStore(
    builder: LLVMBuilderRef,
    value: LLVMValueRef,
    address: LLVMValueRef,
) -> LLVMValueRef {
    build!((builder, value, address), b"", |site| site.store(value, address))
}

/// `getelementptr`: the address that the indices lead to, from a `ty` at `base`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildGEP2(
    builder: LLVMBuilderRef,
    ty: LLVMTypeRef,
    base: LLVMValueRef,
    indices: *mut LLVMValueRef,
    count: c_uint,
    name: *const c_char,
) -> LLVMValueRef {
    checked!((builder, ty, base), |cx| {
        let indices = c_handles!(cx, indices, count);
        let (builder, ir) = open(cx, builder)?;
        builder.site(ir, c_str!(name)).address(Bounds::Any, ty, base, &indices)?
    })
}

/// Like `LLVMBuildGEP2`, for an address that stays inside its object.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildInBoundsGEP2(
    builder: LLVMBuilderRef,
    ty: LLVMTypeRef,
    base: LLVMValueRef,
    indices: *mut LLVMValueRef,
    count: c_uint,
    name: *const c_char,
) -> LLVMValueRef {
    checked!((builder, ty, base), |cx| {
        let indices = c_handles!(cx, indices, count);
        let (builder, ir) = open(cx, builder)?;
        builder.site(ir, c_str!(name)).address(Bounds::Inside, ty, base, &indices)?
    })
}

/// The address of one element of the struct of type `ty` at `base`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildStructGEP2(
    builder: LLVMBuilderRef,
    ty: LLVMTypeRef,
    base: LLVMValueRef,
    index: c_uint,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, ty, base), c_str!(name), |site| site.field_address(ty, base, index))
}

/// `extractvalue`: one element of an array or a struct.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildExtractValue(
    builder: LLVMBuilderRef,
    aggregate: LLVMValueRef,
    index: c_uint,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, aggregate), c_str!(name), |site| site.extract(aggregate, index))
}

/// `insertvalue`: an array or a struct with one element changed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildInsertValue(
    builder: LLVMBuilderRef,
    aggregate: LLVMValueRef,
    element: LLVMValueRef,
    index: c_uint,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, aggregate, element), c_str!(name), |site| site
        .insert(aggregate, element, index))
}

/// A private constant global that holds `text` and its NUL, in the module that the builder is in.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildGlobalString(
    builder: LLVMBuilderRef,
    text: *const c_char,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder), c_str!(name), |site| site.global_string(if text.is_null() {
        b""
    } else {
        c_str!(text)
    }))
}

/// The older name of `LLVMBuildGlobalString`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildGlobalStringPtr(
    builder: LLVMBuilderRef,
    text: *const c_char,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder), c_str!(name), |site| site.global_string(if text.is_null() {
        b""
    } else {
        c_str!(text)
    }))
}

/// `call`: calls `callee` as a function of type `ty`. A call that returns `void` has the name "".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildCall2(
    builder: LLVMBuilderRef,
    ty: LLVMTypeRef,
    callee: LLVMValueRef,
    arguments: *mut LLVMValueRef,
    count: c_uint,
    name: *const c_char,
) -> LLVMValueRef {
    checked!((builder, ty, callee), |cx| {
        let arguments = c_handles!(cx, arguments, count);
        let (builder, ir) = open(cx, builder)?;
        builder.site(ir, c_str!(name)).call(ty, callee, &arguments)?
    })
}

/// `phi`, with no incoming values yet.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMBuildPhi(
    builder: LLVMBuilderRef,
    ty: LLVMTypeRef,
    name: *const c_char,
) -> LLVMValueRef {
    build!((builder, ty), c_str!(name), |site| site.phi(ty))
}

/// Adds to a `phi` the value that comes from each block.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMAddIncoming(
    phi: LLVMValueRef,
    values: *mut LLVMValueRef,
    blocks: *mut LLVMBasicBlockRef,
    count: c_uint,
) {
    checked!((phi), |cx| {
        let (values, blocks) = (c_handles!(cx, values, count), c_handles!(cx, blocks, count));
        cx.ir.add_incoming(phi, &values, &blocks)?
    })
}

/// `ret`: returns a value.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMBuildRet(builder: LLVMBuilderRef, value: LLVMValueRef) -> LLVMValueRef {
    checked!((builder), |cx| {
        let value = arg!(cx.optional_value_id(value));
        let (builder, ir) = open(cx, builder)?;
        builder.site(ir, b"").ret(value)?
    })
}

/// `ret void`
#[unsafe(no_mangle)]
pub extern "C" fn LLVMBuildRetVoid(builder: LLVMBuilderRef) -> LLVMValueRef {
    build!((builder), b"", |site| site.ret(None))
}

/// `br`: goes to a block.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMBuildBr(builder: LLVMBuilderRef, block: LLVMBasicBlockRef) -> LLVMValueRef {
    build!((builder, block), b"", |site| site.jump(block))
}

/// `br`: goes to one of two blocks, by an `i1`.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMBuildCondBr(
    builder: LLVMBuilderRef,
    condition: LLVMValueRef,
    then: LLVMBasicBlockRef,
    otherwise: LLVMBasicBlockRef,
) -> LLVMValueRef {
    build!((builder, condition, then, otherwise), b"", |site| site
        .branch([condition, then, otherwise]))
}

/// `switch` on an integer, with no cases yet. More than `expected_cases` can be added.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMBuildSwitch(
    builder: LLVMBuilderRef,
    value: LLVMValueRef,
    otherwise: LLVMBasicBlockRef,
    expected_cases: c_uint,
) -> LLVMValueRef {
    build!((builder, value, otherwise), b"", |site| site.switch(value, otherwise, expected_cases))
}

/// Adds a case to a `switch`: an integer constant of its type, and where that leads.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMAddCase(
    instruction: LLVMValueRef,
    constant: LLVMValueRef,
    block: LLVMBasicBlockRef,
) {
    checked!((instruction, constant, block), |cx| cx.ir.add_case(instruction, constant, block)?)
}

/// `unreachable`
#[unsafe(no_mangle)]
pub extern "C" fn LLVMBuildUnreachable(builder: LLVMBuilderRef) -> LLVMValueRef {
    build!((builder), b"", |site| site.unreachable())
}
