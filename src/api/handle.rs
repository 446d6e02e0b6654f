//! Handles: ids that also say which context and which sort of thing they belong to.
//!
//! ```text
//! 63        38 37       6 5    3 2   0
//! [ context  ][    id    ][ sort ][ 000 ]
//! ```
//!
//! The Rust types and the C pointers have the same bits, so one set of checks serves both. The
//! low bits are zero and the value is large because bindings treat handles as aligned pointers.

use std::any::Any;
use std::num::NonZeroU64;

use super::Context;
use crate::arena::{Id, id};
use crate::code::{TypeId, ValueId};
use crate::error::{Error, Result};
use crate::graph::Md;
use crate::module::{Ir, ModuleId, NamedId, RecordId};

const SORT_SHIFT: u32 = 3;
const ID_SHIFT: u32 = 6;
const TAG_SHIFT: u32 = 38;

/// The bits that tell contexts apart.
pub(crate) const TAG_BITS: u32 = 64 - TAG_SHIFT;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sort {
    Context,
    Module,
    Metadata,
    Value,
    Type,
    Record,
    Named,
    Object,
}

const NOUNS: [&str; 8] = [
    "a context",
    "a module",
    "metadata",
    "a value",
    "a type",
    "a debug record",
    "named metadata",
    "a builder or a list of results",
];

/// The context that a handle claims to belong to.
#[inline]
pub(crate) fn tag_of(bits: u64) -> u32 {
    (bits >> TAG_SHIFT) as u32
}

/// The number of a handle's sort, and its id.
#[inline]
pub(super) fn parts_of(bits: u64) -> (usize, u32) {
    ((bits >> SORT_SHIFT & 7) as usize, (bits >> ID_SHIFT) as u32)
}

/// The id in a handle of its sort, whatever the context.
#[inline]
pub(crate) fn id_of<I: Id + Issued>(bits: u64) -> Option<I> {
    let is_of_sort = bits % (1 << ID_SHIFT) == encode(0, I::SORT, 0);
    I::from_bits(parts_of(bits).1).filter(|_| is_of_sort)
}

#[inline]
pub(crate) fn encode(tag: u32, sort: Sort, id: u32) -> u64 {
    u64::from(tag) << TAG_SHIFT | u64::from(id) << ID_SHIFT | (sort as u64) << SORT_SHIFT
}

/// A handle as a caller holds it: a Rust handle, an optional one, or a C pointer. Null is 0.
pub(crate) trait Handle: Copy {
    fn bits(self) -> u64;
    /// `bits` is 0 only where the type has a null.
    fn from_bits(bits: u64) -> Self;
}

impl Handle for u64 {
    #[inline]
    fn bits(self) -> u64 {
        self
    }

    #[inline]
    fn from_bits(bits: u64) -> u64 {
        bits
    }
}

impl<T> Handle for *mut T {
    #[inline]
    fn bits(self) -> u64 {
        self.addr() as u64
    }

    #[inline]
    fn from_bits(bits: u64) -> Self {
        std::ptr::without_provenance_mut(bits as usize)
    }
}

impl<H: Handle> Handle for Option<H> {
    #[inline]
    fn bits(self) -> u64 {
        self.map_or(0, H::bits)
    }

    #[inline]
    fn from_bits(bits: u64) -> Self {
        (bits != 0).then(|| H::from_bits(bits))
    }
}

/// Declares a public type of handle.
macro_rules! handle {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(transparent)]
        pub struct $name(std::num::NonZeroU64);

        impl $crate::api::Handle for $name {
            #[inline]
            fn bits(self) -> u64 {
                self.0.get()
            }

            #[inline]
            fn from_bits(bits: u64) -> Self {
                Self($crate::api::handle::non_zero(bits))
            }
        }
    };
}
pub(crate) use handle;

#[inline]
pub(crate) fn non_zero(bits: u64) -> NonZeroU64 {
    NonZeroU64::new(bits).expect("a handle that may be null is an Option")
}

handle! {
    /// A string, a wrapped value or a node. After a replacement or a merge it leads to the
    /// survivor.
    Metadata
}

handle! {
    /// A constant, a global, an argument, a block, an instruction, or metadata used as a value.
    Value
}

handle! {
    /// The type of a value.
    Type
}

handle! {
    /// A module: globals, functions and named metadata.
    Module
}

handle! {
    /// A debug record, such as `#dbg_value`.
    Record
}

handle! {
    /// A module's list of nodes under a name.
    NamedMetadata
}

id! {
    /// Something that a caller creates and disposes of, such as a builder.
    ObjectId
}

/// What can be kept under an [`ObjectId`].
pub(crate) trait Object: Any + Send {
    /// For messages: `a debug-info builder`.
    const NOUN: &'static str;

    /// The module that it builds in, which a refused call leaves incomplete.
    fn module(&self, _: &Ir) -> Option<ModuleId> {
        None
    }
}

/// An object as a context keeps it.
pub(super) struct Kept {
    noun: &'static str,
    module: fn(&dyn Any, &Ir) -> Option<ModuleId>,
    object: Box<dyn Any + Send>,
}

