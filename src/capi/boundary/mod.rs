//! What every exported function does around its real work.
//!
//! ```text
//! pub extern "C" fn MDNodeGetOperand(node: MDRef, index: usize) -> MDRef {
//!     call(node, |context| {
//!         let node = arg!(context.md_of(node, Class::NODE));
//!         Ok(context.out(context.ir.graph.operand(node, index)?))
//!     })
//! }
//! ```
//!
//! A message starts with the function's name, which is taken from the name of the closure's type.

mod marking;
mod memory;
pub(crate) mod registry;
mod report;

use std::panic::{AssertUnwindSafe, catch_unwind};

pub(crate) use marking::{Intent, intent_of};
pub use memory::Unchecked;
pub(crate) use memory::{
    CBuffer, HUGE_PAGES, array, bytes, c_text, flush_before, write_array, write_optional,
};
pub(crate) use registry::Hosted;
pub(crate) use report::{Handler, Level, clear_last_error, last_error, report, set_last_error};

use crate::api::handle::{Sort, encode};
use crate::api::{Context, Handle};
use crate::error::{Error, Result};
use registry::Guard;

/// What a refused call returns.
pub(crate) trait Refused {
    const REFUSED: Self;
}

macro_rules! refused {
    ($($ty:ty = $value:expr),*) => {$(
        impl Refused for $ty {
            const REFUSED: Self = $value;
        }
    )*};
}

refused!(
    () = (),
    bool = false,
    u8 = 0,
    u16 = 0,
    u32 = 0,
    u64 = 0,
    usize = 0,
    i32 = 0,
    i64 = 0,
    f64 = 0.0
);

impl<T> Refused for *mut T {
    const REFUSED: Self = std::ptr::null_mut();
}

impl<T> Refused for *const T {
    const REFUSED: Self = std::ptr::null();
}

impl<T> Refused for Option<T> {
    const REFUSED: Self = None;
}

impl<T> Refused for Unchecked<T> {
    const REFUSED: Self = Unchecked::new(0);
}

/// The handles among a call's arguments: one, or a tuple. The first with a live context decides
/// which context the call is in, so that a bad handle is reported to the handler of a good one.
pub(crate) trait Handles: Copy {
    fn all(self) -> [u64; 4];
    fn lock(self) -> Option<Guard>;
}

impl<H: Handle> Handles for H {
    #[inline]
    fn all(self) -> [u64; 4] {
        [self.bits(), 0, 0, 0]
    }

    #[inline]
    fn lock(self) -> Option<Guard> {
        registry::lock(self.bits())
    }
}

macro_rules! tuples_of_handles {
    ($(($($handle:ident),*))*) => {$(
        impl<$($handle: Handle),*> Handles for ($($handle,)*) {
            #[inline]
            fn all(self) -> [u64; 4] {
                let ($($handle,)*) = self;
                let given = [$($handle.bits()),*];
                std::array::from_fn(|index| given.get(index).copied().unwrap_or(0))
            }

            #[inline]
            fn lock(self) -> Option<Guard> {
                let ($($handle,)*) = self;
                [$($handle.bits()),*].into_iter().find_map(registry::lock)
            }
        }
    )*};
}

tuples_of_handles!((A, B)(A, B, C)(A, B, C, D));

/// Runs `work` in the context that the handles belong to. It still has to check each of them.
#[inline]
pub(crate) fn call<T: Refused, F>(handles: impl Handles, work: F) -> T
where
    F: FnOnce(&mut Context) -> Result<T>,
{
    call_or(T::REFUSED, handles, work)
}

/// Like [`call`], through one copy of the boundary where that has a copy in each function. It is
/// for those of the native API where an indirect call does not count, and keeps that library small.
#[inline]
pub(crate) fn call_shared<T: Refused, F>(handles: impl Handles, work: F) -> T
where
    F: FnOnce(&mut Context) -> Result<T>,
{
    #[inline(never)]
    fn shared(
        closure: &'static str,
        [a, b, c, d]: [u64; 4],
        work: &mut dyn FnMut(&mut Context) -> Result<()>,
    ) -> bool {
        run(closure, (a, b, c, d), |hosted| work(&mut hosted.context)).is_some()
    }
    let (mut work, mut result) = (Some(work), T::REFUSED);
    let stands = shared(std::any::type_name::<F>(), handles.all(), &mut |context| {
        work.take().map_or(Ok(()), |work| work(context).map(|value| result = value))
    });
    if stands { result } else { T::REFUSED }
}

/// Like [`call`], for a function whose refusal is not null, zero or false.
#[inline]
pub(crate) fn call_or<T, F>(refused: T, handles: impl Handles, work: F) -> T
where
    F: FnOnce(&mut Context) -> Result<T>,
{
    run(std::any::type_name::<F>(), handles, |hosted| work(&mut hosted.context)).unwrap_or(refused)
}

/// Like [`call`], with access to the context's handler.
pub(crate) fn call_hosted<T: Refused, F>(handles: impl Handles, work: F) -> T
where
    F: FnOnce(&mut Hosted) -> Result<T>,
{
    call_hosted_or(T::REFUSED, handles, work)
}

/// Like [`call_hosted`], for a function whose refusal is not null, zero or false.
pub(crate) fn call_hosted_or<T, F>(refused: T, handles: impl Handles, work: F) -> T
where
    F: FnOnce(&mut Hosted) -> Result<T>,
{
    run(std::any::type_name::<F>(), handles, work).unwrap_or(refused)
}

/// Runs `work` with no context locked: it makes one, visits two by [`enter`], or calls back to C.
/// A refusal goes to the handler of the context of `handles`, if they have one.
pub(crate) fn call_unlocked<T, F>(refused: T, handles: impl Handles, work: F) -> T
where
    F: FnOnce() -> Result<T>,
{
    call_with_outcome(handles, work, |_| true).unwrap_or(refused)
}

