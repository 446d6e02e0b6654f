//! Arithmetic, comparisons, casts and `select`.

use std::cmp::Ordering;

use super::Piece::{Text, Type, Typed, Value};
use super::predicate::Domain;
use super::shapes::Family::{self, Float, Integer, Pointer};
use super::{Predicate, Recipe, Site};
use crate::error::{Result, Shown};
use crate::module::{Ir, Opcode, TypeId, ValueId};

/// A cast whose opcode depends on the widths of the two types.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Resize {
    /// Between any two integer types.
    Integer { signed: bool },
    /// This opcode, or `bitcast` if the widths are equal.
    OrBitCast(Opcode),
}

/// The family that a binary operator works on.
fn operand_family(opcode: Opcode) -> Option<Family> {
    use Opcode::*;
    match opcode {
        Add | Sub | Mul | UDiv | SDiv | URem | SRem | Shl | LShr | AShr | And | Or | Xor => {
            Some(Integer)
        }
        FAdd | FSub | FMul | FDiv | FRem => Some(Float),
        _ => None,
    }
}

/// The families that a cast is from and to, and how the first width has to compare to the second.
const CASTS: [(Opcode, Family, Family, Option<Ordering>); 13] = [
    (Opcode::Trunc, Integer, Integer, Some(Ordering::Greater)),
    (Opcode::ZExt, Integer, Integer, Some(Ordering::Less)),
    (Opcode::SExt, Integer, Integer, Some(Ordering::Less)),
    (Opcode::FPTrunc, Float, Float, Some(Ordering::Greater)),
    (Opcode::FPExt, Float, Float, Some(Ordering::Less)),
    (Opcode::FPToUI, Float, Integer, None),
    (Opcode::FPToSI, Float, Integer, None),
    (Opcode::UIToFP, Integer, Float, None),
    (Opcode::SIToFP, Integer, Float, None),
    (Opcode::PtrToInt, Pointer, Integer, None),
    (Opcode::PtrToAddr, Pointer, Integer, None),
    (Opcode::IntToPtr, Integer, Pointer, None),
    (Opcode::AddrSpaceCast, Pointer, Pointer, None),
];

fn check_is_cast(opcode: Opcode) -> Result<()> {
    let is_cast = opcode == Opcode::BitCast || CASTS.iter().any(|cast| cast.0 == opcode);
    ensure!(is_cast, "expected the opcode of a cast, got {}", Shown(opcode.word()));
    Ok(())
}

impl Ir {
    pub(super) fn check_cast(&self, opcode: Opcode, from: TypeId, to: TypeId) -> Result<()> {
        let types = &self.types;
        let bits = [from, to].map(|ty| u64::from(types.scalar_bits(ty)));
        let lanes = [from, to].map(|ty| types.lanes(ty).map_or(1, |(count, _)| u64::from(count)));
        let valid = match CASTS.iter().find(|cast| cast.0 == opcode) {
            Some(&(_, source, target, order)) => {
                (types.family(from), types.family(to)) == (Some(source), Some(target))
                    && types.lanes(from) == types.lanes(to)
                    && order.is_none_or(|order| bits[0].cmp(&bits[1]) == order)
            }
            None if types.family(from) == Some(Pointer) => {
                types.address_space(from) == types.address_space(to) && lanes[0] == lanes[1]
            }
            None => bits[0] != 0 && bits[0] * lanes[0] == bits[1] * lanes[1],
        };
        ensure!(
            valid,
            "there is no {} from {} to {}",
            Shown(opcode.word()),
            types.shown(from),
            types.shown(to)
        );
        Ok(())
    }
}

