//! Basic blocks, and their order in a function.

use super::{GlobalClass, Ir, RecordId, Value, ValueKind};
use crate::arena::Chain;
use crate::code::{TypeId, ValueId};
use crate::error::Result;

#[derive(Debug, Default)]
pub(crate) struct Block {
    pub(crate) function: Option<ValueId>,
    pub(crate) instructions: Chain<ValueId>,
    /// Records at the end, which the next instruction added there takes.
    pub(crate) records: Chain<RecordId>,
    /// Whether its name or any of its instructions has changed since it was read.
    pub(crate) edited: bool,
}

impl Ir {
    /// The values of a function that its text gives numbers to, in order.
    pub(crate) fn unnamed_locals(&self, function: ValueId) -> impl Iterator<Item = ValueId> {
        let arguments = self.as_global(function).map_or(&[][..], |global| &global.arguments);
        let code = self
            .blocks(function)
            .flat_map(|block| std::iter::once(block).chain(self.instructions(block)));
        let all = arguments.iter().copied().chain(code);
        all.filter(|&id| !self.has_name(id) && self.type_of(id) != TypeId::VOID)
    }

    /// A block that is in no function yet.
    #[inline]
    pub(crate) fn create_block(&mut self, name: &[u8]) -> Result<ValueId> {
        let name = self.usable_name(TypeId::LABEL, name)?;
        let block = Value::new(TypeId::LABEL, ValueKind::Block(Block::default()));
        let block = self.values.insert(block)?;
        self.give_name(block, name);
        Ok(block)
    }

    /// A new block in a function, before `next` or at the end.
    pub(crate) fn add_block(
        &mut self,
        function: ValueId,
        name: &[u8],
        next: Option<ValueId>,
    ) -> Result<ValueId> {
        self.check_block_place(function, next)?;
        let block = self.create_block(name)?;
        self.insert_block(function, block, next).map(|()| block)
    }

    fn check_block_place(&self, function: ValueId, next: Option<ValueId>) -> Result<()> {
        // The text of an opaque header says whether a body follows.
        if self.global_of(function, GlobalClass::Function)?.is_declaration() {
            self.check_understood(function)?;
        }
        if let Some(next) = next {
            let there = self.block(next)?.function == Some(function);
            let [next, function] = [next, function].map(|value| move || self.describe_value(value));
            ensure!(there, "{} is not in {}", next(), function());
        }
        Ok(())
    }

    /// Puts a block that is in no function into one, before `next` or at the end.
    pub(crate) fn insert_block(
        &mut self,
        function: ValueId,
        block: ValueId,
        next: Option<ValueId>,
    ) -> Result<()> {
        self.check_block_place(function, next)?;
        let loose = self.block(block)?.function.is_none();
        ensure!(loose, "{} is already in a function", self.describe_value(block));
        self.note_reordering(function);
        self.link_block(function, block, next);
        // LLVM enters the names of the instructions first.
        let mut named = self.block(block)?.instructions.first;
        while let Some(instruction) = named {
            self.enter_symbols(instruction);
            named = self.links(instruction).next;
        }
        self.enter_symbols(block);
        Ok(())
    }

    #[inline]
    pub(super) fn link_block(&mut self, function: ValueId, block: ValueId, next: Option<ValueId>) {
        let blocks = self.global_mut(function).blocks.insert(&mut self.values, block, next);
        self.global_mut(function).blocks = blocks;
        self.block_mut(block).function = Some(function);
    }

    /// For a function that has no block, the first word of its header changes too.
    fn note_reordering(&mut self, function: ValueId) {
        let global = self.global_mut(function);
        global.reordered = true;
        global.edited |= global.blocks.first.is_none();
    }

    /// Takes a block out of its function.
    pub(crate) fn unlink_block(&mut self, block: ValueId) -> Result<()> {
        let function = self.block(block)?.function;
        let function =
            function.ok_or_else(|| misuse!("{} is in no function", self.describe_value(block)))?;
        if self.blocks(function).nth(1).is_none() {
            self.check_understood(function)?;
        }
        self.forget_origin(block);
        self.touch_users(block);
        for named in Vec::from_iter(self.instructions(block).chain([block])) {
            self.leave_symbols(named);
        }
        let blocks = self.global_mut(function).blocks.remove(&mut self.values, block);
        self.global_mut(function).blocks = blocks;
        self.block_mut(block).function = None;
        self.note_reordering(function);
        Ok(())
    }

    /// Moves a block of any function to just before another block, or just after it.
    pub(crate) fn move_block(
        &mut self,
        block: ValueId,
        beside: ValueId,
        after: bool,
    ) -> Result<()> {
        let function = self.block(beside)?.function;
        let function =
            function.ok_or_else(|| misuse!("{} is in no function", self.describe_value(beside)))?;
        self.check_same_module(block, self.module_of(function))?;
        if block != beside {
            self.unlink_block(block)?;
            let next = if after { self.links(beside).next } else { Some(beside) };
            self.insert_block(function, block, next)?;
        }
        Ok(())
    }

    /// The blocks of a function. None for any other value.
    #[inline]
    pub(crate) fn blocks(&self, function: ValueId) -> impl Iterator<Item = ValueId> {
        self.as_global(function).map(|global| global.blocks).unwrap_or_default().iter(&self.values)
    }

    /// The instructions of a block. None for any other value.
    #[inline]
    pub(crate) fn instructions(&self, block: ValueId) -> impl Iterator<Item = ValueId> {
        self.as_block(block).map(|block| block.instructions).unwrap_or_default().iter(&self.values)
    }

    /// The instructions of all blocks of a function.
    #[inline]
    pub(crate) fn instructions_in(&self, function: ValueId) -> impl Iterator<Item = ValueId> {
        self.blocks(function).flat_map(|block| self.instructions(block))
    }

    /// A block's last instruction, if that is a terminator.
    pub(crate) fn terminator(&self, block: ValueId) -> Option<ValueId> {
        self.as_block(block)?
            .instructions
            .last
            .filter(|&it| self.nominal_opcode(it).is_terminator())
    }

    /// The block of each terminator's use of a block, newest first.
    pub(crate) fn predecessors(&self, block: ValueId) -> impl Iterator<Item = ValueId> {
        let branches = self.uses(block).filter(|it| self.nominal_opcode(it.user).is_terminator());
        branches.filter_map(|it| self.as_instruction(it.user)?.block)
    }
}
