//! Tools that work on whole modules, most of them on the metadata.
//!
//! They walk the schema, so a new field or kind needs no change here. Each takes time about
//! linear in the module, and none recurses on the depth of a graph.

mod atom_groups;
mod call_locations;
mod clone;
mod copier;
mod coverage;
mod debug_calls;
mod dedup;
mod diff;
mod excerpt;
mod export;
mod finder;
mod line_tables;
mod link;
mod loop_ids;
mod mapping;
mod mentions;
mod paths;
mod remap;
mod rewrite;
mod snapshot;
mod statistics;
mod strip;
mod transplant;
mod type_names;
mod view;

pub(crate) use call_locations::add_call_locations;
pub(crate) use clone::clone_module;
pub(crate) use coverage::coverage;
pub use coverage::{Coverage, FunctionCoverage, Gap, GapKind};
pub(crate) use debug_calls::debug_calls_to_records;
pub(crate) use dedup::merge_duplicates;
pub use diff::{DiffAspect, DiffOptions, Difference, DifferenceKind, DifferenceValue};
pub(crate) use excerpt::Excerpt;
pub(crate) use export::write_json;
pub(crate) use finder::reached_nodes;
pub(crate) use line_tables::keep_line_tables;
pub(crate) use link::{Series, link_modules};
pub(crate) use mapping::{map_metadata, nodes_with_identity};
pub(crate) use paths::PrefixMap;
pub(crate) use remap::remap_paths;
pub(crate) use snapshot::{Extent, Snapshot, capture};
pub(crate) use statistics::statistics;
pub use statistics::{Statistics, StatisticsSum, Tally};
pub(crate) use strip::{strip_attachments, strip_debug_info};
pub(crate) use transplant::Transplant;
pub(crate) use type_names::type_name;
pub use view::ViewOptions;
