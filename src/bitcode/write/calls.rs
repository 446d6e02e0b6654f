//! Calls of all three kinds, and debug records in either of their forms.

use super::super::codes::{self, METADATA_INPUT, function};
use super::super::forms::{CALL_FLAGS, CALL_HAS_FAST_MATH, CALL_HAS_TYPE, INVOKE_HAS_TYPE, Naming};
use super::super::forms::{flag_bits, statement_operands};
use super::Writer;
use super::operation::flag_word;
use crate::code::{Call, Opcode, Operator, OperatorFlags, TypeId, ValueId};
use crate::error::{Quoted, Result};
use crate::graph::Md;
use crate::module::{RecordKind, RecordOperand};
use crate::release::Statement;
use crate::schema::Kind;

/// An operand of a statement, unless it was a temporary that has been deleted.
#[inline]
pub(super) fn operand_of(statement: &Statement, operand: RecordOperand) -> Result<Md> {
    statement.operand(operand).ok_or_else(|| {
        misuse!("the {} of a #dbg_{} has been deleted", operand.noun(), statement.kind.word())
    })
}

impl Writer<'_> {
    /// Writes the bundles, gathers the record, and returns its code.
    pub(super) fn call(&mut self, id: ValueId, operator: Operator, call: &'_ Call) -> Result<u32> {
        let (ir, operands) = (self.ir, self.adaptation.call_operands(self.ir, id));
        let ([arguments, mut inputs, blocks], mut callee) =
            (call.split(operands), operands[operands.len() - 1]);
        for index in 0..call.bundles.len() {
            let (tag, count) = (&ir.call(id)?.bundles[index].tag, call.bundles[index].inputs);
            self.record.push(self.tables.tags.number(tag).0);
            for &input in inputs.split_off(..count as usize).unwrap_or_default() {
                let is_metadata = ir.type_of(input) == TypeId::METADATA;
                self.record.extend(is_metadata.then_some(METADATA_INPUT));
                self.put(
                    if is_metadata { Naming::Of(TypeId::METADATA) } else { Naming::Near },
                    input,
                )?;
            }
            self.emit(function::BUNDLE);
        }
        let (attributes, convention) =
            (self.attributes(call.attributes)?, u64::from(call.convention.number()));
        self.record.push(attributes);
        let code = match operator.opcode {
            Opcode::Invoke => {
                self.record.push(convention | INVOKE_HAS_TYPE);
                self.put_all(Naming::Label, blocks).map(|()| function::INVOKE)?
            }
            Opcode::CallBr => {
                self.record.push(convention << 1 | CALL_HAS_TYPE);
                self.put_all(Naming::Label, &blocks[..1])?;
                self.record.push(blocks.len() as u64 - 1);
                self.put_all(Naming::Label, &blocks[1..]).map(|()| function::CALL_BRANCH)?
            }
            _ => {
                let fast = flag_word(flag_bits(Opcode::Call), operator.flags);
                let must = u64::from(operator.flags.contains(OperatorFlags::MUST_TAIL));
                let own = flag_word(CALL_FLAGS, operator.flags) | must | CALL_HAS_TYPE;
                self.record
                    .push(convention << 1 | own | if fast == 0 { 0 } else { CALL_HAS_FAST_MATH });
                self.record.extend((fast != 0).then_some(fast));
                function::CALL
            }
        };
        if self.values.get(callee).is_none() && ir.as_global(callee).is_some() {
            callee = self.function_named(ir.name(callee))?;
        }
        self.put_type(call.signature).and(self.put(Naming::Near, callee))?;
        let (_, parameters, _) = ir.types.signature(call.signature)?;
        for (index, &argument) in arguments.iter().enumerate() {
            let naming = match parameters.get(index) {
                Some(&TypeId::LABEL) => Naming::Label,
                Some(&ty) => Naming::Of(ty),
                None => Naming::Near,
            };
            self.put(naming, argument)?;
        }
        Ok(code)
    }

    /// The one that is written under a name, for code that an adaptation has made.
    fn function_named(&self, name: &[u8]) -> Result<ValueId> {
        let own =
            self.ir.find_global(self.module, name).filter(|&it| self.values.get(it).is_some());
        let added = || self.adaptation.added.iter().copied().find(|&it| self.ir.name(it) == name);
        own.or_else(added).ok_or_else(|| misuse!("the function {} is not written", Quoted(name)))
    }

    /// The value that a record names as an instruction would, and not through metadata.
    #[inline]
    pub(super) fn plain_value(&self, statement: &Statement) -> Option<ValueId> {
        let may = statement.kind == RecordKind::Value && !self.adaptation.target.calls;
        self.ir.value_in(statement.operand(RecordOperand::Value).filter(|_| may)?)
    }

    /// Writes a debug record, after the instruction that it stands before.
    pub(super) fn debug_record(&mut self, statement: &Statement) -> Result<()> {
        let mut code = codes::statement(statement.kind);
        for &operand in statement_operands(statement.kind) {
            let plain =
                if operand == RecordOperand::Value { self.plain_value(statement) } else { None };
            let number = match plain.map(|it| self.number(it)).transpose()? {
                Some(number) if number < self.body.next.into() => {
                    code = function::PLAIN_VALUE;
                    self.distance(number)
                }
                _ => self.metadata.number(operand_of(statement, operand)?),
            };
            self.record.push(number);
        }
        self.emit(code);
        Ok(())
    }

    /// Writes a statement as a call to `llvm.dbg.*`, with its location.
    pub(super) fn debug_call(&mut self, statement: &Statement) -> Result<()> {
        let (ir, kind) = (self.ir, statement.kind);
        let callee = match self.body.debug_functions[kind as usize] {
            Some(known) => known,
            None => self.function_named(format!("llvm.dbg.{}", kind.word()).as_bytes())?,
        };
        self.body.debug_functions[kind as usize] = Some(callee);
        let (signature, passed) =
            (ir.global(callee)?.value_type, &kind.operands()[..kind.operands().len() - 1]);
        let (result, parameters, _) = ir.types.signature(signature)?;
        let fits =
            parameters.len() == passed.len() && parameters.iter().all(|&it| it == TypeId::METADATA);
        ensure!(
            fits && result == TypeId::VOID,
            "{} has another type than a #dbg_{} needs",
            ir.describe_global(callee),
            kind.word()
        );
        self.record.extend([0, CALL_HAS_TYPE]);
        self.put_type(signature).and(self.put(Naming::Near, callee))?;
        for &operand in passed {
            self.record.push(self.distance(self.metadata.number(operand_of(statement, operand)?)));
        }
        self.emit(function::CALL);
        let location = operand_of(statement, RecordOperand::Location)?;
        self.location(ir.graph.expect(location, Kind::Location)?)
    }
}
