//! One node, value or record by itself.

use once_cell::sync::Lazy;

use super::Printer;
use super::carried::Copier;
use super::numbering::Numbering;
use super::older::{Changes, Target};
use super::record::Statement;
use crate::graph::Md;
use crate::module::{Body, GlobalClass, Ir, ModuleId, RecordId, ValueId, ValueKind};

static NO_CHANGES: Lazy<Changes> = Lazy::new(Changes::default);

impl Ir {
    /// Prints with the numbers of the values around `within`.
    fn print_lone<'a>(
        &'a self,
        numbering: &'a Numbering,
        within: Option<ValueId>,
        print: impl FnOnce(&mut Printer<'a>),
    ) -> Vec<u8> {
        let mut printer = Printer::new(self, numbering, Target::LATEST, &NO_CHANGES, None);
        if let Some(module) = within.and_then(|value| self.module_of(value)) {
            printer.number_globals(module);
        }
        if let Some(function) = within.and_then(|value| self.function_of(value)) {
            printer.number_locals(function);
        }
        printer.verbatim = true;
        print(&mut printer);
        printer.out
    }

    fn numbering_of(&self, module: Option<ModuleId>) -> Numbering {
        let mut numbering = Numbering::new(Target::LATEST);
        if let Some(module) = module {
            numbering.add_module(self, module);
        }
        numbering
    }

    /// `!N = ...` for a node, and anything else as it is written in place. The numbers are those
    /// that `module` prints with; without one, the node is `!0`.
    pub(crate) fn print_metadata(&self, md: Md, module: Option<ModuleId>) -> Vec<u8> {
        self.print_reached(md, module, false)
    }

    /// Like [`Ir::print_metadata`], and then a line for each node that `md` reaches, if `all`.
    pub(crate) fn print_reached(&self, md: Md, module: Option<ModuleId>, all: bool) -> Vec<u8> {
        let mut numbering = self.numbering_of(module);
        numbering.add(&self.graph, md);
        let mut reached = Numbering::new(Target::LATEST);
        if all {
            reached.add(&self.graph, md);
        }
        let mut wrappers =
            std::iter::once(md).chain(self.graph.operands(md).iter().flatten().copied());
        let within =
            wrappers.find_map(|md| self.value_in(md).filter(|value| !value.is_permanent()));
        self.print_lone(&numbering, within, |printer| {
            for node in std::iter::once(md).chain(reached.order.iter().skip(1).copied()) {
                match numbering.get(node) {
                    Some(number) => printer.definition(number, node),
                    None => printer.reference(node),
                }
                printer.put(if all { "\n" } else { "" });
            }
        })
    }

    /// A value as LLVM prints one alone: a global, a block or an instruction in full.
    pub(crate) fn print_value(&self, value: ValueId) -> Vec<u8> {
        if let Some(md) = self.metadata_in(value) {
            return self.print_metadata(md, None);
        }
        let numbering = self.numbering_around(value);
        self.print_lone(&numbering, Some(value), |printer| {
            let source =
                self.module_of(value).and_then(|module| self.modules[module].source.as_deref());
            match (&self.values[value].kind, source.filter(|_| self.is_carried(value))) {
                (ValueKind::Global(global), Some(source)) => {
                    let span = global.carried.map(|carried| carried.span).unwrap_or_default();
                    let mut copier = Copier::new(printer, source, span.start);
                    copier.global(value);
                    copier.copy_to(span.end);
                    printer.put(if global.class == GlobalClass::Function { "\n" } else { "" });
                }
                (ValueKind::Instruction(_), Some(source)) => {
                    printer.put("  ");
                    self.copy_instructions(printer, source, &[value], false);
                }
                (ValueKind::Block(block), Some(source)) => {
                    let label = &source.text[block.label.range()];
                    printer.put("\n");
                    printer.put(label);
                    printer.put(if label.is_empty() { "  " } else { ":\n  " });
                    self.copy_instructions(
                        printer,
                        source,
                        &Vec::from_iter(self.instructions(value)),
                        true,
                    );
                    printer.put("\n");
                }
                (ValueKind::Global(global), None) if global.class == GlobalClass::Function => {
                    printer.function(value)
                }
                (ValueKind::Global(_), None) => printer.variable(value),
                (ValueKind::Block(_), None) => printer.block(value),
                (ValueKind::Instruction(_), None) => printer.instruction(value),
                _ => printer.typed_value(value),
            }
        })
    }

    fn copy_instructions<'a>(
        &self,
        printer: &mut Printer<'a>,
        source: &'a crate::module::Source,
        all: &[ValueId],
        with_records: bool,
    ) {
        let extent = |id: Option<&ValueId>| match self.as_instruction(*id?)?.body {
            Body::Carried { start, end, .. } => Some((start, end)),
            Body::Built { .. } => None,
        };
        let Some(((mut start, _), (_, end))) = extent(all.first()).zip(extent(all.last())) else {
            return;
        };
        if with_records {
            let spans = self.records_of(all[0]).map(|record| self.records[record].span);
            start = spans
                .filter(|span| !span.is_empty())
                .fold(start, |start, span| start.min(span.start));
        }
        let mut copier = Copier::new(printer, source, start);
        all.iter().for_each(|&instruction| copier.instruction(instruction, with_records));
        copier.copy_to(end);
    }

    /// LLVM numbers all of a module for a function, or for a call that has a node as an operand.
    /// For other code it leaves the other functions out.
    fn numbering_around(&self, value: ValueId) -> Numbering {
        let mut numbering = Numbering::new(Target::LATEST);
        let is_function =
            self.as_global(value).is_some_and(|global| global.class == GlobalClass::Function);
        match self.module_of(value) {
            Some(module)
                if is_function
                    || self.metadata_operands(value).any(|md| self.graph.kind(md).is_node()) =>
            {
                numbering.add_module(self, module);
            }
            Some(module) => {
                numbering.add_module_level(self, module);
                self.function_of(value)
                    .into_iter()
                    .for_each(|function| numbering.add_function(self, function));
            }
            None => self
                .instructions(value)
                .chain([value])
                .for_each(|loose| numbering.add_instruction(self, loose)),
        }
        numbering
    }

    /// A record as LLVM prints one alone, with the numbers of its module.
    pub(crate) fn print_record(&self, record: RecordId) -> Vec<u8> {
        let owner = self.records[record].owner;
        let mut numbering = self.numbering_of(self.module_of(owner));
        self.record_operands(record)
            .filter_map(|(_, md)| md)
            .for_each(|md| numbering.add(&self.graph, md));
        self.print_lone(&numbering, Some(owner), |printer| {
            printer.statement(Statement::of_record(self, record))
        })
    }
}
