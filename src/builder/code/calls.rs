//! Calls, and those of the C library and of intrinsics that LLVM's builder writes by itself.

use super::{Cast, Emitter, const_cast, const_size_of};
use crate::code::{Align, Attribute, AttributeIndex, AttributeKind, AttributeList, Bundle, Call};
use crate::code::{Intrinsic, Opcode, Operator, OperatorFlags, Terminated, TypeFamily};
use crate::code::{TypeId, TypeKind, ValueId};
use crate::error::Result;
use crate::module::{GlobalClass, Ir};

/// What a call can have besides its callee and its arguments.
pub(crate) struct Extras<'a> {
    bundles: Vec<Bundle>,
    /// Those of all bundles, in order.
    inputs: Vec<ValueId>,
    blocks: &'a [ValueId],
}

impl<'a> Extras<'a> {
    /// With the blocks of an `invoke` or a `callbr`, and no bundles.
    #[inline]
    pub(crate) fn going_to(blocks: &'a [ValueId]) -> Self {
        Extras { bundles: Vec::new(), inputs: Vec::new(), blocks }
    }

    pub(crate) fn add_bundle(&mut self, tag: Terminated, inputs: &[ValueId]) {
        self.bundles.push(Bundle { tag, inputs: inputs.len() as u32 });
        self.inputs.extend(inputs);
    }
}

/// A list that has one more attribute.
fn with_attribute(
    ir: &mut Ir,
    list: AttributeList,
    index: AttributeIndex,
    attribute: Attribute,
) -> AttributeList {
    let attribute = ir.attributes.intern(&attribute);
    ir.attributes.edited(list, index, |_, members| members.push(attribute))
}

impl Emitter<'_> {
    /// `call`, `invoke` or `callbr`.
    #[inline]
    pub(crate) fn call(
        &mut self,
        opcode: Opcode,
        (signature, callee): (TypeId, ValueId),
        arguments: &[ValueId],
        Extras { bundles, inputs, blocks }: Extras<'_>,
    ) -> Result<ValueId> {
        let call = Call { bundles, blocks: blocks.len() as u32, ..Call::new(signature) };
        let operator = Operator::new(opcode, self.ir.details.of_call(&call));
        self.build_joined(operator, &[arguments, &inputs, blocks, &[callee]])
    }

    /// Declares a function of the C library, and returns how it is called and what.
    fn library_function(
        &mut self,
        name: &[u8],
        result: TypeId,
        parameter: TypeId,
    ) -> Result<(Operator, ValueId)> {
        let kind = TypeKind::Function { result, parameters: [parameter].into(), variadic: false };
        let signature = self.ir.types.get(kind)?;
        let callee = self.ir.get_or_insert_function(self.function()?.1, name, signature)?;
        let call =
            Call { convention: self.ir.properties(callee)?.convention, ..Call::new(signature) };
        let operator = Operator::new(Opcode::Call, self.ir.details.of_call(&call));
        Ok((operator.with(OperatorFlags::TAIL), callee))
    }

    /// Calls `malloc` for one `ty`, or for `count` of them. As in LLVM, the size is an `i32`.
    pub(crate) fn malloc(&mut self, ty: TypeId, count: Option<ValueId>) -> Result<ValueId> {
        if let Some(count) = count {
            self.ir
                .scalar_of(count, TypeFamily::Integer)
                .map_err(|error| error.about("the count"))?;
        }
        self.check_usable(count.as_slice())?;
        let size = const_size_of(self.ir, ty)?;
        let mut size = const_cast(self.ir, Cast::Only(Opcode::Trunc), size, TypeId::I32)?;
        let (operator, malloc) = self.library_function(b"malloc", TypeId::PTR, TypeId::I32)?;
        if let Some(count) = count {
            let count = self.step(b"").cast(Cast::Integer { signed: false }, count, TypeId::I32)?;
            size = self.step(b"mallocsize").binary(Opcode::Mul.into(), [count, size])?;
        }
        if let Ok(function) = self.ir.global_of(malloc, GlobalClass::Function) {
            let (list, fresh) =
                (function.properties.attributes, Attribute::Number(AttributeKind::NO_ALIAS, 0));
            let list = with_attribute(self.ir, list, AttributeIndex::Result, fresh);
            self.ir.edit_properties(malloc, |it| it.attributes = list)?;
        }
        self.build_joined(operator, &[&[size, malloc]])
    }

    /// Calls `free`.
    pub(crate) fn free(&mut self, pointer: ValueId) -> Result<ValueId> {
        self.ir.check_type(pointer, TypeId::PTR).map_err(|error| error.about("the pointer"))?;
        self.check_usable(&[pointer])?;
        let (operator, free) = self.library_function(b"free", TypeId::VOID, TypeId::PTR)?;
        self.build_joined(operator, &[&[pointer, free]])
    }

    /// Calls `llvm.memset`, `llvm.memcpy` or `llvm.memmove`. The first operands are pointers, one
    /// for each of the `alignments`, in which 0 is unknown. The last is the number of bytes.
    pub(crate) fn memory_intrinsic(
        &mut self,
        name: &[u8],
        operands: [ValueId; 3],
        alignments: &[u32],
    ) -> Result<ValueId> {
        let (ir, mut overloads, mut attributes) =
            (&mut *self.ir, Vec::new(), AttributeList::default());
        for ((&bytes, pointer), index) in alignments.iter().zip(operands).zip(0..) {
            let role = if index == 0 { "the destination" } else { "the source" };
            overloads
                .push(ir.scalar_of(pointer, TypeFamily::Pointer).map_err(|it| it.about(role))?);
            if bytes != 0 {
                let align = Align::new(bytes.into()).map_err(|error| error.about(role))?;
                let align = Attribute::Number(AttributeKind::ALIGN, align.bytes());
                attributes =
                    with_attribute(ir, attributes, AttributeIndex::Parameter(index), align);
            }
        }
        if alignments.len() == 1 {
            ir.check_type(operands[1], TypeId::I8).map_err(|error| error.about("the byte"))?;
        }
        overloads.push(
            ir.scalar_of(operands[2], TypeFamily::Integer).map_err(|it| it.about("the size"))?,
        );
        let intrinsic = Intrinsic::named(name).expect("the table has the memory intrinsics");
        self.check_usable(&operands)?;
        let callee = self.ir.declare_intrinsic(self.function()?.1, intrinsic, &overloads)?;
        let call = Call { attributes, ..Call::new(self.ir.global(callee)?.value_type) };
        let (detail, is_volatile) =
            (self.ir.details.of_call(&call), self.ir.const_null(TypeId::I1)?);
        self.build_joined(Operator::new(Opcode::Call, detail), &[&operands, &[is_volatile, callee]])
    }
}
