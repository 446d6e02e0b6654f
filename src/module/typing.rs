//! What each shape asks of its operands, and the type of its result.
//!
//! The builder, the reader and the checker all use this one rule.

use super::{Ir, Parts};
use crate::code::{AtomicUpdate, Detail, Domain, Lanes, Opcode, Shape, TypeFamily};
use crate::code::{TypeId, TypeKind, ValueId};
use crate::error::Result;

/// The type of a result, which may not have been made yet.
enum Outcome {
    Type(TypeId),
    /// A scalar, or a vector of it.
    Each(TypeId, Lanes),
    /// `{ T, i1 }`
    WithSuccess(TypeId),
    /// A typed pointer into an address space, or a vector of them.
    PointerTo(TypeId, u32, Lanes),
}

/// Says which operand an error is about.
#[inline]
fn role<T>(name: &str, outcome: Result<T>) -> Result<T> {
    outcome.map_err(|error| error.about(name))
}

impl Ir {
    /// The type of an instruction or a constant expression, if its operands suit it.
    #[inline]
    pub(crate) fn result_type(&mut self, parts: Parts<'_>) -> Result<TypeId> {
        match self.outcome(parts)? {
            Outcome::Type(ty) => Ok(ty),
            Outcome::Each(ty, lanes) => self.types.with_lanes(ty, lanes),
            Outcome::WithSuccess(ty) => self
                .types
                .get(TypeKind::Struct { elements: [ty, TypeId::I1].into(), packed: false }),
            Outcome::PointerTo(ty, address_space, lanes) => {
                let pointer =
                    self.types.get(TypeKind::Pointer { address_space, pointee: Some(ty) })?;
                self.types.with_lanes(pointer, lanes)
            }
        }
    }

    /// Says what is wrong if an instruction's operands have stopped suiting it, or its type.
    pub(crate) fn check_operands(&self, id: ValueId) -> Result<()> {
        let (operator, ty, types) = (self.instruction(id)?.operator, self.type_of(id), &self.types);
        let parts =
            Parts { operator, ty, operands: self.operands(id), companions: self.companions(id) };
        let fits = match self.outcome(parts)? {
            Outcome::Type(own) => types.same(own, ty),
            Outcome::Each(own, lanes) => {
                types.same(own, types.scalar(ty)) && types.lanes(ty) == lanes
            }
            Outcome::WithSuccess(own) => {
                types.member(ty, 0).is_ok_and(|first| types.same(own, first))
            }
            Outcome::PointerTo(_, space, lanes) => {
                (types.address_space(ty), types.lanes(ty)) == (Some(space), lanes)
            }
        };
        ensure!(fits, "its operands do not give a result of its type, {}", types.shown(ty));
        Ok(())
    }

