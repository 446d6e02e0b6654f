//! LLVM's text.
