//! Builds instructions and constants as LLVM's `IRBuilder` does, and refuses what that asserts.
//!
//! An instruction is a [`Recipe`]: an opcode, the pieces of its text, and operands. Operands that
//! are all constants are folded first, and then no instruction is made.

mod arithmetic;
mod constants;
mod control;
mod fold;
mod inspect;
mod integers;
mod layout;
mod memory;
mod predicate;
mod shapes;

pub(crate) use arithmetic::Resize;
pub(crate) use constants::AsmOptions;
pub(crate) use memory::Bounds;
pub(crate) use predicate::Predicate;

use crate::error::{ErrorKind, Result};
use crate::graph::Md;
use crate::module::{Heading, Ir, KindId, ModuleId, Opcode, Parts, Place, TypeId, Types, ValueId};
use crate::module::{template, write_number};
use fold::Folded;
use layout::Layout;

/// Where the next instruction goes, and the metadata that it gets.
#[derive(Default)]
pub(crate) struct Builder {
    /// None makes loose instructions. It may have been deleted since it was set.
    pub(crate) place: Option<Place>,
    /// The `!dbg` of new instructions. Follow it when it is read.
    pub(crate) location: Option<Md>,
    /// The `!fpmath` of new floating-point instructions. Follow it when it is read.
    pub(crate) accuracy: Option<Md>,
    /// That of the module last built in. It also serves a block that is in no function yet.
    layout: Layout,
    /// Kept between instructions, so that building one allocates nothing.
    template: Vec<u8>,
    operands: Vec<ValueId>,
}

/// A builder at work on one instruction.
pub(crate) struct Site<'a> {
    builder: &'a mut Builder,
    ir: &'a mut Ir,
    name: &'a [u8],
}

/// A piece of the text of an instruction or a constant.
#[derive(Clone, Copy)]
enum Piece {
    Text(&'static str),
    Type(TypeId),
    Number(u32),
    /// The next operand alone.
    Value,
    /// So many operands, each after its type, with commas between them.
    Typed(usize),
}

struct Recipe<'a> {
    opcode: Opcode,
    ty: TypeId,
    /// What follows the opcode's word.
    pieces: &'a [Piece],
    element_type: Option<TypeId>,
    align: Option<u8>,
}

impl<'a> Recipe<'a> {
    #[inline]
    fn new(opcode: Opcode, ty: TypeId, pieces: &'a [Piece]) -> Self {
        Recipe { opcode, ty, pieces, element_type: None, align: None }
    }
}

#[inline]
fn spell(types: &Types, pieces: &[Piece], out: &mut Vec<u8>) {
    for &piece in pieces {
        match piece {
            Piece::Text(text) => out.extend_from_slice(text.as_bytes()),
            Piece::Type(ty) => out.extend_from_slice(types.spelling(ty)),
            Piece::Number(number) => write_number(out, number),
            Piece::Value => out.push(template::VALUE),
            Piece::Typed(0) => {}
            Piece::Typed(count) => {
                out.push(template::TYPED_VALUE);
                (1..count).for_each(|_| out.extend([b',', b' ', template::TYPED_VALUE]));
            }
        }
    }
}

impl Builder {
    /// Starts on an instruction that is to have `name`.
    #[inline]
    pub(crate) fn site<'a>(&'a mut self, ir: &'a mut Ir, name: &'a [u8]) -> Site<'a> {
        Site { builder: self, ir, name }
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
        let deleted = block.is_some_and(|block| ir.values.get(block).is_none());
        ensure!(!deleted, "the block that the builder was in has been deleted");
        Ok(block)
    }

    /// Gives an instruction the current location, if there is one.
    #[inline]
    pub(crate) fn locate(&self, ir: &mut Ir, instruction: ValueId) -> Result<()> {
        ir.instruction(instruction)?;
        match self.location.and_then(|location| ir.graph.follow(location)) {
            None => Ok(()),
            location => ir.set_attachment(instruction, KindId::DBG, location),
        }
    }
}

impl Site<'_> {
    #[inline]
    fn module(&self) -> Result<Option<ModuleId>> {
        Ok(self.builder.block(self.ir)?.and_then(|block| self.ir.module_of(block)))
    }

    /// The data layout that is in force here.
    #[inline]
    fn layout(&mut self) -> Result<(&mut Layout, &Types)> {
        if let Some(module) = self.module()? {
            self.builder.layout.update(self.ir.modules[module].heading(Heading::DataLayout))?;
        }
        Ok((&mut self.builder.layout, &self.ir.types))
    }

    /// Makes the instruction.
    fn emit(&mut self, recipe: Recipe<'_>, operands: &[ValueId]) -> Result<ValueId> {
        let Recipe { opcode, ty, pieces, element_type, align } = recipe;
        let (builder, ir, name) = (&mut *self.builder, &mut *self.ir, self.name);
        let follow = |held: Option<Md>| held.and_then(|md| ir.graph.follow(md));
        // A temporary can have been replaced by something that is no node.
        let node = |md: &Md| ir.graph.kind(*md).is_node();
        let location = follow(builder.location).filter(node);
        let accuracy = follow(builder.accuracy).filter(node);

        let template = &mut builder.template;
        template.clear();
        template.extend_from_slice(opcode.word());
        spell(&ir.types, pieces, template);
        let parts = Parts { opcode, ty, name, template, operands, element_type, align };
        let instruction = ir.add_instruction(parts, builder.place)?;
        ir.set_attachment(instruction, KindId::DBG, location)?;
        if accuracy.is_some() && is_floating_point_math(&ir.types, opcode, ty) {
            ir.set_attachment(instruction, KindId::FPMATH, accuracy)?;
        }
        Ok(instruction)
    }

    /// The constant that folding gave, or else the instruction. That also stands in for a
    /// constant that would be past a limit.
    #[inline]
    fn emit_unless(
        &mut self,
        folded: Folded,
        recipe: Recipe<'_>,
        operands: &[ValueId],
    ) -> Result<ValueId> {
        match folded {
            Ok(Some(constant)) => Ok(constant),
            Err(error) if error.kind() != ErrorKind::Limit => Err(error),
            _ => self.emit(recipe, operands),
        }
    }

    /// Makes an instruction whose operands are `first` and then a list.
    fn emit_list(
        &mut self,
        recipe: Recipe<'_>,
        first: ValueId,
        rest: &[ValueId],
    ) -> Result<ValueId> {
        let mut operands = std::mem::take(&mut self.builder.operands);
        operands.clear();
        operands.push(first);
        operands.extend_from_slice(rest);
        let instruction = self.emit(recipe, &operands);
        self.builder.operands = operands;
        instruction
    }
}

/// Whether an instruction takes the builder's `!fpmath`.
fn is_floating_point_math(types: &Types, opcode: Opcode, result: TypeId) -> bool {
    use Opcode::*;
    match opcode {
        FNeg | FAdd | FSub | FMul | FDiv | FRem | FCmp | FPExt | FPTrunc => true,
        Phi | Select | Call => types.is_made_of_floats(result),
        _ => false,
    }
}
