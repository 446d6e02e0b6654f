//! LLVM's metadata system without LLVM.

#[cfg(not(target_pointer_width = "64"))]
compile_error!(
    "irmeta needs a 64-bit target: a handle packs its context and its id into a pointer"
);

#[macro_use]
mod error;
mod hash;
mod limits;

mod api;
mod builder;
mod capi;
mod check;
pub mod dwarf;
mod graph;
mod module;
mod schema;
mod text;
mod tools;

pub use api::*;
pub use error::{Error, ErrorKind, Position, Result};
pub use graph::Storage;
pub use module::{FlagBehavior, RecordKind, RecordOperand};
pub use schema::{Class, Field, Kind};
