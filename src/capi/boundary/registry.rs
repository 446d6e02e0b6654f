//! Finds the context that a handle belongs to, and lets one thread at a time into it.
//!
//! A context's tag is a generation (never 0) and a slot. A slot outlives its contexts, so a stale
//! handle can be checked against it. No callback runs under a slot's lock, so none can deadlock.

use std::cell::UnsafeCell;
use std::collections::VecDeque;
use std::ptr::NonNull;
use std::sync::atomic::{AtomicU8, AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::lock::Lock;
use super::report::{Handler, report_error};
use crate::api::Context;
use crate::api::handle::{Sort, TAG_BITS, encode, tag_of};
use crate::capi::backend::Away;
use crate::error::{Error, ErrorKind, Result};
use crate::limits::LIVE_CONTEXTS;

const SLOT_BITS: u32 = LIVE_CONTEXTS.ilog2();
const _: () = assert!(TAG_BITS - SLOT_BITS == u8::BITS);

/// The tag of a context that no handle belongs to. Its generation is 0.
const STAND_IN: u32 = 1;

/// A context, and what only C callers need of it.
pub(crate) struct Hosted {
    pub(crate) context: Context,
    pub(crate) handler: Option<Handler>,
    pub(crate) away: Away,
    /// Why the context may be half changed. It can then only be disposed of.
    pub(super) ruin: Option<Error>,
    tag: u32,
}

impl Hosted {
    fn leak(tag: u32) -> NonNull<Hosted> {
        let (context, away) = (Context::tagged(tag), Away::default());
        Box::leak(Box::new(Hosted { context, handler: None, away, ruin: None, tag })).into()
    }
}

/// A cache line of its own, so that threads with a context each do not slow each other.
#[repr(align(64))]
struct ContextSlot {
    /// 0 if the slot is vacant.
    generation: AtomicU8,
    hosted: UnsafeCell<Option<NonNull<Hosted>>>,
    /// In a cell only so that a child of `fork` can put a new one in its place.
    lock: UnsafeCell<Lock>,
}

// SAFETY: `hosted` is touched only under `lock`, which is replaced only where there is one thread.
// A context is `Send`; a handler's pointers are the C caller's to share.
unsafe impl Sync for ContextSlot {}

impl ContextSlot {
    #[inline]
    fn lock(&self) -> &Lock {
        // SAFETY: no thread that has this reference exists when the lock is replaced.
        unsafe { &*self.lock.get() }
    }

    /// # Safety
    /// This thread has just entered the slot, which has a generation.
    #[inline]
    unsafe fn guard(&'static self, is_owner: bool) -> Guard {
        // SAFETY: the lock is held, and a slot with a generation has a context.
        let hosted = unsafe { (*self.hosted.get()).unwrap_unchecked() };
        Guard { hosted, owned: is_owner.then_some(self.lock()) }
    }
}

const _: () = assert!(!cfg!(target_os = "linux") || size_of::<ContextSlot>() == 64);

/// All zeros, so only the pages of slots that have been used take memory.
static SLOTS: [ContextSlot; LIVE_CONTEXTS] = [const {
    let (generation, hosted) = (AtomicU8::new(0), UnsafeCell::new(None));
    ContextSlot { generation, hosted, lock: UnsafeCell::new(Lock::new()) }
}; LIVE_CONTEXTS];

/// A slot is reused until its generations run out, and then rests until all others have too. A
/// stale handle could pass for a live one only after 66 million more contexts.
pub(super) struct Vacancies {
    reusable_tags: Vec<u32>,
    never_used: u32,
    resting_slots: VecDeque<u32>,
}

pub(super) fn vacancies() -> MutexGuard<'static, Vacancies> {
    static VACANCIES: Mutex<Vacancies> = Mutex::new(Vacancies {
        reusable_tags: Vec::new(),
        never_used: 0,
        resting_slots: VecDeque::new(),
    });
    VACANCIES.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Vacancies {
    fn take(&mut self) -> Option<u32> {
        self.reusable_tags.pop().or_else(|| {
            let slot = if (self.never_used as usize) < LIVE_CONTEXTS {
                self.never_used += 1;
                self.never_used - 1
            } else {
                self.resting_slots.pop_front()?
            };
            Some(1 << SLOT_BITS | slot)
        })
    }

    fn give_back(&mut self, tag: u32) {
        match split(tag).1 {
            u8::MAX => self.resting_slots.push_back(tag % LIVE_CONTEXTS as u32),
            _ => self.reusable_tags.push(tag + (1 << SLOT_BITS)),
        }
    }

    /// Frees the locks of threads that a child of `fork` does not have. What they were in is ruined,
    /// but for the context that `kept` is a handle of, which the forking thread had to itself.
    ///
    /// # Safety
    /// There is no other thread, and this one has no [`Guard`].
    #[cfg(unix)]
    pub(super) unsafe fn forget_other_threads(&self, kept: u64) {
        for slot in SLOTS[..self.never_used as usize].iter().filter(|it| it.lock().is_in_use()) {
            // SAFETY: by the caller's promise nothing else refers to the slot or its context.
            let hosted = unsafe {
                slot.lock.get().write(Lock::new());
                (*slot.hosted.get()).as_mut().map(|hosted| hosted.as_mut())
            };
            if let Some(hosted) = hosted.filter(|it| it.tag != tag_of(kept)) {
                let ruin = misuse!("another thread was in the context when the process forked");
                // Whatever was there may be half made.
                std::mem::forget(hosted.ruin.replace(ruin));
            }
        }
    }
}

#[inline]
fn split(tag: u32) -> (&'static ContextSlot, u8) {
    (&SLOTS[tag as usize % LIVE_CONTEXTS], (tag >> SLOT_BITS) as u8)
}

/// Makes a context and returns its handle.
pub(crate) fn create() -> Result<u64> {
    #[cfg(unix)]
    super::fork::watch();
    let tag = vacancies().take();
    let tag =
        tag.ok_or_else(|| past_limit!("at most {LIVE_CONTEXTS} contexts can be alive at once"))?;
    let (mut hosted, (slot, generation)) = (Hosted::leak(tag), split(tag));
    slot.lock().await_turn();
    // SAFETY: the context is new, and a vacant slot has no owner, so the turn is the whole lock.
    unsafe {
        hosted.as_mut().context.ir.graph.set_advisor(super::HUGE_PAGES);
        *slot.hosted.get() = Some(hosted);
    }
    slot.generation.store(generation, Ordering::Release);
    slot.lock().claim(generation);
    slot.lock().end_turn();
    Ok(encode(tag, Sort::Context, 0))
}

/// A context that is made on first use and lasts as long as the process.
pub(crate) struct Lasting(AtomicU64);

/// Holds what belongs to no context in LLVM, so that those handles are checked like any other.
pub(crate) static HOUSEKEEPING: Lasting = Lasting::new();

impl Lasting {
    pub(crate) const fn new() -> Lasting {
        Lasting(AtomicU64::new(0))
    }

    /// Its handle, or 0 if it has not been made.
    pub(crate) fn handle(&self) -> u64 {
        self.0.load(Ordering::Acquire)
    }

    pub(crate) fn get_or_create(&self) -> Result<u64> {
        if self.handle() == 0 {
            let new = create()?;
            if self.0.compare_exchange(0, new, Ordering::AcqRel, Ordering::Acquire).is_err()
                && let Some(spare) = lock(new)
            {
                spare.dispose();
            }
        }
        Ok(self.handle())
    }
}

/// Sole access to a live context, or to a stand-in. It fits two registers.
pub(crate) struct Guard {
    hosted: NonNull<Hosted>,
    /// The lock, if it was entered as its owner.
    owned: Option<&'static Lock>,
}

/// Locks the context that a handle of any sort claims to belong to, if this thread owns it.
#[inline]
pub(super) fn lock_as_owner(handle: u64) -> Option<Guard> {
    let (slot, generation) = split(tag_of(handle));
    // SAFETY: the slot has just been entered, and only one with a generation has an owner.
    slot.lock().enter_as_owner(generation).then(|| unsafe { slot.guard(true) })
}

/// Locks the context that a handle of any sort claims to belong to, if that is alive.
#[inline(never)]
pub(crate) fn lock(handle: u64) -> Option<Guard> {
    lock_as_owner(handle).or_else(|| {
        let (slot, generation) = split(tag_of(handle));
        let is_alive = || generation != 0 && slot.generation.load(Ordering::Acquire) == generation;
        // A stale handle must not cost the slot's next context its owner.
        is_alive().then(|| slot.lock().await_turn())?;
        let is_shut_out = is_alive() && !slot.lock().take_over(generation);
        if !is_shut_out && is_alive() {
            // SAFETY: it is this thread's turn, no owner is left, and there is a generation.
            return Some(unsafe { slot.guard(false) });
        }
        slot.lock().end_turn();
        if is_shut_out {
            report_error(None, "a sandbox forbids membarrier(2), which sharing a context needs");
        }
        None
    })
}

impl Guard {
    /// An empty context that no handle belongs to. A call without a live context runs in one, so
    /// that its own checks say which argument is wrong.
    #[cold]
    pub(super) fn stand_in() -> Guard {
        Guard { hosted: Hosted::leak(STAND_IN), owned: None }
    }

    pub(super) fn is_stand_in(&mut self) -> bool {
        self.hosted().tag == STAND_IN
    }

    #[inline]
    pub(super) fn is_owner(&self) -> bool {
        self.owned.is_some()
    }

    #[inline]
    pub(crate) fn hosted(&mut self) -> &mut Hosted {
        // SAFETY: the guard has sole access, and the borrow ends before the guard does.
        unsafe { self.hosted.as_mut() }
    }

    /// Frees the context. Threads that wait for it find their handles stale.
    pub(crate) fn dispose(mut self) {
        let (hosted, tag) = (self.hosted, self.hosted().tag);
        // A panic unwinds, but a thread that `fork` stopped may have left pointers that dangle.
        let can_be_freed =
            self.hosted().ruin.as_ref().is_none_or(|it| it.kind() == ErrorKind::Internal);
        let (slot, _) = split(tag);
        slot.generation.store(0, Ordering::Release);
        // SAFETY: the guard still holds the slot's lock.
        unsafe { *slot.hosted.get() = None };
        slot.lock().disown();
        drop(self);
        if can_be_freed {
            // SAFETY: it came from `Hosted::leak`, and nothing leads to it any more.
            drop(unsafe { Box::from_raw(hosted.as_ptr()) });
        }
        vacancies().give_back(tag);
    }
}

impl Drop for Guard {
    #[inline]
    fn drop(&mut self) {
        /// # Safety
        /// The pointer is that of a guard which is being dropped.
        #[inline(never)]
        unsafe fn leave(hosted: NonNull<Hosted>) {
            // SAFETY: the guard has sole access, and a stand-in is its alone, from `Hosted::leak`.
            unsafe {
                match hosted.as_ref().tag {
                    STAND_IN => drop(Box::from_raw(hosted.as_ptr())),
                    tag => split(tag).0.lock().end_turn(),
                }
            }
        }
        match self.owned {
            Some(lock) => lock.leave_as_owner(),
            // SAFETY: it is this guard's pointer.
            None => unsafe { leave(self.hosted) },
        }
    }
}
