//! Going through a module's code for its coverage.

use super::{Coverage, FunctionCoverage, Gap, GapKind};
use crate::code::{Opcode, ValueId};
use crate::error::{Quoted, Shown};
use crate::graph::Md;
use crate::hash::{ContentMap, ContentSet, IdMap};
use crate::module::{GlobalClass, Ir, KindId, ModuleId};
use crate::release::is_debug_intrinsic;
use crate::schema::{Field, Kind};
use crate::text::{Pieces, with_pieces};
use crate::tools::diff::{hash, hash_code};
use crate::tools::snapshot::clipped;

/// What is known of a function beyond its gaps. Keys mean the same in any module.
#[derive(Clone, Debug, Default)]
pub(super) struct Details {
    pub(super) subprogram: Option<u64>,
    /// The subprograms that its code is from.
    pub(super) origins: ContentSet<u64>,
    pub(super) instructions: Vec<Instruction>,
    pub(super) variables: Vec<Variable>,
}

#[derive(Clone, Debug)]
pub(super) struct Instruction {
    pub(super) opcode: Opcode,
    /// Its text without numbers.
    pub(super) code: u64,
    /// Its line and column.
    pub(super) place: Option<[u64; 2]>,
    /// Its index among the function's gaps.
    pub(super) gap: Option<usize>,
}

#[derive(Clone, Debug)]
pub(super) struct Variable {
    pub(super) key: u64,
    pub(super) subprogram: u64,
    pub(super) subject: String,
    /// How many records give a value, and how many say that there is none.
    pub(super) values: usize,
    pub(super) unknowns: usize,
}

pub(crate) fn coverage(ir: &Ir, module: ModuleId) -> Coverage {
    with_pieces(ir, module, |pieces| {
        let (subprograms, details, indices) = Default::default();
        let mut survey = Survey { ir, pieces, subprograms, details, indices };
        let defined = ir.globals(module, GlobalClass::Function);
        let (functions, details) = (defined.filter(|&it| ir.blocks(it).next().is_some()))
            .map(|function| (survey.function(function), std::mem::take(&mut survey.details)))
            .unzip();
        Coverage { functions, details }
    })
}

struct Survey<'a, 'p> {
    ir: &'a Ir,
    pieces: Pieces<'p>,
    /// For each scope, the key of its subprogram.
    subprograms: IdMap<Md, u64>,
    details: Details,
    /// Of the function's variables, by their keys.
    indices: ContentMap<u64, usize>,
}

impl Survey<'_, '_> {
    /// The key of the subprogram that a scope is or is in.
    fn subprogram(&mut self, mut scope: Option<Md>) -> u64 {
        let (graph, mut passed) = (&self.ir.graph, Vec::new());
        let key = loop {
            let Some(at) = scope else { break 0 };
            if graph.kind(at) == Kind::Subprogram {
                let names = [Field::Name, Field::LinkageName].map(|it| graph.text(at, it));
                break hash((names, graph.number(at, Field::Line)));
            }
            // A block that is on the way has a key already, which ends a cycle.
            if let Some(&known) = self.subprograms.get(&at) {
                break known;
            }
            self.subprograms.insert(at, 0);
            passed.push(at);
            scope = graph.link(at, Field::Scope);
        };
        self.subprograms.extend(passed.into_iter().map(|block| (block, key)));
        key
    }

    fn variable(&mut self, variable: Md) -> Option<&mut Variable> {
        let graph = &self.ir.graph;
        let scope = graph
            .link(variable, Field::Scope)
            .filter(|_| graph.kind(variable) == Kind::LocalVariable)?;
        let (name, subprogram) = (graph.text(variable, Field::Name), self.subprogram(Some(scope)));
        let numbers = [
            (variable, Field::Line),
            (variable, Field::Arg),
            (scope, Field::Line),
            (scope, Field::Column),
        ];
        let key = hash((name, subprogram, numbers.map(|(node, field)| graph.number(node, field))));
        let variables = &mut self.details.variables;
        let index = *self.indices.entry(key).or_insert(variables.len());
        if index == variables.len() {
            let subject = match (name, graph.number(variable, Field::Arg)) {
                (b"", 0) => "a variable without a name".into(),
                (b"", number) => format!("parameter {number}"),
                _ => format!("variable {}", Quoted(name)),
            };
            variables.push(Variable { key, subprogram, subject, values: 0, unknowns: 0 });
        }
        variables.get_mut(index)
    }

