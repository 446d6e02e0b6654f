//! What makes a module's metadata large.

mod owners;
mod sum;

use std::cmp::Reverse;
use std::sync::Arc;

use sum::Definition;
pub use sum::StatisticsSum;

use super::paths::{components, joined};
use super::snapshot::{Extent, Label, NodeId, Snapshot, Sort, Target, capture};
use crate::error::Shown;
use crate::hash::ContentMap;
use crate::module::{GlobalClass, Ir, ModuleId};
use crate::schema::{Class, Field, Kind};
use crate::sorting::Arrange;
use crate::text::with_pieces;

/// Counts and sizes of the metadata that a module reaches.
///
/// Bytes are those of the text that the module prints as. Each list but the totals has the
/// heaviest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistics {
    /// In this order: `all`; `nodes`, `attachments`, `records` and `named metadata`, which add up
    /// to it; and `distinct nodes` and `duplicates`, which are among the nodes.
    pub totals: Vec<Tally>,
    /// Nodes by kind.
    pub kinds: Vec<Tally>,
    /// Attachments and debug records by kind: `!dbg`, `#dbg_value`.
    pub attachments: Vec<Tally>,
    /// Each type with its members, enumerators, template parameters and method declarations.
    pub types: Vec<Tally>,
    /// Each function with its variables, blocks, locations, attachments and records.
    pub functions: Vec<Tally>,
    /// Each source file with all that is declared in it.
    pub files: Vec<Tally>,
    /// The nodes that repeat others, by the type or function that they belong to. Uniquing cannot
    /// merge equal cycles, equal types that are distinct, or what is built on different copies.
    pub duplicates: Vec<Tally>,
    /// The types and functions that several units define, each with the number of its copies, the
    /// bytes of them all, and the files. [`StatisticsSum`] finds those of several modules.
    pub copies: Vec<Tally>,
    /// Every type and function, be it defined only once.
    definitions: Vec<Definition>,
}

/// A line of [`Statistics`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// What was counted. A name from the source is given as it is, control characters included.
    pub name: String,
    /// Nodes, attachments and records; or copies.
    pub count: u64,
    /// Bytes of text.
    pub bytes: u64,
    /// For copies, the names of the modules that have one. They too are given as they are.
    pub files: Vec<Arc<str>>,
}

impl Tally {
    /// The name with whatever could steer a terminal escaped.
    pub fn display_name(&self) -> impl std::fmt::Display {
        Shown(self.name.as_bytes())
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Weight {
    count: u64,
    bytes: u64,
}

impl Weight {
    fn one(bytes: usize) -> Weight {
        Weight { count: 1, bytes: bytes as u64 }
    }

    fn named(self, name: &[u8]) -> Tally {
        let Weight { count, bytes } = self;
        Tally { name: String::from_utf8_lossy(name).into(), count, bytes, files: Vec::new() }
    }
}

impl std::ops::AddAssign for Weight {
    fn add_assign(&mut self, other: Weight) {
        self.count += other.count;
        self.bytes += other.bytes;
    }
}

#[derive(Default)]
struct Table(ContentMap<Vec<u8>, Weight>);

impl Table {
    fn add(&mut self, name: &[u8], weight: Weight) {
        *self.0.entry_ref(name).or_default() += weight;
    }

    fn sorted(&self) -> Vec<Tally> {
        let mut rows = Vec::from_iter(&self.0);
        rows.arrange_by(|a, b| (Reverse(a.1.bytes), &a.0).cmp(&(Reverse(b.1.bytes), &b.0)));
        rows.iter().map(|(name, weight)| weight.named(name)).collect()
    }
}

/// The sizes of a module's pieces in its text.
struct Scales<'a> {
    snapshot: &'a Snapshot,
    /// For each node, its definition or, if it is written inline, all of its appearances.
    own: Vec<Weight>,
    /// For each node, the bytes of those that are written inside it.
    inside: Vec<u64>,
    attachments: Table,
    /// Nodes, attachments, records, named metadata.
    totals: [Weight; 4],
}

impl Scales<'_> {
    /// The bytes that refer to a part. Those of a node that is written inline are its own.
    fn reference(&self, target: Target) -> usize {
        let digits = |number: u32| number.checked_ilog10().unwrap_or(0) as usize + 1;
        match target {
            Target::Node(id) => self.snapshot[id].number.map_or(0, |number| 1 + digits(number)),
            Target::Leaf(atom) | Target::Result(atom, _) => self.snapshot.atoms.bytes(atom).len(),
        }
    }

