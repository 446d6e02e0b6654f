//! Finds the subprogram at the end of a chain of lexical blocks, in constant amortised time.

use crate::graph::{Graph, Md};
use crate::hash::IdMap;
use crate::schema::{Class, Field, Kind};

/// How many blocks are walked before the memory is asked. Ordinary code never nests so deep.
const SHORT_WALK: usize = 32;

/// Remembers the subprograms of deeply nested blocks.
#[derive(Default)]
pub(super) struct Scopes {
    known: IdMap<Md, Md>,
}

impl Scopes {
    /// `None` if the chain ends in anything else, or never ends.
    #[inline]
    pub(super) fn subprogram(&mut self, graph: &Graph, mut scope: Md) -> Option<Md> {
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

    /// Call this where a block may have been given another parent.
    pub(super) fn forget(&mut self) {
        self.known = IdMap::default();
    }
}

#[inline]
fn parent(graph: &Graph, block: Md) -> Option<Md> {
    graph.link(block, Field::Scope).filter(|_| graph.kind(block).is(Class::LEXICAL_BLOCK))
}
