//! Values as metadata, and metadata as values.

use super::{Constant, Id, Integer, Ir, KindId, TypeId, Value, ValueId, ValueKind};
use crate::error::Result;
use crate::graph::{Md, SmallInteger, Storage, Wrapped};
use crate::schema::{Class, Kind};

impl Ir {
    /// The one `ValueAsMetadata` of a constant, a global, an argument or an instruction.
    #[inline]
    pub(crate) fn wrap_value(&mut self, value: ValueId) -> Result<Md> {
        match self.values[value].wrapper {
            Some(wrapper) => Ok(wrapper),
            None => self.new_wrapper(value),
        }
    }

    fn new_wrapper(&mut self, value: ValueId) -> Result<Md> {
        let ty = self.type_of(value)?;
        let what = match &self.values[value].kind {
            ValueKind::Constant(Constant::Integer(Integer::Small(integer))) => {
                Wrapped::Integer(SmallInteger::new(*integer, self.types.width(ty)?))
            }
            ValueKind::Constant(_) if value.is_permanent() => {
                self.types.data(ty)?;
                Wrapped::Fixed
            }
            ValueKind::Constant(_) | ValueKind::Global(_) => Wrapped::Replaceable,
            ValueKind::Argument(_) | ValueKind::Instruction(_) if ty != TypeId::VOID => {
                let nameless = self.carried_spelling(value).is_some_and(<[u8]>::is_empty);
                ensure!(
                    !nameless,
                    "the file gives {} no name to refer to",
                    self.describe_value(value)
                );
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
            return self.end_wrapper(wrapper, self.type_of(old)?, false);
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
    pub(crate) fn end_wrapper(&mut self, wrapper: Md, ty: TypeId, to_poison: bool) -> Result<()> {
        let poison = self.const_poison(ty)?;
        let poison = self.wrap_value(poison)?;
        if to_poison {
            self.graph.merge_wrapper(wrapper, poison);
        } else {
            self.graph.drop_wrapper(wrapper, poison);
        }
        Ok(())
    }

    /// Makes calls that name a constant which has gone name poison instead.
    pub(super) fn poison_operand(&mut self, wrapper: Md, ty: TypeId) -> Result<()> {
        if let Some(value) = self.metadata_values.remove(&wrapper) {
            let poison = self.const_poison(ty)?;
            let poison = self.wrap_value(poison)?;
            self.move_metadata_value(value, poison);
        }
        Ok(())
    }

    /// What `md` amounts to as an operand of an instruction: null and `!{null}` are `!{}`, and
    /// `!{constant}` is the constant. `None` only before [`Ir::settle`] has made `!{}`.
    #[inline]
    pub(crate) fn as_operand(&self, md: impl Into<Option<Md>>) -> Option<Md> {
        let md = md.into().and_then(|md| self.graph.follow(md));
        match md.map(|md| (md, self.graph.kind(md), self.graph.operands(md))) {
            None | Some((_, Kind::Tuple, [None])) => self.graph.find_tuple(&[]),
            Some((_, Kind::Tuple, &[Some(only)])) if self.graph.kind(only) == Kind::Constant => {
                Some(only)
            }
            _ => md,
        }
    }

    /// Like [`Ir::as_operand`], making `!{}` if need be.
    pub(crate) fn make_operand(&mut self, md: Option<Md>) -> Result<Md> {
        let operand =
            self.as_operand(md).map_or_else(|| self.graph.tuple(&[], Storage::Uniqued), Ok)?;
        self.graph.watch(operand);
        Ok(operand)
    }

    /// The one `MetadataAsValue` of `md`.
    pub(crate) fn metadata_as_value(&mut self, md: Option<Md>) -> Result<ValueId> {
        let md = self.make_operand(md)?;
        if let Some(&value) = self.metadata_values.get(&md) {
            return Ok(value);
        }
        ensure!(
            self.graph.kind(md) != Kind::Placeholder,
            "a placeholder cannot be used as a value"
        );
        let value = Value::new(Some(TypeId::METADATA), ValueKind::Metadata(md));
        let value = self.values.insert_permanent(value)?;
        self.metadata_values.insert(md, value);
        Ok(value)
    }

    /// The metadata in a `MetadataAsValue`.
    #[inline]
    pub(crate) fn metadata_in(&self, value: ValueId) -> Option<Md> {
        match self.values[self.surviving_value(value)].kind {
            ValueKind::Metadata(md) if self.graph.is_gone(md) => self.as_operand(md),
            ValueKind::Metadata(md) => Some(md),
            _ => None,
        }
    }

    /// `value`, or the `MetadataAsValue` that it has merged with.
    #[inline]
    pub(crate) fn surviving_value(&self, mut value: ValueId) -> ValueId {
        while value.is_permanent()
            && let Some(survivor) = self.values[value].links.previous
        {
            value = survivor;
        }
        value
    }

    /// Makes a `MetadataAsValue` stand for `new`. If another does already, it merges with that
    /// one: a permanent value is on no list, so its backward link leads to the survivor.
    fn move_metadata_value(&mut self, value: ValueId, new: Md) {
        match *self.metadata_values.entry(new).or_insert(value) {
            survivor if survivor == value => self.values[value].kind = ValueKind::Metadata(new),
            survivor => self.values[value].links.previous = Some(survivor),
        }
    }

    /// Lets metadata that is used as a value catch up with replacements in the graph. Call it
    /// after any change that can merge or delete a node.
    #[inline]
    pub(crate) fn settle(&mut self) -> Result<()> {
        for old in self.graph.take_moved() {
            let new = self.make_operand(Some(old))?;
            if let Some(value) = self.metadata_values.remove(&old) {
                self.move_metadata_value(value, new);
            }
        }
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
