//! The names and numbers of DWARF, and of LLVM's own enumerations on debug-info nodes.
//!
//! Each family is an open integer type, so a vendor's value that has no name here survives
//! reading and printing.

#![allow(non_upper_case_globals, reason = "the names are DWARF's and LLVM's")]

#[macro_use]
mod family;

mod attributes;
mod flags;
mod languages;
mod operations;
mod tags;

pub use attributes::*;
pub(crate) use family::Family;
pub use flags::*;
pub use languages::*;
pub use operations::*;
pub use tags::*;
