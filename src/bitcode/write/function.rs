//! A function's body: its blocks, its instructions, and what is said about those.

use super::super::codes::{function, local, metadata};
use super::super::forms::INSTRUCTIONS;
use super::{Writer, blocks};
use crate::code::{AtomicOrdering, Constant, Detail, Expression, Opcode, TypeId, ValueId};
use crate::error::Result;
use crate::graph::Md;
use crate::module::{Ir, KindId, RecordKind, RecordOperand, Site};
use crate::release::{Adaptation, Statement};
use crate::schema::Kind;
use crate::sorting::Arrange;

#[derive(Default)]
pub(super) struct Body {
    pub(super) function: Option<ValueId>,
    /// The number of the next result.
    pub(super) next: u32,
    pub(super) location: Option<Md>,
    /// By [`RecordKind`].
    pub(super) debug_functions: [Option<ValueId>; RecordKind::ALL.len()],
    /// Room for the operands of one instruction.
    pub(super) values: Vec<ValueId>,
    entries: Vec<Entry>,
}

/// What is written of a body, in the order of the text.
pub(super) enum Entry {
    /// With the instruction that it stands before, or in the place of.
    Statement(Statement, ValueId),
    Instruction(ValueId),
}

/// Lists the entries of a function.
pub(super) fn list_entries(
    ir: &Ir,
    adaptation: &Adaptation,
    function: ValueId,
    entries: &mut Vec<Entry>,
) {
    entries.clear();
    for id in ir.instructions_in(function) {
        entries.extend(ir.records_of(id).map(|it| Entry::Statement(adaptation.record(ir, it), id)));
        match adaptation.converted(id) {
            Some(statement) => entries.push(Entry::Statement(statement, id)),
            None if adaptation.omits(id) => {}
            None => entries.push(Entry::Instruction(id)),
        }
    }
}

impl Entry {
    pub(super) fn site(&self) -> Site {
        let (Entry::Statement(_, id) | Entry::Instruction(id)) = *self;
        Site::Value(id)
    }
}

