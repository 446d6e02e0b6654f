//! Warnings about the descriptions of global variables, and about the names of symbols.

use crate::builder::debug_info::UNITS;
use crate::check::{Checker, Rule, Site};
use crate::code::{Linkage, ValueId};
use crate::dwarf::*;
use crate::error::Quoted;
use crate::graph::{Md, SideTable};
use crate::hash::{ContentMap, IdSet};
use crate::module::{Global, GlobalClass, KindId};
use crate::schema::{Field as F, Kind};

impl<'a> Checker<'a> {
    pub(super) fn globals_in_debugger(&mut self, nodes: &[(Md, Option<Site>)]) {
        let (ir, graph) = (self.ir, self.graph);
        let (mut listed, undescribed) = (SideTable::default(), self.undescribed_globals());
        let mut lists = IdSet::default();
        for &(owner, _) in nodes {
            // From LLVM 23 on, a function lists its own static variables.
            let field =
                if graph.kind(owner) == Kind::Subprogram { F::RetainedNodes } else { F::Globals };
            if !graph.link(owner, field).is_some_and(|list| lists.insert(list)) {
                continue;
            }
            for &description in graph.list(owner, field).iter().flatten() {
                if let Some(variable) = graph.link(description, F::Var) {
                    listed.visit(variable);
                    self.unattached_global(owner, description, variable, &undescribed);
                }
            }
        }
        let mut units = ir.named_nodes(self.module, UNITS);
        let is_optimised = ir.named_nodes(self.module, UNITS).any(|it| self.is_optimised(it));
        if !units.any(|it| self.emission_kind(it) == DIEmissionFullDebug) {
            return;
        }
        for global in ir.globals(self.module, GlobalClass::Variable) {
            let Some(it) = self.known_global(global).filter(|it| !it.is_declaration()) else {
                continue;
            };
            let site = Site::Attachment(global, KindId::DBG);
            for (_, description) in ir.attachments(global).filter(|it| it.0 == KindId::DBG) {
                let Some(variable) = graph.link(description, F::Var) else { continue };
                if listed.get(variable) == 0
                    && it.properties.linkage != Linkage::AvailableExternally
                {
                    let fault = format!("{} is in no unit's 'globals'", self.show(description));
                    let cure = "list it there, which finalising a DIBuilder does";
                    self.warn(
                        Rule::UNLISTED_GLOBAL,
                        site,
                        fault,
                        "it is left out and a debugger knows no type for it",
                        cure,
                    );
                }
                if self.is_whole_variable(description) {
                    self.variable_fits(variable, global, it.value_type, site);
                    if !is_optimised {
                        self.linkage_name(variable, global);
                    }
                }
            }
        }
    }

    fn is_whole_variable(&mut self, description: Md) -> bool {
        self.graph.link(description, F::Expr).is_none_or(|it| self.summary(it).is_empty)
    }

    /// The variables that are defined without `!dbg`, by their names and by the last words of those.
    fn undescribed_globals(&self) -> ContentMap<&'a [u8], ValueId> {
        let (ir, mut found) = (self.ir, ContentMap::default());
        for global in ir.globals(self.module, GlobalClass::Variable) {
            let is_defined = ir.as_global(global).is_some_and(|it| !it.is_declaration());
            if is_defined && ir.attachment(global, KindId::DBG).is_none() {
                let name = ir.name(global);
                let word = name.rsplit(|byte| b".:$/".contains(byte)).next().unwrap_or(name);
                // Such names are made up for initial values and for a compiler's own tables.
                if !name.starts_with(b"__") && !name.starts_with(b".") {
                    found.entry(word).or_insert(global);
                }
                found.insert(name, global);
            }
        }
        found
    }

    /// A constant needs no storage, and the optimiser takes away that of others. A string literal
    /// has no name to be found by.
    fn unattached_global(
        &mut self,
        owner: Md,
        description: Md,
        variable: Md,
        undescribed: &ContentMap<&[u8], ValueId>,
    ) {
        if self.storage.contains_key(&variable)
            || self.symbol(variable).is_empty()
            || !self.has(variable, F::IsDefinition)
            || !self.is_whole_variable(description)
        {
            return;
        }
        // Without a linkage name, only a variable at the top level has its name as its symbol.
        let scope = self.graph.link(variable, F::Scope);
        let has_symbol = self.has(variable, F::LinkageName)
            || scope.is_none()
            || self.is(scope, Kind::File)
            || self.is(scope, Kind::CompileUnit);
        let (symbol, is_optimised) = (self.symbol(variable), self.is_optimised(owner));
        match undescribed.get(symbol) {
            Some(&global)
                if if self.ir.name(global) == symbol { has_symbol } else { !is_optimised } =>
            {
                report!(
                    self,
                    UNATTACHED_GLOBAL,
                    Site::Value(global),
                    "{} has no !dbg, so a debugger cannot find it; attach {}, which describes it",
                    self.show_holder(global),
                    self.show(description)
                )
            }
            _ if is_optimised || self.has(variable, F::IsLocal) => {}
            // Its definition is in another module.
            _ if self
                .ir
                .find_global(self.module, symbol)
                .and_then(|it| self.ir.as_global(it))
                .is_some_and(Global::is_declaration) => {}
            _ => {
                let fault =
                    format!("{} has no value and is attached to no global", self.show(description));
                let cure = "attach it to the variable's definition as !dbg";
                self.warn(
                    Rule::UNATTACHED_GLOBAL,
                    Site::Node(description),
                    fault,
                    "a debugger cannot find the variable",
                    cure,
                );
            }
        }
    }

    /// A symbol that is renamed to be unique, or that names a part of a function, gains an ending.
    pub(super) fn linkage_name(&mut self, node: Md, global: ValueId) {
        let [said, symbol] = [self.graph.text(node, F::LinkageName), self.ir.name(global)]
            .map(|name| name.strip_prefix(b"\x01").unwrap_or(name));
        let is_alike =
            symbol.strip_prefix(said).is_some_and(|rest| rest.first().is_none_or(|&it| it == b'.'));
        if !said.is_empty() && !symbol.is_empty() && !is_alike && !super::is_made_up(symbol) {
            let fault = format!(
                "'linkageName' of {} is {}, and its symbol is {}",
                self.show(node),
                Quoted(said),
                Quoted(symbol)
            );
            let cure = "give it the symbol's name, or none";
            self.warn(
                Rule::LINKAGE_NAME,
                Site::Field(node, F::LinkageName),
                fault,
                "a debugger knows it by the wrong name",
                cure,
            );
        }
    }
}