impl Site<'_> {
    /// A binary operator. `flags` is empty, or words such as `" nsw"`.
    pub(crate) fn binary(
        &mut self,
        opcode: Opcode,
        flags: &'static str,
        operands: [ValueId; 2],
    ) -> Result<ValueId> {
        let family = operand_family(opcode).ok_or_else(|| {
            misuse!("expected the opcode of a binary operator, got {}", Shown(opcode.word()))
        })?;
        let ty = self.ir.operand_of("the left operand", operands[0], family)?;
        self.ir.typed_operand("the right operand", operands[1], ty)?;
        let pieces = [Text(flags), Text(" "), Typed(1), Text(", "), Value];
        let folded = self.ir.fold_binary(opcode, flags, ty, operands);
        self.emit_unless(folded, Recipe::new(opcode, ty, &pieces), &operands)
    }

    /// `sub 0, value`
    pub(crate) fn negate(&mut self, value: ValueId) -> Result<ValueId> {
        let ty = self.ir.operand_of("the operand", value, Integer)?;
        let zero = self.ir.const_null(ty)?;
        self.binary(Opcode::Sub, "", [zero, value])
    }

    /// `xor value, -1`
    pub(crate) fn complement(&mut self, value: ValueId) -> Result<ValueId> {
        let ty = self.ir.operand_of("the operand", value, Integer)?;
        let ones = self.ir.const_all_ones(ty)?;
        self.binary(Opcode::Xor, "", [value, ones])
    }

    pub(crate) fn negate_float(&mut self, value: ValueId) -> Result<ValueId> {
        let ty = self.ir.operand_of("the operand", value, Float)?;
        let recipe = Recipe::new(Opcode::FNeg, ty, &[Text(" "), Typed(1)]);
        let folded = self.ir.fold_negation(ty, value);
        self.emit_unless(folded, recipe, &[value])
    }

    /// `icmp` or `fcmp`, by the predicate.
    pub(crate) fn compare(
        &mut self,
        predicate: Predicate,
        operands: [ValueId; 2],
    ) -> Result<ValueId> {
        let (opcode, family) = match self.ir.types.family(self.ir.type_of(operands[0])?) {
            _ if predicate.domain == Domain::Float => (Opcode::FCmp, Float),
            Some(Pointer) => (Opcode::ICmp, Pointer),
            _ => (Opcode::ICmp, Integer),
        };
        let compared = self.ir.operand_of("the left operand", operands[0], family)?;
        self.ir.typed_operand("the right operand", operands[1], compared)?;
        let ty = self.ir.types.with_lanes(TypeId::I1, self.ir.types.lanes(compared))?;
        let pieces = [Text(" "), Text(predicate.word), Text(" "), Typed(1), Text(", "), Value];
        let folded = self.ir.fold_comparison(predicate, ty, operands);
        self.emit_unless(folded, Recipe::new(opcode, ty, &pieces), &operands)
    }

    pub(crate) fn compare_to_null(
        &mut self,
        predicate: Predicate,
        value: ValueId,
    ) -> Result<ValueId> {
        let null = self.ir.const_null(self.ir.type_of(value)?)?;
        self.compare(predicate, [value, null])
    }

    /// A cast, or the value itself if it has the type already.
    pub(crate) fn cast(&mut self, opcode: Opcode, value: ValueId, to: TypeId) -> Result<ValueId> {
        check_is_cast(opcode)?;
        let from = self.ir.type_of(value)?;
        if from == to {
            return Ok(value);
        }
        self.ir.check_cast(opcode, from, to)?;
        let pieces = [Text(" "), Typed(1), Text(" to "), Type(to)];
        let folded = self.ir.fold_cast(opcode, value, to);
        self.emit_unless(folded, Recipe::new(opcode, to, &pieces), &[value])
    }

    pub(crate) fn resize(&mut self, how: Resize, value: ValueId, to: TypeId) -> Result<ValueId> {
        let [from_bits, bits] =
            [self.ir.type_of(value)?, to].map(|ty| self.ir.types.scalar_bits(ty));
        let opcode = match (how, from_bits.cmp(&bits)) {
            (Resize::OrBitCast(_), Ordering::Equal) => Opcode::BitCast,
            (Resize::OrBitCast(opcode), _) => opcode,
            (Resize::Integer { .. }, Ordering::Greater) => Opcode::Trunc,
            (Resize::Integer { signed: true }, _) => Opcode::SExt,
            (Resize::Integer { signed: false }, _) => Opcode::ZExt,
        };
        self.cast(opcode, value, to)
    }

    /// `select` on a condition and two choices.
    pub(crate) fn select(&mut self, operands: [ValueId; 3]) -> Result<ValueId> {
        let ty = self.ir.data_operand("the first choice", operands[1])?;
        self.ir.typed_operand("the second choice", operands[2], ty)?;
        let by_lane =
            self.ir.types.lanes(self.ir.type_of(operands[0])?).and(self.ir.types.lanes(ty));
        let condition = self.ir.types.with_lanes(TypeId::I1, by_lane)?;
        self.ir.typed_operand("the condition", operands[0], condition)?;
        let recipe = Recipe::new(Opcode::Select, ty, &[Text(" "), Typed(3)]);
        let folded = self.ir.fold_select(ty, operands);
        self.emit_unless(folded, recipe, &operands)
    }
}
