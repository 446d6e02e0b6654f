//! Functions whose names start with `llvm.`, and the calls of them.

use super::{Checker, Rule};
use crate::check::Site;
use crate::code::{AttributeIndex, AttributeKind, Call, Constant, Intrinsic, Opcode};
use crate::code::{TypeId, TypeKind, ValueId};
use crate::error::Quoted;
use crate::module::GlobalClass;
use crate::version::DEFAULT_LLVM;

/// How a declaration compares with LLVM 22's intrinsic of its name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fit {
    Exact,
    /// The type is right, and the name does not spell it.
    Misnamed,
    /// The type may be one that LLVM's reader upgrades.
    Old,
    Wrong,
    /// The table has no such name.
    Unlisted,
}

/// How the names start, after `llvm.`, that earlier releases gave other types, with the numbers of
/// parameters that they had. None are listed where the changes were many.
const UPGRADED: [(&str, &[usize]); 20] = [
    ("ctlz", &[1]),
    ("cttz", &[1]),
    ("lifetime.", &[2]),
    ("masked.gather", &[4]),
    ("masked.load", &[4]),
    ("masked.scatter", &[4]),
    ("masked.store", &[4]),
    ("memcpy", &[5]),
    ("memmove", &[5]),
    ("memset", &[5]),
    ("objectsize", &[2, 3]),
    ("ptr.annotation", &[4]),
    ("var.annotation", &[4]),
    ("aarch64.", &[]),
    ("coro.end", &[]),
    ("dbg.", &[]),
    ("experimental.", &[]),
    ("vector.splice", &[]),
    ("wasm.", &[]),
    ("x86.", &[]),
];

/// Likewise for those that an `invoke` can call.
const MAY_UNWIND: [&str; 10] = [
    "coro.await.suspend.",
    "coro.destroy",
    "coro.resume",
    "donothing",
    "experimental.gc.statepoint",
    "experimental.patchpoint",
    "fake.use",
    "seh.",
    "wasm.rethrow",
    "wasm.throw",
];

const PREFIX: &[u8] = b"llvm.";

