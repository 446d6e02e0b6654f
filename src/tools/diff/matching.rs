//! Deciding which node of the old module is which node of the new one.
//!
//! Both graphs are walked together from the module. Two nodes that are held in the same place
//! are candidates; the most alike are paired first, each node at most once, and the parts of a
//! pair are compared exactly. Two nodes in the same place that do not end up as a pair are a
//! change. So no change is found exactly when the pairs are an isomorphism, and a change inside
//! a node says nothing about the nodes above it.

use std::collections::VecDeque;

use super::align::{Gap, align};
use super::likeness::Side;
use crate::hash::{ContentMap, IdSet};
use crate::module::GlobalClass;
use crate::schema::{Field, Kind};
use crate::sorting::Arrange;
use crate::tools::snapshot::{Atom, Label, NodeId, Part, Snapshot, Sort, Target};

/// An old node and a new one in the same place.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pair {
    pub(super) nodes: [NodeId; 2],
    /// The index of the pair that holds them, and its parts that do.
    pub(super) place: Option<(usize, [Part; 2])>,
}

/// How the nodes of a pair differ.
#[derive(Clone, Copy, Debug)]
pub(super) enum Change {
    /// In storage, or in the kind of record.
    Sort,
    /// In the symbol of a global.
    Symbol,
    Added(Part),
    Removed(Part),
    Moved([Part; 2]),
    Replaced([Part; 2]),
}

/// How alike two candidates are, the best first.
#[derive(Clone, Copy)]
enum Rank {
    SameLook,
    SameIdentity,
    Similar,
    /// One of them seems to be in the other module unchanged, so a better partner may turn up.
    Doubtful,
    /// They cannot be paired.
    Apart,
}

pub(super) struct Matching<'a> {
    pub(super) sides: [Side<'a>; 2],
    /// The old module's atom for each of the new one's.
    old_atoms: Vec<Option<Atom>>,
    pub(super) partners: [Vec<Option<NodeId>>; 2],
    candidates: [VecDeque<Pair>; Rank::Apart as usize + 1],
    compared_lists: IdSet<[NodeId; 2]>,
    pub(super) pairs: Vec<Pair>,
    /// Each with the index of its pair.
    pub(super) changes: Vec<(usize, Change)>,
}

/// Orders labels in the same way in any snapshot.
fn label_key(snapshot: &Snapshot, label: Label) -> (u8, u8, &[u8]) {
    match label {
        Label::Field(field) => (0, field as u8, b""),
        Label::Operand(operand) => (1, operand as u8, b""),
        Label::Item => (2, 0, b""),
        Label::Key(key) => (3, 0, snapshot.atoms.bytes(key)),
        Label::Record => (4, 0, b""),
        Label::Instruction => (5, 0, b""),
    }
}

