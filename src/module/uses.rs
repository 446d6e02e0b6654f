//! Operands, and the list of each value's uses.
//!
//! All operands share one array of cells, 16 bytes each, and a user has one stretch of it. A cell
//! is also a link in the list of its value's uses, so adding or removing a use takes constant time.
//! The lists are in LLVM's order: newest first.

use super::{Ir, ValueKind};
use crate::arena::{Id, Links, id};
use crate::code::{Constant, ValueId};
use crate::error::Result;
use crate::hash::IdSet;
use crate::sorting::Arrange;

id! {
    /// A cell, counted from 1.
    UseId
}

/// A user's stretch of cells. Companions, if it has any, begin after its room for operands.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Operands {
    start: u32,
    count: u32,
}

/// One operand of one user.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Use {
    pub(crate) user: ValueId,
    pub(crate) index: u32,
}

#[derive(Clone, Copy, Default)]
struct Link {
    /// None for a cell that is on no list.
    user: Option<ValueId>,
    /// The previous one is newer.
    links: Links<UseId>,
}

#[derive(Default)]
pub(super) struct Uses {
    /// Apart from the links, so that a user's operands are a slice.
    values: Vec<ValueId>,
    links: Vec<Link>,
    /// By [`size_class`], the starts of stretches that have been given back.
    free: Vec<Vec<u32>>,
}

/// The cells that so many operands take: exact for a few, and with room to grow for more.
#[inline]
fn room(count: u32) -> usize {
    if count <= 8 { count as usize } else { (count as usize).next_power_of_two() }
}

#[inline]
fn size_class(cells: usize) -> usize {
    if cells <= 16 { cells } else { 12 + cells.ilog2() as usize }
}

#[inline]
fn cell(id: UseId) -> usize {
    id.bits() as usize - 1
}

impl Operands {
    #[inline]
    fn range(self) -> std::ops::Range<usize> {
        self.start as usize..(self.start + self.count) as usize
    }

    #[inline]
    fn companions(self) -> std::ops::Range<usize> {
        let start = self.start as usize + room(self.count);
        start..start + self.count as usize
    }
}

impl Uses {
    #[inline]
    fn allocate(&mut self, cells: usize, filler: ValueId) -> Result<u32> {
        if let Some(start) = self.free.get_mut(size_class(cells)).and_then(Vec::pop) {
            return Ok(start);
        }
        let (start, end) = (self.values.len(), self.values.len() + cells);
        if end > crate::limits::IDS {
            return Err(past_limit!("a context has at most {} operands", crate::limits::IDS));
        }
        self.values.resize(end, filler);
        self.links.resize(end, Link::default());
        Ok(start as u32)
    }

    #[inline]
    fn release(&mut self, start: u32, cells: usize) {
        if cells != 0 {
            let class = size_class(cells);
            self.free.resize(self.free.len().max(class + 1), Vec::new());
            self.free[class].push(start);
        }
    }
}

impl Ir {
    /// The operands of an instruction, a constant or a global, in LLVM's order.
    #[inline]
    pub(crate) fn operands(&self, user: ValueId) -> &[ValueId] {
        &self.uses.values[self.values[user].operands.range()]
    }

    /// What goes with each operand: a `phi`'s blocks, or a `switch`'s constants. The first two of
    /// a `switch` go with no case, and mean nothing. Empty for any other value.
    #[inline]
    pub(crate) fn companions(&self, user: ValueId) -> &[ValueId] {
        match self.has_companions(user) {
            true => &self.uses.values[self.values[user].operands.companions()],
            false => &[],
        }
    }

    #[inline]
    fn has_companions(&self, user: ValueId) -> bool {
        self.as_instruction(user).is_some_and(|it| it.operator.opcode.has_companions())
    }