/// An id, or an optional one, that can be handed out.
pub(crate) trait Issued: Copy {
    const SORT: Sort;
    /// 0 for none.
    fn number(self) -> u32;
}

macro_rules! issued {
    ($($id:ty => $sort:ident,)*) => {$(
        impl Issued for $id {
            const SORT: Sort = Sort::$sort;

            #[inline]
            fn number(self) -> u32 {
                Id::bits(self)
            }
        }
    )*};
}

issued! {
    Md => Metadata,
    ValueId => Value,
    TypeId => Type,
    ModuleId => Module,
    RecordId => Record,
    NamedId => Named,
    ObjectId => Object,
}

impl<I: Issued> Issued for Option<I> {
    const SORT: Sort = I::SORT;

    #[inline]
    fn number(self) -> u32 {
        self.map_or(0, I::number)
    }
}

/// Evaluates `context.check(argument, ..)` and returns early with an error that names the
/// argument. Plain functions work too.
macro_rules! arg {
    ($($path:ident).+ $(::<$ty:ty>)? ($argument:ident $(, $more:expr)*)) => {
        $($path).+ $(::<$ty>)? ($argument $(, $more)*)
            .map_err(|error| $crate::api::about_argument(error, stringify!($argument)))?
    };
}
pub(crate) use arg;

#[cold]
pub(crate) fn about_argument(error: Error, name: &str) -> Error {
    error.about(format_args!("argument '{name}'"))
}

#[cold]
fn deleted() -> Error {
    misuse!("the metadata was deleted without a replacement")
}

#[cold]
fn disposed(sort: Sort) -> Error {
    misuse!("expected {}, got one that has been deleted or disposed of", NOUNS[sort as usize])
}

impl Context {
    /// The handle of an id, in whichever form the caller returns. No id gives null.
    #[inline]
    pub(crate) fn out<H: Handle, I: Issued>(&self, id: I) -> H {
        H::from_bits(match id.number() {
            0 => 0,
            number => encode(self.tag, I::SORT, number),
        })
    }

    /// The context's own handle.
    #[inline]
    pub(crate) fn own_handle<H: Handle>(&self) -> H {
        H::from_bits(encode(self.tag, Sort::Context, 0))
    }

    /// Refuses any handle but the context's own.
    #[inline]
    pub(crate) fn itself(&self, handle: impl Handle) -> Result<()> {
        let bits = handle.bits();
        if bits == self.own_handle::<u64>() {
            Ok(())
        } else {
            Err(self.refusal(bits, Sort::Context))
        }
    }

    #[inline(always)]
    fn open<I: Id + Issued>(&self, handle: impl Handle) -> Result<I> {
        let bits = handle.bits();
        let number = (bits >> ID_SHIFT) as u32;
        let id = I::from_bits(number).filter(|_| bits == encode(self.tag, I::SORT, number));
        id.ok_or_else(|| self.refusal(bits, I::SORT))
    }

    #[inline(always)]
    fn open_live<I: Id + Issued>(
        &self,
        handle: impl Handle,
        live: impl FnOnce(I) -> bool,
    ) -> Result<I> {
        let id = self.open(handle)?;
        if live(id) { Ok(id) } else { Err(disposed(I::SORT)) }
    }

    #[cold]
    fn refusal(&self, bits: u64, wanted: Sort) -> Error {
        self.mismatch(bits, NOUNS[wanted as usize])
    }

    #[cold]
    pub(super) fn mismatch(&self, bits: u64, wanted: &str) -> Error {
        let noun = match parts_of(bits) {
            (0, id @ 1..) => super::minor_handles::noun(id),
            (sort, _) => NOUNS[sort],
        };
        let got = match tag_of(bits) {
            _ if bits == 0 => "NULL".into(),
            tag if bits & 7 != 0 || tag >> (TAG_BITS - 8) == 0 => {
                "something that is no handle".into()
            }
            tag if tag != self.tag && noun == NOUNS[0] => {
                "another context, or a disposed one".into()
            }
            tag if tag != self.tag => format!("{noun} of another context, or of a disposed one"),
            _ => noun.to_owned(),
        };
        misuse!("expected {wanted}, got {got}")
    }

    /// The metadata that a handle was made for, which may be gone.
    #[inline(always)]
    pub(crate) fn unfollowed_md(&self, handle: impl Handle) -> Result<Md> {
        self.open_live(handle, |md| self.ir.graph.contains(md))
    }

    /// The metadata that a handle leads to now.
    #[inline(always)]
    pub(crate) fn md(&self, handle: impl Handle) -> Result<Md> {
        let md = self.unfollowed_md(handle)?;
        self.ir.graph.follow(md).ok_or_else(deleted)
    }

    /// Like [`Context::md`], but null is allowed.
    #[inline(always)]
    pub(crate) fn optional_md(&self, handle: impl Handle) -> Result<Option<Md>> {
        if handle.bits() == 0 { Ok(None) } else { self.md(handle).map(Some) }
    }

