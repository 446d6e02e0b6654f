//! Variables, aliases, ifuncs and the headers of functions.

use super::Reader;
use super::attributes::Holder;
use super::lexer::{Lexer, Token};
use super::names::Name;
use crate::code::{
    AttributeIndex, AttributeSet, DllStorage, Linkage, Properties, SANITIZERS, ThreadLocal,
};
use crate::code::{TypeId, TypeKind, UnnamedAddress, ValueId, Visibility};
use crate::error::Result;
use crate::graph::Md;
use crate::module::{Extra, GlobalClass, Item, KindId, Origin, Span};

/// What a global's line says. The global is defined only once all of that is read.
pub(super) struct Line<'a> {
    pub(super) name: (Name<'a>, Span),
    pub(super) class: GlobalClass,
    pub(super) value_type: TypeId,
    pub(super) properties: Properties,
    /// Whether the text gives the linkage, as that of a variable without a value has to.
    has_linkage: bool,
    pub(super) space: Option<u32>,
    pub(super) operands: Vec<(Option<Extra>, ValueId)>,
    pub(super) parameters: Vec<(TypeId, (Name<'a>, Span))>,
    pub(super) nodes: Vec<(KindId, Md)>,
    /// Where those are, or would go.
    pub(super) attachments: Option<Span>,
}

impl<'a> Line<'a> {
    pub(super) fn new(class: GlobalClass, name: (Name<'a>, Span)) -> Self {
        let (properties, has_linkage, space, operands, parameters, nodes, attachments) =
            Default::default();
        let value_type = TypeId::UNKNOWN;
        Line {
            name,
            class,
            value_type,
            properties,
            has_linkage,
            space,
            operands,
            parameters,
            nodes,
            attachments,
        }
    }
}

impl<'a> Reader<'a> {
    /// Reads a name from its sigil on, and says where it is.
    pub(super) fn placed_name(&mut self) -> Result<(Name<'a>, Span)> {
        Ok((self.name()?, self.lex.span_from(self.lex.start)))
    }

    /// Reads a variable, an alias or an ifunc from after its name.
    pub(super) fn variable(&mut self) -> Result<()> {
        let start = self.lex.start;
        self.lex.at = start;
        let name = self.placed_name()?;
        self.lex.eat(b'=');
        let (global, number) = match self.attempt(|reader| reader.variable_line(name.clone()))? {
            Ok(line) => self.define_global(&mut { line })?,
            Err(reason) => self.opaque_variable(name, reason)?,
        };
        let span = self.lex.span_from(start);
        self.source.set_origin(global, Origin { span, code_end: span.end, number });
        Ok(())
    }

    fn variable_line(&mut self, name: (Name<'a>, Span)) -> Result<Line<'a>> {
        let mut line = Line::new(GlobalClass::Variable, name);
        self.leading_words(&mut line)?;
        match self.lex.word() {
            b"global" => {}
            b"constant" => line.properties.constant = true,
            b"alias" => line.class = GlobalClass::Alias,
            b"ifunc" => line.class = GlobalClass::IFunc,
            _ => return Err(self.lex.unexpected_word("'global', 'constant', 'alias' or 'ifunc'")),
        }
        line.value_type = self.ty()?;
        if line.class != GlobalClass::Variable {
            self.lex.expect(b',', "',' and a target")?;
            let target = self.indirect_target()?;
            line.space = self.ir.types.address_space(self.ir.type_of(target));
            line.operands.push((None, target));
        } else {
            self.checked(self.lex.start, self.ir.types.data(line.value_type))?;
            if !line.has_linkage
                || !matches!(line.properties.linkage, Linkage::External | Linkage::ExternalWeak)
            {
                line.operands.push((None, self.constant_value(line.value_type)?));
            }
        }
        while self.lex.ahead(Lexer::peek) == b',' {
            if !self.variable_attachment(&mut line)? {
                self.lex.eat(b',');
                self.variable_property(&mut line)?;
            }
        }
        line.attachments.get_or_insert(self.lex.span_from(self.lex.at));
        let set = self.attributes(Holder::Function)?;
        line.properties.attributes = self.ir.attributes.list(&[set]);
        self.lex.expect_entity().map(|()| line)
    }

    /// An expression stands there without its type.
    fn indirect_target(&mut self) -> Result<ValueId> {
        let opcode = self.lex.keyword(crate::code::Opcode::of_word);
        let start = self.lex.start;
        match opcode {
            Some(opcode) => self.constant_expression(opcode, start),
            None => self.ty().and_then(|ty| self.constant_value(ty)),
        }
    }

    /// Reads `, !kind !N`, if that comes next.
    pub(super) fn variable_attachment(&mut self, line: &mut Line<'a>) -> Result<bool> {
        let end = self.lex.at;
        if !(self.lex.eat(b',') && self.lex.sees_metadata_name()) {
            self.lex.at = end;
            return Ok(false);
        }
        line.nodes.push(self.attachment()?);
        let mut span = self.lex.span_from(end);
        match line.attachments {
            Some(earlier) if earlier.end == span.start => span.start = earlier.start,
            Some(earlier) => self.source.cuts.push(earlier),
            None => {}
        }
        line.attachments = Some(span);
        Ok(true)
    }

    pub(super) fn variable_property(&mut self, line: &mut Line<'a>) -> Result<()> {
        match self.trailing_word(line)? {
            true => Ok(()),
            false => Err(self.lex.unexpected("a property of a global, such as 'align 4'")),
        }
    }

    /// Reads the words that come before a global's type.
    pub(super) fn leading_words(&mut self, line: &mut Line<'a>) -> Result<()> {
        let properties = &mut line.properties;
        loop {
            if !line.has_linkage
                && let Some(linkage) = self.lex.keyword(Linkage::of_word)
            {
                (properties.linkage, line.has_linkage) = (linkage, true);
            } else if self.lex.eat_word(b"dso_local") {
                properties.dso_local = true;
            } else if let Some(visibility) = self.lex.keyword(Visibility::of_word) {
                properties.visibility = visibility;
            } else if let Some(storage) = self.lex.keyword(DllStorage::of_word) {
                properties.dll_storage = storage;
            } else if let Some(address) = self.lex.keyword(UnnamedAddress::of_word) {
                properties.unnamed_address = address;
            } else if self.lex.eat_word(b"thread_local") {
                properties.thread_local = ThreadLocal::GeneralDynamic;
                if self.lex.eat(b'(') {
                    let model = ThreadLocal::of_word(self.lex.word());
                    properties.thread_local = model
                        .ok_or_else(|| self.lex.unexpected_word("a model such as 'localexec'"))?;
                    self.lex.expect(b')', "')' after the model")?;
                }
            } else if let Some(space) = self.address_space()? {
                line.space = Some(space);
            } else if self.lex.eat_word(b"externally_initialized") {
                properties.externally_initialized = true;
            } else if !self.lex.eat_word(b"dso_preemptable") {
                return Ok(());
            }
        }
    }

    /// Reads one of the words that follow a variable's value or a function's parameters, with
    /// what it takes. Returns whether there was one.
    fn trailing_word(&mut self, line: &mut Line<'a>) -> Result<bool> {
        let (end, properties) = (self.lex.at, &mut line.properties);
        let (word, is_function) = (self.lex.word(), line.class == GlobalClass::Function);
        let extra = Extra::ALL.iter().find(|it| is_function && it.0.as_bytes() == word);
        let sanitizer = SANITIZERS.iter().position(|it| !is_function && it.as_bytes() == word);
        let text =
            |reader: &mut Self| reader.text().map(|text| Some(text).filter(|it| !it.is_empty()));
        match word {
            b"align" => properties.align = Some(self.alignment()?),
            b"prefalign" if is_function && self.lex.eat(b'(') => {
                properties.preferred_align = Some(self.alignment()?);
                self.lex.expect(b')', "')' after the alignment")?;
            }
            b"section" => properties.section = text(self)?,
            b"partition" => properties.partition = text(self)?,
            b"code_model" if !is_function => properties.code_model = text(self)?,
            b"gc" if is_function => properties.collector = text(self)?,
            b"comdat" if self.lex.ahead(|lex| lex.eat(b'(')) => {
                self.lex.eat(b'(');
                properties.comdat = Some(self.comdat()?);
                self.lex.expect(b')', "')' after the comdat")?;
            }
            b"comdat" => {
                let (module, name) = (self.own_module()?, &line.name.0);
                let comdat = self
                    .ir
                    .get_or_insert_comdat(module, if let Name::Text(it) = name { it } else { b"" });
                properties.comdat = Some(self.checked(self.lex.start, comdat)?);
            }
            _ => match (extra, sanitizer) {
                (Some(&(_, extra)), _) => {
                    let value = self.ty().and_then(|ty| self.constant_value(ty))?;
                    line.operands.push((Some(extra), value));
                }
                (_, Some(bit)) => properties.sanitizers |= 1 << bit,
                _ => {
                    self.lex.at = end;
                    return Ok(false);
                }
            },
        }
        Ok(true)
    }

    /// Reads a function from after `define` or `declare`.
    pub(super) fn function(&mut self) -> Result<()> {
        let (start, is_definition) = (self.lex.start, self.lex.lexeme() == b"define");
        let mut nodes = Vec::new();
        let leading =
            (!is_definition).then(|| self.function_attachments(&mut nodes)).transpose()?;
        self.lex.peek();
        let header = self.lex.at;
        let (mut line, reason) = match self.attempt(|reader| reader.header(is_definition))? {
            Ok(line) => (line, None),
            Err(reason) => (self.skim_header(is_definition)?, Some(reason)),
        };
        let header = self.lex.span_from(header);
        line.attachments = Some(leading.map_or_else(|| self.function_attachments(&mut nodes), Ok)?);
        line.nodes = nodes;
        let (function, number) = self.define_global(&mut line)?;
        self.begin_function(function);
        for (index, (ty, name)) in line.parameters.into_iter().enumerate() {
            let (argument, span) = (self.ir.global(function)?.arguments[index], name.1);
            let (_, number) = self.define_local(name, ty, |reader, awaited| match awaited {
                Some(_) => Err(reader.defined_twice(span)),
                None => Ok(argument),
            })?;
            self.source.set_origin(argument, Origin { span, code_end: span.end, number });
        }
        if let Some(reason) = reason {
            self.make_opaque(function, header, reason, (header.end, true))?;
        }
        if is_definition {
            self.lex.expect(b'{', "an attachment, or '{' before the function's body")?;
        }
        let code_end = self.lex.at as u32;
        if is_definition {
            self.body(function)?;
        }
        self.source
            .set_origin(function, Origin { span: self.lex.span_from(start), code_end, number });
        self.end_function()
    }

    fn function_attachments(&mut self, nodes: &mut Vec<(KindId, Md)>) -> Result<Span> {
        let (start, mut end) = (self.lex.at, self.lex.at);
        while self.lex.sees_metadata_name() {
            nodes.push(self.attachment()?);
            end = self.lex.at;
        }
        Ok(Span::new(start, end))
    }

    fn header(&mut self, is_definition: bool) -> Result<Line<'a>> {
        let mut line = Line::new(GlobalClass::Function, (Name::Implied, Span::default()));
        self.before_result(&mut line)?;
        let (result, start) = (self.ty()?, self.lex.start);
        if self.lex.peek() != b'@' {
            return Err(self.lex.unexpected("the function's name"));
        }
        line.name = self.placed_name()?;
        self.lex.expect(b'(', "'(' after the function's name")?;
        let mut variadic = false;
        self.separated(b')', |reader| {
            variadic = reader.lex.eat_word(b"...");
            if variadic { Ok(()) } else { reader.parameter().map(|it| line.parameters.push(it)) }
        })?;
        let parameters = line.parameters.iter().map(|it| it.0).collect();
        let signature = self.ir.types.get(TypeKind::Function { result, parameters, variadic });
        line.value_type = self.checked(start, signature)?;
        self.after_parameters(&mut line)?;
        match self.lex.ahead(Lexer::peek) {
            b'{' | b'!' if is_definition => Ok(line),
            _ if is_definition => Err(self.lex.unexpected("'{' before the function's body")),
            _ => self.lex.expect_entity().map(|()| line),
        }
    }

    /// Reads what comes before the type of a function's result, and begins its sets of attributes.
    pub(super) fn before_result(&mut self, line: &mut Line<'a>) -> Result<()> {
        self.leading_words(line)?;
        line.properties.convention = self.convention()?.unwrap_or_default();
        let result = self.attributes(Holder::Value)?;
        self.sets.clear();
        self.sets.extend([AttributeSet::default(), result]);
        Ok(())
    }

    fn parameter(&mut self) -> Result<(TypeId, (Name<'a>, Span))> {
        let (ty, set) = (self.ty()?, self.attributes(Holder::Value)?);
        self.sets.push(set);
        let end = self.lex.span_from(self.lex.at);
        Ok((ty, if self.lex.peek() == b'%' { self.placed_name()? } else { (Name::Implied, end) }))
    }

    pub(super) fn after_parameters(&mut self, line: &mut Line<'a>) -> Result<()> {
        if let Some(address) = self.lex.keyword(UnnamedAddress::of_word) {
            line.properties.unnamed_address = address;
        }
        if self.lex.ahead(|lex| lex.eat_word(b"addrspace")) {
            line.space = self.address_space()?;
        }
        let mut list = self.ir.attributes.list(&self.sets);
        loop {
            let more = self.attributes(Holder::Function)?;
            if !more.is_empty() {
                list = self.ir.attributes.edited(list, AttributeIndex::Function, |known, all| {
                    all.extend(known.members(more))
                });
            }
            if !self.trailing_word(line)? {
                break;
            }
        }
        let (list, align) = self.split_alignment(list);
        (line.properties.attributes, line.properties.align) =
            (list, align.or(line.properties.align));
        Ok(())
    }

    /// Passes over a header that is not understood, and finds the name and the parameters.
    fn skim_header(&mut self, is_definition: bool) -> Result<Line<'a>> {
        while self.lex.peek() != b'@' {
            match self.lex.token()? {
                Token::Open => self.lex.skip_bracket()?,
                Token::Word | Token::Local | Token::String | Token::Equals | Token::Other => {}
                _ => return Err(self.lex.unexpected_word("the function's type and name")),
            }
        }
        let mut line = Line::new(GlobalClass::Function, self.placed_name()?);
        self.lex.expect(b'(', "'(' after the function's name")?;
        self.separated(b')', |reader| {
            reader.skim_parameter().map(|it| line.parameters.extend(it))
        })?;
        if !is_definition {
            return self.skip_entity().map(|()| line);
        }
        while !matches!(self.lex.ahead(Lexer::peek), b'{' | b'!') {
            match (self.lex.token()?, self.lex.lexeme()) {
                // These take a constant, whose type and value can both have braces.
                (_, b"prefix" | b"prologue" | b"personality") => {
                    let has_braces = self.ty().is_ok() && self.lex.eat(b'{');
                    has_braces.then(|| self.lex.skip_bracket()).transpose()?;
                }
                (Token::Open, _) => self.lex.skip_bracket()?,
                (Token::End | Token::Close, _) | (_, b"define" | b"declare") => {
                    return Err(self.lex.unexpected_word("'{' before the function's body"));
                }
                _ => {}
            }
        }
        Ok(line)
    }

    fn skim_parameter(&mut self) -> Result<Option<(TypeId, (Name<'a>, Span))>> {
        if self.lex.eat_word(b"...") {
            return Ok(None);
        }
        let start = self.lex.at;
        let ty = self.ty().inspect_err(|_| self.lex.at = start).unwrap_or(TypeId::UNKNOWN);
        let mut name = (Name::Implied, self.lex.span_from(self.lex.at));
        loop {
            match self.lex.peek() {
                b',' | b')' => return Ok(Some((ty, name))),
                b'%' => name = self.placed_name()?,
                _ => match self.lex.token()? {
                    Token::Open => self.lex.skip_bracket()?,
                    Token::End | Token::Close | Token::Bang => {
                        return Err(self.lex.unexpected_word("',' or ')'"));
                    }
                    _ => {}
                },
            }
        }
    }

    /// Defines the global that a line gives, and returns it with its number.
    pub(super) fn define_global(&mut self, line: &mut Line<'a>) -> Result<(ValueId, u32)> {
        let (module, start) = (self.own_module()?, line.name.1.start as usize);
        let usual = match line.class {
            GlobalClass::Function => self.ir.module(module).layout.code_space(),
            _ => 0,
        };
        let ty = match (line.space, line.value_type) {
            (None, TypeId::UNKNOWN) => TypeId::UNKNOWN,
            (space, _) => self.pointer(start, space.unwrap_or(usual))?,
        };
        let (global, number) = self.global_to_define(line.name.clone(), ty)?;
        if self.ir.type_of(global) == TypeId::UNKNOWN {
            let ty = self.pointer(start, usual)?;
            self.ir.refine_type(global, ty);
        }
        let parameters = Vec::from_iter(line.parameters.iter().map(|it| it.0));
        let properties = std::mem::take(&mut line.properties);
        self.ir.define_global(global, (line.class, line.value_type), properties, &parameters)?;
        for &(extra, value) in &line.operands {
            self.ir.define_operand(global, extra, value)?;
        }
        let attachments = line.attachments.unwrap_or_default();
        for &(kind, node) in &line.nodes {
            let attached = self.ir.add_attachment(global, kind, node);
            self.checked(attachments.start as usize, attached)?;
        }
        self.await_groups(global);
        self.source.attachments.insert(global, attachments);
        self.source.items.push(Item::Global(global));
        Ok((global, number))
    }
}
