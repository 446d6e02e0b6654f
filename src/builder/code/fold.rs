//! Folding: the constant that an instruction on constants amounts to.
//!
//! The operands' types have been checked. `None` means that an instruction has to be made.

use std::cmp::Ordering;

use super::Piece::{Text, Type, Typed};
use super::Predicate;
use super::integers::evaluate;
use super::predicate::Domain;
use crate::error::Result;
use crate::module::{Constant, FloatKind, Form, Integer, Ir, Opcode, TypeId, TypeKind, ValueId};

/// The most elements that a folded `insertvalue` spells out.
const LONGEST_AGGREGATE: u64 = 1 << 16;

pub(super) type Folded = Result<Option<ValueId>>;

impl Ir {
    fn is_undef(&self, value: ValueId) -> bool {
        matches!(self.as_constant(value), Some(Constant::Undef))
    }

    fn is_poison(&self, value: ValueId) -> bool {
        matches!(self.as_constant(value), Some(Constant::Poison))
    }

    pub(super) fn integer_in(&self, value: ValueId) -> Option<&Integer> {
        match self.as_constant(value)? {
            Constant::Integer(integer) => Some(integer),
            _ => None,
        }
    }

    /// The kind of a floating-point type whose arithmetic `f64` reproduces after rounding.
    fn foldable_float(&self, ty: TypeId) -> Option<FloatKind> {
        match self.types[ty] {
            TypeKind::Float(kind) if kind.bits() <= 64 => Some(kind),
            _ => None,
        }
    }

    fn float_in(&self, value: ValueId) -> Option<f64> {
        self.foldable_float(self.values[value].ty?)?;
        match self.as_constant(value)? {
            Constant::Float(bits) => Some(f64::from_bits(*bits)),
            _ => None,
        }
    }

    /// The constant in every lane of a vector, or a scalar constant itself.
    pub(super) fn lane(&mut self, value: ValueId) -> Folded {
        let ty = self.type_of(value)?;
        match self.types.scalar(ty) {
            scalar if scalar == ty => Ok(Some(value)),
            _ if self.form(value) == Some(Form::Splat) => Ok(Some(self.operands(value)[0])),
            scalar => self.uniform_part(value, scalar),
        }
    }

    /// Any part of a constant that is all zeros, undef or poison.
    fn uniform_part(&mut self, value: ValueId, part: TypeId) -> Folded {
        match self.as_constant(value) {
            Some(Constant::Null) => self.const_null(part).map(Some),
            Some(Constant::Undef) => self.const_undef(part).map(Some),
            Some(Constant::Poison) => self.const_poison(part).map(Some),
            _ => Ok(None),
        }
    }

    /// Folds constants by a rule for scalars, to a result of type `ty`.
    #[inline]
    fn fold_lanes<const N: usize>(
        &mut self,
        ty: TypeId,
        mut operands: [ValueId; N],
        rule: impl FnOnce(&mut Ir, TypeId, [ValueId; N]) -> Folded,
    ) -> Folded {
        if !operands.iter().all(|&operand| self.is_constant(operand)) {
            return Ok(None);
        }
        for operand in &mut operands {
            let Some(lane) = self.lane(*operand)? else { return Ok(None) };
            *operand = lane;
        }
        let scalar = self.types.scalar(ty);
        let lane = match operands.iter().any(|&operand| self.is_poison(operand)) {
            true => Some(self.const_poison(scalar)?),
            false => rule(self, scalar, operands)?,
        };
        lane.map(|lane| self.const_splat(ty, lane)).transpose()
    }

    #[inline]
    pub(super) fn fold_binary(
        &mut self,
        opcode: Opcode,
        flags: &'static str,
        ty: TypeId,
        operands: [ValueId; 2],
    ) -> Folded {
        self.fold_lanes(ty, operands, |ir, ty, [left, right]| {
            let (a, b) = (ir.integer_in(left), ir.integer_in(right));
            match (&ir.types[ty], a.zip(b)) {
                (&TypeKind::Integer(width), Some((a, b))) => match evaluate(opcode, width, a, b)? {
                    Some(result) => ir.const_integer(ty, result).map(Some),
                    None => ir.const_poison(ty).map(Some),
                },
                (TypeKind::Integer(_), None) => ir.fold_symbolic(opcode, flags, ty, left, right),
                _ => ir.fold_floats(opcode, ty, left, right),
            }
        })
    }

