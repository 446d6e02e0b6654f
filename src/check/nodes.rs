//! The rules for each kind of node, beyond the kinds of its operands. Types are in `types.rs`.
//!
//! The graph itself refuses a uniqued unit, definition or assignment id.

use super::{Checker, Role, Rule, Site, naming};
use crate::dwarf::*;
use crate::graph::{Datum, Md, expression_fault};
use crate::schema::{Class, Field as F, Kind};

impl Checker<'_> {
    #[inline]
    pub(super) fn meaning(&mut self, md: Md) {
        match self.graph.kind(md) {
            Kind::Tuple => self.since(22, |this| this.trip_count(md)),
            Kind::Location | Kind::LexicalBlockFile => self.scope_is_definition(md),
            Kind::LexicalBlock => {
                self.scope_is_definition(md);
                self.needs(md, F::Column, F::Line);
            }
            Kind::Expression => self.expression(md, None),
            Kind::GlobalVariableExpression => self.global_expression(md),
            Kind::GenericNode if self.graph.tag(md) == Tag(0) => {
                report!(self, TAG, Site::Field(md, F::Tag), "{} has tag 0", self.show(md));
            }
            Kind::Subrange | Kind::GenericSubrange => self.subrange(md),
            Kind::BasicType | Kind::FixedPointType => self.basic_type(md),
            Kind::SubrangeType => self.constant_size(md),
            Kind::StringType => self.tag_among(md, &[DW_TAG_string_type]),
            Kind::DerivedType => self.derived_type(md),
            Kind::CompositeType => self.composite_type(md),
            Kind::SubroutineType => self.subroutine_type(md),
            Kind::File => self.checksum(md),
            Kind::CompileUnit => self.unit(md),
            Kind::Subprogram => self.subprogram(md),
            Kind::Module => self.require(md, F::Name, "every module"),
            Kind::TemplateValueParameter => self.tag_among(
                md,
                &[
                    DW_TAG_template_value_parameter,
                    DW_TAG_GNU_template_template_param,
                    DW_TAG_GNU_template_parameter_pack,
                ],
            ),
            Kind::GlobalVariable if self.has(md, F::IsDefinition) => {
                self.require(md, F::Type, "a definition");
            }
            Kind::LocalVariable => self.local_variable(md),
            Kind::ImportedEntity => {
                self.tag_among(md, &[DW_TAG_imported_module, DW_TAG_imported_declaration]);
            }
            Kind::Macro => {
                self.macro_type(md, &[DW_MACINFO_define, DW_MACINFO_undef]);
                self.require(md, F::Name, "every macro");
            }
            Kind::MacroFile => {
                self.macro_type(md, &[DW_MACINFO_start_file]);
                self.elements_of((md, F::Nodes), Role::Macros, Class::MACRO_NODE);
            }
            _ => {}
        }
    }

    /// Whether a field is set: an operand that is not null, or a number that is not its default.
    pub(super) fn has(&self, md: Md, field: F) -> bool {
        let optional = || self.graph.kind(md).find(field).is_some_and(|(row, _)| row.optional);
        match self.graph.field(md, field) {
            None | Some(Datum::Absent) => false,
            Some(Datum::Unsigned(0)) => optional(),
            Some(Datum::Operand(operand)) => self.graph.bytes(operand) != Some(b""),
            Some(_) => true,
        }
    }

    /// Reports a field that is not set, though `who` needs it.
    pub(super) fn require(&mut self, md: Md, field: F, who: &str) {
        if !self.has(md, field) {
            let site = Site::Field(md, field);
            report!(
                self,
                MISSING_FIELD,
                site,
                "{} has no '{field}'; {who} needs one",
                self.show(md)
            );
        }
    }

    /// Reports a field that is set, though it is only for `whom`.
    pub(super) fn forbid(&mut self, md: Md, field: F, whom: &str) {
        if self.has(md, field) {
            let (site, node) = (Site::Field(md, field), self.show(md));
            report!(self, MISPLACED_FIELD, site, "{node} has '{field}', which is only for {whom}");
        }
    }

    fn needs(&mut self, md: Md, field: F, needed: F) {
        if self.has(md, field) && !self.has(md, needed) {
            let (site, node) = (Site::Field(md, field), self.show(md));
            report!(self, MISSING_FIELD, site, "{node} has a '{field}' but no '{needed}'");
        }
    }

    pub(super) fn tag_among(&mut self, md: Md, tags: &[Tag]) {
        let tag = self.graph.tag(md);
        if !tags.contains(&tag) {
            report!(
                self,
                TAG,
                Site::Field(md, F::Tag),
                "{} has tag {}; expected {}{}",
                self.show(md),
                naming::tag(tag),
                if tags.len() > 1 { "one of " } else { "" },
                Vec::from_iter(tags.iter().map(|&tag| naming::tag(tag))).join(", ")
            );
        }
    }

    fn macro_type(&mut self, md: Md, types: &[MacroType]) {
        if !types.contains(&MacroType(self.graph.number(md, F::Type) as u32)) {
            let expected = Vec::from_iter(types.iter().filter_map(|ty| ty.name())).join(" or ");
            let (site, node) = (Site::Field(md, F::Type), self.show(md));
            report!(self, TAG, site, "{node} has the wrong 'type'; expected {expected}");
        }
    }

    /// Whether a node is marked as one that the compiler made up.
    pub(super) fn is_artificial(&self, md: Md) -> bool {
        self.graph.flags(md).contains(DIFlagArtificial)
    }

    pub(super) fn is_definition(&self, subprogram: Md) -> bool {
        SubprogramFlags(self.graph.number(subprogram, F::SpFlags) as u32)
            .contains(DISPFlagDefinition)
    }

    #[inline]
    fn scope_is_definition(&mut self, md: Md) {
        if let Some(scope) = self.graph.link(md, F::Scope)
            && self.graph.kind(scope) == Kind::Subprogram
            && !self.is_definition(scope)
            && !self.is_stand_in(scope)
        {
            // Every location in the subprogram has the same fault, and the same cure.
            report!(
                self,
                SCOPE_DECLARATION,
                Site::Field(md, F::Scope),
                "a {} has {} as its scope, which is a declaration; expected a subprogram with \
                 DISPFlagDefinition",
                self.graph.kind(md),
                self.show(scope)
            );
        }
    }

    /// An expression has no place of its own in a file, so it is found through its `user`.
    pub(super) fn expression(&mut self, md: Md, user: Option<Md>) {
        let Some(fault) = expression_fault(&self.graph.elements(md)) else { return };
        let Some(user) = user else {
            return report!(self, EXPRESSION, Site::Node(md), "in {}, {fault}", self.show(md));
        };
        let field = self.graph.kind(user).fields().find(|&f| self.graph.link(user, f) == Some(md));
        let site = field.map_or(Site::Node(user), |field| Site::Field(user, field));
        report!(self, EXPRESSION, site, "in an expression of {}, {fault}", self.show(user));
    }

    fn global_expression(&mut self, md: Md) {
        self.require(md, F::Var, "every DIGlobalVariableExpression");
        if let Some((variable, expression)) =
            self.graph.link(md, F::Var).zip(self.graph.link(md, F::Expr))
        {
            self.fragment(variable, expression, Site::Field(md, F::Expr));
        }
    }

    fn checksum(&mut self, file: Md) {
        let kind = ChecksumKind(self.graph.number(file, F::ChecksumKind) as u32);
        let lengths = [(DICSK_MD5, 32), (DICSK_SHA1, 40), (DICSK_SHA256, 64)];
        let Some((_, length)) = lengths.into_iter().find(|&(other, _)| other == kind) else {
            return;
        };
        let digits = self.graph.text(file, F::Checksum);
        if digits.len() != length || !digits.iter().all(u8::is_ascii_hexdigit) {
            report!(
                self,
                VALUE,
                Site::Field(file, F::Checksum),
                "the checksum of {} is {}; expected {length} hexadecimal digits for {}",
                self.show(file),
                crate::error::Quoted(digits),
                kind.name().unwrap_or_default()
            );
        }
    }

    fn unit(&mut self, md: Md) {
        self.walk.units.push((md, self.report.holder));
        if let Some(file) = self.graph.link(md, F::File).filter(|&f| self.is(Some(f), Kind::File)) {
            self.require(file, F::Filename, "the file of a compile unit");
        }
        self.elements((md, F::Enums), Role::Enums, "an enumeration type", |this, ty| {
            this.is_enumeration(ty)
        });
        let expected = "a DIType or the declaration of a subprogram";
        self.elements((md, F::RetainedTypes), Role::RetainedTypes, expected, |this, ty| {
            this.is(ty, Class::TYPE)
                || this.is(ty, Kind::Subprogram) && !ty.is_some_and(|ty| this.is_definition(ty))
        });
        self.elements_of((md, F::Globals), Role::Globals, Kind::GlobalVariableExpression);
        self.elements_of((md, F::Imports), Role::Imports, Kind::ImportedEntity);
        self.elements_of((md, F::Macros), Role::Macros, Class::MACRO_NODE);
    }

    fn subprogram(&mut self, md: Md) {
        self.needs(md, F::Line, F::File);
        self.reference_flags(md);
        self.template_parameters(md);
        self.elements_of((md, F::ThrownTypes), Role::ThrownTypes, Class::TYPE);
        self.retained_nodes(md);
        if !self.is_definition(md) {
            self.forbid(md, F::Unit, "a definition");
            self.forbid(md, F::Declaration, "a definition");
            if self.graph.flags(md).contains(DIFlagAllCallsDescribed) {
                let (site, node) = (Site::Field(md, F::Flags), self.show(md));
                let only = "DIFlagAllCallsDescribed, which is only for a definition";
                report!(self, FLAGS, site, "{node} has {only}");
            }
            return;
        }
        self.require(md, F::Unit, "a definition");
        if self.graph.link(md, F::Declaration).is_some_and(|other| self.is_definition(other)) {
            self.wrong_kind(md, F::Declaration, &"a subprogram that is not a definition");
        }
        // From LLVM 23 on, that is a row in the table of differences.
        if !self.has(md, F::Type) && self.standard.is_before(23) {
            let fault = format!("{} is a definition without a 'type'", self.show(md));
            let outcome = "a debugger knows nothing of its result";
            self.warn(
                Rule::MISSING_TYPE,
                Site::Field(md, F::Type),
                fault,
                outcome,
                "give it a DISubroutineType",
            );
        }
    }

    fn retained_nodes(&mut self, subprogram: Md) {
        const RETAINED: Class =
            Class::of("", &[Kind::LocalVariable, Kind::Label, Kind::ImportedEntity]);
        let Some(list) = self.graph.link(subprogram, F::RetainedNodes) else { return };
        // A list that two subprograms share is wrong for one of them from its first node on.
        let limit = if self.judged(list, Role::RetainedNodes) { 1 } else { usize::MAX };
        let (graph, takes_entities) = (self.graph, self.standard.admits(23));
        let is_entity = |node: Md| {
            graph.kind(node).is(Class::TYPE) || graph.kind(node) == Kind::GlobalVariableExpression
        };
        let nodes = graph.list(subprogram, F::RetainedNodes).iter().take(limit);
        let expected = match nodes.clone().flatten().any(|&node| is_entity(node)) {
            _ if !self.standard.is_before(23) => "a variable, a label, an import or a type",
            true => {
                "a DILocalVariable, a DILabel or a DIImportedEntity, though LLVM 23 takes static variables and types too"
            }
            false => "a DILocalVariable, a DILabel or a DIImportedEntity",
        };
        let is_retained = |this: &Self, node| {
            this.is(node, RETAINED) || takes_entities && node.is_some_and(is_entity)
        };
        self.elements((subprogram, F::RetainedNodes), Role::RetainedNodes, expected, is_retained);
        for (index, &node) in nodes.enumerate() {
            let Some(node) = node.filter(|_| is_retained(self, node)) else { continue };
            let scoped = graph.link(node, F::Var).unwrap_or(node);
            let (scope, owner) = (graph.link(scoped, F::Scope), self.subprogram_of(scoped));
            let can_be_global = graph.kind(node) == Kind::ImportedEntity || is_entity(node);
            // A broken scope of a variable or a label has its own finding.
            let foreign = match owner {
                Some(owner) => owner != subprogram && !self.is_stand_in(owner),
                None => can_be_global && !scope.is_some_and(|s| self.fits(s, Class::LOCAL_SCOPE)),
            };
            if foreign {
                self.since(22, |this| {
                    report!(
                        this,
                        RETAINED_NODE,
                        Site::Operand(list, index),
                        "{} retains {}, which belongs to {}; expected only its own",
                        this.show(subprogram),
                        this.show(node),
                        this.show(owner.or(scope))
                    )
                });
            }
        }
    }

    fn local_variable(&mut self, md: Md) {
        match self.graph.link(md, F::Type) {
            None => {
                let (site, fault) =
                    (Site::Field(md, F::Type), format!("{} has no 'type'", self.show(md)));
                self.warn(
                    Rule::MISSING_TYPE,
                    site,
                    fault,
                    "a debugger cannot show its value",
                    "give it one",
                );
            }
            ty if self.is(ty, Kind::SubroutineType) => {
                self.wrong_kind(md, F::Type, &"a type of data, such as a pointer to it");
            }
            _ => {}
        }
    }
}
