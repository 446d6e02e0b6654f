//! What instructions ask of the types of their operands.

use crate::error::Result;
use crate::module::{FloatKind, Ir, TypeId, TypeKind, Types, ValueId};

/// A family of scalar types. Most instructions take a vector of them too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Family {
    Integer,
    Float,
    Pointer,
}

impl Family {
    fn noun(self) -> &'static str {
        match self {
            Family::Integer => "an integer",
            Family::Float => "a floating-point number",
            Family::Pointer => "a pointer",
        }
    }
}

impl FloatKind {
    pub(super) fn bits(self) -> u32 {
        match self {
            FloatKind::Half | FloatKind::BFloat => 16,
            FloatKind::Float => 32,
            FloatKind::Double => 64,
            FloatKind::X86Fp80 => 80,
            FloatKind::Fp128 | FloatKind::PpcFp128 => 128,
        }
    }
}

impl Types {
    /// The element type of a vector, or any other type itself.
    #[inline]
    pub(super) fn scalar(&self, ty: TypeId) -> TypeId {
        match self[ty] {
            TypeKind::Vector { element, .. } => element,
            _ => ty,
        }
    }

    /// A vector's length, and whether it is scalable.
    #[inline]
    pub(super) fn lanes(&self, ty: TypeId) -> Option<(u32, bool)> {
        match self[ty] {
            TypeKind::Vector { length, scalable, .. } => Some((length, scalable)),
            _ => None,
        }
    }

    /// `element`, or a vector of it if there are lanes.
    #[inline]
    pub(super) fn with_lanes(
        &mut self,
        element: TypeId,
        lanes: Option<(u32, bool)>,
    ) -> Result<TypeId> {
        match lanes {
            Some((length, scalable)) => self.get(TypeKind::Vector { element, length, scalable }),
            None => Ok(element),
        }
    }

    #[inline]
    pub(super) fn family(&self, ty: TypeId) -> Option<Family> {
        match self[self.scalar(ty)] {
            TypeKind::Integer(_) => Some(Family::Integer),
            TypeKind::Float(_) => Some(Family::Float),
            TypeKind::Pointer { .. } => Some(Family::Pointer),
            _ => None,
        }
    }

    /// The bits in a number, or in each of a vector's. 0 for any other type.
    #[inline]
    pub(super) fn scalar_bits(&self, ty: TypeId) -> u32 {
        match self[self.scalar(ty)] {
            TypeKind::Integer(width) => width,
            TypeKind::Float(kind) => kind.bits(),
            _ => 0,
        }
    }

    /// The address space of a pointer, or of a vector of them.
    #[inline]
    pub(crate) fn address_space(&self, ty: TypeId) -> Option<u32> {
        match self[self.scalar(ty)] {
            TypeKind::Pointer { address_space } => Some(address_space),
            _ => None,
        }
    }

    /// Whether the type is a float or a vector of them, or an array or a literal struct of one
    /// such type.
    pub(super) fn is_made_of_floats(&self, mut ty: TypeId) -> bool {
        if let TypeKind::Struct { elements, .. } = &self[ty] {
            let alike = elements.windows(2).all(|pair| pair[0] == pair[1]);
            return alike
                && elements.first().and_then(|&ty| self.family(ty)) == Some(Family::Float);
        }
        while let TypeKind::Array { element, .. } = self[ty] {
            ty = element;
        }
        self.family(ty) == Some(Family::Float)
    }

    /// The result, the parameters, and whether more arguments may follow.
    #[inline]
    pub(crate) fn signature(&self, ty: TypeId) -> Result<(TypeId, &[TypeId], bool)> {
        match &self[ty] {
            TypeKind::Function { result, parameters, variadic } => {
                Ok((*result, parameters, *variadic))
            }
            _ => Err(misuse!("expected a function type, got {}", self.shown(ty))),
        }
    }

    /// The elements of a struct. One without a body has none.
    #[inline]
    pub(crate) fn struct_elements(&self, ty: TypeId) -> Result<&[TypeId]> {
        match self.structure(ty) {
            TypeKind::Struct { elements, .. } => Ok(elements),
            TypeKind::Named { carried: false, .. } => Ok(&[]),
            TypeKind::Named { .. } => Err(misuse!(
                "the elements of {} are not known: it was read as text",
                self.shown(ty)
            )),
            _ => Err(misuse!("expected a struct type, got {}", self.shown(ty))),
        }
    }

    /// The number of elements in an array or a struct.
    #[inline]
    pub(super) fn member_count(&self, ty: TypeId) -> Result<u64> {
        match self[ty] {
            TypeKind::Array { length, .. } => Ok(length),
            TypeKind::Struct { .. } | TypeKind::Named { .. } => {
                Ok(self.struct_elements(ty)?.len() as u64)
            }
            _ => Err(misuse!("expected an array or a struct, got {}", self.shown(ty))),
        }
    }

    /// The type of one element of an array or a struct.
    #[inline]
    pub(crate) fn member(&self, ty: TypeId, index: u64) -> Result<TypeId> {
        let count = self.member_count(ty)?;
        ensure!(index < count, "there is no element {index}: {} has {count}", self.shown(ty));
        match self[ty] {
            TypeKind::Array { element, .. } => Ok(element),
            _ => Ok(self.struct_elements(ty)?[index as usize]),
        }
    }
}

impl Ir {
    /// The type of an operand that has to be of a family, or a vector of it.
    #[inline]
    pub(super) fn operand_of(&self, role: &str, value: ValueId, family: Family) -> Result<TypeId> {
        let ty = self.type_of(value)?;
        ensure!(
            self.types.family(ty) == Some(family),
            "{role}: expected {}, got a value of type {}",
            family.noun(),
            self.types.shown(ty)
        );
        Ok(ty)
    }

    /// Like [`Ir::operand_of`], but a vector will not do.
    #[inline]
    pub(super) fn scalar_of(&self, role: &str, value: ValueId, family: Family) -> Result<TypeId> {
        let ty = self.operand_of(role, value, family)?;
        ensure!(self.types.lanes(ty).is_none(), "{role}: expected {}, got a vector", family.noun());
        Ok(ty)
    }

    /// The type of an operand that can be any data.
    #[inline]
    pub(super) fn data_operand(&self, role: &str, value: ValueId) -> Result<TypeId> {
        self.types.data(self.type_of(value)?).map_err(|error| error.about(role))
    }

    /// Refuses an operand of another type.
    #[inline]
    pub(super) fn typed_operand(&self, role: &str, value: ValueId, ty: TypeId) -> Result<()> {
        self.check_type(value, ty).map_err(|error| error.about(role))
    }
}
