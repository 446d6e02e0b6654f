//! Merging the nodes that uniquing cannot: equal cycles, and equal types that are distinct.

use super::rewrite::{Rewrite, Unreached};
use super::snapshot::{Extent, NodeId, Snapshot, Sort, capture};
use crate::error::Result;
use crate::graph::Storage;
use crate::hash::ContentMap;
use crate::module::{Ir, ModuleId};
use crate::schema::{Class, Field, Kind};

/// Base types that are followed from a typedef.
const REACH: usize = 8;

/// Leaves one of each set of equal nodes, and returns how many went.
pub(crate) fn merge_duplicates(ir: &mut Ir, module: ModuleId) -> Result<usize> {
    let (snapshot, mut rewrite) = (capture(ir, module, Extent::Reached), Rewrite::default());
    for (id, original) in snapshot.ids().zip(snapshot.mergers()).filter(|(a, b)| a != b) {
        rewrite.0.extend(snapshot[id].origin.md().map(|md| (md, snapshot[original].origin.md())));
    }
    drop(snapshot);
    let count = rewrite.0.len();
    rewrite.apply(ir, module, Unreached::Dropped).map(|()| count)
}

impl Snapshot {
    /// For each node, the one that it can merge into, which may be itself. Of distinct nodes, only
    /// types have no identity.
    pub(super) fn mergers(&self) -> Vec<NodeId> {
        let contested = self.contested_types();
        self.originals(&|id| match self[id].sort {
            Sort::Metadata(_, Storage::Uniqued) => !contested[id.index()],
            Sort::Metadata(kind, Storage::Distinct) => {
                kind.is(Class::TYPE) && !contested[id.index()]
            }
            _ => false,
        })
    }

    /// A type, and those that it is a pointer to or another name for.
    fn bases(&self, ty: NodeId) -> impl Iterator<Item = NodeId> {
        let base = |&id: &NodeId| {
            self.link(id, Field::BaseType).filter(|_| self.is(id, Kind::DerivedType))
        };
        std::iter::successors(Some(ty), base).take(REACH)
    }

    /// What a debugger shows of a type without opening the types of its members.
    fn outward_form(&self, ty: NodeId) -> Vec<Vec<u8>> {
        let last = self.bases(ty).last().filter(|&it| self.name(it).is_none()).unwrap_or(ty);
        let elements =
            self.link(last, Field::Elements).into_iter().flat_map(|it| self.children(it));
        let nodes = elements.map(|(_, id)| id).filter(|&id| !self.is(id, Kind::Subprogram));
        let fields = [Field::Name, Field::BaseType, Field::Size, Field::Offset, Field::Value];
        let shown =
            |id| fields.map(|it| self.field(id, it).map(|it| self.brief(it)).unwrap_or_default());
        nodes.chain([ty]).flat_map(shown).collect()
    }

    /// The types whose name means something else in another unit, with what they stand for. A
    /// debugger looks a name up in the current unit first, so each unit has to keep its own.
    fn contested_types(&self) -> Vec<bool> {
        let mut contested = self.table(false);
        if self.unit_count() < 2 {
            return contested;
        }
        let mut namesakes = ContentMap::<Vec<u8>, Vec<NodeId>>::default();
        for id in self.ids().filter(|&id| self.defines_type(id) && self.name(id).is_some()) {
            let is_local =
                self.link(id, Field::Scope).is_some_and(|it| self.is(it, Class::LOCAL_SCOPE));
            if !is_local && self.field(id, Field::Identifier).is_none() {
                namesakes.entry(self.title(id)).or_default().push(id);
            }
        }
        for types in namesakes.values().filter(|types| types.len() > 1) {
            let first = self.outward_form(types[0]);
            if types[1..].iter().any(|&ty| self.outward_form(ty) != first) {
                let bases = types.iter().flat_map(|&ty| self.bases(ty));
                bases.for_each(|id| contested[id.index()] = true);
            }
        }
        contested
    }
}
