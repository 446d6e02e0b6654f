//! The sizes of types and the offsets of members, under one data layout.

use super::{DataLayout, Properties, TypeId, TypeKind, Types};
use crate::error::Result;
use crate::hash::IdMap;

/// Answers for the types of one context, and remembers what it has worked out.
pub(crate) struct Sizes {
    pub(crate) layout: DataLayout,
    /// For each struct, in bytes: where its members start, and then where it ends.
    bounds: IdMap<TypeId, Box<[u64]>>,
}

fn too_large(types: &Types, ty: TypeId) -> crate::Error {
    past_limit!("{} has more bits than 64 bits can count", types.shown(ty))
}

impl Sizes {
    /// The valid parts of the layout count.
    pub(crate) fn new(layout: &[u8]) -> Sizes {
        Sizes { layout: DataLayout::parse(layout).0, bounds: IdMap::default() }
    }

    /// The bits that a value has.
    pub(crate) fn bits(&mut self, types: &Types, ty: TypeId) -> Result<u64> {
        self.lay_out(types, ty)?;
        self.known_bits(types, ty)
    }

    /// The bytes from one element of an array to the next.
    pub(crate) fn stride(&mut self, types: &Types, ty: TypeId) -> Result<u64> {
        self.lay_out(types, ty)?;
        self.known_stride(types, ty)
    }

    /// The byte at which each member of a struct starts.
    pub(crate) fn offsets(&mut self, types: &Types, ty: TypeId) -> Result<&[u64]> {
        let count = types.struct_elements(ty)?.len();
        self.lay_out(types, ty)?;
        Ok(&self.bounds[&ty][..count])
    }

    /// What a variable of a type is aligned to. In a section of its own choice, its own word counts.
    pub(crate) fn variable_alignment(
        &mut self,
        types: &Types,
        ty: TypeId,
        properties: &Properties,
        is_defined: bool,
    ) -> Result<u64> {
        Ok(match properties.align {
            Some(own) if properties.section.is_some() => own.bytes(),
            Some(own) => own.bytes().max(self.layout.required_alignment(types, ty)?.bytes()),
            None => {
                let least = if is_defined && self.bits(types, ty)? > 128 { 16 } else { 1 };
                self.layout.preferred_alignment(types, ty)?.bytes().max(least)
            }
        })
    }

    /// Finds the bounds of every struct in a type, innermost first. They can nest to any depth.
    fn lay_out(&mut self, types: &Types, root: TypeId) -> Result<()> {
        let mut pending = vec![(root, false)];
        while let Some((ty, has_parts_done)) = pending.pop() {
            match types.structure(ty) {
                TypeKind::Array { element, .. } => pending.push((*element, false)),
                TypeKind::Struct { .. } if self.bounds.contains_key(&ty) => {}
                TypeKind::Struct { elements, packed } if has_parts_done => {
                    let bounds = self.bounds_of(types, elements, *packed)?;
                    self.bounds.insert(ty, bounds.ok_or_else(|| too_large(types, ty))?);
                }
                TypeKind::Struct { elements, .. } => {
                    pending.push((ty, true));
                    pending.extend(elements.iter().map(|&element| (element, false)));
                }
                _ => drop(self.layout.required_alignment(types, ty)?),
            }
        }
        Ok(())
    }

    fn bounds_of(
        &self,
        types: &Types,
        members: &[TypeId],
        packed: bool,
    ) -> Result<Option<Box<[u64]>>> {
        let (mut bounds, mut end, mut greatest) = (Vec::new(), 0u128, 1);
        for &member in members {
            let align =
                if packed { 1 } else { self.layout.required_alignment(types, member)?.bytes() };
            let start = end.next_multiple_of(align.into());
            (end, greatest) =
                (start + u128::from(self.known_stride(types, member)?), greatest.max(align));
            bounds.push(start);
        }
        bounds.push(end.next_multiple_of(greatest.into()));
        Ok(bounds.into_iter().map(|bound| u64::try_from(bound).ok()).collect())
    }

    fn known_stride(&self, types: &Types, ty: TypeId) -> Result<u64> {
        let bytes = self.known_bits(types, ty)?.div_ceil(8);
        Ok(bytes.next_multiple_of(self.layout.required_alignment(types, ty)?.bytes()))
    }

    /// Arrays nest only so deep, so this may recurse.
    fn known_bits(&self, types: &Types, ty: TypeId) -> Result<u64> {
        let scales = || misuse!("the size of {} is known only at run time", types.shown(ty));
        let bytes = match types.structure(ty) {
            &TypeKind::Array { element, length } => {
                self.known_stride(types, element)?.checked_mul(length)
            }
            TypeKind::Struct { .. } => self.bounds[&ty].last().copied(),
            TypeKind::Vector { scalable: true, .. } => return Err(scales()),
            TypeKind::X86Amx => Some(1024),
            TypeKind::Target { name, .. } => match name.split(|&byte| byte == b'.').next() {
                Some(b"amdgcn") => Some(16),
                Some(b"spirv" | b"dx") => return Ok(self.layout.pointer_bits(0).into()),
                _ => return Err(scales()),
            },
            _ => return Ok(self.layout.bits(types, ty)),
        };
        bytes.and_then(|bytes| bytes.checked_mul(8)).ok_or_else(|| too_large(types, ty))
    }
}
