//! LLVM's two sets of flags on debug-info nodes.

use std::ops::BitOr;

family! {
    /// The `flags` of a type, subprogram or variable. Combine them with `|`.
    Flags {
        DIFlagZero = 0x00000000,
        DIFlagPrivate = 0x00000001,
        DIFlagProtected = 0x00000002,
        DIFlagPublic = 0x00000003,
        DIFlagFwdDecl = 0x00000004,
        DIFlagAppleBlock = 0x00000008,
        DIFlagReservedBit4 = 0x00000010,
        DIFlagVirtual = 0x00000020,
        DIFlagArtificial = 0x00000040,
        DIFlagExplicit = 0x00000080,
        DIFlagPrototyped = 0x00000100,
        DIFlagObjcClassComplete = 0x00000200,
        DIFlagObjectPointer = 0x00000400,
        DIFlagVector = 0x00000800,
        DIFlagStaticMember = 0x00001000,
        DIFlagLValueReference = 0x00002000,
        DIFlagRValueReference = 0x00004000,
        DIFlagExportSymbols = 0x00008000,
        DIFlagSingleInheritance = 0x00010000,
        DIFlagMultipleInheritance = 0x00020000,
        DIFlagVirtualInheritance = 0x00030000,
        DIFlagIntroducedVirtual = 0x00040000,
        DIFlagBitField = 0x00080000,
        DIFlagNoReturn = 0x00100000,
        DIFlagTypePassByValue = 0x00400000,
        DIFlagTypePassByReference = 0x00800000,
        DIFlagEnumClass = 0x01000000,
        DIFlagThunk = 0x02000000,
        DIFlagNonTrivial = 0x04000000,
        DIFlagBigEndian = 0x08000000,
        DIFlagLittleEndian = 0x10000000,
        DIFlagAllCallsDescribed = 0x20000000,
        DIFlagNameIsSimplified = 0x40000000,
        DIFlagIndirectVirtualBase = 0x00000024,
    }
}

family! {
    /// The `spFlags` of a subprogram. Combine them with `|`.
    SubprogramFlags {
        DISPFlagZero = 0x0000,
        DISPFlagVirtual = 0x0001,
        DISPFlagPureVirtual = 0x0002,
        DISPFlagLocalToUnit = 0x0004,
        DISPFlagDefinition = 0x0008,
        DISPFlagOptimized = 0x0010,
        DISPFlagPure = 0x0020,
        DISPFlagElemental = 0x0040,
        DISPFlagRecursive = 0x0080,
        DISPFlagMainSubprogram = 0x0100,
        DISPFlagDeleted = 0x0200,
        DISPFlagObjCDirect = 0x0800,
    }
}

macro_rules! bit_set {
    ($($family:ident),*) => {$(
        impl $family {
            /// Whether every bit of `other` is set.
            pub const fn contains(self, other: Self) -> bool {
                self.0 & other.0 == other.0
            }

            /// The flags that have a [name](Self::name), in the order of the text, and last any
            /// other bits together.
            pub fn split(self) -> impl Iterator<Item = Self> {
                Self::FAMILY.split(self.0).map(Self)
            }
        }

        impl BitOr for $family {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }
    )*};
}

bit_set!(Flags, SubprogramFlags);
