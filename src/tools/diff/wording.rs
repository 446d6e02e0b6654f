//! Putting changes into the source's terms, one entry for each cause.

use std::ops::Range;

use super::matching::{Change, Matching};
use super::{Difference, DifferenceKind, DifferenceValue};
use crate::error::Shown;
use crate::graph::Storage;
use crate::hash::{ContentMap, IdMap};
use crate::schema::{Class, Field, Kind};
use crate::sorting::Arrange;
use crate::tools::snapshot::{Hop, Label, Leaf, NodeId, Part, Snapshot, Sort, Target, clipped};

/// Bytes of a string that are shown, and how many of those precede the first that differs.
const WINDOW: (usize, usize) = (100, 40);

/// A list with more items is reported once, however many nodes gain or lose it.
const SHORT_LIST: usize = 16;

fn arrow(what: &[u8], [old, new]: [Vec<u8>; 2]) -> Vec<u8> {
    [what, b" ", &old, b" -> ", &new].concat()
}

fn sort_word(snapshot: &Snapshot, id: NodeId) -> Vec<u8> {
    match snapshot[id].sort {
        Sort::Metadata(_, Storage::Uniqued) => "uniqued".into(),
        Sort::Metadata(_, Storage::Distinct) => "distinct".into(),
        Sort::Metadata(_, Storage::Temporary) => "temporary".into(),
        _ => snapshot.noun(id),
    }
}

/// Whether a node has no meaning of its own, but only that of its parts.
fn is_structural(snapshot: &Snapshot, id: NodeId) -> bool {
    snapshot.is_uniqued(id) && snapshot.name(id).is_none() && snapshot.parts(id).len() <= 64
}

/// What has been added or removed: `enumerator BLUE`, `!prof {"branch_weights", i32 1}`.
fn noun_phrase(snapshot: &Snapshot, part: Part) -> Vec<u8> {
    let title = |id| match snapshot.kind(id) {
        Some(Kind::Tuple | Kind::Expression | Kind::ArgList) => snapshot.brief(part.target),
        Some(kind) if kind.is(Class::TYPE) && snapshot.name(id).is_none() => {
            snapshot.brief(part.target)
        }
        _ => snapshot.title(id),
    };
    match (part.label, part.target) {
        (_, Target::Node(id)) if snapshot.is_entry(Some(part)) => {
            snapshot.subject(snapshot.way_up(id))
        }
        (Label::Key(_), Target::Node(id)) if snapshot.kind(id).is_none() => snapshot.title(id),
        (Label::Item | Label::Record, Target::Node(id)) => title(id),
        _ => [snapshot.label_text(part), snapshot.brief(part.target)].join(&b' '),
    }
}

/// What a part is counted as: its field, its kind of attachment, or what it holds.
fn topic(snapshot: &Snapshot, part: Part) -> Vec<u8> {
    let node = part.target.node();
    let is_held =
        snapshot.is_entry(Some(part)) || node.is_some_and(|it| snapshot.kind(it).is_none());
    match node.filter(|_| is_held || part.label == Label::Item) {
        Some(node) => snapshot.noun(node),
        None if part.label == Label::Item => "operand".into(),
        None => snapshot.label_text(part),
    }
}

/// What a node has in a field.
fn field_value(snapshot: &Snapshot, id: NodeId, field: Field) -> DifferenceValue {
    let text = |bytes: &[u8]| DifferenceValue::Text(String::from_utf8_lossy(bytes).into());
    let word = match snapshot.field(id, field).map(|target| (target, target.atom())) {
        None => snapshot.default_text(id, field),
        Some((_, Some(atom))) if snapshot.atoms.leaf(atom) == Leaf::Word => {
            snapshot.atoms.bytes(atom).to_vec()
        }
        Some((_, Some(atom))) => return text(snapshot.atoms.bytes(atom)),
        Some((target, None)) => return text(&snapshot.brief(target)),
    };
    match (&word[..], str::from_utf8(&word).map(str::parse)) {
        (b"none" | b"null", _) => DifferenceValue::Absent,
        (b"true" | b"false", _) => DifferenceValue::Bool(word == b"true"),
        (_, Ok(Ok(number))) => DifferenceValue::Integer(number),
        _ => text(&word),
    }
}

/// One entry: what happened, its words, and what it is counted as.
type Line = (DifferenceKind, Vec<u8>, Vec<u8>);

