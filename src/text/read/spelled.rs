//! A caller's own pieces of text: a type, a constant, an instruction, or a global's attributes.
//!
//! What is not understood stays text, and so does what we would print in a way that the caller's
//! own LLVM may not read. Such text is checked only so far that it stays one item, and that all its
//! metadata and numbered values go through slots, where the printer can number them.

use super::Reader;
use super::globals::Line;
use super::lexer::{CUT_OFF, Lexer, Token, is_word_byte};
use super::names::Name;
use super::opaque::Reason;
use crate::code::{Linkage, Opcode, Properties, Terminated, TypeId, ValueId};
use crate::error::{Error, Quoted, Result};
use crate::module::{GlobalClass, Ir, ModuleId, Parts, Place, Span};

impl<'a> Reader<'a> {
    fn for_caller(
        ir: &'a mut Ir,
        text: &'a [u8],
        module: Option<ModuleId>,
        slots: &'a [ValueId],
    ) -> Self {
        Reader { slots: Some(slots), ..Reader::new(ir, text, module) }
    }

    fn expect_end(&mut self) -> Result<()> {
        self.lex.peek();
        let rest = self.lex.rest();
        ensure!(rest.is_empty(), "expected no more, found {}", Quoted(rest));
        Ok(())
    }

    /// Reads one thing that is all of a caller's text.
    fn alone<T>(mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let result = read(&mut self).and_then(|result| self.expect_end().map(|()| result));
        let cause = |error: &Error| error.message().trim_end_matches(CUT_OFF).to_owned();
        result.map_err(|error| misuse!("in {}: {}", Quoted(self.lex.text), cause(&error)))
    }

    /// Like [`Reader::attempt`], for all of a caller's text.
    fn attempt_all<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<Result<T, Reason>> {
        self.attempt(|reader| {
            let known = read(reader)?;
            reader.expect_end()?;
            ensure!(
                !reader.is_respelled,
                "it has words of an older LLVM, or names a group of attributes"
            );
            Ok(known)
        })
    }

    /// Reads a `?`, which stands for the caller's next value.
    pub(super) fn slot(&mut self, ty: TypeId) -> Result<ValueId> {
        let next = self.slots.and_then(<[_]>::split_first);
        let (&value, rest) = next.ok_or_else(|| self.lex.unexpected("a value"))?;
        (self.lex.start, self.lex.at, self.slots) = (self.lex.at, self.lex.at + 1, Some(rest));
        if ty != TypeId::UNKNOWN && self.ir.type_of(value) != TypeId::UNKNOWN {
            self.checked(self.lex.start, self.ir.check_type(value, ty))?;
        }
        Ok(value)
    }
}

/// A type from its spelling.
pub(crate) fn read_type(ir: &mut Ir, text: &[u8]) -> Result<TypeId> {
    Reader::for_caller(ir, text, None, &[]).alone(Reader::ty)
}

/// A constant from its spelling, which comes without the type.
pub(crate) fn read_constant(ir: &mut Ir, ty: TypeId, text: &[u8]) -> Result<ValueId> {
    Reader::for_caller(ir, text, None, &[]).alone(|reader| reader.value_or_opaque(ty))
}

/// Whether a caller's text is a type and a value, or an argument list, and nothing else.
pub(in crate::text) fn is_one_operand(text: &[u8]) -> bool {
    let mut ir = Ir::default();
    let mut read = || {
        // The names in it are the caller's own, so each is as if it were still to be defined.
        let module = ir.create_module(b"")?;
        let function = ir.forward_global(module, TypeId::PTR)?;
        let mut reader = Reader::new(&mut ir, text, Some(module));
        reader.begin_function(function);
        reader.has_unknowns = true;
        reader.alone(|reader| {
            let md = reader.metadata(super::references::Scope::Function)?;
            reader.lex.peek();
            let is_value = reader.ir.graph.kind(md).is(crate::RecordOperand::Value.class());
            Ok(reader.lex.comments.is_empty() && (is_value || text.trim_ascii() == b"!{}"))
        })
    };
    !text.iter().any(u8::is_ascii_control) && read() == Ok(true)
}

