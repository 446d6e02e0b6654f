//! What a module keeps of the file that it was read from.
//!
//! The printer copies the file's bytes for what has not changed, comments and all, and prints the
//! rest from its structure. What is deleted or moved is cut from the text and loses its
//! [`Origin`], so the pieces that still have one are in the order of the file.

use std::sync::Arc;

use super::{GlobalClass, Instruction, Ir, ModuleId, NamedId, Spelling, ValueKind};
use crate::arena::Id;
use crate::code::{AttributeSet, ComdatId, TypeId, ValueId};
use crate::error::{Error, ErrorKind, Position, Result, Shown};
use crate::graph::{Graph, Md};
use crate::hash::{IdMap, IdSet};
use crate::version::Release;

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

/// Where a global, an argument, a block or an instruction is in the file: 16 bytes.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Origin {
    /// An instruction with its attachments; a global with its body; an argument's `%name`; a
    /// block's label with its colon. A name that is implied is an empty stretch at its place.
    pub(crate) span: Span,
    /// Where an instruction's attachments begin, or a function's body: after the `{`, or at the
    /// end of a declaration.
    pub(crate) code_end: u32,
    /// Its number in the file, or [`Origin::NO_NUMBER`] if it has a name or no result.
    pub(crate) number: u32,
}

impl Origin {
    pub(crate) const NO_NUMBER: u32 = u32::MAX;

    /// An instruction without its attachments, or a function without its body.
    #[inline]
    pub(crate) fn code(self) -> Span {
        Span { end: self.code_end, ..self.span }
    }

    /// The text of a global, up to its body if it is a function.
    pub(crate) fn line(self, class: GlobalClass) -> Span {
        if class == GlobalClass::Function { self.code() } else { self.span }
    }
}

/// A named struct that the file defines.
#[derive(Clone, Debug)]
pub(crate) struct TypeDefinition {
    pub(crate) ty: TypeId,
    /// `%name` or `%0`. The context may call it otherwise.
    pub(crate) spelling: Box<[u8]>,
    pub(crate) span: Span,
    /// Whether the file says `opaque`. A body may have been set since.
    pub(crate) is_opaque: bool,
}

/// `attributes #N = { ... }`
#[derive(Clone, Copy, Debug)]
pub(crate) struct Group {
    pub(crate) number: u32,
    pub(crate) set: AttributeSet,
    /// Empty for a number that the file uses and never defines.
    pub(crate) span: Span,
}

