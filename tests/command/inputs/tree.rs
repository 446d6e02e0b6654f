#![no_std]

pub enum Tree<'a> {
    Leaf(u32),
    Pair(&'a Tree<'a>, &'a Tree<'a>),
}

pub fn sum(tree: &Tree<'_>) -> u32 {
    match *tree {
        Tree::Leaf(value) => value,
        Tree::Pair(left, right) => sum(left).wrapping_add(sum(right)),
    }
}
