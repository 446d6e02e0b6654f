//! Lists of uses, kept only for what can still be replaced, and forwarding for what has been.
//!
//! All lists share one array. A use is not taken off its list when the operand changes; it is
//! recognised as stale when the list is read, which keeps a change constant in time.

use std::cell::Cell;

use super::words::{BLOCK_HASH, Header, Word, bits, word};
use super::{Graph, Md};
use crate::hash::IdSet;

/// Marks in the upper bits of the word at `id-2`, above the count of unresolved operands.
pub(super) mod mark {
    /// An operand was taken away from it, so its list may name one operand twice.
    pub(crate) const LEFT: u32 = 1 << 31;
    /// Someone outside the graph wants to hear when it is replaced.
    pub(crate) const WATCHED: u32 = 1 << 30;
    /// It went without a replacement. Any forwarding id is its stand-in.
    pub(crate) const DROPPED: u32 = 1 << 29;
    /// It has been attached or listed, so only a node can replace it.
    pub(crate) const HELD: u32 = 1 << 28;
    pub(crate) const WAITS: u32 = HELD - 1;
}

/// Operand `index` of `user`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct NodeUse {
    pub(super) user: Md,
    pub(super) index: u32,
}

#[derive(Default)]
pub(super) struct Uses {
    /// Each use with the number of the one made before it. Numbers start at 1.
    entries: Vec<(NodeUse, u32)>,
    free: u32,
    /// The successor of each piece that is gone. Reading shortens chains, hence the cells.
    forwards: Vec<Cell<Word>>,
    /// Watched pieces that have been replaced since the last look.
    pub(super) moved: Vec<Md>,
    /// The same for [`Graph::take_replaced`], once anyone wants them.
    replaced: Option<Vec<Md>>,
}

impl Graph {
    #[inline]
    pub(super) fn marks(&self, md: Md) -> u32 {
        self.words.get(md.at() - 2)
    }

    #[inline]
    pub(super) fn set_marks(&mut self, md: Md, marks: u32) {
        self.words.set(md.at() - 2, marks);
    }

    /// Whether `md` keeps a list of uses, because it can still be replaced.
    #[inline]
    pub(crate) fn is_tracked(&self, md: Md) -> bool {
        self.words.header(md).has(Header::TRACKED)
    }

    /// Notes a new use of `target`, which is tracked.
    #[inline]
    pub(super) fn add_use(&mut self, target: Md, user: Md, index: usize) {
        let entry = (NodeUse { user, index: index as u32 }, self.words.get(target.at() - 1));
        let uses = &mut self.uses;
        let number = match uses.free {
            0 => {
                uses.entries.push(entry);
                uses.entries.len() as u32
            }
            free => {
                uses.free = std::mem::replace(&mut uses.entries[free as usize - 1], entry).1;
                free
            }
        };
        self.words.set(target.at() - 1, number);
    }

    #[inline]
    pub(super) fn is_current(&self, used: NodeUse, target: Md) -> bool {
        self.operands(used.user).get(used.index as usize) == Some(&Some(target))
    }

    /// Whether some node has the tracked `target` as an operand.
    pub(super) fn is_used(&self, target: Md) -> bool {
        let entry = |number: u32| self.uses.entries.get((number as usize).wrapping_sub(1));
        std::iter::successors(entry(self.words.get(target.at() - 1)), |&&(_, next)| entry(next))
            .any(|&(used, _)| self.is_current(used, target))
    }

    /// Empties the list of `target` onto `stack`, so that the oldest use is on top.
    #[inline]
    pub(super) fn take_uses(&mut self, target: Md, stack: &mut Vec<NodeUse>) {
        let start = stack.len();
        let mut number = self.words.get(target.at() - 1);
        self.words.set(target.at() - 1, 0);
        while number != 0 {
            let (used, next) = &mut self.uses.entries[number as usize - 1];
            stack.push(*used);
            let freed = std::mem::replace(&mut self.uses.free, number);
            number = std::mem::replace(next, freed);
        }
        if self.marks(target) & mark::LEFT != 0 {
            let mut seen = IdSet::default();
            let newest = stack.split_off(start).into_iter().filter(|&used| seen.insert(used));
            stack.extend(newest);
        }
    }

