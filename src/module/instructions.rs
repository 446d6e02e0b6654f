//! Instructions: making, placing and editing them.

use super::{Block, Ir, List, RecordId, Value, ValueKind};
use crate::arena::Chain;
use crate::code::{Call, Detail, Opcode, Operator, OperatorFlags, Shape, TypeId, ValueId};
use crate::error::Result;
use crate::graph::Md;

#[derive(Debug)]
pub(crate) struct Instruction {
    pub(crate) operator: Operator,
    pub(crate) block: Option<ValueId>,
    /// The `!dbg` attachment, apart from the others because nearly every instruction has one.
    pub(super) location: Option<Md>,
    pub(super) attachments: List,
    /// The records just before it.
    pub(crate) records: Chain<RecordId>,
}

/// What an instruction is made from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Parts<'a> {
    pub(crate) operator: Operator,
    /// The result's type, where nothing else implies it: for a cast, an `alloca`, a `load`, a
    /// `phi`, a `va_arg`, a `landingpad` and an opaque instruction. Ignored otherwise.
    pub(crate) ty: TypeId,
    pub(crate) operands: &'a [ValueId],
    /// See [`Ir::companions`].
    pub(crate) companions: &'a [ValueId],
}

/// A place between instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub(crate) block: ValueId,
    /// The instruction after the place, or none at the end of the block.
    pub(crate) before: Option<ValueId>,
    /// Whether the place is ahead of the records that precede `before`, not behind them.
    pub(crate) ahead_of_records: bool,
}

impl<'a> Parts<'a> {
    /// For an instruction whose operands imply its type.
    #[inline]
    pub(crate) fn new(operator: impl Into<Operator>, operands: &'a [ValueId]) -> Self {
        Parts { operator: operator.into(), ty: TypeId::VOID, operands, companions: &[] }
    }

    #[inline]
    #[must_use]
    pub(crate) fn of_type(self, ty: TypeId) -> Self {
        Parts { ty, ..self }
    }
}

impl Place {
    #[inline]
    pub(crate) fn end_of(block: ValueId) -> Place {
        Place { block, before: None, ahead_of_records: false }
    }
}

impl Instruction {
    #[inline]
    pub(super) fn new(operator: Operator) -> Instruction {
        let (block, location, attachments, records) = Default::default();
        Instruction { operator, block, location, attachments, records }
    }
}

impl Ir {
    /// Refuses a place that has gone.
    #[inline]
    pub(crate) fn check_place(&self, place: Place) -> Result<()> {
        ensure!(self.has_value(place.block), "the block to insert into has been deleted");
        self.block(place.block)?;
        if let Some(before) = place.before {
            let there =
                self.has_value(before) && self.instruction(before)?.block == Some(place.block);
            ensure!(there, "the instruction to insert before has left its block");
        }
        Ok(())
    }

    /// Makes an instruction at `place`, or a loose one, if its operands suit it.
    #[inline]
    pub(crate) fn add_instruction(
        &mut self,
        parts: Parts<'_>,
        name: &[u8],
        place: Option<Place>,
    ) -> Result<ValueId> {
        // A typed pointer that the caller gives is kept.
        let ty = self
            .result_type(parts)
            .map(|ty| if self.types.untyped(parts.ty) == ty { parts.ty } else { ty })?;
        if let Some(place) = place {
            self.check_place(place)?;
            let function = self.function_of(place.block);
            self.check_operands_fit(parts.operands, function)?;
            self.check_operands_fit(parts.companions, function)?;
        }
        let name = self.usable_name(ty, name)?;
        let id = self.new_instruction(parts.of_type(ty))?;
        if let Some(place) = place {
            self.link_instruction(id, place);
            self.block_mut(place.block).edited = true;
        }
        self.give_name(id, name);
        Ok(id)
    }

    #[inline]
    pub(super) fn new_instruction(&mut self, parts: Parts<'_>) -> Result<ValueId> {
        let instruction = ValueKind::Instruction(Instruction::new(parts.operator));
        let id = self.values.insert(Value::new(parts.ty, instruction))?;
        self.push_operands(id, parts.operands, parts.companions)?;
        Ok(id)
    }

