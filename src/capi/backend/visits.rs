//! What a module goes to LLVM for: passes and emission.

use std::ffi::{CString, c_uint};
use std::sync::Arc;

use super::away::Stay;
use super::guard::guarded;
use super::library::{Raw, library};
use super::machine::{Machine, Setting};
use super::outline::Outline;
use super::parcel::{Parcel, Purpose, pack};
use super::remote::{Diagnostics, Remote};
use crate::api::{Handle, arg};
use crate::capi::boundary::{Hosted, Level, enter, enter_hosted, report, report_error};
use crate::error::Result;
use crate::module::{GlobalClass, Heading};
use crate::tools::Excerpt;

/// How a module gets to LLVM.
enum Arrival {
    Parcel(Parcel),
    /// It is there already.
    Stay(Stay),
}

/// Runs `work` on LLVM's copy of a module, with the context unlocked.
fn visit<T: Send + 'static>(
    module: u64,
    purpose: Purpose,
    work: impl FnOnce(&Remote) -> Result<T> + Send + 'static,
) -> Result<T> {
    let (library, changes) = (library()?, matches!(purpose, Purpose::Passes(_)));
    let (id, arrival) = enter_hosted(module, |Hosted { context, away, .. }| {
        let id = arg!(context.module_id(module));
        let is_doubted = |stay: &Stay| stay.is_suspect && !changes;
        if away.0.get(&id).is_some_and(is_doubted) {
            away.bring_back(&mut context.ir, id)?;
        }
        let is_usable = |stay: &Stay| {
            !(stay.is_back && changes || is_doubted(stay))
                && context.ir.module(id).refusal.is_none()
        };
        if let Some(stay) = away.0.remove(&id).filter(is_usable) {
            return Ok((id, Arrival::Stay(stay)));
        }
        context.prepare_output(id)?;
        Ok((id, Arrival::Parcel(pack(&mut context.ir, id, library.release(), purpose)?)))
    })?;
    let (diagnostics, was_away) = match &arrival {
        Arrival::Parcel(_) => (Diagnostics::new(library), false),
        Arrival::Stay(stay) => (stay.remote.diagnostics.clone(), !stay.is_back),
    };
    let heard = diagnostics.clone();
    let ending = guarded(move || {
        let (mut stay, was_there) = match arrival {
            Arrival::Parcel(parcel) => (
                Stay {
                    is_suspect: parcel.is_suspect,
                    remote: Remote::unpack(parcel, heard)?,
                    is_back: false,
                    outline: Outline::default(),
                },
                false,
            ),
            Arrival::Stay(stay) => (stay, true),
        };
        let outcome = work(&stay.remote);
        stay.outline.is_current = false;
        stay.outline.entries.retain(|_, _| !changes || outcome.is_err());
        Ok(((was_there || changes && outcome.is_ok()).then_some(stay), outcome))
    });
    let (stay, outcome) = ending.flatten().unwrap_or_else(|error| (None, Err(error)));
    let handler = enter_hosted(module, |Hosted { context, away, handler, .. }| {
        match (stay, &outcome) {
            (Some(stay), _) => drop(away.0.insert(id, stay)),
            (None, Err(error)) if was_away && context.ir.has_module(id) => {
                context
                    .ir
                    .mark_refused(id, &format!("the module that passes made is lost: {error}"));
            }
            _ => {}
        }
        Ok(handler.filter(|it| !it.function.is_null()))
    })?;
    // The result has the errors, so only a handler is told of them too.
    let said = std::mem::take(&mut *diagnostics.said());
    for (level, message) in said.into_iter().filter(|it| handler.is_some() || it.0 != Level::Error)
    {
        match level {
            Level::Error => report_error(handler, &message),
            _ => report(handler, level, &message),
        }
    }
    outcome
}

/// An object file or assembly, by a value of `LLVMCodeGenFileType`. As in LLVM, the module gets the
/// machine's data layout.
pub(crate) fn emit(
    module: impl Handle,
    machine: Arc<Machine>,
    file_type: c_uint,
) -> Result<Vec<u8>> {
    let (bytes, layout) = visit(module.bits(), Purpose::Emission, move |remote| {
        Ok((machine.lend(|raw| remote.emit(raw, file_type))?, machine.data_layout()?))
    })?;
    enter_hosted(module, |Hosted { context, .. }| {
        let module = context.module_id(module)?;
        if context.ir.module(module).heading(Heading::DataLayout) != layout {
            context.ir.set_heading(module, Heading::DataLayout, &layout);
        }
        Ok(bytes)
    })
}

/// A run of passes.
pub(crate) struct Passes {
    pub(crate) pipeline: CString,
    pub(crate) machine: Option<Arc<Machine>>,
    /// Of an `LLVMPassBuilderOptionsRef`.
    pub(crate) settings: Vec<Setting>,
}

impl Passes {
    fn run(self, module: u64, purpose: Purpose) -> Result<()> {
        let on_function = matches!(purpose, Purpose::Passes(Some(_)));
        visit(module, purpose, move |remote| {
            let run =
                |machine| remote.run_passes(&self.pipeline, machine, &self.settings, on_function);
            self.machine.as_ref().map_or_else(|| run(Raw::NULL), |machine| machine.lend(run))
        })
    }
}

/// The module is [away](super::Away) afterwards. A failure leaves it as it was.
pub(crate) fn run_passes(module: impl Handle, passes: Passes) -> Result<()> {
    passes.run(module.bits(), Purpose::Passes(None))
}

/// Only an [`Excerpt`] goes to LLVM where that can be, and comes back at once.
pub(crate) fn run_passes_on_function(function: impl Handle, passes: Passes) -> Result<()> {
    // SAFETY: only its presence is asked about.
    unsafe { library()?.later::<Raw>("LLVMRunPassesOnFunction") }?;
    let (excerpt, module, id) = enter(function, |context| {
        let id = arg!(context.value_id(function));
        let global = context.ir.global_of(id, GlobalClass::Function)?;
        ensure!(
            !global.is_declaration(),
            "{} has no body to run passes on",
            context.ir.describe_value(id)
        );
        let module = global.module;
        let excerpt = Excerpt::of(&mut context.ir, id)?;
        let (module, id) = excerpt.as_ref().map_or((module, id), |it| (it.module, it.function));
        Ok((excerpt, context.out::<u64, _>(module), id))
    })?;
    let outcome = passes.run(module, Purpose::Passes(Some(id)));
    let Some(excerpt) = excerpt else { return outcome };
    enter_hosted(module, |Hosted { context, away, .. }| {
        let ir = &mut context.ir;
        let outcome = outcome
            .and_then(|()| away.bring_back(ir, excerpt.module))
            .and_then(|()| excerpt.put_back(ir));
        away.0.remove(&excerpt.module);
        ir.dispose_module(excerpt.module).and(outcome)
    })
}
