//! Warnings about a function's description and its variables.

#![allow(non_upper_case_globals)]

use crate::check::back_end::Body;
use crate::check::records::Marker;
use crate::check::{Checker, Rule, Site};
use crate::code::{AttributeIndex, Integer, Opcode, TypeKind, ValueId};
use crate::dwarf::*;
use crate::graph::Md;
use crate::hash::{IdMap, IdSet};
use crate::module::{KindId, RecordKind, RecordOperand as Operand, Use};
use crate::schema::{Field as F, Kind};

/// A record of a variable that has a value.
#[derive(Clone, Copy)]
pub(super) struct Said<'m> {
    pub(super) marker: &'m Marker,
    pub(super) variable: Md,
    pub(super) value: ValueId,
    /// Whether the value is all of the variable or its address, with nothing to compute.
    is_plain: bool,
    pub(super) is_inlined: bool,
}

impl Checker<'_> {
    pub(super) fn function_in_debugger(&mut self, body: &Body) {
        let subprogram = body.subprogram;
        if self.emission_kind(subprogram) != DIEmissionFullDebug {
            return self.unwritten_function(body);
        }
        body.markers.iter().for_each(|marker| self.expression_is_usable(marker));
        let all = Vec::from_iter(body.markers.iter().filter_map(|marker| self.said(marker)));
        let is_optimised = self.is_optimised(subprogram);
        // Without optimisation too, rustc has scopes that start after their last code, parameters
        // that are only patterns, and wide pointers of which it gives one half.
        let is_as_written = !is_optimised && !self.is_made_by(subprogram, b"rustc");
        for &said in all.iter().filter(|said| said.is_plain) {
            match said.marker.kind {
                RecordKind::Declare => self.declare(said, is_optimised),
                RecordKind::Value if is_as_written => self.value_is_no_address(said),
                _ => {}
            }
        }
        if !is_optimised {
            self.linkage_name(subprogram, body.host.function);
            // Until a coroutine is split, a parameter is declared where it arrives and in the frame.
            if !self.function_has(body.host.function, AttributeIndex::Function, "presplitcoroutine")
            {
                self.declared_once(&all);
            }
        }
        if is_as_written && !self.is_artificial(subprogram) {
            self.parameters(body, &all);
            self.variables_are_kept(body, &all);
        }
    }

    fn said<'m>(&mut self, marker: &'m Marker) -> Option<Said<'m>> {
        let value = marker.get(Operand::Value).filter(|&it| !self.is_no_value(it))?;
        Some(Said {
            marker,
            variable: marker.get(Operand::Variable)?,
            value: self.ir.value_in(value)?,
            is_plain: self.summary(marker.get(Operand::Expression)?).is_empty
                && !self.is_old_address(marker),
            is_inlined: self.has(marker.get(Operand::Location)?, F::InlinedAt),
        })
    }

    fn expression_is_usable(&mut self, marker: &Marker) {
        let Some((value, expression)) =
            marker.get(Operand::Value).zip(marker.get(Operand::Expression))
        else {
            return;
        };
        let (summary, bytes) = (self.summary(expression), self.pointer_bits() / 8);
        let given = u32::from(self.graph.kind(value) != Kind::ArgList);
        let (fault, cure) = match () {
            _ if self.is_no_value(value) => return,
            _ if summary.longest_read > bytes => (
                format!(
                    "reads {} bytes with DW_OP_deref_size, and an address has {bytes}",
                    summary.longest_read
                ),
                "end it in DW_OP_deref, which leaves the reading to the debugger",
            ),
            _ if summary.inputs > given => (
                "takes more values from the stack than are on it".into(),
                "push each operand first, with DW_OP_constu or DW_OP_LLVM_arg",
            ),
            _ => return,
        };
        let fault = format!("the expression of {} {fault}", self.show_marker(marker));
        self.warn(
            Rule::UNUSABLE_EXPRESSION,
            marker.site(Operand::Expression),
            fault,
            "a debugger cannot read the variable",
            cure,
        );
    }

    fn is_of_pointer_type(&mut self, variable: Md) -> bool {
        self.plain_type(variable, F::Type)
            .is_some_and(|ty| self.graph.tag(ty) == DW_TAG_pointer_type)
    }

    fn declare(
        &mut self,
        Said { marker, variable, value, is_inlined, .. }: Said<'_>,
        is_optimised: bool,
    ) {
        let (ir, site) = (self.ir, marker.site(Operand::Value));
        if self.is_alloca(value) {
            let count = ir.operands(value).first().and_then(|&count| ir.integer_in(count));
            if count == Some(&Integer::from_signed(64, 1))
                && let Ok(ty) = ir.element_type(value)
            {
                self.variable_fits(variable, value, ty, site);
            }
            return;
        }
        let is_value = match ir.types[ir.type_of(value)] {
            _ if ir.is_constant(value) => false,
            // The optimiser looks through an `inttoptr`.
            TypeKind::Integer(bits) => {
                !is_optimised || u64::from(bits) < self.pointer_bits().min(64)
            }
            // A pointer that is passed as it is, and not by its address.
            _ => {
                let number = ir.as_argument(value).map(|it| u64::from(it.index) + 1);
                !is_optimised
                    && !is_inlined
                    && number == Some(self.graph.number(variable, F::Arg))
                    && self.is_of_pointer_type(variable)
            }
        };
        if is_value {
            let (record, value) = (self.show_marker(marker), self.show(marker.get(Operand::Value)));
            let fault = format!("{record} gives {value} as the address of {}", self.show(variable));
            let cure = "use #dbg_value, or store the value in an alloca and declare that";
            self.warn(
                Rule::DECLARE_OF_VALUE,
                site,
                fault,
                "a debugger reads memory at that value",
                cure,
            );
        }
    }

    /// Whether a value of a type cannot be one pointer: it has another size, or begins with a
    /// float or with a narrower member.
    fn is_no_pointer(&mut self, ty: Md) -> bool {
        let (graph, bits) = (self.graph, self.pointer_bits());
        let is_narrow = |md| (1..bits).contains(&graph.number(md, F::Size));
        match graph.tag(ty) {
            DW_TAG_pointer_type
            | DW_TAG_reference_type
            | DW_TAG_rvalue_reference_type
            | DW_TAG_ptr_to_member_type => false,
            _ if ![0, bits].contains(&graph.number(ty, F::Size)) => true,
            DW_TAG_base_type => graph.number(ty, F::Encoding) == DW_ATE_float.0.into(),
            DW_TAG_array_type => self.plain_type(ty, F::BaseType).is_some_and(is_narrow),
            DW_TAG_structure_type | DW_TAG_class_type => {
                matches!(graph.list(ty, F::Elements), &[Some(first), Some(second), ..]
                    if is_narrow(first) && is_narrow(second) && graph.number(second, F::Offset) != 0)
            }
            _ => false,
        }
    }

    fn value_is_no_address(&mut self, Said { marker, variable, value, .. }: Said<'_>) {
        let ir = self.ir;
        if !matches!(ir.types[ir.type_of(value)], TypeKind::Pointer { address_space: 0, .. }) {
            return;
        }
        let Some(ty) = self.plain_type(variable, F::Type) else { return };
        // A number that has the size of its slot is not that slot's address.
        let is_slot = self.is_alloca(value);
        let is_signed = self.graph.number(ty, F::Encoding) == DW_ATE_signed.0.into();
        if is_slot && is_signed || self.is_no_pointer(ty) {
            let (record, variable, ty) =
                (self.show_marker(marker), self.show(variable), self.show(ty));
            let fault =
                format!("{record} gives a pointer as the value of {variable}, whose type is {ty}");
            let cure = "use #dbg_declare, or add DW_OP_deref to the expression";
            self.warn(
                Rule::VALUE_OF_ADDRESS,
                marker.site(Operand::Value),
                fault,
                "a debugger shows the bits of the address",
                cure,
            );
        }
    }

    /// Whether the program itself uses an address, by its last few uses. What instruments it has no
    /// location and stores nothing there, and a destructor is called from the scope around.
    fn is_used(&self, address: ValueId) -> bool {
        self.ir.uses(address).take(16).any(|Use { user, .. }| {
            self.ir.as_instruction(user).is_none()
                || self.opcode(user) == Opcode::Store
                || !self.opcode(user).is_call() && self.ir.attachment(user, KindId::DBG).is_some()
        })
    }

    fn variables_are_kept(&mut self, body: &Body, all: &[Said<'_>]) {
        let graph = self.graph;
        for said in all.iter().filter(|it| !it.is_inlined) {
            // A block that only declares a variable has nothing to stop at.
            if !self.has_code_around(said.variable)
                && !self.is_artificial(said.variable)
                && (said.marker.kind != RecordKind::Declare
                    || said.is_plain && self.is_used(said.value))
            {
                let scope = self.show(graph.link(said.variable, F::Scope));
                let fault = format!(
                    "{} is in {scope}, and no instruction that makes code is",
                    self.show(said.variable)
                );
                let cure = "give the instructions of that scope locations in it";
                self.warn(
                    Rule::LOST_VARIABLE,
                    said.marker.site(Operand::Variable),
                    fault,
                    "the variable is dropped",
                    cure,
                );
            }
        }
        let described = body.markers.iter().filter_map(|it| it.get(Operand::Variable));
        let described: IdSet<Md> = described.collect();
        for &variable in graph.list(body.subprogram, F::RetainedNodes).iter().flatten() {
            if graph.kind(variable) == Kind::LocalVariable && !described.contains(&variable) {
                let fault = format!("no record describes {}", self.show(variable));
                let cure = "add a #dbg_declare of its address";
                self.warn(
                    Rule::LOST_VARIABLE,
                    Site::Node(variable),
                    fault,
                    "a debugger says that it is optimised out",
                    cure,
                );
            }
        }
    }

    pub(super) fn function_has(
        &self,
        function: ValueId,
        index: AttributeIndex,
        attribute: &str,
    ) -> bool {
        let list = self.ir.properties(function).map(|it| it.attributes);
        list.is_ok_and(|list| self.has_attribute(self.ir.attributes.at(list, index), attribute))
    }

    /// A declared address holds for the whole of a variable's life.
    fn declared_once(&mut self, all: &[Said<'_>]) {
        // OpenMP's copies of a variable are artificial, and share one description. So do a
        // coroutine's copies of a parameter without a name.
        let is_own = |it: &&Said<'_>| {
            !it.is_inlined
                && it.is_plain
                && self.has(it.variable, F::Name)
                && !self.is_artificial(it.variable)
        };
        let own = Vec::from_iter(all.iter().filter(is_own));
        let mut addresses = IdMap::default();
        for said in own.iter().filter(|it| it.marker.kind == RecordKind::Declare) {
            addresses.entry(said.variable).or_insert(said.value);
        }
        for said in own {
            if let Some(&address) = addresses.get(&said.variable)
                && (said.marker.kind != RecordKind::Declare || said.value != address)
            {
                let (record, variable) = (self.show_marker(said.marker), self.show(said.variable));
                let fault = format!(
                    "{record} describes {variable}, which is declared at {}",
                    self.ir.describe_value(address)
                );
                let cure = "give a variable one #dbg_declare, or only #dbg_value";
                self.warn(
                    Rule::REDECLARED,
                    said.marker.site(Operand::Variable),
                    fault,
                    "a debugger heeds only one of them",
                    cure,
                );
            }
        }
    }
}
