//! Resolution: a uniqued node stops being replaceable once no temporary is beneath it.
//!
//! An unresolved node counts its operands that are temporary or unresolved. When the count
//! reaches zero it drops its list of uses and lowers the counts of those users in turn.

use super::uses::mark;
use super::words::{Header, Word};
use super::{Graph, Md, Storage};
use crate::hash::IdSet;

impl Graph {
    /// Whether `md` is neither temporary nor waiting for a temporary.
    #[inline]
    pub(crate) fn is_resolved(&self, md: Md) -> bool {
        !self.words.header(md).has(Header::WAITING)
    }

    #[inline]
    pub(super) fn is_waiting(&self, operand: Word) -> bool {
        operand.is_some_and(|md| !self.is_resolved(md))
    }

    /// How many operands a uniqued node still waits for.
    pub(crate) fn unresolved_count(&self, md: Md) -> u32 {
        if self.is_resolved(md) { 0 } else { self.marks(md) & mark::WAITS }
    }

    /// Adjusts the count of a uniqued node whose operand has changed.
    #[inline]
    pub(super) fn count_change(&mut self, md: Md, old: Word, new: Word) {
        if self.is_resolved(md) {
            return;
        }
        match (self.is_waiting(old), self.is_waiting(new)) {
            (false, true) => self.set_marks(md, self.marks(md) + 1),
            (true, false) if self.count_down(md) => self.resolve(md),
            _ => {}
        }
    }

    /// Returns whether that was the last operand that `md` waited for.
    #[inline]
    fn count_down(&mut self, md: Md) -> bool {
        self.set_marks(md, self.marks(md) - 1);
        self.marks(md) & mark::WAITS == 0
    }

    /// Declares the unresolved `md` resolved, and with it every node that waited only for it.
    pub(super) fn resolve(&mut self, md: Md) {
        let settle = |graph: &mut Graph, md| {
            let header = graph.words.header(md).without(Header::WAITING | Header::TRACKED);
            graph.words.set_header(md, header);
        };
        let (mut ready, mut uses) = std::mem::take(&mut self.resolving);
        settle(self, md);
        ready.push(md);
        while let Some(resolved) = ready.pop() {
            self.take_uses(resolved, &mut uses);
            while let Some(used) = uses.pop() {
                let header = self.words.header(used.user);
                let counts =
                    header.has(Header::WAITING) && header.storage() == Some(Storage::Uniqued);
                if counts && self.is_current(used, resolved) && self.count_down(used.user) {
                    settle(self, used.user);
                    ready.push(used.user);
                }
            }
        }
        self.resolving = (ready, uses);
    }

    /// Resolves `root` and the unresolved nodes beneath it, which a cycle keeps waiting for each
    /// other. Temporaries stay as they are, and their users still follow their replacement.
    pub(crate) fn resolve_cycles(&mut self, root: Md) {
        let unresolved = |graph: &Graph, md| !graph.is_resolved(md) && !graph.is_temporary(md);
        if !unresolved(self, root) {
            return;
        }
        let mut pending = vec![root];
        while let Some(md) = pending.pop() {
            if unresolved(self, md) {
                self.resolve(md);
                let operands = self.operands(md).iter().rev().flatten();
                pending.extend(operands.filter(|&&operand| unresolved(self, operand)));
            }
        }
    }

    /// A temporary that keeps `root` unresolved, or is `root`.
    pub(crate) fn temporary_beneath(&self, root: Md) -> Option<Md> {
        let (mut pending, mut seen) = (vec![root], IdSet::default());
        while let Some(md) = pending.pop() {
            if self.is_temporary(md) {
                return Some(md);
            }
            if !self.is_resolved(md) && seen.insert(md) {
                pending.extend(self.operands(md).iter().flatten());
            }
        }
        None
    }
}
