//! Warnings about what types are made of.

#![allow(non_upper_case_globals)]

use crate::check::{Checker, Role, Rule, Site};
use crate::dwarf::*;
use crate::error::Quoted;
use crate::graph::Md;
use crate::hash::IdMap;
use crate::schema::{Class, Field as F, Kind};

impl<'a> Checker<'a> {
    pub(super) fn type_in_debugger(&mut self, node: Md) {
        let (graph, kind) = (self.graph, self.graph.kind(node));
        // A member is judged in its struct.
        if graph.tag(node) != DW_TAG_member {
            self.used_as_type(Site::Field(node, F::BaseType), graph.link(node, F::BaseType));
        }
        self.used_as_type(Site::Field(node, F::Type), graph.link(node, F::Type));
        match kind {
            Kind::BasicType => self.basic_size(node),
            Kind::DerivedType if graph.tag(node) == DW_TAG_member => self.member_size(node),
            Kind::DerivedType => self.pointer_size(node),
            Kind::CompositeType => self.composite(node),
            Kind::SubroutineType => self.signature(node, F::Types),
            Kind::Subprogram => self.signature(node, F::ThrownTypes),
            Kind::GlobalVariable => self.static_member(node),
            _ => {}
        }
    }

    /// LLVM has members, base classes and variants in its class of types. DWARF has not.
    fn used_as_type(&mut self, site: Site, ty: Option<Md>) {
        let Some(ty) = ty.filter(|&ty| self.graph.kind(ty).is(Class::TYPE)) else { return };
        let cure = match self.graph.tag(ty) {
            DW_TAG_member | DW_TAG_variable | DW_TAG_inheritance | DW_TAG_friend => {
                "use its 'baseType', or mend its 'tag'"
            }
            // This is how Fortran describes a namelist.
            DW_TAG_namelist if self.is(self.first_elements(ty).next(), Class::VARIABLE) => {
                return;
            }
            DW_TAG_variant_part | DW_TAG_variant | DW_TAG_namelist => {
                "use a struct that has it, or mend its 'tag'"
            }
            _ => return,
        };
        let tag = crate::check::naming::tag(self.graph.tag(ty));
        let fault = format!(
            "{} has {} as a type, and that is a {tag}",
            self.show(site.node()),
            self.show(ty)
        );
        self.warn(
            Rule::NOT_A_TYPE,
            site,
            fault,
            "the DWARF is invalid and a debugger shows no value",
            cure,
        );
    }

    fn signature(&mut self, node: Md, field: F) {
        let Some(list) = self.graph.link(node, field).filter(|&it| self.first(it, Role::Types))
        else {
            return;
        };
        let types = self.graph.list(node, field);
        for (index, &ty) in types.iter().enumerate() {
            self.used_as_type(Site::Operand(list, index), ty);
            if ty.is_none() && field == F::Types && (1..types.len() - 1).contains(&index) {
                let fault =
                    format!("parameter {index} of {} is null and is not the last", self.show(node));
                let cure = "give it a type, or leave it out if it has no value";
                self.warn(
                    Rule::VOID_PARAMETER,
                    Site::Operand(list, index),
                    fault,
                    "a debugger takes it for '...'",
                    cure,
                );
            }
        }
    }

    fn static_member(&mut self, variable: Md) {
        if let Some(member) = self.graph.link(variable, F::Declaration)
            && self.graph.kind(member) == Kind::DerivedType
            && !(matches!(self.graph.tag(member), DW_TAG_member | DW_TAG_variable)
                && self.graph.flags(member).contains(DIFlagStaticMember))
        {
            let fault = format!(
                "'declaration' of {} is {}, which is no static member",
                self.show(variable),
                self.show(member)
            );
            let cure = "expected a member with DIFlagStaticMember, or no 'declaration'";
            self.warn(
                Rule::STATIC_MEMBER,
                Site::Field(variable, F::Declaration),
                fault,
                "a debugger cannot find the variable",
                cure,
            );
        }
    }

    fn composite(&mut self, ty: Md) {
        self.identifier(ty);
        let tag = self.graph.tag(ty);
        match tag {
            DW_TAG_enumeration_type => self.enumeration_size(ty),
            DW_TAG_array_type => self.array_size(ty),
            _ => self.defined_forward(ty),
        }
        let discriminator = self.graph.link(ty, F::Discriminator);
        discriminator
            .into_iter()
            .for_each(|it| self.element(ty, it, Site::Field(ty, F::Discriminator)));
        if let Some(other) =
            self.graph.link(ty, F::Specification).filter(|&it| self.graph.tag(it) != tag)
        {
            let fault = format!("'specification' of {} is {}", self.show(ty), self.show(other));
            let cure = "expected a type with the same tag";
            self.warn(
                Rule::OPERAND_KIND,
                Site::Field(ty, F::Specification),
                fault,
                "the DWARF is invalid",
                cure,
            );
        }
        let Some(list) = self.graph.link(ty, F::Elements).filter(|&it| self.first(it, Role::Parts))
        else {
            return;
        };
        let elements = self.graph.list(ty, F::Elements);
        for (index, &element) in elements.iter().enumerate() {
            element.into_iter().for_each(|it| self.element(ty, it, Site::Operand(list, index)));
        }
        match tag {
            DW_TAG_enumeration_type => self.enumerators_fit(ty),
            DW_TAG_variant_part => self.discriminants(ty),
            DW_TAG_structure_type | DW_TAG_class_type | DW_TAG_union_type => self.members_fit(ty),
            _ => {}
        }
    }

