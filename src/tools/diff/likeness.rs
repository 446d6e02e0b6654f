//! Hashes that say how alike two nodes are.
//!
//! In a diff they only guide which nodes are compared with which. No hash ever decides that two
//! things are equal, so a collision can cost a clear wording but never hide a change.

use std::hash::{BuildHasher, Hash};

use crate::hash::ContentMap;
use crate::schema::{Field, Kind};
use crate::tools::snapshot::{Atom, Label, Leaf, NodeId, Part, Snapshot, Sort, Target};

/// How many edges away a hash looks.
const DEPTH: usize = 4;

/// The seed is fixed so that the same files give the same wording.
pub(in crate::tools) fn hash(value: impl Hash) -> u64 {
    foldhash::quality::FixedState::with_seed(0).hash_one(value)
}

/// Hashes code without the numbers of values, nodes and attributes, which any edit shifts.
pub(in crate::tools) fn hash_code(code: &[u8]) -> u64 {
    let mut numbered = false;
    let kept = code.iter().filter(|byte| {
        let skipped = numbered && byte.is_ascii_digit();
        numbered = skipped || matches!(byte, b'%' | b'!' | b'#');
        !skipped
    });
    hash(Vec::from_iter(kept.copied()))
}

/// One of the two snapshots, with its hashes.
pub(super) struct Side<'a> {
    pub(super) snapshot: &'a Snapshot,
    atoms: Vec<u64>,
    /// Of the kind and the name; of the kind and the leaves if there is no name.
    contour: Vec<u64>,
    /// Of what a node is in the source: its name in its scopes, or else its content.
    identity: Vec<u64>,
    /// Of everything nearby.
    look: Vec<u64>,
    /// How many nodes have each look.
    lookalikes: ContentMap<u64, u32>,
}

impl<'a> Side<'a> {
    pub(super) fn new(snapshot: &'a Snapshot) -> Side<'a> {
        let atom = |atom: Atom| match (snapshot.atoms.leaf(atom), snapshot.atoms.bytes(atom)) {
            (Leaf::Local, spelling) => hash_code(spelling),
            content => hash(content),
        };
        let (atoms, (contour, identity, look, lookalikes)) =
            (snapshot.atoms.ids().map(atom).collect(), Default::default());
        let mut side = Side { snapshot, atoms, contour, identity, look, lookalikes };
        let leaves = Vec::from_iter(snapshot.ids().map(|id| side.hash_leaves(id)));
        let names = Vec::from_iter(snapshot.ids().map(|id| side.hash_name(id)));
        side.contour = names.iter().zip(&leaves).map(|(name, &all)| name.unwrap_or(all)).collect();
        side.look = side.spread(&leaves, |_, _| true);
        let own = Vec::from_iter(snapshot.ids().map(|id| side.own_identity(id)));
        side.identity = side.spread(&own, |id, part| match snapshot[id].sort {
            Sort::Metadata(..) if names[id.index()].is_none() => true,
            Sort::Metadata(..) => matches!(part.label, Label::Field(Field::Scope | Field::Var)),
            _ => false,
        });
        for &look in &side.look {
            *side.lookalikes.entry(look).or_default() += 1;
        }
        side
    }

    fn hash_sort(&self, id: NodeId) -> u64 {
        match self.snapshot[id].sort {
            Sort::Instruction(opcode) => hash(opcode),
            Sort::Record(kind) => hash(("record", kind)),
            _ => hash(self.snapshot.kind(id)),
        }
    }

    fn hash_leaves(&self, id: NodeId) -> u64 {
        self.snapshot.parts(id).iter().fold(self.hash_sort(id), |sum, part| {
            let leaf = part.target.atom().map(|atom| self.atoms[atom.index()]);
            match part.label {
                Label::Key(key) => hash((sum, self.atoms[key.index()], leaf)),
                label => hash((sum, label, leaf)),
            }
        })
    }

    fn hash_name(&self, id: NodeId) -> Option<u64> {
        let name = self.snapshot.name_atom(id).map(|atom| self.atoms[atom.index()]);
        let named = name.is_some() || matches!(self.snapshot[id].sort, Sort::Instruction(_));
        named.then(|| hash((self.hash_sort(id), self.snapshot.text(id, Field::Tag), name)))
    }

    fn own_identity(&self, id: NodeId) -> u64 {
        let field = |field| Some(self.atoms[self.snapshot.field(id, field)?.atom()?.index()]);
        let more = match self.snapshot[id].sort {
            Sort::Instruction(_) => Some(hash_code(self.snapshot.spelling(id))),
            Sort::Metadata(Kind::Subprogram, _) => field(Field::LinkageName),
            Sort::Metadata(Kind::File, _) => field(Field::Directory),
            _ => None,
        };
        hash((self.contour[id.index()], more))
    }

    /// Mixes into each node's hash those of the nodes that its chosen parts lead to.
    fn spread(&self, own: &[u64], chosen: impl Fn(NodeId, Part) -> bool) -> Vec<u64> {
        (0..DEPTH).fold(own.to_vec(), |known, _| {
            let mixed = |id: NodeId| {
                let children = self.snapshot.children(id).filter(|&(part, _)| chosen(id, part));
                children.fold(own[id.index()], |sum, (_, child)| hash((sum, known[child.index()])))
            };
            self.snapshot.ids().map(mixed).collect()
        })
    }

    fn of(&self, hashes: &[u64], target: Target) -> u64 {
        match target {
            Target::Node(id) => hashes[id.index()],
            Target::Leaf(atom) | Target::Result(atom, _) => self.atoms[atom.index()],
        }
    }

    pub(super) fn contour(&self, target: Target) -> u64 {
        self.of(&self.contour, target)
    }

    /// Like the contour, but of a node without a name only the kind counts, and of a tuple the
    /// string that it starts with, as a hint or a module flag does.
    pub(super) fn sketch(&self, target: Target) -> u64 {
        let is_nameless = |&id: &NodeId| self.hash_name(id).is_none();
        let sketch = |id| {
            hash((
                self.hash_sort(id),
                self.snapshot.tuple_name(id).map(|it| self.atoms[it.index()]),
            ))
        };
        target.node().filter(is_nameless).map_or_else(|| self.contour(target), sketch)
    }

    pub(super) fn identity(&self, target: Target) -> u64 {
        self.of(&self.identity, target)
    }

    pub(super) fn look(&self, target: Target) -> u64 {
        self.of(&self.look, target)
    }

    pub(super) fn look_and_identity(&self, target: Target) -> u64 {
        hash((self.look(target), self.identity(target)))
    }

    /// Whether `other` has as many nodes that look like `id` as this side has.
    pub(super) fn lives_on_in(&self, id: NodeId, other: &Side<'_>) -> bool {
        let look = &self.look[id.index()];
        other.lookalikes.get(look) >= self.lookalikes.get(look)
    }
}
