//! The few facts about code that rules need, whether it was built or is carried as text.

use super::Checker;
use super::tokens::{Token, has_word, inside, tokens};
use crate::hash::{ContentMap, IdMap};
use crate::module::{Body, GlobalClass, Ir, KindId, Opcode, Span, TypeId, TypeKind};
use crate::module::{ValueId, ValueKind};

/// The kinds of attachment whose rules depend on the type of the instruction's result.
const TYPED_KINDS: [KindId; 7] = [
    KindId::FPMATH,
    KindId::RANGE,
    KindId::NONNULL,
    KindId::DEREFERENCEABLE,
    KindId::DEREFERENCEABLE_OR_NULL,
    KindId::ALIGN,
    KindId::NOFREE,
];

impl Ir {
    /// The result types that rules will ask for. Working them out from text makes new types, so
    /// it comes before the checker borrows the context.
    pub(super) fn result_types(&mut self, functions: &[ValueId]) -> IdMap<ValueId, TypeId> {
        let wanted: Vec<_> =
            (functions.iter().flat_map(|&function| self.instructions_in(function)))
                .filter(|&id| self.values[id].ty.is_none())
                .filter(|&id| self.attachments(id).any(|(kind, _)| TYPED_KINDS.contains(&kind)))
                .collect();
        wanted.into_iter().filter_map(|id| Some((id, self.infer_type(id).ok()?))).collect()
    }
}

/// What a function's header says.
#[derive(Clone, Copy)]
pub(super) struct Header {
    /// Whether the linker may put another definition in its place.
    pub(super) is_interposable: bool,
    pub(super) takes_metadata: bool,
    parameters: usize,
    is_variadic: bool,
}

#[derive(Default)]
pub(super) struct Facts {
    result_types: IdMap<ValueId, TypeId>,
    headers: IdMap<ValueId, Header>,
    semantic_interposition: Option<bool>,
    swift_async: IdMap<ValueId, Option<u32>>,
    /// The functions that have no name, by their spelling.
    numbered: Option<ContentMap<Box<[u8]>, ValueId>>,
}

impl Facts {
    pub(super) fn new(result_types: IdMap<ValueId, TypeId>) -> Facts {
        Facts { result_types, ..Facts::default() }
    }
}

const INTERPOSABLE: [&str; 4] = ["weak", "linkonce", "common", "extern_weak"];
const ALWAYS_LOCAL: [&str; 5] = ["dso_local", "internal", "private", "hidden", "protected"];

/// For each item in the first pair of parentheses, its tokens outside inner brackets.
fn parameters(text: &[u8]) -> Vec<Vec<&[u8]>> {
    let own = inside(text).filter(|token| token.depth == 1);
    let words = Vec::from_iter(own.map(|token| token.text));
    words.split(|&word| word == b",").filter(|item| !item.is_empty()).map(<[_]>::to_vec).collect()
}

fn first_global(text: &[u8]) -> Option<Token<'_>> {
    tokens(text).find(|token| token.depth == 0 && token.text[0] == b'@')
}

