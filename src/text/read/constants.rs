//! Values where they are used: constants in full, and anything else by its name.

use super::references::Scope;
use super::{Fault, Reader};
use crate::builder::code::const_expression;
use crate::code::{
    Constant, Expression, Float, FloatKind, FloatNotation, InRange, Integer, Opcode,
};
use crate::code::{OperatorFlags, TypeId, TypeKind, ValueId, unescape};
use crate::error::{Quoted, Result};
use crate::module::{Parts, Spelling};

impl Reader<'_> {
    /// Reads `TYPE VALUE`.
    #[inline]
    pub(super) fn typed_value(&mut self) -> Result<ValueId> {
        let ty = self.ty()?;
        self.value(ty)
    }

    /// Reads a value whose type the text has given.
    #[inline]
    pub(super) fn value(&mut self, ty: TypeId) -> Result<ValueId> {
        match self.lex.peek() {
            b'?' if self.depth == 0 && self.slots.is_some() => self.slot(ty),
            _ if ty == TypeId::METADATA => self.metadata_operand(),
            b'%' => self.local(ty),
            b'@' => self.global(ty),
            _ => self.constant(ty),
        }
    }

    /// Reads what follows the word `metadata` in an instruction.
    pub(super) fn metadata_operand(&mut self) -> Result<ValueId> {
        self.lex.peek();
        let start = self.lex.at;
        let metadata = self.metadata(Scope::Function)?;
        self.source.metadata_operands.push(self.lex.span_from(start));
        self.ir.metadata_as_value(Some(metadata))
    }

    /// Reads a value that has to be a constant or a global.
    pub(super) fn constant_value(&mut self, ty: TypeId) -> Result<ValueId> {
        self.lex.peek();
        let start = self.lex.at;
        let value = self.value(ty)?;
        self.checked(start, self.ir.check_constant(value))
    }

    #[inline]
    fn constant(&mut self, ty: TypeId) -> Result<ValueId> {
        let start = self.lex.at;
        if let TypeKind::Integer(..=64) = self.ir.types[ty]
            && let Some(number) = self.lex.small_number()
        {
            return self.ir.const_signed(ty, number as i64);
        }
        self.checked(start, self.ir.types.data(ty))?;
        match self.lex.byte() {
            b'[' | b'{' | b'<' => self.nested(|reader| reader.aggregate(ty)),
            _ => self.worded_constant(ty),
        }
    }

    fn worded_constant(&mut self, ty: TypeId) -> Result<ValueId> {
        let word = self.lex.word();
        let start = self.lex.start;
        let made = match (word, &self.ir.types[ty]) {
            (b"undef", _) => self.ir.const_undef(ty),
            (b"poison", _) => self.ir.const_poison(ty),
            (b"zeroinitializer", _)
            | (b"null", TypeKind::Pointer { .. })
            | (b"none", TypeKind::Token) => self.ir.const_null(ty),
            (b"true" | b"false", TypeKind::Integer(1)) => {
                self.ir.const_unsigned(ty, (word == b"true").into())
            }
            (
                [b'0'..=b'9' | b'-', ..] | [b'u' | b's', b'0', b'x', ..],
                &TypeKind::Integer(width) | &TypeKind::Byte(width),
            ) => parse_integer(width, word)
                .and_then(|integer| self.ir.intern_constant(ty, Constant::Integer(integer), &[])),
            ([b'0'..=b'9' | b'-' | b'+', ..] | [b'f', b'0', b'x', ..], &TypeKind::Float(kind)) => {
                self.float(kind).and_then(|float| self.ir.const_float(float))
            }
            (
                [b'0'..=b'9', ..]
                | [b'-' | b'+', b'0'..=b'9', ..]
                | b"null"
                | b"none"
                | b"true"
                | b"false",
                _,
            ) => Err(misuse!("{} is no value of type {}", Quoted(word), self.ir.types.shown(ty))),
            (b"c", _) => {
                let bytes = unescape(self.lex.string()?);
                match self.ir.types[ty] {
                    TypeKind::Array { element, .. }
                        if self.ir.types[element] == TypeKind::Byte(8) =>
                    {
                        self.ir.const_data(ty, &bytes)
                    }
                    _ => self.ir.const_string(&bytes, false),
                }
            }
            _ => Ok(self.nested(|reader| reader.compound(ty, word))?),
        };
        self.checked(start, made.and_then(|made| self.ir.check_type(made, ty).map(|()| made)))
    }

    /// Reads the rest of a number whose word has been taken.
    fn float(&mut self, kind: FloatKind) -> Result<Float> {
        let start = self.lex.start;
        if self.lex.lexeme().ends_with(b"nan") && self.lex.byte() == b'(' {
            self.lex.at += 1;
            self.lex.word();
            self.lex.eat(b')');
            self.lex.start = start;
        }
        let read = Float::of_text(kind, self.lex.lexeme());
        let read = read.ok_or_else(|| misuse!("expected a floating-point number such as 1.0"))?;
        let (float, notation) = read.inspect_err(|_| self.fault = Fault::Fatal)?;
        match notation {
            FloatNotation::Exact => {}
            FloatNotation::Bits => self.note(Spelling::HexFloat),
            FloatNotation::Literal => self.note(Spelling::FloatLiteral),
            FloatNotation::Rounded => self.note(Spelling::RoundedFloat),
            FloatNotation::Printed => {
                self.note(Spelling::RoundedFloat);
                self.note(Spelling::PrintedFloat);
            }
        }
        Ok(float)
    }

    /// Reads an array, a struct or a vector.
    fn aggregate(&mut self, ty: TypeId) -> Result<ValueId> {
        let (start, floor, angled) = (self.lex.at, self.operands.len(), self.lex.eat(b'<'));
        let close = match () {
            () if !angled && self.lex.eat(b'[') => b']',
            // A vector cannot hold a struct, so this is a packed one.
            () if self.lex.eat(b'{') => b'}',
            () => b'>',
        };
        self.separated(close, Self::push_typed_value)?;
        if angled && close == b'}' {
            self.lex.expect(b'>', "'>' at the end of a packed struct")?;
        }
        let fits = match *self.ir.types.structure(ty) {
            TypeKind::Array { .. } => close == b']',
            TypeKind::Struct { packed, .. } => close == b'}' && packed == angled,
            _ => close == b'>',
        };
        let made = match fits {
            true => self.ir.const_aggregate(ty, &self.operands[floor..]),
            false => {
                Err(misuse!("these brackets make no value of type {}", self.ir.types.shown(ty)))
            }
        };
        if let [first, rest @ ..] = &self.operands[floor..]
            && close == b'>'
            && rest.iter().all(|other| other == first)
            && (self.ir.integer_in(*first).is_some() || self.ir.float_in(*first).is_some())
        {
            (self.source.spells_splats_out, self.is_respelled) = (true, true);
        }
        self.operands.truncate(floor);
        self.checked(start, made)
    }

    /// Reads a constant that is made of others, from after its first word.
    fn compound(&mut self, ty: TypeId, word: &[u8]) -> Result<ValueId> {
        let (start, floor) = (self.lex.start, self.operands.len());
        let constant = match word {
            b"dso_local_equivalent" | b"no_cfi" if self.lex.peek() == b'@' => {
                let global = self.global(ty)?;
                self.operands.push(global);
                if word == b"no_cfi" { Constant::NoCfi } else { Constant::DsoLocalEquivalent }
            }
            b"blockaddress" => return self.block_address(ty),
            b"splat" | b"ptrauth" => {
                if word == b"splat" {
                    self.note(Spelling::Splat);
                }
                self.lex.expect(b'(', "'('")?;
                self.separated(b')', Self::push_typed_value)?;
                let operands = self.operands.split_off(floor);
                let made = match operands[..] {
                    _ if word == b"ptrauth" => self.signed_pointer(operands),
                    [lane] if self.ir.types.lanes(ty).is_some() => self.ir.const_splat(ty, lane),
                    _ => Err(misuse!("a splat has one value, and the type of a vector")),
                };
                return self.checked(start, made);
            }
            _ => {
                let opcode =
                    Opcode::of_word(word).ok_or_else(|| self.lex.unexpected_word("a constant"))?;
                return self.constant_expression(opcode, start);
            }
        };
        let made = self.ir.intern_constant(ty, constant, &self.operands[floor..]);
        self.operands.truncate(floor);
        self.checked(start, made)
    }

    fn block_address(&mut self, ty: TypeId) -> Result<ValueId> {
        let start = self.lex.start;
        if !self.lex.eat(b'(') || self.lex.peek() != b'@' {
            return Err(self.lex.unexpected("'(' and a function"));
        }
        let function = self.global(self.ir.types.untyped(ty))?;
        if !self.lex.eat(b',') || self.lex.peek() != b'%' {
            return Err(self.lex.unexpected("',' and a block"));
        }
        let block = self.block_in(function)?;
        self.lex.expect(b')', "')' after the block")?;
        let made = self.ir.block_address(block, ty);
        self.checked(start, made)
    }

    /// A `ptrauth` of the operands that the text gives. Those that it leaves out are zero.
    fn signed_pointer(&mut self, mut operands: Vec<ValueId>) -> Result<ValueId> {
        let optional = [TypeId::I64, TypeId::PTR, TypeId::PTR];
        ensure!((2..=5).contains(&operands.len()), "a ptrauth has 2 to 5 operands");
        for &ty in &optional[operands.len() - 2..] {
            operands.push(self.ir.const_null(ty)?);
        }
        self.ir.intern_constant(self.ir.type_of(operands[0]), Constant::PtrAuth, &operands)
    }

    /// Reads an expression from after its opcode, and folds it as LLVM does. One that LLVM 22
    /// lacks, or that has typed pointers, stays as it is for the file's own release to read.
    pub(super) fn constant_expression(&mut self, opcode: Opcode, start: usize) -> Result<ValueId> {
        let (floor, mut in_range) = (self.operands.len(), None);
        let mut operator = self.qualified(opcode)?;
        if opcode == Opcode::GetElementPtr && operator.flags.contains(OperatorFlags::NUW) {
            self.note(Spelling::Wrapping);
        }
        if self.lex.eat_word(b"inrange") {
            in_range = Some(InRange::Offsets(self.offsets()?));
        }
        self.lex.expect(b'(', "'(' before the operands of a constant expression")?;
        let ty = self.pure_operands(&mut operator, Some(&mut in_range))?;
        self.lex.expect(b')', "')' after the operands of a constant expression")?;
        let parts = Parts::new(operator, &self.operands[floor..]).of_type(ty);
        let made = match opcode.makes_constants() && !self.has_typed_pointers {
            true => const_expression(self.ir, parts, in_range),
            false => self.ir.result_type(parts).and_then(|ty| {
                let expression = Constant::Expression(Expression { operator, in_range }.into());
                self.ir.intern_constant(ty, expression, parts.operands)
            }),
        };
        self.operands.truncate(floor);
        self.checked(start, made)
    }

    /// Reads `(START, END)`.
    pub(super) fn offsets(&mut self) -> Result<[i64; 2]> {
        let mut offsets = [0; 2];
        for (offset, before) in offsets.iter_mut().zip([b'(', b',']) {
            self.lex.expect(before, "two offsets in parentheses")?;
            let number = str::from_utf8(self.lex.word()).ok().and_then(|word| word.parse().ok());
            *offset = number.ok_or_else(|| self.lex.unexpected_word("an offset"))?;
        }
        self.lex.expect(b')', "')' after the offsets").map(|()| offsets)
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
