//! Tools that work on the metadata of whole modules.
//!
//! They walk the schema, so a new field or kind needs no change here. Each takes time about
//! linear in the module, and none recurses on the depth of a graph.

mod diff;
mod loop_ids;
mod paths;
mod remap;
mod snapshot;
mod statistics;
mod strip;
mod view;

pub use diff::{Difference, DifferenceKind};
pub(crate) use paths::PrefixMap;
pub(crate) use snapshot::{Scope, Snapshot};
pub use statistics::{Statistics, Tally};
pub use view::ViewOptions;
