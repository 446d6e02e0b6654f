#![no_std]

pub enum Shape {
    Dot,
    Line(u32),
    Pair { a: u8, b: i64 },
}

pub static ORIGIN: (u8, [u16; 2]) = (1, [2, 3]);

#[inline]
fn at_least(n: u32, least: u32) -> u32 {
    if n < least { least } else { n }
}

#[no_mangle]
pub fn size(s: &Shape, name: &str) -> u32 {
    let fallback = 7;
    match *s {
        Shape::Line(n) => at_least(n, 3),
        Shape::Pair { a, .. } => a as u32,
        _ => fallback,
    }
}
