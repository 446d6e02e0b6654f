//! Values as metadata, and metadata as values.

use super::{Ir, KindId, ModuleId, Value, ValueKind};
use crate::arena::Id;
use crate::code::{Constant, Integer, Shape, TypeId, ValueId};
use crate::error::Result;
use crate::graph::{Md, SmallInteger, Storage, Wrapped};
use crate::schema::{Class, Kind};

impl Ir {
    /// The `ValueAsMetadata` of a value, if it has one.
    #[inline]
    pub(crate) fn wrapper_of(&self, value: ValueId) -> Option<Md> {
        self.values[value].wrapper
    }

    /// The value that a wrapper holds.
    #[inline]
    pub(crate) fn value_in(&self, wrapper: Md) -> Option<ValueId> {
        ValueId::from_bits(self.graph.wrapped(wrapper)?)
    }

    /// The one `ValueAsMetadata` of a constant, a global, an argument or an instruction.
    #[inline]
    pub(crate) fn wrap_value(&mut self, value: ValueId) -> Result<Md> {
        match self.values[value].wrapper {
            Some(wrapper) => Ok(wrapper),
            None => self.new_wrapper(value),
        }
    }

    fn new_wrapper(&mut self, value: ValueId) -> Result<Md> {
        let ty = self.type_of(value);
        if ty == TypeId::UNKNOWN {
            self.check_understood(value)?;
        }
        let what = match &self.values[value].kind {
            ValueKind::Constant(Constant::Integer(Integer::Small(integer)))
                if !self.types.is_bytes(ty) =>
            {
                Wrapped::Integer(SmallInteger::new(*integer, self.types.width(ty)?))
            }
            ValueKind::Constant(_) if value.is_permanent() => {
                self.types.data(ty)?;
                Wrapped::Fixed
            }
            ValueKind::Constant(_) | ValueKind::Global(_) => Wrapped::Replaceable,
            ValueKind::Argument(_) | ValueKind::Instruction(_) if ty != TypeId::VOID => {
                Wrapped::Local
            }
            _ => {
                return Err(
                    self.unexpected(value, "a constant, an argument or an instruction's result")
                );
            }
        };
        let wrapper = self.graph.wrap(value.bits(), what)?;
        self.values[value].wrapper = Some(wrapper);
        Ok(wrapper)
    }

    /// An integer constant as metadata.
    #[inline]
    pub(crate) fn wrap_integer(&mut self, ty: TypeId, value: u64) -> Result<Md> {
        let constant = self.const_unsigned(ty, value)?;
        self.wrap_value(constant)
    }

    /// Makes the metadata that wraps `old` follow it to `new`.
    pub(super) fn move_wrapper(&mut self, old: ValueId, new: ValueId) -> Result<()> {
        let Some(wrapper) = self.values[old].wrapper.take() else {
            return Ok(());
        };
        let is_local = self.graph.kind(wrapper) == Kind::Local;
        let subprogram = |value| self.attachment(self.function_of(value)?, KindId::DBG);
        let follows = self.is_constant(new)
            || is_local && subprogram(old).zip(subprogram(new)).is_none_or(|(a, b)| a == b);
        if !follows {
            return self.end_wrapper(wrapper, self.type_of(old), false);
        }
        let changes_form = is_local == self.is_constant(new)
            || matches!(self.as_constant(new), Some(Constant::Integer(_)));
        if changes_form || self.values[new].wrapper.is_some() {
            let survivor = self.wrap_value(new)?;
            self.graph.merge_wrapper(wrapper, survivor);
        } else {
            self.graph.rewrap(wrapper, new.bits());
            self.values[new].wrapper = Some(wrapper);
        }
        Ok(())
    }

    /// Ends the wrapper of a value that has gone: it turns into poison, or is dropped.
    fn end_wrapper(&mut self, wrapper: Md, ty: TypeId, to_poison: bool) -> Result<()> {
        let poison = self.const_poison(ty)?;
        let poison = self.wrap_value(poison)?;
        if to_poison {
            self.graph.merge_wrapper(wrapper, poison);
        } else {
            self.graph.drop_wrapper(wrapper, poison);
        }
        Ok(())
    }

    /// Likewise for a value that is being freed. Calls that name a constant name poison instead.
    pub(super) fn end_wrapper_of(&mut self, wrapper: Md, value: &Value) -> Result<()> {
        if matches!(value.kind, ValueKind::Constant(_)) {
            let poison = self.const_poison(value.ty)?;
            let poison = self.wrap_value(poison)?;
            self.graph.move_anchor(wrapper, poison);
        }
        self.end_wrapper(wrapper, value.ty, matches!(value.kind, ValueKind::Instruction(_)))
    }

