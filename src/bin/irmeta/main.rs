//! The `irmeta` command.

fn main() {}
