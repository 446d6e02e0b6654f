//! Analysis
