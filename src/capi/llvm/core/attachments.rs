//! Attachments

use super::contexts::LLVMGetGlobalContext;
use crate::api::handle::{Sort, encode, tag_of};
use crate::api::{Handle, Object};
use crate::capi::boundary::registry;
use crate::capi::llvm::glue::*;
use crate::code::ValueId;
use crate::graph::Md;
use crate::module::{GlobalClass, Ir, KindId};
use crate::schema::Field;

/// A list that a caller has asked for a copy of.
pub(super) struct Entries<T>(pub(super) Vec<T>);

impl Object for Entries<(KindId, Md)> {
    const NOUN: &'static str = "a list of attachments";
}

impl<T: Copy> Entries<T>
where
    Entries<T>: Object,
{
    pub(super) fn get(context: &mut Context, entries: impl Handle, index: c_uint) -> Result<T> {
        let (Entries(all), _) = arg!(context.object::<Self>(entries));
        all.get(index as usize)
            .copied()
            .ok_or_else(|| misuse!("there is no entry {index}: the list has {}", all.len()))
    }
}

/// Whether there is a list to free. In LLVM one outlives its context; here it goes with it.
pub(super) fn needs_disposal(entries: impl Handle) -> bool {
    let bits = entries.bits();
    let is_object =
        bits >> 56 != 0 && bits == encode(tag_of(bits), Sort::Object, (bits >> 6) as u32);
    bits != 0 && (!is_object || registry::lock(bits).is_some())
}

fn attach(ir: &mut Ir, holder: ValueId, kind: c_uint, node: Option<Md>) -> Result<()> {
    let kind = arg!(ir.check_kind(kind));
    if let Some(node) = node {
        ir.check_attachment(holder, kind, node).map_err(|error| about_argument(error, "node"))?;
    }
    ir.attach(holder, kind, node)
}

/// The location of an instruction, the subprogram of a function, or a global's variable.
fn described(value: ValueId, ir: &Ir) -> Result<Option<Md>> {
    ir.check_holder(value)?;
    Ok(ir
        .attachment(value, KindId::DBG)
        .map(|node| ir.graph.link(node, Field::Var).unwrap_or(node)))
}

fn file_text(value: ValueId, ir: &Ir, field: Field) -> Result<&[u8]> {
    let owner = |node| match ir.as_instruction(value) {
        Some(_) => ir.graph.link(node, Field::Scope),
        None => Some(node),
    };
    let file = described(value, ir)?.and_then(owner).and_then(|it| ir.graph.link(it, Field::File));
    Ok(file.map_or(b"", |file| ir.graph.text(file, field)))
}

/// The number of the kind of attachment with this name. A new name gets the next one, from 47.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMGetMDKindIDInContext(
    context: LLVMContextRef,
    name: *const c_char,
    length: c_uint,
) -> c_uint {
    checked!((context), |cx| cx.ir.kind_id(c_bytes!(name, length))?.0)
}

/// Like `LLVMGetMDKindIDInContext`, in the global context.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMGetMDKindID(name: *const c_char, length: c_uint) -> c_uint {
    let context = LLVMGetGlobalContext();
    checked!((context), |cx| cx.ir.kind_id(c_bytes!(name, length))?.0)
}

/// Whether an instruction has any attachment, `!dbg` included.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMHasMetadata(instruction: LLVMValueRef) -> c_int {
    checked!((instruction), |cx| {
        arg!(cx.ir.instruction(instruction));
        cx.ir.attachments(instruction).next().is_some()
    })
}

/// An instruction's attachment of one kind, as a value, or NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetMetadata(instruction: LLVMValueRef, kind: c_uint) -> LLVMValueRef {
    checked!((instruction), |cx| {
        arg!(cx.ir.instruction(instruction));
        let node = cx.ir.attachment(instruction, KindId(kind));
        node.map(|node| cx.ir.metadata_as_value(Some(node))).transpose()?
    })
}

/// Attaches a node used as a value to an instruction, or with NULL removes the kind.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMSetMetadata(instruction: LLVMValueRef, kind: c_uint, node: LLVMValueRef) {
    checked!((instruction), |cx| {
        arg!(cx.ir.instruction(instruction));
        let node = match arg!(cx.optional_value_id(node)) {
            Some(node) => Some(arg!(cx.ir.node_in(node))),
            None => None,
        };
        attach(&mut cx.ir, instruction, kind, node)?
    })
}

/// Makes `node` a global's only attachment of its kind, or with NULL removes the kind.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGlobalSetMetadata(global: LLVMValueRef, kind: c_uint, node: LLVMMetadataRef) {
    checked!((global), |cx| {
        arg!(cx.ir.global(global));
        let node = arg!(cx.optional_md(node));
        attach(&mut cx.ir, global, kind, node)?
    })
}

