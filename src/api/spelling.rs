//! Metadata for a frontend that prints its own code.

use super::handle::handle;
use super::text::into_string;
use super::{Context, Metadata, Module, Object, PrintOptions, arg};
use crate::code::Terminated;
use crate::error::Result;
use crate::graph::{Md, Storage};
use crate::hash::Seeded;
use crate::module::{Ir, RecordKind};
use crate::text;

handle! {
    /// Spells a module's metadata for a frontend that prints its own code.
    ///
    /// Ask for each spelling as you print, and for [`Context::spell_definitions`] at the end. A
    /// number, once given, stays right whatever merges later. A temporary that has been spelled
    /// can only be replaced by a node, and not by a distinct one that has been spelled too.
    ///
    /// ```
    /// let mut context = irmeta::Context::new();
    /// let module = context.create_module("m")?;
    /// let speller = context.create_speller(module, &irmeta::PrintOptions::new())?;
    /// let empty = context.tuple(&[])?;
    /// assert_eq!(context.spell_attachment(speller, "nonnull", empty)?, ", !nonnull !0");
    /// assert_eq!(context.spell_definitions(speller)?, "\n!0 = !{}\n");
    /// # Ok::<(), irmeta::Error>(())
    /// ```
    Speller
}

struct State {
    speller: text::Speller,
    /// The spellings that have been lent to C.
    lent: hashbrown::HashSet<Terminated, Seeded>,
}

impl Object for State {
    const NOUN: &'static str = "a speller";
}

impl Context {
    /// A speller for the LLVM version in `options`. The module supplies named metadata and flags.
    pub fn create_speller(&mut self, module: Module, options: &PrintOptions) -> Result<Speller> {
        let speller = text::Speller::new(arg!(self.module_id(module)), options.release()?);
        self.add_object(State { speller, lent: Default::default() })
    }

    /// Frees a speller before its context does.
    pub fn dispose_speller(&mut self, speller: Speller) -> Result<()> {
        arg!(self.take_object::<State>(speller));
        Ok(())
    }

    fn spell_with(
        &mut self,
        speller: Speller,
        spell: impl FnOnce(&mut text::Speller, &mut Ir) -> Result<Vec<u8>>,
    ) -> Result<String> {
        let (state, ir) = arg!(self.object::<State>(speller));
        let text = spell(&mut state.speller, ir)?;
        let warnings = state.speller.new_warnings();
        warnings.into_iter().for_each(|warning| self.ir.warn(warning));
        Ok(into_string(text))
    }

    /// `!12` for a node, and the text itself for an expression, a string or a constant.
    pub fn spell(&mut self, speller: Speller, metadata: Metadata) -> Result<String> {
        let metadata = arg!(self.md(metadata));
        self.spell_with(speller, |speller, ir| speller.metadata(ir, metadata))
    }

    /// `, !kind !12`, to end an instruction or a global variable. It is empty if the LLVM version
    /// has to do without the attachment.
    pub fn spell_attachment(
        &mut self,
        speller: Speller,
        kind: impl AsRef<[u8]>,
        node: Metadata,
    ) -> Result<String> {
        self.spell_attachment_after(", ", speller, kind.as_ref(), node)
    }

    /// ` !kind !12`, to go before the `{` of a definition or straight after `declare`.
    pub fn spell_function_attachment(
        &mut self,
        speller: Speller,
        kind: impl AsRef<[u8]>,
        node: Metadata,
    ) -> Result<String> {
        self.spell_attachment_after(" ", speller, kind.as_ref(), node)
    }

    fn spell_attachment_after(
        &mut self,
        separator: &str,
        speller: Speller,
        kind: &[u8],
        node: Metadata,
    ) -> Result<String> {
        let node = arg!(self.md_of(node, crate::Class::NODE));
        self.spell_with(speller, |speller, ir| {
            let kind = arg!(ir.kind_id(kind));
            speller.attachment(ir, separator, kind, node)
        })
    }

    fn expression_or_empty(&mut self, expression: Option<Metadata>) -> Result<Md> {
        self.optional_md(expression)?
            .map_or_else(|| self.ir.graph.expression(&[], Storage::Uniqued), Ok)
    }

    /// A `#dbg_value`, `#dbg_declare` or `#dbg_declare_value`, or the call that an older LLVM
    /// needs instead, without indentation or a line end.
    ///
    /// `value` is your own spelling, with its type: `ptr %x`, or `!DIArgList(i32 %a, i32 %b)`. No
    /// `expression` means the empty one.
    pub fn spell_record(
        &mut self,
        speller: Speller,
        kind: RecordKind,
        value: impl AsRef<[u8]>,
        variable: Metadata,
        expression: Option<Metadata>,
        location: Metadata,
    ) -> Result<String> {
        let of_variable = !matches!(kind, RecordKind::Assign | RecordKind::Label);
        ensure!(of_variable, "#dbg_{} has other operands, and a call of its own", kind.word());
        let nodes = [
            arg!(self.md(variable)),
            arg!(self.expression_or_empty(expression)),
            arg!(self.md(location)),
        ];
        self.spell_with(speller, |speller, ir| {
            speller.record(ir, kind, [value.as_ref(), b""], &nodes)
        })
    }

    /// A `#dbg_assign`. The value and the address are each your spelling and an expression, as for
    /// [`Context::spell_record`].
    pub fn spell_assign_record(
        &mut self,
        speller: Speller,
        (value, expression): (impl AsRef<[u8]>, Option<Metadata>),
        variable: Metadata,
        id: Metadata,
        (address, address_expression): (impl AsRef<[u8]>, Option<Metadata>),
        location: Metadata,
    ) -> Result<String> {
        let nodes = [
            arg!(self.md(variable)),
            arg!(self.expression_or_empty(expression)),
            arg!(self.md(id)),
            arg!(self.expression_or_empty(address_expression)),
            arg!(self.md(location)),
        ];
        let values = [value.as_ref(), address.as_ref()];
        self.spell_with(speller, |speller, ir| {
            speller.record(ir, RecordKind::Assign, values, &nodes)
        })
    }

    /// A `#dbg_label`.
    pub fn spell_label_record(
        &mut self,
        speller: Speller,
        label: Metadata,
        location: Metadata,
    ) -> Result<String> {
        let nodes = [arg!(self.md(label)), arg!(self.md(location))];
        self.spell_with(speller, |speller, ir| {
            speller.record(ir, RecordKind::Label, [b""; 2], &nodes)
        })
    }

    /// The lines that close your file: any declarations of `llvm.dbg.*`, the module's named
    /// metadata and flags, and the definition of every number.
    pub fn spell_definitions(&mut self, speller: Speller) -> Result<String> {
        let module = arg!(self.object::<State>(speller)).0.speller.module;
        ensure!(self.ir.has_module(module), "the speller's module has been disposed of");
        self.prepare_output(module)?;
        self.spell_with(speller, |speller, ir| speller.definitions(ir))
    }

    /// Keeps a spelling, with a NUL after it, for as long as the speller lives.
    pub(crate) fn lend_spelling(&mut self, speller: Speller, spelling: &str) -> Result<&[u8]> {
        let (state, _) = self.object::<State>(speller)?;
        let spelling = Terminated::new(spelling.as_bytes());
        Ok(state.lent.get_or_insert(spelling))
    }
}