    /// Integer arithmetic in which an operand is `undef`, or is made from an address.
    fn fold_symbolic(
        &mut self,
        opcode: Opcode,
        flags: &'static str,
        ty: TypeId,
        left: ValueId,
        right: ValueId,
    ) -> Folded {
        use Opcode::*;
        let (zero, one) = (self.const_signed(ty, 0)?, self.const_signed(ty, 1)?);
        let (ones, undef) = (self.const_signed(ty, -1)?, self.const_undef(ty)?);
        let commutes = matches!(opcode, Add | Mul | And | Or | Xor);
        let swap = commutes && self.integer_in(left).is_some();
        let (a, b) = if swap { (right, left) } else { (left, right) };
        let (any_undef, both_undef) = (a == undef || b == undef, a == undef && b == undef);
        let odd = self.integer_in(b).is_some_and(|b| b.to_words(1) == [1]);
        Ok(Some(match opcode {
            Add | Sub | Or | Xor | Shl | LShr | AShr if b == zero => a,
            Mul | UDiv | SDiv if b == one => a,
            And if b == ones => a,
            UDiv | SDiv | URem | SRem if b == zero || b == undef => self.const_poison(ty)?,
            Shl | LShr | AShr if b == undef => self.const_poison(ty)?,
            Xor if both_undef => zero,
            Add | Sub | Xor if any_undef => undef,
            Mul if any_undef && odd => undef,
            Mul | And | Or if both_undef => undef,
            Or if any_undef || b == ones => ones,
            _ if any_undef => zero,
            Mul | And if b == zero => zero,
            URem | SRem if b == one => zero,
            UDiv | SDiv | URem | SRem | Shl | LShr | AShr if a == zero => zero,
            Add | Xor
                if self.form(a) == Some(Form::Expression(opcode))
                    && self.integer_in(b).is_some()
                    && self.integer_in(self.operands(a)[1]).is_some() =>
            {
                let (symbol, offset) = (self.operands(a)[0], self.operands(a)[1]);
                let Some(offset) = self.fold_binary(opcode, "", ty, [offset, b])? else {
                    return Ok(None);
                };
                return self.fold_binary(opcode, "", ty, [symbol, offset]);
            }
            Add | Sub | Xor => {
                let pieces = [Text(flags), Text(" ("), Typed(2), Text(")")];
                self.const_expression(opcode, ty, &pieces, &[a, b], None)?
            }
            _ => return Ok(None),
        }))
    }

    fn fold_floats(&mut self, opcode: Opcode, ty: TypeId, left: ValueId, right: ValueId) -> Folded {
        let Some((a, b)) = self.float_in(left).zip(self.float_in(right)) else {
            return Ok(None);
        };
        let result = match opcode {
            Opcode::FAdd => a + b,
            Opcode::FSub => a - b,
            Opcode::FMul => a * b,
            Opcode::FDiv => a / b,
            _ => a % b,
        };
        // Which NaN comes out must not depend on the machine.
        let nan = [a, b].into_iter().find(|operand| operand.is_nan()).unwrap_or(f64::INFINITY);
        let nan = f64::from_bits(nan.to_bits() | 1 << 51);
        self.const_float(ty, if result.is_nan() { nan } else { result }).map(Some)
    }

    #[inline]
    pub(super) fn fold_negation(&mut self, ty: TypeId, value: ValueId) -> Folded {
        self.fold_lanes(ty, [value], |ir, ty, [value]| match ir.float_in(value) {
            Some(number) => ir.const_float(ty, -number).map(Some),
            None => Ok(ir.is_undef(value).then_some(value)),
        })
    }

