//! Instructions and constant expressions, read through their forms.

use super::super::bits::to_signed;
use super::super::forms::{ALLOCATION_FLAGS, ALLOCATION_HAS_TYPE, Form, Item, Naming, Order};
use super::super::forms::{first_of, flag_bits};
use super::fields::{Fields, alignment, at, flags, missing, small};
use super::{Reader, unknown};
use crate::code::{
    Access, AtomicOrdering, AtomicUpdate, Detail, Expression, InRange, Opcode, Operator,
};
use crate::code::{OperatorFlags, Predicate, Shape, SyncScope, TypeFamily, TypeId, ValueId};
use crate::error::Result;

/// What a record has said so far, apart from its values.
struct Said {
    operator: Operator,
    access: Access,
    in_range: Option<InRange>,
    ty: TypeId,
}

/// The flags in an opcode's word of them.
#[inline]
pub(super) fn operator_flags(opcode: Opcode, operand: u64) -> Result<OperatorFlags> {
    if operand == 0 {
        return Ok(OperatorFlags::NONE);
    }
    match flags(flag_bits(opcode), operand) {
        (flags, 0) if opcode.readable_flags().contains(flags) => Ok(flags),
        _ => Err(misuse!("the flags {operand:#x} of {} are not known", opcode.name())),
    }
}

