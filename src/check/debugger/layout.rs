//! Warnings about where the members of a type lie.

use crate::check::{Checker, Rule, Site};
use crate::dwarf::*;
use crate::graph::Md;
use crate::schema::{Class, Field as F, Kind};
use crate::sorting::Arrange;

/// The bits that a member takes up for sure.
#[derive(Clone, Copy)]
struct Bits {
    member: Md,
    start: u64,
    end: u64,
}

impl Checker<'_> {
    /// The size of a member that is stored as its type says. Compilers make up artificial ones,
    /// such as the slots of a coroutine's frame, with less care.
    fn plain_size(&self, member: Md) -> Option<u64> {
        let special = DIFlagBitField | DIFlagStaticMember | DIFlagArtificial;
        let plain = self.graph.kind(member) == Kind::DerivedType
            && self.graph.tag(member) == DW_TAG_member
            && self.graph.flags(member).0 & special.0 == 0;
        Some(self.graph.number(member, F::Size)).filter(|&size| plain && size != 0)
    }

    pub(super) fn member_size(&mut self, member: Md) {
        let Some(size) = self.plain_size(member) else { return };
        let offset = self.graph.number(member, F::Offset);
        if !offset.is_multiple_of(8) {
            let fault = format!("{} has offset {offset} and is no bit field", self.show(member));
            let cure = "offsets are in bits, and only DIFlagBitField allows one inside a byte";
            self.warn(
                Rule::SIZE_UNIT,
                Site::Field(member, F::Offset),
                fault,
                "a debugger reads it at the byte before",
                cure,
            );
        }
        let Some(ty) =
            self.plain_type(member, F::BaseType).filter(|&ty| self.is(Some(ty), Class::TYPE))
        else {
            return;
        };
        let expected = self.graph.number(ty, F::Size);
        // A variant spans its whole enum or only its own fields, as the frontend likes.
        let scope = self.graph.link(member, F::Scope);
        let is_variant = scope.is_some_and(|scope| self.graph.tag(scope) == DW_TAG_variant_part);
        if expected == 0 || expected == size || is_variant || self.is_empty_class(ty) {
            return;
        }
        let advice = match size.checked_mul(8) == Some(expected) {
            true => "sizes and offsets are in bits, not bytes",
            false => "expected the same, or DIFlagBitField",
        };
        report!(
            self,
            MEMBER_SIZE,
            Site::Field(member, F::Size),
            "{} has size {size}, and its type {} has size {expected}; {advice}",
            self.show(member),
            self.show(ty)
        );
    }

    pub(super) fn members_fit(&mut self, ty: Md) {
        // These runtimes lay objects out when the program starts, so every offset may be 0.
        let language = Language(self.graph.number(ty, F::RuntimeLang) as u32);
        if [DW_LANG_ObjC, DW_LANG_ObjC_plus_plus, DW_LANG_Swift].contains(&language)
            || super::is_made_up(self.graph.text(ty, F::Name))
        {
            return;
        }
        let members = self.graph.list(ty, F::Elements).iter().flatten();
        let all: Vec<_> = members.clone().filter_map(|&member| self.bits(member)).collect();
        // Of what is not among those, only the start is sure.
        let graph = self.graph;
        let others = members.filter(|&&it| {
            [DW_TAG_member, DW_TAG_inheritance].contains(&graph.tag(it))
                && graph.flags(it).0 & (DIFlagStaticMember | DIFlagVirtual).0 == 0
        });
        let others = others.map(|&member| {
            let [start, size] = [F::Offset, F::Size].map(|field| graph.number(member, field));
            let size = if graph.flags(member).contains(DIFlagBitField) { size } else { 0 };
            Bits { member, start, end: start.saturating_add(size) }
        });
        let size = graph.number(ty, F::Size);
        let is_computed = graph.link(ty, F::Size).is_some_and(|it| graph.kind(it).is_node());
        if let Some(last) = all.iter().copied().chain(others).max_by_key(|bits| bits.end)
            && !is_computed
            && !graph.flags(ty).contains(DIFlagFwdDecl)
            && last.end > size
        {
            let (member, whole) = (self.show(last.member), self.show(ty));
            let fault = format!("{member} reaches bit {}, and {whole} has size {size}", last.end);
            let cure = "give both their sizes and offsets in bits, as they are stored";
            self.warn(
                Rule::MEMBER_OUTSIDE,
                Site::Field(last.member, F::Offset),
                fault,
                "a debugger shows a wrong value",
                cure,
            );
        }
        if self.graph.tag(ty) != DW_TAG_union_type {
            self.member_overlap(ty, all);
        }
    }

    fn member_overlap(&mut self, ty: Md, mut all: Vec<Bits>) {
        all.arrange_by_key(|bits| bits.start);
        let mut furthest: Option<Bits> = None;
        for bits in all {
            if let Some(earlier) = furthest.filter(|earlier| earlier.end > bits.start)
                && !self.is_same_member(earlier, bits)
            {
                report!(
                    self,
                    MEMBER_OVERLAP,
                    Site::Field(bits.member, F::Offset),
                    "in {}, {} starts at bit {}, inside {}, which has offset {} and size {}",
                    self.show(ty),
                    self.show(bits.member),
                    bits.start,
                    self.show(earlier.member),
                    earlier.start,
                    self.graph.number(earlier.member, F::Size)
                );
            }
            furthest = furthest.filter(|earlier| earlier.end >= bits.end).or(Some(bits));
        }
    }

    fn is_same_member(&self, a: Bits, b: Bits) -> bool {
        let [name, other] = [a, b].map(|bits| self.graph.link(bits.member, F::Name));
        a.member == b.member || name.is_some() && (name, a.start) == (other, b.start)
    }

    fn bits(&mut self, member: Md) -> Option<Bits> {
        let mut size = self.plain_size(member)?;
        let offset = self.graph.link(member, F::Offset);
        let start = if offset.is_some() { self.as_unsigned(offset)? } else { 0 };
        if let Some(ty) =
            self.plain_type(member, F::BaseType).filter(|&ty| self.may_share_storage(ty))
        {
            size = size.min(self.extent(ty));
        }
        (size != 0).then(|| Bits { member, start, end: start.saturating_add(size) })
    }

    fn is_class(&self, ty: Md) -> bool {
        self.graph.kind(ty) == Kind::CompositeType
            && [DW_TAG_structure_type, DW_TAG_class_type, DW_TAG_union_type]
                .contains(&self.graph.tag(ty))
    }

    fn is_empty_class(&mut self, ty: Md) -> bool {
        self.is_class(ty) && self.graph.number(ty, F::Size) <= 8 && self.extent(ty) == 0
    }

    /// Whether other members may lie within one of this type. C++ puts them in an empty class,
    /// and in the padding at the end of any class.
    fn may_share_storage(&mut self, ty: Md) -> bool {
        let of_cpp = DIFlagTypePassByValue | DIFlagTypePassByReference | DIFlagFwdDecl;
        self.is_class(ty) && (self.graph.flags(ty).0 & of_cpp.0 != 0 || self.is_empty_class(ty))
    }

    /// The end of the last member of a class that is not itself of a class.
    fn extent(&mut self, class: Md) -> u64 {
        let Some(list) = self.graph.link(class, F::Elements) else { return 0 };
        if let Some(&known) = self.debugger.extents.get(&list) {
            return known;
        }
        let mut extent = 0;
        for &member in self.graph.list(class, F::Elements).iter().flatten() {
            if let Some(size) = self.plain_size(member)
                && !self.plain_type(member, F::BaseType).is_some_and(|ty| self.is_class(ty))
            {
                extent = extent.max(self.graph.number(member, F::Offset).saturating_add(size));
            }
        }
        self.debugger.extents.insert(list, extent);
        extent
    }
}
