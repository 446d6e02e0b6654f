//! Comdats: groups of globals that the linker keeps or drops together.

use super::{Ir, ModuleId, TextId};
use crate::code::{ComdatId, Selection};
use crate::error::Result;

/// It lives as long as its module, and is printed if a global is in it.
pub(super) struct Comdat {
    module: ModuleId,
    name: TextId,
    selection: Selection,
}

impl Ir {
    pub(crate) fn find_comdat(&self, module: ModuleId, name: &[u8]) -> Option<ComdatId> {
        self.modules[module].comdats.get(&self.texts.find(name)?).copied()
    }

    /// The module's comdat of this name, which is added if it is new.
    pub(crate) fn get_or_insert_comdat(
        &mut self,
        module: ModuleId,
        name: &[u8],
    ) -> Result<ComdatId> {
        if let Some(known) = self.find_comdat(module, name) {
            return Ok(known);
        }
        ensure!(!name.is_empty() && !name.contains(&0), "a comdat needs a name without a NUL byte");
        let name = self.texts.hold(name);
        let id = self.comdats.insert(Comdat { module, name, selection: Selection::Any })?;
        self.modules[module].comdats.insert(name, id);
        Ok(id)
    }

    pub(crate) fn has_comdat(&self, comdat: ComdatId) -> bool {
        self.comdats.get(comdat).is_some()
    }

    pub(crate) fn comdat_module(&self, comdat: ComdatId) -> ModuleId {
        self.comdats[comdat].module
    }

    pub(crate) fn comdat_name(&self, comdat: ComdatId) -> &[u8] {
        &self.texts[self.comdats[comdat].name]
    }

    pub(crate) fn selection(&self, comdat: ComdatId) -> Selection {
        self.comdats[comdat].selection
    }

    pub(crate) fn set_selection(&mut self, comdat: ComdatId, selection: Selection) {
        self.comdats[comdat].selection = selection;
    }
}
