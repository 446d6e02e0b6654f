//! Changing the metadata that an instruction has as an operand, whether it was read or built.

use super::{Body, Ir, ValueId, ValueKind};
use crate::error::Result;
use crate::graph::Md;
use crate::schema::Kind;

impl Ir {
    /// Refuses metadata that code in the function of `user` could not spell.
    pub(super) fn check_metadata_operand(&self, md: Md, user: ValueId) -> Result<()> {
        ensure!(
            self.graph.kind(md) != Kind::Placeholder,
            "a placeholder cannot be used as a value"
        );
        let listed =
            if self.graph.kind(md) == Kind::ArgList { self.graph.operands(md) } else { &[] };
        for value in listed.iter().flatten().chain([&md]).filter_map(|&md| self.value_in(md)) {
            let functions = self.function_of(value).zip(self.function_of(user));
            let same = functions.is_none_or(|(owner, function)| owner == function);
            ensure!(same, "{} belongs to another function", self.describe_value(value));
            self.check_same_module(value, self.module_of(user))?;
        }
        Ok(())
    }

    /// Replaces one of [`Ir::metadata_operands`].
    pub(crate) fn set_metadata_operand(&mut self, id: ValueId, index: usize, md: Md) -> Result<()> {
        let built = matches!(self.instruction(id)?.body, Body::Built { .. });
        let count = self.metadata_operands(id).count();
        let described = || self.describe_value(id);
        ensure!(index < count, "there is no metadata operand {index}: {} has {count}", described());
        self.check_metadata_operand(md, id)?;
        let md = self.make_operand(Some(md))?;
        let value = if built { Some(self.metadata_as_value(Some(md))?) } else { None };
        let positions = self.operands(id).iter().enumerate();
        let position =
            positions.filter(|(_, value)| self.metadata_in(**value).is_some()).nth(index);
        let position = position.map(|(position, _)| position);
        if let ValueKind::Instruction(instruction) = &self.values[id].kind {
            match position.zip(value) {
                Some((at, value)) => self.value_lists.get_mut(&instruction.operands)[at] = value,
                None => self.slot_lists.get_mut(&instruction.operands)[index].metadata = md,
            }
        }
        Ok(())
    }
}
