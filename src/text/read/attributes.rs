//! Attributes, in place and in groups.

use super::Reader;
use super::constants::parse_integer;
use super::lexer::Lexer;
use crate::code::{ALLOCATION_KINDS, CAPTURES, FLOAT_CLASSES, MEMORY_ACCESSES, MEMORY_LOCATIONS};
use crate::code::{Align, Attribute, AttributeIndex, AttributeKind, AttributeList, AttributeSet};
use crate::code::{DENORMAL_MODES, ERRNO_MEMORY, EVERYWHERE, Notation, OLD_EFFECTS, TARGET_MEMORY};
use crate::code::{Terminated, ValueId};
use crate::error::Result;
use crate::hash::{ContentMap, IdMap};
use crate::module::{Group, Item, Span, Spelling};

/// What attributes are being read for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Holder {
    /// A parameter or a result.
    Value,
    /// A function, a call, a variable or a group.
    Function,
}

/// The groups come at the end of a file, so what names one gets its attributes only then.
#[derive(Default)]
pub(super) struct Groups {
    sets: ContentMap<u32, AttributeSet>,
    /// The numbers that the item being read has named.
    pub(super) named: Vec<u32>,
    awaited: Vec<(ValueId, u32)>,
}

/// What a word among attributes is.
enum Word {
    Kind(AttributeKind),
    OldEffect(u64),
    NoCapture,
}

impl Word {
    #[inline]
    fn of(word: &[u8], holder: Holder) -> Option<Word> {
        let old = || OLD_EFFECTS.iter().find(|it| it.0.as_bytes() == word);
        match (holder == Holder::Function).then(old).flatten() {
            Some(&(_, effects)) => Some(Word::OldEffect(effects)),
            None if word == b"nocapture" => Some(Word::NoCapture),
            None => AttributeKind::of_word(word).map(Word::Kind),
        }
    }
}

