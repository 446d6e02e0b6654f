//! Storage for things that are deleted one by one, and intrusive lists through them.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use crate::error::Result;
use crate::hash::IdMap;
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

/// A full page with no more items than this is not worth its memory.
const FEW: usize = PAGE / 4;

/// Items under ids that are never given twice, so a stale id is always recognised.
///
/// A page is freed once all its items are gone, or when only a few are left and a new page is due.
/// So memory follows the number of items. 32 bytes remain of a page's 1024 ids.
pub(crate) struct Arena<I, T> {
    pages: Vec<Page<T>>,
    issued: usize,
    /// The full pages that have come down to [`FEW`] items.
    thinned: Vec<usize>,
    /// The items of pages that have been freed, by the number of their id.
    stragglers: IdMap<u32, T>,
    id: PhantomData<I>,
}

struct Page<T> {
    items: Vec<Option<T>>,
    live: usize,
}

impl<I, T> Default for Arena<I, T> {
    fn default() -> Self {
        let (pages, thinned, stragglers) = Default::default();
        Arena { pages, issued: 0, thinned, stragglers, id: PhantomData }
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
            self.add_page()?;
        }
        let page = &mut self.pages[self.issued / PAGE];
        page.items.push(Some(item));
        page.live += 1;
        self.issued += 1;
        Ok(I::from_bits(self.issued as u32).expect("ids start at 1"))
    }

    #[cold]
    #[inline(never)]
    fn add_page(&mut self) -> Result<()> {
        if self.issued >= limits::IDS {
            return Err(past_limit!("the context has used up its {} ids", limits::IDS));
        }
        let last = self.pages.len().checked_sub(1).filter(|&last| self.pages[last].live <= FEW);
        for page in self.thinned.drain(..).chain(last) {
            let items = std::mem::take(&mut self.pages[page].items);
            for (number, item) in (page * PAGE + 1..).zip(items) {
                item.map(|item| self.stragglers.insert(number as u32, item));
            }
        }
        // The first page grows by need, which keeps a small context cheap.
        self.pages.push(Page { items: Vec::with_capacity(self.issued.min(PAGE)), live: 0 });
        Ok(())
    }

    /// The number of the id that the next item will get.
    pub(crate) fn next_number(&self) -> u32 {
        self.issued as u32 + 1
    }

    #[inline]
    pub(crate) fn get(&self, id: I) -> Option<&T> {
        let (page, index) = Self::place(id);
        match self.pages.get(page).and_then(|page| page.items.get(index)) {
            Some(item) => item.as_ref(),
            None => straggler(&self.stragglers, id.bits()),
        }
    }

    #[inline]
    pub(crate) fn get_mut(&mut self, id: I) -> Option<&mut T> {
        let (page, index) = Self::place(id);
        match self.pages.get_mut(page).and_then(|page| page.items.get_mut(index)) {
            Some(item) => item.as_mut(),
            None => straggler_mut(&mut self.stragglers, id.bits()),
        }
    }

    #[inline]
    pub(crate) fn remove(&mut self, id: I) -> Option<T> {
        let (number, index) = Self::place(id);
        let page = self.pages.get_mut(number)?;
        let Some(item) = page.items.get_mut(index) else { return self.remove_straggler(id) };
        let item = item.take()?;
        page.live -= 1;
        match page.live {
            0 if page.items.len() == PAGE => page.items = Vec::new(),
            FEW if page.items.len() == PAGE => self.thinned.push(number),
            _ => {}
        }
        Some(item)
    }

    #[cold]
    #[inline(never)]
    fn remove_straggler(&mut self, id: I) -> Option<T> {
        self.stragglers.remove(&id.bits())
    }
}

#[cold]
#[inline(never)]
fn straggler<T>(stragglers: &IdMap<u32, T>, number: u32) -> Option<&T> {
    stragglers.get(&number)
}

#[cold]
#[inline(never)]
fn straggler_mut<T>(stragglers: &mut IdMap<u32, T>, number: u32) -> Option<&mut T> {
    stragglers.get_mut(&number)
}

/// Ends a lookup of an id that has to be live. `expect` would store a position for each caller.
#[cold]
#[inline(never)]
pub(crate) fn stale() -> ! {
    panic!("ids are checked where they enter")
}

impl<I: Id, T> Index<I> for Arena<I, T> {
    type Output = T;

    #[inline]
    fn index(&self, id: I) -> &T {
        self.get(id).unwrap_or_else(|| stale())
    }
}

impl<I: Id, T> IndexMut<I> for Arena<I, T> {
    #[inline]
    fn index_mut(&mut self, id: I) -> &mut T {
        self.get_mut(id).unwrap_or_else(|| stale())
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

    #[test]
    fn a_few_survivors_keep_no_page_and_keep_their_ids() {
        let (mut arena, mut kept) = (Arena::<Key, usize>::default(), Vec::new());
        // Some go at once, and others when their page has long been full.
        let mut later = Vec::new();
        for n in 0..8 * PAGE {
            let key = arena.insert(n).unwrap();
            match n % 50 {
                0 => kept.push((key, n)),
                _ if n < 4 * PAGE => later.push(key),
                _ => assert_eq!(arena.remove(key), Some(n)),
            }
        }
        later.iter().for_each(|&key| assert!(arena.remove(key).is_some()));
        arena.insert(0).unwrap();
        assert!(arena.pages[..8].iter().all(|page| page.items.capacity() == 0));
        assert!(later.iter().all(|&key| arena.get(key).is_none()));
        for (key, n) in kept {
            arena[key] += 1;
            assert_eq!((arena[key], arena.remove(key), arena.get(key)), (n + 1, Some(n + 1), None));
        }
    }
}
