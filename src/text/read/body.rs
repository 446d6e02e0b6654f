//! Function bodies: finds where instructions begin and end, and reads the metadata in them.

use super::Reader;
use super::lexer::{Lexer, Token};
use super::references::Scope;
use super::types::starts_type;
use crate::error::{Quoted, Result};
use crate::module::{Body, Opcode, RecordKind, Slot, Span, ValueId};

/// Words between the opcode of a constant expression and its `(`.
#[rustfmt::skip]
const EXPRESSION_FLAGS: [&[u8]; 30] = [
    b"inbounds", b"inrange", b"nusw", b"nuw", b"nsw", b"exact", b"eq", b"ne", b"ugt", b"uge",
    b"ult", b"ule", b"sgt", b"sge", b"slt", b"sle", b"oeq", b"ogt", b"oge", b"olt", b"ole", b"one",
    b"ord", b"ueq", b"une", b"uno", b"true", b"false", b"nneg", b"disjoint",
];

/// Words that start a further line of an instruction.
const CONTINUATIONS: [&[u8]; 6] = [b"to", b"unwind", b"cleanup", b"catch", b"filter", b"align"];

impl Lexer<'_> {
    /// The column of `at` if only blanks precede it on its line.
    fn indentation(&self, at: usize) -> Option<usize> {
        let blanks =
            self.text[..at].iter().rev().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
        self.text[..at - blanks].ends_with(b"\n").then_some(blanks)
    }

    /// Whether the word just taken begins an instruction, inside one that began at `current`.
    #[inline]
    fn word_begins_instruction(&mut self, current: usize, previous: &[u8]) -> bool {
        let word = self.lexeme();
        if Opcode::of_word(word) != Opcode::Unknown {
            let is_operation =
                matches!(previous, b"atomicrmw" | b"volatile" | b"tail" | b"musttail" | b"notail");
            return !is_operation && !self.ahead(Lexer::continues_as_constant);
        }
        // An instruction that we do not know starts a line, no deeper than the one before it.
        word.starts_with(b"uselistorder")
            || self.indentation(self.start).is_some_and(|column| {
                self.indentation(current).is_some_and(|outer| column <= outer)
                    && previous != b","
                    && word[0].is_ascii_lowercase()
                    && !CONTINUATIONS.contains(&word)
                    && !starts_type(word)
            })
    }

    fn continues_as_constant(&mut self) -> bool {
        while self.peek() != b'(' {
            if !EXPRESSION_FLAGS.contains(&self.word()) {
                return false;
            }
        }
        true
    }
}

