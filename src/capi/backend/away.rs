//! The modules of a context that passes have changed inside libLLVM.
//!
//! Such a module is *away*: ours is out of date until a call looks at it, and is read back just
//! before that call. So a frontend that goes straight on to emit never pays for the way back. After
//! a look LLVM's copy is kept for emission, until any call that may change something.

use super::outline::Outline;
use super::remote::Remote;
use crate::api::Context;
use crate::bitcode::read_back;
use crate::capi::boundary::{Intent, intent_of};
use crate::error::Result;
use crate::graph::Md;
use crate::hash::IdMap;
use crate::module::{Ir, ModuleId};
use crate::tools::debug_calls_to_records;

/// These take a module, and need nothing of it that passes change. Nor do those that dispose.
const INDIFFERENT: [&str; 10] = [
    "LLVMCreateFunctionPassManagerForModule",
    "LLVMGetDataLayout",
    "LLVMGetDataLayoutStr",
    "LLVMGetModuleContext",
    "LLVMGetModuleDataLayout",
    "LLVMGetModuleIdentifier",
    "LLVMGetSourceFileName",
    "LLVMGetTarget",
    "LLVMRunPassManager",
    // It asks LLVM.
    "LLVMVerifyModule",
];

pub(super) struct Stay {
    pub(super) remote: Remote,
    /// Whether the module has been read back, and so is the same on both sides.
    pub(super) is_back: bool,
    /// As its parcel was.
    pub(super) is_suspect: bool,
    pub(super) outline: Outline,
}

#[derive(Default)]
pub(crate) struct Away(pub(super) IdMap<ModuleId, Stay>);

/// The node that a handle is, or holds as a value.
fn node_of(context: &Context, handle: u64) -> Option<Md> {
    context.md(handle).ok().or_else(|| context.ir.metadata_in(context.value_id(handle).ok()?))
}

/// The module that a handle of any sort leads to.
fn owner_of(context: &Context, handle: u64) -> Option<ModuleId> {
    let value =
        || context.value_id(handle).or_else(|_| context.use_of(handle).map(|it| it.user)).ok();
    Some(handle)
        .filter(|&it| it != 0)
        .and_then(|it| context.module_around(it).or_else(|| context.ir.owner_of(value()?)))
}

impl Away {
    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Brings back what a call of an exported function on these handles may look at.
    #[cold]
    pub(crate) fn before_call(
        &mut self,
        context: &mut Context,
        function: &str,
        handles: [u64; 4],
    ) -> Result<()> {
        self.0.retain(|&module, _| context.ir.has_module(module));
        let intent = intent_of(function);
        if intent == Intent::Dispose || INDIFFERENT.contains(&function) {
            return Ok(());
        }
        // A node is in no one module. A temporary is in none that has gone to LLVM.
        let edits_node = intent == Intent::Change
            && node_of(context, handles[0]).is_some_and(|md| !context.ir.graph.is_temporary(md));
        let mut wanted = Vec::from_iter(handles.into_iter().filter_map(|it| owner_of(context, it)));
        wanted.extend(self.0.keys().filter(|_| edits_node));
        let (value, ir) = (context.value_id(handles[0]).ok(), &mut context.ir);
        let outcome = wanted.into_iter().try_for_each(|module| {
            let Some(stay) = self.0.get_mut(&module).filter(|it| !it.is_back) else {
                return Ok(());
            };
            let is_served = stay.outline.serves(ir, (module, &stay.remote), function, value)?;
            if is_served { Ok(()) } else { self.bring_back(ir, module) }
        });
        if intent != Intent::Ask {
            self.0.retain(|_, stay| !stay.is_back);
        }
        outcome
    }

    pub(super) fn bring_back(&mut self, ir: &mut Ir, module: ModuleId) -> Result<()> {
        let Some(stay) = self.0.get_mut(&module).filter(|it| !it.is_back) else { return Ok(()) };
        stay.is_back = true;
        let (bitcode, kept) = stay.remote.repack();
        let outcome = read_back(ir, module, &bitcode, kept, stay.outline.entries.drain().collect())
            .and_then(|()| stay.remote.manifest.flag.take_back(ir, module))
            .and_then(|()| debug_calls_to_records(ir, module));
        let outcome = outcome.map_err(|error| error.about("the module that passes made is lost"));
        outcome.inspect_err(|error| ir.mark_refused(module, error.message()))
    }

    /// What LLVM's verifier finds in a module that is away, which is "" if it is sound.
    pub(crate) fn faults(&self, module: ModuleId) -> Option<String> {
        let stay = self.0.get(&module).filter(|it| !it.is_back)?;
        Some(stay.remote.faults().map_or(String::new(), |faults| faults + "\n"))
    }
}
