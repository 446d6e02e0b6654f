// Turns positional arguments into the fields of a node, so that each function is a list of which
// goes where. This file adds nothing to the header.

pub(super) use std::ffi::{c_char, c_uint};

pub(super) use super::enums::*;
pub(super) use crate::api::{Context, arg};
use crate::api::{Object, about_argument};
pub(super) use crate::builder::debug_info::DebugBuilder;
use crate::builder::debug_info::Fields;
pub(super) use crate::capi::boundary::{Unchecked, array, bytes, call};
pub(super) use crate::capi::llvm::types::*;
pub(super) use crate::code::TypeId;
pub(super) use crate::dwarf::*;
use crate::error::Error;
pub(super) use crate::error::Result;
pub(super) use crate::graph::{Md, Storage};
use crate::module::ModuleId;
pub(super) use crate::module::{Given, Ir};
pub(super) use crate::schema::{Class, Field, Kind};

impl Object for DebugBuilder {
    const NOUN: &'static str = "a debug-info builder";

    fn module(&self, _: &Ir) -> Option<ModuleId> {
        Some(DebugBuilder::module(self))
    }
}

/// The bytes of a string argument of the enclosing function.
macro_rules! text {
    ($start:ident, $length:ident) => {
        // SAFETY: every function that takes a string requires that many bytes at the pointer.
        unsafe { arg!(bytes($start, $length)) }
    };
}

/// The items of an array argument of the enclosing function.
macro_rules! items {
    ($start:ident, $count:ident) => {
        // SAFETY: every function that takes an array requires that many items at the pointer.
        unsafe { arg!(array($start, $count as _)) }
    };
}

/// The uniqued tuple of an array argument.
macro_rules! tuple {
    ($context:ident, $start:ident, $count:ident) => {
        $context.tuple_argument(stringify!($start), items!($start, $count), Storage::Uniqued)?
    };
}

/// Makes a node of a kind from `Field: argument` pairs, and returns its handle. A closure after
/// them stands in for [`DebugBuilder::create`].
macro_rules! build {
    ($context:ident, $builder:ident, $kind:ident { $($pairs:tt)* }) => {
        build!($context, $builder, $kind { $($pairs)* }, |builder, ir, fields| {
            builder.create(ir, Kind::$kind, fields)
        })
    };
    ($context:ident, $builder:ident, $kind:ident { $($field:ident: $value:expr),* $(,)? },
     $make:expr) => {{
        let names = &[$(stringify!($value)),*];
        let fields = [$((
            Field::$field,
            Argument::given($value, $context)
                .map_err(|error| $crate::api::about_argument(error, stringify!($value)))?,
        )),*];
        $context.build($builder, Kind::$kind, &fields, names, $make)
    }};
}

/// What can be given to a field.
pub(super) trait Argument<'a> {
    fn given(self, context: &Context) -> Result<Given<'a>>;
}

impl<'a> Argument<'a> for LLVMMetadataRef {
    #[inline]
    fn given(self, context: &Context) -> Result<Given<'a>> {
        Ok(context.optional_md(self)?.into())
    }
}

impl<'a> Argument<'a> for Unchecked<LLVMDIFlags> {
    #[inline]
    fn given(self, _: &Context) -> Result<Given<'a>> {
        Ok(self.number().into())
    }
}

macro_rules! plain_arguments {
    ($($ty:ty),*) => {$(
        impl<'a> Argument<'a> for $ty {
            #[inline]
            fn given(self, _: &Context) -> Result<Given<'a>> {
                Ok(self.into())
            }
        }
    )*};
}

plain_arguments!(Given<'a>, Md, Option<Md>, &'a [u8], u32, u64, bool, Tag, Flags);

/// A size or an offset that LLVM's builder sets to the constant 0, which is not the same node as
/// one without.
pub(super) const ZERO: u64 = 0;

/// Refuses an empty name.
#[inline]
pub(super) fn not_empty(name: &[u8]) -> Result<&[u8]> {
    ensure!(!name.is_empty(), "expected a name, got an empty string");
    Ok(name)
}

/// Makes a node of the kind and puts it in its list.
#[inline]
pub(super) fn filed(
    kind: Kind,
    kept: bool,
) -> impl FnOnce(&mut DebugBuilder, &mut Ir, &Fields<'_>) -> Result<Md> {
    move |builder, ir, fields| {
        let node = builder.create(ir, kind, fields)?;
        builder.file(ir, node, kept);
        Ok(node)
    }
}

/// Says which argument the error is about, if it is about one alone.
#[cold]
fn blame(ir: &mut Ir, kind: Kind, fields: &Fields<'_>, names: &[&str], error: Error) -> Error {
    for (&(field, given), name) in fields.iter().zip(names) {
        let Some((row, _)) = kind.find(field) else { continue };
        let checked = match given {
            Given::Metadata(md) => ir.graph.check_link(row, Some(md)),
            Given::Nothing => ir.graph.check_link(row, None),
            _ => ir.encode(kind, row, given).map(drop),
        };
        if let Err(error) = checked {
            return about_argument(error, name);
        }
    }
    error
}

impl Context {
    /// See [`build!`].
    #[inline]
    pub(super) fn build(
        &mut self,
        builder: LLVMDIBuilderRef,
        kind: Kind,
        fields: &Fields<'_>,
        names: &[&str],
        make: impl FnOnce(&mut DebugBuilder, &mut Ir, &Fields<'_>) -> Result<Md>,
    ) -> Result<LLVMMetadataRef> {
        let (builder, ir) = arg!(self.object::<DebugBuilder>(builder));
        let node = make(builder, ir, fields).map_err(|e| blame(ir, kind, fields, names, e))?;
        Ok(self.out(node))
    }

    /// Checks a builder that the call has no use for.
    #[inline]
    pub(super) fn check_debug_builder(&mut self, builder: LLVMDIBuilderRef) -> Result<()> {
        arg!(self.object::<DebugBuilder>(builder));
        Ok(())
    }

    /// A node of the class, or a temporary that stands for one.
    #[inline]
    pub(super) fn node_argument(
        &self,
        handle: LLVMMetadataRef,
        class: impl Into<Class>,
    ) -> Result<Md> {
        self.ir.graph.expect_node(self.md(handle)?, class)
    }

    /// Like [`Context::node_argument`], but null is allowed.
    #[inline]
    pub(super) fn optional_node_argument(
        &self,
        handle: LLVMMetadataRef,
        class: impl Into<Class>,
    ) -> Result<Option<Md>> {
        self.optional_md(handle)?.map(|md| self.ir.graph.expect_node(md, class)).transpose()
    }

    #[inline]
    pub(super) fn tuple_argument(
        &mut self,
        name: &str,
        handles: &[LLVMMetadataRef],
        storage: Storage,
    ) -> Result<Md> {
        self.with_operands(name, handles, |ir, operands| {
            ir.graph.tuple(operands, storage).map_err(|error| about_argument(error, name))
        })
    }

    /// A tuple in which every node is a type.
    pub(super) fn type_list_argument(&mut self, handles: &[LLVMMetadataRef]) -> Result<Md> {
        const NAME: &str = "types";
        self.with_operands(NAME, handles, |ir, types| {
            for (index, &ty) in types.iter().enumerate() {
                if let Some(node) = ty.filter(|&ty| ir.graph.kind(ty).is_node()) {
                    let about = |error| about_argument(error, &format!("{NAME}[{index}]"));
                    ir.graph.expect_node(node, Class::TYPE).map_err(about)?;
                }
            }
            ir.graph.tuple(types, Storage::Uniqued).map_err(|error| about_argument(error, NAME))
        })
    }
}
