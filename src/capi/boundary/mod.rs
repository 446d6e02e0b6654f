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

#[cfg(unix)]
mod fork;
mod lock;
mod marking;
mod memory;
pub(crate) mod registry;
mod report;
mod system;

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

pub(crate) use marking::{Intent, intent_of};
pub use memory::Unchecked;
pub(crate) use memory::{CBuffer, array, bytes, c_copy, c_text, write_array, write_optional};
pub(crate) use registry::Hosted;
pub(crate) use report::{Handler, Level, clear_last_error, last_error, last_error_kind};
pub(crate) use report::{report, report_error, set_last_error};
pub(crate) use system::{HUGE_PAGES, file_of, output_path, path_of};

use crate::api::handle::{Issued, Sort, encode, id_of};
use crate::api::{Context, Handle};
use crate::arena::Id;
use crate::error::{Error, ErrorKind, Result, Shown};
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

    fn lock(self) -> Option<Guard> {
        self.all().into_iter().find_map(registry::lock)
    }
}

impl<H: Handle> Handles for H {
    #[inline]
    fn all(self) -> [u64; 4] {
        [self.bits(), 0, 0, 0]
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

/// For a getter that callers ask millions of times. In the usual case the owner's `look` has the
/// answer, without a call or a stack frame. In any other, `in_full` is the function.
///
/// The id that `look` gets is of the right context and sort, but may be stale or made up. It must not
/// panic, so it indexes nothing.
#[inline(always)]
pub(crate) fn glance<I: Id + Issued, T>(
    handle: impl Handle,
    look: impl FnOnce(&Context, I) -> Option<T>,
    in_full: impl FnOnce() -> T,
) -> T {
    #[cold]
    #[inline(never)]
    fn apart<T>(in_full: impl FnOnce() -> T) -> T {
        in_full()
    }
    let answer = registry::lock_as_owner(handle.bits()).and_then(|mut guard| {
        let (hosted, id) = (&*guard.hosted(), id_of(handle.bits())?);
        is_usual(hosted).then(|| look(&hosted.context, id))?
    });
    answer.unwrap_or_else(|| apart(in_full))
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
        prepare(hosted, std::any::type_name::<F>(), handles)?;
        step(&mut hosted.context)
    })
}

/// Like [`enter`], but a module that is [away](crate::capi::backend::Away) stays so.
pub(crate) fn enter_hosted<T>(
    handles: impl Handles,
    step: impl FnOnce(&mut Hosted) -> Result<T>,
) -> Result<T> {
    let mut guard = handles.lock().ok_or_else(|| no_context(handles.all()[0]))?;
    within(guard.hosted(), |hosted| hosted.ruin.clone().map_or_else(|| step(hosted), Err))
}

/// Refuses a ruined context, and brings the modules up to date that a call may look at.
#[inline]
fn prepare(hosted: &mut Hosted, closure: &'static str, handles: impl Handles) -> Result<()> {
    #[cold]
    #[inline(never)]
    fn attend(
        hosted: &mut Hosted,
        closure: &'static str,
        a: u64,
        b: u64,
        c: u64,
        d: u64,
    ) -> Result<()> {
        match &hosted.ruin {
            None if cfg!(feature = "llvm-c") => {
                hosted.away.before_call(&mut hosted.context, function_of(closure), [a, b, c, d])
            }
            ruin => ruin.clone().map_or(Ok(()), Err),
        }
    }
    let [a, b, c, d] = handles.all();
    if is_usual(hosted) { Ok(()) } else { attend(hosted, closure, a, b, c, d) }
}

#[inline]
fn is_usual(hosted: &Hosted) -> bool {
    hosted.ruin.is_none() && (!cfg!(feature = "llvm-c") || hosted.away.is_empty())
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
    let [a, b, c, d] = handles.all();
    let mut guard = registry::lock_as_owner(a).unwrap_or_else(|| lock_or_stand_in(a, b, c, d));
    let hosted = guard.hosted();
    let outcome = within(hosted, |it| prepare(it, closure, handles).and_then(|()| work(it)));
    let has_warned = has_warned(hosted);
    let (value, error) = match outcome {
        Ok(value) if !has_warned && guard.is_owner() => return Some(value),
        Ok(value) => (Some(value), None),
        Err(error) => (None, Some(error)),
    };
    let stands = settle(guard, error, closure, handles.all());
    value.filter(|_| stands)
}

