//! Reading bitcode, with the names and signatures of LLVM 22's `llvm-c/BitReader.h`.
//!
//! On failure each function returns 1 and sets `*module` to NULL, and the buffer stays the
//! caller's. One that takes a `message` gives it a text to free with `LLVMDisposeMessage`, unless
//! it is NULL. The others report to the context's diagnostic handler. Those that take no context
//! use the global one.

use super::glue::*;
use super::hidden::global_context;
use super::ir_reader::{Reading, parse};
use crate::Handle;
use crate::capi::boundary::call_unlocked;

/// Reads a module from a buffer, which stays the caller's.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMParseBitcodeInContext(
    context: LLVMContextRef,
    buffer: LLVMMemoryBufferRef,
    module: *mut LLVMModuleRef,
    message: *mut *mut c_char,
) -> LLVMBool {
    call_unlocked(FAILED, context, || {
        c_status!(message, || parse(context, buffer, c_out!(module), Reading::Bitcode))
    })
}

/// Reads a module from a buffer, which stays the caller's.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMParseBitcodeInContext2(
    context: LLVMContextRef,
    buffer: LLVMMemoryBufferRef,
    module: *mut LLVMModuleRef,
) -> LLVMBool {
    call_unlocked(FAILED, context, || {
        parse(context, buffer, c_out!(module), Reading::Bitcode).and(Ok(0))
    })
}

/// Reads a module, which takes the buffer over. Unlike LLVM, it reads all functions at once.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMGetBitcodeModuleInContext(
    context: LLVMContextRef,
    buffer: LLVMMemoryBufferRef,
    module: *mut LLVMModuleRef,
    message: *mut *mut c_char,
) -> LLVMBool {
    call_unlocked(FAILED, context, || {
        c_status!(message, || parse(context, buffer, c_out!(module), Reading::OwnBitcode))
    })
}

/// Reads a module, which takes the buffer over. Unlike LLVM, it reads all functions at once.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMGetBitcodeModuleInContext2(
    context: LLVMContextRef,
    buffer: LLVMMemoryBufferRef,
    module: *mut LLVMModuleRef,
) -> LLVMBool {
    call_unlocked(FAILED, context, || {
        parse(context, buffer, c_out!(module), Reading::OwnBitcode).and(Ok(0))
    })
}

/// Like `LLVMParseBitcodeInContext`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMParseBitcode(
    buffer: LLVMMemoryBufferRef,
    module: *mut LLVMModuleRef,
    message: *mut *mut c_char,
) -> LLVMBool {
    let context = Handle::from_bits(global_context());
    call_unlocked(FAILED, context, || {
        c_status!(message, || parse(context, buffer, c_out!(module), Reading::Bitcode))
    })
}

/// Like `LLVMParseBitcodeInContext2`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMParseBitcode2(
    buffer: LLVMMemoryBufferRef,
    module: *mut LLVMModuleRef,
) -> LLVMBool {
    let context = Handle::from_bits(global_context());
    call_unlocked(FAILED, context, || {
        parse(context, buffer, c_out!(module), Reading::Bitcode).and(Ok(0))
    })
}

/// Like `LLVMGetBitcodeModuleInContext`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMGetBitcodeModule(
    buffer: LLVMMemoryBufferRef,
    module: *mut LLVMModuleRef,
    message: *mut *mut c_char,
) -> LLVMBool {
    let context = Handle::from_bits(global_context());
    call_unlocked(FAILED, context, || {
        c_status!(message, || parse(context, buffer, c_out!(module), Reading::OwnBitcode))
    })
}

/// Like `LLVMGetBitcodeModuleInContext2`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMGetBitcodeModule2(
    buffer: LLVMMemoryBufferRef,
    module: *mut LLVMModuleRef,
) -> LLVMBool {
    let context = Handle::from_bits(global_context());
    call_unlocked(FAILED, context, || {
        parse(context, buffer, c_out!(module), Reading::OwnBitcode).and(Ok(0))
    })
}