    #[inline]
    fn outcome(&self, parts: Parts<'_>) -> Result<Outcome> {
        let (Parts { operator, ty, operands, .. }, types) = (parts, &self.types);
        let void = |checked: Result<()>| checked.map(|()| TypeId::VOID);
        let address = |value| role("the address", self.scalar_of(value, TypeFamily::Pointer));
        let result = match (operator.opcode.shape(), operator.detail, operands) {
            (Shape::Opaque, ..) => ty,
            (Shape::Plain(_), ..) => return self.plain(operator.opcode, operands),
            (Shape::Return, _, []) | (Shape::Fence, Detail::Access(_), []) => TypeId::VOID,
            (Shape::Return, _, &[value]) => void(role("the result", self.data(value)).map(drop))?,
            (Shape::Branch, _, &[block]) => void(self.all_blocks(&[block]))?,
            (Shape::Branch, _, &[condition, otherwise, then]) => {
                role("the condition", self.check_type(condition, TypeId::I1))?;
                void(self.all_blocks(&[then, otherwise]))?
            }
            (Shape::Switch, _, &[value, default, ref cases @ ..]) => {
                role("the value", self.scalar_of(value, TypeFamily::Integer))?;
                self.all_blocks(&[default])?;
                let companions = parts.companions.get(2..).unwrap_or_default();
                void(
                    self.check_additions(
                        Parts { operands: cases, companions, ..parts },
                        Some(value),
                    ),
                )?
            }
            (Shape::IndirectBranch, _, &[target, ref blocks @ ..]) => {
                address(target).and(void(self.all_blocks(blocks)))?
            }
            (Shape::Binary(family), _, &[left, right]) => self.pair_of(left, right, family)?,
            (Shape::Compare, Detail::Predicate(predicate), &[left, right]) => {
                let family = match types.family(self.type_of(left)) {
                    _ if predicate.domain() == Domain::Float => TypeFamily::Float,
                    Some(TypeFamily::Pointer) => TypeFamily::Pointer,
                    _ => TypeFamily::Integer,
                };
                let compared = self.pair_of(left, right, family)?;
                return Ok(Outcome::Each(TypeId::I1, types.lanes(compared)));
            }
            (Shape::Cast(_), _, &[value]) => {
                self.check_cast(operator.opcode, self.type_of(value), ty).map(|()| ty)?
            }
            (Shape::Alloca, Detail::Allocation(allocated, _), &[count]) => {
                role("the count", self.scalar_of(count, TypeFamily::Integer))?;
                types.data(allocated).and(Ok(ty))?
            }
            (Shape::Load, Detail::Access(_), &[from]) => address(from).and(types.data(ty))?,
            (Shape::Store, Detail::Access(_), &[value, to]) => {
                role("the value", self.data(value))?;
                void(address(to).map(drop))?
            }
            (Shape::CmpXchg, Detail::Access(_), &[at, expected, new]) => {
                let compared = address(at).and(role("the expected value", self.data(expected)))?;
                role("the new value", self.check_type(new, compared))?;
                return Ok(Outcome::WithSuccess(compared));
            }
            (Shape::AtomicRmw, Detail::Access(access), &[at, value]) => {
                let operand = match access.update {
                    AtomicUpdate::Exchange => self.data(value),
                    update if update.is_on_floats() => self.operand_of(value, TypeFamily::Float),
                    _ => self.scalar_of(value, TypeFamily::Integer),
                };
                address(at).and(role("the value", operand))?
            }
            (Shape::Address, Detail::Address(source), &[base, ref indices @ ..]) => {
                return self.address(source, base, indices);
            }
            (Shape::Member(count), detail, &[aggregate, ref element @ ..])
                if element.len() + 1 == count && !self.details.indices(detail).is_empty() =>
            {
                let whole = self.type_of(aggregate);
                let mut indices = self.details.indices(detail).iter();
                let member =
                    indices.try_fold(whole, |ty, &index| types.member(ty, index.into()))?;
                match *element {
                    [element] => {
                        role("the element", self.check_type(element, member)).and(Ok(whole))?
                    }
                    _ => member,
                }
            }
            (Shape::Shuffle, Detail::Mask(mask), &[left, right]) => {
                return self.shuffle(left, right, mask);
            }
            (Shape::Phi | Shape::LandingPad, ..) => {
                self.check_additions(parts, None).and(types.data(ty))?
            }
            (Shape::Call, Detail::Call(_), [.., _]) => self.call_result(parts)?,
            (Shape::VaArg, _, &[list]) => role("the list", self.data(list)).and(types.data(ty))?,
            (Shape::Pad, _, &[.., parent]) => self.pad(parent)?,
            (Shape::CatchSwitch, _, &[parent, ref blocks @ ..]) => {
                self.all_blocks(blocks).and(self.pad(parent))?
            }
            (Shape::CatchReturn, _, &[pad, _]) | (Shape::CleanupReturn, _, &[pad] | &[pad, _]) => {
                self.pad(pad).and(void(self.all_blocks(&operands[1..])))?
            }
            _ => return Err(miscounted(operator.opcode, operands)),
        };
        Ok(Outcome::Type(result))
    }

    fn plain(&self, opcode: Opcode, operands: &[ValueId]) -> Result<Outcome> {
        let types = &self.types;
        let lane = |vector, index| {
            role("the index", self.scalar_of(index, TypeFamily::Integer))?;
            role("the vector", self.vector(vector)).map(|ty| types.scalar(ty))
        };
        Ok(Outcome::Type(match (opcode, operands) {
            (Opcode::Unreachable, []) => TypeId::VOID,
            (Opcode::Resume, &[value]) => {
                role("the exception", self.data(value)).and(Ok(TypeId::VOID))?
            }
            (Opcode::FNeg, &[value]) => {
                role("the operand", self.operand_of(value, TypeFamily::Float))?
            }
            (Opcode::Freeze, &[value]) => role("the operand", self.data(value))?,
            (Opcode::ExtractElement, &[vector, index]) => lane(vector, index)?,
            (Opcode::InsertElement, &[vector, element, index]) => {
                role("the element", self.check_type(element, lane(vector, index)?))?;
                self.type_of(vector)
            }
            (Opcode::Select, &[condition, then, otherwise]) => {
                let ty = role("the first choice", self.data(then))?;
                role("the second choice", self.check_type(otherwise, ty))?;
                let bits = self.type_of(condition);
                if types.scalar(bits) != TypeId::I1 || types.lanes(bits) != types.lanes(ty) {
                    role("the condition", self.check_type(condition, TypeId::I1))?;
                }
                ty
            }
            _ => return Err(miscounted(opcode, operands)),
        }))
    }

