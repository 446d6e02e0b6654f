//! Groups of attributes, and the lists that functions and calls make of them.

use super::super::codes::{FUNCTION_INDEX, MEMORY_VERSION_SHIFT, attribute};
use super::fields::{Fields, maybe_at, missing};
use super::upgrades::upgrade_attributes;
use super::{Reader, unknown};
use crate::code::{Align, Attribute, AttributeKind, AttributeList, AttributeSet, Notation};
use crate::code::{EVERYWHERE, OLD_EFFECTS, Terminated};
use crate::error::Result;
use crate::hash::ContentMap;

/// By its number, each group's place among the sets of a list, and its set.
pub(super) type Groups = ContentMap<u64, (usize, AttributeSet)>;

impl Reader<'_> {
    pub(super) fn group(&mut self, code: u32, mut fields: Fields<'_>) -> Result<()> {
        if code != attribute::GROUP {
            return Err(unknown("the record", code));
        }
        let (number, index) = (fields.next()?, fields.small()?);
        let (mut members, mut effects) = (Vec::new(), None);
        while !fields.is_empty() {
            let mut attribute = self.attribute(&mut fields)?;
            let word = attribute.kind().map_or("", AttributeKind::word);
            if let Some(old) = OLD_EFFECTS.iter().find(|it| it.0 == word && index == FUNCTION_INDEX)
            {
                let possible = *effects.insert(effects.unwrap_or(!0) & old.1);
                attribute = Attribute::Number(AttributeKind::MEMORY, possible);
            }
            self.spend(64)?;
            members.push(attribute);
        }
        if self.upgrading_release().is_some() {
            upgrade_attributes(&mut members);
        }
        let mut members = members.iter().map(|it| self.ir.attributes.intern(it)).collect();
        let place = index.wrapping_add(1) as usize;
        self.groups.insert(number, (place, self.ir.attributes.set(&mut members)));
        Ok(())
    }

    fn attribute(&mut self, fields: &mut Fields<'_>) -> Result<Attribute> {
        let form = fields.small()?;
        if let attribute::KEY | attribute::PAIR = form {
            let key = fields.ended_text()?;
            let value =
                if form == attribute::PAIR { fields.ended_text()? } else { Terminated::default() };
            return Ok(Attribute::Text(key, value));
        }
        let code = fields.next()?;
        let kind = AttributeKind::of_code(code).ok_or_else(|| unknown("the attribute", code))?;
        Ok(match (form, kind.notation()) {
            (attribute::FLAG, _) if kind == AttributeKind::NO_CAPTURE => {
                Attribute::Number(AttributeKind::CAPTURES, 0)
            }
            (attribute::FLAG, Notation::Flag) => Attribute::Number(kind, 0),
            (attribute::FLAG, Notation::UnwindTable) => Attribute::Number(kind, 2),
            (attribute::NUMBER, _) => self.numbered_attribute(kind, fields.next()?)?,
            (attribute::TYPE, Notation::Type) => Attribute::Type(kind, self.ty(fields)?),
            (attribute::RANGE, Notation::Range) => {
                let width = fields.small()?;
                self.ir.types.integer(width)?;
                Attribute::Range(kind, width, fields.bounds(width)?)
            }
            (attribute::RANGES, Notation::Ranges) => {
                let (count, width) = (fields.next()?.max(1), fields.small()?);
                let ranges = (0..count).map(|_| fields.offsets(width));
                Attribute::Ranges(kind, ranges.collect::<Result<_>>()?)
            }
            _ => {
                return Err(misuse!("form {form} of the attribute '{}' is not known", kind.word()));
            }
        })
    }

    fn numbered_attribute(&self, mut kind: AttributeKind, mut number: u64) -> Result<Attribute> {
        let is_known = match kind.notation() {
            _ if kind == AttributeKind::DEAD_ON_RETURN => {
                (kind, number) = if number == u64::MAX {
                    (kind, 0)
                } else {
                    (AttributeKind::DEAD_BYTES, number)
                };
                true
            }
            Notation::Memory => {
                let version = number >> MEMORY_VERSION_SHIFT;
                number &= !(u64::MAX << MEMORY_VERSION_SHIFT);
                // The places that came later are like all other memory, which was the last.
                let places = match (version, self.known_release()) {
                    (0, _) => 3,
                    (1, ..=21) => 4,
                    _ => 6,
                };
                let is_known = version <= 2 && number >> (2 * places) == 0;
                let later = (3 * EVERYWHERE) >> (2 * places) << (2 * places);
                number |= ((number >> (2 * places - 2) & 3) * EVERYWHERE) & later;
                is_known
            }
            Notation::Align | Notation::StackAlign => Align::new(number).is_ok(),
            Notation::Bytes | Notation::AllocSize | Notation::ScaleRange => true,
            Notation::AllocKind => number < 1 << 6,
            Notation::Captures | Notation::Denormals => number < 1 << 8,
            Notation::FloatClasses => (1..1 << 10).contains(&number),
            Notation::UnwindTable => matches!(number, 1 | 2),
            Notation::Flag | Notation::Type | Notation::Range | Notation::Ranges => false,
        };
        ensure!(is_known, "the value {number} of the attribute '{}' is not known", kind.word());
        Ok(Attribute::Number(kind, number))
    }

    pub(super) fn list(&mut self, code: u32, mut fields: Fields<'_>) -> Result<()> {
        if code != attribute::LIST {
            return Err(unknown("the record", code));
        }
        let mut sets = Vec::new();
        for &number in fields.rest() {
            let group = self.groups.get(&number);
            let &(place, set) = group.ok_or_else(|| missing("group of attributes", number))?;
            self.spend(8 * (place + 1).saturating_sub(sets.len()))?;
            sets.resize(sets.len().max(place + 1), AttributeSet::default());
            if sets[place].is_empty() {
                sets[place] = set;
                continue;
            }
            let mut both = [sets[place], set].map(|it| self.ir.attributes.members(it)).concat();
            self.spend(64 * both.len())?;
            sets[place] = self.ir.attributes.set(&mut both);
        }
        self.lists.push(self.ir.attributes.list(&sets));
        Ok(())
    }

    /// The list with a number from 1.
    #[inline]
    pub(super) fn attributes(&self, number: u64) -> Result<AttributeList> {
        Ok(maybe_at(&self.lists, number, "list of attributes")?.copied().unwrap_or_default())
    }
}
