//! Builds optimisation hints.
