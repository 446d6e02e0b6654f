//! The rows of the table that one release lacks, sorted by where a survey has to try them.

use hashbrown::HashSet;

use super::difference::{Difference, Subject, since};
use super::{intrinsics, table};
use crate::code::{AttributeKind, AttributeList, Opcode, ValueId};
use crate::hash::Seeded;
use crate::module::{Global, Ir, ModuleId, Spelling};
use crate::once::{Lazy, OnceBox};
use crate::schema::{Field, Kind, Row};
use crate::version::{DEFAULT_LLVM, NEWEST_LLVM, OLDEST_LLVM, Release};

/// The table, and then the rows that the schema and the list of intrinsics stand for.
pub(super) static DIFFERENCES: Lazy<Vec<Difference>> = Lazy::new(|| {
    let mut all = table::DIFFERENCES.to_vec();
    for &kind in Kind::ALL {
        let first = kind.schema().since;
        let is_listed =
            all.iter().any(|it| matches!(it.subject, Subject::Kind(own) if own == kind));
        if first > OLDEST_LLVM && !is_listed {
            all.push(since(first, "the node kind", Subject::Kind(kind)));
        }
        for row in kind.rows().iter().filter(|row| row.since > first) {
            let field = since(row.since, "the field", Subject::Field(kind, row));
            all.push(if row.indispensable { field } else { field.left_out() });
        }
    }
    all.extend(intrinsics::new_ones());
    all
});

pub(super) type Rows = Vec<&'static Difference>;

/// The LLVM that is to read a module.
#[derive(Default)]
pub(crate) struct Target {
    /// None if the module is to stay in the form that it has.
    release: Option<Release>,
    /// Whether debug records are written as calls.
    pub(crate) calls: bool,
    /// By [`Kind`]. It is empty if no node needs a look.
    pub(super) nodes: Vec<Rows>,
    /// By [`Kind`], a bit for each operand whose field is lacking.
    lacked_operands: Vec<u32>,
    pub(super) attachments: Rows,
    pub(super) statements: Rows,
    /// For instructions, constants and globals.
    pub(super) operators: Rows,
    /// A bit for the opcode of each instruction that one of those can be about.
    pub(super) opcodes: u128,
    pub(super) types: Rows,
    pub(super) globals: Rows,
    pub(super) attributes: Rows,
    /// The same by the number of a kind, after those for strings.
    attributes_by_kind: Vec<Rows>,
    pub(super) intrinsics: Rows,
    /// For the module as a whole.
    pub(super) headings: Rows,
    names: HashSet<&'static str, Seeded>,
    spellings: Vec<Spelling>,
}

/// Whether a row is about nodes of a kind.
fn concerns(subject: Subject, kind: Kind) -> bool {
    match subject {
        Subject::Kind(own) | Subject::Field(own, _) | Subject::Number(own, ..) => own == kind,
        Subject::Flag(_) => kind.find(Field::Flags).is_some_and(|it| it.0.operand.is_none()),
        Subject::Names(fields, _) => fields.iter().any(|&field| kind.find(field).is_some()),
        Subject::Operations(_) => kind == Kind::Expression,
        Subject::Node(kinds, _) => kinds.contains(&kind),
        _ => false,
    }
}

impl Default for &'static Target {
    fn default() -> Self {
        Target::new(None)
    }
}

