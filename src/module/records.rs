//! Debug records: `#dbg_value` and its kin, which stand between instructions.

use super::{Ir, Span, ValueKind};
use crate::arena::{Chain, Linked, Links, id};
use crate::code::ValueId;
use crate::error::Result;
use crate::graph::{Graph, Md, Storage};
use crate::schema::{Class, Kind};

id! {
    /// A debug record.
    RecordId
}

/// What a debug record says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RecordKind {
    /// `#dbg_value`: a variable has this value from here on.
    Value,
    /// `#dbg_declare`: a variable lives at this address.
    Declare,
    /// `#dbg_assign`: a variable is assigned by the stores that carry the same `DIAssignID`.
    Assign,
    /// `#dbg_label`: a source label is here.
    Label,
    /// `#dbg_declare_value`: a variable has this value for all of its life.
    DeclareValue,
}

/// An operand of a debug record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RecordOperand {
    /// The value or address: a wrapped value, a `DIArgList`, or `!{}` for none.
    Value,
    /// The `DILocalVariable`.
    Variable,
    /// The `DIExpression` that applies to the value.
    Expression,
    /// The `DIAssignID` of an assignment.
    AssignId,
    /// The address that an assignment stores to.
    Address,
    /// The `DIExpression` that applies to that address.
    AddressExpression,
    /// The `DILabel`.
    Label,
    /// The `DILocation`.
    Location,
}

impl RecordKind {
    pub(crate) const ALL: [RecordKind; 5] =
        [Self::Value, Self::Declare, Self::Assign, Self::Label, Self::DeclareValue];

    /// What follows `#dbg_` in a record, or `llvm.dbg.` in the call that older LLVMs use.
    pub(crate) const fn word(self) -> &'static str {
        match self {
            Self::Value => "value",
            Self::Declare => "declare",
            Self::Assign => "assign",
            Self::Label => "label",
            Self::DeclareValue => "declare_value",
        }
    }

    /// The kind that stands for calls to the function `name`.
    pub(crate) fn of_intrinsic(name: &[u8]) -> Option<RecordKind> {
        let word = name.strip_prefix(b"llvm.dbg.")?;
        Self::ALL.into_iter().find(|kind| kind.word().as_bytes() == word)
    }

    /// The kind's operands, in the order of the text.
    pub const fn operands(self) -> &'static [RecordOperand] {
        use RecordOperand::*;
        match self {
            Self::Value | Self::Declare | Self::DeclareValue => {
                &[Value, Variable, Expression, Location]
            }
            Self::Assign => {
                &[Value, Variable, Expression, AssignId, Address, AddressExpression, Location]
            }
            Self::Label => &[Label, Location],
        }
    }

    /// The place of an operand among the kind's, which has to have it.
    pub(super) fn index_of(self, operand: RecordOperand) -> Result<usize> {
        let index = self.operands().iter().position(|&other| other == operand);
        index.ok_or_else(|| misuse!("#dbg_{} has no {}", self.word(), operand.noun()))
    }
}

impl RecordOperand {
    pub(crate) const fn noun(self) -> &'static str {
        match self {
            Self::Value => "value",
            Self::Variable => "variable",
            Self::Expression => "expression",
            Self::AssignId => "assignment id",
            Self::Address => "address",
            Self::AddressExpression => "address expression",
            Self::Label => "label",
            Self::Location => "location",
        }
    }

    /// What the operand has to be. A value or an address may also be an empty tuple.
    pub(crate) const fn class(self) -> Class {
        match self {
            Self::Value => {
                Class::VALUE.with("a wrapped value, a DIArgList or !{}", &[Kind::ArgList])
            }
            Self::Address => Class::VALUE,
            Self::Variable => Kind::LocalVariable.class(),
            Self::Expression | Self::AddressExpression => Kind::Expression.class(),
            Self::AssignId => Kind::AssignId.class(),
            Self::Label => Kind::Label.class(),
            Self::Location => Kind::Location.class(),
        }
    }

    pub(crate) const fn is_value(self) -> bool {
        matches!(self, Self::Value | Self::Address)
    }
}

