//! The few facts about an instruction that its carried text shows: its type and its callee.

use super::Reader;
use super::lexer::{Lexer, Token};
use super::types::starts_type;
use crate::error::Result;
use crate::module::{Body, Ir, Opcode, TypeId, TypeKind, ValueId, name_in, template};

impl Ir {
    /// The code of an instruction that was read, from its `%name` up to its attachments.
    pub(crate) fn instruction_text(&self, instruction: ValueId) -> Option<&[u8]> {
        let Body::Carried { start, code_end, .. } = self.as_instruction(instruction)?.body else {
            return None;
        };
        let source = self.modules[self.module_of(instruction)?].source.as_ref()?;
        Some(&source.text[start as usize..code_end as usize])
    }

    /// The type of a value. For an instruction that was read, it is worked out from the text
    /// where that needs no other value's type.
    pub(crate) fn infer_type(&mut self, value: ValueId) -> Result<TypeId> {
        if self.values[value].ty.is_none()
            && let Some(text) = self.instruction_text(value).map(<[u8]>::to_vec)
        {
            let opcode = self.instruction(value)?.opcode;
            let typed_pointers = self.has_typed_pointers(value);
            let ty = Reader::new(self, &text).result_type(opcode, typed_pointers);
            self.values[value].ty = ty;
        }
        self.type_of(value)
    }

    /// Whether the value's file writes pointers as `T*`, which it has looked up only once.
    fn has_typed_pointers(&self, value: ValueId) -> bool {
        let source = self.module_of(value).and_then(|module| self.modules[module].source.as_ref());
        source.is_some_and(|source| {
            *source.typed_pointers.get_or_init(|| {
                let mut lex = Lexer::new(&source.text);
                let mut tokens = std::iter::from_fn(|| {
                    lex.token().ok().filter(|&t| t != Token::End).map(|_| lex.lexeme())
                });
                tokens.find(|&token| token == b"*" || token == b"ptr") == Some(b"*")
            })
        })
    }

    /// What a call calls. In code that was read, that has to be a value with a name or a number.
    pub(crate) fn callee(&self, call: ValueId) -> Result<ValueId> {
        let instruction = self.instruction(call)?;
        if !instruction.opcode.is_call() {
            return Err(self.unexpected(call, "a call"));
        }
        let found = match instruction.body {
            Body::Built { template, .. } => {
                let text = &self.texts[template];
                let slots = |text: &[u8]| {
                    text.iter()
                        .filter(|&&b| b == template::VALUE || b == template::TYPED_VALUE)
                        .count()
                };
                let at = text.windows(2).position(|pair| pair == [template::VALUE, b'(']);
                at.and_then(|at| self.operands(call).get(slots(&text[..at])).copied())
            }
            Body::Carried { .. } => self
                .instruction_text(call)
                .and_then(callee_spelling)
                .and_then(|name| self.spelled_value(call, name)),
        };
        found.ok_or_else(|| {
            misuse!("what {} calls is written as text, not as a value", self.describe_value(call))
        })
    }

    /// The global, or the local of the function of `user`, that the file spells so.
    fn spelled_value(&self, user: ValueId, spelling: &[u8]) -> Option<ValueId> {
        let (module, function) = (self.module_of(user)?, self.function_of(user)?);
        let name = name_in(spelling);
        let spelled_so = |&value: &ValueId| {
            self.carried_spelling(value).is_some_and(|other| {
                other == spelling || !name.is_empty() && name_in(other) == name
            })
        };
        match spelling[0] {
            b'%' => self
                .as_global(function)?
                .arguments
                .iter()
                .copied()
                .chain(self.instructions_in(function))
                .find(spelled_so),
            _ if name.is_empty() => self.modules[module]
                .globals
                .iter()
                .flat_map(|chain| chain.iter(&self.values))
                .find(spelled_so),
            _ => self.find_global(module, &name),
        }
    }