impl Writer<'_> {
    /// `index` counts the functions that have bodies.
    pub(super) fn function(&mut self, function: ValueId, index: usize) -> Result<()> {
        let (ir, outer, mut entries) =
            (self.ir, self.values.order.len(), std::mem::take(&mut self.body.entries));
        list_entries(ir, self.adaptation, function, &mut entries);
        (self.body.function, self.body.location) = (Some(function), None);
        self.out.enter(&blocks::FUNCTION);
        let count = ir
            .blocks(function)
            .try_fold(0, |count, block| self.check_block(block).map(|()| count + 1))?;
        self.out.record(function::BLOCK_COUNT, &[count]);

        ir.global(function)?.arguments.iter().for_each(|&argument| self.values.add(argument));
        let first_constant = self.values.order.len();
        entries.iter().for_each(|entry| self.note_constants(entry));
        let written = self.number_constants(first_constant).and_then(|all| self.constants(all));
        self.placed(Site::Value(function), written)?;
        self.body.next = self.values.order.len() as u32;
        self.metadata.enter_function(index);
        entries.iter().for_each(|entry| self.number_locals(entry));
        let written = self.function_metadata();
        self.placed(Site::Value(function), written)?;

        let attached = self.code(&entries)?;
        self.address_users(function);
        self.local_names(function, outer);
        self.attachments(function, &attached);
        self.out.leave();
        self.values.truncate(outer);
        self.body.entries = entries;
        Ok(())
    }

    /// A block ends at its first terminator, and nowhere else.
    fn check_block(&self, block: ValueId) -> Result<()> {
        let ir = self.ir;
        let first = ir.instructions(block).find(|&it| ir.nominal_opcode(it).is_terminator());
        let fault = match first {
            Some(terminator) if ir.links(terminator).next.is_none() => return Ok(()),
            Some(_) => "goes on after its terminator",
            None => "has no terminator",
        };
        let error = misuse!("{} {fault}, which bitcode cannot hold", ir.describe_value(block));
        let culprit = first.or(ir.instructions(block).last()).unwrap_or(block);
        self.placed(Site::Value(culprit), Err(error))
    }

    #[inline]
    fn note_constants(&mut self, entry: &Entry) {
        let (ir, id) = match entry {
            Entry::Statement(statement, _) => {
                return self
                    .plain_value(statement)
                    .into_iter()
                    .for_each(|it| self.note_constant(it));
            }
            &Entry::Instruction(id) => (self.ir, id),
        };
        self.adaptation
            .call_operands(ir, id)
            .iter()
            .for_each(|&operand| self.note_constant(operand));
        match ir.as_instruction(id).map(|it| (it.operator.opcode, it.operator.detail)) {
            Some((Opcode::Switch, _)) => {
                ir.companions(id).iter().skip(2).for_each(|&it| self.note_constant(it))
            }
            Some((_, Detail::Mask(mask))) => self.note_constant(mask),
            _ => {}
        }
    }

    /// Numbers a result, and the metadata that holds arguments and results.
    #[inline]
    fn number_locals(&mut self, entry: &Entry) {
        let ir = self.ir;
        match entry {
            Entry::Statement(statement, _)
                if self.plain_value(statement).is_some_and(|it| self.values.get(it).is_some()) => {}
            Entry::Statement(statement, _) => {
                let values =
                    [RecordOperand::Value, RecordOperand::Address].map(|it| statement.operand(it));
                values.into_iter().flatten().for_each(|md| self.metadata.add_local(&ir.graph, md));
            }
            &Entry::Instruction(id) => {
                ir.metadata_operands(id).for_each(|md| self.metadata.add_local(&ir.graph, md));
                if ir.type_of(id) != TypeId::VOID {
                    self.values.add(id);
                }
            }
        }
    }

    /// Returns the instructions that have attachments, each with its index among those written.
    fn code(&mut self, entries: &[Entry]) -> Result<Vec<(u64, ValueId)>> {
        let (mut attached, mut count, mut unwritten) = (Vec::new(), 0, 0);
        for (index, entry) in entries.iter().enumerate() {
            let written = match entry {
                Entry::Statement(..) if !self.adaptation.target.calls => continue,
                Entry::Statement(statement, _) => self.debug_call(statement),
                &Entry::Instruction(id) => self.instruction(id).and_then(|has_attachments| {
                    attached.extend(has_attachments.then_some((count, id)));
                    entries[unwritten..index].iter().try_for_each(|entry| match entry {
                        Entry::Statement(statement, _) => self.debug_record(statement),
                        Entry::Instruction(_) => Ok(()),
                    })
                }),
            };
            self.placed(entry.site(), written)?;
            (count, unwritten) = (count + 1, index + 1);
        }
        Ok(attached)
    }

    /// Writes an instruction and its location, and returns whether it has other attachments.
    fn instruction(&mut self, id: ValueId) -> Result<bool> {
        let ir = self.ir;
        let operator = self.adaptation.operator(id, ir.operator(id)?);
        ir.check_operands(id).map_err(|error| error.about(ir.describe_value(id)))?;
        let form = match (operator.opcode, operator.detail) {
            (opcode @ (Opcode::Load | Opcode::Store), Detail::Access(access))
                if access.ordering != AtomicOrdering::NotAtomic =>
            {
                INSTRUCTIONS.of_code(if opcode == Opcode::Load {
                    function::ATOMIC_LOAD
                } else {
                    function::ATOMIC_STORE
                })
            }
            (opcode, _) => INSTRUCTIONS.of_opcode(opcode),
        };
        let code = match (form, ir.details.call(operator.detail)) {
            (Some(form), _) => self
                .operation(id, form, &Expression { operator, in_range: None })
                .map(|()| form.code)?,
            (None, call) => {
                self.call(id, operator, call.ok_or_else(|| ir.unexpected(id, "a call"))?)?
            }
        };
        self.emit(code);
        self.body.next += u32::from(ir.type_of(id) != TypeId::VOID);
        let mut has_others = false;
        for (kind, node) in ir.attachments(id) {
            match self.is_location(kind, node) {
                true => self.location(node)?,
                false => has_others = true,
            }
        }
        Ok(has_others)
    }

    /// Whether an instruction's attachment has a record of its own, and no number.
    #[inline]
    pub(super) fn is_location(&self, kind: KindId, node: Md) -> bool {
        kind == KindId::DBG && self.ir.graph.kind(node) == Kind::Location
    }

    /// Names the other functions that take the address of a block. A reader that loads functions
    /// one by one has to load those along with this one.
    fn address_users(&mut self, function: ValueId) {
        let ir = self.ir;
        let is_address = |&user: &ValueId| ir.as_constant(user) == Some(&Constant::BlockAddress);
        let addresses = ir.blocks(function).flat_map(|block| ir.users(block)).filter(is_address);
        let users = addresses.flat_map(|it| ir.spelled_by(it)).filter_map(|it| ir.function_of(it));
        let numbers = users.filter(|&user| user != function).filter_map(|it| self.values.get(it));
        self.record.extend(numbers.map(u64::from));
        self.record.arrange();
        self.record.dedup();
        if !self.record.is_empty() {
            self.emit(function::ADDRESS_USERS);
        }
    }

    /// The function's own values are those from `first` on.
    fn local_names(&mut self, function: ValueId, first: usize) {
        let ir = self.ir;
        let values =
            self.values.order.iter().copied().zip(0..).skip(first).map(|it| (local::VALUE, it));
        let blocks = ir.blocks(function).zip(0..).map(|it| (local::BLOCK, it));
        let named = Vec::from_iter(values.chain(blocks).filter(|&(_, (id, _))| ir.has_name(id)));
        if !named.is_empty() {
            self.out.enter(&blocks::NAMES);
            for (code, (id, number)) in named {
                self.record.push(number);
                self.emit_text(code, ir.name(id));
            }
            self.out.leave();
        }
    }

    fn attachments(&mut self, function: ValueId, instructions: &[(u64, ValueId)]) {
        if instructions.is_empty() && self.ir.attachments(function).next().is_none() {
            return;
        }
        self.out.enter(&blocks::ATTACHMENTS);
        self.emit_attachments(metadata::ATTACHMENT, None, function);
        instructions
            .iter()
            .for_each(|&(index, id)| self.emit_attachments(metadata::ATTACHMENT, Some(index), id));
        self.out.leave();
    }
}
