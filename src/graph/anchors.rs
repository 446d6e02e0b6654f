//! The graph's side of `MetadataAsValue`: one anchor for each piece that is used as a value.
//!
//! An anchor follows its metadata's replacement before the call that made it returns. Two that
//! come to hold the same piece merge. What an anchor's number means is the module's affair.

use super::{Graph, Md, Storage};
use crate::error::Result;
use crate::hash::IdMap;
use crate::schema::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Anchor(u32);

#[derive(Clone, Copy)]
enum Entry {
    Holds { md: Md, number: u32 },
    MergedInto(Anchor),
}

#[derive(Default)]
pub(super) struct Anchors {
    entries: Vec<Entry>,
    by_piece: IdMap<Md, Anchor>,
    /// `!{}`, made with the first anchor so that following a replacement makes nothing.
    empty: Option<Md>,
}

impl Graph {
    /// What `md` amounts to as a value: null and `!{null}` are `!{}`, and `!{constant}` is the
    /// constant.
    #[inline]
    fn as_operand(&self, md: Option<Md>, empty: Md) -> Md {
        match md.map(|md| (md, self.kind(md), self.operands(md))) {
            None | Some((_, Kind::Tuple, [None])) => empty,
            Some((_, Kind::Tuple, &[Some(only)])) if self.kind(only) == Kind::Constant => only,
            Some((md, ..)) => md,
        }
    }

    /// The number of the anchor of `md`. If there is none, `make` gives a new one its number.
    pub(crate) fn anchor(
        &mut self,
        md: Option<Md>,
        make: impl FnOnce(Anchor) -> Result<u32>,
    ) -> Result<u32> {
        let empty = self.anchors.empty.map_or_else(|| self.tuple(&[], Storage::Uniqued), Ok)?;
        self.anchors.empty = Some(empty);
        let md = self.as_operand(md.and_then(|md| self.follow(md)), empty);
        if let Some(&anchor) = self.anchors.by_piece.get(&md) {
            return Ok(self.anchored(anchor).1);
        }
        ensure!(self.kind(md) != Kind::Placeholder, "a placeholder cannot be used as a value");
        let anchor = Anchor(self.anchors.entries.len() as u32);
        let number = make(anchor)?;
        self.anchors.entries.push(Entry::Holds { md, number });
        self.anchors.by_piece.insert(md, anchor);
        self.watch(md);
        Ok(number)
    }

    /// What an anchor holds now, and its number or that of the one that it has merged into.
    #[inline]
    pub(crate) fn anchored(&self, mut anchor: Anchor) -> (Md, u32) {
        loop {
            match self.anchors.entries[anchor.0 as usize] {
                Entry::Holds { md, number } => return (md, number),
                Entry::MergedInto(survivor) => anchor = survivor,
            }
        }
    }

    /// Makes the anchor of `old`, if it has one, hold `new`.
    pub(crate) fn move_anchor(&mut self, old: Md, new: Md) {
        let Some(anchor) = self.anchors.by_piece.remove(&old) else { return };
        self.anchors.entries[anchor.0 as usize] =
            match *self.anchors.by_piece.entry(new).or_insert(anchor) {
                survivor if survivor != anchor => Entry::MergedInto(survivor),
                _ => Entry::Holds { md: new, number: self.anchored(anchor).1 },
            };
        self.watch(new);
    }

    /// Lets the anchors of what has just been replaced follow, oldest first.
    #[inline]
    pub(super) fn move_anchors(&mut self) {
        if let Some(empty) = self.anchors.empty.filter(|_| !self.uses.moved.is_empty()) {
            for old in std::mem::take(&mut self.uses.moved) {
                self.move_anchor(old, self.as_operand(self.follow(old), empty));
            }
        }
    }
}
