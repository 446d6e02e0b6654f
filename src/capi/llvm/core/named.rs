//! Named metadata and module flags

use super::attachments::{Entries, needs_disposal};
use super::enums::LLVMModuleFlagBehavior;
use crate::api::Object;
use crate::capi::llvm::glue::*;
use crate::module::{Flag, FlagBehavior};
use crate::schema::Class;

impl Object for Entries<Flag> {
    const NOUN: &'static str = "a list of module flags";
}

/// The module's list with this name, or NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMGetNamedMetadata(
    module: LLVMModuleRef,
    name: *const c_char,
    length: usize,
) -> LLVMNamedMDNodeRef {
    checked!((module), |cx| cx.ir.find_named(module, c_bytes!(name, length)))
}

/// The module's list with this name, which is added if it is new.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMGetOrInsertNamedMetadata(
    module: LLVMModuleRef,
    name: *const c_char,
    length: usize,
) -> LLVMNamedMDNodeRef {
    checked!((module), |cx| cx.ir.get_or_insert_named(module, c_bytes!(name, length))?)
}

/// The module's first list, or NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetFirstNamedMetadata(module: LLVMModuleRef) -> LLVMNamedMDNodeRef {
    checked!((module), |cx| cx.ir.module(module).named.first)
}

/// The module's last list, or NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetLastNamedMetadata(module: LLVMModuleRef) -> LLVMNamedMDNodeRef {
    checked!((module), |cx| cx.ir.module(module).named.last)
}

/// The list after this one, or NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetNextNamedMetadata(list: LLVMNamedMDNodeRef) -> LLVMNamedMDNodeRef {
    checked!((list), |cx| cx.ir.named(list).links.next)
}

/// The list before this one, or NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetPreviousNamedMetadata(list: LLVMNamedMDNodeRef) -> LLVMNamedMDNodeRef {
    checked!((list), |cx| cx.ir.named(list).links.previous)
}

/// The name of a list.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMGetNamedMetadataName(
    list: LLVMNamedMDNodeRef,
    length: *mut usize,
) -> *const c_char {
    checked!((list), |cx| lend(cx.ir.named_name(list), c_out!(length)))
}

/// The number of nodes in the list with this name. 0 if there is no such list.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMGetNamedMetadataNumOperands(
    module: LLVMModuleRef,
    name: *const c_char,
) -> c_uint {
    checked!((module), |cx| cx
        .ir
        .find_named(module, c_str!(name))
        .map_or(0, |list| cx.ir.named_operands(list).len()))
}

/// Writes the nodes of a list, as values, to an array of `LLVMGetNamedMetadataNumOperands` items.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMGetNamedMetadataOperands(
    module: LLVMModuleRef,
    name: *const c_char,
    operands: *mut LLVMValueRef,
) {
    checked!((module), |cx| {
        let list = cx.ir.find_named(module, c_str!(name));
        let nodes: Vec<_> = list.into_iter().flat_map(|list| cx.ir.named_operands(list)).collect();
        let values = nodes.into_iter().map(|node| cx.ir.metadata_as_value(node));
        let values = values.collect::<Result<Vec<_>>>()?;
        c_fill!(cx, operands, values)
    })
}

/// Adds a node used as a value to the list with this name. With NULL, only makes the list.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMAddNamedMetadataOperand(
    module: LLVMModuleRef,
    name: *const c_char,
    node: LLVMValueRef,
) {
    checked!((module), |cx| match arg!(cx.optional_value_id(node)) {
        Some(node) => {
            let node = arg!(cx.ir.node_in(node));
            cx.ir.add_named_operand(module, c_str!(name), node)?
        }
        None => cx.ir.get_or_insert_named(module, c_str!(name)).map(drop)?,
    })
}

/// Adds a module flag, even if one has its key.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMAddModuleFlag(
    module: LLVMModuleRef,
    behavior: Unchecked<LLVMModuleFlagBehavior>,
    key: *const c_char,
    length: usize,
    value: LLVMMetadataRef,
) {
    checked!((module, value), |cx| {
        use FlagBehavior::*;
        let behavior = behavior.pick(&[Error, Warning, Require, Override, Append, AppendUnique])?;
        arg!(cx.ir.graph.expect(value, Class::OPERAND));
        cx.ir.add_flag(module, behavior, c_bytes!(key, length), value)?
    })
}

/// The value of the first flag with this key, or NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMGetModuleFlag(
    module: LLVMModuleRef,
    key: *const c_char,
    length: usize,
) -> LLVMMetadataRef {
    checked!((module), |cx| cx.ir.flag(module, c_bytes!(key, length)).and_then(|flag| flag.value))
}

/// A list of the module's flags, to free with `LLVMDisposeModuleFlagsMetadata`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMCopyModuleFlagsMetadata(
    module: LLVMModuleRef,
    count: *mut usize,
) -> *mut LLVMModuleFlagEntry {
    checked!((module), |cx| {
        let all: Vec<_> = cx.ir.flags(module).collect();
        c_out!(count).write(all.len());
        cx.add_object::<*mut LLVMModuleFlagEntry, _>(Entries(all))?
    })
}

/// The behaviour of one flag in a list. Max and Min, which LLVM-C has no names for, are 6 and 7.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMModuleFlagEntriesGetFlagBehavior(
    entries: *mut LLVMModuleFlagEntry,
    index: c_uint,
) -> Unchecked<LLVMModuleFlagBehavior> {
    call(entries, |cx| {
        Ok(Unchecked::new(Entries::<Flag>::get(cx, entries, index)?.behavior as c_uint - 1))
    })
}

/// The key of one flag in a list.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMModuleFlagEntriesGetKey(
    entries: *mut LLVMModuleFlagEntry,
    index: c_uint,
    length: *mut usize,
) -> *const c_char {
    call(entries, |cx| {
        let Flag { key, .. } = Entries::get(cx, entries, index)?;
        Ok(lend(cx.ir.graph.bytes(key).unwrap_or_default(), c_out!(length)).cast())
    })
}

/// The value of one flag in a list.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMModuleFlagEntriesGetMetadata(
    entries: *mut LLVMModuleFlagEntry,
    index: c_uint,
) -> LLVMMetadataRef {
    call(entries, |cx| {
        let Flag { value, .. } = Entries::get(cx, entries, index)?;
        Ok(cx.out(value.and_then(|value| cx.ir.graph.follow(value))))
    })
}

/// Frees a list of module flags.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDisposeModuleFlagsMetadata(entries: *mut LLVMModuleFlagEntry) {
    if needs_disposal(entries) {
        call(entries, |cx| {
            arg!(cx.take_object::<Entries<Flag>>(entries));
            Ok(())
        });
    }
}
