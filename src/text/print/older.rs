//! Writing for an older LLVM: what it lacks is left out where that is safe, and refused if not.

use super::record::{Statement, Upgrade};
use super::{LATEST_LLVM, check_llvm_version};
use crate::code::ValueId;
use crate::dwarf::*;
use crate::error::Result;
use crate::graph::{Graph, Md, steps};
use crate::hash::IdMap;
use crate::module::{FlagBehavior, GlobalClass, Ir, KindId, ModuleId, RecordKind};
use crate::schema::{Field, Holds, Kind, Row};

/// The release that brought debug records.
const RECORDS_SINCE: u8 = 19;

/// Fields whose loss would change what a debugger reads, not just make it know less.
const INDISPENSABLE: [Field; 7] = [
    Field::BitStride,
    Field::SourceLanguageName,
    Field::PtrAuthKey,
    Field::PtrAuthIsAddressDiscriminated,
    Field::PtrAuthExtraDiscriminator,
    Field::PtrAuthIsaPointer,
    Field::PtrAuthAuthenticatesNullValues,
];

/// Operations that LLVM 14 refuses, and the first release that takes each.
#[rustfmt::skip]
const OPERATIONS: [(Operation, u8); 11] = [
    (DW_OP_eq, 17), (DW_OP_ne, 17), (DW_OP_gt, 17), (DW_OP_ge, 17), (DW_OP_lt, 17), (DW_OP_le, 17),
    (DW_OP_LLVM_extract_bits_sext, 19), (DW_OP_LLVM_extract_bits_zext, 19),
    (DW_OP_rot, 22), (DW_OP_neg, 22), (DW_OP_abs, 22),
];

/// Likewise for the tags of a kind.
const TAGS: [(Kind, Tag, u8); 3] = [
    (Kind::DerivedType, DW_TAG_LLVM_ptrauth_type, 19),
    (Kind::DerivedType, DW_TAG_template_alias, 19),
    (Kind::CompositeType, DW_TAG_variant, 21),
];

/// The LLVM that is to read the text.
#[derive(Clone, Copy, Debug)]
pub(super) struct Target {
    version: u8,
    /// Whether records are written as calls.
    pub(super) calls: bool,
    /// Whether calls to `llvm.dbg.*` are written as records.
    pub(super) converts_calls: bool,
}

/// What writing a module for a target takes, besides leaving out fields.
#[derive(Default)]
pub(super) struct Changes {
    /// Tuples that are written with other operands.
    pub(super) tuples: IdMap<Md, Vec<Option<Md>>>,
    /// Module flags that are written with the behaviour Error.
    pub(super) strict_flags: Vec<Md>,
    /// The kinds of record that are written as calls.
    pub(super) called: Vec<RecordKind>,
    /// Whether a record is written as a call, or a call otherwise than it came.
    pub(super) converts: bool,
    /// Each one once.
    pub(super) warnings: Vec<String>,
}

impl Target {
    pub(super) const LATEST: Target =
        Target { version: LATEST_LLVM, calls: false, converts_calls: false };

    /// With no version, a file that was read keeps the form of debug info that it came in.
    pub(super) fn new(version: Option<u32>, has_calls: bool) -> Result<Target> {
        let Some(version) = version else {
            return Ok(Target { calls: has_calls, ..Target::LATEST });
        };
        let version = check_llvm_version(version)?;
        Ok(Target {
            version,
            calls: version < RECORDS_SINCE,
            converts_calls: version >= RECORDS_SINCE,
        })
    }

    #[inline]
    fn is_latest(self) -> bool {
        self.version == LATEST_LLVM
    }

    /// Whether a vector whose lanes are all alike can be written as `splat`.
    pub(super) fn has_splat(self) -> bool {
        self.version >= 18
    }

    /// Whether an intrinsic is declared with LLVM 22's attributes. Every release knows its own.
    pub(super) fn has_intrinsic_attributes(self) -> bool {
        self.is_latest()
    }

    #[inline]
    pub(super) fn has(self, row: &Row) -> bool {
        row.since <= self.version
    }

    #[inline]
    pub(super) fn has_kind(self, kind: Kind) -> bool {
        self.is_latest() || kind.schema().since <= self.version
    }

    #[inline]
    pub(super) fn keeps_operand(self, kind: Kind, index: usize) -> bool {
        self.is_latest()
            || kind
                .rows()
                .iter()
                .all(|row| row.operand.map(usize::from) != Some(index) || self.has(row))
    }

    #[inline]
    pub(super) fn keeps_attachment(self, graph: &Graph, kind: KindId, node: Md) -> bool {
        self.is_latest()
            || match kind {
                KindId::ASSIGN_ID => self.has_kind(Kind::AssignId),
                KindId::PROF => text_at(graph, node, 0) != Some(b"unknown"),
                _ => true,
            }
    }

    /// Without assignment tracking, an assignment still says what the variable's value is.
    pub(super) fn record_kind(self, kind: RecordKind) -> RecordKind {
        if kind == RecordKind::Assign && !self.has_kind(Kind::AssignId) {
            RecordKind::Value
        } else {
            kind
        }
    }

