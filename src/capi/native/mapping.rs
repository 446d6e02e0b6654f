//! Mapping, copying and combining
//!
//! A table is two arrays of one length: the pieces that are `replaced`, and their `replacements`,
//! which may be NULL.

use super::convert::{all_held, counted_from_one, handles, optional, to_c};
use crate::api::{Combination, DistinctNodes, arg};
use crate::capi::boundary::{Unchecked, array, call_shared, call_unlocked, enter};
use crate::capi::handles::{MDContextRef, MDRef};

/// What `MDMapMetadata` does with the distinct nodes that it meets.
#[repr(C)]
#[allow(dead_code, clippy::enum_variant_names, reason = "C callers name the values")]
pub enum MDDistinctNodes {
    /// Each gets a copy, unless the table replaces it by itself. The original graph stays as it is.
    MDDistinctCopied = 1,
    /// Each stays, and its operands are changed for all its users.
    MDDistinctChanged = 2,
}

/// What `metadata` becomes when each piece in the table is replaced beneath it, as by LLVM's
/// `MapMetadata`. A replacement is not mapped in turn. Uniqued nodes above a change are made anew.
/// To map several pieces alike, map a tuple of them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDMapMetadata(
    metadata: MDRef,
    replaced: *const MDRef,
    replacements: *const MDRef,
    count: usize,
    distinct: Unchecked<MDDistinctNodes>,
) -> MDRef {
    call_shared(metadata, |cx| {
        let replaced = all_held("replaced", pointed!(array(replaced, count)))?;
        let table =
            replaced.into_iter().zip(pointed!(handles(replacements, count)).iter().copied());
        let distinct =
            arg!(counted_from_one(distinct, &[DistinctNodes::Copied, DistinctNodes::Changed]));
        cx.map_metadata(held!(metadata), &Vec::from_iter(table), distinct).map(to_c)
    })
}

/// A copy in `context` of all that `metadata` reaches in its own context.
///
/// The table gives, for pieces of that context, what stands for them in this one. It has to have
/// each that is reached and cannot be copied: a global, a local value, a constant that names a
/// global or a struct, and a temporary node. Each call copies distinct nodes anew.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDCopyMetadata(
    context: MDContextRef,
    metadata: MDRef,
    replaced: *const MDRef,
    replacements: *const MDRef,
    count: usize,
) -> MDRef {
    call_unlocked(std::ptr::null_mut(), (context, metadata), || {
        let replaced = all_held("replaced", pointed!(array(replaced, count)))?;
        let copy = enter((metadata, context), |cx| cx.transplant(held!(metadata), &replaced))?;
        enter((context, metadata), |cx| {
            arg!(cx.itself(context));
            cx.plant(&copy, pointed!(handles(replacements, count))).map(to_c)
        })
    })
}

/// How two nodes are made one. Each has the result of the `MDNode` method that it names.
#[repr(C)]
#[allow(dead_code, clippy::enum_variant_names, reason = "C callers name the values")]
pub enum MDCombination {
    /// `concatenate`: the operands of either, each once. NULL adds none.
    MDCombineConcatenate = 1,
    /// `intersect`: the operands of the first that the second has too, as `!noalias` needs.
    MDCombineIntersect = 2,
    /// `getMostGenericTBAA`: an access tag that may alias whatever either may.
    MDCombineTBAA = 3,
    /// `getMostGenericRange`: the values of either `!range`, or NULL if that is all values.
    MDCombineRange = 4,
    /// `getMostGenericAliasScope`: the scopes of either, in the domains that both have.
    MDCombineAliasScope = 5,
    /// `getMostGenericFPMath`: the `!fpmath` that allows the smaller error.
    MDCombineFPMath = 6,
}

/// One node for an instruction that takes the place of two with these attachments. NULL, as an
/// argument or as the result, is no attachment, which promises nothing.
#[unsafe(no_mangle)]
pub extern "C" fn MDNodeCombine(
    how: Unchecked<MDCombination>,
    first: MDRef,
    second: MDRef,
) -> MDRef {
    if first.is_null() && second.is_null() {
        return first;
    }
    call_shared((first, second), |cx| {
        use Combination::*;
        let how =
            arg!(counted_from_one(how, &[Concatenate, Intersect, Tbaa, Range, AliasScope, FpMath]));
        cx.combine_nodes(how, optional(first), optional(second)).map(to_c)
    })
}