    fn weigh(&mut self, id: NodeId, text_bytes: &[usize]) {
        let (snapshot, mut weight) = (self.snapshot, Weight::default());
        let parts = snapshot.parts(id);
        let listed: usize = parts.iter().map(|part| self.reference(part.target) + 2).sum();
        let mut inline_bytes = 0;
        for (_, inline) in snapshot.children(id).filter(|&(_, child)| snapshot.is_in_place(child)) {
            self.own[inline.index()].bytes += text_bytes[inline.index()] as u64;
            inline_bytes += text_bytes[inline.index()];
        }
        self.inside[id.index()] = inline_bytes as u64;
        match snapshot[id].sort {
            Sort::Module => {}
            Sort::Metadata(..) if snapshot.is_in_place(id) => weight = Weight::one(0),
            Sort::Metadata(..) => {
                weight = Weight::one(text_bytes[id.index()].saturating_sub(inline_bytes))
            }
            Sort::Named => {
                weight = Weight::one(
                    snapshot.spelling(id).len() + " = !{}\n".len() + listed.saturating_sub(2),
                );
                self.totals[3] += weight;
            }
            Sort::Record(_) => {
                let name = snapshot.noun(id);
                weight = Weight::one("    ()\n".len() + name.len() + listed - 2);
                self.attachments.add(&name, weight);
                self.totals[2] += weight;
            }
            Sort::Global(_) | Sort::Instruction(_) => {
                let is_function = snapshot[id].sort == Sort::Global(GlobalClass::Function);
                for part in parts {
                    if let Label::Key(kind) = part.label {
                        let (name, gaps) =
                            (snapshot.atoms.bytes(kind), if is_function { 2 } else { 3 });
                        let one = Weight::one(gaps + name.len() + self.reference(part.target));
                        self.attachments.add(name, one);
                        self.totals[1] += one;
                        weight += one;
                    }
                }
            }
        }
        self.own[id.index()] += weight;
    }
}

pub(crate) fn statistics(ir: &Ir, module: ModuleId) -> Statistics {
    let snapshot = capture(ir, module, Extent::Reached);
    let file = String::from_utf8_lossy(&ir.module(module).identifier).into();
    snapshot.statistics(
        &file,
        &with_pieces(ir, module, |mut pieces| {
            let bytes = |id| snapshot[id].origin.md().map_or(0, |md| pieces.definition(md).len());
            Vec::from_iter(snapshot.ids().map(bytes))
        }),
    )
}

impl Snapshot {
    /// Whether a node is metadata that has no line of its own.
    fn is_in_place(&self, id: NodeId) -> bool {
        self.kind(id).is_some() && self[id].number.is_none()
    }

    /// `text_bytes` has, for each metadata node, the length of its line or of its inline text.
    fn statistics(&self, file: &Arc<str>, text_bytes: &[usize]) -> Statistics {
        let (own, (attachments, totals)) = (self.table(Weight::default()), Default::default());
        let mut scales = Scales { snapshot: self, own, inside: self.table(0), attachments, totals };
        self.ids().for_each(|id| scales.weigh(id, text_bytes));
        let Scales {
            own, inside, attachments, totals: [mut nodes, attached, records, named], ..
        } = scales;

        let (mut kinds, mut distinct, mut copied) =
            (Table::default(), Weight::default(), Weight::default());
        // For each owner: all that it is charged with, and the copies among that.
        let mut charged = self.table([Weight::default(); 2]);
        for ((id, owner), original) in self.ids().zip(self.owners()).zip(self.mergers()) {
            let weight = own[id.index()];
            if let Some(kind) = self.kind(id) {
                nodes += weight;
                kinds.add(kind.name().as_bytes(), weight);
                distinct += if self.is_uniqued(id) { Weight::default() } else { weight };
            }
            // What is written in place is shared by all, so each holder pays for its own.
            let bytes = weight.bytes + inside[id.index()];
            for owner in
                [owner.entity, owner.file].into_iter().flatten().filter(|_| !self.is_in_place(id))
            {
                charged[owner.index()][0] += Weight { bytes, ..weight };
            }
            if original != id {
                copied += weight;
                charged[owner.entity.unwrap_or(NodeId::MODULE).index()][1] += weight;
            }
        }
        let [types, functions, files, duplicates] =
            self.by_name(&charged).each_ref().map(Table::sorted);
        let mut all = nodes;
        [attached, records, named].into_iter().for_each(|weight| all += weight);
        let totals = [
            all.named(b"all"),
            nodes.named(b"nodes"),
            attached.named(b"attachments"),
            records.named(b"records"),
            named.named(b"named metadata"),
            distinct.named(b"distinct nodes"),
            copied.named(b"duplicates"),
        ];
        let (totals, kinds, attachments) = (totals.into(), kinds.sorted(), attachments.sorted());
        let definitions = sum::merged(self.definitions(&charged, file), self.unit_count());
        let copies = sum::copies(&definitions);
        Statistics {
            totals,
            kinds,
            attachments,
            types,
            functions,
            files,
            duplicates,
            copies,
            definitions,
        }
    }