/// Something at the top level that the printer has to stop at.
#[derive(Clone, Debug)]
pub(crate) enum Item {
    /// May have been deleted since.
    Global(ValueId),
    /// An index in [`Source::types`].
    Type(usize),
    /// An index in [`Source::groups`].
    Group(usize),
    /// With the selection kind that the file gives it.
    Comdat(ComdatId, crate::code::Selection, Span),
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
    /// In the order of the file.
    pub(crate) items: Vec<Item>,
    /// By the ids of values, counted from `first_value`. The reader's values have one range.
    origins: Vec<Origin>,
    first_value: u32,
    edited: IdSet<ValueId>,
    /// A global's attachments with their separators, or the empty place where they would go.
    pub(crate) attachments: IdMap<ValueId, Span>,
    /// Each metadata operand of an instruction, after the word `metadata`, in order.
    pub(crate) metadata_operands: Vec<Span>,
    pub(crate) types: Vec<TypeDefinition>,
    pub(crate) groups: Vec<Group>,
    /// The `uselistorder` directives. They hold only while no use is added or removed.
    pub(crate) use_orders: Vec<Span>,
    /// The entries of a ThinLTO summary.
    pub(crate) summary: Vec<Span>,
    /// The globals that the file uses without declaring them: intrinsics, or else by mistake.
    /// Each has its first use.
    pub(crate) implied_declarations: IdMap<ValueId, Span>,
    /// Where the syntax of each opaque instruction, global and type stopped being known.
    pub(crate) unknown_syntax: Vec<(u32, Box<str>)>,
    /// What LLVM's reader would refuse in the code, in order. The text there passes through.
    pub(crate) mistakes: Vec<(u32, Box<str>)>,
    /// In the order of the file.
    pub(crate) definitions: Vec<Definition>,
    /// Nodes written inside others or inside code, each with the offset of its `!`.
    pub(crate) inline_nodes: Vec<(Md, u32)>,
    /// Every comment, in order. The printer saves those inside a stretch that it replaces.
    pub(crate) comments: Vec<Span>,
    /// Stretches to leave out, in any order. The comments in them stay, but for those that LLVM
    /// prints about what is cut: `; preds` and `; Function Attrs:`.
    pub(crate) cuts: Vec<Span>,
    pub(crate) headings: Vec<(Heading, Span)>,
    /// Headings that have been set since, and are printed at the top instead.
    pub(crate) new_headings: Vec<Heading>,
    /// What to print at [`Source::identifier`] instead.
    pub(crate) new_identifier: Option<Vec<u8>>,
    /// After the line of the last heading, type, comdat or global.
    pub(crate) code_end: u32,
    /// Where named metadata that is added later goes, if the file has some.
    pub(crate) named_end: Option<u32>,
    /// Sorted. See [`Source::spelled`].
    pub(crate) spellings: Vec<(Spelling, u32)>,
    /// The release that brought the newest of the fields that the file's nodes give.
    pub(crate) newest_field: Release,
    /// Whether the file lists the lanes of a vector that are all alike, as releases without
    /// `splat` do.
    pub(crate) spells_splats_out: bool,
    /// Whether the file has its debug info as calls to `llvm.dbg.*`, not as records.
    pub(crate) has_debug_calls: bool,
}

impl Source {
    /// For a file whose values are the next ones that `ir` makes.
    pub(crate) fn new(ir: &Ir, name: String, text: Arc<Vec<u8>>) -> Source {
        Source { name, text, first_value: ir.values.mortal.next_number(), ..Source::default() }
    }

    #[inline]
    fn index(&self, value: ValueId) -> usize {
        value.bits().wrapping_sub(self.first_value) as usize
    }

    /// Where a value is in the file, unless it was made, moved or replaced by text since.
    #[inline]
    pub(crate) fn origin(&self, value: ValueId) -> Option<Origin> {
        self.origins.get(self.index(value)).copied().filter(|origin| origin.span.end != 0)
    }

    /// Whether an instruction's text is out of date, metadata and the numbers of values aside.
    #[inline]
    pub(crate) fn is_edited(&self, instruction: ValueId) -> bool {
        !self.edited.is_empty() && self.edited.contains(&instruction)
    }

    #[inline]
    pub(crate) fn set_origin(&mut self, value: ValueId, origin: Origin) {
        let index = self.index(value);
        if index >= self.origins.len() {
            self.origins.resize(index + 1, Origin::default());
        }
        self.origins[index] = origin;
    }

    /// The stretches of an instruction's metadata operands, in the order of its operands.
    pub(crate) fn metadata_in(&self, Span { start, end }: Span) -> &[Span] {
        let from = &self.metadata_operands
            [self.metadata_operands.partition_point(|it| it.start < start)..];
        &from[..from.iter().take_while(|it| it.end <= end).count()]
    }

    /// The `; Function Attrs:` and `; Unknown intrinsic` that LLVM prints above a function.
    pub(crate) fn attribute_comment(&self, function: Span) -> Option<Span> {
        let end = self.text[..function.start as usize].strip_suffix(b"\n")?.len();
        let mut start = end + 1;
        for opening in ["; Unknown intrinsic", "; Function Attrs:"] {
            let above = &self.text[..start.saturating_sub(1)];
            let line = memchr::memrchr(b'\n', above).map_or(0, |newline| newline + 1);
            start = if above[line..].starts_with(opening.as_bytes()) { line } else { start };
        }
        (start < end).then(|| Span::new(start, end))
    }

