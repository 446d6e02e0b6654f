//! Finding the debug records of a value or an assignment, and changing their values.

use crate::api::{Context, Metadata, Record, Value, arg};
use crate::error::Result;
use crate::module::RecordOperand;
use crate::schema::Kind;

impl Context {
    /// The records that have a value as theirs, in their `DIArgList` or as their address, oldest
    /// first. The first such question goes through all records of the context, and later ones do
    /// not.
    pub fn records_using(&mut self, value: Value) -> Result<Vec<Record>> {
        let wrapper = self.ir.wrapper_of(arg!(self.value_id(value)));
        let records = wrapper.map(|it| self.ir.records_holding(it)).unwrap_or_default();
        Ok(records.into_iter().map(|id| self.out(id)).collect())
    }

    /// Likewise, the `#dbg_assign` records that have a `DIAssignID`.
    pub fn assignment_records(&mut self, id: Metadata) -> Result<Vec<Record>> {
        let id = arg!(self.md_of(id, Kind::AssignId));
        Ok(self.ir.records_holding(id).into_iter().map(|id| self.out(id)).collect())
    }

    /// Puts `replacement` wherever the record has `old`, and returns whether it had.
    pub fn replace_record_value(
        &mut self,
        record: Record,
        old: Value,
        replacement: Value,
    ) -> Result<bool> {
        let (record, old) = (arg!(self.record_id(record)), arg!(self.value_id(old)));
        let replacement = arg!(self.value_id(replacement));
        self.ir.replace_record_value(record, old, replacement)
    }

    /// Makes a record say that its value, or its address, is not known: each value in it turns into
    /// poison. As in LLVM, an address that is among those values goes too.
    pub fn kill_record_operand(&mut self, record: Record, which: RecordOperand) -> Result<()> {
        self.ir.kill_record_operand(arg!(self.record_id(record)), which)
    }

    /// Whether a record's value, or its address, tells a debugger nothing.
    pub fn is_record_operand_killed(&self, record: Record, which: RecordOperand) -> Result<bool> {
        let record = arg!(self.record_id(record));
        self.ir.check_value_operand(record, which)?;
        let [location, expression] =
            [which, RecordOperand::Expression].map(|it| self.ir.record_operand(record, it));
        Ok(self.ir.is_killed(location, expression))
    }
}
