//! The top level of a file: globals, function headers, named metadata and definitions.

use super::Reader;
use super::lexer::{Lexer, Token};
use super::references::Scope;
use crate::error::Result;
use crate::graph::Storage;
use crate::module::{CarriedGlobal, Global, GlobalClass, Heading, Item, ModuleId, Span};
use crate::module::{TypeKind, ValueId, name_in, unescape};

const EXPECTED: &str = "a global, a function, a type or metadata";

impl Lexer<'_> {
    /// Whether the token just taken begins something at the top level.
    fn begins_entity(&mut self, token: Token) -> bool {
        let word = self.lexeme();
        self.ahead(|lex| match (token, word) {
            (Token::End, _) => true,
            (Token::Global | Token::Local, _) | (Token::Hash, [b'^', ..]) => lex.peek() == b'=',
            (Token::Word, [b'$', ..]) => {
                (word.len() > 1 || lex.string().is_ok()) && lex.peek() == b'='
            }
            (Token::Word, b"target") => matches!(lex.word(), b"triple" | b"datalayout"),
            (
                Token::Word,
                b"define" | b"declare" | b"attributes" | b"source_filename" | b"module",
            ) => true,
            (Token::Word, b"deplibs" | b"uselistorder" | b"uselistorder_bb") => true,
            // Anything else that starts with `!` is refused as an entity, with a better message.
            (Token::Bang, _) => true,
            _ => false,
        })
    }

    /// The start of the line of `at` if only blanks precede it, else `at`.
    fn with_indentation(&self, at: usize) -> usize {
        let start = at
            - self.text[..at].iter().rev().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
        if self.text[..start].last().is_none_or(|&byte| byte == b'\n') { start } else { at }
    }

    /// Past the end of the line of `at` if only blanks and a comment follow it, else `at`.
    fn with_line_end(&self, at: usize) -> usize {
        let end =
            at + self.text[at..].iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
        match self.byte_at(end) {
            b'\n' | b';' => {
                memchr::memchr(b'\n', &self.text[end..]).map_or(at, |length| end + length + 1)
            }
            _ => at,
        }
    }
}

