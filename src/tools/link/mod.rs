//! Linking one module into another, with the results of `llvm-link`.
//!
//! Every conflict is found before anything changes. Then a plan says what becomes of each global
//! that is needed, and a copier carries it out. A global of the destination that gets a definition
//! keeps its id, so no use has to be replaced.

mod conflicts;
mod flags;
mod headings;
mod plan;
mod symbols;
mod transfer;
mod types;

use super::debug_calls_to_records;
use crate::code::{TypeId, ValueId};
use crate::error::Result;
use crate::module::{Ir, ModuleId};

/// The two modules.
#[derive(Clone, Copy)]
struct Pair {
    destination: ModuleId,
    source: ModuleId,
}

impl Pair {
    /// The global of the destination that one of the source meets by its name.
    fn partner(self, ir: &Ir, id: ValueId) -> Option<ValueId> {
        let is_shared =
            |&id: &ValueId| ir.as_global(id).is_some_and(|it| !it.properties.linkage.is_local());
        let name = Some(id).filter(|&id| is_shared(&id) && ir.has_name(id)).map(|id| ir.name(id));
        ir.find_global(self.destination, name?).filter(is_shared)
    }
}

/// What one link leaves for the next into the same module, so that the time for many files does not
/// grow with the square of their number.
#[derive(Default)]
pub(crate) struct Series {
    destination: Option<ModuleId>,
    structs: Vec<TypeId>,
}

/// Moves what `destination` needs of `source` into it, and disposes of `source`. The result prints
/// from its structure. A conflict is an error that changes neither.
///
/// In a `series`, a struct that merges gives up its name, so that later files are numbered as by
/// `llvm-link`. Otherwise it keeps it, for the other modules that may use it.
pub(crate) fn link_modules(
    ir: &mut Ir,
    destination: ModuleId,
    source: ModuleId,
    series: Option<&mut Series>,
) -> Result<()> {
    let pair = Pair { destination, source };
    ensure!(destination != source, "a module cannot be linked into itself");
    ir.check_all_understood(destination).and(ir.check_all_understood(source))?;
    let earlier = series.as_ref().filter(|it| it.destination == Some(destination));
    let mut types = types::Merger::new(ir, pair, earlier.map(|it| &it.structs[..]))?;
    let unconverted = &[destination, source][usize::from(earlier.is_some())..];
    let comdats = conflicts::choose_comdats(ir, pair)?;
    conflicts::check_symbols(ir, pair, &comdats, &mut types)?;
    let flags = flags::merge(ir, pair)?;

    let change = || {
        for &module in unconverted {
            ir.forget_file(module);
            debug_calls_to_records(ir, module)?;
        }
        headings::merge(ir, pair);
        let wanted = symbols::resolve(ir, pair, &comdats)?;
        let steps = plan::plan(ir, pair, wanted, &mut types, &flags)?;
        transfer::transfer(ir, pair, &steps, types.changes(), &flags)?;
        let structs = types.finish(&mut ir.types, series.is_some());
        if let Some(series) = series {
            *series = Series { destination: Some(destination), structs };
        }
        Ok(())
    };
    // Only a limit of the context, or code that is broken already, can stop this half-way.
    let outcome: Result<()> = change();
    let failure = outcome.as_ref().err().map(|error| format!("linking failed: {error}"));
    if let Some(refusal) = failure.or(ir.module(source).refusal.clone()) {
        ir.mark_refused(destination, &refusal);
    }
    outcome.and_then(|()| ir.dispose_module(source))
}

/// The start of a message about a conflict.
fn both_names(ir: &Ir, pair: Pair) -> String {
    let [destination, source] =
        [pair.destination, pair.source].map(|it| crate::error::Quoted(&ir.module(it).identifier));
    format!("{destination} and {source}")
}
