//! The C boundary, and the only place for `unsafe`.
//!
//! Every exported function is one [`boundary::call`], which finds and locks the context, stops
//! panics, and reports a refusal. The rules themselves live in the layers above.

#![allow(unsafe_code, non_snake_case)]
#![allow(clippy::missing_safety_doc, reason = "each header states the rules for pointers once")]

mod boundary;
mod handles;
// It is always checked, so that what only it calls is known to be alive. Without the feature it
// exports nothing, and no code is made for it.
#[cfg_attr(not(feature = "llvm-c"), allow(dead_code))]
mod llvm;
mod native;