    fn defined_forward(&mut self, ty: Md) {
        let graph = self.graph;
        let is_data = |&it: &Md| {
            graph.tag(it) == DW_TAG_member && !graph.flags(it).contains(DIFlagStaticMember)
        };
        if graph.flags(ty).contains(DIFlagFwdDecl) && self.first_elements(ty).any(|it| is_data(&it))
        {
            let fault = format!("{} has members and DIFlagFwdDecl", self.show(ty));
            let cure = "take the flag off a definition";
            self.warn(
                Rule::DEFINED_FORWARD,
                Site::Field(ty, F::Flags),
                fault,
                "a debugger shows it as incomplete",
                cure,
            );
        }
    }

    /// For rules that judge each type, though many may share one long list.
    pub(super) fn first_elements(&self, ty: Md) -> impl Iterator<Item = Md> + use<'a> {
        self.graph.list(ty, F::Elements).iter().take(32).flatten().copied()
    }

    fn element(&mut self, ty: Md, element: Md, site: Site) {
        let (kind, tag) = (self.graph.kind(element), self.graph.tag(element));
        // The members of one variant come in a node of their own.
        let is_variant = |&base: &Md| {
            (self.graph.tag(ty), self.graph.tag(base)) == (DW_TAG_variant_part, DW_TAG_variant)
        };
        let base = self
            .graph
            .link(element, F::BaseType)
            .filter(|it| tag == DW_TAG_member && !is_variant(it));
        self.used_as_type(Site::Field(element, F::BaseType), base);
        let expected = match (self.graph.tag(ty), tag) {
            _ if self.is_stand_in(element) || kind == Kind::GenericNode => return,
            (DW_TAG_array_type, DW_TAG_subrange_type | DW_TAG_generic_subrange) => return,
            (DW_TAG_array_type, _) => "expected a DISubrange",
            (DW_TAG_namelist, _) | (_, DW_TAG_subprogram) => return,
            (DW_TAG_enumeration_type, DW_TAG_enumerator) => return,
            (DW_TAG_enumeration_type, _) => "expected a DIEnumerator",
            (_, DW_TAG_member | DW_TAG_inheritance | DW_TAG_friend | DW_TAG_APPLE_property) => {
                return;
            }
            // CodeView lists the types that a class declares, and the shape of its table of methods.
            _ if kind == Kind::CompositeType
                || kind == Kind::DerivedType && tag == DW_TAG_variable =>
            {
                return;
            }
            (_, DW_TAG_typedef | DW_TAG_template_alias) => return,
            _ if self.is_method_table(element) => return,
            _ if kind.is(Class::TYPE) => "make a member that has it as its 'baseType'",
            _ => "expected a member, a base class or a method",
        };
        let fault = format!("{} has {} as an element", self.show(ty), self.show(element));
        self.warn(Rule::STRAY_ELEMENT, site, fault, "a debugger does not show it", expected);
    }

    /// Several units can have equal definitions, and a declaration stands for any.
    fn identifier(&mut self, ty: Md) {
        let graph = self.graph;
        let Some(identifier) = graph.link(ty, F::Identifier) else { return };
        if graph.flags(ty).contains(DIFlagFwdDecl) {
            return;
        }
        let first = *self.debugger.definitions.entry(identifier).or_insert(ty);
        let essentials = |ty| {
            (graph.link(ty, F::Name), graph.number(ty, F::Size), graph.tag(ty) == DW_TAG_union_type)
        };
        if (essentials(first) != essentials(ty) || self.data_differs(first, ty))
            && !super::is_made_up(graph.text(ty, F::Name))
        {
            let identifier = Quoted(graph.text(ty, F::Identifier));
            let fault = format!(
                "{} and {} differ, and both have the identifier {identifier}",
                self.show(first),
                self.show(ty)
            );
            let cure = "give each type its own, or none";
            self.warn(
                Rule::SHARED_IDENTIFIER,
                Site::Field(ty, F::Identifier),
                fault,
                "the optimiser and the linker take one for the other",
                cure,
            );
        }
    }

    /// Units differ in the methods that they have come to need.
    fn data_differs(&self, one: Md, other: Md) -> bool {
        let graph = self.graph;
        let data = |ty| {
            let data = self.first_elements(ty).take_while(|&it| graph.kind(it) != Kind::Subprogram);
            data.map(|it| (graph.link(it, F::Name), graph.number(it, F::Offset)))
        };
        one != other && data(one).zip(data(other)).any(|(one, other)| one != other)
    }

    fn discriminants(&mut self, part: Md) {
        let mut variants = IdMap::default();
        for &variant in self.graph.list(part, F::Elements).iter().flatten() {
            if let Some(value) = self.constant_in(variant, F::ExtraData)
                && let first = *variants.entry(value).or_insert(variant)
                && first != variant
            {
                let [first, second, value] = [first, variant, value].map(|it| self.show(it));
                let fault = format!("{first} and {second} both have the discriminant {value}");
                let cure = "give each variant its own";
                self.warn(
                    Rule::DISCRIMINANT,
                    Site::Field(variant, F::ExtraData),
                    fault,
                    "a debugger shows the wrong variant or none",
                    cure,
                );
            }
        }
    }
}
