//! Stack slots, accesses, addresses, and the elements of aggregates and vectors.

use super::Emitter;
use crate::code::{Access, Detail, Linkage, Opcode, Operator};
use crate::code::{OperatorFlags, TypeId, UnnamedAddress, ValueId};
use crate::error::Result;
use crate::module::{GlobalClass, Parts};

impl Emitter<'_> {
    /// `alloca` of one `ty`, or of `count` of them.
    pub(crate) fn alloca(&mut self, ty: TypeId, count: Option<ValueId>) -> Result<ValueId> {
        let layout = self.layout();
        let (align, space) =
            (layout.preferred_alignment(&self.ir.types, ty)?, layout.stack_space());
        let count = count.map_or_else(|| self.ir.const_signed(TypeId::I32, 1), Ok)?;
        let operator = Operator::new(Opcode::Alloca, Detail::Allocation(ty, Some(align)));
        let pointer = self.ir.types.pointer(space)?;
        self.build(Parts::new(operator, &[count]).of_type(pointer))
    }

    /// A plain access to a `ty`.
    #[inline]
    fn access(&mut self, opcode: Opcode, ty: TypeId, operands: &[ValueId]) -> Result<ValueId> {
        let align = Some(self.layout().required_alignment(&self.ir.types, ty)?);
        let operator = Operator::new(opcode, Detail::Access(Access { align, ..Access::default() }));
        self.build(Parts::new(operator, operands).of_type(ty))
    }

    pub(crate) fn load(&mut self, ty: TypeId, address: ValueId) -> Result<ValueId> {
        self.access(Opcode::Load, ty, &[address])
    }

    pub(crate) fn store(&mut self, value: ValueId, address: ValueId) -> Result<ValueId> {
        let ty = self.ir.types.data(self.ir.type_of(value)).map_err(|it| it.about("the value"))?;
        self.access(Opcode::Store, ty, &[value, address])
    }

    /// A `fence`, or an `atomicrmw` or a `cmpxchg` that is aligned to the size of its value.
    pub(crate) fn atomic(
        &mut self,
        opcode: Opcode,
        mut access: Access,
        operands: &[ValueId],
    ) -> Result<ValueId> {
        access.check_orderings(opcode)?;
        if let Some(&value) = operands.last() {
            access.align =
                Some(self.layout().natural_alignment(&self.ir.types, self.ir.type_of(value)));
        }
        self.build(Parts::new(Operator::new(opcode, Detail::Access(access)), operands))
    }

    /// `getelementptr`
    #[inline]
    pub(crate) fn address(
        &mut self,
        flags: OperatorFlags,
        source: TypeId,
        base: ValueId,
        indices: &[ValueId],
    ) -> Result<ValueId> {
        let operator = Operator::new(Opcode::GetElementPtr, Detail::Address(source));
        self.build_joined(operator.with(flags), &[&[base], indices])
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
        self.address(OperatorFlags::IN_BOUNDS | OperatorFlags::NUW, ty, base, &[zero, index])
    }

    /// `extractvalue` or `insertvalue`.
    pub(crate) fn member(
        &mut self,
        opcode: Opcode,
        operands: &[ValueId],
        index: u32,
    ) -> Result<ValueId> {
        let detail = self.ir.details.of_indices(&[index]);
        self.build(Parts::new(Operator::new(opcode, detail), operands))
    }

    pub(crate) fn shuffle(&mut self, vectors: [ValueId; 2], mask: ValueId) -> Result<ValueId> {
        let operator = super::shuffle_operator(self.ir, mask)?;
        self.build(Parts::new(operator, &vectors))
    }

    /// A private constant global that holds `text` and a NUL, in the builder's module.
    pub(crate) fn global_string(&mut self, text: &[u8]) -> Result<ValueId> {
        let (module, class) = (self.function()?.1, GlobalClass::Variable);
        let align = self.layout().preferred_alignment(&self.ir.types, TypeId::I8)?;
        let content = self.ir.const_string(text, true)?;
        let global =
            self.ir.add_global(module, class, self.name, self.ir.type_of(content), Some(0))?;
        self.ir.set_content(global, class, Some(content))?;
        self.ir.edit_properties(global, |it| {
            (it.linkage, it.unnamed_address) = (Linkage::Private, UnnamedAddress::Global);
            (it.constant, it.align) = (true, Some(align));
        })?;
        Ok(global)
    }
}
