//! The parts of instructions by their roles: flags, alignment, orderings, successors, arguments.

use super::{GlobalClass, Ir};
use crate::code::{Access, Align, Detail, Opcode, OperatorFlags, Shape};
use crate::code::{Terminated, TypeId, ValueId};
use crate::error::Result;

impl Ir {
    /// Whether a type has a size, which no data layout changes.
    pub(crate) fn is_sized(&self, ty: TypeId) -> bool {
        self.plain_layout.required_alignment(&self.types, ty).is_ok()
    }

    /// Those among `mask` of an instruction's flags, if it can have them.
    #[inline]
    pub(crate) fn flags_among(&self, id: ValueId, mask: OperatorFlags) -> Result<OperatorFlags> {
        let operator = self.operator(id)?;
        ensure!(
            self.possible_flags(operator.opcode, self.type_of(id)).contains(mask),
            "{} cannot have such a flag",
            self.describe_value(id)
        );
        Ok(operator.flags & mask)
    }

    /// How an instruction accesses memory, if it has one of these opcodes, which all do that.
    #[inline]
    pub(crate) fn access_of(&self, id: ValueId, opcodes: &[Opcode]) -> Result<Access> {
        match self.operator_of(id, opcodes)?.detail {
            Detail::Access(access) => Ok(access),
            _ => Err(self.unexpected(id, "an access to memory")),
        }
    }

    /// Changes what [`Ir::access_of`] gives.
    pub(crate) fn edit_access(
        &mut self,
        id: ValueId,
        opcodes: &[Opcode],
        edit: impl FnOnce(&mut Access),
    ) -> Result<()> {
        let mut access = self.access_of(id, opcodes)?;
        edit(&mut access);
        access.check_orderings(self.nominal_opcode(id))?;
        self.set_detail(id, Detail::Access(access))
    }

    /// The alignment of a variable, a function, an `alloca` or an access to an address.
    #[inline]
    pub(crate) fn alignment(&self, id: ValueId) -> Result<Option<Align>> {
        self.check_understood(id)?;
        let operator = self.as_instruction(id).map(|it| (it.operator.opcode, it.operator.detail));
        match (operator, self.as_global(id)) {
            (Some((_, Detail::Allocation(_, align))), _) => Ok(align),
            (Some((opcode, Detail::Access(it))), _) if opcode != Opcode::Fence => Ok(it.align),
            (_, Some(it)) if matches!(it.class, GlobalClass::Variable | GlobalClass::Function) => {
                Ok(it.properties.align)
            }
            _ => Err(self.unexpected(id, "a variable, a function, an alloca or a memory access")),
        }
    }

    /// Changes the [`Ir::alignment`]. 0 removes a global's. More alignment never harms a stack slot,
    /// so there a number that is no power of two is only a slip.
    pub(crate) fn set_alignment(&mut self, id: ValueId, mut bytes: u64) -> Result<()> {
        self.alignment(id)?;
        let detail = self.as_instruction(id).map(|it| it.operator.detail);
        if let (Some(Detail::Allocation(..)), 1.., Some(next)) =
            (detail, bytes, bytes.checked_next_power_of_two())
            && next != bytes
        {
            self.warn(format!(
                "an alignment is a power of two, so the slot gets {next} for {bytes}"
            ));
            bytes = next;
        }
        let align = (bytes != 0 || detail.is_some()).then(|| Align::new(bytes)).transpose()?;
        match detail {
            Some(Detail::Allocation(ty, _)) => self.set_detail(id, Detail::Allocation(ty, align)),
            Some(Detail::Access(it)) => self.set_detail(id, Detail::Access(Access { align, ..it })),
            _ => self.edit_properties(id, |it| it.align = align),
        }
    }

    /// The number of a terminator's successors.
    #[inline]
    pub(crate) fn successor_count(&self, id: ValueId) -> Result<usize> {
        match self.as_instruction(id).map(|_| self.operator(id)).transpose()? {
            Some(it) if it.opcode.is_terminator() => Ok(self.successor_indices(id).len()),
            _ => Err(self.unexpected(id, "a terminator")),
        }
    }

    /// Which operand one of a terminator's successors is.
    #[inline]
    pub(crate) fn successor_operand(&self, id: ValueId, index: usize) -> Result<usize> {
        let count = self.successor_count(id)?;
        let first =
            self.successor_indices(id).next().filter(|_| index < count).ok_or_else(|| {
                misuse!("there is no successor {index}: {} has {count}", self.describe_value(id))
            })?;
        Ok(if self.nominal_opcode(id) == Opcode::Br { first - index } else { first + index })
    }

    /// Which operand of an `invoke`, a `cleanupret` or a `catchswitch` is the block to unwind to.
    /// `None` if it unwinds to the caller.
    pub(crate) fn unwind_operand(&self, id: ValueId) -> Result<Option<usize>> {
        use Opcode::{CatchSwitch, CleanupRet, Invoke};
        let operator = self.operator_of(id, &[Invoke, CleanupRet, CatchSwitch])?;
        Ok(match operator.opcode {
            Invoke => self.successor_indices(id).nth(1),
            CatchSwitch if !operator.flags.contains(OperatorFlags::UNWINDS) => None,
            _ => self.successor_indices(id).next(),
        })
    }

    /// The blocks that a `catchswitch` passes an exception to.
    pub(crate) fn handlers(&self, id: ValueId) -> Result<&[ValueId]> {
        let flags = self.operator_of(id, &[Opcode::CatchSwitch])?.flags;
        Ok(&self.operands(id)[1 + usize::from(flags.contains(OperatorFlags::UNWINDS))..])
    }

    /// The arguments of a call, a `catchpad` or a `cleanuppad`, which are its first operands.
    #[inline]
    pub(crate) fn passed_arguments(&self, id: ValueId) -> Result<&[ValueId]> {
        let operands = self.operands(id);
        match self.as_instruction(id).map(|it| it.operator.opcode.shape()) {
            Some(Shape::Pad) => Ok(&operands[..operands.len() - 1]),
            _ => Ok(self.call(id)?.split(operands)[0]),
        }
    }

    /// The tag and the inputs of one of a call's bundles.
    pub(crate) fn bundle(&self, id: ValueId, index: usize) -> Result<(&Terminated, &[ValueId])> {
        let call = self.call(id)?;
        let bundle = call.bundles.get(index).ok_or_else(|| {
            misuse!("there is no bundle {index}: the call has {}", call.bundles.len())
        })?;
        let start: usize = call.bundles[..index].iter().map(|it| it.inputs as usize).sum();
        Ok((&bundle.tag, &call.split(self.operands(id))[1][start..][..bundle.inputs as usize]))
    }
}
