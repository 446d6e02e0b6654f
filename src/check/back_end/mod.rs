//! What LLVM's code generator takes for granted in debug info, and its verifier does not check.
//!
//! The checker goes through the module as the generator would for each format that the module asks
//! for: `dwarf.rs` and `codeview.rs` say what it does with a node, and `trace.rs` follows that. So
//! a fault is an error only where the generator meets it. This runs once the verifier's rules hold,
//! as the generator does.

mod code;
mod codeview;
mod dwarf;
mod faults;
mod task;
mod trace;

pub(super) use code::Body;
pub(super) use task::Task;
pub(super) use trace::{Steps, Trace};

use super::Checker;
use crate::builder::debug_info::UNITS;
use crate::dwarf::*;
use crate::graph::Md;
use crate::module::{Heading, Ir, ModuleId};
use crate::schema::Field as F;

pub(super) const DWARF_FLAG: &[u8] = b"Dwarf Version";
pub(super) const CODEVIEW_FLAG: &[u8] = b"CodeView";

/// Whether a part of a triple starts with one of the names.
pub(super) fn is_for(triple: &[u8], names: &[&str]) -> bool {
    let mut parts = triple.split(|&byte| byte == b'-');
    parts.any(|part| names.iter().any(|name| part.starts_with(name.as_bytes())))
}

/// The formats that a module's flags and triple ask for.
#[derive(Clone, Copy, Default)]
pub(super) struct Formats {
    /// The version.
    pub(super) dwarf: Option<u64>,
    pub(super) codeview: bool,
    pub(super) btf: bool,
    pub(super) is_for_apple: bool,
}

impl Formats {
    pub(super) fn of(ir: &Ir, module: ModuleId) -> Formats {
        let number = |key| {
            let value = ir.graph.integer(ir.flag(module, key)?.value?)?;
            Some(value.unsigned()).filter(|&number| number != 0)
        };
        let (version, codeview) = (number(DWARF_FLAG), number(CODEVIEW_FLAG).is_some());
        let triple = ir.module(module).heading(Heading::Triple);
        let is_for = |systems: &[&str]| is_for(triple, systems);
        Formats {
            dwarf: version.or((!codeview).then_some(4)),
            // Without a triple, the flag is the best guess at the target.
            codeview: codeview
                && (triple.is_empty() || is_for(&["win", "mingw", "cygwin", "uefi"])),
            btf: is_for(&["bpf"]),
            is_for_apple: is_for(&["apple", "darwin", "macho"]),
        }
    }

    pub(super) fn is_any(self) -> bool {
        self.dwarf.is_some() || self.codeview
    }
}

impl Checker<'_> {
    /// How much is written of a unit, or of a subprogram's unit.
    pub(super) fn emission_kind(&self, md: Md) -> EmissionKind {
        let unit = self.graph.link(md, F::Unit).unwrap_or(md);
        EmissionKind(self.graph.number(unit, F::EmissionKind) as u32)
    }

    /// Goes through the functions that were checked, and for a whole module through the units' lists.
    /// The order is the generator's, since it decides which lexical blocks exist by then.
    pub(super) fn back_end(&mut self) {
        let units = self.ir.named_nodes(self.module, UNITS).filter(|_| self.is_whole);
        let units = Vec::from_iter(units.filter(|&it| self.emission_kind(it) != DIEmissionNoDebug));
        let bodies = std::mem::take(&mut self.bodies);
        self.report.holder = None;
        for &unit in &units {
            self.trace_in_formats(unit, Task::Lists, Task::Symbols);
        }
        bodies.iter().for_each(|body| self.generate_code(body));
        bodies.iter().for_each(|body| self.describe_code(body));
        self.report.holder = None;
        self.describe_callees();
        if self.formats.dwarf.is_some() {
            units.iter().for_each(|&unit| self.trace(Task::Imports, unit));
        }
        self.bodies = bodies;
    }

    fn trace_in_formats(&mut self, node: Md, dwarf: Task, codeview: Task) {
        if self.formats.dwarf.is_some() {
            self.trace(dwarf, node);
        }
        if self.formats.codeview {
            self.trace(codeview, node);
        }
    }
}
