//! Taking a snapshot of a module.

use super::{Atom, Counterpart, Label, Leaf, Node, NodeId, Part, Snapshot, Sort, Target};
use crate::code::{TypeId, ValueId, write_metadata_name};
use crate::graph::{Datum, Md, SideTable, Storage};
use crate::hash::IdMap;
use crate::module::{GlobalClass, Ir, KindId, ModuleId};
use crate::schema::{Field, Holds, Kind, Printed, Row};
use crate::text::{Pieces, defined_nodes, with_pieces};

/// Which metadata a snapshot has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Extent {
    /// What the module reaches.
    Reached,
    /// Likewise, but types that differ only in whether a size of zero is stated are one node, as
    /// they are once the module has been printed and read.
    Compared,
    /// What the module reaches, and whatever else its file defines.
    Defined,
}

struct Capture<'a, 'p> {
    ir: &'a Ir,
    scope: Extent,
    pieces: Pieces<'p>,
    snapshot: Snapshot,
    /// For a node, its id; for a string or a value, its atom. Both plus one.
    known: SideTable,
    kinds: IdMap<KindId, Atom>,
    /// The instructions whose results are wrapped as metadata.
    results: IdMap<ValueId, NodeId>,
    /// The node whose parts are being added, and the index of its first part.
    holder: Option<(NodeId, usize)>,
}

pub(crate) fn capture(ir: &Ir, module: ModuleId, scope: Extent) -> Snapshot {
    with_pieces(ir, module, |pieces| {
        let (snapshot, known, kinds, results) = Default::default();
        let mut capture =
            Capture { ir, scope, pieces, snapshot, known, kinds, results, holder: None };
        capture.add_node(Counterpart::Module(module), Sort::Module, None);
        capture.expand_from(0);
        if scope == Extent::Defined {
            let reached = capture.snapshot.nodes.len();
            for (number, md) in defined_nodes(ir, module) {
                let id = capture.target(md).node();
                let merged = id.filter(|&id| capture.snapshot[id].number != Some(number));
                capture.snapshot.other_numbers.extend(merged.map(|id| (number, id)));
            }
            capture.expand_from(reached);
        }
        capture.snapshot
    })
}

impl Capture<'_, '_> {
    /// Adds a node, which the next part of the current holder is to hold.
    fn add_node(&mut self, origin: Counterpart, sort: Sort, spelling: Option<Atom>) -> NodeId {
        let Snapshot { nodes, parts, .. } = &mut self.snapshot;
        let number = origin.md().and_then(|md| self.pieces.number(md));
        let reached_by = self.holder.map(|(holder, _)| (holder, parts.len() as u32));
        nodes.push(Node { sort, origin, number, spelling, reached_by, parts: 0..0 });
        NodeId(nodes.len() as u32 - 1)
    }

    fn add_part(&mut self, label: Label, target: Target) {
        let parts = &mut self.snapshot.parts;
        let own = &parts[self.holder.map_or(0, |(_, first)| first)..];
        let index = own.last().filter(|last| last.label == label).map_or(0, |last| last.index + 1);
        parts.push(Part { label, index, target });
    }

    fn word(&mut self, text: &[u8]) -> Atom {
        self.snapshot.atoms.intern(Leaf::Word, text)
    }

    /// Gives their parts to the nodes from `next` on, which adds more nodes.
    fn expand_from(&mut self, mut next: usize) {
        let ir = self.ir;
        while let Some(origin) = self.snapshot.nodes.get(next).map(|node| node.origin) {
            let first = self.snapshot.parts.len();
            self.holder = Some((NodeId(next as u32), first));
            match origin {
                Counterpart::Module(module) => self.expand_module(module),
                Counterpart::Named(list) => {
                    ir.named_operands(list)
                        .flatten()
                        .for_each(|md| self.add_operand(Label::Item, Some(md)));
                }
                Counterpart::Value(value) => self.expand_value(value),
                Counterpart::Record(record) => {
                    let operands = ir.record_operands(record);
                    operands
                        .for_each(|(operand, md)| self.add_operand(Label::Operand(operand), md));
                }
                Counterpart::Metadata(md) => self.expand_metadata(md),
            }
            self.snapshot.nodes[next].parts = first as u32..self.snapshot.parts.len() as u32;
            next += 1;
        }
        self.holder = None;
    }

    fn expand_module(&mut self, module: ModuleId) {
        let ir = self.ir;
        for class in [GlobalClass::Function, GlobalClass::Variable, GlobalClass::IFunc] {
            for global in ir.globals(module, class) {
                let symbol = self.snapshot.atoms.intern(Leaf::Word, self.pieces.value(global));
                let id =
                    self.add_node(Counterpart::Value(global), Sort::Global(class), Some(symbol));
                self.add_part(Label::Key(symbol), Target::Node(id));
            }
        }
        for list in ir.named_lists(module) {
            let mut name = Vec::new();
            write_metadata_name(&mut name, ir.named_name(list));
            let name = self.word(&name);
            let id = self.add_node(Counterpart::Named(list), Sort::Named, Some(name));
            self.add_part(Label::Key(name), Target::Node(id));
        }
    }

    fn expand_value(&mut self, value: ValueId) {
        let ir = self.ir;
        if ir.as_instruction(value).is_some() {
            ir.metadata_operands(value).for_each(|md| self.add_operand(Label::Item, Some(md)));
        }
        for (kind, md) in ir.attachments(value) {
            let name = *self.kinds.entry(kind).or_insert_with(|| {
                let mut name = Vec::new();
                ir.write_kind(&mut name, kind);
                self.snapshot.atoms.intern(Leaf::Word, &name)
            });
            self.add_operand(Label::Key(name), Some(md));
        }
        for record in ir.blocks(value).chain([value]).flat_map(|owner| ir.records_of(owner)) {
            let id = self.add_node(
                Counterpart::Record(record),
                Sort::Record(ir.record(record).kind),
                None,
            );
            self.add_part(Label::Record, Target::Node(id));
        }
        ir.instructions_in(value).for_each(|instruction| self.add_instruction(instruction));
    }

