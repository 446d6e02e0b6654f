//! Instructions on memory: the sizes of their types, and what makes them atomic.

use super::{Checker, Rule};
use crate::code::{Access, AtomicOrdering, Detail, Opcode, Operator, SyncScope, TypeFamily};
use crate::code::{TypeId, TypeKind, ValueId};

/// In the order in which a part decides for the whole.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Size {
    /// Also for a type that cannot be judged.
    Fixed,
    Scalable,
    Unknown,
}

/// The orderings that an atomic instruction can have.
fn orderings(opcode: Opcode) -> &'static [AtomicOrdering] {
    use AtomicOrdering::*;
    match opcode {
        Opcode::Load => &[Unordered, Monotonic, Acquire, SequentiallyConsistent],
        Opcode::Store => &[Unordered, Monotonic, Release, SequentiallyConsistent],
        Opcode::Fence => &[Acquire, Release, AcquireRelease, SequentiallyConsistent],
        _ => &[Monotonic, Acquire, Release, AcquireRelease, SequentiallyConsistent],
    }
}

fn ordering_fault(what: &str, found: AtomicOrdering, allowed: &[AtomicOrdering]) -> Option<String> {
    (!allowed.contains(&found)).then(|| {
        let found = Some(found.word()).filter(|word| !word.is_empty()).unwrap_or("none");
        let allowed = Vec::from_iter(allowed.iter().map(|it| it.word())).join(", ");
        format!("has {found} as its {what}; expected one of {allowed}")
    })
}

