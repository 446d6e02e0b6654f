//! Optimisation hints
//!
//! These make the nodes of LLVM's `MDBuilder`, and refuse an argument of the wrong shape. Each says
//! under which name its result is attached. Sizes and offsets are in bytes.

use std::ffi::c_char;

use super::convert::{all_held, to_c};
use crate::api::{LoopHint, TbaaMember, arg};
use crate::capi::boundary::{Unchecked, array, c_text, call_shared};
use crate::capi::handles::{MDContextRef, MDRef, MDValueRef};
use crate::error::Result;

/// A member of a TBAA type, or a part of a copy.
#[repr(C)]
pub struct MDTBAAMember {
    /// Its type, or for `MDCreateTBAAStructNode` its access tag.
    pub node: MDRef,
    /// Where it starts.
    pub offset: u64,
    /// Not used by `MDCreateTBAAStructTypeNode`.
    pub size: u64,
}

/// What LLVM's loop passes are asked to do, or told. Each is named for its `llvm.loop.*` string.
#[repr(C)]
#[allow(dead_code, clippy::enum_variant_names, reason = "C callers name the values")]
pub enum MDLoopHint {
    /// The loop ends or has a side effect, so one that has no effect can be removed.
    MDLoopMustProgress,
    /// Do only what other hints ask for.
    MDLoopDisableNonforced,
    /// Leave the loop rolled.
    MDLoopUnrollDisable,
    /// Unroll fully if the number of trips is known, and else in part.
    MDLoopUnrollEnable,
    /// Unroll fully.
    MDLoopUnrollFull,
    /// Unroll `value` times.
    MDLoopUnrollCount,
    /// Do not unroll if that needs the number of trips at run time.
    MDLoopUnrollRuntimeDisable,
    /// Do not unroll and fuse the inner loops.
    MDLoopUnrollAndJamDisable,
    /// Unroll and fuse the inner loops.
    MDLoopUnrollAndJamEnable,
    /// Unroll `value` times and fuse the inner loops.
    MDLoopUnrollAndJamCount,
    /// Vectorise if `value` is 1, and not if it is 0.
    MDLoopVectorizeEnable,
    /// Vectorise with `value` lanes.
    MDLoopVectorizeWidth,
    /// Use scalable vectors if `value` is 1, and not if it is 0.
    MDLoopVectorizeScalableEnable,
    /// Mask the last trips if `value` is 1, and run them in a scalar loop if it is 0.
    MDLoopVectorizePredicateEnable,
    /// Interleave `value` trips.
    MDLoopInterleaveCount,
    /// Split the loop so that a part can be vectorised if `value` is 1, and not if it is 0.
    MDLoopDistributeEnable,
    /// Do not copy the loop to hoist code out of one copy.
    MDLoopLicmVersioningDisable,
}

fn loop_hint(hint: Unchecked<MDLoopHint>, value: u32) -> Result<LoopHint> {
    use LoopHint::*;
    hint.pick(&[
        MustProgress,
        DisableNonforced,
        UnrollDisable,
        UnrollEnable,
        UnrollFull,
        UnrollCount(value),
        UnrollRuntimeDisable,
        UnrollAndJamDisable,
        UnrollAndJamEnable,
        UnrollAndJamCount(value),
        VectorizeEnable(value != 0),
        VectorizeWidth(value),
        VectorizeScalableEnable(value != 0),
        VectorizePredicateEnable(value != 0),
        InterleaveCount(value),
        DistributeEnable(value != 0),
        LicmVersioningDisable,
    ])
}

fn tbaa_members(members: &[MDTBAAMember]) -> Result<Vec<TbaaMember>> {
    let nodes = all_held("members", &Vec::from_iter(members.iter().map(|member| member.node)))?;
    let join = |(node, &MDTBAAMember { offset, size, .. })| TbaaMember { node, offset, size };
    Ok(nodes.into_iter().zip(members).map(join).collect())
}

/// A C string, or nothing for null.
///
/// # Safety
/// As for [`c_text`].
unsafe fn optional_text<'a>(text: *const c_char) -> Result<Option<&'a [u8]>> {
    // SAFETY: the caller's promise is the one that `c_text` asks for.
    (!text.is_null()).then(|| unsafe { c_text(text) }).transpose()
}

