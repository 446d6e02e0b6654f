//! Blocks and instructions.
//!
//! An instruction is an opcode, a result type where known, text, and slots. One that was built
//! has a template whose slots take values. One that was read has the file's bytes, and slots only
//! where they spell metadata.

use super::lists::Item;
use super::{Chain, GlobalClass, Id, Ir, List, Opcode, RecordId, Span, TextId, TypeId};
use super::{Value, ValueId, ValueKind};
use crate::error::Result;
use crate::graph::Md;

/// The bytes that mark slots in the template of an instruction or a compound constant.
///
/// Everything else in a template is printed as it is. Operands fill the slots in order, after
/// which these are left over: a `phi`'s pairs of value and block, and a `switch`'s pairs of
/// constant and block, which the printer lays out itself.
pub(crate) mod template {
    /// The next operand alone: `%x`.
    pub(crate) const VALUE: u8 = 1;
    /// The next operand after its type: `i32 %x`.
    pub(crate) const TYPED_VALUE: u8 = 2;
}

#[derive(Debug, Default)]
pub(crate) struct Block {
    pub(crate) function: Option<ValueId>,
    pub(crate) instructions: Chain<ValueId>,
    /// Records at the end, which the next instruction added there takes.
    pub(crate) records: Chain<RecordId>,
    /// Its label in the file, without the colon.
    pub(crate) label: Span,
}

#[derive(Debug)]
pub(crate) struct Instruction {
    pub(crate) block: Option<ValueId>,
    pub(crate) opcode: Opcode,
    pub(crate) body: Body,
    /// Values if it was built; [`Slot`]s if it was read.
    pub(super) operands: List,
    /// The `!dbg` attachment, apart from the others because nearly every instruction has one.
    pub(super) location: Option<Md>,
    pub(super) attachments: List,
    /// The records just before it.
    pub(crate) records: Chain<RecordId>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Body {
    Built {
        template: TextId,
        /// A type that the template spells: what is allocated, indexed or called.
        element_type: Option<TypeId>,
        /// The logarithm of the alignment, which is printed after the template.
        align: Option<u8>,
        /// Printed after the opcode.
        volatile: bool,
        /// The blocks that LLVM would have room for in a `switch`, and one more.
        room: u32,
    },
    /// Offsets in the file. The `%name` ends at `name_end`, and the attachments run from
    /// `code_end` to `end`.
    Carried { start: u32, name_end: u32, code_end: u32, end: u32 },
}

/// A stretch of a carried instruction that spells a metadata operand, after the word `metadata`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slot {
    pub(crate) span: Span,
    /// Read it through [`Ir::as_operand`].
    pub(crate) metadata: Md,
}

impl Item for Slot {
    fn from_number(number: u32) -> Slot {
        let unused = Md::from_bits(1).expect("1 is not 0");
        Slot { span: Span { start: number, end: 0 }, metadata: unused }
    }

    fn number(self) -> u32 {
        self.span.start
    }
}

/// What an instruction is built from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Parts<'a> {
    pub(crate) opcode: Opcode,
    pub(crate) ty: TypeId,
    pub(crate) name: &'a [u8],
    /// Starts with the opcode's word. See [`template`].
    pub(crate) template: &'a [u8],
    /// In the order of the text, except that a call's callee is wherever its slot is.
    pub(crate) operands: &'a [ValueId],
    pub(crate) element_type: Option<TypeId>,
    pub(crate) align: Option<u8>,
}

/// A place between instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub(crate) block: ValueId,
    /// The instruction after the place, or none at the end of the block.
    pub(crate) before: Option<ValueId>,
    /// Whether the place is ahead of the records that precede `before`, not behind them.
    pub(crate) ahead_of_records: bool,
}

impl Place {
    #[inline]
    pub(crate) fn end_of(block: ValueId) -> Place {
        Place { block, before: None, ahead_of_records: false }
    }
}

impl Instruction {
    #[inline]
    fn new(opcode: Opcode, body: Body, operands: List) -> Instruction {
        let (attachments, records) = Default::default();
        Instruction { block: None, opcode, body, operands, location: None, attachments, records }
    }
}

impl Ir {
    /// A block that is in no function yet.
    pub(crate) fn create_block(&mut self, name: &[u8]) -> Result<ValueId> {
        self.check_name(None, name)?;
        let block = Value::new(Some(TypeId::LABEL), ValueKind::Block(Block::default()));
        let block = self.values.insert(block)?;
        self.give_name(block, name);
        Ok(block)
    }

