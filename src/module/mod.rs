//! Modules and all that is in them: values and their uses, globals, blocks, instructions,
//! attachments, records and named metadata. Code has one form, whether it was built or read.
//!
//! Other folders get shared references to these structures, and change them only through the
//! methods of [`Ir`], each of which leaves these invariants true:
//! - Ids that a caller passes have been checked to be live. Ids that the structures here hold of
//!   each other always are, except in a file's list of items.
//! - Every operand is on the list of uses of its value, unless that is plain data or metadata.
//! - An instruction has the operands and the detail of its shape. Their types were right when it
//!   was made; an edit can spoil them, which the checker finds.
//! - Metadata that is held here may have been replaced since, and is followed when it is read.
//! - A refused call has changed nothing that a module prints.

mod accessors;
mod aggregates;
mod attachments;
mod attribute_edits;
mod bitcode_file;
mod blocks;
mod comdats;
mod constants;
mod declarations;
mod delete;
mod fields;
mod forward;
mod globals;
mod instructions;
mod kinds;
mod lists;
mod named;
mod names;
mod opaque;
mod record_index;
mod record_values;
mod records;
mod redefine;
mod replace;
mod scopes;
mod site;
mod source;
mod spelled;
mod spellings;
mod texts;
mod typing;
mod uses;
mod values;
mod wrappers;

pub(crate) use attribute_edits::Attributed;
pub(crate) use bitcode_file::BitcodeFile;
pub(crate) use blocks::Block;
pub(crate) use fields::Given;
pub(crate) use globals::{Extra, Global, GlobalClass};
pub(crate) use instructions::{Instruction, Parts, Place};
pub(crate) use kinds::KindId;
use lists::{List, Lists};
pub use named::FlagBehavior;
pub(crate) use named::{Flag, MODULE_FLAGS, NamedId};
pub(crate) use records::RecordId;
pub use records::{RecordKind, RecordOperand};
pub(crate) use site::Site;
pub(crate) use source::position_on_line;
pub(crate) use source::{Definition, Group, Heading, Item, Origin, Source, Span, TypeDefinition};
pub(crate) use spellings::Spelling;
use texts::{TextId, Texts};
pub(crate) use uses::Use;
use values::Value;
pub(crate) use values::{Argument, ValueKind};

use crate::arena::{Arena, Chain, id};
use crate::code::{Attributes, ComdatId, DataLayout, Details, Opaque, OpaqueId};
use crate::code::{Terminated, Types, ValueId};
use crate::error::Result;
use crate::graph::{Graph, Md};
use crate::hash::IdMap;
use crate::version::Release;

id! {
    /// A module.
    ModuleId
}

/// Everything in one context, under plain ids. The four stores that the folders below own are
/// open to all, since each keeps its own invariants.
#[derive(Default)]
pub(crate) struct Ir {
    pub(crate) graph: Graph,
    pub(crate) types: Types,
    pub(crate) attributes: Attributes,
    pub(crate) details: Details,
    values: values::Values,
    uses: uses::Uses,
    texts: Texts,
    modules: Arena<ModuleId, Box<Module>>,
    records: Arena<RecordId, records::Record>,
    record_index: record_index::RecordIndex,
    named: Arena<NamedId, named::Named>,
    comdats: Arena<ComdatId, comdats::Comdat>,
    opaques: Arena<OpaqueId, Opaque>,
    constants: constants::Constants,
    kinds: kinds::CustomKinds,
    recent_sizes: [Option<Md>; 32],
    attachment_lists: Lists<attachments::Attachment>,
    /// The layout of no module, for [`Ir::is_sized`]. It remembers the structs that have a size.
    plain_layout: DataLayout,
    scopes: scopes::Scopes,
    discards_names: bool,
    warnings: Vec<String>,
    /// See [`Ir::note_lost_constant`].
    lost_constant: Option<String>,
}

#[derive(Debug, Default)]
pub(crate) struct Module {
    pub(crate) identifier: Terminated,
    /// By [`Heading`].
    headings: [Terminated; 4],
    /// What the valid parts of its heading say.
    pub(crate) layout: DataLayout,
    /// By [`GlobalClass`].
    pub(crate) globals: [Chain<ValueId>; 4],
    symbols: names::Symbols,
    comdats: IdMap<TextId, ComdatId>,
    pub(crate) named: Chain<NamedId>,
    named_by_name: IdMap<TextId, NamedId>,
    /// How the C APIs print it.
    pub(crate) keep_numbers: bool,
    pub(crate) llvm_version: Option<Release>,
    /// The message of the first call that was refused and would have changed the module.
    pub(crate) refusal: Option<String>,
    /// How many nodes wait for a builder to be finalised, and have not been warned about.
    unfinalized: usize,
    source: Option<Box<Source>>,
    bitcode_file: Option<Box<BitcodeFile>>,
    /// The numbered names that [`Ir::intrinsic_name`] has given out, with their signatures.
    intrinsic_names: crate::hash::ContentMap<Vec<u8>, crate::code::TypeId>,
    /// Whether it only holds a global that was taken out of another.
    is_hidden: bool,
    /// See [`Ir::note_slots`].
    spelled_out: IdMap<ValueId, Box<[u32]>>,
}