    /// The one `MetadataAsValue` of `md`. Null and `!{null}` are `!{}`, and `!{constant}` is the
    /// constant.
    pub(crate) fn metadata_as_value(&mut self, md: Option<Md>) -> Result<ValueId> {
        let values = &mut self.values;
        let number = self.graph.anchor(md, |anchor| {
            let value = Value::new(TypeId::METADATA, ValueKind::Metadata(anchor));
            values.insert_permanent(value).map(Id::bits)
        })?;
        Ok(ValueId::from_bits(number).expect("an anchor's number is an id"))
    }

    /// The metadata in a `MetadataAsValue`.
    #[inline]
    pub(crate) fn metadata_in(&self, value: ValueId) -> Option<Md> {
        match value.is_permanent().then(|| &self.values[value].kind)? {
            &ValueKind::Metadata(anchor) => Some(self.graph.anchored(anchor).0),
            _ => None,
        }
    }

    /// `value`, or the `MetadataAsValue` that it has merged with.
    #[inline]
    pub(crate) fn surviving_value(&self, value: ValueId) -> ValueId {
        match value.is_permanent().then(|| &self.values[value].kind) {
            Some(&ValueKind::Metadata(anchor)) => {
                ValueId::from_bits(self.graph.anchored(anchor).1).unwrap_or(value)
            }
            _ => value,
        }
    }

    /// The metadata among an instruction's operands, in order.
    #[inline]
    pub(crate) fn metadata_operands(&self, id: ValueId) -> impl Iterator<Item = Md> {
        let shape = self.as_instruction(id).map(|instruction| instruction.operator.opcode.shape());
        let may = matches!(shape, Some(Shape::Call | Shape::Pad | Shape::Opaque));
        let operands = if may { self.operands(id) } else { &[] };
        operands.iter().filter_map(|&operand| self.metadata_in(operand))
    }

    /// The newest module in which an instruction has `md` as an operand. Metadata keeps no list of
    /// uses, so this goes through the code.
    pub(crate) fn module_passing(&self, md: Md) -> Option<ModuleId> {
        let modules = (1..self.modules.next_number()).rev().filter_map(ModuleId::from_bits);
        modules.filter(|&module| self.has_module(module)).find(|&module| {
            let mut code = self.all_globals(module).flat_map(|it| self.instructions_in(it));
            code.any(|it| self.metadata_operands(it).any(|operand| operand == md))
        })
    }

    /// The values that metadata stands for: a wrapper's, those of a `DIArgList`, or none.
    pub(super) fn values_in(&self, md: Md) -> Vec<ValueId> {
        let listed =
            if self.graph.kind(md) == Kind::ArgList { self.graph.operands(md) } else { &[] };
        listed.iter().flatten().chain([&md]).filter_map(|&md| self.value_in(md)).collect()
    }

    /// Refuses metadata that code in the function of `user` could not spell.
    pub(crate) fn check_metadata_operand(&self, md: Md, user: ValueId) -> Result<()> {
        self.check_operands_fit(&self.values_in(md), self.function_of(user))
    }

    /// Replaces one of [`Ir::metadata_operands`], also in an opaque instruction.
    pub(crate) fn set_metadata_operand(&mut self, id: ValueId, index: usize, md: Md) -> Result<()> {
        self.instruction(id)?;
        let operands = self.operands(id).iter().enumerate();
        let Some((at, _)) = operands.filter(|it| self.metadata_in(*it.1).is_some()).nth(index)
        else {
            let (described, count) = (self.describe_value(id), self.metadata_operands(id).count());
            return Err(misuse!("there is no metadata operand {index}: {described} has {count}"));
        };
        self.check_metadata_operand(md, id)?;
        let value = self.metadata_as_value(Some(md))?;
        self.store_operand(id, at, value);
        Ok(())
    }

    /// The node that a `MetadataAsValue` stands for where a node is due. A bare constant is put
    /// in a tuple again.
    pub(crate) fn node_in(&mut self, value: ValueId) -> Result<Md> {
        let md =
            self.metadata_in(value).ok_or_else(|| self.unexpected(value, "a node as a value"))?;
        match self.graph.kind(md) {
            Kind::Constant => self.graph.tuple(&[Some(md)], Storage::Uniqued),
            _ => self.graph.expect(md, Class::NODE),
        }
    }
}
