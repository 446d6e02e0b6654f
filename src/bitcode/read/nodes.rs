//! Specialised nodes, read through the schema.

use super::super::forms::{mend_accessors, sizes_bit};
use super::Reader;
use super::fields::{Fields, integer, small, too_short};
use super::metadata::storage;
use crate::dwarf::DW_ATE_signed_fixed;
use crate::error::Result;
use crate::graph::{Draft, Md, Storage};
use crate::schema::{Coding, Field, Holds, Kind, Row};
use crate::version::OLDEST_LLVM;

impl Reader<'_> {
    pub(super) fn specialised(&mut self, kind: Kind, operands: &[u64]) -> Result<Md> {
        let made = match kind {
            Kind::Enumerator | Kind::FixedPointType | Kind::ObjCProperty => {
                let plain = self.plain_operands(kind, operands.to_vec())?;
                self.node(kind, &plain)
            }
            _ => self.node(kind, operands),
        };
        made.map_err(|error| error.about(kind))
    }

    /// The location of an instruction. Its record is that of a node, but for the first operand and
    /// for a scope that counts from 1.
    pub(super) fn location(&mut self, operands: &[u64]) -> Result<Md> {
        let &[line, column, scope, inlined_at, ref rest @ ..] = operands else {
            return Err(too_short());
        };
        let column = if column > u16::MAX.into() { 0 } else { column };
        let scope_node = self.defined(scope.wrapping_sub(1))?;
        let site = inlined_at.checked_sub(1).map(|it| self.defined(it)).transpose()?;
        if Fields(rest).end().is_ok()
            && let Ok(plain) = self.ir.graph.location(small(line)?, column as u32, scope_node, site)
        {
            return Ok(plain);
        }
        self.specialised(
            Kind::Location,
            &[&[0, line, column, scope - 1, inlined_at], rest, &[0]].concat(),
        )
    }

    /// Leaves one operand for each field. An integer of any size becomes its stored form.
    fn plain_operands(&mut self, kind: Kind, mut operands: Vec<u64>) -> Result<Vec<u64>> {
        mend_accessors(kind, self.known_release(), &mut operands);
        for row in kind.rows().iter().filter(|row| matches!(row.holds, Holds::Big)) {
            let given =
                |field| kind.find(field).and_then(|it| operands.get(usize::from(it.0.in_record)));
            let at = usize::from(row.in_record);
            let mut fields = Fields(operands.get(at..).ok_or_else(too_short)?);
            let (width, words, is_signed) = match given(Field::BitWidth) {
                Some(&width) => (width, fields.rest(), operands[0] & 2 == 0),
                None => {
                    let (sizes, signed) = (fields.next()?, DW_ATE_signed_fixed.into());
                    (
                        sizes & 0xffff_ffff,
                        fields.take(sizes >> 32)?,
                        given(Field::Encoding) == Some(&signed),
                    )
                }
            };
            let (mut digits, end) = (Vec::new(), operands.len() - fields.0.len());
            self.spend(words.len().pow(2).min(1 << 20))?;
            integer(small(width)?.saturating_add((!is_signed).into()), words)?
                .write_decimal(&mut digits);
            operands.splice(at..end, [self.ir.graph.encode_decimal(row, &digits)?.into()]);
        }
        Ok(operands)
    }

    #[inline]
    fn node(&mut self, kind: Kind, operands: &[u64]) -> Result<Md> {
        let (layout, mut draft) = (kind.layout(), Draft::new(kind));
        let (first, sizes_bit) = (*operands.first().ok_or_else(too_short)?, sizes_bit(kind));
        let (mut storage, mut rest_of_first) = (storage(first), first & !(1 | sizes_bit));
        // The map may have the type already, which must not get this one's operands later.
        let is_mapped = kind == Kind::CompositeType && self.ir.graph.has_type_map();
        let waits_as = if is_mapped { Storage::Uniqued } else { storage };
        for (row, &slot) in layout.schema.rows.iter().zip(&layout.row_slots) {
            let encoded = match (operands.get(usize::from(row.in_record)), row.coding) {
                (Some(0), _) if row.is_zero_in_record() && row.default == 0 && !row.optional => {
                    continue;
                }
                (Some(&number), _)
                    if matches!(row.holds, Holds::Size) && first & sizes_bit == 0 =>
                {
                    self.ir.quantity(row, number.into()).map(Md::bits)
                }
                (Some(&operand), _) => self.field(row, operand, waits_as),
                // A file has `source` only if it has one.
                (None, _) if row.since > OLDEST_LLVM || matches!(row.holds, Holds::ExactText) => {
                    continue;
                }
                (None, _) => Err(too_short()),
            };
            let encoded = encoded.map_err(|it| it.about(format_args!("field '{}'", row.field)))?;
            if let (0, Coding::Packed(shift)) = (row.in_record, row.coding) {
                rest_of_first &= !(row.max << shift);
            }
            draft.put(slot, encoded);
        }
        ensure!(rest_of_first == layout.schema.version.into(), "its form {first} is not known");
        let more = operands.get(layout.record_length..).unwrap_or_default();
        match kind {
            Kind::GenericNode => self.operands_into(&mut draft.more_operands, more, 1, storage)?,
            _ => Fields(more).end()?,
        }
        draft.check_combination()?;
        if draft.must_be_distinct() {
            storage = Storage::Distinct;
        }
        match self.former {
            // Its types are found again by their places in a list.
            Some(_) => self.ir.graph.node(&draft, storage),
            None => self.ir.graph.node_as_read(&draft, storage),
        }
    }

    /// The stored form of a field.
    #[inline]
    fn field(&mut self, row: &Row, operand: u64, storage: Storage) -> Result<u32> {
        if let Some(index) = row.operand {
            let number = operand.saturating_add((row.coding == Coding::FromZero).into());
            ensure!(number != 0 || row.nullable || !row.required, "it cannot be null");
            let md = match (row.holds, number) {
                (Holds::Text | Holds::ExactText, 1..) => {
                    let string = self.ir.graph.expect(self.defined(number - 1)?, Kind::String)?;
                    let is_empty = matches!(row.holds, Holds::Text)
                        && self.ir.graph.bytes(string) == Some(b"");
                    (!is_empty).then_some(string)
                }
                _ => self.operand(number, index.into(), storage)?,
            };
            return Ok(md.map_or(0, Md::bits));
        }
        let number = match row.coding {
            Coding::Packed(shift) => Some(operand >> shift & row.max),
            Coding::AbsentAs(absent) => (operand != absent).then_some(operand),
            Coding::IfTopBit(is_set) => {
                (operand >> 63 == is_set.into()).then_some(operand << 1 >> 1)
            }
            _ => operand.checked_sub(row.optional.into()),
        };
        match (number, row.holds) {
            (None, _) => Ok(0),
            (Some(number), Holds::Signed | Holds::Big) => Ok(number as u32),
            (Some(number), _) if row.is_plain_number() && number <= row.max => Ok(number as u32),
            (Some(number), _) => self.ir.encode_integer(row, number.into()),
        }
    }
}
