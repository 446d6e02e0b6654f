//! What the code generator does with each node as it writes CodeView.
//!
//! A type's record holds the indices of its parts, so those have to be done first. Only a struct, a
//! class or a union that has a name can be declared ahead of that.

#![allow(non_upper_case_globals)]

use super::Steps;
use super::Task::{self, *};
use crate::check::Role;
use crate::dwarf::*;
use crate::schema::{Field as F, Kind};

impl Steps<'_, '_> {
    pub(super) fn codeview(&mut self, task: Task) {
        match (task, self.tag) {
            (Symbols, _) => self.symbols(),
            (Index, _) => self.index(),
            (Underlying, tag) => {
                self.also(Index);
                if tag == DW_TAG_typedef {
                    self.now_typed(Underlying, F::BaseType);
                }
            }
            (Record, _) => self.now(Field, F::Elements),
            (Field, _) => self.field(),
            (Anonymous, DW_TAG_const_type | DW_TAG_volatile_type) => {
                self.now_typed(Anonymous, F::BaseType)
            }
            (Anonymous, _) if self.kind == Kind::CompositeType => self.now(Field, F::Elements),
            (Derivation, _) if self.kind == Kind::DerivedType => self.now(Derivation, F::BaseType),
            (Constant, _) => self.sign(Constant),
            (Name, _) => {
                self.now(Name, F::Scope);
                if self.kind == Kind::CompositeType {
                    self.later_on(Index, self.node);
                }
            }
            _ => {}
        }
    }

    fn is_named(&self) -> bool {
        self.checker.has(self.node, F::Name)
    }

    fn symbols(&mut self) {
        match self.kind {
            Kind::CompileUnit => {
                self.later(Symbols, F::Globals);
                self.later(Index, F::RetainedTypes);
            }
            Kind::GlobalVariableExpression => self.global(),
            Kind::GlobalVariable => {
                self.later(Underlying, F::Type);
                self.now(Name, F::Scope);
                self.now(Name, F::Declaration);
            }
            Kind::LocalVariable => self.later(Underlying, F::Type),
            Kind::Subprogram if !self.has_flag(DIFlagThunk) => {
                self.now(Name, F::Scope);
                match self.checker.is(self.link(F::Scope), Kind::CompositeType) {
                    true => self.method(),
                    false => self.later(Index, F::Type),
                }
            }
            _ => {}
        }
    }

    /// Only a variable that has a name, and storage or a constant value, is written.
    fn global(&mut self) {
        let Some(variable) = self.link(F::Var).filter(|&it| self.checker.has(it, F::Name)) else {
            return;
        };
        self.need(F::Expr);
        let (ir, checker) = (self.checker.ir, &mut *self.checker);
        let is_stored = checker
            .storage
            .get(&variable)
            .is_some_and(|&global| ir.as_global(global).is_some_and(|it| !it.is_declaration()));
        let is_constant =
            self.graph.link(self.node, F::Expr).is_some_and(|it| checker.summary(it).is_constant);
        if is_stored || is_constant {
            self.now(Symbols, F::Var);
        }
        if is_constant && !is_stored {
            match self.graph.link(variable, F::Type) {
                Some(ty) => self.later_on(Constant, ty),
                None => self.checker.lack(variable, F::Type, "CodeView"),
            }
        }
    }

    fn method(&mut self) {
        match self.link(F::Declaration) {
            Some(declaration) => self.later_on(Symbols, declaration),
            None => self.now_typed(Index, F::Type),
        }
    }

    fn index(&mut self) {
        match self.tag {
            DW_TAG_array_type => {
                self.now(Index, F::BaseType);
                self.now(Derivation, F::BaseType);
                // It reads the operands that a subrange has its bounds in, whatever the node.
                self.need_elements(F::Elements, Role::Dimensions, "a DISubrange", |graph, it| {
                    it.is_some_and(|it| graph.visible_operands(it).len() >= 3)
                });
            }
            DW_TAG_typedef | DW_TAG_enumeration_type => {
                self.now(Index, F::BaseType);
                self.now(Name, F::Scope);
                self.also(Derivation);
            }
            DW_TAG_pointer_type if self.checker.is_method_table(self.node) => {}
            DW_TAG_pointer_type
            | DW_TAG_reference_type
            | DW_TAG_rvalue_reference_type
            | DW_TAG_const_type
            | DW_TAG_volatile_type
            | DW_TAG_restrict_type => self.now(Index, F::BaseType),
            DW_TAG_ptr_to_member_type => {
                self.now(Index, F::ExtraData);
                self.now_typed(Index, F::BaseType);
            }
            DW_TAG_subroutine_type => self.now(Index, F::Types),
            DW_TAG_structure_type | DW_TAG_class_type | DW_TAG_union_type => {
                self.now(Name, F::Scope);
                match self.is_named() || self.checker.has(self.node, F::Identifier) {
                    _ if self.has_flag(DIFlagFwdDecl) => {}
                    true => self.later_on(Record, self.node),
                    false => self.also(Record),
                }
            }
            _ => {}
        }
    }

    fn field(&mut self) {
        match (self.kind, self.tag) {
            (Kind::Subprogram, _) => {
                self.need(F::Name);
                self.now(Index, F::Scope);
                self.method();
            }
            (Kind::CompositeType, _) | (_, DW_TAG_typedef) => self.also(Index),
            (_, DW_TAG_member) if !self.is_named() => self.now_typed(Anonymous, F::BaseType),
            (_, DW_TAG_member | DW_TAG_inheritance) => {
                self.now(Index, F::BaseType);
                let value = self
                    .checker
                    .constant_in(self.node, F::ExtraData)
                    .filter(|_| self.has_flag(DIFlagStaticMember));
                if self.checker.is_integer(value) {
                    self.now_typed(Constant, F::BaseType);
                    self.now(Name, F::Scope);
                }
            }
            _ => {}
        }
    }
}