#[derive(Debug)]
pub(crate) struct Record {
    pub(crate) kind: RecordKind,
    /// The instruction that it precedes, or the block that it trails in.
    pub(crate) owner: ValueId,
    pub(crate) links: Links<RecordId>,
    /// In the order of [`RecordKind::operands`].
    operands: [Option<Md>; 7],
    /// Where it is in the file, if it was read.
    pub(crate) span: Span,
}

impl Linked<RecordId> for Record {
    #[inline]
    fn links(&self) -> Links<RecordId> {
        self.links
    }

    #[inline]
    fn links_mut(&mut self) -> &mut Links<RecordId> {
        &mut self.links
    }
}

impl Ir {
    #[inline]
    pub(crate) fn has_record(&self, id: RecordId) -> bool {
        self.records.get(id).is_some()
    }

    #[inline]
    pub(crate) fn record(&self, id: RecordId) -> &Record {
        &self.records[id]
    }

    #[inline]
    fn record_chain_mut(&mut self, owner: ValueId) -> &mut Chain<RecordId> {
        match &mut self.values[owner].kind {
            ValueKind::Instruction(instruction) => &mut instruction.records,
            ValueKind::Block(block) => &mut block.records,
            _ => unreachable!("only instructions and blocks own records"),
        }
    }

    /// The ends of the records before an instruction, or trailing in a block.
    #[inline]
    pub(crate) fn record_chain(&self, owner: ValueId) -> Chain<RecordId> {
        match &self.values[owner].kind {
            ValueKind::Instruction(instruction) => instruction.records,
            ValueKind::Block(block) => block.records,
            _ => Chain::default(),
        }
    }

    #[inline]
    pub(crate) fn records_of(&self, owner: ValueId) -> impl Iterator<Item = RecordId> {
        self.record_chain(owner).iter(&self.records)
    }

    /// A record's operands in the order of the text. `None` for a temporary that was deleted.
    #[inline]
    pub(crate) fn record_operands(
        &self,
        id: RecordId,
    ) -> impl Iterator<Item = (RecordOperand, Option<Md>)> {
        let record = &self.records[id];
        let follow = |md: Option<Md>| self.graph.follow_to_stand_in(md?);
        record.kind.operands().iter().copied().zip(record.operands.into_iter().map(follow))
    }

    #[inline]
    pub(crate) fn record_operand(&self, id: RecordId, wanted: RecordOperand) -> Option<Md> {
        self.record_operands(id).find(|&(operand, _)| operand == wanted)?.1
    }

    fn check_record_operand(&self, operand: RecordOperand, md: Md, owner: ValueId) -> Result<()> {
        let empty = self.graph.kind(md) == Kind::Tuple && self.graph.operands(md).is_empty();
        if operand.is_value() && empty && self.graph.storage(md) == Storage::Uniqued {
            return Ok(());
        }
        self.graph.expect_node(md, operand.class())?;
        if operand.is_value() {
            let function = self.function_of(owner);
            let wrappers = self.graph.operands(md).iter().flatten().chain([&md]);
            for value in wrappers.filter_map(|&wrapper| self.value_in(wrapper)) {
                let same = self.function_of(value).zip(function).is_none_or(|(a, b)| a == b);
                ensure!(same, "{} belongs to another function", self.describe_value(value));
            }
        }
        Ok(())
    }

