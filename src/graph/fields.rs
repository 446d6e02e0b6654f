//! Reading and changing the fields of specialised nodes, through the schema.

use super::words::word;
use super::{Graph, Md};
use crate::dwarf::{Flags, Tag};
use crate::error::Result;
use crate::hash::IdMap;
use crate::schema::{Class, Field, Holds, INTERNED_BITS, Kind, Row, Slot};

/// The value of a field, as it is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Datum<'a> {
    /// A null operand, or an optional number that is not there.
    Absent,
    /// An operand. Strings, sizes and bounds are operands too.
    Operand(Md),
    /// A number, a flag set, a named constant or a boolean.
    Unsigned(u64),
    /// A negative number.
    Negative(i64),
    /// An integer past 64 bits, in decimal.
    Decimal(&'a [u8]),
}

/// Numbers too large for their slots, as strings of decimal digits.
#[derive(Default)]
pub(super) struct Numbers {
    digits: Vec<Md>,
    indices: IdMap<Md, u32>,
}

/// Set in an interned slot that holds an index, not the number itself.
const INDEX: u32 = 1 << (INTERNED_BITS - 1);

impl Graph {
    /// The stored form of a number that is within its row's range.
    #[inline]
    pub(crate) fn encode_number(&mut self, row: &Row, number: u64) -> Result<u32> {
        let shifted = number.saturating_add(row.optional.into());
        if !row.is_interned() || shifted < INDEX.into() {
            return Ok(shifted as u32);
        }
        self.intern_decimal(itoa::Buffer::new().format(number).as_bytes())
    }

    /// The stored form of an integer of any size. It has no leading zero or plus sign.
    pub(crate) fn encode_decimal(&mut self, row: &Row, decimal: &[u8]) -> Result<u32> {
        match str::from_utf8(decimal).ok().and_then(|digits| digits.parse().ok()) {
            Some(number) => self.encode_number(row, number),
            None => self.intern_decimal(decimal),
        }
    }

    fn intern_decimal(&mut self, decimal: &[u8]) -> Result<u32> {
        let digits = self.string(decimal)?;
        let Numbers { digits: all, indices } = &mut self.numbers;
        if all.len() >= INDEX as usize {
            return Err(past_limit!("a context holds at most {INDEX} different large numbers"));
        }
        Ok(*indices.entry(digits).or_insert_with(|| {
            all.push(digits);
            INDEX | (all.len() as u32 - 1)
        }))
    }

    /// A field in its stored form. Zero is null, absent, or the number zero.
    #[inline(always)]
    pub(crate) fn encoded(&self, md: Md, slot: Slot) -> u32 {
        match slot.word as usize {
            // A generic node's header operand may be in a block.
            1 if self.kind(md) == Kind::GenericNode => self.operands(md)[0].map_or(0, Md::bits),
            offset => slot.extract(self.words.get(md.at() + offset)),
        }
    }

