//! The native C API.

mod text;

mod spelling;

mod debug_info;

mod hints;

mod findings;

mod tools;
