//! Making metadata from other metadata: mapping it, copying it to another context, combining it.

use super::values::each;
use super::{Context, Metadata, arg};
use crate::builder::hints;
pub use crate::builder::hints::Combination;
use crate::error::Result;
use crate::schema::Class;
use crate::tools::{self, Transplant};

/// What [`Context::map_metadata`] does with the distinct nodes that it meets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DistinctNodes {
    /// Each gets a copy, unless the table replaces it by itself. The original graph stays as it is.
    Copied,
    /// Each stays, and its operands are changed for all its users.
    Changed,
}

impl Context {
    /// What `metadata` becomes when each piece in the table is replaced beneath it, as by LLVM's
    /// `MapMetadata`. A replacement is not mapped in turn. Uniqued nodes above a change are made
    /// anew. To map several pieces alike, map a tuple of them.
    ///
    /// ```
    /// use irmeta::{Context, DistinctNodes};
    ///
    /// let mut context = Context::new();
    /// let (old, new) = (context.string("old")?, context.string("new")?);
    /// let list = context.tuple(&[Some(old), None])?;
    /// let mapped = context.map_metadata(list, &[(old, Some(new))], DistinctNodes::Copied)?;
    /// assert_eq!(mapped, Some(context.tuple(&[Some(new), None])?));
    /// # Ok::<(), irmeta::Error>(())
    /// ```
    pub fn map_metadata(
        &mut self,
        metadata: Metadata,
        replacements: &[(Metadata, Option<Metadata>)],
        distinct: DistinctNodes,
    ) -> Result<Option<Metadata>> {
        let metadata = arg!(self.md(metadata));
        let pairs = each("replacements", replacements, |(old, new)| {
            Ok((self.md(old)?, self.optional_md(new)?))
        })?;
        let mapped = tools::map_metadata(
            &mut self.ir,
            metadata,
            &pairs,
            distinct == DistinctNodes::Changed,
        )?;
        Ok(self.out(mapped))
    }

    /// A copy in this context of all that `metadata` reaches in `source`.
    ///
    /// The table gives, for pieces of `source`, what stands for them here. It has to have each that
    /// is reached and cannot be copied: a global, a local value, a constant that names a global or
    /// a struct, and a temporary node. Each call copies distinct nodes anew.
    pub fn copy_metadata(
        &mut self,
        source: &Context,
        metadata: Metadata,
        replacements: &[(Metadata, Option<Metadata>)],
    ) -> Result<Option<Metadata>> {
        let (replaced, replacements): (Vec<_>, Vec<_>) = replacements.iter().copied().unzip();
        self.plant(&source.transplant(metadata, &replaced)?, &replacements)
    }

    pub(crate) fn transplant(
        &self,
        metadata: Metadata,
        replaced: &[Metadata],
    ) -> Result<Transplant> {
        Transplant::of(
            &self.ir,
            arg!(self.md(metadata)),
            &each("replaced", replaced, |it| self.md(it))?,
        )
    }

    pub(crate) fn plant(
        &mut self,
        copy: &Transplant,
        replacements: &[Option<Metadata>],
    ) -> Result<Option<Metadata>> {
        let copy =
            self.with_operands("replacements", replacements, |ir, all| copy.plant(ir, all))?;
        Ok(self.out(copy))
    }

    /// One node for an instruction that takes the place of two with these attachments. `None` is no
    /// attachment, which promises nothing.
    pub fn combine_nodes(
        &mut self,
        how: Combination,
        first: Option<Metadata>,
        second: Option<Metadata>,
    ) -> Result<Option<Metadata>> {
        let first = arg!(self.optional_md_of(first, Class::NODE));
        let second = arg!(self.optional_md_of(second, Class::NODE));
        let combined = hints::combine(&mut self.ir, how, [first, second])?;
        Ok(self.out(combined))
    }
}
