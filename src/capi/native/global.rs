//! Global variables and functions

use std::ffi::c_char;

use super::convert::{optional, to_c};
use crate::api::{Context, arg};
use crate::capi::boundary::{c_text, call_shared};
use crate::capi::handles::{MDModuleRef, MDTypeRef, MDValueRef};
use crate::error::Result;
use crate::module::{Global, GlobalClass};

fn first(cx: &Context, module: MDModuleRef, class: GlobalClass) -> Result<MDValueRef> {
    Ok(cx.out(cx.ir.globals(arg!(cx.module_id(module)), class).next()))
}

fn function_at(cx: &Context, function: MDValueRef) -> Result<&Global> {
    let find = |handle| cx.ir.global_of(cx.value_id(handle)?, GlobalClass::Function);
    Ok(arg!(find(function)))
}

/// Declares a global variable that holds a `ty`. A name that is taken gets a number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDModuleAddVariable(
    module: MDModuleRef,
    name: *const c_char,
    ty: MDTypeRef,
) -> MDValueRef {
    call_shared((module, ty), |cx| {
        cx.add_variable(held!(module), pointed!(c_text(name)), held!(ty)).map(to_c)
    })
}

/// Defines a variable by its initial value. NULL makes it a declaration again.
#[unsafe(no_mangle)]
pub extern "C" fn MDVariableSetInitializer(variable: MDValueRef, value: MDValueRef) -> bool {
    call_shared((variable, value), |cx| {
        cx.set_initializer(held!(variable), optional(value)).map(|()| true)
    })
}

/// Says whether a variable is `constant`.
#[unsafe(no_mangle)]
pub extern "C" fn MDVariableSetConstant(variable: MDValueRef, constant: bool) -> bool {
    call_shared(variable, |cx| cx.set_constant(held!(variable), constant).map(|()| true))
}

/// Declares a function of the function type `ty`. Its first block makes it a definition. A name
/// that is taken gets a number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDModuleAddFunction(
    module: MDModuleRef,
    name: *const c_char,
    ty: MDTypeRef,
) -> MDValueRef {
    call_shared((module, ty), |cx| {
        cx.add_function(held!(module), pointed!(c_text(name)), held!(ty)).map(to_c)
    })
}

/// Sets the text around a variable or a function: `before` its type, such as
/// "internal", and `after` its initial value or parameters, such as "align 4" or "nounwind". Either
/// may be "". The text is checked as for `MDInstructionCreate`, and has no slots.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDGlobalSetAttributes(
    global: MDValueRef,
    before: *const c_char,
    after: *const c_char,
) -> bool {
    call_shared(global, |cx| {
        cx.set_attributes(held!(global), pointed!(c_text(before)), pointed!(c_text(after)))
            .map(|()| true)
    })
}

/// Whether a global has no body or initial value.
#[unsafe(no_mangle)]
pub extern "C" fn MDGlobalIsDeclaration(global: MDValueRef) -> bool {
    call_shared(global, |cx| cx.is_declaration(held!(global)))
}

/// The module's function, variable, alias or ifunc of this name, or NULL if it has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDModuleGetGlobal(module: MDModuleRef, name: *const c_char) -> MDValueRef {
    call_shared(module, |cx| cx.find_global(held!(module), pointed!(c_text(name))).map(to_c))
}

/// The module's first global variable, or NULL. `MDValueGetNext` gives the others.
#[unsafe(no_mangle)]
pub extern "C" fn MDModuleGetFirstVariable(module: MDModuleRef) -> MDValueRef {
    call_shared(module, |cx| first(cx, module, GlobalClass::Variable))
}

/// The module's first function, or NULL. `MDValueGetNext` gives the others.
#[unsafe(no_mangle)]
pub extern "C" fn MDModuleGetFirstFunction(module: MDModuleRef) -> MDValueRef {
    call_shared(module, |cx| first(cx, module, GlobalClass::Function))
}

/// The module's first alias, or NULL. `MDValueGetNext` gives the others.
#[unsafe(no_mangle)]
pub extern "C" fn MDModuleGetFirstAlias(module: MDModuleRef) -> MDValueRef {
    call_shared(module, |cx| first(cx, module, GlobalClass::Alias))
}

/// The module's first ifunc, or NULL. `MDValueGetNext` gives the others.
#[unsafe(no_mangle)]
pub extern "C" fn MDModuleGetFirstIFunc(module: MDModuleRef) -> MDValueRef {
    call_shared(module, |cx| first(cx, module, GlobalClass::IFunc))
}

/// How many parameters a function has.
#[unsafe(no_mangle)]
pub extern "C" fn MDFunctionGetNumArguments(function: MDValueRef) -> usize {
    call_shared(function, |cx| Ok(function_at(cx, function)?.arguments.len()))
}

/// One of a function's parameters.
#[unsafe(no_mangle)]
pub extern "C" fn MDFunctionGetArgument(function: MDValueRef, index: usize) -> MDValueRef {
    call_shared(function, |cx| {
        let arguments = &function_at(cx, function)?.arguments;
        let count = arguments.len();
        ensure!(index < count, "there is no argument {index}: the function has {count}");
        Ok(cx.out(arguments[index]))
    })
}

/// Adds a block at the end of a function. Its name may be "".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MDFunctionAppendBlock(
    function: MDValueRef,
    name: *const c_char,
) -> MDValueRef {
    call_shared(function, |cx| cx.append_block(held!(function), pointed!(c_text(name))).map(to_c))
}

/// A function's first block, or NULL. `MDValueGetNext` gives the others.
#[unsafe(no_mangle)]
pub extern "C" fn MDFunctionGetFirstBlock(function: MDValueRef) -> MDValueRef {
    call_shared(function, |cx| Ok(cx.out(function_at(cx, function)?.blocks.first)))
}
