//! Globals, functions, blocks and instructions: making them from text, and walking them.

use super::values::each;
use super::{Context, Metadata, Module, Type, Value, arg};
use crate::code::ValueId;
use crate::error::Result;
use crate::module::{GlobalClass, Place};
use crate::text;

impl Context {
    /// Declares a global variable that holds a `ty`. A name that is taken gets a number.
    pub fn add_variable(
        &mut self,
        module: Module,
        name: impl AsRef<[u8]>,
        ty: Type,
    ) -> Result<Value> {
        let (module, ty) = (arg!(self.module_id(module)), arg!(self.type_id(ty)));
        let variable =
            self.ir.add_global(module, GlobalClass::Variable, name.as_ref(), ty, None)?;
        Ok(self.out(variable))
    }

    /// Defines a variable by its initial value, or makes it a declaration again.
    pub fn set_initializer(&mut self, variable: Value, value: Option<Value>) -> Result<()> {
        let (variable, value) =
            (arg!(self.value_id(variable)), arg!(self.optional_value_id(value)));
        self.ir.set_content(variable, GlobalClass::Variable, value)
    }

    /// Says whether a variable is `constant`.
    pub fn set_constant(&mut self, variable: Value, constant: bool) -> Result<()> {
        let variable = arg!(self.value_id(variable));
        self.ir.global_of(variable, GlobalClass::Variable)?;
        self.ir.edit_properties(variable, |properties| properties.constant = constant)
    }

    /// Declares a function of the function type `ty`. Its first block makes it a definition.
    pub fn add_function(
        &mut self,
        module: Module,
        name: impl AsRef<[u8]>,
        ty: Type,
    ) -> Result<Value> {
        let (module, ty) = (arg!(self.module_id(module)), arg!(self.type_id(ty)));
        let function =
            self.ir.add_global(module, GlobalClass::Function, name.as_ref(), ty, None)?;
        self.ir.set_spelled_properties(function, Default::default(), None, &[])?;
        Ok(self.out(function))
    }

    /// Sets the text around a variable or a function: `before` its type, such as `internal`, and
    /// `after` its initial value or parameters, such as `align 4` or `nounwind`. That takes the
    /// place of what was said about it before.
    pub fn set_attributes(
        &mut self,
        global: Value,
        before: impl AsRef<[u8]>,
        after: impl AsRef<[u8]>,
    ) -> Result<()> {
        let global = arg!(self.value_id(global));
        text::set_spelled_attributes(&mut self.ir, global, before.as_ref(), after.as_ref())
    }

    /// Adds a block at the end of a function.
    pub fn append_block(&mut self, function: Value, name: impl AsRef<[u8]>) -> Result<Value> {
        let block = self.ir.add_block(arg!(self.value_id(function)), name.as_ref(), None)?;
        Ok(self.out(block))
    }

    /// Makes an instruction at the end of a block, or before another instruction: whichever
    /// `place` is. `ty` is the type of its result, or `void`.
    ///
    /// `text` is one line without the `%name =`, in which each `?` outside quotes stands for the
    /// next operand. Operands of the wrong type are refused, and so is text that would reach
    /// outside its instruction, or that spells metadata or a numbered value. Syntax that LLVM 22
    /// lacks, and names that are not defined yet, pass through as text.
    ///
    /// ```
    /// let mut context = irmeta::Context::new();
    /// let module = context.create_module("example")?;
    /// let (i32, void) = (context.int_type(32)?, context.spelled_type("void")?);
    /// let ty = context.function_type(i32, &[i32], false)?;
    /// let twice = context.add_function(module, "twice", ty)?;
    /// let (x, entry) = (context.arguments(twice)?[0], context.append_block(twice, "entry")?);
    /// let sum = context.add_instruction(entry, i32, "sum", "add nsw i32 ?, ?", &[x, x])?;
    /// context.add_instruction(entry, void, "", "ret i32 ?", &[sum])?;
    /// assert_eq!(context.opcode(sum)?, "add");
    /// # Ok::<(), irmeta::Error>(())
    /// ```
    pub fn add_instruction(
        &mut self,
        place: Value,
        ty: Type,
        name: impl AsRef<[u8]>,
        text: impl AsRef<[u8]>,
        operands: &[Value],
    ) -> Result<Value> {
        let (place, ty) = (arg!(self.place_at(place)), arg!(self.type_id(ty)));
        let operands = each("operands", operands, |operand| self.value_id(operand))?;
        let made = text::add_spelled_instruction(
            &mut self.ir,
            place,
            (ty, name.as_ref()),
            text.as_ref(),
            &operands,
        )?;
        Ok(self.out(made))
    }