    /// Puts a block that is in no function at the end of one.
    pub(crate) fn append_block(&mut self, function: ValueId, block: ValueId) -> Result<()> {
        let blocks = self.global_of(function, GlobalClass::Function)?.blocks;
        let loose = self.block(block)?.function.is_none();
        ensure!(loose, "{} is already in a function", self.describe_value(block));
        self.global_mut(function)?.blocks = blocks.insert(&mut self.values, block, None);
        self.block_mut(block)?.function = Some(function);
        // LLVM enters the names of the instructions first.
        let mut next = self.block(block)?.instructions.first;
        while let Some(instruction) = next {
            self.enter_symbols(instruction);
            next = self.values[instruction].links.next;
        }
        self.enter_symbols(block);
        Ok(())
    }

    /// A new block at the end of a function that was built.
    pub(crate) fn add_block(&mut self, function: ValueId, name: &[u8]) -> Result<ValueId> {
        self.global_of(function, GlobalClass::Function)?;
        self.check_built(function)?;
        let block = self.create_block(name)?;
        self.append_block(function, block)?;
        Ok(block)
    }

    /// The blocks of a function. None for any other value.
    pub(crate) fn blocks(&self, function: ValueId) -> impl Iterator<Item = ValueId> {
        self.as_global(function).map(|global| global.blocks).unwrap_or_default().iter(&self.values)
    }

    /// The instructions of a block. None for any other value.
    pub(crate) fn instructions(&self, block: ValueId) -> impl Iterator<Item = ValueId> {
        self.as_block(block).map(|block| block.instructions).unwrap_or_default().iter(&self.values)
    }

    /// The instructions of all blocks of a function.
    pub(crate) fn instructions_in(&self, function: ValueId) -> impl Iterator<Item = ValueId> {
        self.blocks(function).flat_map(|block| self.instructions(block))
    }

    /// Refuses a place that has gone, or that is in code that was read.
    #[inline]
    pub(crate) fn check_place(&self, place: Place) -> Result<()> {
        ensure!(
            self.values.get(place.block).is_some(),
            "the block to insert into has been deleted"
        );
        self.block(place.block)?;
        if let Some(before) = place.before {
            let there = self.values.get(before).is_some()
                && self.instruction(before)?.block == Some(place.block);
            ensure!(there, "the instruction to insert before has left its block");
        }
        self.check_built(place.block)
    }

    /// Builds an instruction at `place`, or a loose one.
    #[inline]
    pub(crate) fn add_instruction(
        &mut self,
        parts: Parts<'_>,
        place: Option<Place>,
    ) -> Result<ValueId> {
        self.check_name(Some(parts.ty), parts.name)?;
        if let Some(place) = place {
            self.check_place(place)?;
            self.check_operands_fit(parts.operands, self.function_of(place.block))?;
        }
        let Parts { element_type, align, .. } = parts;
        let template = self.texts.hold(parts.template);
        let body = Body::Built { template, element_type, align, volatile: false, room: 0 };
        let instruction =
            ValueKind::Instruction(Instruction::new(parts.opcode, body, List::default()));
        let id = self.values.insert(Value::new(Some(parts.ty), instruction))?;
        self.push_operands(id, parts.operands);
        if let Some(place) = place {
            self.link_instruction(id, place)?;
        }
        self.give_name(id, parts.name);
        Ok(id)
    }

    /// Refuses operands that the text of `function` could not name.
    #[inline]
    pub(crate) fn check_operands_fit(
        &self,
        operands: &[ValueId],
        function: Option<ValueId>,
    ) -> Result<()> {
        for &operand in operands.iter().filter(|operand| !operand.is_permanent()) {
            match self.function_of(operand) {
                Some(owner) => ensure!(
                    function.is_none_or(|function| function == owner),
                    "{} belongs to another function",
                    self.describe_value(operand)
                ),
                None => {
                    self.check_same_module(operand, function.and_then(|f| self.module_of(f)))?
                }
            }
        }
        Ok(())
    }

    /// Adds operands to an instruction that was built: incoming values, or cases.
    pub(crate) fn add_operands(
        &mut self,
        instruction: ValueId,
        operands: &[ValueId],
    ) -> Result<()> {
        self.instruction(instruction)?;
        self.check_built(instruction)?;
        self.check_operands_fit(operands, self.function_of(instruction))?;
        self.grow_switch(instruction)?;
        self.push_operands(instruction, operands);
        Ok(())
    }

    /// Notes how many cases a `switch` is expected to get.
    pub(crate) fn reserve_cases(&mut self, switch: ValueId, cases: u32) -> Result<()> {
        if let Body::Built { room, .. } = &mut self.instruction_mut(switch)?.body {
            *room = cases.saturating_add(2);
        }
        Ok(())
    }

