//! Takes each instruction to the rules of its opcode, and has the shortest of those.

use super::{Body, Checker, Rule};
use crate::code::{Opcode, Shape, TypeId, ValueId};
use crate::error::Shown;
use crate::hash::IdSet;
use crate::module::Source;

impl Checker<'_> {
    #[inline]
    pub(super) fn instruction_code(&mut self, body: &mut Body, block: ValueId, id: ValueId) {
        let Some(instruction) = self.ir.as_instruction(id) else { return };
        let is_unedited = |source: &Source| source.origin(id).is_some() && !source.is_edited(id);
        let (operator, is_as_read) = (instruction.operator, self.source.is_some_and(is_unedited));
        if !is_as_read {
            self.unknown_parts(id);
        }
        if operator.opcode != Opcode::Unknown {
            self.operand_sources(body, block, id);
            // The reader has checked the operands, so only an edit spoils them.
            if is_as_read || self.operands_suit(id) {
                match operator.opcode.shape() {
                    Shape::Return => self.return_type(body.function, id),
                    Shape::Switch => self.cases(id),
                    Shape::Call => self.call_code(body.function, id),
                    Shape::Phi | Shape::Plain(3) => self.chosen_token(id),
                    _ => self.memory(id, operator),
                }
                self.exceptions(body, block, id, operator);
            }
        }
        if self.ir.type_of(id) != TypeId::VOID {
            body.passed.insert(id);
        }
    }

    fn operands_suit(&mut self, id: ValueId) -> bool {
        let Err(cause) = self.ir.check_operands(id) else { return true };
        if self.ir.operands(id).iter().chain([&id]).all(|&it| self.known_type(it).is_some()) {
            self.fault(Rule::OPERAND_TYPE, id, format!("is ill-typed: {}", cause.message()));
        }
        false
    }

    fn return_type(&mut self, function: ValueId, id: ValueId) {
        let (ir, types) = (self.ir, &self.ir.types);
        let signature = self.known_global(function).map(|it| types.signature(it.value_type));
        let Some(Ok((expected, ..))) = signature else { return };
        let given = ir.operands(id).first().map_or(TypeId::VOID, |&value| ir.type_of(value));
        if !types.same(given, expected) && given != TypeId::UNKNOWN {
            let fault = format!(
                "returns {}; expected {}, as the function's type says",
                types.shown(given),
                types.shown(expected)
            );
            self.fault(Rule::RETURN_TYPE, id, fault);
        }
    }

    fn cases(&mut self, switch: ValueId) {
        let (ir, mut seen) = (self.ir, IdSet::default());
        let repeated = ir.companions(switch).iter().skip(2).filter(|&&case| !seen.insert(case));
        for integer in repeated.filter_map(|&case| ir.integer_in(case)) {
            let mut digits = Vec::new();
            integer.write_decimal(&mut digits);
            let fault = format!("has case {} twice; expected each number once", Shown(&digits));
            self.fault(Rule::DUPLICATE_CASE, switch, fault);
        }
    }

    fn chosen_token(&mut self, id: ValueId) {
        if self.ir.type_of(id) == TypeId::TOKEN {
            let fault = "chooses between tokens; use a token only where its one source is known";
            self.fault(Rule::TOKEN, id, fault);
        }
    }
}
