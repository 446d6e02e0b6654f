//! What picks or places a value: `select`, `getelementptr`, and the operations on the elements of
//! vectors, arrays and structs.

use super::{Folded, aggregate, expression, is_all_ones, is_poison};
use super::{lane, lane_at, splat};
use crate::code::{Constant, Detail, Opcode, TypeId, TypeKind, ValueId};
use crate::error::Result;
use crate::module::{GlobalClass, Ir, Parts};

pub(super) fn select(ir: &mut Ir, condition: ValueId, then: ValueId, otherwise: ValueId) -> Folded {
    let ty = ir.type_of(then);
    if is_all_ones(ir, condition)? {
        return Ok(Some(then));
    }
    if ir.as_constant(condition) == Some(&Constant::Aggregate) {
        let by_lanes = aggregate(ir, ty, |ir, index| {
            let (then, otherwise) = (lane(ir, then, index)?, lane(ir, otherwise, index)?);
            choose(ir, ir.operands(condition)[index as usize], then, otherwise)
        })?;
        if by_lanes.is_some() {
            return Ok(by_lanes);
        }
    } else if let Some(chosen) = choose(ir, condition, then, otherwise)? {
        return Ok(Some(chosen));
    }
    let gives_way = |one, other| {
        one == other || is_poison(ir, one) || ir.is_undefined(one) && is_never_poison(ir, other)
    };
    Ok(gives_way(then, otherwise)
        .then_some(otherwise)
        .or(gives_way(otherwise, then).then_some(then)))
}

/// What one condition picks, if it is known or makes no difference.
fn choose(ir: &mut Ir, condition: ValueId, then: ValueId, otherwise: ValueId) -> Folded {
    Ok(match ir.as_constant(condition) {
        _ if ir.is_null(condition) => Some(otherwise),
        Some(Constant::Poison) => Some(ir.const_poison(ir.type_of(then))?),
        Some(Constant::Integer(_)) => Some(then),
        Some(Constant::Undef) => Some(if ir.is_undefined(then) { then } else { otherwise }),
        _ => (then == otherwise).then_some(then),
    })
}

fn is_never_poison(ir: &Ir, value: ValueId) -> bool {
    let may_be = |it| is_poison(ir, it) || ir.expression_in(it).is_some();
    match (ir.as_global(value), &ir.types[ir.type_of(value)]) {
        (Some(global), _) => matches!(global.class, GlobalClass::Variable | GlobalClass::Function),
        _ if may_be(value) || ir.opaque(value).is_some() => false,
        (_, TypeKind::Vector { .. }) => !ir.operands(value).iter().any(|&lane| may_be(lane)),
        (_, TypeKind::Pointer { .. }) => ir.is_null(value),
        (_, kind) => {
            matches!(kind, TypeKind::Integer(_) | TypeKind::Float(_)) && !ir.is_undefined(value)
        }
    }
}

/// A `getelementptr` whose result has the type `ty`.
pub(super) fn address(ir: &mut Ir, ty: TypeId, base: ValueId, indices: &[ValueId]) -> Folded {
    let stays = indices.iter().all(|&index| ir.is_null(index) || ir.is_undefined(index));
    // The types of typed pointers differ even so.
    match ir.type_of(base) {
        _ if is_poison(ir, base) => ir.const_poison(ty).map(Some),
        _ if ir.is_undefined(base) => ir.const_undef(ty).map(Some),
        own if stays && own == ty => Ok(Some(base)),
        own if stays && own == ir.types.scalar(ty) => ir.const_splat(ty, base).map(Some),
        _ => Ok(None),
    }
}

/// The operands of a `getelementptr` on vectors in their one form: an index into a struct is a
/// scalar, and any other is a vector.
pub(super) fn with_uniform_indices(
    ir: &mut Ir,
    source: TypeId,
    parts: Parts<'_>,
) -> Result<Vec<ValueId>> {
    let (mut operands, lanes) = (parts.operands.to_vec(), ir.types.lanes(parts.ty));
    let mut reached = None;
    for index in &mut operands[1..] {
        let own = ir.type_of(*index);
        if let Some(within) = reached.filter(|&ty| ir.types.struct_elements(ty).is_ok()) {
            *index = splat(ir, *index)?.unwrap_or(*index);
            reached = Some(ir.types.member(within, ir.uniform_number(*index).unwrap_or(0))?);
            continue;
        }
        if ir.types.lanes(own).is_none() {
            let ty = ir.types.with_lanes(own, lanes)?;
            *index = ir.const_splat(ty, *index)?;
        }
        reached = reached.map_or(Some(source), |ty| ir.types[ty].parts().next());
    }
    Ok(operands)
}

