//! How the faults that code generation does not survive are worded.

use std::fmt;

use super::Task;
use crate::check::chains::is_alias;
use crate::check::report::Scrutiny;
use crate::check::{Checker, Rule, Site};
use crate::dwarf::*;
use crate::graph::Md;
use crate::schema::{Field as F, Kind};

impl Checker<'_> {
    /// Reports a fault that the generator does not survive while it writes `format`.
    #[cold]
    pub(super) fn crash(
        &mut self,
        rule: Rule,
        site: Site,
        format: &str,
        fault: String,
        cure: &dyn fmt::Display,
    ) {
        let message = format!(
            "{fault}; LLVM's verifier passes this, but code generation crashes or hangs as it \
             writes {format}; {cure}"
        );
        self.under(Scrutiny::Generated, |this| this.report.add(rule, site, message));
    }

    pub(super) fn format_of(&self, task: Task) -> &'static str {
        let is_shared = task == Task::Code && self.formats.dwarf.is_none();
        if is_shared || task >= Task::Symbols { "CodeView" } else { "DWARF" }
    }

    #[cold]
    pub(super) fn too_deep(&mut self, node: Md, format: &str, what: &str) {
        if !std::mem::replace(&mut self.trace.is_too_deep, true) {
            let (node, site) = (self.show(node), Site::Node(node));
            let fault = format!("{node} is beneath so many {what} that 8 MB of stack overflow");
            self.crash(Rule::NESTING, site, format, fault, &"nest them less deeply");
        }
    }

    #[cold]
    pub(super) fn lack(&mut self, node: Md, field: F, format: &str) {
        let (kind, tag) = (self.graph.kind(node), self.graph.tag(node));
        let (rule, cure) = match field {
            F::File => (Rule::MISSING_FILE, "give it the DIFile that its lines are in"),
            F::Type if kind == Kind::Subprogram => {
                (Rule::MISSING_TYPE, "give it a DISubroutineType")
            }
            F::BaseType if is_alias(self.graph, node) => {
                (Rule::MISSING_TYPE, "a value's type cannot be void, so give it one")
            }
            F::Type | F::BaseType => (Rule::MISSING_TYPE, "give it a type"),
            F::ExtraData if tag == DW_TAG_ptr_to_member_type => {
                (Rule::MISSING_FIELD, "give it the class")
            }
            F::Unit => {
                (Rule::MISSING_FIELD, "a function with a body needs DISPFlagDefinition and a unit")
            }
            _ => (Rule::MISSING_FIELD, "give it one"),
        };
        let fault = format!("{} has no '{field}'", self.show(node));
        self.crash(rule, Site::Field(node, field), format, fault, &cure);
    }

    /// Reports a task that comes up at `site` while it is under way. `record` is the first struct or
    /// union on the way round.
    #[cold]
    pub(super) fn endless(&mut self, task: Task, again: Md, site: Site, record: Option<Md>) {
        use Task::*;
        // The generator does notice that it is back at a union.
        if record.is_some_and(|it| self.graph.tag(it) == DW_TAG_union_type) {
            return;
        }
        // The node whose field closes the cycle says more than a list does.
        let is_list = self.graph.kind(again) == Kind::Tuple;
        let node = record.or(site.node().filter(|_| is_list)).unwrap_or(again);
        let (rule, how, cure) = match task {
            _ if record.is_some() => (
                Rule::TYPE_CYCLE,
                "has no name, and leads back to itself",
                "give it a 'name' or an 'identifier'",
            ),
            Code => (
                Rule::SCOPE_CYCLE,
                "is its own scope, directly or not",
                "end the chain at a subprogram",
            ),
            Entry | Static | Name | Qualify => (
                Rule::SCOPE_CYCLE,
                "is its own scope, directly or not",
                "end the chain at a file, a unit or null",
            ),
            Contents | Element | Variant | OnlyVariant | Parameter => (
                Rule::LIST_CYCLE,
                "is among its own elements, directly or not",
                "take it out of that list",
            ),
            Bounds => (
                Rule::TYPE_CYCLE,
                "depends on itself through the bounds of an array",
                "keep the bound in another variable",
            ),
            Field | Anonymous | Show | Part => {
                (Rule::SELF_CONTAINING, "contains itself", "make the member a pointer")
            }
            _ => (
                Rule::TYPE_CYCLE,
                "is made from itself, with no struct on the way",
                "put a struct with a name on the cycle, or end it at an opaque type",
            ),
        };
        self.trace.met_cycle = true;
        let fault = format!("{} {how}", self.show(node));
        match task {
            Qualify => self.warn(rule, site, fault, "any tool that follows it hangs", cure),
            Spell | Show | Part => {
                self.warn(rule, site, fault, "a debugger can crash or hang on it", cure)
            }
            _ => self.crash(rule, site, self.format_of(task), fault, &cure),
        }
    }
}
