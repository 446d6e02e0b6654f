//! What the reader has let pass: mistakes, and opaque items, which no rule can judge.

use std::ops::Range;

use crate::check::{Checker, Rule, Site};
use crate::code::ValueId;
use crate::error::Shown;

impl Checker<'_> {
    /// Reports the reader's mistakes, and the items that it did not know, in a stretch of the file.
    pub(in crate::check) fn unknown_syntax(&mut self, stretch: Range<u32>) {
        for (offset, message) in self.source.map_or(&[][..], |it| it.mistakes_in(stretch.clone())) {
            self.report.add(Rule::UNREADABLE_CODE, Site::Offset(*offset), message.to_string());
        }
        let all = self.source.map_or(&[][..], |source| &source.unknown_syntax);
        for (offset, reason) in all.iter().filter(|(offset, _)| stretch.contains(offset)) {
            self.unchecked(Site::Offset(*offset), "this", reason);
        }
    }

    /// Reports what is opaque in a global or an instruction that a caller has made or changed.
    #[inline]
    pub(super) fn unknown_parts(&mut self, value: ValueId) {
        let ir = self.ir;
        if let Some(opaque) = ir.opaque(value).filter(|_| !self.is_read(value)) {
            self.unchecked(Site::Value(value), &self.show_code(value), &opaque.reason);
        }
        for &operand in ir.operands(value) {
            self.unknown_constants(operand, Site::Value(value));
        }
    }

    /// Reports the opaque constants that `root` is made from, each once.
    #[inline]
    pub(in crate::check) fn unknown_constants(&mut self, root: ValueId, site: Site) {
        let (ir, mut pending, mut next) = (self.ir, Vec::new(), Some(root));
        while let Some(value) = next {
            if ir.as_constant(value).is_some_and(|constant| !constant.is_data())
                && self.code.constants.insert(value)
            {
                if let Some(opaque) = ir.opaque(value) {
                    let owner = ir.describe_site(site);
                    self.unchecked(site, &format!("a constant in {owner}"), &opaque.reason);
                }
                pending.extend(ir.operands(value));
            }
            next = pending.pop();
        }
    }

    #[cold]
    fn unchecked(&mut self, site: Site, what: &str, reason: &str) {
        report!(
            self,
            UNKNOWN_SYNTAX,
            site,
            "{what} is in syntax that irmeta does not know ({}), so it passes through unchecked",
            Shown(reason.as_bytes())
        );
    }
}
