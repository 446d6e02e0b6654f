//! Named metadata
//!
//! A name is given without its `!`.

use std::ffi::c_char;

use super::convert::{fill, lend_name, to_c};
use crate::api::arg;
use crate::capi::boundary::{c_text, call_shared};
use crate::capi::handles::{MDModuleRef, MDNamedRef, MDRef};

/// Adds a node to the module's list of this name, which is made if need be.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDModuleAddNamedOperand(
    module: MDModuleRef,
    name: *const c_char,
    node: MDRef,
) -> bool {
    call_shared((module, node), |cx| {
        cx.add_named_operand(held!(module), pointed!(c_text(name)), held!(node)).map(|()| true)
    })
}

/// The module's list of this name, which is made if need be.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDModuleGetOrInsertNamed(
    module: MDModuleRef,
    name: *const c_char,
) -> MDNamedRef {
    call_shared(module, |cx| cx.named(held!(module), pointed!(c_text(name))).map(to_c))
}

/// The module's list of this name, or NULL if it has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDModuleGetNamed(module: MDModuleRef, name: *const c_char) -> MDNamedRef {
    call_shared(module, |cx| cx.find_named(held!(module), pointed!(c_text(name))).map(to_c))
}

/// The module's first list, or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn MDModuleGetFirstNamed(module: MDModuleRef) -> MDNamedRef {
    call_shared(module, |cx| Ok(cx.out(cx.ir.module(arg!(cx.module_id(module))).named.first)))
}

/// The next list in the module, or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn MDNamedGetNext(named: MDNamedRef) -> MDNamedRef {
    call_shared(named, |cx| Ok(cx.out(cx.ir.named(arg!(cx.named_id(named))).links.next)))
}

/// A list's name.
#[unsafe(no_mangle)]
pub extern "C" fn MDNamedGetName(named: MDNamedRef) -> *const c_char {
    call_shared(named, |cx| cx.named_name(held!(named)).map(lend_name))
}

/// How many nodes a list has.
#[unsafe(no_mangle)]
pub extern "C" fn MDNamedGetNumOperands(named: MDNamedRef) -> usize {
    call_shared(named, |cx| Ok(cx.named_operands(held!(named))?.len()))
}

/// One node of a list. NULL stands for a temporary that was deleted, and is not printed.
#[unsafe(no_mangle)]
pub extern "C" fn MDNamedGetOperand(named: MDNamedRef, index: usize) -> MDRef {
    call_shared(named, |cx| Ok(cx.out(cx.ir.named_operand(arg!(cx.named_id(named)), index)?)))
}

/// All nodes of a list at once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDNamedGetOperands(
    named: MDNamedRef,
    out: *mut MDRef,
    capacity: usize,
) -> usize {
    call_shared(named, |cx| {
        // SAFETY: the caller has room for `capacity` items.
        unsafe { fill(out, capacity, cx.named_operands(held!(named))?.map(to_c)) }
    })
}

/// Adds a node at the end of a list.
#[unsafe(no_mangle)]
pub extern "C" fn MDNamedAddOperand(named: MDNamedRef, node: MDRef) -> bool {
    call_shared((named, node), |cx| cx.push_named_operand(held!(named), held!(node)).map(|()| true))
}

/// Replaces one node of a list.
#[unsafe(no_mangle)]
pub extern "C" fn MDNamedSetOperand(named: MDNamedRef, index: usize, node: MDRef) -> bool {
    call_shared((named, node), |cx| {
        cx.set_named_operand(held!(named), index, held!(node)).map(|()| true)
    })
}

/// Empties a list.
#[unsafe(no_mangle)]
pub extern "C" fn MDNamedClearOperands(named: MDNamedRef) -> bool {
    call_shared(named, |cx| cx.clear_named(held!(named)).map(|()| true))
}

/// Removes a list from its module.
#[unsafe(no_mangle)]
pub extern "C" fn MDNamedErase(named: MDNamedRef) -> bool {
    call_shared(named, |cx| cx.erase_named(held!(named)).map(|()| true))
}
