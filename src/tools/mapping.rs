//! Mapping metadata: given what stands for some pieces, making what stands for all above them.
//!
//! A uniqued node may serve other modules too, and one that is resolved cannot merge. So each
//! uniqued node above a change is made anew, from a temporary copy, which merges with any node that
//! it comes to equal.

use crate::code::ValueId;
use crate::error::Result;
use crate::graph::{Graph, Md, SideTable, Storage};
use crate::hash::IdMap;
use crate::module::{Ir, ModuleId};
use crate::schema::Kind;

/// What stands for each node or wrapped value that does not stay. Follow it.
pub(super) type Copies = IdMap<Md, Option<Md>>;

/// What becomes of distinct nodes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Distinct {
    Copied,
    /// Only one that is above a change is copied.
    Shared,
    /// None is copied. One whose operand changes is changed in place.
    Changed,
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

/// The metadata that a module's lists and code hold themselves.
pub(super) fn roots_of(ir: &Ir, module: ModuleId) -> impl Iterator<Item = Md> {
    let holders = ir.all_globals(module).flat_map(|it| holders_in(ir, it));
    ir.all_named_nodes(module).chain(holders.flat_map(|it| held_by(ir, it)))
}

/// What some metadata reaches, apart from what is beneath a temporary, which has its own owner.
#[derive(Default)]
pub(super) struct Reached {
    /// Each node, after those of its operands that are not on a cycle with it.
    pub(super) nodes: Vec<Md>,
    /// Wrappers of the values that may change, which is all but integers.
    pub(super) wrappers: Vec<Md>,
    /// What is walked and mapped in the place of a piece. A proxy's own proxy does not count.
    proxies: Copies,
}

impl Reached {
    pub(super) fn by_module(ir: &Ir, module: ModuleId) -> Reached {
        Reached::through(ir, &mut roots_of(ir, module), Copies::default(), &Copies::default())
    }

    pub(super) fn by(
        ir: &Ir,
        roots: &mut dyn Iterator<Item = Md>,
        holders: &mut dyn Iterator<Item = ValueId>,
    ) -> Reached {
        let mut roots = roots.chain(holders.flat_map(|it| held_by(ir, it)));
        Reached::through(ir, &mut roots, Copies::default(), &Copies::default())
    }

    /// Walks by way of `proxies`, and not into what is `settled`.
    pub(super) fn through(
        ir: &Ir,
        roots: &mut dyn Iterator<Item = Md>,
        proxies: Copies,
        settled: &Copies,
    ) -> Reached {
        let (mut reached, graph) = (Reached { proxies, ..Reached::default() }, &ir.graph);
        let (mut seen, mut pending) = (SideTable::default(), Vec::new());
        while let Some((md, is_done)) = pending.pop().or_else(|| Some((roots.next()?, false))) {
            if is_done {
                reached.nodes.extend(graph.kind(md).is_node().then_some(md));
                continue;
            }
            let Some(md) = reached.proxy(md) else { continue };
            if !seen.visit(md) || graph.is_temporary(md) || settled.contains_key(&md) {
                continue;
            } else if let Some(value) = ir.value_in(md) {
                reached.wrappers.extend(ir.integer_in(value).is_none().then_some(md));
            } else {
                pending.push((md, true));
                pending.extend(graph.operands(md).iter().flatten().map(|&it| (it, false)));
            }
        }
        reached
    }

    fn proxy(&self, md: Md) -> Option<Md> {
        self.proxies.get(&md).copied().unwrap_or(Some(md))
    }

    /// What stands for `md`, once [`Reached::copy`] has filled `copies` in.
    pub(super) fn mapped(&self, graph: &Graph, copies: &Copies, md: Md) -> Option<Md> {
        let md = self.proxy(md)?;
        graph.follow(copies.get(&md).copied().unwrap_or(Some(md))?)
    }

