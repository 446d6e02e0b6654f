//! Constants, unique by type, content and operands.

use std::hash::BuildHasher;

use hashbrown::HashTable;

use super::{Ir, ModuleId, Value, ValueKind};
use crate::code::{Constant, Float, InlineAsm, Integer, TypeId, TypeKind, ValueId};
use crate::error::Result;
use crate::hash::{IdMap, Seeded, widen};
use crate::limits;

#[derive(Default)]
pub(super) struct Constants {
    table: HashTable<(u32, ValueId)>,
    seed: Seeded,
    /// For each constant that has operands.
    pub(super) nestings: IdMap<ValueId, Nesting>,
}

/// What a constant is made from, known without a walk through it.
#[derive(Clone, Copy, Default)]
pub(super) struct Nesting {
    /// How deep constants nest in it.
    pub(super) depth: usize,
    /// The module of the globals in it.
    pub(super) owner: Option<ModuleId>,
}

impl Constants {
    #[inline]
    pub(super) fn nesting(&self, value: ValueId) -> Nesting {
        self.nestings.get(&value).copied().unwrap_or_default()
    }
}

impl Ir {
    #[inline]
    fn constant_hash(&self, ty: TypeId, constant: &Constant, operands: &[ValueId]) -> u32 {
        let seed = &self.constants.seed;
        match constant {
            Constant::Integer(Integer::Small(value)) => seed.hash_one((ty, value)) as u32,
            _ => seed.hash_one((ty, constant, operands)) as u32,
        }
    }

    fn filed_hash(&self, id: ValueId) -> Option<u32> {
        Some(self.constant_hash(self.type_of(id), self.as_constant(id)?, self.operands(id)))
    }

    #[inline]
    pub(super) fn find_constant(
        &self,
        ty: TypeId,
        constant: &Constant,
        operands: &[ValueId],
    ) -> Option<ValueId> {
        let hash = self.constant_hash(ty, constant, operands);
        let same = |&(other, id): &(u32, ValueId)| {
            other == hash
                && self.type_of(id) == ty
                && self.as_constant(id) == Some(constant)
                && self.operands(id) == operands
        };
        self.constants.table.find(widen(hash), same).map(|&(_, id)| id)
    }

    /// Enters a constant in the table under what it is now.
    pub(super) fn file_constant(&mut self, id: ValueId) {
        if let Some(hash) = self.filed_hash(id) {
            self.constants.table.insert_unique(widen(hash), (hash, id), |&(hash, _)| widen(hash));
        }
    }

    /// Takes a constant out of the table, before its operands change or go.
    #[inline]
    pub(super) fn unfile_constant(&mut self, id: ValueId) {
        if let Some(hash) = self.filed_hash(id)
            && let Ok(entry) = self.constants.table.find_entry(widen(hash), |it| it.1 == id)
        {
            entry.remove();
        }
    }

    /// The constant with exactly this form, which the caller has checked and folded.
    #[inline]
    pub(crate) fn intern_constant(
        &mut self,
        ty: TypeId,
        constant: Constant,
        operands: &[ValueId],
    ) -> Result<ValueId> {
        match self.find_constant(ty, &constant, operands) {
            Some(known) => Ok(known),
            None => self.new_constant(ty, constant, operands),
        }
    }

    fn new_constant(
        &mut self,
        ty: TypeId,
        constant: Constant,
        operands: &[ValueId],
    ) -> Result<ValueId> {
        let (mut depth, mut owner) = (0, None);
        for &operand in operands {
            // These two can name a block.
            if !matches!(constant, Constant::BlockAddress | Constant::Opaque(_)) {
                self.check_constant(operand)?;
            }
            self.check_same_module(operand, owner)?;
            (depth, owner) = (
                depth.max(self.constants.nesting(operand).depth + 1),
                owner.or(self.owner_of(operand)),
            );
        }
        if depth > limits::NESTING {
            return Err(past_limit!("constants nest at most {} deep", limits::NESTING));
        }
        let value = Value::new(ty, ValueKind::Constant(constant));
        let id = match operands.iter().all(|operand| operand.is_permanent()) {
            true => self.values.insert_permanent(value)?,
            false => self.values.insert(value)?,
        };
        self.constants.nestings.extend((depth > 0).then_some((id, Nesting { depth, owner })));
        self.push_operands(id, operands, &[])?;
        self.file_constant(id);
        Ok(id)
    }

