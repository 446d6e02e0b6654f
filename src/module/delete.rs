//! Deleting values, and what that does to their users.

use super::{Ir, ModuleId, ValueKind};
use crate::code::{Detail, ValueId};
use crate::error::Result;
use crate::hash::IdSet;

impl Ir {
    /// The value and all that it holds: a function's arguments, blocks and instructions.
    fn with_contents(&self, value: ValueId, all: &mut Vec<ValueId>) {
        for block in self.blocks(value).chain(self.as_block(value).map(|_| value)) {
            all.extend(self.instructions(block));
            all.extend((block != value).then_some(block));
        }
        all.extend(self.as_global(value).iter().flat_map(|global| &global.arguments));
        all.push(value);
    }

    /// Deletes a global, a block or an instruction, with all that it holds. Nothing else in code
    /// may still use any of that. Metadata may.
    pub(crate) fn delete_value(&mut self, value: ValueId) -> Result<()> {
        use ValueKind::{Block, Global, Instruction};
        if !matches!(self.values[value].kind, Global(_) | Block(_) | Instruction(_)) {
            return Err(self.unexpected(value, "a global, a basic block or an instruction"));
        }
        let mut all = Vec::new();
        self.with_contents(value, &mut all);
        let doomed: IdSet<_> = all.iter().copied().collect();
        for &part in &all {
            if let Some(user) = self.spelled_by(part).into_iter().find(|it| !doomed.contains(it)) {
                let [part, user] = [part, user].map(|value| self.describe_value(value));
                return Err(misuse!("{part} is still used by {user}; replace its uses first"));
            }
        }
        match &self.values[value].kind {
            Instruction(instruction) if instruction.block.is_some() => {
                self.unlink_instruction(value)?
            }
            Block(block) if block.function.is_some() => self.unlink_block(value)?,
            Global(_) => self.unlink_global(value),
            _ => {}
        }
        self.destroy(all)
    }

    /// Deletes all of a module's globals and code.
    pub(super) fn destroy_code(&mut self, module: ModuleId) -> Result<()> {
        let mut all = Vec::new();
        self.all_globals(module).for_each(|global| self.with_contents(global, &mut all));
        self.destroy(all)
    }

    /// Frees values that nothing holds any more. Constants made from them go too, and any code
    /// that still uses one gets poison.
    pub(super) fn destroy(&mut self, mut doomed: Vec<ValueId>) -> Result<()> {
        for &id in &doomed {
            self.unfile_constant(id);
            self.clear_operands(id);
        }
        let mut next = 0;
        while let Some(&id) = doomed.get(next) {
            next += 1;
            loop {
                let Some(user) = self.users(id).next() else { break };
                if self.as_constant(user).is_some() {
                    self.unfile_constant(user);
                    self.clear_operands(user);
                    doomed.push(user);
                } else {
                    let poison = self.const_poison(self.type_of(id))?;
                    self.move_newest_use(id, poison);
                }
            }
            self.free(id)?;
        }
        Ok(())
    }

    /// For a value that has no operands and no uses.
    #[inline]
    fn free(&mut self, id: ValueId) -> Result<()> {
        let Some(value) = self.values.mortal.remove(id) else { return Ok(()) };
        if let Some(wrapper) = value.wrapper {
            self.end_wrapper_of(wrapper, &value)?;
        }
        self.texts.release(value.name);
        match value.kind {
            ValueKind::Instruction(mut instruction) => {
                if let Detail::Opaque(text) = instruction.operator.detail {
                    self.opaques.remove(text);
                }
                self.attachment_lists.clear(&mut instruction.attachments);
                self.free_records(instruction.records);
            }
            ValueKind::Constant(_) => drop(self.constants.nestings.remove(&id)),
            ValueKind::Block(block) => self.free_records(block.records),
            ValueKind::Global(mut global) => {
                self.attachment_lists.clear(&mut global.attachments);
                global.opaque.and_then(|text| self.opaques.remove(text));
            }
            _ => {}
        }
        Ok(())
    }
}
