//! The instruction builder
//!
//! A builder has a position, a current debug location and a default `!fpmath`. Without a position
//! it makes instructions that are in no block. Moving it before an instruction makes that
//! instruction's location, or lack of one, the current location.

use super::contexts::LLVMGetGlobalContext;
use crate::api::Object;
use crate::builder::code::{Builder, Emitter};
use crate::capi::llvm::glue::*;
use crate::code::ValueId;
use crate::graph::Md;
use crate::module::{Ir, ModuleId, Place};
use crate::schema::{Class, Kind};

impl Object for Builder {
    const NOUN: &'static str = "an instruction builder";

    fn module(&self, ir: &Ir) -> Option<ModuleId> {
        Builder::module(self, ir)
    }
}

/// The builder, and the rest of its context.
#[inline]
pub(super) fn open(
    context: &mut Context,
    builder: LLVMBuilderRef,
) -> Result<(&mut Builder, &mut Ir)> {
    Ok(arg!(context.object(builder)))
}

/// The builder at work on a value that is to have `name`.
#[inline]
pub(super) fn site<'a>(
    context: &'a mut Context,
    builder: LLVMBuilderRef,
    name: &'a [u8],
) -> Result<Emitter<'a>> {
    open(context, builder).map(|(builder, ir)| builder.site(ir, name))
}

/// The block of a handle that may be NULL.
#[inline]
pub(super) fn optional_block(
    block: LLVMBasicBlockRef,
    context: &Context,
) -> Result<Option<ValueId>> {
    if block.is_null() { Ok(None) } else { block.open(context).map(Some) }
}

fn position(
    context: &mut Context,
    builder: LLVMBuilderRef,
    block: ValueId,
    instruction: LLVMValueRef,
    ahead_of_records: bool,
) -> Result<()> {
    let before = arg!(context.optional_value_id(instruction));
    let (builder, ir) = open(context, builder)?;
    builder.move_to(ir, Place { block, before, ahead_of_records })
}

#[inline]
fn set_location(
    context: &mut Context,
    builder: LLVMBuilderRef,
    location: Option<Md>,
) -> Result<()> {
    let (builder, ir) = open(context, builder)?;
    if let Some(location) = location {
        arg!(ir.graph.expect_node(location, Kind::Location));
    }
    builder.location = location;
    Ok(())
}

fn current_location(context: &mut Context, builder: LLVMBuilderRef) -> Result<Option<Md>> {
    let (builder, ir) = open(context, builder)?;
    Ok(builder.location.and_then(|location| ir.graph.follow(location)))
}

/// A builder without a position.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMCreateBuilderInContext(context: LLVMContextRef) -> LLVMBuilderRef {
    checked!((context), |cx| cx.add_object::<LLVMBuilderRef, _>(Builder::default())?)
}

/// A builder in the global context.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMCreateBuilder() -> LLVMBuilderRef {
    LLVMCreateBuilderInContext(LLVMGetGlobalContext())
}

/// Frees a builder.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDisposeBuilder(builder: LLVMBuilderRef) {
    if !builder.is_null() {
        checked!((builder), |cx| drop(arg!(cx.take_object::<Builder>(builder))))
    }
}

/// The context that a builder was made in.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetBuilderContext(builder: LLVMBuilderRef) -> LLVMContextRef {
    checked!((builder), |cx| open(cx, builder)
        .map(drop)
        .map(|()| cx.own_handle::<LLVMContextRef>())?)
}

/// Moves to the end of a block. NULL leaves the builder without a position.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMPositionBuilderAtEnd(builder: LLVMBuilderRef, block: LLVMBasicBlockRef) {
    call((builder, block), |cx| {
        let block = arg!(optional_block(block, cx));
        open(cx, builder).map(|(builder, _)| builder.place = block.map(Place::end_of))
    })
}

/// Moves between an instruction of `block` and its debug records, or with NULL to the block's end.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMPositionBuilder(
    builder: LLVMBuilderRef,
    block: LLVMBasicBlockRef,
    instruction: LLVMValueRef,
) {
    checked!((builder, block), |cx| position(cx, builder, block, instruction, false)?)
}

/// Like `LLVMPositionBuilder`, but ahead of the debug records there.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMPositionBuilderBeforeDbgRecords(
    builder: LLVMBuilderRef,
    block: LLVMBasicBlockRef,
    instruction: LLVMValueRef,
) {
    checked!((builder, block), |cx| position(cx, builder, block, instruction, true)?)
}

