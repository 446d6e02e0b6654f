//! The writer.
//!
//! Globals, metadata and the constants that those have are numbered first. Types, attributes and
//! the other tables grow while the rest is written, and are put in front of it at the end. So every
//! number follows from the module alone, and nothing goes out unless all of it could be written.
//!
//! Bitcode leaves out what follows from the rest, such as where a block ends. So it cannot hold
//! every broken module that text can, and one that would be read back otherwise is refused.

mod blocks;
mod calls;
mod constants;
mod function;
mod globals;
mod metadata;
mod nodes;
mod operation;
mod order;
mod tables;

use super::bits;
use super::codes::{ENTRY, HEADINGS, MODULE_VERSION, OUR_MARK, identification, module};
use super::wrapper::{self, MAGIC};
use crate::arena::Id;
use crate::code::ValueId;
use crate::error::{Error, ErrorKind, Result, Shown};
use crate::graph::SideTable;
use crate::limits;
use crate::module::{Heading, Ir, ModuleId, Site, Spelling};
use crate::release::{self, Adaptation, Survey, Target};
use crate::version::{DEFAULT_LLVM, OLDEST_BITCODE, Release};

/// What only a file's text holds.
const ONLY_IN_TEXT: [(Spelling, &str); 2] = [
    (Spelling::Summary, "a ThinLTO summary"),
    (Spelling::AssemblyProperties, "properties of 'module asm'"),
];

/// What the file calls named structs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum StructNames {
    /// What the module's text does.
    OfModule,
    /// What the context does, so that [reading it back](super::read_back) finds them.
    OfContext,
}

struct Writer<'a> {
    ir: &'a Ir,
    module: ModuleId,
    adaptation: &'a Adaptation,
    release: Release,
    struct_names: StructNames,
    /// All of the module's block that follows the tables.
    out: bits::Writer,
    /// The operands of the next record.
    record: Vec<u64>,
    /// The names of globals.
    strings: Vec<u8>,
    tables: tables::Tables<'a>,
    values: Values,
    metadata: order::Order,
    body: function::Body,
}

/// The numbers of values, and of blocks within their functions.
#[derive(Default)]
struct Values {
    /// Each number plus one. That of a block has [`Values::BLOCK`] too.
    numbers: SideTable,
    /// In the order of their numbers. Those of a function go when it ends.
    order: Vec<ValueId>,
}

impl Values {
    const BLOCK: u32 = 1 << 31;

    #[inline]
    fn entry(&mut self, value: ValueId) -> &mut u32 {
        self.numbers.entry_at(value.bits().rotate_left(1) as usize)
    }

    #[inline]
    fn stored(&self, value: ValueId) -> u32 {
        self.numbers.get_at(value.bits().rotate_left(1) as usize)
    }

    #[inline]
    fn get(&self, value: ValueId) -> Option<u32> {
        self.stored(value).checked_sub(1).filter(|&number| number < Self::BLOCK)
    }

    #[inline]
    fn add(&mut self, value: ValueId) {
        self.order.push(value);
        *self.entry(value) = self.order.len() as u32;
    }

    fn truncate(&mut self, count: usize) {
        while let Some(value) = self.order.get(count..).and_then(<[_]>::last).copied() {
            *self.entry(value) = 0;
            self.order.pop();
        }
    }
}

impl<'a> Writer<'a> {
    /// `padding` is the least number of any metadata.
    fn new(
        ir: &'a Ir,
        module: ModuleId,
        struct_names: StructNames,
        adaptation: &'a Adaptation,
        padding: u32,
    ) -> Self {
        let (record, strings, tables, values, body) = Default::default();
        let release = adaptation.target.release().unwrap_or(DEFAULT_LLVM);
        let out = bits::Writer::within(&blocks::MODULE);
        let metadata = order::Order::new(adaptation.target, padding);
        Writer {
            ir,
            module,
            adaptation,
            release,
            struct_names,
            out,
            record,
            strings,
            tables,
            values,
            metadata,
            body,
        }
    }

    /// Writes the record that has been gathered.
    #[inline]
    fn emit(&mut self, code: u32) {
        self.out.record(code, &self.record);
        self.record.clear();
    }

    fn put_text(&mut self, text: &[u8]) {
        self.record.extend(text.iter().map(|&byte| u64::from(byte)));
    }

    fn emit_text(&mut self, code: u32, text: &[u8]) {
        self.put_text(text);
        self.emit(code);
    }

    #[inline]
    fn number(&self, value: ValueId) -> Result<u64> {
        self.values.get(value).map(u64::from).ok_or_else(|| self.out_of_reach(value))
    }

    /// The index of a block in its function.
    #[inline]
    fn block_index(&self, block: ValueId) -> Result<u64> {
        let index = self.values.stored(block).checked_sub(Values::BLOCK + 1);
        index.map(u64::from).ok_or_else(|| self.out_of_reach(block))
    }

    #[cold]
    fn out_of_reach(&self, value: ValueId) -> Error {
        let place = match self.ir.module_of(value) {
            Some(module) if module != self.module => "belongs to another module",
            Some(_) => "does not belong here",
            None => "is in no function",
        };
        misuse!("{} {place}", self.ir.describe_value(value))
    }

    /// Says where an error is, unless it does so itself.
    fn placed<T>(&self, site: Site, outcome: Result<T>) -> Result<T> {
        outcome.map_err(|error| match error.position() {
            Some(_) => error,
            None => self.ir.place_error(self.module, error, site),
        })
    }

    /// Numbers the globals and the metadata, and returns the globals.
    fn order(&mut self) -> Result<Vec<ValueId>> {
        let globals = self.number_globals()?;
        self.order_metadata(&globals).map(|()| globals)
    }

