//! The fixed kinds of attachment on instructions: where each may be, and the simpler forms.

use super::ranges::Purpose;
use super::{Checker, Role, Site};
use crate::code::{FloatKind, Opcode, TypeFamily, ValueId};
use crate::graph::Md;
use crate::module::KindId;
use crate::schema::Kind;

/// The instructions that can have a kind of attachment. None are listed if all can.
fn opcodes(kind: KindId) -> &'static [Opcode] {
    use Opcode::*;
    match kind {
        KindId::TBAA => &[Load, Store, Call, VAArg, AtomicRMW, CmpXchg],
        KindId::RANGE => &[Load, Call, Invoke],
        KindId::NOALIAS_ADDRSPACE => &[Load, Store, AtomicRMW, CmpXchg, Call],
        KindId::INVARIANT_GROUP => &[Load, Store],
        KindId::NONNULL | KindId::ALIGN => &[Load],
        KindId::DEREFERENCEABLE | KindId::DEREFERENCEABLE_OR_NULL => &[Load, IntToPtr],
        KindId::NOFREE => &[IntToPtr],
        KindId::CAPTURES => &[Store],
        KindId::MMRA => &[Load, Store, AtomicRMW, CmpXchg, Fence, Call, Invoke, CallBr],
        KindId::MEMPROF | KindId::CALLSITE | KindId::CALLEE_TYPE | KindId::ALLOC_TOKEN => {
            &[Call, Invoke, CallBr]
        }
        _ => &[],
    }
}

/// A node as an attachment of one holder.
#[derive(Clone, Copy)]
pub(super) struct Attached {
    pub(super) holder: ValueId,
    pub(super) kind: KindId,
    pub(super) node: Md,
}

impl Attached {
    pub(super) fn site(self) -> Site {
        Site::Attachment(self.holder, self.kind)
    }
}

