//! The attachments that LLVM 23 brought. To an earlier release they are custom kinds, which may
//! hold anything.

use super::attachments::Attached;
use super::{Checker, Role};
use crate::code::{Opcode, ValueId};
use crate::graph::Md;
use crate::hash::IdSet;
use crate::module::GlobalClass;

impl Checker<'_> {
    /// Checks an attachment of an instruction or a global, if it is one of these.
    #[inline]
    pub(super) fn later_attachment(&mut self, it: Attached) {
        if self.standard.is_before(23) || self.is_stand_in(it.node) {
            return;
        }
        match (self.ir.kind_name(it.kind), self.ir.as_global(it.holder)) {
            (b"inline_history", None) => self.inline_history(it),
            (b"mem.cache_hint", None) => self.cache_hints(it),
            (b"nofpclass", None) => self.float_classes(it),
            (b"elf_section_properties", Some(_)) => {
                let fits = matches!(self.graph.operands(it.node), &[a, b] if self.is_integer(a) && self.is_integer(b));
                self.form(it, fits, "two integers: the section's type and the size of its entries");
            }
            _ => {}
        }
    }

    fn inline_history(&mut self, it: Attached) {
        if !self.opcode(it.holder).is_call() && !self.is_opaque(it.holder) {
            self.misplaced(it, "calls");
        }
        self.each(it, Role::History, "a function, or null", |this, md| {
            let value = md.and_then(|md| this.ir.value_in(md));
            let is_function =
                |value| this.is_of_class(this.without_casts(value), GlobalClass::Function);
            md.is_none() || value.is_some_and(is_function)
        });
    }

    fn float_classes(&mut self, it: Attached) {
        let loads_floats = self.opcode(it.holder) == Opcode::Load
            && self.known_type(it.holder).is_none_or(|ty| self.ir.types.is_made_of_floats(ty));
        if !loads_floats && !self.is_opaque(it.holder) {
            self.misplaced(it, "a load of floating-point numbers");
        }
        let only = if let &[only] = self.graph.operands(it.node) { only } else { None };
        let fits = self.as_width(only, 32).is_some_and(|classes| (1..1 << 10).contains(&classes));
        self.form(it, fits, "one i32 with some of the ten bits for classes of floats");
    }

    fn cache_hints(&mut self, it: Attached) {
        use Opcode::*;
        let ir = self.ir;
        let operands = match self.opcode(it.holder) {
            _ if self.is_opaque(it.holder) => return,
            Load | Store | AtomicRMW | CmpXchg | VAArg | Fence => ir.operands(it.holder),
            Call | Invoke if ir.callee_name(it.holder).starts_with(b"llvm.") => {
                ir.passed_arguments(it.holder).unwrap_or_default()
            }
            _ => return self.misplaced(it, "an instruction or an intrinsic that accesses memory"),
        };
        let mut least = 0;
        let fits = self.graph.operands(it.node).chunks(2).all(|pair| {
            let &[place, hints] = pair else { return false };
            let place = self.as_unsigned(place).filter(|&place| place >= least);
            let operand = place.and_then(|place| operands.get(usize::try_from(place).ok()?));
            least = place.unwrap_or(0).saturating_add(1);
            operand.is_some_and(|&operand| self.is_address(operand))
                && self.as_node(hints).is_some_and(|hints| self.are_hints(hints))
        });
        let expected = "the places of pointer operands in rising order, each followed by a tuple in \
                        which different keys have a string or an integer each";
        self.form(it, fits, expected);
    }

    fn is_address(&self, value: ValueId) -> bool {
        self.known_type(value).is_none_or(|ty| self.ir.types.address_space(ty).is_some())
    }

    fn are_hints(&mut self, hints: Md) -> bool {
        let mut keys = IdSet::default();
        !self.first(hints, Role::CacheHints)
            || self.graph.operands(hints).chunks(2).all(|pair| {
                matches!(*pair, [key, value] if self.as_string(key).is_some()
                    && keys.insert(key)
                    && (self.as_string(value).is_some() || self.is_integer(value)))
            })
    }
}
