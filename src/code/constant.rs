//! What a constant is, apart from its type and its operands.

use super::{Float, InlineAsm, Integer, Opcode, Operator};
use crate::arena::id;

id! {
    /// A value: a constant, a global, an argument, a block, an instruction, or metadata.
    ValueId
}

/// Each constant has one form, so the derived equality is right.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Constant {
    Integer(Integer),
    Float(Float),
    /// `null`, `zeroinitializer` or `none`, by the type.
    Null,
    Undef,
    Poison,
    /// An array or a vector of numbers of 8, 16, 32 or 64 bits, not all zero, as little-endian
    /// bytes. It has no operands.
    Data(Box<[u8]>),
    /// Any other array, struct or vector. Its elements are its operands.
    Aggregate,
    Expression(Box<Expression>),
    /// The operand is the block.
    BlockAddress,
    /// The operand is a global, as for `NoCfi`.
    DsoLocalEquivalent,
    NoCfi,
    /// The operands are the pointer, the key, the discriminator, the address discriminator and
    /// the deactivation symbol.
    PtrAuth,
    /// No constant in LLVM's sense, but unique by content like one.
    InlineAsm(Box<InlineAsm>),
    Opaque(Box<Opaque>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Expression {
    pub(crate) operator: Operator,
    pub(crate) in_range: Option<InRange>,
}

/// The part of an object that can be reached from a `getelementptr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum InRange {
    /// The bytes between these, from the result.
    Offsets([i64; 2]),
    /// Up to LLVM 18, the element that this index selects. The first is 0.
    Index(u32),
}

/// A constant, an instruction or the line of a global in syntax that the reader does not know. It
/// passes through as text, and each value that it names is an operand.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Opaque {
    /// Without those names, and without the item's own `name =` and attachments.
    pub(crate) text: Box<[u8]>,
    /// Where in the text each operand belongs. Metadata comes without the word `metadata`.
    pub(crate) holes: Box<[u32]>,
    /// Where in the text a variable's attachments belong.
    pub(crate) attachments_at: u32,
    /// What an instruction's first word says that it is.
    pub(crate) opcode: Opcode,
    /// Which operand a call calls, if the text shows that.
    pub(crate) callee: Option<u32>,
    /// Whether a variable's text gives it no initial value.
    pub(crate) is_declaration: bool,
    /// What the reader expected and found instead.
    pub(crate) reason: Box<str>,
}

impl From<Operator> for Constant {
    fn from(operator: Operator) -> Constant {
        Constant::Expression(Box::new(Expression { operator, in_range: None }))
    }
}

impl Constant {
    /// Whether it is plain data. LLVM keeps no list of the uses of such a constant.
    #[inline]
    pub(crate) fn is_data(&self) -> bool {
        use Constant::*;
        matches!(self, Integer(_) | Float(_) | Null | Undef | Poison | Data(_))
    }
}
