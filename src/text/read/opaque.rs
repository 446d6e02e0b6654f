//! Syntax that is not known: finding where the item ends, and keeping its text and its values.

use super::globals::Line;
use super::lexer::{CUT_OFF, Lexer, Token};
use super::names::Name;
use super::top::EXPECTED;
use super::types::starts_type;
use super::{Fault, Reader};
use crate::code::{Constant, Opaque, Opcode, Operator, OperatorFlags, Predicate, TypeId, ValueId};
use crate::error::Result;
use crate::module::{GlobalClass, Span};

/// What the reader expected and found instead.
pub(super) type Reason = Box<str>;

impl Lexer<'_> {
    /// Whether the word just taken begins an instruction, and not a constant expression.
    pub(super) fn begins_instruction(&mut self) -> bool {
        let word = self.lexeme();
        let Some(opcode) = Opcode::of_word(word) else { return is_tail(word) };
        let qualifies = |word: &[u8]| {
            word == b"inrange"
                || OperatorFlags::of_word(word, opcode.readable_flags()).is_some()
                || Predicate::of_word(opcode, word).is_some()
        };
        self.ahead(|lex| {
            while lex.peek() != b'(' {
                if !qualifies(lex.word()) {
                    return true;
                }
            }
            false
        })
    }

    /// Whether the word just taken, after a token that ends at `end`, starts a line in a way that
    /// no instruction goes on. It is then taken for another that is not known.
    fn may_begin_statement(&self, end: usize) -> bool {
        const GOES_ON: [&[u8]; 6] = [b"to", b"unwind", b"cleanup", b"catch", b"filter", b"align"];
        let word = self.lexeme();
        self.text[end..self.start].contains(&b'\n')
            && self.text[end - 1] != b','
            && word[0].is_ascii_lowercase()
            && !GOES_ON.contains(&word)
            && !starts_type(word)
    }

    /// Takes the words with which an instruction begins, from its first on, and returns the
    /// opcode that they name.
    pub(super) fn opening_words(&mut self) -> Opcode {
        let word = self.word();
        if is_tail(word) && self.eat_word(b"call") {
            return Opcode::Call;
        }
        let opcode = Opcode::of_word(word).unwrap_or(Opcode::Unknown);
        // Its operation is named like an opcode.
        if opcode == Opcode::AtomicRMW {
            self.eat_word(b"volatile");
            self.eat_word(b"elementwise");
            self.word();
        }
        opcode
    }
}

fn is_tail(word: &[u8]) -> bool {
    OperatorFlags::TAILS.iter().any(|it| it.0.as_bytes() == word)
}

impl<'a> Reader<'a> {
    /// Reads something that may be in syntax that is not known. If so, or if it has a mistake, it
    /// goes back to where it was and gives the reason. In a caller's text a mistake is an error.
    #[inline]
    pub(super) fn attempt<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<Result<T, Reason>> {
        let (at, operands, metadata) =
            (self.lex.at, self.operands.len(), self.source.metadata_operands.len());
        let (companions, stack, groups) =
            (self.companions.len(), self.stack.len(), self.groups.named.len());
        let error = match read(self) {
            Ok(known) => return Ok(Ok(known)),
            Err(error) => error,
        };
        let fault = std::mem::replace(&mut self.fault, Fault::Unknown);
        self.has_unknowns |= fault == Fault::Unknown;
        if fault == Fault::Fatal || self.slots.is_some() && !self.has_unknowns {
            self.fault = fault;
            return Err(error);
        }
        self.lex.at = at;
        self.operands.truncate(operands);
        self.companions.truncate(companions);
        self.stack.truncate(stack);
        self.groups.named.truncate(groups);
        self.source.metadata_operands.truncate(metadata);
        self.note_mistake(self.lex.fault as u32, &error);
        Ok(Err(error.message().trim_end_matches(CUT_OFF).into()))
    }

    /// Passes over the rest of something at the top level, and leaves the cursor after its last
    /// token.
    pub(super) fn skip_entity(&mut self) -> Result<()> {
        self.skip_until_entity(|_, _| Ok(false))
    }

    /// Likewise, and lets `take` have each token first. It says if it took it.
    fn skip_until_entity(
        &mut self,
        mut take: impl FnMut(&mut Self, Token) -> Result<bool>,
    ) -> Result<()> {
        let mut previous = Token::Word;
        loop {
            let end = self.lex.at;
            let token = self.lex.ahead(Lexer::token)?;
            if take(self, token)? {
                previous = Token::Word;
                continue;
            }
            self.lex.token()?;
            match token {
                _ if self.lex.begins_entity(token) => {
                    if matches!(previous, Token::Comma | Token::Equals) {
                        return Err(self.lex.unexpected_word("more of the line"));
                    }
                    self.lex.at = end;
                    return Ok(());
                }
                Token::Open => self.lex.skip_bracket()?,
                Token::Close => return Err(self.lex.unexpected_word(EXPECTED)),
                _ => {}
            }
            previous = token;
        }
    }

