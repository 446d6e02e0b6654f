//! The few questions about code that rules of several files ask.

use super::Checker;
use crate::code::{AttributeIndex, AttributeKind, Opcode, TypeId, TypeKind, ValueId};
use crate::module::{Global, GlobalClass};

impl<'a> Checker<'a> {
    /// What an instruction is, or what the first word of an opaque one says.
    #[inline]
    pub(super) fn opcode(&self, id: ValueId) -> Opcode {
        self.ir.nominal_opcode(id)
    }

    pub(super) fn is_alloca(&self, value: ValueId) -> bool {
        self.ir.as_instruction(value).is_some() && self.opcode(value) == Opcode::Alloca
    }

    #[inline]
    pub(super) fn is_opaque(&self, value: ValueId) -> bool {
        self.ir.opaque(value).is_some()
    }

    /// Whether all that is said about a function is understood, a caller's own text included.
    pub(super) fn has_known_properties(&self, function: ValueId) -> bool {
        self.known_global(function).is_some_and(|global| global.properties.verbatim.is_none())
    }

    pub(super) fn has_file(&self) -> bool {
        self.source.is_some() || self.ir.bitcode_file(self.module).is_some()
    }

    /// Whether a value is still as a file has it, so that LLVM's reader would upgrade it.
    #[inline]
    pub(super) fn is_read(&self, value: ValueId) -> bool {
        self.ir.is_from_file(self.module, value)
    }

    /// The type of a value, unless it is one that rules cannot judge.
    #[inline]
    pub(super) fn known_type(&self, value: ValueId) -> Option<TypeId> {
        let (ty, types) = (self.ir.type_of(value), &self.ir.types);
        (!matches!(types[types.scalar(ty)], TypeKind::Unknown(_))).then_some(ty)
    }

    pub(super) fn is_pointer(&self, ty: TypeId) -> bool {
        matches!(self.ir.types[ty], TypeKind::Pointer { .. })
    }

    /// A global whose line is understood.
    #[inline]
    pub(super) fn known_global(&self, value: ValueId) -> Option<&'a Global> {
        self.ir.as_global(value).filter(|_| !self.is_opaque(value))
    }

    /// The function that a call names.
    #[inline]
    pub(super) fn called_function(&self, call: ValueId) -> Option<ValueId> {
        let callee = match self.ir.opaque(call) {
            Some(opaque) => self.ir.operands(call).get(opaque.callee? as usize),
            None => self.ir.operands(call).last(),
        };
        callee.copied().filter(|&it| self.is_of_class(it, GlobalClass::Function))
    }

    #[inline]
    pub(super) fn is_of_class(&self, value: ValueId, class: GlobalClass) -> bool {
        self.ir.as_global(value).is_some_and(|global| global.class == class)
    }

    /// Whether the linker may put another definition in a global's place.
    pub(super) fn is_interposable(&self, global: &Global) -> bool {
        let by_flag = || {
            let flag = self.ir.flag(self.module, b"SemanticInterposition");
            flag.and_then(|flag| self.as_unsigned(flag.value)).is_some_and(|value| value != 0)
        };
        global.properties.linkage.is_interposable()
            || !global.properties.dso_local && *self.semantic_interposition.get_or_init(by_flag)
    }

    /// Whether a function type has a parameter of some type.
    pub(super) fn takes(&self, signature: TypeId, ty: TypeId) -> bool {
        matches!(&self.ir.types[signature], TypeKind::Function { parameters, .. }
            if parameters.contains(&ty))
    }

    /// Whether a value may be its function's `swiftasync` argument.
    pub(super) fn is_swift_async(&self, value: ValueId) -> bool {
        let Some(argument) = self.ir.as_argument(value) else { return self.is_opaque(value) };
        self.known_global(argument.function).is_none_or(|function| {
            let (all, index) = (&self.ir.attributes, AttributeIndex::Parameter(argument.index));
            let set = all.at(function.properties.attributes, index);
            all.find(set, AttributeKind::SWIFT_ASYNC).is_some()
        })
    }
}
