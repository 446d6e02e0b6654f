//! Constants. One can be made from others that come later in its block.

use super::super::bits::to_signed;
use super::super::codes::constant;
use super::super::forms::EXPRESSIONS;
use super::fields::{Fields, at, integer, missing};
use super::{Reader, too_large, unknown};
use crate::builder::code::{const_signed_pointer, float_kind};
use crate::code::ValueId;
use crate::code::{Constant, Expression, Float, FloatKind, InlineAsm, Integer, TypeId, TypeKind};
use crate::error::Result;
use crate::hash::{ContentMap, IdMap};
use crate::module::{GlobalClass, Parts};

#[derive(Default)]
pub(super) struct Constants {
    /// While a constant is read, the numbers of its parts that have not been made yet.
    pub(super) lacking: Option<Vec<u64>>,
    /// By function and index, the blocks that have an address and are still to come.
    pub(super) blocks: ContentMap<(ValueId, u64), ValueId>,
    /// The blocks of the functions in which an address has been looked up.
    listed: IdMap<ValueId, Vec<ValueId>>,
    /// How many constants the text of one that has operands spells. Sharing can double that at
    /// each level.
    weights: IdMap<ValueId, u64>,
}

/// A constant that waits for its parts.
struct Waiting {
    number: u64,
    offset: usize,
    ty: TypeId,
    code: u32,
    operands: Box<[u64]>,
    is_tried: bool,
}

