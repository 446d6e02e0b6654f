//! What the table says about one field, and the vocabulary that rows are written in.

use super::{Class, Field, Kind};
use crate::dwarf::Family;
use crate::error::{Quoted, Result};
use crate::version::{NEWEST_LLVM, OLDEST_LLVM, Release};

/// One field of one kind.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Row {
    pub(crate) field: Field,
    pub(crate) holds: Holds,
    /// The position among LLVM's operands. Numbering follows it. `None` for a plain number.
    pub(crate) operand: Option<u8>,
    /// What the operand may be.
    pub(crate) class: Class,
    /// The greatest number that the field takes.
    pub(crate) max: u64,
    pub(crate) default: u32,
    /// Whether a number can be absent, which then differs from zero.
    pub(crate) optional: bool,
    /// Whether the text has to give the field, if only as `null`.
    pub(crate) required: bool,
    pub(crate) nullable: bool,
    pub(crate) printed: Printed,
    /// The first known release that reads the field.
    pub(crate) since: Release,
    /// Whether a debugger would read something wrong without the field, and not just know less.
    pub(crate) indispensable: bool,
    /// The operand of the node's record in bitcode that has the field. A `Big` counts as one.
    pub(crate) in_record: u8,
    pub(crate) coding: Coding,
}

/// How an operand of a record has a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Coding {
    /// Metadata and optional numbers count from 1, so that 0 is none.
    Whole,
    /// Metadata that counts from 0.
    FromZero,
    /// An optional number that counts from 0.
    AbsentAs(u64),
    /// Beside others, from this bit up.
    Packed(u8),
    /// One of two optional numbers, which the operand's top bit tells apart.
    IfTopBit(bool),
}

/// The type of a field, which decides how it is read and printed.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Holds {
    /// Metadata, or null.
    Metadata,
    /// A string. An empty one is null.
    Text,
    /// A string that may be empty, or null.
    ExactText,
    /// A size or an offset: an `i64` constant that prints bare and unsigned, or a node.
    Size,
    /// An `i64` constant that prints bare and signed, or a node.
    Bound,
    /// Read like a bound, but a constant prints with its type.
    TypedBound,
    /// A node. A number stands for `!DIExpression(DW_OP_consts, N)`.
    ExpressionBound,
    Unsigned,
    /// An `i32`.
    Signed,
    /// An integer of any size and sign.
    Big,
    Bool,
    /// A number that may have a name.
    Named(&'static Family),
    /// Named bits joined by `|`.
    Flags(&'static Family),
}

/// When the printer writes a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Printed {
    /// Unless it has its default, or is absent, null or a size of zero.
    IfSet,
    Always,
    Never,
    /// If it is set or the subprogram is virtual.
    IfVirtual,
    /// If the type's tag is `DW_TAG_LLVM_ptrauth_type`.
    IfAuthenticated,
    /// If the fixed-point type is rational.
    IfRational,
    /// If it is set and the fixed-point type is not rational.
    IfScaled,
}

const fn row(field: Field, holds: Holds, max: u64) -> Row {
    Row {
        field,
        holds,
        operand: None,
        class: Class::OPERAND,
        max,
        default: 0,
        optional: false,
        required: false,
        nullable: true,
        printed: Printed::IfSet,
        since: OLDEST_LLVM,
        indispensable: false,
        in_record: 0,
        coding: Coding::Whole,
    }
}

const fn operand(field: Field, holds: Holds, position: u8, class: Class) -> Row {
    Row { operand: Some(position), class, ..row(field, holds, u64::MAX) }
}

/// What a size or a bound may be when it is computed at run time.
pub(super) const QUANTITY: Class = Class::VARIABLE
    .with("an integer, a DIVariable or a DIExpression", &[Kind::Constant, Kind::Expression]);

pub(super) const fn link(field: Field, position: u8, class: Class) -> Row {
    operand(field, Holds::Metadata, position, class)
}

pub(super) const fn list(field: Field, position: u8) -> Row {
    link(field, position, Kind::Tuple.class())
}

pub(super) const fn text(field: Field, position: u8) -> Row {
    operand(field, Holds::Text, position, Kind::String.class())
}

pub(super) const fn exact_text(field: Field, position: u8) -> Row {
    Row { holds: Holds::ExactText, ..text(field, position) }
}

pub(super) const fn quantity(field: Field, position: u8, holds: Holds) -> Row {
    operand(field, holds, position, QUANTITY)
}

pub(super) const fn unsigned(field: Field, bits: u32) -> Row {
    row(field, Holds::Unsigned, u64::MAX >> (64 - bits))
}

pub(super) const fn signed(field: Field) -> Row {
    row(field, Holds::Signed, u32::MAX as u64)
}

