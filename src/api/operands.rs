//! The operands, the uses and the types of code, whether it was built or read.

use super::{Context, Type, Value, arg};
use crate::code::Opcode;
use crate::error::Result;

/// One operand of an instruction, a constant or a global.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Use {
    /// What has the operand.
    pub user: Value,
    /// Its index in [`Context::value_operands`].
    pub index: usize,
}

impl Context {
    /// The operands of an instruction, a constant or a global, in LLVM's order: a call's callee
    /// comes last, and a `br` has its condition, its block for false and its block for true.
    ///
    /// ```
    /// let mut context = irmeta::Context::new();
    /// let text = "declare ptr @malloc(i64)
    ///             define ptr @f() {
    ///               %p = call ptr @malloc(i64 24)
    ///               ret ptr %p
    ///             }";
    /// let module = context.read_module("a.ll", text)?;
    /// let malloc = context.find_global(module, "malloc")?.unwrap();
    /// let call = context.uses(malloc)?[0].user;
    /// assert_eq!(context.int_value(context.value_operand(call, 0)?)?, 24);
    /// # Ok::<(), irmeta::Error>(())
    /// ```
    pub fn value_operands(&self, user: Value) -> Result<Vec<Value>> {
        let user = arg!(self.value_id(user));
        self.ir.check_understood(user)?;
        Ok(self.listed(self.ir.operands(user).iter().map(|&it| self.ir.surviving_value(it))))
    }

    /// One of [those](Context::value_operands).
    pub fn value_operand(&self, user: Value, index: usize) -> Result<Value> {
        Ok(self.out(self.ir.operand(arg!(self.value_id(user)), index)?))
    }

    /// Changes an operand of an instruction or a global. An instruction's may get another type,
    /// since its operands can only change one by one; [`Context::check_module`] judges the outcome.
    pub fn set_value_operand(&mut self, user: Value, index: usize, operand: Value) -> Result<()> {
        let (user, operand) = (arg!(self.value_id(user)), arg!(self.value_id(operand)));
        self.ir.set_operand(user, index, operand)
    }

    /// Where code uses a value, newest first. As in LLVM, plain data such as a number has no uses.
    pub fn uses(&self, value: Value) -> Result<Vec<Use>> {
        let uses = self.ir.uses(arg!(self.value_id(value)));
        Ok(uses.map(|it| Use { user: self.out(it.user), index: it.index as usize }).collect())
    }

    /// The block that each operand of a `phi` comes from.
    pub fn incoming_blocks(&self, phi: Value) -> Result<Vec<Value>> {
        let phi = arg!(self.value_id(phi));
        self.ir.operator_of(phi, &[Opcode::Phi])?;
        Ok(self.listed(self.ir.companions(phi).iter().copied()))
    }

    /// The constant of each case of a `switch`. Their blocks are its operands from the third on.
    pub fn case_values(&self, switch: Value) -> Result<Vec<Value>> {
        let switch = arg!(self.value_id(switch));
        self.ir.operator_of(switch, &[Opcode::Switch])?;
        Ok(self.listed(self.ir.companions(switch)[2..].iter().copied()))
    }

    /// What an `alloca` makes room for, what a `getelementptr` indexes, a call's function type,
    /// or the type of a global's content.
    pub fn element_type(&self, value: Value) -> Result<Type> {
        Ok(self.out(self.ir.element_type(arg!(self.value_id(value)))?))
    }

    /// Changes the type that an instruction's text gives besides those of its operands: its
    /// [element type](Context::element_type), or what a `load`, a cast or a `phi` gives. Its
    /// operands have to suit that, and a result that is in use has to keep its type.
    pub fn set_instruction_type(&mut self, instruction: Value, ty: Type) -> Result<()> {
        let (instruction, ty) = (self.instruction_id(instruction)?, arg!(self.type_id(ty)));
        self.ir.set_given_type(instruction, ty)
    }
}
