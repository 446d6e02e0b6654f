//! The C boundary, and the only place for `unsafe`.
//!
//! Every exported function is one [`boundary::call`], which finds and locks the context, stops
//! panics, and reports a refusal. The rules themselves live in the layers above.

#![allow(unsafe_code, non_snake_case)]
#![allow(clippy::missing_safety_doc, reason = "each header states the rules for pointers once")]

mod boundary;
mod handles;
// These two are always checked, so that what only they call is known to be alive. Without the
// feature they export nothing, and no code is made for them.
#[cfg_attr(not(feature = "llvm-c"), allow(dead_code))]
mod backend;
#[cfg_attr(not(feature = "llvm-c"), allow(dead_code))]
mod llvm;
mod native;
