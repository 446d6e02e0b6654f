//! The drop-in for LLVM-C.

#[macro_use]
mod glue;

mod analysis;
mod comdat;
mod core;
mod debug_info;
mod hidden;
mod ir_reader;
mod types;
