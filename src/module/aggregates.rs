//! Constant arrays, structs and vectors, each in the one form that LLVM gives it.

use super::Ir;
use crate::code::{Constant, Detail, Float, Integer, Opcode, Operator, TypeId, TypeKind, ValueId};
use crate::error::Result;

/// The most lanes that a splat spells out. A longer one is a `shufflevector`, as a scalable one is.
const LONGEST_SPLAT: u32 = 1 << 16;

impl Ir {
    /// The bytes in each element of an array or a vector that can be [`Constant::Data`].
    #[inline]
    pub(crate) fn data_stride(&self, ty: TypeId) -> Option<usize> {
        let (TypeKind::Array { element, .. } | TypeKind::Vector { element, .. }) = self.types[ty]
        else {
            return None;
        };
        let bits = self.types.scalar_bits(element);
        (matches!(bits, 8 | 16 | 32 | 64) && self.types.lanes(element).is_none())
            .then_some(bits as usize / 8)
    }

    /// An array or a vector of numbers from their little-endian bytes.
    pub(crate) fn const_data(&mut self, ty: TypeId, bytes: &[u8]) -> Result<ValueId> {
        let (count, shown) = (self.types.element_count(ty)?, self.types.shown(ty));
        let stride = self.data_stride(ty);
        let stride =
            stride.ok_or_else(|| misuse!("{shown} does not hold numbers of 8 to 64 bits"))?;
        let fits = count.checked_mul(stride as u64) == Some(bytes.len() as u64);
        ensure!(fits, "{} byte(s) do not make a {shown}", bytes.len());
        match bytes.iter().all(|&byte| byte == 0) {
            true => self.const_null(ty),
            false => self.intern_constant(ty, Constant::Data(bytes.into()), &[]),
        }
    }

    /// An array of `i8`, with a NUL added if it is to be `terminated`.
    pub(crate) fn const_string(&mut self, bytes: &[u8], terminated: bool) -> Result<ValueId> {
        let bytes = [bytes, if terminated { b"\0" } else { b"" }].concat();
        let ty =
            self.types.get(TypeKind::Array { element: TypeId::I8, length: bytes.len() as u64 })?;
        self.const_data(ty, &bytes)
    }

    /// An array, a struct or a vector of type `ty`.
    pub(crate) fn const_aggregate(&mut self, ty: TypeId, elements: &[ValueId]) -> Result<ValueId> {
        let (count, shown) = (self.types.element_count(ty)?, self.types.shown(ty));
        ensure!(
            count == elements.len() as u64,
            "{shown} has {count} element(s), not {}",
            elements.len()
        );
        for (index, &element) in elements.iter().enumerate() {
            self.check_constant(element)?;
            self.check_type(element, self.types.element(ty, index as u64)?)
                .map_err(|error| error.about(format_args!("element {index}")))?;
        }
        match self.simpler_aggregate(ty, elements)? {
            Some(simpler) => Ok(simpler),
            None => self.intern_constant(ty, Constant::Aggregate, elements),
        }
    }

    /// What an aggregate is if it has only zeros, only poison, only undef or only small numbers.
    pub(super) fn simpler_aggregate(
        &mut self,
        ty: TypeId,
        elements: &[ValueId],
    ) -> Result<Option<ValueId>> {
        if elements.iter().all(|&element| self.is_null(element)) {
            return self.const_null(ty).map(Some);
        }
        let all = |of: &Constant| elements.iter().all(|&it| self.as_constant(it) == Some(of));
        if let Some(uniform) = [Constant::Poison, Constant::Undef].into_iter().find(all) {
            return self.intern_constant(ty, uniform, &[]).map(Some);
        }
        let Some(stride) = self.data_stride(ty) else { return Ok(None) };
        let mut bytes = Vec::with_capacity(stride * elements.len());
        for &element in elements {
            let bits = match self.as_constant(element) {
                Some(Constant::Integer(Integer::Small(integer))) => *integer as u64,
                Some(Constant::Float(float)) => float.bits() as u64,
                _ => return Ok(None),
            };
            bytes.extend(&bits.to_le_bytes()[..stride]);
        }
        self.const_data(ty, &bytes).map(Some)
    }

    /// `lane` in every lane of `ty`, or itself if `ty` is no vector.
    #[inline]
    pub(crate) fn const_splat(&mut self, ty: TypeId, lane: ValueId) -> Result<ValueId> {
        let Some((length, scalable)) = self.types.lanes(ty) else { return Ok(lane) };
        self.check_type(self.check_constant(lane)?, self.types.scalar(ty))?;
        match self.as_constant(lane) {
            _ if self.is_null(lane) => self.const_null(ty),
            Some(Constant::Undef) => self.const_undef(ty),
            Some(Constant::Poison) => self.const_poison(ty),
            _ if !scalable && length <= LONGEST_SPLAT => {
                self.const_aggregate(ty, &vec![lane; length as usize])
            }
            _ => {
                let (poison, zero) = (self.const_poison(ty)?, self.const_null(TypeId::I64)?);
                let insert = Operator::from(Opcode::InsertElement);
                let first = self.intern_constant(ty, insert.into(), &[poison, lane, zero])?;
                let mask = self.types.with_lanes(TypeId::I32, Some((length, scalable)))?;
                let shuffle =
                    Operator::new(Opcode::ShuffleVector, Detail::Mask(self.const_null(mask)?));
                self.intern_constant(ty, shuffle.into(), &[first, poison])
            }
        }
    }

