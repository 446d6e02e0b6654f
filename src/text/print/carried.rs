//! A module that was read: a copy of its file, with the stretches that hold metadata replaced.
//!
//! A comment inside such a stretch is saved. In code it stays where it was; among definitions it
//! moves with the node that it is on or before.

use std::ops::Range;

use super::Printer;
use super::record::{Statement, debug_intrinsic};
use crate::error::Shown;
use crate::graph::Md;
use crate::hash::IdMap;
use crate::module::{Body, CarriedGlobal, GlobalClass, Item, ModuleId, Source, Span, ValueId};
use crate::text::read::is_word_byte;

/// A comment among the definitions, and whether it follows its definition on one line.
type Note = (Span, bool);

/// Comments by the node that they are about.
#[derive(Default)]
struct Notes {
    by_node: IdMap<Md, Vec<Note>>,
    /// Those whose node is not printed.
    others: Vec<Span>,
}

/// Where in the file new globals and new named metadata go.
///
/// Optimised code compares the payload of an empty `Option`, which valgrind reports in our users'
/// programs. Hence `NOWHERE`.
struct Additions {
    globals: u32,
    named: u32,
}

/// They have been written, or the file has no place for them.
const NOWHERE: u32 = u32::MAX;

pub(super) struct Copier<'p, 'a> {
    printer: &'p mut Printer<'a>,
    source: &'a Source,
    /// How much of the file has been copied or skipped.
    at: usize,
    /// The cuts and the comments that are still ahead.
    cuts: std::iter::Peekable<std::vec::IntoIter<Span>>,
    comments: &'a [Span],
}

impl<'p, 'a> Copier<'p, 'a> {
    pub(super) fn new(printer: &'p mut Printer<'a>, source: &'a Source, at: u32) -> Self {
        let mut cuts: Vec<_> = source.cuts.iter().copied().filter(|cut| cut.end > at).collect();
        cuts.sort_unstable();
        let comments =
            &source.comments[source.comments.partition_point(|comment| comment.start < at)..];
        Copier { printer, source, at: at as usize, cuts: cuts.into_iter().peekable(), comments }
    }

    #[inline]
    pub(super) fn copy_to(&mut self, end: u32) {
        while let Some(cut) = self.cuts.next_if(|cut| cut.start < end) {
            self.copy_plainly(cut.start);
            self.skip_to(cut.end);
        }
        self.copy_plainly(end);
    }

    #[inline]
    fn copy_plainly(&mut self, end: u32) {
        if let Some(text) = self.source.text.get(self.at..end as usize) {
            // Where `!{}void` has become `!0`, a space has to follow.
            if text.first().copied().is_some_and(is_word_byte)
                && is_word_byte(self.printer.last_byte())
            {
                self.printer.put(" ");
            }
            self.printer.put_long(text);
            self.at = end as usize;
        }
    }