impl Checker<'_> {
    #[inline]
    pub(super) fn memory(&mut self, id: ValueId, operator: Operator) {
        let ir = self.ir;
        match operator.detail {
            Detail::Allocation(ty, _) => self.needs_size(id, "allocates", ty),
            Detail::Address(ty) => {
                self.needs_size(id, "indexes", ty);
                let is_struct = matches!(ir.types.structure(ty), TypeKind::Struct { .. });
                if is_struct && self.size(ty) == Size::Scalable {
                    let ty = ir.types.shown(ty);
                    let fault =
                        format!("indexes {ty}, whose offsets depend on vscale; load it whole");
                    self.fault(Rule::UNSIZED_TYPE, id, fault);
                }
            }
            Detail::Access(access) => {
                let accessed = match (operator.opcode, ir.operands(id)) {
                    (Opcode::Load, _) => Some(id),
                    (Opcode::Store, &[value, _]) | (_, &[_, value, ..]) => Some(value),
                    _ => None,
                };
                let ty = accessed.and_then(|value| self.known_type(value));
                if let Some(ty) = ty {
                    self.needs_size(id, "accesses", ty);
                }
                self.atomic(id, operator.opcode, access, ty);
            }
            _ => {}
        }
    }

    /// `verb` says what the instruction or the global does with the type.
    #[inline]
    pub(super) fn needs_size(&mut self, value: ValueId, verb: &str, ty: TypeId) {
        if self.size(ty) == Size::Unknown {
            let types = &self.ir.types;
            let advice = match types.has_named_part(ty) {
                true => "give each struct in it a body",
                false => "expected a type that memory can hold",
            };
            let fault = format!("{verb} {}, which has no size; {advice}", types.shown(ty));
            self.fault(Rule::UNSIZED_TYPE, value, fault);
        }
    }

    #[inline]
    pub(super) fn size(&mut self, ty: TypeId) -> Size {
        self.known_size(ty).unwrap_or_else(|| self.size_of_aggregate(ty))
    }

    #[inline]
    fn known_size(&self, ty: TypeId) -> Option<Size> {
        let types = &self.ir.types;
        match types.structure(ty) {
            TypeKind::Array { .. } | TypeKind::Struct { .. } => self.code.sizes.get(&ty).copied(),
            TypeKind::Vector { scalable: true, .. } => Some(Size::Scalable),
            // A caller's text may name a struct that is defined only where that text ends up.
            TypeKind::Named { .. } if types.is_only_mentioned(ty) => Some(Size::Fixed),
            TypeKind::Named { .. } | TypeKind::Token => Some(Size::Unknown),
            _ => Some(Size::Fixed),
        }
    }

    /// Named structs nest without limit, so this takes a worklist.
    fn size_of_aggregate(&mut self, root: TypeId) -> Size {
        let (types, mut pending) = (&self.ir.types, vec![(root, false)]);
        while let Some((ty, has_parts)) = pending.pop() {
            let kind = types.structure(ty);
            if has_parts {
                let worst = kind.parts().filter_map(|part| self.known_size(part)).max();
                let size = match (worst.unwrap_or(Size::Fixed), kind) {
                    // Only a tuple of one scalable vector type has a layout.
                    (Size::Scalable, TypeKind::Struct { elements, .. })
                        if elements.iter().any(|&it| !types.same(it, elements[0])) =>
                    {
                        Size::Unknown
                    }
                    (size, _) => size,
                };
                self.code.sizes.insert(ty, size);
            } else if self.known_size(ty).is_none() {
                pending.push((ty, true));
                pending.extend(kind.parts().map(|part| (part, false)));
            }
        }
        self.code.sizes[&root]
    }

    #[inline]
    fn atomic(&mut self, id: ValueId, opcode: Opcode, access: Access, ty: Option<TypeId>) {
        use AtomicOrdering::{Acquire, Monotonic, NotAtomic, SequentiallyConsistent};
        if access.ordering == NotAtomic && matches!(opcode, Opcode::Load | Opcode::Store) {
            if access.scope != SyncScope::SYSTEM {
                let fault = "has a synchronisation scope but is not atomic; give it an ordering";
                self.fault(Rule::ATOMIC, id, fault);
            }
            return;
        }
        if let Some(fault) = ordering_fault("ordering", access.ordering, orderings(opcode)) {
            // LLVM's verifier leaves these to assertions.
            match (opcode, access.ordering) {
                (Opcode::CmpXchg, _) | (Opcode::AtomicRMW, NotAtomic) => {
                    self.unreadable(Rule::ATOMIC, id, fault);
                }
                _ => self.fault(Rule::ATOMIC, id, fault),
            }
        }
        let on_failure = [Monotonic, Acquire, SequentiallyConsistent];
        if opcode == Opcode::CmpXchg
            && let Some(fault) = ordering_fault("ordering on failure", access.failure, &on_failure)
        {
            self.unreadable(Rule::ATOMIC, id, fault);
        }
        if let Some(ty) = ty
            && let Some(expected) = self.atomic_type_fault(opcode, access, ty)
        {
            let fault = format!("is atomic on {}; expected {expected}", self.ir.types.shown(ty));
            self.fault(Rule::ATOMIC, id, fault);
        }
    }

    /// What the type of an atomic access should have been.
    fn atomic_type_fault(
        &self,
        opcode: Opcode,
        access: Access,
        ty: TypeId,
    ) -> Option<&'static str> {
        let types = &self.ir.types;
        let (family, lanes) = (types.family(ty), types.lanes(ty));
        let is_scalar = family.is_some() && lanes.is_none();
        let bits = u64::from(types.scalar_bits(ty)) * u64::from(lanes.map_or(1, |lanes| lanes.0));
        match opcode {
            Opcode::CmpXchg if !is_scalar || family == Some(TypeFamily::Float) => {
                Some("an integer or a pointer, so cast it to one")
            }
            Opcode::AtomicRMW if !is_scalar && !access.update.is_on_floats() => {
                Some("an integer, a floating-point number or a pointer")
            }
            _ if family.is_none() => Some("a number, a pointer or a vector of them"),
            _ if family != Some(TypeFamily::Pointer) && (bits < 8 || !bits.is_power_of_two()) => {
                Some("a size of 8 bits or a greater power of two, so widen it")
            }
            _ => None,
        }
    }
}
