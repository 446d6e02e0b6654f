//! A bounded part of the graph in Graphviz's DOT.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
use std::io::{self, Write};

use super::{Edges, ViewOptions, counted};
use crate::error::{Result, Shown};
use crate::graph::Storage;
use crate::hash::IdSet;
use crate::schema::{Field, Kind};
use crate::tools::snapshot::{Atom, Label, Leaf, NodeId, Part, Snapshot, Sort, clipped};

/// Bytes in a line of a label.
const LINE: usize = 48;
/// Lines of fields in a node, wrapped values around it, and names on an edge.
const MOST_ITEMS: usize = 8;

const UNIQUED: &str = r##"style="rounded,filled", fillcolor="#dbeafe""##;
const DISTINCT: &str = r##"style="filled,bold", fillcolor="#fde68a""##;
const TEMPORARY: &str = r##"style="rounded,filled,dashed", fillcolor="#fecaca""##;
const VALUE: &str = r##"shape=ellipse, style=filled, fillcolor="#bbf7d0""##;
const HOLDER: &str = r##"shape=note, style=filled, fillcolor="#f3f4f6""##;

/// A user's bytes inside a quoted string of DOT, in which `\N` and `&lt;` would mean something.
fn escaped(text: &[u8]) -> String {
    let shown = Shown(&clipped(text, LINE)).to_string();
    shown.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
}

impl Snapshot {
    /// Draws the nodes nearest to those that `what` names, or to the module. Returns how many
    /// that can be reached were left out.
    pub(crate) fn write_dot(
        &self,
        what: Option<&[u8]>,
        options: &ViewOptions,
        out: &mut dyn Write,
    ) -> Result<usize> {
        let roots = match what {
            Some(what) => self.select(what)?,
            None => {
                let holders = self.children(NodeId::MODULE).map(|(_, id)| id);
                holders.filter(|&id| self.has_metadata(id)).collect()
            }
        };
        let edges = Edges::new(self, options);
        let distances = edges.distances(&roots, usize::MAX);
        let chosen = choose(&edges, &roots, &distances, options);
        let reachable = distances.iter().flatten().count();

        writeln!(out, "digraph metadata {{")?;
        writeln!(out, "  graph [fontname=\"Helvetica\", fontsize=10, nodesep=0.3, ranksep=0.35];")?;
        writeln!(out, "  node [fontname=\"Helvetica\", fontsize=10, shape=box];")?;
        writeln!(
            out,
            "  edge [fontname=\"Helvetica\", fontsize=9, color=\"#6b7280\", arrowsize=0.7];"
        )?;
        let (drawn, mut values) = (IdSet::from_iter(chosen.iter().copied()), IdSet::default());
        for &id in &chosen {
            let hidden = edges.from(id).into_iter().filter(|(_, next)| !drawn.contains(next));
            let hidden = IdSet::from_iter(hidden.map(|(_, next)| next)).len();
            self.draw_node(id, hidden, out)?;
            self.draw_edges(id, &drawn, &distances, out)?;
            self.draw_values(id, &mut values, out)?;
        }
        let left_out = reachable - chosen.len();
        let mut caption =
            String::from("blue: uniqued, yellow: distinct, green: value, grey: holder");
        if left_out > 0 {
            caption += &format!("\\n{left_out} of {} left out", counted(reachable, "node"));
        }
        writeln!(out, "  label=\"\\n{caption}\";\n}}")?;
        Ok(left_out)
    }

    fn wrapped_value(&self, part: &Part) -> Option<Atom> {
        let is_value = |&atom: &Atom| matches!(self.atoms.leaf(atom), Leaf::Constant | Leaf::Local);
        part.target.atom().filter(is_value)
    }

    fn edge_name(&self, part: Part) -> Vec<u8> {
        if part.label == Label::Item {
            part.index.to_string().into()
        } else {
            self.label_text(part)
        }
    }

