//! Debug records and the `llvm.dbg.*` calls that they replaced, which are checked alike.

use super::functions::Host;
use super::report::Scrutiny;
use super::walk::Locations;
use super::{Checker, Role, Site};
use crate::code::{Constant, Opcode, TypeKind, ValueId};
use crate::graph::Md;
use crate::hash::IdMap;
use crate::module::{KindId, RecordId, RecordKind, RecordOperand as Operand};
use crate::schema::{Field as F, Kind};

/// What earlier records and instructions have said.
#[derive(Default)]
pub(super) struct Seen {
    /// The variable for each argument number of the current function.
    arguments: IdMap<u64, Md>,
    /// For each assignment id, the first function that has it on an instruction, and in a record.
    assignments: IdMap<Md, [Option<ValueId>; 2]>,
    /// Whether there have been records, and whether there have been calls.
    forms: [bool; 2],
}

impl Seen {
    pub(super) fn enter_function(&mut self) {
        self.arguments = IdMap::default();
    }
}

#[derive(Clone, Copy)]
enum Form {
    Record(RecordId),
    Call(ValueId),
}

/// A record, or a call seen as one.
#[derive(Clone, Copy)]
pub(super) struct Marker {
    host: Host,
    form: Form,
    pub(super) kind: RecordKind,
    /// In the order of [`RecordKind::operands`].
    operands: [Option<Md>; 7],
}

impl Marker {
    fn index(&self, operand: Operand) -> Option<usize> {
        self.kind.operands().iter().position(|&other| other == operand)
    }

    pub(super) fn get(&self, operand: Operand) -> Option<Md> {
        self.operands[self.index(operand)?]
    }

    pub(super) fn site(&self, operand: Operand) -> Site {
        match self.form {
            Form::Record(id) => Site::Record(id, self.index(operand)),
            Form::Call(call) if operand == Operand::Location => Site::Attachment(call, KindId::DBG),
            Form::Call(call) => Site::Argument(call, self.index(operand).unwrap_or(0)),
        }
    }
}

