//! Constants, unique by type and content.

use std::hash::BuildHasher;

use hashbrown::HashTable;

use super::{FloatKind, Integer, Ir, Opcode, TextId, TypeId, TypeKind, Value, ValueId, ValueKind};
use crate::error::Result;
use crate::hash::{Seeded, widen};
use crate::limits;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Constant {
    Integer(Integer),
    /// The bits of a `double` that the type holds exactly.
    Float(u64),
    /// `null`, `zeroinitializer` or `none`, by the type.
    Null,
    Undef,
    Poison,
    /// Any other constant.
    Compound(Box<Compound>),
}

/// A constant in the form of an instruction: a template, and operands for its slots.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Compound {
    pub(crate) form: Form,
    pub(crate) template: TextId,
    pub(crate) operands: Box<[ValueId]>,
    /// A type that the template spells, so that the module defines it.
    pub(crate) element_type: Option<TypeId>,
    depth: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Form {
    /// Text that a file or a caller gave, with no operands.
    Spelled,
    /// An array, a struct or a vector of the operands.
    Aggregate,
    /// A vector with the one operand in every lane.
    Splat,
    /// `c"..."`
    Bytes,
    Expression(Opcode),
    InlineAsm,
}

#[derive(Default)]
pub(super) struct Constants {
    table: HashTable<(u32, ValueId)>,
    seed: Seeded,
}

impl Constant {
    pub(crate) fn operands(&self) -> &[ValueId] {
        match self {
            Constant::Compound(compound) => &compound.operands,
            _ => &[],
        }
    }
}

impl FloatKind {
    /// Rounds to the nearest value that the kind holds, ties to even.
    fn round(self, value: f64) -> f64 {
        let (digits, greatest_exponent): (i32, i32) = match self {
            FloatKind::Half => (11, 15),
            FloatKind::BFloat => (8, 127),
            FloatKind::Float => (24, 127),
            _ => return value,
        };
        if value.is_nan() {
            let kept = value.to_bits() & u64::MAX << (53 - digits);
            return f64::from_bits(if kept << 12 == 0 { kept | 1 << 51 } else { kept });
        }
        let power = |exponent: i32| f64::from_bits(((exponent + 1023) as u64) << 52);
        let exponent = (value.abs().to_bits() >> 52) as i32 - 1023;
        let unit = power(exponent.clamp(1 - greatest_exponent, greatest_exponent) + 1 - digits);
        let rounded = (value / unit).round_ties_even() * unit;
        if rounded.abs() >= power(greatest_exponent + 1) {
            f64::INFINITY.copysign(value)
        } else {
            rounded
        }
    }
}

impl Ir {
    fn constant_hash(&self, ty: TypeId, constant: &Constant) -> u32 {
        self.constants.seed.hash_one((ty, constant)) as u32
    }

    pub(super) fn find_constant(&self, ty: TypeId, constant: &Constant) -> Option<ValueId> {
        let hash = self.constant_hash(ty, constant);
        let same = |&(other, id): &(u32, ValueId)| {
            other == hash
                && self.values[id].ty == Some(ty)
                && self.as_constant(id) == Some(constant)
        };
        self.constants.table.find(widen(hash), same).map(|&(_, id)| id)
    }

    pub(super) fn file_constant(&mut self, id: ValueId, ty: TypeId, constant: &Constant) {
        let hash = self.constant_hash(ty, constant);
        self.constants.table.insert_unique(widen(hash), (hash, id), |&(hash, _)| widen(hash));
    }

    pub(super) fn unfile_constant(&mut self, id: ValueId, ty: TypeId, constant: &Constant) {
        let hash = widen(self.constant_hash(ty, constant));
        if let Ok(entry) = self.constants.table.find_entry(hash, |&(_, other)| other == id) {
            entry.remove();
        }
    }

    #[inline]
    fn intern_constant(&mut self, ty: TypeId, constant: Constant) -> Result<ValueId> {
        if let Some(id) = self.find_constant(ty, &constant) {
            if let Constant::Compound(compound) = constant {
                self.texts.release(compound.template);
            }
            return Ok(id);
        }
        let value = Value::new(Some(ty), ValueKind::Constant(constant.clone()));
        let id = match constant.operands().iter().all(|operand| operand.is_permanent()) {
            true => self.values.insert_permanent(value)?,
            false => self.values.insert(value)?,
        };
        self.file_constant(id, ty, &constant);
        for &operand in constant.operands() {
            self.add_user(operand, id);
        }
        Ok(id)
    }

