//! Questions and small edits on code that was built, in the terms of LLVM's own classes.

use crate::error::Result;
use crate::module::{Body, Constant, Form, GlobalClass, Ir, ModuleId, Opcode, Properties, TypeId};
use crate::module::{TypeKind, ValueId, ValueKind};

impl Ir {
    /// Declares a variable or a function, in the address space that the data layout has for it.
    pub(crate) fn declare(
        &mut self,
        module: ModuleId,
        class: GlobalClass,
        name: &[u8],
        ty: TypeId,
    ) -> Result<ValueId> {
        let address = self.types.pointer(self.default_address_space(module, class))?;
        let add = if class == GlobalClass::Function { Ir::add_function } else { Ir::add_variable };
        let global = add(self, module, name, ty)?;
        self.values[global].ty = Some(address);
        Ok(global)
    }

    /// What is printed around a global that was built.
    pub(crate) fn properties_mut(&mut self, global: ValueId) -> Result<&mut Properties> {
        self.global(global)?;
        self.check_built(global)?;
        Ok(&mut self.global_mut(global)?.properties)
    }

    /// Sets the word for a global's linkage.
    pub(crate) fn set_linkage(&mut self, global: ValueId, linkage: &'static str) -> Result<()> {
        let properties = self.properties_mut(global)?;
        properties.linkage = linkage;
        properties.dso_local |= matches!(linkage, "internal" | "private");
        Ok(())
    }

    /// The alignment in bytes of a global, where 0 is none, or of an access to memory.
    pub(crate) fn alignment(&self, value: ValueId) -> Result<u64> {
        self.check_built(value)?;
        match (self.as_global(value), self.as_instruction(value).map(|it| it.body)) {
            (Some(global), _) => Ok(global.properties.align),
            (_, Some(Body::Built { align: Some(log), .. })) => Ok(1 << log),
            _ => Err(self.unexpected(value, "a global, an alloca, a load or a store")),
        }
    }

    pub(crate) fn set_alignment(&mut self, value: ValueId, bytes: u32) -> Result<()> {
        self.alignment(value)?;
        let none = bytes == 0 && self.as_global(value).is_some();
        ensure!(none || bytes.is_power_of_two(), "an alignment is a power of two, not {bytes}");
        match &mut self.values[value].kind {
            ValueKind::Global(global) => global.properties.align = bytes.into(),
            ValueKind::Instruction(instruction) => {
                if let Body::Built { align, .. } = &mut instruction.body {
                    *align = Some(bytes.ilog2() as u8);
                }
            }
            _ => {}
        }
        Ok(())
    }

    pub(crate) fn set_volatile(&mut self, access: ValueId, is_volatile: bool) -> Result<()> {
        self.check_built(access)?;
        let instruction = self.instruction_mut(access)?;
        match (instruction.opcode, &mut instruction.body) {
            (Opcode::Load | Opcode::Store, Body::Built { volatile, .. }) => *volatile = is_volatile,
            _ => return Err(self.unexpected(access, "a load or a store")),
        }
        Ok(())
    }

    /// Whether LLVM would keep an array or a vector as packed numbers, which are no operands.
    pub(crate) fn is_packed_data(&self, value: ValueId) -> bool {
        let is_packable = |&element: &ValueId| {
            let bits = self.values[element].ty.map_or(0, |ty| self.types.scalar_bits(ty));
            matches!(self.as_constant(element), Some(Constant::Integer(_) | Constant::Float(_)))
                && matches!(bits, 8 | 16 | 32 | 64)
        };
        let ty = self.values[value].ty.map(|ty| &self.types[ty]);
        matches!(ty, Some(TypeKind::Array { .. } | TypeKind::Vector { .. }))
            && matches!(self.form(value), Some(Form::Aggregate | Form::Bytes | Form::Splat))
            && self.operands(value).iter().all(is_packable)
    }

    /// How many operands LLVM gives an instruction, a constant or a global.
    pub(crate) fn operand_count(&self, value: ValueId) -> Result<usize> {
        self.check_built(value)?;
        let stored = self.operands(value).len();
        if let Some(instruction) = self.as_instruction(value) {
            return Ok(match instruction.opcode {
                Opcode::Alloca => 1,
                Opcode::Phi => stored / 2,
                Opcode::Switch => stored.min(1) + stored / 2,
                _ => stored,
            });
        }
        match self.form(value) {
            Some(Form::Spelled) => {
                Err(misuse!("the constant's operands are not known: it was read as text"))
            }
            _ if !self.is_constant(value) => {
                Err(self.unexpected(value, "an instruction or a constant"))
            }
            _ if self.is_packed_data(value) => Ok(0),
            Some(Form::Splat) => {
                Ok(self.types.lanes(self.type_of(value)?).map_or(0, |(count, _)| count as usize))
            }
            _ => Ok(stored),
        }
    }

    /// An operand by LLVM's numbering, which is not always the order of the text.
    pub(crate) fn numbered_operand(&mut self, value: ValueId, index: usize) -> Result<ValueId> {
        let count = self.operand_count(value)?;
        ensure!(
            index < count,
            "there is no operand {index}: {} has {count}",
            self.describe_value(value)
        );
        let position = match self.as_instruction(value).map(|instruction| instruction.opcode) {
            Some(Opcode::Br) => (count - index) % count,
            Some(Opcode::Call) if self.callee(value) == Ok(self.operands(value)[0]) => {
                (index + 1) % count
            }
            Some(Opcode::Phi) => 2 * index,
            Some(Opcode::Switch) => (2 * index).saturating_sub(1),
            _ if self.form(value) == Some(Form::Splat) => 0,
            _ => index,
        };
        match self.operands(value).get(position) {
            Some(&operand) => Ok(self.surviving_value(operand)),
            // The count that an `alloca` leaves out of its text.
            None => self.const_signed(TypeId::I32, 1),
        }
    }
}
