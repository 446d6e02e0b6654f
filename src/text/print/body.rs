//! The globals and the code of a module that was read: copied, with what has changed written anew.

use super::copier::Copier;
use crate::code::{ValueId, unescape};
use crate::module::{GlobalClass, Origin, Span};
use crate::release::Statement;

impl Copier<'_, '_> {
    #[inline]
    fn is_renumbered(&self, id: ValueId) -> bool {
        !self.edits.renumbered.is_empty() && self.edits.renumbered.contains(&id)
    }

    /// Writes a global up to the last piece of it that is not a plain copy.
    pub(super) fn global(&mut self, id: ValueId) {
        let (ir, source) = (self.printer.ir, self.source);
        let Some((global, origin)) = ir.as_global(id).zip(source.origin(id)) else { return };
        let is_function = global.class == GlobalClass::Function;
        let line = origin.line(global.class);
        if global.edited || self.is_renumbered(id) || self.printer.adaptation.is_outdated(line) {
            if is_function && ir.opaque(id).is_none() {
                self.function_comments(id, origin.span);
            }
            let had_body = is_function && origin.code_end < origin.span.end;
            if !had_body || global.blocks.first.is_none() {
                return self.replace(origin.span).global(id);
            }
            self.replace(line).header(id, global);
        } else if let Some(&span) = source.attachments.get(&id) {
            self.replace(span).attachments(id, if is_function { " " } else { ", " });
        }
        let is_edited = self.edits.bodies.contains(&id);
        self.last_end = origin.code_end;
        for block in ir.blocks(id) {
            match source.origin(block) {
                Some(label) if !is_edited => self.last_end = self.end_of_label(label.span),
                label => self.label(block, label, origin.code_end),
            }
            for instruction in ir.instructions(block) {
                self.instruction(instruction);
                if is_edited {
                    self.relocation_comment(instruction);
                }
            }
            // As in LLVM, records that no instruction follows are not printed.
            for span in ir.records_of(block).map(|record| ir.record(record).span) {
                if !span.is_empty() {
                    self.cut(span);
                }
            }
        }
    }

    fn function_comments(&mut self, id: ValueId, function: Span) {
        let starts_line = self.source.text[..function.start as usize].ends_with(b"\n");
        let start = match self.source.attribute_comment(function) {
            Some(comment) => comment.start,
            None if self.edits.is_annotated && starts_line => function.start,
            None => return,
        };
        self.replace(Span { start, end: function.start }).function_comments(id);
    }

    /// A label that is implied has no line of its own to follow.
    #[inline]
    fn end_of_label(&self, label: Span) -> u32 {
        if label.is_empty() { self.last_end } else { label.end }
    }

    /// Writes the label of a block in a function that has changed, whose body starts at `body`.
    fn label(&mut self, block: ValueId, origin: Option<Origin>, body: u32) {
        let (ir, source, is_entry) = (self.printer.ir, self.source, self.printer.is_entry(block));
        let was_entry = origin.is_some_and(|origin| {
            let before = source.text.get(body as usize..origin.span.start as usize);
            before.unwrap_or_default().iter().rev().all(u8::is_ascii_whitespace)
        });
        let is_same = origin.is_some_and(|origin| self.label_holds(block, origin));
        let Some(span) = origin.map(|origin| origin.span).filter(|span| !span.is_empty()) else {
            let previous = ir.links(block).previous;
            let follows_end = previous.is_some_and(|previous| ir.terminator(previous).is_some());
            if ir.has_name(block) || !is_entry && (!is_same || was_entry || !follows_end) {
                let printer = self.insert();
                printer.put(if is_entry { "" } else { "\n" });
                printer.label(block, !is_entry);
                printer.put("\n");
            }
            return;
        };
        let comment = source.predecessor_comment(span);
        let whole = Span { end: comment.map_or(span.end, |comment| comment.end), ..span };
        let ends_line = source.text.get(whole.end as usize) == Some(&b'\n');
        let is_annotated = comment.is_some() || was_entry && self.edits.is_annotated && ends_line;
        self.copy_to(span.start);
        if was_entry && !is_entry {
            self.printer.begin_paragraph();
        }
        if is_entry && !ir.has_name(block) && !(is_same && was_entry) {
            self.skip_to(whole.end + u32::from(ends_line));
        } else if !is_same {
            self.replace(whole).label(block, is_annotated && !is_entry);
        } else if is_annotated && !comment.is_some_and(|it| self.comment_holds(block, it)) {
            let printer = self.replace(Span { start: span.end, ..whole });
            if !is_entry {
                printer.predecessors(block, span.range().len());
            }
        }
        self.last_end = whole.end;
    }

