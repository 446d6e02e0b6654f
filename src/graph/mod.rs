//! The metadata graph: strings, nodes, value wrappers, uniquing, replacement and resolution.
//!
//! Invariants:
//! - An operand is never gone. Ids held outside the graph can be, and go through
//!   [`Graph::follow`] when they are read; the graph never calls up into their holders.
//! - Every uniqued node is filed in the index, under its current content.
//! - Nothing recurses on the depth of the graph.

mod anchors;
mod draft;
mod expression;
mod fields;
mod flat_table;
mod nodes;
mod replace;
mod resolve;
mod side_table;
mod strings;
mod type_map;
mod uniquing;
mod uses;
mod words;
mod wrappers;

pub(crate) use anchors::Anchor;
pub(crate) use draft::Draft;
pub(crate) use expression::{Step, argument_count, expression_fault, is_supported, steps};
pub(crate) use fields::Datum;
pub(crate) use side_table::SideTable;
pub(crate) use words::Md;
pub use words::Storage;
pub(crate) use wrappers::{SmallInteger, Wrapped};

use crate::error::{Error, Quoted, Result};
use crate::schema::{Class, Field, Kind};

/// All metadata of one context. It only grows: ids stay meaningful for as long as it lives.
#[derive(Default)]
pub(crate) struct Graph {
    words: words::Words,
    strings: strings::Strings,
    numbers: fields::Numbers,
    index: uniquing::Index,
    uses: uses::Uses,
    anchors: anchors::Anchors,
    /// See [`Graph::pin`].
    pinned: crate::hash::IdMap<Md, Md>,
    /// Whether one was ever made. Few contexts have to look for them.
    has_placeholders: bool,
    /// The greatest `atomGroup` that a location has had.
    last_atom_group: u64,
    type_map: Option<type_map::TypeMap>,
    cascade: replace::Cascade,
    resolving: (Vec<Md>, Vec<uses::NodeUse>),
}

impl Graph {
    /// Whether `md` lies within this graph.
    #[inline]
    pub(crate) fn contains(&self, md: Md) -> bool {
        md.at() + 1 < self.words.len()
    }

    /// The kind of `md` if that lies within this graph, and has been neither replaced nor deleted.
    #[inline(always)]
    pub(crate) fn kind_if_there(&self, md: Md) -> Option<Kind> {
        self.words.if_there::<2>(md).map(|(header, _)| header.kind())
    }

    #[inline]
    pub(crate) fn kind(&self, md: Md) -> Kind {
        self.words.header(md).kind()
    }

    /// How `md`, which is not gone, is stored. Strings and wrappers count as uniqued.
    #[inline]
    pub(crate) fn storage(&self, md: Md) -> Storage {
        self.words.header(md).storage().unwrap_or(Storage::Distinct)
    }

    #[inline]
    pub(crate) fn is_temporary(&self, md: Md) -> bool {
        self.storage(md) == Storage::Temporary
    }

    /// Refuses what only stands in for something else, and so cannot be written.
    #[inline]
    pub(crate) fn check_permanent(&self, md: Md) -> Result<()> {
        let described = || self.describe(md);
        ensure!(
            !self.is_temporary(md),
            "{} is still in use; replace it or make it permanent first",
            described()
        );
        let placeholder = self.placeholder_in(md);
        ensure!(
            placeholder.is_none(),
            "{} still holds placeholder {}; replace its use first",
            described(),
            placeholder.unwrap_or_default()
        );
        Ok(())
    }

    /// The operands in LLVM's order. Strings, wrappers and expressions have none.
    #[inline]
    pub(crate) fn operands(&self, md: Md) -> &[Option<Md>] {
        self.words.slice(self.words.operand_range(md))
    }

    pub(crate) fn operand(&self, md: Md, index: usize) -> Result<Option<Md>> {
        let operands = self.operands(md);
        operands.get(index).copied().ok_or_else(|| {
            misuse!("there is no operand {index}: {} has {}", self.describe(md), operands.len())
        })
    }

    /// Returns `md` if it is of the class.
    #[inline]
    pub(crate) fn expect(&self, md: Md, class: impl Into<Class>) -> Result<Md> {
        let class = class.into();
        if self.kind(md).is(class) { Ok(md) } else { Err(self.mismatch(md, class)) }
    }

    /// Like [`Graph::expect`], but a temporary of any kind fits wherever a node is due.
    #[inline]
    pub(crate) fn expect_node(&self, md: Md, class: impl Into<Class>) -> Result<Md> {
        let class = class.into();
        let fits = self.kind(md).is(class) || self.is_temporary(md) && class.admits_nodes();
        if fits { Ok(md) } else { Err(self.mismatch(md, class)) }
    }

    #[cold]
    fn mismatch(&self, md: Md, class: Class) -> Error {
        misuse!("expected {class}, got {}", self.describe(md))
    }

    /// Names `md` in a message: `a temporary DICompositeType 'Node'`.
    pub(crate) fn describe(&self, md: Md) -> String {
        let kind = self.kind(md);
        let article = match self.storage(md) {
            _ if kind == Kind::String => "the",
            _ if !kind.is_node() => "a",
            Storage::Uniqued => "a uniqued",
            Storage::Distinct => "a distinct",
            Storage::Temporary => "a temporary",
        };
        let field = if kind == Kind::File { Field::Filename } else { Field::Name };
        match self.bytes(md).or_else(|| self.bytes(self.link(md, field)?)) {
            Some(name) => format!("{article} {kind} {}", Quoted(name)),
            None => format!("{article} {kind}"),
        }
    }
}
