//! Binary operators and `fneg`.

use super::{Folded, by_lanes, const_all_ones, constant, is_poison, splat};
use crate::code::Opcode::{self, *};
use crate::code::{Align, Linkage, TypeFamily, TypeId, ValueId, evaluate};
use crate::error::Result;
use crate::module::{GlobalClass, Ir, Parts};

/// The bits of the quiet NaN without a sign or a payload.
const NAN: u64 = 0x7ff8 << 48;

pub(super) fn negate(ir: &mut Ir, parts: Parts<'_>) -> Folded {
    let value = parts.operands[0];
    match ir.float_in(value) {
        Some(float) => ir.const_float(float.negated()).map(Some),
        None if ir.is_undefined(value) => Ok(Some(value)),
        None if ir.types.lanes(parts.ty).is_some() => by_lanes(ir, parts),
        None => Ok(None),
    }
}

pub(super) fn binary(ir: &mut Ir, parts: Parts<'_>) -> Folded {
    let (opcode, ty) = (parts.operator.opcode, parts.ty);
    let (left, right) = (parts.operands[0], parts.operands[1]);
    if let Some((a, b)) = ir.integer_in(left).zip(ir.integer_in(right)) {
        return match evaluate(opcode, ir.types.width(ty)?, a, b)? {
            Some(result) => ir.const_integer(ty, result).map(Some),
            None => ir.const_poison(ty).map(Some),
        };
    }
    if commutes(opcode) && is_neutral(ir, opcode, left)? {
        return Ok(Some(right));
    }
    if is_neutral(ir, opcode, right)? {
        return Ok(Some(left));
    }
    if is_poison(ir, left) || is_poison(ir, right) || divides(opcode) && ir.is_null(right) {
        return ir.const_poison(ty).map(Some);
    }
    let lanes = ir.types.lanes(ty);
    let has_fixed_lanes = matches!(lanes, Some((_, false)));
    if !has_fixed_lanes && (ir.is_undefined(left) || ir.is_undefined(right)) {
        return with_undef(ir, opcode, left, right).map(Some);
    }
    if let Some((a, b)) = ir.float_in(left).zip(ir.float_in(right)) {
        return ir.const_float(a.apply(opcode, b)).map(Some);
    }
    match lanes {
        None => symbolic(ir, opcode, left, right),
        Some(_) => match by_lanes(ir, parts)? {
            None => regrouped(ir, opcode, left, right),
            folded => Ok(folded),
        },
    }
}

/// An operator without flags, folded as far as it goes.
pub(super) fn apply(ir: &mut Ir, opcode: Opcode, left: ValueId, right: ValueId) -> Folded {
    constant(ir, Parts::new(opcode, &[left, right]).of_type(ir.type_of(left)))
}

fn commutes(opcode: Opcode) -> bool {
    matches!(opcode, Add | Mul | And | Or | Xor | FAdd | FMul)
}

fn divides(opcode: Opcode) -> bool {
    matches!(opcode, UDiv | SDiv | URem | SRem)
}

/// Whether every lane of a constant is this small whole number. The sign of a zero counts.
fn is_number(ir: &mut Ir, value: ValueId, number: f64) -> Result<bool> {
    let scalar = ir.types.scalar(ir.type_of(value));
    let wanted = match ir.types.family(scalar) {
        Some(TypeFamily::Float) => ir.const_real(scalar, number)?,
        _ => ir.const_signed(scalar, number as i64)?,
    };
    Ok(splat(ir, value)? == Some(wanted))
}

/// Whether the value, as the right operand, leaves the left one as it is.
fn is_neutral(ir: &mut Ir, opcode: Opcode, value: ValueId) -> Result<bool> {
    match opcode {
        Add | Sub | Or | Xor | Shl | LShr | AShr | FSub => Ok(ir.is_null(value)),
        Mul | UDiv | SDiv | FMul | FDiv => is_number(ir, value, 1.0),
        And => is_number(ir, value, -1.0),
        FAdd => is_number(ir, value, -0.0),
        _ => Ok(false),
    }
}

