//! Finalising as LLVM does it: each list is overwritten with all that was filed so far.

use super::{DebugBuilder, Shelf};
use crate::error::Result;
use crate::graph::{Graph, Md, Storage};
use crate::module::Ir;
use crate::schema::{Field, Kind};

/// The tuple of what the nodes have become, without those that were deleted.
fn tuple(graph: &mut Graph, nodes: &[Md]) -> Result<Md> {
    let live: Vec<_> = nodes.iter().map(|&md| graph.follow(md)).filter(Option::is_some).collect();
    graph.tuple(&live, Storage::Uniqued)
}

fn close_macro_file(graph: &mut Graph, open: Md, macros: &[Md]) -> Result<()> {
    if graph.is_gone(open) || !graph.is_temporary(open) {
        return Ok(());
    }
    let mut draft = graph.draft_of(open);
    draft.put_operand(Kind::MacroFile.row(Field::Nodes)?.1, Some(tuple(graph, macros)?));
    let closed = graph.node(&draft, Storage::Uniqued)?;
    graph.replace_all_uses(open, Some(closed))
}

impl DebugBuilder {
    /// Writes the `retainedNodes` of a subprogram, if anything was made in it.
    pub(crate) fn finalize_subprogram(&mut self, ir: &mut Ir, subprogram: Md) -> Result<()> {
        let written = self.lists.note_written(Some(Shelf::of(subprogram, Field::RetainedNodes)));
        ir.count_unfinalized(self.module, -written);
        self.write_retained_nodes(ir, subprogram)
    }

    fn write_retained_nodes(&self, ir: &mut Ir, subprogram: Md) -> Result<()> {
        if let Some(nodes) = self.lists.get(Shelf::of(subprogram, Field::RetainedNodes)) {
            let nodes = tuple(&mut ir.graph, nodes)?;
            ir.graph.replace_link(subprogram, Field::RetainedNodes, Some(nodes))?;
        }
        Ok(())
    }

    /// Writes every list and resolves cycles. Without a unit it does nothing.
    pub(crate) fn finalize(&mut self, ir: &mut Ir) -> Result<()> {
        let written = self.lists.note_written(None);
        ir.count_unfinalized(self.module, -written);
        let Some(unit) = self.unit else { return Ok(()) };
        for &subprogram in &self.subprograms {
            if !ir.graph.is_gone(subprogram) {
                self.write_retained_nodes(ir, subprogram)?;
            }
        }
        for (Shelf { owner, field }, nodes) in self.lists.iter() {
            match owner {
                None if !nodes.is_empty() => {
                    let nodes = tuple(&mut ir.graph, nodes)?;
                    ir.graph.replace_link(unit, field, Some(nodes))?;
                }
                Some(file) if field == Field::Nodes => {
                    close_macro_file(&mut ir.graph, file, nodes)?;
                }
                _ => {}
            }
        }
        self.resolve_cycles(&mut ir.graph);
        Ok(())
    }

    /// A temporary that is still there stays tracked, for the next time.
    pub(super) fn resolve_cycles(&mut self, graph: &mut Graph) {
        self.unresolved.retain(|&node| {
            graph.follow(node).is_some_and(|node| {
                graph.resolve_cycles(node);
                graph.is_temporary(node)
            })
        });
    }
}
