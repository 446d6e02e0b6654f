//! What a writer lays over a module to fit it to a target.

use super::{Statement, Target};
use crate::code::{AttributeSet, Expression, Operator, Properties, ValueId};
use crate::graph::Md;
use crate::hash::{IdMap, IdSet};
use crate::module::{Ir, KindId, RecordId, Span};
use crate::once::Lazy;

/// Where a module is written otherwise than it is. A writer asks this in place of the module.
#[derive(Default)]
pub(crate) struct Adaptation {
    pub(crate) target: &'static Target,
    /// For a node, the temporary whose fields or operands it is written with.
    pub(super) contents: IdMap<Md, Md>,
    /// Nodes that are not written. No content refers to one.
    pub(super) dropped: IdSet<Md>,
    pub(super) detached: IdSet<(Option<ValueId>, KindId, Md)>,
    /// Those of instructions and of constant expressions.
    pub(super) operators: IdMap<ValueId, Operator>,
    /// The constant expressions that lose their `inrange`.
    pub(super) unranged: IdSet<ValueId>,
    pub(super) operands: IdMap<ValueId, Vec<ValueId>>,
    /// The calls that are written as these statements.
    pub(super) statements: IdMap<ValueId, Statement>,
    pub(super) records: IdMap<RecordId, Statement>,
    pub(super) sets: IdMap<AttributeSet, AttributeSet>,
    pub(super) properties: IdMap<ValueId, Properties>,
    /// Functions, and instructions without a result.
    pub(super) omitted: IdSet<ValueId>,
    /// Functions to write after the module's own. They are mostly of a module that only holds
    /// them. One of those that is called and is not listed stands for the global of its name.
    pub(crate) added: Vec<ValueId>,
    /// The offsets at which the module's file cannot be copied, in order.
    pub(super) outdated: Vec<u32>,
    /// Whether code is written with other operands or instructions than it has.
    pub(crate) changes_code: bool,
    /// Whether the file's ThinLTO summary is left out.
    pub(crate) omits_summary: bool,
    /// What is lost, each thing once.
    pub(crate) warnings: Vec<String>,
}

impl Adaptation {
    pub(crate) fn new(target: &'static Target) -> Adaptation {
        Adaptation { target, ..Adaptation::default() }
    }

    /// The one that changes nothing.
    pub(crate) fn none() -> &'static Adaptation {
        static NONE: Lazy<Adaptation> = Lazy::new(Adaptation::default);
        &NONE
    }

    /// The node whose fields or operands `md` is written with.
    #[inline]
    pub(crate) fn content(&self, md: Md) -> Md {
        if self.contents.is_empty() { md } else { self.contents.get(&md).copied().unwrap_or(md) }
    }

    #[inline]
    pub(crate) fn keeps(&self, md: Md) -> bool {
        self.dropped.is_empty() || !self.dropped.contains(&md)
    }

    #[inline]
    pub(crate) fn keeps_attachment(&self, holder: Option<ValueId>, kind: KindId, node: Md) -> bool {
        self.keeps(node) && (self.detached.is_empty() || !self.is_detached(holder, kind, node))
    }

    #[inline(never)]
    fn is_detached(&self, holder: Option<ValueId>, kind: KindId, node: Md) -> bool {
        self.detached.contains(&(holder, kind, node))
    }

    /// The operator of an instruction or a constant expression whose own is `own`.
    #[inline]
    pub(crate) fn operator(&self, value: ValueId, own: Operator) -> Operator {
        if self.operators.is_empty() {
            own
        } else {
            self.operators.get(&value).copied().unwrap_or(own)
        }
    }

    pub(crate) fn expression(&self, value: ValueId, own: &Expression) -> Expression {
        let in_range = own.in_range.filter(|_| !self.unranged.contains(&value));
        Expression { operator: self.operator(value, own.operator), in_range }
    }

    #[inline]
    pub(crate) fn call_operands<'a>(&'a self, ir: &'a Ir, call: ValueId) -> &'a [ValueId] {
        let other = if self.operands.is_empty() { None } else { self.operands.get(&call) };
        other.map_or_else(|| ir.operands(call), Vec::as_slice)
    }

    #[inline]
    pub(crate) fn record(&self, ir: &Ir, record: RecordId) -> Statement {
        let other = if self.records.is_empty() { None } else { self.records.get(&record) };
        other.copied().unwrap_or_else(|| Statement::of_record(ir, record).suited_to(self.target))
    }

    /// What a call to `llvm.dbg.*` is written as, unless it stays as it is.
    #[inline]
    pub(crate) fn converted(&self, call: ValueId) -> Option<Statement> {
        if self.statements.is_empty() { None } else { self.statements.get(&call).copied() }
    }

    #[inline]
    pub(crate) fn attributes(&self, set: AttributeSet) -> AttributeSet {
        if self.sets.is_empty() { set } else { self.sets.get(&set).copied().unwrap_or(set) }
    }

    pub(crate) fn properties<'a>(&'a self, global: ValueId, own: &'a Properties) -> &'a Properties {
        self.properties.get(&global).unwrap_or(own)
    }

    #[inline]
    pub(crate) fn omits(&self, value: ValueId) -> bool {
        !self.omitted.is_empty() && self.omitted.contains(&value)
    }

    /// Whether a stretch of the module's file has something that the target is not to get.
    #[inline]
    pub(crate) fn is_outdated(&self, Span { start, end }: Span) -> bool {
        let next = self.outdated.partition_point(|&offset| offset < start);
        self.outdated.get(next).is_some_and(|&offset| offset < end)
    }
}
