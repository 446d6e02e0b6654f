//! What makes an exported function a few lines: it names its handles, and works on their ids.
//!
//! ```text
//! pub unsafe extern "C" fn LLVMGetNamedGlobal(module: LLVMModuleRef, name: *const c_char) -> .. {
//!     checked!((module), |cx| cx.ir.find_global(module, c_str!(name)))
//! }
//! ```
//!
//! The macros that read pointers are for the arguments of exported functions only. They rest on
//! the rules for pointers at the top of `Core.h`.

pub(super) use std::ffi::{c_char, c_int, c_uint};
use std::mem::MaybeUninit;

pub(super) use super::types::*;
use crate::api::handle::{Issued, Sort};
pub(super) use crate::api::{Context, about_argument, arg};
use crate::arena::Id;
pub(super) use crate::capi::boundary::{CBuffer, Unchecked, call, path_of};
use crate::capi::boundary::{set_last_error, write_optional};
use crate::code::{AttributeId, ComdatId, TypeId, ValueId};
pub(super) use crate::error::Result;
use crate::graph::Md;
use crate::module::{ModuleId, NamedId, RecordId, Use};

/// A type of handle, and the id that a good one stands for.
pub(super) trait Open: Copy {
    type Id: Copy;
    fn open(self, context: &Context) -> Result<Self::Id>;
}

macro_rules! opens {
    ($($handle:ty => $id:ty, $open:expr;)*) => {$(
        impl Open for $handle {
            type Id = $id;

            #[inline]
            fn open(self, context: &Context) -> Result<$id> {
                $open(context, self)
            }
        }
    )*};
}

opens! {
    LLVMContextRef => (), Context::itself;
    LLVMModuleRef => ModuleId, Context::module_id;
    LLVMTypeRef => TypeId, Context::type_id;
    LLVMValueRef => ValueId, Context::value_id;
    LLVMMetadataRef => Md, Context::md;
    LLVMDbgRecordRef => RecordId, Context::record_id;
    LLVMNamedMDNodeRef => NamedId, Context::named_id;
    LLVMAttributeRef => AttributeId, Context::attribute_id;
    LLVMComdatRef => ComdatId, Context::comdat_id;
    LLVMUseRef => Use, Context::use_of;
    LLVMModuleProviderRef => ModuleId, Context::module_id;
    LLVMBasicBlockRef => ValueId, |context: &Context, handle| {
        context.value_id(handle).and_then(|block| context.ir.block(block).map(|_| block))
    };
    // Checked when it is borrowed, which has to come after the other handles.
    LLVMBuilderRef => LLVMBuilderRef, |_, handle| Ok(handle);
}

/// A result in the form that C gets it.
pub(super) trait Returned<C> {
    fn to_c(self, context: &Context) -> C;
}

impl<I: Issued, T> Returned<*mut T> for I {
    #[inline]
    fn to_c(self, context: &Context) -> *mut T {
        match TypeId::from_bits(self.number()).filter(|_| I::SORT == Sort::Type) {
            // LLVM 22 has no typed pointers.
            Some(ty) => context.out(context.ir.types.untyped(ty)),
            None => context.out(self),
        }
    }
}

impl<T> Returned<*mut T> for *mut T {
    fn to_c(self, _: &Context) -> Self {
        self
    }
}

impl<E> Returned<Unchecked<E>> for c_uint {
    fn to_c(self, _: &Context) -> Unchecked<E> {
        Unchecked::new(self)
    }
}

macro_rules! returned {
    ($($from:ty => $($to:ty),+;)*) => {$($(
        impl Returned<$to> for $from {
            #[inline]
            fn to_c(self, _: &Context) -> $to {
                self as $to
            }
        }
    )+)*};
}

returned! {
    bool => LLVMBool;
    usize => c_uint, c_int, usize;
    u32 => u32, u64;
    i32 => i32;
    f64 => f64;
    u64 => u64;
    i64 => i64;
    *const u8 => *const c_char;
    *const u32 => *const u32;
}

impl Returned<()> for () {
    #[inline]
    fn to_c(self, _: &Context) {}
}

/// Runs `body` in the context of the handles, each of which is checked and becomes its id.
macro_rules! checked {
    (($($handle:ident),+), |$context:ident| $body:expr) => {
        call(($($handle),+), |$context| {
            $(
                let $handle = Open::open($handle, $context)
                    .map_err(|error| about_argument(error, stringify!($handle)))?;
                let _ = $handle;
            )+
            let result = $body;
            Ok(Returned::to_c(result, $context))
        })
    };
}

