//! The printer's spellings one piece at a time, for tools that lay metadata out in their own way.

use super::Printer;
use super::edits::Edits;
use super::numbering::Numbering;
use crate::code::ValueId;
use crate::graph::{Datum, Md, SideTable};
use crate::module::{Ir, ModuleId, Origin};
use crate::release::Adaptation;
use crate::schema::Row;

/// Spells pieces of one module. They have the numbers of its file, if it was read from one.
pub(crate) struct Pieces<'a>(Printer<'a>, Edits);

/// Each node that a module's file defines, with its number there.
pub(crate) fn defined_nodes(ir: &Ir, module: ModuleId) -> impl Iterator<Item = (u32, Md)> {
    let definitions = ir.source(module).into_iter().flat_map(|it| &it.definitions);
    definitions.filter_map(|it| Some((it.number, ir.graph.follow(it.node)?)))
}

/// For each node of a module that has no text, the number that it is printed with, plus one.
pub(crate) fn node_numbers(ir: &Ir, module: ModuleId) -> SideTable {
    let mut numbering = Numbering::new(Adaptation::none());
    numbering.add_module(ir, module);
    numbering.numbers
}

pub(crate) fn with_pieces<T>(ir: &Ir, module: ModuleId, work: impl FnOnce(Pieces<'_>) -> T) -> T {
    let kept = Vec::from_iter(defined_nodes(ir, module));
    let mut numbering = Numbering::keeping(&ir.graph, &kept, Adaptation::none());
    numbering.add_module(ir, module);
    let mut printer = Printer::new(ir, &numbering, Adaptation::none(), None);
    printer.follow_file(module);
    printer.name_types(module);
    let edits = printer.source.map(|source| Edits::find(&mut printer, module, source));
    work(Pieces(printer, edits.unwrap_or_default()))
}

impl<'a> Pieces<'a> {
    fn spell(&mut self, print: impl FnOnce(&mut Printer<'a>)) -> &[u8] {
        self.0.out.clear();
        print(&mut self.0);
        &self.0.out
    }

    pub(crate) fn number(&self, md: Md) -> Option<u32> {
        self.0.numbering.get(md)
    }

    /// Metadata where it is used.
    pub(crate) fn reference(&mut self, md: Md) -> &[u8] {
        self.spell(|printer| printer.reference(md))
    }

    /// A node's line with its line end, or its text in place if it has no number.
    pub(crate) fn definition(&mut self, md: Md) -> &[u8] {
        self.spell(|printer| match printer.numbering.get(md) {
            Some(number) => {
                printer.definition(number, md);
                printer.put("\n");
            }
            None => printer.reference(md),
        })
    }

    /// What is between the brackets of a `DIExpression`.
    pub(crate) fn expression(&mut self, elements: &[u64]) -> &[u8] {
        self.spell(|printer| printer.expression(elements))
    }

    pub(crate) fn field(&mut self, row: &Row, datum: Datum<'_>) -> &[u8] {
        self.spell(|printer| printer.field(row, datum))
    }

    /// An instruction without its attachments.
    pub(crate) fn code(&mut self, instruction: ValueId) -> &[u8] {
        self.spell(|printer| printer.code(instruction))
    }

    /// The same as the module's text has it, if that is a copy of its file.
    pub(crate) fn copied_code(&self, instruction: ValueId) -> Option<&'a [u8]> {
        let source = self.0.source?;
        let Origin { span, code_end, .. } = source.origin(instruction)?;
        let is_copied = !source.is_edited(instruction) && !self.1.renumbered.contains(&instruction);
        is_copied.then(|| &source.text[span.start as usize..code_end as usize])
    }

    /// A value's name or number.
    pub(crate) fn value(&mut self, value: ValueId) -> &[u8] {
        self.spell(|printer| printer.value(value))
    }

    /// A global's name as it is, or else its number, without the `@`.
    pub(crate) fn symbol(&mut self, global: ValueId) -> &[u8] {
        let ir = self.0.ir;
        if ir.has_name(global) { ir.name(global) } else { &self.value(global)[1..] }
    }
}