    /// A loose copy of an instruction, with its attachments and without its name.
    pub(crate) fn clone_instruction(&mut self, id: ValueId) -> Result<ValueId> {
        let mut operator = self.instruction(id)?.operator;
        let (operands, companions) = (self.operands(id).to_vec(), self.companions(id).to_vec());
        match &mut operator.detail {
            Detail::Opaque(text) => *text = self.opaques.insert(self.opaques[*text].clone())?,
            Detail::Room(room) => *room = operands.len() as u32,
            _ => {}
        }
        let parts =
            Parts { operator, ty: self.type_of(id), operands: &operands, companions: &companions };
        let copy = self.new_instruction(parts)?;
        for (kind, node) in Vec::from_iter(self.attachments(id)) {
            self.set_attachment(copy, kind, Some(node))?;
        }
        Ok(copy)
    }

    /// Refuses operands that the text of `function` could not name.
    #[inline]
    pub(crate) fn check_operands_fit(
        &self,
        operands: &[ValueId],
        function: Option<ValueId>,
    ) -> Result<()> {
        for &operand in operands.iter().filter(|operand| !operand.is_permanent()) {
            match self.function_of(operand) {
                Some(owner) => ensure!(
                    function.is_none_or(|function| function == owner),
                    "{} belongs to another function",
                    self.describe_value(operand)
                ),
                None => {
                    self.check_same_module(operand, function.and_then(|f| self.module_of(f)))?
                }
            }
        }
        Ok(())
    }

    /// Puts a loose instruction at a place. Its operands are for the checker to judge, since a
    /// copy gets its own only afterwards.
    pub(crate) fn insert_instruction(&mut self, id: ValueId, place: Place) -> Result<()> {
        let loose = self.instruction(id)?.block.is_none();
        ensure!(loose, "{} is already in a block", self.describe_value(id));
        self.check_place(place)?;
        self.link_instruction(id, place);
        self.touch(id);
        self.enter_symbols(id);
        // It may have been given a number in its name, or have lost its own.
        self.touch_users(id);
        Ok(())
    }

    #[inline]
    pub(super) fn link_instruction(&mut self, id: ValueId, place: Place) {
        let Block { instructions, records: trailing, .. } = *self.block_mut(place.block);
        self.block_mut(place.block).instructions =
            instructions.insert(&mut self.values, id, place.before);
        self.instruction_mut(id).block = Some(place.block);
        match place.before {
            Some(next) if !place.ahead_of_records => self.move_records(next, id),
            // Nothing may follow a terminator, so it takes the trailing records in any case.
            None if trailing.first.is_some()
                && (!place.ahead_of_records || self.nominal_opcode(id).is_terminator()) =>
            {
                self.move_records(place.block, id);
            }
            _ => {}
        }
    }

    /// Takes an instruction out of its block. Its records stay behind.
    pub(crate) fn unlink_instruction(&mut self, id: ValueId) -> Result<()> {
        let block = self.instruction(id)?.block;
        let block = block.ok_or_else(|| misuse!("{} is in no block", self.describe_value(id)))?;
        self.forget_origin(id);
        self.touch(id);
        self.touch_users(id);
        self.move_records(id, self.links(id).next.unwrap_or(block));
        self.leave_symbols(id);
        let instructions = self.block_mut(block).instructions.remove(&mut self.values, id);
        self.block_mut(block).instructions = instructions;
        self.instruction_mut(id).block = None;
        Ok(())
    }

    /// What an instruction does. An error, with its position, for an opaque one.
    #[inline]
    pub(crate) fn operator(&self, id: ValueId) -> Result<Operator> {
        let operator = self.instruction(id)?.operator;
        if operator.opcode == Opcode::Unknown {
            self.check_understood(id)?;
        }
        Ok(operator)
    }

