//! Values: constants, globals, arguments, blocks, instructions, and metadata used as a value.

use std::ops::{Index, IndexMut};

use super::lists::Item;
use super::{Arena, Block, Constant, Global, Id, Instruction, Ir, Linked, Links, List, Span};
use super::{TextId, TypeId, id};
use crate::error::{Quoted, Result};
use crate::graph::Md;

id! {
    /// A value. The highest bit marks one that lives as long as the context.
    ValueId
}

const PERMANENT: u32 = 1 << 31;

impl ValueId {
    /// Whether the value can never be replaced or deleted, and so keeps no list of users.
    #[inline]
    pub(crate) fn is_permanent(self) -> bool {
        self.bits() & PERMANENT != 0
    }
}

/// Shifted by one, so that a list can keep a length of zero in the same cells.
impl Item for ValueId {
    #[inline]
    fn from_number(number: u32) -> ValueId {
        ValueId(std::num::NonZeroU32::MIN.saturating_add(number))
    }

    #[inline]
    fn number(self) -> u32 {
        self.bits() - 1
    }
}

#[derive(Debug)]
pub(crate) struct Value {
    /// Unknown for most code that was read.
    pub(crate) ty: Option<TypeId>,
    pub(crate) name: Option<TextId>,
    /// Its `ValueAsMetadata`, if it has one.
    pub(crate) wrapper: Option<Md>,
    /// A user for each use, oldest first. Former users stay until the list is next tidied.
    pub(super) users: List,
    pub(crate) links: Links<ValueId>,
    pub(crate) kind: ValueKind,
}

#[derive(Debug)]
pub(crate) enum ValueKind {
    Constant(Constant),
    /// `MetadataAsValue`. Read it with [`Ir::metadata_in`].
    Metadata(Md),
    Global(Box<Global>),
    Argument(Argument),
    Block(Block),
    Instruction(Instruction),
}

/// A function's parameter.
///
/// One with no index stands for a value that a file's metadata names by an implied number, which
/// only a reader of all code could tell the owner of.
#[derive(Debug)]
pub(crate) struct Argument {
    pub(crate) function: ValueId,
    pub(crate) index: Option<u32>,
    /// Its `%name` in the file, if it was read.
    pub(crate) spelling: Span,
}

impl Value {
    #[inline]
    pub(crate) fn new(ty: Option<TypeId>, kind: ValueKind) -> Value {
        Value {
            ty,
            name: None,
            wrapper: None,
            users: List::default(),
            links: Links::default(),
            kind,
        }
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
pub(crate) struct Values {
    permanent: Vec<Value>,
    pub(super) mortal: Arena<ValueId, Value>,
}

impl Values {
    pub(super) fn insert_permanent(&mut self, value: Value) -> Result<ValueId> {
        if self.permanent.len() >= crate::limits::IDS {
            return Err(past_limit!("the context has used up its ids for constants"));
        }
        self.permanent.push(value);
        Ok(ValueId::from_number(((self.permanent.len() as u32 - 1) | PERMANENT) - 1))
    }

    #[inline]
    pub(crate) fn insert(&mut self, value: Value) -> Result<ValueId> {
        self.mortal.insert(value)
    }

    /// The value, unless it has been deleted.
    #[inline]
    pub(crate) fn get(&self, id: ValueId) -> Option<&Value> {
        match id.is_permanent() {
            true => self.permanent.get((id.bits() & !PERMANENT) as usize),
            false => self.mortal.get(id),
        }
    }

    /// Whether an entry among the users of `value` holds: the user is alive, and is not a variable
    /// that has got another initial value.
    #[inline]
    pub(super) fn still_uses(&self, user: ValueId, value: ValueId) -> bool {
        self.get(user).is_some_and(|user| match &user.kind {
            ValueKind::Global(variable) => variable.initializer == Some(value),
            _ => true,
        })
    }
}

impl Index<ValueId> for Values {
    type Output = Value;

    #[inline]
    fn index(&self, id: ValueId) -> &Value {
        self.get(id).expect("ids are checked where they enter")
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
    ($($variant:ident, $what:literal: $try:ident, $get:ident $(, $get_mut:ident)?;)*) => {$(
        #[doc = concat!("The value as ", $what, ", if it is one.")]
        #[inline]
        pub(crate) fn $try(&self, value: ValueId) -> Option<&$variant> {
            match &self.values[value].kind {
                ValueKind::$variant(inner) => Some(inner),
                _ => None,
            }
        }

        #[doc = concat!("The value as ", $what, ", or an error that says what it is instead.")]
        #[inline]
        pub(crate) fn $get(&self, value: ValueId) -> Result<&$variant> {
            self.$try(value).ok_or_else(|| self.unexpected(value, $what))
        }

        $(
            #[inline]
            pub(crate) fn $get_mut(&mut self, value: ValueId) -> Result<&mut $variant> {
                self.$get(value)?;
                match &mut self.values[value].kind {
                    ValueKind::$variant(inner) => Ok(inner),
                    _ => unreachable!("the kind was just checked"),
                }
            }
        )?
    )*};
}

impl Ir {
    views! {
        Constant, "a constant": as_constant, constant;
        Global, "a function or a global variable": as_global, global, global_mut;
        Block, "a basic block": as_block, block, block_mut;
        Instruction, "an instruction": as_instruction, instruction, instruction_mut;
    }

    #[cold]
    pub(crate) fn unexpected(&self, value: ValueId, expected: &str) -> crate::Error {
        misuse!("expected {expected}, got {}", self.describe_value(value))
    }

    /// Whether the value is a constant in LLVM's sense, which includes globals.
    #[inline]
    pub(crate) fn is_constant(&self, value: ValueId) -> bool {
        matches!(self.values[value].kind, ValueKind::Constant(_) | ValueKind::Global(_))
    }

    /// The value's type. Code that was read has one only where the file's metadata gave it; see
    /// `Ir::infer_type`.
    #[inline]
    pub(crate) fn type_of(&self, value: ValueId) -> Result<TypeId> {
        self.values[value].ty.ok_or_else(|| {
            misuse!("the type of {} is not known: it was read as text", self.describe_value(value))
        })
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
    pub(crate) fn module_of(&self, value: ValueId) -> Option<super::ModuleId> {
        self.as_global(self.function_of(value).unwrap_or(value)).map(|global| global.module)
    }

    /// Names a value in a message: `the load instruction 'x'`.
    pub(crate) fn describe_value(&self, value: ValueId) -> String {
        let what = match &self.values[value].kind {
            ValueKind::Constant(_) => {
                let ty = self.values[value].ty.unwrap_or(TypeId::VOID);
                return format!("a constant of type {}", self.types.shown(ty));
            }
            ValueKind::Metadata(_) => match self.metadata_in(value) {
                Some(md) => return format!("{} as a value", self.graph.describe(md)),
                None => return "metadata as a value".into(),
            },
            ValueKind::Global(global) => global.class.noun().into(),
            ValueKind::Argument(_) => "argument".into(),
            ValueKind::Block(_) => "basic block".into(),
            ValueKind::Instruction(instruction) => {
                let word = String::from_utf8_lossy(instruction.opcode.word());
                format!("{word} instruction").trim_start().to_owned()
            }
        };
        match &*self.name(value) {
            b"" => format!("an unnamed {what}"),
            name => format!("the {what} {}", Quoted(name)),
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_value_stays_small() {
        assert!(size_of::<Option<super::Value>>() <= 80);
    }
}
