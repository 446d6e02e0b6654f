//! Comparing the metadata of two modules as graphs, whatever their numbering.

mod align;
mod focus;
mod likeness;
mod matching;
mod wording;

use std::fmt;

pub(super) use align::align;
pub use focus::{DiffAspect, DiffOptions};
pub(super) use likeness::{hash, hash_code};

use super::Snapshot;
use crate::schema::Field;
use crate::sorting::Arrange;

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
    /// In how many places one node took the place of another, or one long list came or went.
    /// The subject is the first of them.
    pub places: usize,
    /// The subject's `!N` in the old module, if it has one.
    pub old_number: Option<u32>,
    /// The subject's `!N` in the new module, if it has one.
    pub new_number: Option<u32>,
    /// If a field has changed: which, what it was, and what it is.
    pub field: Option<(Field, DifferenceValue, DifferenceValue)>,
    /// What it is counted as in a summary: `offset`, `member`.
    topic: String,
}

/// A field's value on one side of a [`Difference`]. It displays safely on a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DifferenceValue {
    /// Null, or no number.
    Absent,
    /// `true` or `false`.
    Bool(bool),
    /// A number.
    Integer(i128),
    /// A whole string, control characters included; the names of a constant or of flags; or a few
    /// words for a node, such as `char const *`.
    Text(String),
}

impl fmt::Display for DifferenceValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Absent => f.write_str("none"),
            Self::Bool(value) => value.fmt(f),
            Self::Integer(value) => value.fmt(f),
            Self::Text(text) => crate::error::Shown(text.as_bytes()).fmt(f),
        }
    }
}

impl Difference {
    /// How many of the differences there are of each sort, such as `changed line` or `added
    /// member`. The commonest come first.
    pub fn summary<'a>(
        differences: impl IntoIterator<Item = &'a Difference>,
    ) -> Vec<(String, usize)> {
        let mut names =
            Vec::from_iter(differences.into_iter().map(|it| format!("{} {}", it.kind, it.topic)));
        names.arrange();
        let runs = names.chunk_by(|a, b| a == b);
        let mut counts = Vec::from_iter(runs.map(|run| (run[0].clone(), run.len())));
        counts.arrange_by_key(|&(_, count)| std::cmp::Reverse(count));
        counts
    }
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

/// A word in lower case.
impl fmt::Display for DifferenceKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["changed", "added", "removed", "moved"][*self as usize])
    }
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
    pub(crate) fn diff(&self, new: &Snapshot, options: &DiffOptions) -> Vec<Difference> {
        let focused = (*options != DiffOptions::new()).then(|| focus::focus([self, new], options));
        let [old, new] = focused.as_ref().map_or([self, new], <[Snapshot; 2]>::each_ref);
        matching::Matching::of(old, new).differences()
    }
}
