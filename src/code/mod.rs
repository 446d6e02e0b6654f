//! The vocabulary of code: types, numbers, constants, opcodes, attributes, intrinsics and the
//! data layout, each as a table or a plain structure.
//!
//! Nothing here knows of a module or of a value's content. What is interned lives as long as its
//! context, and is equal exactly when its id is.

#[macro_use]
mod keywords;

mod arithmetic;
mod assembly;
mod attribute_kinds;
mod attributes;
mod constant;
mod float;
mod float_spelling;
mod integer;
mod interner;
mod intrinsics;
mod layout;
mod opcode;
mod operator;
mod predicate;
mod properties;
mod sizes;
mod spelling;
mod type_queries;
mod type_spelling;
mod types;

pub(crate) use arithmetic::evaluate;
pub(crate) use assembly::InlineAsm;
pub(crate) use attribute_kinds::{ALLOCATION_KINDS, CAPTURES, DENORMAL_MODES, FLOAT_CLASSES};
pub(crate) use attribute_kinds::{AttributeKind, Notation};
pub(crate) use attribute_kinds::{
    ERRNO_MEMORY, EVERYWHERE, INACCESSIBLE_MEMORY, OLD_EFFECTS, TARGET_MEMORY,
};
pub(crate) use attribute_kinds::{MEMORY_ACCESSES, MEMORY_LOCATIONS, OTHER_MEMORY, memory_access};
pub(crate) use attributes::{Attribute, AttributeId, AttributeIndex, AttributeList};
pub(crate) use attributes::{AttributeSet, Attributes};
pub(crate) use constant::{Constant, Expression, InRange, Opaque, ValueId};
pub(crate) use float::{Float, FloatKind};
pub(crate) use float_spelling::FloatNotation;
pub(crate) use integer::Integer;
pub(crate) use intrinsics::Intrinsic;
pub(crate) use layout::DataLayout;
pub(crate) use opcode::{Opcode, OperatorFlags, Shape};
pub(crate) use operator::{Access, Align, AtomicOrdering, AtomicUpdate, Bundle, Call};
pub(crate) use operator::{Detail, Details, OpaqueId, Operator, SyncScope};
pub(crate) use predicate::{Domain, Predicate};
pub(crate) use properties::{ComdatId, Convention, DllStorage, Linkage, Properties, Selection};
pub(crate) use properties::{SANITIZERS, ThreadLocal, UnnamedAddress, Visibility};
pub(crate) use sizes::Sizes;
pub(crate) use spelling::{Terminated, unescape, write_metadata_name, write_name};
pub(crate) use spelling::{write_number, write_padded, write_quoted};
pub(crate) use type_queries::{Lanes, TypeFamily};
pub(crate) use types::{TypeId, TypeKind, Types};