    /// Refuses operands that an instruction which grows cannot get. `first` is its first operand.
    pub(super) fn check_additions(&self, parts: Parts<'_>, first: Option<ValueId>) -> Result<()> {
        let (Parts { ty, operands, companions, .. }, opcode) = (parts, parts.operator.opcode);
        if companions.len() != if opcode.has_companions() { operands.len() } else { 0 } {
            return Err(miscounted(opcode, operands));
        }
        for (index, &operand) in operands.iter().enumerate() {
            match opcode {
                Opcode::Phi => role("an incoming value", self.check_type(operand, ty))?,
                Opcode::LandingPad => drop(role("a clause", self.check_constant(operand))?),
                _ => drop(self.block(operand)?),
            }
            if let Some(&companion) = companions.get(index) {
                self.check_companion(opcode, first.unwrap_or(operand), companion)?;
            }
        }
        Ok(())
    }

    /// `first` is the instruction's first operand.
    pub(super) fn check_companion(
        &self,
        opcode: Opcode,
        first: ValueId,
        companion: ValueId,
    ) -> Result<()> {
        if opcode == Opcode::Phi {
            return self.block(companion).map(drop);
        }
        self.integer_in(companion)
            .ok_or_else(|| self.unexpected(companion, "an integer constant"))?;
        role("the case", self.check_type(companion, self.type_of(first)))
    }

    /// Refuses a cast that does not exist.
    pub(crate) fn check_cast(&self, opcode: Opcode, from: TypeId, to: TypeId) -> Result<()> {
        let (Shape::Cast(families), types) = (opcode.shape(), &self.types) else {
            return Err(misuse!("expected the opcode of a cast, got {}", opcode.name()));
        };
        let bits = [from, to].map(|ty| u64::from(types.scalar_bits(ty)));
        let spaces = [from, to].map(|ty| types.address_space(ty));
        let [before, after] = [from, to].map(|ty| types.lanes(ty).unwrap_or((1, false)));
        let total = |ty, bits, (count, scalable): (u32, bool)| match ty {
            TypeId::X86_AMX => (8192, false),
            _ if types[ty] == TypeKind::MMX => (64, false),
            _ => (bits * u64::from(count), scalable),
        };
        let valid = match families {
            Some(families) => {
                [from, to].map(|ty| types.family(ty)) == families.map(Some)
                    && types.lanes(from) == types.lanes(to)
                    && match opcode {
                        Opcode::Trunc | Opcode::FPTrunc => bits[0] > bits[1],
                        Opcode::ZExt | Opcode::SExt | Opcode::FPExt => bits[0] < bits[1],
                        Opcode::AddrSpaceCast => spaces[0] != spaces[1],
                        _ => true,
                    }
            }
            None if spaces != [None; 2] && (types.is_bytes(from) || types.is_bytes(to)) => true,
            None if spaces != [None; 2] => spaces[0] == spaces[1] && before == after,
            None if matches!(types[from], TypeKind::Target { .. }) => from == to,
            None => {
                let size = total(from, bits[0], before);
                size.0 != 0 && size == total(to, bits[1], after)
            }
        };
        let (from, to) = (types.shown(from), types.shown(to));
        ensure!(valid, "there is no {} from {from} to {to}", opcode.name());
        Ok(())
    }

    /// A `getelementptr`, whose indices have to lead into `source`.
    #[inline]
    fn address(&self, source: TypeId, base: ValueId, indices: &[ValueId]) -> Result<Outcome> {
        let (pointer, types) =
            (role("the base", self.operand_of(base, TypeFamily::Pointer))?, &self.types);
        let (mut reached, mut lanes) = (types.data(source)?, types.lanes(pointer));
        for (position, &index) in indices.iter().enumerate() {
            let own = types.lanes(role("an index", self.operand_of(index, TypeFamily::Integer))?);
            lanes = lanes.or(own);
            ensure!(own.is_none() || own == lanes, "index {position} has another number of lanes");
            reached = match types[reached] {
                _ if position == 0 => reached,
                TypeKind::Array { element, .. } | TypeKind::Vector { element, .. } => element,
                _ => (self.indexed_field(reached, index))
                    .map_err(|error| error.about(format_args!("index {position}")))?,
            };
        }
        Ok(match types[types.scalar(pointer)] {
            TypeKind::Pointer { address_space, pointee: Some(_) } => {
                Outcome::PointerTo(reached, address_space, lanes)
            }
            _ => Outcome::Each(types.scalar(pointer), lanes),
        })
    }

    #[inline]
    fn indexed_field(&self, ty: TypeId, index: ValueId) -> Result<TypeId> {
        self.types.member_count(ty)?;
        let number = self
            .uniform_number(index)
            .filter(|_| self.types.scalar(self.type_of(index)) == TypeId::I32);
        let expected = "a constant of type i32 for an element of a struct";
        self.types.member(ty, number.ok_or_else(|| self.unexpected(index, expected))?)
    }

