//! What aliases and ifuncs lead to.

use super::symbols::is_undefined;
use super::{Checker, Rule};
use crate::code::{Constant, Linkage, ValueId};
use crate::hash::IdMap;
use crate::module::GlobalClass;

impl Checker<'_> {
    pub(super) fn aliases(&mut self) {
        // For each alias that has been passed, the one that the walk started from.
        let (ir, mut walks) = (self.ir, IdMap::default());
        for alias in ir.globals(self.module, GlobalClass::Alias) {
            if let Some(fault) = self.target_fault(alias) {
                self.fault(Rule::ALIAS, alias, fault);
            }
            let mut next = Some(alias);
            while let Some(at) = next.filter(|&it| self.is_of_class(it, GlobalClass::Alias)) {
                if let Some(&start) = walks.get(&at) {
                    if start == alias {
                        let fault = "leads back to itself; expected a function or a variable";
                        self.fault(Rule::ALIAS, at, fault);
                    }
                    break;
                }
                walks.insert(at, alias);
                next = ir.content(at).map(|target| self.base_of(target));
            }
        }
    }

    /// What an address is computed from.
    fn base_of(&self, mut value: ValueId) -> ValueId {
        while self.ir.expression_in(value).is_some() {
            value = self.ir.operands(value)[0];
        }
        value
    }

    fn target_fault(&self, alias: ValueId) -> Option<String> {
        let (own, target) =
            (self.known_global(alias)?, self.without_casts(self.ir.content(alias)?));
        if self.ir.as_constant(target).is_some_and(Constant::is_data) {
            return Some("stands for plain data; expected a global, or an address in one".into());
        }
        let base = self.base_of(target);
        let global = self.known_global(base)?;
        let is_copy = |linkage| linkage == Linkage::AvailableExternally;
        let fault = match is_copy(own.properties.linkage) {
            true if !is_copy(global.properties.linkage) => {
                "is not available_externally; expected the same linkage"
            }
            false if is_undefined(global) => "is not defined here; expected a definition",
            _ if base == target
                && global.class == GlobalClass::Alias
                && self.is_interposable(global) =>
            {
                "the linker may replace; name its target instead"
            }
            _ => return None,
        };
        Some(format!("stands for {}, which {fault}", self.show_holder(base)))
    }

    pub(super) fn resolver(&mut self, ifunc: ValueId) {
        let ir = self.ir;
        let Some(resolver) = ir.content(ifunc).map(|it| self.without_casts(it)) else { return };
        let fits = match self.known_global(resolver) {
            Some(global) if global.class == GlobalClass::Function => {
                let signature = ir.types.signature(global.value_type);
                !is_undefined(global) && signature.is_ok_and(|(result, ..)| self.is_pointer(result))
            }
            Some(global) => global.class != GlobalClass::Variable,
            None => !ir.as_constant(resolver).is_some_and(Constant::is_data),
        };
        if !fits {
            let fault = format!(
                "is resolved by {}; expected a function that is defined here and returns a pointer",
                ir.describe_value(resolver)
            );
            self.fault(Rule::ALIAS, ifunc, fault);
        }
    }
}
