//! Reads any bytes after bitcode's magic, checks the module, prints it, writes it for one of the
//! releases, and reads that back.

#![no_main]

use irmeta::{Context, ErrorKind, PrintOptions};
use irmeta_fuzz::{assert_is_plain, is_bitcode};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    if !is_bitcode(file) {
        return;
    }
    assert!(irmeta::split_bitcode(file).iter().flatten().all(|module| is_bitcode(module)));
    let mut context = Context::new();
    let module = match context.read_module("fuzz.bc", file) {
        Ok(module) => module,
        Err(error) => {
            assert!(error.offset().is_some_and(|it| it <= file.len() as u64), "{error}");
            return assert_is_plain(&error);
        }
    };
    context.check_module(module).expect("a module can be checked").iter().for_each(assert_is_plain);
    // Either form is refused if the module has what its release lacks.
    let printed = context.print_module(module, &PrintOptions::new(), std::io::sink());
    printed.err().iter().for_each(assert_is_plain);
    let release = 16 + file.iter().fold(0, |sum, byte| sum ^ u32::from(*byte)) % 8;
    let mut written = Vec::new();
    match context.write_bitcode(module, &PrintOptions::new().llvm_version(release), &mut written) {
        Ok(()) => {
            let error = context.read_module("ours.bc", written).err();
            assert!(error.as_ref().is_none_or(|it| it.kind() == ErrorKind::Limit), "{error:?}");
        }
        Err(error) => assert_is_plain(&error),
    }
});