impl Module {
    /// The source file's name, the data layout, the triple or the assembly, with a NUL after it.
    pub(crate) fn heading(&self, heading: Heading) -> &[u8] {
        &self.headings[heading as usize]
    }
}

impl Ir {
    /// An empty module whose identifier and source file are `name`.
    pub(crate) fn create_module(&mut self, name: &[u8]) -> Result<ModuleId> {
        let module = Module { identifier: Terminated::new(name), ..Module::default() };
        let module = self.modules.insert(module.into())?;
        self.set_heading(module, Heading::SourceFilename, name);
        Ok(module)
    }

    #[inline]
    pub(crate) fn has_module(&self, module: ModuleId) -> bool {
        self.modules.get(module).is_some()
    }

    #[inline]
    pub(crate) fn module(&self, module: ModuleId) -> &Module {
        &self.modules[module]
    }

    /// Any text will do. Of a data layout, the valid parts count.
    pub(crate) fn set_heading(&mut self, module: ModuleId, heading: Heading, text: &[u8]) {
        if heading == Heading::DataLayout {
            self.modules[module].layout = DataLayout::parse(text).0;
        }
        self.modules[module].headings[heading as usize].set(text);
        self.settle_heading(module, heading);
    }

    /// Adds to a heading other than the data layout.
    pub(crate) fn extend_heading(&mut self, module: ModuleId, heading: Heading, more: &[u8]) {
        self.modules[module].headings[heading as usize].extend(more);
        self.settle_heading(module, heading);
    }

    /// Ends the last line of assembly, and takes a changed heading out of the module's file.
    fn settle_heading(&mut self, module: ModuleId, heading: Heading) {
        let module = &mut *self.modules[module];
        let text = &mut module.headings[heading as usize];
        if heading == Heading::InlineAsm && text.last().is_some_and(|&last| last != b'\n') {
            text.extend(b"\n");
        }
        if let Some(source) = &mut module.source
            && !source.new_headings.contains(&heading)
        {
            source.new_headings.push(heading);
            let old = source.headings.iter().filter(|(other, _)| *other == heading);
            for span in Vec::from_iter(old.map(|&(_, span)| span)) {
                source.cut(span);
            }
        }
    }

    /// Renames a module. One that was read goes on printing the `; ModuleID` of its file.
    pub(crate) fn set_identifier(&mut self, module: ModuleId, name: &[u8]) {
        self.modules[module].identifier.set(name);
    }

    /// Changes the `; ModuleID` that a module prints.
    pub(crate) fn set_printed_identifier(&mut self, module: ModuleId, name: &[u8]) {
        match &mut self.modules[module].source {
            Some(source) => source.new_identifier = Some(name.to_vec()),
            None => self.set_identifier(module, name),
        }
    }

    pub(crate) fn set_keep_numbers(&mut self, module: ModuleId, keep: bool) {
        self.modules[module].keep_numbers = keep;
    }

    pub(crate) fn set_llvm_version(&mut self, module: ModuleId, version: Option<Release>) {
        self.modules[module].llvm_version = version;
    }

    /// Notes that the module lacks something that its caller asked for, so that verifying fails.
    pub(crate) fn mark_refused(&mut self, module: ModuleId, message: &str) {
        self.modules[module].refusal.get_or_insert_with(|| message.to_owned());
    }

    /// Notes that a C caller got null for a constant. If a variable is then given none as its
    /// initial value, that marks its module, since it would silently become a declaration.
    pub(crate) fn note_lost_constant(&mut self, message: &str) {
        self.lost_constant.get_or_insert_with(|| message.to_owned());
    }

    /// Frees a module's globals, its named metadata and its file.
    pub(crate) fn empty_module(&mut self, module: ModuleId) -> Result<()> {
        self.modules[module].source = None;
        while let Some(named) = self.modules[module].named.first {
            self.erase_named(named);
        }
        self.destroy_code(module)?;
        (self.modules[module].globals, self.modules[module].symbols) = Default::default();
        Ok(())
    }

    /// Frees a module and its code. Its metadata stays in the context.
    pub(crate) fn dispose_module(&mut self, module: ModuleId) -> Result<()> {
        self.empty_module(module)?;
        for (name, comdat) in std::mem::take(&mut self.modules[module].comdats) {
            self.comdats.remove(comdat);
            self.texts.release(name);
        }
        self.modules.remove(module);
        Ok(())
    }

    /// Counts the nodes that a builder has filed and not yet written in their lists. A builder can
    /// outlive its module.
    #[inline]
    pub(crate) fn count_unfinalized(&mut self, module: ModuleId, change: isize) {
        if self.has_module(module) {
            let count = &mut self.modules[module].unfinalized;
            *count = count.saturating_add_signed(change);
        }
    }

    /// That count, which starts anew.
    pub(crate) fn take_unfinalized(&mut self, module: ModuleId) -> usize {
        std::mem::take(&mut self.modules[module].unfinalized)
    }

    /// Raises a warning about a call that goes on. A C API delivers it when the call ends.
    #[cold]
    pub(crate) fn warn(&mut self, warning: String) {
        self.warnings.push(warning);
    }

    #[inline]
    pub(crate) fn has_warnings(&self) -> bool {
        !self.warnings.is_empty()
    }

    pub(crate) fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }
}
