//! Attachments
//!
//! Instructions, functions, global variables and ifuncs hold attachments. A kind is named without
//! its `!`: "dbg", "tbaa", or any name of the caller's own.

use std::ffi::c_char;

use super::convert::{fill, lend_name, optional, to_c};
use crate::api::arg;
use crate::capi::boundary::{c_text, call_or, call_shared};
use crate::capi::handles::{MDContextRef, MDRef, MDValueRef};

/// A node that is attached to a value.
#[repr(C)]
pub struct MDAttachment {
    /// The name of its kind, which lasts as long as the context.
    pub kind: *const c_char,
    pub node: MDRef,
}

/// Makes `node` the only attachment of its kind, or removes the kind if `node` is NULL. "dbg" takes
/// a `DILocation` on an instruction, a `DISubprogram` on a function, and a
/// `DIGlobalVariableExpression` on a variable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDValueSetMetadata(
    holder: MDValueRef,
    kind: *const c_char,
    node: MDRef,
) -> bool {
    call_shared((holder, node), |cx| {
        cx.set_attachment(held!(holder), pointed!(c_text(kind)), optional(node)).map(|()| true)
    })
}

/// Attaches `node` to a function or a variable, after any others of its kind.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDGlobalAddMetadata(
    holder: MDValueRef,
    kind: *const c_char,
    node: MDRef,
) -> bool {
    call_shared((holder, node), |cx| {
        cx.add_attachment(held!(holder), pointed!(c_text(kind)), held!(node)).map(|()| true)
    })
}

/// The first attachment of a kind, or NULL if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDValueGetMetadata(holder: MDValueRef, kind: *const c_char) -> MDRef {
    call_shared(holder, |cx| cx.attachment(held!(holder), pointed!(c_text(kind))).map(to_c))
}

/// All attachments, in the order of the text. A value that cannot hold any has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDValueGetAllMetadata(
    holder: MDValueRef,
    out: *mut MDAttachment,
    capacity: usize,
) -> usize {
    call_shared(holder, |cx| {
        let all = cx.attachments(held!(holder))?.into_iter();
        let all = all.map(|(kind, node)| MDAttachment { kind: lend_name(kind), node: to_c(node) });
        // SAFETY: the caller has room for `capacity` items.
        unsafe { fill(out, capacity, all) }
    })
}

/// Removes all attachments.
#[unsafe(no_mangle)]
pub extern "C" fn MDValueClearMetadata(holder: MDValueRef) -> bool {
    call_shared(holder, |cx| cx.clear_attachments(held!(holder)).map(|()| true))
}

/// The number of a kind, which is added if it is new. LLVM's fixed kinds are 0 ("dbg") to 46.
/// Attachments print in the order of these numbers. A refused call returns UINT32_MAX.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDContextGetAttachmentKindID(
    context: MDContextRef,
    name: *const c_char,
) -> u32 {
    call_or(u32::MAX, context, |cx| {
        arg!(cx.itself(context));
        cx.attachment_kind_id(pointed!(c_text(name)))
    })
}

/// The names of the context's kinds, by number. They last as long as the context.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDContextGetAttachmentKinds(
    context: MDContextRef,
    out: *mut *const c_char,
    capacity: usize,
) -> usize {
    call_shared(context, |cx| {
        arg!(cx.itself(context));
        // SAFETY: the caller has room for `capacity` items.
        unsafe { fill(out, capacity, cx.attachment_kinds().map(lend_name)) }
    })
}
