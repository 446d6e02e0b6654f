//! What the code generator does with each node as it writes DWARF.

#![allow(non_upper_case_globals)]

use super::Steps;
use super::Task::{self, *};
use crate::check::chains::is_alias;
use crate::check::{Role, Rule, Site};
use crate::dwarf::*;
use crate::graph::Md;
use crate::schema::{Class, Field as F, Kind};

/// What gets an entry by being imported, or has one by then.
const IMPORTABLE: Class = Class::TYPE.with(
    "a namespace, a module, a subprogram, a type, a variable or another import",
    &[
        Kind::Namespace,
        Kind::Module,
        Kind::Subprogram,
        Kind::GlobalVariable,
        Kind::LocalVariable,
        Kind::ImportedEntity,
        Kind::CompileUnit,
        Kind::CommonBlock,
    ],
);

impl Steps<'_, '_> {
    pub(super) fn dwarf(&mut self, task: Task) {
        let is_derived = self.kind == Kind::DerivedType;
        match task {
            Lists => {
                [F::Globals, F::Enums, F::RetainedTypes]
                    .into_iter()
                    .for_each(|it| self.later(Entry, it));
                self.later(Contents, F::Macros);
            }
            Imports => {
                self.later(Entry, F::Imports);
                self.macros();
            }
            Entry => self.entry(),
            Contents => self.contents(),
            Element | Variant | OnlyVariant => self.element(task),
            Static => {
                self.place();
                self.need(F::BaseType);
                self.later(Entry, F::BaseType);
                if self.checker.is_integer(self.checker.constant_in(self.node, F::ExtraData)) {
                    self.now(Sign, F::BaseType);
                }
            }
            Dimension if matches!(self.tag, DW_TAG_subrange_type | DW_TAG_generic_subrange) => {
                self.expressions();
                self.later(Entry, F::BaseType);
            }
            Parameter => self.parameter(),
            Bounds => self.bounds(),
            Size if is_derived && (self.tag == DW_TAG_member || self.is_qualified()) => {
                self.now(Size, F::BaseType);
            }
            Sign => self.sign(Sign),
            _ => {}
        }
    }

    /// In each of these cases one section refers to another that is not written.
    fn macros(&mut self) {
        let (checker, is_empty) =
            (&*self.checker, |field| self.graph.list(self.node, field).is_empty());
        let is_written = checker.has_entry(self.node)
            || ![F::Globals, F::Enums, F::RetainedTypes, F::Imports].into_iter().all(is_empty);
        let is_modern = checker.formats.dwarf >= Some(5);
        let (fault, cure) = match self.link(F::Macros).map(|_| is_empty(F::Macros)) {
            Some(true) if is_written => ("an empty list as its 'macros'", "leave the field out"),
            Some(false) if is_modern && checker.formats.is_for_apple => {
                ("macros, in DWARF 5 for Mach-O", "leave them out, or ask for DWARF 4")
            }
            Some(false)
                if is_modern
                    && checker.emission_kind(self.node) == DIEmissionDebugDirectivesOnly =>
            {
                ("macros, and is DebugDirectivesOnly", "leave them out")
            }
            _ => return,
        };
        let fault = format!("{} has {fault}", checker.show(self.node));
        self.crash(Rule::MISPLACED_FIELD, F::Macros, fault, &cure);
    }

    fn is_qualified(&self) -> bool {
        is_alias(self.graph, self.node)
            || matches!(
                self.tag,
                DW_TAG_atomic_type | DW_TAG_immutable_type | DW_TAG_template_alias
            )
    }

    /// Both formats ask this in one way.
    pub(super) fn sign(&mut self, task: Task) {
        match self.tag {
            DW_TAG_pointer_type | DW_TAG_ptr_to_member_type => {}
            DW_TAG_reference_type | DW_TAG_rvalue_reference_type => {}
            _ if self.kind == Kind::DerivedType => self.now_typed(task, F::BaseType),
            DW_TAG_enumeration_type | DW_TAG_subrange_type
                if self.checker.is(self.link(F::BaseType), Kind::DerivedType) =>
            {
                self.now(task, F::BaseType);
            }
            _ => {}
        }
    }

    /// Finds the entry of the node's scope. That of a block or a common block is not made on demand.
    fn place(&mut self) {
        let Some(scope) = self.link(F::Scope) else { return };
        self.need_class(F::Scope, Class::SCOPE);
        match self.graph.kind(scope) {
            Kind::LexicalBlock | Kind::LexicalBlockFile => self.place_in_block(scope),
            Kind::CommonBlock if self.kind != Kind::GlobalVariable => {
                let [node, scope] = [self.node, scope].map(|it| self.checker.show(it));
                let fault = format!("{node} is in {scope}, which is only for variables");
                self.crash(Rule::MISPLACED, F::Scope, fault, &"give it the block's own scope");
            }
            _ => self.now(Entry, F::Scope),
        }
    }

