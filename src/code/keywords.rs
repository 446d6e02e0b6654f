//! Small enumerations that have a word in the text and a number in LLVM-C.

/// Declares one from its rows. The first is the default, and its word may be empty.
macro_rules! keywords {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $number:literal, $word:literal;)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[repr(u8)]
        pub(crate) enum $name {
            #[default]
            $($variant = $number,)*
        }

        #[allow(dead_code, reason = "each enumeration needs only some of these")]
        impl $name {
            /// Every variant, in the order of the rows.
            pub(crate) const ALL: &[$name] = &[$($name::$variant),*];

            /// Empty for what the text leaves unsaid.
            #[inline]
            pub(crate) const fn word(self) -> &'static str {
                match self {
                    $($name::$variant => $word,)*
                }
            }

            #[inline]
            pub(crate) fn of_word(word: &[u8]) -> Option<$name> {
                let named = |it: &$name| !word.is_empty() && it.word().as_bytes() == word;
                Self::ALL.iter().copied().find(named)
            }

            /// The variant that LLVM-C gives this number. `as u32` is the way back.
            pub(crate) fn from_number(number: u32) -> Option<$name> {
                Self::ALL.iter().copied().find(|&it| it as u32 == number)
            }
        }
    };
}
