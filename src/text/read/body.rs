//! Function bodies: blocks, the statements in them, and their attachments.

use super::Reader;
use super::lexer::{Lexer, Token};
use super::names::Name;
use super::references::Scope;
use crate::code::{Opcode, Operator, TypeId, ValueId};
use crate::error::{Quoted, Result};
use crate::module::{Origin, Parts, RecordKind, Span};
use crate::release::is_debug_intrinsic;
use crate::version::NEWEST_LLVM;

impl Lexer<'_> {
    /// Whether the token just taken begins a statement that is known, or ends the body.
    pub(super) fn begins_statement(&mut self, token: Token) -> bool {
        let word = self.lexeme();
        match token {
            Token::End | Token::Label => true,
            Token::Close => word == b"}",
            Token::Local => self.ahead(Lexer::peek) == b'=',
            Token::Hash => word.starts_with(b"#dbg_"),
            Token::Word => word.starts_with(b"uselistorder") || self.begins_instruction(),
            _ => false,
        }
    }

    /// Refuses what is left over on the line of an instruction, its attachments aside.
    #[inline]
    fn expect_end_of_code(&mut self) -> Result<()> {
        let (end, next) = (self.at, self.peek());
        let ends = match next {
            b',' => self.ahead(|lex| lex.eat(b',') && lex.peek() == b'!'),
            _ if self.byte_at(end) == b'\n' || self.text[end..self.at].contains(&b'\n') => true,
            _ => self.ahead(|lex| lex.token().is_ok_and(|token| lex.begins_statement(token))),
        };
        if !ends {
            self.at += usize::from(next == b',');
            return Err(self.unexpected("the end of the instruction"));
        }
        self.at = end;
        Ok(())
    }
}

impl<'a> Reader<'a> {
    /// Reads a body from after its `{`.
    pub(super) fn body(&mut self, function: ValueId) -> Result<()> {
        let (opened, mut block) = (self.lex.at - 1, None);
        loop {
            let token = match self.lex.peek() {
                b'%' => Token::Local,
                _ => self.lex.token()?,
            };
            let start = if token == Token::Local { self.lex.at } else { self.lex.start };
            if matches!(token, Token::Close | Token::Label)
                && let Some(record) = block.and_then(|block| self.ir.record_chain(block).last)
            {
                let message =
                    format_args!("a debug record needs an instruction after it in its block");
                return Err(self.lex.error(self.ir.record(record).span.start as usize, message));
            }
            match token {
                Token::Close if self.lex.lexeme() == b"}" => return Ok(()),
                Token::End => {
                    return Err(self.lex.cut_off(opened, "this function has no closing '}'"));
                }
                Token::Label => {
                    let span = self.lex.span_from(start);
                    self.lex.at = start;
                    let name = self.bare_name()?;
                    self.lex.at = span.end as usize;
                    block = Some(self.block(function, name, span)?);
                }
                Token::Word if self.lex.lexeme().starts_with(b"uselistorder") => {
                    self.use_order()?
                }
                Token::Hash | Token::Local | Token::Word => {
                    let implied = || self.block(function, Name::Implied, Span::new(start, start));
                    let current = block.map_or_else(implied, Ok)?;
                    let ends_block = match token {
                        Token::Hash => self.record(current).map(|()| false)?,
                        _ => self.statement(current, start)?.is_terminator(),
                    };
                    block = Some(current).filter(|_| !ends_block);
                }
                _ => return Err(self.lex.unexpected_word("an instruction, a label or '}'")),
            }
        }
    }

    #[inline]
    fn block(&mut self, function: ValueId, name: Name<'a>, span: Span) -> Result<ValueId> {
        let (block, number) =
            self.define_local((name, span), TypeId::LABEL, |reader, awaited| {
                let block = awaited.map_or_else(|| reader.ir.create_block(b""), Ok)?;
                reader.ir.define_block(function, block);
                Ok(block)
            })?;
        self.source.set_origin(block, Origin { span, code_end: span.end, number });
        Ok(block)
    }

    /// Reads an instruction with its name and its attachments. It starts at `start`, where the
    /// cursor is, or else the word that was just taken.
    #[inline]
    fn statement(&mut self, block: ValueId, start: usize) -> Result<Opcode> {
        let is_named = self.lex.at == start;
        let name = if is_named { self.name()? } else { Name::Implied };
        let span = if is_named { self.lex.span_from(start) } else { Span::new(start, start) };
        if is_named {
            self.lex.expect(b'=', "'=' after the name of an instruction's result")?;
            self.lex.word();
        }
        let (code, metadata) = (self.lex.start, self.source.metadata_operands.len());
        let (operator, ty) = match self.attempt(Self::whole_instruction)? {
            Ok(known) => known,
            Err(reason) => {
                let ty = if is_named { TypeId::UNKNOWN } else { TypeId::VOID };
                (self.opaque_instruction(code, reason)?, ty)
            }
        };
        let define = |reader: &mut Self, awaited: Option<ValueId>| {
            // A use ahead of an opaque instruction knows its type.
            let ty =
                awaited.filter(|_| ty == TypeId::UNKNOWN).map_or(ty, |it| reader.ir.type_of(it));
            let parts =
                Parts { operator, ty, operands: &reader.operands, companions: &reader.companions };
            reader.ir.define_instruction(awaited, parts, block)
        };
        if is_named && ty == TypeId::VOID {
            let error = misuse!("this instruction has no result, so it cannot have a name");
            self.note_mistake(span.start, &error);
        }
        let (id, number) = match ty {
            TypeId::VOID => (define(self, None)?, Origin::NO_NUMBER),
            _ => self.define_local((name, span), ty, define)?,
        };
        self.operands.clear();
        self.companions.clear();
        self.await_groups(id);
        if self.source.metadata_operands.len() > metadata
            && is_debug_intrinsic(self.ir.callee_name(id))
        {
            self.source.has_debug_calls = true;
            self.check_one_form(start)?;
        }
        let (code_end, mut end) = (self.lex.at as u32, self.lex.at);
        while self.lex.eat(b',') {
            if !self.lex.sees_metadata_name() {
                return Err(self
                    .lex
                    .unexpected("an attachment such as !dbg !1, since those come last"));
            }
            let (kind, node) = self.attachment()?;
            self.ir.set_attachment(id, kind, Some(node))?;
            end = self.lex.at;
        }
        self.source.set_origin(id, Origin { span: Span::new(start, end), code_end, number });
        Ok(if operator.opcode == Opcode::Unknown {
            self.ir.nominal_opcode(id)
        } else {
            operator.opcode
        })
    }

    #[inline]
    fn whole_instruction(&mut self) -> Result<(Operator, TypeId)> {
        let start = self.lex.start;
        let (operator, ty) = self.instruction()?;
        self.lex.expect_end_of_code()?;
        let parts = Parts { operator, ty, operands: &self.operands, companions: &self.companions };
        let ty = self.ir.result_type(parts);
        Ok((operator, self.checked(start, ty)?))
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
                "the record {} is unknown to LLVM {NEWEST_LLVM}; it is misspelt or comes from a newer LLVM (the records are: {known})",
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