    /// The operator of an instruction that has to have one of these opcodes.
    #[inline]
    pub(crate) fn operator_of(&self, id: ValueId, opcodes: &[Opcode]) -> Result<Operator> {
        match self.as_instruction(id).map(|_| self.operator(id)).transpose()? {
            Some(operator) if opcodes.contains(&operator.opcode) => Ok(operator),
            _ => {
                let names = Vec::from_iter(opcodes.iter().map(|opcode| opcode.name())).join(" or ");
                let article = if names.starts_with(['a', 'e', 'i', 'o']) { "an" } else { "a" };
                Err(self.unexpected(id, &format!("{article} {names} instruction")))
            }
        }
    }

    /// The flags that an instruction may have, given its type.
    #[inline]
    pub(crate) fn possible_flags(&self, opcode: Opcode, result: TypeId) -> OperatorFlags {
        let by_type = matches!(opcode, Opcode::Phi | Opcode::Select | Opcode::Call);
        match by_type && !self.types.is_made_of_floats(result) {
            true => opcode.flags() & !OperatorFlags::FAST,
            false => opcode.flags(),
        }
    }

    /// Makes the flags among `mask` those of `flags`.
    pub(crate) fn set_flags(
        &mut self,
        id: ValueId,
        mask: OperatorFlags,
        flags: OperatorFlags,
    ) -> Result<()> {
        let operator = self.operator(id)?;
        ensure!(
            self.possible_flags(operator.opcode, self.type_of(id)).contains(mask),
            "{} cannot have such a flag",
            self.describe_value(id)
        );
        self.store_operator(
            id,
            Operator { flags: operator.flags & !mask | flags & mask, ..operator },
        );
        Ok(())
    }

    /// Changes an instruction's detail to another of the same sort. For a call, see
    /// [`Ir::edit_call`].
    pub(crate) fn set_detail(&mut self, id: ValueId, detail: Detail) -> Result<()> {
        let operator = self.operator(id)?;
        let alike = std::mem::discriminant(&detail) == std::mem::discriminant(&operator.detail);
        ensure!(alike, "{} has no such property", self.describe_value(id));
        self.store_operator(id, Operator { detail, ..operator });
        Ok(())
    }

    /// The type that a value works on besides its own: what an `alloca` makes room for, what a
    /// `getelementptr` indexes, a call's signature, or the type of a global's content.
    pub(crate) fn element_type(&self, value: ValueId) -> Result<TypeId> {
        self.check_understood(value)?;
        let operator =
            self.as_instruction(value).map(|it| it.operator).or(self.expression_in(value));
        let ty = match operator.map(|operator| operator.detail) {
            Some(Detail::Allocation(ty, _) | Detail::Address(ty)) => Some(ty),
            Some(detail) => self.details.call(detail).map(|call| call.signature),
            None => self.as_global(value).map(|global| global.value_type),
        };
        ty.ok_or_else(|| self.unexpected(value, "an alloca, a getelementptr, a call or a global"))
    }

    /// Changes the one type that an instruction's text gives besides those of its operands: its
    /// [`Ir::element_type`], or else that of its result. The operands have to suit it, and a
    /// result that is in use keeps its type.
    pub(crate) fn set_given_type(&mut self, id: ValueId, ty: TypeId) -> Result<()> {
        let (mut operator, old) = (self.operator(id)?, self.type_of(id));
        let mut given = old;
        match (&mut operator.detail, operator.opcode.shape()) {
            (Detail::Allocation(own, _) | Detail::Address(own), _) => *own = ty,
            (detail @ Detail::Call(_), _) => {
                *detail = self.details.of_call(&Call { signature: ty, ..self.call(id)?.clone() });
            }
            (_, Shape::Cast(_) | Shape::Load | Shape::Phi | Shape::VaArg | Shape::LandingPad) => {
                given = ty
            }
            _ => {
                return Err(misuse!("the operands of {} decide its type", self.describe_value(id)));
            }
        }
        let (operands, companions) = (self.operands(id).to_vec(), self.companions(id).to_vec());
        let new = self.result_type(Parts {
            operator,
            ty: given,
            operands: &operands,
            companions: &companions,
        })?;
        let is_free = self.users(id).next().is_none() && self.wrapper_of(id).is_none();
        ensure!(
            self.types.same(old, new) || is_free && (new != TypeId::VOID || !self.has_name(id)),
            "{} is in use or has a name, so its result stays of type {}",
            self.describe_value(id),
            self.types.shown(old)
        );
        operator.flags = operator.flags & self.possible_flags(operator.opcode, new);
        (self.values[id].ty, self.instruction_mut(id).operator) = (new, operator);
        self.touch(id);
        Ok(())
    }

