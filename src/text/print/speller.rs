//! Metadata for a frontend that prints its own code: a spelling for each use as it comes, and
//! the definitions at the end.

use super::Printer;
use super::numbering::Numbering;
use crate::error::{Quoted, Result};
use crate::graph::{Md, Storage};
use crate::hash::IdSet;
use crate::module::{Ir, KindId, ModuleId, RecordKind, RecordOperand, Site};
use crate::release::{self, Adaptation, Statement, Survey, Target};
use crate::schema::{Class, Kind};
use crate::version::Release;

/// The numbers that have been given out.
///
/// A number stays right when its node merges, because text may define two numbers as one uniqued
/// node. The graph refuses the replacements for which that does not help; see `Graph::pin`.
pub(crate) struct Speller {
    pub(crate) module: ModuleId,
    target: &'static Target,
    /// The number of each node that has been spelled.
    numbering: Numbering<'static>,
    /// Every node that has been spelled, by its number.
    given: Vec<Md>,
    /// The attachments whose nodes have to be adapted when they are defined.
    attached: Vec<(KindId, Md)>,
    /// The kinds of record that have been spelled.
    records: Vec<RecordKind>,
    /// Each one once.
    warnings: Vec<String>,
    /// How many of the warnings have been handed over.
    warned: usize,
}

impl Speller {
    pub(crate) fn new(module: ModuleId, release: Option<Release>) -> Speller {
        let (target, numbering) = (Target::new(release), Numbering::new(Adaptation::none()));
        let (given, attached, records, warnings, warned) = Default::default();
        Speller { module, target, numbering, given, attached, records, warnings, warned }
    }

    /// Adapts what `look` surveys, and writes it by `print`. It has to have its numbers.
    fn write(
        &mut self,
        ir: &mut Ir,
        look: impl FnOnce(&mut Survey<'_>),
        print: impl FnOnce(&mut Printer<'_>),
    ) -> Result<Vec<u8>> {
        let mut survey = Survey::of_use(ir, self.module, self.target);
        look(&mut survey);
        release::adapt(ir, survey.finish(), |ir, adaptation| {
            note(&mut self.warnings, &adaptation.warnings);
            let mut printer = Printer::new(ir, &self.numbering, adaptation, None);
            print(&mut printer);
            Ok(printer.out)
        })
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

    /// `!12`, or the text of a string, a constant or an expression.
    pub(crate) fn metadata(&mut self, ir: &mut Ir, md: Md) -> Result<Vec<u8>> {
        let is_nameless = |value| ir.as_global(value).is_some() && ir.name(value).is_empty();
        ensure!(
            !ir.value_in(md).is_some_and(is_nameless)
                && !matches!(ir.graph.kind(md), Kind::Local | Kind::ArgList | Kind::Placeholder),
            "{} has no spelling that stays right; write the value yourself",
            ir.graph.describe(md)
        );
        self.number(ir, md);
        self.write(
            ir,
            |survey| survey.metadata(md, Site::Node(md)),
            |printer| printer.reference(md),
        )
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
        let (mut is_adapted, mut is_kept) = (false, true);
        let look = |survey: &mut Survey<'_>| is_adapted = survey.attachment(None, kind, node);
        self.write(ir, look, |it| is_kept = it.adaptation.keeps_attachment(None, kind, node))?;
        if !is_kept {
            return Ok(Vec::new());
        }
        self.attached.extend(is_adapted.then_some((kind, node)));
        self.number(ir, node);
        self.write(
            ir,
            |_| {},
            |printer| {
                printer.put(separator);
                printer.attachment(kind, node);
            },
        )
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
        let look = |survey: &mut Survey<'_>| {
            survey.record(kind, Site::Node(nodes[0]));
            nodes.iter().for_each(|&node| survey.metadata(node, Site::Node(node)));
        };
        // A refusal must not leave numbers given out.
        self.write(ir, look, |_| {})?;
        note(&mut self.records, &[kind]);
        let statement = statement.suited_to(self.target);
        for &operand in statement.kind.operands() {
            statement.operand(operand).into_iter().for_each(|node| self.number(ir, node));
        }
        self.write(
            ir,
            |_| {},
            |printer| {
                printer.statement_with(statement, |printer, operand| printer.put(spelling(operand)))
            },
        )
    }

    /// What closes the caller's file: declarations for records written as calls, the module's
    /// named metadata, and the definition of every number and of all that those reach.
    pub(crate) fn definitions(&mut self, ir: &mut Ir) -> Result<Vec<u8>> {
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
        let mut survey = Survey::new(ir, self.module, self.target);
        survey.named_metadata();
        self.records.iter().for_each(|&kind| survey.record(kind, Site::Offset(0)));
        for (kind, node) in
            self.attached.iter().filter_map(|it| Some((it.0, ir.graph.follow(it.1)?)))
        {
            survey.attachment(None, kind, node);
        }
        settled.iter().for_each(|&(_, node)| survey.metadata(node, Site::Node(node)));
        release::adapt(ir, survey.finish(), |ir, adaptation| {
            let text = closing_text(ir, self.module, adaptation, &settled)?;
            note(&mut self.warnings, &adaptation.warnings);
            Ok(text)
        })
    }

    /// The warnings about the target that have not been handed over yet.
    pub(crate) fn new_warnings(&mut self) -> Vec<String> {
        let new = self.warnings[self.warned..].to_vec();
        self.warned += new.len();
        new
    }
}

/// Adds the items that a list does not have yet.
fn note<T: Clone + PartialEq>(list: &mut Vec<T>, items: &[T]) {
    for item in items {
        if !list.contains(item) {
            list.push(item.clone());
        }
    }
}

/// See [`Speller::definitions`]. `settled` are the numbers that have been given out.
fn closing_text(
    ir: &Ir,
    module: ModuleId,
    adaptation: &Adaptation,
    settled: &[(u32, Md)],
) -> Result<Vec<u8>> {
    let mut numbering = Numbering::keeping(&ir.graph, settled, adaptation);
    ir.all_named_nodes(module).for_each(|node| numbering.add(&ir.graph, node));
    for node in settled.iter().map(|&(_, node)| node).chain(numbering.order.iter().copied()) {
        ir.graph.check_permanent(node)?;
        ensure!(
            adaptation.keeps(node),
            "LLVM {} lacks {}, which has been given a number and so cannot be left out",
            adaptation.target.release().unwrap_or_default(),
            ir.graph.describe(node)
        );
    }
    let mut printer = Printer::new(ir, &numbering, adaptation, None);
    printer.added_functions();
    ir.named_lists(module).enumerate().for_each(|(index, list)| {
        printer.put(if index == 0 { "\n" } else { "" });
        printer.named_metadata(list);
        printer.end_line();
    });
    printer.put(if settled.is_empty() && numbering.order.is_empty() { "" } else { "\n" });
    for &(number, node) in settled {
        printer.definition(number, node);
        printer.end_line();
    }
    printer.new_definitions(false);
    Ok(printer.out)
}
