//! Strings, tuples, and the passage between values and metadata
//!
//! As a value, NULL and `!{null}` become `!{}`, and `!{constant}` becomes the bare constant, which
//! counts as a node of one operand.

use super::contexts::LLVMGetGlobalContext;
use crate::capi::llvm::glue::*;
use crate::code::ValueId;
use crate::graph::{Md, Storage};
use crate::module::Ir;
use crate::schema::{Class, Kind};

/// The operands of a node used as a value.
pub(super) struct Operands<'a> {
    ir: &'a Ir,
    md: Md,
}

impl Operands<'_> {
    fn is_wrapper(&self) -> bool {
        self.ir.graph.kind(self.md).is(Class::VALUE)
    }

    pub(super) fn len(&self) -> usize {
        if self.is_wrapper() { 1 } else { self.ir.graph.visible_operands(self.md).len() }
    }

    pub(super) fn get(&self, index: usize) -> Option<Option<Md>> {
        match self.ir.graph.kind(self.md) {
            _ if self.is_wrapper() => (index == 0).then_some(Some(self.md)),
            // Only these can be long.
            Kind::Tuple | Kind::GenericNode => self.ir.graph.operands(self.md).get(index).copied(),
            _ => self.ir.graph.visible_operands(self.md).nth(index),
        }
    }
}

pub(super) fn operands_in(node: ValueId, ir: &Ir) -> Result<Operands<'_>> {
    let fits = |&md: &Md| ir.graph.kind(md).is_node() || ir.graph.kind(md).is(Class::VALUE);
    let md = ir.metadata_in(node).filter(fits);
    Ok(Operands { ir, md: md.ok_or_else(|| ir.unexpected(node, "a node as a value"))? })
}

/// A node's operand as a value. A wrapped value is unwrapped.
pub(super) fn operand_as_value(ir: &mut Ir, operand: Option<Md>) -> Result<Option<ValueId>> {
    operand.map(|md| ir.value_in(md).map_or_else(|| ir.metadata_as_value(Some(md)), Ok)).transpose()
}

#[inline]
fn value_as_metadata(value: ValueId, ir: &mut Ir) -> Result<Md> {
    ir.metadata_in(value).map_or_else(|| ir.wrap_value(value), Ok)
}

fn string_as_value(ir: &mut Ir, text: &[u8]) -> Result<ValueId> {
    let string = ir.graph.string(text)?;
    ir.metadata_as_value(Some(string))
}

fn tuple_as_value(context: &mut Context, values: &[LLVMValueRef]) -> Result<ValueId> {
    let mut operands = Vec::with_capacity(values.len());
    for (index, &value) in values.iter().enumerate() {
        let opened = context.optional_value_id(value);
        let wrap = |value: Option<_>| {
            value.map(|value| value_as_metadata(value, &mut context.ir)).transpose()
        };
        let operand = opened.and_then(wrap);
        operands.push(operand.map_err(|error| about_argument(error, &format!("values[{index}]")))?);
    }
    let md = match operands[..] {
        [Some(only)] if context.ir.graph.kind(only) == Kind::Local => only,
        _ => context.ir.graph.tuple(&operands, Storage::Uniqued)?,
    };
    context.ir.metadata_as_value(Some(md))
}

/// The string with these bytes.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMMDStringInContext2(
    context: LLVMContextRef,
    text: *const c_char,
    length: usize,
) -> LLVMMetadataRef {
    checked!((context), |cx| cx.ir.graph.string(c_bytes!(text, length))?)
}

/// The string with these bytes, as a value.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMMDStringInContext(
    context: LLVMContextRef,
    text: *const c_char,
    length: c_uint,
) -> LLVMValueRef {
    checked!((context), |cx| string_as_value(&mut cx.ir, c_bytes!(text, length))?)
}

/// Like `LLVMMDStringInContext`, in the global context.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMMDString(text: *const c_char, length: c_uint) -> LLVMValueRef {
    let context = LLVMGetGlobalContext();
    checked!((context), |cx| string_as_value(&mut cx.ir, c_bytes!(text, length))?)
}

/// The uniqued tuple with these operands, which may be NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMMDNodeInContext2(
    context: LLVMContextRef,
    operands: *mut LLVMMetadataRef,
    count: usize,
) -> LLVMMetadataRef {
    checked!((context), |cx| {
        let handles = c_array!(operands, count);
        cx.with_operands("operands", handles, |ir, operands| {
            ir.graph.tuple(operands, Storage::Uniqued)
        })?
    })
}

/// The uniqued tuple of constants, metadata used as values, and NULLs, as a value. One argument or
/// instruction alone gives its wrapper instead.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMMDNodeInContext(
    context: LLVMContextRef,
    values: *mut LLVMValueRef,
    count: c_uint,
) -> LLVMValueRef {
    checked!((context), |cx| tuple_as_value(cx, c_array!(values, count))?)
}

/// Like `LLVMMDNodeInContext`, in the global context.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMMDNode(values: *mut LLVMValueRef, count: c_uint) -> LLVMValueRef {
    let context = LLVMGetGlobalContext();
    checked!((context), |cx| tuple_as_value(cx, c_array!(values, count))?)
}

/// Metadata, or NULL, as a value of type `metadata`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMMetadataAsValue(
    context: LLVMContextRef,
    metadata: LLVMMetadataRef,
) -> LLVMValueRef {
    checked!((context), |cx| {
        let metadata = arg!(cx.optional_md(metadata));
        cx.ir.metadata_as_value(metadata)?
    })
}

/// The wrapper of a value, or the metadata that is being used as one.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMValueAsMetadata(value: LLVMValueRef) -> LLVMMetadataRef {
    checked!((value), |cx| arg!(value_as_metadata(value, &mut cx.ir)))
}

/// The bytes of a string used as a value. NULL and a length of 0 for any other value.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMGetMDString(
    value: LLVMValueRef,
    length: *mut c_uint,
) -> *const c_char {
    checked!((value), |cx| {
        let bytes = cx.ir.metadata_in(value).and_then(|md| cx.ir.graph.bytes(md));
        let start = lend(bytes.unwrap_or_default(), c_out!(length));
        bytes.map_or(std::ptr::null(), |_| start)
    })
}

/// The number of operands of a node used as a value.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetMDNodeNumOperands(node: LLVMValueRef) -> c_uint {
    checked!((node), |cx| arg!(operands_in(node, &cx.ir)).len())
}

/// Writes the operands of a node to an array of `LLVMGetMDNodeNumOperands` items. Each is a
/// constant, metadata used as a value, or NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMGetMDNodeOperands(node: LLVMValueRef, operands: *mut LLVMValueRef) {
    checked!((node), |cx| {
        let all = arg!(operands_in(node, &cx.ir));
        let all: Vec<_> = (0..).map_while(|index| all.get(index)).collect();
        let values = all.into_iter().map(|operand| operand_as_value(&mut cx.ir, operand));
        let values = values.collect::<Result<Vec<_>>>()?;
        c_fill!(cx, operands, values)
    })
}

/// Changes one operand of a node, to NULL if need be. A uniqued node that then equals another is
/// merged with it or turns distinct.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMReplaceMDNodeOperandWith(
    node: LLVMValueRef,
    index: c_uint,
    replacement: LLVMMetadataRef,
) {
    checked!((node), |cx| {
        let (node, replacement) = (arg!(cx.ir.node_in(node)), arg!(cx.optional_md(replacement)));
        cx.ir.graph.check_replacement(node, index as usize, replacement)?;
        cx.ir.graph.replace_operand(node, index as usize, replacement)?
    })
}
