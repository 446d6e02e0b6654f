//! libLLVM's options and its table of symbols, with the names and signatures of LLVM 22's
//! `llvm-c/Support.h`. All but `LLVMParseCommandLineOptions` load the library.

use std::ffi::{CString, c_void};

use super::glue::*;
use crate::capi::backend::{library, when_loaded};
use crate::capi::boundary::call_unlocked;

/// Gives libLLVM options as its tools take them, once it is loaded. `arguments[0]` is the program's
/// name, and `overview` may be NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMParseCommandLineOptions(
    count: c_int,
    arguments: *const *const c_char,
    overview: *const c_char,
) {
    call_unlocked((), 0, || {
        ensure!(
            count > 0,
            "argument 'count': expected at least 1, for the program's name, got {count}"
        );
        let copy = |&argument: &*const c_char| Ok(c_owned!(argument));
        let arguments =
            c_array!(arguments, count).iter().map(copy).collect::<Result<Vec<CString>>>()?;
        // LLVM keeps the pointer.
        let overview = Box::leak(c_owned!(overview?).into_boxed_c_str());
        when_loaded(move |library| library.parse_options(&arguments, overview));
        Ok(())
    });
}

/// Loads a shared library, or with NULL the program, for `LLVMSearchForAddressOfSymbol` to search.
/// Returns 1 on failure.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMLoadLibraryPermanently(path: *const c_char) -> LLVMBool {
    // SAFETY: the caller vouches for the string, and for the library that it names.
    call_unlocked(FAILED, 0, || Ok(unsafe { (library()?.LLVMLoadLibraryPermanently)(path) }))
}

/// The address of a symbol that was added, or is in one of those libraries. Otherwise NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMSearchForAddressOfSymbol(name: *const c_char) -> *mut c_void {
    call_unlocked(std::ptr::null_mut(), 0, || {
        let name = c_owned!(name);
        // SAFETY: the string ends in NUL.
        Ok(unsafe { (library()?.LLVMSearchForAddressOfSymbol)(name.as_ptr()) })
    })
}

/// Adds a symbol, which is found before those of any library.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMAddSymbol(name: *const c_char, address: *mut c_void) {
    call_unlocked((), 0, || {
        let name = c_owned!(name);
        // SAFETY: the string ends in NUL, and is copied. The address is only kept.
        unsafe { (library()?.LLVMAddSymbol)(name.as_ptr(), address) };
        Ok(())
    });
}
