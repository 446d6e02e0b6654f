//! The parts of a module that a message can point at.

use super::{Ir, KindId, ModuleId, NamedId, Origin, RecordId};
use crate::code::ValueId;
use crate::error::{Error, Position, Quoted, Shown};
use crate::graph::Md;
use crate::schema::Field;

/// What a message points at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Site {
    Node(Md),
    Field(Md, Field),
    Operand(Md, usize),
    /// A global, a block or an instruction.
    Value(ValueId),
    Attachment(ValueId, KindId),
    /// One of a call's metadata operands.
    Argument(ValueId, usize),
    Record(RecordId, Option<usize>),
    Named(NamedId, Option<usize>),
    /// A place in the file.
    Offset(u32),
}

impl Site {
    /// The node, if the site is one or a part of one.
    pub(crate) fn node(self) -> Option<Md> {
        match self {
            Site::Node(md) | Site::Field(md, _) | Site::Operand(md, _) => Some(md),
            _ => None,
        }
    }
}

impl Ir {
    /// The number that a value without a name has in its module's file.
    pub(crate) fn number_in_file(&self, value: ValueId) -> Option<u32> {
        Some(self.origin(value)?.1.number).filter(|&number| number != Origin::NO_NUMBER)
    }

    /// `function 'main'`, `global variable '@0'`.
    pub(crate) fn describe_global(&self, value: ValueId) -> String {
        let noun = self.as_global(value).map_or("value", |global| global.class.noun());
        match (self.name(value), self.number_in_file(value)) {
            (b"", None) => format!("an unnamed {noun}"),
            (b"", Some(number)) => format!("{noun} '@{number}'"),
            (name, _) => format!("{noun} {}", Quoted(name)),
        }
    }

    /// The global, the named list or the node that a site is in.
    pub(crate) fn describe_site(&self, site: Site) -> String {
        let value = match site {
            Site::Value(value) | Site::Attachment(value, _) | Site::Argument(value, _) => value,
            Site::Record(id, _) => self.record(id).owner,
            Site::Named(id, _) => return format!("!{}", Shown::shortened(self.named_name(id))),
            Site::Offset(_) => return "the file".into(),
            Site::Node(md) | Site::Field(md, _) | Site::Operand(md, _) => {
                return self.graph.describe(md);
            }
        };
        self.describe_global(self.function_of(value).unwrap_or(value))
    }

    /// Gives an error the site's position, and says what the site is in.
    pub(crate) fn place_error(&self, module: ModuleId, error: Error, site: Site) -> Error {
        let error = match site {
            Site::Offset(_) => error,
            _ => error.about(format_args!("in {}", self.describe_site(site))),
        };
        self.position(module, site).into_iter().fold(error, Error::at)
    }

    /// Where the item that holds a site starts in the module's file. This searches all of the
    /// file's nodes, so it is for one message, not for many.
    pub(crate) fn position(&self, module: ModuleId, site: Site) -> Option<Position> {
        let source = self.source(module)?;
        let span = match site {
            Site::Node(md) | Site::Field(md, _) | Site::Operand(md, _) => {
                let defined = source.definitions.iter().map(|it| (it.node, it.span.start));
                let mut all = defined.chain(source.inline_nodes.iter().copied());
                let (_, start) = all.find(|&(node, _)| self.graph.follow(node) == Some(md))?;
                return Some(source.position(start));
            }
            Site::Value(value) | Site::Attachment(value, _) | Site::Argument(value, _) => {
                let first_use = || source.implied_declarations.get(&value).copied();
                source.origin(value).map(|origin| origin.span).or_else(first_use)?
            }
            Site::Record(id, _) => self.record(id).span,
            Site::Named(id, _) => self.named(id).span,
            Site::Offset(offset) => return Some(source.position(offset)),
        };
        (!span.is_empty()).then(|| source.position(span.start))
    }
}
