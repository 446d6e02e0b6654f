//! Builders: debug info, optimisation hints, and instructions.

pub(crate) mod code;
pub(crate) mod debug_info;
pub(crate) mod hints;