/// The root of a tree of TBAA types. Accesses under different roots may alias. With NULL for a
/// name, it is unlike every other.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDCreateTBAARoot(context: MDContextRef, name: *const c_char) -> MDRef {
    call_shared(context, |cx| {
        arg!(cx.itself(context));
        match pointed!(optional_text(name)) {
            Some(name) => cx.tbaa_root(name).map(to_c),
            None => cx.anonymous_tbaa_root().map(to_c),
        }
    })
}

/// A scalar type under a root or another scalar. It aliases only its ancestors and its descendants.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDCreateTBAAScalarTypeNode(name: *const c_char, parent: MDRef) -> MDRef {
    call_shared(parent, |cx| cx.tbaa_scalar(pointed!(c_text(name)), held!(parent)).map(to_c))
}

/// A struct of scalars and structs, in the order of their offsets.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDCreateTBAAStructTypeNode(
    context: MDContextRef,
    name: *const c_char,
    members: *const MDTBAAMember,
    count: usize,
) -> MDRef {
    call_shared(context, |cx| {
        arg!(cx.itself(context));
        let members = tbaa_members(pointed!(array(members, count)))?;
        cx.tbaa_struct(pointed!(c_text(name)), &members).map(to_c)
    })
}

/// For "tbaa": an access to the scalar `access` at `offset` in `base`. For a lone scalar both are
/// the same. Memory that `is_immutable` is never written.
#[unsafe(no_mangle)]
pub extern "C" fn MDCreateTBAAStructTagNode(
    base: MDRef,
    access: MDRef,
    offset: u64,
    is_immutable: bool,
) -> MDRef {
    call_shared((base, access), |cx| {
        cx.tbaa_tag(held!(base), held!(access), offset, is_immutable).map(to_c)
    })
}

/// A type in LLVM's second TBAA format, which has sizes and shares only roots with the first. A
/// scalar has no members.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDCreateTBAATypeNode(
    name: *const c_char,
    parent: MDRef,
    size: u64,
    members: *const MDTBAAMember,
    count: usize,
) -> MDRef {
    call_shared(parent, |cx| {
        let members = tbaa_members(pointed!(array(members, count)))?;
        cx.tbaa_sized_type(pointed!(c_text(name)), held!(parent), size, &members).map(to_c)
    })
}

/// For "tbaa": an access to types of the second format.
#[unsafe(no_mangle)]
pub extern "C" fn MDCreateTBAAAccessTag(
    base: MDRef,
    access: MDRef,
    offset: u64,
    size: u64,
    is_immutable: bool,
) -> MDRef {
    call_shared((base, access), |cx| {
        cx.tbaa_sized_tag(held!(base), held!(access), offset, size, is_immutable).map(to_c)
    })
}

/// For "tbaa.struct" on a `memcpy`: the access tag of each part that it copies.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDCreateTBAAStructNode(
    context: MDContextRef,
    members: *const MDTBAAMember,
    count: usize,
) -> MDRef {
    call_shared(context, |cx| {
        arg!(cx.itself(context));
        cx.tbaa_copy(&tbaa_members(pointed!(array(members, count)))?).map(to_c)
    })
}

/// A domain of alias scopes that is the same in every module that uses the name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDCreateAliasScopeDomain(
    context: MDContextRef,
    name: *const c_char,
) -> MDRef {
    call_shared(context, |cx| {
        arg!(cx.itself(context));
        cx.alias_domain(pointed!(c_text(name))).map(to_c)
    })
}

/// A domain unlike every other. The name is only for readers, and may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDCreateAnonymousAliasScopeDomain(
    context: MDContextRef,
    name: *const c_char,
) -> MDRef {
    call_shared(context, |cx| {
        arg!(cx.itself(context));
        cx.anonymous_alias_domain(pointed!(optional_text(name)).unwrap_or_default()).map(to_c)
    })
}

/// An alias scope that is the same in every module that uses the name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDCreateAliasScope(name: *const c_char, domain: MDRef) -> MDRef {
    call_shared(domain, |cx| cx.alias_scope(pointed!(c_text(name)), held!(domain)).map(to_c))
}

/// An alias scope unlike every other. The name is only for readers, and may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDCreateAnonymousAliasScope(name: *const c_char, domain: MDRef) -> MDRef {
    call_shared(domain, |cx| {
        let name = pointed!(optional_text(name)).unwrap_or_default();
        cx.anonymous_alias_scope(name, held!(domain)).map(to_c)
    })
}

