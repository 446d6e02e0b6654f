//! What the code generator does with a function's scopes, variables and expressions.

use super::task::STACK_BYTES;
use super::{Formats, Steps, Task};
use crate::check::functions::Host;
use crate::check::records::Marker;
use crate::check::{Checker, Rule, Site};
use crate::dwarf::*;
use crate::graph::Md;
use crate::hash::{IdMap, IdSet};
use crate::module::{GlobalClass, KindId, RecordKind, RecordOperand as Operand};
use crate::schema::{Field as F, Kind};
use crate::sorting::Arrange;

/// A function that has a body and a subprogram, with what its code says.
pub(in crate::check) struct Body {
    pub(in crate::check) host: Host,
    pub(in crate::check) subprogram: Md,
    /// Locations of instructions that become machine code: one at least for each scope.
    pub(in crate::check) locations: Vec<Md>,
    pub(in crate::check) markers: Vec<Marker>,
}

#[derive(Default)]
pub(super) struct Seen {
    /// How many scopes a scope or a call site is in, those of its own call sites included.
    nesting: IdMap<Md, u32>,
    /// The units and the lexical blocks that code has given an entry so far.
    written: IdSet<Md>,
    inlined: Vec<Md>,
    describes_calls: bool,
}

impl Steps<'_, '_> {
    pub(super) fn code(&mut self) {
        if self.kind != Kind::Location {
            self.need_class(F::File, Kind::File.class());
            self.checker.scope_file(self.node);
        }
        if self.kind != Kind::Subprogram {
            self.now(Task::Code, F::Scope);
        }
        if self.link(F::InlinedAt).is_some() {
            self.now(Task::Code, F::InlinedAt);
            let inlined = self.link(F::Scope).and_then(|scope| self.checker.outside_blocks(scope));
            self.checker.trace.code.inlined.extend(inlined);
        }
    }

    /// A block gets an entry with its function, and only if it has code and declares something.
    pub(super) fn place_in_block(&mut self, scope: Md) {
        let (checker, node) = (&mut *self.checker, self.node);
        let block = checker.lexical_scope(scope);
        if self.graph.kind(block) == Kind::Subprogram {
            return self.later_on(Task::Entry, block);
        }
        // Up to LLVM 16 a unit lists all imports, and a block gets its entry too late for anything
        // else. From LLVM 23 on, a function retains all that is in its blocks.
        let is_old = checker.standard.is_before(17);
        if is_old && self.kind == Kind::ImportedEntity || !checker.standard.is_before(23) {
            return;
        }
        let cure = match self.kind {
            Kind::ImportedEntity => "list it in the subprogram's 'retainedNodes'",
            _ => "make the subprogram its scope",
        };
        let fault = format!("{} is in {}", checker.show(node), checker.show(block));
        if is_old || !checker.has_entry(block) {
            return self.crash(Rule::MISPLACED, F::Scope, fault, &cure);
        }
        let outcome = "code generation crashes if the optimiser empties the block";
        checker.warn(Rule::MISPLACED, Site::Field(node, F::Scope), fault, outcome, cure);
    }
}