    /// The `; preds` comment that LLVM prints after a label, with the blanks before it.
    pub(crate) fn predecessor_comment(&self, label: Span) -> Option<Span> {
        let rest = &self.text[label.end as usize..];
        let line = &rest[..memchr::memchr(b'\n', rest).filter(|_| !label.is_empty())?];
        let comment = line.trim_ascii_start();
        (comment.starts_with(b"; preds = ") || comment == b"; No predecessors!")
            .then_some(Span { start: label.end, end: label.end + line.len() as u32 })
    }

    /// What is between the quotes of an opening `; ModuleID = '...'`.
    pub(crate) fn identifier(&self) -> Option<Span> {
        const OPENING: &[u8] = b"; ModuleID = '";
        let line = &self.text[..memchr::memchr(b'\n', &self.text)?];
        let name = line.strip_prefix(OPENING)?.strip_suffix(b"'")?;
        Some(Span::new(OPENING.len(), OPENING.len() + name.len()))
    }

    /// Leaves a stretch out of the printed text, and its line too if nothing else is on it.
    pub(crate) fn cut(&mut self, span: Span) {
        self.cuts.push(self.with_line(span));
    }

    /// A stretch, with its whole line if nothing else is on it.
    pub(crate) fn with_line(&self, span: Span) -> Span {
        let blank = |byte: &&u8| matches!(byte, b' ' | b'\t');
        let (before, after) = (&self.text[..span.start as usize], &self.text[span.end as usize..]);
        let start = before.len() - before.iter().rev().take_while(blank).count();
        let end = span.end as usize + after.iter().take_while(blank).count();
        let alone = before[..start].last().is_none_or(|&byte| byte == b'\n')
            && self.text.get(end) == Some(&b'\n');
        if alone { Span::new(start, end + 1) } else { span }
    }

    pub(crate) fn mistakes_in(&self, stretch: std::ops::Range<u32>) -> &[(u32, Box<str>)] {
        let before = |offset| self.mistakes.partition_point(|it| it.0 < offset);
        &self.mistakes[before(stretch.start)..before(stretch.end)]
    }

    /// The first of the [mistakes](Source::mistakes), or a rounded float, as an error of reading.
    pub(crate) fn first_mistake(&self) -> Option<Error> {
        let rounded = self
            .spelled(Spelling::RoundedFloat)
            .map(|at| (at, "this is not exactly a number of its type; give its bits after 0x"));
        let (offset, message) =
            self.mistakes.iter().map(|it| (it.0, &*it.1)).take(1).chain(rounded).min()?;
        Some(Error::new(ErrorKind::Syntax, format_args!("{message}")).at(self.position(offset)))
    }

    /// The line and column of an offset, for a message.
    pub(crate) fn position(&self, offset: u32) -> Position {
        let before = &self.text[..offset as usize];
        let line = memchr::memchr_iter(b'\n', before).count() + 1;
        position_on_line(&self.name, &self.text, offset as usize, line as u32)
    }
}

impl Ir {
    /// The file that a module was read from.
    #[inline]
    pub(crate) fn source(&self, module: ModuleId) -> Option<&Source> {
        self.modules[module].source.as_deref()
    }

    /// What a module's text calls the structs that it defines. Empty for a number.
    pub(crate) fn struct_names_in_text(&self, module: ModuleId) -> IdMap<TypeId, Vec<u8>> {
        let name = |spelling: &[u8]| match spelling {
            [b'%', b'"', name @ .., b'"'] => crate::code::unescape(name).into(),
            [b'%', b'0'..=b'9', ..] | [] => Vec::new(),
            [_, name @ ..] => name.to_vec(),
        };
        let defined = self.source(module).into_iter().flat_map(|source| &source.types);
        defined.map(|it| (it.ty, name(&it.spelling))).collect()
    }