    fn store_operator(&mut self, id: ValueId, operator: Operator) {
        if std::mem::replace(&mut self.instruction_mut(id).operator, operator) != operator {
            self.touch(id);
        }
    }

    /// What a `call`, an `invoke` or a `callbr` says. `None` for any other value, and for an
    /// opaque one.
    #[inline]
    pub(crate) fn as_call(&self, id: ValueId) -> Option<&Call> {
        self.details.call(self.as_instruction(id)?.operator.detail)
    }

    #[inline]
    pub(crate) fn call(&self, id: ValueId) -> Result<&Call> {
        self.check_understood(id)?;
        self.as_call(id).ok_or_else(|| self.unexpected(id, "a call"))
    }

    /// Changes a call's convention or attributes. What says how to read its operands stays.
    pub(crate) fn edit_call(&mut self, id: ValueId, edit: impl FnOnce(&mut Call)) -> Result<()> {
        let old = self.call(id)?;
        let mut new = old.clone();
        edit(&mut new);
        let new = Call { convention: new.convention, attributes: new.attributes, ..old.clone() };
        let detail = self.details.of_call(&new);
        self.set_detail(id, detail)
    }

    /// What a call calls, also for an opaque one whose text shows that.
    pub(crate) fn callee(&self, id: ValueId) -> Result<ValueId> {
        match self.opaque(id).and_then(|opaque| opaque.callee) {
            Some(index) => Ok(self.operands(id)[index as usize]),
            None => self.call(id).map(|_| self.operands(id)[self.operands(id).len() - 1]),
        }
    }

    /// The name of the global that a call calls directly. Empty for any other value.
    #[inline]
    pub(crate) fn callee_name(&self, id: ValueId) -> &[u8] {
        let callee = match self.as_call(id) {
            Some(_) => self.operands(id).last(),
            None => self.opaque(id).and_then(|it| self.operands(id).get(it.callee? as usize)),
        };
        callee.filter(|&&it| self.as_global(it).is_some()).map_or(&[], |&it| self.name(it))
    }

    /// The indices of the operands that are a terminator's successors, in LLVM's order for those.
    pub(crate) fn successor_indices(
        &self,
        id: ValueId,
    ) -> impl ExactSizeIterator<Item = usize> + use<> {
        let (operator, count) =
            (self.as_instruction(id).map(|it| it.operator), self.operands(id).len());
        let shape = operator.map_or(Shape::Opaque, |operator| operator.opcode.shape());
        let range = match shape {
            Shape::Branch => count.min(2) - 1..count,
            Shape::Switch | Shape::IndirectBranch | Shape::CatchSwitch => 1..count,
            Shape::CatchReturn | Shape::CleanupReturn => 1..count,
            Shape::Call => {
                count - 1 - self.as_call(id).map_or(0, |it| it.blocks as usize)..count - 1
            }
            _ => 0..0,
        };
        let mirror = (shape == Shape::Branch).then(|| range.start + range.end - 1);
        range.map(move |index| mirror.map_or(index, |sum| sum - index))
    }

    /// An operand of an instruction, a constant or a global.
    #[inline]
    pub(crate) fn operand(&self, user: ValueId, index: usize) -> Result<ValueId> {
        self.check_understood(user)?;
        let operands = self.operands(user);
        operands.get(index).map(|&operand| self.surviving_value(operand)).ok_or_else(|| {
            let (user, count) = (self.describe_value(user), operands.len());
            misuse!("there is no operand {index}: {user} has {count}")
        })
    }

