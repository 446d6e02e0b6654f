//! `icmp` and `fcmp`, of numbers and of addresses.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use super::arithmetic::apply;
use super::{Folded, by_lanes, const_all_ones, is_poison};
use crate::code::{Constant, Domain, Linkage, Opcode, OperatorFlags, Predicate};
use crate::code::{TypeId, TypeKind, Types, UnnamedAddress, ValueId};
use crate::hash::IdSet;
use crate::module::{GlobalClass, Ir, Parts};

/// The module flag by which any global that is not `dso_local` can be replaced on loading.
const INTERPOSITION_FLAG: &[u8] = b"SemanticInterposition";

pub(super) fn compare(ir: &mut Ir, predicate: Predicate, parts: Parts<'_>) -> Folded {
    let (ty, left, right) = (parts.ty, parts.operands[0], parts.operands[1]);
    let of_floats = predicate.domain() == Domain::Float;
    let is_equality = !of_floats && predicate.is_equality();
    let result = if let Some(fixed) = predicate.fixed() {
        Some(fixed)
    } else if is_poison(ir, left) || is_poison(ir, right) {
        return ir.const_poison(ty).map(Some);
    } else if ir.is_undefined(left) || ir.is_undefined(right) {
        if is_equality || !of_floats && left == right {
            return ir.const_undef(ty).map(Some);
        }
        // It is taken to be a NaN, or to equal the other integer.
        Some(predicate.holds((!of_floats).then_some(Equal)))
    } else if is_equality && ir.types.scalar(ir.type_of(left)) == TypeId::I1 {
        return compare_bits(ir, predicate, left, right);
    } else if let Some(result) = against_zero(ir, predicate, right, Greater) {
        Some(result)
    } else if ir.types.lanes(ty).is_some() {
        return by_lanes(ir, parts);
    } else if of_floats {
        of_two_floats(ir, predicate, left, right)
    } else {
        of_two_integers(ir, predicate, left, right)
    };
    let Some(result) = result else { return Ok(None) };
    let lane = ir.const_signed(TypeId::I1, result.into())?;
    ir.const_splat(ty, lane).map(Some)
}

/// Two values of `i1` differ if their `xor` is true, which can be a constant expression.
fn compare_bits(ir: &mut Ir, predicate: Predicate, left: ValueId, right: ValueId) -> Folded {
    let mut operands = [left, right];
    if predicate == Predicate::EQUAL {
        let flipped = &mut operands[usize::from(ir.expression_in(left).is_some())];
        let ones = const_all_ones(ir, ir.type_of(left))?;
        let Some(complement) = apply(ir, Opcode::Xor, *flipped, ones)? else { return Ok(None) };
        *flipped = complement;
    }
    apply(ir, Opcode::Xor, operands[0], operands[1])
}

/// The result if `operand` is zero, so that the order is `Equal` or else `order`, and the
/// predicate does not tell those two apart.
fn against_zero(ir: &Ir, predicate: Predicate, operand: ValueId, order: Ordering) -> Option<bool> {
    let result = predicate.holds(Some(Equal));
    let is_bound = predicate.domain() == Domain::Unsigned && ir.is_null(operand);
    (is_bound && predicate.holds(Some(order)) == result).then_some(result)
}

fn of_two_floats(ir: &Ir, predicate: Predicate, left: ValueId, right: ValueId) -> Option<bool> {
    if let Some((a, b)) = ir.float_in(left).zip(ir.float_in(right)) {
        return Some(predicate.holds(a.compare(b)));
    }
    // A value equals itself unless it is a NaN.
    let result = predicate.holds(None);
    (left == right && predicate.is_equality() && predicate.holds(Some(Equal)) == result)
        .then_some(result)
}

/// Addresses count as integers.
fn of_two_integers(ir: &Ir, predicate: Predicate, left: ValueId, right: ValueId) -> Option<bool> {
    let signed = predicate.domain() == Domain::Signed;
    let order = match ir.integer_in(left).zip(ir.integer_in(right)) {
        Some((a, b)) => a.compare(b, signed),
        None if left == right => Equal,
        None if !signed && ir.is_null(right) && is_never_null(ir, left) => Greater,
        None if !signed && ir.is_null(left) && is_never_null(ir, right) => Less,
        None if predicate.is_equality() && are_apart(ir, left, right) => Greater,
        None => return against_zero(ir, predicate, left, Less),
    };
    Some(predicate.holds(Some(order)))
}

fn is_never_null(ir: &Ir, address: ValueId) -> bool {
    let is_linked = |it| ir.properties(it).is_ok_and(|it| it.linkage != Linkage::ExternalWeak);
    match (ir.as_global(address), ir.expression_in(address)) {
        (Some(global), _) => {
            let space = ir.types.address_space(ir.type_of(address));
            global.class != GlobalClass::Alias && space == Some(0) && is_linked(address)
        }
        (_, Some(operator)) if operator.flags.contains(OperatorFlags::IN_BOUNDS) => {
            is_linked(ir.operands(address)[0])
        }
        _ => false,
    }
}

/// Whether two addresses are known to differ.
fn are_apart(ir: &Ir, left: ValueId, right: ValueId) -> bool {
    let is_label = |it| ir.as_constant(it) == Some(&Constant::BlockAddress);
    let function = |label| ir.function_of(ir.operands(label)[0]);
    let is_no_label = |it| ir.is_null(it) || ir.as_global(it).is_some();
    match (is_label(left), is_label(right)) {
        // Empty blocks of one function can share an address.
        (true, true) => function(left).zip(function(right)).is_some_and(|(a, b)| a != b),
        (true, false) => is_no_label(right),
        (false, true) => is_no_label(left),
        (false, false) => has_own_address(ir, left) && has_own_address(ir, right),
    }
}

/// Whether the value is a global that no other can be merged with, replaced by, or laid on.
fn has_own_address(ir: &Ir, value: ValueId) -> bool {
    let Some(global) = ir.as_global(value) else { return false };
    let Ok(properties) = ir.properties(value) else { return false };
    let flag = ir.flag(global.module, INTERPOSITION_FLAG).and_then(|flag| flag.value);
    let interposes = flag.and_then(|it| ir.graph.integer(it)).is_some_and(|it| it.unsigned() != 0);
    let (layout, ty) = (&ir.module(global.module).layout, global.value_type);
    let takes_room = match global.class {
        GlobalClass::Alias => false,
        GlobalClass::Variable => {
            layout.required_alignment(&ir.types, ty).is_ok() && !is_empty(&ir.types, ty)
        }
        _ => true,
    };
    takes_room
        && !properties.linkage.is_interposable()
        && (properties.dso_local || !interposes)
        && properties.unnamed_address != UnnamedAddress::Global
}

/// Whether a type holds nothing but empty arrays and structs.
fn is_empty(types: &Types, ty: TypeId) -> bool {
    let (mut pending, mut seen) = (vec![ty], IdSet::default());
    while let Some(ty) = pending.pop() {
        match types.structure(ty) {
            TypeKind::Array { length: 0, .. } => {}
            kind @ (TypeKind::Array { .. } | TypeKind::Struct { .. }) => {
                pending.extend(kind.parts().filter(|&part| seen.insert(part)));
            }
            _ => return false,
        }
    }
    true
}
