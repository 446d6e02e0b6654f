//! Debug records, in their own form and in that of calls to `llvm.dbg.*`.

use super::Printer;
use crate::code::ValueId;
use crate::dwarf::{DW_OP_LLVM_fragment, DW_OP_deref, DW_OP_stack_value};
use crate::graph::{Md, steps};
use crate::module::{Ir, KindId, ModuleId, RecordId, RecordKind, RecordOperand};
use crate::schema::Kind;

/// The intrinsic that gave a variable's address from one point on, and has no record of its own.
const ADDRESS_INTRINSIC: &[u8] = b"llvm.dbg.addr";

/// What becomes of a call in a form that records never had.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Upgrade {
    None,
    /// The value is an address, so the expression gets a `DW_OP_deref`.
    Dereferenced,
    /// It has an offset, and LLVM drops it.
    Dropped,
}

/// What a record or a call says, whichever form it is to be written in.
#[derive(Clone, Copy)]
pub(super) struct Statement {
    pub(super) kind: RecordKind,
    pub(super) upgrade: Upgrade,
    /// By [`RecordOperand`].
    operands: [Option<Md>; 8],
}

impl Statement {
    pub(super) fn new(
        kind: RecordKind,
        given: impl Iterator<Item = (RecordOperand, Option<Md>)>,
    ) -> Statement {
        let mut operands = [None; 8];
        given.for_each(|(operand, md)| operands[operand as usize] = md);
        Statement { kind, upgrade: Upgrade::None, operands }
    }

    #[inline]
    pub(super) fn of_record(ir: &Ir, record: RecordId) -> Statement {
        Statement::new(ir.record(record).kind, ir.record_operands(record))
    }

    /// The statement that a call to `llvm.dbg.*` makes, if it has all that a record needs.
    pub(super) fn of_call(ir: &Ir, call: ValueId) -> Option<Statement> {
        let (kind, upgrade) = match (ir.callee_name(call), ir.operands(call)) {
            (ADDRESS_INTRINSIC, _) => (RecordKind::Value, Upgrade::Dereferenced),
            (b"llvm.dbg.value", &[_, offset, _, _, _])
                if ir.as_call(call).is_some() && !ir.is_null(offset) =>
            {
                (RecordKind::Value, Upgrade::Dropped)
            }
            (name, _) => (RecordKind::of_intrinsic(name)?, Upgrade::None),
        };
        if upgrade == Upgrade::Dropped {
            return Some(Statement { kind, upgrade, operands: [None; 8] });
        }
        let given = ir.metadata_operands(call).chain([ir.attachment(call, KindId::DBG)?]);
        let operands = kind.operands().iter().copied().zip(given.map(Some));
        let is_whole = ir.metadata_operands(call).count() + 1 == kind.operands().len();
        is_whole.then(|| Statement { upgrade, ..Statement::new(kind, operands) })
    }

    pub(super) fn is_plain(&self) -> bool {
        self.upgrade == Upgrade::None
    }

    #[inline]
    pub(super) fn operand(&self, operand: RecordOperand) -> Option<Md> {
        self.operands[operand as usize]
    }
}

/// Whether `name` is that of an intrinsic which older LLVMs call in place of a debug record.
pub(crate) fn is_debug_intrinsic(name: &[u8]) -> bool {
    name == ADDRESS_INTRINSIC || RecordKind::of_intrinsic(name).is_some()
}

impl Printer<'_> {
    /// What a statement's line starts with.
    pub(super) fn statement_indent(&self) -> &'static str {
        if self.target.calls { "  " } else { "    " }
    }

    /// What a call to `llvm.dbg.*` is rewritten as, if the target needs that.
    #[inline]
    pub(super) fn converted_call(&self, call: ValueId) -> Option<Statement> {
        let may = self.target.converts_calls || !self.target.has_kind(Kind::AssignId);
        may.then(|| Statement::of_call(self.ir, call))?.filter(|&it| self.target.converts(it))
    }

    #[inline]
    pub(super) fn statement_line(&mut self, statement: Statement) {
        if statement.upgrade != Upgrade::Dropped {
            self.put(self.statement_indent());
            self.statement(statement);
            self.put("\n");
        }
    }

    #[inline]
    pub(super) fn statement(&mut self, statement: Statement) {
        self.statement_with(statement, |printer, operand| {
            printer.reference(statement.operand(operand))
        });
    }

    /// Writes a statement whose value and address are written by `value`.
    #[inline]
    pub(super) fn statement_with(
        &mut self,
        statement: Statement,
        mut value: impl FnMut(&mut Self, RecordOperand),
    ) {
        let (kind, calls) = (self.target.record_kind(statement.kind), self.target.calls);
        self.put(if calls { "call void @llvm.dbg." } else { "#dbg_" });
        self.put(kind.word());
        self.put("(");
        let listed =
            kind.operands().iter().filter(|&&operand| !calls || operand != RecordOperand::Location);
        self.joined(listed, |printer, &operand| {
            if calls {
                printer.put("metadata ");
            }
            match (operand, statement.operand(operand)) {
                _ if operand.is_value() => value(printer, operand),
                (RecordOperand::Expression, Some(md)) if !statement.is_plain() => {
                    printer.dereferenced(md);
                }
                (_, md) => printer.reference(md),
            }
        });
        self.put(")");
        if calls {
            self.put(", !dbg ");
            self.reference(statement.operand(RecordOperand::Location));
        }
    }

    /// Writes an expression with a `DW_OP_deref` before the operations that have to come last.
    #[cold]
    fn dereferenced(&mut self, expression: Md) {
        if self.ir.graph.kind(expression) != Kind::Expression {
            return self.reference(expression);
        }
        let mut elements = self.ir.graph.elements(expression);
        let last = steps(&elements)
            .find(|step| [DW_OP_stack_value, DW_OP_LLVM_fragment].contains(&step.operation));
        elements.insert(last.map_or(elements.len(), |step| step.index), DW_OP_deref.into());
        self.put("!DIExpression(");
        self.expression(&elements);
        self.put(")");
    }

    /// Declares the functions that records written as calls need, unless the module has them.
    pub(super) fn debug_declarations(&mut self, module: Option<ModuleId>) {
        for kind in RecordKind::ALL.into_iter().filter(|kind| self.changes.called.contains(kind)) {
            let name = format!("llvm.dbg.{}", kind.word());
            let is_implied = |id: &ValueId| {
                self.source.is_some_and(|source| source.implied_declarations.contains_key(id))
                    && self.ir.as_global(*id).is_some_and(|global| !global.edited)
            };
            let known = module.and_then(|module| self.ir.find_global(module, name.as_bytes()));
            if known.as_ref().is_none_or(is_implied) {
                let parameters = vec!["metadata"; kind.operands().len() - 1].join(", ");
                self.begin_paragraph();
                self.put(format!("declare void @{name}({parameters})\n"));
            }
        }
    }
}
