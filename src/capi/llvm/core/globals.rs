//! Global variables, functions, aliases and ifuncs
//!
//! A name that is taken gets a number. Only a global that no other code uses can be deleted, and
//! nodes that refer to it get null instead.

use crate::capi::llvm::glue::*;
use crate::code::ValueId;
use crate::module::GlobalClass::{self, *};
use crate::module::{Extra, Ir, ModuleId};

fn find(ir: &Ir, module: ModuleId, class: GlobalClass, name: &[u8]) -> Option<ValueId> {
    let found = ir.find_global(module, name);
    found.filter(|&found| ir.as_global(found).is_some_and(|global| global.class == class))
}

fn extra_of(function: ValueId, ir: &Ir, extra: Extra) -> Result<Option<ValueId>> {
    ir.global_of(function, Function)?;
    ir.check_understood(function).map(|()| ir.extra(function, extra))
}

#[inline]
fn parameters_of(function: ValueId, ir: &Ir) -> Result<&[ValueId]> {
    Ok(&arg!(ir.global_of(function, Function)).arguments)
}

/// Declares a global variable that holds a `ty`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMAddGlobal(
    module: LLVMModuleRef,
    ty: LLVMTypeRef,
    name: *const c_char,
) -> LLVMValueRef {
    checked!((module, ty), |cx| cx.ir.add_global(module, Variable, c_str!(name), ty, None)?)
}

/// Like `LLVMAddGlobal`, in an address space other than the one that the data layout has.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMAddGlobalInAddressSpace(
    module: LLVMModuleRef,
    ty: LLVMTypeRef,
    name: *const c_char,
    address_space: c_uint,
) -> LLVMValueRef {
    checked!((module, ty), |cx| {
        cx.ir.add_global(module, Variable, c_str!(name), ty, Some(address_space))?
    })
}

/// Declares a function of the function type `ty`. An intrinsic gets its attributes.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMAddFunction(
    module: LLVMModuleRef,
    name: *const c_char,
    ty: LLVMTypeRef,
) -> LLVMValueRef {
    checked!((module, ty), |cx| cx.ir.add_global(module, Function, c_str!(name), ty, None)?)
}

/// The global with this name, whatever its type, or else a new function of type `ty`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMGetOrInsertFunction(
    module: LLVMModuleRef,
    name: *const c_char,
    length: usize,
    ty: LLVMTypeRef,
) -> LLVMValueRef {
    checked!((module, ty), |cx| cx.ir.get_or_insert_function(module, c_bytes!(name, length), ty)?)
}

/// Adds another name for `target`, a constant pointer to a `ty` in `address_space`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMAddAlias2(
    module: LLVMModuleRef,
    ty: LLVMTypeRef,
    address_space: c_uint,
    target: LLVMValueRef,
    name: *const c_char,
) -> LLVMValueRef {
    checked!((module, ty, target), |cx| {
        cx.ir.add_indirect(module, Alias, c_str!(name), (ty, address_space), target)?
    })
}

/// Adds a function of type `ty` whose address `resolver` gives when the program is loaded.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMAddGlobalIFunc(
    module: LLVMModuleRef,
    name: *const c_char,
    length: usize,
    ty: LLVMTypeRef,
    address_space: c_uint,
    resolver: LLVMValueRef,
) -> LLVMValueRef {
    checked!((module, ty, resolver), |cx| {
        cx.ir.add_indirect(module, IFunc, c_bytes!(name, length), (ty, address_space), resolver)?
    })
}

exports! {
    unsafe fn(module: LLVMModuleRef, name: *const c_char) -> LLVMValueRef {
        checked!((module), |cx| { let name = c_str!(name); row })
    }
    /// The global variable with this name, or NULL.
    LLVMGetNamedGlobal = find(&cx.ir, module, Variable, name);
    /// The function with this name, or NULL.
    LLVMGetNamedFunction = find(&cx.ir, module, Function, name);
}

