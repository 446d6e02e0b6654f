//! LLVM's text: the reader and the printer.
//!
//! The reader decodes all of a file, and notes where each thing stood. The printer writes what
//! LLVM 22 writes; for a module that was read, it copies the file's bytes wherever those still hold.

mod file;
mod print;
mod read;
mod staging;

pub use file::write_file;
pub(crate) use file::{about_path, is_open_already, write_stream};
pub use print::PrintOptions;
pub(crate) use print::{Pieces, Printed, Speller, defined_nodes, node_numbers, with_pieces};
pub(crate) use print::{print_module, print_module_to_path, print_options, source_length};
pub(crate) use print::{print_reached, print_record, print_value};
pub(crate) use read::set_spelled_attributes;
pub(crate) use read::{add_spelled_instruction, read_constant, read_module, read_type};
pub(crate) use read::{attachment_landmarks, item_landmarks};
