//! Narrowing a comparison: each snapshot is cut down to what counts, and those are compared.

use std::iter::successors;

use crate::graph::Storage;
use crate::hash::{ContentMap, IdSet};
use crate::schema::{Class, Field, Kind};
use crate::sorting::Arrange;
use crate::tools::snapshot::{
    Atoms, Label, Leaf, Link, NodeId, Part, Snapshot, Sort, Target, View,
};

/// Something that a comparison can be narrowed to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DiffAspect {
    /// The types that both modules define, with their data members and virtual methods.
    Types,
    /// Subprograms, with their signatures.
    Functions,
    /// Global and local variables, and static members.
    Variables,
    /// The attachments of globals and instructions.
    Attachments,
}

/// What a comparison leaves out. By default, nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DiffOptions {
    only: Vec<DiffAspect>,
    ignores_lines: bool,
    /// As the text spells them.
    ignored_kinds: Vec<Vec<u8>>,
}

impl DiffOptions {
    /// Everything counts.
    pub fn new() -> DiffOptions {
        DiffOptions::default()
    }

    /// Compares only this, and whatever other calls have named. Each type, function and variable
    /// is then compared with its namesake, and counts by its name alone where another refers to it.
    #[must_use]
    pub fn only(mut self, aspect: DiffAspect) -> DiffOptions {
        self.only.push(aspect);
        self
    }

    /// Leaves out where things are in the source: files, lines and columns, and a file's checksum
    /// and text.
    #[must_use]
    pub fn ignore_lines(mut self, ignore: bool) -> DiffOptions {
        self.ignores_lines = ignore;
        self
    }

    /// Leaves out the attachments of a kind, such as `tbaa`.
    #[must_use]
    pub fn ignore_attachments(mut self, kind: impl AsRef<[u8]>) -> DiffOptions {
        let mut name = Vec::new();
        crate::code::write_metadata_name(&mut name, kind.as_ref());
        self.ignored_kinds.push(name);
        self
    }
}

#[rustfmt::skip]
const POSITIONS: [Field; 7] = [
    Field::File, Field::Line, Field::Column, Field::ScopeLine,
    Field::ChecksumKind, Field::Checksum, Field::Source,
];

/// The fields that say which unit or which other entries an entry goes with.
const TIES: [Field; 4] = [Field::Unit, Field::RetainedNodes, Field::Declaration, Field::Identifier];

/// Scopes and holders that are followed for an entry's key.
const REACH: usize = 64;

/// A type, a function or a variable that is compared with those of the same key.
struct Entry {
    key: Vec<u8>,
    node: NodeId,
    aspect: DiffAspect,
}

impl Snapshot {
    fn is_static_member(&self, id: NodeId) -> bool {
        self.is(id, Kind::DerivedType) && self.has_flag(id, Field::Flags, "DIFlagStaticMember")
    }

    fn aspect(&self, id: NodeId) -> Option<DiffAspect> {
        match self.kind(id)? {
            Kind::Subprogram => Some(DiffAspect::Functions),
            kind if kind.is(Class::VARIABLE) || self.is_static_member(id) => {
                Some(DiffAspect::Variables)
            }
            _ => self.defines_type(id).then_some(DiffAspect::Types),
        }
    }

    /// What a node goes by in both modules. A type without a name that only another type holds has
    /// no key, being compared as a part of that.
    fn keys(&self, id: NodeId) -> Vec<Vec<u8>> {
        if self.name(id).is_some() || !self.is(id, Class::TYPE) {
            let mut scopes = successors(Some(id), |&it| self.link(it, Field::Scope)).take(REACH);
            let function = scopes.find(|&it| self.is(it, Kind::Subprogram));
            let symbol = |it| self.text(it, Field::LinkageName).or(self.name(it));
            let within = function.and_then(symbol).map(|it| [b" in ", it].concat());
            let own = self.qualified_name(id).unwrap_or_default();
            return vec![[self.noun(id), b" ".into(), own, within.unwrap_or_default()].concat()];
        }
        let elements = self.link(id, Field::Elements).map_or(&[][..], |list| self.parts(list));
        match self.tag(id) {
            // Either end finds it, whatever has happened at the other.
            b"enumeration_type" => (elements.first().into_iter().chain(elements.last()))
                .filter_map(|part| self.name(part.target.node()?))
                .map(|name| [b"the enum of ", name].concat())
                .collect(),
            b"structure_type" | b"union_type" | b"class_type" => {
                let mut holders = self.way_up(id).take(REACH).map(|hop| hop.node);
                let holder = holders.find(|&it| self.name(it).is_some());
                let is_of_variable = holder.is_some_and(|it| self.is(it, Class::VARIABLE));
                Vec::from_iter(is_of_variable.then(|| self.subject(self.way_up(id))))
            }
            _ => Vec::new(),
        }
    }

    /// By key, and then in the order of the source.
    fn entries(&self, options: &DiffOptions) -> Vec<Entry> {
        let mut entries = Vec::new();
        for node in self.ids() {
            if let Some(aspect) = self.aspect(node).filter(|it| options.only.contains(it)) {
                entries.extend(self.keys(node).into_iter().map(|key| Entry { key, node, aspect }));
            }
        }
        let line = |entry: &Entry| self.text(entry.node, Field::Line).map(|it| (it.len(), it));
        entries.arrange_by(|a, b| a.key.cmp(&b.key).then_with(|| line(a).cmp(&line(b))));
        entries
    }
}

struct Focus<'a> {
    snapshot: &'a Snapshot,
    options: &'a DiffOptions,
    entries: Vec<Entry>,
}