exports! {
    unsafe fn(module: LLVMModuleRef, name: *const c_char, length: usize) -> LLVMValueRef {
        let class = row;
        checked!((module), |cx| find(&cx.ir, module, class, c_bytes!(name, length)))
    }
    /// The global variable with this name, or NULL.
    LLVMGetNamedGlobalWithLength = Variable;
    /// The function with this name, or NULL.
    LLVMGetNamedFunctionWithLength = Function;
    /// The alias with this name, or NULL.
    LLVMGetNamedGlobalAlias = Alias;
    /// The ifunc with this name, or NULL.
    LLVMGetNamedGlobalIFunc = IFunc;
}

exports! {
    fn(module: LLVMModuleRef) -> LLVMValueRef {
        checked!((module), |cx| {
            let all = |class: GlobalClass| cx.ir.module(module).globals[class as usize];
            row
        })
    }
    /// The module's first global variable, or NULL.
    LLVMGetFirstGlobal = all(Variable).first;
    /// The module's last global variable, or NULL.
    LLVMGetLastGlobal = all(Variable).last;
    /// The module's first function, or NULL.
    LLVMGetFirstFunction = all(Function).first;
    /// The module's last function, or NULL.
    LLVMGetLastFunction = all(Function).last;
    /// The module's first alias, or NULL.
    LLVMGetFirstGlobalAlias = all(Alias).first;
    /// The module's last alias, or NULL.
    LLVMGetLastGlobalAlias = all(Alias).last;
    /// The module's first ifunc, or NULL.
    LLVMGetFirstGlobalIFunc = all(IFunc).first;
    /// The module's last ifunc, or NULL.
    LLVMGetLastGlobalIFunc = all(IFunc).last;
}

exports! {
    fn(global: LLVMValueRef) -> LLVMValueRef {
        checked!((global), |cx| {
            let links = |class| -> Result<_> {
                arg!(cx.ir.global_of(global, class));
                Ok(cx.ir.links(global))
            };
            row
        })
    }
    /// The global variable after this one, or NULL.
    LLVMGetNextGlobal = links(Variable)?.next;
    /// The global variable before this one, or NULL.
    LLVMGetPreviousGlobal = links(Variable)?.previous;
    /// The function after this one, or NULL.
    LLVMGetNextFunction = links(Function)?.next;
    /// The function before this one, or NULL.
    LLVMGetPreviousFunction = links(Function)?.previous;
    /// The alias after this one, or NULL.
    LLVMGetNextGlobalAlias = links(Alias)?.next;
    /// The alias before this one, or NULL.
    LLVMGetPreviousGlobalAlias = links(Alias)?.previous;
    /// The ifunc after this one, or NULL.
    LLVMGetNextGlobalIFunc = links(IFunc)?.next;
    /// The ifunc before this one, or NULL.
    LLVMGetPreviousGlobalIFunc = links(IFunc)?.previous;
}

exports! {
    fn(global: LLVMValueRef) -> () {
        let class = row;
        checked!((global), |cx| {
            arg!(cx.ir.global_of(global, class));
            cx.ir.delete_value(global)?
        })
    }
    /// Deletes a global variable.
    LLVMDeleteGlobal = Variable;
    /// Deletes a function.
    LLVMDeleteFunction = Function;
    /// Deletes an ifunc.
    LLVMEraseGlobalIFunc = IFunc;
}

/// Takes an ifunc that no code uses out of its module, and keeps it alive.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMRemoveGlobalIFunc(global: LLVMValueRef) {
    checked!((global), |cx| arg!(cx.ir.remove_ifunc(global)))
}

/// The module that a global is in, or NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetGlobalParent(global: LLVMValueRef) -> LLVMModuleRef {
    checked!((global), |cx| arg!(cx.ir.parent_module(global)))
}

/// The type that a variable holds, or a function's type.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGlobalGetValueType(global: LLVMValueRef) -> LLVMTypeRef {
    checked!((global), |cx| {
        arg!(cx.ir.check_understood(global));
        arg!(cx.ir.global(global)).value_type
    })
}

exports! {
    fn(global: LLVMValueRef) -> LLVMValueRef {
        let class = row;
        checked!((global), |cx| {
            arg!(cx.ir.global_of(global, class));
            arg!(cx.ir.check_understood(global));
            cx.ir.content(global)
        })
    }
    /// The initial value of a variable, or NULL.
    LLVMGetInitializer = Variable;
    /// What an alias stands for.
    LLVMAliasGetAliasee = Alias;
    /// The resolver of an ifunc.
    LLVMGetGlobalIFuncResolver = IFunc;
}

