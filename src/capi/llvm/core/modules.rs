//! Modules

use super::contexts::LLVMGetGlobalContext;
use crate::capi::llvm::glue::*;
use crate::module::Heading;

/// An empty module. `name` is its identifier and the name of its source file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMModuleCreateWithNameInContext(
    name: *const c_char,
    context: LLVMContextRef,
) -> LLVMModuleRef {
    checked!((context), |cx| cx.ir.create_module(c_str!(name))?)
}

/// An empty module in the global context.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMModuleCreateWithName(name: *const c_char) -> LLVMModuleRef {
    let context = LLVMGetGlobalContext();
    checked!((context), |cx| cx.ir.create_module(c_str!(name))?)
}

/// Frees a module and its code. Its metadata stays in the context.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMDisposeModule(module: LLVMModuleRef) {
    if !module.is_null() {
        checked!((module), |cx| cx.ir.dispose_module(module)?)
    }
}

/// The context that a module is in.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMGetModuleContext(module: LLVMModuleRef) -> LLVMContextRef {
    checked!((module), |cx| cx.own_handle::<LLVMContextRef>())
}

/// The name that a module was created or read under.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMGetModuleIdentifier(
    module: LLVMModuleRef,
    length: *mut usize,
) -> *const c_char {
    checked!((module), |cx| lend(&cx.ir.modules[module].identifier, c_out!(length)))
}

/// The module's `source_filename`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMGetSourceFileName(
    module: LLVMModuleRef,
    length: *mut usize,
) -> *const c_char {
    checked!((module), |cx| lend(
        cx.ir.modules[module].heading(Heading::SourceFilename),
        c_out!(length)
    ))
}

/// Sets the module's `source_filename`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMSetSourceFileName(
    module: LLVMModuleRef,
    name: *const c_char,
    length: usize,
) {
    checked!((module), |cx| cx.ir.modules[module]
        .set_heading(Heading::SourceFilename, c_bytes!(name, length)))
}

/// The module's data layout, or "".
#[unsafe(no_mangle)]
pub extern "C" fn LLVMGetDataLayoutStr(module: LLVMModuleRef) -> *const c_char {
    checked!((module), |cx| cx.ir.modules[module].heading(Heading::DataLayout).as_ptr())
}

/// Sets the data layout, which gives later code its default alignments and address spaces.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMSetDataLayout(module: LLVMModuleRef, layout: *const c_char) {
    checked!((module), |cx| cx.ir.set_data_layout(module, c_str!(layout))?)
}

/// The module's target triple, or "".
#[unsafe(no_mangle)]
pub extern "C" fn LLVMGetTarget(module: LLVMModuleRef) -> *const c_char {
    checked!((module), |cx| cx.ir.modules[module].heading(Heading::Triple).as_ptr())
}

/// Sets the module's target triple.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMSetTarget(module: LLVMModuleRef, triple: *const c_char) {
    checked!((module), |cx| cx.ir.modules[module].set_heading(Heading::Triple, c_str!(triple)))
}

/// Replaces the assembly at the top of the module.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMSetModuleInlineAsm2(
    module: LLVMModuleRef,
    assembly: *const c_char,
    length: usize,
) {
    checked!((module), |cx| cx.ir.modules[module]
        .set_heading(Heading::InlineAsm, c_bytes!(assembly, length)))
}

/// Always 1: variables are described by debug records, not by calls.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMIsNewDbgInfoFormat(module: LLVMModuleRef) -> LLVMBool {
    checked!((module), |cx| true)
}

/// Checks the module and leaves it as it is, since LLVM 22 has only the new format.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMSetIsNewDbgInfoFormat(module: LLVMModuleRef, _use_new_format: LLVMBool) {
    checked!((module), |cx| ())
}
