//! The one error type of the crate.

use std::fmt;

/// The result of a call that can be refused.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call was refused. A refused call has changed nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: String,
    position: Option<Position>,
    offset: Option<u64>,
}

/// The broad cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An argument or the order of calls is wrong.
    Misuse,
    /// The input is neither text nor bitcode that irmeta reads.
    Syntax,
    /// The request is past one of the documented limits.
    Limit,
    /// Reading or writing failed.
    Io,
    /// A bug in irmeta stopped a call through a C API. In Rust the panic itself reaches the caller.
    Internal,
}

impl ErrorKind {
    /// Whether a program is at fault, and neither its input nor its surroundings.
    pub(crate) fn is_a_fault(self) -> bool {
        matches!(self, ErrorKind::Misuse | ErrorKind::Internal)
    }
}

/// A place in a file that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// The name that the file was read under.
    pub file: String,
    /// The line, from 1.
    pub line: u32,
    /// The column in characters, from 1.
    pub column: u32,
    /// The line, or the part of a long line around the column, safe to show on a terminal.
    pub excerpt: String,
    /// The byte offset of the column in `excerpt`.
    pub caret: usize,
}

impl Error {
    #[cold]
    pub(crate) fn new(kind: ErrorKind, message: fmt::Arguments<'_>) -> Self {
        Self(Box::new(Details { kind, message: message.to_string(), position: None, offset: None }))
    }

    #[cold]
    pub(crate) fn at(mut self, position: Position) -> Self {
        self.0.position = Some(position);
        self
    }

    #[cold]
    pub(crate) fn at_offset(mut self, offset: usize) -> Self {
        self.0.offset = Some(offset as u64);
        self
    }

    /// Says which argument or field the error is about.
    #[cold]
    pub(crate) fn about(mut self, subject: impl fmt::Display) -> Self {
        self.0.message = format!("{subject}: {}", self.0.message);
        self
    }

    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What was wrong and what was expected, without the position.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// Where the error is, if it is in a file of text.
    pub fn position(&self) -> Option<&Position> {
        self.0.position.as_ref()
    }

    /// The byte at which reading bitcode failed, counted from 0. The message gives it too.
    pub fn offset(&self) -> Option<u64> {
        self.0.offset
    }
}

impl Position {
    /// The excerpt, and under it a caret at the column.
    pub(crate) fn underlined(&self) -> String {
        let before = self.excerpt[..self.caret].chars().count();
        format!("{}\n{}^", self.excerpt, " ".repeat(before))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", Shown(self.file.as_bytes()), self.line, self.column)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.position() {
            Some(at) => write!(f, "{at}: error: {}\n{}", self.message(), at.underlined()),
            None => f.write_str(self.message()),
        }
    }
}

impl std::error::Error for Error {}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::new(ErrorKind::Io, format_args!("{error}"))
    }
}

/// Whether a character moves a terminal's cursor, changes its state or reorders a line.
pub(crate) fn steers(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Shows a user's bytes in a message. Whatever could steer a terminal, and whatever is not
/// UTF-8, appears as `\XX`, the way LLVM's text escapes it.
pub(crate) struct Shown<'a>(pub(crate) &'a [u8]);

impl<'a> Shown<'a> {
    /// No more of a name than a message has room for.
    pub(crate) fn shortened(name: &'a [u8]) -> Self {
        Shown(&name[..name.len().min(120)])
    }
}

impl fmt::Display for Shown<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let escape = |f: &mut fmt::Formatter<'_>, bytes: &[u8]| {
            bytes.iter().try_for_each(|byte| write!(f, "\\{byte:02X}"))
        };
        for chunk in self.0.utf8_chunks() {
            for c in chunk.valid().chars() {
                if steers(c) {
                    escape(f, c.encode_utf8(&mut [0; 4]).as_bytes())?;
                } else {
                    fmt::Write::write_char(f, c)?;
                }
            }
            escape(f, chunk.invalid())?;
        }
        Ok(())
    }
}

/// As a string literal, with `\xNN` for a byte that is not UTF-8.
impl fmt::Debug for Shown<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match str::from_utf8(self.0) {
            Ok(text) => write!(f, "{text:?}"),
            Err(_) => write!(f, "\"{}\"", self.0.escape_ascii()),
        }
    }
}

/// Shows a user's bytes in quotes, cut short if they are long.
pub(crate) struct Quoted<'a>(pub(crate) &'a [u8]);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const LONGEST: usize = 120;
        match self.0.split_at_checked(LONGEST) {
            Some((start, [_, ..])) => write!(f, "'{}...'", Shown(start)),
            _ => write!(f, "'{}'", Shown(self.0)),
        }
    }
}

/// An [`ErrorKind::Misuse`] with a formatted message.
macro_rules! misuse {
    ($($message:tt)*) => {
        $crate::error::Error::new($crate::error::ErrorKind::Misuse, format_args!($($message)*))
    };
}

/// An [`ErrorKind::Limit`] with a formatted message.
macro_rules! past_limit {
    ($($message:tt)*) => {
        $crate::error::Error::new($crate::error::ErrorKind::Limit, format_args!($($message)*))
    };
}

/// Returns an [`ErrorKind::Misuse`] unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $($message:tt)*) => {
        if !$condition {
            return Err(misuse!($($message)*));
        }
    };
}
