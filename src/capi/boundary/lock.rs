//! The lock of a context: free for the thread that made it, and fair once a second one comes.
//!
//! The *owner* enters with plain loads and stores: it raises `is_inside`, and looks again whether it
//! still owns. Any other thread takes a ticket. The first to be served clears `owner`, has the kernel
//! put a barrier in every running thread, and waits for `is_inside` to fall. After that barrier the
//! owner either sees that it owns no more, or its flag is seen. From then on all take tickets.
//!
//! A lock that has been taken from an owner never gets another. The old one may have been stopped
//! just before it raises the flag, and would later lower a new owner's.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, compiler_fence};
use std::sync::{Condvar, Mutex, PoisonError};
use std::time::Duration;

use super::system::{barrier_in_all_threads, has_barriers, this_thread};

/// How often the next in line looks before it sleeps. Most calls are shorter than that.
const SPINS: u32 = 200;

pub(super) struct Lock {
    /// The owner's [`key`], or 0.
    owner: AtomicU64,
    is_inside: AtomicBool,
    /// This and the next are touched only by the thread whose turn it is.
    was_taken_over: AtomicBool,
    /// The key of an owner that may not know yet that it owns no more, or 0.
    ousted: AtomicU64,
    next_ticket: AtomicU32,
    serving: AtomicU32,
    sleepers: AtomicU32,
    sleep: Mutex<()>,
    turn: Condvar,
}

/// This thread as the owner of one generation of a slot, so that one comparison checks both.
#[inline]
fn key(generation: u8) -> u64 {
    this_thread() << 8 | u64::from(generation)
}

impl Lock {
    pub(super) const fn new() -> Lock {
        Lock {
            owner: AtomicU64::new(0),
            is_inside: AtomicBool::new(false),
            was_taken_over: AtomicBool::new(false),
            ousted: AtomicU64::new(0),
            next_ticket: AtomicU32::new(0),
            serving: AtomicU32::new(0),
            sleepers: AtomicU32::new(0),
            sleep: Mutex::new(()),
            turn: Condvar::new(),
        }
    }

    /// Enters if this thread is the owner. [`Lock::leave_as_owner`] has to follow.
    #[inline]
    pub(super) fn enter_as_owner(&self, generation: u8) -> bool {
        let key = key(generation);
        if self.owner.load(Relaxed) != key {
            return false;
        }
        self.is_inside.store(true, Relaxed);
        compiler_fence(SeqCst);
        let owns = self.owner.load(Acquire) == key;
        if !owns {
            self.leave_as_owner();
        }
        owns
    }

    #[inline]
    pub(super) fn leave_as_owner(&self) {
        self.is_inside.store(false, Release);
    }

    /// Waits until all who came earlier have had their turn. An owner may still be inside.
    pub(super) fn await_turn(&self) {
        let ticket = self.next_ticket.fetch_add(1, Relaxed);
        for _ in 0..SPINS {
            match ticket.wrapping_sub(self.serving.load(Acquire)) {
                0 => return,
                1 => std::hint::spin_loop(),
                _ => break,
            }
        }
        self.sleepers.fetch_add(1, SeqCst);
        let asleep = self.sleep.lock().unwrap_or_else(PoisonError::into_inner);
        drop(self.turn.wait_while(asleep, |()| self.serving.load(SeqCst) != ticket));
        self.sleepers.fetch_sub(1, Relaxed);
    }

    pub(super) fn end_turn(&self) {
        self.serving.fetch_add(1, SeqCst);
        if self.sleepers.load(SeqCst) != 0 {
            // A sleeper that has just looked at `serving` holds this until it really sleeps.
            drop(self.sleep.lock());
            self.turn.notify_all();
        }
    }

    /// Makes this thread the owner if there can be one. It has to be its turn.
    pub(super) fn claim(&self, generation: u8) {
        self.ousted.store(0, Relaxed);
        if !self.was_taken_over.load(Relaxed) && has_barriers() {
            self.owner.store(key(generation), Release);
        }
    }

    /// Leaves the lock without an owner. This thread has to be inside.
    pub(super) fn disown(&self) {
        self.owner.store(0, Release);
    }

    /// Shuts the owner out for good, and waits for it to leave. It has to be this thread's turn.
    /// If the system has come to forbid the barrier, it returns false until the owner has had a turn.
    pub(super) fn take_over(&self, generation: u8) -> bool {
        if self.owner.load(Acquire) != 0 {
            self.was_taken_over.store(true, Relaxed);
            self.ousted.store(self.owner.swap(0, SeqCst), Relaxed);
        }
        let ousted = self.ousted.load(Relaxed);
        if ousted != 0 && ousted != key(generation) && !barrier_in_all_threads() {
            return false;
        }
        self.ousted.store(0, Relaxed);
        // The owner tells nobody when it leaves. This waits for one call in a context's life.
        while self.is_inside.load(Acquire) {
            std::thread::sleep(Duration::from_micros(50));
        }
        true
    }

    /// Whether a thread is inside or on its way in. Only a child of `fork` can rely on it.
    #[cfg(unix)]
    pub(super) fn is_in_use(&self) -> bool {
        self.is_inside.load(Relaxed) || self.next_ticket.load(Relaxed) != self.serving.load(Relaxed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn threads_are_served_in_the_order_of_their_arrival() {
        let (lock, served) = (&Lock::new(), &Mutex::new(Vec::new()));
        let visit = move |number| {
            lock.await_turn();
            served.lock().unwrap().push(number);
            lock.end_turn();
        };
        lock.await_turn();
        std::thread::scope(|scope| {
            for number in 0..6 {
                scope.spawn(move || visit(number));
                while lock.next_ticket.load(Relaxed) != number + 2 {
                    std::thread::yield_now();
                }
            }
            // One that leaves and comes straight back goes to the end.
            lock.end_turn();
            visit(6);
        });
        assert_eq!(*served.lock().unwrap(), [0, 1, 2, 3, 4, 5, 6]);
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_newcomer_waits_for_the_owner_who_then_owns_no_more() {
        let (lock, has_left) = (&Lock::new(), &AtomicBool::new(false));
        lock.claim(7);
        assert!(!lock.enter_as_owner(8) && lock.enter_as_owner(7));
        std::thread::scope(|scope| {
            let newcomer = scope.spawn(|| {
                assert!(!lock.enter_as_owner(7));
                lock.await_turn();
                assert!(lock.take_over(7) && has_left.load(Relaxed));
                lock.end_turn();
            });
            while lock.owner.load(Relaxed) != 0 && !newcomer.is_finished() {
                std::thread::yield_now();
            }
            std::thread::sleep(Duration::from_millis(5));
            has_left.store(true, Relaxed);
            lock.leave_as_owner();
        });
        lock.claim(7);
        assert!(!lock.enter_as_owner(7) && !lock.is_in_use());
    }
}
