//! Debug info, with the names and signatures of LLVM 22's `llvm-c/DebugInfo.h`.
//!
//! Sizes, alignments and offsets are in bits. A string is a pointer and a length, an array a
//! pointer and a count, and either pointer may be NULL if there is nothing to point to. A scope,
//! file or type may be NULL unless the function says otherwise. A temporary node of any kind fits
//! wherever a node is due.
//!
//! A call with a wrong argument changes nothing, returns NULL or 0, and says why: to the
//! context's diagnostic handler, or else on standard error.

#![allow(clippy::too_many_arguments, reason = "the signatures are LLVM's")]

#[macro_use]
mod arguments;

mod enums;

mod builder;

mod scopes;

mod simple_types;

mod members;

mod composite_types;

mod variables;

mod imports;

mod records;

mod nodes;

mod getters;
