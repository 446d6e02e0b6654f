//! One table row for each field of each kind of node.
//!
//! Construction, hashing, field access, reading, printing, bitcode, kind checks and comparison
//! all walk this table, so adding a field to a kind is one row in `table.rs`.

mod field;
mod kind;
mod layout;
#[cfg(test)]
pub(crate) mod reference;
mod row;
mod table;

pub use field::Field;
pub use kind::{Class, Kind};
pub(crate) use layout::{INTERNED_BITS, Layout, MAX_WORDS, Slot};
pub(crate) use row::{Coding, Holds, Printed, Row};

use crate::dwarf::Tag;
use crate::error::{Quoted, Result};
use crate::version::{NEWEST_LLVM, OLDEST_LLVM, Release};

/// What the table says about one kind.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Schema {
    pub(crate) rows: &'static [Row],
    /// How many operands LLVM gives the kind. Some stay null and belong to no field.
    pub(crate) operands: u8,
    /// LLVM leaves trailing null operands out, down to this many.
    pub(crate) least_operands: u8,
    /// The DWARF tag of a kind that has no `tag` field.
    pub(crate) tag: Tag,
    pub(crate) uniquing: Uniquing,
    /// The first known release that reads the kind.
    pub(crate) since: Release,
    /// The code of its record in bitcode. 0 if the rows do not describe that.
    pub(crate) record: u8,
    /// The bits of that record's first operand which tell it from older forms.
    pub(crate) version: u8,
}

/// When two uniqued nodes of a kind are the same node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Uniquing {
    /// When all their fields are equal.
    ByFields,
    /// Likewise, but integer bounds compare by value, whatever their types.
    BoundsByValue,
    /// Members of a type that has an identifier compare by name alone.
    MemberByName,
    /// Method declarations of a type that has an identifier compare by linkage name and template
    /// parameters alone.
    MethodByLinkageName,
    /// The kind cannot be uniqued.
    Never,
}

impl Schema {
    const fn new(operands: u8, rows: &'static [Row]) -> Schema {
        assert!(operands < 31, "a node's header counts up to 30 operands");
        assert!(rows.len() <= 32, "the reader has a bit for each of 32 rows");
        let (uniquing, since, least_operands) = (Uniquing::ByFields, OLDEST_LLVM, operands);
        Schema {
            rows,
            operands,
            least_operands,
            tag: Tag(0),
            uniquing,
            since,
            record: 0,
            version: 0,
        }
    }

    const fn trimmed_to(self, least_operands: u8) -> Schema {
        Schema { least_operands, ..self }
    }

    const fn tagged(self, tag: Tag) -> Schema {
        Schema { tag, ..self }
    }

    const fn uniqued(self, uniquing: Uniquing) -> Schema {
        Schema { uniquing, ..self }
    }

    const fn since(self, since: Release) -> Schema {
        Schema { since, ..self }
    }

    const fn record(self, record: u8) -> Schema {
        Schema { record, ..self }
    }

    const fn versioned(self, version: u8) -> Schema {
        Schema { version, ..self }
    }
}

impl Kind {
    #[inline]
    pub(crate) fn layout(self) -> &'static Layout {
        &layout::LAYOUTS[self as usize]
    }

    #[inline]
    pub(crate) fn schema(self) -> &'static Schema {
        &self.layout().schema
    }

    /// The kind whose record in bitcode has this code.
    #[inline]
    pub(crate) fn of_record(code: u32) -> Option<Kind> {
        static KINDS: [Option<Kind>; 64] = {
            let (mut kinds, mut index) = ([None; 64], 0);
            while index < Kind::ALL.len() {
                kinds[table::schema(Kind::ALL[index]).record as usize] = Some(Kind::ALL[index]);
                index += 1;
            }
            kinds[0] = None;
            kinds
        };
        *KINDS.get(code as usize)?
    }

    /// The kind's fields, in the order of the text.
    #[inline]
    pub(crate) fn rows(self) -> &'static [Row] {
        self.schema().rows
    }

    /// A bit for each of LLVM's operands whose row passes a test.
    pub(crate) fn operand_bits(self, test: impl Fn(&Row) -> bool) -> u32 {
        let indices = self.rows().iter().filter(|row| test(row)).filter_map(|row| row.operand);
        indices.fold(0, |bits, index| bits | 1 << index)
    }

    /// The row and the place of `field`, if the kind has it.
    #[inline]
    pub(crate) fn find(self, field: Field) -> Option<(&'static Row, Slot)> {
        let slot = self.layout().slot(field)?;
        Some((&self.rows()[slot.row as usize], slot))
    }

    /// Like [`Kind::find`], with an error that lists the kind's fields.
    #[inline]
    pub(crate) fn row(self, field: Field) -> Result<(&'static Row, Slot)> {
        self.find(field).ok_or_else(|| self.no_field(field.name().as_bytes()))
    }

    /// The kind's field that the text spells `name`.
    pub(crate) fn field_named(self, name: &[u8]) -> Result<Field> {
        let found = self.fields().find(|field| field.name().as_bytes() == name);
        found.ok_or_else(|| self.no_field(name))
    }

    /// The kind's fields, in the order of the text.
    pub fn fields(self) -> impl ExactSizeIterator<Item = Field> {
        self.rows().iter().map(|row| row.field)
    }

    #[cold]
    fn no_field(self, name: &[u8]) -> crate::Error {
        let known: Vec<_> = self.fields().map(Field::name).collect();
        let known = if known.is_empty() { "none".into() } else { known.join(", ") };
        misuse!(
            "{self} has no field {} in LLVM {NEWEST_LLVM}; its fields are: {known}",
            Quoted(name)
        )
    }
}