    /// `value`, cut or sign-extended to the integer type `ty`.
    #[inline]
    pub(crate) fn const_signed(&mut self, ty: TypeId, value: i64) -> Result<ValueId> {
        let integer = Integer::from_signed(self.types.width(ty)?, value);
        self.intern_constant(ty, Constant::Integer(integer), &[])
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
        self.intern_constant(ty, Constant::Integer(integer), &[])
    }

    pub(crate) fn const_float(&mut self, float: Float) -> Result<ValueId> {
        self.intern_constant(float.kind().ty(), Constant::Float(float), &[])
    }

    /// `value`, rounded to a floating-point type or to each lane of a vector of one.
    pub(crate) fn const_real(&mut self, ty: TypeId, value: f64) -> Result<ValueId> {
        let TypeKind::Float(kind) = self.types[self.types.scalar(ty)] else {
            return Err(misuse!("expected a floating-point type, got {}", self.types.shown(ty)));
        };
        let lane = self.const_float(Float::from_f64(kind, value))?;
        self.const_splat(ty, lane)
    }

    /// The zero of any type.
    #[inline]
    pub(crate) fn const_null(&mut self, ty: TypeId) -> Result<ValueId> {
        match self.types[self.types.data(ty)?] {
            TypeKind::Integer(_) => self.const_signed(ty, 0),
            TypeKind::Byte(_) => {
                self.intern_constant(ty, Constant::Integer(Integer::Small(0)), &[])
            }
            TypeKind::Float(kind) => self.const_float(Float::from_bits(kind, 0)),
            _ => self.intern_constant(ty, Constant::Null, &[]),
        }
    }

    pub(crate) fn const_undef(&mut self, ty: TypeId) -> Result<ValueId> {
        self.intern_constant(ty, Constant::Undef, &[])
    }

    pub(crate) fn const_poison(&mut self, ty: TypeId) -> Result<ValueId> {
        self.intern_constant(ty, Constant::Poison, &[])
    }

    /// Assembly to call, if its constraints fit its signature.
    pub(crate) fn inline_asm(&mut self, assembly: InlineAsm) -> Result<ValueId> {
        assembly.check(&self.types)?;
        self.intern_constant(TypeId::PTR, Constant::InlineAsm(assembly.into()), &[])
    }

    /// The address of a block. Its type is that of the block's function.
    pub(crate) fn block_address(&mut self, block: ValueId, ty: TypeId) -> Result<ValueId> {
        self.block(block)?;
        self.intern_constant(ty, Constant::BlockAddress, &[block])
    }

    /// Whether the value is the zero of its type.
    #[inline]
    pub(crate) fn is_null(&self, value: ValueId) -> bool {
        match self.as_constant(value) {
            Some(Constant::Float(float)) => float.bits() == 0,
            constant => {
                matches!(constant, Some(Constant::Null | Constant::Integer(Integer::Small(0))))
            }
        }
    }

    /// Whether a value is `undef` or `poison`.
    #[inline]
    pub(crate) fn is_undefined(&self, value: ValueId) -> bool {
        matches!(self.as_constant(value), Some(Constant::Undef | Constant::Poison))
    }

    #[inline]
    pub(crate) fn integer_in(&self, value: ValueId) -> Option<&Integer> {
        match self.as_constant(value)? {
            Constant::Integer(integer) => Some(integer),
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn float_in(&self, value: ValueId) -> Option<Float> {
        match self.as_constant(value)? {
            Constant::Float(float) => Some(*float),
            _ => None,
        }
    }
}
