//! Attachments on global variables, ifuncs and functions.

use super::attachments::Attached;
use super::ranges::Purpose;
use super::report::Scrutiny;
use super::walk::Locations;
use super::{Checker, Site};
use crate::code::ValueId;
use crate::graph::Md;
use crate::module::{GlobalClass, KindId};
use crate::schema::{Class, Field as F, Kind};

impl Checker<'_> {
    pub(super) fn globals(&mut self) {
        let ir = self.ir;
        for variable in ir.globals(self.module, GlobalClass::Variable) {
            for (kind, node) in ir.attachments(variable) {
                let site = Site::Attachment(variable, kind);
                self.report.holder = Some(site);
                if kind == KindId::DBG {
                    self.debug_info.get_or_insert(site);
                    if let Some(described) = self.graph.link(node, F::Var) {
                        self.storage.entry(described).or_insert(variable);
                    }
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