    /// An item's text from `span`, with a hole for each value that it names. Those go onto the
    /// stack. The cursor ends up after the span.
    fn opaque_text(&mut self, span: Span, reason: Reason) -> Result<Opaque> {
        let (mut text, mut holes, mut callee) = (Vec::new(), Vec::new(), None);
        let (mut copied, mut previous, mut depth) = (span.start as usize, &b""[..], 0usize);
        self.lex.at = copied;
        let in_code = self.names.function.is_some_and(|it| self.ir.blocks(it).next().is_some());
        while self.lex.at < span.end as usize {
            let (end, next, start) = (self.lex.at, self.lex.peek(), self.lex.at);
            // A comment stays with the file, whose printer keeps it when the item is printed anew.
            if !self.lex.text[end..start].trim_ascii().is_empty() {
                text.extend(&self.lex.text[std::mem::replace(&mut copied, start)..end]);
                text.push(b' ');
            }
            let value = match next {
                b'?' if self.slots.is_some() => Some(self.slot(TypeId::UNKNOWN)?),
                _ if self.slots.is_some() => None,
                // In a signature the word is only a type.
                _ if previous == b"metadata" && in_code && !b",)(@*".contains(&next) => {
                    Some(self.metadata_operand()?)
                }
                b'@' => Some(self.global(TypeId::UNKNOWN)?),
                b'%' if self.names.function.is_some() && !self.sees_struct_name() => {
                    Some(self.local(if previous == b"label" {
                        TypeId::LABEL
                    } else {
                        TypeId::UNKNOWN
                    })?)
                }
                _ => None,
            };
            if let Some(value) = value {
                if depth == 0 && self.lex.ahead(Lexer::peek) == b'(' {
                    callee = Some(holes.len() as u32);
                }
                text.extend(&self.lex.text[std::mem::replace(&mut copied, self.lex.at)..start]);
                holes.push(text.len() as u32);
                self.operands.push(value);
                previous = b"";
                continue;
            }
            match self.lex.token()? {
                Token::Open => depth += 1,
                Token::Close => depth = depth.saturating_sub(1),
                Token::Bang => {
                    let expected = "the type 'metadata' before a metadata operand, or a comma and a kind before an attachment";
                    return Err(self.lex.unexpected_word(expected));
                }
                Token::End => break,
                _ => {}
            }
            previous = self.lex.lexeme();
        }
        text.extend(&self.lex.text[copied..self.lex.at]);
        let (attachments_at, opcode) = (text.len() as u32, Opcode::Unknown);
        let (text, holes) = (text.into(), holes.into());
        Ok(Opaque { text, holes, attachments_at, opcode, callee, is_declaration: true, reason })
    }

    /// Whether the `%name` that comes next is that of a struct. One that a value has too is the
    /// struct's where a value or a `*` follows it.
    fn sees_struct_name(&mut self) -> bool {
        let start = self.lex.at;
        let is_struct = self.name().is_ok_and(|name| {
            self.names.structs.contains_key(&name)
                && (self.defined_local(&name).is_none() || b"%@*".contains(&self.lex.peek()))
        });
        self.lex.at = start;
        is_struct
    }

    /// Reads an instruction whose code starts at `start`. It ends where something known begins.
    pub(super) fn opaque_instruction(&mut self, start: usize, reason: Reason) -> Result<Operator> {
        self.lex.at = start;
        let first = self.lex.ahead(Lexer::word);
        if !first.first().is_some_and(u8::is_ascii_lowercase)
            || matches!(first, b"define" | b"declare")
        {
            return Err(self.lex.unexpected("an instruction, or '}' to end the function"));
        }
        let (opcode, mut depth) = (self.lex.opening_words(), 0usize);
        let end = loop {
            let end = self.lex.at;
            match self.lex.token()? {
                Token::End => break end,
                Token::Open => depth += 1,
                Token::Close if depth > 0 => depth -= 1,
                _ if depth > 0 => {}
                Token::Close => break end,
                Token::Comma if self.lex.ahead(Lexer::peek) == b'!' => break end,
                token if self.lex.begins_statement(token) => break end,
                Token::Word if self.lex.may_begin_statement(end) => break end,
                _ => {}
            }
        };
        self.opaque_operator(Span::new(start, end), opcode, reason)
    }

