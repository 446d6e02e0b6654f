//! The table of types.

use super::super::codes::{PLAIN_TYPES, ty};
use super::fields::{Fields, missing, small};
use super::{Reader, unknown};
use crate::code::{Terminated, TypeId, TypeKind};
use crate::error::Result;

/// A type's record, which waits for the named structs that it may point to.
struct Pending {
    offset: usize,
    code: u32,
    operands: Box<[u64]>,
    name: Terminated,
}

impl Reader<'_> {
    pub(super) fn type_table(&mut self) -> Result<()> {
        ensure!(self.types.is_empty(), "the module has a second table of types");
        let (mut pending, mut name) = (Vec::new(), Terminated::default());
        let mut made = Vec::new();
        self.records(&mut |reader, code, mut fields| {
            reader.spend(256)?;
            match code {
                ty::COUNT => return Ok(()),
                ty::NAME => return fields.rest_as_text().map(|text| name = text),
                ty::OPAQUE | ty::NAMED if reader.former.is_none() => {
                    made.push(Some(reader.named_struct(&name)?))
                }
                _ => made.push(None),
            }
            let (operands, name) = (fields.rest().into(), std::mem::take(&mut name));
            pending.push(Pending { offset: reader.offset, code, operands, name });
            Ok(())
        })?;
        for (index, record) in pending.into_iter().enumerate() {
            self.offset = record.offset;
            self.has_typed_pointers |= record.code == ty::TYPED_POINTER;
            if self.former.is_some() && matches!(record.code, ty::OPAQUE | ty::NAMED) {
                let name = record.name.clone();
                let body =
                    (record.code == ty::NAMED).then(|| self.ir.types.get(kind_of(record, &made)?));
                made[index] = Some(self.former_struct(&name, body.transpose()?)?);
            } else if record.code != ty::OPAQUE {
                let kind = kind_of(record, &made)?;
                self.file.has_mmx |= kind == TypeKind::MMX;
                let ty = self.ir.types.get(kind)?;
                self.spend(2 * self.ir.types.spelling(ty).len())?;
                match made[index] {
                    Some(named) => self.ir.types.define(named, ty)?,
                    None => made[index] = Some(ty),
                }
            }
        }
        self.types = made.into_iter().flatten().collect();
        Ok(())
    }

    fn named_struct(&mut self, name: &[u8]) -> Result<TypeId> {
        ensure!(!name.contains(&0), "the name of a struct holds a NUL byte");
        let ty = self.ir.types.named_struct(name)?;
        if self.ir.struct_name(self.module, ty) != name {
            self.file.struct_names.insert(ty, name.into());
        }
        Ok(ty)
    }

    /// The type of the address of something of type `pointee`.
    pub(super) fn pointer(&mut self, address_space: u32, pointee: TypeId) -> Result<TypeId> {
        if !self.has_typed_pointers {
            return self.ir.types.pointer(address_space);
        }
        self.spend(self.ir.types.spelling(pointee).len())?;
        self.ir.types.get(TypeKind::Pointer { address_space, pointee: Some(pointee) })
    }
}

/// For a named struct, that of its body.
fn kind_of(record: Pending, made: &[Option<TypeId>]) -> Result<TypeKind> {
    let part = |number: u64| {
        made.get(number as usize).copied().flatten().ok_or_else(|| missing("earlier type", number))
    };
    let parts = |numbers: &[u64]| numbers.iter().map(|&it| part(it)).collect::<Result<_>>();
    let mut fields = Fields(&record.operands);
    let kind = match record.code {
        ty::INTEGER => TypeKind::Integer(fields.small()?),
        ty::BYTE => TypeKind::Byte(fields.small()?),
        ty::POINTER => TypeKind::Pointer { address_space: fields.small()?, pointee: None },
        ty::TYPED_POINTER => TypeKind::Pointer {
            pointee: Some(part(fields.next()?)?),
            address_space: small(fields.or_zero())?,
        },
        ty::ARRAY => TypeKind::Array { length: fields.next()?, element: part(fields.next()?)? },
        ty::VECTOR => TypeKind::Vector {
            length: fields.small()?,
            element: part(fields.next()?)?,
            scalable: fields.or_zero() != 0,
        },
        ty::STRUCT | ty::NAMED => {
            TypeKind::Struct { packed: fields.next()? != 0, elements: parts(fields.rest())? }
        }
        ty::FUNCTION => TypeKind::Function {
            variadic: fields.next()? != 0,
            result: part(fields.next()?)?,
            parameters: parts(fields.rest())?,
        },
        ty::TARGET => {
            let count = fields.next()?;
            let types = parts(fields.take(count)?)?;
            let integers = fields.rest().iter().map(|&it| small(it)).collect::<Result<_>>()?;
            TypeKind::Target { name: record.name, types, integers }
        }
        code => {
            let plain = PLAIN_TYPES.iter().find(|it| it.0 == code);
            plain.ok_or_else(|| unknown("the type record", code))?.1.clone()
        }
    };
    fields.end().map(|()| kind)
}
