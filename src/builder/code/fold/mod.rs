//! Folding: the constant that an operation on constants amounts to, wherever LLVM finds one.
//!
//! The operands are constants that suit the operator, and `Parts::ty` is the type of the result.
//! A rule that gives `None` knows nothing simpler than the operation itself.

mod arithmetic;
mod casts;
mod comparisons;
mod elements;

use crate::code::{Constant, Detail, Expression, Float, InRange, Opcode, Operator, Shape};
use crate::code::{TypeId, TypeKind, Types, ValueId};
use crate::error::Result;
use crate::module::{Ir, Parts};

/// The most elements that folding spells out one by one.
const LONGEST: u64 = 1 << 16;

type Folded = Result<Option<ValueId>>;

/// A constant expression, folded as LLVM folds it, if the operands suit the operator. The opcode
/// has to be one that makes constants.
pub(crate) fn const_expression(
    ir: &mut Ir,
    parts: Parts<'_>,
    in_range: Option<InRange>,
) -> Result<ValueId> {
    let opcode = parts.operator.opcode;
    ensure!(opcode.makes_constants(), "LLVM 22 has no constant {}", opcode.name());
    parts.operands.iter().try_for_each(|&operand| ir.check_constant(operand).map(drop))?;
    let ty = ir.result_type(parts)?;
    ensure!(
        applies(&ir.types, parts.operator),
        "a constant getelementptr cannot lead into a type of scalable size"
    );
    expression(ir, parts.of_type(ty), in_range)
}

/// Whether the operation has a rule, given that its operands are constants.
#[inline]
pub(super) fn applies(types: &Types, operator: Operator) -> bool {
    use Shape::*;
    match (operator.opcode.shape(), operator.detail) {
        (_, Detail::Address(source)) => !is_scalable(types, source),
        (Binary(_) | Compare | Cast(_) | Member(_) | Shuffle, _) => true,
        _ => {
            matches!(operator.opcode, Opcode::FNeg | Opcode::Select)
                || operator.opcode.makes_constants()
        }
    }
}

/// Whether a type's size is only known at run time. A struct has a size only if all of its
/// elements are alike in that, so the first one tells.
fn is_scalable(types: &Types, mut ty: TypeId) -> bool {
    loop {
        ty = match types.structure(ty) {
            TypeKind::Array { element, .. } => *element,
            TypeKind::Struct { elements, .. } if !elements.is_empty() => elements[0],
            kind => return matches!(kind, TypeKind::Vector { scalable: true, .. }),
        };
    }
}

/// What the rules give, or else a constant expression if the opcode has those.
pub(super) fn constant(ir: &mut Ir, parts: Parts<'_>) -> Folded {
    match simplified(ir, parts)? {
        None if parts.operator.opcode.makes_constants() => unfolded(ir, parts, None).map(Some),
        folded => Ok(folded),
    }
}

/// Like [`constant`], for an opcode that has constant expressions.
fn expression(ir: &mut Ir, parts: Parts<'_>, in_range: Option<InRange>) -> Result<ValueId> {
    // Indices that lead nowhere still say which part of the object can be reached.
    let keeps_range =
        in_range.is_some() && matches!(*parts.operands, [base, _, ..] if !ir.is_undefined(base));
    let folded = if keeps_range { None } else { simplified(ir, parts)? };
    folded.map_or_else(|| unfolded(ir, parts, in_range), Ok)
}

fn simplified(ir: &mut Ir, parts: Parts<'_>) -> Folded {
    let Parts { operator: Operator { opcode, detail, .. }, ty, operands, .. } = parts;
    match (opcode, detail, operands) {
        (_, Detail::Predicate(predicate), _) => comparisons::compare(ir, predicate, parts),
        (_, Detail::Address(_), &[base, ref indices @ ..]) => {
            elements::address(ir, ty, base, indices)
        }
        (_, Detail::Mask(mask), &[left, right]) => elements::shuffle(ir, ty, [left, right], mask),
        (_, Detail::Indices(_), _) => elements::member(ir, detail, operands),
        (Opcode::ExtractElement, _, &[vector, index]) => elements::extract(ir, vector, index),
        (Opcode::InsertElement, _, &[vector, element, index]) => {
            elements::insert(ir, vector, element, index)
        }
        (Opcode::Select, _, &[condition, then, otherwise]) => {
            elements::select(ir, condition, then, otherwise)
        }
        (Opcode::FNeg, ..) => arithmetic::negate(ir, parts),
        (_, _, [_]) => casts::cast(ir, parts),
        _ => arithmetic::binary(ir, parts),
    }
}

