//! What rustc 1.95 miscompiles. `check-mir` has to find it, which shows that it can fail.

#[inline(always)]
fn eat(next: u8, wanted: u8, at: &mut usize) -> bool {
    let found = next == wanted;
    *at += found as usize;
    found
}

pub fn sign(next: u8, at: &mut usize) -> isize {
    if eat(next, b'-', at) { -1000 / *at as isize } else { 1 }
}
