//! The map of composite types by identifier, which LLVM calls ODR uniquing.
//!
//! While it is on, a reader makes one distinct node for each identifier, however many files
//! describe the type.

use super::words::word;
use super::{Draft, Graph, Md, Storage};
use crate::dwarf::DIFlagFwdDecl;
use crate::error::Result;
use crate::hash::IdMap;
use crate::schema::{Field, Kind};

#[derive(Default)]
pub(super) struct TypeMap {
    types: IdMap<Md, Md>,
    /// The identifiers that the file being read has added, and the declarations that it has
    /// defined.
    added: Vec<Md>,
    defined: Vec<(Md, Draft)>,
}

impl Graph {
    /// Turning the map off empties it.
    pub(crate) fn use_type_map(&mut self, on: bool) {
        self.type_map = on.then(|| self.type_map.take().unwrap_or_default());
    }

    pub(crate) fn has_type_map(&self) -> bool {
        self.type_map.is_some()
    }

    /// The type that the map has for an identifier, unless that has been given another since.
    pub(crate) fn identified_type(&self, identifier: Md) -> Option<Md> {
        let ty = *self.type_map.as_ref()?.types.get(&identifier)?;
        (self.link(ty, Field::Identifier) == Some(identifier)).then_some(ty)
    }

    /// The type with the draft's identifier, which is made from the draft if there is none. If it
    /// `defines`, a definition takes the place of a declaration. `None` if the map is off, the
    /// draft has no identifier, or the type has another tag.
    pub(crate) fn enter_type(&mut self, draft: &Draft, defines: bool) -> Result<Option<Md>> {
        let identifier = word(draft.encoded(Field::Identifier)).filter(|_| self.has_type_map());
        let Some(identifier) = identifier else { return Ok(None) };
        let Some(ty) = self.identified_type(identifier) else {
            let ty = self.node(draft, Storage::Distinct)?;
            let map = self.type_map.get_or_insert_default();
            map.types.insert(identifier, ty);
            map.added.push(identifier);
            return Ok(Some(ty));
        };
        if self.tag(ty).0 != draft.encoded(Field::Tag) {
            return Ok(None);
        }
        let is_definition = draft.encoded(Field::Flags) & DIFlagFwdDecl.0 == 0;
        if defines && is_definition && self.flags(ty).contains(DIFlagFwdDecl) {
            let declaration = self.draft_of(ty);
            self.type_map.get_or_insert_default().defined.push((identifier, declaration));
            self.overwrite(ty, draft)?;
        }
        Ok(Some(ty))
    }

    /// Like [`Graph::node`], for a node in a file.
    #[inline]
    pub(crate) fn node_as_read(&mut self, draft: &Draft, storage: Storage) -> Result<Md> {
        if draft.kind() == Kind::CompositeType
            && let Some(ty) = self.enter_type(draft, true)?
        {
            return Ok(ty);
        }
        self.node(draft, storage)
    }

    /// Makes what has been entered so far outlast [`Graph::withdraw_types`].
    pub(crate) fn keep_types(&mut self) {
        if let Some(map) = &mut self.type_map {
            map.added.clear();
            map.defined.clear();
        }
    }

    /// Takes back what a file that turned out to be bad has entered.
    pub(crate) fn withdraw_types(&mut self) -> Result<()> {
        let Some(map) = &mut self.type_map else { return Ok(()) };
        for identifier in map.added.drain(..) {
            map.types.remove(&identifier);
        }
        for (identifier, declaration) in std::mem::take(&mut map.defined) {
            if let Some(ty) = self.identified_type(identifier) {
                self.overwrite(ty, &declaration)?;
            }
        }
        Ok(())
    }
}
