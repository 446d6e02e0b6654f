//! Stack slots, loads, stores, addresses, and the elements of aggregates.

use super::Piece::{Number, Text, Type, Typed};
use super::shapes::Family;
use super::{Recipe, Site};
use crate::error::{ErrorKind, Result};
use crate::module::{Ir, Opcode, TypeId, TypeKind, ValueId};

/// What `getelementptr` promises about the address.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Bounds {
    Any,
    Inside,
    /// Inside the object, and not before the base.
    Forward,
}

impl Bounds {
    pub(super) fn words(self) -> &'static str {
        match self {
            Bounds::Any => "",
            Bounds::Inside => " inbounds",
            Bounds::Forward => " inbounds nuw",
        }
    }
}

impl Ir {
    /// The type of a `getelementptr`, whose indices have to lead into `source`.
    pub(super) fn address_type(
        &mut self,
        source: TypeId,
        base: ValueId,
        indices: &[ValueId],
    ) -> Result<TypeId> {
        let pointer = self.operand_of("the base", base, Family::Pointer)?;
        let (mut reached, mut lanes) = (self.types.data(source)?, self.types.lanes(pointer));
        for (position, &index) in indices.iter().enumerate() {
            let own = self.types.lanes(self.operand_of("an index", index, Family::Integer)?);
            lanes = lanes.or(own);
            ensure!(own.is_none() || own == lanes, "index {position} has another number of lanes");
            reached = match self.types[reached] {
                _ if position == 0 => reached,
                TypeKind::Array { element, .. } | TypeKind::Vector { element, .. } => element,
                _ => self
                    .indexed_field(reached, index)
                    .map_err(|error| error.about(format_args!("index {position}")))?,
            };
        }
        match self.types.lanes(pointer) {
            Some(_) => Ok(pointer),
            None => self.types.with_lanes(pointer, lanes),
        }
    }

    fn indexed_field(&mut self, ty: TypeId, index: ValueId) -> Result<TypeId> {
        self.types.member_count(ty)?;
        let lane = self.lane(index)?.filter(|&lane| self.values[lane].ty == Some(TypeId::I32));
        let number = lane.and_then(|lane| self.integer_in(lane)?.to_unsigned(32));
        let expected = "a constant of type i32 for an element of a struct";
        self.types.member(ty, number.ok_or_else(|| self.unexpected(index, expected))?)
    }
}

impl Site<'_> {
    /// `alloca` of one `ty`, or of `count` of them.
    pub(crate) fn alloca(&mut self, ty: TypeId, mut count: Option<ValueId>) -> Result<ValueId> {
        if let Some(given) = count {
            self.ir.scalar_of("the count", given, Family::Integer)?;
            let implied = self.ir.const_signed(TypeId::I32, 1)?;
            count = count.filter(|_| given != implied);
        }
        let (layout, types) = self.layout()?;
        let (align, space) = (Some(layout.alignment(types, ty)?.preferred), layout.stack_space);
        let pieces = [Text(" "), Type(ty), Text(", "), Typed(1)];
        let pieces = if count.is_some() { &pieces } else { &pieces[..2] };
        let recipe = Recipe::new(Opcode::Alloca, self.ir.types.pointer(space)?, pieces);
        self.emit(Recipe { align, element_type: Some(ty), ..recipe }, count.as_slice())
    }

    /// The alignment that an access to a `ty` has by default.
    #[inline]
    fn access(&mut self, ty: TypeId, address: ValueId) -> Result<Option<u8>> {
        self.ir.scalar_of("the address", address, Family::Pointer)?;
        let (layout, types) = self.layout()?;
        Ok(Some(layout.alignment(types, ty)?.required))
    }

    pub(crate) fn load(&mut self, ty: TypeId, address: ValueId) -> Result<ValueId> {
        let (align, pieces) =
            (self.access(ty, address)?, [Text(" "), Type(ty), Text(", "), Typed(1)]);
        self.emit(Recipe { align, ..Recipe::new(Opcode::Load, ty, &pieces) }, &[address])
    }

    pub(crate) fn store(&mut self, value: ValueId, address: ValueId) -> Result<ValueId> {
        let align = self.access(self.ir.data_operand("the value", value)?, address)?;
        let recipe = Recipe::new(Opcode::Store, TypeId::VOID, &[Text(" "), Typed(2)]);
        self.emit(Recipe { align, ..recipe }, &[value, address])
    }

    /// `getelementptr`
    pub(crate) fn address(
        &mut self,
        bounds: Bounds,
        source: TypeId,
        base: ValueId,
        indices: &[ValueId],
    ) -> Result<ValueId> {
        if self.ir.is_constant(base) && indices.iter().all(|&index| self.ir.is_constant(index)) {
            match self.ir.const_address(bounds, source, base, indices) {
                Err(error) if error.kind() == ErrorKind::Limit => {}
                outcome => return outcome,
            }
        }
        let ty = self.ir.address_type(source, base, indices)?;
        let all = Typed(1 + indices.len());
        let pieces = [Text(bounds.words()), Text(" "), Type(source), Text(", "), all];
        let recipe = Recipe::new(Opcode::GetElementPtr, ty, &pieces);
        self.emit_list(Recipe { element_type: Some(source), ..recipe }, base, indices)
    }

    /// The address of an element of the struct at `base`.
    pub(crate) fn field_address(
        &mut self,
        ty: TypeId,
        base: ValueId,
        index: u32,
    ) -> Result<ValueId> {
        let zero = self.ir.const_signed(TypeId::I32, 0)?;
        let index = self.ir.const_unsigned(TypeId::I32, index.into())?;
        self.address(Bounds::Forward, ty, base, &[zero, index])
    }

    /// `extractvalue`
    pub(crate) fn extract(&mut self, aggregate: ValueId, index: u32) -> Result<ValueId> {
        let ty = self.ir.types.member(self.ir.type_of(aggregate)?, index.into())?;
        let pieces = [Text(" "), Typed(1), Text(", "), Number(index)];
        let recipe = Recipe::new(Opcode::ExtractValue, ty, &pieces);
        let folded = self.ir.fold_extract(aggregate, index.into(), ty);
        self.emit_unless(folded, recipe, &[aggregate])
    }

    /// `insertvalue`
    pub(crate) fn insert(
        &mut self,
        aggregate: ValueId,
        value: ValueId,
        index: u32,
    ) -> Result<ValueId> {
        let ty = self.ir.type_of(aggregate)?;
        self.ir.typed_operand("the element", value, self.ir.types.member(ty, index.into())?)?;
        let pieces = [Text(" "), Typed(2), Text(", "), Number(index)];
        let recipe = Recipe::new(Opcode::InsertValue, ty, &pieces);
        let folded = self.ir.fold_insert(aggregate, value, index.into());
        self.emit_unless(folded, recipe, &[aggregate, value])
    }

    /// A private constant global that holds `text` and a NUL, in the builder's module.
    pub(crate) fn global_string(&mut self, text: &[u8]) -> Result<ValueId> {
        let module = self.module()?.ok_or_else(|| misuse!("the builder is in no function"))?;
        let content = self.ir.const_string(text, true)?;
        let global = self.ir.add_variable(module, self.name, self.ir.type_of(content)?)?;
        self.ir.set_initializer(global, Some(content))?;
        self.ir.set_linkage(global, "private")?;
        let properties = self.ir.properties_mut(global)?;
        (properties.constant, properties.unnamed_address, properties.align) =
            (true, "unnamed_addr", 1);
        Ok(global)
    }
}