impl Matching<'_> {
    /// The entries: those about declarations first, then those about code.
    pub(super) fn differences(&self) -> Vec<Difference> {
        let before = self.sides[0].snapshot;
        let mut changes = self.changes.clone();
        changes.arrange_by_key(|&(pair, _)| {
            let id = self.pairs[pair].nodes[0];
            let in_code = before.kind(id).is_none_or(|kind| kind == Kind::Location);
            (in_code, before[id].number, id)
        });
        let mut entries = Vec::<Difference>::new();
        let mut entry_of_cause = IdMap::<[NodeId; 2], usize>::default();
        // For each long list, its entries and the number of its places.
        let mut long_lists = ContentMap::<_, (Range<usize>, usize)>::default();
        for (pair, change) in changes {
            let long_list = self.long_list(change);
            if let Some((_, places)) = long_list.as_ref().and_then(|list| long_lists.get_mut(list))
            {
                *places += 1;
                continue;
            }
            let first = entries.len();
            if let Change::Replaced(parts) = change
                && let Some(cause) = self.cause(parts)
            {
                let index = *entry_of_cause.entry(cause).or_insert(entries.len());
                if let Some(entry) = entries.get_mut(index) {
                    entry.places += 1;
                    continue;
                }
            }
            let subject = Shown(&before.subject(self.way_up(pair))).to_string();
            let nodes = self.pairs[pair].nodes;
            let [old_number, new_number] = [0, 1].map(|at| self.snapshots()[at][nodes[at]].number);
            for (kind, words, topic) in self.describe(nodes, change) {
                let [words, topic] = [words, topic].map(|text| Shown(&text).to_string());
                entries.push(Difference {
                    kind,
                    subject: subject.clone(),
                    change: words,
                    places: 1,
                    old_number,
                    new_number,
                    field: self
                        .changed_field(nodes, change)
                        .filter(|_| kind == DifferenceKind::Changed),
                    topic,
                });
            }
            long_lists.extend(long_list.map(|list| (list, (first..entries.len(), 1))));
        }
        for (own, places) in long_lists.into_values() {
            entries[own].iter_mut().for_each(|entry| entry.places = places);
        }
        entries
    }

    /// The side, the role and the node of a long list that only one side has in some place.
    fn long_list(&self, change: Change) -> Option<(usize, Vec<u8>, NodeId)> {
        let (side, part) = match change {
            Change::Removed(part) => (0, part),
            Change::Added(part) => (1, part),
            _ => return None,
        };
        let (snapshot, list) = (self.snapshots()[side], part.target.node()?);
        let is_long = snapshot.is(list, Kind::Tuple) && snapshot.parts(list).len() > SHORT_LIST;
        is_long.then(|| (side, topic(snapshot, part), list))
    }

    fn changed_field(
        &self,
        nodes: [NodeId; 2],
        change: Change,
    ) -> Option<(Field, DifferenceValue, DifferenceValue)> {
        let (Change::Added(part) | Change::Removed(part) | Change::Replaced([part, _])) = change
        else {
            return None;
        };
        let Label::Field(field) = part.label else { return None };
        let [old, new] = [0, 1].map(|side| field_value(self.snapshots()[side], nodes[side], field));
        Some((field, old, new))
    }

    fn way_up(&self, pair: usize) -> impl Iterator<Item = Hop> {
        let holders = std::iter::successors(Some(pair), |&pair| Some(self.pairs[pair].place?.0));
        holders
            .map(|pair| self.pairs[pair])
            .map(|pair| Hop { node: pair.nodes[0], held_as: pair.place.map(|(_, [part, _])| part) })
    }

    /// `parts`, and then for as long as two structural nodes differ in just one part, that part.
    fn descent(&self, parts: [Part; 2]) -> impl Iterator<Item = [Part; 2]> {
        let [before, after] = self.snapshots();
        let only_difference = move |[old, new]: &[Part; 2]| {
            let (old, new) = (old.target.node()?, new.target.node()?);
            let comparable = before.kind(old) == after.kind(new)
                && is_structural(before, old)
                && is_structural(after, new);
            let lists = comparable.then(|| self.lists([old, new]))?;
            let same_shape = lists.iter().all(|[old, new]| old.len() == new.len());
            let pairs = lists.iter().flat_map(|[old, new]| old.iter().zip(*new));
            let mut different = pairs.filter(|(old, new)| !self.agree([old.target, new.target]));
            let (&old, &new) = different.next().filter(|_| same_shape)?;
            different.next().is_none().then_some([old, new])
        };
        std::iter::successors(Some(parts), only_difference).take(16)
    }

    /// The two nodes whose difference is behind a replacement. All with one cause are one entry.
    fn cause(&self, parts: [Part; 2]) -> Option<[NodeId; 2]> {
        let nodes = |[old, new]: [Part; 2]| Some([old.target.node()?, new.target.node()?]);
        let [old, new] = self.descent(parts).map_while(nodes).last()?;
        if self.sides[0].look(Target::Node(old)) != self.sides[1].look(Target::Node(new)) {
            return Some([old, new]);
        }
        // Of two lookalikes the wrong one may have been paired, which all their other uses show.
        Some(match (self.partners[0][old.index()], self.partners[1][new.index()]) {
            (Some(partner), _) => [old, partner],
            (_, partner) => [partner.unwrap_or(old), new],
        })
    }

    fn describe(&self, nodes: [NodeId; 2], change: Change) -> Vec<Line> {
        let snapshots @ [before, _] = self.snapshots();
        let both = |text: fn(&Snapshot, NodeId) -> Vec<u8>| {
            [0, 1].map(|side| text(snapshots[side], nodes[side]))
        };
        let (topic, sides) = match change {
            Change::Sort if before.kind(nodes[0]).is_some() => ("storage", both(sort_word)),
            Change::Sort => ("kind", both(sort_word)),
            Change::Symbol => ("symbol", both(|snapshot, id| snapshot.spelling(id).to_vec())),
            Change::Replaced(parts) => {
                return vec![(
                    DifferenceKind::Changed,
                    self.replacement(parts),
                    topic(before, parts[0]),
                )];
            }
            Change::Removed(part) => return self.one_sided(0, nodes[0], part),
            Change::Added(part) => return self.one_sided(1, nodes[1], part),
            Change::Moved([old, new]) => {
                let places = format!(" from operand {} to {}", old.index, new.index);
                let text = [b"moved ", &noun_phrase(before, old)[..], places.as_bytes()].concat();
                return vec![(DifferenceKind::Moved, text, topic(before, old))];
            }
        };
        vec![(DifferenceKind::Changed, arrow(topic.as_bytes(), sides), topic.into())]
    }

    /// Describes a part that only one side has.
    fn one_sided(&self, side: usize, holder: NodeId, part: Part) -> Vec<Line> {
        let snapshot = self.snapshots()[side];
        let (kind, verb, joint): (_, &[u8], &[u8]) = match side {
            0 => (DifferenceKind::Removed, b"removed ", b" from "),
            _ => (DifferenceKind::Added, b"added ", b" to "),
        };
        let Label::Field(field) = part.label else {
            return vec![(
                kind,
                [verb, &noun_phrase(snapshot, part)].concat(),
                topic(snapshot, part),
            )];
        };
        let list = part.target.node().filter(|&id| snapshot.is(id, Kind::Tuple));
        if let Some(items @ [_, ..]) = list.map(|list| snapshot.parts(list)) {
            let name = field.name().as_bytes();
            let text = |&item| [verb, &noun_phrase(snapshot, item), joint, name].concat();
            return items.iter().map(|item| (kind, text(item), topic(snapshot, *item))).collect();
        }
        let mut values = [snapshot.default_text(holder, field), snapshot.brief(part.target)];
        values.rotate_left(1 - side);
        vec![(DifferenceKind::Changed, arrow(field.name().as_bytes(), values), field.name().into())]
    }

    fn replacement(&self, parts: [Part; 2]) -> Vec<u8> {
        let (snapshots, mut labels) = (self.snapshots(), Vec::new());
        let (mut last, mut briefs) = (parts, Default::default());
        for parts in self.descent(parts) {
            labels.push(snapshots[0].label_text(parts[0]));
            (last, briefs) = (parts, self.briefs(parts));
            if briefs[0] != briefs[1] {
                return arrow(&labels.join(&b", "[..]), briefs);
            }
        }
        // They read alike, so only their numbers can tell the user which is which.
        for (side, brief) in briefs.iter_mut().enumerate() {
            let number = last[side].target.node().and_then(|id| snapshots[side][id].number);
            brief.extend(number.map(|number| format!(" (!{number})")).unwrap_or_default().bytes());
        }
        briefs[1].splice(..0, *b"another ");
        arrow(&labels.join(&b", "[..]), briefs)
    }

    /// Both values. Of two long leaves, the stretch where they begin to differ.
    fn briefs(&self, parts: [Part; 2]) -> [Vec<u8>; 2] {
        let snapshots = self.snapshots();
        let [Some(old), Some(new)] = parts.map(|part| part.target.atom()) else {
            return [0, 1].map(|side| snapshots[side].brief(parts[side].target));
        };
        let texts = [snapshots[0].atoms.bytes(old), snapshots[1].atoms.bytes(new)];
        let common = texts[0].iter().zip(texts[1]).take_while(|(a, b)| a == b).count();
        let skipped = if common + WINDOW.1 > WINDOW.0 { common - WINDOW.1 } else { 0 };
        let is_long = texts.iter().any(|text| text.len() > WINDOW.0);
        let start = texts[0][..skipped].iter().rposition(|byte| is_long && byte & 0xc0 != 0x80);
        [(0, old), (1, new)].map(|(side, atom)| {
            let shown = clipped(&texts[side][start.unwrap_or(0)..], WINDOW.0);
            let dots: &[u8] = if start.is_some() { b"..." } else { b"" };
            snapshots[side].quoted_as(atom, &[dots, &shown].concat())
        })
    }
}
