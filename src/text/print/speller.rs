//! Metadata for a frontend that prints its own code: a spelling for each use as it comes, and
//! the definitions at the end.

use super::Printer;
use super::numbering::Numbering;
use super::older::{Changes, Review, Target};
use super::record::Statement;
use crate::error::{Quoted, Result};
use crate::graph::{Md, Storage};
use crate::hash::IdSet;
use crate::module::{Ir, KindId, ModuleId, RecordKind, RecordOperand};
use crate::schema::{Class, Kind};

/// The numbers that have been given out.
///
/// A number stays right when its node merges, because text may define two numbers as one uniqued
/// node. The graph refuses the replacements for which that does not help; see `Graph::pin`.
pub(crate) struct Speller {
    pub(crate) module: ModuleId,
    target: Target,
    /// The number of each node that has been spelled.
    numbering: Numbering,
    /// Every node that has been spelled, by its number.
    given: Vec<Md>,
    changes: Changes,
    /// How many of the warnings have been handed over.
    warned: usize,
}

impl Speller {
    pub(crate) fn new(module: ModuleId, llvm_version: Option<u32>) -> Result<Speller> {
        let target = Target::new(llvm_version, false)?;
        let (numbering, (given, changes)) = (Numbering::new(target), Default::default());
        Ok(Speller { module, target, numbering, given, changes, warned: 0 })
    }

    fn review<'a>(&'a mut self, ir: &'a Ir) -> Review<'a> {
        Review { ir, target: self.target, changes: &mut self.changes }
    }

    fn check(&mut self, ir: &Ir, md: Md) -> Result<()> {
        let kind = ir.graph.kind(md);
        let nameless = ir
            .value_in(md)
            .is_some_and(|value| ir.as_global(value).is_some() && ir.name(value).is_empty());
        ensure!(
            !nameless && !matches!(kind, Kind::Local | Kind::ArgList | Kind::Placeholder),
            "{} has no spelling that stays right; write the value yourself",
            ir.graph.describe(md)
        );
        if kind == Kind::Expression { self.review(ir).node(md) } else { Ok(()) }
    }

    /// Gives a node a number unless it has one, or is written in place for good.
    fn number(&mut self, ir: &mut Ir, md: Md) {
        if self.numbering.needs_number(&ir.graph, md) {
            let inherited = ir.graph.pinned_as(md).and_then(|spelled| self.numbering.get(spelled));
            self.numbering.assign(md, inherited.unwrap_or(self.given.len() as u32));
            if inherited.is_none() {
                self.given.push(md);
                ir.graph.pin(md);
            }
        }
    }

    fn write(&self, ir: &Ir, print: impl FnOnce(&mut Printer<'_>)) -> Vec<u8> {
        let mut printer = Printer::new(ir, &self.numbering, self.target, &self.changes, None);
        print(&mut printer);
        printer.out
    }

    /// `!12`, or the text of a string, a constant or an expression.
    pub(crate) fn metadata(&mut self, ir: &mut Ir, md: Md) -> Result<Vec<u8>> {
        self.check(ir, md)?;
        self.number(ir, md);
        Ok(self.write(ir, |printer| printer.reference(md)))
    }

    /// `separator` and `!kind !12`, or nothing if the target has to do without it.
    pub(crate) fn attachment(
        &mut self,
        ir: &mut Ir,
        separator: &str,
        kind: KindId,
        node: Md,
    ) -> Result<Vec<u8>> {
        ir.graph.expect(node, Class::NODE)?;
        self.review(ir).attachment(kind, node)?;
        if !self.target.keeps_attachment(&ir.graph, kind, node) {
            return Ok(Vec::new());
        }
        self.number(ir, node);
        Ok(self.write(ir, |printer| {
            printer.put(separator);
            printer.attachment(kind, node);
        }))
    }

    /// A record, or the call that stands for it. `values` are the caller's spellings of the value
    /// and of an assignment's address; `nodes` are the other operands, in the order of the text.
    pub(crate) fn record(
        &mut self,
        ir: &mut Ir,
        kind: RecordKind,
        values: [&[u8]; 2],
        nodes: &[Md],
    ) -> Result<Vec<u8>> {
        let spelling = |operand| values[usize::from(operand == RecordOperand::Address)];
        let wanted = kind.operands().iter().copied().filter(|operand| !operand.is_value());
        ensure!(
            wanted.clone().count() == nodes.len(),
            "#dbg_{} takes {} nodes",
            kind.word(),
            wanted.count()
        );
        for (operand, &node) in wanted.clone().zip(nodes) {
            ir.graph
                .expect_node(node, operand.class())
                .map_err(|error| error.about(operand.noun()))?;
        }
        for &operand in kind.operands().iter().filter(|operand| operand.is_value()) {
            let text = spelling(operand);
            ensure!(
                crate::text::read::is_one_operand(text),
                "{}: expected a type and a value such as 'ptr %x', got {}",
                operand.noun(),
                Quoted(text)
            );
        }
        let statement = Statement::new(kind, wanted.zip(nodes.iter().copied().map(Some)));
        self.review(ir).statement(statement)?;
        for &operand in self.target.record_kind(kind).operands() {
            statement.operand(operand).into_iter().for_each(|node| self.number(ir, node));
        }
        Ok(self.write(ir, |printer| {
            printer.statement_with(statement, |printer, operand| printer.put(spelling(operand)))
        }))
    }

    /// What closes the caller's file: declarations for records written as calls, the module's
    /// named metadata, and the definition of every number and of all that those reach.
    pub(crate) fn definitions(&mut self, ir: &Ir) -> Result<Vec<u8>> {
        let (mut settled, mut seen) = (Vec::new(), IdSet::default());
        for (number, &spelled) in (0..).zip(&self.given) {
            let node = ir.graph.follow(spelled).filter(|&node| ir.graph.kind(node).is_node());
            let node = node.ok_or_else(|| {
                misuse!("!{number} was given out for a node that has been deleted since")
            })?;
            ensure!(
                ir.graph.storage(node) == Storage::Uniqued || seen.insert(node),
                "!{number} and an earlier number were given out for nodes that have since become one, {}, which cannot have two",
                ir.graph.describe(node)
            );
            settled.push((number, node));
        }
        let (module, mut numbering) =
            (self.module, Numbering::keeping(&ir.graph, &settled, self.target));
        ir.named_lists(module)
            .flat_map(|list| ir.named_operands(list))
            .flatten()
            .for_each(|node| numbering.add(&ir.graph, node));
        let mut review = self.review(ir);
        review.flags(module);
        for node in settled.iter().map(|&(_, node)| node).chain(numbering.order.iter().copied()) {
            super::check_writable(ir, node)?;
            review.node(node)?;
        }
        let mut printer = Printer::new(ir, &numbering, self.target, &self.changes, None);
        printer.debug_declarations(None);
        ir.named_lists(module).enumerate().for_each(|(index, list)| {
            printer.put(if index == 0 { "\n" } else { "" });
            printer.named_metadata(list);
            printer.end_line();
        });
        printer.put(if settled.is_empty() && numbering.order.is_empty() { "" } else { "\n" });
        for (number, node) in settled {
            printer.definition(number, node);
            printer.end_line();
        }
        printer.new_definitions(false);
        Ok(printer.out)
    }

    /// The warnings about the target that have not been handed over yet.
    pub(crate) fn new_warnings(&mut self) -> Vec<String> {
        let new = self.changes.warnings[self.warned..].to_vec();
        self.warned += new.len();
        new
    }
}
