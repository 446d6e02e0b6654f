//! `call`, `invoke` and `callbr`.

use super::Reader;
use super::attributes::Holder;
use super::lexer::Lexer;
use crate::code::{AttributeSet, Bundle, Call, Convention, InlineAsm, Opcode, Operator};
use crate::code::{Terminated, TypeId, TypeKind, ValueId, unescape};
use crate::error::Result;

/// Assembly becomes a value only once the arguments have given it a signature.
enum Callee {
    Value(ValueId),
    Assembly(InlineAsm),
}

impl Reader<'_> {
    /// Reads a call from after its flags.
    #[inline]
    pub(super) fn call(&mut self, operator: &mut Operator) -> Result<()> {
        let convention = self.convention()?.unwrap_or_default();
        let result = self.attributes(Holder::Value)?;
        self.sets.clear();
        self.sets.extend([AttributeSet::default(), result]);
        let space = self.address_space()?;
        let (ty, start) = (self.ty()?, self.lex.at);
        let callee = self.callee(space)?;
        self.lex.expect(b'(', "'(' before the arguments")?;
        self.separated(b')', Self::argument)?;
        let signature = self.signature(ty, &callee);
        let signature = self.checked(start, signature)?;
        let callee = match callee {
            Callee::Value(value) => Ok(value),
            Callee::Assembly(assembly) => self.ir.inline_asm(InlineAsm { signature, ..assembly }),
        };
        let callee = self.checked(start, callee)?;
        self.sets[0] = self.attributes(Holder::Function)?;
        let attributes = self.ir.attributes.list(&self.sets);
        let mut call = Call { convention, attributes, ..Call::new(signature) };
        if self.lex.ahead(Lexer::peek) == b'[' {
            self.lex.eat(b'[');
            self.separated(b']', |reader| reader.bundle().map(|it| call.bundles.push(it)))?;
        }
        let passed = self.operands.len();
        if operator.opcode != Opcode::Call {
            self.push_block(&["to"])?;
            match operator.opcode {
                Opcode::Invoke => self.push_block(&["unwind"])?,
                _ => self.push_blocks()?,
            }
        }
        call.blocks = (self.operands.len() - passed) as u32;
        self.operands.push(callee);
        if self.ir.name(callee).starts_with(b"llvm.") && self.names.globals.contains_key(&callee) {
            self.names.signatures.entry(callee).or_insert(signature);
        }
        operator.detail = self.ir.details.of_call(&call);
        Ok(())
    }

    /// Reads a calling convention, if one comes next.
    #[inline]
    pub(super) fn convention(&mut self) -> Result<Option<Convention>> {
        let end = self.lex.at;
        let word = self.lex.word();
        let number = match word {
            b"cc" => Some(self.number("the number of a calling convention")?),
            [b'c', b'c', digits @ ..] => str::from_utf8(digits).ok().and_then(|it| it.parse().ok()),
            _ => None,
        };
        if let Some(number) = number {
            return self.checked(self.lex.start, Convention::new(number)).map(Some);
        }
        let convention = match word {
            // Without a width it is 128.
            b"riscv_vls_cc" => {
                let width = if self.lex.eat(b'(') { self.parenthesised_number()? } else { 128 };
                Convention::of_word(format!("riscv_vls_cc({width})").as_bytes())
            }
            // What most calls go on with, which spares them the search.
            b"void" | b"noundef" => None,
            _ if TypeId::of_word(word).is_some() => None,
            _ => Convention::of_word(word),
        };
        self.lex.at = if convention.is_some() { self.lex.at } else { end };
        Ok(convention)
    }

    #[inline]
    fn callee(&mut self, space: Option<u32>) -> Result<Callee> {
        if self.lex.eat_word(b"asm") {
            let options = InlineAsm::OPTIONS.map(|word| self.lex.eat_word(word.as_bytes()));
            let code = self.text()?;
            self.lex.expect(b',', "',' and the constraints")?;
            let constraints = self.text()?;
            return Ok(Callee::Assembly(InlineAsm {
                signature: TypeId::VOID,
                code,
                constraints,
                options,
            }));
        }
        let space = space.or_else(|| Some(self.ir.module(self.module?).layout.code_space()));
        let pointer = self.pointer(self.lex.start, space.unwrap_or(0))?;
        self.value(pointer).map(Callee::Value)
    }

    /// Reads a string.
    pub(super) fn text(&mut self) -> Result<Terminated> {
        Ok(Terminated::new(&unescape(self.lex.string()?)))
    }

    #[inline]
    fn argument(&mut self) -> Result<()> {
        // A `musttail` call passes its function's own further arguments on.
        if self.lex.eat_word(b"...") {
            return Ok(());
        }
        let ty = self.ty()?;
        let set = match ty {
            TypeId::METADATA => AttributeSet::default(),
            _ => self.attributes(Holder::Value)?,
        };
        self.sets.push(set);
        self.value(ty).map(|value| self.operands.push(value))
    }

    /// The function type that the text gives, or the one that its result and arguments imply.
    #[inline]
    fn signature(&mut self, ty: TypeId, callee: &Callee) -> Result<TypeId> {
        let ir = &*self.ir;
        if matches!(ir.types[ty], TypeKind::Function { .. }) {
            return Ok(ty);
        }
        let arguments = self.operands.iter().map(|&argument| ir.type_of(argument));
        if let &Callee::Value(callee) = callee
            && let Some(global) = ir.as_global(callee)
            && let TypeKind::Function { result, parameters, variadic: false } =
                &ir.types[global.value_type]
            && *result == ty
            && arguments.clone().eq(parameters.iter().copied())
        {
            return Ok(global.value_type);
        }
        let parameters = arguments.collect();
        self.ir.types.get(TypeKind::Function { result: ty, parameters, variadic: false })
    }

    fn bundle(&mut self) -> Result<Bundle> {
        let (tag, floor) = (self.text()?, self.operands.len());
        self.lex.expect(b'(', "'(' after the bundle's tag")?;
        self.separated(b')', Self::push_typed_value)?;
        Ok(Bundle { tag, inputs: (self.operands.len() - floor) as u32 })
    }
}
