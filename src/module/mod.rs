//! What metadata attaches to and wraps: types, values, code, records, and modules.
//!
//! Code is carried, never compiled. Invariants:
//! - Ids that a caller passes have been checked to be live. Ids that the structures here hold of
//!   each other always are, except in lists of users and in a file's list of items.
//! - Metadata that is held here may have been replaced since, and is followed when it is read.
//! - A refused call has changed nothing that a module prints.

mod arena;
mod attachments;
mod code;
mod constants;
mod fields;
mod globals;
mod integer;
mod kinds;
mod lists;
mod metadata_operands;
mod named;
mod names;
mod opcode;
mod pieces;
mod records;
mod source;
mod spelling;
mod texts;
mod types;
mod users;
mod values;
mod wrappers;

pub(crate) use arena::{Arena, Chain, Id, Linked, Links, id};
pub(crate) use code::{Block, Body, Instruction, Parts, Place, Slot, template};
pub(crate) use constants::{Constant, Form};
pub(crate) use fields::Given;
pub(crate) use globals::{CarriedGlobal, Global, GlobalClass, Properties};
pub(crate) use integer::Integer;
pub(crate) use kinds::KindId;
use lists::{List, Lists};
pub use named::FlagBehavior;
pub(crate) use named::{Flag, MODULE_FLAGS, Named, NamedId};
pub(crate) use opcode::Opcode;
pub(crate) use records::{Record, RecordId};
pub use records::{RecordKind, RecordOperand};
pub(crate) use source::{Definition, Heading, Item, Source, Span, position_on_line};
pub(crate) use spelling::{name_in, unescape, write_metadata_name, write_name};
pub(crate) use spelling::{write_number, write_padded, write_quoted};
pub(crate) use texts::{Terminated, TextId, Texts};
pub(crate) use types::{FloatKind, TypeId, TypeKind, Types};
pub(crate) use values::{Argument, Value, ValueId, ValueKind, Values};

use crate::error::Result;
use crate::graph::{Graph, Md};
use crate::hash::IdMap;

id! {
    /// A module.
    ModuleId
}

/// Everything in one context, under plain ids. The layers above add their methods to it.
#[derive(Default)]
pub(crate) struct Ir {
    pub(crate) graph: Graph,
    pub(crate) types: Types,
    pub(crate) values: Values,
    pub(crate) texts: Texts,
    pub(crate) modules: Arena<ModuleId, Box<Module>>,
    pub(crate) records: Arena<RecordId, Record>,
    pub(crate) named: Arena<NamedId, Named>,
    constants: constants::Constants,
    kinds: kinds::CustomKinds,
    metadata_values: IdMap<Md, ValueId>,
    recent_sizes: [Option<Md>; 32],
    value_lists: Lists<ValueId>,
    slot_lists: Lists<Slot>,
    attachment_lists: Lists<attachments::Attachment>,
}

#[derive(Debug, Default)]
pub(crate) struct Module {
    pub(crate) identifier: Terminated,
    /// By [`Heading`].
    headings: [Terminated; 4],
    /// By [`GlobalClass`].
    pub(crate) globals: [Chain<ValueId>; 4],
    symbols: names::Symbols,
    pub(crate) named: Chain<NamedId>,
    named_by_name: IdMap<TextId, NamedId>,
    /// How the C APIs print it.
    pub(crate) keep_numbers: bool,
    pub(crate) llvm_version: Option<u32>,
    /// The file that it was read from.
    pub(crate) source: Option<Box<Source>>,
}

impl Module {
    /// The source file's name, the data layout, the triple or the assembly, with a NUL after it.
    pub(crate) fn heading(&self, heading: Heading) -> &[u8] {
        &self.headings[heading as usize]
    }

    pub(crate) fn set_heading(&mut self, heading: Heading, text: &[u8]) {
        let mut text = text.to_vec();
        if heading == Heading::InlineAsm && text.last().is_some_and(|&last| last != b'\n') {
            text.push(b'\n');
        }
        self.headings[heading as usize] = Terminated::new(&text);
        if let Some(source) = &mut self.source
            && !source.new_headings.contains(&heading)
        {
            source.new_headings.push(heading);
            let old = source.headings.iter().filter(|(other, _)| *other == heading);
            Vec::from_iter(old.map(|&(_, span)| span))
                .into_iter()
                .for_each(|span| source.cut(span));
        }
    }
}

impl Ir {
    /// An empty module whose identifier and source file are `name`.
    pub(crate) fn create_module(&mut self, name: &[u8]) -> Result<ModuleId> {
        let mut module = Module { identifier: Terminated::new(name), ..Module::default() };
        module.set_heading(Heading::SourceFilename, name);
        self.modules.insert(module.into())
    }

    /// Frees a module and its code. Its metadata stays in the context.
    pub(crate) fn dispose_module(&mut self, module: ModuleId) -> Result<()> {
        for id in
            self.modules[module].source.take().iter().flat_map(|source| &source.implied_values)
        {
            if let Some(Value { wrapper: Some(wrapper), ty: Some(ty), name, .. }) =
                self.values.mortal.remove(*id)
            {
                self.texts.release(name);
                self.end_wrapper(wrapper, ty, true)?;
            }
        }
        while let Some(named) = self.modules[module].named.first {
            self.erase_named(named);
        }
        self.destroy_code(module)?;
        self.modules.remove(module);
        Ok(())
    }
}
