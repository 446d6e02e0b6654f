//! Attachments and debug records: the metadata that goes with code.

use super::values::each;
use super::{Context, Metadata, Record, Value, arg};
use crate::code::ValueId;
use crate::error::Result;
use crate::graph::Md;
use crate::module::{KindId, RecordKind, RecordOperand};
use crate::schema::Class;

impl Context {
    /// The number of a kind of attachment, which is added if it is new. LLVM's fixed kinds are 0
    /// (`dbg`) to 46. Attachments print in the order of these numbers.
    pub fn attachment_kind_id(&mut self, name: impl AsRef<[u8]>) -> Result<u32> {
        Ok(self.ir.kind_id(name.as_ref())?.0)
    }

    /// The names of the context's kinds of attachment, by number.
    pub fn attachment_kinds(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        (0..self.ir.kind_count()).map(|number| self.ir.kind_name(KindId(number)))
    }

    #[inline]
    fn holder_id(&self, holder: Value) -> Result<ValueId> {
        let check =
            |handle| self.value_id(handle).and_then(|id| self.ir.check_holder(id).and(Ok(id)));
        Ok(arg!(check(holder)))
    }

    /// Checks the arguments for an attachment, and only then adds its kind.
    #[inline]
    fn checked_attachment(
        &mut self,
        holder: ValueId,
        kind: &[u8],
        node: Metadata,
    ) -> Result<(KindId, Md)> {
        let node = arg!(self.md_of(node, Class::NODE));
        let kind = self.ir.kind_id(kind)?;
        let check = |node| self.ir.check_attachment(holder, kind, node);
        arg!(check(node));
        Ok((kind, node))
    }

    /// Makes `node` the only attachment of its kind on an instruction, a function or a variable,
    /// or removes the kind. `kind` is a name without the `!`, such as `dbg` or `tbaa`.
    #[inline]
    pub fn set_attachment(
        &mut self,
        holder: Value,
        kind: impl AsRef<[u8]>,
        node: Option<Metadata>,
    ) -> Result<()> {
        let holder = self.holder_id(holder)?;
        let Some(node) = node else {
            let kind = self.ir.find_kind(kind.as_ref());
            return kind.map_or(Ok(()), |kind| self.ir.set_attachment(holder, kind, None));
        };
        let (kind, node) = self.checked_attachment(holder, kind.as_ref(), node)?;
        self.ir.attach(holder, kind, Some(node))
    }

    /// Attaches `node` to a function or a variable, after any others of its kind.
    pub fn add_attachment(
        &mut self,
        holder: Value,
        kind: impl AsRef<[u8]>,
        node: Metadata,
    ) -> Result<()> {
        let holder = self.holder_id(holder)?;
        self.ir.global(holder)?;
        let (kind, node) = self.checked_attachment(holder, kind.as_ref(), node)?;
        self.ir.add_attachment(holder, kind, node)
    }

    /// The first attachment of a kind.
    #[inline]
    pub fn attachment(&self, holder: Value, kind: impl AsRef<[u8]>) -> Result<Option<Metadata>> {
        let (holder, kind) = (self.holder_id(holder)?, self.ir.find_kind(kind.as_ref()));
        Ok(self.out(kind.and_then(|kind| self.ir.attachment(holder, kind))))
    }

    /// All attachments with the names of their kinds, in the order of the text. A value that
    /// cannot have attachments has none.
    pub fn attachments(&self, holder: Value) -> Result<Vec<(&[u8], Metadata)>> {
        let all = self.ir.attachments(arg!(self.value_id(holder)));
        Ok(all.map(|(kind, node)| (self.ir.kind_name(kind), self.out(node))).collect())
    }

    /// Removes all attachments.
    pub fn clear_attachments(&mut self, holder: Value) -> Result<()> {
        self.ir.clear_attachments(self.holder_id(holder)?)
    }

    /// Adds a debug record before an instruction, or at the end of a block, where the next
    /// instruction takes it: whichever `place` is. The operands are [`RecordKind::operands`].
    /// Its variable or label has to be in the same subprogram as its location.
    pub fn add_record(
        &mut self,
        place: Value,
        kind: RecordKind,
        operands: &[Metadata],
    ) -> Result<Record> {
        let place = arg!(self.value_id(place));
        let operands = each("operands", operands, |operand| self.md(operand))?;
        let record = self.ir.add_record(place, kind, &operands)?;
        Ok(self.out(record))
    }

    pub(crate) fn record_owner_id(&self, place: Value) -> Result<ValueId> {
        let place = arg!(self.value_id(place));
        if self.ir.as_instruction(place).is_none() && self.ir.as_block(place).is_none() {
            return Err(self.ir.unexpected(place, "an instruction or a basic block"));
        }
        Ok(place)
    }

    /// The records just before an instruction, or those that trail in a block.
    pub fn records(&self, place: Value) -> Result<Vec<Record>> {
        Ok(self.ir.records_of(self.record_owner_id(place)?).map(|id| self.out(id)).collect())
    }

    /// What a record says.
    pub fn record_kind(&self, record: Record) -> Result<RecordKind> {
        Ok(self.ir.record(arg!(self.record_id(record))).kind)
    }

    /// The instruction that a record precedes, or the block that it trails in.
    pub fn record_place(&self, record: Record) -> Result<Value> {
        Ok(self.out(self.ir.record(arg!(self.record_id(record))).owner))
    }

    /// One of a record's operands. `None` if its kind has no such operand, or if that was a
    /// temporary that has been deleted.
    pub fn record_operand(&self, record: Record, which: RecordOperand) -> Result<Option<Metadata>> {
        Ok(self.out(self.ir.record_operand(arg!(self.record_id(record)), which)))
    }

    /// Replaces one of a record's operands.
    pub fn set_record_operand(
        &mut self,
        record: Record,
        which: RecordOperand,
        operand: Metadata,
    ) -> Result<()> {
        let (record, operand) = (arg!(self.record_id(record)), arg!(self.md(operand)));
        self.ir.set_record_operand(record, which, operand)
    }

    /// Removes a record.
    pub fn erase_record(&mut self, record: Record) -> Result<()> {
        self.ir.erase_record(arg!(self.record_id(record)));
        Ok(())
    }
}
