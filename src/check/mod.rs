//! The checker: what LLVM's verifier says about metadata and code, and what it lets through by
//! mistake.
//!
//! `rules.rs` lists the rules. Like LLVM, the checker judges only what the module reaches, and
//! takes the functions first. The rules for code are in `code/`. What the verifier passes goes on to
//! `back_end/`, for what code generation does not survive, and to `debugger/`. Invariants:
//! - An error is what the chosen release refuses, drops or does not survive. The same fault in a
//!   place where LLVM does not look is a warning.
//! - Any operand may hold anything, so no rule relies on another having passed.
//! - The time is linear. A node is judged once in each [`Role`], and chains are followed once.

#[macro_use]
mod report;

mod aliasing;
mod attachments;
mod back_end;
mod calls;
mod chains;
mod code;
mod debugger;
mod expressions;
mod facts;
mod finding;
mod functions;
mod globals;
mod later_attachments;
mod loops;
mod named;
mod naming;
mod nodes;
mod operands;
mod place;
mod profiles;
mod ranges;
mod records;
mod releases;
mod rules;
mod tbaa;
mod types;
mod walk;

pub use finding::{Finding, Severity};
pub(crate) use releases::{Extent, Standard, vouch};
pub use rules::Rule;

use std::cell::{OnceCell, RefCell};

use crate::code::ValueId;
use crate::graph::{Graph, Md, SideTable};
use crate::hash::IdMap;
use crate::module::{GlobalClass, Ir, ModuleId, Site, Source};
use report::Report;

/// Everything that is wrong with a module, in the order of its file.
pub(crate) fn check_module(ir: &Ir, module: ModuleId, standard: Standard) -> Vec<Finding> {
    let mut checker = Checker::new(ir, module, standard);
    checker.is_whole = true;
    for function in ir.globals(module, GlobalClass::Function) {
        checker.function(function);
    }
    checker.globals();
    checker.symbols();
    checker.named_lists();
    checker.module_flags();
    checker.debug_info_version();
    checker.units_are_listed();
    checker.unknown_syntax(0..u32::MAX);
    checker.differences();
    checker.finish()
}

/// The findings of one function and of what it reaches. None for any other value.
pub(crate) fn check_function(ir: &Ir, function: ValueId, standard: Standard) -> Vec<Finding> {
    let Ok(global) = ir.global_of(function, GlobalClass::Function) else {
        return Vec::new();
    };
    let mut checker = Checker::new(ir, global.module, standard);
    checker.function(function);
    if let Some((_, origin)) = ir.origin(function) {
        checker.unknown_syntax(origin.span.start..origin.span.end);
    }
    checker.finish()
}

/// A capacity in which a node is judged. Many holders can share one node, or one long list.
#[derive(Clone, Copy)]
enum Role {
    Walked,
    Node,
    Elements,
    Parts,
    Signature,
    TemplateParameters,
    ThrownTypes,
    Enums,
    RetainedTypes,
    RetainedNodes,
    Globals,
    Imports,
    Macros,
    Arguments,
    Range,
    Addresses,
    TbaaTag,
    ScopeList,
    AliasScope,
    AccessGroups,
    Loop,
    LoopHint,
    Weights,
    Allocations,
    Allocation,
    CallStack,
    CalleeTypes,
    Annotation,
    Strings,
    Captures,
    Calls,
    Relaxations,
    History,
    CacheHints,
    Annotations,
    Dimensions,
    Renamed,
    Parameters,
    Types,
}

impl Role {
    /// The table and the bit. The rare roles come last, so the second table is mostly unused.
    #[inline]
    fn place(self) -> (usize, u32) {
        (self as usize / 32, 1 << (self as u32 % 32))
    }
}

struct Checker<'a> {
    ir: &'a Ir,
    graph: &'a Graph,
    module: ModuleId,
    standard: Standard,
    /// Whether the module is checked, and not one function.
    is_whole: bool,
    formats: back_end::Formats,
    source: Option<&'a Source>,
    report: Report<'a>,
    /// A bit for each [`Role`] that a node has been judged in.
    roles: [SideTable; 2],
    walk: walk::Walk,
    chains: chains::Chains,
    code: code::Seen,
    records: records::Seen,
    tbaa: tbaa::Tbaa,
    /// The function that each subprogram is attached to.
    owners: IdMap<Md, ValueId>,
    /// The first global that each described variable is attached to.
    storage: IdMap<Md, ValueId>,
    summaries: IdMap<Md, expressions::Summary>,
    bodies: Vec<back_end::Body>,
    trace: back_end::Trace,
    debugger: debugger::Seen,
    /// The first thing that LLVM would drop for want of a version.
    debug_info: Option<Site>,
    semantic_interposition: OnceCell<bool>,
    /// What unnamed locals are printed as, in the built functions that messages have named.
    numbers: RefCell<IdMap<ValueId, u32>>,
}

impl<'a> Checker<'a> {
    fn new(ir: &'a Ir, module: ModuleId, standard: Standard) -> Self {
        Checker {
            ir,
            graph: &ir.graph,
            module,
            standard,
            is_whole: false,
            formats: back_end::Formats::of(ir, module),
            source: ir.source(module),
            report: Report::new(ir, module),
            roles: Default::default(),
            walk: Default::default(),
            chains: Default::default(),
            code: Default::default(),
            records: Default::default(),
            tbaa: Default::default(),
            owners: IdMap::default(),
            storage: IdMap::default(),
            summaries: IdMap::default(),
            bodies: Vec::new(),
            trace: Default::default(),
            debugger: Default::default(),
            debug_info: None,
            semantic_interposition: OnceCell::new(),
            numbers: RefCell::default(),
        }
    }

    /// Whether this is the first time that `md` comes up in the role.
    #[inline]
    fn first(&mut self, md: Md, role: Role) -> bool {
        let (table, bit) = role.place();
        let roles = self.roles[table].entry(md);
        std::mem::replace(roles, *roles | bit) & bit == 0
    }

    fn judged(&self, md: Md, role: Role) -> bool {
        let (table, bit) = role.place();
        self.roles[table].get(md) & bit != 0
    }

    /// Runs the stages that follow the verifier's rules, and frees all but what was found.
    fn into_report(mut self) -> Report<'a> {
        self.finish_walk();
        // The later stages have roles of their own, and can use the memory.
        (self.roles, self.code, self.records) = Default::default();
        let is_verified = !self.report.fails_in_llvm();
        if self.standard.extent >= Extent::BackEnd && is_verified {
            self.back_end();
        }
        if self.standard.extent == Extent::Debugger {
            self.debugger(is_verified);
        }
        self.report
    }

    fn finish(self) -> Vec<Finding> {
        let module = self.ir.module(self.module);
        let mut findings = self.into_report().finish();
        if let Some(refusal) = &module.refusal {
            findings.insert(0, report::refused_call(refusal));
        }
        findings
    }
}