    /// When a `switch` outgrows its room, LLVM makes its uses anew, which shows in `; preds`.
    fn grow_switch(&mut self, id: ValueId) -> Result<()> {
        let used = 1 + self.operands(id).len() as u32 / 2;
        let instruction = self.instruction_mut(id)?;
        match (instruction.opcode, &mut instruction.body) {
            (Opcode::Switch, Body::Built { room, .. }) if used >= *room => {
                *room = used.saturating_mul(3)
            }
            _ => return Ok(()),
        }
        let mut blocks: Vec<_> = self.operands(id).iter().copied().skip(1).step_by(2).collect();
        blocks.sort_unstable();
        for uses in blocks.chunk_by(|a, b| a == b) {
            self.renew_uses(uses[0], id, uses.len());
        }
        Ok(())
    }

    #[inline]
    fn push_operands(&mut self, id: ValueId, operands: &[ValueId]) {
        if let ValueKind::Instruction(instruction) = &mut self.values[id].kind {
            self.value_lists.extend(&mut instruction.operands, operands);
        }
        for &operand in operands {
            self.add_user(operand, id);
        }
    }

    /// Adds an instruction that a file spells to the end of `block`.
    #[inline]
    pub(crate) fn add_carried(
        &mut self,
        block: ValueId,
        opcode: Opcode,
        body: Body,
        slots: &[Slot],
    ) -> Result<ValueId> {
        let mut operands = List::default();
        self.slot_lists.extend(&mut operands, slots);
        let instruction = ValueKind::Instruction(Instruction::new(opcode, body, operands));
        let id = self.values.insert(Value::new(None, instruction))?;
        self.link_instruction(id, Place::end_of(block))?;
        Ok(id)
    }

    #[inline]
    fn link_instruction(&mut self, id: ValueId, place: Place) -> Result<()> {
        let Block { instructions, records: trailing, .. } = *self.block(place.block)?;
        self.block_mut(place.block)?.instructions =
            instructions.insert(&mut self.values, id, place.before);
        self.instruction_mut(id)?.block = Some(place.block);
        match place.before {
            Some(next) if !place.ahead_of_records => self.move_records(next, id),
            // Nothing may follow a terminator, so it takes the trailing records in any case.
            None if trailing.first.is_some()
                && (!place.ahead_of_records || self.instruction(id)?.opcode.is_terminator()) =>
            {
                self.move_records(place.block, id);
            }
            _ => {}
        }
        Ok(())
    }

    /// Takes an instruction out of its block. Its records stay behind.
    pub(crate) fn unlink_instruction(&mut self, id: ValueId) -> Result<()> {
        let block = self.instruction(id)?.block;
        let block = block.ok_or_else(|| misuse!("{} is in no block", self.describe_value(id)))?;
        self.move_records(id, self.values[id].links.next.unwrap_or(block));
        self.leave_symbols(id);
        let instructions = self.block(block)?.instructions;
        self.block_mut(block)?.instructions = instructions.remove(&mut self.values, id);
        self.instruction_mut(id)?.block = None;
        Ok(())
    }

    /// The operands of an instruction that was built, of a constant, or of a variable.
    #[inline]
    pub(crate) fn operands(&self, value: ValueId) -> &[ValueId] {
        match &self.values[value].kind {
            ValueKind::Instruction(Instruction { body: Body::Built { .. }, operands, .. }) => {
                self.value_lists.get(operands)
            }
            ValueKind::Constant(constant) => constant.operands(),
            ValueKind::Global(global) => global.initializer.as_slice(),
            _ => &[],
        }
    }

    /// The metadata operands of an instruction that was read.
    #[inline]
    pub(crate) fn slots(&self, instruction: &Instruction) -> &[Slot] {
        match instruction.body {
            Body::Carried { .. } => self.slot_lists.get(&instruction.operands),
            Body::Built { .. } => &[],
        }
    }

    /// The metadata among an instruction's operands, in order, whether it was read or built.
    #[inline]
    pub(crate) fn metadata_operands(&self, id: ValueId) -> impl Iterator<Item = Md> {
        let slots = self.as_instruction(id).map_or(&[][..], |instruction| self.slots(instruction));
        let permanent = self.operands(id).iter().filter(|operand| operand.is_permanent());
        let built = permanent.filter_map(|&operand| self.metadata_in(operand));
        slots.iter().filter_map(|slot| self.as_operand(slot.metadata)).chain(built)
    }

    /// The value that a wrapper holds.
    #[inline]
    pub(crate) fn value_in(&self, wrapper: Md) -> Option<ValueId> {
        ValueId::from_bits(self.graph.wrapped(wrapper)?)
    }
}