/// For "alias.scope", the scopes that an access is in, and "noalias", those that it stays out of.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDCreateAliasScopeList(
    context: MDContextRef,
    scopes: *const MDRef,
    count: usize,
) -> MDRef {
    call_shared(context, |cx| {
        arg!(cx.itself(context));
        let scopes = all_held("scopes", pointed!(array(scopes, count)))?;
        cx.alias_scope_list(&scopes).map(to_c)
    })
}

/// For "llvm.access.group": a new group of memory accesses. An access in several takes their tuple.
#[unsafe(no_mangle)]
pub extern "C" fn MDCreateAccessGroup(context: MDContextRef) -> MDRef {
    call_shared(context, |cx| {
        arg!(cx.itself(context));
        cx.access_group().map(to_c)
    })
}

/// A property for `MDCreateLoopID`. `value` is 0 for a hint that takes none.
#[unsafe(no_mangle)]
pub extern "C" fn MDCreateLoopHint(
    context: MDContextRef,
    hint: Unchecked<MDLoopHint>,
    value: u32,
) -> MDRef {
    call_shared(context, |cx| {
        arg!(cx.itself(context));
        cx.loop_hint(arg!(loop_hint(hint, value)).check_holds(value)?).map(to_c)
    })
}

/// A property for `MDCreateLoopID`: accesses in these groups do not depend on other trips.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDCreateParallelAccesses(
    context: MDContextRef,
    groups: *const MDRef,
    count: usize,
) -> MDRef {
    call_shared(context, |cx| {
        arg!(cx.itself(context));
        let groups = all_held("groups", pointed!(array(groups, count)))?;
        cx.parallel_accesses(&groups).map(to_c)
    })
}

/// For "llvm.loop" on each branch back to the head of one loop. A property is any tuple that starts
/// with a name, or a location: first that of the loop's start, then that of its end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDCreateLoopID(
    context: MDContextRef,
    properties: *const MDRef,
    count: usize,
) -> MDRef {
    call_shared(context, |cx| {
        arg!(cx.itself(context));
        let properties = all_held("properties", pointed!(array(properties, count)))?;
        cx.loop_id(&properties).map(to_c)
    })
}

/// For "range": from `low` up to but not including `high`, wrapping round if need be. Both are
/// integer constants of one type. NULL, and no error, if they are equal, which allows every value.
#[unsafe(no_mangle)]
pub extern "C" fn MDCreateRange(low: MDValueRef, high: MDValueRef) -> MDRef {
    call_shared((low, high), |cx| cx.range(held!(low), held!(high)).map(to_c))
}

/// For "prof" on a branch, a switch or a select: a weight for each way. `is_expected` says that they
/// come from the programmer, not from a profile.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDCreateBranchWeights(
    context: MDContextRef,
    weights: *const u32,
    count: usize,
    is_expected: bool,
) -> MDRef {
    call_shared(context, |cx| {
        arg!(cx.itself(context));
        cx.branch_weights(pointed!(array(weights, count)), is_expected).map(to_c)
    })
}

/// For "prof" on a branch whose condition nearly always is `outcome`.
#[unsafe(no_mangle)]
pub extern "C" fn MDCreateLikelyBranchWeights(context: MDContextRef, outcome: bool) -> MDRef {
    call_shared(context, |cx| {
        arg!(cx.itself(context));
        cx.likely_branch_weights(outcome).map(to_c)
    })
}

/// For "prof" on a function: how often it is entered. `imports` are the GUIDs of the functions that
/// ThinLTO has to import for it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDCreateFunctionEntryCount(
    context: MDContextRef,
    entries: u64,
    is_synthetic: bool,
    imports: *const u64,
    count: usize,
) -> MDRef {
    call_shared(context, |cx| {
        arg!(cx.itself(context));
        cx.entry_count(entries, is_synthetic, pointed!(array(imports, count))).map(to_c)
    })
}

/// For "fpmath": the error that is allowed, in units in the last place. NULL, and no error, for 0.
#[unsafe(no_mangle)]
pub extern "C" fn MDCreateFPMath(context: MDContextRef, accuracy: f32) -> MDRef {
    call_shared(context, |cx| {
        arg!(cx.itself(context));
        cx.fp_math(accuracy).map(to_c)
    })
}

/// For "callees": all the functions that an indirect call can reach.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDCreateCallees(
    context: MDContextRef,
    functions: *const MDValueRef,
    count: usize,
) -> MDRef {
    call_shared(context, |cx| {
        arg!(cx.itself(context));
        let functions = all_held("functions", pointed!(array(functions, count)))?;
        cx.callees(&functions).map(to_c)
    })
}