    /// The name of the global that a call calls directly, or nothing. Unlike [`Ir::callee`], it
    /// takes constant time and needs no declaration.
    pub(crate) fn callee_name(&self, call: ValueId) -> std::borrow::Cow<'_, [u8]> {
        match self.instruction_text(call) {
            Some(text) => {
                name_in(callee_spelling(text).filter(|name| name[0] == b'@').unwrap_or_default())
            }
            None => match self.callee(call) {
                Ok(callee) if self.as_global(callee).is_some() => self.name(callee),
                _ => b"".into(),
            },
        }
    }
}

/// The last name outside brackets that `(` follows. One before it is the type of the result.
fn callee_spelling(code: &[u8]) -> Option<&[u8]> {
    let (mut lex, mut callee) = (Lexer::new(code), None);
    loop {
        match lex.token().ok()? {
            Token::Global if lex.ahead(Lexer::peek) == b'(' => return Some(lex.lexeme()),
            Token::Local if lex.ahead(Lexer::peek) == b'(' => callee = Some(lex.lexeme()),
            Token::Word if lex.lexeme() == b"asm" => return None,
            // The arguments can hold metadata, and nothing after them matters.
            Token::Open if lex.skip_bracket().is_err() => return callee,
            Token::End => return callee,
            _ => {}
        }
    }
}

impl Reader<'_> {
    /// The next type outside brackets, past any flags and attributes.
    fn next_type(&mut self) -> Option<TypeId> {
        loop {
            let (token, text) = (self.lex.token().ok()?, self.lex.lexeme());
            match token {
                Token::End => return None,
                Token::Open if text == b"(" => self.lex.skip_bracket().ok()?,
                _ if matches!(token, Token::Open | Token::Local) || starts_type(text) => {
                    self.lex.at = self.lex.start;
                    return self.ty().ok();
                }
                _ => {}
            }
        }
    }

    /// Moves past the next `lexeme` outside brackets.
    fn pass(&mut self, lexeme: &[u8]) -> Option<&mut Self> {
        loop {
            match self.lex.token().ok()? {
                Token::End => return None,
                Token::Open => self.lex.skip_bracket().ok()?,
                _ if self.lex.lexeme() == lexeme => return Some(self),
                _ => {}
            }
        }
    }

    fn result_type(&mut self, opcode: Opcode, typed_pointers: bool) -> Option<TypeId> {
        use Opcode::*;
        if self.lex.peek() == b'%' {
            self.pass(b"=")?;
        }
        match opcode {
            Unknown | ExtractValue | CmpXchg | ShuffleVector => None,
            GetElementPtr if typed_pointers => None,
            CatchSwitch | CatchPad | CleanupPad => TypeId::of_word(b"token"),
            Call | Invoke | CallBr => self.next_type().map(|ty| match self.ir.types[ty] {
                TypeKind::Function { result, .. } => result,
                _ => ty,
            }),
            Store | Fence => Some(TypeId::VOID),
            _ if opcode.is_terminator() => Some(TypeId::VOID),
            Select | AtomicRMW | VAArg => self.pass(b",")?.next_type(),
            // A vector among the indices makes a vector of pointers.
            GetElementPtr => {
                self.pass(b",")?.next_type().filter(|_| !self.lex.rest().contains(&b'<'))
            }
            Trunc | ZExt | SExt | FPToUI | FPToSI | UIToFP | SIToFP | FPTrunc | FPExt
            | PtrToInt | PtrToAddr | IntToPtr | BitCast | AddrSpaceCast => {
                self.pass(b"to")?.next_type()
            }
            ExtractElement => {
                self.next_type().and_then(|vector| self.ir.types[vector].parts().next())
            }
            ICmp | FCmp => match self.next_type().map(|ty| &self.ir.types[ty])? {
                &TypeKind::Vector { length, scalable, .. } => self
                    .ir
                    .types
                    .get(TypeKind::Vector { element: TypeId::I1, length, scalable })
                    .ok(),
                _ => Some(TypeId::I1),
            },
            Alloca => {
                let (allocated, mut address_space) = (self.next_type()?, 0);
                while self.pass(b",").is_some() {
                    address_space = self.address_space().ok()?.unwrap_or(address_space);
                }
                match typed_pointers {
                    true => self.typed_pointer(allocated, address_space).ok(),
                    false => self.ir.types.get(TypeKind::Pointer { address_space }).ok(),
                }
            }
            _ => self.next_type(),
        }
    }
}
