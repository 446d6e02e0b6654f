//! Values: constants, globals, arguments, blocks, instructions, and metadata used as a value.

use std::ops::{Index, IndexMut};

use super::uses::{Operands, UseId};
use super::{Block, Global, Instruction, Ir, ModuleId, TextId};
use crate::arena::{Arena, Id, Linked, Links, stale};
use crate::code::{Constant, TypeId, ValueId};
use crate::error::{Quoted, Result};
use crate::graph::{Anchor, Md};

/// The bit of an id that marks a value which lives as long as the context.
const PERMANENT: u32 = 1 << 31;

impl ValueId {
    /// Whether the value can never be replaced or deleted.
    #[inline]
    pub(crate) fn is_permanent(self) -> bool {
        self.bits() & PERMANENT != 0
    }
}

#[derive(Debug)]
pub(super) struct Value {
    pub(super) ty: TypeId,
    pub(super) name: Option<TextId>,
    /// Its `ValueAsMetadata`, if it has one.
    pub(super) wrapper: Option<Md>,
    pub(super) newest_use: Option<UseId>,
    pub(super) operands: Operands,
    pub(super) links: Links<ValueId>,
    pub(super) kind: ValueKind,
}

#[derive(Debug)]
pub(crate) enum ValueKind {
    Constant(Constant),
    /// `MetadataAsValue`. Read it with [`Ir::metadata_in`].
    Metadata(Anchor),
    Global(Box<Global>),
    Argument(Argument),
    Block(Block),
    Instruction(Instruction),
}

/// A function's parameter.
#[derive(Debug)]
pub(crate) struct Argument {
    pub(crate) function: ValueId,
    pub(crate) index: u32,
}

impl Value {
    #[inline]
    pub(super) fn new(ty: TypeId, kind: ValueKind) -> Value {
        let (name, wrapper, newest_use, operands, links) = Default::default();
        Value { ty, name, wrapper, newest_use, operands, links, kind }
    }
}

impl Linked<ValueId> for Value {
    #[inline]
    fn links(&self) -> Links<ValueId> {
        self.links
    }

    #[inline]
    fn links_mut(&mut self) -> &mut Links<ValueId> {
        &mut self.links
    }
}

/// All values. The permanent ones are apart, so that they keep no page of a dead module alive.
#[derive(Default)]
pub(super) struct Values {
    permanent: Vec<Value>,
    pub(super) mortal: Arena<ValueId, Value>,
}

impl Values {
    pub(super) fn insert_permanent(&mut self, value: Value) -> Result<ValueId> {
        if self.permanent.len() >= crate::limits::IDS {
            return Err(past_limit!("the context has used up its ids for constants"));
        }
        let id = ValueId::from_bits(self.permanent.len() as u32 | PERMANENT);
        self.permanent.push(value);
        Ok(id.expect("a bit is set"))
    }

    #[inline]
    pub(super) fn insert(&mut self, value: Value) -> Result<ValueId> {
        self.mortal.insert(value)
    }

    /// The value, unless it has been deleted.
    #[inline]
    pub(super) fn get(&self, id: ValueId) -> Option<&Value> {
        match id.is_permanent() {
            true => self.permanent.get((id.bits() & !PERMANENT) as usize),
            false => self.mortal.get(id),
        }
    }
}

impl Index<ValueId> for Values {
    type Output = Value;

    #[inline]
    fn index(&self, id: ValueId) -> &Value {
        self.get(id).unwrap_or_else(|| stale())
    }
}

impl IndexMut<ValueId> for Values {
    #[inline]
    fn index_mut(&mut self, id: ValueId) -> &mut Value {
        match id.is_permanent() {
            true => &mut self.permanent[(id.bits() & !PERMANENT) as usize],
            false => &mut self.mortal[id],
        }
    }
}

/// Declares the checked views of a value as one of its kinds.
macro_rules! views {
    ($($ty:ident, $what:literal, $inner:ident in $pattern:pat => $try:ident, $get:ident
        $(, $get_mut:ident)?;)*) => {$(
        #[doc = concat!("The value as ", $what, ", if it is one.")]
        #[inline]
        pub(crate) fn $try(&self, value: ValueId) -> Option<&$ty> {
            match &self.values[value].kind {
                $pattern => Some($inner),
                _ => None,
            }
        }

        #[doc = concat!("The value as ", $what, ", or an error that says what it is instead.")]
        #[inline]
        pub(crate) fn $get(&self, value: ValueId) -> Result<&$ty> {
            self.$try(value).ok_or_else(|| self.unexpected(value, $what))
        }

        $(
            /// For a value whose kind has been checked.
            #[inline]
            pub(super) fn $get_mut(&mut self, value: ValueId) -> &mut $ty {
                match &mut self.values[value].kind {
                    $pattern => $inner,
                    _ => unreachable!("the kind has been checked"),
                }
            }
        )?
    )*};
}

impl Ir {
    views! {
        Constant, "a constant", it in ValueKind::Constant(it) =>
            as_constant, constant;
        Argument, "an argument", it in ValueKind::Argument(it) => as_argument, argument;
        Global, "a function or a global variable", it in ValueKind::Global(it) =>
            as_global, global, global_mut;
        Block, "a basic block", it in ValueKind::Block(it) => as_block, block, block_mut;
        Instruction, "an instruction", it in ValueKind::Instruction(it) =>
            as_instruction, instruction, instruction_mut;
    }

