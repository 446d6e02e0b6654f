//! One copy of the standard sort, for all places where speed does not count. Each type and key that
//! is sorted directly adds about 6 KB to the library.

use std::cmp::Ordering;

/// Stable sorts.
pub(crate) trait Arrange<T> {
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn arrange_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.arrange_by(|a, b| key(a).cmp(&key(b)));
    }

    fn arrange(&mut self)
    where
        T: Ord,
    {
        self.arrange_by(T::cmp);
    }
}

impl<T> Arrange<T> for [T] {
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let swaps = swaps(self.len(), &|a, b| compare(&self[a], &self[b]));
        swaps.into_iter().enumerate().for_each(|(place, other)| self.swap(place, other));
    }
}

/// For each place in turn, the one to swap it with.
#[inline(never)]
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order = Vec::from_iter(0..count);
    order.sort_by(|&a, &b| compare(a, b));
    for place in 0..count {
        // An item that stood at an earlier place has been swapped away from there.
        while order[place] < place {
            order[place] = order[order[place]];
        }
    }
    order
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_short_list_is_sorted_and_equal_keys_keep_their_order() {
        for digits in 0..5u32.pow(5) {
            let mut items = [0, 1, 2, 3, 4].map(|at| (digits / 5u32.pow(at) % 5, at));
            let mut expected = items;
            expected.sort();
            items.arrange_by_key(|it| it.0);
            assert_eq!(items, expected);
        }
    }
}
