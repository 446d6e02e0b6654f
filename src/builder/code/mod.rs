//! Builds instructions and constants as LLVM's `IRBuilder` does, and refuses what that asserts.
//!
//! What operands an instruction takes is the module's rule. This folder adds what LLVM's builder
//! adds to that: defaults from the data layout, instructions that stand for a longer sequence, and
//! folding, which is also how every constant expression is made.

mod arithmetic;
mod calls;
mod constants;
mod control;
mod fold;
mod memory;
mod site;

pub(crate) use arithmetic::{Cast, as_binary, cast_opcode};
pub(crate) use calls::Extras;
pub(crate) use constants::*;
pub(crate) use control::add_to;
pub(crate) use fold::{const_all_ones, const_expression};
pub(crate) use site::{Builder, Emitter};