    /// Moves to `end` without copying, and returns the comments on the way.
    #[inline]
    fn pass_to(&mut self, end: u32) -> &'a [Span] {
        let before = |limit: usize, comments: &[Span]| {
            comments.iter().take_while(|c| (c.start as usize) < limit).count()
        };
        let ahead = &self.comments[before(self.at, self.comments)..];
        let (passed, rest) = ahead.split_at(before(end as usize, ahead));
        (self.at, self.comments) = (self.at.max(end as usize), rest);
        passed
    }

    /// Moves to `end` and writes only the comments on the way.
    #[inline]
    fn skip_to(&mut self, end: u32) {
        for comment in self.pass_to(end) {
            if !self.printer.last_byte().is_ascii_whitespace() {
                self.printer.put(" ");
            }
            self.comment_line(*comment);
        }
    }

    fn comment_line(&mut self, comment: Span) {
        self.printer.put(&self.source.text[comment.range()]);
        self.printer.end_line();
    }

    /// Copies up to a stretch and skips it, for the caller to write something else there.
    #[inline]
    fn replace(&mut self, span: Span) -> &mut Printer<'a> {
        self.copy_to(span.start);
        self.skip_to(span.end);
        self.printer
    }

    /// Writes the whole module.
    pub(super) fn module(&mut self, module: ModuleId, keep_numbers: bool) {
        let (ir, source) = (self.printer.ir, self.source);
        if let Some((span, name)) = source.identifier().zip(source.new_identifier.as_deref()) {
            self.replace(span).put(Shown(name).to_string());
        }
        if !source.new_headings.is_empty() {
            self.new_headings(module);
        }
        let last_run =
            source.items.iter().rposition(|item| matches!(item, Item::Definitions { .. }));
        let named = source.named_end.unwrap_or(NOWHERE);
        let mut additions = Additions { globals: source.code_end, named };
        let mut notes = Notes::default();
        for (index, item) in source.items.iter().enumerate() {
            let span = match item {
                &Item::Global(id) => {
                    ir.values.get(id).and_then(|_| ir.as_global(id)?.carried).map(|at| at.span)
                }
                &Item::Named(id) => ir.named.get(id).map(|named| named.span),
                Item::Definitions { span, .. } => Some(*span),
            };
            let Some(span) = span else { continue };
            self.additions(module, &mut additions, span.start);
            match item {
                &Item::Global(id) => self.global(id),
                &Item::Named(id) => self.replace(span).named_metadata(id),
                Item::Definitions { indices, .. } => {
                    let is_last = last_run == Some(index);
                    self.copy_to(span.start);
                    if is_last
                        && source.named_end.is_none()
                        && self.printer.new_named_metadata(module, false)
                    {
                        self.printer.put("\n");
                    }
                    match keep_numbers {
                        true => self.definitions_in_place(span, indices.clone(), is_last),
                        false => {
                            self.definitions_in_order(span, indices.clone(), is_last, &mut notes)
                        }
                    }
                }
            }
        }
        self.additions(module, &mut additions, NOWHERE - 1);
        self.copy_to(source.text.len() as u32);
        if last_run.is_none() {
            if source.named_end.is_none() {
                self.printer.new_named_metadata(module, true);
            }
            self.printer.new_definitions(true);
        }
        // What was taken out at the end leaves no blank lines behind.
        if !source.text.ends_with(b"\n\n") && source.text[..] != *b"\n" {
            self.printer.trim_blank_lines();
        }
    }

    /// LLVM wants the headings before all else, so they follow only the opening comments.
    fn new_headings(&mut self, module: ModuleId) {
        let text = &self.source.text;
        let opening =
            text.split_inclusive(|&byte| byte == b'\n').take_while(|line| line.starts_with(b";"));
        self.copy_to(opening.map(<[u8]>::len).sum::<usize>() as u32);
        for &heading in &self.source.new_headings {
            self.printer.heading(module, heading);
        }
    }

    /// Writes what has been added to the module, if its place comes before `limit`.
    fn additions(&mut self, module: ModuleId, places: &mut Additions, limit: u32) {
        while places.globals.min(places.named) <= limit {
            if places.named < places.globals {
                self.copy_to(std::mem::replace(&mut places.named, NOWHERE));
                self.printer.new_named_metadata(module, false);
            } else {
                self.copy_to(std::mem::replace(&mut places.globals, NOWHERE));
                self.printer.built_globals(module);
            }
        }
    }

    fn definitions_in_place(&mut self, span: Span, indices: Range<usize>, is_last: bool) {
        for definition in &self.source.definitions[indices] {
            if let Some(node) = self.printer.ir.graph.follow(definition.node) {
                self.replace(definition.span).definition(definition.number, node);
            }
        }
        self.copy_to(span.end);
        if is_last {
            self.printer.new_definitions(false);
        }
    }

    /// Skips a run of definitions. All nodes are written where the last run was.
    fn definitions_in_order(
        &mut self,
        span: Span,
        indices: Range<usize>,
        is_last: bool,
        notes: &mut Notes,
    ) {
        let (text, definitions) = (&self.source.text, &self.source.definitions[indices]);
        for &comment in self.pass_to(span.end) {
            let next =
                definitions.partition_point(|definition| definition.span.end <= comment.start);
            let same_line = |end: u32| {
                !text[end as usize..comment.start as usize].iter().rev().any(|&byte| byte == b'\n')
            };
            let trails = next > 0 && same_line(definitions[next - 1].span.end);
            let node = definitions
                .get(next - usize::from(trails))
                .and_then(|it| self.printer.ir.graph.follow(it.node));
            match node.filter(|&node| self.printer.numbering.get(node).is_some()) {
                Some(node) => notes.by_node.entry(node).or_default().push((comment, trails)),
                None => notes.others.push(comment),
            }
        }
        if !is_last {
            return;
        }
        let numbering = self.printer.numbering;
        if !numbering.order.is_empty() || !notes.others.is_empty() {
            self.printer.begin_line();
        }
        for (number, &node) in (0..).zip(&numbering.order) {
            let own = if notes.by_node.is_empty() {
                &[][..]
            } else {
                notes.by_node.get(&node).map_or(&[][..], |own| own)
            };
            // One comment can end the line. Those of nodes that merged into this one go above.
            let trailing = own.iter().rposition(|&(_, trails)| trails);
            for (_, &(comment, _)) in
                own.iter().enumerate().filter(|&(index, _)| Some(index) != trailing)
            {
                self.comment_line(comment);
            }
            self.printer.definition(number, node);
            if let Some((comment, _)) = trailing.map(|index| own[index]) {
                let blanks = text[..comment.start as usize]
                    .iter()
                    .rev()
                    .take_while(|byte| matches!(byte, b' ' | b'\t'));
                self.printer
                    .put(&text[comment.start as usize - blanks.count()..comment.end as usize]);
            }
            self.printer.end_line();
        }
        notes.others.iter().for_each(|&comment| self.comment_line(comment));
    }

    /// Writes a global up to its last piece of metadata.
    pub(super) fn global(&mut self, id: ValueId) {
        let ir = self.printer.ir;
        let Some(global) = ir.as_global(id) else { return };
        let Some(CarriedGlobal { span, attachments, .. }) = global.carried else { return };
        if self.printer.target.converts_calls && debug_intrinsic(&ir.name(id)).is_some() {
            self.replace(Span {
                end: span.end + u32::from(self.source.text[span.end as usize] == b'\n'),
                ..span
            });
            return;
        }
        let separator = if global.class == GlobalClass::Function { " " } else { ", " };
        self.replace(attachments).attachments(id, separator);
        ir.instructions_in(id).for_each(|instruction| self.instruction(instruction, true));
    }

    #[inline]
    pub(super) fn instruction(&mut self, id: ValueId, with_records: bool) {
        let ir = self.printer.ir;
        let Some(instruction) = ir.as_instruction(id) else { return };
        let Body::Carried { start, code_end, end, .. } = instruction.body else { return };
        if with_records && instruction.records.first.is_some() {
            self.records(id, start);
        }
        let slots = ir.slots(instruction);
        if !slots.is_empty()
            && let Some(statement) = self.printer.converted_call(id)
        {
            return self.statement(Span { start, end }, statement, true);
        }
        for slot in slots {
            self.replace(slot.span).reference(ir.as_operand(slot.metadata));
        }
        if code_end < end || ir.attachments(id).next().is_some() {
            self.replace(Span { start: code_end, end }).attachments(id, ", ");
        }
    }

    /// Writes the records before the instruction that starts at `start`.
    fn records(&mut self, instruction: ValueId, start: u32) {
        let ir = self.printer.ir;
        for record in ir.records_of(instruction) {
            let (span, statement) = (ir.records[record].span, Statement::of_record(ir, record));
            if span.is_empty() {
                self.statement(Span { start, end: start }, statement, true);
                self.printer.put("\n");
                if self.at == start as usize {
                    self.printer.put("  ");
                }
            } else {
                self.statement(span, statement, self.printer.target.calls);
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
