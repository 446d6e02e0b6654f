//! Items in syntax that the reader does not know. They pass through text, and no further.

use super::{Ir, ValueKind};
use crate::code::{Constant, Detail, Opaque, Opcode, Operator, ValueId};
use crate::error::Result;

impl Ir {
    /// The text of an opaque instruction, global or constant.
    #[inline]
    pub(crate) fn opaque(&self, value: ValueId) -> Option<&Opaque> {
        let id = match &self.values[value].kind {
            ValueKind::Constant(Constant::Opaque(opaque)) => return Some(opaque),
            ValueKind::Global(global) => global.opaque?,
            ValueKind::Instruction(instruction) => match instruction.operator.detail {
                Detail::Opaque(id) => id,
                _ => return None,
            },
            _ => return None,
        };
        Some(&self.opaques[id])
    }

    /// An instruction's opcode, or what the first word of an opaque one says that it is.
    /// `Unknown` for any other value.
    #[inline]
    pub(crate) fn nominal_opcode(&self, value: ValueId) -> Opcode {
        match self.as_instruction(value).map(|instruction| instruction.operator) {
            Some(Operator { detail: Detail::Opaque(id), .. }) => self.opaques[id].opcode,
            operator => operator.map_or(Opcode::Unknown, |operator| operator.opcode),
        }
    }

    /// Refuses a question about an opaque item, or an edit of it, and says where it is.
    #[inline]
    pub(crate) fn check_understood(&self, value: ValueId) -> Result<()> {
        self.opaque(value).map_or(Ok(()), |opaque| Err(self.not_understood(value, opaque)))
    }

    #[cold]
    fn not_understood(&self, value: ValueId, opaque: &Opaque) -> crate::Error {
        let (what, reason) = (self.describe_value(value), &opaque.reason);
        let error = misuse!(
            "{what} is in syntax that irmeta does not know ({reason}), and only passes through as text"
        );
        match self.origin(value) {
            Some((source, origin)) => error.at(source.position(origin.span.start)),
            None => error,
        }
    }

    /// The operator of a new opaque instruction, which then owns the text.
    pub(crate) fn opaque_operator(&mut self, opaque: Opaque) -> Result<Operator> {
        Ok(Operator::new(Opcode::Unknown, Detail::Opaque(self.opaques.insert(opaque)?)))
    }

    /// Makes a global's line, or a function's header, opaque text that names `operands`.
    pub(crate) fn make_opaque(
        &mut self,
        id: ValueId,
        opaque: Opaque,
        operands: &[ValueId],
    ) -> Result<()> {
        self.global(id)?;
        let has_content = !opaque.is_declaration;
        let text = self.opaques.insert(opaque)?;
        self.clear_operands(id);
        let global = self.global_mut(id);
        (global.extras, global.has_content) = ([false; 3], has_content);
        global.opaque.replace(text).and_then(|old| self.opaques.remove(old));
        self.push_operands(id, operands, &[])
    }
}
