//! The map of types by identifier, and the names of types.

use crate::api::{Context, FieldValue, Metadata, arg};
use crate::dwarf::Language;
use crate::error::Result;
use crate::schema::{Class, Field, Kind};

impl Context {
    /// Turns the map of composite types by `identifier` on, or off and empties it. It starts off.
    ///
    /// While it is on, reading a file enters each such type as [`Context::enter_type`] does, so all
    /// modules share one distinct node for it. `llvm-link` works that way.
    pub fn use_type_map(&mut self, on: bool) {
        self.ir.graph.use_type_map(on);
    }

    /// Whether the map of types is on.
    pub fn has_type_map(&self) -> bool {
        self.ir.graph.has_type_map()
    }

    /// The type that the map has for an identifier.
    pub fn identified_type(&self, identifier: impl AsRef<[u8]>) -> Option<Metadata> {
        let graph = &self.ir.graph;
        self.out(graph.find_string(identifier.as_ref()).and_then(|it| graph.identified_type(it)))
    }

    /// The map's type for the `identifier` among the fields. If it has none, a distinct
    /// `DICompositeType` is made from them. With `defines`, a type that is only declared gets all
    /// the fields, unless they declare it too.
    ///
    /// `None` if the map is off, or its type has another tag.
    pub fn enter_type(
        &mut self,
        fields: &[(Field, FieldValue<'_>)],
        defines: bool,
    ) -> Result<Option<Metadata>> {
        let draft = self
            .with_fields(fields, |context, given| context.ir.draft(Kind::CompositeType, given))?;
        ensure!(draft.encoded(Field::Identifier) != 0, "the map needs the field 'identifier'");
        let ty = self.ir.graph.enter_type(&draft, defines)?;
        Ok(self.out(ty))
    }

    /// A type as the source spells it: `const struct node *` in C, `[u8; 4]` in Rust, and
    /// `int (geometry::Box::*)(int) const` in C++, whose manner serves every other language. `None`
    /// is `void`. What is past 32 levels or 2,000 nodes is `...`.
    pub fn type_name(&self, ty: Option<Metadata>, language: Language) -> Result<Vec<u8>> {
        let ty = arg!(self.optional_md_of(ty, Class::TYPE));
        Ok(crate::tools::type_name(&self.ir.graph, ty, language))
    }
}
