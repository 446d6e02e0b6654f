//! Visits every node that the module reaches, once.

use super::report::Scrutiny;
use super::{Checker, Extent, Role, Site};
use crate::graph::Md;
use crate::schema::{Class, Kind};

/// Whether a `DILocation` may be an operand anywhere beneath a root.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Locations {
    Allowed,
    Forbidden,
}

#[derive(Default)]
pub(super) struct Walk {
    pending: Vec<Md>,
    /// Roots that LLVM does not descend from. They come last, so that a node which it reaches
    /// another way is judged as it would judge it.
    overlooked: Vec<(Md, Site)>,
    /// The compile units met, each with where from.
    pub(super) units: Vec<(Md, Option<Site>)>,
    /// The first unresolved node. It matters only if no temporary explains it.
    unresolved: Option<(Md, Option<Site>)>,
    met_temporary: bool,
}

impl Checker<'_> {
    /// Checks `root` and all that is beneath it.
    #[inline]
    pub(super) fn visit(&mut self, root: Md, locations: Locations) {
        if !self.first(root, Role::Walked) {
            return;
        }
        let (graph, mut next) = (self.graph, Some(root));
        while let Some(md) = next {
            self.node(md);
            for &operand in graph.operands(md).iter().rev().flatten() {
                match graph.kind(operand) {
                    Kind::String | Kind::Local => continue,
                    Kind::Constant => {
                        self.constant(operand, Site::Node(md));
                        continue;
                    }
                    Kind::Location if locations == Locations::Forbidden => {
                        self.stray_location(md, operand);
                    }
                    Kind::Expression => self.expression_of(md, operand),
                    _ => {}
                }
                if self.first(operand, Role::Walked) {
                    self.walk.pending.push(operand);
                }
            }
            next = self.walk.pending.pop();
        }
    }

    /// Checks `root` at the end, where LLVM would not.
    pub(super) fn visit_overlooked(&mut self, root: Md, holder: Site) {
        self.walk.overlooked.push((root, holder));
    }

    /// Runs checks on a part of the module that LLVM treats less strictly.
    pub(super) fn under(&mut self, scrutiny: Scrutiny, checks: impl FnOnce(&mut Self)) {
        let outer = self.report.scrutiny;
        if outer != Scrutiny::Overlooked {
            self.report.scrutiny = scrutiny;
        }
        checks(self);
        self.report.scrutiny = outer;
    }

    /// Reports a fault that is an error wherever it is, because the text could not be read back.
    pub(super) fn as_unreadable(&mut self, report: impl FnOnce(&mut Self)) {
        let outer = self.report.scrutiny;
        if outer == Scrutiny::Overlooked {
            self.report.scrutiny = Scrutiny::OnReading;
        }
        report(self);
        self.report.scrutiny = outer;
    }

    pub(super) fn finish_walk(&mut self) {
        if let Some((md, holder)) = self.walk.unresolved.filter(|_| !self.walk.met_temporary) {
            self.report.holder = holder;
            report!(
                self,
                UNRESOLVED,
                Site::Node(md),
                "{} is in or above a cycle of uniqued nodes that was never resolved; finalize the \
                 debug-info builder, resolve the cycle, or make one of its nodes distinct",
                self.show(md)
            );
        }
        self.under(Scrutiny::Overlooked, |this| {
            for (root, holder) in std::mem::take(&mut this.walk.overlooked) {
                this.report.holder = Some(holder);
                this.visit(root, Locations::Allowed);
            }
        });
    }

    /// Whether `md` only stands in for a node. It is reported as that, and fits anywhere.
    #[inline]
    pub(super) fn is_stand_in(&self, md: Md) -> bool {
        self.graph.is_temporary(md) || self.graph.kind(md) == Kind::Placeholder
    }

    /// Checks one node, without what is beneath it.
    #[inline]
    pub(super) fn node(&mut self, md: Md) {
        if !self.first(md, Role::Node) {
            return;
        }
        if self.is_stand_in(md) {
            return self.temporary(md);
        }
        if !self.graph.is_resolved(md) && self.graph.kind(md).is_node() {
            self.walk.unresolved.get_or_insert((md, self.report.holder));
        }
        self.operand_kinds(md);
        self.meaning(md);
        if self.standard.extent == Extent::Debugger && self.graph.kind(md).is(Class::DI_NODE) {
            self.debugger.nodes.push((md, self.report.holder));
        }
    }

    pub(super) fn expression_of(&mut self, user: Md, expression: Md) {
        if !self.is_stand_in(expression) && self.first(expression, Role::Node) {
            self.expression(expression, Some(user));
        }
    }

    #[cold]
    fn temporary(&mut self, md: Md) {
        self.walk.met_temporary = true;
        self.as_unreadable(|this| {
            report!(
                this,
                TEMPORARY,
                Site::Node(md),
                "{} is temporary; expected it to be replaced before the module is used",
                this.show(md)
            )
        });
    }

    /// Checks that a wrapped constant is not, and is not made from, another module's global.
    #[inline]
    pub(super) fn constant(&mut self, wrapper: Md, site: Site) {
        if self.graph.integer(wrapper).is_none() && self.first(wrapper, Role::Node) {
            self.wrapped_constant(wrapper, site);
        }
    }

    fn wrapped_constant(&mut self, wrapper: Md, site: Site) {
        let Some(value) = self.ir.value_in(wrapper) else { return };
        if let Err(cause) = self.ir.check_same_module(value, Some(self.module)) {
            let outer = std::mem::replace(&mut self.report.scrutiny, Scrutiny::OnReading);
            report!(self, FOREIGN_VALUE, site, "metadata wraps a value, but {}", cause.message());
            self.report.scrutiny = outer;
        }
        if self.source.is_none() {
            self.unknown_constants(value, site);
        }
    }

    #[cold]
    fn stray_location(&mut self, user: Md, location: Md) {
        report!(
            self,
            STRAY_LOCATION,
            Site::Node(user),
            "{} holds {}; in code, only !dbg and !llvm.loop may lead to a location",
            self.show(user),
            self.show(location)
        );
    }
}
