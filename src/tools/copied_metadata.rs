//! The metadata of copied code: the nodes that two modules cannot share are made anew.

use crate::code::ValueId;
use crate::error::Result;
use crate::graph::{Md, SideTable, Storage};
use crate::hash::IdMap;
use crate::module::{Given, Ir, ModuleId};
use crate::schema::{Field, Kind};

/// What stands in the copy for each node or wrapped value that is not shared. Follow it.
pub(super) type Copies = IdMap<Md, Option<Md>>;

/// What becomes of a distinct node that reaches no value which changes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Distinct {
    Copied,
    /// For when one of the two modules is about to go.
    Shared,
}

/// A global and all in it that can hold metadata.
pub(super) fn holders_in(ir: &Ir, global: ValueId) -> impl Iterator<Item = ValueId> {
    ir.instructions_in(global).chain(ir.blocks(global)).chain([global])
}

/// The metadata that a global, a block or an instruction holds itself.
pub(super) fn held_by(ir: &Ir, holder: ValueId) -> impl Iterator<Item = Md> {
    let in_records = ir.records_of(holder).flat_map(|it| ir.record_operands(it));
    let attached = ir.attachments(holder).map(|(_, node)| node);
    in_records.filter_map(|(_, md)| md).chain(attached).chain(ir.metadata_operands(holder))
}

/// What some code reaches, apart from what is beneath a temporary, which has its own owner.
pub(super) struct Reached {
    /// Each node, after those of its operands that are not on a cycle with it.
    pub(super) nodes: Vec<Md>,
    /// Wrappers of the values that may change, which is all but integers.
    pub(super) wrappers: Vec<Md>,
}

impl Reached {
    pub(super) fn by_module(ir: &Ir, module: ModuleId) -> Reached {
        let mut named = ir.all_named_nodes(module);
        Reached::by(ir, &mut named, &mut ir.all_globals(module).flat_map(|it| holders_in(ir, it)))
    }

    pub(super) fn by(
        ir: &Ir,
        roots: &mut dyn Iterator<Item = Md>,
        holders: &mut dyn Iterator<Item = ValueId>,
    ) -> Reached {
        let (mut reached, graph) = (Reached { nodes: Vec::new(), wrappers: Vec::new() }, &ir.graph);
        let (mut seen, mut pending) = (SideTable::default(), Vec::new());
        let mut visit = |root: Md| {
            pending.push((root, false));
            while let Some((md, is_done)) = pending.pop() {
                if is_done {
                    reached.nodes.extend(graph.kind(md).is_node().then_some(md));
                } else if !seen.visit(md) || graph.is_temporary(md) {
                    continue;
                } else if let Some(value) = ir.value_in(md) {
                    reached.wrappers.extend(ir.integer_in(value).is_none().then_some(md));
                } else {
                    pending.push((md, true));
                    pending.extend(graph.operands(md).iter().flatten().map(|&it| (it, false)));
                }
            }
        };
        roots.for_each(&mut visit);
        holders.for_each(|holder| held_by(ir, holder).for_each(&mut visit));
        reached
    }

    /// The nodes that need a copy: those that are always copied, and those that reach one of
    /// them or anything that has a copy already.
    fn unshared(&self, ir: &Ir, copies: &Copies, distinct: Distinct) -> Vec<Md> {
        let graph = &ir.graph;
        let (mut pending, others): (Vec<Md>, Vec<Md>) = self.nodes.iter().partition(|&&node| {
            distinct == Distinct::Copied && graph.storage(node) == Storage::Distinct
        });
        let has_copy = |md: &&Md| copies.get(md).is_some_and(|&copy| copy != Some(**md));
        pending.extend(self.wrappers.iter().chain(&self.nodes).filter(has_copy));
        // The users of each operand are a list through `uses`, by index plus one.
        let (mut newest, mut uses) = (SideTable::default(), Vec::new());
        for user in others {
            for &operand in graph.operands(user).iter().flatten() {
                uses.push((user, std::mem::replace(newest.entry(operand), uses.len() as u32 + 1)));
            }
        }
        let mut marked = SideTable::default();
        while let Some(md) = pending.pop() {
            let mut next = if marked.visit(md) { newest.get(md) } else { 0 };
            while let Some(&(user, older)) = next.checked_sub(1).map(|at| &uses[at as usize]) {
                pending.push(user);
                next = older;
            }
        }
        self.nodes
            .iter()
            .copied()
            .filter(|it| marked.get(*it) != 0 && !copies.contains_key(it))
            .collect()
    }

