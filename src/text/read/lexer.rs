//! Cuts text into tokens. It knows no grammar, so it serves code of any LLVM version.

use crate::error::{Error, ErrorKind, Quoted, Result};
use crate::module::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// A keyword, a type, a number or a comdat's name.
    Word,
    /// A word or a string with a colon straight after it. The colon is part of the token.
    Label,
    String,
    /// `%name`
    Local,
    /// `@name`
    Global,
    /// `#0`, `#dbg_value`, or `^0`.
    Hash,
    /// The `!` alone.
    Bang,
    Open,
    Close,
    Comma,
    Equals,
    Other,
    End,
}

/// Ends the message of an error that a missing end of the file would explain.
pub(super) const CUT_OFF: &str = "; the file may be cut off, so write it again";

const IS_WORD: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0);
    while byte < 128 {
        table[byte as usize] =
            matches!(byte, b'-' | b'+' | b'$' | b'.' | b'_') || u8::is_ascii_alphanumeric(&byte);
        byte += 1;
    }
    table
};

/// The bytes that a blank or a comment starts with.
const MAY_BE_BLANK: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0);
    while byte < 128 {
        table[byte as usize] = matches!(byte, b' ' | b'\n' | b'\t' | b';' | b'/');
        byte += 1;
    }
    table
};

#[inline]
pub(in crate::text) fn is_word_byte(byte: u8) -> bool {
    IS_WORD[usize::from(byte)]
}

