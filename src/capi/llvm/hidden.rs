//! The two contexts that no caller creates, and the buffers and the like that live in one of them.

use std::sync::Arc;

use crate::api::handle::tag_of;
use crate::api::{Handle, Object};
use crate::capi::boundary::registry::{HOUSEKEEPING, Lasting};
use crate::capi::boundary::{enter, enter_hosted};
use crate::error::Result;

static GLOBAL: Lasting = Lasting::new();

/// The handle of LLVM-C's global context. Null while no context can be made.
pub(super) fn global_context() -> u64 {
    GLOBAL.get_or_create().unwrap_or(0)
}

pub(super) fn is_global_context(handle: u64) -> bool {
    handle != 0 && GLOBAL.handle() == handle
}

/// Keeps an object that belongs to no context. No context may be locked.
pub(super) fn keep<T>(object: impl Object) -> Result<*mut T> {
    enter(HOUSEKEEPING.get_or_create()?, |context| context.add_object(object))
}

/// Works on an object that was kept. No context may be locked.
pub(super) fn edit<T: Object, R>(handle: impl Handle, work: impl FnOnce(&mut T) -> R) -> Result<R> {
    enter_hosted(handle, |hosted| Ok(work(hosted.context.object(handle)?.0)))
}

pub(super) fn copy_of<T: Object + Clone>(handle: impl Handle) -> Result<T> {
    edit(handle, |object: &mut T| object.clone())
}

/// Frees an object that was kept, unless the handle is null.
pub(super) fn dispose<T: Object>(handle: impl Handle) -> Result<()> {
    match handle.bits() {
        0 => Ok(()),
        _ => enter_hosted(handle, |hosted| hosted.context.take_object::<T>(handle)).map(drop),
    }
}

/// Whether a handle claims to be one that [`keep`] gave.
pub(super) fn is_kept(handle: u64) -> bool {
    HOUSEKEEPING.handle() != 0 && tag_of(HOUSEKEEPING.handle()) == tag_of(handle)
}

/// The bytes of a file. A module that is read from them shares them.
#[derive(Clone)]
pub(super) struct Buffer {
    pub(super) name: Vec<u8>,
    pub(super) text: Arc<Vec<u8>>,
}

impl Object for Buffer {
    const NOUN: &'static str = "a memory buffer";
}

pub(super) fn keep_buffer<T>(name: &[u8], mut text: Vec<u8>) -> Result<*mut T> {
    // Callers of `LLVMGetBufferStart` count on a NUL after the text.
    text.reserve_exact(1);
    text.spare_capacity_mut()[0].write(0);
    keep(Buffer { name: name.to_vec(), text: text.into() })
}
