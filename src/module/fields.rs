//! Giving specialised nodes their fields, checked against the schema.
//!
//! This is above the graph because a size or a bound that is given as a number becomes a constant.

use super::Ir;
use crate::code::{Constant, Integer, TypeId};
use crate::dwarf::DW_OP_consts;
use crate::error::Result;
use crate::graph::{Draft, Md, Storage};
use crate::schema::{Class, Field, Holds, Kind, Row};

/// What a caller gives a field.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Given<'a> {
    /// Null, absent, or the default, whichever the field has.
    Nothing,
    Metadata(Md),
    /// A string; or the digits of a large integer; or a name such as `DW_TAG_member`.
    Text(&'a [u8]),
    Unsigned(u64),
    Signed(i64),
    /// The operands of a tuple, which is made.
    List(&'a [Option<Md>]),
}

macro_rules! given_from {
    ($($ty:ty => $make:expr,)*) => {$(
        impl<'a> From<$ty> for Given<'a> {
            #[inline]
            fn from(value: $ty) -> Self {
                $make(value)
            }
        }
    )*};
}

given_from! {
    Md => Given::Metadata,
    Option<Md> => |md: Option<Md>| md.map_or(Given::Nothing, Given::Metadata),
    &'a [u8] => Given::Text,
    &'a [Option<Md>] => Given::List,
    u64 => Given::Unsigned,
    u32 => |number: u32| Given::Unsigned(number.into()),
    i64 => Given::Signed,
    bool => |flag: bool| Given::Unsigned(flag.into()),
    crate::dwarf::Tag => |tag: crate::dwarf::Tag| Given::Unsigned(tag.into()),
    crate::dwarf::Flags => |flags: crate::dwarf::Flags| Given::Unsigned(flags.into()),
}

/// The bits of `spFlags` that LLVM keeps.
const SUBPROGRAM_FLAG_BITS: u64 = 0xfff;

impl Ir {
    /// A draft of a specialised node with these fields. Others have their defaults.
    #[inline]
    pub(crate) fn draft(&mut self, kind: Kind, fields: &[(Field, Given<'_>)]) -> Result<Draft> {
        let by_fields = !kind.rows().is_empty() || kind == Kind::AssignId;
        ensure!(by_fields, "a {kind} is not made from fields");
        let (mut draft, mut seen) = (Draft::new(kind), 0u32);
        for &(field, given) in fields {
            let (row, slot) = kind.row(field)?;
            ensure!(seen >> slot.row & 1 == 0, "the field '{field}' is given twice");
            seen |= 1 << slot.row;
            draft.put(slot, self.encode(kind, row, given)?);
        }
        let mut missing = kind.layout().required & !seen;
        while missing != 0 {
            let row = &kind.rows()[missing.trailing_zeros() as usize];
            let needed = !row.nullable || matches!(row.holds, Holds::Named(_) | Holds::Big);
            ensure!(!needed, "a {kind} needs the field '{}'", row.field);
            missing &= missing - 1;
        }
        draft.check_combination()?;
        Ok(draft)
    }

    /// The specialised node with these fields.
    #[inline]
    pub(crate) fn node(
        &mut self,
        kind: Kind,
        storage: Storage,
        fields: &[(Field, Given<'_>)],
    ) -> Result<Md> {
        let draft = self.draft(kind, fields)?;
        self.graph.node(&draft, storage)
    }

    /// Changes one field of a node. A uniqued node may merge or turn distinct.
    pub(crate) fn set_field(&mut self, node: Md, field: Field, given: Given<'_>) -> Result<()> {
        let kind = self.graph.kind(self.graph.expect(node, Class::NODE)?);
        let (row, slot) = kind.row(field)?;
        let encoded = self.encode(kind, row, given)?;
        let mut changed = self.graph.draft_of(node);
        changed.put(slot, encoded);
        changed.check_combination()?;
        let stays_uniqued = self.graph.storage(node) == Storage::Uniqued;
        ensure!(
            !(stays_uniqued && changed.must_be_distinct()),
            "a uniqued subprogram cannot become a definition"
        );
        self.graph.replace_field(node, field, encoded)
    }

    /// The stored form of what is given for a field.
    #[inline(always)]
    pub(crate) fn encode(&mut self, kind: Kind, row: &Row, given: Given<'_>) -> Result<u32> {
        // Nearly every field is one of these, and is stored as it is given.
        match given {
            Given::Metadata(md) if row.is_link() && self.graph.kind(md).is(row.class) => {
                Ok(md.bits())
            }
            Given::Unsigned(number)
                if row.is_plain_number() && number <= row.max && row.field != Field::SpFlags =>
            {
                Ok(number as u32)
            }
            Given::Nothing if row.nullable => Ok(row.default),
            _ => self.encode_converted(kind, row, given),
        }
    }

    fn encode_converted(&mut self, kind: Kind, row: &Row, given: Given<'_>) -> Result<u32> {
        let encoded = match row.operand {
            Some(_) => self.encode_operand(row, given),
            None => self.encode_scalar(row, given),
        };
        encoded.map_err(|error| error.about(format_args!("field '{}' of {kind}", row.field)))
    }

    #[inline]
    fn encode_operand(&mut self, row: &Row, given: Given<'_>) -> Result<u32> {
        let operand = match (given, row.holds) {
            (Given::Nothing, _) | (Given::Text(b""), Holds::Text) => None,
            (Given::Metadata(md), Holds::Text) if self.graph.bytes(md) == Some(b"") => None,
            (Given::Metadata(md), _) => Some(md),
            (Given::Text(text), _) if Kind::String.is(row.class) => {
                return Ok(self.graph.string(text)?.bits());
            }
            (Given::List(operands), _) if Kind::Tuple.is(row.class) => {
                return Ok(self.graph.tuple(operands, Storage::Uniqued)?.bits());
            }
            (Given::Unsigned(number), _) => return Ok(self.quantity(row, number.into())?.bits()),
            (Given::Signed(number), _) => return Ok(self.quantity(row, number.into())?.bits()),
            (Given::Text(_), _) => return Err(misuse!("expected {}, got text", row.class)),
            (Given::List(_), _) => return Err(misuse!("expected {}, got a list", row.class)),
        };
        self.graph.check_link(row, operand)?;
        Ok(operand.map_or(0, Md::bits))
    }

    /// The operand that a bare number stands for in a size, a bound or a constant's place.
    #[inline]
    pub(crate) fn quantity(&mut self, row: &Row, number: i128) -> Result<Md> {
        let (least, greatest) = match row.holds {
            Holds::Size => (0, u64::MAX.into()),
            _ if row.wraps_numbers() => (i64::MIN.into(), u64::MAX.into()),
            Holds::Bound if row.field == Field::Count => (-1, i64::MAX.into()),
            Holds::Bound | Holds::TypedBound | Holds::ExpressionBound => {
                (i64::MIN.into(), i64::MAX.into())
            }
            _ => return Err(misuse!("expected {}, got the number {number}", row.class)),
        };
        check_range(number, least, greatest)?;
        match row.holds {
            Holds::ExpressionBound => {
                self.graph.expression(&[DW_OP_consts.into(), number as u64], Storage::Uniqued)
            }
            _ => self.wrap_size(number as u64),
        }
    }

    /// An `i64` as metadata. Sizes and offsets repeat, so the latest ones are kept at hand.
    #[inline]
    fn wrap_size(&mut self, number: u64) -> Result<Md> {
        let index = (number.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 59) as usize;
        let same = |&md: &Md| self.graph.integer(md).is_some_and(|it| it.unsigned() == number);
        if let Some(known) = self.recent_sizes[index].filter(same) {
            return Ok(known);
        }
        let wrapper = self.wrap_integer(TypeId::I64, number)?;
        self.recent_sizes[index] = Some(wrapper);
        Ok(wrapper)
    }

    #[inline]
    fn encode_scalar(&mut self, row: &Row, given: Given<'_>) -> Result<u32> {
        let number: i128 = match (given, row.holds) {
            (Given::Nothing, _) => return Ok(row.default),
            (Given::Unsigned(number), _) => number.into(),
            (Given::Signed(number), _) => number.into(),
            (Given::Text(digits), Holds::Big) => return self.encode_digits(row, digits),
            (Given::Text(name), Holds::Named(_) | Holds::Flags(_)) => {
                row.number_named(name)?.into()
            }
            (Given::Metadata(md), Holds::Big) if self.value_in(md).is_some() => {
                return self.encode_constant(row, md);
            }
            (Given::Metadata(md), _) => {
                return Err(misuse!("expected a number, got {}", self.graph.describe(md)));
            }
            (Given::Text(_) | Given::List(_), _) => return Err(misuse!("expected a number")),
        };
        match row.field {
            // As in LLVM, a column that does not fit is unknown.
            Field::Column if number > row.max.into() => Ok(0),
            _ => self.encode_integer(row, number),
        }
    }

    /// The stored form of a plain number, which has to be in its row's range.
    #[inline]
    pub(crate) fn encode_integer(&mut self, row: &Row, number: i128) -> Result<u32> {
        match row.holds {
            Holds::Signed => {
                check_range(number, i32::MIN.into(), i32::MAX.into()).map(|()| number as u32)
            }
            Holds::Big => {
                self.graph.encode_decimal(row, itoa::Buffer::new().format(number).as_bytes())
            }
            _ => {
                check_range(number, 0, row.max.into())?;
                let kept =
                    if row.field == Field::SpFlags { SUBPROGRAM_FLAG_BITS } else { u64::MAX };
                self.graph.encode_number(row, number as u64 & kept)
            }
        }
    }

    /// The stored form of an integer of any size in decimal.
    pub(crate) fn encode_digits(&mut self, row: &Row, text: &[u8]) -> Result<u32> {
        let digits = text.strip_prefix(b"-").unwrap_or(text);
        ensure!(!digits.is_empty(), "expected decimal digits");
        let width = crate::limits::INTEGER_TYPE_BITS;
        let mut decimal = Vec::new();
        Integer::from_digits(width, digits, 10, digits != text)?.write_decimal(&mut decimal);
        self.graph.encode_decimal(row, &decimal)
    }

    fn encode_constant(&mut self, row: &Row, wrapper: Md) -> Result<u32> {
        let constant = self.value_in(wrapper).and_then(|value| self.as_constant(value));
        let Some(Constant::Integer(integer)) = constant else {
            return Err(misuse!("expected an integer constant"));
        };
        let mut decimal = Vec::new();
        integer.write_decimal(&mut decimal);
        self.graph.encode_decimal(row, &decimal)
    }
}

#[inline]
fn check_range(number: i128, least: i128, greatest: i128) -> Result<()> {
    ensure!((least..=greatest).contains(&number), "expected {least} to {greatest}, got {number}");
    Ok(())
}
