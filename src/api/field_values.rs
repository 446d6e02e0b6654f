//! What the fields of specialised nodes are given as, and read as.

use std::fmt;

#[cfg(doc)]
use super::Context;
use super::Metadata;
use crate::dwarf::{self, Virtuality};
use crate::error::{Result, Shown};
use crate::hash::IdMap;
use crate::once::Lazy;
use crate::schema::{Field, Kind};

/// What a field of a specialised node is given, or holds. Most values get here by `.into()`.
///
/// What [`Context::field`] reads can be given back, and makes the same node.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum FieldValue<'a> {
    /// Null, or no number. A number that cannot be absent gets its default.
    Absent,
    /// A number, a named constant, a set of flags, or a boolean as 0 or 1.
    Unsigned(u64),
    /// A number that may be negative.
    Signed(i64),
    /// A string; a constant's name, such as `DW_TAG_member`; or the decimal digits of an
    /// enumerator's value, which can be of any size.
    Text(&'a [u8]),
    /// A node, a string or a wrapped constant.
    Metadata(Metadata),
    /// The operands of a uniqued tuple. It reads back as that tuple.
    List(&'a [Option<Metadata>]),
    /// A constant of [`dwarf`], which a field of another family refuses. It equals the `Unsigned`
    /// that it reads back as.
    #[non_exhaustive]
    Constant {
        /// Its number.
        number: u32,
        /// The name of its type.
        family: &'static str,
    },
}

impl PartialEq for FieldValue<'_> {
    fn eq(&self, other: &Self) -> bool {
        match (self.plain(), other.plain()) {
            (Self::Absent, Self::Absent) => true,
            (Self::Unsigned(a), Self::Unsigned(b)) => a == b,
            (Self::Signed(a), Self::Signed(b)) => a == b,
            (Self::Text(a), Self::Text(b)) => a == b,
            (Self::Metadata(a), Self::Metadata(b)) => a == b,
            (Self::List(a), Self::List(b)) => a == b,
            _ => false,
        }
    }
}

impl Eq for FieldValue<'_> {}

impl fmt::Debug for FieldValue<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Absent => f.write_str("Absent"),
            Self::Unsigned(number) => write!(f, "Unsigned({number})"),
            Self::Signed(number) => write!(f, "Signed({number})"),
            Self::Text(text) => write!(f, "Text({:?})", Shown(text)),
            Self::Metadata(metadata) => write!(f, "Metadata({metadata:?})"),
            Self::List(list) => write!(f, "List({list:?})"),
            Self::Constant { number, family } => write!(f, "{family}({number})"),
        }
    }
}

impl FieldValue<'_> {
    fn plain(self) -> Self {
        match self {
            Self::Constant { number, .. } => Self::Unsigned(number.into()),
            _ => self,
        }
    }

    fn integer(self) -> Option<i128> {
        match self.plain() {
            Self::Absent => Some(0),
            Self::Unsigned(number) => Some(number.into()),
            Self::Signed(number) => Some(number.into()),
            // Only a number past 64 bits comes as digits.
            Self::Text(digits) => {
                let is_large = |it: &i128| !(i64::MIN.into()..=u64::MAX.into()).contains(it);
                str::from_utf8(digits).ok()?.parse().ok().filter(is_large)
            }
            _ => None,
        }
    }
}

/// The name of the type of a field's constants, which is the same in every kind.
fn family_of(field: Field) -> Option<&'static str> {
    static FAMILIES: Lazy<IdMap<Field, &str>> = Lazy::new(|| {
        let rows = Kind::ALL.iter().flat_map(|kind| kind.rows());
        rows.filter_map(|row| Some((row.field, row.family()?.name))).collect()
    });
    FAMILIES.get(&field).copied()
}

/// Refuses the constants of one family for a field that has another.
pub(super) fn check_family(field: Field, given: &str) -> Result<()> {
    let own = family_of(field).unwrap_or(given);
    // A virtuality is the lowest two of a subprogram's flags.
    let fits = own == given || (field, given) == (Field::SpFlags, Virtuality::FAMILY.name);
    ensure!(fits, "the field '{field}' holds a dwarf::{own}, not a dwarf::{given}");
    Ok(())
}

macro_rules! field_value_from {
    ($($($ty:ty),+ => |$value:ident| $make:expr;)*) => {$($(
        impl<'a> From<$ty> for FieldValue<'a> {
            #[inline]
            fn from($value: $ty) -> Self {
                $make
            }
        }
    )+)*};
}

