//! Packing a module for LLVM: checking it, and writing its bitcode.
//!
//! The file may have two things that the module has only while it is written:
//! - "Debug Info Version". LLVM keeps the debug info of a module that is built in memory without
//!   that flag, but not of one that it reads.
//! - A *carrier*: a last variable, with a tuple of what has to be known again after passes.

use std::ffi::CString;

use crate::bitcode::{StructNames, write_module};
use crate::builder::debug_info::{UNITS, VERSION, VERSION_FLAG};
use crate::check::{Extent, Finding, Standard, check_module};
use crate::code::{Properties, TypeId, ValueId};
use crate::error::Result;
use crate::graph::{Md, Storage};
use crate::module::{FlagBehavior, GlobalClass, Heading, Ir, KindId, MODULE_FLAGS, ModuleId, Site};
use crate::tools::nodes_with_identity;
use crate::version::Release;

pub(super) struct Parcel {
    pub(super) bitcode: Vec<u8>,
    pub(super) identifier: CString,
    pub(super) layout: CString,
    pub(super) discards_names: bool,
    /// Whether code generation may not survive what passes make of it. That is then checked anew.
    pub(super) is_suspect: bool,
    /// Present if there is a carrier.
    pub(super) manifest: Option<Manifest>,
}

/// The operands of the carrier's tuple, in order, and what to undo on the way back.
#[derive(Default)]
pub(super) struct Manifest {
    /// Any function that passes are to run on, and the globals without names.
    pub(super) globals: Vec<ValueId>,
    pub(super) nodes: Vec<Md>,
    pub(super) flag: LentFlag,
}

/// Whether the module was given the version flag, and which flag that took the place of.
#[derive(Clone, Copy, Default)]
pub(super) struct LentFlag(Option<Option<Md>>);

impl LentFlag {
    fn lend(ir: &mut Ir, module: ModuleId) -> Result<LentFlag> {
        let own = ir.flag(module, VERSION_FLAG);
        let version = own.and_then(|flag| ir.graph.integer(flag.value?)).map(|it| it.unsigned());
        if version == Some(VERSION.into()) || ir.find_named(module, UNITS).is_none() {
            return Ok(LentFlag(None));
        }
        let value = ir.wrap_integer(TypeId::I32, VERSION.into())?;
        ir.set_flag(module, FlagBehavior::Warning, VERSION_FLAG, value)?;
        Ok(LentFlag(Some(own.map(|flag| flag.node))))
    }

    pub(super) fn take_back(self, ir: &mut Ir, module: ModuleId) -> Result<()> {
        let found = (self.0, ir.flag(module, VERSION_FLAG), ir.find_named(module, MODULE_FLAGS));
        let (Some(own), Some(lent), Some(list)) = found else { return Ok(()) };
        let flags =
            ir.named_operands(list).filter_map(|it| if it == Some(lent.node) { own } else { it });
        let flags = Vec::from_iter(flags);
        ir.clear_named(list);
        if flags.is_empty() && ir.named(list).span.is_empty() {
            ir.erase_named(list);
        }
        flags.into_iter().try_for_each(|flag| ir.push_named_operand(list, flag))
    }
}

/// Why a module goes to LLVM.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    Emission,
    /// With the one function that they run on, if so.
    Passes(Option<ValueId>),
}

/// Refuses a module that is not fit for its purpose, and returns whether it [is
/// suspect](Parcel::is_suspect).
fn check(ir: &Ir, module: ModuleId, purpose: Purpose) -> Result<bool> {
    let findings = check_module(ir, module, Standard::DROP_IN.up_to(Extent::BackEnd));
    let is_fault = |finding: &&Finding| match purpose {
        Purpose::Emission => finding.stops_generation(),
        Purpose::Passes(_) => finding.fails_in_llvm(),
    };
    let faults = Vec::from_iter(findings.iter().filter(is_fault).map(Finding::to_string));
    if faults.is_empty() {
        return Ok(findings.iter().any(Finding::endangers_generation));
    }
    Err(super::failure(format_args!(
        "the module has errors, so LLVM was not given it:\n{}",
        faults.join("\n")
    )))
}

/// LLVM's verifier lets metadata through there, but its bitcode has other values in their place,
/// and its code generator crashes.
fn check_variable_arguments(ir: &Ir, module: ModuleId) -> Result<()> {
    let passes_metadata = |&call: &ValueId| {
        let signature = ir.as_call(call).and_then(|it| ir.types.signature(it.signature).ok());
        let Some((_, fixed, true)) = signature else { return false };
        let arguments = ir.passed_arguments(call).unwrap_or_default();
        arguments.iter().skip(fixed.len()).any(|&it| ir.type_of(it) == TypeId::METADATA)
    };
    let functions = ir.globals(module, GlobalClass::Function);
    functions.flat_map(|it| ir.instructions_in(it)).find(passes_metadata).map_or(Ok(()), |call| {
        let error =
            super::failure("LLVM cannot take metadata among the variable arguments of a call");
        Err(ir.place_error(module, error, Site::Value(call)))
    })
}

fn add_carrier(ir: &mut Ir, module: ModuleId, manifest: &Manifest) -> Result<ValueId> {
    let mut operands = Vec::new();
    for &global in &manifest.globals {
        operands.push(Some(ir.wrap_value(global)?));
    }
    // As a value, LLVM would take a tuple of one constant for the constant.
    operands.extend(manifest.nodes.iter().copied().map(Some).chain([None]));
    let (tuple, carrier) =
        (ir.graph.tuple(&operands, Storage::Distinct)?, ir.forward_global(module, TypeId::PTR)?);
    ir.define_global(carrier, (GlobalClass::Variable, TypeId::I8), Properties::default(), &[])?;
    // Every release has this kind, and none looks at it on a variable.
    ir.add_attachment(carrier, KindId::UNPREDICTABLE, tuple).map(|()| carrier)
}

pub(super) fn pack(
    ir: &mut Ir,
    module: ModuleId,
    release: Release,
    purpose: Purpose,
) -> Result<Parcel> {
    let is_suspect = check(ir, module, purpose)?;
    check_variable_arguments(ir, module)?;
    let mut manifest = None;
    if let Purpose::Passes(function) = purpose {
        let unnamed = ir.all_globals(module).filter(|&id| !ir.has_name(id) && Some(id) != function);
        let (globals, nodes) =
            (function.into_iter().chain(unnamed).collect(), nodes_with_identity(ir, module));
        manifest = Some(Manifest { globals, nodes, flag: LentFlag::default() });
    }
    let carrier = manifest.as_ref().map(|it| add_carrier(ir, module, it)).transpose()?;
    let bitcode = LentFlag::lend(ir, module).and_then(|flag| {
        manifest.iter_mut().for_each(|it| it.flag = flag);
        let bitcode = write_module(ir, module, Some(release), StructNames::OfContext);
        flag.take_back(ir, module).and(bitcode)
    });
    carrier.map_or(Ok(()), |carrier| ir.delete_value(carrier))?;
    let text = |bytes: &[u8]| CString::new(bytes).unwrap_or_default();
    let it = ir.module(module);
    let (identifier, layout) = (text(&it.identifier), text(it.heading(Heading::DataLayout)));
    Ok(Parcel {
        bitcode: bitcode?,
        identifier,
        layout,
        discards_names: ir.discards_names(),
        is_suspect,
        manifest,
    })
}
