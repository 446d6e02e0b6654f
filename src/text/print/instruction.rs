//! Instructions, by shape. Constant expressions share the shapes that they have.

use super::Printer;
use crate::code::{Access, Align, AtomicOrdering, AttributeIndex, Call, Convention, Detail};
use crate::code::{Constant, Integer, Opcode, Operator, OperatorFlags, Shape, SyncScope};
use crate::code::{TypeId, TypeKind, ValueId, write_quoted};

/// What starts each further line of an `invoke`, a `callbr` or a `landingpad`.
const CONTINUATION: &str = "\n          ";

impl Printer<'_> {
    /// Writes an instruction with its attachments.
    #[inline]
    pub(super) fn instruction(&mut self, id: ValueId) {
        self.code(id);
        self.attachments(id, ", ");
    }

    /// Writes an instruction up to its attachments.
    pub(super) fn code(&mut self, id: ValueId) {
        let ir = self.ir;
        let Some(own) = ir.as_instruction(id) else { return };
        let operator = self.adaptation.operator(id, own.operator);
        if ir.type_of(id) != TypeId::VOID {
            self.symbol("%", id);
            self.put(" = ");
        }
        if let Detail::Opaque(_) = operator.detail
            && let Some(opaque) = ir.opaque(id)
        {
            return self.opaque(id, opaque, false);
        }
        self.operator(operator);
        if !matches!(operator.opcode, Opcode::Unreachable | Opcode::Fence) {
            self.put(" ");
        }
        match operator.opcode.shape() {
            Shape::Call => ir
                .details
                .call(operator.detail)
                .into_iter()
                .for_each(|it| self.call(id, operator, it)),
            Shape::Alloca => self.alloca(id, operator.detail),
            Shape::Phi => self.phi(id),
            Shape::LandingPad => self.landing_pad(id, operator.flags),
            shape => self.control(id, operator, shape),
        }
    }

    /// Writes the opcode with the words that qualify it.
    #[inline]
    pub(super) fn operator(&mut self, Operator { opcode, flags, detail }: Operator) {
        if flags & OperatorFlags::ANY_TAIL != OperatorFlags::NONE {
            let tail = OperatorFlags::TAILS.iter().find(|tail| flags.contains(tail.1));
            self.word(tail.map_or("", |tail| tail.0));
        }
        self.put(opcode.word());
        if let (Opcode::Load | Opcode::Store, Detail::Access(access)) = (opcode, detail)
            && access.ordering != AtomicOrdering::NotAtomic
        {
            self.put(" atomic");
        }
        flags.words().for_each(|word| self.next_word(word));
        match (opcode, detail) {
            (_, Detail::Predicate(predicate)) => self.next_word(predicate.word()),
            (Opcode::AtomicRMW, Detail::Access(access)) => self.next_word(access.update.word()),
            _ => {}
        }
    }

    /// Writes the operands of the shapes that compute or access something, and their detail.
    #[inline]
    pub(super) fn operation(&mut self, id: ValueId, operator: Operator, is_constant: bool) {
        let (ir, shape) = (self.ir, operator.opcode.shape());
        let (ty, operands) = (ir.type_of(id), ir.operands(id));
        let first_type = match operator.detail {
            Detail::Address(source) => Some(source),
            _ => (shape == Shape::Load).then_some(ty),
        };
        if let Some(ty) = first_type {
            self.ty(ty);
            self.put(", ");
        }
        match (shape, operands) {
            (Shape::Binary(_) | Shape::Compare, &[left, right])
                if !is_constant && ir.types.same(ir.type_of(left), ir.type_of(right)) =>
            {
                self.typed_value(left);
                self.put(", ");
                self.value(right);
            }
            _ => self.typed_values(operands),
        }
        match (shape, operator.detail) {
            (Shape::Cast(_) | Shape::VaArg, _) => {
                self.put(if shape == Shape::VaArg { ", " } else { " to " });
                self.ty(ty);
            }
            (_, Detail::Access(access)) => self.access(access, shape == Shape::CmpXchg),
            (_, Detail::Mask(mask)) => self.mask(mask),
            (_, detail) => ir.details.indices(detail).iter().for_each(|&index| {
                self.put(", ");
                self.number(index);
            }),
        }
    }

    #[inline]
    fn access(&mut self, access: Access, can_fail: bool) {
        if access.ordering != AtomicOrdering::NotAtomic {
            if access.scope != SyncScope::SYSTEM {
                self.put(" syncscope(");
                write_quoted(&mut self.out, self.ir.details.scope_name(access.scope));
                self.put(")");
            }
            self.next_word(access.ordering.word());
            self.next_word(if can_fail { access.failure.word() } else { "" });
        }
        self.alignment(", align ", access.align);
    }

    #[inline]
    pub(super) fn alignment(&mut self, start: &str, align: Option<Align>) {
        if let Some(align) = align {
            self.put(start);
            self.number(align.bytes());
        }
    }

    /// Unlike any other vector, a mask is never written as a `splat`.
    fn mask(&mut self, mask: ValueId) {
        let ir = self.ir;
        self.put(", ");
        let Some((length, false)) =
            ir.types.lanes(ir.type_of(mask)).filter(|_| !ir.is_uniform(mask))
        else {
            return self.typed_value(mask);
        };
        self.ty(ir.type_of(mask));
        self.put(" <");
        self.joined(0..length, |printer, index| {
            printer.put("i32 ");
            match ir.mask_element(mask, index).flatten() {
                Some(lane) => printer.number(lane),
                None => printer.put("poison"),
            }
        });
        self.put(">");
    }

    fn alloca(&mut self, id: ValueId, detail: Detail) {
        let ir = self.ir;
        let (Detail::Allocation(ty, align), &[count]) = (detail, ir.operands(id)) else { return };
        self.ty(ty);
        let is_one = matches!(ir.as_constant(count), Some(Constant::Integer(Integer::Small(1))));
        if !is_one || ir.type_of(count) != TypeId::I32 {
            self.put(", ");
            self.typed_value(count);
        }
        self.alignment(", align ", align);
        if let Some(space @ 1..) = ir.types.address_space(ir.type_of(id)) {
            self.put(format!(", addrspace({space})"));
        }
    }

    fn phi(&mut self, id: ValueId) {
        let ir = self.ir;
        self.ty(ir.type_of(id));
        self.put(" ");
        self.joined(ir.operands(id).iter().zip(ir.companions(id)), |printer, (&value, &block)| {
            printer.put("[ ");
            printer.value(value);
            printer.put(", ");
            printer.value(block);
            printer.put(" ]");
        });
    }

    fn landing_pad(&mut self, id: ValueId, flags: OperatorFlags) {
        let ir = self.ir;
        self.ty(ir.type_of(id));
        if flags.contains(OperatorFlags::CLEANUP) {
            self.put(CONTINUATION);
            self.put("cleanup");
        }
        for &clause in ir.operands(id) {
            let is_filter = matches!(ir.types[ir.type_of(clause)], TypeKind::Array { .. });
            self.put(CONTINUATION);
            self.put(if is_filter { "filter " } else { "catch " });
            self.typed_value(clause);
        }
    }

    /// Writes the operands of a terminator or a pad, and passes any other shape on.
    #[inline]
    fn control(&mut self, id: ValueId, operator: Operator, shape: Shape) {
        let ir = self.ir;
        match (shape, ir.operands(id)) {
            (Shape::Return, []) => self.put("void"),
            (Shape::Branch, &[condition, otherwise, then]) => {
                self.typed_values(&[condition, then, otherwise]);
            }
            (Shape::Switch, operands @ [_, _, ..]) => {
                self.typed_values(&operands[..2]);
                self.put(" [");
                for (&block, &case) in operands.iter().zip(ir.companions(id)).skip(2) {
                    self.put("\n    ");
                    self.typed_values(&[case, block]);
                }
                self.put("\n  ]");
            }
            (Shape::IndirectBranch, &[address, ref blocks @ ..]) => {
                self.typed_value(address);
                self.put(",");
                self.bracketed(blocks);
            }
            (Shape::Pad, &[ref arguments @ .., parent]) => {
                self.put("within ");
                self.value(parent);
                self.bracketed(arguments);
            }
            (Shape::CatchSwitch, &[parent, ref blocks @ ..]) => {
                let unwinds = usize::from(operator.flags.contains(OperatorFlags::UNWINDS));
                let (unwind, handlers) = blocks.split_at(unwinds.min(blocks.len()));
                self.put("within ");
                self.value(parent);
                self.bracketed(handlers);
                self.unwind(unwind);
            }
            (Shape::CatchReturn | Shape::CleanupReturn, &[pad, ref block @ ..]) => {
                self.put("from ");
                self.value(pad);
                if shape == Shape::CleanupReturn {
                    return self.unwind(block);
                }
                self.put(" to ");
                self.typed_values(block);
            }
            _ => self.operation(id, operator, false),
        }
    }

    fn bracketed(&mut self, values: &[ValueId]) {
        self.put(" [");
        self.typed_values(values);
        self.put("]");
    }

    /// `block` has one or none.
    fn unwind(&mut self, block: &[ValueId]) {
        self.put(if block.is_empty() { " unwind to caller" } else { " unwind " });
        self.typed_values(block);
    }

    /// Writes a convention and a space, unless it is C's.
    #[inline]
    pub(super) fn convention(&mut self, convention: Convention) {
        if convention == Convention::C {
            return;
        }
        match convention.word() {
            // LLVM has a second space after these.
            Some(word) if word.starts_with("avr_") => self.put(format!("{word}  ")),
            Some(word) => self.word(word),
            None => self.word(format!("cc{}", convention.number())),
        }
    }

    /// The address space of a function or a callee, unless a reader would assume it.
    #[inline]
    pub(super) fn code_space(&self, pointer: ValueId, within: ValueId) -> Option<u32> {
        let ir = self.ir;
        let space = ir.types.address_space(ir.type_of(pointer)).unwrap_or(0);
        let usual = ir.module_of(within).map(|module| ir.module(module).layout.code_space());
        (space != 0 || usual != Some(0)).then_some(space)
    }

    fn call(&mut self, id: ValueId, operator: Operator, call: &Call) {
        let (ir, operands) = (self.ir, self.adaptation.call_operands(self.ir, id));
        let ([arguments, inputs, blocks], callee) =
            (call.split(operands), operands[operands.len() - 1]);
        let Ok((result, _, variadic)) = ir.types.signature(call.signature) else { return };
        self.convention(call.convention);
        self.attributes(ir.attributes.at(call.attributes, AttributeIndex::Result));
        if let Some(space) =
            self.code_space(callee, id).filter(|_| operator.opcode != Opcode::CallBr)
        {
            self.word(format!("addrspace({space})"));
        }
        self.ty(if variadic { call.signature } else { result });
        self.put(" ");
        self.value(callee);
        self.put("(");
        self.joined(arguments.iter().zip(0..), |printer, (&argument, index)| {
            printer.ty(ir.type_of(argument));
            printer.put(" ");
            printer.attributes(ir.attributes.at(call.attributes, AttributeIndex::Parameter(index)));
            printer.value(argument);
        });
        let caller = || ir.types.signature(ir.as_global(ir.function_of(id)?)?.value_type).ok();
        if operator.flags.contains(OperatorFlags::MUST_TAIL) && caller().is_some_and(|it| it.2) {
            self.put(if arguments.is_empty() { "..." } else { ", ..." });
        }
        self.put(")");
        self.group_in(self.ir.function_of(id), call.attributes);
        self.bundles(call, inputs);
        if let [normal, others @ ..] = blocks {
            self.put(CONTINUATION);
            self.put("to ");
            self.typed_value(*normal);
            match operator.opcode {
                Opcode::Invoke => self.unwind(others),
                _ => self.bracketed(others),
            }
        }
    }

    fn bundles(&mut self, call: &Call, mut inputs: &[ValueId]) {
        if call.bundles.is_empty() {
            return;
        }
        self.put(" [ ");
        self.joined(&call.bundles, |printer, bundle| {
            write_quoted(&mut printer.out, &bundle.tag);
            printer.put("(");
            printer.typed_values(inputs.split_off(..bundle.inputs as usize).unwrap_or_default());
            printer.put(")");
        });
        self.put(" ]");
    }

    #[inline]
    pub(super) fn is_relocation(&self, id: ValueId) -> bool {
        self.ir.as_call(id).is_some()
            && self.ir.callee_name(id).starts_with(b"llvm.experimental.gc.relocate")
    }

    /// Writes the comment in which LLVM names the two pointers of a `gc.relocate`.
    #[inline]
    pub(super) fn relocation_comment(&mut self, id: ValueId) {
        if self.is_relocation(id)
            && let Some(pointers) = self.relocated(id)
        {
            self.put(" ; (");
            self.joined(pointers, |printer, pointer| match pointer {
                Some(pointer) => printer.value(pointer),
                None => printer.put("undef"),
            });
            self.put(")");
        }
    }

    fn relocated(&self, id: ValueId) -> Option<[Option<ValueId>; 2]> {
        let ir = self.ir;
        let &[mut token, base, derived, _] = ir.operands(id) else { return None };
        if ir.as_constant(token).is_some() {
            return Some([None; 2]);
        }
        if ir.nominal_opcode(token) == Opcode::LandingPad {
            token = ir.terminator(ir.predecessors(ir.as_instruction(token)?.block?).next()?)?;
        }
        let statepoint = ir.as_call(token)?;
        let [mut live, mut inputs, _] = statepoint.split(ir.operands(token));
        for bundle in &statepoint.bundles {
            let own = inputs.split_off(..bundle.inputs as usize)?;
            live = if *bundle.tag == *b"gc-live" { own } else { live };
        }
        let pointer = |index| live.get(usize::try_from(ir.uniform_number(index)?).ok()?).copied();
        Some([Some(pointer(base)?), Some(pointer(derived)?)])
    }
}
