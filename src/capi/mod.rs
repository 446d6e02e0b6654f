//! The C boundary, and the only place for `unsafe`.
//!
//! Every exported function is one [`boundary::call`], which finds and locks the context, stops
//! panics, and reports a refusal. The rules themselves live in the layers above.

#![allow(unsafe_code, non_snake_case)]
#![allow(clippy::missing_safety_doc, reason = "each header states the rules for pointers once")]

mod boundary;
mod handles;
#[cfg(feature = "llvm-c")]
mod llvm;
mod native;
