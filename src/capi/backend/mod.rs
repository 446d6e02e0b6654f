//! The back end: the user's libLLVM, loaded when it is first needed and given modules as bitcode.
//!
//! Only the drop-in comes here. Invariants:
//! - No pointer of libLLVM's reaches a caller, and no handle of ours reaches libLLVM.
//! - No context is locked while LLVM reads, optimises or emits, so threads run side by side.
//! - Whatever LLVM may give up on runs [guarded](guard::guarded), and fails as an error.

mod away;
mod guard;
mod library;
mod machine;
mod outline;
mod parcel;
mod remote;
mod targets;
mod visits;

pub(crate) use away::Away;
pub(crate) use guard::set_fatal_handler;
pub(crate) use library::{Library, library, when_loaded};
pub(crate) use machine::{Machine, Recipe, Setting};
pub(crate) use targets::{Target, initialise, with_targets};
pub(crate) use visits::{Passes, emit, run_passes, run_passes_on_function};

use crate::error::{Error, ErrorKind};

/// A failure that is no mistake in a call: LLVM is missing, or cannot do what was asked.
fn failure(message: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Io, format_args!("{message}"))
}
