//! The `irmeta` command, run as a user runs it, and the tools behind it.

#![cfg(feature = "cli")]

mod bitcode;
mod builds;
mod coverage;
mod diff;
mod edits;
mod export;
mod manners;
mod mutations;
mod narrowed;
mod outputs;
mod programs;
mod rules;
mod spellings;
mod stats;
mod support;
mod type_names;
mod views;