    /// What a constant expression does. `None` for any other value.
    #[inline]
    pub(crate) fn expression_in(&self, value: ValueId) -> Option<Operator> {
        match self.as_constant(value)? {
            Constant::Expression(expression) => Some(expression.operator),
            _ => None,
        }
    }

    /// Whether the constant is `zeroinitializer`, `undef` or `poison`, and so are all its parts.
    #[inline]
    pub(crate) fn is_uniform(&self, value: ValueId) -> bool {
        matches!(self.as_constant(value), Some(Constant::Null | Constant::Undef | Constant::Poison))
    }

    /// An element of [`Constant::Data`], as a number that need not be a value.
    #[inline]
    pub(crate) fn data_element(&self, value: ValueId, index: usize) -> Option<Constant> {
        let (Constant::Data(bytes), ty) = (self.as_constant(value)?, self.type_of(value)) else {
            return None;
        };
        let element = bytes.chunks(self.data_stride(ty)?).nth(index)?;
        let bits = element.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
        Some(match self.types[self.types[ty].parts().next()?] {
            TypeKind::Float(kind) => Constant::Float(Float::from_bits(kind, bits.into())),
            _ => Constant::Integer(Integer::from_signed(8 * element.len() as u32, bits as i64)),
        })
    }

    /// An element of a constant array, struct or vector. `None` past the end, and for any other
    /// value, an expression included.
    pub(crate) fn const_element(&mut self, value: ValueId, index: u64) -> Result<Option<ValueId>> {
        let whole = self.type_of(value);
        let count = self.types.lanes(whole).map(|(length, _)| length.into());
        if index >= count.or_else(|| self.types.member_count(whole).ok()).unwrap_or(0) {
            return Ok(None);
        }
        let ty = self.types.element(whole, index)?;
        let element = match self.as_constant(value) {
            Some(Constant::Aggregate) => return Ok(Some(self.operands(value)[index as usize])),
            Some(Constant::Null) => return self.const_null(ty).map(Some),
            Some(uniform @ (Constant::Undef | Constant::Poison)) => Some(uniform.clone()),
            _ => self.data_element(value, index as usize),
        };
        element.map(|element| self.intern_constant(ty, element, &[])).transpose()
    }

    /// The one constant in every lane of a vector that has operands.
    pub(crate) fn splat_operand(&self, value: ValueId) -> Option<ValueId> {
        self.types.lanes(self.type_of(value))?;
        match (self.as_constant(value)?, self.operands(value)) {
            (Constant::Aggregate, [first, rest @ ..]) => {
                rest.iter().all(|it| it == first).then_some(*first)
            }
            (Constant::Expression(shuffle), &[inserted, _]) => {
                let Detail::Mask(mask) = shuffle.operator.detail else { return None };
                let &[_, lane, index] = self.operands(inserted) else { return None };
                let inserts = self.expression_in(inserted)?.opcode == Opcode::InsertElement;
                (inserts && self.is_null(index) && self.is_null(mask)).then_some(lane)
            }
            _ => None,
        }
    }

    /// The one number in every lane of a vector that is [`Constant::Data`].
    pub(crate) fn splat_datum(&self, value: ValueId) -> Option<Constant> {
        let (Constant::Data(bytes), ty) = (self.as_constant(value)?, self.type_of(value)) else {
            return None;
        };
        let stride = self.types.lanes(ty).and(self.data_stride(ty))?;
        (bytes[stride..] == bytes[..bytes.len() - stride]).then(|| self.data_element(value, 0))?
    }

    /// The value of an integer, or of every lane of a vector, if that is one number of 64 bits.
    #[inline]
    pub(crate) fn uniform_number(&self, value: ValueId) -> Option<u64> {
        let width = self.types.width(self.types.scalar(self.type_of(value))).ok()?;
        match self.as_constant(value)? {
            Constant::Integer(integer) => integer.to_unsigned(width),
            Constant::Null => Some(0),
            _ => match self.splat_datum(value) {
                Some(Constant::Integer(integer)) => integer.to_unsigned(width),
                _ => self.integer_in(self.splat_operand(value)?)?.to_unsigned(width),
            },
        }
    }

    /// The lane that a `shufflevector`'s mask picks at an index, or `Some(None)` for no lane.
    /// `None` if the value is no such mask.
    pub(crate) fn mask_element(&self, mask: ValueId, index: u32) -> Option<Option<u32>> {
        let element = match self.as_constant(mask)? {
            Constant::Aggregate => self.as_constant(*self.operands(mask).get(index as usize)?)?,
            Constant::Data(_) => &self.data_element(mask, index as usize)?,
            uniform => uniform,
        };
        match element {
            Constant::Null => Some(Some(0)),
            Constant::Undef | Constant::Poison => Some(None),
            Constant::Integer(Integer::Small(lane)) => Some(Some(*lane as u32)),
            _ => None,
        }
    }

    /// The detail of a `shufflevector`, which has `poison` wherever `mask` has `undef`.
    pub(crate) fn mask_detail(&mut self, mask: ValueId) -> Result<Detail> {
        let ty = self.type_of(mask);
        Ok(Detail::Mask(match self.as_constant(mask) {
            Some(Constant::Undef) => self.const_poison(ty)?,
            Some(Constant::Aggregate) if self.types.scalar(ty) == TypeId::I32 => {
                let (undef, poison) =
                    (self.const_undef(TypeId::I32)?, self.const_poison(TypeId::I32)?);
                let lanes =
                    self.operands(mask).iter().map(|&it| if it == undef { poison } else { it });
                self.const_aggregate(ty, &Vec::from_iter(lanes))?
            }
            _ => mask,
        }))
    }
}
