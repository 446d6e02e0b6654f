//! Comparing the metadata of two modules as graphs, whatever their numbering.

mod align;
mod likeness;
mod matching;
mod wording;

use std::fmt;

use super::Snapshot;

/// One change between the metadata of two modules. Its texts are safe to show on a terminal.
///
/// It displays as `struct Node, member next: offset 64 -> 128`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// What happened.
    pub kind: DifferenceKind,
    /// What it happened to, in the old module's terms: `struct Node, member next`.
    pub subject: String,
    /// The change itself: `offset 64 -> 128`, `added enumerator BLUE`.
    pub change: String,
    /// In how many places one node took the place of another. The subject is the first of them.
    pub places: usize,
    /// The subject's `!N` in the old module, if it has one.
    pub old_number: Option<u32>,
    /// The subject's `!N` in the new module, if it has one.
    pub new_number: Option<u32>,
}

/// What sort of change a [`Difference`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DifferenceKind {
    /// A field, an operand or the storage has another value.
    Changed,
    /// Only the new module has this item of a list, attachment, record or global.
    Added,
    /// Only the old module has it.
    Removed,
    /// An item has another place in its list.
    Moved,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.subject, self.change)?;
        match self.places {
            0 | 1 => Ok(()),
            2 => f.write_str(" (and in 1 more place)"),
            places => write!(f, " (and in {} more places)", places - 1),
        }
    }
}

impl Snapshot {
    /// What changed on the way from this module to `new`.
    pub(crate) fn diff(&self, new: &Snapshot) -> Vec<Difference> {
        matching::Matching::of(self, new).differences()
    }
}
