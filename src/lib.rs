//! LLVM's metadata system without LLVM.

pub mod dwarf;
