//! Tools that work on whole modules, most of them on the metadata.
//!
//! They walk the schema, so a new field or kind needs no change here. Each takes time about
//! linear in the module, and none recurses on the depth of a graph.

mod call_locations;
mod clone;
mod copied_metadata;
mod copier;
mod debug_calls;
mod diff;
mod excerpt;
mod link;
mod loop_ids;
mod mentions;
mod paths;
mod remap;
mod snapshot;
mod statistics;
mod strip;
mod view;

pub(crate) use call_locations::add_call_locations;
pub(crate) use clone::clone_module;
pub(crate) use copied_metadata::nodes_with_identity;
pub(crate) use debug_calls::debug_calls_to_records;
pub use diff::{Difference, DifferenceKind};
pub(crate) use excerpt::Excerpt;
pub(crate) use link::link_modules;
pub(crate) use paths::PrefixMap;
pub(crate) use remap::remap_paths;
pub(crate) use snapshot::{Extent, Snapshot, capture};
pub(crate) use statistics::statistics;
pub use statistics::{Statistics, Tally};
pub(crate) use strip::{strip_attachments, strip_debug_info};
pub use view::ViewOptions;
