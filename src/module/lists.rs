//! Short lists that share one array, so that a value needs no allocation of its own.

/// A list in a [`Lists`]: the offset of its first item, or 0 if it is empty. Not `Clone`: its
/// owner has to give it back with [`Lists::clear`].
#[derive(Debug, Default)]
pub(crate) struct List(u32);

/// Blocks of `[ length ][ items ]`, in sizes that are powers of two, with a free list for each.
pub(crate) struct Lists<T> {
    cells: Vec<T>,
    free: [u32; 32],
}

/// An item that can also stand for a length or a link to a free block.
pub(crate) trait Item: Copy {
    fn from_number(number: u32) -> Self;
    fn number(self) -> u32;
}

impl<T> Default for Lists<T> {
    fn default() -> Self {
        Lists { cells: Vec::new(), free: [0; 32] }
    }
}

/// The logarithm of the size of the block that holds `length` items.
#[inline]
fn size_class(length: usize) -> usize {
    length.ilog2() as usize + 1
}

impl<T: Item> Lists<T> {
    #[inline]
    fn range(&self, list: &List) -> std::ops::Range<usize> {
        let start = list.0 as usize;
        let length = if start == 0 { 0 } else { self.cells[start - 1].number() as usize };
        start..start + length
    }

    #[inline]
    pub(crate) fn get(&self, list: &List) -> &[T] {
        &self.cells[self.range(list)]
    }

    #[inline]
    pub(crate) fn get_mut(&mut self, list: &List) -> &mut [T] {
        let range = self.range(list);
        &mut self.cells[range]
    }

    /// Sets the length. New items are left as the block has them.
    #[inline]
    fn resize(&mut self, list: &mut List, length: usize) {
        let old = self.range(list);
        if old.is_empty() || length == 0 || size_class(old.len()) != size_class(length) {
            let start = if length == 0 { 0 } else { self.allocate(size_class(length)) };
            if !old.is_empty() {
                self.cells.copy_within(old.start..old.start + old.len().min(length), start);
                let free = &mut self.free[size_class(old.len())];
                self.cells[old.start - 1] = T::from_number(std::mem::replace(free, list.0));
            }
            list.0 = u32::try_from(start).expect("code takes less than 16 GB of lists");
        }
        if length > 0 {
            self.cells[list.0 as usize - 1] = T::from_number(length as u32);
        }
    }

    #[inline]
    fn allocate(&mut self, class: usize) -> usize {
        let start = self.free[class] as usize;
        if start != 0 {
            self.free[class] = self.cells[start - 1].number();
            return start;
        }
        let block = self.cells.len();
        self.cells.resize(block + (1 << class), T::from_number(0));
        block + 1
    }

    #[inline]
    pub(crate) fn extend(&mut self, list: &mut List, items: &[T]) {
        let length = self.range(list).len();
        self.resize(list, length + items.len());
        self.get_mut(list)[length..].copy_from_slice(items);
    }

    #[inline]
    pub(crate) fn insert(&mut self, list: &mut List, index: usize, item: T) {
        self.extend(list, &[item]);
        self.get_mut(list)[index..].rotate_right(1);
    }

    pub(crate) fn retain(&mut self, list: &mut List, mut keep: impl FnMut(T) -> bool) {
        let (items, mut kept) = (self.get_mut(list), 0);
        for index in 0..items.len() {
            if keep(items[index]) {
                items[kept] = items[index];
                kept += 1;
            }
        }
        self.resize(list, kept);
    }

    #[inline]
    pub(crate) fn clear(&mut self, list: &mut List) {
        if list.0 != 0 {
            self.resize(list, 0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Item for u32 {
        fn from_number(number: u32) -> u32 {
            number
        }

        fn number(self) -> u32 {
            self
        }
    }

    #[test]
    fn lists_keep_their_items_and_reuse_freed_blocks() {
        let (mut lists, mut a, mut b) = (Lists::<u32>::default(), List::default(), List::default());
        for n in 0..100 {
            lists.insert(&mut a, 0, n);
            lists.extend(&mut b, &[n]);
        }
        lists.retain(&mut a, |n| n < 3);
        assert_eq!(lists.get(&a), [2, 1, 0]);
        assert_eq!(lists.get(&b), Vec::from_iter(0..100));
        let size = lists.cells.len();
        lists.clear(&mut b);
        lists.extend(&mut b, &[7; 100]);
        assert_eq!(lists.cells.len(), size);
    }
}
