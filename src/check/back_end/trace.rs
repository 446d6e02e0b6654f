//! Follows what a consumer of debug info does with each node, and finds where it would never end.
//!
//! A consumer does a [`Task`] on a node, which leads to others. It notes that a task is done either
//! before it goes on, which is a step taken *later*, or only afterwards, which is a step taken
//! *now*. A cycle of steps taken now is endless. Each task is done once on each node.

use std::fmt;

use super::task::{STACK_BYTES, Task, frame_bytes};
use crate::check::{Checker, Role, Rule, Site};
use crate::dwarf::*;
use crate::graph::{Graph, Md, SideTable};
use crate::hash::IdSet;
use crate::schema::{Class, Field as F, Kind};

#[derive(Clone, Copy)]
struct Step {
    task: Task,
    node: Md,
    /// What led here.
    site: Site,
    /// The last node on the way that has a name.
    landmark: Option<Md>,
    /// About how much of its stack the generator has used to get here, in bytes.
    depth: u32,
    /// Whether the task has begun, and waits for those above it.
    is_open: bool,
}

#[derive(Default)]
pub(in crate::check) struct Trace {
    /// A bit for each task that has begun on a node.
    begun: SideTable,
    /// The tasks that wait for others.
    open: IdSet<(Md, Task)>,
    now: Vec<Step>,
    later: Vec<Step>,
    pub(in crate::check) met_cycle: bool,
    pub(super) is_too_deep: bool,
    pub(super) code: super::code::Seen,
}

impl Trace {
    pub(in crate::check) fn has_done(&self, task: Task, node: Md) -> bool {
        self.begun.get(node) & task.bit() != 0
    }
}

/// One task on one node, which says what it leads to.
pub(in crate::check) struct Steps<'s, 'a> {
    pub(in crate::check) checker: &'s mut Checker<'a>,
    pub(in crate::check) graph: &'a Graph,
    pub(in crate::check) node: Md,
    pub(in crate::check) kind: Kind,
    pub(in crate::check) tag: Tag,
    step: Step,
}

impl Steps<'_, '_> {
    pub(in crate::check) fn link(&self, field: F) -> Option<Md> {
        self.graph.link(self.node, field)
    }

    pub(super) fn has_flag(&self, flag: Flags) -> bool {
        self.graph.flags(self.node).contains(flag)
    }

    fn step_to(&self, task: Task, node: Md, site: Site) -> Step {
        Step { task, node, site, ..self.step }
    }

    #[inline(never)]
    pub(in crate::check) fn now(&mut self, task: Task, field: F) {
        let next = self.link(field).map(|it| self.step_to(task, it, Site::Field(self.node, field)));
        self.checker.trace.now.extend(next);
    }

    #[inline(never)]
    pub(super) fn later(&mut self, task: Task, field: F) {
        if let Some(node) = self.link(field) {
            self.later_on(task, node);
        }
    }

    #[inline(never)]
    pub(super) fn later_on(&mut self, task: Task, node: Md) {
        if !self.checker.trace.has_done(task, node) {
            let next = self.step_to(task, node, self.step.site);
            self.checker.trace.later.push(next);
        }
    }

    /// Does another task on this node now.
    #[inline(never)]
    pub(super) fn also(&mut self, task: Task) {
        let next = self.step_to(task, self.node, self.step.site);
        self.checker.trace.now.push(next);
    }

    /// Does a task now on a type that has to be there.
    pub(super) fn now_typed(&mut self, task: Task, field: F) {
        self.need(field);
        self.now(task, field);
    }

    /// Reports a field that is null, though the generator relies on it.
    #[inline(never)]
    pub(super) fn need(&mut self, field: F) {
        if self.link(field).is_none() {
            self.checker.lack(self.node, field, self.checker.format_of(self.step.task));
        }
    }

    /// Reports a field that is set to something outside a class.
    pub(super) fn need_class(&mut self, field: F, class: Class) {
        if let Some(operand) = self.link(field).filter(|&it| !self.checker.fits(it, class)) {
            let [node, operand] = [self.node, operand].map(|it| self.checker.show(it));
            let fault = format!("'{field}' of {node} is {operand}");
            self.crash(Rule::OPERAND_KIND, field, fault, &format_args!("expected {class}"));
        }
    }