/// Moves between an instruction and its debug records.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMPositionBuilderBefore(builder: LLVMBuilderRef, instruction: LLVMValueRef) {
    checked!((builder, instruction), |cx| {
        let (builder, ir) = open(cx, builder)?;
        builder.move_before(ir, instruction, false)?
    })
}

/// Moves ahead of an instruction and its debug records.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMPositionBuilderBeforeInstrAndDbgRecords(
    builder: LLVMBuilderRef,
    instruction: LLVMValueRef,
) {
    checked!((builder, instruction), |cx| {
        let (builder, ir) = open(cx, builder)?;
        builder.move_before(ir, instruction, true)?
    })
}

/// Leaves the builder without a position.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMClearInsertionPosition(builder: LLVMBuilderRef) {
    checked!((builder), |cx| open(cx, builder)?.0.place = None)
}

/// The block that the builder is in, or NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetInsertBlock(builder: LLVMBuilderRef) -> LLVMBasicBlockRef {
    checked!((builder), |cx| open(cx, builder).and_then(|(builder, ir)| builder.block(ir))?)
}

/// Puts an instruction that is in no block at the builder's position. It gets the current
/// location, if there is one, and loses its name.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMInsertIntoBuilder(builder: LLVMBuilderRef, instruction: LLVMValueRef) {
    checked!((builder, instruction), |cx| site(cx, builder, b"")?.insert(instruction)?)
}

/// Like `LLVMInsertIntoBuilder`, and names the instruction.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMInsertIntoBuilderWithName(
    builder: LLVMBuilderRef,
    instruction: LLVMValueRef,
    name: *const c_char,
) {
    checked!((builder, instruction), |cx| site(cx, builder, c_str!(name))?.insert(instruction)?)
}

/// Sets the `DILocation` of later instructions, or with NULL leaves them without one.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMSetCurrentDebugLocation2(builder: LLVMBuilderRef, location: LLVMMetadataRef) {
    checked!((builder), |cx| {
        let location = arg!(cx.optional_md(location));
        set_location(cx, builder, location)?
    })
}

/// Like `LLVMSetCurrentDebugLocation2`, for a location used as a value. The `!{}` that
/// `LLVMGetCurrentDebugLocation` gives for none counts as none.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMSetCurrentDebugLocation(builder: LLVMBuilderRef, location: LLVMValueRef) {
    checked!((builder), |cx| {
        let node = match arg!(cx.optional_value_id(location)) {
            Some(location) => Some(arg!(cx.ir.node_in(location))),
            None => None,
        };
        let node = node.filter(|_| node != cx.ir.graph.find_tuple(&[]));
        set_location(cx, builder, node)?
    })
}

/// The current location, or NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetCurrentDebugLocation2(builder: LLVMBuilderRef) -> LLVMMetadataRef {
    checked!((builder), |cx| current_location(cx, builder)?)
}

/// The current location as a value, or `!{}`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetCurrentDebugLocation(builder: LLVMBuilderRef) -> LLVMValueRef {
    checked!((builder), |cx| {
        let location = current_location(cx, builder)?;
        cx.ir.metadata_as_value(location)?
    })
}

exports! {
    fn(builder: LLVMBuilderRef, instruction: LLVMValueRef) -> () {
        let () = row;
        checked!((builder, instruction), |cx| {
            let (builder, ir) = open(cx, builder)?;
            builder.locate(ir, instruction)?
        })
    }
    /// Gives an instruction the current location, if there is one.
    LLVMAddMetadataToInst = ();
    /// The older name of `LLVMAddMetadataToInst`.
    LLVMSetInstDebugLocation = ();
}

/// Sets the `!fpmath` node of later floating-point instructions, or with NULL leaves them without.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMBuilderSetDefaultFPMathTag(builder: LLVMBuilderRef, node: LLVMMetadataRef) {
    checked!((builder), |cx| {
        let node = if node.is_null() { None } else { Some(arg!(cx.md_of(node, Class::NODE))) };
        open(cx, builder)?.0.accuracy = node;
    })
}

/// The default `!fpmath` node, or NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMBuilderGetDefaultFPMathTag(builder: LLVMBuilderRef) -> LLVMMetadataRef {
    checked!((builder), |cx| open(cx, builder)?
        .0
        .accuracy
        .and_then(|node| cx.ir.graph.follow(node)))
}