    /// Fills a cell that is on no list.
    #[inline]
    fn link(&mut self, at: usize, user: ValueId, value: ValueId) {
        self.uses.values[at] = value;
        let used = &mut self.values[value];
        match &used.kind {
            ValueKind::Constant(constant) if constant.is_data() => return,
            ValueKind::Metadata(_) => return,
            _ => {}
        }
        let id = UseId::from_bits(at as u32 + 1);
        let next = std::mem::replace(&mut used.newest_use, id);
        self.uses.links[at] = Link { user: Some(user), links: Links { previous: None, next } };
        if let Some(next) = next {
            self.uses.links[cell(next)].links.previous = id;
        }
    }

    /// Makes the neighbours of a cell point at `before` and `after` in its place.
    #[inline]
    fn relink(&mut self, at: usize, links: Links<UseId>, Links { previous, next }: Links<UseId>) {
        match links.previous {
            Some(newer) => self.uses.links[cell(newer)].links.next = next,
            None => self.values[self.uses.values[at]].newest_use = next,
        }
        if let Some(older) = links.next {
            self.uses.links[cell(older)].links.previous = previous;
        }
    }

    #[inline]
    fn unlink(&mut self, at: usize) {
        let Link { user, links } = std::mem::take(&mut self.uses.links[at]);
        if user.is_some() {
            self.relink(at, links, links);
        }
    }

    /// Moves a cell, which keeps its place among its value's uses.
    fn move_cell(&mut self, from: usize, to: usize) {
        let (link, id) =
            (std::mem::take(&mut self.uses.links[from]), UseId::from_bits(to as u32 + 1));
        (self.uses.values[to], self.uses.links[to]) = (self.uses.values[from], link);
        if link.user.is_some() {
            self.relink(to, link.links, Links { previous: id, next: id });
        }
    }

    /// Adds operands after those that a user has. It has a companion for each, or for none.
    #[inline]
    pub(super) fn push_operands(
        &mut self,
        user: ValueId,
        operands: &[ValueId],
        companions: &[ValueId],
    ) -> Result<()> {
        let old = self.values[user].operands;
        if old.count as usize + operands.len() > crate::limits::LIST_ITEMS {
            return Err(past_limit!("a value has at most {} operands", crate::limits::LIST_ITEMS));
        }
        let mut new = Operands { count: old.count + operands.len() as u32, ..old };
        let parts = if companions.is_empty() { 1 } else { 2 };
        if room(new.count) != room(old.count) {
            new.start = self.uses.allocate(parts * room(new.count), user)?;
            let ranges = [(old.range(), new.range()), (old.companions(), new.companions())];
            for (from, to) in ranges.into_iter().take(if old.count == 0 { 0 } else { parts }) {
                from.zip(to).for_each(|(from, to)| self.move_cell(from, to));
            }
            self.uses.release(old.start, parts * room(old.count));
        }
        self.values[user].operands = new;
        for (at, &operand) in (new.range().start + old.count as usize..).zip(operands) {
            self.link(at, user, operand);
        }
        for (at, &companion) in (new.companions().start + old.count as usize..).zip(companions) {
            self.link(at, user, companion);
        }
        Ok(())
    }

    /// Takes all of a user's operands away.
    #[inline]
    pub(super) fn clear_operands(&mut self, user: ValueId) {
        let old = std::mem::take(&mut self.values[user].operands);
        let parts = if old.count != 0 && self.has_companions(user) { 2 } else { 1 };
        old.range().for_each(|at| self.unlink(at));
        if parts == 2 {
            old.companions().for_each(|at| self.unlink(at));
        }
        self.uses.release(old.start, parts * room(old.count));
    }

    /// Changes an operand, whose use becomes the newest.
    #[inline]
    pub(super) fn store_operand(&mut self, user: ValueId, index: usize, value: ValueId) {
        let at = self.values[user].operands.range().start + index;
        self.unlink(at);
        self.link(at, user, value);
    }

    /// Likewise for a companion.
    pub(super) fn store_companion(&mut self, user: ValueId, index: usize, value: ValueId) {
        self.store_operand(user, room(self.values[user].operands.count) + index, value);
    }

