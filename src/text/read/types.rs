//! Types and constants, as far as metadata needs them.

use super::Reader;
use super::lexer::Token;
use crate::error::Result;
use crate::limits;
use crate::module::{Form, Integer, TypeId, TypeKind, ValueId};

/// Types of one word that we know only by name.
const OTHER_WORDS: [&[u8]; 2] = [b"x86_mmx", b"x86_amx"];

/// The width in `i32` and the like.
fn integer_width(word: &[u8]) -> Option<u64> {
    let digits =
        word.strip_prefix(b"i").filter(|digits| digits.first().is_some_and(u8::is_ascii_digit))?;
    str::from_utf8(digits).ok()?.parse().ok()
}

pub(super) fn starts_type(word: &[u8]) -> bool {
    TypeId::of_word(word).is_some()
        || integer_width(word).is_some()
        || word == b"target"
        || OTHER_WORDS.contains(&word)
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
    fn too_deep(&mut self) -> crate::Error {
        let most = limits::NESTING;
        let error = past_limit!(
            "inline nodes and types nest at most {most} deep; give the inner nodes numbers"
        );
        self.lex.blame(self.lex.at, error)
    }

    fn make_type(&mut self, start: usize, kind: TypeKind) -> Result<TypeId> {
        self.ir.types.get(kind).map_err(|error| self.lex.blame(start, error))
    }

    pub(super) fn ty(&mut self) -> Result<TypeId> {
        self.lex.peek();
        let start = self.lex.at;
        let mut ty = self.base_type(start)?;
        for _ in 0..limits::NESTING {
            let end = self.lex.at;
            ty = match self.lex.peek() {
                b'(' => self.nested(|reader| reader.function_type(start, ty))?,
                b'*' | b'a' => match (self.address_space()?, self.lex.eat(b'*')) {
                    (space, true) => self.typed_pointer(ty, space.unwrap_or(0))?,
                    (Some(space), false) if ty == TypeId::PTR => {
                        self.make_type(start, TypeKind::Pointer { address_space: space })?
                    }
                    _ => {
                        self.lex.at = end;
                        return Ok(ty);
                    }
                },
                _ => {
                    self.lex.at = end;
                    return Ok(ty);
                }
            };
        }
        Err(self.too_deep())
    }

    pub(super) fn typed_pointer(&mut self, pointee: TypeId, address_space: u32) -> Result<TypeId> {
        let space =
            if address_space == 0 { String::new() } else { format!(" addrspace({address_space})") };
        let spelling = [self.ir.types.spelling(pointee), space.as_bytes(), b"*"].concat();
        self.ir.types.spelled(&spelling, TypeKind::Pointer { address_space })
    }

    pub(super) fn address_space(&mut self) -> Result<Option<u32>> {
        if !self.lex.eat_word(b"addrspace") {
            return Ok(None);
        }
        self.lex.expect(b'(', "'(' after 'addrspace'")?;
        let space = self.lex.small_number().and_then(|space| u32::try_from(space).ok());
        let space = space.ok_or_else(|| self.lex.unexpected("the number of an address space"))?;
        self.lex.expect(b')', "')' after the address space")?;
        Ok(Some(space))
    }

    fn base_type(&mut self, start: usize) -> Result<TypeId> {
        match self.lex.byte() {
            b'%' => {
                self.lex.token()?;
                self.ir
                    .types
                    .spelled(self.lex.lexeme(), TypeKind::Named { body: None, carried: true })
            }
            b'[' | b'{' | b'<' => {
                let kind = self.nested(Self::aggregate_type)?;
                self.make_type(start, kind)
            }
            _ => {
                let word = self.lex.word();
                if let Some(ty) = TypeId::of_word(word) {
                    return Ok(ty);
                }
                if let Some(width) = integer_width(word) {
                    return self
                        .make_type(start, TypeKind::Integer(width.min(u32::MAX.into()) as u32));
                }
                if word == b"target" && self.lex.eat(b'(') {
                    self.lex.skip_bracket()?;
                } else if !OTHER_WORDS.contains(&word) {
                    return Err(self.lex.unexpected_word("a type"));
                }
                let spelling = self.tidied(start)?;
                self.ir.types.spelled(&spelling, TypeKind::Other)
            }
        }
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
            let length =
                self.lex.small_number().filter(|&length| !angled || length <= u32::MAX.into());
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
                return self
                    .lex
                    .expect(close, if close == b')' { "',' or ')'" } else { "',' or '}'" });
            }
        }
    }

    /// The text from `start` to the cursor, with one space for any blanks and comments.
    fn tidied(&mut self, start: usize) -> Result<Vec<u8>> {
        let (end, mut spelling) = (self.lex.at, Vec::new());
        self.lex.at = start;
        while self.lex.at < end {
            let previous = self.lex.at;
            self.lex.token()?;
            spelling.extend((self.lex.start > previous).then_some(b' '));
            spelling.extend_from_slice(self.lex.lexeme());
        }
        Ok(spelling)
    }

    /// Reads a constant of type `ty` other than a global's name.
    pub(super) fn constant(&mut self, ty: TypeId) -> Result<ValueId> {
        let word = self.lex.word();
        let start = self.lex.start;
        let kind = self.ir.types.data(ty).map(|ty| &self.ir.types[ty]);
        let made = match (word, kind) {
            (_, Err(error)) => Err(error),
            (b"undef", _) => self.ir.const_undef(ty),
            (b"poison", _) => self.ir.const_poison(ty),
            (b"zeroinitializer", _)
            | (b"null", Ok(TypeKind::Pointer { .. }))
            | (b"none", Ok(TypeKind::Token)) => self.ir.const_null(ty),
            (b"true" | b"false", Ok(TypeKind::Integer(1))) => {
                self.ir.const_unsigned(ty, (word == b"true").into())
            }
            (
                [b'0'..=b'9' | b'-', ..] | [b'u' | b's', b'0', b'x', ..],
                Ok(&TypeKind::Integer(width)),
            ) => parse_integer(width, word).and_then(|integer| self.ir.const_integer(ty, integer)),
            ([b'0'..=b'9' | b'-' | b'+', ..], Ok(TypeKind::Float(_))) => self.float(ty, word),
            ([b'0'..=b'9' | b'-' | b'+', ..] | b"null" | b"none" | b"true" | b"false", _) => {
                Err(misuse!(
                    "{} is no value of type {}",
                    crate::error::Quoted(word),
                    self.ir.types.shown(ty)
                ))
            }
            _ => return self.spelled_constant(ty, start),
        };
        made.map_err(|error| self.lex.blame(start, error))
    }

    fn float(&mut self, ty: TypeId, word: &[u8]) -> Result<ValueId> {
        let text = str::from_utf8(word).unwrap_or_default();
        let value = match text.strip_prefix("0x").map(str::as_bytes) {
            Some([b'H' | b'R' | b'K' | b'L' | b'M', digits @ ..])
                if digits.iter().all(u8::is_ascii_hexdigit) =>
            {
                return self.ir.const_compound(ty, Form::Spelled, word, &[], None);
            }
            Some(_) => u64::from_str_radix(&text[2..], 16).ok().map(f64::from_bits),
            None => text.parse().ok().filter(|_| text.contains('.')),
        };
        let value = value.ok_or_else(|| misuse!("expected a floating-point number such as 1.0"))?;
        self.ir.const_float(ty, value)
    }

    /// An aggregate, a string or an expression, kept as it is spelled.
    fn spelled_constant(&mut self, ty: TypeId, start: usize) -> Result<ValueId> {
        self.lex.at = start;
        let mut end = start;
        // Words and what they take, as in `getelementptr inbounds inrange(0, 8) (...)`.
        loop {
            let first = end == start;
            match self.lex.token()? {
                Token::Word => {}
                Token::Open => self.lex.skip_bracket()?,
                Token::String | Token::Global if !first => {}
                _ => break,
            }
            end = self.lex.at;
        }
        self.lex.at = end;
        let spelling = self.tidied(start)?;
        if spelling.iter().all(|&byte| super::lexer::is_word_byte(byte) || byte == b' ') {
            self.lex.at = start;
            return Err(self.lex.unexpected("a constant"));
        }
        self.ir.const_compound(ty, Form::Spelled, &spelling, &[], Some(ty))
    }
}

/// A decimal integer, or `u0x...` or `s0x...`, cut to `width` bits.
pub(super) fn parse_integer(width: u32, word: &[u8]) -> Result<Integer> {
    if let Some(small) = str::from_utf8(word).ok().and_then(|text| text.parse().ok()) {
        return Ok(Integer::from_signed(width, small));
    }
    match word {
        [b'u', b'0', b'x', digits @ ..] if !digits.is_empty() => {
            Integer::from_digits(width, digits, 16, false)
        }
        // LLVM takes the highest bit that is set as the sign.
        [b's', b'0', b'x', digits @ ..] if !digits.is_empty() => {
            let mut words = Integer::from_digits(width, digits, 16, false)?
                .to_words(width.min(4 * digits.len() as u32));
            while words.pop_if(|top| *top == 0).is_some() {}
            let Some(top) = words.last_mut() else { return Ok(Integer::Small(0)) };
            *top |= u64::MAX << top.ilog2();
            Integer::from_words(width, &words, true)
        }
        [b'-', digits @ ..] if !digits.is_empty() => Integer::from_digits(width, digits, 10, true),
        [b'0'..=b'9', ..] => Integer::from_digits(width, word, 10, false),
        _ => Err(misuse!("expected an integer")),
    }
}
