//! Small enumerations that have a word in the text, a number in LLVM-C and one in bitcode.

/// Declares one from its rows. The first is the default, and its word may be empty. A row ends in
/// its number in bitcode if that differs.
macro_rules! keywords {
    ($(#[$doc:meta])* $name:ident, $noun:literal { $($variant:ident = $number:literal, $word:literal $(, $code:literal)?;)* }) => {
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

            /// Its number in bitcode.
            #[inline]
            pub(crate) fn code(self) -> u64 {
                match self {
                    $($name::$variant => [$($code,)? $number][0],)*
                }
            }

            pub(crate) fn of_code(code: u64) -> $crate::Result<$name> {
                let found = Self::ALL.iter().copied().find(|it| it.code() == code);
                found.ok_or_else(|| misuse!("{code} is no known {}", $noun))
            }
        }
    };
}