    fn entry(&mut self) {
        let version = self.checker.formats.dwarf.unwrap_or_default();
        match (self.kind, self.tag) {
            (Kind::GlobalVariableExpression, _) => {
                self.later(Entry, F::Var);
                self.checker.global_location(self.node);
                return;
            }
            (Kind::File | Kind::CompileUnit | Kind::LocalVariable | Kind::Tuple, _) => return,
            // An earlier version has no such qualifier, and the base type takes its place.
            (_, DW_TAG_atomic_type) if version < 5 => return self.now_typed(Entry, F::BaseType),
            (_, DW_TAG_restrict_type) if version < 3 => return self.now_typed(Entry, F::BaseType),
            _ => self.place(),
        }
        self.need_class(F::File, Kind::File.class());
        self.expressions();
        match self.kind {
            Kind::StringType => {
                self.need_class(F::StringLengthExpression, Kind::Expression.class());
                self.need_class(F::StringLocationExpression, Kind::Expression.class());
            }
            Kind::Subprogram => {
                self.now(Entry, F::Declaration);
                // That of a definition waits for its function.
                if !self.checker.is_definition(self.node) {
                    self.later_on(Contents, self.node);
                }
            }
            Kind::CompositeType | Kind::ImportedEntity => self.later_on(Contents, self.node),
            Kind::SubroutineType => self.later(Entry, F::Types),
            Kind::GlobalVariable => {
                if self.link(F::Declaration).is_some() {
                    self.need(F::Type);
                }
                self.later(Static, F::Declaration);
                self.later(Entry, F::Type);
                self.parameters(F::TemplateParams);
                self.annotations();
            }
            _ => {
                self.later(Entry, F::BaseType);
                self.annotations();
                if self.tag == DW_TAG_ptr_to_member_type {
                    self.need(F::ExtraData);
                    self.later(Entry, F::ExtraData);
                } else if self.tag == DW_TAG_template_alias {
                    self.parameters(F::ExtraData);
                }
            }
        }
    }

    fn contents(&mut self) {
        self.annotations();
        self.need_class(F::File, Kind::File.class());
        match (self.kind, self.tag) {
            (Kind::Subprogram, _) => self.subprogram(),
            (Kind::LocalVariable, _) => {
                self.need(F::Type);
                self.later(Entry, F::Type);
                self.also(Bounds);
            }
            (Kind::ImportedEntity, _) => {
                self.need(F::Entity);
                self.need_class(F::Entity, IMPORTABLE);
                self.later(Entry, F::Entity);
                self.need_elements(
                    F::Elements,
                    Role::Renamed,
                    "a DIImportedEntity",
                    |graph, it| it.is_none_or(|it| graph.kind(it) == Kind::ImportedEntity),
                );
                self.now(Contents, F::Elements);
            }
            // From LLVM 23 on, a function retains these too.
            (Kind::GlobalVariableExpression | Kind::DerivedType, _) => self.also(Entry),
            (Kind::MacroFile, _) => self.now(Contents, F::Nodes),
            (_, DW_TAG_array_type) => {
                self.later(Entry, F::BaseType);
                self.later(Dimension, F::Elements);
                if self.has_flag(DIFlagVector) {
                    self.vector();
                }
            }
            (_, DW_TAG_enumeration_type) => {
                self.now(Sign, F::BaseType);
                self.later(Entry, F::BaseType);
            }
            (Kind::CompositeType, tag) => {
                let discriminator = self.link(F::Discriminator);
                if let Some(discriminator) = discriminator {
                    self.later_on(Element, discriminator);
                    self.later_on(Sign, discriminator);
                }
                if matches!(tag, DW_TAG_structure_type | DW_TAG_class_type | DW_TAG_union_type) {
                    self.parameters(F::TemplateParams);
                }
                let task = match tag {
                    DW_TAG_variant_part if discriminator.is_some() => Variant,
                    DW_TAG_variant_part => OnlyVariant,
                    _ => Element,
                };
                self.now(task, F::Elements);
                self.later(Entry, F::VtableHolder);
                self.need_class(F::Specification, Class::SCOPE);
                self.later(Entry, F::Specification);
            }
            _ => {}
        }
    }

    fn subprogram(&mut self) {
        self.parameters(F::TemplateParams);
        self.later(Entry, F::ThrownTypes);
        if let Some(declaration) = self.link(F::Declaration) {
            self.need(F::Type);
            if self.graph.link(declaration, F::Type).is_none() {
                self.checker.lack(declaration, F::Type, "DWARF");
            }
        }
        // A definition's parameters are its variables.
        let Some(signature) = self.link(F::Type) else { return };
        let written = match self.checker.is_definition(self.node) {
            true => self.graph.list(signature, F::Types).first().copied().flatten(),
            false => self.graph.link(signature, F::Types),
        };
        written.into_iter().for_each(|it| self.later_on(Entry, it));
    }

