//! Which blocks lie on every path to which, by Lengauer and Tarjan's algorithm without recursion.

use std::ops::Range;

use crate::code::ValueId;
use crate::hash::IdMap;
use crate::module::Ir;

/// Blocks go by their numbers in a depth-first search from the entry, which is 0.
pub(super) struct Dominators {
    /// Only the blocks that can be reached have one.
    numbers: IdMap<ValueId, usize>,
    /// For each block, its stretch of a walk through the tree of dominators.
    spans: Vec<Range<usize>>,
    /// For each block, how many edges lead to it from blocks that it does not dominate.
    entrances: Vec<u32>,
}

/// The blocks that have been processed, each linked towards the root of the search.
struct Forest {
    ancestors: Vec<usize>,
    /// The block with the least semidominator on the way to the ancestor.
    best: Vec<usize>,
    semidominators: Vec<usize>,
    path: Vec<usize>,
}

impl Forest {
    /// That block for the whole way up from `block`. Those from `linked` on are in the forest.
    fn best_above(&mut self, block: usize, linked: usize) -> usize {
        let mut at = block;
        while at >= linked && self.ancestors[at] >= linked {
            self.path.push(at);
            at = self.ancestors[at];
        }
        while let Some(below) = self.path.pop() {
            if self.semidominators[self.best[at]] < self.semidominators[self.best[below]] {
                self.best[below] = self.best[at];
            }
            self.ancestors[below] = self.ancestors[at];
            at = below;
        }
        self.best[block]
    }
}

/// Each block's nearest dominator. `edges` are pairs of a target and a source, in order.
fn nearest_dominators(parents: &[usize], edges: &[(usize, usize)]) -> Vec<usize> {
    let (count, mut edges) = (parents.len(), edges.iter().rev().peekable());
    let (best, semidominators) = (Vec::from_iter(0..count), Vec::from_iter(0..count));
    let mut forest = Forest { ancestors: parents.to_vec(), best, semidominators, path: Vec::new() };
    // The blocks that wait for their semidominator, as linked lists that end in 0.
    let (mut waiting, mut next) = (vec![0; count], vec![0; count]);
    let mut nearest = vec![0; count];
    for block in (1..count).rev() {
        while let Some(&(_, source)) = edges.next_if(|edge| edge.0 == block) {
            let best = forest.best_above(source, block + 1);
            forest.semidominators[block] =
                forest.semidominators[block].min(forest.semidominators[best]);
        }
        next[block] = std::mem::replace(&mut waiting[forest.semidominators[block]], block);
        let parent = parents[block];
        let mut waiter = std::mem::take(&mut waiting[parent]);
        while waiter != 0 {
            let best = forest.best_above(waiter, block);
            nearest[waiter] = if forest.semidominators[best] < parent { best } else { parent };
            waiter = next[waiter];
        }
    }
    for block in 1..count {
        if nearest[block] != forest.semidominators[block] {
            nearest[block] = nearest[nearest[block]];
        }
    }
    nearest
}

/// A dominator's number is less than those beneath it, so two passes lay the tree out.
fn spans_of(nearest: &[usize]) -> Vec<Range<usize>> {
    let mut sizes = vec![1; nearest.len()];
    for block in (1..nearest.len()).rev() {
        sizes[nearest[block]] += sizes[block];
    }
    let mut spans = vec![0..1; nearest.len()];
    for block in 1..nearest.len() {
        let start = spans[nearest[block]].end;
        spans[nearest[block]].end += sizes[block];
        spans[block] = start..start + 1;
    }
    spans
}

impl Dominators {
    pub(super) fn new(ir: &Ir, entry: ValueId) -> Dominators {
        let (mut numbers, mut parents, mut edges) = (IdMap::default(), Vec::new(), Vec::new());
        let mut pending = vec![(entry, 0)];
        while let Some((block, source)) = pending.pop() {
            let number = *numbers.entry(block).or_insert(parents.len());
            edges.push((number, source));
            if number == parents.len() {
                parents.push(source);
                if let Some(last) = ir.terminator(block) {
                    let targets = ir.successor_indices(last).map(|index| ir.operands(last)[index]);
                    let own = targets.filter(|&it| ir.function_of(it) == ir.function_of(entry));
                    pending.extend(own.map(|target| (target, number)));
                }
            }
        }
        edges.sort_unstable();
        let spans = spans_of(&nearest_dominators(&parents, &edges));
        let mut entrances = vec![0; spans.len()];
        for (target, source) in edges {
            entrances[target] += u32::from(!spans[target].contains(&spans[source].start));
        }
        Dominators { numbers, spans, entrances }
    }

    pub(super) fn is_reachable(&self, block: ValueId) -> bool {
        self.numbers.contains_key(&block)
    }

    /// Whether `block` can be reached, and only through `above`, which may be itself.
    pub(super) fn dominates(&self, above: ValueId, block: ValueId) -> bool {
        let numbers = self.numbers.get(&above).zip(self.numbers.get(&block));
        numbers.is_some_and(|(&above, &block)| self.spans[above].contains(&self.spans[block].start))
    }

    /// Likewise through the edge from `source` to `target`.
    pub(super) fn edge_dominates(&self, [source, target]: [ValueId; 2], block: ValueId) -> bool {
        self.is_reachable(source)
            && self.dominates(target, block)
            && !self.dominates(target, source)
            && self.entrances[self.numbers[&target]] == 1
    }
}
