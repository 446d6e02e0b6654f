//! Spelling