impl Target {
    /// With no release, all that the module has is written as it is.
    pub(crate) fn new(release: Option<Release>) -> &'static Target {
        const COUNT: usize = (NEWEST_LLVM - OLDEST_LLVM) as usize + 1;
        static RELEASES: [OnceBox<Target>; COUNT] = [const { OnceBox::new() }; COUNT];
        static NONE: Lazy<Target> = Lazy::new(Target::default);
        let Some(release) = release else { return &NONE };
        RELEASES[usize::from(release - OLDEST_LLVM)].get_or_init(|| {
            Target::lacking(Some(release), DIFFERENCES.iter().filter(|it| it.is_lacked_by(release)))
                .into()
        })
    }

    /// Likewise, but in a file that has its debug info as calls, new records become calls too. And
    /// bitcode has no text to copy, so it keeps its form by being written for its own release.
    pub(crate) fn of_module(
        ir: &Ir,
        module: ModuleId,
        release: Option<Release>,
    ) -> &'static Target {
        static WITH_CALLS: Lazy<Target> = Lazy::new(|| {
            let rows = table::DIFFERENCES.iter();
            Target::lacking(None, rows.filter(|it| matches!(it.subject, Subject::Record)))
        });
        let bitcode = ir.bitcode_file(module);
        let release = release.or(bitcode.and_then(|file| file.release));
        let has_calls = ir.source(module).is_some_and(|source| source.has_debug_calls)
            || bitcode.is_some_and(|file| file.has_debug_calls);
        if release.is_none() && has_calls { &WITH_CALLS } else { Target::new(release) }
    }

    fn lacking(
        release: Option<Release>,
        rows: impl Iterator<Item = &'static Difference>,
    ) -> Target {
        use Subject as S;
        let (mut target, mut nodes) = (Target { release, ..Target::default() }, Vec::new());
        for row in rows {
            match row.subject {
                S::Record => target.calls = true,
                S::Names(_, names) => target.names.extend(names.split_ascii_whitespace()),
                S::Spelling(spelling) => target.spellings.push(spelling),
                _ => {}
            }
            let list = match row.subject {
                S::Kind(_) | S::Field(..) | S::Number(..) | S::Flag(_) => &mut nodes,
                S::Names(..) | S::Operations(_) | S::Node(..) => &mut nodes,
                S::Attachment(..) => &mut target.attachments,
                S::Record | S::DebugCall | S::Statement(_) => &mut target.statements,
                S::OperatorFlags(..) | S::Operator(..) | S::Expression(_) => &mut target.operators,
                S::Updates(_) | S::Conventions(..) | S::Constant(_) => &mut target.operators,
                S::Type(_) => &mut target.types,
                S::Global(_) => &mut target.globals,
                S::Attributes(_) | S::Attribute(..) | S::AttributeOn(..) => &mut target.attributes,
                S::Intrinsics(..) => &mut target.intrinsics,
                S::Behavior(_) | S::Layout(_) | S::Spelling(_) => &mut target.headings,
            };
            list.push(row);
        }
        let of_kind =
            |kind| nodes.iter().copied().filter(|it| concerns(it.subject, kind)).collect();
        target.nodes =
            Kind::ALL.iter().copied().map(of_kind).take_while(|_| !nodes.is_empty()).collect();
        let opcodes = target.operators.iter().flat_map(|row| match row.subject {
            S::OperatorFlags(opcodes, _) | S::Operator(opcodes, _) => opcodes,
            S::Expression(_) | S::Constant(_) => &[],
            _ => Opcode::ALL,
        });
        target.opcodes = opcodes.fold(0, |bits, &opcode| bits | 1 << opcode as u8);
        let lacked = |kind: &Kind| kind.operand_bits(|row| !target.has(row));
        target.lacked_operands = Kind::ALL.iter().map(lacked).collect();
        let kinds = (1..).map_while(AttributeKind::from_number).map(AttributeKind::word);
        let of_word = |word| {
            target
                .attributes
                .iter()
                .copied()
                .filter(|it| it.subject.names_attribute(word))
                .collect()
        };
        target.attributes_by_kind = [""].into_iter().chain(kinds).map(of_word).collect();
        target
    }

    pub(super) fn attributes_for(&self, kind: Option<AttributeKind>) -> &[&'static Difference] {
        &self.attributes_by_kind[kind.map_or(0, AttributeKind::number) as usize]
    }

    /// The release that was chosen, if one was.
    pub(crate) fn release(&self) -> Option<Release> {
        self.release
    }

    /// Whether a module can need anything done for it.
    pub(super) fn lacks_something(&self) -> bool {
        self.release.is_some() || self.calls
    }

    #[inline]
    pub(crate) fn has(&self, row: &Row) -> bool {
        self.release.is_none_or(|release| row.since <= release)
    }

    pub(super) fn has_kind(&self, kind: Kind) -> bool {
        self.release.is_none_or(|release| kind.schema().since <= release)
    }

    /// Whether an operand is written, which it is not if the target lacks its field.
    #[inline]
    pub(crate) fn keeps_operand(&self, kind: Kind, index: usize) -> bool {
        let lacked = self.lacked_operands.get(kind as usize).copied().unwrap_or(0);
        lacked == 0 || lacked >> index & 1 == 0
    }

    /// Whether a DWARF name is safe to write. Every release reads the number instead.
    #[inline]
    pub(crate) fn knows_name(&self, name: &str) -> bool {
        self.names.is_empty() || !self.names.contains(name)
    }

    /// Whether a spelling is not to be written.
    #[inline]
    pub(crate) fn avoids(&self, spelling: Spelling) -> bool {
        self.spellings.contains(&spelling)
    }

    /// Whether a module was read from this release's bitcode, and that is not the default's.
    pub(super) fn has_written(&self, ir: &Ir, module: ModuleId) -> bool {
        self.release.is_some()
            && ir.bitcode_file(module).is_some_and(|it| it.release == self.release)
    }

    /// The attributes that a global is written with. Every release has its own for an intrinsic,
    /// and we know those of the default one and those in a file.
    pub(crate) fn declared_attributes(&self, ir: &Ir, id: ValueId) -> AttributeList {
        let is_written = |global: &&Global| {
            self.release.is_none_or(|release| release >= DEFAULT_LLVM)
                || ir.intrinsic(id).is_none()
                || self.has_written(ir, global.module)
        };
        ir.as_global(id).filter(is_written).map(|it| it.properties.attributes).unwrap_or_default()
    }
}