/// An operand is `undef`, and is taken to be whatever gives the simplest result.
fn with_undef(ir: &mut Ir, opcode: Opcode, left: ValueId, right: ValueId) -> Result<ValueId> {
    let ty = ir.type_of(left);
    let (both, on_the_right) = (left == right, ir.is_undefined(right));
    let other = splat(ir, if on_the_right { left } else { right })?;
    let is_odd = other.and_then(|it| ir.integer_in(it)).is_some_and(|it| it.to_words(1) == [1]);
    match opcode {
        Xor if both => ir.const_null(ty),
        Add | Sub | Xor => ir.const_undef(ty),
        UDiv | SDiv | URem | SRem | Shl | LShr | AShr if on_the_right => ir.const_poison(ty),
        _ if both => Ok(left),
        Mul if is_odd => ir.const_undef(ty),
        Or => const_all_ones(ir, ty),
        FSub if is_number(ir, left, -0.0)? => Ok(right),
        FAdd | FSub | FMul | FDiv | FRem => ir.const_real(ty, f64::from_bits(NAN)),
        _ => ir.const_null(ty),
    }
}

/// Scalars of which one is an expression, usually made from an address.
fn symbolic(ir: &mut Ir, opcode: Opcode, left: ValueId, right: ValueId) -> Folded {
    let ty = ir.type_of(left);
    if commutes(opcode) && ir.integer_in(left).is_some() {
        return apply(ir, opcode, right, left);
    }
    let is_zero = match opcode {
        Or if is_number(ir, right, -1.0)? => return Ok(Some(right)),
        Mul => ir.is_null(right),
        And => ir.is_null(right) || keeps_only_aligned_bits(ir, left, right),
        URem | SRem => ty == TypeId::I1 || ir.is_null(left) || is_number(ir, right, 1.0)?,
        UDiv | SDiv | Shl | LShr | AShr => ir.is_null(left),
        _ => false,
    };
    if is_zero {
        return ir.const_null(ty).map(Some);
    }
    match (regrouped(ir, opcode, left, right)?, ty, opcode) {
        (None, TypeId::I1, Add | Sub) => apply(ir, Xor, left, right),
        // Any right operand but the neutral one gives poison.
        (None, TypeId::I1, UDiv | SDiv | Shl | LShr | AShr) => Ok(Some(left)),
        (folded, ..) => Ok(folded),
    }
}

/// `(a + b) + c` as `a + (b + c)`, if that sum is simpler.
fn regrouped(ir: &mut Ir, opcode: Opcode, left: ValueId, right: ValueId) -> Folded {
    let is_alike = |ir: &Ir, value| ir.expression_in(value).is_some_and(|it| it.opcode == opcode);
    let (&[a, b], Add | Xor, true) = (ir.operands(left), opcode, is_alike(ir, left)) else {
        return Ok(None);
    };
    match apply(ir, opcode, b, right)? {
        Some(rest) if !is_alike(ir, rest) => apply(ir, opcode, a, rest),
        _ => Ok(None),
    }
}

/// Whether `mask` has only bits that the alignment of a global clears in its address, `number`.
fn keeps_only_aligned_bits(ir: &Ir, number: ValueId, mask: ValueId) -> bool {
    let is_address =
        ir.expression_in(number).is_some_and(|it| matches!(it.opcode, PtrToInt | PtrToAddr));
    let width = ir.types.scalar_bits(ir.type_of(mask));
    let mask = ir.integer_in(mask).and_then(|mask| mask.to_unsigned(width));
    let align = is_address.then(|| alignment_of(ir, ir.operands(number)[0])).flatten();
    mask.zip(align).is_some_and(|(mask, align)| mask < align.bytes())
}

fn alignment_of(ir: &Ir, address: ValueId) -> Option<Align> {
    use Linkage::*;
    let (global, properties) = (ir.as_global(address)?, ir.properties(address).ok()?);
    let layout = &ir.module(global.module).layout;
    let is_final = matches!(properties.linkage, External | Appending | Internal | Private);
    match global.class {
        GlobalClass::Function => Some(layout.function_alignment(properties.align)),
        GlobalClass::Variable if properties.align.is_some() => properties.align,
        GlobalClass::Variable if is_final && !global.is_declaration() => {
            layout.preferred_alignment(&ir.types, global.value_type).ok()
        }
        GlobalClass::Variable => layout.required_alignment(&ir.types, global.value_type).ok(),
        _ => None,
    }
}
