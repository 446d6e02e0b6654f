//! Calls: their bundles, inline assembly, tokens, and guaranteed tail calls.

use super::attributes::Holder;
use super::exceptions::FUNCLETS;
use super::{Checker, Rule};
use crate::check::naming::counted;
use crate::code::{AttributeIndex, Call, Constant, InlineAsm, Opcode, OperatorFlags};
use crate::code::{TypeId, ValueId};
use crate::error::Quoted;
use crate::module::Global;

/// The bundles that a call has at most one of, and how many inputs each takes if that is fixed.
const SINGLE_BUNDLES: [(&str, Option<u32>); 9] = [
    ("funclet", Some(1)),
    ("cfguardtarget", Some(1)),
    ("ptrauth", Some(2)),
    ("kcfi", Some(1)),
    ("preallocated", Some(1)),
    (ATTACHED_CALL, None),
    ("deopt", None),
    ("gc-transition", None),
    ("gc-live", None),
];

const ATTACHED_CALL: &str = "clang.arc.attachedcall";

impl Checker<'_> {
    pub(super) fn call_code(&mut self, function: ValueId, id: ValueId) {
        let ir = self.ir;
        let Some((call, &callee)) = ir.as_call(id).zip(ir.operands(id).last()) else { return };
        let callee = self.without_casts(callee);
        let holder = match ir.as_constant(callee) {
            Some(Constant::InlineAsm(assembly)) => {
                self.assembly(id, call, assembly);
                Holder::AssemblyCall
            }
            _ if self.is_opaque(callee) => return,
            _ if !self.is_intrinsic(callee) => Holder::Call,
            _ if self.intrinsic_call(id, call, callee) => Holder::IntrinsicCall,
            _ => return,
        };
        let [arguments, ..] = call.split(ir.operands(id));
        self.attributes(id, holder, call.attributes, call.signature, arguments);
        self.bundles(id, call);
        if holder == Holder::Call {
            // A function that is called with its own type has the finding itself.
            let declared = self.known_global(callee).map(|global| global.value_type);
            if declared != Some(call.signature) && self.takes(call.signature, TypeId::TOKEN) {
                self.fault(Rule::TOKEN, id, "passes a token, which is only for intrinsics");
            }
            if self.opcode(id) == Opcode::CallBr {
                self.fault(Rule::CALL, id, "calls a function; expected inline assembly");
            }
        }
        let flags = ir.as_instruction(id).map(|it| it.operator.flags).unwrap_or_default();
        if flags.contains(OperatorFlags::MUST_TAIL)
            && self.has_known_properties(function)
            && let Some(caller) = self.known_global(function)
            && let Some(fault) = self.tail_call_fault(id, call, caller, holder)
        {
            self.fault(Rule::MUST_TAIL, id, format!("is musttail, but {fault}"));
        }
    }

    /// Whether a call has the one bundle that may name an intrinsic.
    pub(super) fn has_attached_call(&self, id: ValueId) -> bool {
        let mut bundles = self.ir.as_call(id).into_iter().flat_map(|call| &call.bundles);
        bundles.any(|bundle| *bundle.tag == *ATTACHED_CALL.as_bytes())
    }

    fn bundles(&mut self, id: ValueId, call: &Call) {
        let ([_, mut rest, _], mut seen) = (call.split(self.ir.operands(id)), 0);
        for bundle in &call.bundles {
            let inputs;
            (inputs, rest) = rest.split_at(bundle.inputs as usize);
            let row = SINGLE_BUNDLES.iter().position(|row| *row.0.as_bytes() == *bundle.tag);
            let Some((row, (tag, count))) = row.map(|row| (row, SINGLE_BUNDLES[row])) else {
                continue;
            };
            if seen >> row & 1 != 0 {
                self.fault(Rule::CALL, id, format!("has two '{tag}' bundles; expected one"));
            } else if let Some(count) = count.filter(|&count| count != bundle.inputs) {
                let found = counted(inputs.len(), "input");
                let fault = format!("has {found} in its '{tag}' bundle; expected {count}");
                self.fault(Rule::CALL, id, fault);
            } else if tag == "funclet" {
                self.belongs_to(id, inputs[0], &FUNCLETS);
            }
            seen |= 1 << row;
        }
    }

    fn assembly(&mut self, id: ValueId, call: &Call, assembly: &InlineAsm) {
        let (ir, mut labels, mut argument) = (self.ir, 0, 0);
        let constraints = assembly.constraints.split(|&byte| byte == b',');
        for constraint in constraints {
            let is_indirect = match constraint {
                [b'=', b'*', ..] | [b'*', ..] => true,
                [] | [b'=' | b'~' | b'!', ..] => {
                    labels += usize::from(constraint.starts_with(b"!"));
                    continue;
                }
                _ => false,
            };
            let set = ir.attributes.at(call.attributes, AttributeIndex::Parameter(argument));
            if is_indirect != self.has_attribute(set, "elementtype") {
                let (has, advice) = match is_indirect {
                    true => ("no", "add one with the type that it points to"),
                    false => ("an", "that is only for a constraint with '*'"),
                };
                let constraint = Quoted(constraint);
                let fault = format!(
                    "has {has} elementtype on argument {argument}, for {constraint}; {advice}"
                );
                self.fault(Rule::CALL, id, fault);
            }
            argument += 1;
        }
        let is_branch = self.opcode(id) == Opcode::CallBr;
        let targets = if is_branch { (call.blocks as usize).saturating_sub(1) } else { 0 };
        if labels != targets && !self.standard.is_before(15) {
            let fault = format!(
                "has {} and {}; expected a '!i' for each indirect target of a callbr",
                counted(labels, "label constraint"),
                counted(targets, "indirect target")
            );
            self.fault(Rule::CALL, id, fault);
        }
    }

    fn tail_call_fault(
        &self,
        id: ValueId,
        call: &Call,
        caller: &Global,
        holder: Holder,
    ) -> Option<String> {
        let (types, own) = (&self.ir.types, &caller.properties);
        let (result, parameters, variadic) = types.signature(call.signature).ok()?;
        let (own_result, own_parameters, own_variadic) = types.signature(caller.value_type).ok()?;
        // These conventions are made for tail calls between any two functions.
        let is_free = matches!(call.convention.word(), Some("tailcc" | "swifttailcc"));
        let same_parameters = parameters.len() == own_parameters.len()
            && parameters.iter().zip(own_parameters).all(|(&a, &b)| types.same(a, b));
        if holder == Holder::AssemblyCall {
            Some("calls inline assembly; make it a plain call".into())
        } else if call.convention != own.convention {
            Some("its calling convention is not its caller's; expected the same".into())
        } else if !types.same(result, own_result)
            || variadic != own_variadic
            || !(same_parameters || is_free || holder == Holder::IntrinsicCall)
        {
            let [called, own] = [call.signature, caller.value_type].map(|ty| types.shown(ty));
            Some(format!("its type is {called}; expected its caller's, {own}"))
        } else if !self.is_returned_at_once(id) {
            Some("its result is not returned at once; expected a ret of it next".into())
        } else {
            let indices = 0..if is_free { 0 } else { own_parameters.len() as u32 };
            let (index, word) = indices.into_iter().find_map(|index| {
                Some((index, self.passing_difference([call.attributes, own.attributes], index)?))
            })?;
            Some(format!(
                "argument {index} differs in '{word}' from its caller's; expected the same"
            ))
        }
    }

    fn is_returned_at_once(&self, call: ValueId) -> bool {
        let (ir, mut result) = (self.ir, call);
        for id in std::iter::successors(ir.links(call).next, |&id| ir.links(id).next) {
            match (self.opcode(id), ir.operands(id)) {
                _ if self.is_opaque(id) => return true,
                _ if !self.takes_a_place(id) => {}
                (Opcode::BitCast, &[value]) if value == call && result == call => result = id,
                (Opcode::Ret, &[value]) => return value == result || ir.is_undefined(value),
                (opcode, _) => return opcode == Opcode::Ret,
            }
        }
        false
    }
}