/// Attaches `node` to a global, after any others of its kind.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGlobalAddMetadata(global: LLVMValueRef, kind: c_uint, node: LLVMMetadataRef) {
    checked!((global, node), |cx| {
        let kind = arg!(cx.ir.check_kind(kind));
        arg!(cx.ir.global(global));
        cx.ir.check_attachment(global, kind, node)?;
        cx.ir.add_attachment(global, kind, node)?
    })
}

/// Adds a `DIGlobalVariableExpression` to the `!dbg` attachments of a global variable.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGlobalAddDebugInfo(variable: LLVMValueRef, expression: LLVMMetadataRef) {
    checked!((variable, expression), |cx| {
        arg!(cx.ir.global_of(variable, GlobalClass::Variable));
        cx.ir.check_attachment(variable, KindId::DBG, expression)?;
        cx.ir.add_attachment(variable, KindId::DBG, expression)?
    })
}

/// Removes a global's attachments of one kind.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGlobalEraseMetadata(global: LLVMValueRef, kind: c_uint) {
    checked!((global), |cx| {
        arg!(cx.ir.global(global));
        cx.ir.set_attachment(global, KindId(kind), None)?
    })
}

/// Removes all of a global's attachments.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGlobalClearMetadata(global: LLVMValueRef) {
    checked!((global), |cx| {
        arg!(cx.ir.global(global));
        cx.ir.clear_attachments(global)?
    })
}

/// A list of a global's attachments, to free with `LLVMDisposeValueMetadataEntries`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMGlobalCopyAllMetadata(
    global: LLVMValueRef,
    count: *mut usize,
) -> *mut LLVMValueMetadataEntry {
    checked!((global), |cx| {
        arg!(cx.ir.global(global));
        let all: Vec<_> = cx.ir.attachments(global).collect();
        c_out!(count).write(all.len());
        cx.add_object::<*mut LLVMValueMetadataEntry, _>(Entries(all))?
    })
}

/// A list of an instruction's attachments, to free with `LLVMDisposeValueMetadataEntries`. Despite
/// the name it starts with `!dbg`, as it does in LLVM 22.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMInstructionGetAllMetadataOtherThanDebugLoc(
    instruction: LLVMValueRef,
    count: *mut usize,
) -> *mut LLVMValueMetadataEntry {
    checked!((instruction), |cx| {
        arg!(cx.ir.instruction(instruction));
        let all: Vec<_> = cx.ir.attachments(instruction).collect();
        c_out!(count).write(all.len());
        cx.add_object::<*mut LLVMValueMetadataEntry, _>(Entries(all))?
    })
}

/// The kind of one attachment in a list.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMValueMetadataEntriesGetKind(
    entries: *mut LLVMValueMetadataEntry,
    index: c_uint,
) -> c_uint {
    call(entries, |cx| Entries::get(cx, entries, index).map(|(KindId(kind), _)| kind))
}

/// The node of one attachment in a list.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMValueMetadataEntriesGetMetadata(
    entries: *mut LLVMValueMetadataEntry,
    index: c_uint,
) -> LLVMMetadataRef {
    call(entries, |cx| {
        let (KindId(_), node) = Entries::get(cx, entries, index)?;
        Ok(cx.out(cx.ir.graph.follow(node)))
    })
}

/// Frees a list of attachments.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDisposeValueMetadataEntries(entries: *mut LLVMValueMetadataEntry) {
    if needs_disposal(entries) {
        call(entries, |cx| {
            arg!(cx.take_object::<Entries<(KindId, Md)>>(entries));
            Ok(())
        });
    }
}

/// The source line of an instruction, a function or a global variable, or 0.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetDebugLocLine(value: LLVMValueRef) -> c_uint {
    checked!((value), |cx| arg!(described(value, &cx.ir)).map_or(0, |node| cx
        .ir
        .graph
        .number(node, Field::Line)
        as c_uint))
}

/// The source column of an instruction, or 0.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetDebugLocColumn(value: LLVMValueRef) -> c_uint {
    checked!((value), |cx| arg!(described(value, &cx.ir)).map_or(0, |node| cx
        .ir
        .graph
        .number(node, Field::Column)
        as c_uint))
}

/// The name of the source file of an instruction, a function or a global variable, or "". NULL if
/// `length` is.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMGetDebugLocFilename(
    value: LLVMValueRef,
    length: *mut c_uint,
) -> *const c_char {
    checked!((value), |cx| {
        let text = arg!(file_text(value, &cx.ir, Field::Filename));
        if length.is_null() { std::ptr::null() } else { lend(text, c_out!(length)) }
    })
}

/// The directory of the source file of an instruction, a function or a global variable, or "". NULL
/// if `length` is.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMGetDebugLocDirectory(
    value: LLVMValueRef,
    length: *mut c_uint,
) -> *const c_char {
    checked!((value), |cx| {
        let text = arg!(file_text(value, &cx.ir, Field::Directory));
        if length.is_null() { std::ptr::null() } else { lend(text, c_out!(length)) }
    })
}
