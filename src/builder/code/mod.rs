//! Builds instructions and folds constants.
