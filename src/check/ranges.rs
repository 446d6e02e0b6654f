//! Lists of half-open intervals: `!range`, `!absolute_symbol` and `!noalias.addrspace`.

use std::cmp::Ordering;

use super::attachments::Attached;
use super::naming::counted;
use super::{Checker, Role, Site};
use crate::code::{Integer, TypeKind, ValueId};
use crate::graph::Md;
use crate::module::Heading;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Values,
    AddressSpaces,
    Addresses,
}

/// From `low` up to but without `high`, wrapping round. Equal ends stand for everything.
#[derive(Clone, Copy)]
struct Interval<'a> {
    low: &'a Integer,
    high: &'a Integer,
}

fn compare(a: &Integer, b: &Integer) -> Ordering {
    // A longer number is further from zero.
    let size = |n: &Integer| match n {
        Integer::Small(_) => 0,
        Integer::Large(words) if n.is_negative() => -(words.len() as i64),
        Integer::Large(words) => words.len() as i64,
    };
    size(a).cmp(&size(b)).then_with(|| match (a, b) {
        (Integer::Small(a), Integer::Small(b)) => a.cmp(b),
        (Integer::Large(a), Integer::Large(b)) => a.iter().rev().cmp(b.iter().rev()),
        _ => Ordering::Equal,
    })
}

impl Interval<'_> {
    fn contains(self, n: &Integer) -> bool {
        let (from_low, below_high) = (compare(n, self.low).is_ge(), compare(n, self.high).is_lt());
        if compare(self.low, self.high).is_lt() {
            from_low && below_high
        } else {
            from_low || below_high
        }
    }

    fn clash(self, other: Self) -> Option<&'static str> {
        if self.contains(other.low) || other.contains(self.low) {
            return Some("overlaps another; expected them to be apart");
        }
        (self.high == other.low || self.low == other.high)
            .then_some("touches another; expected the two as one interval")
    }
}

impl<'a> Checker<'a> {
    pub(super) fn ranges(&mut self, it: Attached, purpose: Purpose) {
        let operands = self.graph.operands(it.node);
        if operands.is_empty() || !operands.len().is_multiple_of(2) {
            let fault =
                format!("has {}; expected pairs of limits", counted(operands.len(), "operand"));
            return self.wrong_range(it, it.site(), &fault);
        }
        if let Some((_, width)) = self.as_integer(operands[0])
            && let Some(expected) = self.other_type(it, purpose, width)
        {
            let fault = format!("has limits of type i{width}; expected {expected}");
            self.wrong_range(it, it.site(), &fault);
        }
        let role = if purpose == Purpose::Addresses { Role::Addresses } else { Role::Range };
        if self.first(it.node, role)
            && let Err((index, fault)) = self.intervals(operands, purpose)
        {
            self.wrong_range(it, Site::Operand(it.node, index), &fault);
        }
    }

    #[cold]
    fn wrong_range(&mut self, it: Attached, site: Site, fault: &str) {
        let attachment = self.show_attachment(it.holder, it.kind);
        report!(
            self,
            RANGE,
            site,
            "{attachment} is {}, which {fault}",
            self.show_contents(it.node)
        );
    }

    /// The type that the limits should have, if it is not an integer of `width` bits.
    fn other_type(&self, it: Attached, purpose: Purpose, width: u32) -> Option<String> {
        match purpose {
            Purpose::AddressSpaces => (width != 32).then(|| "i32".into()),
            Purpose::Addresses => (!self.is_pointer_width(it.holder, width))
                .then(|| "an integer as wide as a pointer".into()),
            Purpose::Values => {
                let ty = self.ir.types.scalar(self.known_type(it.holder)?);
                (self.ir.types[ty] != TypeKind::Integer(width))
                    .then(|| format!("the result's type, {}", self.ir.types.shown(ty)))
            }
        }
    }

    /// Whether a global's address may have the width.
    fn is_pointer_width(&self, global: ValueId, width: u32) -> bool {
        let module = self.ir.module(self.module);
        let has = |heading| !module.heading(heading).is_empty();
        let space = self.ir.types.address_space(self.ir.type_of(global));
        // Without a layout, LLVM's tools take the target's.
        has(Heading::Triple) && !has(Heading::DataLayout)
            || self.is_opaque(global)
            || space.is_none_or(|space| module.layout.pointer_bits(space) == width)
    }

    /// The first fault among the limits, with the index of its operand.
    fn intervals(&self, limits: &[Option<Md>], purpose: Purpose) -> Result<(), (usize, String)> {
        let width = self.as_integer(limits[0]).map(|(_, width)| width);
        let limit = |index: usize| match self.as_integer(limits[index]) {
            Some((integer, own)) if Some(own) == width => Ok(integer),
            found => {
                let expected = if found.is_some() { "limits of one type" } else { "an integer" };
                Err((
                    index,
                    format!("has {} as a limit; expected {expected}", self.show(limits[index])),
                ))
            }
        };
        let interval = |index| Ok(Interval { low: limit(index)?, high: limit(index + 1)? });
        let (first, mut previous) = (interval(0)?, None::<Interval<'a>>);
        for index in (0..limits.len()).step_by(2) {
            let this = interval(index)?;
            let is_everything = purpose == Purpose::Addresses && *this.low == Integer::Small(-1);
            let fault = match previous.replace(this) {
                _ if this.low == this.high && !is_everything => {
                    Some("has equal limits; the upper limit is not part of the interval")
                }
                None => None,
                Some(previous) => (this.clash(previous))
                    .or(compare(this.low, previous.low).is_le().then_some(
                        "is out of order; expected lower limits that rise, read as signed",
                    ))
                    .or(this.clash(first).filter(|_| index + 2 == limits.len())),
            };
            if let Some(fault) = fault {
                let low = self.show(limits[index]);
                return Err((index, format!("has an interval from {low} that {fault}")));
            }
        }
        Ok(())
    }
}
