//! Calls: their locations, and metadata as their operands.

use super::functions::Host;
use super::walk::Locations;
use super::{Checker, Rule, Site};
use crate::code::{TypeId, ValueId};
use crate::error::Quoted;
use crate::graph::Md;
use crate::module::KindId;
use crate::schema::Kind;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Call {
    /// One of `llvm.dbg.*`, which stands for a record.
    Debug,
    Other,
}

/// How the names start, after `llvm.`, of the intrinsics that take metadata. LLVM looks at the
/// operands only of those that it knows.
const TAKE_METADATA: [&str; 11] = [
    "experimental.",
    "read_register",
    "read_volatile_register",
    "write_register",
    "type.",
    "public.type.",
    "codeview.annotation",
    "fptrunc.round",
    "vp.",
    "reloc.none",
    "amdgcn.",
];

const STATIC_ROUNDING: &str =
    "round.tonearest round.tonearestaway round.downward round.upward round.towardzero";
const ROUNDING: &str = "round.dynamic round.tonearest round.tonearestaway round.downward round.upward round.towardzero";
const EXCEPTIONS: &str = "fpexcept.ignore fpexcept.maytrap fpexcept.strict";
const FLOAT_PREDICATES: &str = "oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une";
const INTEGER_PREDICATES: &str = "eq ne ugt uge ult ule sgt sge slt sle";

/// The strings that each metadata operand of an intrinsic may be.
fn choices(intrinsic: &[u8], operands: usize) -> &'static [&'static str] {
    let is = |start: &str| intrinsic.starts_with(start.as_bytes());
    match operands {
        2 if is("experimental.constrained.fcmp") => &[FLOAT_PREDICATES, EXCEPTIONS],
        2 if is("experimental.constrained.") => &[ROUNDING, EXCEPTIONS],
        1 if is("experimental.constrained.") => &[EXCEPTIONS],
        1 if is("fptrunc.round") => &[STATIC_ROUNDING],
        1 if is("vp.fcmp") => &[FLOAT_PREDICATES],
        1 if is("vp.icmp") => &[INTEGER_PREDICATES],
        _ => &[],
    }
}