    /// The path of the file that a node is in.
    fn path(&self, id: NodeId) -> Option<Vec<u8>> {
        let file = self.link(id, Field::File).or(Some(id)).filter(|&it| self.is(it, Kind::File))?;
        let text = |field| self.text(file, field).unwrap_or_default();
        Some(joined(text(Field::Directory), text(Field::Filename)))
    }

    /// What a type or a function is listed as. A type without a name goes by its place.
    fn entity_name(&self, id: NodeId) -> Vec<u8> {
        let place =
            self.text(id, Field::Line).filter(|_| self.name(id).is_none()).zip(self.path(id));
        match place {
            _ if !self.is(id, Class::TYPE) => {
                self.qualified_name(id).unwrap_or_else(|| self.spelling(id).into())
            }
            Some((line, path)) => {
                [b"unnamed ", &self.noun(id)[..], b" at ", &path, b":", line].concat()
            }
            None => self.subject(self.way_up(id)),
        }
    }

    /// The types and functions that the module defines. Two are the same if they have one
    /// identifier, or else one name and one place in the source.
    fn definitions(&self, charged: &[[Weight; 2]], file: &Arc<str>) -> Vec<Definition> {
        let defines =
            |id| self.defines_type(id) || self.is(id, Kind::Subprogram) && !self.is_uniqued(id);
        let definition = |(id, [all, _]): (NodeId, &[Weight; 2])| {
            let text = |field| self.text(id, field).unwrap_or_default();
            let key = self.text(id, Field::Identifier).map_or_else(
                || {
                    let path = components(&self.path(id).unwrap_or_default()).join(&b'/');
                    let name = self.qualified_name(id).unwrap_or_default();
                    let scope = self
                        .link(id, Field::Scope)
                        .filter(|&it| self.is(it, Class::TYPE) || self.is(it, Kind::Subprogram));
                    let within = scope.map(|it| self.title(it)).unwrap_or_default();
                    [
                        &self.noun(id)[..],
                        &name,
                        &within,
                        text(Field::LinkageName),
                        &path,
                        text(Field::Line),
                    ]
                    .join(&0)
                },
                <[u8]>::to_vec,
            );
            let tally = Weight { count: 1, ..*all }.named(&self.entity_name(id));
            Definition { key, units: 1, tally: Tally { files: vec![file.clone()], ..tally } }
        };
        self.ids()
            .zip(charged)
            .filter(|&(id, [all, _])| all.count > 0 && defines(id))
            .map(definition)
            .collect()
    }

    /// The tables of types, functions, files and duplicates. Owners of one name share a line.
    fn by_name(&self, charged: &[[Weight; 2]]) -> [Table; 4] {
        let [mut types, mut functions, mut files, mut duplicates] = <[Table; 4]>::default();
        for (id, &[all, copied]) in self.ids().zip(charged) {
            if copied.count > 0 {
                let name = if id == NodeId::MODULE {
                    "(no type or function)".into()
                } else if self.is(id, Class::TYPE) && self.name(id).is_none() {
                    self.entity_name(id)
                } else {
                    self.title(id)
                };
                duplicates.add(&name, copied);
            }
            if all.count == 0 {
                continue;
            }
            match self.kind(id) {
                Some(Kind::File) => files.add(&self.path(id).unwrap_or_default(), all),
                Some(kind) if kind.is(Class::TYPE) => types.add(&self.entity_name(id), all),
                _ => functions.add(&self.entity_name(id), all),
            }
        }
        [types, functions, files, duplicates]
    }
}
