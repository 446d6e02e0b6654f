//! How a type is spelled in the name of an overloaded intrinsic.

use crate::code::{FloatKind, TypeId, TypeKind, Types, write_number};

pub(super) struct Mangler<'a> {
    pub(super) types: &'a Types,
    pub(super) name: Vec<u8>,
    pub(super) met_unnamed_struct: bool,
}

impl Mangler<'_> {
    /// Adds `prefix` and the type. This recurses only as deep as types nest, which is limited.
    pub(super) fn add(&mut self, prefix: &str, ty: TypeId) {
        self.word(prefix);
        let types = self.types;
        match &types[ty] {
            TypeKind::Void => self.word("isVoid"),
            TypeKind::Metadata => self.word("Metadata"),
            TypeKind::Integer(width) => self.number("i", *width),
            TypeKind::Byte(width) => self.number("b", *width),
            TypeKind::Float(FloatKind::BFloat) => self.word("bf16"),
            TypeKind::Float(FloatKind::PpcFp128) => self.word("ppcf128"),
            TypeKind::Float(kind) => self.number("f", kind.bits()),
            // LLVM 22 knows no pointee, and renames a declaration that spells one.
            TypeKind::Pointer { address_space, .. } => self.number("p", *address_space),
            TypeKind::Array { element, length } => {
                self.number("a", *length);
                self.add("", *element);
            }
            TypeKind::Vector { element, length, scalable } => {
                self.number(if *scalable { "nxv" } else { "v" }, *length);
                self.add("", *element);
            }
            TypeKind::Struct { elements, .. } => {
                self.word("sl_");
                elements.iter().for_each(|&element| self.add("", element));
                self.word("s");
            }
            TypeKind::Named { name, .. } => {
                self.met_unnamed_struct |= name.is_empty();
                self.word("s_");
                self.name.extend_from_slice(name);
                self.word("s");
            }
            TypeKind::Function { result, parameters, variadic } => {
                self.add("f_", *result);
                parameters.iter().for_each(|&parameter| self.add("", parameter));
                self.word(if *variadic { "varargf" } else { "f" });
            }
            TypeKind::Target { name, types, integers } => {
                self.word("t");
                self.name.extend_from_slice(name);
                types.iter().for_each(|&ty| self.add("_", ty));
                integers.iter().for_each(|&integer| self.number("_", integer));
                self.word("t");
            }
            // `x86amx`, and the `x86mmx` of older releases. LLVM has no spelling for the others.
            TypeKind::X86Amx | TypeKind::Unknown(_) | TypeKind::Label | TypeKind::Token => {
                self.name.extend(types.spelling(ty).iter().filter(|&&byte| byte != b'_'));
            }
        }
    }

    fn word(&mut self, word: &str) {
        self.name.extend_from_slice(word.as_bytes());
    }

    fn number(&mut self, prefix: &str, number: impl Into<u64>) {
        self.word(prefix);
        write_number(&mut self.name, number.into());
    }
}
