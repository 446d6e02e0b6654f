//! Nodes that wait to be written into a list. A uniqued tuple cannot grow, so it is made last.

use crate::graph::Md;
use crate::hash::{IdMap, IdSet};
use crate::schema::Field;

/// A field that holds a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Shelf {
    /// `None` for the unit, which need not exist yet.
    pub(super) owner: Option<Md>,
    pub(super) field: Field,
}

impl Shelf {
    pub(super) fn of(owner: Md, field: Field) -> Shelf {
        Shelf { owner: Some(owner), field }
    }

    pub(super) fn of_unit(field: Field) -> Shelf {
        Shelf { owner: None, field }
    }
}

/// Lists in the order in which they were begun.
#[derive(Default)]
pub(super) struct Lists {
    all: Vec<(Shelf, Vec<Md>)>,
    /// How long each list was when it was last written.
    written: Vec<usize>,
    indices: IdMap<Shelf, usize>,
    added_once: IdSet<(Shelf, Md)>,
}

impl Lists {
    /// The list for `shelf`, which is begun if need be.
    #[inline]
    pub(super) fn list(&mut self, shelf: Shelf) -> &mut Vec<Md> {
        let index = match self.all.last() {
            Some((last, _)) if *last == shelf => self.all.len() - 1,
            _ => *self.indices.entry(shelf).or_insert_with(|| {
                self.all.push((shelf, Vec::new()));
                self.all.len() - 1
            }),
        };
        &mut self.all[index].1
    }

    /// Returns whether the node is new to the list.
    pub(super) fn add_once(&mut self, shelf: Shelf, node: Md) -> bool {
        let is_new = self.added_once.insert((shelf, node));
        self.list(shelf).extend(is_new.then_some(node));
        is_new
    }

    /// Notes that one list, or every list, is written as it stands, and returns how many nodes that
    /// is new for.
    pub(super) fn note_written(&mut self, shelf: Option<Shelf>) -> isize {
        self.written.resize(self.all.len(), 0);
        let places = match shelf.map(|shelf| self.indices.get(&shelf)) {
            None => 0..self.all.len(),
            Some(index) => index.map_or(0..0, |&index| index..index + 1),
        };
        let gain = |at: usize| {
            self.all[at].1.len() - std::mem::replace(&mut self.written[at], self.all[at].1.len())
        };
        places.map(gain).sum::<usize>() as isize
    }

    pub(super) fn get(&self, shelf: Shelf) -> Option<&[Md]> {
        Some(&self.all[*self.indices.get(&shelf)?].1)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (Shelf, &[Md])> {
        self.all.iter().map(|(shelf, nodes)| (*shelf, &nodes[..]))
    }
}