    fn element(&mut self, task: Task) {
        match (self.kind, self.tag) {
            (Kind::Subprogram, _) => self.later_on(Entry, self.node),
            (Kind::ObjCProperty, _) => self.later(Entry, F::Type),
            (Kind::CompositeType, DW_TAG_variant_part) => self.also(Contents),
            (Kind::DerivedType, DW_TAG_friend) => {
                self.need(F::BaseType);
                self.later(Entry, F::BaseType);
            }
            (Kind::DerivedType, _) if self.has_flag(DIFlagStaticMember) => {
                self.later_on(Static, self.node)
            }
            (Kind::DerivedType, _) => {
                if task == OnlyVariant
                    && self.checker.constant_in(self.node, F::ExtraData).is_some()
                {
                    let node = self.checker.show(self.node);
                    let fault = format!(
                        "{node} has a discriminant, and its variant part has no 'discriminator'"
                    );
                    let cure = "give the variant part the member that holds the discriminant";
                    self.crash(Rule::MISSING_FIELD, F::ExtraData, fault, &cure);
                }
                let base = self.link(F::BaseType);
                if task != Element && base.is_some_and(|it| self.graph.tag(it) == DW_TAG_variant) {
                    return self.now(Contents, F::BaseType);
                }
                self.annotations();
                self.expressions();
                self.later(Entry, F::BaseType);
                self.also(Size);
            }
            _ => {}
        }
    }

    fn parameters(&mut self, field: F) {
        self.need_elements(field, Role::Parameters, "a template parameter", |_, it| it.is_some());
        self.now(Parameter, field);
    }

    fn parameter(&mut self) {
        let value = self.link(F::Value).filter(|&it| self.graph.kind(it) != Kind::Constant);
        if self.checker.is_integer(self.link(F::Value)) {
            self.now_typed(Sign, F::Type);
        }
        match self.tag {
            DW_TAG_template_type_parameter => self.later(Entry, F::Type),
            DW_TAG_template_value_parameter => {
                if !self.checker.is_integer(self.link(F::Value)) {
                    self.need(F::Type);
                }
                self.later(Entry, F::Type);
            }
            DW_TAG_GNU_template_template_param if value.is_some() => {
                self.need_class(F::Value, Kind::String.class());
            }
            DW_TAG_GNU_template_parameter_pack if value.is_some() => {
                self.parameters(F::Value);
            }
            _ => {}
        }
    }

    /// Parameters come first whatever they depend on.
    fn bounds(&mut self) {
        let fields: &[F] = match (self.kind, self.tag) {
            (Kind::LocalVariable, _) if !self.checker.has(self.node, F::Arg) => &[F::Type],
            (_, DW_TAG_array_type) if !self.is_element() => {
                &[F::DataLocation, F::Associated, F::Allocated, F::Elements]
            }
            (Kind::Subrange | Kind::GenericSubrange, _) => {
                &[F::Count, F::LowerBound, F::UpperBound, F::Stride]
            }
            _ => &[],
        };
        fields.iter().for_each(|&field| self.now(Bounds, field));
    }

    /// It reads a vector's count as a constant, and does not survive what it finds in a local variable.
    fn vector(&mut self) {
        if let &[Some(range)] = self.graph.list(self.node, F::Elements)
            && self.checker.is(self.graph.link(range, F::Count), Kind::LocalVariable)
        {
            let fault =
                format!("{} is a vector whose count is a variable", self.checker.show(self.node));
            self.crash(
                Rule::ELEMENT_KIND,
                F::Elements,
                fault,
                &"give a number, or an 'upperBound'",
            );
        }
    }

    /// Sizes, offsets and bounds can be computed.
    fn expressions(&mut self) {
        for &operand in self.graph.operands(self.node).iter().flatten() {
            if self.graph.kind(operand) == Kind::Expression {
                self.checker.operations(operand, None, Site::Node(self.node));
            }
        }
    }

    fn annotations(&mut self) {
        let Some(list) = self.link(F::Annotations) else { return };
        let (checker, graph) = (&mut *self.checker, self.graph);
        if !checker.first(list, Role::Annotations) {
            return;
        }
        let is_pair = |&pair: &Option<Md>| match checker.as_node(pair).map(|it| graph.operands(it))
        {
            Some(&[name, Some(_), ..]) => checker.is(name, Kind::String),
            _ => false,
        };
        if checker.as_node(Some(list)).is_none() || !graph.operands(list).iter().all(is_pair) {
            let fault = format!(
                "'annotations' of {} is {}",
                checker.show(self.node),
                checker.show_contents(list)
            );
            let cure = "expected a list of pairs, each a string and a string or an integer";
            self.crash(Rule::OPERAND_KIND, F::Annotations, fault, &cure);
        }
    }
}
