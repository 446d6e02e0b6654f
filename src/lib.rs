//! LLVM's metadata system without LLVM: build, read, check and print debug info and other metadata,
//! with the text that LLVM 22 prints.
//!
//! A [`Context`] owns everything and has all the methods. [`Metadata`], [`Value`], [`Module`] and
//! the other handles are numbers that each call checks, so a mistake is an [`Error`] that changes
//! nothing.
//!
//! ```
//! use irmeta::{Context, Field, Kind, PrintOptions, Storage};
//!
//! let mut context = Context::new();
//! let module = context.create_module("example")?;
//! let later = context.temporary_tuple(&[])?;
//! let types = context.tuple(&[Some(later)])?;
//! context.add_named_operand(module, "types", types)?;
//!
//! let fields = [(Field::Name, "int".into()), (Field::Size, 32.into())];
//! let int = context.node(Kind::BasicType, Storage::Uniqued, &fields)?;
//! context.replace_all_uses(later, Some(int))?;
//!
//! assert!(context.print_module_to_vec(module, &PrintOptions::new())?.ends_with(
//!     b"!0 = !{!1}\n!1 = !DIBasicType(name: \"int\", size: 32)\n"
//! ));
//! # Ok::<(), irmeta::Error>(())
//! ```
//!
//! | To | Start at |
//! |---|---|
//! | Make nodes | [`Context::tuple`], [`Context::node`], [`dwarf`] |
//! | Describe a program to a debugger | [`Context::create_debug_builder`] |
//! | Spell metadata in code that you print yourself | [`Speller`] |
//! | Read and print `.ll` text | [`Context::read_file`], [`Context::print_module`] |
//! | Read and write bitcode | [`Context::read_file`], [`Context::write_bitcode`] |
//! | Find out what is wrong | [`Context::check_module`] |
//! | Compare two modules | [`Context::snapshot`], [`Context::coverage`] |
//! | Map, copy and combine metadata | [`Context::map_metadata`], [`Context::combine_nodes`] |
//! | Link modules, and merge their types | [`Context::link_modules`], [`Context::remove_duplicates`] |
//!
//! # The source
//!
//! A module imports only from those above it.
//!
//! | Module | Job |
//! |---|---|
//! | `dwarf` | Names and numbers of DWARF's constants |
//! | `schema` | One table row for each field of each kind of node |
//! | `graph` | Strings, nodes, uniquing, uses, replacement |
//! | `code` | Tables of opcodes, attributes and intrinsics; types, numbers, the data layout |
//! | `module` | Values and their uses, globals, attachments, records, named metadata, spans |
//! | `builder` | Debug info, optimisation hints, instructions |
//! | `release` | What each LLVM release lacks or spells otherwise, and adapting a module to one |
//! | `text` | The reader and the printer |
//! | `bitcode` | The reader and the writer |
//! | `check` | Errors and warnings |
//! | `tools` | Diff, statistics, coverage, mapping, stripping, linking, drawing |
//! | `api` | What this crate exports |
//! | `capi` | The two C APIs, and all `unsafe` code |

#[cfg(not(target_pointer_width = "64"))]
compile_error!(
    "irmeta needs a 64-bit target: a handle packs its context and its id into a pointer"
);

#[macro_use]
mod error;
mod arena;
mod hash;
mod limits;
mod once;
mod pages;
mod sorting;
mod version;

mod api;
mod bitcode;
mod builder;
mod capi;
mod check;
mod code;
pub mod dwarf;
mod graph;
mod module;
mod release;
mod schema;
mod text;
mod tools;

pub use api::*;
pub use error::{Error, ErrorKind, Position, Result};
pub use graph::Storage;
pub use module::{FlagBehavior, RecordKind, RecordOperand};
pub use schema::{Class, Field, Kind};
pub use version::LLVM_VERSIONS;
