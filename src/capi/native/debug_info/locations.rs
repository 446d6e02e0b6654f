//! Merged locations, and discriminators

use crate::api::Discriminator;
use crate::capi::boundary::{call_shared, write_optional};
use crate::capi::handles::MDRef;
use crate::capi::native::convert::to_c;

/// The location for an instruction that takes the place of two: what they have in common of their
/// inlined calls, scopes, lines and columns. NULL, and no error, if either is NULL.
#[unsafe(no_mangle)]
pub extern "C" fn DILocationGetMerged(first: MDRef, second: MDRef) -> MDRef {
    if first.is_null() || second.is_null() {
        return std::ptr::null_mut();
    }
    call_shared((first, second), |cx| cx.merge_locations(held!(first), held!(second)).map(to_c))
}

/// What tells a location from others of its line and column, or 0.
#[unsafe(no_mangle)]
pub extern "C" fn DILocationGetDiscriminator(location: MDRef) -> u32 {
    call_shared(location, |cx| cx.discriminator(held!(location)))
}

/// The location with this discriminator in the place of any that it has.
#[unsafe(no_mangle)]
pub extern "C" fn DILocationCloneWithDiscriminator(location: MDRef, discriminator: u32) -> MDRef {
    call_shared(location, |cx| cx.with_discriminator(held!(location), discriminator).map(to_c))
}

/// Packs three numbers into a discriminator: one that tells the blocks of a line apart, how many
/// times the code has been multiplied (0 stands for 1), and which copy it is. False, and no error,
/// if one is over 4095 or they need more than 32 bits. `discriminator` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn DILocationEncodeDiscriminator(
    base: u32,
    duplication_factor: u32,
    copy: u32,
    discriminator: *mut u32,
) -> bool {
    let encoded = Discriminator { base, duplication_factor, copy }.encode();
    // SAFETY: the caller passes null, or a place for a number.
    encoded.map(|bits| unsafe { write_optional(discriminator, bits) }).is_some()
}

/// The other way round. Each pointer may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn DILocationDecodeDiscriminator(
    discriminator: u32,
    base: *mut u32,
    duplication_factor: *mut u32,
    copy: *mut u32,
) {
    let parts = Discriminator::decode(discriminator);
    for (target, number) in
        [(base, parts.base), (duplication_factor, parts.duplication_factor), (copy, parts.copy)]
    {
        // SAFETY: the caller passes null, or a place for a number.
        unsafe { write_optional(target, number) };
    }
}
