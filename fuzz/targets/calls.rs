//! Makes a sequence of calls to both C APIs, with good, stale, foreign and mistyped handles.
//!
//! The calls are in `calls/`, where a C compiler holds them to the headers. The library turns a
//! panic into an error, but libFuzzer's panic hook aborts before that.

#![no_main]

use std::ffi::{CStr, c_char};

use irmeta::PrintOptions;
use irmeta_fuzz::{Printed, assert_reads_back};

#[link(name = "calls", kind = "static")]
unsafe extern "C" {
    fn make_calls(input: *const u8, length: usize, on_sound: unsafe extern "C" fn(*const c_char));
}

/// Takes the text of a module that has no error.
unsafe extern "C" fn read_back(text: *const c_char) {
    // SAFETY: the text is what `MDModulePrintToString` returned, and is freed after this call.
    let text = unsafe { CStr::from_ptr(text) }.to_bytes().to_vec();
    let (shown, options) = (String::from_utf8_lossy(&text), PrintOptions::new());
    // Code that was built is laid out anew where it meets code that was read, so the text is
    // held to being readable, and to being stable from then on.
    let printed: Printed =
        irmeta_fuzz::pass(&text, &options).unwrap_or_else(|error| panic!("{error}\n{shown}"));
    assert_reads_back(&printed, &options);
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    // SAFETY: the pointer and the length are those of a slice.
    unsafe { make_calls(input.as_ptr(), input.len(), read_back) }
});