    /// Reports what the list in a field may not hold. A list is looked at once in each role.
    pub(super) fn need_elements(
        &mut self,
        field: F,
        role: Role,
        expected: &str,
        admits: fn(&Graph, Option<Md>) -> bool,
    ) {
        self.need_class(field, Kind::Tuple.class());
        if self.link(field).is_some_and(|list| self.checker.first(list, role))
            && let Some(&stray) =
                self.graph.list(self.node, field).iter().find(|&&it| !admits(self.graph, it))
        {
            let fault = format!(
                "'{field}' of {} lists {}",
                self.checker.show(self.node),
                self.checker.show(stray)
            );
            self.crash(Rule::ELEMENT_KIND, field, fault, &format_args!("expected {expected}"));
        }
    }

    /// Whether a list led to this node.
    pub(super) fn is_element(&self) -> bool {
        matches!(self.step.site, Site::Operand(..))
    }

    #[cold]
    pub(super) fn crash(&mut self, rule: Rule, field: F, fault: String, cure: &dyn fmt::Display) {
        let format = self.checker.format_of(self.step.task);
        self.checker.crash(rule, Site::Field(self.node, field), format, fault, cure);
    }

    /// A list in a list is passed over.
    fn elements(&mut self) {
        for (index, &element) in self.graph.operands(self.node).iter().enumerate() {
            if let Some(element) = element.filter(|&it| self.graph.kind(it) != Kind::Tuple) {
                let next = self.step_to(self.step.task, element, Site::Operand(self.node, index));
                self.checker.trace.now.push(next);
            }
        }
    }
}

impl Checker<'_> {
    /// Does a task, and all that it leads to.
    pub(in crate::check) fn trace(&mut self, task: Task, node: Md) {
        let (site, holder) = (Site::Node(node), self.report.holder);
        let mut next = Some(Step { task, node, site, landmark: None, depth: 0, is_open: false });
        while let Some(first) = next {
            self.take(first);
            while let Some(step) = self.trace.now.pop() {
                self.take(step);
            }
            next = self.trace.later.pop();
        }
        self.report.holder = holder;
    }

    fn take(&mut self, mut step: Step) {
        let (Step { task, node, .. }, trace) = (step, &mut self.trace);
        if step.is_open {
            trace.open.remove(&(node, task));
            if task == Task::Code {
                self.measure_nesting(node);
            }
            return;
        }
        // A node that was built has no position, and often no name.
        if let Some(landmark) = step.landmark {
            self.report.holder = Some(Site::Node(landmark));
        }
        if trace.has_done(task, node) {
            if trace.open.contains(&(node, task)) {
                self.endless(task, node, step.site, self.record_on_cycle(step));
            }
            return;
        }
        let (graph, kind) = (self.graph, self.graph.kind(node));
        *trace.begun.entry(node) |= task.bit();
        trace.now.push(Step { is_open: true, ..step });
        let (now, later) = (trace.now.len(), trace.later.len());
        if graph.link(node, F::Name).is_some() && !self.has_file() {
            step.landmark = Some(node);
        }
        step.depth = step.depth.saturating_add(frame_bytes(task, kind));
        if step.depth > STACK_BYTES {
            self.too_deep(node, self.format_of(task), "types or scopes");
        }
        let mut steps = Steps { checker: self, graph, node, kind, tag: graph.tag(node), step };
        match task {
            _ if kind == Kind::Tuple => steps.elements(),
            Task::Code => steps.code(),
            _ if task < Task::Symbols => steps.dwarf(task),
            _ if task < Task::Qualify => steps.codeview(task),
            _ => steps.debugger(task),
        }
        if self.trace.now.len() > now {
            self.trace.open.insert((node, task));
        }
        self.trace.now[now..].reverse();
        self.trace.later[later..].reverse();
    }

    /// The first struct or union on the cycle that `step` closes. A cycle can be long and share most
    /// of its way with many others, so only its end is searched.
    fn record_on_cycle(&self, step: Step) -> Option<Md> {
        let open = self.trace.now.iter().rev().take(256).filter(|it| it.is_open);
        let mut record = None;
        for it in open {
            record = Some(it.node).filter(|_| it.task == Task::Record).or(record);
            if (it.task, it.node) == (step.task, step.node) {
                break;
            }
        }
        record
    }
}
