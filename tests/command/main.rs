//! The `irmeta` command, run as a user runs it, and the tools behind it.

#![cfg(feature = "cli")]

mod bitcode;
mod diff;
mod edits;
mod manners;
mod mutations;
mod rules;
mod spellings;
mod stats;
mod support;
mod views;
