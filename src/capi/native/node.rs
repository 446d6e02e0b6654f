//! Nodes: tuples and specialised nodes alike

use super::convert::{counted_from_one, fill, optional, to_c};
use crate::capi::boundary::{Unchecked, call};
use crate::capi::handles::MDRef;
use crate::error::Result;
use crate::graph::Storage;

/// How a node relates to others with the same content.
#[repr(C)]
#[allow(clippy::enum_variant_names, reason = "C has one scope for all names")]
pub enum MDStorage {
    /// There is one node for each content.
    MDUniqued = 1,
    /// The node has an identity of its own.
    MDDistinct = 2,
    /// A forward reference.
    MDTemporary = 3,
}

pub(crate) fn storage_from_c(storage: Unchecked<MDStorage>) -> Result<Storage> {
    counted_from_one(storage, &[Storage::Uniqued, Storage::Distinct, Storage::Temporary])
}

/// Whether a node is uniqued, distinct or temporary.
#[unsafe(no_mangle)]
pub extern "C" fn MDNodeGetStorage(node: MDRef) -> Unchecked<MDStorage> {
    call(node, |cx| {
        let storage = match cx.storage(held!(node))? {
            Storage::Uniqued => MDStorage::MDUniqued,
            Storage::Distinct => MDStorage::MDDistinct,
            Storage::Temporary => MDStorage::MDTemporary,
        };
        Ok(Unchecked::new(storage as u32))
    })
}

/// Whether a node is neither temporary nor a uniqued one that waits, directly or not, for a
/// temporary.
#[unsafe(no_mangle)]
pub extern "C" fn MDNodeIsResolved(node: MDRef) -> bool {
    call(node, |cx| cx.is_resolved(held!(node)))
}

/// How many operands a uniqued node still waits for.
#[unsafe(no_mangle)]
pub extern "C" fn MDNodeGetNumUnresolved(node: MDRef) -> usize {
    call(node, |cx| cx.unresolved_count(held!(node)))
}

/// How many operands a node has.
#[unsafe(no_mangle)]
pub extern "C" fn MDNodeGetNumOperands(node: MDRef) -> usize {
    call(node, |cx| Ok(cx.operands(held!(node))?.len()))
}

/// One operand, which may be NULL. Those of a specialised node are in LLVM's order.
#[unsafe(no_mangle)]
pub extern "C" fn MDNodeGetOperand(node: MDRef, index: usize) -> MDRef {
    call(node, |cx| cx.operand(held!(node), index).map(to_c))
}

/// All operands at once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDNodeGetOperands(node: MDRef, out: *mut MDRef, capacity: usize) -> usize {
    // SAFETY: the caller has room for `capacity` items.
    call(node, |cx| unsafe { fill(out, capacity, cx.operands(held!(node))?.map(to_c)) })
}

/// Replaces one operand by another, or by NULL. A uniqued node that then equals another merges
/// with it if it is unresolved, and turns distinct if not. One that holds itself turns distinct.
#[unsafe(no_mangle)]
pub extern "C" fn MDNodeReplaceOperandWith(node: MDRef, index: usize, operand: MDRef) -> bool {
    call((node, operand), |cx| {
        cx.replace_operand(held!(node), index, optional(operand)).map(|()| true)
    })
}

/// A new temporary node with the content of `node`.
#[unsafe(no_mangle)]
pub extern "C" fn MDNodeClone(node: MDRef) -> MDRef {
    call(node, |cx| cx.clone_node(held!(node)).map(to_c))
}

/// Replaces every use of a temporary node, a placeholder or a `DIAssignID`, and deletes it. Its
/// handle leads to `replacement`, which may be NULL, from then on. Nodes that become equal merge.
/// What has been attached, or put in named metadata, can only be replaced by a node or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn ReplaceAllUsesWith(old: MDRef, replacement: MDRef) -> bool {
    call((old, replacement), |cx| {
        cx.replace_all_uses(held!(old), optional(replacement)).map(|()| true)
    })
}

/// Makes a temporary node uniqued, or replaces it by the uniqued node that it equals.
#[unsafe(no_mangle)]
pub extern "C" fn MDNodeReplaceWithUniqued(temporary: MDRef) -> MDRef {
    call(temporary, |cx| cx.replace_with_uniqued(held!(temporary)).map(to_c))
}

/// Makes a temporary node distinct.
#[unsafe(no_mangle)]
pub extern "C" fn MDNodeReplaceWithDistinct(temporary: MDRef) -> MDRef {
    call(temporary, |cx| cx.replace_with_distinct(held!(temporary)).map(to_c))
}

/// Makes a temporary node uniqued if it can be, and distinct if not.
#[unsafe(no_mangle)]
pub extern "C" fn MDNodeReplaceWithPermanent(temporary: MDRef) -> MDRef {
    call(temporary, |cx| cx.replace_with_permanent(held!(temporary)).map(to_c))
}

/// Deletes a temporary node or a placeholder. Operands that held it become NULL.
#[unsafe(no_mangle)]
pub extern "C" fn MDNodeDeleteTemporary(temporary: MDRef) -> bool {
    call(temporary, |cx| cx.delete_temporary(held!(temporary)).map(|()| true))
}

/// Resolves a node and the nodes beneath it, which a cycle keeps waiting for each other. It is an
/// error if one of them still waits for a temporary.
#[unsafe(no_mangle)]
pub extern "C" fn MDNodeResolveCycles(node: MDRef) -> bool {
    call(node, |cx| cx.resolve_cycles(held!(node)).map(|()| true))
}
