//! The ways of writing a thing that tell releases apart, and that a module's structure forgets.

use super::Source;
use crate::code::AttributeKind;

/// A way of writing that only some releases read. The reader notes where a file has each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Spelling {
    /// `splat (i32 1)`
    Splat,
    /// A float's bits after `0x`.
    HexFloat,
    /// `f0x3C00`, `+inf` or `0x1.8p1`.
    FloatLiteral,
    /// A decimal that is not an exact `double` of its type. It may be a slip.
    RoundedFloat,
    /// One of those that has the six digits which LLVM prints, and so is no slip.
    PrintedFloat,
    /// `b8`
    ByteType,
    /// `x86_mmx`
    Mmx,
    /// `ptr` after an `i8*`.
    MixedPointers,
    /// `nusw`, or `nuw` in a constant expression, either of which the structure may not show.
    Wrapping,
    /// `addrspace("A")`
    SpaceName,
    /// An attribute that came after those of LLVM-C.
    Attribute(AttributeKind),
    /// `errnomem`
    ErrnoMemory,
    /// `target_mem0` or `target_mem1`.
    TargetLocation,
    /// `target_mem`, for all of a target's locations.
    TargetMemory,
    /// Several strings after one `module asm`.
    AssemblyBlock,
    /// `module asm(target_cpu: ...)`
    AssemblyProperties,
    /// A number of a local that is not the next.
    LocalGap,
    /// Likewise of a global.
    GlobalGap,
    /// `uwtable(sync)` or `uwtable(async)`.
    TableKind,
    /// `uselistorder_bb`
    BlockOrder,
    /// `^0 = ...`
    Summary,
    /// `/* ... */`
    BlockComment,
}

impl Source {
    /// Where the file has a spelling, in order.
    pub(crate) fn spelled(&self, spelling: Spelling) -> impl Iterator<Item = u32> {
        let from = self.spellings.partition_point(|it| it.0 < spelling);
        self.spellings[from..].iter().take_while(move |it| it.0 == spelling).map(|it| it.1)
    }

    /// Each spelling that the file has, once. The cost does not depend on how often it has them.
    pub(crate) fn distinct_spellings(&self) -> impl Iterator<Item = Spelling> {
        let all = &self.spellings;
        let next = |last: &&(Spelling, u32)| all.get(all.partition_point(|it| it.0 <= last.0));
        std::iter::successors(all.first(), next).map(|it| it.0)
    }

    pub(crate) fn spells(&self, spelling: Spelling) -> bool {
        self.spelled(spelling).next().is_some()
    }
}