#[inline]
fn has_warned(hosted: &Hosted) -> bool {
    hosted.context.ir.has_warnings() | !hosted.context.advice.is_empty()
}

#[cold]
#[inline(never)]
fn lock_or_stand_in(a: u64, b: u64, c: u64, d: u64) -> Guard {
    (a, b, c, d).lock().unwrap_or_else(Guard::stand_in)
}

/// Ends a call that has waited its turn or has something to report, and returns whether it stands.
/// There is one copy of this, where [`run`] has one in every exported function.
#[cold]
#[inline(never)]
fn settle(
    mut guard: Guard,
    error: Option<Error>,
    closure: &'static str,
    handles: [u64; 4],
) -> bool {
    let is_stand_in = guard.is_stand_in();
    let error = error.or_else(|| is_stand_in.then(|| no_context(handles[0])));
    if error.is_some() || has_warned(guard.hosted()) {
        conclude(closure, handles, Some(guard), error.as_ref());
    }
    error.is_none()
}

/// Turns a panic, which would be our bug, into an error.
fn contain<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| Err(bug(panic, None)))
}

/// Likewise, for work in a context, which a panic ruins.
#[inline]
fn within<T>(hosted: &mut Hosted, work: impl FnOnce(&mut Hosted) -> Result<T>) -> Result<T> {
    let outcome = catch_unwind(AssertUnwindSafe(|| work(hosted)));
    outcome.unwrap_or_else(|panic| Err(bug(panic, Some(hosted))))
}

#[cold]
#[inline(never)]
fn bug(panic: Box<dyn Any + Send>, hosted: Option<&mut Hosted>) -> Error {
    let text = panic.downcast_ref::<String>().map(String::as_str);
    let cause = Shown(text.or(panic.downcast_ref().copied()).unwrap_or("a panic").as_bytes());
    let error = |what| {
        let message = format_args!("internal error: {what} ({cause}); please report it");
        Error::new(ErrorKind::Internal, message)
    };
    if let Some(hosted) = hosted {
        hosted.ruin = Some(error("the context can only be disposed of, after a bug in irmeta"));
    }
    error("a bug in irmeta stopped the call")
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
        let Hosted { context, handler, ruin, .. } = guard.hosted();
        if ruin.is_some() {
            return (*handler, Vec::new(), Vec::new());
        }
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
    if let Some((error, message)) = error.zip(message) {
        set_last_error(error.kind(), &message);
        report(handler, Level::Error, &message);
    }
}

#[cfg(test)]
mod tests {
    use std::ffi::CStr;

    use super::*;

    fn last() -> (Option<ErrorKind>, String) {
        // SAFETY: there has been an error, and its message lasts until the next one.
        (last_error_kind(), unsafe { CStr::from_ptr(last_error()) }.to_string_lossy().into())
    }

    #[test]
    fn a_panic_is_an_internal_error_and_ruins_only_its_context() {
        let in_a_call = |context: u64| call(context, |_| -> Result<bool> { panic!("planted") });
        let in_a_step = |context: u64| {
            call_unlocked(false, context, || enter(context, |_| panic!("{}", "planted".trim())))
        };
        for fails in [in_a_call, in_a_step] {
            let (context, other) = (registry::create().unwrap(), registry::create().unwrap());
            assert!(!fails(context));
            assert_eq!(last().0, Some(ErrorKind::Internal));
            assert!(
                last().1.contains("a bug in irmeta stopped the call (planted)"),
                "{:?}",
                last()
            );

            assert!(!call(context, |_| Ok(true)));
            assert_eq!(last().0, Some(ErrorKind::Internal));
            assert!(last().1.contains("can only be disposed of"), "{:?}", last());
            assert_eq!(enter(context, |_| Ok(())).unwrap_err().kind(), ErrorKind::Internal);
            assert!(call(other, |_| Ok(true)));
            assert_eq!((dispose_context(context), dispose_context(other)), (Ok(()), Ok(())));
        }
    }
}
