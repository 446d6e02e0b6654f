//! A family of named numbers, and the macro that declares one.

use crate::once::OnceBox;

use hashbrown::HashMap;

/// The names of one family of constants, for the reader and the printer.
#[derive(Debug)]
pub(crate) struct Family {
    /// That of its type.
    pub(crate) name: &'static str,
    /// What a constant's name has in front of its spelling in text.
    pub(crate) prefix: &'static str,
    /// Each constant's name and value.
    pub(crate) entries: &'static [(&'static str, u32)],
    index: OnceBox<Index>,
}

#[derive(Debug)]
struct Index {
    by_spelling: HashMap<&'static [u8], u32, foldhash::fast::RandomState>,
    by_value: HashMap<u32, &'static str, foldhash::fast::RandomState>,
}

impl Family {
    pub(super) const fn new(
        name: &'static str,
        prefix: &'static str,
        entries: &'static [(&'static str, u32)],
    ) -> Self {
        Self { name, prefix, entries, index: OnceBox::new() }
    }

    /// Each constant's spelling in text, and its value.
    pub(crate) fn spellings(&self) -> impl Iterator<Item = (&'static str, u32)> {
        self.entries.iter().map(|&(name, value)| (&name[self.prefix.len()..], value))
    }

    fn index(&self) -> &Index {
        self.index.get_or_init(|| {
            Box::new(Index {
                by_spelling: self
                    .spellings()
                    .map(|(name, value)| (name.as_bytes(), value))
                    .collect(),
                by_value: self.spellings().map(|(name, value)| (value, name)).collect(),
            })
        })
    }

    pub(crate) fn spelling(&self, value: u64) -> Option<&'static str> {
        self.index().by_value.get(&u32::try_from(value).ok()?).copied()
    }

    pub(crate) fn value(&self, spelling: &[u8]) -> Option<u32> {
        self.index().by_spelling.get(spelling).copied()
    }

    /// The named flags in a set, in the order of the text, and then the other bits together.
    pub(crate) fn split(&self, mut flags: u32) -> impl Iterator<Item = u32> {
        use super::{DIFlagIndirectVirtualBase, DIFlagPublic, DIFlagVirtualInheritance, Flags};
        // Three groups of bits have one name each, and come first.
        let groups = [
            flags & DIFlagPublic.0,
            flags & DIFlagVirtualInheritance.0,
            DIFlagIndirectVirtualBase.0,
        ];
        let groups = groups.into_iter().filter(|_| std::ptr::eq(self, Flags::FAMILY));
        let lower = |bits: &u32| Some(bits & bits.wrapping_sub(1)).filter(|&rest| rest != 0);
        let singles =
            std::iter::successors(Some(flags), lower).map(|bits| bits & bits.wrapping_neg());
        let mut candidates = groups.chain(singles);
        std::iter::from_fn(move || {
            let is_named = |&bits: &u32| {
                bits != 0 && flags & bits == bits && self.spelling(bits.into()).is_some()
            };
            let next = candidates.find(is_named).unwrap_or(flags);
            flags &= !next;
            (next != 0).then_some(next)
        })
    }
}

/// Declares an open integer type, a constant for each known value, and their [`Family`].
macro_rules! family {
    (
        $(#[$doc:meta])*
        $family:ident $(without $prefix:literal)? { $($name:ident = $value:literal,)* }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $family(pub u32);

        $(
            #[doc = concat!("The value ", stringify!($value), ".")]
            pub const $name: $family = $family($value);
        )*

        impl $family {
            pub(crate) const FAMILY: &'static super::Family = {
                static FAMILY: super::Family = super::Family::new(
                    stringify!($family),
                    concat!($($prefix)?),
                    &[$((stringify!($name), $value)),*],
                );
                &FAMILY
            };

            /// How LLVM's text spells this value, if it has a name.
            pub fn name(self) -> Option<&'static str> {
                Self::FAMILY.spelling(self.0.into())
            }

            /// The value that LLVM's text spells so.
            pub fn named(name: &str) -> Option<Self> {
                Self::FAMILY.value(name.as_bytes()).map(Self)
            }
        }

        impl From<$family> for u64 {
            fn from(value: $family) -> u64 {
                value.0.into()
            }
        }
    };
}
