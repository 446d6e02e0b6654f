//! The builder's state, and the one path by which it checks, folds, or else adds an instruction.

use super::fold;
use crate::code::{DataLayout, Opcode, Operator, OperatorFlags, ValueId};
use crate::error::{ErrorKind, Result};
use crate::graph::Md;
use crate::module::{Ir, KindId, ModuleId, Parts, Place};

/// Where the next instruction goes, and the metadata that it gets.
#[derive(Default)]
pub(crate) struct Builder {
    /// None makes loose instructions. It may have been deleted since it was set.
    pub(crate) place: Option<Place>,
    /// The `!dbg` of new instructions. Follow it when it is read.
    pub(crate) location: Option<Md>,
    /// The `!fpmath` of new floating-point instructions. Follow it when it is read.
    pub(crate) accuracy: Option<Md>,
    /// The module last built in, which may have been disposed of. A block that is in no function
    /// yet is most likely meant for it.
    last_module: Option<ModuleId>,
    /// What holds without any module.
    default_layout: DataLayout,
    /// Kept between instructions, so that building one allocates nothing.
    operands: Vec<ValueId>,
}

/// A builder at work on one value.
pub(crate) struct Emitter<'a> {
    builder: &'a mut Builder,
    pub(super) ir: &'a mut Ir,
    pub(super) name: &'a [u8],
}

/// What a node that the builder holds has become. A temporary can have turned into no node.
#[inline]
fn followed(ir: &Ir, held: Option<Md>) -> Option<Md> {
    ir.graph.follow(held?).filter(|&md| ir.graph.kind(md).is_node())
}

impl Builder {
    /// Starts on a value that is to have `name`.
    #[inline]
    pub(crate) fn site<'a>(&'a mut self, ir: &'a mut Ir, name: &'a [u8]) -> Emitter<'a> {
        Emitter { builder: self, ir, name }
    }

    /// Moves to a place. Before an instruction, the location becomes that instruction's.
    pub(crate) fn move_to(&mut self, ir: &Ir, place: Place) -> Result<()> {
        if let Some(before) = place.before {
            ensure!(
                ir.instruction(before)?.block == Some(place.block),
                "{} is not in {}",
                ir.describe_value(before),
                ir.describe_value(place.block)
            );
            self.location = ir.attachment(before, KindId::DBG);
        }
        self.place = Some(place);
        Ok(())
    }

    /// Moves to just before an instruction, or before its records too.
    pub(crate) fn move_before(&mut self, ir: &Ir, next: ValueId, and_records: bool) -> Result<()> {
        let block = ir.instruction(next)?.block;
        let block = block.ok_or_else(|| misuse!("{} is in no block", ir.describe_value(next)))?;
        self.move_to(ir, Place { block, before: Some(next), ahead_of_records: and_records })
    }

    /// The block that the builder is in, if it is in one.
    #[inline]
    pub(crate) fn block(&self, ir: &Ir) -> Result<Option<ValueId>> {
        let block = self.place.map(|place| place.block);
        let deleted = block.is_some_and(|block| !ir.has_value(block));
        ensure!(!deleted, "the block that the builder was in has been deleted");
        Ok(block)
    }

    /// The module that the builder's block is in, or else the one that it last built in.
    #[inline]
    pub(crate) fn module(&self, ir: &Ir) -> Option<ModuleId> {
        let block = self.place.map(|place| place.block).filter(|&block| ir.has_value(block));
        let last = || self.last_module.filter(|&module| ir.has_module(module));
        block.and_then(|block| ir.module_of(block)).or_else(last)
    }

    /// Gives an instruction the current location, if there is one.
    #[inline]
    pub(crate) fn locate(&self, ir: &mut Ir, instruction: ValueId) -> Result<()> {
        ir.instruction(instruction)?;
        match followed(ir, self.location) {
            None => Ok(()),
            location => ir.attach(instruction, KindId::DBG, location),
        }
    }
}

