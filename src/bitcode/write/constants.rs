//! Constants: those of the module, and those that only one function uses.

use std::ops::Range;

use super::super::bits::from_signed;
use super::super::codes::constant;
use super::super::forms::EXPRESSIONS;
use super::tables::words;
use super::{Writer, blocks};
use crate::code::{
    Constant, Detail, Expression, Float, FloatKind, InRange, InlineAsm, Integer, Opcode,
};
use crate::code::{OperatorFlags, TypeId, TypeKind, ValueId};
use crate::error::Result;

impl Writer<'_> {
    /// Gives a value a number for now, if it is a constant that has none.
    #[inline]
    pub(super) fn note_constant(&mut self, value: ValueId) {
        if self.values.stored(value) == 0 && self.ir.as_constant(value).is_some() {
            self.values.add(value);
        }
    }

    /// Adds the parts of the constants from `first` on, and numbers all of those for good. Like
    /// types go together, so that few records have to change the type.
    pub(super) fn number_constants(&mut self, first: usize) -> Result<Range<usize>> {
        let (ir, mut keyed) = (self.ir, Vec::new());
        while let Some(&value) = self.values.order.get(first + keyed.len()) {
            ir.check_understood(value)?;
            ir.operands(value).iter().for_each(|&part| self.note_constant(part));
            if let Some(Detail::Mask(mask)) = ir.expression_in(value).map(|it| it.detail) {
                self.note_constant(mask);
            }
            let has_parts = u64::from(!ir.operands(value).is_empty());
            keyed.push(has_parts << 63 | self.ty(ir.type_of(value))? << 32 | keyed.len() as u64);
        }
        keyed.sort_unstable();
        let found = self.values.order.split_off(first);
        keyed.into_iter().for_each(|key| self.values.add(found[key as u32 as usize]));
        Ok(first..self.values.order.len())
    }

    pub(super) fn constants(&mut self, numbers: Range<usize>) -> Result<()> {
        if numbers.is_empty() {
            return Ok(());
        }
        self.out.enter(&blocks::CONSTANTS);
        let mut last_type = None;
        for number in numbers {
            let value = self.values.order[number];
            let ty = self.ty(self.ir.type_of(value))?;
            if last_type.replace(ty) != Some(ty) {
                self.out.record(constant::SET_TYPE, &[ty]);
            }
            let code = self.constant(value)?;
            self.emit(code);
        }
        self.out.leave();
        Ok(())
    }

    fn put_numbers(&mut self, values: &[ValueId]) -> Result<()> {
        values.iter().try_for_each(|&value| self.number(value).map(|it| self.record.push(it)))
    }

    /// Gathers the record, and returns its code.
    fn constant(&mut self, id: ValueId) -> Result<u32> {
        let ir = self.ir;
        let (ty, operands) = (ir.type_of(id), ir.operands(id));
        Ok(match ir.constant(id)? {
            _ if ir.is_null(id) => constant::NULL,
            Constant::Null | Constant::Opaque(_) => constant::NULL,
            Constant::Undef => constant::UNDEF,
            Constant::Poison => constant::POISON,
            Constant::Integer(integer) => self.integer(ty, integer),
            Constant::Float(float) => self.float(*float),
            Constant::Data(bytes) => self.data(ty, bytes),
            Constant::Aggregate => self.put_numbers(operands).map(|()| constant::AGGREGATE)?,
            Constant::Expression(own) => {
                self.expression(id, self.adaptation.expression(id, own))?
            }
            Constant::InlineAsm(assembly) => self.assembly(assembly)?,
            Constant::PtrAuth => match operands {
                [plain @ .., symbol] if ir.is_null(*symbol) => {
                    self.put_numbers(plain).map(|()| constant::SIGNED_POINTER)?
                }
                _ => self.put_numbers(operands).map(|()| constant::DEACTIVATED_POINTER)?,
            },
            Constant::BlockAddress => {
                let (index, function) =
                    (self.block_index(operands[0])?, ir.function_of(operands[0]));
                self.put_type(ty).and(self.put_numbers(function.as_slice()))?;
                self.record.push(index);
                constant::BLOCK_ADDRESS
            }
            about @ (Constant::DsoLocalEquivalent | Constant::NoCfi) => {
                self.put_type(ty).and(self.put_numbers(operands))?;
                if *about == Constant::NoCfi {
                    constant::NO_CFI
                } else {
                    constant::DSO_LOCAL_EQUIVALENT
                }
            }
        })
    }

    fn integer(&mut self, ty: TypeId, integer: &Integer) -> u32 {
        let (width, is_byte) = (self.ir.types.scalar_bits(ty), self.ir.types.is_bytes(ty));
        if let (..=64, &Integer::Small(number)) = (width, integer) {
            self.record.push(from_signed(number));
            return if is_byte { constant::BYTE } else { constant::INTEGER };
        }
        self.record.extend(words(integer, width));
        if is_byte { constant::WIDE_BYTE } else { constant::WIDE_INTEGER }
    }

    fn float(&mut self, float: Float) -> u32 {
        let bits = float.bits();
        match float.kind() {
            FloatKind::X86Fp80 => self.record.extend([(bits >> 16) as u64, bits as u64 & 0xffff]),
            kind if kind.bits() > 64 => self.record.extend([bits as u64, (bits >> 64) as u64]),
            _ => self.record.push(bits as u64),
        }
        constant::FLOAT
    }

    fn data(&mut self, ty: TypeId, bytes: &[u8]) -> u32 {
        let (types, stride) = (&self.ir.types, self.ir.data_stride(ty).unwrap_or(1));
        let (code, bytes) = match (&types[ty], bytes) {
            (TypeKind::Array { element: TypeId::I8, .. }, [text @ .., 0]) if !text.contains(&0) => {
                (constant::C_STRING, text)
            }
            (TypeKind::Array { .. }, _) if stride == 1 => (constant::STRING, bytes),
            _ => (constant::DATA, bytes),
        };
        let number =
            |bytes: &[u8]| bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
        self.record.extend(bytes.chunks(stride).map(number));
        code
    }

    fn assembly(&mut self, assembly: &InlineAsm) -> Result<u32> {
        self.put_type(assembly.signature)?;
        self.record
            .push(assembly.options.iter().rev().fold(0, |bits, &it| bits << 1 | u64::from(it)));
        for text in [&assembly.code, &assembly.constraints] {
            self.record.push(text.len() as u64);
            self.put_text(text);
        }
        Ok(constant::ASSEMBLY)
    }

    fn expression(&mut self, id: ValueId, expression: Expression) -> Result<u32> {
        let opcode = expression.operator.opcode;
        // Every release has the two plainest forms of an address.
        let form = match (opcode, expression.operator.flags, expression.in_range) {
            (_, _, Some(InRange::Index(_))) => EXPRESSIONS.of_code(constant::MARKED_ADDRESS),
            (_, _, Some(_)) => EXPRESSIONS.of_code(constant::RANGED_ADDRESS),
            (Opcode::GetElementPtr, OperatorFlags::NONE, _) => {
                EXPRESSIONS.of_code(constant::PLAIN_ADDRESS)
            }
            (_, OperatorFlags::IN_BOUNDS, _) => EXPRESSIONS.of_code(constant::IN_BOUNDS_ADDRESS),
            _ => EXPRESSIONS.of_opcode(opcode),
        };
        let form = form.ok_or_else(|| misuse!("bitcode has no constant {}", opcode.name()))?;
        self.operation(id, form, &expression).map(|()| form.code)
    }
}
