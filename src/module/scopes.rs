//! Which subprogram a scope or a location is in, and what that rules out. An answer takes constant
//! amortised time.

use super::{Ir, KindId};
use crate::code::ValueId;
use crate::error::Result;
use crate::graph::{Graph, Md};
use crate::hash::IdMap;
use crate::schema::{Class, Field, Kind};

/// How many blocks are walked before the memory is asked. Ordinary code never nests so deep.
const SHORT_WALK: usize = 32;

/// Remembers the subprograms of deeply nested blocks.
#[derive(Default)]
pub(super) struct Scopes {
    known: IdMap<Md, Md>,
    /// The function that last got a location, and that location's outermost scope.
    last_located: Option<(ValueId, Option<Md>)>,
    /// The function that was last warned about, and the subprogram that was not its own.
    last_foreign: Option<(ValueId, Md)>,
}

impl Ir {
    /// The subprogram that the `scope` of a node lies in.
    #[inline]
    pub(crate) fn subprogram_around(&mut self, node: Md) -> Option<Md> {
        self.scopes.subprogram(&self.graph, self.graph.link(node, Field::Scope)?)
    }

    /// Call this where a block may have been given another parent.
    pub(crate) fn forget_scopes(&mut self) {
        self.scopes.known = IdMap::default();
    }

    /// Like [`Ir::subprogram_around`], but not one that may yet turn into another.
    #[inline]
    fn settled_subprogram(&mut self, node: Md) -> Option<Md> {
        self.subprogram_around(node).filter(|&found| self.graph.is_resolved(found))
    }

    /// Refuses a variable or a label that is in another subprogram than its record's location.
    #[inline]
    pub(super) fn check_same_subprogram(&mut self, described: Md, location: Md) -> Result<()> {
        let mut differing = |afresh: bool| {
            if afresh {
                self.forget_scopes();
            }
            self.settled_subprogram(described)
                .zip(self.settled_subprogram(location))
                .filter(|(a, b)| a != b)
        };
        match differing(false).and_then(|_| differing(true)) {
            None => Ok(()),
            Some((own, other)) => Err(misuse!(
                "{} is in {}, but the location is in {}; both have to be in the same one",
                self.graph.describe(described),
                self.graph.describe(own),
                self.graph.describe(other)
            )),
        }
    }

    /// Like [`Ir::set_attachment`], for a caller's node.
    #[inline]
    pub(crate) fn attach(&mut self, holder: ValueId, kind: KindId, node: Option<Md>) -> Result<()> {
        self.set_attachment(holder, kind, node)?;
        if let Some(location) = node.filter(|_| kind == KindId::DBG) {
            self.watch_location(holder, location);
        }
        Ok(())
    }

    /// Warns when code gets a location of another function. It is no refusal, since the caller may
    /// yet move the code or give it another.
    #[inline]
    pub(super) fn watch_location(&mut self, code: ValueId, location: Md) {
        let Some(function) = self.function_of(code) else { return };
        let link = |md, field| self.graph.of_location(md, field).and_then(Md::from_bits);
        let calls = std::iter::successors(Some(location), |&it| link(it, Field::InlinedAt));
        let outermost = calls.take(SHORT_WALK).last().unwrap_or(location);
        let now = Some((function, link(outermost, Field::Scope)));
        if std::mem::replace(&mut self.scopes.last_located, now) != now {
            self.watch_scope(function, outermost);
        }
    }

    fn watch_scope(&mut self, function: ValueId, location: Md) {
        if self.graph.link(location, Field::InlinedAt).is_none()
            && let Some(own) =
                self.attachment(function, KindId::DBG).filter(|&it| self.graph.is_resolved(it))
            && let Some(other) = self.settled_subprogram(location).filter(|&other| other != own)
            && self.scopes.last_foreign.replace((function, other)) != Some((function, other))
        {
            self.warn(format!(
                "a location in {} is attached in {}, which has another subprogram; LLVM refuses such \
                 an instruction and loses such a record, so set the builder's location on entering a \
                 function",
                self.graph.describe(other),
                self.describe_global(function)
            ));
        }
    }
}

impl Scopes {
    /// `None` if the chain ends in anything else, or never ends.
    #[inline]
    fn subprogram(&mut self, graph: &Graph, mut scope: Md) -> Option<Md> {
        for _ in 0..SHORT_WALK {
            match graph.kind(scope) {
                Kind::Subprogram => return Some(scope),
                _ => scope = parent(graph, scope)?,
            }
        }
        self.distant_subprogram(graph, scope)
    }

    #[cold]
    fn distant_subprogram(&mut self, graph: &Graph, mut scope: Md) -> Option<Md> {
        let mut passed = Vec::new();
        while graph.kind(scope) != Kind::Subprogram {
            // In a cycle, the walk sooner or later meets the block that was halfway along it.
            if passed.get(passed.len() / 2) == Some(&scope) {
                return None;
            }
            passed.push(scope);
            scope = match self.known.get(&scope) {
                Some(&subprogram) if !graph.is_gone(subprogram) => subprogram,
                _ => parent(graph, scope)?,
            };
        }
        self.known.extend(passed.into_iter().map(|block| (block, scope)));
        Some(scope)
    }
}

#[inline]
fn parent(graph: &Graph, block: Md) -> Option<Md> {
    graph.link(block, Field::Scope).filter(|_| graph.kind(block).is(Class::LEXICAL_BLOCK))
}