impl Emitter<'_> {
    /// The constant that the operation folds to, or else a new instruction. That also stands in
    /// for a constant that would be past a limit.
    pub(crate) fn build(&mut self, parts: Parts<'_>) -> Result<ValueId> {
        let ir = &mut *self.ir;
        if parts.operands.iter().all(|&operand| ir.is_constant(operand))
            && fold::applies(&ir.types, parts.operator)
        {
            let ty = ir.result_type(parts)?;
            match fold::constant(ir, parts.of_type(ty)) {
                Ok(Some(constant)) => return Ok(constant),
                Err(error) if error.kind() != ErrorKind::Limit => return Err(error),
                _ => {}
            }
        }
        self.emit(parts)
    }

    /// Like [`Emitter::build`], for an opcode that needs nothing but operands.
    #[inline]
    pub(crate) fn plain(&mut self, opcode: Opcode, operands: &[ValueId]) -> Result<ValueId> {
        self.build(Parts::new(opcode, operands))
    }

    fn emit(&mut self, parts: Parts<'_>) -> Result<ValueId> {
        let (builder, ir) = (&mut *self.builder, &mut *self.ir);
        let instruction = ir.add_instruction(parts, self.name, builder.place)?;
        let module = builder.place.and_then(|place| ir.module_of(place.block));
        builder.last_module = module.or(builder.last_module);
        builder.locate(ir, instruction)?;
        if let Some(accuracy) = followed(ir, builder.accuracy) {
            let flags = ir.possible_flags(parts.operator.opcode, ir.type_of(instruction));
            if flags.contains(OperatorFlags::FAST) {
                ir.set_attachment(instruction, KindId::FPMATH, Some(accuracy))?;
            }
        }
        Ok(instruction)
    }

    /// Like [`Emitter::build`], with operands that come in pieces.
    #[inline]
    pub(super) fn build_joined(
        &mut self,
        operator: impl Into<Operator>,
        pieces: &[&[ValueId]],
    ) -> Result<ValueId> {
        let mut operands = std::mem::take(&mut self.builder.operands);
        operands.clear();
        pieces.iter().for_each(|piece| operands.extend_from_slice(piece));
        let built = self.build(Parts::new(operator, &operands));
        self.builder.operands = operands;
        built
    }

    /// Puts a loose instruction here, with this site's name and location.
    pub(crate) fn insert(&mut self, instruction: ValueId) -> Result<()> {
        self.ir.instruction(instruction)?;
        if let Some(place) = self.builder.place {
            self.ir.insert_instruction(instruction, place)?;
        }
        self.ir.set_name(instruction, self.name)?;
        self.builder.locate(self.ir, instruction)
    }

    /// The site of a value that goes before this one, as a step towards it.
    pub(super) fn step<'a>(&'a mut self, name: &'a [u8]) -> Emitter<'a> {
        self.builder.site(self.ir, name)
    }

    /// Refuses the position, or operands from elsewhere, before the first of several changes.
    pub(super) fn check_usable(&self, operands: &[ValueId]) -> Result<()> {
        let Some(place) = self.builder.place else { return Ok(()) };
        self.ir.check_place(place)?;
        self.ir.check_operands_fit(operands, self.ir.function_of(place.block))
    }

    /// The function that the builder has to be in, and its module.
    pub(super) fn function(&self) -> Result<(ValueId, ModuleId)> {
        let function = self.builder.block(self.ir)?.and_then(|block| self.ir.function_of(block));
        let function = function.ok_or_else(|| misuse!("the builder is in no function"))?;
        Ok((function, self.ir.global(function)?.module))
    }

    /// The data layout that is in force here.
    #[inline]
    pub(super) fn layout(&self) -> &DataLayout {
        let module = self.builder.module(self.ir);
        module.map_or(&self.builder.default_layout, |module| &self.ir.module(module).layout)
    }
}
