//! Advice about large buffers. Giving it takes `unsafe`, so the C boundary supplies the function.

/// Hears of memory that is about to be filled, by its address and its length in bytes.
#[derive(Clone, Copy)]
pub(crate) struct Advisor(pub(crate) fn(*const u8, usize));

impl Default for Advisor {
    /// Gives no advice.
    fn default() -> Advisor {
        Advisor(|_, _| {})
    }
}

impl Advisor {
    /// An empty vector whose capacity will soon be used up.
    pub(crate) fn vector<T>(self, capacity: usize) -> Vec<T> {
        let vector = Vec::<T>::with_capacity(capacity);
        (self.0)(vector.as_ptr().cast(), capacity * size_of::<T>());
        vector
    }
}
