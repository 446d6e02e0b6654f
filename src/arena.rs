//! Storage for things that are deleted one by one, and intrusive lists through them.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use crate::error::Result;
use crate::limits;

/// A 32-bit id that is never zero.
pub(crate) trait Id: Copy + Eq {
    fn from_bits(bits: u32) -> Option<Self>;
    fn bits(self) -> u32;
}

/// Declares a type of id.
macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub(crate) struct $name(std::num::NonZeroU32);

        impl $crate::arena::Id for $name {
            #[inline]
            fn from_bits(bits: u32) -> Option<Self> {
                std::num::NonZeroU32::new(bits).map(Self)
            }

            #[inline]
            fn bits(self) -> u32 {
                self.0.get()
            }
        }
    };
}
pub(crate) use id;

const PAGE: usize = 1 << 10;

/// Items under ids that are never given twice, so a stale id is always recognised.
///
/// A page is freed once all its items are gone; 32 bytes remain of its 1024 ids.
pub(crate) struct Arena<I, T> {
    pages: Vec<Page<T>>,
    issued: usize,
    id: PhantomData<I>,
}

struct Page<T> {
    items: Vec<Option<T>>,
    live: usize,
}

impl<I, T> Default for Arena<I, T> {
    fn default() -> Self {
        Arena { pages: Vec::new(), issued: 0, id: PhantomData }
    }
}

impl<I: Id, T> Arena<I, T> {
    #[inline]
    fn place(id: I) -> (usize, usize) {
        let index = id.bits() as usize - 1;
        (index / PAGE, index % PAGE)
    }

    #[inline]
    pub(crate) fn insert(&mut self, item: T) -> Result<I> {
        if self.issued.is_multiple_of(PAGE) {
            if self.issued >= limits::IDS {
                return Err(past_limit!("the context has used up its {} ids", limits::IDS));
            }
            // The first page grows by need, which keeps a small context cheap.
            let items = Vec::with_capacity(self.issued.min(PAGE));
            self.pages.push(Page { items, live: 0 });
        }
        let page = &mut self.pages[self.issued / PAGE];
        page.items.push(Some(item));
        page.live += 1;
        self.issued += 1;
        Ok(I::from_bits(self.issued as u32).expect("ids start at 1"))
    }

    /// The number of the id that the next item will get.
    pub(crate) fn next_number(&self) -> u32 {
        self.issued as u32 + 1
    }

    #[inline]
    pub(crate) fn get(&self, id: I) -> Option<&T> {
        let (page, index) = Self::place(id);
        self.pages.get(page)?.items.get(index)?.as_ref()
    }

    #[inline]
    pub(crate) fn get_mut(&mut self, id: I) -> Option<&mut T> {
        let (page, index) = Self::place(id);
        self.pages.get_mut(page)?.items.get_mut(index)?.as_mut()
    }

    #[inline]
    pub(crate) fn remove(&mut self, id: I) -> Option<T> {
        let (page, index) = Self::place(id);
        let page = self.pages.get_mut(page)?;
        let item = page.items.get_mut(index)?.take()?;
        page.live -= 1;
        if page.live == 0 && page.items.len() == PAGE {
            page.items = Vec::new();
        }
        Some(item)
    }
}

impl<I: Id, T> Index<I> for Arena<I, T> {
    type Output = T;

    #[inline]
    fn index(&self, id: I) -> &T {
        self.get(id).expect("ids are checked where they enter")
    }
}

impl<I: Id, T> IndexMut<I> for Arena<I, T> {
    #[inline]
    fn index_mut(&mut self, id: I) -> &mut T {
        self.get_mut(id).expect("ids are checked where they enter")
    }
}

/// An item's neighbours in the one [`Chain`] that it is on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Links<I> {
    pub(crate) previous: Option<I>,
    pub(crate) next: Option<I>,
}

impl<I> Default for Links<I> {
    fn default() -> Self {
        Links { previous: None, next: None }
    }
}

/// An item that can be on a [`Chain`].
pub(crate) trait Linked<I> {
    fn links(&self) -> Links<I>;
    fn links_mut(&mut self) -> &mut Links<I>;
}

/// The ends of a doubly linked list. Changing it returns the new ends, so that the chain can
/// live inside an item of the same store.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Chain<I> {
    pub(crate) first: Option<I>,
    pub(crate) last: Option<I>,
}

impl<I> Default for Chain<I> {
    fn default() -> Self {
        Chain { first: None, last: None }
    }
}

impl<I: Id> Chain<I> {
    /// Puts `item` before `next`, or at the end.
    #[inline]
    #[must_use]
    pub(crate) fn insert<S>(mut self, store: &mut S, item: I, next: Option<I>) -> Self
    where
        S: IndexMut<I, Output: Linked<I>>,
    {
        let before_next = next.map_or(&mut self.last, |next| &mut store[next].links_mut().previous);
        let previous = before_next.replace(item);
        *previous.map_or(&mut self.first, |id| &mut store[id].links_mut().next) = Some(item);
        *store[item].links_mut() = Links { previous, next };
        self
    }

    #[must_use]
    pub(crate) fn remove<S>(mut self, store: &mut S, item: I) -> Self
    where
        S: IndexMut<I, Output: Linked<I>>,
    {
        let Links { previous, next } = std::mem::take(store[item].links_mut());
        *next.map_or(&mut self.last, |id| &mut store[id].links_mut().previous) = previous;
        *previous.map_or(&mut self.first, |id| &mut store[id].links_mut().next) = next;
        self
    }

    #[inline]
    pub(crate) fn iter<S>(self, store: &S) -> impl Iterator<Item = I> + use<'_, I, S>
    where
        S: Index<I, Output: Linked<I>>,
    {
        std::iter::successors(self.first, move |&id| store[id].links().next)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    id!(Key);

    #[test]
    fn an_emptied_page_is_freed_and_its_ids_stay_stale() {
        let mut arena = Arena::<Key, usize>::default();
        let keys: Vec<_> = (0..=PAGE).map(|n| arena.insert(n).unwrap()).collect();
        for &key in &keys[..PAGE] {
            arena.remove(key).unwrap();
        }
        assert_eq!(arena.pages[0].items.capacity(), 0);
        assert!(!keys.contains(&arena.insert(0).unwrap()));
        assert_eq!((arena.get(keys[0]), arena.get(keys[PAGE])), (None, Some(&PAGE)));
    }
}
