//! LLVM's bitcode: the reader and the writer.
//!
//! `bits` is the container, which knows nothing of IR. What its records mean is in tables that both
//! directions walk: `forms.rs` for code and globals, and the schema for nodes.

mod bits;
mod codes;
mod forms;
mod read;
mod split;
#[cfg(test)]
mod tests;
mod wrapper;
mod write;

pub(crate) use read::{KEPT_LIST, label, read_back, read_module};
pub use split::split_bitcode;
pub(crate) use wrapper::is_bitcode;
pub(crate) use write::{StructNames, write_module};