impl Reader<'_> {
    /// Reads a body from after its `{`. `locals` has the arguments, and gets the instructions.
    pub(super) fn body(
        &mut self,
        function: ValueId,
        locals: &mut Vec<(ValueId, Span)>,
    ) -> Result<()> {
        let (opened, mut block) = (self.lex.at - 1, None);
        loop {
            let token = self.lex.token()?;
            let start = self.lex.start;
            if matches!(token, Token::Close | Token::Label)
                && let Some(record) = block.and_then(|block| self.ir.record_chain(block).last)
            {
                let message =
                    format_args!("a debug record needs an instruction after it in its block");
                return Err(self.lex.error(self.ir.records[record].span.start as usize, message));
            }
            match token {
                Token::Close if self.lex.lexeme() == b"}" => {
                    return self.bind_locals(function, locals);
                }
                Token::End => {
                    return Err(self.lex.cut_off(opened, "this function has no closing '}'"));
                }
                Token::Label => {
                    block = Some(self.block(function, Span::new(start, self.lex.at - 1))?)
                }
                Token::Word if self.lex.lexeme().starts_with(b"uselistorder") => {
                    self.code(start, &mut Vec::new())?;
                }
                Token::Hash | Token::Local | Token::Word => {
                    let current =
                        block.map_or_else(|| self.block(function, Span::default()), Ok)?;
                    let ends_block = match token {
                        Token::Hash => self.record(current).map(|()| false)?,
                        _ => self
                            .instruction(current, token == Token::Local, locals)?
                            .is_terminator(),
                    };
                    block = Some(current).filter(|_| !ends_block);
                }
                _ => return Err(self.lex.unexpected_word("an instruction, a label or '}'")),
            }
        }
    }

    fn block(&mut self, function: ValueId, label: Span) -> Result<ValueId> {
        let block = self.ir.create_block(b"")?;
        self.ir.block_mut(block)?.label = label;
        self.ir.append_block(function, block)?;
        Ok(block)
    }

    /// Reads an instruction from after its first token.
    fn instruction(
        &mut self,
        block: ValueId,
        named: bool,
        locals: &mut Vec<(ValueId, Span)>,
    ) -> Result<Opcode> {
        let name = if named {
            self.lex.span_from(self.lex.start)
        } else {
            Span::new(self.lex.start, self.lex.start)
        };
        if named {
            self.lex.expect(b'=', "'=' after the name of an instruction's result")?;
            self.lex.word();
        }
        let word = self.lex.lexeme();
        let opcode = Opcode::of_word(word);
        if opcode == Opcode::Unknown
            && (!word.first().is_some_and(u8::is_ascii_lowercase)
                || matches!(word, b"define" | b"declare"))
        {
            return Err(self.lex.unexpected_word("an instruction, or '}' to end the function"));
        }
        let mut slots = std::mem::take(&mut self.slots);
        self.code(name.start as usize, &mut slots)?;
        let code_end = self.lex.at as u32;
        let body = Body::Carried { start: name.start, name_end: name.end, code_end, end: code_end };
        let instruction = self.ir.add_carried(block, opcode, body, &slots)?;
        if !slots.is_empty() && opcode == Opcode::Call {
            self.note_call(name.start as usize, code_end as usize)?;
        }
        slots.clear();
        self.slots = slots;
        let mut end = self.lex.at;
        while self.lex.eat(b',') {
            if !self.lex.sees_metadata_name() {
                return Err(self
                    .lex
                    .unexpected("an attachment such as !dbg !1, since those come last"));
            }
            let (kind, node) = self.attachment()?;
            self.ir.set_attachment(instruction, kind, Some(node))?;
            end = self.lex.at;
        }
        self.ir.instruction_mut(instruction)?.body =
            Body::Carried { start: name.start, name_end: name.end, code_end, end: end as u32 };
        locals.extend(named.then_some((instruction, name)));
        Ok(opcode)
    }

    /// Passes over an instruction's code from after its opcode, reading its metadata operands.
    /// Leaves the cursor after the last token of the code.
    fn code(&mut self, start: usize, slots: &mut Vec<Slot>) -> Result<()> {
        let (mut depth, mut previous) = (0usize, self.lex.lexeme());
        loop {
            let end = self.lex.at;
            let token = self.lex.token()?;
            let is_past = match token {
                Token::Word if self.lex.lexeme() == b"metadata" => {
                    slots.extend(self.metadata_operand()?);
                    false
                }
                Token::Open => {
                    depth += 1;
                    false
                }
                Token::Close if depth > 0 => {
                    depth -= 1;
                    false
                }
                Token::Bang => {
                    let expected = "the type 'metadata' before a metadata operand, or a comma and a kind before an attachment";
                    return Err(self.lex.unexpected_word(expected));
                }
                Token::End => true,
                _ if depth > 0 => false,
                Token::Close | Token::Label => true,
                Token::Comma => self.lex.ahead(Lexer::peek) == b'!',
                Token::Local => self.lex.ahead(Lexer::peek) == b'=',
                Token::Hash => !self.lex.lexeme()[1..].first().is_some_and(u8::is_ascii_digit),
                Token::Word => self.lex.word_begins_instruction(start, previous),
                _ => false,
            };
            if is_past {
                self.lex.at = end;
                return Ok(());
            }
            previous = self.lex.lexeme();
        }
    }

    /// Reads what follows the word `metadata`, unless that is only a type in a signature.
    fn metadata_operand(&mut self) -> Result<Option<Slot>> {
        if matches!(self.lex.peek(), b',' | b')' | b'(' | b'@' | b'*') {
            return Ok(None);
        }
        let start = self.lex.at;
        let metadata = self.metadata(Scope::Function)?;
        // A node that is not defined yet can turn out to be `!{null}`, which stands for `!{}`.
        self.ir.make_operand(Some(metadata))?;
        Ok(Some(Slot { span: self.lex.span_from(start), metadata }))
    }

    fn note_call(&mut self, start: usize, end: usize) -> Result<()> {
        let code = &self.lex.text[start..end];
        if !self.source.has_debug_calls && memchr::memmem::find(code, b"@llvm.dbg.").is_some() {
            self.source.has_debug_calls = true;
            self.check_one_form(start)?;
        }
        Ok(())
    }

    fn check_one_form(&mut self, at: usize) -> Result<()> {
        if self.has_records && self.source.has_debug_calls {
            let message = "a file has either debug records (#dbg_...) or calls to llvm.dbg.*, and this one has both";
            return Err(self.lex.error(at, format_args!("{message}")));
        }
        Ok(())
    }

    /// Reads a record from after its `#dbg_...`. It trails in the block until an instruction comes.
    fn record(&mut self, block: ValueId) -> Result<()> {
        let (start, word) = (self.lex.start, self.lex.lexeme());
        let named = |kind: &RecordKind| word.strip_prefix(b"#dbg_") == Some(kind.word().as_bytes());
        let Some(kind) = RecordKind::ALL.into_iter().find(named) else {
            let known = RecordKind::ALL.map(|kind| format!("#dbg_{}", kind.word())).join(", ");
            let message = format_args!(
                "the record {} is unknown to LLVM 22; expected one of {known}",
                Quoted(word)
            );
            return Err(self.lex.error(start, message));
        };
        self.has_records = true;
        self.check_one_form(start)?;
        self.lex.expect(b'(', "'(' after the kind of record")?;
        let mut operands = std::mem::take(&mut self.record_operands);
        for &operand in kind.operands() {
            if !operands.is_empty() && !self.lex.eat(b',') {
                return Err(self
                    .lex
                    .unexpected(&format!("',' and the record's {}", operand.noun())));
            }
            operands.push(if operand.is_value() {
                self.metadata(Scope::Function)?
            } else {
                self.node()?
            });
        }
        self.lex.expect(b')', "')' after the record's location")?;
        self.ir.add_record_unchecked(block, kind, &operands, self.lex.span_from(start))?;
        operands.clear();
        self.record_operands = operands;
        Ok(())
    }
}
