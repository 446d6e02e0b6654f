//! Finding the nodes that say the same.
//!
//! Two nodes are equal if their own contents are and, part by part, so are the nodes that they
//! hold, cycles included. This is Hopcroft's refinement, which takes time `m log n` for `m` edges.

use super::{NodeId, Snapshot};
use crate::hash::ContentMap;
use crate::sorting::Arrange;

/// A class of nodes: a stretch of [`Partition::members`], with the marked ones at its start.
#[derive(Clone, Copy)]
struct Block {
    start: usize,
    marked_end: usize,
    end: usize,
}

struct Partition {
    members: Vec<NodeId>,
    /// For each node, its place in `members` and its block.
    places: Vec<usize>,
    block_of: Vec<usize>,
    blocks: Vec<Block>,
    touched: Vec<usize>,
}

impl Partition {
    /// Classes of nodes with equal contents. One that is not `comparable` is alone.
    fn by_content(snapshot: &Snapshot, comparable: &dyn Fn(NodeId) -> bool) -> Partition {
        let mut known = ContentMap::default();
        let block_of = Vec::from_iter(snapshot.ids().map(|id| {
            // The values in a list are spelled by names that only their function knows.
            let comparable = comparable(id) && !snapshot.is_inline(id);
            let parts = snapshot.parts(id).iter().map(|part| (part.label, part.target.atom()));
            let content = comparable.then(|| (snapshot.kind(id), Vec::from_iter(parts)));
            let next = known.len();
            *known.entry(content.ok_or(id)).or_insert(next)
        }));
        let mut members = Vec::from_iter(snapshot.ids());
        members.arrange_by_key(|id| block_of[id.index()]);
        let mut places = snapshot.table(0);
        members.iter().enumerate().for_each(|(place, id)| places[id.index()] = place);
        let classes = members.chunk_by(|a, b| block_of[a.index()] == block_of[b.index()]);
        let blocks = Vec::from_iter(classes.map(|class| {
            let start = places[class[0].index()];
            Block { start, marked_end: start, end: start + class.len() }
        }));
        Partition { members, places, block_of, blocks, touched: Vec::new() }
    }

    /// Marks a node that is not marked yet.
    fn mark(&mut self, id: NodeId) {
        let (place, index) = (self.places[id.index()], self.block_of[id.index()]);
        let block = &mut self.blocks[index];
        if block.marked_end == block.start {
            self.touched.push(index);
        }
        self.members.swap(place, block.marked_end);
        self.places[self.members[place].index()] = place;
        self.places[id.index()] = block.marked_end;
        block.marked_end += 1;
    }

    /// Parts the marked nodes from the others. The smaller half of a block becomes a new block.
    fn split(&mut self) {
        while let Some(index) = self.touched.pop() {
            let Block { start, marked_end, end } = self.blocks[index];
            let mut halves = [start..marked_end, marked_end..end];
            halves.sort_by_key(|half| half.len());
            let [smaller, larger] = halves.map(|half| Block {
                start: half.start,
                marked_end: half.start,
                end: half.end,
            });
            self.blocks[index] = larger;
            if smaller.start < smaller.end {
                for id in &self.members[smaller.start..smaller.end] {
                    self.block_of[id.index()] = self.blocks.len();
                }
                self.blocks.push(smaller);
            }
        }
    }
}

impl Snapshot {
    /// For each node, the first that it equals, which may be itself.
    pub(in crate::tools) fn originals(&self, comparable: &dyn Fn(NodeId) -> bool) -> Vec<NodeId> {
        let (mut partition, users) = (Partition::by_content(self, comparable), self.users());
        let (mut next, mut uses) = (0, Vec::new());
        while let Some(block) = partition.blocks.get(next) {
            next += 1;
            uses.clear();
            let members = &partition.members[block.start..block.end];
            uses.extend(members.iter().flat_map(|&id| users.of(id)));
            uses.sort_unstable_by_key(|&(_, position)| position);
            for at_one_position in uses.chunk_by(|a, b| a.1 == b.1) {
                at_one_position.iter().for_each(|&(user, _)| partition.mark(user));
                partition.split();
            }
        }
        let mut firsts = vec![None; partition.blocks.len()];
        self.ids().map(|id| *firsts[partition.block_of[id.index()]].get_or_insert(id)).collect()
    }
}
