//! Target machines

use std::sync::Arc;

use super::enums::*;
use super::targets::{LLVMTargetRef, target_of};
use crate::api::{Handle, Object};
use crate::capi::backend::{Machine, Recipe, Setting};
use crate::capi::boundary::call_unlocked;
use crate::capi::llvm::core::managers::check_any_manager;
use crate::capi::llvm::glue::*;
use crate::capi::llvm::hidden::{copy_of, dispose, keep};
use crate::capi::llvm::target::layouts::{LLVMTargetDataRef, keep_layout};

/// What `LLVMTargetMachineRef` is declared to point to.
pub struct LLVMOpaqueTargetMachine(());
/// A target with a triple, a CPU and the settings of its code generator.
pub type LLVMTargetMachineRef = *mut LLVMOpaqueTargetMachine;

impl Object for Arc<Machine> {
    const NOUN: &'static str = "a target machine";
}

pub(in crate::capi::llvm) fn machine_of(machine: LLVMTargetMachineRef) -> Result<Arc<Machine>> {
    copy_of(machine)
}

/// A new machine, or NULL. `cpu` and `features` may be NULL or "".
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMCreateTargetMachine(
    target: LLVMTargetRef,
    triple: *const c_char,
    cpu: *const c_char,
    features: *const c_char,
    level: Unchecked<LLVMCodeGenOptLevel>,
    relocation: Unchecked<LLVMRelocMode>,
    code_model: Unchecked<LLVMCodeModel>,
) -> LLVMTargetMachineRef {
    call_unlocked(std::ptr::null_mut(), target, || {
        let numbers =
            [arg!(in_range(level)), arg!(in_range(relocation)), arg!(in_range(code_model))];
        let recipe = Recipe::Plain { cpu: c_owned!(cpu?), features: c_owned!(features?), numbers };
        keep(Machine::new(arg!(target_of(target)), c_owned!(triple), recipe)?)
    })
}

/// Frees a machine.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDisposeTargetMachine(machine: LLVMTargetMachineRef) {
    call_unlocked((), machine, || Ok(arg!(dispose::<Arc<Machine>>(machine))));
}

/// The machine's target.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMGetTargetMachineTarget(machine: LLVMTargetMachineRef) -> LLVMTargetRef {
    call_unlocked(std::ptr::null_mut(), machine, || {
        Ok(Handle::from_bits(arg!(machine_of(machine)).target.handle))
    })
}

exports! {
    fn(machine: LLVMTargetMachineRef) -> *mut c_char {
        let index = row;
        call_unlocked(std::ptr::null_mut(), machine, || {
            CBuffer::copy(&arg!(machine_of(machine)).description()?[index])
        })
    }
    /// The machine's triple.
    LLVMGetTargetMachineTriple = 0;
    /// The machine's CPU.
    LLVMGetTargetMachineCPU = 1;
    /// The machine's features.
    LLVMGetTargetMachineFeatureString = 2;
}

/// The machine's data layout, to free with `LLVMDisposeTargetData`.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMCreateTargetDataLayout(machine: LLVMTargetMachineRef) -> LLVMTargetDataRef {
    call_unlocked(std::ptr::null_mut(), machine, || {
        keep_layout(&arg!(machine_of(machine)).data_layout()?)
    })
}

fn set(machine: LLVMTargetMachineRef, name: &str, value: c_uint) -> Result<()> {
    let machine = arg!(machine_of(machine));
    // SAFETY: all functions with this prefix take a machine and a number.
    unsafe { Setting::number(&format!("LLVMSetTargetMachine{name}"), value) }
        .map(|it| machine.set(it))
}

exports! {
    fn(machine: LLVMTargetMachineRef, is_on: LLVMBool) -> () {
        let name = row;
        call_unlocked((), machine, || set(machine, name, (is_on != 0).into()))
    }
    /// Says whether assembly has comments.
    LLVMSetTargetMachineAsmVerbosity = "AsmVerbosity";
    /// Says whether instructions are selected the quick way. It needs LLVM 18.
    LLVMSetTargetMachineFastISel = "FastISel";
    /// Says whether GlobalISel selects them. It needs LLVM 18.
    LLVMSetTargetMachineGlobalISel = "GlobalISel";
    /// Says whether repeated runs of instructions become functions. It needs LLVM 18.
    LLVMSetTargetMachineMachineOutliner = "MachineOutliner";
}

/// Says what happens when GlobalISel fails. It needs LLVM 18.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMSetTargetMachineGlobalISelAbort(
    machine: LLVMTargetMachineRef,
    mode: Unchecked<LLVMGlobalISelAbortMode>,
) {
    call_unlocked((), machine, || set(machine, "GlobalISelAbort", arg!(in_range(mode))));
}

/// Checks both handles and adds nothing, since a legacy manager has no pass that could ask.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMAddAnalysisPasses(
    machine: LLVMTargetMachineRef,
    manager: LLVMPassManagerRef,
) {
    call_unlocked((), (machine, manager), || {
        arg!(machine_of(machine));
        Ok(arg!(check_any_manager(manager)))
    });
}
