//! Warnings: what compiles, and gives invalid DWARF or makes a debugger show nothing or a wrong
//! value.
//!
//! The optimiser leaves much behind that would be a mistake in a frontend, so several rules judge
//! only what is not marked as optimised.

mod globals;
mod layout;
mod locals;
mod parameters;
mod sizes;
mod types;
mod units;

use memchr::memmem;

use super::back_end::{Steps, Task};
use super::report::Scrutiny;
use super::{Checker, Rule, Site};
use crate::code::Sizes;
use crate::dwarf::*;
use crate::graph::Md;
use crate::hash::IdMap;
use crate::schema::{Class, Field as F, Kind};

/// Parts of the names of types and functions that clang makes up and describes wrongly, which its
/// users cannot mend.
const MADE_UP: [&str; 10] = [
    // Thunks and bodies that are copies of a method, description and all.
    "_ZTh",
    "_ZTv",
    "_ZTc",
    "?__impl@",
    // Objective-C and blocks.
    "objc_object",
    "_helper_atomic_property_",
    "__block_literal_",
    "_block_invoke",
    // OpenMP's tasks.
    "kmp_task_t",
    ".kmp_privates",
];

pub(super) fn is_made_up(name: &[u8]) -> bool {
    MADE_UP.iter().any(|part| memmem::find(name, part.as_bytes()).is_some())
}

#[derive(Default)]
pub(super) struct Seen {
    /// Every debug-info node that was met, with where from.
    pub(super) nodes: Vec<(Md, Option<Site>)>,
    /// How far into each class its data surely reaches.
    extents: IdMap<Md, u64>,
    /// The first definition with each identifier.
    definitions: IdMap<Md, Md>,
    sizes: Option<Sizes>,
}

impl Checker<'_> {
    /// What has code is known only if the module `is_verified`, so that it went to the back end.
    pub(super) fn debugger(&mut self, is_verified: bool) {
        let nodes = std::mem::take(&mut self.debugger.nodes);
        for &(node, holder) in &nodes {
            self.report.holder = holder;
            self.type_in_debugger(node);
        }
        self.report.holder = None;
        if self.is_whole {
            self.units_in_debugger(&nodes);
            self.globals_in_debugger(&nodes);
        }
        if !is_verified || !self.formats.is_any() {
            return;
        }
        // One cycle can be endless for several tasks.
        for task in [Task::Qualify, Task::Spell, Task::Show] {
            if self.trace.met_cycle {
                break;
            }
            for &(node, holder) in &nodes {
                self.report.holder = holder;
                self.trace(task, node);
            }
        }
        drop(nodes);
        for body in std::mem::take(&mut self.bodies) {
            self.report.holder = Some(Site::Value(body.host.function));
            self.function_in_debugger(&body);
        }
    }

    /// Reports a fault with what comes of it and how to mend it, as a warning under any rule.
    #[cold]
    pub(super) fn warn(
        &mut self,
        rule: Rule,
        site: Site,
        fault: String,
        outcome: &str,
        cure: &str,
    ) {
        let message = format!("{fault}, so {outcome}; {cure}");
        self.under(Scrutiny::Overlooked, |this| this.report.add(rule, site, message));
    }

    /// Whether the `producer` of a unit, or of a subprogram's unit, has a compiler's name in it.
    fn is_made_by(&self, md: Md, compiler: &[u8]) -> bool {
        let unit = self.graph.link(md, F::Unit).unwrap_or(md);
        let producer = self.graph.text(unit, F::Producer);
        memmem::find(producer.get(..256).unwrap_or(producer), compiler).is_some()
    }

    /// Whether a unit, or a subprogram or its unit, is marked so.
    fn is_optimised(&self, md: Md) -> bool {
        SubprogramFlags(self.graph.number(md, F::SpFlags) as u32).contains(DISPFlagOptimized)
            || self.has(self.graph.link(md, F::Unit).unwrap_or(md), F::IsOptimized)
    }
}

impl Steps<'_, '_> {
    /// What a debugger does with a node.
    #[allow(non_upper_case_globals)]
    pub(in crate::check) fn debugger(&mut self, task: Task) {
        let is_static = || self.graph.flags(self.node).contains(DIFlagStaticMember);
        match (task, self.tag) {
            (Task::Qualify, _) => self.now(task, F::Scope),
            _ if !self.kind.is(Class::TYPE) => {}
            (Task::Spell, DW_TAG_subroutine_type) => self.now(task, F::Types),
            (Task::Spell, DW_TAG_array_type | DW_TAG_enumeration_type) => {
                self.now(task, F::BaseType)
            }
            (Task::Spell, _) if self.kind != Kind::CompositeType => self.now(task, F::BaseType),
            (Task::Part, DW_TAG_member | DW_TAG_inheritance) if !is_static() => {
                self.now(Task::Show, F::BaseType)
            }
            (Task::Part, DW_TAG_variant_part) => self.now(Task::Part, F::Elements),
            (Task::Show, DW_TAG_array_type | DW_TAG_atomic_type) => self.now(task, F::BaseType),
            (Task::Show, _) if self.kind == Kind::CompositeType => {
                self.now(Task::Part, F::Elements)
            }
            (Task::Show, _) if super::chains::is_alias(self.graph, self.node) => {
                self.now(task, F::BaseType)
            }
            _ => {}
        }
    }
}