field_value_from! {
    bool, u8, u16, u32 => |number| Self::Unsigned(number.into());
    u64 => |number| Self::Unsigned(number);
    usize => |number| Self::Unsigned(number as u64);
    i8, i16, i32 => |number| Self::Signed(number.into());
    i64 => |number| Self::Signed(number);
    &'a str, &'a String => |text| Self::Text(text.as_bytes());
    &'a [u8] => |text| Self::Text(text);
    Metadata => |metadata| Self::Metadata(metadata);
    Option<Metadata> => |metadata| metadata.map_or(Self::Absent, Self::Metadata);
    &'a [Option<Metadata>], &'a Vec<Option<Metadata>> => |list| Self::List(list);
}

impl<'a, const N: usize> From<&'a [Option<Metadata>; N]> for FieldValue<'a> {
    fn from(list: &'a [Option<Metadata>; N]) -> Self {
        Self::List(list)
    }
}

mod sealed {
    use super::{Field, FieldValue, Result};

    pub trait FromField<'a>: Sized {
        fn from_field(field: Field, value: FieldValue<'a>) -> Result<Self>;
    }
}

use sealed::FromField;

/// A type that [`Context::field_as`] reads a field as.
///
/// | Type | Reads | Where the field is absent |
/// |---|---|---|
/// | `u16`, `u32`, `u64`, `usize`, `i32`, `i64`, `i128` | A number that fits | 0 |
/// | `bool` | 0 or 1 | `false` |
/// | `&[u8]`, `&str` | A string | Empty |
/// | A family of [`dwarf`] | A field of that family | 0 |
/// | [`Metadata`] | A node | An error |
/// | An `Option` of any of these | The same | `None` |
pub trait FieldType<'a>: FromField<'a> {}

impl<'a, T: FromField<'a>> FieldType<'a> for T {}

#[cold]
fn mismatch(field: Field, value: FieldValue<'_>, wanted: &str) -> crate::Error {
    misuse!("the field '{field}' holds {value:?}, which is no {wanted}")
}

macro_rules! from_field {
    ($($($ty:ty),+ => |$value:ident| $read:expr;)*) => {$($(
        impl<'a> FromField<'a> for $ty {
            fn from_field(field: Field, $value: FieldValue<'a>) -> Result<Self> {
                $read.ok_or_else(|| mismatch(field, $value, stringify!($ty)))
            }
        }
    )+)*};
}

from_field! {
    u16, u32, u64, usize, i32, i64 => |value| value.integer().and_then(|it| it.try_into().ok());
    i128 => |value| value.integer();
    bool => |value| value.integer().filter(|it| matches!(it, 0 | 1)).map(|it| it == 1);
    &'a [u8] => |value| match value {
        FieldValue::Absent => Some(&b""[..]),
        FieldValue::Text(text) => Some(text),
        _ => None,
    };
    &'a str => |value| <&[u8]>::from_field(Field::Value, value).ok().and_then(|it| str::from_utf8(it).ok());
    Metadata => |value| match value {
        FieldValue::Metadata(metadata) => Some(metadata),
        _ => None,
    };
}

impl<'a, T: FromField<'a>> FromField<'a> for Option<T> {
    fn from_field(field: Field, value: FieldValue<'a>) -> Result<Self> {
        (value != FieldValue::Absent).then(|| T::from_field(field, value)).transpose()
    }
}

macro_rules! families {
    ($($family:ident),*) => {$(
        impl From<dwarf::$family> for FieldValue<'_> {
            #[inline]
            fn from(constant: dwarf::$family) -> Self {
                Self::Constant { number: constant.0, family: stringify!($family) }
            }
        }

        impl FromField<'_> for dwarf::$family {
            fn from_field(field: Field, value: FieldValue<'_>) -> Result<Self> {
                let is_other = family_of(field) != Some(stringify!($family));
                ensure!(!is_other, "the field '{field}' holds no dwarf::{}", stringify!($family));
                u32::from_field(field, value).map(Self)
            }
        }
    )*};
}

#[rustfmt::skip]
families!(
    CallingConvention, ChecksumKind, EmissionKind, Encoding, EnumKind, FixedPointKind, Flags,
    Language, LanguageDialect, LanguageName, MacroType, NameTableKind, Operation, SubprogramFlags,
    Tag, Virtuality
);