    fn draw_node(&self, id: NodeId, hidden: usize, out: &mut dyn Write) -> io::Result<()> {
        let (style, word) = match self[id].sort {
            Sort::Metadata(_, Storage::Uniqued) => (UNIQUED, ""),
            Sort::Metadata(_, Storage::Distinct) => (DISTINCT, "distinct "),
            Sort::Metadata(_, Storage::Temporary) => (TEMPORARY, "temporary "),
            _ => (HOLDER, ""),
        };
        let mut lines = Vec::new();
        if let Some(kind) = self.kind(id) {
            let number = self[id].number.map(|number| format!("!{number} = ")).unwrap_or_default();
            lines.push(format!("{number}{word}{kind}").into_bytes());
        }
        let titled =
            self.kind(id).is_none_or(|kind| kind != Kind::Tuple && self.name(id).is_some());
        lines.extend(titled.then(|| self.title(id)));
        let in_title = [Field::Name, Field::Filename, Field::Tag].map(Label::Field);
        let fields = self.parts(id).iter().filter(|part| {
            self.is_leaf(part)
                && self.wrapped_value(part).is_none()
                && !(titled && in_title.contains(&part.label))
        });
        let line = |&part| [self.edge_name(part), self.inline_text(part)].join(&b": "[..]);
        lines.extend(fields.clone().take(MOST_ITEMS).map(line));
        let values = self.parts(id).iter().filter_map(|part| self.wrapped_value(part));
        let more = [fields.count(), values.count()].map(|count| count.saturating_sub(MOST_ITEMS));
        for (count, noun) in [(more[0], "more field"), (more[1], "value"), (hidden, "node")] {
            lines
                .extend((count > 0).then(|| format!("({} left out)", counted(count, noun)).into()));
        }
        let label = String::from_iter(lines.iter().map(|line| escaped(line) + "\\l"));
        writeln!(out, "  n{} [label=\"{label}\", {style}];", id.0)
    }

    /// Draws one arrow to each node, however many parts hold it.
    fn draw_edges(
        &self,
        id: NodeId,
        drawn: &IdSet<NodeId>,
        distances: &[Option<usize>],
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let mut names = BTreeMap::<NodeId, Vec<Vec<u8>>>::new();
        for (part, child) in self.children(id).filter(|(_, child)| drawn.contains(child)) {
            let names = names.entry(child).or_default();
            match names.len() {
                ..MOST_ITEMS => names.push(self.edge_name(part)),
                _ => names[MOST_ITEMS - 1] = "...".into(),
            }
        }
        for (child, names) in names {
            let label = escaped(&names.join(&b", "[..]));
            // An arrow back towards the roots is written reversed, so that they stay at the top.
            let (from, to, direction) = match distances[child.index()] < distances[id.index()] {
                true => (child, id, ", dir=back"),
                false => (id, child, ""),
            };
            writeln!(out, "  n{} -> n{} [label=\" {label} \"{direction}];", from.0, to.0)?;
        }
        Ok(())
    }

    fn draw_values(
        &self,
        id: NodeId,
        drawn: &mut IdSet<Atom>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let values =
            self.parts(id).iter().filter_map(|part| Some((*part, self.wrapped_value(part)?)));
        for (index, (part, atom)) in values.take(MOST_ITEMS).enumerate() {
            // Locals of different functions can be spelled alike.
            let is_local = self.atoms.leaf(atom) == Leaf::Local;
            let name =
                if is_local { format!("v{}_{index}", id.0) } else { format!("v{}", atom.index()) };
            if is_local || drawn.insert(atom) {
                writeln!(
                    out,
                    "  {name} [label=\"{}\", {VALUE}];",
                    escaped(self.atoms.bytes(atom))
                )?;
            }
            writeln!(
                out,
                "  n{} -> {name} [label=\" {} \"];",
                id.0,
                escaped(&self.edge_name(part))
            )?;
        }
        Ok(())
    }
}

/// The nodes to draw: the nearest, where a late item of a long list counts as far. So one wide
/// list, or one function's code, does not take all the room.
fn choose(
    edges: &Edges<'_>,
    roots: &[NodeId],
    distances: &[Option<usize>],
    options: &ViewOptions,
) -> Vec<NodeId> {
    let cost = |before: usize, (index, id): (usize, NodeId)| Reverse((before + 2 + index, id));
    let mut waiting =
        BinaryHeap::from_iter(roots.iter().copied().enumerate().map(|it| cost(0, it)));
    let (mut chosen, mut seen) = (Vec::new(), edges.snapshot.table(false));
    while let Some(Reverse((so_far, id))) =
        waiting.pop().filter(|_| chosen.len() < options.max_nodes)
    {
        let is_near = distances[id.index()].is_some_and(|distance| distance <= options.depth);
        if is_near && !std::mem::replace(&mut seen[id.index()], true) {
            chosen.push(id);
            for (index, (part, next)) in edges.from(id).into_iter().enumerate() {
                let stride = if part.label == Label::Instruction { 6 } else { 1 };
                waiting.push(cost(so_far, (stride * index, next)));
            }
        }
    }
    chosen
}
