//! Making a machine from options, which needs LLVM 18

use super::enums::*;
use super::machines::LLVMTargetMachineRef;
use super::targets::{LLVMTargetRef, target_of};
use crate::api::Object;
use crate::capi::backend::{Machine, Recipe, Setting};
use crate::capi::boundary::call_unlocked;
use crate::capi::llvm::glue::*;
use crate::capi::llvm::hidden::{copy_of, dispose, edit, keep};

/// What `LLVMTargetMachineOptionsRef` is declared to point to.
pub struct LLVMOpaqueTargetMachineOptions(());
/// What a machine is to be made with.
pub type LLVMTargetMachineOptionsRef = *mut LLVMOpaqueTargetMachineOptions;

const PREFIX: &str = "LLVMTargetMachineOptionsSet";

#[derive(Clone, Default)]
struct Options(Vec<Setting>);

impl Object for Options {
    const NOUN: &'static str = "the options of a target machine";
}

fn add(options: LLVMTargetMachineOptionsRef, setting: Setting) -> Result<()> {
    Ok(arg!(edit(options, |it: &mut Options| it.0.push(setting))))
}

fn choose<E: Passed>(
    options: LLVMTargetMachineOptionsRef,
    name: &str,
    value: Unchecked<E>,
) -> Result<()> {
    // SAFETY: each caller names a function that takes options and a value of `E`.
    add(options, unsafe { Setting::number(&format!("{PREFIX}{name}"), arg!(in_range(value))) }?)
}

/// Options with LLVM's defaults.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMCreateTargetMachineOptions() -> LLVMTargetMachineOptionsRef {
    call_unlocked(std::ptr::null_mut(), 0, || keep(Options::default()))
}

/// Frees options. Machines that were made with them stay valid.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDisposeTargetMachineOptions(options: LLVMTargetMachineOptionsRef) {
    call_unlocked((), options, || Ok(arg!(dispose::<Options>(options))));
}

exports! {
    unsafe fn(options: LLVMTargetMachineOptionsRef, text: *const c_char) -> () {
        let name = row;
        call_unlocked((), options, || {
            let (name, text) = (format!("{PREFIX}{name}"), c_owned!(text));
            // SAFETY: each row names a function that takes options and a string.
            add(options, unsafe { Setting::text(&name, text) }?)
        })
    }
    /// Sets the CPU.
    LLVMTargetMachineOptionsSetCPU = "CPU";
    /// Sets the features, such as "+avx2,-sse4a".
    LLVMTargetMachineOptionsSetFeatures = "Features";
    /// Sets the ABI, such as "lp64d".
    LLVMTargetMachineOptionsSetABI = "ABI";
}

/// Sets how hard the code generator tries.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMTargetMachineOptionsSetCodeGenOptLevel(
    options: LLVMTargetMachineOptionsRef,
    level: Unchecked<LLVMCodeGenOptLevel>,
) {
    call_unlocked((), options, || choose(options, "CodeGenOptLevel", level));
}

/// Sets the mode of relocation.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMTargetMachineOptionsSetRelocMode(
    options: LLVMTargetMachineOptionsRef,
    mode: Unchecked<LLVMRelocMode>,
) {
    call_unlocked((), options, || choose(options, "RelocMode", mode));
}

/// Sets the code model.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMTargetMachineOptionsSetCodeModel(
    options: LLVMTargetMachineOptionsRef,
    model: Unchecked<LLVMCodeModel>,
) {
    call_unlocked((), options, || choose(options, "CodeModel", model));
}

/// A new machine, or NULL.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMCreateTargetMachineWithOptions(
    target: LLVMTargetRef,
    triple: *const c_char,
    options: LLVMTargetMachineOptionsRef,
) -> LLVMTargetMachineRef {
    call_unlocked(std::ptr::null_mut(), (target, options), || {
        let recipe = Recipe::Options(arg!(copy_of::<Options>(options)).0);
        keep(Machine::new(arg!(target_of(target)), c_owned!(triple), recipe)?)
    })
}