    /// Whether the value is still there.
    #[inline]
    pub(crate) fn has_value(&self, value: ValueId) -> bool {
        self.values.get(value).is_some()
    }

    /// The location, which may have been replaced, and the neighbours of an instruction. `None` for
    /// any other value, and for one that has been deleted.
    #[inline(always)]
    pub(crate) fn instruction_if_there(&self, id: ValueId) -> Option<(Option<Md>, Links<ValueId>)> {
        match self.values.mortal.get(id)? {
            Value { kind: ValueKind::Instruction(it), links, .. } => Some((it.location, *links)),
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn kind_of(&self, value: ValueId) -> &ValueKind {
        &self.values[value].kind
    }

    /// It may be a typed pointer, or [`TypeId::UNKNOWN`] for an opaque item.
    #[inline]
    pub(crate) fn type_of(&self, value: ValueId) -> TypeId {
        self.values[value].ty
    }

    /// A value's neighbours among its block's instructions, its function's blocks, or its
    /// module's globals of one class.
    #[inline]
    pub(crate) fn links(&self, value: ValueId) -> Links<ValueId> {
        self.values[value].links
    }

    #[cold]
    pub(crate) fn unexpected(&self, value: ValueId, expected: &str) -> crate::Error {
        misuse!("expected {expected}, got {}", self.describe_value(value))
    }

    /// Whether the value is a constant in LLVM's sense, which includes globals.
    #[inline]
    pub(crate) fn is_constant(&self, value: ValueId) -> bool {
        match &self.values[value].kind {
            ValueKind::Constant(constant) => !matches!(constant, Constant::InlineAsm(_)),
            kind => matches!(kind, ValueKind::Global(_)),
        }
    }

    /// Returns `value` if it is a constant in that sense.
    #[inline]
    pub(crate) fn check_constant(&self, value: ValueId) -> Result<ValueId> {
        if self.is_constant(value) { Ok(value) } else { Err(self.unexpected(value, "a constant")) }
    }

    /// Refuses a value of another type.
    #[inline]
    pub(crate) fn check_type(&self, value: ValueId, expected: TypeId) -> Result<()> {
        let ty = self.type_of(value);
        ensure!(
            self.types.same(ty, expected),
            "expected a value of type {}, got one of type {}",
            self.types.shown(expected),
            self.types.shown(ty)
        );
        Ok(())
    }

    /// The function that an argument, a block or an instruction is in.
    #[inline]
    pub(crate) fn function_of(&self, value: ValueId) -> Option<ValueId> {
        match &self.values[value].kind {
            ValueKind::Argument(argument) => Some(argument.function),
            ValueKind::Block(block) => block.function,
            ValueKind::Instruction(instruction) => self.as_block(instruction.block?)?.function,
            _ => None,
        }
    }

    /// The module that a global or any code is in.
    #[inline]
    pub(crate) fn module_of(&self, value: ValueId) -> Option<ModuleId> {
        self.as_global(self.function_of(value).unwrap_or(value)).map(|global| global.module)
    }

    /// Like [`Ir::module_of`], and for a constant the module of the globals that it is made from.
    #[inline]
    pub(crate) fn owner_of(&self, value: ValueId) -> Option<ModuleId> {
        match self.values[value].kind {
            ValueKind::Constant(_) => self.constants.nesting(value).owner,
            _ => self.module_of(value),
        }
    }

    /// Refuses a value that belongs to a module other than `module`.
    #[inline]
    pub(crate) fn check_same_module(&self, value: ValueId, module: Option<ModuleId>) -> Result<()> {
        let fits = value.is_permanent()
            || module.is_none()
            || self.owner_of(value).is_none_or(|owner| Some(owner) == module);
        // Of a constant, the message names the global that ties it to its module.
        let tie = |&it: &ValueId| {
            self.as_constant(it)?;
            self.operands(it).iter().copied().find(|&part| self.owner_of(part).is_some())
        };
        let culprit = || std::iter::successors(Some(value), tie).last().unwrap_or(value);
        ensure!(fits, "{} belongs to another module", self.describe_value(culprit()));
        Ok(())
    }

    /// Names a value in a message: `the load instruction 'x'`.
    pub(crate) fn describe_value(&self, value: ValueId) -> String {
        let what: String = match &self.values[value].kind {
            ValueKind::Constant(Constant::InlineAsm(_)) => {
                return "inline assembly".into();
            }
            ValueKind::Constant(_) => {
                return format!("a constant of type {}", self.types.shown(self.type_of(value)));
            }
            &ValueKind::Metadata(anchor) => {
                return format!(
                    "{} as a value",
                    self.graph.describe(self.graph.anchored(anchor).0)
                );
            }
            ValueKind::Global(global) => global.class.noun().into(),
            ValueKind::Argument(_) => "argument".into(),
            ValueKind::Block(_) => "basic block".into(),
            ValueKind::Instruction(_) => {
                format!("{} instruction", self.nominal_opcode(value).name()).trim_start().into()
            }
        };
        match self.name(value) {
            b"" => format!("an unnamed {what}"),
            name => format!("the {what} {}", Quoted(name)),
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_value_stays_small() {
        assert!(size_of::<Option<super::Value>>() <= 64);
    }
}