    /// Whether a call that makes this statement is written otherwise than it came.
    #[inline]
    pub(super) fn converts(self, statement: Statement) -> bool {
        self.converts_calls || self.record_kind(statement.kind) != statement.kind
    }

    /// Whether the name is safe to write. Every release reads the number instead.
    #[inline]
    pub(super) fn knows_name(self, name: &str, number: u64) -> bool {
        self.is_latest()
            || match name.split('_').nth(1) {
                Some("LANG") => number <= DW_LANG_BLISS.into(),
                Some("CC") => number <= DW_CC_LLVM_X86RegCall.into(),
                Some("ATE") => number <= DW_ATE_ASCII.into(),
                Some("TAG") => {
                    number <= DW_TAG_immutable_type.into()
                        || name.starts_with("DW_TAG_GNU_template")
                        || name.ends_with("_pack")
                }
                _ => true,
            }
    }

    /// The number that is written for a named value or for flags.
    #[inline]
    pub(super) fn adjust(self, kind: Kind, row: &Row, number: u64) -> u64 {
        match (row.field, self.version) {
            (_, LATEST_LLVM) => number,
            (Field::Flags, _) => number & !u64::from(DIFlagNameIsSimplified),
            (Field::NameTableKind, ..17) if number == DINameTableApple.into() => {
                DINameTableDefault.into()
            }
            // That is how static members were tagged before.
            (Field::Tag, ..18) if (kind, number) == (Kind::DerivedType, DW_TAG_variable.into()) => {
                DW_TAG_member.into()
            }
            _ => number,
        }
    }
}

fn text_at(graph: &Graph, tuple: Md, index: usize) -> Option<&[u8]> {
    graph.bytes((*graph.operands(tuple).get(index)?)?)
}

/// Finds what a target lacks.
pub(super) struct Review<'a> {
    pub(super) ir: &'a Ir,
    pub(super) target: Target,
    pub(super) changes: &'a mut Changes,
}