impl Checker<'_> {
    pub(super) fn call(&mut self, host: Host, call: ValueId) -> Call {
        let ir = self.ir;
        let has_metadata = ir.metadata_operands(call).next().is_some();
        let lacks_location =
            host.subprogram.is_some() && ir.attachment(call, KindId::DBG).is_none();
        if !has_metadata && !lacks_location {
            return Call::Other;
        }
        match self.called_function(call).filter(|_| lacks_location) {
            Some(callee) => self.call_without_location(call, callee),
            // Clang's thunks for pointers to virtual methods have no location at all.
            None if lacks_location && !host.subprogram.is_some_and(|it| self.is_artificial(it)) => {
                self.indirect_call_without_location(call)
            }
            None => {}
        }
        let name = ir.callee_name(call);
        let operands: Vec<_> = ir.metadata_operands(call).collect();
        match name.strip_prefix(b"llvm.") {
            Some(intrinsic) if self.debug_call(host, call, intrinsic, &operands) => {
                return Call::Debug;
            }
            Some(intrinsic) => self.intrinsic_operands(host, call, intrinsic, &operands),
            None if has_metadata => self.plain_operands(call, &operands),
            None => {}
        }
        Call::Other
    }

    pub(super) fn calls_intrinsic(&self, call: ValueId) -> bool {
        self.ir.callee_name(call).starts_with(b"llvm.")
    }

    fn call_without_location(&mut self, call: ValueId, callee: ValueId) {
        // LLVM sees no direct call where the types differ.
        if let Some((global, said)) = self.known_global(callee).zip(self.ir.as_call(call))
            && !global.is_declaration()
            && self.subprogram_on(callee).is_some()
            && !self.is_interposable(global)
            && self.ir.types.same(said.signature, global.value_type)
        {
            report!(
                self,
                CALL_LOCATION,
                Site::Value(call),
                "{} calls {} without a !dbg location; both have debug info, so inlining needs one",
                self.ir.describe_site(Site::Value(call)),
                self.show_holder(callee)
            );
        }
    }

    fn indirect_call_without_location(&mut self, call: ValueId) {
        let (ir, site) = (self.ir, Site::Value(call));
        if !self.is_opaque(call)
            && ir
                .callee(call)
                .is_ok_and(|callee| !ir.is_constant(callee) && ir.as_constant(callee).is_none())
        {
            let fault = format!(
                "{} calls through a pointer without a !dbg location",
                ir.describe_site(site)
            );
            let outcome = "the module breaks if the optimiser finds the callee";
            self.warn(
                Rule::INDIRECT_CALL,
                site,
                fault,
                outcome,
                "give every call a location, at line 0 if need be",
            );
        }
    }

    pub(super) fn metadata_parameters(&mut self, function: ValueId) {
        if !self.ir.name(function).starts_with(b"llvm.") && self.takes_metadata(function) {
            report!(
                self,
                CALL_OPERAND,
                Site::Value(function),
                "{} has a parameter of type metadata, which is only for intrinsics",
                self.show_holder(function)
            );
        }
    }

    fn takes_metadata(&self, function: ValueId) -> bool {
        self.known_global(function).is_some_and(|it| self.takes(it.value_type, TypeId::METADATA))
    }

    fn plain_operands(&mut self, call: ValueId, operands: &[Md]) {
        let callee = self.called_function(call);
        let is_reported = callee.is_some_and(|callee| self.takes_metadata(callee));
        // Operand bundles and variadic arguments may hold metadata whatever the callee.
        let signature = self.ir.as_call(call).map(|said| said.signature);
        if !is_reported && signature.is_some_and(|ty| self.takes(ty, TypeId::METADATA)) {
            report!(
                self,
                CALL_OPERAND,
                Site::Argument(call, 0),
                "{} passes metadata, which is only for intrinsics",
                self.show_holder(call)
            );
        }
        self.overlook_operands(call, operands);
    }

    fn overlook_operands(&mut self, call: ValueId, operands: &[Md]) {
        for (index, &operand) in operands.iter().enumerate() {
            if self.graph.kind(operand).is_node() {
                self.visit_overlooked(operand, Site::Argument(call, index));
            }
        }
    }

    fn intrinsic_operands(&mut self, host: Host, call: ValueId, intrinsic: &[u8], operands: &[Md]) {
        if !TAKE_METADATA.iter().any(|start| intrinsic.starts_with(start.as_bytes())) {
            return self.overlook_operands(call, operands);
        }
        let choices = choices(intrinsic, operands.len());
        for (index, &operand) in operands.iter().enumerate() {
            let site = Site::Argument(call, index);
            self.wrapped_values(host, operand, site);
            if self.graph.kind(operand).is_node() {
                self.visit(operand, Locations::Forbidden);
            }
            let text = self.graph.bytes(operand);
            let expected = match choices.get(index) {
                Some(words) if !words.split(' ').any(|word| Some(word.as_bytes()) == text) => {
                    format!("one of {}", words.replace(' ', ", "))
                }
                _ if intrinsic == b"reloc.none" && text.is_none() => "a string".into(),
                _ if intrinsic == b"experimental.noalias.scope.decl" => {
                    if self.fits(operand, Kind::Tuple) && self.graph.operands(operand).len() == 1 {
                        self.scope_list(operand);
                        continue;
                    }
                    "a list of one alias scope".into()
                }
                _ => continue,
            };
            report!(
                self,
                CALL_OPERAND,
                site,
                "{} passes {} to {}; expected {expected}",
                self.ir.describe_site(site),
                self.show(operand),
                Quoted(&[b"llvm.", intrinsic].concat())
            );
        }
    }
}
