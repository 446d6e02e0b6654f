//! Finds the context that a handle belongs to, and lets one thread at a time into it.
//!
//! A context's tag is a generation (never 0) and a slot. One atomic word in the slot holds the
//! generation and the lock, so a single compare-and-swap both validates and locks. No callback
//! runs under the lock, so none can deadlock.

use std::cell::UnsafeCell;
use std::collections::VecDeque;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::report::Handler;
use crate::api::Context;
use crate::api::handle::{Sort, TAG_BITS, encode, tag_of};
use crate::capi::backend::Away;
use crate::error::Result;
use crate::limits::LIVE_CONTEXTS;

const SLOT_BITS: u32 = LIVE_CONTEXTS.ilog2();
const LAST_GENERATION: u32 = (1 << (TAG_BITS - SLOT_BITS)) - 1;
const LOCKED: u32 = 1;

/// A context, and what only C callers need of it.
pub(crate) struct Hosted {
    pub(crate) context: Context,
    pub(crate) handler: Option<Handler>,
    pub(crate) away: Away,
}

impl Hosted {
    pub(super) fn new(tag: u32) -> Box<Hosted> {
        Box::new(Hosted { context: Context::tagged(tag), handler: None, away: Away::default() })
    }
}

/// A cache line of its own, so that threads with a context each do not slow each other.
#[repr(align(64))]
struct ContextSlot {
    /// `generation << 1 | LOCKED`, or 0 if the slot is vacant.
    state: AtomicU32,
    hosted: UnsafeCell<Option<Box<Hosted>>>,
}

// SAFETY: `hosted` is touched only through a `Guard`, or by `create` while the slot is vacant and
// off every list. A context is `Send`; a handler's pointers are the C caller's to share.
unsafe impl Sync for ContextSlot {}

/// All zeros, so only the pages of slots that have been used take memory.
static SLOTS: [ContextSlot; LIVE_CONTEXTS] =
    [const { ContextSlot { state: AtomicU32::new(0), hosted: UnsafeCell::new(None) } };
        LIVE_CONTEXTS];

/// A slot is reused until its generations run out, and then rests until all others have too. A
/// stale handle could pass for a live one only after 66 million more contexts.
struct Vacancies {
    reusable_tags: Vec<u32>,
    never_used: u32,
    resting_slots: VecDeque<u32>,
}

static VACANCIES: Mutex<Vacancies> = Mutex::new(Vacancies {
    reusable_tags: Vec::new(),
    never_used: 0,
    resting_slots: VecDeque::new(),
});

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
}

#[inline]
fn slot_of(tag: u32) -> &'static ContextSlot {
    &SLOTS[tag as usize % LIVE_CONTEXTS]
}

/// Makes a context and returns its handle.
pub(crate) fn create() -> Result<u64> {
    let tag = VACANCIES.lock().unwrap_or_else(PoisonError::into_inner).take();
    let tag =
        tag.ok_or_else(|| past_limit!("at most {LIVE_CONTEXTS} contexts can be alive at once"))?;
    let mut hosted = Hosted::new(tag);
    hosted.context.ir.graph.set_advisor(super::HUGE_PAGES);
    // SAFETY: the slot is vacant, so no guard exists or can be made until the store below.
    unsafe { *slot_of(tag).hosted.get() = Some(hosted) };
    slot_of(tag).state.store(tag >> SLOT_BITS << 1, Ordering::Release);
    Ok(encode(tag, Sort::Context, 0))
}

/// Sole access to a live context.
pub(crate) struct Guard {
    tag: u32,
    /// The slot's state once the guard is dropped.
    unlocked: u32,
}

/// Locks the context that a handle of any sort claims to belong to, if that is alive.
#[inline]
pub(crate) fn lock(handle: u64) -> Option<Guard> {
    let tag = tag_of(handle);
    let (state, unlocked) = (&slot_of(tag).state, tag >> SLOT_BITS << 1);
    let attempt = || {
        state.compare_exchange(unlocked, unlocked | LOCKED, Ordering::Acquire, Ordering::Relaxed)
    };
    let locked = unlocked != 0 && (attempt().is_ok() || wait(attempt, unlocked | LOCKED));
    locked.then(|| Guard { tag, unlocked })
}

/// Tries again for as long as another thread is in the context.
#[cold]
fn wait(attempt: impl Fn() -> Result<u32, u32>, busy: u32) -> bool {
    let mut tries = 0u32;
    loop {
        match attempt() {
            Err(state) if state == busy => {}
            outcome => return outcome.is_ok(),
        }
        tries = tries.saturating_add(1);
        match tries {
            ..64 => std::hint::spin_loop(),
            64..128 => std::thread::yield_now(),
            _ => std::thread::sleep(Duration::from_micros(100)),
        }
    }
}

impl Guard {
    #[inline]
    fn content(&mut self) -> &mut Option<Box<Hosted>> {
        // SAFETY: the guard holds the slot's lock, and the borrow ends before the guard does.
        unsafe { &mut *slot_of(self.tag).hosted.get() }
    }

    #[inline]
    pub(crate) fn hosted(&mut self) -> &mut Hosted {
        self.content().as_mut().expect("a slot with a generation has a context")
    }

    /// Frees the context. Threads that wait for it find their handles stale.
    pub(crate) fn dispose(mut self) {
        let (hosted, tag) = (self.content().take(), self.tag);
        self.unlocked = 0;
        drop(self);
        drop(hosted);
        let mut vacancies = VACANCIES.lock().unwrap_or_else(PoisonError::into_inner);
        if tag >> SLOT_BITS == LAST_GENERATION {
            vacancies.resting_slots.push_back(tag % LIVE_CONTEXTS as u32);
        } else {
            vacancies.reusable_tags.push(tag + (1 << SLOT_BITS));
        }
    }
}

impl Drop for Guard {
    #[inline]
    fn drop(&mut self) {
        slot_of(self.tag).state.store(self.unlocked, Ordering::Release);
    }
}
