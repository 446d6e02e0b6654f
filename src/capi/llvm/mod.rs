//! The drop-in for LLVM-C.

#[macro_use]
mod glue;

mod analysis;
mod bit_reader;
mod bit_writer;
mod comdat;
mod core;
mod debug_info;
mod error;
mod error_handling;
mod hidden;
mod ir_reader;
mod linker;
mod pass_builder;
mod support;
mod target;
mod target_machine;
mod types;
