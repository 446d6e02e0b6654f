//! Debug records, in their own form and in that of calls to `llvm.dbg.*`.

use super::Printer;
use crate::graph::Md;
use crate::module::{Ir, KindId, ModuleId, RecordId, RecordKind, RecordOperand, ValueId};

/// What a record or a call says, whichever form it is to be written in.
#[derive(Clone, Copy)]
pub(super) struct Statement {
    pub(super) kind: RecordKind,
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
        Statement { kind, operands }
    }

    #[inline]
    pub(super) fn of_record(ir: &Ir, record: RecordId) -> Statement {
        Statement::new(ir.records[record].kind, ir.record_operands(record))
    }

    /// The statement that a call to `llvm.dbg.*` makes, if it has all that a record needs.
    pub(super) fn of_call(ir: &Ir, call: ValueId) -> Option<Statement> {
        let kind = debug_intrinsic(&ir.callee_name(call))?;
        let given: Vec<_> =
            ir.metadata_operands(call).chain([ir.attachment(call, KindId::DBG)?]).collect();
        let operands = kind.operands().iter().copied().zip(given.iter().copied().map(Some));
        (given.len() == kind.operands().len()).then(|| Statement::new(kind, operands))
    }

    #[inline]
    pub(super) fn operand(&self, operand: RecordOperand) -> Option<Md> {
        self.operands[operand as usize]
    }
}

/// The kind of record that stands for calls to the function `name`.
pub(super) fn debug_intrinsic(name: &[u8]) -> Option<RecordKind> {
    let word = name.strip_prefix(b"llvm.dbg.")?;
    RecordKind::ALL.into_iter().find(|kind| kind.word().as_bytes() == word)
}

impl Printer<'_> {
    /// What a statement's line starts with.
    pub(super) fn statement_indent(&self) -> &'static str {
        if self.target.calls { "  " } else { "    " }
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
            match operand.is_value() {
                true => value(printer, operand),
                false => printer.reference(statement.operand(operand)),
            }
        });
        self.put(")");
        if calls {
            self.put(", !dbg ");
            self.reference(statement.operand(RecordOperand::Location));
        }
    }

    /// Declares the functions that records written as calls need, unless the module has them.
    pub(super) fn debug_declarations(&mut self, module: Option<ModuleId>) {
        for kind in RecordKind::ALL.into_iter().filter(|kind| self.changes.called.contains(kind)) {
            let name = format!("llvm.dbg.{}", kind.word());
            if module.and_then(|module| self.ir.find_global(module, name.as_bytes())).is_none() {
                let parameters = vec!["metadata"; kind.operands().len() - 1].join(", ");
                self.begin_paragraph();
                self.put(format!("declare void @{name}({parameters})\n"));
            }
        }
    }
}
