//! Showing a part of a module's metadata, as an indented tree or as a Graphviz graph.

mod dot;
mod select;
mod tree;

use std::collections::VecDeque;

use super::snapshot::{NodeId, Part, Snapshot, Users};

/// How much [`Context::write_tree`](crate::Context::write_tree) and
/// [`Context::write_dot`](crate::Context::write_dot) show.
#[derive(Clone, Debug)]
pub struct ViewOptions {
    depth: usize,
    max_nodes: usize,
    users: bool,
    color: bool,
}

impl ViewOptions {
    /// Operands to any depth, at most 50 nodes in a graph, and no colour.
    pub fn new() -> ViewOptions {
        ViewOptions { depth: usize::MAX, max_nodes: 50, users: false, color: false }
    }

    /// Shows only what is at most this many edges away.
    pub fn depth(self, depth: usize) -> ViewOptions {
        ViewOptions { depth, ..self }
    }

    /// Draws at most this many nodes in a graph.
    pub fn max_nodes(self, max_nodes: usize) -> ViewOptions {
        ViewOptions { max_nodes, ..self }
    }

    /// Follows edges backwards, to what holds a node and so keeps it alive.
    pub fn users(self, users: bool) -> ViewOptions {
        ViewOptions { users, ..self }
    }

    /// Colours a tree with a terminal's escape codes.
    pub fn color(self, color: bool) -> ViewOptions {
        ViewOptions { color, ..self }
    }
}

impl Default for ViewOptions {
    fn default() -> ViewOptions {
        ViewOptions::new()
    }
}

/// The edges of a snapshot in the direction that is shown.
struct Edges<'a> {
    snapshot: &'a Snapshot,
    reversed: Option<Users>,
}

impl<'a> Edges<'a> {
    fn new(snapshot: &'a Snapshot, options: &ViewOptions) -> Edges<'a> {
        Edges { snapshot, reversed: options.users.then(|| snapshot.users()) }
    }

    /// The nodes one edge away, each with the part that is the edge. Code that has no metadata is
    /// left out, and so is what is written inside its user.
    fn from(&self, id: NodeId) -> Vec<(Part, NodeId)> {
        let snapshot = self.snapshot;
        match &self.reversed {
            Some(users) => {
                let edge = |&(user, at): &(NodeId, u32)| (snapshot.parts(user)[at as usize], user);
                users.of(id).iter().map(edge).filter(|&(_, user)| user != NodeId::MODULE).collect()
            }
            None => {
                let shown = |id| snapshot.has_metadata(id) && !snapshot.is_inline(id);
                snapshot.children(id).filter(|&(_, child)| shown(child)).collect()
            }
        }
    }

    /// How many edges each node is from the nearest root, for those within `limit`.
    fn distances(&self, roots: &[NodeId], limit: usize) -> Vec<Option<usize>> {
        let mut distances = self.snapshot.table(None);
        roots.iter().for_each(|root| distances[root.index()] = Some(0));
        let mut queue = VecDeque::from_iter(roots.iter().map(|&root| (root, 0)));
        while let Some((id, distance)) = queue.pop_front().filter(|&(_, away)| away < limit) {
            for (_, next) in self.from(id) {
                if distances[next.index()].is_none() {
                    distances[next.index()] = Some(distance + 1);
                    queue.push_back((next, distance + 1));
                }
            }
        }
        distances
    }
}

/// `1 node`, `2 nodes`.
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
