//! Instructions and constant expressions, written through their forms.

use super::super::bits::from_signed;
use super::super::forms::{ALLOCATION_FLAGS, ALLOCATION_HAS_TYPE, FlagBits, Form, Item, Naming};
use super::super::forms::{Order, flag_bits};
use super::Writer;
use crate::code::{
    Access, Align, Detail, Expression, InRange, Opcode, Operator, OperatorFlags, TypeKind,
};
use crate::code::{TypeId, ValueId};
use crate::error::Result;

#[inline]
pub(super) fn alignment(align: Option<Align>) -> u64 {
    align.map_or(0, |align| u64::from(align.bytes().ilog2()) + 1)
}

#[inline]
pub(super) fn flag_word(bits: FlagBits, flags: OperatorFlags) -> u64 {
    let candidates = if flags == OperatorFlags::NONE { &[] } else { bits };
    candidates.iter().fold(0, |word, &(flag, bit)| word | u64::from(flags.contains(flag)) << bit)
}

impl Writer<'_> {
    /// How far a number lies before that of the next result.
    #[inline]
    pub(super) fn distance(&self, number: u64) -> u64 {
        self.body.next.wrapping_sub(number as u32).into()
    }

    #[inline]
    fn label(&self, block: ValueId) -> Result<u64> {
        match self.ir.function_of(block) == self.body.function {
            true => self.block_index(block),
            false => Err(self.out_of_reach(block)),
        }
    }

    pub(super) fn put(&mut self, naming: Naming, value: ValueId) -> Result<()> {
        let number = match naming {
            Naming::Label => return self.label(value).map(|index| self.record.push(index)),
            Naming::Of(TypeId::METADATA) => {
                self.ir.metadata_in(value).map_or(0, |md| self.metadata.number(md))
            }
            _ => self.number(value).or_else(|error| self.metadata_in_place(value).ok_or(error))?,
        };
        if let Naming::Typed | Naming::TypedFar = naming {
            self.put_type(self.ir.type_of(value))?;
        }
        self.record.push(match naming {
            Naming::Far | Naming::TypedFar => number,
            _ => self.distance(number),
        });
        match naming {
            Naming::Near if number >= self.body.next.into() => {
                self.put_type(self.ir.type_of(value))
            }
            _ => Ok(()),
        }
    }

    /// Where any value can stand, metadata is told by its type, which only what is still to come
    /// has. So its number has to be past those of the values.
    #[cold]
    fn metadata_in_place(&mut self, value: ValueId) -> Option<u64> {
        let number = self.metadata.number(self.ir.metadata_in(value)?);
        self.metadata.needed_padding = self.metadata.needed_padding.max(self.body.next);
        Some(number)
    }

    pub(super) fn put_all(&mut self, naming: Naming, values: &[ValueId]) -> Result<()> {
        values.iter().try_for_each(|&value| self.put(naming, value))
    }

    /// Gathers the record of an instruction or a constant whose operands suit it.
    pub(super) fn operation(
        &mut self,
        id: ValueId,
        form: &Form,
        expression: &Expression,
    ) -> Result<()> {
        let mut values = std::mem::take(&mut self.body.values);
        values.clear();
        values.extend(self.ir.operands(id));
        match form.order {
            Order::Same if expression.operator.flags.contains(OperatorFlags::UNWINDS) => {
                values[1..].rotate_left(1)
            }
            Order::Same => {}
            Order::Reversed => values.reverse(),
            Order::LastFirst => values.rotate_right(1),
            Order::FirstLast => values.rotate_left(1),
        }
        let mut rest = &values[..];
        form.items.iter().try_for_each(|&item| self.item(id, item, expression, &mut rest))?;
        self.body.values = values;
        Ok(())
    }

    /// `values` are those that have not been written yet.
    #[inline]
    fn item(
        &mut self,
        id: ValueId,
        item: Item,
        expression: &Expression,
        values: &mut &[ValueId],
    ) -> Result<()> {
        let (ir, Operator { opcode, flags, detail }) = (self.ir, expression.operator);
        let access = if let Detail::Access(access) = detail { access } else { Access::default() };
        let operand = match (item, detail) {
            (Item::One(naming) | Item::Maybe(naming), _) => {
                return values.split_off_first().map_or(Ok(()), |&value| self.put(naming, value));
            }
            (Item::Rest(naming), _) => return self.put_all(naming, values),
            (Item::Unwind, _) => return self.put_all(Naming::Label, values),
            (Item::Counted(naming), _) => {
                let count =
                    values.len().saturating_sub(flags.contains(OperatorFlags::UNWINDS).into());
                self.record.push(count as u64);
                return self.put_all(naming, values.split_off(..count).unwrap_or_default());
            }
            (Item::Mask(naming), Detail::Mask(mask)) => return self.put(naming, mask),
            (Item::Code, _) => opcode.code().into(),
            (Item::ResultType, _) => self.ty(ir.type_of(id))?,
            (Item::ElementType, Detail::Address(ty) | Detail::Allocation(ty, _)) => self.ty(ty)?,
            (Item::Predicate, Detail::Predicate(predicate)) => predicate.number().into(),
            (Item::AllFlags, _) => match flag_word(flag_bits(opcode), flags) {
                0 if opcode != Opcode::GetElementPtr => return Ok(()),
                word => word,
            },
            (Item::Flag(flag), _) => flags.contains(flag).into(),
            (Item::IndexRange | Item::OffsetRange, _) => match expression.in_range {
                Some(InRange::Index(index)) => {
                    u64::from(index) << 1 | flag_word(flag_bits(opcode), flags) & 1
                }
                Some(InRange::Offsets([start, end])) => {
                    let space = ir.types.address_space(ir.type_of(id)).unwrap_or(0);
                    let width = ir.module(self.module).layout.pointer_bits(space).min(64);
                    self.record.extend([width.into(), from_signed(start)]);
                    from_signed(end)
                }
                None => return Ok(()),
            },
            (Item::Alignment, _) => alignment(access.align),
            (Item::Ordering, _) => access.ordering.code(),
            (Item::FailureOrdering, _) => access.failure.code(),
            (Item::Scope, _) => self.scope(access.scope),
            (Item::Update, _) => access.update.code(),
            (Item::Indices, _) => {
                self.record.extend(ir.details.indices(detail).iter().map(|&it| u64::from(it)));
                return Ok(());
            }
            (Item::Allocation, Detail::Allocation(_, align)) => {
                let (align, own) = (alignment(align), flag_word(ALLOCATION_FLAGS, flags));
                self.record.push(align >> 5 << 8 | align & 31 | own | ALLOCATION_HAS_TYPE);
                let usual = ir.module(self.module).layout.stack_space();
                match ir.types.address_space(ir.type_of(id)).filter(|&space| space != usual) {
                    Some(space) => space.into(),
                    None => return Ok(()),
                }
            }
            (Item::Cases | Item::Incoming | Item::Clauses, _) => {
                return self.pairs(id, item, values);
            }
            _ => return Ok(()),
        };
        self.record.push(operand);
        Ok(())
    }

    /// Writes values, each beside what goes with it.
    fn pairs(&mut self, id: ValueId, item: Item, values: &[ValueId]) -> Result<()> {
        let ir = self.ir;
        let companions = ir.companions(id).iter().skip(ir.operands(id).len() - values.len());
        if let Item::Clauses = item {
            self.record.push(values.len() as u64);
            return values.iter().try_for_each(|&clause| {
                let is_filter = matches!(ir.types[ir.type_of(clause)], TypeKind::Array { .. });
                self.record.push(is_filter.into());
                self.put(Naming::Near, clause)
            });
        }
        for (&value, &companion) in values.iter().zip(companions) {
            let pair = match item {
                Item::Cases => [self.number(companion)?, self.label(value)?],
                _ => [
                    from_signed((self.distance(self.number(value)?) as i32).into()),
                    self.label(companion)?,
                ],
            };
            self.record.extend(pair);
        }
        Ok(())
    }
}
