//! Code from a caller's own pieces of text.
//!
//! The text is carried, not understood. It is checked only so far that it stays one instruction,
//! or one global's attributes, and that all its metadata and numbered values go through slots,
//! where the printer can number them.

use super::{Body, Ir, Opcode, Parts, Place, TypeId, ValueId, template};
use crate::error::{Quoted, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Token<'a> {
    /// A keyword, a number, or a name with its `%`, `@`, `$` or `#`.
    Word(&'a [u8]),
    Quoted,
    /// A whole bracketed group, by its opening bracket.
    Group(u8),
    Slot,
    Other(u8),
}

/// A piece of text, with its slots marked as in a [`template`].
struct Piece<'a> {
    template: Vec<u8>,
    slots: usize,
    /// The tokens outside all brackets.
    outline: Vec<Token<'a>>,
}

fn is_word_byte(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || b"-+._$".contains(byte)
}

/// The token that `rest` starts with, and its length. Brackets come as `Other`.
fn token(rest: &[u8]) -> Result<(Token<'_>, usize)> {
    Ok(match rest {
        [b'"', inside @ ..] => {
            let end = memchr::memchr(b'"', inside).ok_or_else(|| misuse!("a quote is not closed"));
            (Token::Quoted, end? + 2)
        }
        [b'?', next, ..] if is_word_byte(next) || b"?\":".contains(next) => {
            return Err(misuse!("a '?' runs into what follows it"));
        }
        [b'?', ..] => (Token::Slot, 1),
        [b'!', ..] => {
            return Err(misuse!(
                "metadata cannot be spelled here; attach it, or pass it for a '?'"
            ));
        }
        [b';', ..] | [b'/', b'*', ..] => return Err(misuse!("a comment would hide what follows")),
        [b'%' | b'@', b'0'..=b'9', ..] => {
            return Err(misuse!("numbers are given when printing; pass the value for a '?'"));
        }
        _ if rest.starts_with(b"#dbg_") => {
            return Err(misuse!("a debug record is made on its own"));
        }
        [first, after @ ..] if is_word_byte(first) || b"%@#".contains(first) => {
            let length = 1 + after.iter().take_while(|byte| is_word_byte(byte)).count();
            ensure!(rest.get(length) != Some(&b'?'), "a '?' runs into what precedes it");
            (Token::Word(&rest[..length]), length)
        }
        [sign, ..] if b" ,*|=:()[]{}<>".contains(sign) => (Token::Other(*sign), 1),
        _ => return Err(misuse!("{} can only stand inside quotes", Quoted(&rest[..1]))),
    })
}

fn scan(text: &[u8]) -> Result<Piece<'_>> {
    const BRACKETS: [(u8, u8); 4] = [(b'(', b')'), (b'[', b']'), (b'{', b'}'), (b'<', b'>')];
    ensure!(
        !text.iter().any(u8::is_ascii_control),
        "expected one line, without control characters"
    );
    let mut piece = Piece { template: text.to_vec(), slots: 0, outline: Vec::new() };
    let (mut at, mut closers) = (0, Vec::new());
    while at < text.len() {
        let (mut token, length) = token(&text[at..])?;
        let outside = closers.is_empty();
        match token {
            Token::Slot => {
                piece.template[at] = template::VALUE;
                piece.slots += 1;
            }
            Token::Other(b'=') => ensure!(
                text[..at].ends_with(b"\"") && text[at..].starts_with(b"=\""),
                "'=' would define another value; a name is given apart from the text"
            ),
            Token::Other(b':') => ensure!(!outside, "':' would start another block"),
            Token::Other(byte @ (b')' | b']' | b'}' | b'>')) => {
                ensure!(closers.pop() == Some(byte), "'{}' closes no bracket", char::from(byte));
            }
            Token::Other(byte) => {
                if let Some(&(_, closer)) = BRACKETS.iter().find(|(opener, _)| *opener == byte) {
                    closers.push(closer);
                    token = Token::Group(byte);
                }
            }
            _ => {}
        }
        if outside && token != Token::Other(b' ') {
            piece.outline.push(token);
        }
        at += length;
    }
    ensure!(closers.is_empty(), "a bracket is not closed");
    ensure!(piece.outline.last() != Some(&Token::Other(b',')), "it ends in a comma");
    Ok(piece)
}

/// Whether an opcode that these tokens follow starts a constant expression.
fn starts_constant(after: &[Token<'_>]) -> bool {
    let is_flag = |token: &&Token<'_>| {
        matches!(token, Token::Word(b"nuw" | b"nsw" | b"nusw" | b"inbounds" | b"inrange"))
    };
    after.iter().find(|token| !is_flag(token)) == Some(&Token::Group(b'('))
}

