//! A cursor in a module's file, which copies or skips the text that it passes.

use super::Printer;
use super::edits::{Edits, is_annotation, line_after};
use crate::module::{Source, Span};
use crate::sorting::Arrange;
use crate::text::read::is_word_byte;

pub(super) struct Copier<'p, 'a> {
    pub(super) printer: &'p mut Printer<'a>,
    pub(super) source: &'a Source,
    pub(super) edits: &'p Edits,
    /// How much of the file has been copied or skipped.
    pub(super) at: usize,
    /// The end of the last label, record or instruction that is still where the file has it.
    pub(super) last_end: u32,
    /// The cuts and the comments that are still ahead.
    cuts: std::iter::Peekable<std::vec::IntoIter<Span>>,
    comments: &'a [Span],
}

impl<'p, 'a> Copier<'p, 'a> {
    pub(super) fn new(printer: &'p mut Printer<'a>, source: &'a Source, edits: &'p Edits) -> Self {
        let mut cuts = [&source.cuts[..], &edits.cuts].concat();
        cuts.arrange();
        let (cuts, comments) = (cuts.into_iter().peekable(), &source.comments);
        Copier { printer, source, edits, at: 0, last_end: 0, cuts, comments }
    }

    #[inline]
    pub(super) fn copy_to(&mut self, end: u32) {
        while let Some(cut) = self.cuts.next_if(|cut| cut.start < end) {
            self.copy_plainly(cut.start);
            if self.at < cut.end as usize {
                self.skip_to(cut.end);
                self.close_gap();
            }
        }
        self.copy_plainly(end);
    }

    /// A paragraph that was cut takes one of the blank lines around it along.
    fn close_gap(&mut self) {
        let (out, (passed, ahead)) = (&mut self.printer.out, self.source.text.split_at(self.at));
        match ahead.first().filter(|_| passed.ends_with(b"\n")) {
            Some(b'\n' | b'}') if out.ends_with(b"\n\n") => drop(out.pop()),
            Some(b'\n') if out.ends_with(b"{\n") => drop(out.pop()),
            _ => {}
        }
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
    pub(super) fn pass_to(&mut self, end: u32) -> &'a [Span] {
        let before = |limit: usize, comments: &[Span]| {
            comments.iter().take_while(|c| (c.start as usize) < limit).count()
        };
        let ahead = &self.comments[before(self.at, self.comments)..];
        let (passed, rest) = ahead.split_at(before(end as usize, ahead));
        (self.at, self.comments) = (self.at.max(end as usize), rest);
        passed
    }

    /// Moves to `end` and writes only the comments on the way, but for LLVM's own.
    #[inline]
    pub(super) fn skip_to(&mut self, end: u32) {
        for comment in self.pass_to(end) {
            if is_annotation(&self.source.text[comment.range()])
                || self.printer.adaptation.is_outdated(*comment)
            {
                continue;
            }
            if !self.printer.last_byte().is_ascii_whitespace() {
                self.printer.put(" ");
            }
            self.comment_line(*comment);
        }
    }

    pub(super) fn comment_line(&mut self, comment: Span) {
        self.printer.put(&self.source.text[comment.range()]);
        self.printer.end_line();
    }

    /// Copies up to a stretch and skips it, for the caller to write something else there.
    #[inline]
    pub(super) fn replace(&mut self, span: Span) -> &mut Printer<'a> {
        self.copy_to(span.start);
        self.skip_to(span.end);
        self.printer
    }

    /// Copies up to a stretch and leaves it out, with its line if nothing else is on that.
    pub(super) fn cut(&mut self, span: Span) {
        self.replace(self.source.with_line(span));
    }

    /// Copies through the last piece of code, for the caller to write new lines after it.
    pub(super) fn insert(&mut self) -> &mut Printer<'a> {
        if self.at <= self.last_end as usize {
            self.copy_to(line_after(&self.source.text, self.last_end));
        }
        self.printer.begin_line();
        self.printer
    }
}
