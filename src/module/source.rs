//! What a module keeps of the file that it was read from.
//!
//! The printer copies the file's bytes and replaces only the stretches that hold metadata, so
//! code of any LLVM version passes through, comments and all.

use std::sync::Arc;

use super::{NamedId, ValueId};
use crate::error::{Position, Shown};
use crate::graph::Md;

/// A stretch of a [`Source`]'s text. The default, which is empty, stands for "not from a file".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Span {
    pub(crate) start: u32,
    pub(crate) end: u32,
}

impl Span {
    #[inline]
    pub(crate) fn new(start: usize, end: usize) -> Span {
        Span { start: start as u32, end: end as u32 }
    }

    #[inline]
    pub(crate) fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.start == self.end
    }
}

/// `!N = ...` in the file.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Definition {
    pub(crate) number: u32,
    /// May have merged since; follow it.
    pub(crate) node: Md,
    pub(crate) span: Span,
}

/// Something at the top level that the printer has to stop at.
#[derive(Clone, Debug)]
pub(crate) enum Item {
    /// May have been deleted since.
    Global(ValueId),
    /// May have been erased since.
    Named(NamedId),
    /// Definitions with only blanks and comments between them, through the end of the last line.
    Definitions { span: Span, indices: std::ops::Range<usize> },
}

/// The lines at the top of a file that have a setter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heading {
    SourceFilename,
    DataLayout,
    Triple,
    InlineAsm,
}

#[derive(Debug, Default)]
pub(crate) struct Source {
    /// The name for messages.
    pub(crate) name: String,
    /// In UTF-8 or any bytes, with plain line ends.
    pub(crate) text: Arc<Vec<u8>>,
    pub(crate) items: Vec<Item>,
    /// In the order of the file.
    pub(crate) definitions: Vec<Definition>,
    /// Nodes written inside others or inside code, each with the offset of its `!`.
    pub(crate) inline_nodes: Vec<(Md, u32)>,
    /// Every comment, in order. The printer saves those inside a stretch that it replaces.
    pub(crate) comments: Vec<Span>,
    /// Stretches to leave out, in any order.
    pub(crate) cuts: Vec<Span>,
    pub(crate) headings: Vec<(Heading, Span)>,
    /// Headings that have been set since, and are printed at the top instead.
    pub(crate) new_headings: Vec<Heading>,
    /// What to print at [`Source::identifier`] instead.
    pub(crate) new_identifier: Option<Vec<u8>>,
    /// Where globals and functions that are added later go: after the line of the last one.
    pub(crate) code_end: u32,
    /// Where named metadata that is added later goes, if the file has some.
    pub(crate) named_end: Option<u32>,
    /// Stand-ins for the values that metadata names by an implied number.
    pub(crate) implied_values: Vec<ValueId>,
    /// Whether the file has its debug info as calls to `llvm.dbg.*`, not as records.
    pub(crate) has_debug_calls: bool,
    /// Whether the file writes pointers as `T*`, once that has been looked up.
    pub(crate) typed_pointers: std::cell::OnceCell<bool>,
    /// The number that the next global without a name gets.
    pub(crate) unnamed_globals: u32,
}

impl Source {
    /// What is between the quotes of an opening `; ModuleID = '...'`.
    pub(crate) fn identifier(&self) -> Option<Span> {
        const OPENING: &[u8] = b"; ModuleID = '";
        let line = &self.text[..memchr::memchr(b'\n', &self.text)?];
        let name = line.strip_prefix(OPENING)?.strip_suffix(b"'")?;
        Some(Span::new(OPENING.len(), OPENING.len() + name.len()))
    }

    /// Leaves a stretch out of the printed text, and its line too if nothing else is on it.
    pub(crate) fn cut(&mut self, span: Span) {
        let blank = |byte: &&u8| matches!(byte, b' ' | b'\t');
        let (before, after) = (&self.text[..span.start as usize], &self.text[span.end as usize..]);
        let start = before.len() - before.iter().rev().take_while(blank).count();
        let end = span.end as usize + after.iter().take_while(blank).count();
        let alone = before[..start].last().is_none_or(|&byte| byte == b'\n')
            && self.text.get(end) == Some(&b'\n');
        self.cuts.push(if alone { Span::new(start, end + 1) } else { span });
    }

    /// The line and column of an offset, for a message.
    pub(crate) fn position(&self, offset: u32) -> Position {
        let before = &self.text[..offset as usize];
        let line = memchr::memchr_iter(b'\n', before).count() + 1;
        position_on_line(&self.name, &self.text, offset as usize, line as u32)
    }
}

/// The position of `offset` in `text`, for a caller that knows its line.
pub(crate) fn position_on_line(file: &str, text: &[u8], offset: usize, line: u32) -> Position {
    /// Bytes of a long line that are shown on each side of the column.
    const REACH: usize = 160;
    let is_start = |byte: &u8| byte & 0xc0 != 0x80;
    let (before, after) = text.split_at(offset);
    let before = &before[memchr::memrchr(b'\n', before).map_or(0, |newline| newline + 1)..];
    let near = &after[..after.len().min(REACH + 1)];
    let after = &near[..memchr::memchr(b'\n', near).unwrap_or(near.len())];
    let column = before.iter().filter(|byte| is_start(byte)).count() as u32 + 1;

    let show = |bytes: &[u8]| {
        let spaced: Vec<_> =
            bytes.iter().map(|&byte| if byte == b'\t' { b' ' } else { byte }).collect();
        Shown(&spaced).to_string()
    };
    let mut excerpt = match before.len().checked_sub(REACH) {
        Some(extra @ 1..) => {
            let start = extra + before[extra..].iter().position(is_start).unwrap_or(0);
            format!("...{}", show(&before[start..]))
        }
        _ => show(before),
    };
    let caret = excerpt.len();
    if after.len() > REACH {
        excerpt += &show(&after[..after.iter().rposition(is_start).unwrap_or(REACH)]);
        excerpt += "...";
    } else {
        excerpt += &show(after);
    }
    Position { file: file.to_owned(), line, column, excerpt, caret }
}
