//! The values in a debug record: replacing one, and saying that they are not known.

use super::{Ir, RecordId, RecordOperand};
use crate::code::ValueId;
use crate::dwarf::{DW_OP_LLVM_arg, DW_OP_LLVM_fragment, DW_OP_LLVM_tag_offset};
use crate::error::Result;
use crate::graph::{Md, expression_fault, steps};
use crate::schema::Kind;

impl Ir {
    /// Whether a value or an address, with its expression, tells a debugger nothing.
    pub(crate) fn is_killed(&self, location: Option<Md>, expression: Option<Md>) -> bool {
        let Some(location) = location.filter(|&it| !self.graph.kind(it).is_node()) else {
            return true;
        };
        let values = self.values_in(location);
        let elements = expression.map(|it| self.graph.elements(it)).unwrap_or_default();
        let inert = [DW_OP_LLVM_arg, DW_OP_LLVM_fragment, DW_OP_LLVM_tag_offset];
        let computes = || {
            expression_fault(&elements).is_none()
                && steps(&elements).any(|step| !inert.contains(&step.operation))
        };
        values.iter().any(|&value| self.is_undefined(value)) || values.is_empty() && !computes()
    }

    /// Refuses an operand that is not the record's value or address.
    pub(crate) fn check_value_operand(&self, id: RecordId, operand: RecordOperand) -> Result<()> {
        let noun = operand.noun();
        ensure!(operand.is_value(), "expected a record's value or address, got its {noun}");
        self.record(id).kind.index_of(operand).map(drop)
    }

    /// The record's value and address with `new` in the place of `old`. Only those that change.
    fn with_value(
        &mut self,
        id: RecordId,
        old: ValueId,
        new: Md,
    ) -> Result<Vec<(RecordOperand, Md)>> {
        let (old, mut changed) = (self.wrapper_of(old), Vec::new());
        for (operand, md) in Vec::from_iter(self.record_operands(id)) {
            let Some(md) = md.filter(|_| operand.is_value()) else { continue };
            if Some(md) == old {
                changed.push((operand, new));
            } else if self.graph.kind(md) == Kind::ArgList && self.graph.operands(md).contains(&old)
            {
                let values = self.graph.operands(md).iter();
                let values =
                    Vec::from_iter(values.map(|&it| if it == old { Some(new) } else { it }));
                changed.push((operand, self.graph.arg_list(&values)?));
            }
        }
        Ok(changed)
    }

    /// Puts `new` wherever the record has `old`, and returns whether it had.
    pub(crate) fn replace_record_value(
        &mut self,
        id: RecordId,
        old: ValueId,
        new: ValueId,
    ) -> Result<bool> {
        let new = self.wrap_value(new)?;
        let changed = self.with_value(id, old, new)?;
        changed.iter().try_for_each(|&(operand, md)| self.set_record_operand(id, operand, md))?;
        Ok(!changed.is_empty())
    }

    /// Turns the values of a record's value or address into poison. As in LLVM, an address that is
    /// also the value goes with it.
    pub(crate) fn kill_record_operand(
        &mut self,
        id: RecordId,
        operand: RecordOperand,
    ) -> Result<()> {
        self.check_value_operand(id, operand)?;
        let values = self.record_operand(id, operand).map(|it| self.values_in(it));
        for value in values.unwrap_or_default() {
            let poison = self.const_poison(self.type_of(value))?;
            if operand == RecordOperand::Value {
                self.replace_record_value(id, value, poison)?;
            } else {
                let poison = self.wrap_value(poison)?;
                self.set_record_operand(id, operand, poison)?;
            }
        }
        Ok(())
    }
}