impl Checker<'_> {
    pub(super) fn has_entry(&self, scope: Md) -> bool {
        self.trace.code.written.contains(&scope)
    }

    fn scope_file(&mut self, scope: Md) {
        match self.formats {
            _ if self.has(scope, F::File) => {}
            Formats { codeview: true, .. } => self.lack(scope, F::File, "CodeView"),
            Formats { btf: true, .. } => self.lack(scope, F::File, "BTF"),
            _ => {
                let fault = format!("{} has code and no 'file'", self.show(scope));
                let outcome = "a debugger puts its lines in another file";
                let cure = "give it the DIFile that they are in";
                self.warn(Rule::MISSING_FILE, Site::Field(scope, F::File), fault, outcome, cure);
            }
        }
    }

    /// The generator goes down the scopes of a function by recursion. For CodeView the verifier's
    /// own recursion is the first to overflow.
    pub(super) fn measure_nesting(&mut self, node: Md) {
        let frame_bytes = if self.formats.dwarf.is_some() { 720 } else { 135 };
        let (graph, nesting) = (self.graph, &mut self.trace.code.nesting);
        let mut measure = |md, is_kept: bool| {
            let of =
                |field| graph.link(md, field).and_then(|it| nesting.get(&it)).map_or(0, |&n| n);
            let levels = match graph.kind(md) {
                Kind::Subprogram => 1,
                Kind::LexicalBlock => of(F::Scope) + 1,
                _ => of(F::Scope).saturating_add(of(F::InlinedAt)),
            };
            if is_kept {
                nesting.insert(md, levels);
            }
            levels
        };
        // Few locations are call sites, so one is kept only when it turns out to be.
        if let Some(call) = graph.link(node, F::InlinedAt) {
            measure(call, true);
        }
        let levels = measure(node, graph.kind(node) != Kind::Location);
        if levels > STACK_BYTES / frame_bytes {
            self.too_deep(node, self.format_of(Task::Code), "lexical blocks and inlined calls");
        }
    }

    /// The block or the subprogram that a variable, a label or an import is in, if that has code.
    fn scope_with_code(&mut self, node: Md) -> Option<Md> {
        let scope = self.lexical_scope(self.graph.link(node, F::Scope)?);
        self.trace.has_done(Task::Code, scope).then_some(scope)
    }

    pub(in crate::check) fn has_code_around(&mut self, node: Md) -> bool {
        self.scope_with_code(node).is_some()
    }

    /// What a function's records describe, and what its subprogram retains.
    fn declared_in(&self, body: &Body) -> Vec<Md> {
        let described = body
            .markers
            .iter()
            .filter_map(|it| it.get(Operand::Variable).or(it.get(Operand::Label)));
        let retained = self.graph.list(body.subprogram, F::RetainedNodes).iter().flatten();
        described.chain(retained.copied()).collect()
    }

    fn is_generated(&self, subprogram: Md) -> bool {
        self.formats.is_any()
            && [DIEmissionFullDebug, DIEmissionLineTablesOnly]
                .contains(&self.emission_kind(subprogram))
    }

    /// What happens as a function is compiled.
    pub(super) fn generate_code(&mut self, body: &Body) {
        let subprogram = body.subprogram;
        self.report.holder = Some(Site::Value(body.host.function));
        let Some(unit) = self.graph.link(subprogram, F::Unit) else {
            return self.lack(subprogram, F::Unit, self.format_of(Task::Code));
        };
        if !self.is_generated(subprogram) {
            return;
        }
        self.trace.code.written.insert(unit);
        body.locations.iter().for_each(|&location| self.trace(Task::Code, location));
        if self.formats.dwarf.is_none() || self.emission_kind(subprogram) != DIEmissionFullDebug {
            return;
        }
        self.trace(Task::Entry, subprogram);
        self.trace.code.describes_calls |=
            self.graph.flags(subprogram).contains(DIFlagAllCallsDescribed);
        for node in self.declared_in(body) {
            if let Some(scope) =
                self.scope_with_code(node).filter(|_| self.graph.kind(node) != Kind::Label)
            {
                self.trace.code.written.insert(scope);
            }
        }
    }

    /// What is left for the end of the module.
    pub(super) fn describe_code(&mut self, body: &Body) {
        let subprogram = body.subprogram;
        if !self.is_generated(subprogram) {
            return;
        }
        self.report.holder = Some(Site::Value(body.host.function));
        body.markers.iter().for_each(|marker| self.local_location(marker));
        if self.formats.codeview && !body.locations.is_empty() {
            self.trace(Task::Symbols, subprogram);
            for variable in body.markers.iter().filter_map(|it| it.get(Operand::Variable)) {
                if self.has_code_around(variable) {
                    self.trace(Task::Symbols, variable);
                }
            }
        }
        if self.formats.dwarf.is_none() {
            return;
        }
        let mut declared = self.declared_in(body);
        declared.retain(|&node| self.has_code_around(node));
        let inlines = body.locations.iter().any(|&location| self.has(location, F::InlinedAt));
        if self.emission_kind(subprogram) != DIEmissionFullDebug && !inlines {
            declared.retain(|&node| self.subprogram_of(node) == Some(subprogram));
            return self.variable_among_lines(subprogram, &declared);
        }
        if !self.has(subprogram, F::Type) {
            self.lack(subprogram, F::Type, "DWARF");
        }
        if self.emission_kind(subprogram) == DIEmissionFullDebug {
            self.trace(Task::Contents, subprogram);
        }
        declared.into_iter().for_each(|node| self.trace(Task::Contents, node));
        self.parameters_differ(body);
    }

    /// Describes the functions that were inlined, and those that call sites refer to.
    pub(super) fn describe_callees(&mut self) {
        let mut done = IdSet::default();
        for subprogram in std::mem::take(&mut self.trace.code.inlined) {
            if !done.insert(subprogram) || self.emission_kind(subprogram) != DIEmissionFullDebug {
                continue;
            }
            self.trace_in_formats(subprogram, Task::Entry, Task::Symbols);
            if self.formats.dwarf.is_some() {
                self.trace(Task::Contents, subprogram);
                let retained = self.graph.link(subprogram, F::RetainedNodes);
                retained.into_iter().for_each(|list| self.trace(Task::Contents, list));
            }
        }
        if !self.trace.code.describes_calls || !self.is_whole {
            return;
        }
        for function in self.ir.globals(self.module, GlobalClass::Function) {
            let is_called = self.ir.uses(function).next().is_some();
            let Some(node) = self.ir.attachment(function, KindId::DBG).filter(|_| is_called) else {
                continue;
            };
            if self.graph.kind(node) == Kind::Subprogram {
                self.trace(Task::Entry, node);
            } else {
                let fault = format!(
                    "{} is {}",
                    self.show_attachment(function, KindId::DBG),
                    self.show(node)
                );
                let site = Site::Attachment(function, KindId::DBG);
                self.crash(Rule::DBG, site, "DWARF", fault, &"expected a DISubprogram");
            }
        }
    }

    /// The generator collects the variables of a function, and then makes no entries for them.
    fn variable_among_lines(&mut self, subprogram: Md, declared: &[Md]) {
        if let Some(&variable) =
            declared.iter().find(|&&it| self.graph.kind(it) != Kind::ImportedEntity)
            && let Some(unit) = self.graph.link(subprogram, F::Unit)
            && !self.has(unit, F::DebugInfoForProfiling)
        {
            let fault =
                format!("{} is LineTablesOnly, and has variables or labels", self.show(unit));
            let cure =
                format!("make it FullDebug, or leave out {} and all others", self.show(variable));
            self.crash(
                Rule::EMISSION_KIND,
                Site::Field(unit, F::EmissionKind),
                "DWARF",
                fault,
                &cure,
            );
        }
    }

    /// The verifier compares only the parameters that records describe outside inlined code.
    fn parameters_differ(&mut self, body: &Body) {
        let graph = self.graph;
        let described = body.markers.iter().filter_map(|marker| {
            Some((
                marker.get(Operand::Variable)?,
                graph.link(marker.get(Operand::Location)?, F::InlinedAt),
            ))
        });
        let retained = graph.list(body.subprogram, F::RetainedNodes).iter().flatten();
        let mut all = Vec::new();
        for (variable, call) in described.chain(retained.map(|&it| (it, None))) {
            let number = graph.number(variable, F::Arg);
            if number != 0 && self.has_code_around(variable) {
                let place = [graph.link(variable, F::Scope), call].map(|it| it.map_or(0, Md::bits));
                all.push(((place, number), variable));
            }
        }
        all.arrange_by_key(|it| it.0);
        for pair in all.windows(2) {
            if let &[(key, first), (other, second)] = pair
                && key == other
                && first != second
            {
                let fault = format!(
                    "{} and {} both have 'arg: {}'",
                    self.show(first),
                    self.show(second),
                    key.1
                );
                let cure = "give each parameter its own number, from 1";
                self.crash(Rule::ARGUMENT, Site::Field(second, F::Arg), "DWARF", fault, &cure);
            }
        }
    }

    fn local_location(&mut self, marker: &Marker) {
        let [value, variable, expression] =
            [Operand::Value, Operand::Variable, Operand::Expression].map(|it| marker.get(it));
        let Some((variable, expression)) = variable.zip(expression) else { return };
        if !self.has_code_around(variable) || value.is_none_or(|it| self.is_no_value(it)) {
            return;
        }
        self.operations(expression, value, marker.site(Operand::Expression));
        let is_empty_list =
            |it| self.graph.kind(it) == Kind::ArgList && self.graph.operands(it).is_empty();
        if marker.kind == RecordKind::Declare && value.is_some_and(is_empty_list) {
            let fault =
                format!("{} has an empty DIArgList as its address", self.show_marker(marker));
            let (site, format) = (marker.site(Operand::Value), self.format_of(Task::Code));
            self.crash(Rule::RECORD_OPERAND, site, format, fault, &"give it poison for no address");
        }
        if marker.kind == RecordKind::Declare
            && self.formats.codeview
            && !self.has(variable, F::Type)
            && self.is_behind_pointer(value, expression)
        {
            self.lack(variable, F::Type, "CodeView");
        }
        if marker.kind != RecordKind::Declare
            && self.formats.dwarf.is_some()
            && self.is_integer(value)
            && self.summary(expression).is_empty
            && let Some(ty) = self.graph.link(variable, F::Type)
        {
            self.trace(Task::Sign, ty);
        }
    }

    /// Whether a declared address is itself kept in the frame, for which CodeView has a reference to
    /// the type. For any address but an `alloca`, that is up to the register allocator.
    fn is_behind_pointer(&self, address: Option<Md>, expression: Md) -> bool {
        let ir = self.ir;
        address.and_then(|it| ir.value_in(it)).is_some_and(|address| {
            self.is_alloca(address)
                && (ir.operands(address).iter().any(|&count| !ir.is_constant(count))
                    || self.graph.find_expression(&[DW_OP_deref.into()]) == Some(expression))
        })
    }

    pub(super) fn global_location(&mut self, description: Md) {
        if let Some(expression) = self.graph.link(description, F::Expr)
            && self.graph.link(description, F::Var).is_some_and(|it| self.storage.contains_key(&it))
        {
            self.operations(expression, None, Site::Field(description, F::Expr));
        }
    }

    /// `value` is what a record applies the expression to.
    pub(super) fn operations(&mut self, expression: Md, value: Option<Md>, site: Site) {
        let (summary, format) = (self.summary(expression), self.format_of(Task::Code));
        let list = value.filter(|&it| self.graph.kind(it) == Kind::ArgList);
        let values = list.map_or(0, |list| self.graph.operands(list).len() as u64);
        let entry_value =
            (summary.is_entry_value && value.is_none()).then_some(DW_OP_LLVM_entry_value);
        let (fault, cure) = match (summary.untranslated.or(entry_value), summary.last_argument) {
            (Some(operation), _) if self.formats.dwarf.is_some() => (
                format!(
                    "{}, which cannot be translated there",
                    operation.name().unwrap_or("an unknown operation")
                ),
                "leave it out, or leave the variable without a value",
            ),
            // For CodeView, only the tracking of values looks one up.
            (_, Some(last)) if last >= values.max(self.formats.dwarf.is_none().into()) => (
                format!("DW_OP_LLVM_arg {last}, and there is no such value in a DIArgList"),
                "give it a list with all its values, or leave the operation out",
            ),
            _ => return,
        };
        self.crash(Rule::EXPRESSION, site, format, format!("an expression has {fault}"), &cure);
    }
}
