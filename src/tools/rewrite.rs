//! Changing the metadata of a module, and making all that holds it follow.

use super::mapping::{Copies, Distinct, Reached, holders_in, roots_of};
use crate::code::ValueId;
use crate::error::Result;
use crate::graph::{Draft, Graph, Md, SideTable, Storage};
use crate::module::{Ir, ModuleId};
use crate::text::defined_nodes;

/// What becomes of the nodes that a module's file defines and that nothing reaches.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unreached {
    Kept,
    Dropped,
}

impl Unreached {
    /// Where a walk over all that stays of a module starts.
    pub(super) fn roots(self, ir: &Ir, module: ModuleId) -> impl Iterator<Item = Md> {
        let defined = defined_nodes(ir, module).filter(move |_| self == Unreached::Kept);
        roots_of(ir, module).chain(defined.map(|(_, node)| node))
    }
}

/// The changes that are to be made: for some nodes, another node or none to take their place.
#[derive(Default)]
pub(super) struct Rewrite(pub(super) Copies);

impl Rewrite {
    /// Gives a specialised node the fields of `draft`. Returns whether they are other ones.
    pub(super) fn edit(&mut self, graph: &mut Graph, node: Md, draft: &Draft) -> Result<bool> {
        let old = graph.draft_of(node);
        if draft.kind().fields().all(|field| old.encoded(field) == draft.encoded(field)) {
            return Ok(false);
        }
        match graph.storage(node) {
            Storage::Uniqued => {
                self.0.insert(node, Some(graph.node(draft, Storage::Uniqued)?));
            }
            _ => graph.overwrite(node, draft)?,
        }
        Ok(true)
    }

    /// Distinct nodes change in place. An attachment or a named operand that gets none goes.
    pub(super) fn apply(self, ir: &mut Ir, module: ModuleId, rest: Unreached) -> Result<()> {
        let mut copies = Copies::default();
        let reached = Reached::through(ir, &mut rest.roots(ir, module), self.0, &copies);
        reached.copy(ir, &mut copies, Distinct::Changed)?;
        let new = |graph: &Graph, md: Md| reached.mapped(graph, &copies, md);

        for list in Vec::from_iter(ir.named_lists(module)) {
            let nodes = Vec::from_iter(ir.named_operands(list).flatten());
            ir.clear_named(list);
            for node in nodes {
                new(&ir.graph, node).map_or(Ok(()), |node| ir.push_named_operand(list, node))?;
            }
        }
        for holder in Vec::from_iter(ir.all_globals(module).flat_map(|it| holders_in(ir, it))) {
            rebind(ir, holder, &new)?;
        }

        let mut undefined = SideTable::default();
        for node in reached.nodes.iter().filter_map(|&node| new(&ir.graph, node)) {
            undefined.visit(node);
        }
        ir.rebind_definitions(module, &mut |graph, old| {
            let node = new(graph, old).filter(|&node| graph.kind(node) == graph.kind(old))?;
            (rest == Unreached::Kept || std::mem::take(undefined.entry(node)) != 0).then_some(node)
        })
    }
}

fn rebind(ir: &mut Ir, holder: ValueId, new: &dyn Fn(&Graph, Md) -> Option<Md>) -> Result<()> {
    for record in Vec::from_iter(ir.records_of(holder)) {
        ir.rebind_record(record, new);
    }
    if ir.attachments(holder).any(|(_, node)| new(&ir.graph, node) != Some(node)) {
        let attachments = Vec::from_iter(ir.attachments(holder));
        ir.clear_attachments(holder)?;
        for (kind, node) in attachments {
            match (new(&ir.graph, node), ir.as_global(holder)) {
                (Some(node), Some(_)) => ir.add_attachment(holder, kind, node)?,
                (node, _) => node.map_or(Ok(()), |_| ir.set_attachment(holder, kind, node))?,
            }
        }
    }
    for (index, md) in Vec::from_iter(ir.metadata_operands(holder).enumerate()) {
        match new(&ir.graph, md) {
            Some(same) if same == md => {}
            Some(other) => ir.set_metadata_operand(holder, index, other)?,
            None => {
                let empty = ir.graph.tuple(&[], Storage::Uniqued)?;
                ir.set_metadata_operand(holder, index, empty)?;
            }
        }
    }
    Ok(())
}