    /// Adds the copies of nodes to those of the wrappers.
    pub(super) fn copy(&self, ir: &mut Ir, copies: &mut Copies, distinct: Distinct) -> Result<()> {
        let (nodes, graph) = (self.unshared(ir, copies, distinct), &mut ir.graph);
        let mut made = Vec::new();
        for &node in &nodes {
            let copy = graph.clone_node(node)?;
            let is_distinct = graph.storage(node) == Storage::Distinct;
            made.push(if is_distinct { graph.replace_with_distinct(copy)? } else { copy });
            copies.insert(node, made.last().copied());
        }
        for (&node, &copy) in nodes.iter().zip(&made) {
            for index in 0..graph.operands(node).len() {
                if let Some(&new) = graph.operands(node)[index].and_then(|old| copies.get(&old)) {
                    graph.replace_operand(copy, index, new)?;
                }
            }
        }
        let temporaries = Vec::from_iter(made.into_iter().filter(|&it| graph.is_temporary(it)));
        for &copy in &temporaries {
            graph.replace_with_uniqued(copy)?;
        }
        for copy in temporaries {
            if let Some(copy) = graph.follow(copy) {
                graph.resolve_cycles(copy);
            }
        }
        Ok(())
    }
}

/// The nodes of a module that would not be found again by their content: the distinct ones, and
/// composite types, through which the cycles of debug info go.
pub(crate) fn nodes_with_identity(ir: &Ir, module: ModuleId) -> Vec<Md> {
    let mut nodes = Reached::by_module(ir, module).nodes;
    nodes.retain(|&node| {
        ir.graph.storage(node) == Storage::Distinct || ir.graph.kind(node) == Kind::CompositeType
    });
    nodes
}

/// The new numbers that LLVM gives the `atomGroup`s of copied instructions.
pub(super) struct AtomGroups {
    /// By the old location's `inlinedAt` and group.
    new: IdMap<(Option<Md>, u64), u64>,
    last: u64,
}

impl AtomGroups {
    pub(super) fn after(ir: &Ir, reached: &Reached) -> AtomGroups {
        let groups = reached.nodes.iter().map(|&node| atom_group(ir, node));
        AtomGroups { new: IdMap::default(), last: groups.max().unwrap_or(0) }
    }

    /// The location for the copy of an instruction at `old`, whose nodes have become `copy`.
    pub(super) fn location(&mut self, ir: &mut Ir, old: Md, copy: Md) -> Result<Md> {
        let group @ 1.. = atom_group(ir, old) else { return Ok(copy) };
        let inlined_at = |location| ir.graph.link(location, Field::InlinedAt);
        let new = *self.new.entry((inlined_at(old), group)).or_insert_with(|| {
            self.last = self.last.saturating_add(1);
            self.last
        });
        // Inlined code is told apart by the copy of its call, and still uses a number up.
        let (row, slot) = Kind::Location.row(Field::AtomGroup)?;
        if inlined_at(copy) != inlined_at(old) || new > row.max {
            return Ok(copy);
        }
        let mut draft = ir.graph.draft_of(copy);
        draft.put(slot, ir.encode(Kind::Location, row, Given::Unsigned(new))?);
        ir.graph.node(&draft, Storage::Uniqued)
    }
}

fn atom_group(ir: &Ir, node: Md) -> u64 {
    if ir.graph.kind(node) == Kind::Location { ir.graph.number(node, Field::AtomGroup) } else { 0 }
}
