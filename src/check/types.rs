//! The rules for types and their bounds.

use super::{Checker, Role, Site};
use crate::dwarf::*;
use crate::graph::Md;
use crate::schema::{Class, Field as F, Kind};

const DERIVED_TAGS: &[Tag] = &[
    DW_TAG_typedef,
    DW_TAG_pointer_type,
    DW_TAG_ptr_to_member_type,
    DW_TAG_reference_type,
    DW_TAG_rvalue_reference_type,
    DW_TAG_const_type,
    DW_TAG_immutable_type,
    DW_TAG_volatile_type,
    DW_TAG_restrict_type,
    DW_TAG_atomic_type,
    DW_TAG_LLVM_ptrauth_type,
    DW_TAG_member,
    DW_TAG_inheritance,
    DW_TAG_friend,
    DW_TAG_set_type,
    DW_TAG_template_alias,
];

const COMPOSITE_TAGS: &[Tag] = &[
    DW_TAG_array_type,
    DW_TAG_structure_type,
    DW_TAG_union_type,
    DW_TAG_enumeration_type,
    DW_TAG_class_type,
    DW_TAG_variant_part,
    DW_TAG_variant,
    DW_TAG_namelist,
];

impl Checker<'_> {
    pub(super) fn subrange(&mut self, md: Md) {
        if self.has(md, F::Count) {
            self.forbid(md, F::UpperBound, "a subrange without a 'count'");
        }
        if self.graph.kind(md) == Kind::GenericSubrange {
            self.require(md, F::LowerBound, "a generic subrange");
            self.require(md, F::Stride, "a generic subrange");
        } else if let Some(count) =
            self.graph.link(md, F::Count).and_then(|n| self.graph.integer(n))
            && count.signed() < -1
        {
            report!(
                self,
                VALUE,
                Site::Field(md, F::Count),
                "'count' of {} is {}; expected at least 0, or -1 for an unknown length",
                self.show(md),
                count.signed()
            );
        }
    }

    fn encoding(&self, md: Md) -> Encoding {
        Encoding(self.graph.number(md, F::Encoding) as u32)
    }

    pub(super) fn constant_size(&mut self, md: Md) {
        let size = self.graph.link(md, F::Size);
        if self.is(size, Class::VARIABLE) || self.is(size, Kind::Expression) {
            self.wrong_kind(md, F::Size, &"an integer");
        }
    }

    pub(super) fn basic_type(&mut self, md: Md) {
        self.constant_size(md);
        if self.graph.kind(md) == Kind::FixedPointType {
            return self.fixed_point_type(md);
        }
        self.tag_among(md, &[DW_TAG_base_type, DW_TAG_unspecified_type, DW_TAG_string_type]);
        if self.graph.tag(md) == DW_TAG_base_type && !self.has(md, F::Encoding) {
            report!(
                self,
                MISSING_ENCODING,
                Site::Field(md, F::Encoding),
                "{} has no 'encoding', so a debugger cannot show its values; expected one such as \
                 DW_ATE_signed",
                self.show(md)
            );
        }
    }

    fn fixed_point_type(&mut self, md: Md) {
        self.tag_among(md, &[DW_TAG_base_type]);
        if ![DW_ATE_signed_fixed, DW_ATE_unsigned_fixed].contains(&self.encoding(md)) {
            let (site, node) = (Site::Field(md, F::Encoding), self.show(md));
            let expected = "DW_ATE_signed_fixed or DW_ATE_unsigned_fixed";
            report!(self, VALUE, site, "{node} has the wrong 'encoding'; expected {expected}");
        }
        if self.graph.number(md, F::Kind) == u64::from(DIFixedPointRational) {
            self.forbid(md, F::Factor, "the kinds Binary and Decimal");
        } else {
            self.forbid(md, F::Numerator, "the kind Rational");
            self.forbid(md, F::Denominator, "the kind Rational");
        }
    }

    pub(super) fn derived_type(&mut self, md: Md) {
        let tag = self.graph.tag(md);
        if tag != DW_TAG_variable {
            self.tag_among(md, DERIVED_TAGS);
        } else if !self.graph.flags(md).contains(DIFlagStaticMember) {
            let (site, node) = (Site::Field(md, F::Tag), self.show(md));
            report!(self, TAG, site, "{node} has tag DW_TAG_variable but no DIFlagStaticMember");
        }
        if ![DW_TAG_pointer_type, DW_TAG_reference_type, DW_TAG_rvalue_reference_type]
            .contains(&tag)
        {
            self.forbid(md, F::DwarfAddressSpace, "a pointer or a reference");
        }
        if let Some(extra) = self.graph.link(md, F::ExtraData) {
            self.since(22, |this| this.extra_data(md, extra));
        }
        if tag == DW_TAG_set_type
            && let Some(base) = self.graph.link(md, F::BaseType)
            && self.is(Some(base), Class::TYPE)
            && !self.is_ordinal(base)
        {
            let expected = "an enumeration, a subrange, or an integer, character or boolean type";
            self.wrong_kind(md, F::BaseType, &expected);
        }
    }

    fn extra_data(&mut self, md: Md, extra: Md) {
        const OF_MEMBER: Class = Class::of(
            "a constant, a tuple of one constant, a string or a DIObjCProperty",
            &[Kind::Constant, Kind::String, Kind::ObjCProperty],
        );
        let is_wrapped = self.graph.kind(extra) == Kind::Tuple
            && matches!(self.graph.operands(extra), &[only] if self.is(only, Kind::Constant));
        let class = match self.graph.tag(md) {
            tag if tag == DW_TAG_ptr_to_member_type => Class::TYPE,
            tag if tag == DW_TAG_template_alias => Kind::Tuple.class(),
            _ if is_wrapped => return,
            tag if [DW_TAG_member, DW_TAG_inheritance, DW_TAG_variable].contains(&tag) => OF_MEMBER,
            _ => return,
        };
        if !self.fits(extra, class) {
            self.wrong_kind(md, F::ExtraData, &class);
        }
    }

    pub(super) fn is_enumeration(&self, ty: Option<Md>) -> bool {
        self.is(ty, Kind::CompositeType)
            && ty.is_some_and(|ty| self.graph.tag(ty) == DW_TAG_enumeration_type)
    }

    /// Whether there can be a set of the type's values.
    fn is_ordinal(&self, ty: Md) -> bool {
        let encodings = [
            DW_ATE_signed,
            DW_ATE_unsigned,
            DW_ATE_signed_char,
            DW_ATE_unsigned_char,
            DW_ATE_boolean,
        ];
        self.fits(ty, Kind::SubrangeType)
            || self.is_enumeration(Some(ty))
            || self.is(Some(ty), Class::BASIC_TYPE) && encodings.contains(&self.encoding(ty))
    }

    pub(super) fn composite_type(&mut self, md: Md) {
        let (tag, flags) = (self.graph.tag(md), self.graph.flags(md));
        self.tag_among(md, COMPOSITE_TAGS);
        self.reference_flags(md);
        self.template_parameters(md);
        self.since(20, |this| {
            this.elements((md, F::Elements), Role::Elements, "a node", |_, element| {
                element.is_some()
            })
        });
        if flags.contains(DIFlagReservedBit4) {
            let (site, node) = (Site::Field(md, F::Flags), self.show(md));
            let flag = "DIFlagReservedBit4 (once DIFlagBlockByrefStruct)";
            report!(self, FLAGS, site, "{node} has {flag}, which LLVM no longer supports");
        }
        let is_subrange =
            |md: Md| self.graph.tag(md) == DW_TAG_subrange_type || self.is_stand_in(md);
        if flags.contains(DIFlagVector)
            && !matches!(self.graph.list(md, F::Elements), &[Some(only)] if is_subrange(only))
        {
            let (site, node) = (Site::Field(md, F::Elements), self.show(md));
            report!(
                self,
                ELEMENT_KIND,
                site,
                "{node} is a vector; expected one subrange in 'elements'"
            );
        }
        if tag != DW_TAG_variant_part {
            self.forbid(md, F::Discriminator, "a variant part");
        }
        if tag == DW_TAG_array_type {
            self.since(18, |this| this.require(md, F::BaseType, "an array"));
        } else {
            for field in [F::DataLocation, F::Associated, F::Allocated, F::Rank] {
                self.forbid(md, field, "an array");
            }
        }
    }

    pub(super) fn subroutine_type(&mut self, md: Md) {
        self.reference_flags(md);
        self.elements((md, F::Types), Role::Signature, "a DIType, or null for void", |this, ty| {
            ty.is_none() || this.is(ty, Class::TYPE)
        });
    }

    pub(super) fn template_parameters(&mut self, md: Md) {
        let list = (md, F::TemplateParams);
        self.elements_of(list, Role::TemplateParameters, Class::TEMPLATE_PARAMETER);
    }

    pub(super) fn reference_flags(&mut self, md: Md) {
        for (one, other) in [
            (DIFlagLValueReference, DIFlagRValueReference),
            (DIFlagTypePassByValue, DIFlagTypePassByReference),
        ] {
            if self.graph.flags(md).contains(one | other) {
                let [one, other] = [one, other].map(|flag| flag.name().unwrap_or_default());
                let (site, node) = (Site::Field(md, F::Flags), self.show(md));
                report!(
                    self,
                    FLAGS,
                    site,
                    "{node} has both {one} and {other}; expected at most one"
                );
            }
        }
    }
}
