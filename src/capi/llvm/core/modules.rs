//! Modules

use super::contexts::LLVMGetGlobalContext;
use crate::capi::boundary::c_copy;
use crate::capi::llvm::glue::*;
use crate::code::DataLayout;
use crate::module::Heading;
use crate::tools;

/// An empty module. `name` is its identifier and the name of its source file.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMModuleCreateWithNameInContext(
    name: *const c_char,
    context: LLVMContextRef,
) -> LLVMModuleRef {
    checked!((context), |cx| cx.ir.create_module(c_str!(name))?)
}

/// An empty module in the global context.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMModuleCreateWithName(name: *const c_char) -> LLVMModuleRef {
    let context = LLVMGetGlobalContext();
    checked!((context), |cx| cx.ir.create_module(c_str!(name))?)
}

/// A copy of a module in the same context, with copies of its distinct nodes.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMCloneModule(module: LLVMModuleRef) -> LLVMModuleRef {
    checked!((module), |cx| tools::clone_module(&mut cx.ir, module)?)
}

/// Frees a module and its code. Its metadata stays in the context.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDisposeModule(module: LLVMModuleRef) {
    if !module.is_null() {
        checked!((module), |cx| cx.ir.dispose_module(module)?)
    }
}

/// The context that a module is in.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetModuleContext(module: LLVMModuleRef) -> LLVMContextRef {
    checked!((module), |cx| cx.own_handle::<LLVMContextRef>())
}

exports! {
    unsafe fn(module: LLVMModuleRef, length: *mut usize) -> *const c_char {
        checked!((module), |cx| { let (it, length) = (cx.ir.module(module), c_out!(length)); row })
    }
    /// The name that a module was created or read under.
    LLVMGetModuleIdentifier = lend(&it.identifier, length);
    /// The module's `source_filename`.
    LLVMGetSourceFileName = lend(it.heading(Heading::SourceFilename), length);
    /// The assembly at the top of the module.
    LLVMGetModuleInlineAsm = lend(it.heading(Heading::InlineAsm), length);
}

exports! {
    fn(module: LLVMModuleRef) -> *const c_char {
        let heading = row;
        checked!((module), |cx| cx.ir.module(module).heading(heading).as_ptr())
    }
    /// The module's data layout, or "".
    LLVMGetDataLayoutStr = Heading::DataLayout;
    /// The older name of `LLVMGetDataLayoutStr`.
    LLVMGetDataLayout = Heading::DataLayout;
    /// The module's target triple, or "".
    LLVMGetTarget = Heading::Triple;
}

// The text may be the module's own, which setting it frees. So these copy it first.
exports! {
    unsafe fn(module: LLVMModuleRef, text: *const c_char, length: usize) -> () {
        checked!((module), |cx| { let text = c_bytes!(text, length).to_vec(); row })
    }
    /// Renames a module.
    LLVMSetModuleIdentifier = {
        cx.ir.set_identifier(module, &text);
        cx.ir.set_printed_identifier(module, &text)
    };
    /// Sets the module's `source_filename`.
    LLVMSetSourceFileName = cx.ir.set_heading(module, Heading::SourceFilename, &text);
    /// Replaces the assembly at the top of the module.
    LLVMSetModuleInlineAsm2 = cx.ir.set_heading(module, Heading::InlineAsm, &text);
    /// Adds lines to the assembly at the top of the module.
    LLVMAppendModuleInlineAsm = cx.ir.extend_heading(module, Heading::InlineAsm, &text);
}

exports! {
    unsafe fn(module: LLVMModuleRef, text: *const c_char) -> () {
        checked!((module), |cx| { let text = through_pointer!(c_copy, text); row })
    }
    /// Sets the data layout, which gives later code its default alignments and address spaces.
    LLVMSetDataLayout = {
        DataLayout::parse(&text).1?;
        cx.ir.set_heading(module, Heading::DataLayout, &text)
    };
    /// Sets the module's target triple.
    LLVMSetTarget = cx.ir.set_heading(module, Heading::Triple, &text);
    /// Like `LLVMSetModuleInlineAsm2`, for text that ends in NUL.
    LLVMSetModuleInlineAsm = cx.ir.set_heading(module, Heading::InlineAsm, &text);
}

/// Always 1: variables are described by debug records, not by calls.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMIsNewDbgInfoFormat(module: LLVMModuleRef) -> LLVMBool {
    checked!((module), |cx| true)
}

/// Checks the module and leaves it as it is, since LLVM 22 has only the new format.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMSetIsNewDbgInfoFormat(module: LLVMModuleRef, _use_new_format: LLVMBool) {
    checked!((module), |cx| ())
}
