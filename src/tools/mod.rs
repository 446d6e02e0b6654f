//! Tools that work on the metadata of whole modules.
//!
//! They walk the schema, so a new field or kind needs no change here. Each takes time about
//! linear in the module, and none recurses on the depth of a graph.

mod loop_ids;
mod strip;