impl Checker<'_> {
    pub(super) fn instruction_attachment(&mut self, holder: ValueId, kind: KindId, node: Md) {
        let it = Attached { holder, kind, node };
        self.place(it);
        if self.is_stand_in(node) {
            return;
        }
        let operands = self.graph.operands(node);
        let only = if let &[only] = operands { only } else { None };
        match kind {
            KindId::TBAA => self.tbaa_tag(node, self.is_read(holder)),
            KindId::PROF => self.instruction_profile(it),
            KindId::RANGE => self.ranges(it, Purpose::Values),
            KindId::NOALIAS_ADDRSPACE => self.ranges(it, Purpose::AddressSpaces),
            KindId::ALIAS_SCOPE | KindId::NOALIAS => self.scope_list(node),
            KindId::ACCESS_GROUP => self.access_groups(node),
            KindId::MEMPROF => self.allocations(node),
            KindId::CALLSITE => self.call_stack(node),
            KindId::FPMATH => {
                self.form(it, self.is_accuracy(only), "one float that is finite and above 0");
            }
            KindId::NONNULL | KindId::NOFREE => {
                self.form(it, operands.is_empty(), "an empty tuple")
            }
            KindId::DEREFERENCEABLE | KindId::DEREFERENCEABLE_OR_NULL => {
                self.form(it, self.as_width(only, 64).is_some(), "one i64");
            }
            KindId::ALIGN => {
                let fits =
                    self.as_width(only, 64).is_some_and(|n| n.is_power_of_two() && n <= 1 << 32);
                self.form(it, fits, "one i64 that is a power of 2, up to 2^32");
            }
            KindId::ALLOC_TOKEN => {
                let fits =
                    matches!(operands, &[a, b] if self.is(a, Kind::String) && self.is_integer(b));
                self.form(it, fits, "a string and an integer");
            }
            KindId::CAPTURES => self.captures(it),
            KindId::ANNOTATION => self.annotation(it),
            KindId::CALLEE_TYPE => self.since(22, |this| this.callee_types(it)),
            KindId::MMRA => self.relaxations(it),
            _ => self.later_attachment(it),
        }
    }

    fn place(&mut self, it: Attached) {
        let (opcode, allowed) = (self.opcode(it.holder), opcodes(it.kind));
        if !allowed.is_empty() && !allowed.contains(&opcode) && opcode != Opcode::Unknown {
            let words = allowed.iter().map(|opcode| opcode.name());
            return self.misplaced(it, &Vec::from_iter(words).join(", "));
        }
        let result = || self.known_type(it.holder);
        let is_float = |ty| self.ir.types.family(ty) == Some(TypeFamily::Float);
        let only = match it.kind {
            KindId::FPMATH if result().is_some_and(|ty| !is_float(ty)) => "a floating-point result",
            KindId::NONNULL
            | KindId::ALIGN
            | KindId::NOFREE
            | KindId::DEREFERENCEABLE
            | KindId::DEREFERENCEABLE_OR_NULL
                if result().is_some_and(|ty| !self.is_pointer(ty)) =>
            {
                "a result that is a pointer"
            }
            KindId::CAPTURES if !self.stores_pointer(it.holder) => "storing a pointer",
            _ => return,
        };
        self.misplaced(it, only);
    }

    #[cold]
    pub(super) fn misplaced(&mut self, it: Attached, only: &str) {
        let attachment = self.show_attachment(it.holder, it.kind);
        report!(
            self,
            ATTACHMENT_PLACE,
            it.site(),
            "{attachment} is out of place; it is only for {only}"
        );
    }

    /// Reports a node whose operands are not the `expected` ones, unless it `fits`.
    pub(super) fn form(&mut self, it: Attached, fits: bool, expected: &str) {
        if !fits {
            report!(
                self,
                ATTACHMENT_FORM,
                it.site(),
                "{} is {}; expected {expected}",
                self.show_attachment(it.holder, it.kind),
                self.show_contents(it.node)
            );
        }
    }

    /// Reports each operand that is not admitted, the first time that the node has the role.
    pub(super) fn each(
        &mut self,
        it: Attached,
        role: Role,
        expected: &str,
        admits: impl Fn(&mut Self, Option<Md>) -> bool,
    ) {
        if self.first(it.node, role) {
            for (index, &operand) in self.graph.operands(it.node).iter().enumerate() {
                if !admits(self, operand) {
                    self.wrong_entry(it, index, expected);
                }
            }
        }
    }

    #[cold]
    fn wrong_entry(&mut self, it: Attached, index: usize, expected: &str) {
        report!(
            self,
            ATTACHMENT_FORM,
            Site::Operand(it.node, index),
            "{} lists {}; expected {expected}",
            self.show_attachment(it.holder, it.kind),
            self.show(self.graph.operands(it.node)[index])
        );
    }

    fn is_accuracy(&self, md: Option<Md>) -> bool {
        let float = md.and_then(|md| self.ir.float_in(self.ir.value_in(md)?));
        float.filter(|float| float.kind() == FloatKind::Float).is_some_and(|float| {
            let value = f32::from_bits(float.bits() as u32);
            value.is_finite() && value > 0.0
        })
    }

    fn stores_pointer(&self, store: ValueId) -> bool {
        let stored = self.ir.operands(store).first().filter(|_| !self.is_opaque(store));
        stored.and_then(|&value| self.known_type(value)).is_none_or(|ty| self.is_pointer(ty))
    }

    fn captures(&mut self, it: Attached) {
        const COMPONENTS: [&[u8]; 4] =
            [b"address", b"address_is_null", b"provenance", b"read_provenance"];
        let expected = "'address', 'address_is_null', 'provenance' or 'read_provenance'";
        self.form(it, !self.graph.operands(it.node).is_empty(), expected);
        self.each(it, Role::Captures, expected, |this, md| {
            this.as_string(md).is_some_and(|text| COMPONENTS.contains(&text))
        });
    }

    fn annotation(&mut self, it: Attached) {
        let is_tuple = self.graph.kind(it.node) == Kind::Tuple;
        let expected = "a string or a tuple of strings";
        self.form(it, is_tuple && !self.graph.operands(it.node).is_empty(), expected);
        if is_tuple {
            self.each(it, Role::Annotation, expected, |this, md| match md {
                Some(tuple) if this.is(md, Kind::Tuple) => {
                    !this.first(tuple, Role::Strings)
                        || this.graph.operands(tuple).iter().all(|&md| this.is(md, Kind::String))
                }
                _ => this.is(md, Kind::String),
            });
        }
    }

    fn callee_types(&mut self, it: Attached) {
        let expected = "a type name that ends in '.generalized', after a 0 up to LLVM 22 and alone from LLVM 23";
        self.each(it, Role::CalleeTypes, expected, |this, md| {
            let name = match this.as_node(md).map(|md| this.graph.operands(md)) {
                Some(&[offset, name]) if this.as_unsigned(offset) == Some(0) => name,
                Some(&[name]) if this.standard.admits(23) => name,
                _ => None,
            };
            this.as_string(name).is_some_and(|name| name.ends_with(b".generalized"))
        });
    }

    /// `!mmra`: one memory-model relaxation tag, or a list of them.
    fn relaxations(&mut self, it: Attached) {
        let is_tag = |this: &mut Self, md: Option<Md>| {
            let operands =
                md.filter(|_| this.is(md, Kind::Tuple)).map(|md| this.graph.operands(md));
            matches!(operands, Some(&[a, b]) if this.is(a, Kind::String) && this.is(b, Kind::String))
        };
        if self.graph.kind(it.node) != Kind::Tuple {
            self.form(it, false, "a tuple");
        } else if !is_tag(self, Some(it.node)) {
            self.each(it, Role::Relaxations, "a pair of strings", is_tag);
        }
    }
}