impl Checker<'_> {
    /// Whether a value is a function with a name that LLVM reserves.
    #[inline]
    pub(super) fn is_intrinsic(&self, value: ValueId) -> bool {
        self.is_of_class(value, GlobalClass::Function) && self.ir.name(value).starts_with(PREFIX)
    }

    fn starts(&self, intrinsic: ValueId, start: &str) -> bool {
        self.ir.name(intrinsic)[PREFIX.len()..].starts_with(start.as_bytes())
    }

    /// The uses by instructions are judged with those.
    pub(super) fn intrinsic_itself(&mut self, function: ValueId) {
        let ir = self.ir;
        if ir.blocks(function).next().is_some() {
            let fault = "has a body, but names that start with 'llvm.' are LLVM's own; rename it";
            self.fault(Rule::INTRINSIC, function, fault);
        }
        let is_data = |&user: &ValueId| ir.is_constant(user) && self.without_casts(user) == user;
        let spelling = |user| match ir.as_global(user) {
            Some(_) => Some(user),
            None => ir.spelled_by(user).pop(),
        };
        let user = ir.users(function).filter(is_data).find_map(spelling);
        if let Some(user) = user.filter(|&user| !self.is_opaque(user)) {
            self.intrinsic_as_value(user, function);
        }
    }

    #[cold]
    pub(super) fn intrinsic_as_value(&mut self, user: ValueId, intrinsic: ValueId) {
        let name = Quoted(self.ir.name(intrinsic));
        let fault = format!("takes the address of {name}, which has none; wrap it in a function");
        self.fault(Rule::INTRINSIC, user, fault);
    }

    fn fit(&self, function: ValueId, signature: TypeId) -> Fit {
        let (name, types) = (self.ir.name(function), &self.ir.types);
        let Some(intrinsic) = Intrinsic::named(name) else { return Fit::Unlisted };
        if let Some(overloads) = intrinsic.overloads_in(types, signature) {
            let (expected, is_ambiguous) = intrinsic.overloaded_name(types, &overloads);
            return if expected == name || is_ambiguous { Fit::Exact } else { Fit::Misnamed };
        }
        let Ok((result, parameters, _)) = types.signature(signature) else { return Fit::Old };
        let was = |&(start, counts): &(&str, &[usize])| {
            self.starts(function, start)
                && (counts.is_empty() || counts.contains(&parameters.len()))
        };
        // Any struct with the right elements once did as a result.
        let is_old = UPGRADED.iter().any(was)
            || matches!(
                types[result],
                TypeKind::Named { .. } | TypeKind::Struct { packed: true, .. }
            )
            || types[signature].parts().any(|ty| matches!(types[ty], TypeKind::Unknown(_)));
        if is_old { Fit::Old } else { Fit::Wrong }
    }

    /// Whether LLVM 22 can only meet the call as text, and so upgrades it first.
    fn is_upgraded(&self, id: ValueId, callee: ValueId, signature: TypeId) -> bool {
        self.is_read(id)
            || self.is_read(callee)
            || self.ir.types.untyped(signature) != signature
            || self
                .ir
                .module(self.module)
                .llvm_version
                .is_some_and(|version| version < DEFAULT_LLVM)
    }

    /// Returns whether the call stays as it is, so that the rules for any call apply too.
    pub(super) fn intrinsic_call(&mut self, id: ValueId, call: &Call, callee: ValueId) -> bool {
        let (ir, types) = (self.ir, &self.ir.types);
        let Some(global) = ir.as_global(callee) else { return false };
        let known = self.code.intrinsics.get(&callee).copied();
        let fit = known.unwrap_or_else(|| self.fit(callee, global.value_type));
        self.code.intrinsics.insert(callee, fit);
        let is_upgraded = self.is_upgraded(id, callee, global.value_type);
        match fit {
            // The rules for debug records judge these, and name their faults better.
            _ if self.starts(callee, "dbg.") => return false,
            Fit::Old | Fit::Unlisted if is_upgraded => return false,
            Fit::Old | Fit::Wrong => self.wrong_declaration(id, callee, global.value_type),
            Fit::Misnamed if !is_upgraded => self.wrong_declaration(id, callee, global.value_type),
            _ => {}
        }
        let name = Quoted(ir.name(callee));
        // Where a file declares nothing, each call picks its own overload.
        let is_overload = |it: Intrinsic| {
            ir.is_implied(callee) && it.overloads_in(types, call.signature).is_some()
        };
        if !types.same(call.signature, global.value_type)
            && !ir.intrinsic(callee).is_some_and(is_overload)
        {
            let [called, own] = [call.signature, global.value_type].map(|ty| types.shown(ty));
            let fault = format!("calls {name} as {called}; expected its own type, {own}");
            self.fault(Rule::INTRINSIC, id, fault);
            return false;
        }
        if self.opcode(id) == Opcode::Invoke && !MAY_UNWIND.iter().any(|it| self.starts(callee, it))
        {
            self.fault(Rule::INTRINSIC, id, format!("calls {name}, which cannot unwind; use call"));
        }
        let [arguments, ..] = call.split(ir.operands(id));
        for (&argument, index) in arguments.iter().zip(0..) {
            let set =
                ir.attributes.at(global.properties.attributes, AttributeIndex::Parameter(index));
            let expected = match ir.attributes.find(set, AttributeKind::IMMEDIATE) {
                _ if self.is_opaque(argument) => continue,
                Some(_) if !self.may_be_number(id, argument) => "a constant number",
                None if matches!(fit, Fit::Exact | Fit::Misnamed)
                    && self.starts(callee, "lifetime.")
                    && self.opcode(argument) != Opcode::Alloca
                    && ir.as_constant(argument) != Some(&Constant::Poison) =>
                {
                    "an alloca itself"
                }
                _ => continue,
            };
            let given = ir.describe_value(argument);
            let fault =
                format!("passes {given} as argument {index} of {name}; expected {expected}");
            self.fault(Rule::INTRINSIC, id, fault);
        }
        true
    }

    fn may_be_number(&self, user: ValueId, value: ValueId) -> bool {
        match self.ir.as_constant(value) {
            Some(Constant::Integer(_) | Constant::Float(_)) => true,
            // LLVM's reader folds it.
            Some(Constant::Expression(_)) => self.is_read(user),
            Some(_) => self.ir.types.lanes(self.ir.type_of(value)).is_some(),
            None => false,
        }
    }

    /// LLVM minds a wrong declaration only if it is called. All calls share the one finding.
    #[cold]
    fn wrong_declaration(&mut self, call: ValueId, callee: ValueId, signature: TypeId) {
        let (ir, types) = (self.ir, &self.ir.types);
        let Some(intrinsic) = ir.intrinsic(callee) else { return };
        let advice = match intrinsic.overloads_in(types, signature) {
            Some(overloads) => {
                format!("name it {}", Quoted(&intrinsic.overloaded_name(types, &overloads).0))
            }
            None => format!("LLVM 22's {} cannot have that type", Quoted(intrinsic.name())),
        };
        report!(
            self,
            INTRINSIC,
            Site::Value(if self.is_read(callee) { callee } else { call }),
            "{} is declared as {}; {advice}",
            ir.describe_global(callee),
            types.shown(signature)
        );
    }
}