    /// The nodes that need a copy: those that are always copied, and those that reach one of
    /// them or anything that does not stay.
    fn unshared(&self, graph: &Graph, copies: &Copies, distinct: Distinct) -> Vec<Md> {
        let changes = copies.iter().filter(|&(&md, &copy)| copy != Some(md));
        let mut pending = Vec::from_iter(changes.map(|(&md, _)| md));
        // The users of each operand are a list through `uses`, by index plus one.
        let (mut newest, mut uses) = (SideTable::default(), Vec::new());
        for &user in &self.nodes {
            match (graph.storage(user), distinct) {
                (Storage::Distinct, Distinct::Copied) => pending.push(user),
                (Storage::Distinct, Distinct::Changed) => {}
                _ => {
                    for &operand in graph.operands(user).iter().flatten() {
                        let older = std::mem::replace(newest.entry(operand), uses.len() as u32 + 1);
                        uses.push((user, older));
                    }
                }
            }
        }
        pending.extend(self.proxies.keys());
        let mut marked = SideTable::default();
        while let Some(md) = pending.pop() {
            let mut next = if marked.visit(md) { newest.get(md) } else { 0 };
            while let Some(&(user, older)) = next.checked_sub(1).map(|at| &uses[at as usize]) {
                pending.push(user);
                next = older;
            }
        }
        let needs_copy = |it: &Md| marked.get(*it) != 0 && !copies.contains_key(it);
        self.nodes.iter().copied().filter(needs_copy).collect()
    }

    /// Adds the copies of nodes to `copies`, which has what is known to change.
    pub(super) fn copy(&self, ir: &mut Ir, copies: &mut Copies, distinct: Distinct) -> Result<()> {
        let (nodes, graph) = (self.unshared(&ir.graph, copies, distinct), &mut ir.graph);
        let mut made = Vec::new();
        for &node in &nodes {
            made.push(blank_copy(graph, node)?);
            copies.insert(node, made.last().copied());
        }
        made.iter().try_for_each(|&copy| self.map_operands(graph, copies, copy))?;
        make_permanent(graph, &made)?;
        for &node in self.nodes.iter().filter(|_| distinct == Distinct::Changed) {
            // A member of a type that has an identifier is its own copy, whatever changes in it.
            let is_own_copy =
                copies.contains_key(&node) && self.mapped(graph, copies, node) == Some(node);
            if !graph.is_gone(node) && (is_own_copy || graph.storage(node) == Storage::Distinct) {
                self.map_operands(graph, copies, node)?;
            }
        }
        Ok(())
    }

    fn map_operands(&self, graph: &mut Graph, copies: &Copies, node: Md) -> Result<()> {
        for index in 0..graph.operands(node).len() {
            if let Some(old) = graph.operands(node)[index] {
                graph.replace_operand(node, index, self.mapped(graph, copies, old))?;
            }
        }
        Ok(())
    }
}

/// A copy whose operands can be changed without its merging: a distinct or a temporary one.
fn blank_copy(graph: &mut Graph, node: Md) -> Result<Md> {
    let copy = graph.clone_node(node)?;
    match graph.storage(node) {
        Storage::Distinct => graph.replace_with_distinct(copy),
        _ => Ok(copy),
    }
}

/// Uniques the temporaries among `nodes`, in their order, and resolves their cycles.
pub(super) fn make_permanent(graph: &mut Graph, nodes: &[Md]) -> Result<()> {
    let temporaries = Vec::from_iter(nodes.iter().copied().filter(|&it| graph.is_temporary(it)));
    for &node in &temporaries {
        graph.replace_with_permanent(node)?;
    }
    for node in temporaries {
        if let Some(node) = graph.follow(node) {
            graph.resolve_cycles(node);
        }
    }
    Ok(())
}

/// What `root` becomes when `replacements` are made beneath it.
pub(crate) fn map_metadata(
    ir: &mut Ir,
    root: Md,
    replacements: &[(Md, Option<Md>)],
    changes_distinct: bool,
) -> Result<Option<Md>> {
    let mut copies = Copies::from_iter(replacements.iter().copied());
    let reached = Reached::through(ir, &mut [root].into_iter(), Copies::default(), &copies);
    for &node in &reached.nodes {
        for (index, operand) in ir.graph.operands(node).iter().enumerate() {
            if let Some(&new) = operand.and_then(|it| copies.get(&it)) {
                ir.graph.check_substitute(node, index, new)?;
            }
        }
    }
    let distinct = if changes_distinct { Distinct::Changed } else { Distinct::Copied };
    reached.copy(ir, &mut copies, distinct)?;
    let mapped = |md| reached.mapped(&ir.graph, &copies, md);
    if ir.graph.kind(root) != Kind::ArgList || copies.contains_key(&root) {
        return Ok(mapped(root));
    }
    let values = Vec::from_iter(ir.graph.operands(root).iter().map(|it| it.and_then(mapped)));
    ir.graph.arg_list(&values).map(Some)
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
