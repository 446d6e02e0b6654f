//! Verifying, with the names and signatures of LLVM 22's `llvm-c/Analysis.h`.
//!
//! These functions judge code and metadata. They fail only where LLVM's verifier would, or once a
//! call that would have changed the module has been refused. What else the checker finds goes to
//! the diagnostic handler as warnings; without one, to standard error if `IRMETA_WARNINGS=1`.

use std::io::Write;

use super::glue::*;
use crate::capi::boundary::{Hosted, call_hosted_or, hears_advice, write_optional};
use crate::check::{self, Extent, Finding, Standard};
use crate::module::GlobalClass;

/// What to do when verifying fails, apart from returning 1.
#[repr(C)]
#[allow(clippy::enum_variant_names, reason = "the names are LLVM's")]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LLVMVerifierFailureAction {
    /// Print the faults on standard error, and abort the process.
    LLVMAbortProcessAction,
    /// Print the faults on standard error.
    LLVMPrintMessageAction,
    /// Nothing.
    LLVMReturnStatusAction,
}

use LLVMVerifierFailureAction::*;

fn action_of(action: Unchecked<LLVMVerifierFailureAction>) -> Result<LLVMVerifierFailureAction> {
    action.pick(&[LLVMAbortProcessAction, LLVMPrintMessageAction, LLVMReturnStatusAction])
}

/// What LLVM's verifier passes is looked for only if someone will hear of it.
fn standard(hosted: &Hosted) -> Standard {
    let extent = if hears_advice(hosted.handler) { Extent::Debugger } else { Extent::Verifier };
    Standard::DROP_IN.up_to(extent)
}

/// The text of the findings that LLVM fails on. The others become advice.
fn judge(context: &mut Context, findings: Vec<Finding>) -> String {
    let (faults, others): (Vec<_>, Vec<_>) = findings.into_iter().partition(Finding::fails_in_llvm);
    others.iter().for_each(|finding| context.advise(finding.to_string()));
    faults.iter().map(|fault| format!("{fault}\n")).collect()
}

fn act_on(text: String, action: LLVMVerifierFailureAction) -> String {
    if !text.is_empty() && action != LLVMReturnStatusAction {
        // There is nowhere left to report a failure to write.
        let _ = std::io::stderr().write_all(text.as_bytes());
        if action == LLVMAbortProcessAction {
            std::process::abort();
        }
    }
    text
}

/// Returns 1 if the module is broken. Unless `message` is NULL, it gets the faults, or
/// "" if there are none; free it with `LLVMDisposeMessage` either way.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub unsafe extern "C" fn LLVMVerifyModule(
    module: LLVMModuleRef,
    action: Unchecked<LLVMVerifierFailureAction>,
    message: *mut *mut c_char,
) -> LLVMBool {
    call_hosted_or(FAILED, module, |hosted| {
        let (standard, Hosted { context: cx, away, .. }) = (standard(hosted), hosted);
        let mut faults = String::new();
        let refused = c_status!(message, || {
            let (module, action) = (arg!(cx.module_id(module)), arg!(action_of(action)));
            let found = match away.faults(module).filter(|_| cx.ir.module(module).refusal.is_none())
            {
                Some(faults) => faults,
                None => {
                    cx.prepare_output(module)?;
                    judge(cx, check::check_module(&cx.ir, module, standard))
                }
            };
            faults = act_on(found, action);
            Ok(())
        })?;
        if refused == 0 && !message.is_null() {
            let copy = CBuffer::copy(faults.as_bytes())?;
            // SAFETY: the caller vouches for the pointer.
            unsafe { write_optional(message, copy) };
        }
        Ok(refused | LLVMBool::from(!faults.is_empty()))
    })
}

/// Returns 1 if one function is broken.
#[cfg_attr(feature = "llvm-c", unsafe(no_mangle))]
pub extern "C" fn LLVMVerifyFunction(
    function: LLVMValueRef,
    action: Unchecked<LLVMVerifierFailureAction>,
) -> LLVMBool {
    call_hosted_or(FAILED, function, |hosted| {
        let (standard, cx) = (standard(hosted), &mut hosted.context);
        let (function, action) = (arg!(cx.value_id(function)), arg!(action_of(action)));
        arg!(cx.ir.global_of(function, GlobalClass::Function));
        let findings = check::check_function(&cx.ir, function, standard);
        Ok((!act_on(judge(cx, findings), action).is_empty()).into())
    })
}
