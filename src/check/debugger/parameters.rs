//! Warnings about how a function's parameters are numbered.
//!
//! A calling convention adds, drops and splits arguments, so only their order is compared, and their
//! count where it is that of the signature.

use super::locals::Said;
use crate::check::back_end::Body;
use crate::check::{Checker, Rule, Site};
use crate::code::{AttributeIndex, Opcode, ValueId};
use crate::graph::Md;
use crate::hash::IdMap;
use crate::module::RecordKind;
use crate::schema::{Field as F, Kind};

impl Checker<'_> {
    pub(super) fn parameters(&mut self, body: &Body, all: &[Said<'_>]) {
        let (graph, function) = (self.graph, body.host.function);
        let Some(arguments) = self.known_global(function).map(|it| &it.arguments[..]) else {
            return;
        };
        let signature = graph.link(body.subprogram, F::Type);
        let declared = signature.map_or(0, |it| graph.list(it, F::Types).len().saturating_sub(1));
        let number = |variable| graph.number(variable, F::Arg) as usize;
        let own = Vec::from_iter(all.iter().filter(|it| !it.is_inlined));
        for variable in own.iter().map(|it| it.variable).filter(|&it| number(it) != 0) {
            let scope = graph.link(variable, F::Scope).map(|it| self.lexical_scope(it));
            if self.is(scope, Kind::LexicalBlock) {
                let fault = format!("is a parameter, and is in {}", self.show(scope));
                self.misnumbered(variable, fault, "make the subprogram its scope");
            } else if number(variable) > declared.max(arguments.len()) {
                let fault = format!(
                    "has 'arg: {}', and {} has fewer",
                    number(variable),
                    self.show_holder(function)
                );
                self.misnumbered(variable, fault, "number the parameters from 1");
            }
        }

        // A variable that is returned can live in the caller's room for the result.
        let passed = (0..).zip(arguments).filter_map(|(index, &argument)| {
            (!self.function_has(function, AttributeIndex::Parameter(index), "sret"))
                .then_some(argument)
        });
        let held = self.holders_of(passed, &own);
        if declared == arguments.len()
            && own.iter().all(|it| number(it.variable) < declared)
            && let Some(&variable) =
                held.iter().find(|&&it| number(it) == 0 && !self.is_artificial(it))
        {
            let function = self.show_holder(function);
            let fault = format!(
                "holds an argument of {function} and has no 'arg', and no variable has 'arg: {declared}'"
            );
            self.misnumbered(variable, fault, "number the parameters from 1");
        }
        let numbered = Vec::from_iter(
            held.into_iter().filter(|&it| number(it) != 0 && !self.is_artificial(it)),
        );
        if let Some(&[first, second]) =
            numbered.windows(2).find(|pair| number(pair[0]) > number(pair[1]))
        {
            let fault =
                format!("holds a later argument than {}, and has a lower 'arg'", self.show(first));
            self.misnumbered(second, fault, "number the parameters in their order");
        }
    }

    /// For each argument in turn, the first variable that has it as its value or in its slot.
    fn holders_of(&self, arguments: impl Iterator<Item = ValueId>, all: &[&Said<'_>]) -> Vec<Md> {
        let (ir, mut variables) = (self.ir, IdMap::default());
        for said in all {
            if (said.marker.kind == RecordKind::Declare) != ir.as_argument(said.value).is_some() {
                variables.entry(said.value).or_insert(said.variable);
            }
        }
        let holder = |argument: ValueId| {
            let stores = ir
                .uses(argument)
                .filter(|it| it.index == 0 && self.opcode(it.user) == Opcode::Store);
            // The newest use comes first.
            let slot = stores.last().and_then(|it| ir.operands(it.user).get(1));
            variables.get(&argument).or_else(|| variables.get(slot?)).copied()
        };
        arguments.filter_map(holder).collect()
    }

    #[cold]
    fn misnumbered(&mut self, variable: Md, fault: String, cure: &str) {
        let (site, fault) =
            (Site::Field(variable, F::Arg), format!("{} {fault}", self.show(variable)));
        self.warn(
            Rule::PARAMETER_NUMBER,
            site,
            fault,
            "a backtrace shows the wrong parameters",
            cure,
        );
    }
}