impl Reader<'_> {
    pub(super) fn file(&mut self, module: ModuleId) -> Result<()> {
        let mut globals = Vec::new();
        loop {
            let token = self.lex.token()?;
            let (start, word) = (self.lex.start, self.lex.lexeme());
            match (token, word) {
                (Token::End, _) => break,
                (Token::Bang, _) if self.lex.byte().is_ascii_digit() || self.lex.byte() == b' ' => {
                    self.definitions(start)?;
                    continue;
                }
                (Token::Bang, _) => {
                    self.named_metadata(module, start)?;
                    continue;
                }
                _ if !self.lex.begins_entity(token) => {
                    return Err(self.lex.unexpected_word(EXPECTED));
                }
                (Token::Global, _) => globals.push(self.variable(module)?),
                (Token::Word, b"define" | b"declare") => globals.push(self.function(module)?),
                (Token::Word, b"source_filename" | b"target" | b"module") => {
                    self.heading(module)?
                }
                _ => {
                    if token == Token::Local {
                        self.ir
                            .types
                            .spelled(word, TypeKind::Named { body: None, carried: true })?;
                    }
                    self.rest_of_entity(None)?;
                    if !matches!(word, [b'%' | b'$', ..]) {
                        continue;
                    }
                }
            }
            self.source.code_end = self.lex.with_line_end(self.lex.at) as u32;
        }
        self.bind_globals(&globals)?;
        self.finish_numbers()
    }

    /// Passes over the rest of an entity, and leaves the cursor after its last token. If it is a
    /// variable, reads its attachments and returns where they are to be printed.
    fn rest_of_entity(&mut self, variable: Option<ValueId>) -> Result<Span> {
        let (mut attachments, mut before_attributes, mut previous) =
            (None::<Span>, None, Token::Word);
        loop {
            let end = self.lex.at;
            let token = self.lex.token()?;
            match (token, variable) {
                (Token::Comma, Some(variable)) if self.lex.ahead(Lexer::sees_metadata_name) => {
                    self.lex.peek();
                    let (kind, node) = self.attachment()?;
                    self.ir
                        .add_attachment(variable, kind, node)
                        .map_err(|error| self.lex.blame(end, error))?;
                    let mut span = self.lex.span_from(end);
                    match attachments {
                        Some(earlier) if earlier.end == span.start => span.start = earlier.start,
                        Some(earlier) => self.source.cuts.push(earlier),
                        None => {}
                    }
                    attachments = Some(span);
                    continue;
                }
                _ if self.lex.begins_entity(token) => {
                    if matches!(previous, Token::Comma | Token::Equals) {
                        return Err(self.lex.unexpected_word("more of the line"));
                    }
                    self.lex.at = end;
                    let place = before_attributes.unwrap_or(end);
                    return Ok(attachments.unwrap_or(Span::new(place, place)));
                }
                (Token::Open, _) => self.lex.skip_bracket()?,
                (Token::Close, _) => return Err(self.lex.unexpected_word(EXPECTED)),
                // Attributes come last: a group, or a string that no keyword introduces.
                (Token::Hash, _) => _ = before_attributes.get_or_insert(end),
                (Token::String, _) if !self.follows_string_keyword(end) => {
                    _ = before_attributes.get_or_insert(end)
                }
                _ => {}
            }
            previous = token;
        }
    }

    fn follows_string_keyword(&self, end: usize) -> bool {
        [&b"c"[..], b"section", b"partition", b"code_model"].iter().any(|word| {
            let before = self.lex.text[..end].strip_suffix(*word);
            before.is_some_and(|before| !before.last().is_some_and(u8::is_ascii_alphabetic))
        })
    }

    fn heading(&mut self, module: ModuleId) -> Result<()> {
        let start = self.lex.start;
        let heading = match self.lex.lexeme() {
            b"source_filename" => Heading::SourceFilename,
            _ => match self.lex.word() {
                b"triple" => Heading::Triple,
                b"datalayout" => Heading::DataLayout,
                b"asm" => Heading::InlineAsm,
                _ => return Err(self.lex.unexpected_word("'asm' after 'module'")),
            },
        };
        if heading != Heading::InlineAsm {
            self.lex.expect(b'=', "'='")?;
        }
        let text = unescape(self.lex.string()?);
        if heading == Heading::InlineAsm {
            self.assembly.extend([&text[..], b"\n"].concat());
        } else {
            self.ir.modules[module].set_heading(heading, &text);
        }
        self.source.headings.push((heading, self.lex.span_from(start)));
        Ok(())
    }

    /// Adds a global whose `@name` was just taken.
    fn global(&mut self, module: ModuleId, class: GlobalClass) -> Result<(ValueId, Span)> {
        let (spelling, name) = (self.lex.span_from(self.lex.start), name_in(self.lex.lexeme()));
        if self.ir.find_global(module, &name).is_some() {
            let name = crate::error::Quoted(self.lex.lexeme());
            return Err(self.lex.error(self.lex.start, format_args!("{name} is defined twice")));
        }
        self.source.unnamed_globals =
            match str::from_utf8(&self.lex.lexeme()[1..]).map(str::parse::<u32>) {
                Ok(Ok(number)) => number.saturating_add(1).max(self.source.unnamed_globals),
                _ => self.source.unnamed_globals,
            };
        let global = self.ir.add_global(Global::new(module, class), &name);
        let global = global.map_err(|error| self.lex.blame(self.lex.start, error))?;
        self.source.items.push(Item::Global(global));
        Ok((global, spelling))
    }

    /// Reads a variable, an alias or an ifunc from after its name.
    fn variable(&mut self, module: ModuleId) -> Result<(ValueId, Span)> {
        let mut is_definition = true;
        let class = self.lex.ahead(|lex| {
            lex.eat(b'=');
            loop {
                match (lex.token()?, lex.lexeme()) {
                    (_, b"global" | b"constant") => return Ok(GlobalClass::Variable),
                    (_, b"alias") => return Ok(GlobalClass::Alias),
                    (_, b"ifunc") => return Ok(GlobalClass::IFunc),
                    (_, b"external" | b"extern_weak") => is_definition = false,
                    (Token::Open, _) => lex.skip_bracket()?,
                    (Token::Word, _) => {}
                    _ => {
                        return Err(lex.unexpected_word("'global', 'constant', 'alias' or 'ifunc'"));
                    }
                }
            }
        })?;
        let (variable, spelling) = self.global(module, class)?;
        let attachments = self.rest_of_entity(Some(variable))?;
        let span = self.lex.span_from(spelling.start as usize);
        let is_definition = is_definition || class != GlobalClass::Variable;
        self.ir.global_mut(variable)?.carried =
            Some(CarriedGlobal { span, spelling, attachments, is_definition });
        Ok((variable, spelling))
    }

    /// Reads a function from after `define` or `declare`.
    fn function(&mut self, module: ModuleId) -> Result<(ValueId, Span)> {
        let (start, is_definition) = (self.lex.start, self.lex.lexeme() == b"define");
        let mut nodes = Vec::new();
        let mut attachments =
            if is_definition { Span::default() } else { self.function_attachments(&mut nodes)? };
        loop {
            match self.lex.token()? {
                Token::Global => break,
                Token::Open => self.lex.skip_bracket()?,
                Token::Word | Token::Local | Token::String | Token::Equals | Token::Other => {}
                _ => return Err(self.lex.unexpected_word("the function's type and name")),
            }
        }
        let (function, spelling) = self.global(module, GlobalClass::Function)?;
        let mut locals = std::mem::take(&mut self.spelled_locals);
        self.lex.expect(b'(', "'(' after the function's name")?;
        self.separated(b')', |reader| reader.parameter(function, &mut locals))?;
        if is_definition {
            self.properties()?;
            attachments = self.function_attachments(&mut nodes)?;
            self.lex.expect(b'{', "an attachment, or '{' before the function's body")?;
            self.body(function, &mut locals)?;
        } else {
            self.rest_of_entity(None)?;
        }
        locals.clear();
        self.spelled_locals = locals;
        for (kind, node) in nodes {
            self.ir.add_attachment(function, kind, node)?;
        }
        let span = self.lex.span_from(start);
        self.ir.global_mut(function)?.carried =
            Some(CarriedGlobal { span, spelling, attachments, is_definition });
        Ok((function, spelling))
    }

    fn function_attachments(
        &mut self,
        nodes: &mut Vec<(crate::module::KindId, crate::graph::Md)>,
    ) -> Result<Span> {
        let (start, mut end) = (self.lex.at, self.lex.at);
        while self.lex.sees_metadata_name() {
            nodes.push(self.attachment()?);
            end = self.lex.at;
        }
        Ok(Span::new(start, end))
    }

    fn parameter(&mut self, function: ValueId, locals: &mut Vec<(ValueId, Span)>) -> Result<()> {
        if self.lex.eat_word(b"...") {
            return Ok(());
        }
        // A type that we cannot read is still code, and passes through.
        let start = self.lex.at;
        let ty = self.ty().inspect_err(|_| self.lex.at = start).ok();
        let mut spelling = Span::default();
        while !matches!(self.lex.peek(), b',' | b')') {
            match self.lex.token()? {
                Token::Local => spelling = self.lex.span_from(self.lex.start),
                Token::Open => self.lex.skip_bracket()?,
                Token::End | Token::Close | Token::Bang => {
                    return Err(self.lex.unexpected_word("',' or ')'"));
                }
                _ => {}
            }
        }
        let argument = self.ir.add_argument(function, ty, spelling)?;
        locals.extend((!spelling.is_empty()).then_some((argument, spelling)));
        Ok(())
    }

    /// Passes over what is between a definition's parameters and its attachments or its body.
    fn properties(&mut self) -> Result<()> {
        while !matches!(self.lex.ahead(Lexer::peek), b'{' | b'!') {
            match (self.lex.token()?, self.lex.lexeme()) {
                // These take a constant, whose type and value can both have braces.
                (_, b"prefix" | b"prologue" | b"personality") => {
                    self.ty()?;
                    if self.lex.eat(b'{') {
                        self.lex.skip_bracket()?;
                    }
                }
                (Token::Open, _) => self.lex.skip_bracket()?,
                (Token::End | Token::Close, _) | (_, b"define" | b"declare") => {
                    return Err(self.lex.unexpected_word("'{' before the function's body"));
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Reads `!name = !{...}` from after its `!`. A second list of one name extends the first.
    fn named_metadata(&mut self, module: ModuleId, start: usize) -> Result<()> {
        let name = unescape(self.lex.metadata_name());
        if name.is_empty() || !self.lex.eat(b'=') {
            self.lex.at = start;
            return Err(self.lex.unexpected("a definition such as !0 = !{...} or !name = !{!0}"));
        }
        self.lex.expect(b'!', "'!{' and a list of nodes")?;
        self.lex.expect(b'{', "'{': named metadata is a list of nodes")?;
        let named = self.ir.get_or_insert_named(module, &name)?;
        self.separated(b'}', |reader| {
            let numbered = reader.lex.ahead(|lex| lex.eat(b'!') && lex.peek().is_ascii_digit());
            if !numbered && !reader.lex.ahead(|lex| lex.eat(b'!') && lex.eat_word(b"DIExpression"))
            {
                return Err(reader.lex.unexpected("the number of a node, such as !0"));
            }
            let node = reader.node()?;
            reader.ir.push_named_operand(named, node)
        })?;
        let span = self.lex.span_from(start);
        if self.ir.named[named].span.is_empty() {
            self.ir.named[named].span = span;
            self.source.items.push(Item::Named(named));
        } else {
            self.source.cut(span);
        }
        self.source.named_end = Some(self.lex.with_line_end(self.lex.at) as u32);
        Ok(())
    }

    /// Reads `!N = ...` and those that follow it, from after the first `!`.
    fn definitions(&mut self, first: usize) -> Result<()> {
        let (from, mut start) = (self.source.definitions.len(), first);
        let end = loop {
            let number = self
                .lex
                .small_number()
                .ok_or_else(|| self.lex.unexpected("the number of a node"))?;
            let number = self.node_number(number, start)?;
            self.lex.expect(b'=', "'=' after the number of a node")?;
            let storage =
                if self.lex.eat_word(b"distinct") { Storage::Distinct } else { Storage::Uniqued };
            if self.lex.peek() != b'!' {
                return Err(self.lex.unexpected("a node such as !{...}, with no type before it"));
            }
            let node = self.node_body(storage, Scope::Module)?;
            let end = self.lex.at;
            self.define(number, node, Span::new(start, end))?;
            if self.lex.peek() != b'!' || !self.lex.byte_at(self.lex.at + 1).is_ascii_digit() {
                break end;
            }
            start = self.lex.at;
            self.lex.at += 1;
        };
        let span = Span::new(self.lex.with_indentation(first), self.lex.with_line_end(end));
        self.source
            .items
            .push(Item::Definitions { span, indices: from..self.source.definitions.len() });
        Ok(())
    }
}
