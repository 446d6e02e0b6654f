//! Casts.

use super::{Folded, by_lanes, const_all_ones, constant, is_all_ones, is_poison};
use crate::code::Opcode::{self, *};
use crate::code::{Float, FloatKind, Integer, TypeId, TypeKind, ValueId};
use crate::module::{Ir, Parts};

pub(super) fn cast(ir: &mut Ir, parts: Parts<'_>) -> Folded {
    let (opcode, value, to) = (parts.operator.opcode, parts.operands[0], parts.ty);
    let from = ir.type_of(value);
    let folded = match opcode {
        _ if from == to => value,
        _ if ir.types.is_bytes(from) || ir.types.is_bytes(to) => return Ok(None),
        _ if is_poison(ir, value) => ir.const_poison(to)?,
        // These cannot give every value of their type.
        ZExt | SExt | UIToFP | SIToFP if ir.is_undefined(value) => ir.const_null(to)?,
        _ if ir.is_undefined(value) => ir.const_undef(to)?,
        _ if ir.is_null(value) && opcode != AddrSpaceCast && to != TypeId::X86_AMX => {
            ir.const_null(to)?
        }
        _ => {
            let lanes = [from, to].map(|ty| ir.types.lanes(ty));
            return match merged(ir, opcode, value, to) {
                Some((opcode, source)) => constant(ir, Parts::new(opcode, &[source]).of_type(to)),
                None if lanes[0].is_some() && lanes[0] == lanes[1] => by_lanes(ir, parts),
                None if opcode == BitCast => same_bits(ir, value, to),
                None => converted(ir, opcode, value, to),
            };
        }
    };
    Ok(Some(folded))
}

/// The one cast that does the work of a cast of a cast, and its operand. The size of a pointer is
/// not known here, so casts between pointers and integers do not cancel.
fn merged(ir: &Ir, outer: Opcode, value: ValueId, to: TypeId) -> Option<(Opcode, ValueId)> {
    let (inner, &source) = (ir.expression_in(value)?.opcode, ir.operands(value).first()?);
    let returns = ir.types.address_space(ir.type_of(source)) == ir.types.address_space(to);
    match (inner, outer) {
        (AddrSpaceCast, AddrSpaceCast) if returns => Some((BitCast, source)),
        (Trunc | PtrToInt, Trunc) | (BitCast, BitCast) | (AddrSpaceCast, AddrSpaceCast) => {
            Some((inner, source))
        }
        _ => None,
    }
}

/// The order of lanes, and of the halves of a `ppc_fp128`, depends on the target. So only a scalar
/// of another kind is read anew, unless all of its bits are alike.
fn same_bits(ir: &mut Ir, value: ValueId, to: TypeId) -> Folded {
    let from = ir.type_of(value);
    if ir.types.scalar_bits(to) != 0 && is_all_ones(ir, value)? {
        return const_all_ones(ir, to).map(Some);
    }
    let folded = match (ir.integer_in(value), ir.float_in(value), &ir.types[to]) {
        (Some(_), _, TypeKind::Vector { .. }) | (_, Some(_), TypeKind::Vector { .. }) => {
            let single = ir.types.with_lanes(from, Some((1, false)))?;
            let vector = ir.const_splat(single, value)?;
            return constant(ir, Parts::new(BitCast, &[vector]).of_type(to));
        }
        (Some(integer), _, &TypeKind::Float(kind)) if kind != FloatKind::PpcFp128 => {
            let words = integer.to_words(kind.bits());
            let bits = words.iter().rev().fold(0, |bits, &word| bits << 64 | u128::from(word));
            ir.const_float(Float::from_bits(kind, bits))
        }
        (_, Some(float), &TypeKind::Integer(width)) if float.kind() != FloatKind::PpcFp128 => {
            let words = [float.bits() as u64, (float.bits() >> 64) as u64];
            ir.const_integer(to, Integer::from_words(width, &words, false)?)
        }
        _ => return Ok(None),
    };
    folded.map(Some)
}

/// A number as a number of another type.
fn converted(ir: &mut Ir, opcode: Opcode, value: ValueId, to: TypeId) -> Folded {
    let (from, signed) = (ir.type_of(value), matches!(opcode, SExt | SIToFP | FPToSI));
    let from = ir.types.scalar_bits(from);
    match (ir.integer_in(value), ir.float_in(value), &ir.types[to]) {
        (Some(integer), _, &TypeKind::Integer(width)) => {
            ir.const_integer(to, integer.resized(from, width, signed)?).map(Some)
        }
        (Some(integer), _, &TypeKind::Float(kind)) => {
            ir.const_float(Float::from_integer(kind, integer, from, signed)).map(Some)
        }
        (_, Some(float), &TypeKind::Float(kind)) => {
            // LLVM narrows a `ppc_fp128` from its greater half alone.
            let is_pair = float.kind() == FloatKind::PpcFp128;
            let float =
                if is_pair { Float::from_bits(FloatKind::Double, float.bits()) } else { float };
            ir.const_float(float.converted(kind).0).map(Some)
        }
        (_, Some(float), &TypeKind::Integer(width)) => match float.to_integer(width, signed) {
            Some(whole) => ir.const_integer(to, whole).map(Some),
            None => ir.const_poison(to).map(Some),
        },
        _ => Ok(None),
    }
}
