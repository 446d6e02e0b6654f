//! A module's metadata, and all that holds it, as one plain graph that needs no context.
//!
//! The module, its named lists, globals, instructions and records are nodes just as metadata
//! nodes are, and each is a list of labelled parts. So a tool needs one case, not one for each
//! holder. Nodes are numbered breadth first from the module.

mod atoms;
mod capture;
mod classes;
mod derive;
mod titles;

pub(super) use atoms::{Atom, Atoms, Leaf};
pub(crate) use capture::{Extent, capture};
pub(super) use derive::{Link, View};
pub(super) use titles::{Hop, clipped};

use crate::code::{Opcode, ValueId};
use crate::graph::{Md, Storage};
use crate::hash::IdMap;
use crate::module::{GlobalClass, ModuleId, NamedId};
use crate::module::{RecordId, RecordKind, RecordOperand};
use crate::schema::{Class, Field, Kind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct NodeId(pub(super) u32);

impl NodeId {
    pub(super) const MODULE: NodeId = NodeId(0);

    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// What a node was made from. It means something only in that context, until the module changes.
#[derive(Clone, Copy, Debug)]
pub(super) enum Counterpart {
    Module(ModuleId),
    Named(NamedId),
    Value(ValueId),
    Record(RecordId),
    Metadata(Md),
}

impl Counterpart {
    pub(super) fn md(self) -> Option<Md> {
        match self {
            Counterpart::Metadata(md) => Some(md),
            _ => None,
        }
    }
}

/// What a node stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sort {
    Module,
    Named,
    Global(GlobalClass),
    Instruction(Opcode),
    Record(RecordKind),
    Metadata(Kind, Storage),
}

/// How a node holds a part. Parts with the same label are adjacent, and form a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Label {
    /// A field that does not have its default.
    Field(Field),
    /// An operand of a tuple, a named list or a call.
    Item,
    /// A kind of attachment, a global or a named list, as the text spells it: `!dbg`, `@main`.
    Key(Atom),
    Instruction,
    Record,
    Operand(RecordOperand),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Target {
    Node(NodeId),
    Leaf(Atom),
    /// The result of an instruction: its spelling, and the instruction.
    Result(Atom, NodeId),
}

impl Target {
    pub(super) fn node(self) -> Option<NodeId> {
        match self {
            Target::Node(node) => Some(node),
            _ => None,
        }
    }

    pub(super) fn atom(self) -> Option<Atom> {
        match self {
            Target::Node(_) => None,
            Target::Leaf(atom) | Target::Result(atom, _) => Some(atom),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Part {
    pub(super) label: Label,
    /// Its place among the parts with its label.
    pub(super) index: u32,
    pub(super) target: Target,
}

#[derive(Debug)]
pub(crate) struct Node {
    pub(super) sort: Sort,
    pub(super) origin: Counterpart,
    /// Its `!N`.
    pub(super) number: Option<u32>,
    /// A global's symbol, a list's name, or an instruction's code.
    pub(super) spelling: Option<Atom>,
    /// The last step of a shortest way here from the module: a node and the index of a part.
    reached_by: Option<(NodeId, u32)>,
    parts: std::ops::Range<u32>,
}

#[derive(Default)]
pub(crate) struct Snapshot {
    nodes: Vec<Node>,
    parts: Vec<Part>,
    pub(super) atoms: atoms::Atoms,
    /// The code of each instruction whose file has it otherwise than LLVM would print it. It is
    /// only shown, so that how a file is spelled never decides what is compared.
    quotations: IdMap<NodeId, Atom>,
    /// The further numbers of nodes that a file defines more than once.
    pub(super) other_numbers: Vec<(u32, NodeId)>,
}

impl std::ops::Index<NodeId> for Snapshot {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.index()]
    }
}

impl Snapshot {
    pub(super) fn ids(&self) -> impl ExactSizeIterator<Item = NodeId> + use<> {
        (0..self.nodes.len() as u32).map(NodeId)
    }

    /// A table with an entry for each node.
    pub(super) fn table<T: Clone>(&self, initial: T) -> Vec<T> {
        vec![initial; self.nodes.len()]
    }

    pub(super) fn parts(&self, id: NodeId) -> &[Part] {
        let range = &self[id].parts;
        &self.parts[range.start as usize..range.end as usize]
    }

    /// The parts that are nodes.
    pub(super) fn children(&self, id: NodeId) -> impl Iterator<Item = (Part, NodeId)> {
        self.parts(id).iter().filter_map(|&part| Some((part, part.target.node()?)))
    }

    /// The kind of a node that is metadata.
    pub(super) fn kind(&self, id: NodeId) -> Option<Kind> {
        match self[id].sort {
            Sort::Metadata(kind, _) => Some(kind),
            _ => None,
        }
    }

    pub(super) fn is(&self, id: NodeId, class: impl Into<Class>) -> bool {
        self.kind(id).is_some_and(|kind| kind.is(class.into()))
    }

    /// Whether a node is shown inside its users, as an expression is.
    pub(super) fn is_inline(&self, id: NodeId) -> bool {
        self.kind(id).is_some_and(Kind::prints_inline)
    }

    pub(super) fn is_uniqued(&self, id: NodeId) -> bool {
        matches!(self[id].sort, Sort::Metadata(_, Storage::Uniqued))
    }

    pub(super) fn field(&self, id: NodeId, field: Field) -> Option<Target> {
        let mut fields = self.parts(id).iter().take_while(|it| matches!(it.label, Label::Field(_)));
        fields.find(|part| part.label == Label::Field(field)).map(|part| part.target)
    }

    pub(super) fn link(&self, id: NodeId, field: Field) -> Option<NodeId> {
        self.field(id, field)?.node()
    }

    /// The bytes of a string in a field, or the spelling of a number.
    pub(super) fn text(&self, id: NodeId, field: Field) -> Option<&[u8]> {
        Some(self.atoms.bytes(self.field(id, field)?.atom()?))
    }

    /// Whether a field of flags has the one of this name.
    pub(super) fn has_flag(&self, id: NodeId, field: Field, name: &str) -> bool {
        let mut flags = self.text(id, field).unwrap_or_default().split(|&byte| byte == b' ');
        flags.any(|flag| flag == name.as_bytes())
    }

    /// Whether a node is a type, and neither a member nor a mere declaration.
    pub(super) fn defines_type(&self, id: NodeId) -> bool {
        self.is(id, Class::TYPE)
            && !self.is_inner(id)
            && !self.has_flag(id, Field::Flags, "DIFlagFwdDecl")
    }

    pub(super) fn unit_count(&self) -> usize {
        self.ids().filter(|&id| self.is(id, Kind::CompileUnit)).count()
    }

    pub(super) fn spelling(&self, id: NodeId) -> &[u8] {
        self[id].spelling.map_or(b"", |atom| self.atoms.bytes(atom))
    }

    /// The first `!dbg` attachment of a global.
    pub(super) fn debug_attachment(&self, id: NodeId) -> Option<NodeId> {
        let mut keyed = self.parts(id).iter().map_while(|part| match part.label {
            Label::Key(key) => Some((self.atoms.bytes(key), part.target)),
            _ => None,
        });
        keyed.next().filter(|(key, _)| key == b"!dbg")?.1.node()
    }

    /// The holder and the part through which the module reaches a node soonest.
    pub(super) fn reached_by(&self, id: NodeId) -> Option<(NodeId, Part)> {
        self[id].reached_by.map(|(holder, part)| (holder, self.parts[part as usize]))
    }

    /// A shortest way from a node up to the module.
    pub(super) fn way_up(&self, id: NodeId) -> impl Iterator<Item = Hop> {
        let hop = |node| Hop { node, held_as: self.reached_by(node).map(|(_, part)| part) };
        std::iter::successors(Some(id), |&id| Some(self[id].reached_by?.0)).map(hop)
    }

    /// Whether a node is or holds any metadata. Many instructions and globals do not.
    pub(super) fn has_metadata(&self, id: NodeId) -> bool {
        let counts = |part: &Part| match (part.label, part.target) {
            (Label::Instruction, Target::Node(instruction)) => self.has_metadata(instruction),
            _ => true,
        };
        !matches!(self[id].sort, Sort::Global(_) | Sort::Instruction(_))
            || self.parts(id).iter().any(counts)
    }

    /// The edges, reversed.
    pub(super) fn users(&self) -> Users {
        let mut ends = vec![0; self.nodes.len() + 1];
        for used in self.parts.iter().filter_map(|part| part.target.node()) {
            ends[used.index() + 1] += 1;
        }
        for index in 1..ends.len() {
            ends[index] += ends[index - 1];
        }
        let mut uses = vec![(NodeId::MODULE, 0); ends[self.nodes.len()]];
        for user in self.ids() {
            for (position, part) in self.parts(user).iter().enumerate() {
                if let Some(used) = part.target.node() {
                    uses[ends[used.index()]] = (user, position as u32);
                    ends[used.index()] += 1;
                }
            }
        }
        Users { ends, uses }
    }
}

/// For each node, the nodes that hold it.
pub(super) struct Users {
    ends: Vec<usize>,
    uses: Vec<(NodeId, u32)>,
}

impl Users {
    /// Each user, with the position among its parts of the one that holds `id`.
    pub(super) fn of(&self, id: NodeId) -> &[(NodeId, u32)] {
        let start = id.index().checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.uses[start..self.ends[id.index()]]
    }
}