/// Exports a function for each row of a table. They have one signature and one body, in which
/// `row` stands for the row's expression. `generate/headers.rs` reads the table too, so it is laid
/// out like this:
///
/// ```text
/// exports! {
///     fn(value: LLVMValueRef) -> LLVMBool {
///         let flag = row;
///         checked!((value), |cx| cx.ir.operator(value)?.flags.contains(flag))
///     }
///     /// Whether the instruction has `nuw`.
///     LLVMGetNUW = OperatorFlags::NUW;
/// }
/// ```
///
/// The body can also be `checked!((value), |cx| row)`, with a block of `let`s before `row` if need
/// be. Then each row is the work itself, and sees the ids and those variables.
macro_rules! exports {
    (fn $($table:tt)*) => { exports!(@rows () $($table)*); };
    (unsafe fn $($table:tt)*) => { exports!(@rows (unsafe) $($table)*); };
    (@rows $safety:tt $parameters:tt -> $result:ty { $($body:tt)* } $($rows:tt)*) => {
        exports!(@each $safety $parameters $result, { $($body)* } $($rows)*);
    };
    (@each $safety:tt $parameters:tt $result:ty, $body:tt
     $($(#[$doc:meta])* $name:ident = $row:expr;)*) => {$(
        exports!(@row $safety $(#[$doc])* $name $parameters $result, exports!(@body $body $row));
    )*};
    (@row ($($safety:tt)?) $(#[$doc:meta])* $name:ident $parameters:tt $result:ty, $body:expr) => {
        $(#[$doc])*
        #[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
        #[allow(clippy::unused_unit, reason = "a table always names its result")]
        pub $($safety)? extern "C" fn $name $parameters -> $result {
            $body
        }
    };
    (@body { let $pattern:pat = row; $($rest:tt)* } $row:expr) => {{
        let $pattern = $row;
        $($rest)*
    }};
    (@body { checked!($handles:tt, |$context:ident| row) } $row:expr) => {
        checked!($handles, |$context| $row)
    };
    (@body { checked!($handles:tt, |$context:ident| { $(let $bound:pat = $value:expr;)* row }) }
     $row:expr) => {
        checked!($handles, |$context| {
            $(let $bound = $value;)*
            $row
        })
    };
}

/// Calls a function on a pointer argument, and returns early if that is refused.
macro_rules! through_pointer {
    ($function:path, $pointer:ident $(, $more:ident)?) => {{
        // SAFETY: the caller of the exported function vouches for the pointer, unless it is null.
        let outcome = unsafe { $function($pointer $(, $more)?) };
        outcome.map_err(|error| about_argument(error, stringify!($pointer)))?
    }};
}

/// The bytes of a string that ends in NUL.
macro_rules! c_str {
    ($start:ident) => {
        through_pointer!(crate::capi::boundary::c_text, $start)
    };
}

/// Like `c_str!`, where NULL stands for "".
macro_rules! c_str_or_empty {
    ($start:ident) => {
        if $start.is_null() { &b""[..] } else { c_str!($start) }
    };
}

/// A copy of a string that ends in NUL. With `?`, NULL stands for "".
macro_rules! c_owned {
    ($start:ident) => {
        std::ffi::CString::new(c_str!($start)).unwrap_or_default()
    };
    ($start:ident?) => {
        std::ffi::CString::new(c_str_or_empty!($start)).unwrap_or_default()
    };
}

/// The bytes of a string with a length.
macro_rules! c_bytes {
    ($start:ident, $length:ident) => {{
        let length = Count::count($length);
        through_pointer!(crate::capi::boundary::bytes, $start, length)
    }};
}

/// The items of an array.
macro_rules! c_array {
    ($start:ident, $count:ident) => {{
        let count = Count::count($count);
        through_pointer!(crate::capi::boundary::array, $start, count)
    }};
}

/// The ids of an array of handles.
macro_rules! c_handles {
    ($context:ident, $start:ident, $count:ident) => {
        Ids::open($context, stringify!($start), c_array!($start, $count))?
    };
}

/// The place for a result, which must not be null.
macro_rules! c_out {
    ($target:ident) => {
        through_pointer!(place_for, $target)
    };
}

/// Writes the handles of some ids to a caller's array.
macro_rules! c_fill {
    ($context:ident, $start:ident, $ids:expr) => {{
        let handles = $ids.iter().map(|&id| Returned::to_c(id, $context));
        through_pointer!(crate::capi::boundary::write_array, $start, handles)
    }};
}

/// The types that LLVM-C has for lengths.
pub(super) trait Count {
    fn count(self) -> usize;
}

impl<N: TryInto<usize>> Count for N {
    #[inline]
    fn count(self) -> usize {
        self.try_into().unwrap_or(usize::MAX)
    }
}

/// # Safety
/// A pointer that is not null can be written through for `'a`.
pub(super) unsafe fn place_for<'a, T>(target: *mut T) -> Result<&'a mut MaybeUninit<T>> {
    ensure!(target.is_aligned(), "the pointer is not aligned for the result");
    // SAFETY: the pointer is aligned, and the caller vouches for the rest.
    let place = unsafe { target.cast::<MaybeUninit<T>>().as_mut() };
    place.ok_or_else(|| misuse!("expected a place for a result, got NULL"))
}

/// Lends bytes that a NUL follows, and stores their number.
pub(super) fn lend<N: TryFrom<usize> + Default>(
    bytes: &[u8],
    length: &mut MaybeUninit<N>,
) -> *const u8 {
    length.write(N::try_from(bytes.len()).unwrap_or_default());
    if bytes.is_empty() { c"".as_ptr().cast() } else { bytes.as_ptr() }
}

/// The ids of an array of handles. A short one is not allocated.
pub(super) enum Ids<I> {
    Few([I; 8], usize),
    Many(Vec<I>),
}

impl<I: Copy> Ids<I> {
    #[inline]
    pub(super) fn open<H: Open<Id = I>>(
        context: &Context,
        name: &str,
        handles: &[H],
    ) -> Result<Self> {
        let open = |index: usize| {
            let about = |error| about_argument(error, &format!("{name}[{index}]"));
            handles[index].open(context).map_err(about)
        };
        let count @ 1..=8 = handles.len() else {
            return (0..handles.len()).map(open).collect::<Result<_>>().map(Ids::Many);
        };
        let mut ids = [open(0)?; 8];
        for (index, id) in ids[..count].iter_mut().enumerate().skip(1) {
            *id = open(index)?;
        }
        Ok(Ids::Few(ids, count))
    }
}

impl<I> std::ops::Deref for Ids<I> {
    type Target = [I];

    #[inline]
    fn deref(&self) -> &[I] {
        match self {
            Ids::Few(ids, count) => &ids[..*count],
            Ids::Many(ids) => ids,
        }
    }
}

/// One of some items, which a message calls by `noun`.
#[inline]
pub(super) fn item<T: Copy>(items: &[T], index: c_uint, noun: &str) -> Result<T> {
    let missing = || misuse!("there is no {noun} {index}: there are {}", items.len());
    items.get(index as usize).copied().ok_or_else(missing)
}

/// The variant of a table of `code` that has the number of a value of a C enumeration.
pub(super) fn variant<E, T>(value: Unchecked<E>, from_number: fn(u32) -> Option<T>) -> Result<T> {
    from_number(value.number()).ok_or_else(|| value.out_of_range())
}

/// The status that says that a call failed.
pub(super) const FAILED: LLVMBool = 1;

/// Turns an outcome into a status and, on failure, a message that the caller owns. Bad input or
/// a file that cannot be used is only returned; a mistake in the call is reported as well.
///
/// # Safety
/// `message` is null or can be written through.
pub(super) unsafe fn status(
    message: *mut *mut c_char,
    work: impl FnOnce() -> Result<()>,
) -> Result<LLVMBool> {
    let Err(error) = work() else { return Ok(0) };
    let text = if error.position().is_some() { format!("{error}\n") } else { error.to_string() };
    if !message.is_null() {
        let copy = CBuffer::copy(text.as_bytes())?;
        // SAFETY: the caller vouches for the pointer.
        unsafe { write_optional(message, copy) };
    }
    if error.kind().is_a_fault() {
        return Err(error);
    }
    set_last_error(error.kind(), text.trim_end());
    Ok(FAILED)
}

/// Evaluates [`status`] for the `message` argument of an exported function.
macro_rules! c_status {
    ($message:ident, $work:expr) => {{
        let work = $work;
        // SAFETY: the caller of the exported function vouches for the pointer, unless it is null.
        unsafe { status($message, work) }
    }};
}

/// Likewise, but a failure that the caller takes no message of is reported.
macro_rules! c_heard_status {
    ($message:ident, $work:expr) => {{
        let work = $work;
        if $message.is_null() { work().and(Ok(0)) } else { c_status!($message, work) }
    }};
}
