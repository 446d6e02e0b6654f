//! Where operands come from: the same function, and a place that every path passes.

use super::dominators::Dominators;
use super::{Body, Checker, Rule};
use crate::code::{Constant, Opcode, ValueId};
use crate::module::ValueKind;

impl Checker<'_> {
    #[inline]
    pub(super) fn operand_sources(&mut self, body: &mut Body, block: ValueId, id: ValueId) {
        let ir = self.ir;
        for (index, &operand) in ir.operands(id).iter().enumerate() {
            match ir.kind_of(operand) {
                ValueKind::Metadata(_) => {}
                ValueKind::Constant(constant) if constant.is_data() => {}
                ValueKind::Constant(_) | ValueKind::Global(_) => {
                    self.constant_operand(id, index, operand);
                }
                ValueKind::Instruction(it) if it.block == Some(block) => {
                    if self.opcode(id) == Opcode::Phi || !body.passed.contains(&operand) {
                        self.dominance(body, id, index, [block, block]);
                    }
                }
                _ if ir.function_of(operand) != Some(body.function) => self.stranger(id, operand),
                ValueKind::Instruction(it) => {
                    self.dominance(body, id, index, [it.block.unwrap_or(block), block]);
                }
                ValueKind::Argument(_) | ValueKind::Block(_) => {}
            }
        }
    }

    fn constant_operand(&mut self, id: ValueId, index: usize, operand: ValueId) {
        let ir = self.ir;
        if let Err(cause) = ir.check_same_module(operand, Some(self.module)) {
            let fault =
                format!("has a foreign operand: {}; declare it in this one", cause.message());
            // LLVM's verifier looks only into pointers.
            match ir.types.address_space(ir.type_of(operand)) {
                Some(_) => self.fault(Rule::FOREIGN_OPERAND, id, fault),
                None => self.unreadable(Rule::FOREIGN_OPERAND, id, fault),
            }
        }
        if self.opcode(id).is_call() && index + 1 == ir.operands(id).len() {
            return;
        }
        if let Some(Constant::InlineAsm(_)) = ir.as_constant(operand) {
            self.fault(Rule::CALL, id, "uses inline assembly as a value; it can only be called");
        } else if self.is_intrinsic(operand) && !self.has_attached_call(id) {
            self.intrinsic_as_value(id, operand);
        }
    }

    #[cold]
    fn stranger(&mut self, id: ValueId, operand: ValueId) {
        let ir = self.ir;
        let fault = match ir.function_of(operand) {
            Some(home) => format!(
                "uses {} of {}; a function can only use its own values and blocks",
                self.show_local(operand),
                self.show_holder(home)
            ),
            None => format!(
                "uses {}, which is in no function; insert it, or replace its uses",
                ir.describe_value(operand)
            ),
        };
        self.fault(Rule::FOREIGN_OPERAND, id, fault);
    }

    /// For an operand that is computed in `home`, and is not known to come earlier in `block`.
    fn dominance(
        &mut self,
        body: &mut Body,
        id: ValueId,
        index: usize,
        [home, block]: [ValueId; 2],
    ) {
        let (ir, operand) = (self.ir, self.ir.operands(id)[index]);
        // A phi uses its value at the end of the block that it comes from.
        let incoming = (self.opcode(id) == Opcode::Phi).then(|| ir.companions(id)[index]);
        let is_invoke = self.opcode(operand) == Opcode::Invoke;
        let is_later = home == block && incoming.is_none();
        if !body.has_plain_flow || home == body.entry && !is_invoke && !is_later {
            return;
        }
        let tree = body.dominators.get_or_insert_with(|| Dominators::new(ir, body.entry));
        let place = incoming.unwrap_or(block);
        if !tree.is_reachable(place) {
            return;
        }
        let normal = ir.successor_indices(operand).next().filter(|_| is_invoke);
        let is_available = match normal.map(|index| ir.operands(operand)[index]) {
            Some(normal) => {
                (incoming, block) == (Some(home), normal)
                    || tree.edge_dominates([home, normal], place)
            }
            None => !is_later && tree.dominates(home, place),
        };
        if is_available {
            return;
        }
        let [value, home] = [operand, home].map(|value| self.show_local(value));
        let from = incoming.map(|from| format!(" for block {}", self.show_local(from)));
        let from = from.unwrap_or_default();
        let fault = match () {
            _ if operand == id && is_later => "uses its own result, which only a phi can".into(),
            _ if is_later => format!("uses {value} before it is computed; put that first"),
            _ if is_invoke => format!(
                "uses {value}{from}, but that can be reached without the invoke in block {home} \
                 having returned; give the invoke a block of its own to return to"
            ),
            _ => format!(
                "uses {value}{from}, but that can be reached without passing block {home}, which \
                 computes it; compute it earlier, or pass it through a phi or an alloca"
            ),
        };
        self.fault(Rule::DOMINANCE, id, fault);
    }
}
