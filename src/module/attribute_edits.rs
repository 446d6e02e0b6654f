//! Making attributes from a caller's numbers, and adding them to functions and calls.

use super::{GlobalClass, Ir};
use crate::code::{ALLOCATION_KINDS, CAPTURES, FLOAT_CLASSES, MEMORY_LOCATIONS};
use crate::code::{Align, Attribute, AttributeId, AttributeIndex, AttributeKind, AttributeList};
use crate::code::{Integer, Notation, TypeId, ValueId};
use crate::error::Result;

/// The greatest `alignstack`, in bytes.
const STACK_ALIGNMENT: u64 = 256;

/// What has a list of attributes.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Attributed {
    Function(ValueId),
    Call(ValueId),
}

/// Whether four bits are a set that the words of `captures` can spell.
fn is_capture_set(bits: u64) -> bool {
    let inside = CAPTURES.iter().map(|it| it.1).filter(|&word| bits & word == word);
    inside.fold(0, |all, word| all | word) == bits
}

impl Ir {
    /// An attribute that holds nothing, or a number in LLVM's encoding that the text can spell.
    pub(crate) fn number_attribute(
        &mut self,
        kind: AttributeKind,
        mut number: u64,
    ) -> Result<AttributeId> {
        let word = kind.word();
        let fits = match kind.notation() {
            Notation::Flag => {
                if std::mem::take(&mut number) != 0 {
                    self.warn(format!("{word} holds no value, so the one given is left out"));
                }
                true
            }
            Notation::Type => return Err(misuse!("{word} holds a type, not a number")),
            Notation::Range | Notation::Ranges => {
                return Err(misuse!("{word} holds ranges, not a number"));
            }
            Notation::Bytes | Notation::AllocSize => number != 0,
            Notation::Align => Align::new(number).map(|_| true)?,
            Notation::StackAlign => number.is_power_of_two() && number <= STACK_ALIGNMENT,
            Notation::AllocKind => (1..1 << ALLOCATION_KINDS.len()).contains(&number),
            Notation::Captures => is_capture_set(number >> 4) && is_capture_set(number & 15),
            Notation::Memory => number >> (2 * MEMORY_LOCATIONS.len()) == 0,
            Notation::FloatClasses => (1..=FLOAT_CLASSES[0].1).contains(&number),
            Notation::UnwindTable => matches!(number, 1 | 2),
            Notation::Denormals => number < 1 << 8,
            Notation::ScaleRange => true,
        };
        ensure!(fits, "{number} is no value of the attribute {word}");
        Ok(self.attributes.intern(&Attribute::Number(kind, number)))
    }

    pub(crate) fn type_attribute(
        &mut self,
        kind: AttributeKind,
        ty: TypeId,
    ) -> Result<AttributeId> {
        ensure!(kind.notation() == Notation::Type, "{} holds no type", kind.word());
        Ok(self.attributes.intern(&Attribute::Type(kind, ty)))
    }

    /// The bounds have been cut to `width` bits.
    pub(crate) fn range_attribute(
        &mut self,
        kind: AttributeKind,
        width: u32,
        bounds: [Integer; 2],
    ) -> Result<AttributeId> {
        ensure!(kind.notation() == Notation::Range, "{} holds no range", kind.word());
        let fits = bounds[0] != bounds[1] || bounds[0] == Integer::Small(0);
        ensure!(fits, "the bounds of a range are equal only if both are 0, and it is empty");
        Ok(self.attributes.intern(&Attribute::Range(kind, width, bounds)))
    }

    /// The list, and the number of parameters or arguments that it can be about.
    #[inline]
    fn attribute_list(&self, holder: Attributed) -> Result<(AttributeList, usize)> {
        Ok(match holder {
            Attributed::Function(id) => {
                let count = self.global_of(id, GlobalClass::Function)?.arguments.len();
                (self.properties(id)?.attributes, count)
            }
            Attributed::Call(id) => (self.call(id)?.attributes, self.passed_arguments(id)?.len()),
        })
    }

    /// The attributes at an index, in the order of printing. None past the parameters.
    #[inline]
    pub(crate) fn attributes_at(
        &self,
        holder: Attributed,
        index: AttributeIndex,
    ) -> Result<&[AttributeId]> {
        Ok(self.attributes.members(self.attributes.at(self.attribute_list(holder)?.0, index)))
    }

    /// Adds an attribute, in the place of any of its kind or its key.
    pub(crate) fn add_attribute(
        &mut self,
        holder: Attributed,
        index: AttributeIndex,
        attribute: AttributeId,
    ) -> Result<()> {
        self.edit_attributes(holder, index, |members| members.push(attribute))
    }

    /// Removes an attribute that [`Ir::attributes_at`] gave.
    pub(crate) fn remove_attribute(
        &mut self,
        holder: Attributed,
        index: AttributeIndex,
        attribute: AttributeId,
    ) -> Result<()> {
        self.edit_attributes(holder, index, |members| members.retain(|&it| it != attribute))
    }

    fn edit_attributes(
        &mut self,
        holder: Attributed,
        index: AttributeIndex,
        edit: impl FnOnce(&mut Vec<AttributeId>),
    ) -> Result<()> {
        let (list, count) = self.attribute_list(holder)?;
        if let AttributeIndex::Parameter(place) = index {
            let number = u64::from(place) + 1;
            ensure!((place as usize) < count, "index {number} is past the {count} parameter(s)");
        }
        let list = self.attributes.edited(list, index, |_, members| edit(members));
        match holder {
            Attributed::Function(id) => self.edit_properties(id, |it| it.attributes = list),
            Attributed::Call(id) => self.edit_call(id, |it| it.attributes = list),
        }
    }
}
