//! Targets and emission, with the names and signatures of LLVM 22's `llvm-c/TargetMachine.h`.
//!
//! The first call that needs libLLVM loads it: the file that `IRMETA_LIBLLVM` names, or else the
//! first of the usual ones. Without one that call fails, and says what to install. A function that
//! the loaded release lacks is refused. These handles belong to no context, and threads can share
//! them.

mod enums;

mod targets;

pub(super) mod machines;

mod options;

mod emission;
