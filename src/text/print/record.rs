//! Debug records, in their own form and in that of calls to `llvm.dbg.*`.

use super::Printer;
use crate::module::RecordOperand;
use crate::release::Statement;

impl Printer<'_> {
    /// What a statement's line starts with.
    pub(super) fn statement_indent(&self) -> &'static str {
        if self.target.calls { "  " } else { "    " }
    }

    #[inline]
    pub(super) fn statement_line(&mut self, statement: Statement) {
        self.put(self.statement_indent());
        self.statement(statement);
        self.put("\n");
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
        let (kind, calls) = (statement.kind, self.target.calls);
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
}