impl Checker<'_> {
    /// Checks the records before an instruction, or trailing in a block.
    #[inline]
    pub(super) fn records_of(&mut self, host: Host, owner: ValueId) {
        let ir = self.ir;
        for id in ir.records_of(owner) {
            let mut given = ir.record_operands(id).map(|(_, md)| md);
            let operands = std::array::from_fn(|_| given.next().flatten());
            let marker =
                Marker { host, form: Form::Record(id), kind: ir.record(id).kind, operands };
            self.place_before(&marker, owner, Site::Record(id, None));
            self.marker(&marker, Site::Record(id, None));
        }
    }

    /// `next` is the instruction after the marker, or the block that it ends.
    #[inline]
    fn place_before(&mut self, marker: &Marker, next: ValueId, site: Site) {
        let place = match self.ir.as_instruction(next) {
            None => "ends a block; expected an instruction after it",
            Some(_) if self.opcode(next) == Opcode::Phi => {
                "comes before a phi; expected it after the block's last phi"
            }
            Some(_) => return,
        };
        report!(self, RECORD_PLACE, site, "{} {place}", self.show_marker(marker));
    }

    /// Checks a call if it stands for a record, and returns whether it does.
    pub(super) fn debug_call(
        &mut self,
        host: Host,
        call: ValueId,
        name: &[u8],
        given: &[Md],
    ) -> bool {
        let kind = match name.strip_prefix(b"dbg.") {
            Some(b"addr") => Some(RecordKind::Value),
            Some(word) => RecordKind::ALL.into_iter().find(|kind| kind.word().as_bytes() == word),
            None => None,
        };
        let Some(kind) = kind else { return false };
        let mut operands = std::array::from_fn(|index| given.get(index).copied());
        operands[kind.operands().len() - 1] = self.ir.attachment(call, KindId::DBG);
        let marker = Marker { host, form: Form::Call(call), kind, operands };
        // LLVM's reader turns such calls into records. Its verifier ignores those made in memory.
        let scrutiny = if self.is_read(call) { Scrutiny::Verified } else { Scrutiny::OnReading };
        if !self.has_old_offset(call) {
            self.under(scrutiny, |this| this.marker(&marker, Site::Value(call)));
            // In memory it stays a call, and the phi is what is out of place.
            if let Some(next) = self.ir.links(call).next.filter(|_| self.is_read(call)) {
                self.place_before(&marker, next, Site::Value(call));
            }
        }
        true
    }

    /// Whether the call is an `llvm.dbg.value` of four arguments whose offset is not 0, which
    /// LLVM drops unseen.
    fn has_old_offset(&self, call: ValueId) -> bool {
        let &[_, offset, _, _, _] = self.ir.operands(call) else { return false };
        self.is_read(call) && self.ir.integer_in(offset).is_some() && !self.ir.is_null(offset)
    }

    pub(super) fn show_marker(&self, marker: &Marker) -> String {
        let prefix = if matches!(marker.form, Form::Record(_)) { "#dbg_" } else { "llvm.dbg." };
        let function = self.ir.describe_global(marker.host.function);
        format!("{prefix}{} in {function}", marker.kind.word())
    }

    /// Whether it is an `llvm.dbg.addr`, whose expression LLVM's reader ends in `DW_OP_deref`.
    pub(super) fn is_old_address(&self, marker: &Marker) -> bool {
        matches!(marker.form, Form::Call(call) if self.ir.callee_name(call) == b"llvm.dbg.addr")
    }

    fn marker(&mut self, marker: &Marker, whole: Site) {
        self.report.holder = Some(whole);
        self.debug_info.get_or_insert(whole);
        self.one_form(marker, whole);
        for (&operand, md) in marker.kind.operands().iter().zip(marker.operands) {
            self.marker_operand(marker, operand, md);
        }
        let of_kind =
            |operand: Operand| marker.get(operand).filter(|&md| self.is(Some(md), operand.class()));
        let [variable, label, expression, id, location] = [
            Operand::Variable,
            Operand::Label,
            Operand::Expression,
            Operand::AssignId,
            Operand::Location,
        ]
        .map(of_kind);
        if let Some((subject, location)) = variable.or(label).zip(location) {
            self.same_subprogram(marker, subject, location);
        }
        if let Some((variable, location)) = variable.zip(location) {
            self.argument(marker, variable, location);
            if marker.host.subprogram.is_none() {
                self.missing_subprogram(marker.host.function, false, location);
            }
        }
        if let Some(expression) = expression {
            self.entry_value(marker, expression);
            // Frontends describe the members of an anonymous union as pieces of artificial variables.
            if let Some(variable) = variable.filter(|&v| !self.is_artificial(v)) {
                self.fragment(variable, expression, marker.site(Operand::Expression));
            }
        }
        if let Some(id) = id {
            self.assignment(marker.host, id, true, marker.site(Operand::AssignId));
        }
        if let Some(body) = self.body(marker.host) {
            body.markers.push(*marker);
        }
    }

    fn one_form(&mut self, marker: &Marker, whole: Site) {
        let form = usize::from(matches!(marker.form, Form::Call(_)));
        if !std::mem::replace(&mut self.records.forms[form], true) && self.records.forms[1 - form] {
            self.under(Scrutiny::OnReading, |this| {
                let record = this.show_marker(marker);
                let mixed = "mixes debug records with llvm.dbg.* calls; LLVM reads only one form";
                report!(this, RECORD_PLACE, whole, "{record} {mixed} in a module");
            });
        }
    }

    fn marker_operand(&mut self, marker: &Marker, operand: Operand, md: Option<Md>) {
        let node = self.as_node(md);
        let is_empty =
            operand.is_value() && node.is_some_and(|n| self.graph.operands(n).is_empty());
        if !is_empty && !md.is_some_and(|md| self.fits(md, operand.class())) {
            self.wrong_marker_operand(marker, operand, &operand.class());
        }
        if let Some(md) = md.filter(|_| operand.is_value()) {
            self.wrapped_values(marker.host, md, marker.site(operand));
        }
        if marker.kind == RecordKind::Declare
            && let Some(ty) = self.wrapped_type(md).filter(|_| operand == Operand::Value)
            && !matches!(self.ir.types[ty], TypeKind::Pointer { .. } | TypeKind::Integer(_))
        {
            self.wrong_marker_operand(marker, operand, &"an address: a pointer or an integer");
        }
        self.report.holder = Some(marker.site(operand));
        match node {
            Some(node) if operand == Operand::Location => self.visit(node, Locations::Allowed),
            Some(node) if operand == Operand::Label => {
                self.visit_overlooked(node, marker.site(operand))
            }
            Some(node) => self.visit(node, Locations::Forbidden),
            None => {}
        }
    }

    #[cold]
    fn wrong_marker_operand(
        &mut self,
        marker: &Marker,
        operand: Operand,
        expected: &dyn std::fmt::Display,
    ) {
        let md = marker.get(operand);
        let site = match (md, marker.form) {
            (None, Form::Call(call)) => Site::Value(call),
            _ => marker.site(operand),
        };
        report!(
            self,
            RECORD_OPERAND,
            site,
            "the {} of {} is {}; expected {expected}",
            operand.noun(),
            self.show_marker(marker),
            if md.is_some() { self.show(md).to_string() } else { "missing".into() }
        );
    }

    /// Checks that a wrapped value, or each in a `DIArgList`, is one that the function can name.
    pub(super) fn wrapped_values(&mut self, host: Host, md: Md, site: Site) {
        let wrappers = match self.graph.kind(md) {
            Kind::Local | Kind::Constant => &[Some(md)][..],
            Kind::ArgList if self.first(md, Role::Arguments) => self.graph.operands(md),
            Kind::ArgList => self.graph.operands(md).chunks(16).next().unwrap_or_default(),
            _ => return,
        };
        for &wrapper in wrappers.iter().flatten() {
            if self.graph.kind(wrapper) == Kind::Constant {
                self.constant(wrapper, site);
                continue;
            }
            let Some(value) = self.ir.value_in(wrapper) else { continue };
            let home = self.ir.function_of(value);
            if home != Some(host.function) {
                report!(
                    self,
                    FOREIGN_VALUE,
                    site,
                    "metadata in {} wraps {}, which is in {}",
                    self.show_holder(host.function),
                    self.ir.describe_value(value),
                    home.map_or("no function".into(), |home| self.show_holder(home))
                );
            }
        }
    }

    fn same_subprogram(&mut self, marker: &Marker, subject: Md, location: Md) {
        let site = marker.site(Operand::Location);
        let Some((own, found)) = self.subprogram_of(subject).zip(self.subprogram_of(location))
        else {
            return;
        };
        if own == found {
            self.under(Scrutiny::Overlooked, |this| {
                this.location_is_at_home(marker.host, location, site);
            });
        } else if !self.is_stand_in(own) && !self.is_stand_in(found) {
            report!(
                self,
                RECORD_SCOPE,
                site,
                "{} describes {} of {}, but its location is in {}; expected the same subprogram",
                self.show_marker(marker),
                self.show(subject),
                self.show(own),
                self.show(found)
            );
        }
    }

    fn argument(&mut self, marker: &Marker, variable: Md, location: Md) {
        let number = self.graph.number(variable, F::Arg);
        if number != 0
            && marker.host.subprogram.is_some()
            && !self.has(location, F::InlinedAt)
            && let first = *self.records.arguments.entry(number).or_insert(variable)
            && first != variable
        {
            report!(
                self,
                ARGUMENT,
                marker.site(Operand::Variable),
                "argument {number} of {} is described by both {} and {}; expected one variable \
                 for each 'arg'",
                self.show_holder(marker.host.function),
                self.show(first),
                self.show(variable)
            );
        }
    }

    fn entry_value(&mut self, marker: &Marker, expression: Md) {
        let md = marker.get(Operand::Value);
        if self.summary(expression).is_entry_value
            && !matches!(self.as_constant(md), Some(Constant::Undef | Constant::Poison))
            && !md.and_then(|md| self.ir.value_in(md)).is_some_and(|v| self.is_swift_async(v))
        {
            report!(
                self,
                ENTRY_VALUE,
                marker.site(Operand::Expression),
                "{} takes the entry value of {}; before code generation, that is only for a \
                 swiftasync argument",
                self.show_marker(marker),
                self.show(md)
            );
        }
    }

    pub(super) fn assignment_attachment(&mut self, host: Host, holder: ValueId, id: Md) {
        let site = Site::Attachment(holder, KindId::ASSIGN_ID);
        let fault = match self.opcode(holder) {
            _ if !self.fits(id, Kind::AssignId) => {
                format!("is {}; expected a DIAssignID", self.show(id))
            }
            Opcode::Alloca | Opcode::Store | Opcode::Unknown => String::new(),
            Opcode::Call if self.calls_intrinsic(holder) => String::new(),
            _ => "is out of place; it is only for alloca, store and calls of intrinsics".into(),
        };
        if !fault.is_empty() {
            let attachment = self.show_attachment(holder, KindId::ASSIGN_ID);
            report!(self, ASSIGNMENT, site, "{attachment} {fault}");
        }
        self.assignment(host, id, false, site);
    }

    /// Checks that the instructions and the records that an id links are in one function.
    fn assignment(&mut self, host: Host, id: Md, in_record: bool, site: Site) {
        let functions = self.records.assignments.entry(id).or_default();
        functions[usize::from(in_record)].get_or_insert(host.function);
        if let Some(other) = functions[usize::from(!in_record)].filter(|&f| f != host.function) {
            report!(
                self,
                ASSIGNMENT,
                site,
                "{} links {} with {}; expected its instructions and records in one function",
                self.show(id),
                self.show_holder(host.function),
                self.show_holder(other)
            );
        }
    }
}
