//! Lining up two lists, in time about linear in their lengths.

use std::ops::Range;

use crate::hash::ContentMap;
use crate::sorting::Arrange;

/// A stretch of each list.
pub(super) type Gap = [Range<usize>; 2];

/// Pairs up items of `gap` whose keys are equal, keeping their order. Adds the pairs to `pairs`,
/// and returns the stretches between them.
pub(in crate::tools) fn align(
    [old, new]: Gap,
    key: impl Fn(usize, usize) -> u64,
    pairs: &mut Vec<[usize; 2]>,
) -> Vec<Gap> {
    if old.is_empty() || new.is_empty() {
        return vec![[old, new]];
    }
    let old_keys = Vec::from_iter(old.clone().map(|index| key(0, index)));
    let new_keys = Vec::from_iter(new.clone().map(|index| key(1, index)));
    let (mut gaps, mut next) = (Vec::new(), [old.start, new.start]);
    let common = common_items(&old_keys, &new_keys).into_iter();
    let common = Vec::from_iter(common.map(|[a, b]| [old.start + a, new.start + b]));
    for &[a, b] in common.iter().chain([&[old.end, new.end]]) {
        if next != [a, b] {
            gaps.push([next[0]..a, next[1]..b]);
        }
        next = [a + 1, b + 1];
    }
    pairs.extend(common);
    gaps
}

/// The positions of a long common subsequence.
fn common_items(old: &[u64], new: &[u64]) -> Vec<[usize; 2]> {
    /// Cells of the exact method's table that each item pays for.
    const CELLS: usize = 128;
    let head = old.iter().zip(new).take_while(|(a, b)| a == b).count();
    let ends = old[head..].iter().rev().zip(new[head..].iter().rev());
    let tail = ends.take_while(|(a, b)| a == b).count();
    let (old, new) = (&old[head..old.len() - tail], &new[head..new.len() - tail]);
    let exact = old.len() * new.len() <= CELLS * (old.len() + new.len()).min(1 << 16);
    let middle = if exact { longest_common(old, new) } else { fixed_points(old, new) };
    let middle = middle.into_iter().map(|pair| pair.map(|index| head + index));
    let tail = (0..tail).map(|index| [head + old.len() + index, head + new.len() + index]);
    (0..head).map(|index| [index; 2]).chain(middle).chain(tail).collect()
}

fn longest_common(old: &[u64], new: &[u64]) -> Vec<[usize; 2]> {
    let width = new.len() + 1;
    // The length of the longest common subsequence of what follows each pair of positions.
    let mut lengths = vec![0u32; (old.len() + 1) * width];
    for a in (0..old.len()).rev() {
        for b in (0..new.len()).rev() {
            let at = a * width + b;
            lengths[at] = match old[a] == new[b] {
                true => lengths[at + width + 1] + 1,
                false => lengths[at + width].max(lengths[at + 1]),
            };
        }
    }
    let (mut pairs, mut a, mut b) = (Vec::new(), 0, 0);
    while a < old.len() && b < new.len() {
        if old[a] == new[b] {
            pairs.push([a, b]);
            (a, b) = (a + 1, b + 1);
        } else if lengths[(a + 1) * width + b] >= lengths[a * width + b + 1] {
            a += 1;
        } else {
            b += 1;
        }
    }
    pairs
}

/// Pairs the nth occurrence of a key with its nth in the other list, and keeps the most pairs
/// that are in order. Keys that occur equally often are trusted over all others.
fn fixed_points(old: &[u64], new: &[u64]) -> Vec<[usize; 2]> {
    let mut places = ContentMap::<u64, [Vec<usize>; 2]>::default();
    for (side, keys) in [old, new].into_iter().enumerate() {
        for (index, &key) in keys.iter().enumerate() {
            places.entry(key).or_default()[side].push(index);
        }
    }
    let any_balanced = places.values().any(|[a, b]| a.len() == b.len());
    let trusted = places.values().filter(|[a, b]| !any_balanced || a.len() == b.len());
    let mut pairs =
        Vec::from_iter(trusted.flat_map(|[a, b]| a.iter().zip(b).map(|(&a, &b)| [a, b])));
    pairs.arrange();

    // The last pair of the best rising run of each length, and the pair before each in its run.
    let (mut lasts, mut before) = (Vec::<usize>::new(), Vec::new());
    for (index, pair) in pairs.iter().enumerate() {
        let length = lasts.partition_point(|&last| pairs[last][1] < pair[1]);
        before.push(length.checked_sub(1).map(|shorter| lasts[shorter]));
        match lasts.get_mut(length) {
            Some(last) => *last = index,
            None => lasts.push(index),
        }
    }
    let run = std::iter::successors(lasts.last().copied(), |&index| before[index]);
    let mut run = Vec::from_iter(run.map(|index| pairs[index]));
    run.reverse();
    run
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_methods_skip_an_item_that_moved() {
        let (old, new) = ([1, 2, 3, 4, 5], [1, 3, 4, 5, 2]);
        let expected = [[0, 0], [2, 1], [3, 2], [4, 3]];
        assert_eq!(longest_common(&old, &new), expected);
        assert_eq!(fixed_points(&old, &new), expected);
    }

    #[test]
    fn gaps_hold_what_is_not_paired() {
        let (lists, mut pairs) = ([&[7, 1, 2, 9, 3][..], &[7, 1, 8, 2, 3]], Vec::new());
        let gaps = align([1..5, 1..5], |side, index| lists[side][index], &mut pairs);
        assert_eq!(pairs, [[1, 1], [2, 3], [4, 4]]);
        assert_eq!(gaps, [[2..2, 2..3], [3..4, 4..4]]);
    }
}
