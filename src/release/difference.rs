//! The vocabulary that the table is written in, and what a survey finds with it.

use super::step::Step;
use crate::code::{AtomicUpdate, Attribute, AttributeId, AttributeSet};
use crate::code::{Opcode, OperatorFlags, TypeId, ValueId};
use crate::dwarf::{Flags, Operation};
use crate::error::Result;
use crate::graph::{Graph, Md};
use crate::module::{FlagBehavior, Ir, KindId, ModuleId, RecordKind, Site, Spelling};
use crate::schema::{Field, Kind, Row};
use crate::version::{OLDEST_LLVM, Release};

/// Something that some releases do not take.
#[derive(Clone, Copy)]
pub(super) struct Difference {
    /// A noun phrase. Where the subject lists several things, the one in question follows it.
    pub(super) what: &'static str,
    /// The first and the last release that lack it.
    pub(super) lacking: (Release, Release),
    pub(super) subject: Subject,
    pub(super) remedy: Remedy,
}

/// What a row's test can look at.
#[derive(Clone, Copy)]
pub(super) struct Scene<'a> {
    pub(super) ir: &'a Ir,
    pub(super) graph: &'a Graph,
    pub(super) module: ModuleId,
}

pub(super) type Test<T> = fn(Scene<'_>, T) -> bool;

/// How a difference is recognised. A string is a list of words.
#[derive(Clone, Copy)]
pub(super) enum Subject {
    Kind(Kind),
    /// A field that is set.
    Field(Kind, &'static Row),
    /// A field with this number.
    Number(Kind, Field, u32),
    /// A bit in the `flags` of any node.
    Flag(Flags),
    /// The names of some numbers in these fields.
    Names(&'static [Field], &'static str),
    /// A remedy is only for the expression of a debug record.
    Operations(&'static [Operation]),
    Node(&'static [Kind], Test<Md>),
    /// The holder is unknown where a frontend prints its own code.
    Attachment(KindId, Test<(Option<ValueId>, Md)>),
    Behavior(FlagBehavior),
    /// Any debug record.
    Record,
    /// Any call to `llvm.dbg.*`.
    DebugCall,
    /// A record or a call of this kind.
    Statement(RecordKind),
    /// An instruction or a constant expression with any of the flags.
    OperatorFlags(&'static [Opcode], OperatorFlags),
    /// An instruction or a constant expression.
    Operator(&'static [Opcode], Test<ValueId>),
    /// A constant expression.
    Expression(&'static [Opcode]),
    Updates(&'static [AtomicUpdate]),
    /// The calling conventions from one number through another.
    Conventions(u32, u32),
    /// A constant that is not plain data.
    Constant(Test<ValueId>),
    Type(Test<TypeId>),
    Global(Test<ValueId>),
    Attributes(&'static str),
    /// An attribute with this word, or with none for a string, that passes the test.
    Attribute(&'static str, fn(&Attribute) -> bool),
    /// An attribute of a result or a parameter whose type passes the test.
    AttributeOn(&'static str, Test<TypeId>),
    /// An intrinsic that is called. Of the rows that match one, only the first counts.
    Intrinsics(&'static str, Test<ValueId>),
    /// A part of the data layout.
    Layout(fn(&[u8]) -> bool),
    Spelling(Spelling),
}

impl Subject {
    pub(super) fn names_attribute(self, word: &str) -> bool {
        match self {
            Subject::Attributes(words) => word_among(words, word).is_some(),
            Subject::Attribute(own, _) | Subject::AttributeOn(own, _) => own == word,
            _ => false,
        }
    }
}

/// What is done for a release that lacks something. The text completes "so ...".
#[derive(Clone, Copy)]
pub(super) enum Remedy {
    /// The release still reads it, and the fix gives the form that it writes itself.
    Upgrade(&'static str, Fix),
    /// Nothing is lost.
    Respell(&'static str, Fix),
    /// The program means the same, and a warning says what is lost.
    Omit(&'static str, Fix),
    Refuse,
}

#[derive(Clone, Copy)]
pub(super) enum Fix {
    LeaveOut,
    /// Writing the thing from its structure is enough.
    Rewrite,
    /// Another number for the field.
    Number(u32),
    Node(fn(&mut Step<'_>, Md) -> Result<()>),
    Value(fn(&mut Step<'_>, ValueId) -> Result<()>),
    /// What stands in an attribute's place.
    Attribute(fn(&Attribute) -> Vec<Attribute>),
    /// Another start for an intrinsic's name.
    Rename(&'static str, &'static str),
    /// Applied once, however often the difference is found.
    Module(fn(&mut Step<'_>) -> Result<()>),
}

/// A difference that came with a release. It is refused, unless the row goes on to a remedy.
pub(super) const fn since(first: Release, what: &'static str, subject: Subject) -> Difference {
    Difference { what, lacking: (OLDEST_LLVM, first - 1), subject, remedy: Remedy::Refuse }
}

/// Likewise for one that went after a release.
pub(super) const fn until(last: Release, what: &'static str, subject: Subject) -> Difference {
    Difference { what, lacking: (last + 1, Release::MAX), subject, remedy: Remedy::Refuse }
}

impl Difference {
    /// Leaves the releases before `first` out of the row.
    pub(super) const fn from(self, first: Release) -> Difference {
        Difference { lacking: (first, self.lacking.1), ..self }
    }

    pub(super) const fn left_out(self) -> Difference {
        self.omit("it is left out", Fix::LeaveOut)
    }

    pub(super) const fn omit(self, outcome: &'static str, fix: Fix) -> Difference {
        Difference { remedy: Remedy::Omit(outcome, fix), ..self }
    }

    pub(super) const fn respell(self, outcome: &'static str, fix: Fix) -> Difference {
        Difference { remedy: Remedy::Respell(outcome, fix), ..self }
    }

    pub(super) const fn upgrade(self, outcome: &'static str, fix: Fix) -> Difference {
        Difference { remedy: Remedy::Upgrade(outcome, fix), ..self }
    }

    pub(super) fn is_lacked_by(&self, release: Release) -> bool {
        (self.lacking.0..=self.lacking.1).contains(&release)
    }
}

/// What a difference was found in.
#[derive(Clone, Copy)]
pub(super) enum Thing {
    Node(Md),
    Attachment(Option<ValueId>, KindId, Md),
    /// A global, an instruction or a constant.
    Value(ValueId),
    Attribute(AttributeSet, AttributeId),
    Record(RecordKind),
    /// The file's text at the site.
    Text,
}

/// One occurrence of something that a target lacks.
#[derive(Clone, Copy)]
pub(crate) struct Found {
    pub(super) difference: &'static Difference,
    pub(crate) site: Site,
    pub(super) thing: Thing,
    /// Which of the things that the row lists, if it lists some.
    pub(super) word: &'static str,
    pub(super) standing: Standing,
}

/// How the place of an occurrence bears on its row's remedy.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Standing {
    Plain,
    /// The file has another spelling there, so it matters only if that is rewritten.
    Latent,
    /// The remedy does not work there.
    Refused,
}

impl Found {
    pub(super) fn remedy(&self) -> Remedy {
        if self.standing == Standing::Refused { Remedy::Refuse } else { self.difference.remedy }
    }

    /// Whether the release refuses the module as it stands.
    pub(crate) fn is_fault(&self) -> bool {
        self.standing != Standing::Latent && !matches!(self.difference.remedy, Remedy::Upgrade(..))
    }

    /// Whether it is an intrinsic or a string attribute, which a release reads by any name.
    pub(crate) fn is_about_name(&self) -> bool {
        matches!(self.difference.subject, Subject::Intrinsics(..) | Subject::Attribute("", _))
    }

    /// Whether no writer can help it.
    pub(crate) fn is_refused(&self) -> bool {
        matches!(self.remedy(), Remedy::Refuse)
    }

    /// `LLVM 16 lacks the attribute 'range'`
    pub(super) fn lack(&self, release: Release) -> String {
        let what = plain(self.difference.what);
        match (self.difference.subject, self.word) {
            (Subject::Field(kind, row), _) => {
                format!("LLVM {release} lacks {what} '{}' of {kind}", row.field)
            }
            (Subject::Kind(kind), _) => format!("LLVM {release} lacks {what} {kind}"),
            (Subject::Intrinsics(..), word) => format!("LLVM {release} lacks {what} 'llvm.{word}'"),
            (Subject::Attribute(..), _) | (_, "") => format!("LLVM {release} lacks {what}"),
            (_, word) => format!("LLVM {release} lacks {what} '{word}'"),
        }
    }

    /// The message for a fault or a refusal, which names a release that would not give it.
    pub(crate) fn message(&self, release: Release) -> String {
        let cure = match self.difference.lacking {
            (first, Release::MAX) => format!("LLVM {} is the last that takes it", first - 1),
            (_, last) => format!("it needs LLVM {}", last + 1),
        };
        let lack = self.lack(release);
        match self.remedy() {
            Remedy::Refuse => format!("{lack}, which cannot be left out; {cure}"),
            Remedy::Upgrade(outcome, _)
            | Remedy::Respell(outcome, _)
            | Remedy::Omit(outcome, _) => {
                format!("{lack}; {cure} (when printing for LLVM {release}, {})", plain(outcome))
            }
        }
    }
}

/// The table's Markdown, for a message.
pub(super) fn plain(text: &str) -> String {
    text.replace('`', "'")
}

/// The word of a list that is `wanted`.
pub(super) fn word_among(words: &'static str, wanted: &str) -> Option<&'static str> {
    words.split_ascii_whitespace().find(|&word| word == wanted)
}
