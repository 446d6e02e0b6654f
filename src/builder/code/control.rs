//! Terminators, `phi` and `call`.

use super::Piece::{Number, Text, Type, Typed, Value};
use super::shapes::Family;
use super::{Recipe, Site};
use crate::error::Result;
use crate::module::{Body, Ir, Opcode, TypeId, ValueId};

impl Site<'_> {
    /// A terminator whose operands all follow their types.
    fn terminator(&mut self, opcode: Opcode, operands: &[ValueId]) -> Result<ValueId> {
        self.emit(Recipe::new(opcode, TypeId::VOID, &[Text(" "), Typed(operands.len())]), operands)
    }

    pub(crate) fn ret(&mut self, value: Option<ValueId>) -> Result<ValueId> {
        let Some(value) = value else {
            return self.emit(Recipe::new(Opcode::Ret, TypeId::VOID, &[Text(" void")]), &[]);
        };
        self.ir.data_operand("the result", value)?;
        self.terminator(Opcode::Ret, &[value])
    }

    pub(crate) fn unreachable(&mut self) -> Result<ValueId> {
        self.emit(Recipe::new(Opcode::Unreachable, TypeId::VOID, &[]), &[])
    }

    pub(crate) fn jump(&mut self, block: ValueId) -> Result<ValueId> {
        self.terminator(Opcode::Br, &[block])
    }

    /// `br` on a condition and two blocks.
    pub(crate) fn branch(&mut self, operands: [ValueId; 3]) -> Result<ValueId> {
        self.ir.typed_operand("the condition", operands[0], TypeId::I1)?;
        self.terminator(Opcode::Br, &operands)
    }

    /// A `switch` with room for so many cases.
    pub(crate) fn switch(
        &mut self,
        value: ValueId,
        default: ValueId,
        cases: u32,
    ) -> Result<ValueId> {
        self.ir.scalar_of("the value", value, Family::Integer)?;
        let switch = self.terminator(Opcode::Switch, &[value, default])?;
        self.ir.reserve_cases(switch, cases)?;
        Ok(switch)
    }

    pub(crate) fn phi(&mut self, ty: TypeId) -> Result<ValueId> {
        self.emit(Recipe::new(Opcode::Phi, self.ir.types.data(ty)?, &[Text(" "), Type(ty)]), &[])
    }

    pub(crate) fn call(
        &mut self,
        signature: TypeId,
        callee: ValueId,
        arguments: &[ValueId],
    ) -> Result<ValueId> {
        let pointer = self.ir.scalar_of("the callee", callee, Family::Pointer)?;
        let (result, variadic) = self.ir.check_arguments(signature, arguments)?;
        let space = self.ir.types.address_space(pointer).unwrap_or(0);
        let implied = space == 0 && self.layout()?.0.code_space == 0;
        let pieces = [
            Text(" addrspace("),
            Number(space),
            Text(")"),
            Text(" "),
            Type(if variadic { signature } else { result }),
            Text(" "),
            Value,
            Text("("),
            Typed(arguments.len()),
            Text(")"),
        ];
        let recipe = Recipe::new(Opcode::Call, result, &pieces[if implied { 3 } else { 0 }..]);
        self.emit_list(Recipe { element_type: Some(signature), ..recipe }, callee, arguments)
    }
}

impl Ir {
    /// The result type of a call with these arguments, and whether the callee is variadic.
    fn check_arguments(&self, signature: TypeId, arguments: &[ValueId]) -> Result<(TypeId, bool)> {
        let (result, parameters, variadic) = self.types.signature(signature)?;
        ensure!(
            arguments.len() == parameters.len() || variadic && arguments.len() > parameters.len(),
            "a function of type {} cannot take {} argument(s)",
            self.types.shown(signature),
            arguments.len()
        );
        for (index, &argument) in arguments.iter().enumerate() {
            let outcome = match (parameters.get(index), self.type_of(argument)?) {
                (Some(&parameter), _) => self.check_type(argument, parameter),
                (None, TypeId::METADATA | TypeId::LABEL) => Ok(()),
                (None, ty) => self.types.data(ty).map(drop),
            };
            outcome.map_err(|error| error.about(format_args!("the call's argument {index}")))?;
        }
        Ok((result, variadic))
    }

    /// Refuses anything but an instruction with this opcode that was built.
    fn check_opcode(&self, value: ValueId, opcode: Opcode, noun: &str) -> Result<()> {
        match self.as_instruction(value) {
            Some(instruction) if instruction.opcode == opcode => self.check_built(value),
            _ => Err(self.unexpected(value, noun)),
        }
    }

    pub(crate) fn add_case(
        &mut self,
        switch: ValueId,
        value: ValueId,
        block: ValueId,
    ) -> Result<()> {
        self.check_opcode(switch, Opcode::Switch, "a switch instruction")?;
        self.integer_in(value).ok_or_else(|| self.unexpected(value, "an integer constant"))?;
        let open = match self.instruction(switch)?.body {
            Body::Built { template, .. } => {
                self.operands(switch).first().filter(|_| !self.texts[template].ends_with(b"]"))
            }
            Body::Carried { .. } => None,
        };
        let tested = *open.ok_or_else(|| misuse!("the switch has its cases in its text"))?;
        self.typed_operand("the case", value, self.type_of(tested)?)?;
        self.add_operands(switch, &[value, block])
    }

    /// Adds to a `phi` the value that comes from each block.
    pub(crate) fn add_incoming(
        &mut self,
        phi: ValueId,
        values: &[ValueId],
        blocks: &[ValueId],
    ) -> Result<()> {
        self.check_opcode(phi, Opcode::Phi, "a phi instruction")?;
        let ty = self.type_of(phi)?;
        values.iter().try_for_each(|&value| self.typed_operand("an incoming value", value, ty))?;
        self.check_operands_fit(values, self.function_of(phi))?;
        self.check_operands_fit(blocks, self.function_of(phi))?;
        values
            .iter()
            .zip(blocks)
            .try_for_each(|(&value, &block)| self.add_operands(phi, &[value, block]))
    }
}
