//! What the native APIs' calls that take text need to remember about it.

use super::{Extra, GlobalClass, Ir};
use crate::code::{
    AttributeSet, Detail, Opcode, Properties, Shape, TypeId, UnnamedAddress, ValueId,
};
use crate::error::Result;

impl Ir {
    /// The values that an instruction's text names, in that order: a callee comes first, and a
    /// `phi`'s blocks, a `switch`'s constants and a mask are among them.
    fn values_in_text(&self, id: ValueId) -> Vec<ValueId> {
        let (mut values, companions) = (self.operands(id).to_vec(), self.companions(id));
        let Some(operator) = self.as_instruction(id).map(|it| it.operator) else { return values };
        let pairs = values.iter().zip(companions);
        match (operator.opcode.shape(), operator.detail) {
            (Shape::Phi, _) => values = pairs.flat_map(|(&value, &block)| [value, block]).collect(),
            (Shape::Switch, _) => {
                let cases = pairs.skip(2).flat_map(|(&block, &constant)| [constant, block]);
                values = values[..2].iter().copied().chain(cases).collect();
            }
            (Shape::Branch, _) => values[1..].reverse(),
            (Shape::Call | Shape::Pad, _) => values.rotate_right(1),
            (Shape::CatchSwitch, _) if operator.flags != Default::default() => {
                values[1..].rotate_left(1)
            }
            (_, Detail::Mask(mask)) => values.push(mask),
            _ => {}
        }
        values
    }

    /// Notes which of the values in an instruction's text a caller passed for a `?`.
    pub(crate) fn note_slots(&mut self, id: ValueId, passed: &[ValueId]) {
        let (values, mut passed) = (self.values_in_text(id), passed.iter().peekable());
        let spelled = (0..).zip(&values).filter(|(_, value)| passed.next_if_eq(value).is_none());
        let spelled: Box<[u32]> = spelled.map(|(index, _)| index).collect();
        let has_count = self.nominal_opcode(id) == Opcode::Alloca;
        if let Some(module) = self.module_of(id).filter(|_| !spelled.is_empty() || has_count) {
            self.modules[module].spelled_out.insert(id, spelled);
        }
    }

    /// The values in an instruction's text, without those that a caller's text spelled out.
    pub(crate) fn slot_values(&self, id: ValueId) -> Vec<ValueId> {
        let spelled =
            self.module_of(id).and_then(|module| self.modules[module].spelled_out.get(&id));
        // The text of an `alloca` leaves a count of one out.
        let is_implied = |value| {
            self.nominal_opcode(id) == Opcode::Alloca
                && (self.type_of(value), self.uniform_number(value)) == (TypeId::I32, Some(1))
        };
        let is_slot = |&(index, value): &(u32, ValueId)| match spelled {
            Some(spelled) => spelled.binary_search(&index).is_err(),
            None => !is_implied(value),
        };
        let slots = (0..).zip(self.values_in_text(id)).filter(is_slot);
        slots.map(|(_, value)| self.surviving_value(value)).collect()
    }

    /// Adds a value and its block to a `phi`. One that is opaque, and lists none, gets more text.
    pub(crate) fn add_incoming(
        &mut self,
        phi: ValueId,
        value: ValueId,
        block: ValueId,
    ) -> Result<()> {
        let Detail::Opaque(id) = self.instruction(phi)?.operator.detail else {
            self.operator_of(phi, &[Opcode::Phi])?;
            return self.add_operands(phi, &[value], &[block]);
        };
        if self.nominal_opcode(phi) != Opcode::Phi || self.origin(phi).is_some() {
            return self.check_understood(phi);
        }
        self.check_type(value, self.type_of(phi))?;
        self.block(block)?;
        self.check_operands_fit(&[value, block], self.function_of(phi))?;
        self.push_operands(phi, &[value, block], &[])?;
        let opaque = &mut self.opaques[id];
        let separator =
            if opaque.text.ends_with(b"]") && opaque.text.contains(&b',') { ", [ " } else { " [ " };
        let at = (opaque.text.len() + separator.len()) as u32;
        opaque.text = [&opaque.text, separator.as_bytes(), b",  ]"].concat().into();
        opaque.holes = [&opaque.holes[..], &[at, at + 2]].concat().into();
        Ok(())
    }

    /// Replaces what is said about a global with what a caller's text says. Whether it is
    /// constant stays, and so do its parameters' attributes. An alignment and an `unnamed_addr`
    /// stay unless they came from text too.
    pub(crate) fn set_spelled_properties(
        &mut self,
        id: ValueId,
        mut new: Properties,
        address_space: Option<u32>,
        extras: &[(Option<Extra>, ValueId)],
    ) -> Result<()> {
        let (global, old) = (self.global(id)?, self.properties(id)?.clone());
        let (class, [had_align, had_address]) = (global.class, global.from_text);
        let from_text = [new.align.is_some(), new.unnamed_address != UnnamedAddress::No];
        if !from_text[0] && !had_align {
            new.align = old.align;
        }
        if !from_text[1] && !had_address {
            new.unnamed_address = old.unnamed_address;
        }
        let own = self.attributes.sets(new.attributes).iter().copied();
        // An intrinsic's own are left to whichever LLVM reads the module.
        let kept = if self.intrinsic(id).is_some() { Default::default() } else { old.attributes };
        let parameters = self.attributes.sets(kept).iter().copied().skip(2);
        let sets =
            Vec::from_iter(own.chain([AttributeSet::default(); 2]).take(2).chain(parameters));
        (new.constant, new.attributes) = (old.constant, self.attributes.list(&sets));
        new.as_written = self.origin(id).is_none();
        let hidden =
            new.linkage.is_local() && (new.visibility, new.dll_storage) != Default::default();
        ensure!(
            !hidden,
            "a global with {} linkage has no visibility and no DLL storage",
            new.linkage.word()
        );
        address_space.map_or(Ok(()), |space| self.set_address_space(id, space))?;
        self.edit_properties(id, |properties| *properties = new)?;
        self.global_mut(id).from_text = from_text;
        for (_, extra) in Extra::ALL.into_iter().filter(|_| class == GlobalClass::Function) {
            self.set_extra(id, extra, extras.iter().find(|it| it.0 == Some(extra)).map(|it| it.1))?;
        }
        Ok(())
    }
}
