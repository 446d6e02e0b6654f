//! The names and numbers of values and structs, which a file may use before it defines them.

use std::borrow::Cow;

use super::Reader;
use super::lexer::is_word_byte;
use crate::code::{TypeId, TypeKind, ValueId, unescape};
use crate::error::{Error, Quoted, Result};
use crate::hash::{ContentMap, IdMap};
use crate::module::{GlobalClass, ModuleId, Origin, Span, Spelling};
use crate::sorting::Arrange;

/// Without its sigil, its quotes and its escapes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Name<'a> {
    /// The next number, for a value that the text gives no name or an empty one.
    Implied,
    Number(u32),
    Text(Cow<'a, [u8]>),
}

/// A struct that the text has named.
#[derive(Clone, Copy)]
pub(super) struct Mention {
    pub(super) ty: TypeId,
    /// Its first use, until it is defined.
    pub(super) undefined: Option<Span>,
}

/// Values that have been used and not yet defined, each with its first use.
type Awaited<'a> = ContentMap<Name<'a>, (ValueId, Span)>;

#[derive(Default)]
pub(super) struct Names<'a> {
    pub(super) structs: ContentMap<Name<'a>, Mention>,
    /// The function whose body is being read.
    pub(super) function: Option<ValueId>,
    /// Its values that have numbers, in rising order. There are gaps only if the file has some.
    numbered: Vec<(u32, ValueId)>,
    locals: Awaited<'a>,
    /// Values that have stood for a local which was never defined, or with another type.
    strays: Vec<ValueId>,
    numbered_globals: ContentMap<u32, ValueId>,
    next_global: u32,
    /// The globals that have been used and not yet defined, each with its first use.
    pub(super) globals: IdMap<ValueId, Span>,
    /// The type that each of those was first called with.
    pub(super) signatures: IdMap<ValueId, TypeId>,
    /// The blocks that a `blockaddress` has named in each function that is still to come.
    blocks: IdMap<ValueId, Awaited<'a>>,
}

