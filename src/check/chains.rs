//! Follows chains of links to their ends, each link once.

use super::{Checker, Site};
use crate::dwarf::*;
use crate::graph::{Graph, Md};
use crate::hash::IdMap;
use crate::schema::{Class, Field, Kind};

/// Where chains of one sort end. `None` for one that runs into a cycle.
#[derive(Default)]
pub(super) struct Ends(IdMap<Md, Option<Md>>);

impl Ends {
    /// The first node from `start` on that has no `next`.
    #[inline]
    pub(super) fn follow(&mut self, start: Md, next: impl Fn(Md) -> Option<Md>) -> Option<Md> {
        // Most chains start at a node that nothing else leads to, so that one is not kept.
        let Some(second) = next(start) else { return Some(start) };
        let (mut at, mut steps) = (second, 0);
        let end = loop {
            let Some(following) = next(at) else { break Some(at) };
            if let Some(&known) = self.0.get(&at) {
                break known;
            }
            self.0.insert(at, None);
            (at, steps) = (following, steps + 1);
        };
        let path = std::iter::successors(Some(second), |&md| next(md)).take(steps);
        self.0.extend(path.map(|md| (md, end)));
        end
    }
}

#[derive(Default)]
pub(super) struct Chains {
    scopes: Ends,
    files: Ends,
    call_sites: Ends,
    sizes: Ends,
    aliases: Ends,
}

/// Whether a type is another under a new name or with a qualifier that keeps its size.
pub(super) fn is_alias(graph: &Graph, ty: Md) -> bool {
    let tags = [DW_TAG_typedef, DW_TAG_const_type, DW_TAG_volatile_type, DW_TAG_restrict_type];
    graph.kind(ty) == Kind::DerivedType && tags.contains(&graph.tag(ty))
}

impl Checker<'_> {
    /// The subprogram that the `scope` of a location, a variable or the like lies in.
    pub(super) fn subprogram_of(&mut self, node: Md) -> Option<Md> {
        let scope = self.graph.link(node, Field::Scope)?;
        let end = self.outside_blocks(scope);
        if end.is_none() {
            self.cycle(scope, Field::Scope, "a subprogram");
        }
        end.filter(|&end| self.graph.kind(end) == Kind::Subprogram)
    }

    /// The first scope from `scope` outward that is no lexical block.
    #[inline]
    pub(super) fn outside_blocks(&mut self, scope: Md) -> Option<Md> {
        let graph = self.graph;
        self.chains
            .scopes
            .follow(scope, |md| graph.link(md, Field::Scope).filter(|_| is_block(graph, md)))
    }

    /// The block or the subprogram that a scope is, without those that only change the file.
    pub(super) fn lexical_scope(&mut self, scope: Md) -> Md {
        let graph = self.graph;
        let outer =
            |md| graph.link(md, Field::Scope).filter(|_| graph.kind(md) == Kind::LexicalBlockFile);
        self.chains.files.follow(scope, outer).unwrap_or(scope)
    }

    /// The subprogram of the function that a location ends up in, once inlining is accounted for.
    pub(super) fn host_of(&mut self, location: Md) -> Option<Md> {
        let graph = self.graph;
        let end = self.chains.call_sites.follow(location, |md| graph.link(md, Field::InlinedAt));
        if end.is_none() {
            self.cycle(location, Field::InlinedAt, "a location that is not inlined");
        }
        self.subprogram_of(end.filter(|&end| graph.kind(end) == Kind::Location)?)
    }

    fn cycle(&mut self, start: Md, field: Field, end: &str) {
        report!(
            self,
            SCOPE_CYCLE,
            Site::Field(start, field),
            "following '{field}' from {} goes round in a circle; expected to reach {end}",
            self.show(start)
        );
    }

    /// The size of a variable in bits, as LLVM works it out.
    pub(super) fn variable_size(&mut self, variable: Md) -> Option<u64> {
        let graph = self.graph;
        let size = |ty| graph.number(ty, Field::Size);
        let base = |ty| {
            graph
                .link(ty, Field::BaseType)
                .filter(|_| graph.kind(ty) == Kind::DerivedType && size(ty) == 0)
        };
        let ty = self.chains.sizes.follow(graph.link(variable, Field::Type)?, base)?;
        Some(size(ty)).filter(|&size| size != 0)
    }

    /// The type in a field, behind any typedefs and qualifiers.
    pub(super) fn plain_type(&mut self, node: Md, field: Field) -> Option<Md> {
        let graph = self.graph;
        let base = |ty| graph.link(ty, Field::BaseType).filter(|_| is_alias(graph, ty));
        self.chains.aliases.follow(graph.link(node, field)?, base)
    }
}

fn is_block(graph: &Graph, md: Md) -> bool {
    graph.kind(md).is(Class::LEXICAL_BLOCK)
}
