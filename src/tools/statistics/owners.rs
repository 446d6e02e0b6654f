//! Deciding which type, function and source file each node is charged to.

use crate::module::GlobalClass;
use crate::schema::{Class, Field, Kind};
use crate::tools::snapshot::{NodeId, Snapshot, Sort};

/// What a node's bytes count towards.
#[derive(Clone, Copy, Default)]
pub(super) struct Owner {
    /// A type, a subprogram, or a function that has none.
    pub(super) entity: Option<NodeId>,
    pub(super) file: Option<NodeId>,
}

impl Snapshot {
    /// Whether a node answers for itself: a function, or a type other than a member.
    fn is_entity(&self, id: NodeId) -> bool {
        match self[id].sort {
            Sort::Global(GlobalClass::Function) => self.debug_attachment(id).is_none(),
            Sort::Metadata(Kind::Subprogram, _) => {
                let in_type =
                    self.link(id, Field::Scope).is_some_and(|it| self.is(it, Class::TYPE));
                !in_type || !self.is_uniqued(id)
            }
            Sort::Metadata(Kind::CompositeType, _) if self.name(id).is_none() => {
                !matches!(self.tag(id), b"array_type" | b"variant_part")
            }
            _ => self.is(id, Class::TYPE) && self.name(id).is_some() && !self.is_inner(id),
        }
    }

    /// The node that this one is a part of. Inlined code is a part of where it was inlined.
    fn container(&self, id: NodeId) -> Option<NodeId> {
        let first_holder = self.reached_by(id).map(|(holder, _)| holder);
        match self[id].sort {
            Sort::Global(_) => self.debug_attachment(id),
            Sort::Metadata(Kind::GlobalVariableExpression, _) => self.link(id, Field::Var),
            Sort::Metadata(Kind::File | Kind::CompileUnit | Kind::Namespace | Kind::Module, _) => {
                None
            }
            _ => self.link(id, Field::InlinedAt).or(self.link(id, Field::Scope)).or(first_holder),
        }
    }

    fn own_file(&self, id: NodeId) -> Option<NodeId> {
        self.link(id, Field::File).or(Some(id)).filter(|&file| self.is(file, Kind::File))
    }

    /// The owner of each node. What several share is charged to the one nearest to the module.
    pub(super) fn owners(&self) -> Vec<Owner> {
        let (mut owners, mut seen) = (self.table(Owner::default()), self.table(false));
        let mut chain = Vec::new();
        for id in self.ids() {
            let mut next = Some(id);
            while let Some(id) = next.filter(|id| !std::mem::replace(&mut seen[id.index()], true)) {
                chain.push(id);
                next = self.container(id).filter(|_| !self.is_entity(id));
            }
            let mut owner = next.map(|known| owners[known.index()]).unwrap_or_default();
            for id in chain.drain(..).rev() {
                owner.entity = self.is_entity(id).then_some(id).or(owner.entity);
                owner.file = self.own_file(id).or(owner.file);
                owners[id.index()] = owner;
            }
        }
        owners
    }
}