    /// Where a global or any code is in its module's file.
    #[inline]
    pub(crate) fn origin(&self, value: ValueId) -> Option<(&Source, Origin)> {
        let source = self.source(self.module_of(value)?)?;
        Some((source, source.origin(value)?))
    }

    /// Whether a global is only called in its module's file, and is not written.
    pub(crate) fn is_implied(&self, global: ValueId) -> bool {
        let source =
            self.as_global(global).filter(|it| !it.edited).and_then(|it| self.source(it.module));
        source.is_some_and(|source| source.implied_declarations.contains_key(&global))
    }

    /// Gives a module that has just been read its file.
    pub(crate) fn set_source(&mut self, module: ModuleId, source: Source) {
        self.modules[module].source = Some(source.into());
    }

    /// Gives the numbers of a module's file to other nodes. One that gets none is left out.
    pub(crate) fn rebind_definitions(
        &mut self,
        module: ModuleId,
        new: &mut dyn FnMut(&Graph, Md) -> Option<Md>,
    ) -> Result<()> {
        let none = self.graph.deleted_node()?;
        for definition in self.modules[module].source.iter_mut().flat_map(|it| &mut it.definitions)
        {
            let old = self.graph.follow(definition.node);
            definition.node = old.and_then(|old| new(&self.graph, old)).unwrap_or(none);
        }
        Ok(())
    }

    #[inline]
    pub(super) fn source_around(&mut self, value: ValueId) -> Option<&mut Source> {
        let module = self.module_of(value)?;
        self.modules[module].source.as_deref_mut()
    }

    /// Cuts a global, a block or an instruction that is about to leave its place from the file.
    pub(super) fn forget_origin(&mut self, value: ValueId) {
        if self.source_around(value).is_none() {
            return;
        }
        let is_block = matches!(self.values[value].kind, ValueKind::Block(_));
        if is_block {
            for owner in Vec::from_iter(self.instructions(value).chain([value])) {
                for record in Vec::from_iter(self.records_of(owner)) {
                    self.forget_record_origin(record);
                }
                if owner != value {
                    self.forget_origin(owner);
                }
            }
        }
        let is_global = self.as_global(value).is_some();
        let Some(source) = self.source_around(value) else { return };
        let Some(Origin { mut span, .. }) = source.origin(value) else { return };
        source.set_origin(value, Origin::default());
        if let Some(comment) = source.attribute_comment(span).filter(|_| is_global) {
            source.cut(comment);
        }
        if let Some(comment) = source.predecessor_comment(span).filter(|_| is_block) {
            span.end = comment.end;
        }
        if !span.is_empty() {
            source.cut(span);
        }
    }

    /// Notes that the text of a value, if it has some, no longer says what it is.
    #[inline]
    pub(super) fn touch(&mut self, value: ValueId) {
        let around = match &mut self.values[value].kind {
            &mut ValueKind::Instruction(Instruction { block, .. }) => {
                if let Some(source) = self.source_around(value) {
                    source.edited.insert(value);
                }
                block
            }
            ValueKind::Block(block) => {
                block.edited = true;
                None
            }
            ValueKind::Global(global) => {
                global.edited = true;
                None
            }
            ValueKind::Argument(argument) => Some(argument.function),
            ValueKind::Constant(_) => return self.touch_users(value),
            ValueKind::Metadata(_) => None,
        };
        around.into_iter().for_each(|around| self.touch(around));
    }

    /// Likewise for all whose text spells the value.
    pub(super) fn touch_users(&mut self, value: ValueId) {
        self.spelled_by(value).into_iter().for_each(|user| self.touch(user));
    }

    /// Whether the blocks, the instructions or the names inside a function have changed since it
    /// was read. If not, its values still have the numbers of the file.
    pub(crate) fn is_body_edited(&self, function: ValueId) -> bool {
        let edited = |block| self.as_block(block).is_some_and(|block| block.edited);
        self.as_global(function).is_some_and(|global| global.edited || global.reordered)
            || self.blocks(function).any(edited)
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
