//! Alias scopes and access groups.

use super::{Checker, Role, Site};
use crate::graph::{Md, Storage};
use crate::schema::Kind;

const SCOPE: &str = "itself or a name, then its domain, and perhaps a description";
const DOMAIN: &str = "itself or a name, and perhaps a description";

impl Checker<'_> {
    /// Whether a node starts as a scope or a domain does: with itself, or with a name.
    fn has_identity(&self, node: Md) -> bool {
        let first = self.graph.operands(node).first().copied().flatten();
        first == Some(node) || self.is(first, Kind::String)
    }

    pub(super) fn scope_list(&mut self, list: Md) {
        if !self.first(list, Role::ScopeList) {
            return;
        }
        let scopes = self.graph.operands(list);
        if scopes.len() > 1 && self.has_identity(list) && self.as_node(scopes[1]).is_some() {
            return report!(
                self,
                ALIAS_SCOPE,
                Site::Node(list),
                "{} is an alias scope, and is used as a list of them; put it in a tuple",
                self.show(list)
            );
        }
        for (index, &scope) in scopes.iter().enumerate() {
            match self.as_node(scope) {
                Some(scope) => self.alias_scope(scope),
                None => report!(
                    self,
                    ALIAS_SCOPE,
                    Site::Operand(list, index),
                    "{} lists {} among alias scopes; expected a node",
                    self.show(list),
                    self.show(scope)
                ),
            }
        }
    }

    fn alias_scope(&mut self, scope: Md) {
        if !self.first(scope, Role::AliasScope) || self.is_stand_in(scope) {
            return;
        }
        let operands = self.graph.operands(scope);
        let domain = self.as_node(operands.get(1).copied().flatten());
        if domain.is_none() || !self.is_described(scope, 2) {
            self.wrong_scope(scope, "an alias scope", SCOPE);
        }
        if let Some(domain) = domain.filter(|&d| !self.is_described(d, 1) && !self.is_stand_in(d)) {
            self.wrong_scope(domain, "the domain of an alias scope", DOMAIN);
        }
    }

    /// Whether a node has an identity, and nothing but a description after its first operands.
    fn is_described(&self, node: Md, first: usize) -> bool {
        self.has_identity(node)
            && match self.graph.operands(node).get(first..) {
                Some([]) => true,
                Some(&[description]) => self.is(description, Kind::String),
                _ => false,
            }
    }

    #[cold]
    fn wrong_scope(&mut self, node: Md, role: &str, expected: &str) {
        report!(
            self,
            ALIAS_SCOPE,
            Site::Node(node),
            "{} is used as {role}; expected {expected}",
            self.show_contents(node)
        );
    }

    pub(super) fn access_groups(&mut self, node: Md) {
        if !self.first(node, Role::AccessGroups) {
            return;
        }
        for (index, &group) in self.graph.operands(node).iter().enumerate() {
            let is_group = |group: Md| {
                self.graph.operands(group).is_empty()
                    && self.graph.storage(group) != Storage::Uniqued
            };
            if !self.as_node(group).is_some_and(is_group) {
                report!(
                    self,
                    ACCESS_GROUP,
                    Site::Operand(node, index),
                    "{} lists {} among access groups; expected 'distinct !{{}}'",
                    self.show(node),
                    self.show(group)
                );
            }
        }
    }
}
