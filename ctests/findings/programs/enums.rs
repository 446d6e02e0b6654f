//! Rust whose debug info looks odd and is right.

use std::fmt::Debug;
use std::hint::black_box;

#[derive(Debug)]
pub enum Shape {
    Dot,
    Line(u8, Option<Box<Shape>>),
    Never(std::convert::Infallible, u64),
    Wide { corner: (), size: u128 },
}

pub union Bits {
    pub float: f32,
    pub bytes: [u8; 4],
}

#[repr(C, packed)]
pub struct Packed(pub u8, pub u32, pub [u16; 0]);

pub struct Tail<T: ?Sized>(pub u8, pub T);

pub static NAMES: [&str; 2] = ["a", "b"];

async fn later(shape: Shape, bits: Bits) -> usize {
    std::future::ready(()).await;
    black_box((shape, bits));
    NAMES.len()
}

fn main() {
    let slice: &Tail<[u32]> = &Tail(1, [2, 3]);
    let object: std::rc::Rc<Tail<dyn Debug>> = std::rc::Rc::new(Tail(1, Shape::Dot));
    let text: std::rc::Rc<str> = "text".into();
    let future = std::pin::pin!(later(Shape::Dot, Bits { float: 1.0 }));
    let _ = black_box(future.poll(&mut std::task::Context::from_waker(std::task::Waker::noop())));
    let _ = black_box((slice, object, text, Packed(1, 2, []), move || slice.0));
}
