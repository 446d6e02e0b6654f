//! Running LLVM's passes, with the names and signatures of LLVM 22's
//! `llvm-c/Transforms/PassBuilder.h`.
//!
//! The code is checked first. Afterwards it is the optimised code. Globals that are still there
//! keep their handles, and so do their arguments, types and metadata. Handles to the old blocks,
//! instructions and debug records are stale. A failure changes nothing.

use super::error::{LLVMErrorRef, as_error};
use super::glue::*;
use super::hidden::{copy_of, dispose, edit, keep};
use super::target_machine::machines::{LLVMTargetMachineRef, machine_of};
use crate::api::Object;
use crate::capi::backend::{Passes, Setting, run_passes, run_passes_on_function};
use crate::capi::boundary::call_unlocked;

/// What `LLVMPassBuilderOptionsRef` is declared to point to.
pub struct LLVMOpaquePassBuilderOptions(());
/// What tunes a pipeline. It belongs to no context.
pub type LLVMPassBuilderOptionsRef = *mut LLVMOpaquePassBuilderOptions;

const PREFIX: &str = "LLVMPassBuilderOptionsSet";

#[derive(Clone, Default)]
struct Options(Vec<Setting>);

impl Object for Options {
    const NOUN: &'static str = "the options of passes";
}

fn passes(
    pipeline: std::ffi::CString,
    machine: LLVMTargetMachineRef,
    options: LLVMPassBuilderOptionsRef,
) -> Result<Passes> {
    let machine = if machine.is_null() { None } else { Some(arg!(machine_of(machine))) };
    Ok(Passes { pipeline, machine, settings: arg!(copy_of::<Options>(options)).0 })
}

/// Runs a pipeline as `opt -passes=` takes one, such as "default<O2>". `machine` may be NULL.
/// Returns NULL, or an error.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMRunPasses(
    module: LLVMModuleRef,
    pipeline: *const c_char,
    machine: LLVMTargetMachineRef,
    options: LLVMPassBuilderOptionsRef,
) -> LLVMErrorRef {
    as_error(module, || run_passes(module, passes(c_owned!(pipeline), machine, options)?))
}

/// Likewise for a pipeline of function passes, on one function. The module's other functions keep
/// their code, and need not be finished, unless the address of a block comes into it. It needs
/// LLVM 20.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMRunPassesOnFunction(
    function: LLVMValueRef,
    pipeline: *const c_char,
    machine: LLVMTargetMachineRef,
    options: LLVMPassBuilderOptionsRef,
) -> LLVMErrorRef {
    as_error(function, || {
        run_passes_on_function(function, passes(c_owned!(pipeline), machine, options)?)
    })
}

/// Options with LLVM's defaults.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMCreatePassBuilderOptions() -> LLVMPassBuilderOptionsRef {
    call_unlocked(std::ptr::null_mut(), 0, || keep(Options::default()))
}

/// Frees options.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMDisposePassBuilderOptions(options: LLVMPassBuilderOptionsRef) {
    call_unlocked((), options, || Ok(arg!(dispose::<Options>(options))));
}

fn add(options: LLVMPassBuilderOptionsRef, setting: Setting) -> Result<()> {
    Ok(arg!(edit(options, |it: &mut Options| it.0.push(setting))))
}

fn set(options: LLVMPassBuilderOptionsRef, name: &str, value: c_uint) -> Result<()> {
    // SAFETY: each caller names a function that takes options and a number.
    add(options, unsafe { Setting::number(&format!("{PREFIX}{name}"), value) }?)
}

exports! {
    fn(options: LLVMPassBuilderOptionsRef, is_on: LLVMBool) -> () {
        let name = row;
        call_unlocked((), options, || set(options, name, (is_on != 0).into()))
    }
    /// Says whether LLVM verifies the code after each pass.
    LLVMPassBuilderOptionsSetVerifyEach = "VerifyEach";
    /// Says whether it names each pass on standard error.
    LLVMPassBuilderOptionsSetDebugLogging = "DebugLogging";
    /// Says whether loops are interleaved.
    LLVMPassBuilderOptionsSetLoopInterleaving = "LoopInterleaving";
    /// Says whether loops are vectorised.
    LLVMPassBuilderOptionsSetLoopVectorization = "LoopVectorization";
    /// Says whether straight code is vectorised.
    LLVMPassBuilderOptionsSetSLPVectorization = "SLPVectorization";
    /// Says whether loops are unrolled.
    LLVMPassBuilderOptionsSetLoopUnrolling = "LoopUnrolling";
    /// Says whether unrolling forgets what is known of all loops, not only of its own.
    LLVMPassBuilderOptionsSetForgetAllSCEVInLoopUnroll = "ForgetAllSCEVInLoopUnroll";
    /// Says whether the module gets a profile of its call graph.
    LLVMPassBuilderOptionsSetCallGraphProfile = "CallGraphProfile";
    /// Says whether functions that are alike are merged.
    LLVMPassBuilderOptionsSetMergeFunctions = "MergeFunctions";
}

exports! {
    fn(options: LLVMPassBuilderOptionsRef, most: c_uint) -> () {
        let name = row;
        call_unlocked((), options, || set(options, name, most))
    }
    /// Limits how often LICM asks what may overwrite a load.
    LLVMPassBuilderOptionsSetLicmMssaOptCap = "LicmMssaOptCap";
    /// Limits how many accesses a loop can have for LICM to keep memory in registers.
    LLVMPassBuilderOptionsSetLicmMssaNoAccForPromotionCap = "LicmMssaNoAccForPromotionCap";
}

/// Sets the cost up to which a call is inlined. It needs LLVM 17.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMPassBuilderOptionsSetInlinerThreshold(
    options: LLVMPassBuilderOptionsRef,
    threshold: c_int,
) {
    call_unlocked((), options, || set(options, "InlinerThreshold", threshold.cast_unsigned()));
}

/// Sets the alias analyses, such as "basic-aa". The text is copied. It needs LLVM 20.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMPassBuilderOptionsSetAAPipeline(
    options: LLVMPassBuilderOptionsRef,
    pipeline: *const c_char,
) {
    call_unlocked((), options, || {
        let (name, pipeline) = (format!("{PREFIX}AAPipeline"), c_owned!(pipeline));
        // SAFETY: that function takes options and a string.
        add(options, unsafe { Setting::text(&name, pipeline) }?)
    });
}
