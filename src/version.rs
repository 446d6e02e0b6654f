//! The releases of LLVM that irmeta knows. `release/table.rs` says how they differ.

use std::ops::RangeInclusive;

use crate::error::Result;

/// A release of LLVM, by its major version.
pub(crate) type Release = u8;

pub(crate) const OLDEST_LLVM: Release = 14;

/// The first release that bitcode is written for. Earlier ones need typed pointers in it.
pub(crate) const OLDEST_BITCODE: Release = 16;

/// What a module is written for and checked against where nothing says otherwise. The drop-in has
/// this release's behaviour.
pub(crate) const DEFAULT_LLVM: Release = 22;

/// Syntax from after this release is not known.
pub(crate) const NEWEST_LLVM: Release = 23;

/// The releases of LLVM that a module can be written for and checked against.
pub const LLVM_VERSIONS: RangeInclusive<u32> = OLDEST_LLVM as u32..=NEWEST_LLVM as u32;

pub(crate) fn known_release(version: u32) -> Result<Release> {
    ensure!(
        LLVM_VERSIONS.contains(&version),
        "expected an LLVM version from {OLDEST_LLVM} to {NEWEST_LLVM}, got {version}"
    );
    Ok(version as Release)
}