pub(super) const fn big(field: Field) -> Row {
    row(field, Holds::Big, u64::MAX)
}

pub(super) const fn boolean(field: Field) -> Row {
    row(field, Holds::Bool, 1)
}

pub(super) const fn named(field: Field, family: &'static Family, max: u32) -> Row {
    row(field, Holds::Named(family), max as u64)
}

pub(super) const fn flags(field: Field, family: &'static Family) -> Row {
    row(field, Holds::Flags(family), u32::MAX as u64)
}

impl Row {
    /// Whether a field that is stored as 0 is an operand of 0 in bitcode.
    #[inline]
    pub(crate) fn is_zero_in_record(&self) -> bool {
        self.coding == Coding::Whole && self.nullable
    }

    pub(super) const fn printed(self, printed: Printed) -> Row {
        Row { printed, ..self }
    }

    pub(super) const fn always(self) -> Row {
        self.printed(Printed::Always)
    }

    pub(super) const fn required(self) -> Row {
        Row { required: true, ..self }
    }

    /// Required, and never null.
    pub(super) const fn essential(self) -> Row {
        Row { nullable: false, ..self.required().always() }
    }

    pub(super) const fn not_empty(self) -> Row {
        Row { nullable: false, ..self }
    }

    pub(super) const fn optional(self) -> Row {
        Row { optional: true, ..self }
    }

    pub(super) const fn default(self, default: u32) -> Row {
        Row { default, ..self }
    }

    pub(super) const fn admitting(self, class: Class) -> Row {
        Row { class, ..self }
    }

    /// For earlier releases, the field is left out.
    pub(super) const fn since(self, since: Release) -> Row {
        Row { since, ..self }
    }

    /// For earlier releases, a node that has the field is refused.
    pub(super) const fn needs(self, since: Release) -> Row {
        Row { since, indispensable: true, ..self }
    }

    pub(super) const fn at(self, in_record: u8) -> Row {
        Row { in_record, ..self }
    }

    pub(super) const fn coded(self, in_record: u8, coding: Coding) -> Row {
        Row { in_record, coding, ..self }
    }

    pub(super) const fn packed(self, in_record: u8, shift: u8) -> Row {
        self.coded(in_record, Coding::Packed(shift))
    }

    /// The names of the field's numbers, if they have any.
    pub(crate) fn family(&self) -> Option<&'static Family> {
        match self.holds {
            Holds::Named(family) | Holds::Flags(family) => Some(family),
            _ => None,
        }
    }

    /// The number that a constant's name, or flags joined by `|`, stand for in the field.
    pub(crate) fn number_named(&self, text: &[u8]) -> Result<u32> {
        let family = self.family().ok_or_else(|| misuse!("expected a number, got text"))?;
        let mut names = text.split(|&byte| byte == b'|' && matches!(self.holds, Holds::Flags(_)));
        names.try_fold(0, |bits, name| {
            let name = name.trim_ascii();
            let number = family.value(name).or_else(|| str::from_utf8(name).ok()?.parse().ok());
            Ok(bits
                | number.ok_or_else(|| misuse!("LLVM {NEWEST_LLVM} knows no {}", Quoted(name)))?)
        })
    }

    /// The other way round. A number that has no name is in decimal.
    pub(crate) fn number_name(&self, number: u32) -> String {
        let name = |number: u32| {
            let name = self.family().and_then(|family| family.spelling(number.into()));
            name.map_or_else(|| number.to_string(), String::from)
        };
        match self.holds {
            Holds::Flags(family) if number != 0 => {
                Vec::from_iter(family.split(number).map(name)).join(" | ")
            }
            _ => name(number),
        }
    }

    /// Whether a bare number stands for an `i64` constant, where any metadata could be.
    pub(crate) fn wraps_numbers(&self) -> bool {
        self.is_link() && matches!(self.field, Field::ExtraData | Field::Value)
    }

    /// Whether the field is an operand that is stored as it is given.
    #[inline]
    pub(crate) const fn is_link(&self) -> bool {
        matches!(self.holds, Holds::Metadata)
    }

    /// Whether every number up to `max` is stored as itself.
    #[inline]
    pub(crate) const fn is_plain_number(&self) -> bool {
        let is_number =
            matches!(self.holds, Holds::Unsigned | Holds::Bool | Holds::Named(_) | Holds::Flags(_));
        is_number && !self.optional && self.max <= u32::MAX as u64
    }

    /// Whether the field's values are too many for one word, so that large ones are interned.
    pub(crate) const fn is_interned(&self) -> bool {
        self.operand.is_none() && self.max.saturating_add(self.optional as u64) > u32::MAX as u64
    }
}
