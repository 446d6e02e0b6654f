//! Calls of all three kinds, and the bundles that precede them.

use super::super::codes::{METADATA_INPUT, function};
use super::super::forms::{CALL_FLAGS, CALL_HAS_FAST_MATH, CALL_HAS_TYPE, INVOKE_HAS_TYPE, Naming};
use super::Reader;
use super::fields::{Fields, at, flags};
use super::operation::operator_flags;
use crate::code::{Bundle, Call, Convention, Opcode, Operator, OperatorFlags, TypeId};
use crate::error::Result;

impl Reader<'_> {
    pub(super) fn bundle(&mut self, fields: &mut Fields<'_>) -> Result<()> {
        let tag = at(&self.tags, fields.next()?, "tag of a bundle")?.clone();
        self.spend(64 + 2 * tag.len())?;
        while let Some(&first) = fields.0.first() {
            match first {
                METADATA_INPUT => {
                    fields.next().and_then(|_| self.push(Naming::Of(TypeId::METADATA), fields))?
                }
                _ => self.push(Naming::Near, fields)?,
            }
        }
        self.body.bundles.push(Bundle { tag, inputs: self.operands.len() as u32 });
        self.body.inputs.append(&mut self.operands);
        Ok(())
    }

    /// Reads a call into the operands.
    pub(super) fn call(&mut self, code: u32, fields: &mut Fields<'_>) -> Result<Operator> {
        let (attributes, word) = (self.attributes(fields.next()?)?, fields.next()?);
        let (mut own, mut rest) = flags(CALL_FLAGS, word);
        let (opcode, has_type) = match code {
            function::INVOKE => {
                (own, rest) = (OperatorFlags::NONE, word << 1 & !(INVOKE_HAS_TYPE << 1));
                (0..2).try_for_each(|_| self.push(Naming::Label, fields))?;
                (Opcode::Invoke, INVOKE_HAS_TYPE)
            }
            function::CALL_BRANCH => {
                self.push(Naming::Label, fields)?;
                (0..fields.next()?).try_for_each(|_| self.push(Naming::Label, fields))?;
                (Opcode::CallBr, CALL_HAS_TYPE)
            }
            _ => {
                let fast = if word & CALL_HAS_FAST_MATH != 0 { fields.next()? } else { 0 };
                // A call that has to be a tail call is marked as one that can, too.
                let tail = OperatorFlags::TAILS.iter().rfind(|it| own.contains(it.1));
                own = tail.map_or(own, |it| it.1) | operator_flags(Opcode::Call, fast)?;
                rest &= !CALL_HAS_FAST_MATH;
                (Opcode::Call, CALL_HAS_TYPE)
            }
        };
        ensure!(word & has_type != 0, "a call does not give its signature");
        let convention = Convention::new((rest & !CALL_HAS_TYPE) >> 1)?;
        let (blocks, signature) = (self.operands.len(), self.ty(fields)?);
        self.push(Naming::Near, fields)?;
        let (_, parameters, variadic) = self.ir.types.signature(signature)?;
        for index in 0..parameters.len() {
            let naming = match self.ir.types.signature(signature)?.1[index] {
                TypeId::LABEL => Naming::Label,
                ty => Naming::Of(ty),
            };
            self.push(naming, fields)?;
        }
        while variadic && !fields.is_empty() {
            self.push(Naming::Near, fields)?;
        }
        self.operands.append(&mut self.body.inputs);
        self.operands.rotate_left(blocks + 1);
        let (bundles, blocks) = (std::mem::take(&mut self.body.bundles), blocks as u32);
        let call = Call { signature, convention, attributes, bundles, blocks };
        Ok(Operator::new(opcode, self.ir.details.of_call(&call)).with(own & opcode.flags()))
    }
}
