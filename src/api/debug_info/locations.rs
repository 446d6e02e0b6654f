//! Merging locations, and their discriminators.

use crate::api::{Context, Metadata, arg};
use crate::builder::debug_info as rules;
pub use crate::builder::debug_info::Discriminator;
use crate::error::Result;
use crate::schema::{Field, Kind};

impl Context {
    /// The location for an instruction that takes the place of two: what they have in common of
    /// their inlined calls, scopes, lines and columns.
    pub fn merge_locations(&mut self, first: Metadata, second: Metadata) -> Result<Metadata> {
        let first = arg!(self.md_of(first, Kind::Location));
        let second = arg!(self.md_of(second, Kind::Location));
        let merged = rules::merged_location(&mut self.ir, first, second)?;
        Ok(self.out(merged))
    }

    /// A location's discriminator, or 0. [`Discriminator::decode`] takes it apart.
    pub fn discriminator(&self, location: Metadata) -> Result<u32> {
        let (graph, location) = (&self.ir.graph, arg!(self.md_of(location, Kind::Location)));
        Ok(rules::discriminator_of(graph, graph.link(location, Field::Scope)))
    }

    /// The location with this discriminator in the place of any that it has.
    pub fn with_discriminator(
        &mut self,
        location: Metadata,
        discriminator: u32,
    ) -> Result<Metadata> {
        let location = arg!(self.md_of(location, Kind::Location));
        let copy = rules::with_discriminator(&mut self.ir, location, discriminator)?;
        Ok(self.out(copy))
    }
}