    #[inline]
    pub(super) fn fold_comparison(
        &mut self,
        predicate: Predicate,
        ty: TypeId,
        operands: [ValueId; 2],
    ) -> Folded {
        let constant = operands.iter().all(|&operand| self.is_constant(operand));
        if let Some(result) = predicate.fixed().filter(|_| constant) {
            let lane = self.const_signed(TypeId::I1, result.into())?;
            return self.const_splat(ty, lane).map(Some);
        }
        self.fold_lanes(ty, operands, |ir, ty, [left, right]| {
            let of_floats = predicate.domain == Domain::Float;
            let order = if ir.is_undef(left) || ir.is_undef(right) {
                if !of_floats && (predicate.is_equality() || left == right) {
                    return ir.const_undef(ty).map(Some);
                }
                Some((!of_floats).then_some(Ordering::Equal))
            } else if of_floats {
                ir.float_in(left).zip(ir.float_in(right)).map(|(a, b)| a.partial_cmp(&b))
            } else {
                ir.known_order(predicate, left, right).map(Some)
            };
            order.map(|order| ir.const_signed(ty, predicate.holds(order).into())).transpose()
        })
    }

    /// The order of two integers or addresses, as far as `predicate` tells orders apart.
    fn known_order(&self, predicate: Predicate, left: ValueId, right: ValueId) -> Option<Ordering> {
        let never_null = |value| {
            let global = self.as_global(value).filter(|global| global.carried.is_none());
            global.is_some_and(|global| global.properties.linkage != "extern_weak")
                && self.values[value].ty == Some(TypeId::PTR)
        };
        let signed = predicate.domain == Domain::Signed;
        match self.integer_in(left).zip(self.integer_in(right)) {
            Some((a, b)) => Some(a.compare(b, signed)),
            None if left == right => Some(Ordering::Equal),
            None if !signed && never_null(left) && self.is_null(right) => Some(Ordering::Greater),
            None if !signed && never_null(right) && self.is_null(left) => Some(Ordering::Less),
            None => None,
        }
    }

    #[inline]
    pub(super) fn fold_cast(&mut self, opcode: Opcode, value: ValueId, to: TypeId) -> Folded {
        use Opcode::*;
        if !self.is_constant(value) {
            return Ok(None);
        }
        let not_every_result = matches!(opcode, ZExt | SExt | UIToFP | SIToFP);
        if self.is_undef(value) && not_every_result
            || self.is_null(value) && opcode != AddrSpaceCast
        {
            return self.const_null(to).map(Some);
        }
        if self.is_undef(value) || self.is_poison(value) {
            return self.uniform_part(value, to);
        }
        if self.types.lanes(self.type_of(value)?) == self.types.lanes(to) {
            let rule = |ir: &mut Ir, to, [value]: [ValueId; 1]| ir.convert(opcode, value, to);
            if let Some(number) = self.fold_lanes(to, [value], rule)? {
                return Ok(Some(number));
            }
        }
        let (opcode, value) = match (opcode, self.form(value)) {
            (Trunc, Some(Form::Expression(inner @ (Trunc | PtrToInt)))) => {
                (inner, self.operands(value)[0])
            }
            (Trunc | PtrToInt | PtrToAddr | IntToPtr | BitCast | AddrSpaceCast, _) => {
                (opcode, value)
            }
            _ => return Ok(None),
        };
        let pieces = [Text(" ("), Typed(1), Text(" to "), Type(to), Text(")")];
        self.const_expression(opcode, to, &pieces, &[value], None).map(Some)
    }