impl Reader<'_> {
    /// Reads any attributes that come next, and leaves the cursor at the end of the last token.
    #[inline]
    pub(super) fn attributes(&mut self, holder: Holder) -> Result<AttributeSet> {
        match self.lex.ahead(Lexer::peek) {
            b'a'..=b'z' | b'"' | b'#' => self.some_attributes(holder),
            _ => Ok(AttributeSet::default()),
        }
    }

    fn some_attributes(&mut self, holder: Holder) -> Result<AttributeSet> {
        self.members.clear();
        let mut effects = None;
        loop {
            let attribute = match self.lex.keyword(|word| Word::of(word, holder)) {
                Some(Word::Kind(kind)) => self.attribute(kind)?,
                Some(Word::NoCapture) => {
                    self.is_respelled = true;
                    Attribute::Number(AttributeKind::CAPTURES, 0)
                }
                Some(Word::OldEffect(possible)) => {
                    self.is_respelled = true;
                    Attribute::Number(
                        AttributeKind::MEMORY,
                        *effects.insert(effects.unwrap_or(!0) & possible),
                    )
                }
                None => match self.lex.ahead(|lex| (lex.peek(), lex.byte_at(lex.at + 1))) {
                    (b'#', b'0'..=b'9') if holder == Holder::Function => {
                        self.lex.eat(b'#');
                        let number = self.number("the number of a group")?;
                        self.groups.named.push(number);
                        self.is_respelled = true;
                        continue;
                    }
                    (b'"', _)
                        if self.lex.ahead(|lex| lex.string().is_ok() && lex.byte() != b':') =>
                    {
                        let key = self.text()?;
                        let has_value = self.lex.ahead(|lex| lex.eat(b'=')) && self.lex.eat(b'=');
                        Attribute::Text(
                            key,
                            if has_value { self.text()? } else { Terminated::default() },
                        )
                    }
                    _ => return Ok(self.ir.attributes.set(&mut self.members)),
                },
            };
            self.members.push(self.ir.attributes.intern(&attribute));
        }
    }

    /// Reads a number and `)`.
    pub(super) fn parenthesised_number(&mut self) -> Result<u64> {
        let number = self.number("a number")?;
        self.lex.expect(b')', "')' after the number").map(|()| number)
    }

    /// Reads what follows an attribute's word.
    #[inline]
    fn attribute(&mut self, mut kind: AttributeKind) -> Result<Attribute> {
        if kind == AttributeKind::DEAD_ON_RETURN && self.lex.byte() == b'(' {
            kind = AttributeKind::DEAD_BYTES;
        }
        if kind.number() > AttributeKind::LAST {
            self.note(Spelling::Attribute(kind));
        }
        let notation = kind.notation();
        let opens =
            notation != Notation::Flag && self.lex.ahead(|lex| lex.eat(b'(')) && self.lex.eat(b'(');
        let number = match notation {
            Notation::Flag => 0,
            Notation::Align | Notation::StackAlign if !opens => {
                self.lex.eat(b'=');
                self.alignment()?.bytes()
            }
            Notation::UnwindTable if !opens => 2,
            _ if !opens => return Err(self.lex.unexpected("'(' after the attribute")),
            _ => {
                let attribute = self.attribute_content(kind)?;
                return self
                    .lex
                    .expect(b')', "')' at the end of the attribute")
                    .map(|()| attribute);
            }
        };
        Ok(Attribute::Number(kind, number))
    }

    /// Reads what is between an attribute's parentheses.
    fn attribute_content(&mut self, kind: AttributeKind) -> Result<Attribute> {
        let number = match kind.notation() {
            Notation::Type => return Ok(Attribute::Type(kind, self.ty()?)),
            Notation::Range => return self.range(kind),
            Notation::Ranges => {
                let mut ranges = vec![self.offsets()?];
                while self.lex.eat(b',') {
                    ranges.push(self.offsets()?);
                }
                return Ok(Attribute::Ranges(kind, ranges.into()));
            }
            Notation::Align | Notation::StackAlign => self.alignment()?.bytes(),
            Notation::Flag | Notation::Bytes => self.number("a number of bytes")?,
            Notation::UnwindTable => {
                self.note(Spelling::TableKind);
                1 + self.one_of(["sync", "async"])? as u64
            }
            Notation::AllocSize | Notation::ScaleRange => {
                let first: u32 = self.number("a number")?;
                let absent = if kind.notation() == Notation::AllocSize { u32::MAX } else { first };
                let second = if self.lex.eat(b',') { self.number("a number")? } else { absent };
                u64::from(first) << 32 | u64::from(second)
            }
            Notation::AllocKind => {
                self.lex.peek();
                self.lex.start = self.lex.at;
                let bit = |word: &[u8]| {
                    Some(1 << ALLOCATION_KINDS.iter().position(|it| it.as_bytes() == word)?)
                };
                let bits = self
                    .lex
                    .string()?
                    .split(|&byte| byte == b',')
                    .try_fold(0, |all, it| Some(all | bit(it)?));
                bits.ok_or_else(|| {
                    self.lex.unexpected_word("kinds of allocation, such as \"alloc\"")
                })?
            }
            Notation::FloatClasses if self.lex.peek().is_ascii_digit() => {
                self.number::<u16>("classes")?.into()
            }
            Notation::FloatClasses => {
                let mut classes = 0;
                while classes == 0 || self.lex.peek() != b')' {
                    classes |= FLOAT_CLASSES[self.one_of(FLOAT_CLASSES.map(|it| it.0))?].1;
                }
                classes
            }
            Notation::Captures => self.captures()?,
            Notation::Memory => self.memory()?,
            Notation::Denormals => self.denormals()?,
        };
        Ok(Attribute::Number(kind, number))
    }

    /// Reads one of some words, and returns its index.
    fn one_of<const N: usize>(&mut self, words: [&str; N]) -> Result<usize> {
        let word = self.lex.word();
        let index = words.iter().position(|it| !word.is_empty() && it.as_bytes() == word);
        let listed = || Vec::from_iter(words.into_iter().filter(|it| !it.is_empty())).join(", ");
        index.ok_or_else(|| self.lex.unexpected_word(&format!("one of {}", listed())))
    }

    fn range(&mut self, kind: AttributeKind) -> Result<Attribute> {
        let ty = self.ty()?;
        let width = self.checked(self.lex.start, self.ir.types.width(ty))?;
        let bound = |reader: &mut Self| {
            let bound = parse_integer(width, reader.lex.word());
            reader.checked(reader.lex.start, bound)
        };
        let lower = bound(self)?;
        self.lex.expect(b',', "',' and the end of the range")?;
        Ok(Attribute::Range(kind, width, [lower, bound(self)?]))
    }

    fn captures(&mut self) -> Result<u64> {
        let (mut general, mut returned) = (0, None);
        loop {
            if self.lex.eat_word(b"ret") {
                self.lex.expect(b':', "':' after 'ret'")?;
                returned = Some(0);
            }
            if !self.lex.eat_word(b"none") {
                let components = CAPTURES[self.one_of(CAPTURES.map(|it| it.0))?].1;
                *returned.as_mut().unwrap_or(&mut general) |= components;
            }
            if !self.lex.eat(b',') {
                return Ok(general << 4 | returned.unwrap_or(general));
            }
        }
    }

    fn memory(&mut self) -> Result<u64> {
        let mut effects = 0;
        loop {
            let mut locations = 3 * EVERYWHERE;
            if self.lex.ahead(|lex| !lex.word().is_empty() && lex.peek() == b':') {
                locations = self.memory_locations()?;
                self.lex.eat(b':');
            }
            let access = self.one_of(MEMORY_ACCESSES)? as u64 * EVERYWHERE;
            effects = effects & !locations | access & locations;
            if !self.lex.eat(b',') {
                return Ok(effects);
            }
        }
    }

    fn memory_locations(&mut self) -> Result<u64> {
        if self.lex.ahead(Lexer::word) == b"target_mem" {
            self.lex.word();
            self.note(Spelling::TargetMemory);
            return Ok(TARGET_MEMORY.iter().map(|place| 3 << (2 * place)).sum());
        }
        let place = self.one_of(MEMORY_LOCATIONS)?;
        if place == ERRNO_MEMORY {
            self.note(Spelling::ErrnoMemory);
        } else if TARGET_MEMORY.contains(&place) {
            self.note(Spelling::TargetLocation);
        }
        Ok(3 << (2 * place))
    }

    /// Reads `MODES`, `float: MODES`, or both.
    fn denormals(&mut self) -> Result<u64> {
        let words = DENORMAL_MODES.map(|it| it.0);
        let modes = |reader: &mut Self| {
            let results = reader.one_of(words)?;
            let inputs = if reader.lex.eat(b'|') { reader.one_of(words)? } else { results };
            Ok::<_, crate::Error>((results | inputs << 2) as u64)
        };
        let is_for_all = self.lex.ahead(Lexer::word) != b"float";
        let general = if is_for_all { modes(self)? } else { 0 };
        if is_for_all && !self.lex.eat(b',') {
            return Ok(general | general << 4);
        }
        self.lex.expect_word("float")?;
        self.lex.expect(b':', "':' after 'float'")?;
        Ok(general | modes(self)? << 4)
    }

    /// Reads `attributes #N = { ... }` from after its first word.
    pub(super) fn group(&mut self) -> Result<()> {
        let start = self.lex.start;
        self.lex.expect(b'#', "the number of a group, such as #0")?;
        let number = self.number("the number of a group")?;
        self.lex.expect(b'=', "'=' after the number of a group")?;
        self.lex.expect(b'{', "'{' before the attributes")?;
        let inside = self.lex.at;
        let known = self.attempt(|reader| {
            let set = reader.attributes(Holder::Function)?;
            reader.lex.expect(b'}', "an attribute or '}'").map(|()| set)
        })?;
        self.groups.named.clear();
        let set = known.or_else(|_| {
            self.lex.skip_bracket()?;
            let text = Terminated::new(self.lex.text[inside..self.lex.at - 1].trim_ascii_start());
            let attributes = &mut self.ir.attributes;
            let mut members = vec![attributes.intern(&Attribute::Opaque(text))];
            Ok::<_, crate::Error>(attributes.set(&mut members))
        })?;
        let earlier = self.groups.sets.get(&number).copied().unwrap_or_default();
        let mut members = [earlier, set].map(|set| self.ir.attributes.members(set)).concat();
        let set = self.ir.attributes.set(&mut members);
        self.groups.sets.insert(number, set);
        self.source.items.push(Item::Group(self.source.groups.len()));
        self.source.groups.push(Group { number, set, span: self.lex.span_from(start) });
        Ok(())
    }

    /// Notes that the item just read has the attributes of the groups that it named.
    #[inline]
    pub(super) fn await_groups(&mut self, holder: ValueId) {
        if !self.groups.named.is_empty() {
            let Groups { named, awaited, .. } = &mut self.groups;
            awaited.extend(named.drain(..).map(|number| (holder, number)));
        }
    }

    /// A function's `align` stands among its attributes, and is none.
    pub(super) fn split_alignment(
        &mut self,
        list: AttributeList,
    ) -> (AttributeList, Option<Align>) {
        let attributes = &mut self.ir.attributes;
        let own = attributes.at(list, AttributeIndex::Function);
        let Some(id) = attributes.find(own, AttributeKind::ALIGN) else { return (list, None) };
        let align = if let Attribute::Number(_, bytes) = attributes[id] {
            Align::new(bytes).ok()
        } else {
            None
        };
        (
            attributes.edited(list, AttributeIndex::Function, |_, all| all.retain(|&it| it != id)),
            align,
        )
    }

    /// As in LLVM, a group that the file does not define is empty.
    pub(super) fn apply_groups(&mut self) {
        let mut results = IdMap::default();
        for (holder, number) in std::mem::take(&mut self.groups.awaited) {
            let own = match self.ir.as_call(holder) {
                Some(call) => call.attributes,
                None => {
                    self.ir.as_global(holder).map(|it| it.properties.attributes).unwrap_or_default()
                }
            };
            let is_function = self
                .ir
                .as_global(holder)
                .is_some_and(|it| it.class == crate::module::GlobalClass::Function);
            let (list, align) = *results.entry((own, number, is_function)).or_insert_with(|| {
                let set = *self.groups.sets.entry(number).or_insert_with(|| {
                    let (set, span) = (AttributeSet::default(), Span::default());
                    self.source.groups.push(Group { number, set, span });
                    set
                });
                let add = |known: &crate::code::Attributes, all: &mut Vec<_>| {
                    all.extend(known.members(set))
                };
                let list = self.ir.attributes.edited(own, AttributeIndex::Function, add);
                if is_function { self.split_alignment(list) } else { (list, None) }
            });
            self.ir.define_attributes(holder, list, align);
        }
    }
}