    /// Notes a record or a call by its operands, which the two have in the same order.
    fn statement(&mut self, mut operands: impl Iterator<Item = Option<Md>>) {
        let [value, variable, expression, _, address, after] =
            std::array::from_fn(|_| operands.next().flatten());
        let is_known = !self.ir.is_killed(value, expression) || !self.ir.is_killed(address, after);
        if let Some(variable) = variable.and_then(|it| self.variable(it)) {
            *if is_known { &mut variable.values } else { &mut variable.unknowns } += 1;
        }
    }

    fn instruction(&mut self, id: ValueId, number: usize, gaps: &mut Vec<Gap>) {
        let (ir, graph) = (self.ir, &self.ir.graph);
        let location = ir.attachment(id, KindId::DBG);
        let place =
            location.map(|it| [Field::Line, Field::Column].map(|field| graph.number(it, field)));
        if let Some(location) = location {
            let origin = self.subprogram(graph.link(location, Field::Scope));
            self.details.origins.insert(origin);
        }
        let fault = match place.filter(|_| self.details.subprogram.is_some()) {
            Some([0, _]) => Some((GapKind::Line, "is at line 0")),
            Some(_) => None,
            None => self.details.subprogram.map(|_| (GapKind::Location, "has no location")),
        };
        let code = self.pieces.code(id);
        let gap = fault.map(|(kind, message)| {
            let words =
                Vec::from_iter(code.split(u8::is_ascii_whitespace).filter(|it| !it.is_empty()));
            let subject =
                format!("instruction {number} `{}`", Shown(&clipped(&words.join(&b' '), 60)));
            gaps.push(Gap { kind, subject, message: message.into() });
            gaps.len() - 1
        });
        let opcode = ir.nominal_opcode(id);
        self.details.instructions.push(Instruction { opcode, code: hash_code(code), place, gap });
    }

    fn function(&mut self, function: ValueId) -> FunctionCoverage {
        let (ir, mut gaps) = (self.ir, Vec::new());
        self.indices = ContentMap::default();
        let subprogram = ir.attachment(function, KindId::DBG);
        self.details.subprogram = subprogram.map(|_| self.subprogram(subprogram));
        let retained = subprogram.map_or(&[][..], |it| ir.graph.list(it, Field::RetainedNodes));
        for &node in retained.iter().flatten() {
            self.variable(node);
        }
        for owner in ir.instructions_in(function).chain(ir.blocks(function)) {
            for record in ir.records_of(owner) {
                self.statement(ir.record_operands(record).map(|(_, md)| md));
            }
        }
        for (id, number) in ir.instructions_in(function).zip(1..) {
            if is_debug_intrinsic(ir.callee_name(id)) {
                self.statement(ir.metadata_operands(id).map(Some));
            } else if ir.nominal_opcode(id) != Opcode::Phi {
                self.instruction(id, number, &mut gaps);
            }
        }
        let gap = |kind, subject: &str, message: &str| Gap {
            kind,
            subject: subject.into(),
            message: message.into(),
        };
        let Details { instructions, variables, .. } = &self.details;
        let unknown = variables.iter().filter(|it| it.values == 0);
        match subprogram {
            Some(_) => {
                gaps.extend(unknown.map(|it| gap(GapKind::Value, &it.subject, "has no value")))
            }
            None => gaps.push(gap(GapKind::Subprogram, "the function", "has no debug info")),
        }
        let name = Shown(self.pieces.symbol(function)).to_string();
        let (instructions, variables) = (instructions.len(), variables.len());
        FunctionCoverage { name, instructions, variables, gaps }
    }
}
