//! Debug info
