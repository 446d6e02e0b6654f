//! Tools that work on whole modules, most of them on the metadata.
//!
//! They walk the schema, so a new field or kind needs no change here. Each takes time about
//! linear in the module, and none recurses on the depth of a graph.

mod clone;
mod clone_metadata;
mod diff;
mod loop_ids;
mod paths;
mod remap;
mod snapshot;
mod statistics;
mod strip;
mod view;

pub(crate) use clone::clone_module;
pub use diff::{Difference, DifferenceKind};
pub(crate) use paths::PrefixMap;
pub(crate) use remap::remap_paths;
pub(crate) use snapshot::{Extent, Snapshot, capture};
pub(crate) use statistics::statistics;
pub use statistics::{Statistics, Tally};
pub(crate) use strip::{strip_attachments, strip_debug_info};
pub use view::ViewOptions;