    /// Metadata of a kind or a class.
    #[inline]
    pub(crate) fn md_of(&self, handle: impl Handle, class: impl Into<crate::Class>) -> Result<Md> {
        self.ir.graph.expect(self.md(handle)?, class)
    }

    /// Like [`Context::md_of`], but null is allowed.
    pub(crate) fn optional_md_of(
        &self,
        handle: Option<Metadata>,
        class: crate::Class,
    ) -> Result<Option<Md>> {
        handle.map(|it| self.md_of(it, class)).transpose()
    }

    /// Metadata that is about to be replaced or deleted, so the handle has to be its own.
    pub(crate) fn unreplaced_md(&self, handle: impl Handle) -> Result<Md> {
        let md = self.md(handle)?;
        ensure!(
            md == self.open(handle)?,
            "it has already been replaced, by {}",
            self.ir.graph.describe(md)
        );
        Ok(md)
    }

    /// Checks an array of handles that may be null, and lends the metadata to `then`.
    #[inline]
    pub(crate) fn with_operands<T>(
        &mut self,
        name: &str,
        handles: &[impl Handle],
        then: impl FnOnce(&mut Ir, &[Option<Md>]) -> Result<T>,
    ) -> Result<T> {
        let (mut few, mut many) = ([None; 16], Vec::new());
        let operands = few.get_mut(..handles.len()).unwrap_or_else(|| {
            many.resize(handles.len(), None);
            &mut many
        });
        for (index, (operand, &handle)) in operands.iter_mut().zip(handles).enumerate() {
            let about = |error| about_argument(error, &format!("{name}[{index}]"));
            *operand = self.optional_md(handle).map_err(about)?;
        }
        then(&mut self.ir, operands)
    }

    #[inline]
    pub(crate) fn value_id(&self, handle: impl Handle) -> Result<ValueId> {
        self.open_live(handle, |id| self.ir.has_value(id))
    }

    #[inline]
    pub(crate) fn optional_value_id(&self, handle: impl Handle) -> Result<Option<ValueId>> {
        if handle.bits() == 0 { Ok(None) } else { self.value_id(handle).map(Some) }
    }

    #[inline]
    pub(crate) fn type_id(&self, handle: impl Handle) -> Result<TypeId> {
        self.open_live(handle, |id| self.ir.types.contains(id))
    }

    #[inline]
    pub(crate) fn module_id(&self, handle: impl Handle) -> Result<ModuleId> {
        self.open_live(handle, |id| self.ir.has_module(id))
    }

    #[inline]
    pub(crate) fn record_id(&self, handle: impl Handle) -> Result<RecordId> {
        self.open_live(handle, |id| self.ir.has_record(id))
    }

    #[inline]
    pub(crate) fn named_id(&self, handle: impl Handle) -> Result<NamedId> {
        self.open_live(handle, |id| self.ir.has_named(id))
    }

    /// The module that a handle of any sort is, is in, or builds in.
    #[cold]
    pub(crate) fn module_around(&self, handle: u64) -> Option<ModuleId> {
        let ir = &self.ir;
        let object = || self.objects.get(self.open(handle).ok()?);
        let module = (self.module_id(handle).ok())
            .or_else(|| ir.module_of(self.value_id(handle).ok()?))
            .or_else(|| ir.module_of(ir.record(self.record_id(handle).ok()?).owner))
            .or_else(|| Some(ir.named(self.named_id(handle).ok()?).module))
            .or_else(|| Some(ir.comdat_module(self.comdat_id(handle).ok()?)))
            .or_else(|| object().and_then(|kept| (kept.module)(&*kept.object, ir)));
        module.filter(|&module| ir.has_module(module))
    }

    /// Keeps an object until [`Context::take_object`] or the context's end.
    pub(crate) fn add_object<H: Handle, T: Object>(&mut self, object: T) -> Result<H> {
        let module = |object: &dyn Any, ir: &Ir| object.downcast_ref::<T>()?.module(ir);
        let id = self.objects.insert(Kept { noun: T::NOUN, module, object: Box::new(object) })?;
        Ok(self.out(id))
    }

    /// An object, and the rest of the context for it to work on.
    #[inline]
    pub(crate) fn object<T: Object>(&mut self, handle: impl Handle) -> Result<(&mut T, &mut Ir)> {
        let id = self.open(handle).map_err(|error: Error| {
            misuse!("{}", error.message().replacen(NOUNS[Sort::Object as usize], T::NOUN, 1))
        })?;
        let disposed = || misuse!("expected {}, got one that has been disposed of", T::NOUN);
        let Kept { noun, object, .. } = self.objects.get_mut(id).ok_or_else(disposed)?;
        let object =
            object.downcast_mut().ok_or_else(|| misuse!("expected {}, got {noun}", T::NOUN))?;
        Ok((object, &mut self.ir))
    }

    /// Disposes of an object.
    pub(crate) fn take_object<T: Object>(&mut self, handle: impl Handle) -> Result<T> {
        self.object::<T>(handle)?;
        let object =
            self.objects.remove(self.open(handle)?).and_then(|kept| kept.object.downcast().ok());
        Ok(*object.expect("the object was just found"))
    }
}
