//! Types.

use super::Reader;
use crate::code::{Terminated, TypeId, TypeKind, unescape};
use crate::error::Result;
use crate::limits;
use crate::module::Spelling;

/// A type that LLVM has dropped.
const MMX: &[u8] = b"x86_mmx";

/// The width in `i32`, `b8` and the like.
fn width_after(letter: u8, word: &[u8]) -> Option<u32> {
    let digits = word.strip_prefix(&[letter])?;
    let width: u64 = str::from_utf8(digits).ok().filter(|it| !it.starts_with('+'))?.parse().ok()?;
    Some(width.min(u32::MAX.into()) as u32)
}

pub(super) fn starts_type(word: &[u8]) -> bool {
    TypeId::of_word(word).is_some()
        || width_after(b'i', word).or(width_after(b'b', word)).is_some()
        || word == b"target"
        || word == MMX
}

impl Reader<'_> {
    /// Runs `read` one level deeper, if the limit allows.
    #[inline]
    pub(super) fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == limits::NESTING {
            return Err(self.too_deep());
        }
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        result
    }

    #[cold]
    pub(super) fn too_deep(&mut self) -> crate::Error {
        let most = limits::NESTING;
        let error = past_limit!(
            "inline nodes and types nest at most {most} deep; give the inner nodes numbers"
        );
        self.lex.blame(self.lex.at, error)
    }

    fn make_type(&mut self, start: usize, kind: TypeKind) -> Result<TypeId> {
        let made = self.ir.types.get(kind);
        self.checked(start, made)
    }

    /// A type that is known only by its spelling.
    pub(super) fn unknown_type(&mut self, spelling: &[u8]) -> Result<TypeId> {
        self.has_unknowns = true;
        self.ir.types.get(TypeKind::Unknown(spelling.to_vec().into()))
    }

    #[inline]
    pub(super) fn ty(&mut self) -> Result<TypeId> {
        self.lex.peek();
        let start = self.lex.at;
        let ty = self.base_type(start)?;
        let end = self.lex.at;
        if matches!(self.lex.peek(), b'(' | b'*' | b'a') {
            return self.suffixes(ty, start, end);
        }
        self.lex.at = end;
        Ok(ty)
    }

    /// What makes a function or a pointer of the type that ends at `end`.
    fn suffixes(&mut self, mut ty: TypeId, start: usize, mut end: usize) -> Result<TypeId> {
        for _ in 0..limits::NESTING {
            ty = match self.lex.peek() {
                b'(' => self.nested(|reader| reader.function_type(start, ty))?,
                _ => match (self.address_space()?, self.lex.eat_star()) {
                    (space, true) => {
                        (self.has_typed_pointers, self.is_respelled) = (true, true);
                        let address_space = space.unwrap_or(0);
                        self.make_type(
                            start,
                            TypeKind::Pointer { address_space, pointee: Some(ty) },
                        )?
                    }
                    (Some(address_space), false) if ty == TypeId::PTR => {
                        self.make_type(start, TypeKind::Pointer { address_space, pointee: None })?
                    }
                    _ => {
                        self.lex.at = end;
                        return Ok(ty);
                    }
                },
            };
            end = self.lex.at;
        }
        Err(self.too_deep())
    }

    /// Reads `addrspace(N)`, if that comes next.
    #[inline]
    pub(super) fn address_space(&mut self) -> Result<Option<u32>> {
        if !self.lex.eat_word(b"addrspace") {
            return Ok(None);
        }
        self.lex.expect(b'(', "'(' after 'addrspace'")?;
        let space = match self.lex.peek() {
            b'"' => {
                let (name, module) = (unescape(self.lex.string()?), self.own_module()?);
                self.note(Spelling::SpaceName);
                self.ir.module(module).layout.space_named(&name)
            }
            _ => self.lex.small_number().and_then(|space| u32::try_from(space).ok()),
        };
        let space = space.ok_or_else(|| self.lex.unexpected("the number of an address space"))?;
        self.lex.expect(b')', "')' after the address space")?;
        Ok(Some(space))
    }

    /// The type of a pointer into an address space that the text gave at `at`.
    #[inline]
    pub(super) fn pointer(&mut self, at: usize, space: u32) -> Result<TypeId> {
        let made = self.ir.types.pointer(space);
        self.checked(at, made)
    }

    #[inline]
    fn base_type(&mut self, start: usize) -> Result<TypeId> {
        match self.lex.byte() {
            b'%' => self.named_type(),
            b'[' | b'{' | b'<' => {
                let kind = self.nested(Self::aggregate_type)?;
                self.make_type(start, kind)
            }
            _ => {
                let word = self.lex.word();
                if self.has_typed_pointers && word == b"ptr" {
                    self.note(Spelling::MixedPointers);
                }
                TypeId::of_word(word).map_or_else(|| self.rare_type(start, word), Ok)
            }
        }
    }

    fn rare_type(&mut self, start: usize, word: &[u8]) -> Result<TypeId> {
        let kind = match (width_after(b'i', word), width_after(b'b', word)) {
            (Some(width), _) => TypeKind::Integer(width),
            (_, Some(width)) => {
                self.note(Spelling::ByteType);
                TypeKind::Byte(width)
            }
            _ if word == b"target" && self.lex.eat(b'(') => self.nested(Self::target_type)?,
            _ if word == MMX => {
                self.note(Spelling::Mmx);
                return self.unknown_type(word);
            }
            _ => return Err(self.lex.unexpected_word("a type")),
        };
        self.make_type(start, kind)
    }

    /// Reads a target's type from after its `(`.
    fn target_type(&mut self) -> Result<TypeKind> {
        let name = Terminated::new(&unescape(self.lex.string()?));
        let (mut types, mut integers) = (Vec::new(), Vec::new());
        while self.lex.eat(b',') {
            match self.lex.peek().is_ascii_digit() || !integers.is_empty() {
                true => integers.push(self.number("a parameter of the type")?),
                false => types.push(self.ty()?),
            }
        }
        self.lex.expect(b')', "',' or ')'")?;
        Ok(TypeKind::Target { name, types: types.into(), integers: integers.into() })
    }

    /// Reads an unsigned number that fits `N`.
    #[inline]
    pub(super) fn number<N: TryFrom<u64>>(&mut self, what: &str) -> Result<N> {
        let number =
            self.lex.small_number().or_else(|| str::from_utf8(self.lex.word()).ok()?.parse().ok());
        number
            .and_then(|number| number.try_into().ok())
            .ok_or_else(|| self.lex.unexpected_word(what))
    }

    fn aggregate_type(&mut self) -> Result<TypeKind> {
        let angled = self.lex.eat(b'<');
        let kind = if self.lex.eat(b'{') {
            let mut elements = Vec::new();
            self.separated(b'}', |reader| reader.ty().map(|ty| elements.push(ty)))?;
            TypeKind::Struct { elements: elements.into(), packed: angled }
        } else {
            self.lex.at += usize::from(!angled);
            let scalable = angled && self.lex.eat_word(b"vscale") && self.lex.eat_word(b"x");
            let length: u64 = self.number("a length and 'x'")?;
            let length = Some(length).filter(|&length| !angled || length <= u32::MAX.into());
            let Some(length) = length.filter(|_| self.lex.eat_word(b"x")) else {
                return Err(self.lex.unexpected("a length and 'x'"));
            };
            let element = self.ty()?;
            if !angled {
                self.lex.expect(b']', "']' after the array's element type")?;
                return Ok(TypeKind::Array { element, length });
            }
            TypeKind::Vector { element, length: length as u32, scalable }
        };
        if angled {
            self.lex.expect(b'>', "'>' at the end of the type")?;
        }
        Ok(kind)
    }

    fn function_type(&mut self, start: usize, result: TypeId) -> Result<TypeId> {
        self.lex.at += 1;
        let (mut parameters, mut variadic) = (Vec::new(), false);
        self.separated(b')', |reader| {
            variadic = reader.lex.eat_word(b"...");
            if !variadic {
                parameters.push(reader.ty()?);
            }
            Ok(())
        })?;
        self.make_type(
            start,
            TypeKind::Function { result, parameters: parameters.into(), variadic },
        )
    }

    /// Reads items with commas between them, and the bracket that closes the list.
    #[inline]
    pub(super) fn separated(
        &mut self,
        close: u8,
        mut item: impl FnMut(&mut Self) -> Result<()>,
    ) -> Result<()> {
        if self.lex.eat(close) {
            return Ok(());
        }
        loop {
            item(self)?;
            if !self.lex.eat(b',') {
                let expected = match close {
                    b')' => "',' or ')'",
                    b']' => "',' or ']'",
                    b'>' => "',' or '>'",
                    _ => "',' or '}'",
                };
                return self.lex.expect(close, expected);
            }
        }
    }
}
