//! Metadata wherever it is used: references, strings, tuples, wrapped values and argument lists.

use super::Reader;
use super::references::Scope;
use crate::code::{TypeId, unescape};
use crate::error::{Quoted, Result};
use crate::graph::{Md, Storage};
use crate::module::KindId;
use crate::schema::Kind;
use crate::version::NEWEST_LLVM;

impl Reader<'_> {
    /// Reads an operand of a node, which may be `null`.
    #[inline(always)]
    pub(super) fn operand(&mut self) -> Result<Option<Md>> {
        if self.lex.eat_word(b"null") { Ok(None) } else { self.metadata(Scope::Module).map(Some) }
    }

    /// Reads any metadata. Locals and argument lists need [`Scope::Function`].
    #[inline]
    pub(super) fn metadata(&mut self, scope: Scope) -> Result<Md> {
        if self.lex.peek() != b'!' {
            return self.wrapped_value(scope);
        }
        let start = self.lex.at;
        self.lex.at += 1;
        if let Some(number) = self.lex.small_number() {
            return self.numbered(number, start);
        }
        if self.lex.byte() == b'"' {
            let text = self.lex.string()?;
            return self.ir.graph.string(&unescape(text));
        }
        self.lex.at = start;
        self.inline_node(scope)
    }

    /// Reads `!N` or a node written in place.
    #[inline]
    pub(super) fn node(&mut self) -> Result<Md> {
        if self.lex.peek() != b'!' || self.lex.byte_at(self.lex.at + 1) == b'"' {
            return Err(self.lex.unexpected("a node such as !1 or !{...}"));
        }
        let start = self.lex.at;
        let md = self.metadata(Scope::Module)?;
        self.ir.graph.expect(md, crate::Class::NODE).map_err(|error| self.lex.blame(start, error))
    }

    /// Reads `!kind NODE`.
    #[inline]
    pub(super) fn attachment(&mut self) -> Result<(KindId, Md)> {
        self.lex.at += 1;
        let name = self.lex.metadata_name();
        let kind = if name == b"dbg" { KindId::DBG } else { self.ir.kind_id(&unescape(name))? };
        Ok((kind, self.node()?))
    }

    fn inline_node(&mut self, scope: Scope) -> Result<Md> {
        let start = self.lex.at;
        let md = self.nested(|reader| reader.node_body(Storage::Uniqued, scope))?;
        // An expression is shared by thousands of uses, and the checker blames those.
        if !self.ir.graph.kind(md).prints_inline() {
            self.source.inline_nodes.push((md, start as u32));
        }
        Ok(md)
    }

    /// Reads `!{...}` or `!Kind(...)`, from its `!`.
    pub(super) fn node_body(&mut self, storage: Storage, scope: Scope) -> Result<Md> {
        let start = self.lex.at;
        if !self.lex.sees_metadata_name() {
            self.lex.expect(b'!', "a node such as !{...} or !DIFile(...)")?;
            self.lex.expect(b'{', "a number, a string, '{' or the name of a node after '!'")?;
            return self.with_list(b'}', Self::operand, |reader, operands| {
                reader.ir.graph.tuple(operands, storage)
            });
        }
        self.lex.at += 1;
        let name = self.lex.metadata_name();
        let kind = Kind::named(name)
            .filter(|&kind| kind == Kind::ArgList || kind.is_node() && kind != Kind::Tuple);
        let Some(kind) = kind else {
            if self.lex.peek() != b'(' {
                self.lex.at = start;
                return Err(self.lex.unexpected("a node"));
            }
            let name = Quoted(name);
            let message = format_args!(
                "the node kind {name} is unknown to LLVM {NEWEST_LLVM}; the file may come from a newer LLVM"
            );
            return Err(self.lex.error(start, message));
        };
        self.lex.expect(b'(', "'(' after the kind of node")?;
        match kind {
            Kind::Expression => self.expression(storage),
            Kind::ArgList if scope == Scope::Function => {
                let value = |reader: &mut Self| reader.wrapped_value(scope).map(Some);
                self.with_list(b')', value, |reader, values| reader.ir.graph.arg_list(values))
            }
            Kind::ArgList => {
                let message = format_args!(
                    "a DIArgList can only be written in place in a debug record or a call"
                );
                Err(self.lex.error(start, message))
            }
            _ => self.specialised(kind, storage, start),
        }
    }

    /// Reads a list onto the shared stack, and lends it to `make`.
    #[inline]
    pub(super) fn with_list<T>(
        &mut self,
        close: u8,
        mut item: impl FnMut(&mut Self) -> Result<Option<Md>>,
        make: impl FnOnce(&mut Self, &[Option<Md>]) -> Result<T>,
    ) -> Result<T> {
        let floor = self.stack.len();
        self.separated(close, |reader| item(reader).map(|md| reader.stack.push(md)))?;
        let mut stack = std::mem::take(&mut self.stack);
        let made = make(self, &stack[floor..]);
        stack.truncate(floor);
        self.stack = stack;
        made
    }

    /// Reads `TYPE VALUE`.
    fn wrapped_value(&mut self, scope: Scope) -> Result<Md> {
        let first = self.lex.peek();
        let start = self.lex.at;
        if !b"%[{<".contains(&first) && !self.lex.ahead(|lex| super::types::starts_type(lex.word()))
        {
            return Err(self.lex.unexpected("metadata: a node, a string, or a type and a value"));
        }
        let ty = self.ty()?;
        if ty == TypeId::METADATA {
            let message = format_args!(
                "the type 'metadata' is not written inside metadata; leave the word out"
            );
            return Err(self.lex.error(start, message));
        }
        if self.lex.peek() == b'%' && scope == Scope::Module {
            let message = "a function's local value cannot be inside a node; it belongs in a debug record or a call";
            return Err(self.lex.error(self.lex.at, format_args!("{message}")));
        }
        let value = self.value_or_opaque(ty)?;
        let wrapper = self.ir.wrap_value(value);
        self.checked(start, wrapper)
    }
}
