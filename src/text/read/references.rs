//! What a file may use before it defines it: numbered nodes, and values inside metadata.
//!
//! A node that is not defined yet is a temporary, replaced at its definition. That is what LLVM
//! does, and which nodes merge or turn distinct depends on it.

use std::borrow::Cow;

use super::Reader;
use crate::error::{Quoted, Result};
use crate::graph::{Md, Wrapped};
use crate::hash::ContentMap;
use crate::module::{Argument, Definition, Id, Span, TypeId, Value, ValueId, ValueKind, name_in};

/// Whether metadata is written directly in a function, where it may name locals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scope {
    Module,
    Function,
}

/// The node for each number in the file.
#[derive(Default)]
pub(super) struct Numbers {
    dense: Vec<Option<Md>>,
    /// Numbers too large for the size of the file, so that they cost no more than small ones.
    sparse: ContentMap<u32, Option<Md>>,
    /// Each temporary's number and the offset of its first use.
    forward: Vec<(u32, u32)>,
}

/// A name without its sigil and escapes. A number is kept apart from a name of the same digits.
type Name<'a> = (bool, Cow<'a, [u8]>);

/// The wrappers of values that metadata has named, until their owner has been read to its end.
pub(super) type Awaited<'a> = ContentMap<Name<'a>, Mention>;

#[derive(Clone, Copy)]
pub(super) struct Mention {
    wrapper: Md,
    ty: TypeId,
    span: Span,
}

fn name_of(spelling: &[u8]) -> Name<'_> {
    match name_in(spelling) {
        name if name.is_empty() => (true, spelling.get(1..).unwrap_or_default().into()),
        name => (false, name),
    }
}

impl<'a> Reader<'a> {
    #[inline(always)]
    fn entry(&mut self, number: u32) -> &mut Option<Md> {
        let (numbers, index) = (&mut self.numbers, number as usize);
        if index >= numbers.dense.len() {
            if index > self.lex.text.len() / 16 {
                return numbers.sparse.entry(number).or_default();
            }
            numbers.dense.resize(index + 1, None);
        }
        &mut numbers.dense[index]
    }

    #[inline]
    pub(super) fn node_number(&mut self, number: u64, start: usize) -> Result<u32> {
        u32::try_from(number).map_err(|_| {
            self.lex.error(start, format_args!("the number of a node is at most {}", u32::MAX))
        })
    }

    /// The node `!number`, used at `start`.
    #[inline]
    pub(super) fn numbered(&mut self, number: u64, start: usize) -> Result<Md> {
        let number = self.node_number(number, start)?;
        if let Some(md) = self.entry(number).and_then(|md| self.ir.graph.follow(md)) {
            return Ok(md);
        }
        let temporary = self.ir.graph.empty_temporary()?;
        *self.entry(number) = Some(temporary);
        self.numbers.forward.push((number, start as u32));
        Ok(temporary)
    }

    #[inline]
    fn is_forward(&self, md: Md) -> bool {
        self.ir.graph.is_temporary(md)
    }

    pub(super) fn define(&mut self, number: u32, node: Md, span: Span) -> Result<()> {
        match self.entry(number).replace(node) {
            Some(temporary) if self.is_forward(temporary) => {
                self.ir.graph.replace_all_uses(temporary, Some(node))?
            }
            Some(_) => {
                return Err(self
                    .lex
                    .error(span.start as usize, format_args!("!{number} is defined twice")));
            }
            None => {}
        }
        self.source.definitions.push(Definition { number, node, span });
        Ok(())
    }

    /// Refuses a number that was used and never defined, and resolves the cycles.
    pub(super) fn finish_numbers(&mut self) -> Result<()> {
        for index in 0..self.numbers.forward.len() {
            let (number, start) = self.numbers.forward[index];
            if self.entry(number).is_some_and(|md| self.is_forward(md)) {
                let last = self.source.definitions.iter().map(|definition| definition.number).max();
                let cause = format!("!{number} is used here but never defined");
                return Err(match last.is_none_or(|last| last < number) {
                    true => self.lex.cut_off(start as usize, &cause),
                    false => self.lex.error(start as usize, format_args!("{cause}")),
                });
            }
        }
        let defined = self.source.definitions.iter().map(|definition| definition.node);
        for md in defined.chain(self.source.inline_nodes.iter().map(|&(md, _)| md)) {
            if let Some(md) = self.ir.graph.follow(md) {
                self.ir.graph.resolve_cycles(md);
            }
        }
        Ok(())
    }

