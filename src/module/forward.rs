//! What only a reader does: using a value before it is defined, and defining it without that
//! counting as an edit.
//!
//! A value that is used early is made at once, in no list, and its definition fills it in. So no
//! use has to be replaced, and constants made from it stay unique.

use super::{
    Extra, Global, GlobalClass, Instruction, Ir, ModuleId, Parts, Place, Value, ValueKind,
};
use crate::code::{AttributeList, Call, Opcode, Properties, TypeId, ValueId};
use crate::error::Result;

impl Ir {
    /// A block or an instruction that is still to come.
    pub(crate) fn forward_local(&mut self, ty: TypeId) -> Result<ValueId> {
        match ty {
            TypeId::LABEL => self.create_block(b""),
            _ => self.new_instruction(Parts::new(Opcode::Unknown, &[]).of_type(ty)),
        }
    }

    /// A global that is still to come.
    pub(crate) fn forward_global(&mut self, module: ModuleId, ty: TypeId) -> Result<ValueId> {
        let global = Global::new(module, GlobalClass::Variable, TypeId::UNKNOWN);
        self.values.insert(Value::new(ty, ValueKind::Global(global.into())))
    }

    /// Gives a value the type that a file says it has: where none was known, or where the file
    /// has typed pointers. Only a value that is still to come can turn out to be a block.
    pub(crate) fn refine_type(&mut self, value: ValueId, ty: TypeId) {
        self.values[value].ty = ty;
        if ty == TypeId::LABEL && self.as_block(value).is_none() {
            self.values[value].kind = ValueKind::Block(Default::default());
        }
    }

    /// Gives a value that is in its place the name that a file has for it, which is free there.
    #[inline]
    pub(crate) fn name_as_read(&mut self, value: ValueId, name: &[u8]) {
        self.values[value].name = Some(self.texts.hold(name));
        self.enter_symbols(value);
    }

    /// Adds an instruction to the end of a block. `parts` has the type of its result.
    #[inline]
    pub(crate) fn define_instruction(
        &mut self,
        forward: Option<ValueId>,
        parts: Parts<'_>,
        block: ValueId,
    ) -> Result<ValueId> {
        let id = match forward {
            None => self.new_instruction(parts)?,
            Some(id) => {
                let value = &mut self.values[id];
                (value.ty, value.kind) =
                    (parts.ty, ValueKind::Instruction(Instruction::new(parts.operator)));
                self.push_operands(id, parts.operands, parts.companions)?;
                // LLVM replaces a placeholder here.
                self.reverse_uses(id);
                id
            }
        };
        self.link_instruction(id, Place::end_of(block));
        Ok(id)
    }

    /// Adds a block that is in no function, and has no name or instruction, to the end of one.
    #[inline]
    pub(crate) fn define_block(&mut self, function: ValueId, block: ValueId) {
        self.link_block(function, block, None);
    }

    /// Makes a global from [`Ir::forward_global`] the last of its class. A function gets an
    /// argument of each of the `parameters`.
    pub(crate) fn define_global(
        &mut self,
        id: ValueId,
        (class, value_type): (GlobalClass, TypeId),
        mut properties: Properties,
        parameters: &[TypeId],
    ) -> Result<()> {
        properties.dso_local |= properties.implies_dso_local();
        let global = self.global_mut(id);
        (global.class, global.value_type, global.properties) = (class, value_type, properties);
        self.reverse_uses(id);
        self.enter_list(id, None);
        self.add_arguments(id, parameters)
    }

    /// Sets what a global's own line gives it: its [`Ir::content`], or one [`Extra`].
    pub(crate) fn define_operand(
        &mut self,
        id: ValueId,
        extra: Option<Extra>,
        value: ValueId,
    ) -> Result<()> {
        match extra {
            Some(extra) => self.store_extra(id, extra, Some(value)),
            None => self.store_content(id, Some(value)),
        }
    }

    /// Gives a global or a call its attributes once the groups that it names have been read. A
    /// function's alignment can be among them.
    pub(crate) fn define_attributes(
        &mut self,
        id: ValueId,
        attributes: AttributeList,
        align: Option<crate::code::Align>,
    ) {
        match self.as_call(id) {
            Some(call) => {
                let detail = self.details.of_call(&Call { attributes, ..call.clone() });
                self.instruction_mut(id).operator.detail = detail;
            }
            None => {
                let properties = &mut self.global_mut(id).properties;
                (properties.attributes, properties.align) =
                    (attributes, align.or(properties.align));
            }
        }
    }

    /// Frees values that were used and never defined, when reading fails.
    pub(crate) fn discard_forward(&mut self, values: Vec<ValueId>) -> Result<()> {
        self.destroy(values)
    }
}