pub(super) struct Lexer<'a> {
    pub(super) text: &'a [u8],
    /// The next byte to look at.
    pub(super) at: usize,
    /// Where the last token began.
    pub(super) start: usize,
    /// Every comment that has been passed, in order.
    pub(super) comments: Vec<Span>,
    /// Where the last error was found. Lines are counted only for the one that is reported.
    pub(super) fault: usize,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a [u8]) -> Self {
        Lexer { text, at: 0, start: 0, comments: Vec::new(), fault: 0 }
    }

    /// The byte at the cursor, or 0 at the end.
    #[inline]
    pub(super) fn byte(&self) -> u8 {
        self.byte_at(self.at)
    }

    #[inline]
    pub(super) fn byte_at(&self, at: usize) -> u8 {
        self.text.get(at).copied().unwrap_or(0)
    }

    #[inline]
    pub(super) fn rest(&self) -> &'a [u8] {
        &self.text[self.at..]
    }

    /// The last token's text.
    #[inline]
    pub(super) fn lexeme(&self) -> &'a [u8] {
        &self.text[self.start..self.at]
    }

    #[inline]
    pub(super) fn span_from(&self, start: usize) -> Span {
        Span::new(start, self.at)
    }

    /// Skips blanks and comments, and returns the byte after them.
    #[inline(always)]
    pub(super) fn peek(&mut self) -> u8 {
        // Within a line there is mostly one space or none, and each caller has its own habit.
        let mut byte = self.byte();
        if byte == b' ' {
            self.at += 1;
            byte = self.byte();
        }
        if MAY_BE_BLANK[usize::from(byte)] { self.skip_blanks() } else { byte }
    }

    #[inline(never)]
    fn skip_blanks(&mut self) -> u8 {
        loop {
            self.run(|byte| matches!(byte, b' ' | b'\n' | b'\t'));
            match self.byte() {
                b';' => self.skip_comment(),
                b'/' if self.starts_block_comment() => self.skip_comment(),
                byte => return byte,
            }
        }
    }

    #[cold]
    fn starts_block_comment(&self) -> bool {
        self.rest().starts_with(b"/*") && memchr::memmem::find(&self.rest()[2..], b"*/").is_some()
    }

    #[inline(never)]
    fn skip_comment(&mut self) {
        let (start, rest) = (self.at, self.rest());
        let length = match rest[0] {
            b';' => memchr::memchr(b'\n', rest),
            _ => memchr::memmem::find(&rest[2..], b"*/").map(|inside| inside + 4),
        };
        self.at += length.unwrap_or(rest.len());
        // Looking ahead passes a comment more than once.
        if self.comments.last().is_none_or(|last| (last.start as usize) < start) {
            self.comments.push(self.span_from(start));
        }
    }

    /// Takes `byte` if it comes next.
    #[inline(always)]
    pub(super) fn eat(&mut self, byte: u8) -> bool {
        if self.peek() != byte {
            return false;
        }
        self.at += 1;
        true
    }

    /// Takes `byte`, which has to come next.
    #[inline]
    pub(super) fn expect(&mut self, byte: u8, expected: &str) -> Result<()> {
        if self.eat(byte) { Ok(()) } else { Err(self.unexpected(expected)) }
    }

    #[inline]
    fn run(&mut self, belongs: impl Fn(u8) -> bool) {
        let rest = self.rest();
        self.at += rest.iter().position(|&byte| !belongs(byte)).unwrap_or(rest.len());
    }

    /// Takes the word that comes next, which is empty if there is none.
    #[inline]
    pub(super) fn word(&mut self) -> &'a [u8] {
        self.peek();
        self.start = self.at;
        self.run(is_word_byte);
        self.lexeme()
    }

    /// Takes `word` if it comes next.
    #[inline]
    pub(super) fn eat_word(&mut self, word: &[u8]) -> bool {
        let found = self.peek() == word[0]
            && self.rest().starts_with(word)
            && !is_word_byte(self.byte_at(self.at + word.len()));
        self.at += if found { word.len() } else { 0 };
        found
    }

    /// Takes the name straight after a `!`, still escaped.
    #[inline]
    pub(super) fn metadata_name(&mut self) -> &'a [u8] {
        self.start = self.at;
        self.run(|byte| is_word_byte(byte) || byte == b'\\');
        self.lexeme()
    }

    /// Whether `!name` comes next, and not `!0`, `!{` or `!"`.
    #[inline]
    pub(super) fn sees_metadata_name(&mut self) -> bool {
        self.peek() == b'!' && {
            let next = self.byte_at(self.at + 1);
            next == b'\\' || is_word_byte(next) && !next.is_ascii_digit()
        }
    }

    /// Takes up to 19 decimal digits that end a word, if those come next.
    #[inline(always)]
    pub(super) fn small_number(&mut self) -> Option<u64> {
        self.peek();
        let (mut end, mut number) = (self.at, 0u64);
        while let digit @ 0..=9 = self.byte_at(end).wrapping_sub(b'0') {
            number = number.wrapping_mul(10).wrapping_add(digit.into());
            end += 1;
        }
        let whole = (1..=19).contains(&(end - self.at)) && !is_word_byte(self.byte_at(end));
        whole.then(|| {
            (self.start, self.at) = (self.at, end);
            number
        })
    }

    /// Takes a string and returns what is between its quotes, still escaped.
    #[inline]
    pub(super) fn string(&mut self) -> Result<&'a [u8]> {
        self.expect(b'"', "a string in double quotes")?;
        let Some(length) = memchr::memchr(b'"', self.rest()) else {
            return Err(self.cut_off(self.at - 1, "this string has no closing quote"));
        };
        self.at += length + 1;
        Ok(&self.text[self.at - length - 1..self.at - 1])
    }

    /// Takes the next token.
    #[inline(always)]
    pub(super) fn token(&mut self) -> Result<Token> {
        let first = self.peek();
        self.start = self.at;
        if is_word_byte(first) {
            self.run(is_word_byte);
            return Ok(self.label_or(Token::Word));
        }
        if first == b'"' {
            self.string()?;
            return Ok(self.label_or(Token::String));
        }
        if self.at == self.text.len() {
            return Ok(Token::End);
        }
        self.at += 1;
        Ok(match first {
            b'%' | b'@' | b'#' | b'^' => {
                if self.byte() == b'"' {
                    self.string()?;
                } else {
                    self.run(is_word_byte);
                }
                match first {
                    b'%' => Token::Local,
                    b'@' => Token::Global,
                    _ => Token::Hash,
                }
            }
            b'!' => Token::Bang,
            b'(' | b'[' | b'{' | b'<' => Token::Open,
            b')' | b']' | b'}' | b'>' => Token::Close,
            b',' => Token::Comma,
            b'=' => Token::Equals,
            b'*' | b':' | b'|' => Token::Other,
            b'/' if self.byte() == b'*' => {
                return Err(self.cut_off(self.start, "this comment has no '*/'"));
            }
            _ => {
                self.at = self.start;
                return Err(self.unexpected("LLVM's text"));
            }
        })
    }

    #[inline]
    fn label_or(&mut self, token: Token) -> Token {
        if self.byte() != b':' {
            return token;
        }
        self.at += 1;
        Token::Label
    }

    /// Looks ahead with `look` and puts the cursor back.
    #[inline]
    pub(super) fn ahead<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        let saved = (self.start, self.at);
        let seen = look(self);
        (self.start, self.at) = saved;
        seen
    }

    /// Skips to the end of the bracket that was just opened. There is no metadata in it.
    pub(super) fn skip_bracket(&mut self) -> Result<()> {
        let (opened, mut depth) = (self.at - 1, 1usize);
        while depth > 0 {
            match self.token()? {
                Token::Open => depth += 1,
                Token::Close => depth -= 1,
                Token::Bang => {
                    return Err(self.error(self.start, format_args!("metadata cannot stand here")));
                }
                Token::End => return Err(self.cut_off(opened, "this bracket is never closed")),
                _ => {}
            }
        }
        Ok(())
    }

    #[cold]
    pub(super) fn error(&mut self, at: usize, message: std::fmt::Arguments<'_>) -> Error {
        self.fault = at;
        Error::new(ErrorKind::Syntax, message)
    }

    /// Puts an error from the core at a place in the text.
    #[cold]
    pub(super) fn blame(&mut self, at: usize, error: Error) -> Error {
        self.fault = at;
        let kind = if error.kind() == ErrorKind::Misuse { ErrorKind::Syntax } else { error.kind() };
        Error::new(kind, format_args!("{}", error.message()))
    }

    #[cold]
    pub(super) fn cut_off(&mut self, at: usize, what: &str) -> Error {
        self.error(at, format_args!("{what}{CUT_OFF}"))
    }

    /// An error about whatever comes next.
    #[cold]
    pub(super) fn unexpected(&mut self, expected: &str) -> Error {
        self.peek();
        let (at, rest) = (self.at, self.rest());
        if rest.is_empty() {
            let last = self.text.trim_ascii_end().len();
            return self.cut_off(last, &format!("expected {expected}, but the text ends here"));
        }
        let first = rest[..rest.len().min(4)].utf8_chunks().next();
        if let Some(unseen) = first.and_then(|chunk| chunk.valid().chars().next())
            && !unseen.is_ascii()
            && (unseen.is_whitespace() || matches!(unseen, '\u{200b}'..='\u{200d}' | '\u{feff}'))
        {
            let code = u32::from(unseen);
            let found = format!("the invisible character U+{code:04X}; make it a plain space");
            return self.error(at, format_args!("expected {expected}, found {found}"));
        }
        let continues = |byte: u8| is_word_byte(byte) || byte >= 0x80;
        let word = rest[1..].iter().take_while(|&&byte| continues(byte)).count();
        let length = if continues(rest[0]) || b"!%@#".contains(&rest[0]) { 1 + word } else { 1 };
        let found = Quoted(&rest[..length]);
        if rest[length..].trim_ascii().is_empty() && continues(rest[length - 1]) {
            return self
                .cut_off(at, &format!("expected {expected}, but the text ends with {found}"));
        }
        self.error(at, format_args!("expected {expected}, found {found}"))
    }

    /// An error about the word that was just taken.
    #[cold]
    pub(super) fn unexpected_word(&mut self, expected: &str) -> Error {
        self.at = self.start;
        self.unexpected(expected)
    }
}
