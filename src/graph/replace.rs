//! What happens when an operand changes: uniquing again, merging, and turning distinct.
//!
//! The outcome depends on the order of events, so the order is LLVM's. Uses are replaced oldest
//! first, one operand at a time. A node that merges hands over all its own uses before the next
//! use is looked at. LLVM recurses for that; here it is a stack.

use super::uses::{NodeUse, mark};
use super::words::{Header, Word};
use super::{Graph, Md, Storage};
use crate::error::Result;
use crate::schema::{Kind, Uniquing};

/// Replacements under way. Kept between calls so that a small one allocates nothing.
#[derive(Default)]
pub(super) struct Cascade {
    /// Each piece that is being replaced, and the height of `uses` below its own.
    pieces: Vec<(Md, usize)>,
    uses: Vec<NodeUse>,
}

impl Graph {
    /// Replaces every use of a temporary, a placeholder or a `DIAssignID`, and deletes it. Its
    /// id leads to `new` from then on.
    pub(crate) fn replace_all_uses(&mut self, old: Md, new: Option<Md>) -> Result<()> {
        ensure!(
            self.is_temporary(old) || matches!(self.kind(old), Kind::AssignId | Kind::Placeholder),
            "{} cannot be replaced; only a temporary node can",
            self.describe(old)
        );
        ensure!(new != Some(old), "{} cannot be replaced by itself", self.describe(old));
        if let Some(new) = new {
            self.check_operand(new, None)?;
        }
        let held = new.filter(|_| self.marks(old) & mark::HELD != 0);
        if let Some(new) = held {
            ensure!(
                self.kind(new).is_node(),
                "{} has been attached or put in named metadata, so it takes a node, not {}",
                self.describe(old),
                self.describe(new)
            );
        }
        self.pass_number_on(old, new)?;
        held.into_iter().for_each(|new| self.hold(new));
        self.retire(old, new, if new.is_none() { mark::DROPPED } else { 0 });
        Ok(())
    }

    /// Deletes a temporary or a placeholder. Operands that held it become null.
    pub(crate) fn delete_temporary(&mut self, md: Md) -> Result<()> {
        if self.kind(md) != Kind::Placeholder {
            self.check_temporary(md)?;
        }
        self.pass_number_on(md, None)?;
        self.retire(md, None, mark::DROPPED);
        Ok(())
    }

    /// Notes that the node `md` is put where only a node can be: an attachment or a named list.
    #[inline]
    pub(crate) fn hold(&mut self, md: Md) {
        if self.is_tracked(md) {
            self.set_marks(md, self.marks(md) | mark::HELD);
        }
    }

    /// Notes that text which names `md` by a number has been handed out.
    pub(crate) fn pin(&mut self, md: Md) {
        if self.is_tracked(md) || self.storage(md) != Storage::Uniqued {
            self.pinned.entry(md).or_insert(md);
        }
    }

    /// The pinned node that `md` is, or has replaced.
    #[inline]
    pub(crate) fn pinned_as(&self, md: Md) -> Option<Md> {
        self.pinned.get(&md).copied()
    }

    /// Refuses a replacement that would make a number that was handed out wrong. Text can define
    /// two numbers as one uniqued node, but not as one distinct node, and none as a non-node.
    #[inline]
    fn pass_number_on(&mut self, old: Md, new: Option<Md>) -> Result<()> {
        let Some(spelled) = self.pinned_as(old) else { return Ok(()) };
        let given = format!("the number of {} has been given out", self.describe(old));
        let new = new.filter(|&new| self.kind(new).is_node());
        let new = new.ok_or_else(|| misuse!("{given}, so only a node can take its place"))?;
        ensure!(
            self.storage(new) == Storage::Uniqued || self.pinned_as(new).is_none(),
            "{given}, and so has another for {}, which cannot have two",
            self.describe(new)
        );
        self.pinned.entry(new).or_insert(spelled);
        Ok(())
    }

    /// Forwards `old` and sees the consequences through.
    pub(super) fn retire(&mut self, old: Md, successor: Word, marks: u32) {
        let mut cascade = std::mem::take(&mut self.cascade);
        self.begin(&mut cascade, old, successor, marks);
        while let Some(&(piece, floor)) = cascade.pieces.last() {
            if cascade.uses.len() == floor {
                cascade.pieces.pop();
                self.clear_operands(piece);
            } else if let Some(used) = cascade.uses.pop().filter(|&u| self.is_current(u, piece)) {
                // The successor can itself have merged since the last use was replaced.
                let new = match self.kind(used.user) {
                    Kind::ArgList => self.follow_to_stand_in(piece),
                    _ => self.follow(piece),
                };
                if let Some(twin) = self.change_operand(used.user, used.index as usize, new) {
                    self.clear_operands(used.user);
                    self.begin(&mut cascade, used.user, Some(twin), 0);
                }
            }
        }
        self.cascade = cascade;
        self.move_anchors();
    }

    fn begin(&mut self, cascade: &mut Cascade, old: Md, successor: Word, marks: u32) {
        cascade.pieces.push((old, cascade.uses.len()));
        self.take_uses(old, &mut cascade.uses);
        self.forward(old, successor, marks);
    }

