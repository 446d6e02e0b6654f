//! Printing
//!
//! A temporary node that is still alive prints as `<temporary!>`, which nothing can read back. It
//! raises a warning.

use std::io::Write;

use crate::capi::boundary::call_or;
use crate::capi::llvm::glue::*;
use crate::module::{Ir, ModuleId};
use crate::text::{self, PrintOptions, Printed};

/// Prints a module by `write`, and warns of a temporary in it.
fn print(
    context: &mut Context,
    module: ModuleId,
    write: impl FnOnce(&mut Ir, &PrintOptions) -> Result<Printed>,
) -> Result<()> {
    context.prepare_output(module)?;
    let options = PrintOptions { temporaries: true, ..text::print_options(&context.ir, module) };
    let Printed { temporary, warnings } = write(&mut context.ir, &options)?;
    warnings.into_iter().for_each(|warning| context.ir.warn(warning));
    if let Some(temporary) = temporary {
        let temporary = context.ir.graph.describe(temporary);
        context
            .ir
            .warn(format!("{temporary} has not been replaced, so the text cannot be read back"));
    }
    Ok(())
}

/// What LLVM prints for a handle that is null, which its callers pass on unchecked.
fn null_text(class: &str) -> *mut c_char {
    CBuffer::copy(format!("Printing <null> {class}").as_bytes()).unwrap_or(std::ptr::null_mut())
}

/// The module as `.ll` text.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMPrintModuleToString(module: LLVMModuleRef) -> *mut c_char {
    checked!((module), |cx| {
        let mut out = CBuffer::expecting(text::source_length(&cx.ir, module))?;
        print(cx, module, |ir, options| text::print_module(ir, module, options, &mut out))?;
        out.finish()?
    })
}

/// Writes the module to a file, or with "-" to standard output. On failure returns 1, leaves the
/// file as it was and, unless `message` is NULL, gives it a text to free.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMPrintModuleToFile(
    module: LLVMModuleRef,
    path: *const c_char,
    message: *mut *mut c_char,
) -> LLVMBool {
    call_or(FAILED, module, |cx| {
        c_status!(message, || {
            let (module, path) = (arg!(cx.module_id(module)), path_of(c_str!(path))?);
            print(cx, module, |ir, options| text::print_module_to_path(ir, module, options, path))
        })
    })
}

/// Writes the module to standard error.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDumpModule(module: LLVMModuleRef) {
    checked!((module), |cx| print(cx, module, |ir, options| text::print_module(
        ir,
        module,
        options,
        &mut std::io::stderr()
    ))?)
}

/// The text of a value. Nodes are named by number, where LLVM may give an address.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMPrintValueToString(value: LLVMValueRef) -> *mut c_char {
    if value.is_null() {
        return null_text("Value");
    }
    checked!((value), |cx| CBuffer::copy(&text::print_value(&cx.ir, value))?)
}

/// Writes the text of a value to standard error.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDumpValue(value: LLVMValueRef) {
    checked!((value), |cx| std::io::stderr().write_all(&text::print_value(&cx.ir, value))?)
}

/// The text of a type. For a named struct, that is its definition.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMPrintTypeToString(ty: LLVMTypeRef) -> *mut c_char {
    if ty.is_null() {
        return null_text("Type");
    }
    checked!((ty), |cx| CBuffer::copy(&cx.ir.types.print(ty))?)
}

/// Writes the text of a type to standard error.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDumpType(ty: LLVMTypeRef) {
    checked!((ty), |cx| std::io::stderr().write_all(&cx.ir.types.print(ty))?)
}

/// The text of a debug record.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMPrintDbgRecordToString(record: LLVMDbgRecordRef) -> *mut c_char {
    if record.is_null() {
        return null_text("DbgRecord");
    }
    checked!((record), |cx| CBuffer::copy(&text::print_record(&cx.ir, record))?)
}
