//! Printing
//!
//! A temporary node that is still alive prints as `<temporary!>`, which nothing can read back. It
//! raises a warning.

use std::io::Write;

use crate::capi::boundary::call_or;
use crate::capi::llvm::glue::*;
use crate::module::{Ir, ModuleId};
use crate::text::{PrintOptions, Printed};

/// Prints a module by `write`, and warns of a temporary in it.
fn print(
    context: &mut Context,
    module: ModuleId,
    write: impl FnOnce(&Ir, &PrintOptions) -> Result<Printed>,
) -> Result<()> {
    context.prepare_output(module)?;
    let options = PrintOptions { temporaries: true, ..context.ir.print_options(module) };
    let Printed { temporary, warnings } = write(&context.ir, &options)?;
    context.warnings.extend(warnings);
    if let Some(temporary) = temporary {
        let temporary = context.ir.graph.describe(temporary);
        context
            .warnings
            .push(format!("{temporary} has not been replaced, so the text cannot be read back"));
    }
    Ok(())
}

/// What LLVM prints for a handle that is null, which its callers pass on unchecked.
fn null_text(class: &str) -> *mut c_char {
    CBuffer::copy(format!("Printing <null> {class}").as_bytes()).unwrap_or(std::ptr::null_mut())
}

/// The module as `.ll` text.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMPrintModuleToString(module: LLVMModuleRef) -> *mut c_char {
    checked!((module), |cx| {
        let mut text = CBuffer::expecting(cx.ir.source_length(module))?;
        print(cx, module, |ir, options| ir.print_module(module, options, &mut text))?;
        text.finish()?
    })
}

/// Writes the module to a file, or with "-" to standard output. On failure returns 1, leaves the
/// file as it was and, unless `message` is NULL, gives it a text to free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMPrintModuleToFile(
    module: LLVMModuleRef,
    path: *const c_char,
    message: *mut *mut c_char,
) -> LLVMBool {
    call_or(FAILED, module, |cx| {
        c_status!(message, || {
            let (module, path) = (arg!(cx.module_id(module)), path_of(c_str!(path)));
            print(cx, module, |ir, options| ir.print_module_to_path(module, options, path))
        })
    })
}

/// Writes the module to standard error.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMDumpModule(module: LLVMModuleRef) {
    checked!((module), |cx| print(cx, module, |ir, options| ir.print_module(
        module,
        options,
        &mut std::io::stderr()
    ))?)
}

/// The text of a value. Nodes are named by number, where LLVM may give an address.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMPrintValueToString(value: LLVMValueRef) -> *mut c_char {
    if value.is_null() {
        return null_text("Value");
    }
    checked!((value), |cx| CBuffer::copy(&cx.ir.print_value(value))?)
}

/// Writes the text of a value to standard error.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMDumpValue(value: LLVMValueRef) {
    checked!((value), |cx| std::io::stderr().write_all(&cx.ir.print_value(value))?)
}

/// The text of a type. For a named struct, that is its definition.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMPrintTypeToString(ty: LLVMTypeRef) -> *mut c_char {
    if ty.is_null() {
        return null_text("Type");
    }
    checked!((ty), |cx| CBuffer::copy(&cx.ir.types.print(ty))?)
}

/// The text of a debug record.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMPrintDbgRecordToString(record: LLVMDbgRecordRef) -> *mut c_char {
    if record.is_null() {
        return null_text("DbgRecord");
    }
    checked!((record), |cx| CBuffer::copy(&cx.ir.print_record(record))?)
}