    /// Changes an operand of an instruction or a global. An instruction's may get another type,
    /// since all of them can only change one by one; the checker judges the outcome.
    pub(crate) fn set_operand(&mut self, user: ValueId, index: usize, new: ValueId) -> Result<()> {
        let old = self.operand(user, index)?;
        if self.as_global(user).is_some() {
            return self.set_global_operand(user, index, new);
        }
        self.instruction(user)?;
        self.check_substitute(old, new, user)?;
        self.store_operand(user, index, new);
        if self.metadata_in(new).is_none() {
            self.touch(user);
            self.touch_blocks(&[old, new]);
        }
        Ok(())
    }

    /// Changes the block that a `phi`'s value comes from, or the constant of a `switch`'s case.
    pub(crate) fn set_companion(
        &mut self,
        user: ValueId,
        index: usize,
        new: ValueId,
    ) -> Result<()> {
        let opcode = self.operator_of(user, &[Opcode::Phi, Opcode::Switch])?.opcode;
        self.operand(user, index)?;
        self.check_companion(opcode, self.operands(user)[0], new)?;
        self.check_operands_fit(&[new], self.function_of(user))?;
        self.store_companion(user, index, new);
        self.touch(user);
        Ok(())
    }

    /// The comments after their labels list their predecessors.
    fn touch_blocks(&mut self, operands: &[ValueId]) {
        for &operand in operands {
            if self.as_block(operand).is_some() {
                self.touch(operand);
            }
        }
    }

    /// A block, metadata and data each give way only to their like.
    fn check_substitute(&self, old: ValueId, new: ValueId, user: ValueId) -> Result<()> {
        match self.type_of(old) {
            TypeId::LABEL => drop(self.block(new)?),
            TypeId::METADATA => self.check_type(new, TypeId::METADATA)?,
            _ => drop(self.types.data(self.type_of(new))?),
        }
        if let Some(md) = self.metadata_in(new) {
            self.check_metadata_operand(md, user)?;
        }
        self.check_operands_fit(&[new], self.function_of(user))
    }

    /// See [`Detail::Room`]. An instruction without that is full.
    fn make_room(&mut self, id: ValueId) {
        let count = self.operands(id).len() as u32;
        let operator = &mut self.instruction_mut(id).operator;
        if !matches!(operator.detail, Detail::Room(room) if count < room) {
            operator.detail = Detail::Room(match operator.opcode {
                Opcode::Switch => 3 * count,
                Opcode::Phi => (count + count / 2).max(2),
                _ => 2 * count.max(1),
            });
            for index in 0..count as usize {
                self.store_operand(id, index, self.operands(id)[index]);
            }
        }
    }

    /// Adds to an instruction that grows: a `phi`'s values with their blocks, a `switch`'s blocks
    /// with their constants, an `indirectbr`'s blocks, a `landingpad`'s clauses, or a
    /// `catchswitch`'s handlers.
    pub(crate) fn add_operands(
        &mut self,
        id: ValueId,
        operands: &[ValueId],
        companions: &[ValueId],
    ) -> Result<()> {
        use Opcode::*;
        let operator = self.operator_of(id, &[Phi, Switch, IndirectBr, LandingPad, CatchSwitch])?;
        let parts = Parts { operator, ty: self.type_of(id), operands, companions };
        self.check_additions(parts, self.operands(id).first().copied())?;
        self.check_operands_fit(operands, self.function_of(id))?;
        self.check_operands_fit(companions, self.function_of(id))?;
        for index in 0..operands.len() {
            self.make_room(id);
            let companion = companions.get(index..=index).unwrap_or_default();
            self.push_operands(id, &operands[index..=index], companion)?;
        }
        self.touch(id);
        self.touch_blocks(operands);
        Ok(())
    }
}
