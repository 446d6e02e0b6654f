//! A node and what is beneath it, or above it, as an indented tree.

use std::io::{self, Write};

use super::{Edges, ViewOptions, counted};
use crate::error::{Result, Shown};
use crate::graph::Storage;
use crate::schema::Kind;
use crate::tools::snapshot::{Label, NodeId, Part, Snapshot, Sort, Target};

/// Levels that are indented. Deeper lines give their level as a number, or a long chain would
/// take quadratic room.
const INDENTED_LEVELS: usize = 32;
/// Steps that are shown at each end of a long way up to the module.
const STEPS_AT_EACH_END: usize = 10;
/// Bytes of one string.
const LONGEST_LEAF: usize = 1000;

const LABEL: &str = "36";
const REMARK: &str = "33";

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Unseen,
    OnPath,
    Done,
}

/// A node whose branches are being written.
struct Level {
    node: NodeId,
    /// Those to come, the next one last.
    branches: Vec<(Part, Target)>,
}

struct Tree<'a> {
    snapshot: &'a Snapshot,
    options: &'a ViewOptions,
    edges: Edges<'a>,
    /// A node is opened once, where it is nearest to a root.
    distances: Vec<Option<usize>>,
    states: Vec<State>,
    path: Vec<Level>,
    out: &'a mut dyn Write,
}

impl Snapshot {
    /// Writes a tree for each node that `what` names.
    pub(crate) fn write_tree(
        &self,
        what: &[u8],
        options: &ViewOptions,
        out: &mut dyn Write,
    ) -> Result<()> {
        let (roots, edges) = (self.select(what)?, Edges::new(self, options));
        let (distances, states) =
            (edges.distances(&roots, options.depth), self.table(State::Unseen));
        let mut tree =
            Tree { snapshot: self, options, edges, distances, states, path: Vec::new(), out };
        for (index, &root) in roots.iter().enumerate() {
            tree.out.write_all(if index == 0 { b"" } else { b"\n" })?;
            tree.write(root)?;
            if options.users {
                tree.write_way_up(root)?;
            }
        }
        Ok(())
    }

    /// A part's value as the text has it, for one that is not a branch of its own.
    pub(super) fn inline_text(&self, part: Part) -> Vec<u8> {
        let Some(atom) = part.target.atom() else {
            return self.brief(part.target);
        };
        let text = self.leaf_text(atom, LONGEST_LEAF);
        let marked = text.starts_with(b"\"") && !matches!(part.label, Label::Field(_));
        if marked { [b"!", &text[..]].concat() } else { text }
    }

    pub(super) fn is_leaf(&self, part: &Part) -> bool {
        part.target.node().is_none_or(|id| self.is_inline(id))
    }

    /// Whether all of a tuple fits on its own line.
    fn is_flat(&self, id: NodeId) -> bool {
        self.parts(id).iter().all(|part| self.is_leaf(part))
    }

    /// `!14 struct Node`
    fn mention(&self, id: NodeId) -> Vec<u8> {
        let number = self[id].number.map(|number| format!("!{number} ")).unwrap_or_default();
        [number.into_bytes(), self.title(id)].concat()
    }

    /// The node as the text defines it, less the operands that are nodes.
    fn heading(&self, id: NodeId) -> Vec<u8> {
        let Sort::Metadata(kind, storage) = self[id].sort else {
            return self.title(id);
        };
        let mut text = self[id].number.map(|number| format!("!{number} = ")).unwrap_or_default();
        text += match storage {
            Storage::Uniqued => "",
            Storage::Distinct => "distinct ",
            Storage::Temporary => "<temporary!> ",
        };
        let (open, close) =
            if kind == Kind::Tuple { ("!{".into(), "}") } else { (format!("!{kind}("), ")") };
        let is_flat = self.is_flat(id);
        let leaves = self.parts(id).iter().filter(|part| self.is_leaf(part));
        let mut items = Vec::from_iter(leaves.filter_map(|&part| match part.label {
            Label::Field(field) => {
                Some([field.name().into(), self.inline_text(part)].join(&b": "[..]))
            }
            _ => is_flat.then(|| self.inline_text(part)),
        }));
        if kind == Kind::Tuple && !is_flat {
            items.push(counted(self.parts(id).len(), "operand").into());
        }
        [text.into(), open.into(), items.join(&b", "[..]), close.into()].concat()
    }
}