    /// Casts a number to a number.
    fn convert(&mut self, opcode: Opcode, value: ValueId, to: TypeId) -> Folded {
        use Opcode::*;
        let [from_bits, bits] = [self.type_of(value)?, to].map(|ty| self.types.scalar_bits(ty));
        let float = self.foldable_float(to);
        if let Some(integer) = self.integer_in(value) {
            let exact = match (opcode, integer) {
                (Trunc | ZExt | SExt, _) => {
                    let resized = integer.resized(from_bits, bits, opcode == SExt)?;
                    return self.const_integer(to, resized).map(Some);
                }
                (SIToFP, Integer::Small(signed)) => Some(i128::from(*signed)),
                _ => integer.to_unsigned(from_bits).map(i128::from),
            };
            let number = exact.zip(float).and_then(|(exact, float)| match (opcode, float) {
                (SIToFP | UIToFP, FloatKind::Float) => Some((exact as f32).into()),
                (SIToFP | UIToFP, FloatKind::Half | FloatKind::Double) => Some(exact as f64),
                (BitCast, FloatKind::Double) => Some(f64::from_bits(exact as u64)),
                // Widening a NaN can change it.
                (BitCast, FloatKind::Float) => {
                    Some(f64::from(f32::from_bits(exact as u32))).filter(|number| !number.is_nan())
                }
                _ => None,
            });
            return number.map(|number| self.const_float(to, number)).transpose();
        }
        let Some(number) = self.float_in(value) else { return Ok(None) };
        match (opcode, bits) {
            (FPExt | FPTrunc, _) if float.is_some() => self.const_float(to, number),
            (BitCast, 64) => self.const_unsigned(to, number.to_bits()),
            (BitCast, 32) if !number.is_nan() => {
                self.const_unsigned(to, (number as f32).to_bits().into())
            }
            (FPToSI | FPToUI, ..128) => {
                let least = if opcode == FPToSI { -1 << (bits - 1) } else { 0 };
                let whole = number as i128;
                let fits = !number.is_nan() && whole >= least && whole.abs_diff(least) >> bits == 0;
                let words = [whole as u64, (whole >> 64) as u64];
                match fits && whole != i128::MAX {
                    true => self.const_integer(to, Integer::from_words(bits, &words, whole < 0)?),
                    false => self.const_poison(to),
                }
            }
            _ => return Ok(None),
        }
        .map(Some)
    }

    #[inline]
    pub(super) fn fold_select(&mut self, ty: TypeId, operands: [ValueId; 3]) -> Folded {
        let [condition, then, otherwise] = operands;
        if !operands.iter().all(|&operand| self.is_constant(operand)) {
            return Ok(None);
        }
        let Some(condition) = self.lane(condition)? else { return Ok(None) };
        Ok(match self.as_constant(condition) {
            Some(Constant::Integer(Integer::Small(0))) => Some(otherwise),
            Some(Constant::Integer(_)) => Some(then),
            Some(Constant::Poison) => Some(self.const_poison(ty)?),
            Some(Constant::Undef) if self.is_undef(then) || self.is_poison(then) => Some(then),
            Some(Constant::Undef) => Some(otherwise),
            _ => (then == otherwise).then_some(then),
        })
    }

    /// An element of a constant array or struct.
    pub(super) fn fold_extract(&mut self, aggregate: ValueId, index: u64, ty: TypeId) -> Folded {
        match self.form(aggregate) {
            Some(Form::Aggregate) => Ok(Some(self.operands(aggregate)[index as usize])),
            Some(Form::Bytes) => {
                let byte = self.bytes_in(aggregate)[index as usize];
                self.const_unsigned(ty, byte.into()).map(Some)
            }
            _ => self.uniform_part(aggregate, ty),
        }
    }

    /// A constant array or struct with one element changed.
    pub(super) fn fold_insert(&mut self, aggregate: ValueId, value: ValueId, at: u64) -> Folded {
        let ty = self.type_of(aggregate)?;
        let count = self.types.member_count(ty)?;
        if !self.is_constant(aggregate) || !self.is_constant(value) || count > LONGEST_AGGREGATE {
            return Ok(None);
        }
        let (bytes, mut elements) = (self.bytes_in(aggregate), Vec::new());
        for index in 0..count {
            let member = self.types.member(ty, index)?;
            let element = match bytes.get(index as usize) {
                _ if index == at => Some(value),
                Some(&byte) => Some(self.const_unsigned(member, byte.into())?),
                None => self.fold_extract(aggregate, index, member)?,
            };
            let Some(element) = element else { return Ok(None) };
            elements.push(element);
        }
        self.const_aggregate(ty, &elements).map(Some)
    }
}