impl Review<'_> {
    fn warn(&mut self, what: std::fmt::Arguments<'_>, instead: &str) {
        let warning = format!("LLVM {} lacks {what}, so {instead}", self.target.version);
        if !self.changes.warnings.contains(&warning) {
            self.changes.warnings.push(warning);
        }
    }

    fn require(&self, since: u8, what: impl FnOnce() -> String) -> Result<()> {
        let version = self.target.version;
        ensure!(
            since <= version,
            "LLVM {version} lacks {}, which cannot be left out; it needs LLVM {since}",
            what()
        );
        Ok(())
    }

    pub(super) fn node(&mut self, md: Md) -> Result<()> {
        let (graph, target) = (&self.ir.graph, self.target);
        let kind = graph.kind(md);
        if target.is_latest() || !kind.is_node() {
            return Ok(());
        }
        let within = |what: String| format!("{what} (in {})", graph.describe(md));
        self.require(kind.schema().since, || within(format!("the node kind {kind}")))?;
        for (_, tag, since) in
            TAGS.into_iter().filter(|&(of, tag, _)| (of, tag) == (kind, graph.tag(md)))
        {
            self.require(since, || within(format!("the tag {}", tag.name().unwrap_or_default())))?;
        }
        for row in kind.rows() {
            self.field(md, row).map_err(|error| error.about(graph.describe(md)))?;
        }
        for step in steps(&graph.elements(md)) {
            let since = OPERATIONS.iter().find(|&&(operation, _)| operation == step.operation);
            self.require(since.map_or(0, |&(_, since)| since), || {
                step.operation.name().unwrap_or_default().into()
            })?;
        }
        for &operand in graph
            .operands(md)
            .iter()
            .flatten()
            .filter(|&&operand| graph.kind(operand) == Kind::Expression)
        {
            self.node(operand)?;
        }
        match kind {
            Kind::GlobalVariable if graph.link(md, Field::Name).is_none() => {
                self.require(15, || "global variables without a 'name'".into())?;
            }
            Kind::Subprogram if target.version < 17 => self.retained_imports(md),
            Kind::Tuple
                if target.version < 19 && text_at(graph, md, 0) == Some(b"branch_weights") =>
            {
                self.without(md, "the origin of branch weights", |index, weight| {
                    index > 0 && graph.kind(weight) == Kind::String
                });
            }
            _ => {}
        }
        Ok(())
    }

    fn field(&mut self, md: Md, row: &Row) -> Result<()> {
        let (graph, field) = (&self.ir.graph, row.field);
        let (kind, number) = (graph.kind(md), graph.number(md, field));
        if graph.encoded(md, kind.row(field)?.1) == row.default {
            return Ok(());
        }
        if INDISPENSABLE.contains(&field) {
            self.require(row.since, || format!("the field '{field}'"))?;
        } else if !self.target.has(row) {
            self.warn(format_args!("the field '{field}' of {kind}"), "it is left out");
        }
        match row.holds {
            Holds::Size
                if graph.link(md, field).is_some_and(|size| graph.integer(size).is_none()) =>
            {
                self.require(21, || format!("a '{field}' that is computed at run time"))?;
            }
            Holds::Named(family) | Holds::Flags(family) if field != Field::Tag => {
                let lost = number ^ self.target.adjust(kind, row, number);
                if let Some(name) = family.spelling(lost).filter(|_| lost != 0) {
                    self.warn(format_args!("'{field}: {name}'"), "it is left out");
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn retained_imports(&mut self, subprogram: Md) {
        let graph = &self.ir.graph;
        if let Some(list) = graph.link(subprogram, Field::RetainedNodes) {
            self.without(list, "imports in 'retainedNodes'", |_, node| {
                graph.kind(node) == Kind::ImportedEntity
            });
        }
    }

    fn without(&mut self, tuple: Md, what: &str, lacks: impl Fn(usize, Md) -> bool) {
        let operands = self.ir.graph.operands(tuple);
        let kept = operands
            .iter()
            .enumerate()
            .filter(|&(index, md)| !md.is_some_and(|md| lacks(index, md)));
        let kept: Vec<_> = kept.map(|(_, &md)| md).collect();
        if kept.len() < operands.len() {
            self.changes.tuples.insert(tuple, kept);
            self.warn(format_args!("{what}"), "that is left out");
        }
    }

    pub(super) fn flags(&mut self, module: ModuleId) {
        let (ir, lacks_min) = (self.ir, self.target.version < 15);
        for flag in ir.flags(module).filter(|flag| lacks_min && flag.behavior == FlagBehavior::Min)
        {
            self.changes.strict_flags.push(flag.node);
            self.warn(
                format_args!("the behaviour Min of module flags"),
                "Error is written instead",
            );
        }
    }

    pub(super) fn attachment(&mut self, kind: KindId, node: Md) -> Result<()> {
        if !self.target.keeps_attachment(&self.ir.graph, kind, node) {
            let what = if kind == KindId::PROF { "!prof \"unknown\"" } else { "!DIAssignID" };
            self.warn(format_args!("the attachment {what}"), "it is left out");
            return Ok(());
        }
        self.inline(node)
    }

    /// Metadata that may not be among the numbered nodes: what is written where it is used, and
    /// assignment ids.
    fn inline(&mut self, md: Md) -> Result<()> {
        let kind = self.ir.graph.kind(md);
        if kind.prints_inline() || kind == Kind::AssignId { self.node(md) } else { Ok(()) }
    }

    pub(super) fn statement(&mut self, statement: Statement) -> Result<()> {
        let kind = self.target.record_kind(statement.kind);
        if kind != statement.kind {
            self.warn(format_args!("#dbg_assign"), "only the assigned value is written");
        }
        if kind == RecordKind::DeclareValue {
            self.require(LATEST_LLVM, || "#dbg_declare_value".into())?;
            ensure!(
                !self.target.calls,
                "#dbg_declare_value has no form as a call; ask for LLVM {LATEST_LLVM} to get records throughout"
            );
        }
        if self.target.calls && !self.changes.called.contains(&kind) {
            self.changes.called.push(kind);
        }
        kind.operands()
            .iter()
            .filter_map(|&operand| statement.operand(operand))
            .try_for_each(|md| self.inline(md))
    }

    pub(super) fn code(&mut self, module: ModuleId) -> Result<()> {
        let ir = self.ir;
        for function in ir.globals(module, GlobalClass::Function) {
            let inside = |error: crate::Error| {
                error.about(format_args!("in {}", ir.describe_value(function)))
            };
            for value in ir.instructions_in(function).chain([function]) {
                ir.attachments(value)
                    .try_for_each(|(kind, node)| self.attachment(kind, node))
                    .map_err(inside)?;
                self.changes.converts |=
                    self.target.calls && ir.record_chain(value).first.is_some();
                ir.records_of(value)
                    .try_for_each(|id| self.statement(Statement::of_record(ir, id)))
                    .map_err(inside)?;
                if ir.metadata_operands(value).next().is_some() {
                    self.call(value).map_err(inside)?;
                }
            }
        }
        Ok(())
    }

    fn call(&mut self, call: ValueId) -> Result<()> {
        let (ir, name) = (self.ir, self.ir.callee_name(call));
        let statement = Statement::of_call(ir, call);
        if let Some(statement) = statement.filter(|it| it.is_plain() || self.target.converts_calls)
        {
            self.changes.converts |= self.target.converts(statement);
            if statement.upgrade == Upgrade::Dropped {
                self.warn(format_args!("llvm.dbg.value with an offset"), "that call is left out");
                return Ok(());
            }
            return self.statement(statement);
        }
        let needs_record = self.target.converts_calls && name.starts_with(b"llvm.dbg.");
        ensure!(
            !needs_record,
            "this call to {} has no form as a debug record",
            crate::error::Quoted(name)
        );
        ir.metadata_operands(call).try_for_each(|md| self.inline(md))
    }
}