impl Tree<'_> {
    fn paint(&mut self, color: &str, text: &[u8]) -> io::Result<()> {
        match self.options.color {
            true => write!(self.out, "\x1b[{color}m{}\x1b[0m", Shown(text)),
            false => write!(self.out, "{}", Shown(text)),
        }
    }

    fn branches(&self, id: NodeId) -> Vec<(Part, Target)> {
        let snapshot = self.snapshot;
        if self.options.users {
            return self
                .edges
                .from(id)
                .iter()
                .map(|&(part, user)| (part, Target::Node(user)))
                .collect();
        }
        let all_in_heading = snapshot.kind(id).is_some() && snapshot.is_flat(id);
        let is_branch = |part: &&Part| match part.target.node().filter(|_| !snapshot.is_leaf(part))
        {
            Some(child) => snapshot.has_metadata(child),
            None => !all_in_heading && !matches!(part.label, Label::Field(_)),
        };
        snapshot.parts(id).iter().filter(is_branch).map(|&part| (part, part.target)).collect()
    }

    fn write(&mut self, root: NodeId) -> io::Result<()> {
        self.open(root)?;
        while let Some(level) = self.path.last_mut() {
            let holder = level.node;
            let Some((part, target)) = level.branches.pop() else {
                self.states[holder.index()] = State::Done;
                self.path.pop();
                continue;
            };
            self.indent()?;
            let label = self.snapshot.label_text(part);
            let label = if self.options.users {
                [&label[..], b" of"].concat()
            } else {
                [&label[..], b":"].concat()
            };
            self.paint(LABEL, &label)?;
            self.out.write_all(b" ")?;
            match target.node().filter(|_| self.options.users || !self.snapshot.is_leaf(&part)) {
                Some(id) => self.write_node(id)?,
                None => writeln!(self.out, "{}", Shown(&self.snapshot.inline_text(part)))?,
            }
        }
        Ok(())
    }

    fn indent(&mut self) -> io::Result<()> {
        let depth = self.path.len();
        if depth > INDENTED_LEVELS {
            return write!(self.out, "{:width$}[{depth}] ", "", width = 3 * INDENTED_LEVELS);
        }
        for (index, level) in self.path.iter().enumerate() {
            self.out.write_all(match (index + 1 == depth, level.branches.is_empty()) {
                (true, true) => "└─ ".as_bytes(),
                (true, false) => "├─ ".as_bytes(),
                (false, true) => b"   ",
                (false, false) => "│  ".as_bytes(),
            })?;
        }
        Ok(())
    }

    fn write_node(&mut self, id: NodeId) -> io::Result<()> {
        let remark = match self.states[id.index()] {
            State::OnPath => "(cycle)",
            State::Done => "(see above)",
            State::Unseen if self.distances[id.index()] == Some(self.path.len()) => {
                return self.open(id);
            }
            State::Unseen => "(see below)",
        };
        write!(self.out, "{} ", Shown(&self.snapshot.mention(id)))?;
        self.paint(REMARK, remark.as_bytes())?;
        writeln!(self.out)
    }

    fn open(&mut self, node: NodeId) -> io::Result<()> {
        let is_user = self.options.users && !self.path.is_empty();
        let line = if is_user { self.snapshot.mention(node) } else { self.snapshot.heading(node) };
        write!(self.out, "{}", Shown(&line))?;
        let mut branches = self.branches(node);
        branches.reverse();
        if self.path.len() == self.options.depth && !branches.is_empty() {
            self.out.write_all(b" ")?;
            self.paint(REMARK, format!("(+{} more)", branches.len()).as_bytes())?;
            branches.clear();
        }
        self.states[node.index()] = State::OnPath;
        self.path.push(Level { node, branches });
        writeln!(self.out)
    }

    /// Writes a shortest chain of holders from the module down to `id`.
    fn write_way_up(&mut self, id: NodeId) -> io::Result<()> {
        let mut hops = Vec::from_iter(self.snapshot.way_up(id));
        if hops.pop().is_none_or(|top| top.node != NodeId::MODULE) {
            return writeln!(self.out, "Nothing in the module keeps it alive.");
        }
        writeln!(self.out, "Kept alive by:")?;
        let skipped = STEPS_AT_EACH_END..hops.len().saturating_sub(STEPS_AT_EACH_END);
        for (index, hop) in hops.iter().rev().enumerate() {
            if skipped.contains(&index) {
                if index == skipped.start {
                    writeln!(self.out, "  ... {} ...", counted(skipped.len(), "more step"))?;
                }
                continue;
            }
            self.out.write_all(b"  ")?;
            if let Some(part) = hop.held_as.filter(|_| index > 0) {
                self.paint(LABEL, &[&self.snapshot.label_text(part)[..], b":"].concat())?;
                self.out.write_all(b" ")?;
            }
            writeln!(self.out, "{}", Shown(&self.snapshot.mention(hop.node)))?;
        }
        Ok(())
    }
}