    /// Makes the uses that a deleted node had of others stale.
    fn clear_operands(&mut self, md: Md) {
        self.words.slice_mut(self.words.operand_range(md)).fill(None);
    }

    /// Changes one operand. Returns the node that `user` now has to merge into, if any.
    fn change_operand(&mut self, user: Md, index: usize, new: Word) -> Option<Md> {
        if self.words.header(user).storage() != Some(Storage::Uniqued) {
            self.set_operand(user, index, new);
            return None;
        }
        self.unfile(user);
        let old = self.set_operand(user, index, new);
        let lost_constant =
            new.is_none() && old.is_some_and(|old| self.kind(old) == Kind::Constant);
        if new == Some(user) || lost_constant {
            self.turn_distinct(user);
            return None;
        }
        match self.refile(user) {
            Some(twin) => self.collide(user, twin),
            None => {
                self.count_change(user, old, new);
                None
            }
        }
    }

    /// Only a node that knows its users can merge. Any other keeps them and turns distinct.
    fn collide(&mut self, md: Md, twin: Md) -> Option<Md> {
        if self.is_tracked(md) {
            return Some(twin);
        }
        self.turn_distinct(md);
        None
    }

    fn turn_distinct(&mut self, md: Md) {
        if !self.is_resolved(md) {
            self.resolve(md);
        }
        self.words.set_header(md, self.words.header(md).stored(Storage::Distinct));
    }

    fn merge(&mut self, md: Md, twin: Option<Md>) {
        if twin.is_some() {
            self.clear_operands(md);
            self.retire(md, twin, 0);
        }
    }

    /// Replaces one operand of a node. A uniqued node may merge or turn distinct as a result.
    /// No check is made against the schema; [`Graph::check_replacement`] does that.
    pub(crate) fn replace_operand(&mut self, md: Md, index: usize, new: Option<Md>) -> Result<()> {
        let old = self.operand(md, index)?;
        if old != new {
            if let Some(new) = new {
                self.check_operand(new, Some(self.storage(md)))?;
            }
            let twin = self.change_operand(md, index, new);
            self.merge(md, twin);
        }
        Ok(())
    }

    /// Replaces a word that holds numbers, with the same consequences as for an operand.
    pub(super) fn replace_word(&mut self, md: Md, offset: usize, change: impl FnOnce(u32) -> u32) {
        let uniqued = self.storage(md) == Storage::Uniqued;
        if uniqued {
            self.unfile(md);
        }
        self.words.set(md.at() + offset, change(self.words.get(md.at() + offset)));
        if uniqued {
            let twin = self.refile(md).and_then(|twin| self.collide(md, twin));
            self.merge(md, twin);
        }
    }

    fn check_temporary(&self, md: Md) -> Result<()> {
        ensure!(self.is_temporary(md), "expected a temporary node, got {}", self.describe(md));
        Ok(())
    }

    fn can_be_uniqued(&self, md: Md) -> bool {
        self.kind(md).schema().uniquing != Uniquing::Never && !self.operands(md).contains(&Some(md))
    }

    /// Makes a temporary uniqued, or replaces it by the node that it equals.
    pub(crate) fn replace_with_uniqued(&mut self, md: Md) -> Result<Md> {
        self.check_temporary(md)?;
        ensure!(
            self.can_be_uniqued(md),
            "{} cannot be uniqued, being of a kind that never is or its own operand; make it distinct",
            self.describe(md)
        );
        if let Some(twin) = self.file_unless_taken(md, self.place(self.key(md))) {
            self.retire(md, Some(twin), 0);
            return Ok(self.follow(twin).unwrap_or(twin));
        }
        self.words.set_header(md, self.words.header(md).stored(Storage::Uniqued));
        // Its uses of others count as made now, which matters to the order of replacement.
        let mut waits = 0;
        for index in 0..self.operands(md).len() {
            let operand = self.operands(md)[index];
            self.set_operand(md, index, operand);
            waits += u32::from(self.is_waiting(operand));
        }
        self.set_marks(md, self.marks(md) | waits);
        if waits == 0 {
            self.resolve(md);
        }
        Ok(md)
    }

    /// Makes a temporary distinct.
    pub(crate) fn replace_with_distinct(&mut self, md: Md) -> Result<Md> {
        self.check_temporary(md)?;
        if self.kind(md) == Kind::AssignId {
            // It stays replaceable, so it needs a list of uses, and resolving ends the old one.
            let id = self.create(Header::new(Kind::AssignId, 0), &[], 0, Storage::Distinct)?;
            self.retire(md, Some(id), 0);
            return Ok(id);
        }
        self.turn_distinct(md);
        Ok(md)
    }

    /// Makes a temporary uniqued if it can be, and distinct if not.
    pub(crate) fn replace_with_permanent(&mut self, md: Md) -> Result<Md> {
        self.check_temporary(md)?;
        if self.can_be_uniqued(md) && !self.is_definition(md) {
            self.replace_with_uniqued(md)
        } else {
            self.replace_with_distinct(md)
        }
    }
}
