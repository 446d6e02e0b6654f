//! The text of a type.

use super::types::WORDS;
use super::{TypeId, TypeKind, Types, write_name, write_number, write_quoted};
use crate::arena::Id;

impl Types {
    /// Writes a type. `rename` gives the `%name` of each struct that a module calls otherwise than
    /// the context does.
    pub(crate) fn write<'n>(
        &self,
        ty: TypeId,
        out: &mut Vec<u8>,
        rename: &impl Fn(TypeId) -> Option<&'n [u8]>,
    ) {
        match &self[ty] {
            _ if !self.has_named_part(ty) => out.extend(self.spelling(ty)),
            TypeKind::Named { .. } => match rename(ty) {
                Some(name) => out.extend(name),
                None => out.extend(self.spelling(ty)),
            },
            kind => Self::spell(ty, kind, out, &mut |part, out| self.write(part, out, rename)),
        }
    }

    /// The type as LLVM prints it alone: for a named struct, its definition.
    pub(crate) fn print(&self, ty: TypeId) -> Vec<u8> {
        let TypeKind::Named { body, .. } = self[ty] else {
            return self.spelling(ty).to_vec();
        };
        let body = body.map_or(&b"opaque"[..], |body| self.spelling(body));
        [self.spelling(ty), b" = type ", body].concat()
    }

    /// Writes one level of a type, and has `part` write those that it is made of.
    pub(super) fn spell(
        ty: TypeId,
        kind: &TypeKind,
        out: &mut Vec<u8>,
        part: &mut dyn FnMut(TypeId, &mut Vec<u8>),
    ) {
        let put = |out: &mut Vec<u8>, condition: bool, text: &str| {
            out.extend(if condition { text.as_bytes() } else { b"" })
        };
        let mut list = |out: &mut Vec<u8>, types: &[TypeId]| {
            for (index, &ty) in types.iter().enumerate() {
                put(out, index > 0, ", ");
                part(ty, out);
            }
        };
        match kind {
            TypeKind::Integer(width) => out.extend(format!("i{width}").bytes()),
            TypeKind::Byte(width) => out.extend(format!("b{width}").bytes()),
            TypeKind::Pointer { address_space: space, pointee } => {
                put(out, pointee.is_none(), "ptr");
                list(out, pointee.as_slice());
                put(out, *space != 0, &format!(" addrspace({space})"));
                put(out, pointee.is_some(), "*");
            }
            TypeKind::Array { element, length } => {
                out.extend(format!("[{length} x ").bytes());
                list(out, &[*element]);
                out.push(b']');
            }
            TypeKind::Vector { element, length, scalable } => {
                out.push(b'<');
                put(out, *scalable, "vscale x ");
                out.extend(format!("{length} x ").bytes());
                list(out, &[*element]);
                out.push(b'>');
            }
            TypeKind::Struct { elements, packed } => {
                put(out, *packed, "<");
                out.extend(if elements.is_empty() { "{" } else { "{ " }.bytes());
                list(out, elements);
                out.extend(if elements.is_empty() { "}" } else { " }" }.bytes());
                put(out, *packed, ">");
            }
            // Outside a module, LLVM calls such a struct by its address.
            TypeKind::Named { name, .. } if name.is_empty() => {
                out.extend(format!("%\"type {:#x}\"", ty.bits()).bytes());
            }
            TypeKind::Named { name, .. } => {
                out.push(b'%');
                write_name(out, name);
            }
            TypeKind::Function { result, parameters, variadic } => {
                list(out, &[*result]);
                out.extend(b" (");
                list(out, parameters);
                put(out, *variadic, if parameters.is_empty() { "..." } else { ", ..." });
                out.push(b')');
            }
            TypeKind::Target { name, types, integers } => {
                out.extend(b"target(");
                write_quoted(out, name);
                put(out, !types.is_empty(), ", ");
                list(out, types);
                for &integer in integers {
                    out.extend(b", ");
                    write_number(out, integer);
                }
                out.push(b')');
            }
            TypeKind::Unknown(spelling) => out.extend(spelling.iter()),
            _ => out.extend(WORDS.iter().filter(|it| it.1 == *kind).flat_map(|it| it.0.bytes())),
        }
    }
}
