//! Module providers, legacy pass managers and threads
//!
//! LLVM-C has no way to add a pass to a legacy manager, so running one changes nothing.

use crate::api::Object;
use crate::capi::boundary::{call_unlocked, enter};
use crate::capi::llvm::glue::*;
use crate::capi::llvm::hidden::{self, copy_of};
use crate::module::GlobalClass;

/// What a pass manager runs on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Manager {
    OfModules,
    OfFunctions,
}

impl Object for Manager {
    const NOUN: &'static str = "a pass manager";
}

pub(in crate::capi::llvm) fn check_any_manager(manager: LLVMPassManagerRef) -> Result<()> {
    copy_of::<Manager>(manager).map(drop)
}

fn check_manager(manager: LLVMPassManagerRef, wanted: Manager) -> Result<()> {
    let own = arg!(copy_of::<Manager>(manager));
    let [wanted_noun, own_noun] =
        [wanted, own].map(|it| if it == Manager::OfModules { "modules" } else { "functions" });
    ensure!(own == wanted, "expected a pass manager for {wanted_noun}, got one for {own_noun}");
    Ok(())
}

/// The module as a provider, which owns it from now on.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMCreateModuleProviderForExistingModule(
    module: LLVMModuleRef,
) -> LLVMModuleProviderRef {
    checked!((module), |cx| module)
}

/// Frees a provider's module.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDisposeModuleProvider(provider: LLVMModuleProviderRef) {
    if !provider.is_null() {
        checked!((provider), |cx| cx.ir.dispose_module(provider)?)
    }
}

/// A pass manager for whole modules.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMCreatePassManager() -> LLVMPassManagerRef {
    call_unlocked(std::ptr::null_mut(), 0, || hidden::keep(Manager::OfModules))
}

/// A pass manager for the functions of a module.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMCreateFunctionPassManagerForModule(
    module: LLVMModuleRef,
) -> LLVMPassManagerRef {
    call_unlocked(std::ptr::null_mut(), module, || {
        enter(module, |cx| Ok(arg!(cx.module_id(module))))?;
        hidden::keep(Manager::OfFunctions)
    })
}

/// A pass manager for the functions of a provider's module.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMCreateFunctionPassManager(
    provider: LLVMModuleProviderRef,
) -> LLVMPassManagerRef {
    call_unlocked(std::ptr::null_mut(), provider, || {
        enter(provider, |cx| Ok(arg!(cx.module_id(provider))))?;
        hidden::keep(Manager::OfFunctions)
    })
}

/// Returns 0, since no pass changes the module.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMRunPassManager(
    manager: LLVMPassManagerRef,
    module: LLVMModuleRef,
) -> LLVMBool {
    call_unlocked(0, module, || {
        enter(module, |cx| Ok(arg!(cx.module_id(module))))?;
        check_manager(manager, Manager::OfModules).and(Ok(0))
    })
}

/// Returns 0, since no pass changes the function.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMRunFunctionPassManager(
    manager: LLVMPassManagerRef,
    function: LLVMValueRef,
) -> LLVMBool {
    call_unlocked(0, function, || {
        enter(function, |cx| {
            let function = arg!(cx.value_id(function));
            Ok(arg!(cx.ir.global_of(function, GlobalClass::Function)).module)
        })?;
        check_manager(manager, Manager::OfFunctions).and(Ok(0))
    })
}

exports! {
    fn(manager: LLVMPassManagerRef) -> LLVMBool {
        let wanted = row;
        call_unlocked(0, 0, || check_manager(manager, wanted).and(Ok(0)))
    }
    /// Returns 0, since no pass has anything to prepare.
    LLVMInitializeFunctionPassManager = Manager::OfFunctions;
    /// Returns 0, since no pass has anything to finish.
    LLVMFinalizeFunctionPassManager = Manager::OfFunctions;
}

/// Frees a pass manager, but not its module.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDisposePassManager(manager: LLVMPassManagerRef) {
    if !manager.is_null() {
        call(manager, |cx| {
            arg!(cx.take_object::<Manager>(manager));
            Ok(())
        });
    }
}

/// Always 1: any thread can call any function.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMIsMultithreaded() -> LLVMBool {
    1
}

/// The same as `LLVMIsMultithreaded`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMStartMultithreaded() -> LLVMBool {
    LLVMIsMultithreaded()
}

/// Does nothing, as in LLVM.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMStopMultithreaded() {}

/// Does nothing: the library stays usable, and the global context lasts as long as the process.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMShutdown() {}
