//! The reader: metadata in full, and code only far enough to know where its metadata is.
//!
//! Like LLVM's, it lets an operand hold any metadata and leaves the kinds to the checker. It
//! recurses only on what is written inside brackets, to a depth of `limits::NESTING`.

mod body;
mod encoding;
mod facts;
mod fields;
mod lexer;
mod metadata;
mod references;
mod top;
mod types;

use std::sync::Arc;

use crate::error::{Error, ErrorKind, Quoted, Result};
use crate::graph::Md;
use crate::limits;
use crate::module::{Heading, Ir, ModuleId, Slot, Source, Span, TypeId, ValueId, position_on_line};
pub(super) use lexer::is_word_byte;
use lexer::{CUT_OFF, Lexer};

struct Reader<'a> {
    ir: &'a mut Ir,
    lex: Lexer<'a>,
    source: Source,
    numbers: references::Numbers,
    locals: references::Awaited<'a>,
    globals: references::Awaited<'a>,
    assembly: Vec<u8>,
    has_records: bool,
    depth: usize,
    // Buffers that are kept so that a node or an instruction allocates nothing.
    stack: Vec<Option<Md>>,
    slots: Vec<Slot>,
    record_operands: Vec<Md>,
    spelled_locals: Vec<(ValueId, Span)>,
}

impl<'a> Reader<'a> {
    fn new(ir: &'a mut Ir, text: &'a [u8]) -> Self {
        Reader {
            ir,
            lex: Lexer::new(text),
            source: Source::default(),
            numbers: Default::default(),
            locals: Default::default(),
            globals: Default::default(),
            assembly: Vec::new(),
            has_records: false,
            depth: 0,
            stack: Vec::new(),
            slots: Vec::new(),
            record_operands: Vec::new(),
            spelled_locals: Vec::new(),
        }
    }

    /// Reads the file, and leaves it with the module whether or not that succeeds.
    fn into_module(mut self, module: ModuleId, unfinished: bool) -> Result<()> {
        let outcome = self.file(module).map_err(|error| {
            // An error from the core that no step placed is about the text that was being read.
            let placed = error.kind() == ErrorKind::Syntax;
            let at = if placed { self.lex.fault } else { self.lex.fault.max(self.lex.start) };
            let stopped_on_last_line = !self.lex.rest().trim_ascii_end().contains(&b'\n');
            let cut_off =
                placed && unfinished && stopped_on_last_line && !error.message().ends_with(CUT_OFF);
            let error = if cut_off { self.lex.cut_off(at, error.message()) } else { error };
            error.at(self.source.position(at as u32))
        });
        if outcome.is_err() {
            self.abandon()?;
        }
        let module = &mut self.ir.modules[module];
        module.set_heading(Heading::InlineAsm, &self.assembly);
        module.source = Some(Box::new(Source { comments: self.lex.comments, ..self.source }));
        outcome
    }

    /// Reads one thing that is all of a caller's text.
    fn alone<T>(mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let text = self.lex.text;
        let result = read(&mut self).and_then(|result| {
            self.lex.peek();
            ensure!(
                self.lex.rest().is_empty(),
                "expected no more, found {}",
                Quoted(self.lex.rest())
            );
            Ok(result)
        });
        result.map_err(|error| {
            let cause = error.message().trim_end_matches(CUT_OFF);
            misuse!("in {}: {cause}", Quoted(text))
        })
    }
}

/// Whether a caller's text is a type and a value, or an argument list, and nothing else.
pub(super) fn is_one_operand(text: &[u8]) -> bool {
    let mut ir = Ir::default();
    let read = |reader: &mut Reader<'_>| {
        let md = reader.metadata(references::Scope::Function)?;
        reader.lex.peek();
        let graph = &reader.ir.graph;
        let is_empty = text.trim_ascii() == b"!{}";
        Ok(reader.lex.comments.is_empty()
            && (is_empty || graph.kind(md).is(crate::RecordOperand::Value.class())))
    };
    !text.iter().any(u8::is_ascii_control) && Reader::new(&mut ir, text).alone(read) == Ok(true)
}

impl Ir {
    /// Reads a whole file into a new module. `name` is its identifier, and names it in messages.
    pub(crate) fn read_module(&mut self, name: &[u8], mut text: Arc<Vec<u8>>) -> Result<ModuleId> {
        let file = String::from_utf8_lossy(name).into_owned();
        let at_start = |error: Error| error.at(position_on_line(&file, b"", 0, 1));
        let unfinished = encoding::normalise(&mut text)
            .map_err(|cause| at_start(Error::new(ErrorKind::Syntax, format_args!("{cause}"))))?;
        if text.len() > limits::FILE_BYTES {
            return Err(at_start(past_limit!(
                "a file is at most 4 GB long, and this one has {} bytes",
                text.len()
            )));
        }
        let module = self.create_module(name)?;
        let source = Source { name: file, text: Arc::clone(&text), ..Source::default() };
        let outcome = Reader { source, ..Reader::new(self, &text) }.into_module(module, unfinished);
        self.settle()?;
        if outcome.is_err() {
            self.dispose_module(module)?;
        }
        outcome.map(|()| module)
    }

    /// A type from its spelling.
    pub(crate) fn read_type(&mut self, text: &[u8]) -> Result<TypeId> {
        Reader::new(self, text).alone(Reader::ty)
    }

    /// A constant from its spelling, which comes without the type.
    pub(crate) fn read_constant(&mut self, ty: TypeId, text: &[u8]) -> Result<ValueId> {
        Reader::new(self, text).alone(|reader| reader.constant(ty))
    }
}