/// The opcode of the one instruction in `outline`.
fn opcode_of(outline: &[Token<'_>]) -> Result<Opcode> {
    use Token::Word;
    let (opcode, rest) = match outline {
        [Word(b"tail" | b"musttail" | b"notail"), Word(b"call"), rest @ ..] => (Opcode::Call, rest),
        [Word(b"atomicrmw"), Word(b"volatile"), _, rest @ ..]
        | [Word(b"atomicrmw"), _, rest @ ..] => (Opcode::AtomicRMW, rest),
        [Word(word), rest @ ..] => (Opcode::of_word(word), rest),
        _ => (Opcode::Unknown, outline),
    };
    ensure!(opcode != Opcode::Unknown, "expected the opcode of an instruction first");
    for (index, token) in rest.iter().enumerate() {
        if let Word(word) = token {
            let starts = Opcode::of_word(word) != Opcode::Unknown || word.starts_with(b"uselist");
            let alone = !starts || starts_constant(&rest[index + 1..]);
            ensure!(alone, "{} would start a second instruction", Quoted(word));
        }
    }
    Ok(opcode)
}

/// `precedes_name` is for the text before a global's type, which takes less.
fn check_attributes(text: &[u8], precedes_name: bool) -> Result<()> {
    const STARTS: &str = "define declare global constant alias ifunc module attributes deplibs \
                          source_filename triple datalayout uselistorder uselistorder_bb";
    let piece = scan(text)?;
    ensure!(piece.slots == 0, "attributes have no slots");
    for token in piece.outline {
        match token {
            Token::Word(word) => {
                let starts = STARTS.split(' ').any(|start| start.as_bytes() == word);
                let is_name = precedes_name && matches!(word, [b'@' | b'#', ..]);
                ensure!(!starts && !is_name, "{} is no attribute", Quoted(word));
            }
            Token::Other(b',') => ensure!(!precedes_name, "no comma stands before the type"),
            _ => ensure!(token != Token::Group(b'{'), "'{{' would start a body"),
        }
    }
    Ok(())
}

/// The linkage that attributes start with, as a global keeps it, and the rest of them.
fn split_linkage(text: &[u8]) -> (&'static str, &[u8]) {
    const LINKAGES: &str = "private internal available_externally linkonce linkonce_odr weak \
                            weak_odr common appending extern_weak";
    let (first, rest) = text.split_at(memchr::memchr(b' ', text).unwrap_or(text.len()));
    match LINKAGES.split(' ').find(|word| word.as_bytes() == first) {
        Some(linkage) => (linkage, rest),
        None => ("", if first == b"external" { rest } else { text }),
    }
}

impl Ir {
    /// Builds an instruction from text in which each `?` outside quotes is a slot for an operand.
    pub(crate) fn add_spelled_instruction(
        &mut self,
        place: Place,
        ty: TypeId,
        name: &[u8],
        text: &[u8],
        operands: &[ValueId],
    ) -> Result<ValueId> {
        let about = |error: crate::Error| error.about(format_args!("the text {}", Quoted(text)));
        let piece = scan(text.trim_ascii()).map_err(about)?;
        let opcode = opcode_of(&piece.outline).map_err(about)?;
        let (slots, count) = (piece.slots, operands.len());
        ensure!(slots == count, "{} has {slots} '?' for {count} operand(s)", Quoted(text));
        if ty != TypeId::VOID {
            self.types.data(ty)?;
        }
        self.check_place(place)?;
        let places = memchr::memchr_iter(template::VALUE, &piece.template);
        for (&operand, at) in operands.iter().zip(places) {
            let void = self.values[operand].ty == Some(TypeId::VOID);
            ensure!(!void, "{} has no result to use", self.describe_value(operand));
            if let Some(metadata) = self.metadata_in(operand) {
                self.check_metadata_operand(metadata, place.block)?;
                let typed = piece.template[..at].trim_ascii_end().ends_with(b"metadata");
                ensure!(typed, "in {}, a '?' for metadata has to follow 'metadata'", Quoted(text));
            }
        }
        let template = &piece.template;
        let parts = Parts { opcode, ty, name, template, operands, element_type: None, align: None };
        self.add_instruction(parts, Some(place))
    }

    /// Adds a value and the block that it comes from to a `phi` whose text lists none.
    pub(crate) fn add_spelled_incoming(
        &mut self,
        phi: ValueId,
        value: ValueId,
        block: ValueId,
    ) -> Result<()> {
        let instruction = self.instruction(phi)?;
        if instruction.opcode != Opcode::Phi {
            return Err(self.unexpected(phi, "a phi"));
        }
        if let Body::Built { template, .. } = instruction.body {
            let text = &self.texts[template];
            let lists =
                text.contains(&template::VALUE) || text.ends_with(b"]") && text.contains(&b',');
            ensure!(!lists, "the phi's text lists its incoming values already");
        }
        self.check_built(phi)?;
        self.check_type(value, self.type_of(phi)?)?;
        self.block(block)?;
        self.add_operands(phi, &[value, block])
    }

    /// Sets the text before and after the type of a global that was built.
    pub(crate) fn set_spelled_attributes(
        &mut self,
        global: ValueId,
        before: &[u8],
        after: &[u8],
    ) -> Result<()> {
        self.global(global)?;
        self.check_built(global)?;
        for (text, precedes_name) in [(before, true), (after, false)] {
            check_attributes(text, precedes_name)
                .map_err(|e| e.about(format_args!("the text {}", Quoted(text))))?;
        }
        // The printer has to know the linkage, because a declaration without one is `external`.
        let (linkage, before) = split_linkage(before.trim_ascii());
        let [before, after] =
            [before, after].map(|text| self.texts.hold_unless_empty(text.trim_ascii()));
        let properties = &mut self.global_mut(global)?.properties;
        properties.linkage = linkage;
        let old = [(&mut properties.before, before), (&mut properties.after, after)]
            .map(|(text, new)| std::mem::replace(text, new));
        old.into_iter().for_each(|text| self.texts.release(text));
        Ok(())
    }
}
