//! The code of an instruction, by its shape. Operands go onto the reader's stack.

use super::Reader;
use super::lexer::Lexer;
use crate::code::{Access, Align, AtomicOrdering, AtomicUpdate, Detail, InRange, Opcode, Operator};
use crate::code::{OperatorFlags, Predicate, Shape, TypeId, ValueId, unescape};
use crate::error::Result;
use crate::module::Spelling;

impl Lexer<'_> {
    /// Takes a comma, unless an attachment follows it.
    #[inline]
    pub(super) fn eat_inner_comma(&mut self) -> bool {
        let end = self.at;
        let found = self.eat(b',') && self.peek() != b'!';
        self.at = if found { self.at } else { end };
        found
    }

    /// Takes a `*`, and else leaves the cursor at the end of the last token.
    pub(super) fn eat_star(&mut self) -> bool {
        self.ahead(Lexer::peek) == b'*' && self.eat(b'*')
    }

    /// Takes `word`, and else leaves the cursor at the end of the last token.
    #[inline]
    pub(super) fn eat_trailing(&mut self, word: &[u8]) -> bool {
        let end = self.at;
        let found = self.eat_word(word) && self.byte() != b':';
        self.at = if found { self.at } else { end };
        found
    }

    /// Takes the next word if `meaning` knows it, and else leaves the cursor as it is. A word that
    /// a colon follows is a label.
    #[inline]
    pub(super) fn keyword<T>(&mut self, meaning: impl FnOnce(&[u8]) -> Option<T>) -> Option<T> {
        let end = self.at;
        let word = self.peek().is_ascii_lowercase().then(|| self.word());
        let found = word.filter(|_| self.byte() != b':').and_then(meaning);
        self.at = if found.is_some() { self.at } else { end };
        found
    }

    #[inline]
    pub(super) fn expect_word(&mut self, word: &str) -> Result<()> {
        if self.eat_word(word.as_bytes()) {
            Ok(())
        } else {
            Err(self.unexpected(&format!("'{word}'")))
        }
    }

    #[inline]
    fn comma(&mut self) -> Result<()> {
        self.expect(b',', "',' and another operand")
    }
}