    pub(super) fn opaque_operator(
        &mut self,
        span: Span,
        opcode: Opcode,
        reason: Reason,
    ) -> Result<Operator> {
        let opaque = self.opaque_text(span, reason)?;
        let callee = opaque.callee.filter(|_| opcode.is_call());
        self.ir.opaque_operator(Opaque { opcode, callee, ..opaque })
    }

    /// Reads a value inside metadata, or alone. A constant that is not understood is opaque.
    #[inline]
    pub(super) fn value_or_opaque(&mut self, ty: TypeId) -> Result<ValueId> {
        if matches!(self.lex.peek(), b'%' | b'@' | b'-' | b'+' | b'0'..=b'9') {
            return self.value(ty);
        }
        // Nothing builds on such a constant, so what follows it can still be judged.
        let had_unknowns = self.has_unknowns;
        let known = self.attempt(|reader| reader.value(ty))?;
        self.has_unknowns = had_unknowns;
        known.or_else(|reason| self.opaque_constant(ty, reason))
    }

    fn opaque_constant(&mut self, ty: TypeId, reason: Reason) -> Result<ValueId> {
        let (start, floor, mut end) = (self.lex.at, self.operands.len(), self.lex.at);
        // Words and what they take, as in `getelementptr inbounds inrange(0, 8) (...)`.
        let mut is_only_words = true;
        loop {
            let token = self.lex.token()?;
            match token {
                Token::Word => {}
                Token::Open => self.lex.skip_bracket()?,
                Token::String | Token::Global if end > start => {}
                _ => break,
            }
            is_only_words &= matches!(token, Token::Word);
            end = self.lex.at;
        }
        if is_only_words {
            self.lex.at = start;
            self.lex.peek();
            return Err(self.lex.error(self.lex.at, format_args!("{reason}")));
        }
        // A constant names no local.
        let function = self.names.function.take();
        let opaque = self.opaque_text(Span::new(start, end), reason);
        self.names.function = function;
        let constant = Constant::Opaque(Opaque { callee: None, ..opaque? }.into());
        let made = self.ir.intern_constant(ty, constant, &self.operands[floor..]);
        self.operands.truncate(floor);
        self.checked(start, made)
    }

    /// Reads a variable, an alias or an ifunc from after its `=`, and defines it.
    pub(super) fn opaque_variable(
        &mut self,
        name: (Name<'a>, Span),
        reason: Reason,
    ) -> Result<(ValueId, u32)> {
        self.lex.peek();
        let (start, mut line, mut is_declaration) =
            (self.lex.at, Line::new(GlobalClass::Variable, name), false);
        line.class = loop {
            line.space = self.address_space()?.or(line.space);
            match (self.lex.token()?, self.lex.lexeme()) {
                (_, b"global" | b"constant") => break GlobalClass::Variable,
                (_, b"alias") => break GlobalClass::Alias,
                (_, b"ifunc") => break GlobalClass::IFunc,
                (_, b"external" | b"extern_weak") => is_declaration = true,
                (Token::Open, _) => self.lex.skip_bracket()?,
                (Token::Word, _) => {}
                _ => {
                    return Err(self
                        .lex
                        .unexpected_word("'global', 'constant', 'alias' or 'ifunc'"));
                }
            }
        };
        self.skip_until_entity(|reader, token| {
            // Attachments go before a group of attributes.
            if token == Token::Hash {
                line.attachments.get_or_insert(reader.lex.span_from(reader.lex.at));
            }
            reader.variable_attachment(&mut line)
        })?;
        let span = self.lex.span_from(start);
        let attachments = *line.attachments.get_or_insert(self.lex.span_from(self.lex.at));
        let (global, number) = self.define_global(&mut line)?;
        let is_declaration = is_declaration && line.class == GlobalClass::Variable;
        let code = Span { end: attachments.start, ..span };
        self.make_opaque(global, code, reason, (attachments.end, is_declaration))
            .map(|()| (global, number))
    }

    /// Gives a global that has been defined the text at `span`, and that from `rest` to the cursor,
    /// which follows a variable's attachments and names no value.
    pub(super) fn make_opaque(
        &mut self,
        global: ValueId,
        span: Span,
        reason: Reason,
        (rest, is_declaration): (u32, bool),
    ) -> Result<()> {
        let end = self.lex.at;
        let mut opaque = Opaque { is_declaration, callee: None, ..self.opaque_text(span, reason)? };
        if self.ir.global(global)?.class != GlobalClass::Function {
            opaque.text = [&opaque.text, &self.lex.text[rest as usize..end]].concat().into();
        }
        self.lex.at = end;
        let operands = self.operands.split_off(0);
        self.ir.make_opaque(global, opaque, &operands)
    }
}
