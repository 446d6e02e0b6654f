//! Listing what a module reaches.

use super::mapping::roots_of;
use crate::graph::{Md, SideTable};
use crate::module::{Ir, ModuleId};
use crate::schema::Class;

/// The nodes of a class that a module reaches, each once and before those that only it reaches.
/// Temporaries are among them.
pub(crate) fn reached_nodes(ir: &Ir, module: ModuleId, class: Class) -> Vec<Md> {
    let (graph, mut roots) = (&ir.graph, roots_of(ir, module));
    let (mut seen, mut pending, mut found) = (SideTable::default(), Vec::new(), Vec::new());
    while let Some(md) = pending.pop().or_else(|| roots.next()) {
        if graph.kind(md).is_node() && seen.visit(md) {
            found.extend(graph.kind(md).is(class).then_some(md));
            pending.extend(graph.operands(md).iter().rev().flatten());
        }
    }
    found
}
