//! What the checker hands back.

use std::fmt;

use super::Rule;
use crate::error::Position;

/// How much a [`Finding`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Severity {
    /// LLVM accepts the module, but a debugger or the optimiser will get something wrong.
    Warning,
    /// LLVM refuses the module, drops its debug info, or crashes or hangs as it generates code.
    Error,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Severity::Warning => "warning",
            Severity::Error => "error",
        })
    }
}

/// One fault in a module. It prints as a compiler's diagnostic does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub(super) rule: Rule,
    pub(super) severity: Severity,
    pub(super) fails_in_llvm: bool,
    /// Whether the verifier passes it, and code generation does not survive it.
    pub(super) is_fatal_later: bool,
    pub(super) message: Box<str>,
    pub(super) position: Option<Position>,
    pub(super) count: usize,
}

impl Finding {
    /// The rule that is broken.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The rule's severity, or a warning if the fault is where LLVM does not look or survives it.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// What is wrong and what was expected, in one line that is safe to show on a terminal. For
    /// bitcode, which has no positions, it ends in the function, the node and the source line.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Where the fault first occurs, if that part of the module was read from text.
    pub fn position(&self) -> Option<&Position> {
        self.position.as_ref()
    }

    /// How many times the fault occurs.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Whether LLVM's verifier fails on this when it is given the module in memory. Some errors,
    /// such as a missing "Debug Info Version", show only once LLVM reads the module's text, and
    /// others once it generates code.
    /// A refused call counts as failing, since the module lacks what was asked for.
    pub fn fails_in_llvm(&self) -> bool {
        self.fails_in_llvm
    }

    /// Whether code generation does not survive this, or may not after passes.
    pub(crate) fn endangers_generation(&self) -> bool {
        self.is_fatal_later || self.rule == Rule::MISPLACED
    }

    /// Whether no code can be generated for a module with this.
    pub(crate) fn stops_generation(&self) -> bool {
        self.fails_in_llvm || self.is_fatal_later
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(position) = &self.position {
            write!(f, "{position}: ")?;
        }
        write!(f, "{}[{}]: {}", self.severity, self.rule, self.message)?;
        if self.count > 1 {
            write!(f, " ({} times)", self.count)?;
        }
        self.position.iter().try_for_each(|position| write!(f, "\n{}", position.underlined()))
    }
}
