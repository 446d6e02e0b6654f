//! Tables that are built on first use, without a lock.
//!
//! Threads that ask at the same time each build one, and all get the first. Nobody waits, so a child
//! of `fork` never waits for a thread that it does not have.

pub(crate) use once_cell::race::OnceBox;

/// A static that a function fills.
pub(crate) struct Lazy<T> {
    content: OnceBox<T>,
    build: fn() -> T,
}

impl<T> Lazy<T> {
    pub(crate) const fn new(build: fn() -> T) -> Self {
        Lazy { content: OnceBox::new(), build }
    }
}

impl<T> std::ops::Deref for Lazy<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        self.content.get_or_init(|| Box::new((self.build)()))
    }
}
