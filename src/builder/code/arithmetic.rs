//! Arithmetic, comparisons and casts.

use std::cmp::Ordering;

use super::{Emitter, const_all_ones, const_size_of};
use crate::code::{Detail, Opcode, Operator, OperatorFlags, Predicate, Shape, TypeFamily};
use crate::code::{TypeId, Types, ValueId};
use crate::error::Result;
use crate::module::{Ir, Parts};

/// A cast, whose opcode may depend on the two types.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Cast {
    Only(Opcode),
    /// This opcode, or `bitcast` if the widths are equal.
    Resizing(Opcode),
    /// Between any two integer types.
    Integer {
        signed: bool,
    },
    /// Between any two floating-point types.
    Float,
    /// From a pointer to an integer, or to a pointer into any address space.
    Pointer,
}

impl Cast {
    /// Whether there is such a cast between the types is still to be checked.
    #[inline]
    pub(super) fn opcode(self, types: &Types, from: TypeId, to: TypeId) -> Opcode {
        match (self, types.scalar_bits(from).cmp(&types.scalar_bits(to))) {
            (Cast::Resizing(_), Ordering::Equal) => Opcode::BitCast,
            (Cast::Only(opcode) | Cast::Resizing(opcode), _) => opcode,
            (Cast::Integer { .. }, Ordering::Greater) => Opcode::Trunc,
            (Cast::Integer { signed: true }, _) => Opcode::SExt,
            (Cast::Integer { signed: false }, _) => Opcode::ZExt,
            (Cast::Float, Ordering::Greater) => Opcode::FPTrunc,
            (Cast::Float, _) => Opcode::FPExt,
            (Cast::Pointer, _) => match types.address_space(to) {
                None => Opcode::PtrToInt,
                space if space == types.address_space(from) => Opcode::BitCast,
                _ => Opcode::AddrSpaceCast,
            },
        }
    }
}

/// The cast that converts a value between two types, each of which is signed or not.
pub(crate) fn cast_opcode(
    ir: &Ir,
    (from, from_signed): (TypeId, bool),
    (to, to_signed): (TypeId, bool),
) -> Result<Opcode> {
    use TypeFamily::*;
    let types = &ir.types;
    let alike = types.scalar_bits(from) == types.scalar_bits(to);
    let cast = match (types.family(from), types.family(to)) {
        _ if types.same(from, to) => return Ok(Opcode::BitCast),
        _ if types.lanes(from) != types.lanes(to) => Cast::Only(Opcode::BitCast),
        (Some(Integer), Some(Integer)) => Cast::Integer { signed: from_signed },
        (Some(Float), Some(Float)) if !alike => Cast::Float,
        (Some(Integer), Some(Float)) if from_signed => Cast::Only(Opcode::SIToFP),
        (Some(Integer), Some(Float)) => Cast::Only(Opcode::UIToFP),
        (Some(Float), Some(Integer)) if to_signed => Cast::Only(Opcode::FPToSI),
        (Some(Float), Some(Integer)) => Cast::Only(Opcode::FPToUI),
        (Some(Integer), Some(Pointer)) => Cast::Only(Opcode::IntToPtr),
        (Some(Pointer), _) => Cast::Pointer,
        _ => Cast::Only(Opcode::BitCast),
    };
    let opcode = cast.opcode(types, from, to);
    ir.check_cast(opcode, from, to).map(|()| opcode)
}

/// The operands of the `sub` that negates an integer, or of the `xor` that complements it.
pub(crate) fn as_binary(ir: &mut Ir, opcode: Opcode, value: ValueId) -> Result<[ValueId; 2]> {
    let ty =
        ir.operand_of(value, TypeFamily::Integer).map_err(|error| error.about("the operand"))?;
    Ok(match opcode {
        Opcode::Sub => [ir.const_null(ty)?, value],
        _ => [value, const_all_ones(ir, ty)?],
    })
}

impl Emitter<'_> {
    #[inline]
    pub(crate) fn binary(&mut self, operator: Operator, operands: [ValueId; 2]) -> Result<ValueId> {
        let opcode = operator.opcode;
        let is_binary = matches!(opcode.shape(), Shape::Binary(_));
        ensure!(is_binary, "expected the opcode of a binary operator, got {}", opcode.name());
        self.build(Parts::new(operator, &operands))
    }

    /// `fneg`, `freeze`, or an operator of [`as_binary`].
    pub(crate) fn unary(&mut self, mut operator: Operator, value: ValueId) -> Result<ValueId> {
        if operator.opcode.shape() == Shape::Plain(1) {
            return self.build(Parts::new(operator, &[value]));
        }
        // LLVM sets this flag afterwards, and so only on an instruction.
        if self.ir.is_constant(value) {
            operator.flags = operator.flags & !OperatorFlags::NUW;
        }
        let operands = as_binary(self.ir, operator.opcode, value)?;
        self.binary(operator, operands)
    }

    /// `icmp` or `fcmp`, by the predicate.
    #[inline]
    pub(crate) fn compare(
        &mut self,
        predicate: Predicate,
        operands: [ValueId; 2],
    ) -> Result<ValueId> {
        let operator = Operator::new(predicate.opcode(), Detail::Predicate(predicate));
        self.build(Parts::new(operator, &operands))
    }

    pub(crate) fn compare_to_null(
        &mut self,
        predicate: Predicate,
        value: ValueId,
    ) -> Result<ValueId> {
        let null = self.ir.const_null(self.ir.type_of(value))?;
        self.compare(predicate, [value, null])
    }

    /// A cast, or the value itself if it has the type already.
    #[inline]
    pub(crate) fn cast(&mut self, cast: Cast, value: ValueId, to: TypeId) -> Result<ValueId> {
        let from = self.ir.type_of(value);
        let opcode = cast.opcode(&self.ir.types, from, to);
        let is_cast = matches!(opcode.shape(), Shape::Cast(_));
        ensure!(is_cast, "expected the opcode of a cast, got {}", opcode.name());
        match self.ir.types.same(from, to) {
            true => Ok(value),
            false => self.build(Parts::new(opcode, &[value]).of_type(to)),
        }
    }

    /// How many values of type `element` the left pointer is past the right one, as an `i64`.
    pub(crate) fn distance(&mut self, element: TypeId, pointers: [ValueId; 2]) -> Result<ValueId> {
        let [left, right] = pointers;
        let ty = self
            .ir
            .scalar_of(left, TypeFamily::Pointer)
            .map_err(|it| it.about("the left operand"))?;
        self.ir.check_type(right, ty).map_err(|error| error.about("the right operand"))?;
        let size = const_size_of(self.ir, element)?;
        self.check_usable(&pointers)?;
        let (mut step, cast) = (self.step(b""), Cast::Only(Opcode::PtrToInt));
        let numbers = [step.cast(cast, left, TypeId::I64)?, step.cast(cast, right, TypeId::I64)?];
        let bytes = step.binary(Opcode::Sub.into(), numbers)?;
        self.binary(Operator::from(Opcode::SDiv).with(OperatorFlags::EXACT), [bytes, size])
    }
}