    /// Adds a record just before an instruction, or trailing in a block, after those that are there.
    #[inline]
    pub(crate) fn add_record(
        &mut self,
        owner: ValueId,
        kind: RecordKind,
        operands: &[Md],
    ) -> Result<RecordId> {
        match &self.values[owner].kind {
            ValueKind::Block(_) => {}
            ValueKind::Instruction(instruction) => {
                ensure!(
                    instruction.block.is_some(),
                    "{} is in no block",
                    self.describe_value(owner)
                );
            }
            _ => return Err(self.unexpected(owner, "an instruction or a basic block")),
        }
        let (wanted, word) = (kind.operands(), kind.word());
        ensure!(operands.len() == wanted.len(), "#dbg_{word} has {} operands", wanted.len());
        for (&operand, &md) in wanted.iter().zip(operands) {
            self.check_record_operand(operand, md, owner).map_err(|e| e.about(operand.noun()))?;
        }
        let (described, location) =
            (operands[usize::from(kind != RecordKind::Label)], operands[wanted.len() - 1]);
        self.check_same_subprogram(described, location)?;
        self.watch_location(owner, location);
        self.add_record_unchecked(owner, kind, operands, Span::default())
    }

    /// Adds a record with whatever a file gives it.
    #[inline]
    pub(crate) fn add_record_unchecked(
        &mut self,
        owner: ValueId,
        kind: RecordKind,
        given: &[Md],
        span: Span,
    ) -> Result<RecordId> {
        let operands = std::array::from_fn(|index| given.get(index).copied());
        let id =
            self.records.insert(Record { kind, owner, links: Links::default(), operands, span })?;
        *self.record_chain_mut(owner) =
            self.record_chain(owner).insert(&mut self.records, id, None);
        Ok(id)
    }

    pub(crate) fn set_record_operand(
        &mut self,
        id: RecordId,
        operand: RecordOperand,
        md: Md,
    ) -> Result<()> {
        let Record { kind, owner, .. } = self.records[id];
        let index = kind.index_of(operand)?;
        self.check_record_operand(operand, md, owner)?;
        self.records[id].operands[index] = Some(md);
        self.record_index.note_change(id);
        Ok(())
    }

    /// Gives a record the nodes that stand for its own, whatever those are.
    pub(crate) fn rebind_record(&mut self, id: RecordId, new: &dyn Fn(&Graph, Md) -> Option<Md>) {
        for operand in self.records[id].operands.iter_mut().flatten() {
            let old = self.graph.follow(*operand);
            *operand = old.and_then(|old| new(&self.graph, old)).unwrap_or(*operand);
        }
        self.record_index.note_change(id);
    }

    /// Makes a record that was just added the first of its owner's.
    pub(crate) fn move_record_to_front(&mut self, id: RecordId) {
        let owner = self.records[id].owner;
        let others = self.record_chain(owner).remove(&mut self.records, id);
        *self.record_chain_mut(owner) = others.insert(&mut self.records, id, others.first);
    }

    pub(crate) fn erase_record(&mut self, id: RecordId) {
        self.forget_record_origin(id);
        let owner = self.records[id].owner;
        *self.record_chain_mut(owner) = self.record_chain(owner).remove(&mut self.records, id);
        self.records.remove(id);
    }

    /// Leaves a record's text out of its file.
    pub(super) fn forget_record_origin(&mut self, id: RecordId) {
        let (span, owner) = (std::mem::take(&mut self.records[id].span), self.records[id].owner);
        if let Some(source) = self.source_around(owner).filter(|_| !span.is_empty()) {
            source.cut(span);
        }
    }

    /// Moves all records of `from` in front of those of `to`.
    #[inline]
    pub(super) fn move_records(&mut self, from: ValueId, to: ValueId) {
        let moved = std::mem::take(self.record_chain_mut(from));
        let Some(last) = moved.last else { return };
        let mut next = moved.first;
        while let Some(id) = next {
            self.records[id].owner = to;
            next = self.records[id].links.next;
        }
        let staying = self.record_chain(to);
        self.records[last].links.next = staying.first;
        if let Some(first) = staying.first {
            self.records[first].links.previous = Some(last);
        }
        *self.record_chain_mut(to) =
            Chain { first: moved.first, last: staying.last.or(moved.last) };
    }

    #[inline]
    pub(super) fn free_records(&mut self, chain: Chain<RecordId>) {
        let mut next = chain.first;
        while let Some(record) = next.and_then(|id| self.records.remove(id)) {
            next = record.links.next;
        }
    }
}
