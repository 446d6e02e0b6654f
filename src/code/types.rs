//! Types, interned by structure. A named struct is an identity: two are never the same type.
//!
//! A typed pointer from an older file keeps its pointee, so that it is printed as it came. Rules
//! compare types through [`Types::same`], to which it is a plain `ptr`, as it is to LLVM 22.

use std::borrow::Cow;
use std::ops::Index;

use super::{FloatKind, Terminated, write_number};
use crate::arena::{Id, id};
use crate::error::{Result, Shown};
use crate::hash::{ContentMap, IdSet};
use crate::limits;

id! {
    /// A type. It lives as long as its context.
    TypeId
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TypeKind {
    Void,
    Label,
    Metadata,
    Token,
    X86Amx,
    Integer(u32),
    /// Bits of memory, which may be part of a pointer. Its constants are those of an integer.
    Byte(u32),
    Float(FloatKind),
    Pointer {
        address_space: u32,
        /// The `T` of a `T*`.
        pointee: Option<TypeId>,
    },
    Array {
        element: TypeId,
        length: u64,
    },
    Vector {
        element: TypeId,
        length: u32,
        scalable: bool,
    },
    Struct {
        elements: Box<[TypeId]>,
        packed: bool,
    },
    /// A struct with an identity. Its body, once set, is a `Struct`.
    Named {
        /// Empty for one that a module gives a number.
        name: Terminated,
        body: Option<TypeId>,
    },
    Function {
        result: TypeId,
        parameters: Box<[TypeId]>,
        variadic: bool,
    },
    /// `target("name", ...)`
    Target {
        name: Terminated,
        types: Box<[TypeId]>,
        integers: Box<[u32]>,
    },
    /// A type that LLVM 22 lacks, by its spelling.
    Unknown(Cow<'static, [u8]>),
}

/// The types that every context starts with, in the order of their ids.
pub(super) static WORDS: [(&str, TypeKind); 19] = [
    ("void", TypeKind::Void),
    ("label", TypeKind::Label),
    ("metadata", TypeKind::Metadata),
    ("ptr", TypeKind::Pointer { address_space: 0, pointee: None }),
    ("token", TypeKind::Token),
    ("i1", TypeKind::Integer(1)),
    ("i8", TypeKind::Integer(8)),
    ("i16", TypeKind::Integer(16)),
    ("i32", TypeKind::Integer(32)),
    ("i64", TypeKind::Integer(64)),
    ("half", TypeKind::Float(FloatKind::Half)),
    ("bfloat", TypeKind::Float(FloatKind::BFloat)),
    ("float", TypeKind::Float(FloatKind::Float)),
    ("double", TypeKind::Float(FloatKind::Double)),
    ("x86_fp80", TypeKind::Float(FloatKind::X86Fp80)),
    ("fp128", TypeKind::Float(FloatKind::Fp128)),
    ("ppc_fp128", TypeKind::Float(FloatKind::PpcFp128)),
    ("x86_amx", TypeKind::X86Amx),
    ("<unknown>", TypeKind::Unknown(Cow::Borrowed(b"<unknown>"))),
];

impl TypeId {
    pub(crate) const VOID: TypeId = TypeId::at(0);
    pub(crate) const LABEL: TypeId = TypeId::at(1);
    pub(crate) const METADATA: TypeId = TypeId::at(2);
    pub(crate) const PTR: TypeId = TypeId::at(3);
    pub(crate) const TOKEN: TypeId = TypeId::at(4);
    pub(crate) const I1: TypeId = TypeId::at(5);
    pub(crate) const I8: TypeId = TypeId::at(6);
    pub(crate) const I16: TypeId = TypeId::at(7);
    pub(crate) const I32: TypeId = TypeId::at(8);
    pub(crate) const I64: TypeId = TypeId::at(9);
    pub(crate) const X86_AMX: TypeId = TypeId::at(17);
    /// That of an opaque item, until a use of it says better.
    pub(crate) const UNKNOWN: TypeId = TypeId::at(18);

    const fn at(index: usize) -> TypeId {
        TypeId(std::num::NonZeroU32::MIN.saturating_add(index as u32))
    }

    /// Whether it is one of those that every context starts with, which have no parts.
    #[inline]
    pub(crate) fn is_primitive(self) -> bool {
        self.0.get() as usize <= WORDS.len()
    }

    /// The type that one word spells, among those that every context has.
    #[inline]
    pub(crate) fn of_word(word: &[u8]) -> Option<TypeId> {
        match word {
            b"ptr" => Some(TypeId::PTR),
            b"i64" => Some(TypeId::I64),
            b"i32" => Some(TypeId::I32),
            _ => WORDS.iter().position(|(known, _)| known.as_bytes() == word).map(TypeId::at),
        }
    }
}

impl FloatKind {
    /// The type, which every context has.
    pub(crate) fn ty(self) -> TypeId {
        TypeId::at(10 + self as usize)
    }
}

struct Entry {
    kind: TypeKind,
    /// Worked out once, since printing copies it for every use.
    spelling: Cow<'static, [u8]>,
    /// The type with `ptr` for each typed pointer in it.
    untyped: TypeId,
    depth: u8,
    has_named_part: bool,
    /// Whether another type is made of it.
    is_part: bool,
}

pub(crate) struct Types {
    entries: Vec<Entry>,
    by_structure: ContentMap<TypeKind, TypeId>,
    by_name: ContentMap<Box<[u8]>, TypeId>,
    /// See [`Types::mention_struct`].
    only_mentioned: IdSet<TypeId>,
    named_count: usize,
    /// The last number that made a struct's name unique.
    suffix: u32,
}

impl Default for Types {
    fn default() -> Types {
        let entry = |(index, (word, kind)): (usize, &(&'static str, TypeKind))| Entry {
            kind: kind.clone(),
            spelling: word.as_bytes().into(),
            untyped: TypeId::at(index),
            depth: 0,
            has_named_part: false,
            is_part: false,
        };
        let entries = WORDS.iter().enumerate().map(entry).collect();
        let (by_structure, by_name, only_mentioned) = Default::default();
        Types { entries, by_structure, by_name, only_mentioned, named_count: 0, suffix: 0 }
    }
}

impl TypeKind {
    /// A vector of 64 bits, up to LLVM 19.
    pub(crate) const MMX: TypeKind = TypeKind::Unknown(Cow::Borrowed(b"x86_mmx"));

    /// The types that this one's text names, a named struct's body included.
    pub(crate) fn parts(&self) -> impl DoubleEndedIterator<Item = TypeId> {
        let (first, rest): (_, &[TypeId]) = match self {
            Self::Array { element, .. } | Self::Vector { element, .. } => (Some(*element), &[]),
            Self::Struct { elements: types, .. } | Self::Target { types, .. } => (None, types),
            Self::Named { body: part, .. } | Self::Pointer { pointee: part, .. } => (*part, &[]),
            Self::Function { result, parameters, .. } => (Some(*result), parameters),
            _ => (None, &[]),
        };
        first.into_iter().chain(rest.iter().copied())
    }

    pub(crate) fn change_parts(&mut self, change: impl Fn(TypeId) -> TypeId) {
        let (first, rest): (_, &mut [TypeId]) = match self {
            Self::Array { element, .. } | Self::Vector { element, .. } => (Some(element), &mut []),
            Self::Struct { elements: types, .. } | Self::Target { types, .. } => (None, types),
            Self::Function { result, parameters, .. } => (Some(result), parameters),
            _ => (None, &mut []),
        };
        first.into_iter().chain(rest).for_each(|part| *part = change(*part));
    }
}

impl Types {
    #[inline]
    fn entry(&self, ty: TypeId) -> &Entry {
        &self.entries[ty.bits() as usize - 1]
    }

    #[inline]
    pub(crate) fn contains(&self, ty: TypeId) -> bool {
        ty.bits() as usize <= self.entries.len()
    }

    /// The type's text, with the context's names for structs. See also [`Types::write`].
    #[inline]
    pub(crate) fn spelling(&self, ty: TypeId) -> &[u8] {
        &self.entry(ty).spelling
    }

    /// The type's spelling, for a message.
    pub(crate) fn shown(&self, ty: TypeId) -> Shown<'_> {
        let spelling = self.spelling(ty);
        Shown(&spelling[..spelling.len().min(200)])
    }

    /// The type as LLVM 22 has it: with `ptr` for every typed pointer.
    #[inline]
    pub(crate) fn untyped(&self, ty: TypeId) -> TypeId {
        self.entry(ty).untyped
    }

    /// Whether LLVM 22 takes the two for one type.
    #[inline]
    pub(crate) fn same(&self, a: TypeId, b: TypeId) -> bool {
        a == b || self.untyped(a) == self.untyped(b)
    }

    /// How many structs with an identity the context has.
    pub(crate) fn named_count(&self) -> usize {
        self.named_count
    }

    /// Whether one of those has no name.
    pub(crate) fn any_nameless(&self) -> bool {
        self.named_count > self.by_name.len()
    }

    /// Whether the type's text has the name or the number of a struct in it.
    #[inline]
    pub(crate) fn has_named_part(&self, ty: TypeId) -> bool {
        self.entry(ty).has_named_part
    }

    #[inline]
    pub(crate) fn integer(&mut self, width: u32) -> Result<TypeId> {
        match width {
            1 => Ok(TypeId::I1),
            8 => Ok(TypeId::I8),
            16 => Ok(TypeId::I16),
            32 => Ok(TypeId::I32),
            64 => Ok(TypeId::I64),
            _ => self.get(TypeKind::Integer(width)),
        }
    }

    #[inline]
    pub(crate) fn pointer(&mut self, address_space: u32) -> Result<TypeId> {
        match address_space {
            0 => Ok(TypeId::PTR),
            _ => self.get(TypeKind::Pointer { address_space, pointee: None }),
        }
    }

    /// The type of this structure, which is no `Named`.
    pub(crate) fn get(&mut self, kind: TypeKind) -> Result<TypeId> {
        if let Some(&known) = self.by_structure.get(&kind) {
            return Ok(known);
        }
        let ty = match WORDS.iter().position(|(_, known)| *known == kind) {
            Some(index) => TypeId::at(index),
            None => self.add(kind.clone())?,
        };
        self.by_structure.insert(kind, ty);
        Ok(ty)
    }

    fn add(&mut self, kind: TypeKind) -> Result<TypeId> {
        self.check(&kind)?;
        let depth = kind.parts().map(|part| self.entry(part).depth + 1).max().unwrap_or(0);
        if usize::from(depth) > limits::NESTING {
            return Err(past_limit!("types nest at most {} deep", limits::NESTING));
        }
        let untyped = match kind {
            TypeKind::Pointer { address_space, pointee: Some(_) } => {
                Some(self.pointer(address_space)?)
            }
            _ if kind.parts().any(|part| self.untyped(part) != part) => {
                let mut untyped = kind.clone();
                untyped.change_parts(|part| self.untyped(part));
                Some(self.get(untyped)?)
            }
            _ => None,
        };
        let (ty, mut spelling) = (TypeId::at(self.entries.len()), Vec::new());
        Self::spell(ty, &kind, &mut spelling, &mut |part, out| out.extend(self.spelling(part)));
        let has_named_part = matches!(kind, TypeKind::Named { .. })
            || kind.parts().any(|part| self.has_named_part(part));
        let (spelling, untyped) = (spelling.into(), untyped.unwrap_or(ty));
        if !matches!(kind, TypeKind::Pointer { .. }) {
            kind.parts().for_each(|part| self.entries[part.bits() as usize - 1].is_part = true);
        }
        self.entries.push(Entry { kind, spelling, untyped, depth, has_named_part, is_part: false });
        Ok(ty)
    }

    fn check(&self, kind: &TypeKind) -> Result<()> {
        use TypeKind::{Byte, Float, Integer, Pointer, Target, Unknown};
        let bytes: usize = kind.parts().map(|part| self.spelling(part).len()).sum();
        if bytes > limits::TYPE_SPELLING_BYTES {
            let most = limits::TYPE_SPELLING_BYTES;
            return Err(past_limit!("a type is spelled in at most {most} bytes"));
        }
        match kind {
            Integer(width) | Byte(width) => ensure!(
                (1..=limits::INTEGER_TYPE_BITS).contains(width),
                "an integer type has 1 to {} bits, not {width}",
                limits::INTEGER_TYPE_BITS
            ),
            Pointer { address_space: space, .. } => {
                ensure!(*space < 1 << 24, "an address space has 24 bits, so {space} is none");
            }
            TypeKind::Vector { element, length, .. } => {
                ensure!(*length > 0, "a vector has at least one element");
                let scalar = matches!(
                    self[*element],
                    Integer(_) | Byte(_) | Float(_) | Pointer { .. } | Target { .. } | Unknown(_)
                );
                ensure!(scalar, "a vector cannot hold {}", self.shown(*element));
            }
            TypeKind::Function { result, parameters, .. } => {
                let special = [TypeId::METADATA, TypeId::LABEL];
                for &ty in parameters.iter().filter(|ty| !special.contains(ty)) {
                    self.data(ty)?;
                }
                if *result != TypeId::VOID {
                    self.data(*result)?;
                }
            }
            Target { .. } => {}
            _ => kind.parts().try_for_each(|part| self.data(part).map(drop))?,
        }
        Ok(())
    }

    /// The struct that has this name in the context.
    pub(crate) fn find_struct(&self, name: &[u8]) -> Option<TypeId> {
        self.by_name.get(name).copied()
    }

    /// A new struct without a body. A name that is taken gets a number, as in LLVM.
    pub(crate) fn named_struct(&mut self, name: &[u8]) -> Result<TypeId> {
        let mut unique = name.to_vec();
        while let Some(&holder) = self.by_name.get(&unique[..]) {
            if self.only_mentioned.remove(&holder) {
                return Ok(holder);
            }
            unique.truncate(name.len());
            unique.push(b'.');
            write_number(&mut unique, self.suffix);
            self.suffix += 1;
        }
        let ty = self.add(TypeKind::Named { name: Terminated::new(&unique), body: None })?;
        self.by_name.extend((!name.is_empty()).then(|| (unique.into(), ty)));
        self.named_count += 1;
        Ok(ty)
    }

    /// Takes the name from the first struct of each pair. It goes to the second, which has none, or
    /// else becomes free.
    pub(crate) fn pass_names_on(&mut self, pairs: &[(TypeId, Option<TypeId>)]) {
        let mut exchange = |ty: TypeId, new| match &mut self.entries[ty.bits() as usize - 1].kind {
            TypeKind::Named { name, .. } => std::mem::replace(name, new),
            _ => new,
        };
        for &(ty, heir) in pairs {
            let name = exchange(ty, Terminated::default());
            if let (Some((key, _)), Some(heir)) = (self.by_name.remove_entry(&name[..]), heir) {
                self.by_name.insert(key, heir);
                exchange(heir, name);
            }
        }
        // A type comes after those that its spelling is made of.
        let first = pairs.iter().map(|pair| pair.0.bits() as usize - 1).min();
        for index in first.unwrap_or(usize::MAX)..self.entries.len() {
            let (ty, mut spelling) = (TypeId::at(index), Vec::new());
            Self::spell(ty, &self[ty], &mut spelling, &mut |part, out| {
                out.extend(self.spelling(part))
            });
            self.entries[index].spelling = spelling.into();
        }
    }

    /// The struct that a caller's text names. If there is none yet, the text may be ahead of a
    /// definition: the next struct to ask for the name is this one, and until then no module
    /// defines it.
    pub(crate) fn mention_struct(&mut self, name: &[u8]) -> Result<TypeId> {
        if let Some(known) = self.find_struct(name) {
            return Ok(known);
        }
        let ty = self.named_struct(name)?;
        self.leave_undefined(ty);
        Ok(ty)
    }

    /// Treats a struct that a file names and never defines likewise.
    pub(crate) fn leave_undefined(&mut self, ty: TypeId) {
        self.only_mentioned.insert(ty);
    }

    /// See [`Types::mention_struct`].
    pub(crate) fn is_only_mentioned(&self, ty: TypeId) -> bool {
        self.only_mentioned.contains(&ty)
    }

    /// Gives a named struct its elements.
    pub(crate) fn set_body(
        &mut self,
        named: TypeId,
        elements: &[TypeId],
        packed: bool,
    ) -> Result<()> {
        let body = self.get(TypeKind::Struct { elements: elements.into(), packed })?;
        self.define(named, body)
    }

    /// Gives a named struct its body: a `Struct`, or an `Unknown` that a file spells.
    pub(crate) fn define(&mut self, named: TypeId, body: TypeId) -> Result<()> {
        let open = matches!(self[named], TypeKind::Named { body: None, .. });
        ensure!(open, "expected a named struct without a body, got {}", self.shown(named));
        // Structs mostly come after their elements, and then there is nothing to search.
        let mut pending = Vec::from_iter(self.entry(named).is_part.then_some(body));
        let mut seen = IdSet::default();
        while let Some(ty) = pending.pop() {
            ensure!(ty != named, "{} cannot contain itself", self.shown(named));
            if self.has_named_part(ty) && !matches!(self[ty], TypeKind::Pointer { .. }) {
                pending.extend(self[ty].parts().filter(|&part| seen.insert(part)));
            }
        }
        self.only_mentioned.remove(&named);
        if let TypeKind::Named { body: own, .. } = &mut self.entries[named.bits() as usize - 1].kind
        {
            *own = Some(body);
        }
        Ok(())
    }
}

impl Index<TypeId> for Types {
    type Output = TypeKind;

    #[inline]
    fn index(&self, ty: TypeId) -> &TypeKind {
        &self.entry(ty).kind
    }
}
