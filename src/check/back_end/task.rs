//! What the consumers of debug info do with a node.

use crate::schema::Kind;

/// On a tuple, a task is done on each element.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(in crate::check) enum Task {
    /// Notes that a location or a scope has code.
    Code,

    // Writing DWARF.
    /// Writes a unit's lists, but for its imports.
    Lists,
    /// Writes a unit's imports.
    Imports,
    /// Makes a node's entry, in that of its scope.
    Entry,
    /// Fills in the entry of a composite type, a subprogram, an import or a macro file.
    Contents,
    /// Writes a node as an element of a struct.
    Element,
    /// Writes a node as an element of a variant part that has a discriminator.
    Variant,
    /// Likewise, where it has none.
    OnlyVariant,
    /// Writes the declaration of a static member.
    Static,
    /// Writes a dimension of an array.
    Dimension,
    /// Writes a template parameter.
    Parameter,
    /// Orders the variables that an array's bounds depend on.
    Bounds,
    /// Looks through typedefs and qualifiers for a size.
    Size,
    /// Looks through them for whether a constant is signed.
    Sign,

    // Writing CodeView.
    /// Writes the symbol of a function or a variable, or those of a unit.
    Symbols,
    /// Gives a type its index. A struct that has a name is only declared.
    Index,
    /// Looks through typedefs for a struct to define.
    Underlying,
    /// Defines a struct or a union.
    Record,
    /// Writes a node as an element of a struct.
    Field,
    /// Takes in the members of an anonymous member's type.
    Anonymous,
    /// Looks through derived types for a size, or for what a typedef stands for.
    Derivation,
    /// Looks through typedefs and qualifiers for whether a constant is signed.
    Constant,
    /// Spells a scope with those around it.
    Name,

    // Debugging.
    /// Spells a scope with those around it.
    Qualify,
    /// Spells a type.
    Spell,
    /// Shows a value of a type.
    Show,
    /// Shows an element of a struct.
    Part,
}

impl Task {
    pub(super) fn bit(self) -> u32 {
        const { assert!((Task::Part as u32) < u32::BITS) };
        1 << self as u32
    }
}

/// What a process's main thread has by default on Linux and macOS, less a twentieth.
pub(super) const STACK_BYTES: u32 = (8 << 20) / 20 * 19;

/// The stack that LLVM 22 takes for each type or scope that it passes through, by the shortest chain
/// of that kind that overflows it on x86-64.
pub(super) fn frame_bytes(task: Task, kind: Kind) -> u32 {
    match kind {
        _ if task != Task::Entry && task != Task::Index => 0,
        Kind::Tuple => 0,
        Kind::DerivedType => 220,
        Kind::SubroutineType => 300,
        _ => 380,
    }
}
