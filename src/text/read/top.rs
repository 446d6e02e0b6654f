//! The top level of a file: headings, types, comdats, named metadata and definitions.

use super::Reader;
use super::lexer::{Lexer, Token};
use super::names::{Mention, Name};
use super::references::Scope;
use crate::code::{ComdatId, Detail, Properties, Selection, TypeId, TypeKind, unescape};
use crate::error::Result;
use crate::graph::Storage;
use crate::module::{GlobalClass, Heading, Item, ModuleId, Span, Spelling, TypeDefinition};
use crate::sorting::Arrange;

pub(super) const EXPECTED: &str = "a global, a function, a type or metadata";

impl Lexer<'_> {
    /// Whether the token just taken begins something at the top level.
    pub(super) fn begins_entity(&mut self, token: Token) -> bool {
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

    /// Refuses anything but the start of something at the top level.
    pub(super) fn expect_entity(&mut self) -> Result<()> {
        match self.ahead(|lex| lex.token().map(|token| lex.begins_entity(token)))? {
            true => Ok(()),
            false => Err(self.unexpected(EXPECTED)),
        }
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
        loop {
            let token = self.lex.token()?;
            let (start, word) = (self.lex.start, self.lex.lexeme());
            match (token, word) {
                (Token::End, _) => break,
                (Token::Bang, _)
                    if matches!(self.lex.byte(), b'0'..=b'9' | b' ' | b'\t' | b'\n') =>
                {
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
                (Token::Global, _) => self.variable()?,
                (Token::Local, _) => self.type_definition()?,
                (Token::Word, b"define" | b"declare") => self.function()?,
                (Token::Word, b"source_filename" | b"target" | b"module") => {
                    self.heading(module)?
                }
                (Token::Word, [b'$', ..]) => self.comdat_definition()?,
                _ => {
                    match word {
                        b"attributes" => self.group()?,
                        b"uselistorder" => self.use_order()?,
                        b"uselistorder_bb" => {
                            self.note(Spelling::BlockOrder);
                            self.use_order()?;
                        }
                        [b'^', ..] => {
                            self.note(Spelling::Summary);
                            self.skip_entity()?;
                            self.source.summary.push(self.lex.span_from(start));
                        }
                        // A list of libraries says nothing about the module.
                        _ => self.skip_entity()?,
                    }
                    continue;
                }
            }
            self.source.code_end = self.lex.with_line_end(self.lex.at) as u32;
        }
        self.declare_intrinsics()?;
        self.finish_names()?;
        self.finish_numbers()?;
        self.apply_groups();
        for function in Vec::from_iter(self.ir.globals(module, GlobalClass::Function)) {
            self.ir.apply_intrinsic_attributes(function);
        }
        if self.has_typed_pointers { self.type_pointers(module) } else { Ok(()) }
    }

    /// A file may call an intrinsic that it does not declare.
    fn declare_intrinsics(&mut self) -> Result<()> {
        let called = self.names.signatures.iter().map(|(&global, &signature)| (global, signature));
        let mut implied: Vec<_> =
            called.filter(|it| self.names.globals.contains_key(&it.0)).collect();
        implied.arrange_by_key(|it| self.ir.name(it.0));
        for (function, signature) in implied {
            let parameters = self.ir.types.signature(signature)?.1.to_vec();
            let class = (GlobalClass::Function, signature);
            self.ir.define_global(function, class, Properties::default(), &parameters)?;
            self.source.implied_declarations.extend(self.names.globals.remove_entry(&function));
        }
        Ok(())
    }

    /// In a file with typed pointers, gives those to globals and `alloca`s, by their definitions.
    fn type_pointers(&mut self, module: ModuleId) -> Result<()> {
        let ir = &mut *self.ir;
        let code = |global| ir.instructions_in(global).chain([global]);
        for value in Vec::from_iter(ir.all_globals(module).flat_map(code)) {
            let pointee = match ir.as_instruction(value).map(|it| it.operator.detail) {
                Some(Detail::Allocation(ty, _)) => Some(ty),
                _ => {
                    ir.as_global(value).map(|it| it.value_type).filter(|&ty| ty != TypeId::UNKNOWN)
                }
            };
            // A use may have said otherwise, and which one comes first must not matter.
            if let TypeKind::Pointer { address_space, .. } = ir.types[ir.type_of(value)]
                && pointee.is_some()
            {
                let ty = ir.types.get(TypeKind::Pointer { address_space, pointee })?;
                ir.refine_type(value, ty);
            }
        }
        Ok(())
    }

    /// Reads `%name = type ...` from after its name.
    fn type_definition(&mut self) -> Result<()> {
        let (start, spelling) = (self.lex.start, self.lex.lexeme());
        self.lex.at = start;
        let (name, span) = (self.name()?, self.lex.span_from(start));
        if self.names.structs.get(&name).is_some_and(|known| known.undefined.is_none()) {
            return Err(self.defined_twice(span));
        }
        if !self.lex.eat(b'=') || !self.lex.eat_word(b"type") {
            return Err(self.lex.unexpected("'type', since only a type has a name with '%' here"));
        }
        let is_opaque = self.lex.eat_word(b"opaque");
        let is_struct =
            is_opaque || self.lex.ahead(|lex| lex.eat(b'{') || lex.eat(b'<') && lex.eat(b'{'));
        // Old files also give names to other types, which then simply stand for them.
        if !is_struct && !self.names.structs.contains_key(&name) {
            let ty = self.body_of_type()?;
            self.names.structs.insert(name, Mention { ty, undefined: None });
            return Ok(());
        }
        let after_keyword = std::mem::replace(&mut self.lex.at, start);
        let ty = self.named_type()?;
        self.names.structs.insert(name, Mention { ty, undefined: None });
        self.lex.at = after_keyword;
        if !is_opaque {
            let body = self.body_of_type()?;
            let defined = match self.ir.types[body] {
                TypeKind::Struct { .. } | TypeKind::Unknown(_) => self.ir.types.define(ty, body),
                _ => Err(misuse!("only a struct can be used ahead of its definition")),
            };
            self.checked(start, defined)?;
        }
        self.source.items.push(Item::Type(self.source.types.len()));
        let span = self.lex.span_from(start);
        self.source.types.push(TypeDefinition { ty, spelling: spelling.into(), span, is_opaque });
        Ok(())
    }

    fn body_of_type(&mut self) -> Result<TypeId> {
        self.lex.peek();
        let start = self.lex.at;
        self.attempt(|reader| reader.ty().and_then(|ty| reader.lex.expect_entity().map(|()| ty)))?
            .or_else(|_| {
                self.skip_entity()?;
                self.unknown_type(&self.lex.text[start..self.lex.at])
            })
    }

    /// Reads `$name`.
    pub(super) fn comdat(&mut self) -> Result<ComdatId> {
        if self.lex.peek() != b'$' {
            return Err(self.lex.unexpected("the name of a comdat"));
        }
        let (name, module) = (self.name()?, self.own_module()?);
        let comdat = match name {
            Name::Text(text) => self.ir.get_or_insert_comdat(module, &text),
            _ => self.ir.get_or_insert_comdat(module, &self.lex.lexeme()[1..]),
        };
        self.checked(self.lex.start, comdat)
    }

    fn comdat_definition(&mut self) -> Result<()> {
        let start = self.lex.start;
        self.lex.at = start;
        let comdat = self.comdat()?;
        if !self.lex.eat(b'=') || !self.lex.eat_word(b"comdat") {
            return Err(self.lex.unexpected("'comdat'"));
        }
        let selection = match self.lex.word() {
            b"noduplicates" => Some(Selection::NoDeduplicate),
            word => Selection::of_word(word),
        };
        let selection =
            selection.ok_or_else(|| self.lex.unexpected_word("a kind of comdat, such as 'any'"))?;
        self.ir.set_selection(comdat, selection);
        self.source.items.push(Item::Comdat(comdat, selection, self.lex.span_from(start)));
        Ok(())
    }

    /// Reads a `uselistorder` or a `uselistorder_bb` from after that word.
    pub(super) fn use_order(&mut self) -> Result<()> {
        let (start, mut places) = (self.lex.start, Vec::new());
        let value = match self.lex.lexeme() {
            b"uselistorder_bb" if self.lex.peek() == b'@' => {
                let function = self.global(TypeId::UNKNOWN)?;
                if !self.lex.eat(b',') || self.lex.peek() != b'%' {
                    return Err(self.lex.unexpected("',' and a block"));
                }
                self.block_in(function)?
            }
            _ => self.ty().and_then(|ty| self.value_or_opaque(ty))?,
        };
        self.lex.expect(b',', "',' after the value")?;
        self.lex.expect(b'{', "'{' before the order of the uses")?;
        self.separated(b'}', |reader| {
            reader.number("the place of a use").map(|it| places.push(it))
        })?;
        self.ir.order_uses(value, &places);
        self.source.use_orders.push(self.lex.span_from(start));
        Ok(())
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
        if heading == Heading::InlineAsm {
            self.assembly_lines()?;
        } else {
            self.lex.expect(b'=', "'='")?;
            let text = unescape(self.lex.string()?);
            self.ir.set_heading(module, heading, &text);
        }
        self.source.headings.push((heading, self.lex.span_from(start)));
        Ok(())
    }

    /// Reads what follows `module asm`. Its properties stay in the file's text alone.
    fn assembly_lines(&mut self) -> Result<()> {
        let word = self.lex.start as u32;
        if self.lex.eat(b'(') {
            self.source.spellings.push((Spelling::AssemblyProperties, word));
            self.lex.skip_bracket()?;
        }
        loop {
            self.assembly.extend([&unescape(self.lex.string()?)[..], b"\n"].concat());
            if self.lex.ahead(Lexer::peek) != b'"' {
                return Ok(());
            }
            self.source.spellings.push((Spelling::AssemblyBlock, word));
        }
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
        if self.ir.named(named).span.is_empty() {
            self.ir.place_named(named, span);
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