    fn shuffle(&self, left: ValueId, right: ValueId, mask: ValueId) -> Result<Outcome> {
        let (ty, types) = (role("the first vector", self.vector(left))?, &self.types);
        role("the second vector", self.check_type(right, ty))?;
        let lanes = types.lanes(self.type_of(mask));
        let fits = lanes.zip(types.lanes(ty)).is_some_and(|((count, scalable), (length, own))| {
            // A mask without elements of its own picks alike in every lane.
            let count = if self.is_uniform(mask) { 1 } else { count };
            let picks = |index| match self.mask_element(mask, index) {
                Some(lane) => lane.is_none_or(|lane| lane / 2 < length),
                None => false,
            };
            scalable == own && (0..count).all(picks)
        });
        ensure!(
            fits && mask.is_permanent() && types.scalar(self.type_of(mask)) == TypeId::I32,
            "the mask: expected a constant vector of i32 that picks among two {}",
            types.shown(ty)
        );
        Ok(Outcome::Each(types.scalar(ty), lanes))
    }

    #[inline]
    fn call_result(&self, Parts { operator, operands, .. }: Parts<'_>) -> Result<TypeId> {
        let call = self.details.call(operator.detail).expect("the detail has been matched");
        let inputs: u64 = call.bundles.iter().map(|bundle| u64::from(bundle.inputs)).sum();
        if inputs + u64::from(call.blocks) >= operands.len() as u64 {
            return Err(miscounted(operator.opcode, operands));
        }
        let [arguments, _, blocks] = call.split(operands);
        role("the callee", self.scalar_of(operands[operands.len() - 1], TypeFamily::Pointer))?;
        let (result, parameters, variadic) = self.types.signature(call.signature)?;
        ensure!(
            arguments.len() == parameters.len() || variadic && arguments.len() > parameters.len(),
            "a function of type {} cannot take {} argument(s)",
            self.types.shown(call.signature),
            arguments.len()
        );
        for (index, &argument) in operands[..arguments.len() + inputs as usize].iter().enumerate() {
            let outcome = match (parameters.get(index), self.type_of(argument)) {
                (Some(&parameter), _) => self.check_type(argument, parameter),
                (None, TypeId::METADATA | TypeId::LABEL) => Ok(()),
                (None, ty) => self.types.data(ty).map(drop),
            };
            outcome.map_err(|error| error.about(format_args!("the call's argument {index}")))?;
        }
        self.all_blocks(blocks).and(Ok(result))
    }

    fn all_blocks(&self, blocks: &[ValueId]) -> Result<()> {
        blocks.iter().try_for_each(|&block| self.block(block).map(drop))
    }

    fn pad(&self, pad: ValueId) -> Result<TypeId> {
        role("the pad", self.check_type(pad, TypeId::TOKEN)).and(Ok(TypeId::TOKEN))
    }

    fn vector(&self, value: ValueId) -> Result<TypeId> {
        let (ty, types) = (self.type_of(value), &self.types);
        ensure!(
            types.lanes(ty).is_some(),
            "expected a vector, got a value of type {}",
            types.shown(ty)
        );
        Ok(ty)
    }

    /// The type of an operand that can be any data.
    #[inline]
    fn data(&self, value: ValueId) -> Result<TypeId> {
        self.types.data(self.type_of(value))
    }

    /// The one type of the two operands of an operator.
    #[inline]
    fn pair_of(&self, left: ValueId, right: ValueId, family: TypeFamily) -> Result<TypeId> {
        let ty = role("the left operand", self.operand_of(left, family))?;
        role("the right operand", self.check_type(right, ty)).and(Ok(ty))
    }

    /// The type of an operand that has to be of a family, or a vector of it.
    #[inline]
    pub(crate) fn operand_of(&self, value: ValueId, family: TypeFamily) -> Result<TypeId> {
        let ty = self.type_of(value);
        ensure!(
            self.types.family(ty) == Some(family),
            "expected {}, got a value of type {}",
            family.noun(),
            self.types.shown(ty)
        );
        Ok(ty)
    }

    /// Like [`Ir::operand_of`], but a vector will not do.
    #[inline]
    pub(crate) fn scalar_of(&self, value: ValueId, family: TypeFamily) -> Result<TypeId> {
        let ty = self.operand_of(value, family)?;
        ensure!(self.types.lanes(ty).is_none(), "expected {}, got a vector", family.noun());
        Ok(ty)
    }
}

#[cold]
fn miscounted(opcode: Opcode, operands: &[ValueId]) -> crate::Error {
    misuse!("{} cannot have {} operand(s)", opcode.name(), operands.len())
}