    fn add_instruction(&mut self, value: ValueId) {
        let opcode = self.ir.nominal_opcode(value);
        // What was built is shown by its result and its opcode alone.
        let code = match self.ir.module_of(value).is_some_and(|it| self.ir.is_from_file(it, value))
        {
            true => self.snapshot.atoms.intern(Leaf::Word, self.pieces.code(value)),
            false if self.ir.type_of(value) == TypeId::VOID => self.word(opcode.word()),
            false => {
                let code = [self.pieces.value(value), b" = ", opcode.word()].concat();
                self.word(&code)
            }
        };
        let id = self.add_node(Counterpart::Value(value), Sort::Instruction(opcode), Some(code));
        let copied = self.pieces.copied_code(value);
        if let Some(copied) = copied.filter(|&it| it != self.snapshot.atoms.bytes(code)) {
            let copied = self.word(copied);
            self.snapshot.quotations.insert(id, copied);
        }
        if self.ir.wrapper_of(value).is_some() {
            self.results.insert(value, id);
        }
        self.add_part(Label::Instruction, Target::Node(id));
    }

    fn expand_metadata(&mut self, md: Md) {
        let graph = &self.ir.graph;
        let kind = graph.kind(md);
        for (row, &slot) in kind.rows().iter().zip(&kind.layout().row_slots) {
            let encoded = graph.encoded(md, slot);
            let is_stated =
                encoded != row.default || row.printed == Printed::Always && row.operand.is_none();
            // No text has the width of an enumerator, so it would part a module from its own text.
            if is_stated && row.field != Field::BitWidth {
                self.add_field(row, graph.decode(row, encoded));
            }
        }
        let items = match kind {
            Kind::Tuple | Kind::ArgList => graph.operands(md),
            Kind::GenericNode => &graph.operands(md)[1..],
            _ => &[],
        };
        items.iter().for_each(|&item| self.add_operand(Label::Item, item));
        if kind == Kind::Expression {
            let text = self.pieces.expression(&graph.elements(md));
            let operations = self.snapshot.atoms.intern(Leaf::Word, text);
            self.add_part(Label::Item, Target::Leaf(operations));
        }
    }

    fn add_field(&mut self, row: &Row, datum: Datum<'_>) {
        if let Datum::Operand(md) = datum {
            match (row.holds, self.ir.graph.integer(md)) {
                // Text does not tell a size of zero from none.
                (Holds::Size, Some(size)) if size.signed() == 0 => return,
                (Holds::Size | Holds::Bound, Some(_)) => {}
                _ => return self.add_operand(Label::Field(row.field), Some(md)),
            }
        }
        let text = self.snapshot.atoms.intern(Leaf::Word, self.pieces.field(row, datum));
        self.add_part(Label::Field(row.field), Target::Leaf(text));
    }

    fn add_operand(&mut self, label: Label, md: Option<Md>) {
        let target = match md {
            Some(md) => self.target(md),
            None => Target::Leaf(self.word(b"null")),
        };
        self.add_part(label, target);
    }

    /// The uniqued type that has no size or offset where `md` has one of zero, if there is one.
    fn twin_without_zeros(&self, md: Md) -> Option<Md> {
        let graph = &self.ir.graph;
        let is_zero = |row: &&Row| {
            let size = graph.link(md, row.field).and_then(|size| graph.integer(size));
            size.is_some_and(|size| size.signed() == 0)
        };
        let sizes = graph.kind(md).rows().iter().filter(|row| matches!(row.holds, Holds::Size));
        let mut zeros = sizes.filter(is_zero).peekable();
        zeros.peek().filter(|_| graph.storage(md) == Storage::Uniqued)?;
        let mut draft = graph.draft_of(md);
        zeros.for_each(|row| draft.reset(row.field));
        graph.find_node(&draft)
    }

    fn target(&mut self, mut md: Md) -> Target {
        let graph = &self.ir.graph;
        if self.scope == Extent::Compared && self.known.get(md) == 0 {
            md = self.twin_without_zeros(md).unwrap_or(md);
        }
        let (kind, known) = (graph.kind(md), self.known.get(md).checked_sub(1));
        if kind.is_node() || kind == Kind::ArgList {
            let sort = Sort::Metadata(kind, graph.storage(md));
            let id =
                known.map_or_else(|| self.add_node(Counterpart::Metadata(md), sort, None), NodeId);
            *self.known.entry(md) = id.0 + 1;
            return Target::Node(id);
        }
        let atoms = &mut self.snapshot.atoms;
        let atom = match (known, graph.bytes(md)) {
            (Some(known), _) => Atom(known),
            (_, Some(bytes)) => atoms.intern(Leaf::String, bytes),
            _ if kind == Kind::Local => atoms.intern(Leaf::Local, self.pieces.reference(md)),
            _ => atoms.intern(Leaf::Constant, self.pieces.reference(md)),
        };
        *self.known.entry(md) = atom.0 + 1;
        let value = self.ir.value_in(md).filter(|_| kind == Kind::Local);
        match value.and_then(|value| self.results.get(&value)) {
            Some(&instruction) => Target::Result(atom, instruction),
            None => Target::Leaf(atom),
        }
    }
}