exports! {
    fn(global: LLVMValueRef, constant: LLVMValueRef) -> () {
        checked!((global), |cx| { let constant = arg!(cx.optional_value_id(constant)); row })
    }
    /// Gives a variable a constant of its type as initial value, or with NULL makes it a
    /// declaration.
    LLVMSetInitializer = cx.ir.set_content(global, Variable, constant)?;
    /// Changes what an alias stands for.
    LLVMAliasSetAliasee = cx.ir.set_content(global, Alias, constant)?;
    /// Changes the resolver of an ifunc.
    LLVMSetGlobalIFuncResolver = cx.ir.set_content(global, IFunc, constant)?;
    /// Sets a function's `personality`, or with NULL removes it.
    LLVMSetPersonalityFn = cx.ir.set_extra(global, Extra::Personality, constant)?;
    /// Sets a function's `prefix`, or with NULL removes it.
    LLVMSetPrefixData = cx.ir.set_extra(global, Extra::Prefix, constant)?;
    /// Sets a function's `prologue`, or with NULL removes it.
    LLVMSetPrologueData = cx.ir.set_extra(global, Extra::Prologue, constant)?;
}

exports! {
    fn(function: LLVMValueRef) -> LLVMBool {
        let extra = row;
        checked!((function), |cx| arg!(extra_of(function, &cx.ir, extra)).is_some())
    }
    /// Whether a function has a `personality`.
    LLVMHasPersonalityFn = Extra::Personality;
    /// Whether a function has a `prefix`.
    LLVMHasPrefixData = Extra::Prefix;
    /// Whether a function has a `prologue`.
    LLVMHasPrologueData = Extra::Prologue;
}

exports! {
    fn(function: LLVMValueRef) -> LLVMValueRef {
        let (extra, word) = row;
        checked!((function), |cx| {
            let missing = || misuse!("{} has no {word}", cx.ir.describe_value(function));
            arg!(extra_of(function, &cx.ir, extra)).ok_or_else(missing)?
        })
    }
    /// The `personality` of a function that has one.
    LLVMGetPersonalityFn = (Extra::Personality, "personality");
    /// The `prefix` of a function that has one.
    LLVMGetPrefixData = (Extra::Prefix, "prefix");
    /// The `prologue` of a function that has one.
    LLVMGetPrologueData = (Extra::Prologue, "prologue");
}

/// The number of a function's parameters.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMCountParams(function: LLVMValueRef) -> c_uint {
    checked!((function), |cx| parameters_of(function, &cx.ir)?.len())
}

/// Writes a function's parameters to an array of `LLVMCountParams` items.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMGetParams(function: LLVMValueRef, parameters: *mut LLVMValueRef) {
    checked!((function), |cx| c_fill!(cx, parameters, parameters_of(function, &cx.ir)?))
}

/// One of a function's parameters.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetParam(function: LLVMValueRef, index: c_uint) -> LLVMValueRef {
    checked!((function), |cx| item(parameters_of(function, &cx.ir)?, index, "parameter")?)
}

exports! {
    fn(function: LLVMValueRef) -> LLVMValueRef {
        checked!((function), |cx| { let all = parameters_of(function, &cx.ir)?; row })
    }
    /// A function's first parameter, or NULL.
    LLVMGetFirstParam = all.first().copied();
    /// A function's last parameter, or NULL.
    LLVMGetLastParam = all.last().copied();
}

exports! {
    fn(parameter: LLVMValueRef) -> LLVMValueRef {
        checked!((parameter), |cx| { let it = arg!(cx.ir.argument(parameter)); row })
    }
    /// The function that a parameter is of.
    LLVMGetParamParent = it.function;
    /// The parameter after this one, or NULL.
    LLVMGetNextParam = parameters_of(it.function, &cx.ir)?.get(it.index as usize + 1).copied();
    /// The parameter before this one, or NULL.
    LLVMGetPreviousParam = parameters_of(it.function, &cx.ir)?[..it.index as usize].last().copied();
}
