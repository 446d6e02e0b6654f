//! Reads any bytes, checks the module, prints it, and reads that back.

#![no_main]

use irmeta::PrintOptions;
use irmeta_fuzz::{assert_is_plain, assert_reads_back, is_bitcode, pass};

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    if is_bitcode(text) {
        return;
    }
    let options = PrintOptions::new().keep_numbers(text.len() % 4 == 0);
    match pass(text, &options) {
        Ok(printed) => assert_reads_back(&printed, &options),
        Err(error) => assert_is_plain(&error),
    }
});