impl Reader<'_> {
    /// The value with a number. One that is still to come needs its type.
    #[inline]
    pub(super) fn value(&mut self, number: u64, ty: Option<TypeId>) -> Result<ValueId> {
        match self.values.get(number as usize) {
            Some(&Some(value)) if ty != Some(TypeId::METADATA) => Ok(value),
            _ => self.unusual_value(number, ty),
        }
    }

    fn unusual_value(&mut self, number: u64, ty: Option<TypeId>) -> Result<ValueId> {
        if let Some(lacking) = &mut self.constants.lacking {
            lacking.push(number);
            return self.ir.const_poison(TypeId::I1);
        }
        match ty {
            Some(TypeId::METADATA) => {
                let md = self.defined(number)?;
                self.ir.metadata_as_value(Some(md))
            }
            Some(ty) if self.body.function.is_some() => self.awaited_value(number, ty),
            _ => Err(missing("value", number)),
        }
    }

    /// The number of the value at a distance.
    #[inline]
    pub(super) fn before(&self, distance: u64) -> u64 {
        (self.values.len() as u32).wrapping_sub(distance as u32).into()
    }

    #[inline]
    pub(super) fn named(&mut self, naming: Naming, fields: &mut Fields<'_>) -> Result<ValueId> {
        let last = |reader: &Self| reader.operands.last().map(|&it| reader.ir.type_of(it));
        let ty = match naming {
            Naming::Label => return at(&self.body.blocks, fields.next()?, "block").copied(),
            Naming::Near | Naming::Far => None,
            Naming::Alike => last(self),
            Naming::Lane => last(self).map(|ty| self.ir.types.scalar(ty)),
            Naming::Of(ty) => Some(ty),
            Naming::Typed | Naming::TypedFar => Some(self.ty(fields)?),
        };
        let number = match naming {
            Naming::Far | Naming::TypedFar => fields.next()?,
            _ => self.before(fields.next()?),
        };
        match naming {
            Naming::Near if number >= self.values.len() as u64 => {
                let ty = self.ty(fields)?;
                self.value(number, Some(ty))
            }
            _ => self.value(number, ty),
        }
    }

    #[inline(never)]
    pub(super) fn push(&mut self, naming: Naming, fields: &mut Fields<'_>) -> Result<()> {
        let value = self.named(naming, fields)?;
        self.operands.push(value);
        Ok(())
    }

    /// Reads a record into the operands and their companions. `ty` is that of the result, where
    /// the record or its block gives it.
    pub(super) fn operation(
        &mut self,
        form: &Form,
        fields: &mut Fields<'_>,
        ty: &mut TypeId,
    ) -> Result<Expression> {
        let mut said = Said {
            operator: form.opcode.into(),
            access: Access::default(),
            in_range: None,
            ty: *ty,
        };
        for &item in form.items {
            self.item(item, fields, &mut said)?;
        }
        match form.order {
            Order::Same => {}
            Order::Reversed => self.operands.reverse(),
            Order::LastFirst => self.operands.rotate_left(1),
            Order::FirstLast => self.operands.rotate_right(1),
        }
        use Shape::{AtomicRmw, CmpXchg, Fence, Load, Store};
        if let Load | Store | Fence | CmpXchg | AtomicRmw = form.opcode.shape() {
            said.access.check_orderings(form.opcode)?;
            said.operator.detail = Detail::Access(said.access);
        }
        *ty = said.ty;
        Ok(Expression { operator: said.operator, in_range: said.in_range })
    }

    #[inline]
    fn item(&mut self, item: Item, fields: &mut Fields<'_>, said: &mut Said) -> Result<()> {
        let Said { operator, access, .. } = said;
        match item {
            Item::Maybe(_) | Item::Unwind if fields.is_empty() => {}
            Item::One(naming) | Item::Maybe(naming) => self.push(naming, fields)?,
            Item::Rest(naming) => {
                while !fields.is_empty() {
                    self.push(naming, fields)?;
                }
            }
            Item::Counted(naming) => {
                (0..fields.next()?).try_for_each(|_| self.push(naming, fields))?
            }
            Item::Mask(naming) => {
                self.push(naming, fields)?;
                let mask = self.operands.remove(2);
                self.spend(
                    8 * self.ir.types.lanes(self.ir.type_of(mask)).map_or(0, |it| it.0 as usize),
                )?;
                operator.detail = self.ir.mask_detail(mask)?;
            }
            Item::Code => {
                let ty = self.operands.first().map_or(said.ty, |&it| self.ir.type_of(it));
                operator.opcode = self.opcode(operator.opcode, fields.next()?, ty)?;
            }
            Item::ResultType => said.ty = self.ty(fields)?,
            Item::ElementType => operator.detail = Detail::Address(self.ty(fields)?),
            Item::Predicate => {
                let number = fields.small()?;
                let of = |opcode| Predicate::from_number(opcode, number);
                let predicate = of(Opcode::ICmp).or_else(|| of(Opcode::FCmp));
                let predicate = predicate.ok_or_else(|| unknown("the predicate", number))?;
                *operator = Operator::new(predicate.opcode(), Detail::Predicate(predicate));
            }
            Item::AllFlags => operator.flags = operator_flags(operator.opcode, fields.or_zero())?,
            Item::Flag(_) if fields.next()? == 0 => {}
            Item::Flag(flag) | Item::Implied(flag) => *operator = operator.with(flag),
            Item::IndexRange => {
                let word = fields.small()?;
                operator.flags = operator_flags(operator.opcode, (word & 1).into())?;
                said.in_range = self.keeps_form.then_some(InRange::Index(word >> 1));
            }
            Item::OffsetRange => {
                let width = fields.small()?;
                said.in_range = Some(InRange::Offsets(fields.offsets(width)?));
            }
            Item::Alignment => access.align = alignment(fields.next()?)?,
            Item::Ordering => access.ordering = AtomicOrdering::of_code(fields.next()?)?,
            Item::FailureOrdering => access.failure = AtomicOrdering::of_code(fields.next()?)?,
            Item::Update => access.update = AtomicUpdate::of_code(fields.next()?)?,
            Item::Scope => {
                access.scope = match fields.next()? {
                    0 => SyncScope::SINGLE_THREAD,
                    1 => SyncScope::SYSTEM,
                    number => *at(&self.scopes, number, "synchronisation scope")?,
                };
            }
            Item::Indices => {
                let indices =
                    fields.rest().iter().map(|&it| small(it)).collect::<Result<Vec<_>>>()?;
                operator.detail = self.ir.details.of_indices(&indices);
            }
            Item::Allocation => self.allocation(fields, said)?,
            Item::Cases => {
                self.companions.extend([self.ir.const_null(TypeId::I1)?; 2]);
                while !fields.is_empty() {
                    let case = self.value(fields.next()?, None)?;
                    self.companions.push(case);
                    self.push(Naming::Label, fields)?;
                }
            }
            Item::Incoming => {
                while let [distance, block, ref rest @ ..] = *fields.0 {
                    let value =
                        self.value(self.before(to_signed(distance) as u64), Some(said.ty))?;
                    self.operands.push(value);
                    self.companions.push(*at(&self.body.blocks, block, "block")?);
                    fields.0 = rest;
                }
            }
            // A filter is known by its type.
            Item::Clauses => (0..fields.next()?)
                .try_for_each(|_| fields.next().and_then(|_| self.push(Naming::Near, fields)))?,
            Item::Unwind => {
                self.push(Naming::Label, fields)?;
                self.operands[1..].rotate_right(1);
                operator.flags = OperatorFlags::UNWINDS;
            }
        }
        Ok(())
    }

    /// The opcode with a code, among those that `first` stands for. It works on values of `ty`.
    fn opcode(&self, first: Opcode, code: u64, ty: TypeId) -> Result<Opcode> {
        let on_floats = self.ir.types.family(ty) == Some(TypeFamily::Float);
        let other = Shape::Binary(if on_floats { TypeFamily::Integer } else { TypeFamily::Float });
        let fits = |it: &Opcode| {
            u64::from(it.code()) == code && first_of(*it) == first && it.shape() != other
        };
        Opcode::ALL
            .iter()
            .copied()
            .find(fits)
            .ok_or_else(|| unknown("for this type, the operation", code))
    }

    fn allocation(&mut self, fields: &mut Fields<'_>, said: &mut Said) -> Result<()> {
        let ((own, rest), operator) = (flags(ALLOCATION_FLAGS, fields.next()?), &mut said.operator);
        let (Detail::Address(ty), 1..) = (operator.detail, rest & ALLOCATION_HAS_TYPE) else {
            return Err(misuse!("an alloca does not give its type"));
        };
        let align = alignment(rest & 31 | rest >> 8 << 5)?;
        (operator.flags, operator.detail) = (own, Detail::Allocation(ty, align));
        let usual = self.ir.module(self.module).layout.stack_space();
        let space = if fields.is_empty() { usual } else { fields.small()? };
        said.ty = self.pointer(space, ty)?;
        Ok(())
    }
}
