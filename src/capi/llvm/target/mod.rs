//! Data layouts and the initialising of targets, with the names and signatures of LLVM 22's
//! `llvm-c/Target.h`. Nothing here loads libLLVM.

pub(super) mod layouts;

mod sizes;

mod initialisers;
