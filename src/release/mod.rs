//! How the releases of LLVM differ, and the one step that fits a module to any of them.
//!
//! `table.rs` lists the differences. A [`Survey`] finds those that a target lacks in a module. The
//! checker reports what it finds; [`adapt`] turns that into an [`Adaptation`], which a writer lays
//! over the module. Invariants:
//! - The module is never changed.
//! - All that is refused is refused before a writer starts.
//! - What a remedy makes suits every release that its row is for, so nothing is surveyed twice.

mod adaptation;
mod attributes;
mod code;
mod difference;
mod intrinsics;
mod locals;
mod nodes;
#[cfg(test)]
mod reference;
mod shown;
mod statements;
mod step;
mod survey;
mod table;
mod target;
#[cfg(test)]
mod tests;

pub(crate) use adaptation::Adaptation;
pub(crate) use difference::Found;
pub(crate) use shown::{later_release, producer_release, shown_release};
pub(crate) use statements::{Statement, has_offset, is_debug_intrinsic};
pub(crate) use step::{adapt, losses};
pub(crate) use survey::Survey;
pub(crate) use target::Target;
