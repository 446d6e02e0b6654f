//! Modules, code and metadata: all of LLVM 22's `llvm-c/Core.h`, with its names and signatures.
//!
//! A pointer that comes with a length or a count points to that many items, and may be NULL if
//! there are none. Any other string ends in NUL. A `char *` result is the caller's, to free with
//! `LLVMDisposeMessage`; a `const char *` result lasts until its owner is changed or disposed of.
//! Functions that dispose of something accept NULL.
//!
//! A call with a wrong argument changes nothing, returns NULL or 0 (or 1, where that is the status
//! of failure), and says why: to the context's diagnostic handler, or else on standard error.
//! If it would have added to a module or changed one, verifying that module fails from then on.

mod enums;

mod contexts;

mod modules;

mod output;

mod buffers;

mod types;

mod values;

mod classes;

mod constants;

mod expressions;

mod constant_parts;

mod globals;

mod properties;

mod attributes;

mod intrinsics;

mod blocks;

mod operators;

mod control_flow;

mod bundles;

mod builder;

mod arithmetic;

mod casts;

mod build_memory;

mod build_elements;

mod build_calls;

mod build_control;

mod metadata;

mod attachments;

mod named;

mod records;

pub(super) mod managers;
