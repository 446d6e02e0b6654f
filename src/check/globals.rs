//! Attachments on global variables, ifuncs and functions.

use super::attachments::Attached;
use super::ranges::Purpose;
use super::report::Scrutiny;
use super::walk::Locations;
use super::{Checker, Role, Site};
use crate::code::ValueId;
use crate::graph::Md;
use crate::hash::IdSet;
use crate::module::{GlobalClass, KindId};
use crate::schema::{Class, Field as F, Kind};

impl Checker<'_> {
    pub(super) fn globals(&mut self) {
        let (ir, mut attached) = (self.ir, IdSet::default());
        for variable in ir.globals(self.module, GlobalClass::Variable) {
            for (kind, node) in ir.attachments(variable) {
                let site = Site::Attachment(variable, kind);
                self.report.holder = Some(site);
                if kind == KindId::DBG {
                    self.debug_info.get_or_insert(site);
                    attached.extend(self.graph.link(node, F::Var));
                    self.global_description(variable, node);
                }
                self.global_attachment(variable, kind, node);
                self.visit_overlooked(node, site);
            }
        }
        for ifunc in ir.globals(self.module, GlobalClass::IFunc) {
            for (kind, node) in ir.attachments(ifunc) {
                self.report.holder = Some(Site::Attachment(ifunc, kind));
                if kind == KindId::DBG || kind == KindId::PROF {
                    self.misplaced(Attached { holder: ifunc, kind, node }, "code and variables");
                }
                self.global_attachment(ifunc, kind, node);
                self.visit(node, Locations::Forbidden);
            }
        }
        for unit in ir.named_nodes(self.module, super::named::UNITS) {
            if self
                .graph
                .link(unit, F::Globals)
                .is_some_and(|l| self.first(l, Role::DescribedGlobals))
            {
                for &description in self.graph.list(unit, F::Globals).iter().flatten() {
                    self.unattached_global(description, &attached);
                }
            }
        }
    }

    /// From a global variable, LLVM goes as far as its description and no further.
    fn global_description(&mut self, global: ValueId, node: Md) {
        if !self.fits(node, Kind::GlobalVariableExpression) {
            return self.wrong_dbg(global, node, "a DIGlobalVariableExpression");
        }
        self.node(node);
        let [variable, expression] = [F::Var, F::Expr].map(|field| self.graph.link(node, field));
        if let Some(variable) = self.as_node(variable) {
            self.node(variable);
        }
        if let Some(expression) = expression.filter(|_| self.is(expression, Kind::Expression)) {
            self.expression_of(node, expression);
        }
    }

    fn unattached_global(&mut self, description: Md, attached: &IdSet<Md>) {
        let (graph, ir) = (self.graph, self.ir);
        let Some(variable) = graph.link(description, F::Var) else { return };
        // Without a linkage name, only a variable at the top level has its name as its symbol.
        let scope = graph.link(variable, F::Scope);
        let is_top =
            scope.is_none() || self.is(scope, Kind::File) || self.is(scope, Kind::CompileUnit);
        if attached.contains(&variable)
            || !self.has(variable, F::IsDefinition)
            || !is_top && !self.has(variable, F::LinkageName)
        {
            return;
        }
        // An expression gives the value of a variable that has no storage.
        if let Some(global) = ir.find_global(self.module, self.symbol(variable))
            && ir.global_of(global, GlobalClass::Variable).is_ok_and(|it| !it.is_declaration())
            && ir.attachment(global, KindId::DBG).is_none()
            && graph.link(description, F::Expr).is_none_or(|expr| self.is_empty_expression(expr))
        {
            report!(
                self,
                UNATTACHED_GLOBAL,
                Site::Value(global),
                "{} has no !dbg, so a debugger cannot find it; attach {}, which describes it",
                self.show_holder(global),
                self.show(description)
            );
        }
    }

    fn is_empty_expression(&self, md: Md) -> bool {
        self.graph.find_expression(&[]) == Some(md)
    }

    pub(super) fn global_attachment(&mut self, holder: ValueId, kind: KindId, node: Md) {
        let Some(global) = self.ir.as_global(holder).filter(|_| !self.is_stand_in(node)) else {
            return;
        };
        let (it, is_function) =
            (Attached { holder, kind, node }, global.class == GlobalClass::Function);
        // Of these two kinds, LLVM reads only the first attachment.
        let is_first = self.ir.attachment(holder, kind) == Some(node);
        let scrutiny = if is_first { Scrutiny::Verified } else { Scrutiny::Overlooked };
        self.later_attachment(it);
        match kind {
            KindId::ASSOCIATED => self.under(scrutiny, |this| this.other_global(it)),
            KindId::ABSOLUTE_SYMBOL => {
                self.under(scrutiny, |this| this.ranges(it, Purpose::Addresses))
            }
            KindId::IMPLICIT_REF if global.is_declaration() => self.misplaced(it, "a definition"),
            KindId::IMPLICIT_REF => self.other_global(it),
            KindId::PROF if is_function && global.is_declaration() => {
                self.misplaced(it, "a definition")
            }
            KindId::PROF if is_function => self.function_profile(it),
            KindId::KCFI_TYPE if is_function => {
                let fits =
                    matches!(self.graph.operands(node), &[id] if self.as_width(id, 32).is_some());
                self.form(it, fits, "one i32");
            }
            _ => {}
        }
    }

    fn other_global(&mut self, it: Attached) {
        let fits = matches!(self.graph.operands(it.node), &[Some(only)]
            if self.is(Some(only), Class::VALUE)
                && self.wrapped_type(Some(only)).is_some_and(|ty| self.is_pointer(ty))
                && self.ir.value_in(only) != Some(it.holder));
        self.form(it, fits, "one pointer to another global");
    }
}
