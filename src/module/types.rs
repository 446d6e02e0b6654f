//! Types. A type is known by its spelling, so one that we do not model still passes through.

use std::ops::Index;

use super::{Id, id, write_name, write_number};
use crate::error::{Result, Shown};
use crate::hash::{ContentMap, IdSet};
use crate::limits;

id! {
    /// A type. It lives as long as its context.
    TypeId
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum FloatKind {
    Half,
    BFloat,
    Float,
    Double,
    X86Fp80,
    Fp128,
    PpcFp128,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TypeKind {
    Void,
    Label,
    Metadata,
    Token,
    Integer(u32),
    Float(FloatKind),
    /// `ptr`, or a typed pointer from a file, which keeps its spelling.
    Pointer {
        address_space: u32,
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
    /// A struct with a name. Its body, once set, is a `Struct`. A file defines its own.
    Named {
        body: Option<TypeId>,
        carried: bool,
    },
    Function {
        result: TypeId,
        parameters: Box<[TypeId]>,
        variadic: bool,
    },
    /// Any other type that a file spells.
    Other,
}

/// The types that are one word, in the order of their ids.
const WORDS: [(&str, TypeKind); 12] = [
    ("void", TypeKind::Void),
    ("label", TypeKind::Label),
    ("metadata", TypeKind::Metadata),
    ("ptr", TypeKind::Pointer { address_space: 0 }),
    ("token", TypeKind::Token),
    ("half", TypeKind::Float(FloatKind::Half)),
    ("bfloat", TypeKind::Float(FloatKind::BFloat)),
    ("float", TypeKind::Float(FloatKind::Float)),
    ("double", TypeKind::Float(FloatKind::Double)),
    ("x86_fp80", TypeKind::Float(FloatKind::X86Fp80)),
    ("fp128", TypeKind::Float(FloatKind::Fp128)),
    ("ppc_fp128", TypeKind::Float(FloatKind::PpcFp128)),
];

/// The integer types that every context starts with, after `WORDS`.
const WIDTHS: [(&str, u32); 5] = [("i1", 1), ("i8", 8), ("i16", 16), ("i32", 32), ("i64", 64)];

impl TypeId {
    pub(crate) const VOID: TypeId = TypeId::at(0);
    pub(crate) const LABEL: TypeId = TypeId::at(1);
    pub(crate) const METADATA: TypeId = TypeId::at(2);
    pub(crate) const PTR: TypeId = TypeId::at(3);
    pub(crate) const I1: TypeId = TypeId::at(WORDS.len());
    pub(crate) const I8: TypeId = TypeId::at(WORDS.len() + 1);
    pub(crate) const I32: TypeId = TypeId::at(WORDS.len() + 3);
    pub(crate) const I64: TypeId = TypeId::at(WORDS.len() + 4);

    const fn at(index: usize) -> TypeId {
        TypeId(std::num::NonZeroU32::MIN.saturating_add(index as u32))
    }

    /// The type that one word spells, among those that every context has.
    pub(crate) fn of_word(word: &[u8]) -> Option<TypeId> {
        let words = const { &WORDS }.iter().map(|(word, _)| word);
        let mut words = words.chain(const { &WIDTHS }.iter().map(|(word, _)| word));
        words.position(|known| known.as_bytes() == word).map(TypeId::at)
    }
}

impl FloatKind {
    /// The type, which every context has. `WORDS` ends with these, in their order.
    pub(crate) fn ty(self) -> TypeId {
        TypeId::at(WORDS.len() - 1 - FloatKind::PpcFp128 as usize + self as usize)
    }
}

struct Entry {
    kind: TypeKind,
    spelling: std::borrow::Cow<'static, [u8]>,
    depth: usize,
}

pub(crate) struct Types {
    entries: Vec<Entry>,
    by_spelling: ContentMap<Box<[u8]>, TypeId>,
    /// Those that [`Types::get`] has returned, so that asking again spells nothing.
    by_structure: ContentMap<TypeKind, TypeId>,
    /// The structs that were made with an empty name.
    nameless: IdSet<TypeId>,
    /// The last number that made a struct's name unique.
    suffix: u32,
}

impl Default for Types {
    fn default() -> Types {
        let integers = WIDTHS.map(|(word, width)| (word, TypeKind::Integer(width)));
        let entry = |(word, kind): (&'static str, _)| Entry {
            kind,
            spelling: word.as_bytes().into(),
            depth: 0,
        };
        let entries = WORDS.into_iter().chain(integers).map(entry).collect();
        let (by_spelling, by_structure, nameless) = Default::default();
        Types { entries, by_spelling, by_structure, nameless, suffix: 0 }
    }
}

impl TypeKind {
    /// The types that this one is made of.
    pub(crate) fn parts(&self) -> impl DoubleEndedIterator<Item = TypeId> {
        let (first, rest): (_, &[TypeId]) = match self {
            Self::Array { element, .. } | Self::Vector { element, .. } => (Some(*element), &[]),
            Self::Struct { elements, .. } => (None, elements),
            Self::Named { body, .. } => (*body, &[]),
            Self::Function { result, parameters, .. } => (Some(*result), parameters),
            _ => (None, &[]),
        };
        first.into_iter().chain(rest.iter().copied())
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

    #[inline]
    pub(crate) fn spelling(&self, ty: TypeId) -> &[u8] {
        &self.entry(ty).spelling
    }

    /// The type's spelling, for a message.
    pub(crate) fn shown(&self, ty: TypeId) -> Shown<'_> {
        let spelling = self.spelling(ty);
        Shown(&spelling[..spelling.len().min(200)])
    }

    /// Whether a struct has been given a name other than by a file.
    pub(crate) fn any_named(&self) -> bool {
        self.entries
            .iter()
            .any(|entry| matches!(entry.kind, TypeKind::Named { carried: false, .. }))
    }

    /// The width of an integer type.
    #[inline]
    pub(crate) fn width(&self, ty: TypeId) -> Result<u32> {
        match self[ty] {
            TypeKind::Integer(width) => Ok(width),
            _ => Err(misuse!("expected an integer type, got {}", self.shown(ty))),
        }
    }

    /// Returns `ty` if a constant, a variable or an element can have it.
    pub(crate) fn data(&self, ty: TypeId) -> Result<TypeId> {
        use TypeKind::{Function, Label, Metadata, Void};
        let is_data = !matches!(self[ty], Void | Label | Metadata | Function { .. });
        ensure!(is_data, "expected a type that data can have, got {}", self.shown(ty));
        Ok(ty)
    }

    #[inline]
    pub(crate) fn integer(&mut self, width: u32) -> Result<TypeId> {
        match WIDTHS.iter().position(|&(_, known)| known == width) {
            Some(index) => Ok(TypeId::at(WORDS.len() + index)),
            None => self.get(TypeKind::Integer(width)),
        }
    }

    #[inline]
    pub(crate) fn pointer(&mut self, address_space: u32) -> Result<TypeId> {
        match address_space {
            0 => Ok(TypeId::PTR),
            _ => self.get(TypeKind::Pointer { address_space }),
        }
    }

    /// The type as LLVM prints it alone: for a named struct, its definition.
    pub(crate) fn print(&self, ty: TypeId) -> Vec<u8> {
        let TypeKind::Named { body, carried: false } = self[ty] else {
            return self.spelling(ty).to_vec();
        };
        [self.spelling(ty), b" = type ", body.map_or(b"opaque", |body| self.spelling(body))]
            .concat()
    }

    /// Whether the struct was made with an empty name, so that a module gives it a number.
    pub(crate) fn is_nameless(&self, ty: TypeId) -> bool {
        self.nameless.contains(&ty)
    }

    /// The type of this structure, spelled as LLVM prints it.
    pub(crate) fn get(&mut self, kind: TypeKind) -> Result<TypeId> {
        if let Some(&known) = self.by_structure.get(&kind) {
            return Ok(known);
        }
        self.check(&kind)?;
        let mut spelling = Vec::new();
        self.spell(&kind, &mut spelling);
        let ty = self.spelled(&spelling, kind.clone())?;
        self.by_structure.insert(kind, ty);
        Ok(ty)
    }

    /// The type with this spelling. `kind` counts only if it is new.
    pub(crate) fn spelled(&mut self, spelling: &[u8], kind: TypeKind) -> Result<TypeId> {
        if let Some(known) = self.by_spelling.get(spelling).copied().or(TypeId::of_word(spelling)) {
            return Ok(known);
        }
        let depth = kind.parts().map(|part| self.entry(part).depth + 1).max().unwrap_or(0);
        if depth > limits::NESTING {
            return Err(past_limit!("types nest at most {} deep", limits::NESTING));
        }
        let ty = TypeId::at(self.entries.len());
        self.entries.push(Entry { kind, spelling: spelling.to_vec().into(), depth });
        self.by_spelling.insert(spelling.into(), ty);
        Ok(ty)
    }

    fn check(&self, kind: &TypeKind) -> Result<()> {
        let bytes: usize = kind.parts().map(|part| self.spelling(part).len()).sum();
        if bytes > limits::TYPE_SPELLING_BYTES {
            return Err(past_limit!(
                "a type is spelled in at most {} bytes",
                limits::TYPE_SPELLING_BYTES
            ));
        }
        match kind {
            TypeKind::Integer(width) => ensure!(
                (1..=limits::INTEGER_TYPE_BITS).contains(width),
                "an integer type has 1 to {} bits, not {width}",
                limits::INTEGER_TYPE_BITS
            ),
            TypeKind::Pointer { address_space: space } => {
                ensure!(*space < 1 << 24, "an address space has 24 bits, so {space} is none");
            }
            TypeKind::Vector { element, length, .. } => {
                use TypeKind::{Float, Integer, Other, Pointer};
                ensure!(*length > 0, "a vector has at least one element");
                let scalar =
                    matches!(self[*element], Integer(_) | Float(_) | Pointer { .. } | Other);
                ensure!(scalar, "a vector cannot hold {}", self.shown(*element));
            }
            TypeKind::Function { result, parameters, .. } => {
                for &ty in
                    parameters.iter().filter(|&&ty| ty != TypeId::METADATA && ty != TypeId::LABEL)
                {
                    self.data(ty)?;
                }
                if *result != TypeId::VOID {
                    self.data(*result)?;
                }
            }
            _ => kind.parts().try_for_each(|part| self.data(part).map(drop))?,
        }
        Ok(())
    }

    fn spell(&self, kind: &TypeKind, out: &mut Vec<u8>) {
        let list = |types: &[TypeId]| {
            types.iter().map(|&ty| self.spelling(ty)).collect::<Vec<_>>().join(&b", "[..])
        };
        let mut put = |pieces: &[&[u8]]| out.extend(pieces.concat());
        let when =
            |condition: &bool, text: &'static str| if *condition { text.as_bytes() } else { b"" };
        match kind {
            TypeKind::Integer(width) => put(&[format!("i{width}").as_bytes()]),
            TypeKind::Pointer { address_space: space @ 1.. } => {
                put(&[format!("ptr addrspace({space})").as_bytes()]);
            }
            TypeKind::Array { element, length } => {
                put(&[format!("[{length} x ").as_bytes(), self.spelling(*element), b"]"]);
            }
            TypeKind::Vector { element, length, scalable } => {
                let length = format!("{length} x ");
                put(&[
                    b"<",
                    when(scalable, "vscale x "),
                    length.as_bytes(),
                    self.spelling(*element),
                    b">",
                ]);
            }
            TypeKind::Struct { elements, packed } => {
                let gap = when(&!elements.is_empty(), " ");
                put(&[when(packed, "<"), b"{", gap, &list(elements), gap, b"}", when(packed, ">")]);
            }
            TypeKind::Function { result, parameters, variadic } => {
                let more = when(variadic, if parameters.is_empty() { "..." } else { ", ..." });
                put(&[self.spelling(*result), b" (", &list(parameters), more, b")"]);
            }
            _ => {
                let word = const { &WORDS }.iter().find(|(_, known)| known == kind);
                put(&[word.map_or("", |(word, _)| word).as_bytes()]);
            }
        }
    }

    /// A new struct without a body. A name that is taken gets a number, as in LLVM.
    pub(crate) fn named_struct(&mut self, name: &[u8]) -> Result<TypeId> {
        let stand_in = || format!("type {:#x}", self.entries.len()).into_bytes();
        let mut unique = if name.is_empty() { stand_in() } else { name.to_vec() };
        let stem = unique.len();
        loop {
            let mut spelling = vec![b'%'];
            write_name(&mut spelling, &unique);
            if !self.by_spelling.contains_key(&spelling[..]) {
                let ty = self.spelled(&spelling, TypeKind::Named { body: None, carried: false })?;
                self.nameless.extend(name.is_empty().then_some(ty));
                return Ok(ty);
            }
            unique.truncate(stem);
            unique.push(b'.');
            write_number(&mut unique, self.suffix);
            self.suffix += 1;
        }
    }

    /// Gives a struct made by [`Types::named_struct`] its elements.
    pub(crate) fn set_body(
        &mut self,
        named: TypeId,
        elements: &[TypeId],
        packed: bool,
    ) -> Result<()> {
        let open = self[named] == TypeKind::Named { body: None, carried: false };
        ensure!(open, "expected a named struct without a body, got {}", self.shown(named));
        let body = self.get(TypeKind::Struct { elements: elements.into(), packed })?;
        let (mut pending, mut seen) = (vec![body], IdSet::default());
        while let Some(ty) = pending.pop() {
            ensure!(ty != named, "{} cannot contain itself", self.shown(named));
            pending.extend(self[ty].parts().filter(|&part| seen.insert(part)));
        }
        self.entries[named.bits() as usize - 1].kind =
            TypeKind::Named { body: Some(body), carried: false };
        Ok(())
    }

    /// `ty`, or its body if it is a named struct that has one.
    #[inline]
    pub(crate) fn structure(&self, ty: TypeId) -> &TypeKind {
        match self[ty] {
            TypeKind::Named { body: Some(body), .. } => &self[body],
            ref kind => kind,
        }
    }
}

impl Index<TypeId> for Types {
    type Output = TypeKind;

    #[inline]
    fn index(&self, ty: TypeId) -> &TypeKind {
        &self.entry(ty).kind
    }
}