impl Reader<'_> {
    #[inline]
    pub(super) fn push_typed_value(&mut self) -> Result<()> {
        self.typed_value().map(|value| self.operands.push(value))
    }

    #[inline]
    fn push_value(&mut self, ty: TypeId) -> Result<()> {
        self.value(ty).map(|value| self.operands.push(value))
    }

    /// Reads so many operands, each after its type.
    #[inline]
    fn push_typed_values(&mut self, count: usize) -> Result<()> {
        for index in 0..count {
            if index > 0 {
                self.lex.comma()?;
            }
            self.push_typed_value()?;
        }
        Ok(())
    }

    /// Reads `WORDS label %block`.
    pub(super) fn push_block(&mut self, words: &[&str]) -> Result<()> {
        words.iter().chain(&["label"]).try_for_each(|word| self.lex.expect_word(word))?;
        self.push_value(TypeId::LABEL)
    }

    /// Reads `[label %a, label %b]`.
    pub(super) fn push_blocks(&mut self) -> Result<()> {
        self.lex.expect(b'[', "'[' before a list of blocks")?;
        self.separated(b']', |reader| reader.push_block(&[]))
    }

    /// Reads the flags and the predicate that follow an opcode.
    #[inline]
    pub(super) fn qualified(&mut self, opcode: Opcode) -> Result<Operator> {
        let (mut operator, possible) = (Operator::from(opcode), opcode.readable_flags());
        if possible != OperatorFlags::NONE {
            while let Some(flag) = self.lex.keyword(|word| OperatorFlags::of_word(word, possible)) {
                if flag == OperatorFlags::NUSW {
                    self.note(Spelling::Wrapping);
                }
                operator = operator.with(flag);
            }
        }
        if opcode.shape() == Shape::Compare {
            let predicate = Predicate::of_word(opcode, self.lex.word());
            let predicate = predicate.ok_or_else(|| self.lex.unexpected_word("a condition"))?;
            operator.detail = Detail::Predicate(predicate);
        }
        Ok(operator)
    }

    /// Reads an instruction from after its first word. The type is the one that the text gives.
    #[inline]
    pub(super) fn instruction(&mut self) -> Result<(Operator, TypeId)> {
        let word = self.lex.lexeme();
        let (opcode, tail) = match Opcode::of_word(word) {
            Some(opcode) => (opcode, OperatorFlags::NONE),
            None => {
                let tail = OperatorFlags::TAILS.iter().find(|it| it.0.as_bytes() == word);
                let tail = tail.ok_or_else(|| self.lex.unexpected_word("an instruction"))?.1;
                self.lex.expect_word("call").map(|()| (Opcode::Call, tail))?
            }
        };
        let atomic = matches!(opcode, Opcode::Load | Opcode::Store) && self.lex.eat_word(b"atomic");
        let mut operator = self.qualified(opcode)?.with(tail);
        let ty = match opcode.shape() {
            Shape::Alloca => self.allocation(&mut operator)?,
            Shape::Load | Shape::Store => self.access(&mut operator, atomic)?,
            Shape::Fence | Shape::CmpXchg | Shape::AtomicRmw => self.access(&mut operator, true)?,
            Shape::Call => self.call(&mut operator).map(|()| TypeId::VOID)?,
            Shape::Phi => self.phi()?,
            Shape::Return | Shape::Branch | Shape::Switch | Shape::IndirectBranch => {
                self.branch(&mut operator).map(|()| TypeId::VOID)?
            }
            Shape::LandingPad => self.landing_pad(&mut operator)?,
            Shape::Pad | Shape::CatchSwitch | Shape::CatchReturn | Shape::CleanupReturn => {
                self.funclet(&mut operator).map(|()| TypeId::VOID)?
            }
            _ => self.pure_operands(&mut operator, None)?,
        };
        Ok((operator, ty))
    }

    /// Reads the operands of a shape that constant expressions have too. There, every operand
    /// follows its type, and there is a place for an `inrange` among them.
    #[inline]
    pub(super) fn pure_operands(
        &mut self,
        operator: &mut Operator,
        mut in_range: Option<&mut Option<InRange>>,
    ) -> Result<TypeId> {
        let in_constant = in_range.is_some();
        match operator.opcode.shape() {
            Shape::Plain(count) => self.push_typed_values(count)?,
            Shape::Binary(_) | Shape::Compare if in_constant => self.push_typed_values(2)?,
            Shape::Binary(_) | Shape::Compare => {
                let ty = self.ty()?;
                self.push_value(ty)?;
                self.lex.comma()?;
                self.push_value(ty)?;
            }
            Shape::Cast(_) => {
                self.push_typed_value()?;
                self.lex.expect_word("to")?;
                return self.ty();
            }
            Shape::VaArg if !in_constant => {
                self.push_typed_value()?;
                self.lex.comma()?;
                return self.ty();
            }
            Shape::Address => {
                operator.detail = Detail::Address(self.ty()?);
                self.lex.comma()?;
                self.push_typed_value()?;
                let first_index = self.operands.len();
                while self.lex.eat_inner_comma() {
                    if let Some(in_range @ None) = in_range.as_deref_mut()
                        && self.lex.keyword(|it| (it == b"inrange").then_some(())).is_some()
                    {
                        *in_range =
                            Some(InRange::Index((self.operands.len() - first_index) as u32));
                    }
                    self.push_typed_value()?;
                }
            }
            Shape::Member(count) => {
                self.push_typed_values(count)?;
                let mut indices = Vec::new();
                while self.lex.eat_inner_comma() {
                    indices.push(self.number("an index")?);
                }
                operator.detail = self.ir.details.of_indices(&indices);
            }
            Shape::Shuffle => {
                self.push_typed_values(2)?;
                self.lex.comma()?;
                // Every release spells a mask out.
                let (spells_out, mask) = (self.source.spells_splats_out, self.typed_value()?);
                self.source.spells_splats_out = spells_out;
                operator.detail = self.ir.mask_detail(mask)?;
            }
            _ => return Err(self.lex.unexpected_word("a constant")),
        }
        Ok(TypeId::VOID)
    }

    /// Reads the number after `align`.
    #[inline]
    pub(super) fn alignment(&mut self) -> Result<Align> {
        let bytes = self.number("an alignment")?;
        self.checked(self.lex.start, Align::new(bytes))
    }

    /// What the data layout gives an access whose text has no `align`. A caller's text is left
    /// without, since the module may get its layout later.
    fn implied_alignment(&self, opcode: Opcode, ty: TypeId) -> Option<Align> {
        let module = self.module.filter(|_| self.slots.is_none())?;
        let (layout, types) = (&self.ir.module(module).layout, &self.ir.types);
        match opcode {
            Opcode::Alloca => layout.preferred_alignment(types, ty).ok(),
            Opcode::Load | Opcode::Store => layout.required_alignment(types, ty).ok(),
            _ => Some(layout.natural_alignment(types, ty)),
        }
    }

    #[inline]
    fn allocation(&mut self, operator: &mut Operator) -> Result<TypeId> {
        let (ty, mut align, mut space) = (self.ty()?, None, None);
        while self.lex.eat_inner_comma() {
            if self.lex.eat_word(b"align") {
                align = Some(self.alignment()?);
            } else if let Some(given) = self.address_space()? {
                space = Some(given);
            } else if self.operands.is_empty() {
                self.push_typed_value()?;
            } else {
                return Err(self.lex.unexpected("'align' or 'addrspace'"));
            }
        }
        if self.operands.is_empty() {
            self.operands.push(self.ir.const_signed(TypeId::I32, 1)?);
        }
        operator.detail =
            Detail::Allocation(ty, align.or_else(|| self.implied_alignment(Opcode::Alloca, ty)));
        self.pointer(self.lex.start, space.unwrap_or(0))
    }

    #[inline]
    fn access(&mut self, operator: &mut Operator, atomic: bool) -> Result<TypeId> {
        let (opcode, mut access, mut ty) = (operator.opcode, Access::default(), TypeId::VOID);
        match opcode {
            Opcode::Load => {
                ty = self.ty()?;
                self.lex.comma()?;
                self.push_typed_value()?;
            }
            Opcode::Store => self.push_typed_values(2)?,
            Opcode::CmpXchg => self.push_typed_values(3)?,
            Opcode::AtomicRMW => {
                let update = AtomicUpdate::of_word(self.lex.word());
                access.update =
                    update.ok_or_else(|| self.lex.unexpected_word("an atomic operation"))?;
                self.push_typed_values(2)?;
            }
            _ => {}
        }
        if atomic {
            self.orderings(&mut access, opcode == Opcode::CmpXchg)?;
        }
        if opcode != Opcode::Fence && self.lex.eat_inner_comma() {
            self.lex.expect_word("align")?;
            access.align = Some(self.alignment()?);
        } else if opcode != Opcode::Fence {
            let value = self.operands.get(usize::from(opcode != Opcode::Store));
            access.align =
                self.implied_alignment(opcode, value.map_or(ty, |&it| self.ir.type_of(it)));
        }
        operator.detail = Detail::Access(access);
        Ok(ty)
    }

    fn orderings(&mut self, access: &mut Access, can_fail: bool) -> Result<()> {
        if self.lex.eat_word(b"syncscope") {
            self.lex.expect(b'(', "'(' after 'syncscope'")?;
            access.scope = self.ir.details.scope(&unescape(self.lex.string()?))?;
            self.lex.expect(b')', "')' after the scope")?;
        }
        for ordering in
            [&mut access.ordering, &mut access.failure].into_iter().take(1 + usize::from(can_fail))
        {
            let word = AtomicOrdering::of_word(self.lex.word());
            *ordering =
                word.ok_or_else(|| self.lex.unexpected_word("an ordering such as 'seq_cst'"))?;
        }
        Ok(())
    }

    fn phi(&mut self) -> Result<TypeId> {
        let ty = self.ty()?;
        let mut more = self.lex.ahead(Lexer::peek) == b'[';
        while more {
            self.lex.expect(b'[', "'[' before an incoming value")?;
            self.push_value(ty)?;
            self.lex.comma()?;
            let block = self.value(TypeId::LABEL)?;
            self.companions.push(block);
            self.lex.expect(b']', "']' after the block")?;
            more = self.lex.eat_inner_comma();
        }
        Ok(ty)
    }

    #[inline]
    fn branch(&mut self, operator: &mut Operator) -> Result<()> {
        let ty = self.ty()?;
        if (operator.opcode, ty) == (Opcode::Ret, TypeId::VOID) {
            return Ok(());
        }
        self.push_value(ty)?;
        match operator.opcode {
            Opcode::Br if ty != TypeId::LABEL => {
                self.lex.comma()?;
                self.push_typed_values(2)?;
                self.operands.swap(1, 2);
            }
            Opcode::Switch => {
                self.lex.comma()?;
                self.push_block(&[])?;
                self.cases()?;
                operator.detail = Detail::Room(self.operands.len() as u32);
            }
            Opcode::IndirectBr => self.lex.comma().and_then(|()| self.push_blocks())?,
            _ => {}
        }
        Ok(())
    }

    fn cases(&mut self) -> Result<()> {
        let filler: ValueId = self.ir.const_null(TypeId::I1)?;
        self.companions.extend([filler; 2]);
        // A caller can add the cases afterwards.
        if self.slots.is_some() && self.lex.peek() == 0 {
            return Ok(());
        }
        self.lex.expect(b'[', "'[' before the cases")?;
        while !self.lex.eat(b']') {
            let constant = self.typed_value()?;
            self.companions.push(constant);
            self.lex.comma()?;
            self.push_block(&[])?;
        }
        Ok(())
    }

    fn landing_pad(&mut self, operator: &mut Operator) -> Result<TypeId> {
        let ty = self.ty()?;
        if self.lex.eat_trailing(b"cleanup") {
            *operator = operator.with(OperatorFlags::CLEANUP);
        }
        while self.lex.eat_trailing(b"catch") || self.lex.eat_trailing(b"filter") {
            self.push_typed_value()?;
        }
        Ok(ty)
    }

    fn funclet(&mut self, operator: &mut Operator) -> Result<()> {
        let shape = operator.opcode.shape();
        self.lex.expect_word(if matches!(shape, Shape::Pad | Shape::CatchSwitch) {
            "within"
        } else {
            "from"
        })?;
        self.push_value(TypeId::TOKEN)?;
        match shape {
            Shape::CatchReturn => return self.push_block(&["to"]),
            Shape::Pad => {
                self.lex.expect(b'[', "'[' before the arguments")?;
                self.separated(b']', Self::push_typed_value)?;
                self.operands.rotate_left(1);
                return Ok(());
            }
            Shape::CatchSwitch => self.push_blocks()?,
            _ => {}
        }
        self.lex.expect_word("unwind")?;
        if self.lex.eat_word(b"to") {
            return self.lex.expect_word("caller");
        }
        self.push_block(&[])?;
        self.operands[1..].rotate_right(1);
        *operator = operator.with(OperatorFlags::UNWINDS & operator.opcode.flags());
        Ok(())
    }
}