impl Reader<'_> {
    pub(super) fn constant_block(&mut self) -> Result<()> {
        let (mut ty, mut waiting) = (TypeId::I32, Vec::new());
        self.records(&mut |reader, code, mut fields| {
            if code == constant::SET_TYPE {
                return reader.ty(&mut fields).map(|new| ty = new);
            }
            reader.spend(128)?;
            let made = reader.try_constant(ty, code, fields)?.ok();
            if made.is_none() {
                let (number, offset) = (reader.values.len() as u64, reader.offset);
                waiting.push(Waiting {
                    number,
                    offset,
                    ty,
                    code,
                    operands: fields.0.into(),
                    is_tried: false,
                });
            }
            reader.values.push(made);
            Ok(())
        })?;
        let mut stack = Vec::from_iter((0..waiting.len()).rev());
        while let Some(&index) = stack.last() {
            let Waiting { number, offset, ty, code, ref operands, is_tried } = waiting[index];
            if self.values[number as usize].is_some() {
                stack.pop();
                continue;
            }
            self.offset = offset;
            match self.try_constant(ty, code, Fields(operands))? {
                Ok(made) => self.values[number as usize] = Some(made),
                Err(_) if is_tried => return Err(misuse!("a constant is made from itself")),
                Err(lacking) => {
                    waiting[index].is_tried = true;
                    for part in lacking {
                        let found = waiting.binary_search_by_key(&part, |it| it.number);
                        stack.push(found.map_err(|_| missing("constant", part))?);
                    }
                }
            }
        }
        Ok(())
    }

    /// The constant, or the numbers of the parts that it has to wait for.
    fn try_constant(
        &mut self,
        ty: TypeId,
        code: u32,
        mut fields: Fields<'_>,
    ) -> Result<Result<ValueId, Vec<u64>>> {
        self.constants.lacking = Some(Vec::new());
        self.operands.clear();
        let made = self.constant(self.ir.types.data(ty)?, code, &mut fields);
        if let Some(lacking) = self.constants.lacking.take().filter(|it| !it.is_empty()) {
            return Ok(Err(lacking));
        }
        let (made, weights) = (made?, &mut self.constants.weights);
        if !self.operands.is_empty() {
            let weight = |part: &ValueId| match self.ir.as_constant(*part) {
                Some(Constant::Data(bytes)) => bytes.len() as u64,
                _ => weights.get(part).copied().unwrap_or(1),
            };
            let weight = self.operands.iter().map(weight).fold(1, u64::saturating_add);
            if weight > self.allowance / 16 {
                return Err(too_large());
            }
            weights.insert(made, weight);
        }
        fields.end().map(|()| Ok(made))
    }

    /// Takes the values with these numbers as the operands. It is an error if one has to wait.
    fn parts(&mut self, numbers: &[u64]) -> Result<()> {
        for &number in numbers {
            let part = self.value(number, None)?;
            self.operands.push(part);
        }
        self.check_complete()
    }

    /// Stops at an error that nobody sees, so that no constant is made from a stand-in.
    fn check_complete(&self) -> Result<()> {
        ensure!(self.constants.lacking.as_ref().is_none_or(Vec::is_empty), "");
        Ok(())
    }

    fn constant(&mut self, ty: TypeId, code: u32, fields: &mut Fields<'_>) -> Result<ValueId> {
        let made = match code {
            constant::NULL => self.ir.const_null(ty)?,
            constant::UNDEF => self.ir.const_undef(ty)?,
            constant::POISON => self.ir.const_poison(ty)?,
            constant::INTEGER
            | constant::BYTE
            | constant::WIDE_INTEGER
            | constant::WIDE_BYTE
            | constant::FLOAT => {
                let lane = self.number(self.ir.types.scalar(ty), code, fields)?;
                self.spend(
                    self.ir.types.lanes(ty).map_or(0, |it| 32 * it.0.min(1 << 16) as usize),
                )?;
                self.ir.const_splat(ty, lane)?
            }
            constant::STRING | constant::C_STRING | constant::DATA => {
                let (stride, mut bytes) = (self.ir.data_stride(ty).unwrap_or(1), Vec::new());
                fields.rest().iter().for_each(|it| bytes.extend(&it.to_le_bytes()[..stride]));
                bytes.extend((code == constant::C_STRING).then_some(0));
                self.ir.const_data(ty, &bytes)?
            }
            constant::AGGREGATE => {
                self.parts(fields.rest())?;
                self.ir.const_aggregate(ty, &self.operands)?
            }
            constant::ASSEMBLY => {
                let (signature, options) = (self.ty(fields)?, fields.next()?);
                if options >> InlineAsm::OPTIONS.len() != 0 {
                    return Err(unknown("the set of options for assembly", options));
                }
                let options = std::array::from_fn(|bit| options >> bit & 1 != 0);
                let (code, constraints) = (fields.counted_text()?, fields.counted_text()?);
                self.ir.inline_asm(InlineAsm { signature, code, constraints, options })?
            }
            constant::BLOCK_ADDRESS | constant::DSO_LOCAL_EQUIVALENT | constant::NO_CFI => {
                self.parts(&fields.take(2)?[1..])?;
                self.about_global(ty, code, fields)?
            }
            constant::SIGNED_POINTER | constant::DEACTIVATED_POINTER => {
                self.parts(fields.take(if code == constant::SIGNED_POINTER { 4 } else { 5 })?)?;
                let plain =
                    const_signed_pointer(self.ir, std::array::from_fn(|it| self.operands[it]))?;
                match self.operands.len() {
                    4 => plain,
                    _ => self.ir.intern_constant(
                        self.ir.type_of(plain),
                        Constant::PtrAuth,
                        &self.operands,
                    )?,
                }
            }
            _ => {
                let form =
                    EXPRESSIONS.of_code(code).ok_or_else(|| unknown("the constant", code))?;
                let Expression { operator, in_range } =
                    self.operation(form, fields, &mut { ty })?;
                self.check_complete()?;
                let result =
                    self.ir.result_type(Parts::new(operator, &self.operands).of_type(ty))?;
                let ty = if self.ir.types.same(result, ty) { ty } else { result };
                let expression = Constant::Expression(Expression { operator, in_range }.into());
                self.ir.intern_constant(ty, expression, &self.operands)?
            }
        };
        self.ir.check_type(made, ty).map(|()| made)
    }

    fn number(&mut self, ty: TypeId, code: u32, fields: &mut Fields<'_>) -> Result<ValueId> {
        let number = match (code, &self.ir.types[ty]) {
            (constant::FLOAT, _) => {
                let kind = float_kind(&self.ir.types, ty)?;
                let first = u128::from(fields.next()?);
                let second = u128::from(if kind.bits() > 64 { fields.next()? } else { 0 });
                Constant::Float(Float::from_bits(
                    kind,
                    match kind {
                        FloatKind::X86Fp80 => first << 16 | second & 0xffff,
                        _ => second << 64 | first,
                    },
                ))
            }
            (
                constant::INTEGER | constant::BYTE,
                &(TypeKind::Integer(width) | TypeKind::Byte(width)),
            ) => Constant::Integer(Integer::from_signed(width, to_signed(fields.next()?))),
            (_, &(TypeKind::Integer(width) | TypeKind::Byte(width))) => {
                Constant::Integer(integer(width, fields.rest())?)
            }
            _ => return Err(misuse!("an integer cannot be of type {}", self.ir.types.shown(ty))),
        };
        self.ir.intern_constant(ty, number, &[])
    }

    /// A constant whose one operand so far is a global.
    fn about_global(&mut self, ty: TypeId, code: u32, fields: &mut Fields<'_>) -> Result<ValueId> {
        let global = self.operands[0];
        self.ir.global(global)?;
        let spaces = [ty, self.ir.type_of(global)].map(|it| self.ir.types.address_space(it));
        let is_pointer = spaces[0] == spaces[1] && self.ir.types.lanes(ty).is_none();
        ensure!(is_pointer, "an address cannot be of type {}", self.ir.types.shown(ty));
        if code != constant::BLOCK_ADDRESS {
            let constant = if code == constant::NO_CFI {
                Constant::NoCfi
            } else {
                Constant::DsoLocalEquivalent
            };
            return self.ir.intern_constant(ty, constant, &[global]);
        }
        let (index, Constants { blocks, listed, .. }) = (fields.next()?, &mut self.constants);
        let block = if self.ir.global_of(global, GlobalClass::Function)?.blocks.first.is_some() {
            *at(
                listed.entry(global).or_insert_with(|| self.ir.blocks(global).collect()),
                index,
                "block",
            )?
        } else if let Some(&block) = blocks.get(&(global, index)) {
            block
        } else {
            *blocks.entry((global, index)).or_insert(self.ir.create_block(b"")?)
        };
        self.ir.block_address(block, ty)
    }

    pub(super) fn check_awaited_blocks(&self) -> Result<()> {
        self.constants.blocks.keys().min().map_or(Ok(()), |&(function, index)| {
            let function = self.ir.describe_global(function);
            Err(misuse!(
                "the address of block {index} of {function} is taken, and it has none such"
            ))
        })
    }
}
