//! The reader: one lexer and one parser for all text, be it a file or a caller's few words.
//!
//! Like LLVM's, it lets an operand of a node hold any metadata and leaves the kinds to the checker.
//! Code is decoded in full. Syntax that is not known makes one item opaque. So does a mistake, such
//! as an operand of the wrong type, which is noted for the checker to report. The reader recurses only on what is written
//! inside brackets, to a depth of `limits::NESTING`.

mod attributes;
mod body;
mod calls;
mod constants;
mod encoding;
mod fields;
mod globals;
mod instruction;
mod landmarks;
mod lexer;
mod metadata;
mod names;
mod opaque;
mod references;
mod spelled;
mod top;
mod types;

use std::sync::Arc;

use crate::code::{AttributeId, AttributeSet, ValueId};
use crate::error::{Error, ErrorKind, Result};
use crate::graph::Md;
use crate::limits;
use crate::module::{Heading, Ir, ModuleId, Source, Spelling, position_on_line};
use crate::sorting::Arrange;
pub(crate) use landmarks::*;
pub(super) use lexer::is_word_byte;
use lexer::{CUT_OFF, Lexer};
pub(super) use spelled::is_one_operand;
pub(crate) use spelled::set_spelled_attributes;
pub(crate) use spelled::{add_spelled_instruction, read_constant, read_type};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fault {
    /// Another release of LLVM may read it.
    Unknown,
    /// No release would.
    Mistake,
    /// Likewise, and reading stops: the text looks right, and would pass through unnoticed.
    Fatal,
}

struct Reader<'a> {
    ir: &'a mut Ir,
    lex: Lexer<'a>,
    /// The module that names are looked up in.
    module: Option<ModuleId>,
    /// What is left of the values for the `?` in a caller's text. None for a file.
    slots: Option<&'a [ValueId]>,
    source: Source,
    numbers: references::Numbers,
    names: names::Names<'a>,
    groups: attributes::Groups,
    assembly: Vec<u8>,
    has_records: bool,
    has_typed_pointers: bool,
    /// Whether a caller's text would be printed in a way that its own LLVM may not read.
    is_respelled: bool,
    /// Whether anything was not understood, so that what looks like a mistake may be none.
    has_unknowns: bool,
    /// What the last error means for the item that it is in.
    fault: Fault,
    depth: usize,
    // Stacks that are kept so that a node or an instruction allocates nothing.
    stack: Vec<Option<Md>>,
    operands: Vec<ValueId>,
    companions: Vec<ValueId>,
    members: Vec<AttributeId>,
    sets: Vec<AttributeSet>,
    record_operands: Vec<Md>,
}

impl<'a> Reader<'a> {
    fn new(ir: &'a mut Ir, text: &'a [u8], module: Option<ModuleId>) -> Self {
        let (source, numbers, names, groups, assembly) = Default::default();
        let (stack, operands, companions, members, sets, record_operands) = Default::default();
        Reader {
            ir,
            lex: Lexer::new(text),
            module,
            slots: None,
            source,
            numbers,
            names,
            groups,
            assembly,
            has_records: false,
            has_typed_pointers: false,
            is_respelled: false,
            has_unknowns: false,
            fault: Fault::Unknown,
            depth: 0,
            stack,
            operands,
            companions,
            members,
            sets,
            record_operands,
        }
    }

    /// Reads the file, and leaves it with the module if that succeeds.
    fn into_module(mut self, module: ModuleId, unfinished: bool) -> Result<()> {
        if let Err(error) = self.file(module) {
            // An error from the core that no step placed is about the text that was being read.
            let placed = error.kind() == ErrorKind::Syntax;
            let at = if placed { self.lex.fault } else { self.lex.fault.max(self.lex.start) };
            let stopped_on_last_line = !self.lex.rest().trim_ascii_end().contains(&b'\n');
            let cut_off =
                placed && unfinished && stopped_on_last_line && !error.message().ends_with(CUT_OFF);
            let error = if cut_off { self.lex.cut_off(at, error.message()) } else { error };
            self.abandon_numbers()?;
            self.abandon_names()?;
            return Err(error.at(self.source.position(at as u32)));
        }
        self.ir.set_heading(module, Heading::InlineAsm, &self.assembly);
        self.source.mistakes.arrange();
        let starts = self.lex.comments.iter().map(|comment| comment.start);
        let blocks = starts.filter(|&start| self.lex.text[start as usize] == b'/');
        self.source.spellings.extend(blocks.map(|start| (Spelling::BlockComment, start)));
        self.source.spellings.arrange();
        self.source.spellings.dedup();
        self.source.comments = self.lex.comments;
        self.ir.set_source(module, self.source);
        Ok(())
    }

    /// Notes that the last token has a spelling that some release does not read.
    #[inline]
    fn note(&mut self, spelling: Spelling) {
        self.source.spellings.push((spelling, self.lex.start as u32));
    }

    /// An error about text that no release of LLVM would read.
    #[cold]
    fn mistake(&mut self, at: usize, error: Error) -> Error {
        if self.fault != Fault::Fatal && error.kind() != ErrorKind::Limit {
            self.fault = Fault::Mistake;
        }
        self.lex.blame(at, error)
    }

    /// Notes a mistake that reading can go on from. Once something is not understood, what builds
    /// on it cannot be judged.
    #[cold]
    fn note_mistake(&mut self, at: u32, error: &Error) {
        let Source { mistakes, unknown_syntax, .. } = &mut self.source;
        let notes = if self.has_unknowns { unknown_syntax } else { mistakes };
        notes.push((at, error.message().trim_end_matches(CUT_OFF).into()));
    }

    /// Makes a refusal by the core a [mistake](Reader::mistake) at a place.
    #[inline]
    fn checked<T>(&mut self, at: usize, outcome: Result<T>) -> Result<T> {
        outcome.map_err(|error| self.mistake(at, error))
    }
}

/// Reads a whole file into a new module. `name` is its identifier, and names it in messages.
pub(crate) fn read_module(ir: &mut Ir, name: &[u8], mut text: Arc<Vec<u8>>) -> Result<ModuleId> {
    let file = String::from_utf8_lossy(name).into_owned();
    let at_start = |error: Error| error.at(position_on_line(&file, b"", 0, 1));
    let unfinished = encoding::normalise(&mut text)
        .map_err(|cause| at_start(Error::new(ErrorKind::Syntax, format_args!("{cause}"))))?;
    limits::check_file(text.len()).map_err(at_start)?;
    let module = ir.create_module(name)?;
    let source = Source::new(ir, file, Arc::clone(&text));
    let reader = Reader { source, ..Reader::new(ir, &text, Some(module)) };
    let outcome = reader.into_module(module, unfinished);
    if outcome.is_err() {
        ir.dispose_module(module)?;
    }
    outcome.map(|()| module)
}
