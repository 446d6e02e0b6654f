//! Terminators, and the pads of exception handling.

use super::Emitter;
use crate::code::{Detail, Opcode, Operator, OperatorFlags, TypeId, ValueId};
use crate::error::Result;
use crate::module::{Extra, GlobalClass, Ir, Parts};

/// An instruction that has `operands` so far, and that LLVM gives room for `more`.
fn growing(opcode: Opcode, operands: usize, more: u32) -> Operator {
    Operator::new(opcode, Detail::Room(more.saturating_add(operands as u32)))
}

/// Adds operands to an instruction that has to have this opcode. See [`Ir::add_operands`].
pub(crate) fn add_to(
    ir: &mut Ir,
    opcode: Opcode,
    instruction: ValueId,
    operands: &[ValueId],
    companions: &[ValueId],
) -> Result<()> {
    ir.operator_of(instruction, &[opcode])?;
    ir.add_operands(instruction, operands, companions)
}

impl Emitter<'_> {
    /// Returns the array or the struct that starts with these elements.
    pub(crate) fn return_aggregate(&mut self, elements: &[ValueId]) -> Result<ValueId> {
        let function = self.function()?.0;
        self.ir.check_understood(function)?;
        let ty = self.ir.types.signature(self.ir.global(function)?.value_type)?.0;
        self.ir.types.member_count(ty).map_err(|error| error.about("the function's result"))?;
        for (&element, index) in elements.iter().zip(0..) {
            let fits = self.ir.check_type(element, self.ir.types.member(ty, index)?);
            fits.map_err(|error| error.about(format_args!("element {index}")))?;
        }
        self.check_usable(elements)?;
        let mut result = self.ir.const_poison(ty)?;
        for (&element, index) in elements.iter().zip(0..) {
            result = self.step(b"mrv").member(Opcode::InsertValue, &[result, element], index)?;
        }
        self.plain(Opcode::Ret, &[result])
    }

    /// A `switch` with room for so many cases.
    pub(crate) fn switch(
        &mut self,
        value: ValueId,
        default: ValueId,
        cases: u32,
    ) -> Result<ValueId> {
        let (operands, fillers) = ([value, default], [self.ir.const_null(TypeId::I1)?; 2]);
        let operator = growing(Opcode::Switch, operands.len(), cases);
        self.build(Parts { companions: &fillers, ..Parts::new(operator, &operands) })
    }

    /// An `indirectbr` with room for so many blocks.
    pub(crate) fn indirect_branch(&mut self, address: ValueId, blocks: u32) -> Result<ValueId> {
        self.build(Parts::new(growing(Opcode::IndirectBr, 1, blocks), &[address]))
    }

    /// A `landingpad` with room for so many clauses. A `personality` becomes the function's.
    pub(crate) fn landing_pad(
        &mut self,
        ty: TypeId,
        personality: Option<ValueId>,
        clauses: u32,
    ) -> Result<ValueId> {
        if let Some(personality) = personality {
            self.ir
                .global_of(personality, GlobalClass::Function)
                .map_err(|it| it.about("the personality"))?;
            self.ir.types.data(ty).and(self.check_usable(&[]))?;
            self.ir.set_extra(self.function()?.0, Extra::Personality, Some(personality))?;
        }
        self.build(Parts::new(growing(Opcode::LandingPad, 0, clauses), &[]).of_type(ty))
    }

    /// `none` stands for no parent.
    fn parent_pad(&mut self, parent: Option<ValueId>) -> Result<ValueId> {
        parent.map_or_else(|| self.ir.const_null(TypeId::TOKEN), Ok)
    }

    /// `catchpad` or `cleanuppad`. Only the second can do without a parent.
    pub(crate) fn pad(
        &mut self,
        opcode: Opcode,
        parent: Option<ValueId>,
        arguments: &[ValueId],
    ) -> Result<ValueId> {
        ensure!(parent.is_some() || opcode != Opcode::CatchPad, "a catchpad needs its catchswitch");
        let parent = self.parent_pad(parent)?;
        self.build_joined(opcode, &[arguments, &[parent]])
    }

    /// A `catchswitch` with room for so many handlers. Without a block it unwinds to the caller.
    pub(crate) fn catch_switch(
        &mut self,
        parent: Option<ValueId>,
        unwind: Option<ValueId>,
        handlers: u32,
    ) -> Result<ValueId> {
        let (parent, unwind) = (self.parent_pad(parent)?, unwind.as_slice());
        let flags = if unwind.is_empty() { OperatorFlags::NONE } else { OperatorFlags::UNWINDS };
        let operator = growing(Opcode::CatchSwitch, 1 + unwind.len(), handlers);
        self.build_joined(operator.with(flags), &[&[parent], unwind])
    }

    /// `catchret` or `cleanupret`. Without a block the second unwinds to the caller.
    pub(crate) fn leave_pad(
        &mut self,
        opcode: Opcode,
        pad: ValueId,
        block: Option<ValueId>,
    ) -> Result<ValueId> {
        let left = if opcode == Opcode::CatchRet { Opcode::CatchPad } else { Opcode::CleanupPad };
        self.ir.operator_of(pad, &[left])?;
        self.build_joined(opcode, &[&[pad], block.as_slice()])
    }
}