impl<'a> Matching<'a> {
    pub(super) fn of(old: &'a Snapshot, new: &'a Snapshot) -> Matching<'a> {
        let old_atom = |atom| old.atoms.find(new.atoms.leaf(atom), new.atoms.bytes(atom));
        let mut matching = Matching {
            sides: [old, new].map(Side::new),
            old_atoms: new.atoms.ids().map(old_atom).collect(),
            partners: [old, new].map(|snapshot| snapshot.table(None)),
            candidates: Default::default(),
            compared_lists: IdSet::default(),
            pairs: Vec::new(),
            changes: Vec::new(),
        };
        matching.propose(Pair { nodes: [NodeId::MODULE; 2], place: None }, Rank::SameLook);
        while let Some(rank) = matching.candidates.iter().position(|queue| !queue.is_empty()) {
            if let Some(pair) = matching.candidates[rank].pop_front() {
                matching.decide(pair, rank == Rank::Apart as usize);
            }
        }
        matching
    }

    pub(super) fn snapshots(&self) -> [&'a Snapshot; 2] {
        [self.sides[0].snapshot, self.sides[1].snapshot]
    }

    fn propose(&mut self, pair: Pair, rank: Rank) {
        self.candidates[rank as usize].push_back(pair);
    }

    fn are_partners(&self, [old, new]: [NodeId; 2]) -> bool {
        self.partners[0][old.index()] == Some(new)
    }

    fn decide(&mut self, pair: Pair, is_last_call: bool) {
        let [old, new] = pair.nodes;
        let free = [0, 1].map(|side| self.partners[side][pair.nodes[side].index()].is_none());
        if self.are_partners(pair.nodes) {
            return;
        }
        if is_last_call {
            // A uniqued list such as `!{}` serves many nodes, and only one of them may have grown.
            // Were the contents equal, the two would be partners, so a change is sure to be found.
            if free.contains(&true) && self.are_field_lists(pair) {
                if self.compared_lists.insert(pair.nodes) {
                    self.compare(pair);
                }
            } else if let Some((holder, parts)) = pair.place {
                self.changes.push((holder, Change::Replaced(parts)));
            }
        } else if free == [true; 2] {
            self.partners[0][old.index()] = Some(new);
            self.partners[1][new.index()] = Some(old);
            self.compare(pair);
        } else {
            self.propose(pair, Rank::Apart);
        }
    }

    fn are_field_lists(&self, pair: Pair) -> bool {
        let is_list = |(snapshot, id): (&Snapshot, NodeId)| {
            snapshot.is(id, Kind::Tuple) && snapshot.is_uniqued(id)
        };
        pair.place.is_some_and(|(_, [part, _])| matches!(part.label, Label::Field(_)))
            && self.snapshots().into_iter().zip(pair.nodes).all(is_list)
    }

    fn rank(&self, [old, new]: [NodeId; 2]) -> Rank {
        let ([before, after], [a, b]) = (&self.sides, [old, new].map(Target::Node));
        match (before.snapshot.kind(old), after.snapshot.kind(new)) {
            (None, None) => return Rank::SameLook,
            (old, new) if old != new => return Rank::Apart,
            _ if before.look(a) == after.look(b) => return Rank::SameLook,
            _ => {}
        }
        let same_identity = before.identity(a) == after.identity(b);
        if !same_identity && !self.are_similar([old, new]) {
            Rank::Apart
        } else if before.lives_on_in(old, after) || after.lives_on_in(new, before) {
            Rank::Doubtful
        } else if same_identity {
            Rank::SameIdentity
        } else {
            Rank::Similar
        }
    }

    /// Whether one node reads better as an edit of the other than as its replacement: they have
    /// the same name, or differ in nothing else.
    fn are_similar(&self, [old, new]: [NodeId; 2]) -> bool {
        let [before, after] = self.snapshots();
        let others = |snapshot: &'a Snapshot, id| {
            let names = [Field::Name, Field::LinkageName, Field::Identifier].map(Label::Field);
            let parts = snapshot.parts(id).iter().filter(move |part| !names.contains(&part.label));
            parts.filter_map(|part| Some((part.label, snapshot.atoms.bytes(part.target.atom()?))))
        };
        match before.kind(old) {
            Some(Kind::Expression | Kind::ArgList) => false,
            _ if before.field(old, Field::Name).or(after.field(new, Field::Name)).is_none() => true,
            _ => before.name(old) == after.name(new) || others(before, old).eq(others(after, new)),
        }
    }

    /// Whether two parts hold the same, as far as is known yet.
    pub(super) fn agree(&self, [old, new]: [Target; 2]) -> bool {
        let [before, after] = self.snapshots();
        let type_of = |spelling: &'a [u8]| spelling.split(|&byte| byte == b'%').next();
        match (old, new) {
            (Target::Node(old), Target::Node(new)) => self.are_partners([old, new]),
            // One instruction more renumbers all results after it.
            (Target::Result(a, old), Target::Result(b, new)) if self.are_partners([old, new]) => {
                type_of(before.atoms.bytes(a)) == type_of(after.atoms.bytes(b))
            }
            _ => old
                .atom()
                .zip(new.atom())
                .is_some_and(|(a, b)| self.old_atoms[b.index()] == Some(a)),
        }
    }

    /// The parts of two nodes, as a list of each for every label that either has.
    pub(super) fn lists(&self, nodes: [NodeId; 2]) -> Vec<[&'a [Part]; 2]> {
        let mut runs = Vec::new();
        for (side, snapshot) in self.snapshots().into_iter().enumerate() {
            let lists = snapshot.parts(nodes[side]).chunk_by(|a, b| a.label == b.label);
            runs.extend(lists.map(|list| (label_key(snapshot, list[0].label), side, list)));
        }
        runs.arrange_by_key(|&(key, ..)| key);
        let joined = runs.chunk_by(|a, b| a.0 == b.0 && a.1 < b.1).map(|runs| {
            [0, 1].map(|side| runs.iter().find(|run| run.1 == side).map_or(&[][..], |run| run.2))
        });
        joined.collect()
    }

    fn compare(&mut self, pair: Pair) {
        let ([before, after], [old, new], index) = (self.snapshots(), pair.nodes, self.pairs.len());
        self.pairs.push(pair);
        match before[old].sort {
            Sort::Metadata(..) | Sort::Record(_) if before[old].sort != after[new].sort => {
                self.changes.push((index, Change::Sort));
            }
            Sort::Global(_) if before.spelling(old) != after.spelling(new) => {
                self.changes.push((index, Change::Symbol));
            }
            _ => {}
        }
        let mut renamed = [Vec::new(), Vec::new()];
        for lists in self.lists(pair.nodes) {
            match lists {
                [&[old], &[new]] => self.compare_parts(index, [old, new]),
                [old, new] if pair.place.is_none() && (old.is_empty() || new.is_empty()) => {
                    renamed[0].extend(old);
                    renamed[1].extend(new);
                }
                _ => self.compare_lists(index, lists),
            }
        }
        // A mangled symbol can change while the function stays the same one.
        let source_name = |side: &Side<'_>, part: Part| {
            let (snapshot, id) = (side.snapshot, part.target.node()?);
            let is_function = snapshot[id].sort == Sort::Global(GlobalClass::Function);
            snapshot.qualified_name(snapshot.debug_attachment(id).filter(|_| is_function)?)
        };
        for parts in self.pair_off(&mut renamed, source_name) {
            self.compare_parts(index, parts);
        }
        self.note_unpaired(index, renamed);
    }

    fn compare_parts(&mut self, holder: usize, parts: [Part; 2]) {
        match parts.map(|part| part.target) {
            targets if self.agree(targets) => {}
            [Target::Node(old), Target::Node(new)] => {
                let pair = Pair { nodes: [old, new], place: Some((holder, parts)) };
                self.propose(pair, self.rank(pair.nodes));
            }
            _ => self.changes.push((holder, Change::Replaced(parts))),
        }
    }

    fn compare_lists(&mut self, holder: usize, lists: [&[Part]; 2]) {
        let (mut pairs, gaps) = self.line_up(lists);
        let all = |side: usize| gaps.iter().flat_map(move |gap| &lists[side][gap[side].clone()]);
        let mut unpaired = [0, 1].map(|side| Vec::from_iter(all(side).copied()));
        let movable = |side: &Side<'_>, part: Part| {
            side.snapshot.kind(part.target.node()?).map(|_| side.identity(part.target))
        };
        for parts in self.pair_off(&mut unpaired, movable) {
            self.changes.push((holder, Change::Moved(parts)));
            self.compare_parts(holder, parts);
        }
        let mut rest = unpaired.each_ref().map(Vec::as_slice);
        for gap in &gaps {
            let left = [0, 1].map(|side| {
                let count = rest[side].partition_point(|it| (it.index as usize) < gap[side].end);
                rest[side].split_off(..count).unwrap_or_default()
            });
            let edited = self.pair_in_gap(holder, left).into_iter();
            pairs.extend(edited.map(|at| [0, 1].map(|side| left[side][at[side]].index as usize)));
        }
        pairs.arrange();
        for [old, new] in pairs {
            self.compare_parts(holder, [lists[0][old], lists[1][new]]);
        }
    }

    /// What is left of a gap was changed in place if there is as much of it on each side, or else
    /// where it is roughly alike. Returns those positions, and notes the others.
    fn pair_in_gap(&mut self, holder: usize, left: [&[Part]; 2]) -> Vec<[usize; 2]> {
        if left[0].len() == left[1].len() {
            return (0..left[0].len()).map(|index| [index; 2]).collect();
        }
        let mut pairs = Vec::new();
        let key = |side: usize, index: usize| self.sides[side].sketch(left[side][index].target);
        for [old, new] in align(left.map(|parts| 0..parts.len()), key, &mut pairs) {
            self.note_unpaired(holder, [left[0][old].to_vec(), left[1][new].to_vec()]);
        }
        pairs
    }

    /// The positions that correspond, and the gaps between them, in order.
    fn line_up(&self, lists: [&[Part]; 2]) -> (Vec<[usize; 2]>, Vec<Gap>) {
        type Key<'a> = fn(&Side<'a>, Target) -> u64;
        let [old, new] = lists;
        let mismatches = |key: Key<'a>| {
            let differ = |(a, b): &(&Part, &Part)| {
                key(&self.sides[0], a.target) != key(&self.sides[1], b.target)
            };
            old.iter().zip(new).filter(differ).count()
        };
        if old.len() == new.len()
            && (mismatches(Side::look) == 0 || mismatches(Side::identity) <= 1)
        {
            return ((0..old.len()).map(|index| [index; 2]).collect(), Vec::new());
        }
        // Long lists are only cut where a match is sure, so a second round looks between those.
        let keys: [Key<'a>; 3] = [Side::look_and_identity, Side::identity, Side::contour];
        let (mut pairs, mut gaps) = (Vec::new(), vec![[0..old.len(), 0..new.len()]]);
        for key in keys.into_iter().flat_map(|key| [key; 2]) {
            let key = |side: usize, index: usize| key(&self.sides[side], lists[side][index].target);
            gaps = gaps.into_iter().flat_map(|gap| align(gap, key, &mut pairs)).collect();
        }
        (pairs, gaps)
    }

    /// Takes the parts that have equal keys out of `parts`, in pairs.
    fn pair_off<K: Eq + std::hash::Hash>(
        &self,
        parts: &mut [Vec<Part>; 2],
        key: impl Fn(&Side<'a>, Part) -> Option<K>,
    ) -> Vec<[Part; 2]> {
        if parts.iter().any(Vec::is_empty) {
            return Vec::new();
        }
        let [old, new] = parts;
        let mut waiting = ContentMap::<K, Vec<usize>>::default();
        for (index, &part) in new.iter().enumerate().rev() {
            if let Some(key) = key(&self.sides[1], part) {
                waiting.entry(key).or_default().push(index);
            }
        }
        let (mut pairs, mut left) = (Vec::new(), Vec::from_iter(new.drain(..).map(Some)));
        old.retain(|&part| {
            let found = key(&self.sides[0], part).and_then(|key| waiting.get_mut(&key)?.pop());
            pairs.extend(found.and_then(|index| Some([part, left[index].take()?])));
            found.is_none()
        });
        new.extend(left.into_iter().flatten());
        pairs
    }

    fn note_unpaired(&mut self, holder: usize, parts: [Vec<Part>; 2]) {
        let changes = [Change::Removed, Change::Added];
        for ((snapshot, parts), change) in self.snapshots().into_iter().zip(parts).zip(changes) {
            let counts =
                |part: &Part| part.target.node().is_none_or(|id| snapshot.has_metadata(id));
            self.changes.extend(parts.into_iter().filter(counts).map(|it| (holder, change(it))));
        }
    }
}