impl<'a> Reader<'a> {
    /// Reads a name from its sigil on. The lexer's last token is then all of it.
    #[inline]
    pub(super) fn name(&mut self) -> Result<Name<'a>> {
        let start = self.lex.at;
        self.lex.at += 1;
        let name = self.bare_name();
        self.lex.start = start;
        name
    }

    /// Likewise without a sigil.
    #[inline]
    pub(super) fn bare_name(&mut self) -> Result<Name<'a>> {
        let (start, first) = (self.lex.at, self.lex.byte());
        if first.is_ascii_digit()
            && let Some(number) = self.lex.small_number()
        {
            let number = u32::try_from(number).ok().filter(|&number| number != Origin::NO_NUMBER);
            let too_large = || misuse!("the number of a value is less than {}", u32::MAX);
            return self.checked(start, number.map(Name::Number).ok_or_else(too_large));
        }
        if first == b'"' {
            let text = unescape(self.lex.string()?);
            if text.contains(&0) {
                return Err(self.mistake(start, misuse!("a name cannot hold a NUL byte")));
            }
            return Ok(if text.is_empty() { Name::Implied } else { Name::Text(text) });
        }
        match is_word_byte(first) {
            true => Ok(Name::Text(self.lex.word().into())),
            false => Err(self.lex.unexpected("the name of a value")),
        }
    }

    /// The module, where a caller's text has one.
    pub(super) fn own_module(&mut self) -> Result<ModuleId> {
        self.module
            .ok_or_else(|| self.lex.unexpected_word("no name, since this text is in no module"))
    }

    #[inline]
    pub(super) fn defined_local(&self, name: &Name<'_>) -> Option<ValueId> {
        let numbered = &self.names.numbered;
        match *name {
            Name::Number(number) => match numbered.get(number as usize) {
                Some(&(own, value)) if own == number => Some(value),
                _ if number >= self.next_local() => None,
                _ => Some(numbered[numbered.binary_search_by_key(&number, |it| it.0).ok()?].1),
            },
            Name::Text(ref text) => self.ir.find_local(self.names.function?, text),
            Name::Implied => None,
        }
    }

    #[inline]
    fn next_local(&self) -> u32 {
        self.names.numbered.last().map_or(0, |&(last, _)| last + 1)
    }

    /// Reads `%name`, whose type the text has given. `TypeId::UNKNOWN` will do for any.
    #[inline]
    pub(super) fn local(&mut self, ty: TypeId) -> Result<ValueId> {
        let name = self.name()?;
        let value = match self.defined_local(&name) {
            Some(value) => value,
            None => self.awaited_local(name, ty)?,
        };
        self.agree(value, ty)
    }

    fn awaited_local(&mut self, name: Name<'a>, ty: TypeId) -> Result<ValueId> {
        if let Some(&(value, _)) = self.names.locals.get(&name) {
            return Ok(value);
        }
        if self.slots.is_some() {
            return Err(self.lex.unexpected_word("a value that is there already"));
        }
        if self.names.function.is_none() {
            let error = misuse!("a function's local value cannot be used outside it");
            return Err(self.mistake(self.lex.start, error));
        }
        let value = self.ir.forward_local(ty)?;
        self.names.locals.insert(name, (value, self.lex.span_from(self.lex.start)));
        Ok(value)
    }

    /// Reads `@name`, whose type the text has given.
    #[inline]
    pub(super) fn global(&mut self, ty: TypeId) -> Result<ValueId> {
        let name = self.name()?;
        let global = self.global_named(&name, ty)?;
        self.agree(global, ty)
    }

    /// The global with the name that was just read. It is made if this is its first mention.
    #[inline]
    fn global_named(&mut self, name: &Name<'_>, ty: TypeId) -> Result<ValueId> {
        let module = self.own_module()?;
        let known = match name {
            Name::Text(text) => self.ir.find_global(module, text),
            Name::Number(number) => self.names.numbered_globals.get(number).copied(),
            Name::Implied => None,
        };
        if let Some(known) = known {
            return Ok(known);
        }
        if self.slots.is_some() {
            return Err(self.lex.unexpected_word("a global that is there already"));
        }
        let global = self.ir.forward_global(module, ty)?;
        match name {
            Name::Text(text) => self.ir.name_as_read(global, text),
            Name::Number(number) => drop(self.names.numbered_globals.insert(*number, global)),
            Name::Implied => {}
        }
        self.names.globals.insert(global, self.lex.span_from(self.lex.start));
        Ok(global)
    }

    /// Holds the value whose name was just read to the type that the text gives it.
    #[inline]
    pub(super) fn agree(&mut self, value: ValueId, ty: TypeId) -> Result<ValueId> {
        if self.ir.type_of(value) == ty { Ok(value) } else { self.reconcile(value, ty) }
    }

    #[cold]
    fn reconcile(&mut self, value: ValueId, ty: TypeId) -> Result<ValueId> {
        let (own, types) = (self.ir.type_of(value), &self.ir.types);
        let is_loose = self.ir.as_instruction(value).is_some_and(|it| it.block.is_none());
        let agrees = match (own, ty) {
            (_, TypeId::UNKNOWN) => return Ok(value),
            (TypeId::UNKNOWN, TypeId::LABEL) => is_loose,
            (TypeId::UNKNOWN, _) => types.data(ty).is_ok(),
            _ => types.same(own, ty),
        };
        if !agrees {
            let (name, own, ty) = (Quoted(self.lex.lexeme()), types.shown(own), types.shown(ty));
            let error =
                misuse!("{name} is given the type {ty} here, and has the type {own} elsewhere");
            return Err(self.mistake(self.lex.start, error));
        }
        if self.slots.is_none() && types.untyped(own) == own {
            self.ir.refine_type(value, ty);
        }
        Ok(value)
    }

    #[cold]
    pub(super) fn defined_twice(&mut self, span: Span) -> Error {
        let name = Quoted(&self.lex.text[span.range()]);
        self.lex.error(span.start as usize, format_args!("{name} is defined twice"))
    }

    /// The number of a value that is being defined, unless it has a name.
    #[inline]
    fn number_for(&mut self, name: &Name<'_>, next: u32, span: Span, gap: Spelling) -> Option<u32> {
        match *name {
            Name::Text(_) => None,
            Name::Implied => Some(next.min(Origin::NO_NUMBER - 1)),
            Name::Number(number) => {
                if number < next {
                    let error =
                        misuse!("numbers have to rise, so this one has to be {next} or more");
                    self.note_mistake(span.start, &error);
                } else if number > next {
                    self.source.spellings.push((gap, span.start));
                }
                Some(number)
            }
        }
    }

    /// Defines a local that is spelled at `span`, and returns it with its number. `make` gets the
    /// value that has stood for it so far, if any, and puts the value in its place.
    #[inline]
    pub(super) fn define_local(
        &mut self,
        (name, span): (Name<'a>, Span),
        ty: TypeId,
        make: impl FnOnce(&mut Self, Option<ValueId>) -> Result<ValueId>,
    ) -> Result<(ValueId, u32)> {
        let next = self.next_local();
        let number = self.number_for(&name, next, span, Spelling::LocalGap);
        let name = number.map_or(name, Name::Number);
        if number.is_none() && self.defined_local(&name).is_some() {
            let error = self.defined_twice(span);
            self.note_mistake(span.start, &error);
        }
        let awaited = (!self.names.locals.is_empty()).then(|| self.names.locals.remove(&name));
        let awaited = awaited.flatten().and_then(|(value, first_use)| {
            let agrees = self.agrees_at(first_use, value, ty);
            self.names.strays.extend((!agrees).then_some(value));
            agrees.then_some(value)
        });
        let value = make(self, awaited)?;
        match name {
            Name::Text(text) => self.ir.name_as_read(value, &text),
            _ => self.names.numbered.extend(number.filter(|&it| it >= next).map(|it| (it, value))),
        }
        Ok((value, number.unwrap_or(Origin::NO_NUMBER)))
    }

    /// Holds the first use of a value to the type that its definition gives it.
    fn agrees_at(&mut self, first_use: Span, value: ValueId, ty: TypeId) -> bool {
        let (used, types) = (self.ir.type_of(value), &self.ir.types);
        if used == TypeId::UNKNOWN {
            self.ir.refine_type(value, ty);
        } else if !types.same(used, ty) && (ty != TypeId::UNKNOWN || used == TypeId::LABEL) {
            let name = Quoted(&self.lex.text[first_use.range()]);
            let (used, ty) = (types.shown(used), types.shown(ty));
            let error =
                misuse!("{name} is given the type {used} here, and is defined with the type {ty}");
            self.note_mistake(first_use.start, &error);
            return false;
        }
        true
    }

    /// The global that a line is about to define, and its number.
    pub(super) fn global_to_define(
        &mut self,
        (name, span): (Name<'a>, Span),
        ty: TypeId,
    ) -> Result<(ValueId, u32)> {
        let number = self.number_for(&name, self.names.next_global, span, Spelling::GlobalGap);
        self.names.next_global = self.names.next_global.max(number.map_or(0, |number| number + 1));
        let global = self.global_named(&number.map_or(name, Name::Number), ty)?;
        let Some(&first_use) = self.names.globals.get(&global) else {
            return Err(self.defined_twice(span));
        };
        if !self.agrees_at(first_use, global, ty) {
            self.ir.refine_type(global, ty);
        }
        self.names.globals.remove(&global);
        Ok((global, number.unwrap_or(Origin::NO_NUMBER)))
    }

    /// Reads the `%name` of a block of `function`, which may be any function.
    pub(super) fn block_in(&mut self, function: ValueId) -> Result<ValueId> {
        if self.names.function == Some(function) {
            return self.local(TypeId::LABEL);
        }
        let (name, ir) = (self.name()?, &mut *self.ir);
        let span = self.lex.span_from(self.lex.start);
        if self.names.globals.contains_key(&function) {
            let awaited = self.names.blocks.entry(function).or_default();
            if !awaited.contains_key(&name) {
                awaited.insert(name.clone(), (ir.forward_local(TypeId::LABEL)?, span));
            }
            return Ok(awaited[&name].0);
        }
        // LLVM does not keep the numbers of a function that it has read either.
        let block = if let Name::Text(text) = &name { ir.find_local(function, text) } else { None };
        let name = Quoted(self.lex.lexeme());
        let block = block.ok_or_else(|| misuse!("the function has no block named {name}"));
        self.checked(span.start as usize, block)
    }

    pub(super) fn begin_function(&mut self, function: ValueId) {
        self.names.function = Some(function);
        self.names.numbered.clear();
        self.names.locals.extend(self.names.blocks.remove(&function).into_iter().flatten());
    }

    pub(super) fn end_function(&mut self) -> Result<()> {
        self.names.function = None;
        self.names.numbered.clear();
        if self.names.locals.is_empty() {
            return Ok(());
        }
        let undefined: Vec<_> = self.names.locals.drain().map(|(_, awaited)| awaited).collect();
        self.names.strays.extend(undefined.iter().map(|it| it.0));
        self.note_undefined(
            "function",
            undefined.into_iter().map(|(value, at)| (at, Some(value))).collect(),
        )
    }

    /// Notes each name that was used and never defined. Such a global is declared, and where such
    /// a local was used there is `poison`.
    pub(super) fn finish_names(&mut self) -> Result<()> {
        let Names { structs, globals, blocks, strays, .. } = &mut self.names;
        let blocks: Vec<_> =
            blocks.drain().flat_map(|(_, awaited)| awaited.into_values()).collect();
        strays.extend(blocks.iter().map(|it| it.0));
        let values = globals.iter().map(|(&value, &at)| (value, at)).chain(blocks);
        let structs = structs.values().filter_map(|mention| {
            mention
                .undefined
                .inspect(|_| self.ir.types.leave_undefined(mention.ty))
                .map(|at| (at, None))
        });
        let undefined = values.map(|(value, at)| (at, Some(value))).chain(structs).collect();
        self.note_undefined("file", undefined)?;
        let mut globals: Vec<_> = self.names.globals.drain().collect();
        globals.arrange();
        for (global, first_use) in globals {
            self.ir.define_global(
                global,
                (GlobalClass::Variable, TypeId::I8),
                Default::default(),
                &[],
            )?;
            self.source.implied_declarations.insert(global, first_use);
        }
        let strays = std::mem::take(&mut self.names.strays);
        self.ir.discard_forward(strays)
    }

    /// Metadata cannot be printed without the value that it holds, so that is an error.
    fn note_undefined(
        &mut self,
        owner: &str,
        mut undefined: Vec<(Span, Option<ValueId>)>,
    ) -> Result<()> {
        undefined.arrange();
        for (first_use, value) in undefined {
            let name = Quoted(&self.lex.text[first_use.range()]);
            let error = self.lex.error(
                first_use.start as usize,
                format_args!("the {owner} does not define {name}"),
            );
            if value.is_some_and(|value| self.ir.wrapper_of(value).is_some()) {
                return Err(error);
            }
            self.note_mistake(first_use.start, &error);
        }
        Ok(())
    }

    /// After an error, frees all that was waiting for a definition.
    pub(super) fn abandon_names(&mut self) -> Result<()> {
        let Names { locals, globals, blocks, strays, .. } = std::mem::take(&mut self.names);
        let locals = blocks.into_values().chain([locals]).flat_map(|it| it.into_values());
        let mut all: Vec<_> =
            locals.map(|it| it.0).chain(globals.into_keys()).chain(strays).collect();
        all.arrange();
        self.ir.discard_forward(all)
    }

    /// Reads the `%name` of a struct.
    #[inline]
    pub(super) fn named_type(&mut self) -> Result<TypeId> {
        let name = self.name()?;
        if let Some(mention) = self.names.structs.get(&name) {
            return Ok(mention.ty);
        }
        if self.slots.is_some() {
            return self.struct_for_caller(&name);
        }
        let ty =
            self.ir.types.named_struct(if let Name::Text(text) = &name { text } else { b"" })?;
        let undefined = Some(self.lex.span_from(self.lex.start));
        self.names.structs.insert(name, Mention { ty, undefined });
        Ok(ty)
    }

    /// A caller means what the module's file calls so, or else what the context does.
    fn struct_for_caller(&mut self, name: &Name<'_>) -> Result<TypeId> {
        let source = self.module.and_then(|module| self.ir.source(module));
        let mut defined = source.iter().flat_map(|source| &source.types);
        let ty = match (defined.find(|it| *it.spelling == *self.lex.lexeme()), name) {
            (Some(definition), _) => definition.ty,
            (None, Name::Text(text)) => self.ir.types.mention_struct(text)?,
            (None, _) => self.unknown_type(self.lex.lexeme())?,
        };
        self.has_unknowns |= matches!(self.ir.types[ty], TypeKind::Named { body: None, .. });
        Ok(ty)
    }
}