    #[inline]
    pub(crate) fn decode(&self, row: &Row, encoded: u32) -> Datum<'_> {
        match row.holds {
            _ if row.operand.is_some() => word(encoded).map_or(Datum::Absent, Datum::Operand),
            _ if row.optional && encoded == 0 => Datum::Absent,
            Holds::Signed if (encoded as i32) < 0 => Datum::Negative((encoded as i32).into()),
            _ if encoded & INDEX != 0 && row.is_interned() => self.decode_interned(encoded),
            _ => Datum::Unsigned((encoded - u32::from(row.optional)).into()),
        }
    }

    #[cold]
    fn decode_interned(&self, encoded: u32) -> Datum<'_> {
        let digits = self.bytes(self.numbers.digits[(encoded & !INDEX) as usize]).unwrap_or(b"0");
        let text = str::from_utf8(digits).unwrap_or_default();
        let small =
            text.parse().map(Datum::Unsigned).or_else(|_| text.parse().map(Datum::Negative));
        small.unwrap_or(Datum::Decimal(digits))
    }

    /// Whether a field of a draft holds a negative number.
    pub(crate) fn is_negative(&self, draft: &super::Draft, field: Field) -> bool {
        let datum = draft.kind().find(field).map(|(row, _)| self.decode(row, draft.encoded(field)));
        matches!(datum, Some(Datum::Negative(_) | Datum::Decimal([b'-', ..])))
    }

    /// The value of a field, or `None` if the kind of `md` lacks it.
    #[inline]
    pub(crate) fn field(&self, md: Md, field: Field) -> Option<Datum<'_>> {
        let (row, slot) = self.kind(md).find(field)?;
        Some(self.decode(row, self.encoded(md, slot)))
    }

    /// The operand in a field. `None` if it is null, or `md` has no such operand.
    #[inline]
    pub(crate) fn link(&self, md: Md, field: Field) -> Option<Md> {
        let (row, slot) = self.kind(md).find(field)?;
        row.operand.and_then(|_| word(self.encoded(md, slot)))
    }

    /// The string in a field. Empty if it is null, or `md` has no such string.
    #[inline]
    pub(crate) fn text(&self, md: Md, field: Field) -> &[u8] {
        self.link(md, field).and_then(|string| self.bytes(string)).unwrap_or_default()
    }

    /// The operands of the tuple in a field. Empty if there is no tuple.
    pub(crate) fn list(&self, md: Md, field: Field) -> &[Option<Md>] {
        let tuple = self.link(md, field).filter(|&list| self.kind(list) == Kind::Tuple);
        tuple.map_or(&[], |tuple| self.operands(tuple))
    }

    /// The number in a field, be it plain or a constant operand such as a size. 0 if there is
    /// none. A negative one is in two's complement.
    // The checker asks in hundreds of places, and a copy in each adds up.
    #[inline(never)]
    pub(crate) fn number(&self, md: Md, field: Field) -> u64 {
        match self.field(md, field) {
            Some(Datum::Unsigned(number)) => number,
            Some(Datum::Negative(number)) => number as u64,
            Some(Datum::Operand(operand)) => self.integer(operand).map_or(0, |n| n.unsigned()),
            _ => 0,
        }
    }

    /// The DWARF tag, be it a field or fixed by the kind. `Tag(0)` for what has none.
    #[inline(never)]
    pub(crate) fn tag(&self, md: Md) -> Tag {
        match self.field(md, Field::Tag) {
            Some(Datum::Unsigned(tag)) => Tag(tag as u32),
            _ => self.kind(md).schema().tag,
        }
    }

    /// The `flags` of a type, a subprogram or a variable.
    #[inline]
    pub(crate) fn flags(&self, md: Md) -> Flags {
        Flags(self.number(md, Field::Flags) as u32)
    }

    /// Changes a field to a stored form. A uniqued node may merge or turn distinct.
    pub(crate) fn replace_field(&mut self, md: Md, field: Field, encoded: u32) -> Result<()> {
        let (row, slot) = self.kind(md).row(field)?;
        if field == Field::AtomGroup {
            self.note_atom_group(encoded);
        }
        match row.operand {
            Some(index) => return self.replace_operand(md, index.into(), word(encoded)),
            None => self.replace_word(md, slot.word.into(), |word| slot.insert(word, encoded)),
        }
        Ok(())
    }

    /// Changes an operand field, with no check against the schema.
    pub(crate) fn replace_link(&mut self, md: Md, field: Field, new: Option<Md>) -> Result<()> {
        self.replace_field(md, field, new.map_or(0, Md::bits))
    }

    /// Refuses an operand that the field's row does not admit.
    #[inline]
    pub(crate) fn check_link(&self, row: &Row, operand: Option<Md>) -> Result<()> {
        match operand {
            Some(md) if self.kind(md) == Kind::Placeholder && row.class.admits_nodes() => Ok(()),
            Some(md) => self.expect_node(md, row.class).map(drop),
            None if row.required && !row.nullable => {
                Err(misuse!("expected {}, got null", row.class))
            }
            None => Ok(()),
        }
    }

    /// Refuses what does not fit operand `index` of `md`, counted as LLVM counts.
    pub(crate) fn check_replacement(&self, md: Md, index: usize, new: Option<Md>) -> Result<()> {
        let kind = self.kind(self.expect(md, Class::NODE)?);
        self.operand(md, index)?;
        match kind.rows().iter().find(|row| row.operand.map(usize::from) == Some(index)) {
            Some(row) => self.check_link(row, new).map_err(|error| error.about(row.field)),
            None if new.is_none() || matches!(kind, Kind::Tuple | Kind::GenericNode) => Ok(()),
            None => Err(misuse!("operand {index} of a {kind} belongs to no field")),
        }
    }

    /// Like [`Graph::check_replacement`], for an operand of a copy of `md`, which the error names.
    pub(crate) fn check_substitute(&self, md: Md, index: usize, new: Option<Md>) -> Result<()> {
        let fits = new.map_or(Ok(()), |new| self.check_operand(new, None));
        (fits.and_then(|()| self.check_replacement(md, index, new)))
            .map_err(|error| error.about(format_args!("in {}", self.describe(md))))
    }

    /// Gives a distinct node all the fields of a draft of its kind.
    pub(crate) fn overwrite(&mut self, md: Md, draft: &super::Draft) -> Result<()> {
        let mut fields = draft.kind().fields();
        fields.try_for_each(|field| self.replace_field(md, field, draft.encoded(field)))
    }

    /// The operands as LLVM's own accessors show them: without the trailing nulls that it trims,
    /// and with a global variable's name a second time.
    pub(crate) fn visible_operands(&self, md: Md) -> impl ExactSizeIterator<Item = Option<Md>> {
        let (kind, mut operands) = (self.kind(md), self.operands(md));
        if kind.schema().least_operands < kind.schema().operands {
            while let [rest @ .., None] = operands
                && rest.len() >= kind.schema().least_operands.into()
            {
                operands = rest;
            }
        }
        let source = move |index| {
            if (kind, index) == (Kind::GlobalVariable, 4) { 1 } else { index }
        };
        (0..operands.len()).map(move |index| operands[source(index)])
    }
}