    /// After an error, ends all that was waiting for a definition.
    pub(super) fn abandon(&mut self) -> Result<()> {
        for (number, _) in std::mem::take(&mut self.numbers.forward) {
            if let Some(temporary) = self.entry(number).filter(|&md| self.is_forward(md)) {
                self.ir.graph.delete_temporary(temporary)?;
            }
        }
        for (_, mention) in self.locals.drain().chain(self.globals.drain()) {
            self.ir.end_wrapper(mention.wrapper, mention.ty, false)?;
        }
        Ok(())
    }

    /// Reads `%name` or `@name` after its type. The wrapper gets its value later.
    pub(super) fn named_value(&mut self, ty: TypeId) -> Result<Md> {
        self.lex.token()?;
        let (spelling, span) = (self.lex.lexeme(), self.lex.span_from(self.lex.start));
        if spelling.len() == 1 || ty == TypeId::VOID {
            return Err(self.lex.unexpected_word("the name of a value"));
        }
        let (awaited, what) = match spelling[0] {
            b'%' => (&mut self.locals, Wrapped::Local),
            _ => (&mut self.globals, Wrapped::Replaceable),
        };
        let mention = match awaited.entry(name_of(spelling)) {
            hashbrown::hash_map::Entry::Occupied(known) => *known.get(),
            hashbrown::hash_map::Entry::Vacant(new) => {
                *new.insert(Mention { wrapper: self.ir.graph.wrap(0, what)?, ty, span })
            }
        };
        // LLVM 22 reads every typed pointer as `ptr`, so those may differ.
        let is_pointer = |ty| matches!(self.ir.types[ty], crate::module::TypeKind::Pointer { .. });
        if mention.ty != ty && !(is_pointer(ty) && is_pointer(mention.ty)) {
            let (name, earlier) = (Quoted(spelling), self.ir.types.shown(mention.ty));
            return Err(self
                .lex
                .error(span.start as usize, format_args!("{name} had the type {earlier} before")));
        }
        Ok(mention.wrapper)
    }

    fn bind(&mut self, mention: Mention, value: ValueId) {
        self.ir.graph.rewrap(mention.wrapper, value.bits());
        let value = &mut self.ir.values[value];
        (value.wrapper, value.ty) = (Some(mention.wrapper), Some(mention.ty));
    }

    /// Gives the wrappers their values, among those spelled at these spans.
    fn bind_all(&mut self, scope: Scope, values: &[(ValueId, Span)]) {
        for &(value, span) in values {
            let awaited =
                if scope == Scope::Function { &mut self.locals } else { &mut self.globals };
            if awaited.is_empty() {
                break;
            }
            if let Some(mention) = awaited.remove(&name_of(&self.lex.text[span.range()])) {
                self.bind(mention, value);
            }
        }
    }

    /// Refuses the first of the mentions that no value was found for.
    fn refuse_unbound(&mut self, scope: Scope) -> Result<()> {
        let (awaited, owner) = match scope {
            Scope::Function => (&self.locals, "function"),
            Scope::Module => (&self.globals, "file"),
        };
        let Some(span) = awaited.values().map(|mention| mention.span).min() else { return Ok(()) };
        let name = Quoted(&self.lex.text[span.range()]);
        Err(self.lex.error(span.start as usize, format_args!("the {owner} does not define {name}")))
    }

    pub(super) fn bind_locals(
        &mut self,
        function: ValueId,
        values: &[(ValueId, Span)],
    ) -> Result<()> {
        self.bind_all(Scope::Function, values);
        // A number that no line spells can be the implied one of an argument or an instruction.
        let mut implied: Vec<_> =
            self.locals.extract_if(|&(numbered, _), _| numbered).map(|(_, it)| it).collect();
        implied.sort_unstable_by_key(|mention| mention.span);
        for mention in implied {
            let stand_in = Argument { function, index: None, spelling: mention.span };
            let stand_in =
                self.ir.values.insert(Value::new(None, ValueKind::Argument(stand_in)))?;
            self.source.implied_values.push(stand_in);
            self.bind(mention, stand_in);
        }
        self.refuse_unbound(Scope::Function)
    }

    pub(super) fn bind_globals(&mut self, values: &[(ValueId, Span)]) -> Result<()> {
        self.bind_all(Scope::Module, values);
        self.refuse_unbound(Scope::Module)
    }
}
