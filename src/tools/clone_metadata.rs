//! The metadata of a module's copy: the nodes that the two cannot share are made anew.

use crate::error::Result;
use crate::graph::{Md, SideTable, Storage};
use crate::hash::IdMap;
use crate::module::{Given, Ir, ModuleId};
use crate::schema::{Field, Kind};

/// What stands in the copy for each node or wrapped value that is not shared. Follow it.
pub(super) type Copies = IdMap<Md, Md>;

/// What a module reaches, apart from what is beneath a temporary, which has its own owner.
pub(super) struct Reached {
    /// Each node, after those of its operands that are not on a cycle with it.
    nodes: Vec<Md>,
    /// Wrappers of the values that belong to a module.
    pub(super) wrappers: Vec<Md>,
}

impl Reached {
    pub(super) fn by(ir: &Ir, module: ModuleId) -> Reached {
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
                    reached.wrappers.extend((!value.is_permanent()).then_some(md));
                } else {
                    pending.push((md, true));
                    pending.extend(graph.operands(md).iter().flatten().map(|&it| (it, false)));
                }
            }
        };
        ir.named_lists(module).flat_map(|it| ir.named_operands(it)).flatten().for_each(&mut visit);
        for global in ir.all_globals(module) {
            for holder in ir.instructions_in(global).chain(ir.blocks(global)).chain([global]) {
                let in_records = ir.records_of(holder).flat_map(|it| ir.record_operands(it));
                in_records.filter_map(|(_, md)| md).for_each(&mut visit);
                let attached = ir.attachments(holder).map(|(_, node)| node);
                attached.chain(ir.metadata_operands(holder)).for_each(&mut visit);
            }
        }
        reached
    }

    /// The distinct nodes, and those that reach one or a wrapper that has a copy.
    fn unshared(&self, ir: &Ir, copies: &Copies) -> Vec<Md> {
        let graph = &ir.graph;
        let (distinct, uniqued): (Vec<Md>, Vec<Md>) =
            self.nodes.iter().partition(|&&node| graph.storage(node) == Storage::Distinct);
        // The users of each operand are a list through `uses`, by index plus one.
        let (mut newest, mut uses) = (SideTable::default(), Vec::new());
        for user in uniqued {
            for &operand in graph.operands(user).iter().flatten() {
                uses.push((user, std::mem::replace(newest.entry(operand), uses.len() as u32 + 1)));
            }
        }
        let (mut pending, mut marked) = (distinct, SideTable::default());
        pending.extend(self.wrappers.iter().filter(|&it| copies.get(it) != Some(it)));
        while let Some(md) = pending.pop() {
            let mut next = if marked.visit(md) { newest.get(md) } else { 0 };
            while let Some(&(user, older)) = next.checked_sub(1).map(|at| &uses[at as usize]) {
                pending.push(user);
                next = older;
            }
        }
        self.nodes.iter().copied().filter(|&node| marked.get(node) != 0).collect()
    }

    /// Adds the copies of nodes to those of the wrappers.
    pub(super) fn copy(&self, ir: &mut Ir, copies: &mut Copies) -> Result<()> {
        let (nodes, graph) = (self.unshared(ir, copies), &mut ir.graph);
        for &node in &nodes {
            let copy = graph.clone_node(node)?;
            let is_distinct = graph.storage(node) == Storage::Distinct;
            copies
                .insert(node, if is_distinct { graph.replace_with_distinct(copy)? } else { copy });
        }
        for node in &nodes {
            for index in 0..graph.operands(*node).len() {
                if let Some(&new) = graph.operands(*node)[index].and_then(|old| copies.get(&old)) {
                    graph.replace_operand(copies[node], index, Some(new))?;
                }
            }
        }
        let temporaries =
            nodes.iter().map(|node| copies[node]).filter(|&it| graph.is_temporary(it));
        let temporaries = Vec::from_iter(temporaries);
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

/// The new numbers that LLVM gives the `atomGroup`s of copied instructions.
#[derive(Default)]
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