    /// `value`, cut or sign-extended to the integer type `ty`.
    #[inline]
    pub(crate) fn const_signed(&mut self, ty: TypeId, value: i64) -> Result<ValueId> {
        let integer = Integer::from_signed(self.types.width(ty)?, value);
        self.intern_constant(ty, Constant::Integer(integer))
    }

    /// `value`, cut or zero-extended to the integer type `ty`.
    #[inline]
    pub(crate) fn const_unsigned(&mut self, ty: TypeId, value: u64) -> Result<ValueId> {
        match self.types.width(ty)? {
            ..=64 => self.const_signed(ty, value as i64),
            width => self.const_integer(ty, Integer::from_words(width, &[value], false)?),
        }
    }

    /// An integer that has been cut to the width of `ty`.
    pub(crate) fn const_integer(&mut self, ty: TypeId, integer: Integer) -> Result<ValueId> {
        self.types.width(ty)?;
        self.intern_constant(ty, Constant::Integer(integer))
    }

    /// `value`, rounded to the floating-point type `ty`.
    pub(crate) fn const_float(&mut self, ty: TypeId, value: f64) -> Result<ValueId> {
        let TypeKind::Float(kind) = self.types[ty] else {
            return Err(misuse!("expected a floating-point type, got {}", self.types.shown(ty)));
        };
        self.intern_constant(ty, Constant::Float(kind.round(value).to_bits()))
    }

    /// The zero of any type.
    pub(crate) fn const_null(&mut self, ty: TypeId) -> Result<ValueId> {
        match self.types[self.types.data(ty)?] {
            TypeKind::Integer(_) => self.const_signed(ty, 0),
            TypeKind::Float(_) => self.const_float(ty, 0.0),
            _ => self.intern_constant(ty, Constant::Null),
        }
    }

    pub(crate) fn const_undef(&mut self, ty: TypeId) -> Result<ValueId> {
        self.intern_constant(ty, Constant::Undef)
    }

    pub(crate) fn const_poison(&mut self, ty: TypeId) -> Result<ValueId> {
        self.intern_constant(ty, Constant::Poison)
    }

    pub(crate) fn is_null(&self, value: ValueId) -> bool {
        matches!(
            self.as_constant(value),
            Some(Constant::Null | Constant::Float(0) | Constant::Integer(Integer::Small(0)))
        )
    }

    /// The one word that LLVM has for an aggregate of only zeros, only poison or only undef.
    pub(super) fn uniform(&self, elements: &[ValueId]) -> Option<Constant> {
        let all = |of: &Constant| elements.iter().all(|&value| self.as_constant(value) == Some(of));
        if elements.iter().all(|&value| self.is_null(value)) {
            return Some(Constant::Null);
        }
        [Constant::Poison, Constant::Undef].into_iter().find(all)
    }

    pub(super) fn const_uniform(&mut self, ty: TypeId, constant: Constant) -> Result<ValueId> {
        self.intern_constant(ty, constant)
    }

    /// A constant from a template (see [`super::template`]) and the constants for its slots.
    pub(crate) fn const_compound(
        &mut self,
        ty: TypeId,
        form: Form,
        template: &[u8],
        operands: &[ValueId],
        element_type: Option<TypeId>,
    ) -> Result<ValueId> {
        let mut depth = 0;
        for &operand in operands {
            if !self.is_constant(operand) {
                return Err(self.unexpected(operand, "a constant"));
            }
            if let Some(Constant::Compound(inner)) = self.as_constant(operand) {
                depth = depth.max(inner.depth + 1);
            }
        }
        if depth > limits::NESTING {
            return Err(past_limit!("constants nest at most {} deep", limits::NESTING));
        }
        if let Some(uniform) = self.uniform(operands).filter(|_| form == Form::Aggregate) {
            return self.const_uniform(ty, uniform);
        }
        let (template, operands) = (self.texts.hold(template), operands.into());
        let compound = Compound { form, template, operands, element_type, depth };
        self.intern_constant(ty, Constant::Compound(Box::new(compound)))
    }
}
