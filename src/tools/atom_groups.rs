//! The `atomGroup`s of copied code, which have to differ from those of the original.

use super::mapping::Reached;
use crate::error::Result;
use crate::graph::{Md, Storage};
use crate::hash::IdMap;
use crate::module::{Given, Ir};
use crate::schema::{Field, Kind};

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
