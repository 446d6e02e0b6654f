//! A function's body: its blocks, its instructions, and what is said about those.

use super::super::bits::Entry;
use super::super::codes::{self, block, function, local, metadata};
use super::super::forms::{INSTRUCTIONS, statement_operands};
use super::fields::{Fields, at, missing, small, text};
use super::{Reader, unknown};
use crate::code::{Bundle, Opcode, TypeId, ValueId};
use crate::error::{Quoted, Result};
use crate::graph::Md;
use crate::hash::ContentMap;
use crate::module::{KindId, Parts, RecordKind, Span};
use crate::schema::Class;

#[derive(Default)]
pub(super) struct Body {
    pub(super) function: Option<ValueId>,
    pub(super) blocks: Vec<ValueId>,
    /// How many blocks have their terminators.
    complete: usize,
    instructions: Vec<ValueId>,
    /// By their numbers, the values that are used and still to come.
    pub(super) awaited: ContentMap<u64, ValueId>,
    location: Option<Md>,
    /// Those of the next call, and their inputs.
    pub(super) bundles: Vec<Bundle>,
    pub(super) inputs: Vec<ValueId>,
}

impl Reader<'_> {
    pub(super) fn function(&mut self) -> Result<()> {
        self.give_operands()?;
        let function = self.globals.bodiless.pop_front();
        let function = function.ok_or_else(|| misuse!("a body belongs to no function"))?;
        let (values, nodes) = (self.values.len(), self.metadata.defined.len());
        self.values.extend(self.ir.global(function)?.arguments.iter().copied().map(Some));
        self.body.function = Some(function);
        let read = self.entries(function);
        read.map_err(|error| {
            error.about(format_args!("in {}", self.ir.describe_global(function)))
        })?;
        self.values.truncate(values);
        self.metadata.defined.truncate(nodes);
        let Body { function, blocks, complete, instructions, awaited, location, .. } =
            &mut self.body;
        (*function, *complete, *location) = (None, 0, None);
        blocks.clear();
        instructions.clear();
        awaited.shrink_to(64);
        Ok(())
    }

    fn entries(&mut self, function: ValueId) -> Result<()> {
        let mut operands = Vec::new();
        loop {
            match self.next(&mut operands)? {
                Entry::Record(code) => {
                    let mut fields = Fields(&operands);
                    self.operands.clear();
                    self.body_record(function, code, &mut fields)?;
                    fields.end()?;
                }
                Entry::Block(block::CONSTANTS) => self.constant_block()?,
                Entry::Block(block::METADATA) => self.metadata_block()?,
                Entry::Block(block::NAMES) => self.records(&mut Self::local_name)?,
                Entry::Block(block::ATTACHMENTS) => self.records(&mut Self::attachment)?,
                Entry::Block(block::USE_ORDERS) => self.records(&mut Self::use_order)?,
                Entry::Block(kind) => return Err(unknown("block", kind)),
                Entry::End => break,
            }
        }
        let Body { blocks, complete, awaited, bundles, .. } = &self.body;
        ensure!(*complete == blocks.len().max(1), "block {complete} has no terminator");
        ensure!(bundles.is_empty(), "a bundle belongs to no call");
        awaited.keys().min().map_or(Ok(()), |&number| Err(missing("value", number)))
    }

    #[inline]
    fn body_record(&mut self, function: ValueId, code: u32, fields: &mut Fields<'_>) -> Result<()> {
        match code {
            function::LOCATION | function::SAME_LOCATION => {
                if code == function::LOCATION {
                    self.body.location = Some(self.location(fields.rest())?);
                }
                self.ir.set_attachment(self.last_instruction()?, KindId::DBG, self.body.location)
            }
            function::BLOCK_COUNT => self.declare_blocks(function, fields.next()?),
            function::BUNDLE => self.bundle(fields),
            function::ADDRESS_USERS => fields.take(fields.0.len() as u64).map(drop),
            function::PLAIN_VALUE => self.statement(RecordKind::Value, true, fields),
            _ => match RecordKind::ALL.into_iter().find(|&kind| codes::statement(kind) == code) {
                Some(kind) => self.statement(kind, false, fields),
                None => self.instruction(code, fields),
            },
        }
    }

    fn declare_blocks(&mut self, function: ValueId, count: u64) -> Result<()> {
        ensure!(self.body.blocks.is_empty(), "the blocks are counted twice");
        ensure!(count <= self.stream.room() as u64, "{count} blocks are more than it can hold");
        self.spend(128 * count as usize)?;
        for index in 0..count {
            let awaited = &mut self.constants.blocks;
            let block = if awaited.is_empty() { None } else { awaited.remove(&(function, index)) };
            let block = block.map_or_else(|| self.ir.create_block(b""), Ok)?;
            self.ir.define_block(function, block);
            self.body.blocks.push(block);
        }
        Ok(())
    }

    /// The value that stands for one which is still to come.
    pub(super) fn awaited_value(&mut self, number: u64, ty: TypeId) -> Result<ValueId> {
        if let Some(&known) = self.body.awaited.get(&number) {
            return Ok(known);
        }
        self.spend(128)?;
        let value = self.ir.forward_local(self.ir.types.data(ty)?)?;
        Ok(*self.body.awaited.entry(number).or_insert(value))
    }

    fn instruction(&mut self, code: u32, fields: &mut Fields<'_>) -> Result<()> {
        self.spend(128)?;
        self.companions.clear();
        let mut ty = TypeId::VOID;
        let mut operator = match (code, INSTRUCTIONS.of_code(code)) {
            (_, Some(form)) => self.operation(form, fields, &mut ty)?.operator,
            (function::CALL | function::INVOKE | function::CALL_BRANCH, _) => {
                self.call(code, fields)?
            }
            _ => return Err(unknown("the instruction", code)),
        };
        let (opcode, body) = (operator.opcode, &mut self.body);
        ensure!(body.bundles.is_empty(), "a bundle belongs to no call");
        let block = body.blocks.get(body.complete);
        let block = *block.ok_or_else(|| misuse!("an instruction follows the last block"))?;
        let parts = Parts { operator, ty, operands: &self.operands, companions: &self.companions };
        let ty = self.ir.result_type(parts).map_err(|error| error.about(opcode.name()))?;
        if let (Opcode::Phi | Opcode::Select | Opcode::Call, 1..) =
            (opcode, operator.flags.fast_math())
        {
            operator.flags = operator.flags & self.ir.possible_flags(opcode, ty);
        }
        let mut awaited = None;
        if ty != TypeId::VOID && !body.awaited.is_empty() {
            let number = self.values.len() as u64;
            if let Some(&value) = body.awaited.get(&number) {
                self.ir
                    .check_type(value, ty)
                    .map_err(|it| it.about("an earlier use of the result"))?;
                awaited = body.awaited.remove(&number);
            }
        }
        let id = self.ir.define_instruction(awaited, Parts { operator, ty, ..parts }, block)?;
        self.values.extend((ty != TypeId::VOID).then_some(Some(id)));
        body.instructions.push(id);
        body.complete += usize::from(opcode.is_terminator());
        Ok(())
    }

    #[inline]
    fn last_instruction(&self) -> Result<ValueId> {
        let last = self.body.instructions.last().copied();
        last.ok_or_else(|| misuse!("debug info comes before the first instruction"))
    }

    /// A debug record, which follows the instruction that it stands before. If it `is_plain`, its
    /// value is named as an instruction would name it.
    fn statement(
        &mut self,
        kind: RecordKind,
        is_plain: bool,
        fields: &mut Fields<'_>,
    ) -> Result<()> {
        self.spend(64)?;
        let mut given = [None; 8];
        for &operand in statement_operands(kind) {
            let md = match operand.is_value() {
                true if is_plain => {
                    let value = self.value(self.before(fields.next()?), None)?;
                    self.ir.wrap_value(value)?
                }
                true => self.defined(fields.next()?)?,
                false => self.ir.graph.expect(self.defined(fields.next()?)?, Class::NODE)?,
            };
            given[operand as usize] = Some(md);
        }
        self.metadata.listed.clear();
        self.metadata.listed.extend(kind.operands().iter().filter_map(|&it| given[it as usize]));
        let (owner, span) = (self.last_instruction()?, Span::default());
        self.ir.add_record_unchecked(owner, kind, &self.metadata.listed, span).map(drop)
    }

    /// A value or a block, if it is one of this function.
    fn local(&mut self, code: u32, number: u64) -> Result<Option<ValueId>> {
        let value = match code {
            local::VALUE => self.value(number, None)?,
            local::BLOCK => *at(&self.body.blocks, number, "block")?,
            _ => return Err(unknown("the record", code)),
        };
        Ok(self.ir.function_of(value).map(|_| value))
    }

    fn local_name(&mut self, code: u32, mut fields: Fields<'_>) -> Result<()> {
        let (value, name) = (self.local(code, fields.next()?)?, text(fields.rest())?);
        let value = value.filter(|&it| !self.ir.has_name(it) && !name.contains(&0));
        let value = value.ok_or_else(|| misuse!("the name {} cannot be given", Quoted(&name)))?;
        if !name.is_empty() && !self.ir.discards_names() {
            self.ir.name_as_read(value, &name);
        }
        Ok(())
    }

    /// LLVM reads constants in another order than we do, so theirs would mean nothing.
    fn use_order(&mut self, code: u32, fields: Fields<'_>) -> Result<()> {
        let Some((&number, places)) = fields.0.split_last() else { return Ok(()) };
        if let Some(value) = self.local(code, number)? {
            self.spend(8 * self.ir.users(value).count())?;
            let places = places.iter().map(|&it| small(it)).collect::<Result<Vec<_>>>()?;
            self.ir.order_uses(value, &places);
        }
        Ok(())
    }

    fn attachment(&mut self, code: u32, mut fields: Fields<'_>) -> Result<()> {
        let holder = match (code, self.body.function) {
            (metadata::ATTACHMENT, Some(function)) if fields.0.len().is_multiple_of(2) => function,
            (metadata::ATTACHMENT, _) => {
                *at(&self.body.instructions, fields.next()?, "instruction")?
            }
            _ => return Err(unknown("the record", code)),
        };
        self.attach(holder, fields)
    }
}
