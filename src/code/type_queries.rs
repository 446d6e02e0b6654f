//! What instructions ask of types.

use super::{TypeId, TypeKind, Types};
use crate::error::Result;

/// A family of scalar types. Most instructions take a vector of them too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TypeFamily {
    Integer,
    Float,
    Pointer,
}

impl TypeFamily {
    pub(crate) fn noun(self) -> &'static str {
        match self {
            TypeFamily::Integer => "an integer",
            TypeFamily::Float => "a floating-point number",
            TypeFamily::Pointer => "a pointer",
        }
    }
}

/// A vector's length, and whether it is scalable. `None` for any other type.
pub(crate) type Lanes = Option<(u32, bool)>;

impl Types {
    /// The width of an integer type.
    #[inline]
    pub(crate) fn width(&self, ty: TypeId) -> Result<u32> {
        match self[ty] {
            TypeKind::Integer(width) => Ok(width),
            _ => Err(misuse!("expected an integer type, got {}", self.shown(ty))),
        }
    }

    /// Returns `ty` if a constant, a variable or an element can have it.
    #[inline]
    pub(crate) fn data(&self, ty: TypeId) -> Result<TypeId> {
        use TypeKind::{Function, Label, Metadata, Void};
        let is_data = !matches!(self[ty], Void | Label | Metadata | Function { .. });
        ensure!(is_data, "expected a type that data can have, got {}", self.shown(ty));
        Ok(ty)
    }

    /// `ty`, or its body if it is a named struct that has one.
    #[inline]
    pub(crate) fn structure(&self, ty: TypeId) -> &TypeKind {
        match self[ty] {
            TypeKind::Named { body: Some(body), .. } => &self[body],
            ref kind => kind,
        }
    }

    /// The number of elements in a constant array, struct or vector of fixed length.
    #[inline]
    pub(crate) fn element_count(&self, ty: TypeId) -> Result<u64> {
        match self.lanes(ty) {
            Some((length, false)) => Ok(length.into()),
            _ => self.member_count(ty),
        }
    }

    /// The type of one of those elements.
    #[inline]
    pub(crate) fn element(&self, ty: TypeId, index: u64) -> Result<TypeId> {
        if self.lanes(ty).is_some() { Ok(self.scalar(ty)) } else { self.member(ty, index) }
    }

    /// The element type of a vector, or any other type itself.
    #[inline]
    pub(crate) fn scalar(&self, ty: TypeId) -> TypeId {
        match self[ty] {
            TypeKind::Vector { element, .. } => element,
            _ => ty,
        }
    }

    #[inline]
    pub(crate) fn lanes(&self, ty: TypeId) -> Lanes {
        match self[ty] {
            TypeKind::Vector { length, scalable, .. } => Some((length, scalable)),
            _ => None,
        }
    }

    /// `element`, or a vector of it if there are lanes.
    #[inline]
    pub(crate) fn with_lanes(&mut self, element: TypeId, lanes: Lanes) -> Result<TypeId> {
        match lanes {
            Some((length, scalable)) => self.get(TypeKind::Vector { element, length, scalable }),
            None => Ok(element),
        }
    }

    #[inline]
    pub(crate) fn family(&self, ty: TypeId) -> Option<TypeFamily> {
        match self[self.scalar(ty)] {
            TypeKind::Integer(_) => Some(TypeFamily::Integer),
            TypeKind::Float(_) => Some(TypeFamily::Float),
            TypeKind::Pointer { .. } => Some(TypeFamily::Pointer),
            _ => None,
        }
    }

    /// The bits in a number, or in each of a vector's. 0 for any other type.
    #[inline]
    pub(crate) fn scalar_bits(&self, ty: TypeId) -> u32 {
        match self[self.scalar(ty)] {
            TypeKind::Integer(width) | TypeKind::Byte(width) => width,
            TypeKind::Float(kind) => kind.bits(),
            _ => 0,
        }
    }

    /// Whether the type is a byte type, or a vector of one.
    pub(crate) fn is_bytes(&self, ty: TypeId) -> bool {
        matches!(self[self.scalar(ty)], TypeKind::Byte(_))
    }

    /// The address space of a pointer, or of a vector of them.
    #[inline]
    pub(crate) fn address_space(&self, ty: TypeId) -> Option<u32> {
        match self[self.scalar(ty)] {
            TypeKind::Pointer { address_space, .. } => Some(address_space),
            _ => None,
        }
    }

    /// Whether the type is a float or a vector of them, or an array or a literal struct of one
    /// such type.
    pub(crate) fn is_made_of_floats(&self, mut ty: TypeId) -> bool {
        if let TypeKind::Struct { elements, .. } = &self[ty] {
            let alike = elements.windows(2).all(|pair| pair[0] == pair[1]);
            return alike
                && elements.first().and_then(|&ty| self.family(ty)) == Some(TypeFamily::Float);
        }
        while let TypeKind::Array { element, .. } = self[ty] {
            ty = element;
        }
        self.family(ty) == Some(TypeFamily::Float)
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
            TypeKind::Named { .. } => Ok(&[]),
            _ => Err(misuse!("expected a struct type, got {}", self.shown(ty))),
        }
    }

    /// The number of elements in an array or a struct.
    #[inline]
    pub(crate) fn member_count(&self, ty: TypeId) -> Result<u64> {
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
