//! Making a snapshot of a part of another.

use super::{Atom, Atoms, Label, Node, NodeId, Part, Snapshot, Sort, Target};

/// One of the two nodes that a new snapshot can have for an old one.
#[derive(Clone, Copy)]
pub(in crate::tools) struct View {
    pub(in crate::tools) node: NodeId,
    /// Whether it has only enough of the node to name it.
    pub(in crate::tools) is_stub: bool,
}

/// What a part of a new node holds.
#[derive(Clone, Copy)]
pub(in crate::tools) enum Link {
    View(View),
    /// What the old snapshot has, with nodes in full.
    Same(Target),
    Leaf(Atom),
}

/// Gives a new node its parts, and returns what it stands for.
type Describe<'a> = dyn FnMut(View, &mut Atoms, &mut Vec<(Label, Link)>) -> Sort + 'a;

impl Snapshot {
    /// The snapshot of what the module reaches when `describe` says what each node holds.
    pub(in crate::tools) fn derive(&self, describe: &mut Describe<'_>) -> Snapshot {
        let mut new = Snapshot { atoms: self.atoms.clone(), ..Snapshot::default() };
        let (mut ids, mut links) = (self.table([None; 2]), Vec::new());
        let mut views = vec![(View { node: NodeId::MODULE, is_stub: false }, None)];
        while let Some(&(view, reached_by)) = views.get(new.nodes.len()) {
            let (id, first) = (NodeId(new.nodes.len() as u32), new.parts.len());
            let sort = describe(view, &mut new.atoms, &mut links);
            for (label, link) in links.drain(..) {
                let mut place = |view: View| {
                    *ids[view.node.index()][usize::from(view.is_stub)].get_or_insert_with(|| {
                        views.push((view, Some((id, new.parts.len() as u32))));
                        NodeId(views.len() as u32 - 1)
                    })
                };
                let target = match link {
                    Link::View(view) => Target::Node(place(view)),
                    Link::Same(Target::Node(node)) => {
                        Target::Node(place(View { node, is_stub: false }))
                    }
                    Link::Same(Target::Result(atom, node)) => ids[node.index()][0]
                        .map_or(Target::Leaf(atom), |it| Target::Result(atom, it)),
                    Link::Same(Target::Leaf(atom)) | Link::Leaf(atom) => Target::Leaf(atom),
                };
                let last = new.parts[first..].last().filter(|last| last.label == label);
                new.parts.push(Part { label, index: last.map_or(0, |it| it.index + 1), target });
            }
            let (Node { origin, number, spelling, .. }, end) = (&self[view.node], new.parts.len());
            let (origin, number, spelling) = (*origin, *number, *spelling);
            let parts = first as u32..end as u32;
            new.nodes.push(Node { sort, origin, number, spelling, reached_by, parts });
            new.quotations.extend(self.quotations.get(&view.node).map(|&code| (id, code)));
        }
        new
    }
}
