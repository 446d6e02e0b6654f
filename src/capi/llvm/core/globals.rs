//! Global variables and functions

use super::enums::{LLVMLinkage, LLVMUnnamedAddr};
use crate::capi::llvm::glue::*;
use crate::module::GlobalClass::{Function, Variable};

/// The word for each `LLVMLinkage`. LLVM ignores those that it no longer has.
const LINKAGES: [Option<&str>; 17] = [
    Some(""),
    Some("available_externally"),
    Some("linkonce"),
    Some("linkonce_odr"),
    None,
    Some("weak"),
    Some("weak_odr"),
    Some("appending"),
    Some("internal"),
    Some("private"),
    None,
    None,
    Some("extern_weak"),
    None,
    Some("common"),
    Some("private"),
    Some("private"),
];

/// Declares a global variable that holds a `ty`. A name that is taken gets a number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMAddGlobal(
    module: LLVMModuleRef,
    ty: LLVMTypeRef,
    name: *const c_char,
) -> LLVMValueRef {
    checked!((module, ty), |cx| cx.ir.declare(module, Variable, c_str!(name), ty)?)
}

/// Declares a function of the function type `ty`. A name that is taken gets a number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMAddFunction(
    module: LLVMModuleRef,
    name: *const c_char,
    ty: LLVMTypeRef,
) -> LLVMValueRef {
    checked!((module, ty), |cx| cx.ir.declare(module, Function, c_str!(name), ty)?)
}

/// The global variable with this name, or NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMGetNamedGlobal(
    module: LLVMModuleRef,
    name: *const c_char,
) -> LLVMValueRef {
    checked!((module), |cx| {
        let found = cx.ir.find_global(module, c_str!(name));
        found.filter(|&found| cx.ir.as_global(found).is_some_and(|global| global.class == Variable))
    })
}

/// The module's first global variable, or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMGetFirstGlobal(module: LLVMModuleRef) -> LLVMValueRef {
    checked!((module), |cx| cx.ir.globals(module, Variable).next())
}

/// The global variable after this one, or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMGetNextGlobal(variable: LLVMValueRef) -> LLVMValueRef {
    checked!((variable), |cx| {
        arg!(cx.ir.global_of(variable, Variable));
        cx.ir.values[variable].links.next
    })
}

/// Deletes a global variable that no other code uses. Nodes that refer to it get null instead.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMDeleteGlobal(variable: LLVMValueRef) {
    checked!((variable), |cx| {
        arg!(cx.ir.global_of(variable, Variable));
        cx.ir.delete_value(variable)?
    })
}

/// The function with this name, or NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LLVMGetNamedFunction(
    module: LLVMModuleRef,
    name: *const c_char,
) -> LLVMValueRef {
    checked!((module), |cx| {
        let found = cx.ir.find_global(module, c_str!(name));
        found.filter(|&found| cx.ir.as_global(found).is_some_and(|global| global.class == Function))
    })
}

/// The module's first function, or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMGetFirstFunction(module: LLVMModuleRef) -> LLVMValueRef {
    checked!((module), |cx| cx.ir.globals(module, Function).next())
}

/// The function after this one, or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMGetNextFunction(function: LLVMValueRef) -> LLVMValueRef {
    checked!((function), |cx| {
        arg!(cx.ir.global_of(function, Function));
        cx.ir.values[function].links.next
    })
}

/// Deletes a function that no other code uses. Nodes that refer to it get null instead.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMDeleteFunction(function: LLVMValueRef) {
    checked!((function), |cx| {
        arg!(cx.ir.global_of(function, Function));
        cx.ir.delete_value(function)?
    })
}

/// The module that a global is in.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMGetGlobalParent(global: LLVMValueRef) -> LLVMModuleRef {
    checked!((global), |cx| arg!(cx.ir.global(global)).module)
}

/// The type that a variable holds, or a function's type. An error for a global that was read.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMGlobalGetValueType(global: LLVMValueRef) -> LLVMTypeRef {
    checked!((global), |cx| {
        arg!(cx.ir.check_built(global));
        arg!(cx.ir.global(global)).value_type
    })
}

/// Whether a variable has no initial value, or a function no body.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMIsDeclaration(global: LLVMValueRef) -> LLVMBool {
    checked!((global), |cx| arg!(cx.ir.global(global)).is_declaration())
}

/// Sets a global's linkage. As in LLVM, the obsolete AutoHide, DLL and Ghost kinds change nothing.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMSetLinkage(global: LLVMValueRef, linkage: Unchecked<LLVMLinkage>) {
    checked!((global), |cx| {
        let present = arg!(cx.ir.global(global)).properties.linkage;
        cx.ir.set_linkage(global, linkage.pick(&LINKAGES)?.unwrap_or(present))?
    })
}

/// Says whether a global's address matters.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMSetUnnamedAddress(global: LLVMValueRef, kind: Unchecked<LLVMUnnamedAddr>) {
    checked!((global), |cx| {
        let word = kind.pick(&["", "local_unnamed_addr", "unnamed_addr"])?;
        arg!(cx.ir.properties_mut(global)).unnamed_address = word;
    })
}

/// Gives a variable a constant of its type as initial value, or with NULL makes it a declaration.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMSetInitializer(variable: LLVMValueRef, constant: LLVMValueRef) {
    checked!((variable), |cx| {
        let constant = arg!(cx.optional_value_id(constant));
        cx.ir.set_initializer(variable, constant)?
    })
}

/// Says whether a variable is never written.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMSetGlobalConstant(variable: LLVMValueRef, is_constant: LLVMBool) {
    checked!((variable), |cx| {
        arg!(cx.ir.global_of(variable, Variable));
        arg!(cx.ir.properties_mut(variable)).constant = is_constant != 0;
    })
}

/// The number of a function's parameters.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMCountParams(function: LLVMValueRef) -> c_uint {
    checked!((function), |cx| arg!(cx.ir.global_of(function, Function)).arguments.len())
}

/// One of a function's parameters.
#[unsafe(no_mangle)]
pub extern "C" fn LLVMGetParam(function: LLVMValueRef, index: c_uint) -> LLVMValueRef {
    checked!((function), |cx| {
        let all = &arg!(cx.ir.global_of(function, Function)).arguments;
        *all.get(index as usize).ok_or_else(|| {
            misuse!("there is no parameter {index}: the function has {}", all.len())
        })?
    })
}