/// Like [`call_unlocked`], for a function that hands its error back, and reports only some.
pub(crate) fn call_with_outcome<T, F>(
    handles: impl Handles,
    work: F,
    is_reported: fn(&Error) -> bool,
) -> Result<T>
where
    F: FnOnce() -> Result<T>,
{
    let outcome = contain(work);
    let error = outcome.as_ref().err().filter(|error| is_reported(error));
    conclude(std::any::type_name::<F>(), handles.all(), handles.lock(), error);
    outcome
}

/// Locks a context for one step of a [`call_unlocked`]. Steps do not nest.
pub(crate) fn enter<T, F>(handles: impl Handles, step: F) -> Result<T>
where
    F: FnOnce(&mut Context) -> Result<T>,
{
    enter_hosted(handles, |hosted| {
        bring_back(hosted, std::any::type_name::<F>(), handles)?;
        step(&mut hosted.context)
    })
}

/// Like [`enter`], but a module that is [away](crate::capi::backend::Away) stays so.
pub(crate) fn enter_hosted<T>(
    handles: impl Handles,
    step: impl FnOnce(&mut Hosted) -> Result<T>,
) -> Result<T> {
    step(handles.lock().ok_or_else(|| no_context(handles.all()[0]))?.hosted())
}

/// Brings the modules up to date that a call may look at.
#[inline]
fn bring_back(hosted: &mut Hosted, closure: &'static str, handles: impl Handles) -> Result<()> {
    if cfg!(feature = "llvm-c") && !hosted.away.is_empty() {
        hosted.away.before_call(&mut hosted.context, function_of(closure), handles.all())?;
    }
    Ok(())
}

/// The name of the function that a closure is in, from the name of its type.
#[cold]
fn function_of(closure: &'static str) -> &'static str {
    closure.rsplit("::").find(|part| !part.starts_with('{')).unwrap_or_default()
}

/// Disposes of a context and all that is in it.
pub(crate) fn dispose_context(context: impl Handle) -> Result<()> {
    let mut guard = context.lock().ok_or_else(|| no_context(context.bits()))?;
    guard.hosted().context.itself(context)?;
    guard.dispose();
    Ok(())
}

#[inline]
fn run<T>(
    closure: &'static str,
    handles: impl Handles,
    work: impl FnOnce(&mut Hosted) -> Result<T>,
) -> Option<T> {
    let (mut guard, mut stand_in) = (handles.lock(), None);
    let hosted = match &mut guard {
        Some(guard) => guard.hosted(),
        None => stand_in.insert(nowhere()),
    };
    let outcome = contain(|| bring_back(hosted, closure, handles).and_then(|()| work(hosted)));
    let warned = hosted.context.ir.has_warnings() || !hosted.context.advice.is_empty();
    let (value, error) = match outcome {
        Ok(value) if !warned && stand_in.is_none() => return Some(value),
        Ok(value) => (Some(value), None),
        Err(error) => (None, Some(error)),
    };
    let stands = settle(closure, handles.all(), (guard, stand_in), error);
    value.filter(|_| stands)
}

/// Ends a call that has something to report, and returns whether it stands. There is one copy of
/// this, where [`run`] has one in every exported function.
#[cold]
#[inline(never)]
fn settle(
    closure: &'static str,
    handles: [u64; 4],
    (guard, stand_in): (Option<Guard>, Option<Box<Hosted>>),
    error: Option<Error>,
) -> bool {
    let error = error.or_else(|| stand_in.map(|_| no_context(handles[0])));
    conclude(closure, handles, guard, error.as_ref());
    error.is_none()
}

/// An empty context that no handle belongs to. A call without a live context runs in one, so
/// that its own checks say which argument is wrong.
#[cold]
fn nowhere() -> Box<Hosted> {
    Hosted::new(1)
}

/// Turns a panic, which would be our bug, into an error.
#[inline]
fn contain<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| {
        Err(misuse!("irmeta has a bug and gave up on the call; please report it"))
    })
}

#[cold]
fn no_context(handle: u64) -> Error {
    let got = match handle {
        0 => "NULL",
        _ if handle & 7 != 0 || handle >> 56 == 0 => "something that is no handle",
        _ if handle == encode(crate::api::handle::tag_of(handle), Sort::Context, 0) => {
            "a context that has been disposed of"
        }
        _ => "a handle whose context has been disposed of",
    };
    misuse!("expected a live handle, got {got}")
}

/// Whether [advice](Context::advise) reaches anyone.
pub(crate) fn hears_advice(handler: Option<Handler>) -> bool {
    handler.is_some_and(|handler| !handler.function.is_null())
        || std::env::var_os("IRMETA_WARNINGS").is_some_and(|it| it == "1")
}

/// Marks the module that a refusal leaves incomplete, unlocks the context, and then reports the
/// call's warnings and its error.
#[cold]
fn conclude(closure: &'static str, handles: [u64; 4], guard: Option<Guard>, error: Option<&Error>) {
    let function = function_of(closure);
    let message = error.map(|error| format!("{function}: {error}"));
    let (handler, mut warnings, advice) = guard.map_or_else(Default::default, |mut guard| {
        let Hosted { context, handler, .. } = guard.hosted();
        if let Some(message) = &message {
            marking::mark(context, function, handles, message);
        }
        (*handler, context.ir.take_warnings(), std::mem::take(&mut context.advice))
    });
    if hears_advice(handler) {
        warnings.extend(advice);
    }
    for warning in warnings {
        report(handler, Level::Warning, &format!("{function}: {warning}"));
    }
    if let Some(message) = message {
        report(handler, Level::Error, &message);
    }
}
