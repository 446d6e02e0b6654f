//! The drop-in for LLVM-C.

mod analysis;
mod core;
mod debug_info;
mod ir_reader;
mod types;