    fn place_at(&self, place: Value) -> Result<Place> {
        let place = self.value_id(place)?;
        match self.ir.as_instruction(place).and_then(|instruction| instruction.block) {
            Some(block) => Ok(Place { before: Some(place), ..Place::end_of(block) }),
            None if self.ir.as_block(place).is_some() => Ok(Place::end_of(place)),
            None => Err(self.ir.unexpected(place, "a basic block or an instruction in one")),
        }
    }

    /// Adds a value and the block that it comes from to a `phi`. Its text may be just `phi TYPE`.
    pub fn add_incoming(&mut self, phi: Value, value: Value, block: Value) -> Result<()> {
        let (phi, value) = (arg!(self.value_id(phi)), arg!(self.value_id(value)));
        let block = arg!(self.value_id(block));
        self.ir.add_incoming(phi, value, block)
    }

    pub(super) fn listed(&self, values: impl Iterator<Item = ValueId>) -> Vec<Value> {
        values.map(|value| self.out(value)).collect()
    }

    /// A module's variables, then its aliases, its ifuncs and its functions.
    pub fn globals(&self, module: Module) -> Result<Vec<Value>> {
        Ok(self.listed(self.ir.all_globals(arg!(self.module_id(module)))))
    }

    /// A module's functions.
    pub fn functions(&self, module: Module) -> Result<Vec<Value>> {
        Ok(self.listed(self.ir.globals(arg!(self.module_id(module)), GlobalClass::Function)))
    }

    /// The module's global of any sort with this name.
    pub fn find_global(&self, module: Module, name: impl AsRef<[u8]>) -> Result<Option<Value>> {
        Ok(self.out(self.ir.find_global(arg!(self.module_id(module)), name.as_ref())))
    }

    /// Whether a global has no body or initial value.
    pub fn is_declaration(&self, global: Value) -> Result<bool> {
        Ok(self.ir.global(arg!(self.value_id(global)))?.is_declaration())
    }

    /// A function's parameters.
    pub fn arguments(&self, function: Value) -> Result<Vec<Value>> {
        let function = self.ir.global_of(arg!(self.value_id(function)), GlobalClass::Function)?;
        Ok(self.listed(function.arguments.iter().copied()))
    }

    /// A function's blocks.
    pub fn blocks(&self, function: Value) -> Result<Vec<Value>> {
        let function = arg!(self.value_id(function));
        self.ir.global_of(function, GlobalClass::Function)?;
        Ok(self.listed(self.ir.blocks(function)))
    }

    /// A block's instructions.
    pub fn instructions(&self, block: Value) -> Result<Vec<Value>> {
        let block = arg!(self.value_id(block));
        self.ir.block(block)?;
        Ok(self.listed(self.ir.instructions(block)))
    }

    pub(crate) fn instruction_id(&self, instruction: Value) -> Result<ValueId> {
        let check =
            |handle| self.value_id(handle).and_then(|id| self.ir.instruction(id).and(Ok(id)));
        Ok(arg!(check(instruction)))
    }

    /// An instruction's opcode, as the text spells it. Empty for one that LLVM 22 does not have.
    pub fn opcode(&self, instruction: Value) -> Result<&'static str> {
        Ok(self.ir.nominal_opcode(self.instruction_id(instruction)?).name())
    }

    /// What a `call`, an `invoke` or a `callbr` calls.
    pub fn callee(&self, instruction: Value) -> Result<Value> {
        Ok(self.out(self.ir.callee(self.instruction_id(instruction)?)?))
    }

    /// The values that an instruction's text names, in that order; of one that was made from text,
    /// those that were passed for a `?`. See [`Context::value_operands`] for LLVM's order.
    pub fn instruction_operands(&self, instruction: Value) -> Result<Vec<Value>> {
        let instruction = self.instruction_id(instruction)?;
        Ok(self.listed(self.ir.slot_values(instruction).into_iter()))
    }

    /// The metadata among an instruction's operands.
    pub fn metadata_operands(&self, instruction: Value) -> Result<Vec<Metadata>> {
        let operands = self.ir.metadata_operands(self.instruction_id(instruction)?);
        Ok(operands.map(|operand| self.out(operand)).collect())
    }

    /// Replaces one of an instruction's [metadata operands](Context::metadata_operands).
    pub fn set_metadata_operand(
        &mut self,
        instruction: Value,
        index: usize,
        metadata: Metadata,
    ) -> Result<()> {
        let (instruction, metadata) = (self.instruction_id(instruction)?, arg!(self.md(metadata)));
        self.ir.set_metadata_operand(instruction, index, metadata)
    }
}
