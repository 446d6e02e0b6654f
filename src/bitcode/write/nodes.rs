//! Specialised nodes, written through the schema.

use super::super::codes::function;
use super::super::forms::{SIZES_ARE_METADATA, mend_accessors, sizes_bit};
use super::Writer;
use super::tables::words;
use crate::code::Integer;
use crate::dwarf::DW_ATE_signed_fixed;
use crate::error::Result;
use crate::graph::{Datum, Md};
use crate::limits;
use crate::schema::{Coding, Field, Holds, Kind, Layout, Row};

const LOCATION: &Layout = &Layout::of(Kind::Location);

impl Writer<'_> {
    /// Gathers a node's record, with the fields that the release has.
    pub(super) fn specialised(&mut self, md: Md, is_distinct: bool) -> Result<()> {
        let (graph, kind) = (&self.ir.graph, self.ir.graph.kind(md));
        match kind {
            // Half of all nodes are locations, whose rows are unrolled here.
            Kind::Location => self.fields(md, LOCATION)?,
            _ => self.fields(md, kind.layout())?,
        }
        let sizes = if self.release >= SIZES_ARE_METADATA { sizes_bit(kind) } else { 0 };
        self.record[0] |= u64::from(kind.schema().version) | sizes | u64::from(is_distinct);
        match kind {
            Kind::GenericNode => self
                .record
                .extend(graph.operands(md)[1..].iter().map(|&it| self.metadata.reference(it))),
            Kind::Enumerator | Kind::FixedPointType => self.spread_integers(md)?,
            _ => mend_accessors(kind, self.release, &mut self.record),
        }
        Ok(())
    }

    #[inline(always)]
    fn fields(&mut self, md: Md, layout: &Layout) -> Result<()> {
        let (graph, mut record, mut length) = (&self.ir.graph, std::mem::take(&mut self.record), 1);
        record.resize(layout.record_length, 0);
        for (row, &slot) in layout.schema.rows.iter().zip(&layout.row_slots) {
            if row.since <= self.release {
                length = length.max(usize::from(row.in_record) + 1);
                let encoded = graph.encoded(md, slot);
                if encoded != 0 || !row.is_zero_in_record() {
                    let operand = self.field(row, encoded);
                    record[usize::from(row.in_record)] |=
                        operand.map_err(|it| it.about(format_args!("field '{}'", row.field)))?;
                }
            }
        }
        record.truncate(length);
        self.record = record;
        Ok(())
    }

    /// What a field adds to its operand. An integer of any size is left for later.
    #[inline(always)]
    fn field(&self, row: &Row, encoded: u32) -> Result<u64> {
        let graph = &self.ir.graph;
        let number = match graph.decode(row, encoded) {
            Datum::Operand(size)
                if matches!(row.holds, Holds::Size) && self.release < SIZES_ARE_METADATA =>
            {
                return Ok(graph
                    .integer(size)
                    .ok_or_else(|| misuse!("it is no number"))?
                    .unsigned());
            }
            Datum::Operand(md) => {
                return Ok(self.metadata.number(md) + u64::from(row.coding != Coding::FromZero));
            }
            Datum::Absent => {
                ensure!(row.nullable || !row.required, "it cannot be null");
                return Ok(if let Coding::AbsentAs(absent) = row.coding { absent } else { 0 });
            }
            Datum::Unsigned(number) => number,
            Datum::Negative(number) => number as u64,
            Datum::Decimal(_) => 0,
        };
        Ok(match row.coding {
            Coding::Packed(shift) => number << shift,
            Coding::IfTopBit(is_set) => u64::from(is_set) << 63 | number,
            Coding::Whole => number + u64::from(row.optional),
            Coding::AbsentAs(_) | Coding::FromZero => number,
        })
    }

    /// Puts the words of each integer of any size in the place of its one operand.
    fn spread_integers(&mut self, md: Md) -> Result<()> {
        let (graph, kind) = (&self.ir.graph, self.ir.graph.kind(md));
        let is_signed = match kind {
            Kind::Enumerator => graph.number(md, Field::IsUnsigned) == 0,
            _ => graph.number(md, Field::Encoding) == DW_ATE_signed_fixed.into(),
        };
        for row in kind.rows().iter().rev().filter(|row| matches!(row.holds, Holds::Big)) {
            let integer = match graph.field(md, row.field) {
                Some(Datum::Decimal([b'-', digits @ ..])) => {
                    Integer::from_digits(limits::INTEGER_TYPE_BITS, digits, 10, true)?
                }
                Some(Datum::Decimal(digits)) => {
                    Integer::from_digits(limits::INTEGER_TYPE_BITS, digits, 10, false)?
                }
                Some(Datum::Negative(number)) => Integer::Small(number),
                _ => Integer::from_words(65, &[graph.number(md, row.field)], false)?,
            };
            let needed = integer.signed_bits() - u32::from(!is_signed && !integer.is_negative());
            let width = needed
                .max(graph.number(md, Field::BitWidth) as u32)
                .clamp(1, limits::INTEGER_TYPE_BITS);
            let mut words = words(&integer, width);
            match kind.find(Field::BitWidth) {
                Some((own, _)) => self.record[usize::from(own.in_record)] = width.into(),
                None => words.insert(0, (words.len() as u64) << 32 | u64::from(width)),
            }
            self.record.splice(usize::from(row.in_record)..=row.in_record.into(), words);
        }
        Ok(())
    }

    /// Writes the location of the last instruction. Its record is that of a node, but for the first
    /// operand and for a scope that counts from 1.
    pub(super) fn location(&mut self, location: Md) -> Result<()> {
        if self.body.location.replace(location) == Some(location) {
            self.out.record(function::SAME_LOCATION, &[]);
            return Ok(());
        }
        self.specialised(self.adaptation.content(location), false)?;
        self.record[3] += 1;
        self.out.record(function::LOCATION, &self.record[1..]);
        self.record.clear();
        Ok(())
    }
}