    /// Makes a value's newest use one of `new`.
    pub(super) fn move_newest_use(&mut self, value: ValueId, new: ValueId) {
        let newest = self.cells_from(self.values[value].newest_use).next();
        if let Some((at, user)) = newest {
            self.unlink(at);
            self.link(at, user, new);
        }
    }

    #[inline]
    fn cells_from(&self, first: Option<UseId>) -> impl Iterator<Item = (usize, ValueId)> + use<'_> {
        let ids = std::iter::successors(first, |&id| self.uses.links[cell(id)].links.next);
        ids.filter_map(|id| Some((cell(id), self.uses.links[cell(id)].user?)))
    }

    #[inline]
    fn uses_from(&self, first: Option<UseId>) -> impl Iterator<Item = Use> {
        self.cells_from(first).filter_map(|(at, user)| {
            let operands = self.values[user].operands;
            operands.range().contains(&at).then(|| Use { user, index: at as u32 - operands.start })
        })
    }

    /// The operands that are this value, newest first. Plain data and metadata have none.
    #[inline]
    pub(crate) fn uses(&self, value: ValueId) -> impl Iterator<Item = Use> {
        self.uses_from(self.values[value].newest_use)
    }

    /// The use of the same value that comes after one whose index is in range.
    pub(crate) fn next_use(&self, Use { user, index }: Use) -> Option<Use> {
        let at = self.values[user].operands.range().start + index as usize;
        self.uses_from(self.uses.links[at].links.next).next()
    }

    /// The user of each use, and each `phi` that has the value as a companion.
    #[inline]
    pub(crate) fn users(&self, value: ValueId) -> impl Iterator<Item = ValueId> {
        self.cells_from(self.values[value].newest_use).map(|(_, user)| user)
    }

    /// The instructions and globals whose text spells the value, directly or inside constants.
    pub(crate) fn spelled_by(&self, value: ValueId) -> Vec<ValueId> {
        // A `blockaddress` spells its function too.
        let is_address = |&user: &ValueId| self.as_constant(user) == Some(&Constant::BlockAddress);
        let addresses = self.blocks(value).flat_map(|block| self.users(block)).filter(is_address);
        let (mut pending, mut seen, mut found) =
            (Vec::from_iter(addresses.chain([value])), IdSet::default(), Vec::new());
        while let Some(spelled) = pending.pop() {
            for user in self.users(spelled) {
                match self.as_constant(user) {
                    Some(_) => pending.extend(seen.insert(user).then_some(user)),
                    None => found.push(user),
                }
            }
        }
        found
    }

    /// Puts a value's uses in another order. `arrange` gets them newest first.
    pub(super) fn arrange_uses(
        &mut self,
        value: ValueId,
        arrange: impl FnOnce(&mut [(usize, ValueId)]),
    ) {
        let mut cells = Vec::from_iter(self.cells_from(self.values[value].newest_use));
        arrange(&mut cells);
        self.values[value].newest_use = None;
        cells.into_iter().rev().for_each(|(at, user)| self.link(at, user, value));
    }

    /// Turns the order of a value's uses around, as replacing a value with it would.
    #[inline]
    pub(super) fn reverse_uses(&mut self, value: ValueId) {
        let mut next = self.values[value].newest_use;
        while let Some(id) = next {
            let links = &mut self.uses.links[cell(id)].links;
            std::mem::swap(&mut links.previous, &mut links.next);
            (next, self.values[value].newest_use) = (links.previous, Some(id));
        }
    }

    /// Follows a `uselistorder`, which gives each use its new place. It is ignored unless it has
    /// one for each.
    pub(crate) fn order_uses(&mut self, value: ValueId, places: &[u32]) {
        let own: Vec<_> = self.uses(value).collect();
        if own.len() == places.len() {
            let at = |it: &Use| self.values[it.user].operands.range().start + it.index as usize;
            let places: crate::hash::IdMap<_, _> = own.iter().map(at).zip(places).collect();
            self.arrange_uses(value, |cells| cells.arrange_by_key(|(at, _)| places.get(at)));
        }
    }
}
