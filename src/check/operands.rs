//! What fields and lists may hold, and the small questions that all rules ask of operands.

use super::report::Scrutiny;
use super::{Checker, Role, Site};
use crate::code::{Constant, Integer, TypeId, TypeKind};
use crate::graph::Md;
use crate::schema::{Class, Field, Kind, Row};

/// Whether LLVM's verifier leaves the field alone, though its class has accessors that assume
/// the kind in the schema.
fn is_overlooked(kind: Kind, field: Field) -> bool {
    match field {
        Field::Offset => true,
        Field::Size => kind == Kind::StringType,
        Field::Scope => matches!(kind, Kind::Module | Kind::SubrangeType),
        Field::File => {
            kind.is(Class::LEXICAL_BLOCK)
                || matches!(kind, Kind::Module | Kind::SubrangeType)
                || matches!(kind, Kind::CommonBlock | Kind::ImportedEntity)
        }
        _ => false,
    }
}

impl<'a> Checker<'a> {
    /// Holds each operand of a specialised node to its row of the schema.
    #[inline]
    pub(super) fn operand_kinds(&mut self, md: Md) {
        let (kind, operands) = (self.graph.kind(md), self.graph.operands(md));
        for row in kind.rows() {
            let Some(&operand) = row.operand.and_then(|at| operands.get(at as usize)) else {
                continue;
            };
            let fits = match operand {
                Some(operand) => self.fits(operand, row.class),
                None => row.nullable || !row.required,
            };
            if !fits {
                self.wrong_operand(md, row);
            }
        }
    }

    #[cold]
    fn wrong_operand(&mut self, md: Md, row: &Row) {
        if !row.nullable && self.graph.link(md, row.field).is_none() {
            self.as_unreadable(|this| this.wrong_kind(md, row.field, &row.class));
        } else if is_overlooked(self.graph.kind(md), row.field) {
            self.under(Scrutiny::Overlooked, |this| this.wrong_kind(md, row.field, &row.class));
        } else {
            self.wrong_kind(md, row.field, &row.class);
        }
    }

    #[cold]
    pub(super) fn wrong_kind(&mut self, md: Md, field: Field, expected: &dyn std::fmt::Display) {
        report!(
            self,
            OPERAND_KIND,
            Site::Field(md, field),
            "'{field}' of {} is {}; expected {expected}",
            self.show(md),
            self.show(self.graph.link(md, field))
        );
    }

    #[inline]
    pub(super) fn fits(&self, md: Md, class: impl Into<Class>) -> bool {
        self.graph.kind(md).is(class.into()) || self.is_stand_in(md)
    }

    /// Checks each element of the list in a field, once for each role of the list.
    pub(super) fn elements(
        &mut self,
        (md, field): (Md, Field),
        role: Role,
        expected: impl std::fmt::Display,
        admits: impl Fn(&Self, Option<Md>) -> bool,
    ) {
        let Some(list) = self.graph.link(md, field).filter(|&list| self.first(list, role)) else {
            return;
        };
        for (index, &element) in self.graph.list(md, field).iter().enumerate() {
            if !admits(self, element) && !element.is_some_and(|md| self.is_stand_in(md)) {
                report!(
                    self,
                    ELEMENT_KIND,
                    Site::Operand(list, index),
                    "'{field}' of {} lists {}; expected {expected}",
                    self.show(md),
                    self.show(element)
                );
            }
        }
    }

    /// Like [`Checker::elements`], for a list of one class without nulls.
    pub(super) fn elements_of(&mut self, list: (Md, Field), role: Role, class: impl Into<Class>) {
        let class = class.into();
        self.elements(list, role, class, |this, md| this.is(md, class));
    }

    /// Whether `md` is there and of the class.
    #[inline]
    pub(super) fn is(&self, md: Option<Md>, class: impl Into<Class>) -> bool {
        md.is_some_and(|md| self.graph.kind(md).is(class.into()))
    }

    #[inline]
    pub(super) fn as_node(&self, md: Option<Md>) -> Option<Md> {
        md.filter(|&md| self.graph.kind(md).is_node())
    }

    #[inline]
    pub(super) fn as_string(&self, md: Option<Md>) -> Option<&'a [u8]> {
        self.graph.bytes(md?)
    }

    /// The type of the value that `md` wraps.
    pub(super) fn wrapped_type(&self, md: Option<Md>) -> Option<TypeId> {
        self.known_type(self.ir.value_in(md?)?)
    }

    pub(super) fn as_constant(&self, md: Option<Md>) -> Option<&'a Constant> {
        self.ir.as_constant(self.ir.value_in(md?)?)
    }

    /// The constant in a field, where it can be in a tuple of its own.
    pub(super) fn constant_in(&self, md: Md, field: Field) -> Option<Md> {
        let inner = match self.graph.list(md, field) {
            &[only] => only,
            _ => self.graph.link(md, field),
        };
        inner.filter(|&it| self.graph.kind(it) == Kind::Constant)
    }

    /// Whether a node stands for the shape of a class's table of methods, as CodeView has it.
    pub(super) fn is_method_table(&self, md: Md) -> bool {
        self.graph.text(md, Field::Name) == b"__vtbl_ptr_type"
    }

    /// Whether a record with this as its value only says that the variable has none.
    pub(super) fn is_no_value(&self, md: Md) -> bool {
        self.graph.kind(md).is_node()
            || matches!(self.as_constant(Some(md)), Some(Constant::Undef | Constant::Poison))
    }

    /// The value and the width of an integer constant of any size.
    pub(super) fn as_integer(&self, md: Option<Md>) -> Option<(&'a Integer, u32)> {
        match (self.as_constant(md)?, &self.ir.types[self.wrapped_type(md)?]) {
            (Constant::Integer(integer), &TypeKind::Integer(width)) => Some((integer, width)),
            _ => None,
        }
    }

    pub(super) fn is_integer(&self, md: Option<Md>) -> bool {
        self.as_integer(md).is_some()
    }

    /// An integer constant without its sign. One past 64 bits counts as the greatest.
    pub(super) fn as_unsigned(&self, md: Option<Md>) -> Option<u64> {
        let small = self.graph.integer(md?).map(|integer| integer.unsigned());
        small.or_else(|| self.is_integer(md).then_some(u64::MAX))
    }

    /// The integer in `md`, if it has exactly the width.
    pub(super) fn as_width(&self, md: Option<Md>, width: u32) -> Option<u64> {
        self.as_integer(md).filter(|integer| integer.1 == width).and(self.as_unsigned(md))
    }
}