/// The lane that an integer constant names. One past every vector's end stands for all those.
fn lane_number(ir: &Ir, index: ValueId) -> Option<u64> {
    let width = ir.types.scalar_bits(ir.type_of(index));
    Some(ir.integer_in(index)?.to_unsigned(width).unwrap_or(u64::MAX))
}

/// Whether an index makes an operation on a vector of this type give poison.
fn is_no_lane(ir: &Ir, ty: TypeId, index: ValueId) -> bool {
    let is_past = |length: u32| lane_number(ir, index).is_some_and(|it| it >= length.into());
    ir.is_undefined(index) || matches!(ir.types.lanes(ty), Some((length, false)) if is_past(length))
}

pub(super) fn extract(ir: &mut Ir, vector: ValueId, index: ValueId) -> Folded {
    let whole = ir.type_of(vector);
    let ty = ir.types.scalar(whole);
    if is_poison(ir, vector) || ir.is_undefined(index) {
        return ir.const_poison(ty).map(Some);
    }
    if ir.is_undefined(vector) {
        return ir.const_undef(ty).map(Some);
    }
    if is_no_lane(ir, whole, index) {
        return ir.const_poison(ty).map(Some);
    }
    let Some(number) = lane_number(ir, index) else { return Ok(None) };
    match (ir.as_constant(vector), ir.operands(vector)) {
        (Some(Constant::Expression(it)), _) if it.operator.opcode == Opcode::GetElementPtr => {
            let (operator, in_range) = (it.operator, it.in_range);
            let mut operands = ir.operands(vector).to_vec();
            for operand in &mut operands {
                if ir.types.lanes(ir.type_of(*operand)).is_some() {
                    *operand = lane_at(ir, *operand, index)?;
                }
            }
            expression(ir, Parts::new(operator, &operands).of_type(ty), in_range).map(Some)
        }
        (Some(Constant::Expression(it)), &[rest, element, at])
            if it.operator.opcode == Opcode::InsertElement =>
        {
            match lane_number(ir, at) {
                Some(at) if at == number => Ok(Some(element)),
                Some(_) => lane_at(ir, rest, index).map(Some),
                None => Ok(None),
            }
        }
        (Some(Constant::Expression(_)), _) => {
            let is_there = ir.types.lanes(whole).is_some_and(|(least, _)| number < least.into());
            Ok(ir.splat_operand(vector).filter(|_| is_there))
        }
        _ => ir.const_element(vector, number),
    }
}

pub(super) fn insert(ir: &mut Ir, vector: ValueId, element: ValueId, index: ValueId) -> Folded {
    let ty = ir.type_of(vector);
    if ir.is_null(vector) && ir.is_null(element) && !ir.is_undefined(index) {
        return Ok(Some(vector));
    }
    if is_no_lane(ir, ty, index) {
        return ir.const_poison(ty).map(Some);
    }
    let Some(number) = lane_number(ir, index) else { return Ok(None) };
    aggregate(ir, ty, |ir, at| match u64::from(at) == number {
        true => Ok(Some(element)),
        false => lane(ir, vector, at).map(Some),
    })
}

pub(super) fn shuffle(ir: &mut Ir, ty: TypeId, vectors: [ValueId; 2], mask: ValueId) -> Folded {
    let (length, scalable) = ir.types.lanes(ir.type_of(vectors[0])).unwrap_or((1, false));
    if ir.is_undefined(mask) {
        return ir.const_poison(ty).map(Some);
    }
    if ir.is_null(mask) {
        let first = lane(ir, vectors[0], 0)?;
        // A scalable splat of anything else is itself a `shufflevector`.
        if !scalable || ir.is_null(first) || ir.is_undefined(first) {
            return ir.const_splat(ty, first).map(Some);
        }
    }
    aggregate(ir, ty, |ir, index| match ir.mask_element(mask, index).flatten() {
        Some(picked) => lane(ir, vectors[usize::from(picked >= length)], picked % length).map(Some),
        None => ir.const_undef(ir.types.scalar(ty)).map(Some),
    })
}

/// `extractvalue`, or with a second operand `insertvalue`.
pub(super) fn member(ir: &mut Ir, detail: Detail, operands: &[ValueId]) -> Folded {
    // LLVM-C gives one index, and no constant expression has any.
    let (&[index], whole) = (ir.details.indices(detail), operands[0]) else { return Ok(None) };
    let Some(&element) = operands.get(1) else { return ir.const_element(whole, index.into()) };
    aggregate(ir, ir.type_of(whole), |ir, at| match at == index {
        true => Ok(Some(element)),
        false => ir.const_element(whole, at.into()),
    })
}