/// Refuses text that could reach outside its item, and returns where its `?` are. `outer` sees
/// each token outside brackets, which the lexer has just taken.
fn confine(
    text: &[u8],
    mut outer: impl FnMut(&mut Lexer<'_>, Token) -> Result<()>,
) -> Result<Vec<usize>> {
    ensure!(
        !text.iter().any(u8::is_ascii_control),
        "expected one line, without control characters"
    );
    let (mut lex, mut closers, mut slots, mut previous) =
        (Lexer::new(text), Vec::new(), Vec::new(), Token::End);
    loop {
        let (end, next) = (lex.at, lex.peek());
        let is_comment = !lex.comments.is_empty() || lex.rest().starts_with(b"/*");
        ensure!(!is_comment, "a comment would hide what follows");
        if next == b'?' {
            let (before, after) = (text[..lex.at].last(), lex.byte_at(lex.at + 1));
            ensure!(
                !before.is_some_and(|&it| is_word_byte(it) || b"%@#".contains(&it)),
                "a '?' runs into what precedes it"
            );
            ensure!(
                !is_word_byte(after) && !b"?\":".contains(&after),
                "a '?' runs into what follows it"
            );
            slots.push(lex.at);
            (lex.at, previous) = (lex.at + 1, Token::Local);
            continue;
        }
        let token = lex.token().ok().filter(|_| next != b'^').ok_or_else(|| {
            match lex.text[lex.start..].contains(&b'"') && b"\"%@#".contains(&next) {
                true => misuse!("a quote is not closed"),
                false => misuse!("{} can only stand inside quotes", Quoted(&[next])),
            }
        })?;
        let is_outside = closers.is_empty();
        match (token, lex.lexeme()) {
            (Token::End, _) => break,
            (Token::Bang, _) => {
                return Err(misuse!(
                    "metadata cannot be spelled here; attach it, or pass it for a '?'"
                ));
            }
            (_, [b'%' | b'@', b'0'..=b'9', ..]) => {
                return Err(misuse!("numbers are given when printing; pass the value for a '?'"));
            }
            (Token::Hash, word) => {
                ensure!(!word.starts_with(b"#dbg_"), "a debug record is made on its own")
            }
            (Token::Equals, _) => ensure!(
                previous == Token::String && lex.start == end && lex.byte() == b'"',
                "'=' would define another value; a name is given apart from the text"
            ),
            (Token::Label, _) | (_, b":") => ensure!(!is_outside, "':' would start another block"),
            (Token::Open, _) => {
                closers.push(b")]}>"[b"([{<".iter().position(|&it| it == next).unwrap_or(0)])
            }
            (Token::Close, _) => {
                ensure!(closers.pop() == Some(next), "'{}' closes no bracket", char::from(next))
            }
            _ => {}
        }
        if is_outside {
            outer(&mut lex, token)?;
        }
        previous = token;
    }
    ensure!(closers.is_empty(), "a bracket is not closed");
    ensure!(previous != Token::Comma, "it ends in a comma");
    Ok(slots)
}

fn about_text(text: &[u8]) -> impl Fn(Error) -> Error {
    move |error| misuse!("the text {}: {}", Quoted(text), error.message().trim_end_matches(CUT_OFF))
}

/// The opcode of the one instruction in `text`, and where its `?` are.
fn one_instruction(text: &[u8]) -> Result<(Opcode, Vec<usize>)> {
    let mut opening = Lexer::new(text);
    let opcode = opening.opening_words();
    let slots = confine(text, |lex, token| {
        let word = lex.lexeme();
        let starts = token == Token::Word
            && lex.at > opening.at
            && (word.starts_with(b"uselist") || lex.begins_instruction());
        ensure!(
            !starts || opcode == Opcode::Unknown,
            "{} would start a second instruction",
            Quoted(word)
        );
        Ok(())
    })?;
    ensure!(opcode != Opcode::Unknown, "expected the opcode of an instruction first");
    Ok((opcode, slots))
}

/// Builds an instruction from text in which each `?` outside quotes is a slot for an operand.
pub(crate) fn add_spelled_instruction(
    ir: &mut Ir,
    place: Place,
    (ty, name): (TypeId, &[u8]),
    text: &[u8],
    values: &[ValueId],
) -> Result<ValueId> {
    let code = text.trim_ascii();
    let (opcode, slots) = one_instruction(code).map_err(about_text(text))?;
    let (wanted, count) = (slots.len(), values.len());
    ensure!(wanted == count, "{} has {wanted} '?' for {count} operand(s)", Quoted(text));
    if ty != TypeId::VOID {
        ir.types.data(ty)?;
    }
    ir.check_place(place)?;
    for (&value, at) in values.iter().zip(slots) {
        ensure!(
            ir.type_of(value) != TypeId::VOID,
            "{} has no result to use",
            ir.describe_value(value)
        );
        if let Some(metadata) = ir.metadata_in(value) {
            ir.check_metadata_operand(metadata, place.block)?;
            let typed = code[..at].trim_ascii_end().ends_with(b"metadata");
            ensure!(typed, "in {}, a '?' for metadata has to follow 'metadata'", Quoted(text));
        }
    }
    let (module, function) = (ir.module_of(place.block), ir.function_of(place.block));
    ir.check_operands_fit(values, function)?;
    let mut reader = Reader::for_caller(ir, code, module, values);
    reader.names.function = function;
    let known = reader.attempt_all(|reader| {
        reader.lex.word();
        let (operator, given) = reader.instruction()?;
        let (operands, companions) = (&reader.operands, &reader.companions);
        let own = reader.ir.result_type(Parts { operator, ty: given, operands, companions });
        let own = reader.checked(0, own)?;
        // A result that the caller has no use for is still there.
        if ty != TypeId::VOID && !reader.ir.types.same(own, ty) {
            let [own, ty] = [own, ty].map(|ty| reader.ir.types.shown(ty));
            let error = misuse!("its result has the type {own}, not {ty}");
            return Err(reader.mistake(0, error));
        }
        Ok((operator, if ty == TypeId::VOID { own } else { ty }))
    });
    let (operator, ty) = match known.map_err(about_text(text))? {
        Ok(known) => known,
        Err(reason) => {
            reader.slots = Some(values);
            (reader.opaque_operator(Span::new(0, code.len()), opcode, reason)?, ty)
        }
    };
    let Reader { ir, operands, companions, .. } = reader;
    let parts = Parts { operator, ty, operands: &operands, companions: &companions };
    let instruction = ir.add_instruction(parts, name, Some(place))?;
    ir.note_slots(instruction, values);
    Ok(instruction)
}

/// `precedes_name` is for the text before a global's type, which takes less.
fn confine_attributes(text: &[u8], precedes_name: bool) -> Result<()> {
    const STARTS: &str = "define declare global constant alias ifunc module attributes deplibs \
                          source_filename triple datalayout uselistorder uselistorder_bb";
    let slots = confine(text, |lex, token| {
        let word = lex.lexeme();
        let starts = STARTS.split(' ').any(|start| start.as_bytes() == word);
        let is_name = precedes_name && matches!(token, Token::Global | Token::Hash);
        ensure!(!starts && !is_name, "{} is no attribute", Quoted(word));
        ensure!(token != Token::Comma || !precedes_name, "no comma stands before the type");
        ensure!(word != b"{", "'{{' would start a body");
        Ok(())
    })?;
    ensure!(slots.is_empty(), "attributes have no slots");
    Ok(())
}

/// Sets what the text before a global's type says, and that after its value or its parameters.
pub(crate) fn set_spelled_attributes(
    ir: &mut Ir,
    global: ValueId,
    before: &[u8],
    after: &[u8],
) -> Result<()> {
    ir.properties(global)?;
    confine_attributes(before, true).map_err(about_text(before))?;
    confine_attributes(after, false).map_err(about_text(after))?;
    let (module, class, name) =
        (ir.module_of(global), ir.global(global)?.class, ir.name(global).to_vec());
    let mut line = Line::new(class, (Name::Text(name.into()), Span::default()));
    let is_function = class == GlobalClass::Function;
    let mut reader = Reader::for_caller(ir, before, module, &[]);
    let first = reader.attempt_all(|reader| match is_function {
        true => reader.before_result(&mut line),
        false => reader.leading_words(&mut line),
    });
    let first = first.map_err(about_text(before))?;
    reader.lex = Lexer::new(after);
    let second = reader.attempt_all(|reader| {
        if is_function {
            return reader.after_parameters(&mut line);
        }
        let mut more = reader.lex.peek() != 0;
        while more {
            reader.variable_property(&mut line)?;
            more = reader.lex.eat(b',');
        }
        Ok(())
    });
    let ir = reader.ir;
    if first.and(second.map_err(about_text(after))?).is_ok() {
        return ir.set_spelled_properties(global, line.properties, line.space, &line.operands);
    }
    // The printer has to know the linkage, because a declaration without one is `external`.
    let mut lex = Lexer::new(before);
    let linkage = lex.keyword(Linkage::of_word).unwrap_or_default();
    let verbatim = Some([lex.rest(), after].map(|text| Terminated::new(text.trim_ascii())).into());
    ir.set_spelled_properties(
        global,
        Properties { linkage, verbatim, ..Properties::default() },
        None,
        &[],
    )
}
