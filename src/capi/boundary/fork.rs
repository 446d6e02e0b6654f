//! Keeps a child of `fork` from waiting for threads that it does not have.
//!
//! The forking thread first takes the two locks that every caller needs, so the child finds what
//! they guard whole. The child then frees the locks of all contexts.

use std::cell::RefCell;
use std::sync::MutexGuard;
use std::sync::atomic::{AtomicBool, Ordering};

use super::registry::{Guard, HOUSEKEEPING, Vacancies, lock, vacancies};

type Held = (Option<Guard>, MutexGuard<'static, Vacancies>);

thread_local! {
    static HELD: RefCell<Option<Held>> = const { RefCell::new(None) };
}

/// Registers the handlers. It has to come before any lock is taken.
pub(super) fn watch() {
    // A `Once` is a lock too. So threads that come at the same time each register.
    static IS_WATCHED: AtomicBool = AtomicBool::new(false);
    if !IS_WATCHED.load(Ordering::Acquire) {
        // SAFETY: the handlers are ours, and the C library forgets them if it unloads us.
        unsafe { libc::pthread_atfork(Some(before), Some(in_parent), Some(in_child)) };
        // The first seed is made under a lock of the hash function's own.
        let _held = vacancies();
        crate::hash::Seeded::default();
        IS_WATCHED.store(true, Ordering::Release);
    }
}

/// Like the other two, it does nothing when it is called again for one fork.
extern "C" fn before() {
    let _ = HELD.try_with(|held| {
        held.borrow_mut().get_or_insert_with(|| (lock(HOUSEKEEPING.handle()), vacancies()));
    });
}

extern "C" fn in_parent() {
    let _ = HELD.try_with(RefCell::take);
}

extern "C" fn in_child() {
    let Ok(Some((housekeeping, vacancies))) = HELD.try_with(RefCell::take) else { return };
    let kept = if housekeeping.is_some() { HOUSEKEEPING.handle() } else { 0 };
    // Leaving would wake those who wait, through a lock that one of them may hold.
    std::mem::forget(housekeeping);
    // SAFETY: a child has one thread, and no callback, which might fork, runs under a guard.
    unsafe { vacancies.forget_other_threads(kept) };
}
