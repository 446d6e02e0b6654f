//! Declaring a function or an intrinsic once, and taking a global out of its module.

use super::{GlobalClass, Ir, ModuleId};
use crate::code::{Intrinsic, TypeId, ValueId, write_number};
use crate::error::{Quoted, Result};

impl Ir {
    /// The global with this name, whatever it is, or else a new function.
    pub(crate) fn get_or_insert_function(
        &mut self,
        module: ModuleId,
        name: &[u8],
        signature: TypeId,
    ) -> Result<ValueId> {
        self.types.signature(signature)?;
        match self.find_global(module, name) {
            Some(known) => Ok(known),
            None => self.add_global(module, GlobalClass::Function, name, signature, None),
        }
    }

    /// The name of an intrinsic for some overloaded types. A struct without a name leaves that
    /// ambiguous, so a module gives it a number for each signature.
    pub(crate) fn intrinsic_name(
        &mut self,
        module: Option<ModuleId>,
        intrinsic: Intrinsic,
        overloads: &[TypeId],
    ) -> Result<Vec<u8>> {
        let fits = intrinsic.is_overloaded() || overloads.is_empty();
        ensure!(fits, "{} is not overloaded, so it takes no types", Quoted(intrinsic.name()));
        let (stem, is_ambiguous) = intrinsic.overloaded_name(&self.types, overloads);
        if !is_ambiguous {
            return Ok(stem);
        }
        let module = module.ok_or_else(|| misuse!("a struct without a name needs a module"))?;
        let (signature, mut number) = (intrinsic.signature(&mut self.types, overloads)?, 0u32);
        loop {
            let mut name = [&stem[..], b"."].concat();
            write_number(&mut name, number);
            let declared = self.find_global(module, &name).and_then(|it| self.as_global(it));
            let wanted = declared.map_or(signature, |global| global.value_type);
            let promised = &mut self.modules[module].intrinsic_names;
            if *promised.entry(name.clone()).or_insert(wanted) == signature {
                return Ok(name);
            }
            number += 1;
        }
    }

    /// The module's declaration of an intrinsic for some overloaded types, which is added if it
    /// is new.
    pub(crate) fn declare_intrinsic(
        &mut self,
        module: ModuleId,
        intrinsic: Intrinsic,
        overloads: &[TypeId],
    ) -> Result<ValueId> {
        let signature = intrinsic.signature(&mut self.types, overloads)?;
        let name = self.intrinsic_name(Some(module), intrinsic, overloads)?;
        let function = self.get_or_insert_function(module, &name, signature)?;
        let declared = self.global_of(function, GlobalClass::Function)?.value_type;
        ensure!(
            self.types.same(declared, signature),
            "{} is declared as {}, not as {}",
            Quoted(&name),
            self.types.shown(declared),
            self.types.shown(signature)
        );
        Ok(function)
    }

    /// Takes an ifunc that no code uses out of its module. It lasts as long as the context.
    pub(crate) fn remove_ifunc(&mut self, id: ValueId) -> Result<()> {
        self.global_of(id, GlobalClass::IFunc)?;
        ensure!(self.parent_module(id)?.is_some(), "{} is in no module", self.describe_value(id));
        if let Some(user) = self.spelled_by(id).into_iter().find(|&user| user != id) {
            let [id, user] = [id, user].map(|value| self.describe_value(value));
            return Err(misuse!("{id} is still used by {user}; replace its uses first"));
        }
        // Every global is in a module, so this one gets a module that nobody can name.
        let hideout = self.create_module(b"")?;
        self.modules[hideout].is_hidden = true;
        self.unlink_global(id);
        self.global_mut(id).module = hideout;
        self.enter_list(id, None);
        self.enter_symbols(id);
        self.touch(id);
        Ok(())
    }

    /// The module of a global, unless [`Ir::remove_ifunc`] has taken it out.
    #[inline]
    pub(crate) fn parent_module(&self, global: ValueId) -> Result<Option<ModuleId>> {
        Ok(Some(self.global(global)?.module).filter(|&module| !self.modules[module].is_hidden))
    }
}
