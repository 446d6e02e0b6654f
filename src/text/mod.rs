//! LLVM's text: the reader and the printer.
//!
//! The reader opens the metadata in a file and carries the code around it as it is. The printer
//! writes what LLVM 22 writes; for a module that was read, it copies the file and replaces only
//! the stretches that hold metadata.

mod file;
mod print;
mod read;

pub(crate) use file::about_path;
pub use file::write_file;
pub use print::PrintOptions;
pub(crate) use print::{Pieces, Printed, Speller, check_llvm_version};