impl<'a> Checker<'a> {
    pub(super) fn text(&self, span: Span) -> &'a [u8] {
        let source = self.ir.modules[self.module].source.as_deref();
        source.map_or(&[], |source| &source.text[span.range()])
    }

    /// The code of an instruction that was read.
    pub(super) fn code_text(&self, id: ValueId) -> Option<&'a [u8]> {
        match self.ir.as_instruction(id)?.body {
            Body::Carried { name_end, code_end, .. } => {
                Some(self.text(Span { start: name_end, end: code_end }))
            }
            Body::Built { .. } => None,
        }
    }

    pub(super) fn opcode(&self, id: ValueId) -> Opcode {
        self.ir.as_instruction(id).map_or(Opcode::Unknown, |instruction| instruction.opcode)
    }

    /// The type of an instruction's result, if its text shows it.
    pub(super) fn result_type(&self, id: ValueId) -> Option<TypeId> {
        self.ir.values[id].ty.or_else(|| self.code.result_types.get(&id).copied())
    }

    /// The element type of a vector, or any other type itself.
    pub(super) fn scalar(&self, ty: TypeId) -> TypeId {
        match self.ir.types[ty] {
            TypeKind::Vector { element, .. } => element,
            _ => ty,
        }
    }

    pub(super) fn is_pointer(&self, ty: TypeId) -> bool {
        matches!(self.ir.types[ty], TypeKind::Pointer { .. })
    }

    /// How many blocks a terminator names.
    pub(super) fn successors(&self, id: ValueId) -> usize {
        match self.code_text(id) {
            Some(text) => tokens(text).filter(|token| token.text == b"label").count(),
            None => self.ir.operands(id).iter().filter(|&&v| self.ir.as_block(v).is_some()).count(),
        }
    }

    pub(super) fn stores_pointer(&self, store: ValueId) -> bool {
        let Some(text) = self.code_text(store) else {
            let stored =
                self.ir.operands(store).first().and_then(|&value| self.ir.values[value].ty);
            return stored.is_some_and(|ty| self.is_pointer(ty));
        };
        let outer = tokens(text).filter(|token| token.depth == 0).map(|token| token.text);
        outer.take_while(|&word| word != b",").any(|word| word == b"ptr" || word == b"*")
    }

    /// The function that a call names. Unlike `Ir::callee`, this never searches a function.
    pub(super) fn called_function(&mut self, call: ValueId) -> Option<ValueId> {
        let (ir, module) = (self.ir, self.module);
        let callee = match (self.code_text(call), &*ir.callee_name(call)) {
            (None, _) => ir.callee(call).ok()?,
            (Some(text), b"") => *self
                .code
                .numbered
                .get_or_insert_with(|| {
                    let all = ir.globals(module, GlobalClass::Function);
                    let unnamed = all.filter(|&function| ir.name(function).is_empty());
                    unnamed.filter_map(|f| Some((ir.carried_spelling(f)?.into(), f))).collect()
                })
                .get(first_global(text)?.text)?,
            (Some(_), name) => ir.find_global(module, name)?,
        };
        (ir.as_global(callee)?.class == GlobalClass::Function).then_some(callee)
    }

    /// Whether a call passes as many arguments as its callee takes. LLVM sees no direct call
    /// where the types differ.
    pub(super) fn matches_signature(&mut self, call: ValueId, callee: ValueId) -> bool {
        let Some(text) = self.code_text(call) else {
            let called = self.called_type(call);
            let declared = self.ir.as_global(callee).and_then(|global| global.value_type);
            return called.zip(declared).is_none_or(|(called, declared)| called == declared);
        };
        let Some(name) = first_global(text) else {
            return false;
        };
        let header = self.header(callee);
        header.is_variadic == has_word(&text[..name.start], "...")
            && (header.is_variadic || parameters(&text[name.start..]).len() == header.parameters)
    }

    /// Whether a call's function type has a parameter of type `metadata`. Operand bundles and
    /// variadic arguments may hold metadata whatever the callee.
    pub(super) fn passes_fixed_metadata(&self, call: ValueId) -> bool {
        if let Some(text) = self.code_text(call) {
            let bundles =
                tokens(text).filter(|token| token.depth == 0 && token.text == b"[").last();
            let before = &text[..bundles.map_or(text.len(), |token| token.start)];
            return has_word(before, "metadata") && !has_word(before, "...");
        }
        let mut parts = self.called_type(call).into_iter().flat_map(|ty| self.ir.types[ty].parts());
        parts.any(|ty| ty == TypeId::METADATA)
    }

    fn called_type(&self, call: ValueId) -> Option<TypeId> {
        match self.ir.as_instruction(call)?.body {
            Body::Built { element_type, .. } => element_type,
            Body::Carried { .. } => None,
        }
    }

    /// Like [`Header::takes_metadata`], but quick for the many functions that do not.
    pub(super) fn takes_metadata(&mut self, function: ValueId) -> bool {
        let may = (self.halves(function))
            .is_none_or(|[_, after]| inside(after).any(|token| token.text == b"metadata"));
        may && self.read_header(function).takes_metadata
    }

    /// The text of a function before its name, and its text from there on.
    fn halves(&self, function: ValueId) -> Option<[&'a [u8]; 2]> {
        let carried = self.ir.as_global(function)?.carried?;
        let (Span { start, end }, name) = (carried.span, carried.spelling);
        Some([Span { start, end: name.start }, Span { start: name.end, end }].map(|s| self.text(s)))
    }

    pub(super) fn header(&mut self, function: ValueId) -> Header {
        if let Some(&known) = self.code.headers.get(&function) {
            return known;
        }
        let header = self.read_header(function);
        self.code.headers.insert(function, header);
        header
    }

    fn read_header(&mut self, function: ValueId) -> Header {
        let (ir, halves) = (self.ir, self.halves(function));
        let properties = ir.as_global(function).map(|global| &global.properties);
        let says = |word: &&str| match (halves, properties) {
            (Some([before, _]), _) => has_word(before, word),
            (None, Some(built)) => {
                built.linkage == *word
                    || built.dso_local && *word == "dso_local"
                    || built.before.is_some_and(|text| has_word(&ir.texts[text], word))
            }
            (None, None) => false,
        };
        let is_interposable = INTERPOSABLE.iter().any(says)
            || self.semantic_interposition() && !ALWAYS_LOCAL.iter().any(says);
        if let Some([_, after]) = halves {
            let list = parameters(after);
            let starts = |word: &[u8]| list.iter().any(|parameter| parameter[0] == word);
            let (takes_metadata, is_variadic) = (starts(b"metadata"), starts(b"..."));
            return Header { is_interposable, takes_metadata, parameters: list.len(), is_variadic };
        }
        let arguments = ir.as_global(function).map_or(&[][..], |global| &global.arguments);
        let takes_metadata = arguments.iter().any(|&a| ir.values[a].ty == Some(TypeId::METADATA));
        Header { is_interposable, takes_metadata, parameters: arguments.len(), is_variadic: false }
    }

    fn semantic_interposition(&mut self) -> bool {
        let known = self.code.semantic_interposition.unwrap_or_else(|| {
            let flag = self.ir.flag(self.module, b"SemanticInterposition");
            flag.and_then(|flag| self.as_unsigned(flag.value)).is_some_and(|value| value != 0)
        });
        *self.code.semantic_interposition.insert(known)
    }

    /// Whether a value may be its function's `swiftasync` argument.
    pub(super) fn is_swift_async(&mut self, value: ValueId) -> bool {
        let ValueKind::Argument(argument) = &self.ir.values[value].kind else { return false };
        let after = self.halves(argument.function).map_or(&[][..], |[_, after]| after);
        let found = *self.code.swift_async.entry(argument.function).or_insert_with(|| {
            let marked = |parameter: &Vec<&[u8]>| parameter.contains(&&b"swiftasync"[..]);
            parameters(after).iter().position(marked).map(|index| index as u32)
        });
        found.is_some() && (argument.index.is_none() || argument.index == found)
    }
}