    /// Whether a block still has the name or the number of its label.
    fn label_holds(&self, block: ValueId, origin: Origin) -> bool {
        match (self.printer.ir.name(block), &self.source.text[origin.span.range()]) {
            (b"", _) => !self.is_renumbered(block),
            _ if origin.number != Origin::NO_NUMBER => false,
            (name, [b'"', quoted @ .., b'"', b':']) => *name == *unescape(quoted),
            (name, label) => label.strip_suffix(b":") == Some(name),
        }
    }

    /// Whether a `; preds` comment still says what it should. The order in a compiler's own text
    /// is lost in reading, so that alone is no reason to write it anew.
    fn comment_holds(&self, block: ValueId, comment: Span) -> bool {
        let ir = self.printer.ir;
        let is_as_read = |source: ValueId| {
            let branch = ir.terminator(source).filter(|&it| self.source.origin(it).is_some());
            self.source.origin(source).is_some_and(|origin| self.label_holds(source, origin))
                && branch.is_some_and(|it| !self.source.is_edited(it))
        };
        let listed = memchr::memchr_iter(b'%', &self.source.text[comment.range()]).count();
        !self.printer.is_entry(block)
            && ir.predecessors(block).count() == listed
            && ir.predecessors(block).all(is_as_read)
    }

    #[inline]
    fn instruction(&mut self, id: ValueId) {
        let (ir, source) = (self.printer.ir, self.source);
        let (Some(instruction), origin) = (ir.as_instruction(id), source.origin(id)) else {
            return;
        };
        if instruction.records.first.is_some() {
            self.records(id, origin.map(|origin| origin.span.start));
        }
        let Some(origin @ Origin { span, code_end, .. }) = origin else {
            return self.insert().instruction_line(id);
        };
        self.last_end = span.end;
        let has_metadata = ir.metadata_operands(id).next().is_some();
        let adaptation = self.printer.adaptation;
        if has_metadata && let Some(statement) = adaptation.converted(id) {
            return self.statement(span, statement, true);
        }
        if adaptation.omits(id) {
            return self.cut(span);
        }
        if source.is_edited(id) || self.is_renumbered(id) || adaptation.is_outdated(origin.code()) {
            return self.replace(span).instruction(id);
        }
        if has_metadata {
            for (&span, md) in source.metadata_in(span).iter().zip(ir.metadata_operands(id)) {
                self.replace(span).reference(md);
            }
        }
        if code_end < span.end || ir.attachments(id).next().is_some() {
            self.replace(Span { start: code_end, ..span }).attachments(id, ", ");
        }
    }

    /// The comment after a `gc.relocate` names operands of another instruction.
    fn relocation_comment(&mut self, id: ValueId) {
        let Some(Origin { span, .. }) = self.source.origin(id) else { return };
        let rest = &self.source.text[span.end as usize..];
        if rest.starts_with(b" ; (") && self.printer.is_relocation(id) {
            let length = memchr::memchr(b'\n', rest).unwrap_or(rest.len());
            self.copy_to(span.end);
            self.pass_to(span.end + length as u32);
            self.printer.relocation_comment(id);
            self.last_end = span.end + length as u32;
        }
    }

    /// Writes the records before an instruction, which is at `start` if it is in the file.
    fn records(&mut self, instruction: ValueId, start: Option<u32>) {
        let ir = self.printer.ir;
        // New records go right before their instruction, unless some of the file's follow them.
        let mut new_at = None;
        for (index, record) in ir.records_of(instruction).enumerate() {
            let (span, statement) =
                (ir.record(record).span, self.printer.adaptation.record(ir, record));
            if !span.is_empty() {
                self.statement(span, statement, self.printer.target.calls);
                self.last_end = span.end;
                continue;
            }
            let mut later = ir.records_of(instruction).skip(index);
            let are_last = |_: &u32| later.all(|record| ir.record(record).span.is_empty());
            match *new_at.get_or_insert_with(|| start.filter(are_last)) {
                Some(start) => {
                    self.statement(Span { start, end: start }, statement, true);
                    self.printer.put(if self.at == start as usize { "\n  " } else { "\n" });
                }
                None => self.insert().statement_line(statement),
            }
        }
    }

    /// Writes a statement in place of `span`, with its usual indentation if `indents`.
    #[inline]
    fn statement(&mut self, span: Span, statement: Statement, indents: bool) {
        let before = &self.source.text[..span.start as usize];
        let blanks = before.iter().rev().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
        if indents && before[..before.len() - blanks].ends_with(b"\n") {
            self.copy_to(span.start - blanks as u32);
            self.printer.put(self.printer.statement_indent());
            if !span.is_empty() {
                self.skip_to(span.end);
            }
        } else {
            self.replace(span);
        }
        self.printer.statement(statement);
    }
}