impl Focus<'_> {
    fn is_ignored(&self, holder: NodeId, part: Part) -> bool {
        let (snapshot, options) = (self.snapshot, self.options);
        match part.label {
            Label::Key(_) if holder == NodeId::MODULE => false,
            // Inline assembly has its place in the source as an attachment.
            Label::Key(kind) => {
                let kind = snapshot.atoms.bytes(kind);
                options.ignored_kinds.iter().any(|it| it == kind)
                    || options.ignores_lines && kind == b"!srcloc"
            }
            Label::Field(_) if !options.ignores_lines => false,
            // These have no other name.
            Label::Field(Field::File) => {
                !matches!(snapshot.kind(holder), Some(Kind::CompileUnit | Kind::MacroFile))
            }
            Label::Field(Field::Scope) => {
                part.target.node().is_some_and(|it| snapshot.is(it, Kind::File))
            }
            Label::Field(field) => POSITIONS.contains(&field),
            _ => false,
        }
    }

    /// What a part holds once the comparison is narrowed, if it stays.
    fn narrowed(&self, view: View, part: Part, atoms: &mut Atoms) -> Option<Link> {
        let (snapshot, label) = (self.snapshot, part.label);
        let stays = match (label, snapshot[view.node].sort) {
            (Label::Field(field), _) if view.is_stub => {
                matches!(field, Field::Tag | Field::Name | Field::Scope)
            }
            (Label::Field(field), _) => !TIES.contains(&field),
            (Label::Record, _) | (Label::Item, Sort::Instruction(_)) => false,
            _ => !view.is_stub,
        };
        let Some(node) = part.target.node().filter(|_| stays) else {
            return stays.then_some(Link::Same(part.target));
        };
        let has_own_entry = snapshot.aspect(node).is_some_and(|it| it != DiffAspect::Types);
        let is_virtual = ["DISPFlagVirtual", "DISPFlagPureVirtual"]
            .iter()
            .any(|flag| snapshot.has_flag(node, Field::SpFlags, flag));
        let is_named_type = snapshot.is(node, Class::TYPE)
            && snapshot.name(node).is_some()
            && !snapshot.is_inner(node);
        match label {
            Label::Field(Field::Scope)
                if matches!(snapshot.kind(node), Some(Kind::File | Kind::CompileUnit)) =>
            {
                None
            }
            Label::Field(Field::Scope) => Some(Link::View(View { node, is_stub: true })),
            Label::Item if is_virtual => Some(Link::Same(part.target)),
            Label::Item if has_own_entry => None,
            _ if has_own_entry || is_named_type || snapshot.is(node, Kind::CompileUnit) => {
                Some(Link::Leaf(atoms.intern(Leaf::Word, &snapshot.brief(part.target))))
            }
            _ => Some(Link::Same(part.target)),
        }
    }

    fn describe(&self, view: View, atoms: &mut Atoms, links: &mut Vec<(Label, Link)>) -> Sort {
        let (snapshot, only) = (self.snapshot, &self.options.only);
        let parts = snapshot.parts(view.node).iter().filter(|&&it| !self.is_ignored(view.node, it));
        let sort = snapshot[view.node].sort;
        if only.is_empty() {
            links.extend(parts.map(|part| (part.label, Link::Same(part.target))));
        } else if view.node == NodeId::MODULE {
            for Entry { key, node, .. } in &self.entries {
                links.push((
                    Label::Key(atoms.intern(Leaf::Word, key)),
                    Link::Same(Target::Node(*node)),
                ));
            }
            let is_global = |id| matches!(snapshot[id].sort, Sort::Global(_));
            let globals = parts.filter(|part| part.target.node().is_some_and(is_global));
            let globals = globals.filter(|_| only.contains(&DiffAspect::Attachments));
            links.extend(globals.map(|part| (part.label, Link::Same(part.target))));
        } else {
            links.extend(parts.filter_map(|&it| Some((it.label, self.narrowed(view, it, atoms)?))));
            if let Sort::Metadata(kind, _) = sort
                && (view.is_stub || kind.is(Class::TYPE))
            {
                return Sort::Metadata(kind, Storage::Uniqued);
            }
        }
        sort
    }

    /// Nodes that differed only in what is left out become one.
    fn snapshot(&self) -> Snapshot {
        let cut = self.snapshot.derive(&mut |view, atoms, links| self.describe(view, atoms, links));
        let originals = cut.originals(&|id| cut.is_uniqued(id));
        cut.derive(&mut |view, _, links| {
            let mut listed = IdSet::default();
            for &Part { label, mut target, .. } in cut.parts(view.node) {
                target = target.node().map_or(target, |it| Target::Node(originals[it.index()]));
                let is_listed_type = view.node == NodeId::MODULE
                    && target.node().is_some_and(|it| cut.is(it, Class::TYPE));
                if !is_listed_type || listed.insert((label, target)) {
                    links.push((label, Link::Same(target)));
                }
            }
            cut[view.node].sort
        })
    }
}

/// The two snapshots with only what counts.
pub(super) fn focus(snapshots: [&Snapshot; 2], options: &DiffOptions) -> [Snapshot; 2] {
    let entries = snapshots.map(|snapshot| snapshot.entries(options));
    // Debug info has only the types that code uses, so one that comes or goes has not changed.
    let mut sides = ContentMap::<Vec<u8>, [bool; 2]>::default();
    for (side, entries) in entries.iter().enumerate() {
        entries.iter().for_each(|entry| sides.entry_ref(&entry.key[..]).or_default()[side] = true);
    }
    let mut snapshots = snapshots.into_iter();
    entries.map(|mut entries| {
        entries.retain(|it| it.aspect != DiffAspect::Types || sides[&it.key] == [true; 2]);
        let snapshot = snapshots.next().expect("each list of entries has its snapshot");
        Focus { snapshot, options, entries }.snapshot()
    })
}
