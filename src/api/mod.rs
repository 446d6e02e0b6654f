//! The safe Rust API: a [`Context`], and checked handles to what is in it.
//!
//! The native C API is a thin layer over this one.

mod attachments;
mod code;
mod debug_info;
mod field_values;
mod fields;
mod findings;
pub(crate) mod handle;
mod hints;
mod mapping;
mod metadata;
mod minor_handles;
mod modules;
mod operands;
mod spelling;
mod text;
mod tools;
mod values;

use std::sync::atomic::{AtomicU32, Ordering};

pub use debug_info::*;
pub use field_values::{FieldType, FieldValue};
pub use findings::*;
pub(crate) use handle::{Handle, Object, ObjectId, about_argument, arg};
pub use handle::{Metadata, Module, NamedMetadata, Record, Type, Value};
pub use hints::*;
pub use mapping::{Combination, DistinctNodes};
pub use modules::ModuleFlag;
pub use operands::Use;
pub use spelling::Speller;
pub(crate) use text::load;
pub use text::{PrintOptions, split_bitcode, write_file};
pub use tools::*;
pub use values::ValueKind;

use crate::arena::Arena;
use crate::code::Sizes;
use crate::hash::ContentMap;
use crate::module::Ir;

/// Owns metadata, types, values and modules. Dropping it frees them all.
///
/// Handles are plain numbers that every call checks: one from another context, or to something
/// that has been deleted, is an error. A context can move between threads.
pub struct Context {
    pub(crate) ir: Ir,
    /// The part of every handle that names this context.
    tag: u32,
    /// Builders and the like.
    objects: Arena<ObjectId, handle::Kept>,
    debug_info: debug_info::OpenDebugInfo,
    uses: minor_handles::Uses,
    links: crate::tools::Series,
    /// For each data layout that has been asked about, by its text.
    sizes: ContentMap<Vec<u8>, Sizes>,
    /// Findings that a caller of LLVM-C did not ask for. See [`Context::advise`].
    pub(crate) advice: Vec<String>,
}

impl Context {
    /// An empty context.
    pub fn new() -> Context {
        static NEXT: AtomicU32 = AtomicU32::new(0);
        let top = 1 << (handle::TAG_BITS - 1);
        Context::tagged(top | (NEXT.fetch_add(1, Ordering::Relaxed) % top))
    }

    pub(crate) fn tagged(tag: u32) -> Context {
        Context {
            ir: Ir::default(),
            tag,
            objects: Arena::default(),
            debug_info: Default::default(),
            uses: Default::default(),
            links: Default::default(),
            sizes: ContentMap::default(),
            advice: Vec::new(),
        }
    }

    /// The sizes of the context's types under a data layout.
    pub(crate) fn sizes(&mut self, layout: &[u8]) -> (&mut Sizes, &Ir) {
        (self.sizes.entry_ref(layout).or_insert_with(|| Sizes::new(layout)), &self.ir)
    }

    /// Raises a warning that goes to the handler when the call ends. Without a handler it is shown
    /// only under `IRMETA_WARNINGS=1`, since a frontend's users would see it on every build.
    pub(crate) fn advise(&mut self, warning: String) {
        self.advice.push(warning);
    }
}

impl Default for Context {
    fn default() -> Context {
        Context::new()
    }
}

impl std::fmt::Debug for Context {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Context").finish_non_exhaustive()
    }
}

/// Makes the Rust in the guide a doc test.
#[cfg(doctest)]
#[doc = include_str!("../../docs/c-api.md")]
struct Guide;