fn unfolded(ir: &mut Ir, parts: Parts<'_>, in_range: Option<InRange>) -> Result<ValueId> {
    let Parts { operator, ty, operands, .. } = parts;
    let expression = Constant::Expression(Box::new(Expression { operator, in_range }));
    match operator.detail {
        Detail::Address(source) if ir.types.lanes(ty).is_some() => {
            let operands = elements::with_uniform_indices(ir, source, parts)?;
            ir.intern_constant(ty, expression, &operands)
        }
        _ => ir.intern_constant(ty, expression, operands),
    }
}

/// Folds an operation with one or two operands in each lane of a vector. Its flags are lost.
fn by_lanes(ir: &mut Ir, parts: Parts<'_>) -> Folded {
    let Parts { operator: Operator { opcode, detail, .. }, ty, operands, .. } = parts;
    let (first, last, scalar) = (operands[0], operands[operands.len() - 1], ir.types.scalar(ty));
    let in_lane = |ir: &mut Ir, lanes: [ValueId; 2]| {
        let parts = Parts::new(Operator::new(opcode, detail), &lanes[..operands.len()]);
        constant(ir, parts.of_type(scalar))
    };
    if let (Some(first), Some(last)) = (splat(ir, first)?, splat(ir, last)?) {
        return in_lane(ir, [first, last])?.map(|lane| ir.const_splat(ty, lane)).transpose();
    }
    aggregate(ir, ty, |ir, index| {
        let lanes = [lane(ir, first, index)?, lane(ir, last, index)?];
        in_lane(ir, lanes)
    })
}

/// An array, a struct or a vector of fixed length, if each of its elements is a constant.
fn aggregate(ir: &mut Ir, ty: TypeId, mut element: impl FnMut(&mut Ir, u32) -> Folded) -> Folded {
    let Ok(count @ ..=LONGEST) = ir.types.element_count(ty) else { return Ok(None) };
    let elements = (0..count as u32).map(|index| element(ir, index));
    let elements = elements.collect::<Result<Option<Vec<_>>>>()?;
    elements.map(|elements| ir.const_aggregate(ty, &elements)).transpose()
}

/// One lane of a vector, which is an `extractelement` if the vector is an expression.
fn lane(ir: &mut Ir, vector: ValueId, index: u32) -> Result<ValueId> {
    let index = ir.const_unsigned(TypeId::I32, index.into())?;
    lane_at(ir, vector, index)
}

fn lane_at(ir: &mut Ir, vector: ValueId, index: ValueId) -> Result<ValueId> {
    let ty = ir.types.scalar(ir.type_of(vector));
    expression(ir, Parts::new(Opcode::ExtractElement, &[vector, index]).of_type(ty), None)
}

/// The constant that is in every lane of a vector, or any other constant itself.
fn splat(ir: &mut Ir, value: ValueId) -> Folded {
    match ir.types.lanes(ir.type_of(value)) {
        None => Ok(Some(value)),
        _ if ir.is_uniform(value) || ir.splat_datum(value).is_some() => ir.const_element(value, 0),
        _ => Ok(ir.splat_operand(value)),
    }
}

fn is_poison(ir: &Ir, value: ValueId) -> bool {
    matches!(ir.as_constant(value), Some(Constant::Poison))
}

/// Whether the value is the number, or the vector of numbers, with every bit set.
fn is_all_ones(ir: &mut Ir, value: ValueId) -> Result<bool> {
    let Some(lane) = splat(ir, value)? else { return Ok(false) };
    let ty = ir.type_of(lane);
    Ok(ir.types.scalar_bits(ty) != 0 && lane == const_all_ones(ir, ty)?)
}

/// The number, or the vector of numbers, with every bit set.
pub(crate) fn const_all_ones(ir: &mut Ir, ty: TypeId) -> Result<ValueId> {
    let scalar = ir.types.scalar(ty);
    let lane = match ir.types[scalar] {
        TypeKind::Float(kind) => ir.const_float(Float::from_bits(kind, u128::MAX))?,
        _ => ir.const_signed(scalar, -1)?,
    };
    ir.const_splat(ty, lane)
}
