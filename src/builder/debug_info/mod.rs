//! Builds debug info.