    /// The file, once all is in [order](Writer::order).
    fn file(mut self, globals: &[ValueId]) -> Result<Vec<u8>> {
        self.module(globals)?;
        if let padding @ 1.. = self.metadata.needed_padding {
            self = Writer::new(self.ir, self.module, self.struct_names, self.adaptation, padding);
            self.order().and_then(|globals| self.module(&globals))?;
        }
        self.finish()
    }

    fn module(&mut self, globals: &[ValueId]) -> Result<()> {
        for (code, heading) in HEADINGS {
            let text = self.ir.module(self.module).heading(heading);
            if !text.is_empty() || heading == Heading::SourceFilename {
                self.emit_text(code, text);
            }
        }
        let constants = self.number_constants(globals.len())?;
        globals.iter().try_for_each(|&global| self.global(global))?;
        self.constants(constants)?;
        self.module_metadata(globals)?;
        let ir = self.ir;
        let definitions = globals.iter().copied().filter(|&it| ir.blocks(it).next().is_some());
        definitions.enumerate().try_for_each(|(index, function)| self.function(function, index))
    }

    fn finish(mut self) -> Result<Vec<u8>> {
        let rest = std::mem::replace(&mut self.out, bits::Writer::new(&MAGIC));
        self.out.enter(&blocks::IDENTIFICATION);
        let producer = format!("LLVM{}.0.0{OUR_MARK}{}", self.release, env!("CARGO_PKG_VERSION"));
        self.emit_text(identification::PRODUCER, producer.as_bytes());
        self.out.record(identification::EPOCH, &[0]);
        self.out.leave();

        self.out.enter(&blocks::MODULE);
        self.out.record(module::VERSION, &[MODULE_VERSION]);
        self.out.share(&blocks::SHARED);
        self.write_tables();
        self.out.append(rest);
        self.out.leave();

        self.out.enter(&blocks::STRINGS);
        self.out.record_with_blob(ENTRY, &[], &[&self.strings]);
        self.out.leave();
        let mut bytes = self.out.finish();
        wrapper::wrap_for(self.ir.module(self.module).heading(Heading::Triple), &mut bytes);
        limits::check_file(bytes.len()).map(|()| bytes)
    }
}

/// Refuses a module that lacks something which it was meant to have.
fn check_whole(ir: &Ir, module: ModuleId) -> Result<()> {
    if let Some(refusal) = &ir.module(module).refusal {
        let refusal = Shown(refusal.as_bytes());
        return Err(misuse!("the module lacks what a refused call asked for: {refusal}"));
    }
    match ir.source(module).and_then(|source| Some((source, source.mistakes.first()?))) {
        Some((source, (offset, mistake))) => {
            Err(Error::new(ErrorKind::Syntax, format_args!("{mistake}"))
                .at(source.position(*offset)))
        }
        None => Ok(()),
    }
}

/// What the module's file has and its bitcode will not.
fn losses(ir: &Ir, module: ModuleId, chosen: Option<Release>) -> Vec<String> {
    let is_spelled = |spelling| ir.source(module).is_some_and(|source| source.spells(spelling));
    let spelled = ONLY_IN_TEXT.into_iter().filter(|it| is_spelled(it.0)).map(|it| it.1);
    let mut warnings = release::losses(ir, module, spelled);
    let own = ir.bitcode_file(module).and_then(|file| file.release);
    if let (None, Some(own @ ..DEFAULT_LLVM)) = (chosen, own) {
        warnings.push(format!(
            "the file is LLVM {own}'s, which cannot read bitcode for {DEFAULT_LLVM}; choose a release to write for"
        ));
    }
    warnings
}

/// The file, if the target takes the module as it is. Most do that are not before the default, and
/// then one walk of the graph serves the survey too.
fn unadapted(
    ir: &Ir,
    module: ModuleId,
    names: StructNames,
    target: &'static Target,
) -> Option<Result<Vec<u8>>> {
    target.release().filter(|&release| release >= DEFAULT_LLVM)?;
    let adaptation = Adaptation::new(target);
    let mut writer = Writer::new(ir, module, names, &adaptation, 0);
    let globals = writer.order().ok()?;
    Survey::finds_nothing(ir, module, target, writer.metadata.all()).then(|| writer.file(&globals))
}

/// The file, and what was left out for the target.
fn adapted(
    ir: &mut Ir,
    module: ModuleId,
    names: StructNames,
    target: &'static Target,
) -> Result<(Vec<u8>, Vec<String>)> {
    let mut survey = Survey::new(ir, module, target);
    survey.module();
    let surveyed = survey.finish().without_spellings();
    release::adapt(ir, surveyed, |ir, adaptation| {
        let mut writer = Writer::new(ir, module, names, adaptation, 0);
        let globals = writer.order()?;
        Ok((writer.file(&globals)?, adaptation.warnings.clone()))
    })
}

/// A module as bitcode for a release, or for the default one. What is lost is warned of.
pub(crate) fn write_module(
    ir: &mut Ir,
    module: ModuleId,
    chosen: Option<Release>,
    names: StructNames,
) -> Result<Vec<u8>> {
    let release = chosen.unwrap_or(DEFAULT_LLVM);
    ensure!(
        release >= OLDEST_BITCODE,
        "bitcode is written for LLVM {OLDEST_BITCODE} and later; for LLVM {release}, print text"
    );
    check_whole(ir, module)?;
    let target = Target::new(Some(release));
    let (bytes, warnings) = match unadapted(ir, module, names, target) {
        Some(bytes) => (bytes?, Vec::new()),
        None => adapted(ir, module, names, target)?,
    };
    losses(ir, module, chosen).into_iter().chain(warnings).for_each(|warning| ir.warn(warning));
    Ok(bytes)
}