    /// Writes one operand and keeps uses and a wide list's hash in step. Returns the old one.
    #[inline]
    pub(super) fn set_operand(&mut self, user: Md, index: usize, new: Word) -> Word {
        let at = self.words.operand_range(user).start + index;
        let old = word(self.words.get(at));
        self.words.set(at, bits(new));
        if self.words.header(user).count() == Header::IN_BLOCK {
            let at = self.words.block(user) + BLOCK_HASH;
            let others = self.words.get(at).wrapping_sub(self.index.share(index, old));
            self.words.set(at, others.wrapping_add(self.index.share(index, new)));
        }
        if let Some(old) = old.filter(|&old| self.is_tracked(old)) {
            self.set_marks(old, self.marks(old) | mark::LEFT);
        }
        if let Some(new) = new.filter(|&new| self.is_tracked(new)) {
            self.add_use(new, user, index);
        }
        old
    }

    /// Marks `md`, whose uses have been taken, as gone, and leaves its forwarding id.
    pub(super) fn forward(&mut self, md: Md, successor: Word, marks: u32) {
        self.words.set_header(md, self.words.header(md).gone());
        self.words.set(md.at() - 1, self.uses.forwards.len() as u32);
        self.uses.forwards.push(Cell::new(successor));
        self.set_marks(md, self.marks(md) | marks);
        if self.marks(md) & mark::WATCHED != 0 {
            self.uses.moved.push(md);
            self.uses.replaced.iter_mut().for_each(|all| all.push(md));
        }
    }

    fn forwarding(&self, md: Md) -> &Cell<Word> {
        &self.uses.forwards[self.words.get(md.at() - 1) as usize]
    }

    /// The last piece in the chain of replacements from `md`: a live one or a dropped one.
    #[cold]
    fn end_of_chain(&self, md: Md) -> Md {
        let next = |md| {
            let replaced = self.is_gone(md) && self.marks(md) & mark::DROPPED == 0;
            replaced.then(|| self.forwarding(md).get()).flatten()
        };
        let end = std::iter::successors(Some(md), |&md| next(md)).last().unwrap_or(md);
        let mut link = md;
        while let Some(after) = next(link) {
            self.forwarding(link).set(Some(end));
            link = after;
        }
        end
    }

    /// Whether `md` has been replaced, merged or deleted.
    #[inline]
    pub(crate) fn is_gone(&self, md: Md) -> bool {
        self.words.header(md).is_gone()
    }

    /// What `md` has become, or `None` if it went without a replacement.
    #[inline(always)]
    pub(crate) fn follow(&self, md: Md) -> Option<Md> {
        if self.is_gone(md) { self.successor(md) } else { Some(md) }
    }

    #[inline(never)]
    fn successor(&self, md: Md) -> Option<Md> {
        let live = |md: &Md| !self.is_gone(*md);
        let next = self.forwarding(md).get().filter(|_| self.marks(md) & mark::DROPPED == 0)?;
        Some(next).filter(live).or_else(|| Some(self.end_of_chain(md)).filter(live))
    }

    /// Like [`Graph::follow`], but a dropped value leads to its stand-in, the poison of its type.
    #[inline]
    pub(crate) fn follow_to_stand_in(&self, md: Md) -> Option<Md> {
        self.follow(md).or_else(|| self.forwarding(self.end_of_chain(md)).get())
    }

    /// Asks for `md` to be listed in `moved` if it is ever replaced.
    pub(super) fn watch(&mut self, md: Md) {
        if self.is_tracked(md) {
            self.set_marks(md, self.marks(md) | mark::WATCHED);
        }
    }

    /// Asks for `md` to be among [`Graph::take_replaced`] if it is ever replaced.
    pub(crate) fn report_replacement(&mut self, md: Md) {
        self.uses.replaced.get_or_insert_default();
        self.watch(md);
    }

    /// Those of them that have been replaced since the last call, and perhaps others.
    pub(crate) fn take_replaced(&mut self) -> Vec<Md> {
        self.uses.replaced.as_mut().map(std::mem::take).unwrap_or_default()
    }
}
