//! The reader. It gives the module that the producer's own `llvm-dis` shows. It upgrades what
//! the reader of text does, and what is in `upgrades.rs`.
//!
//! Nothing in a file is trusted:
//! - Every index is looked up, and every instruction passes the rule of `module/typing.rs`.
//! - Whatever can be larger than its record is paid for from an allowance that grows with the file.
//! - What is still to come waits in a map, and what depends on it on a stack. Nothing recurses.
//! - A block, a record or a flag that is not known is refused, since it may change the meaning.

mod attributes;
mod calls;
mod constants;
mod fields;
mod function;
mod globals;
mod metadata;
mod nodes;
mod operation;
mod returning;
mod types;
mod upgrades;

use super::bits::{self, Entry};
use super::codes::{ENTRY, HEADINGS, MODULE_VERSION, block, identification, module};
use super::forms::GLOBALS;
use super::wrapper::{self, MAGIC};
use crate::code::{AttributeList, SyncScope, Terminated, TypeId, ValueId};
use crate::error::{Error, ErrorKind, Quoted, Result, Shown};
use crate::limits;
use crate::module::{BitcodeFile, GlobalClass, Heading, Ir, ModuleId};
use crate::release::is_debug_intrinsic;
use crate::version::{DEFAULT_LLVM, NEWEST_LLVM, OLDEST_LLVM, Release};
use fields::{Fields, at, text};
pub(crate) use returning::{KEPT_LIST, label, read_back};

struct Reader<'a> {
    ir: &'a mut Ir,
    module: ModuleId,
    stream: bits::Reader<'a>,
    /// Where in the stream the record is that is being dealt with.
    offset: usize,
    file: BitcodeFile,
    /// See [`read_module`].
    keeps_form: bool,
    /// Present if the module is being read back into itself.
    former: Option<&'a mut returning::Former>,
    /// The release that the producer's name gives, even if it is not a known one.
    release: Option<u32>,
    /// See [`limits::unfolded_bytes`].
    allowance: u64,
    /// The names of globals.
    strings: Option<&'a [u8]>,
    types: Vec<TypeId>,
    has_typed_pointers: bool,
    groups: attributes::Groups,
    lists: Vec<AttributeList>,
    tags: Vec<Terminated>,
    scopes: Vec<SyncScope>,
    globals: globals::Globals,
    /// By their numbers. Only a constant that waits for another is `None`.
    values: Vec<Option<ValueId>>,
    constants: constants::Constants,
    metadata: metadata::Metadata,
    body: function::Body,
    /// Those of the instruction or the constant that is being read.
    operands: Vec<ValueId>,
    companions: Vec<ValueId>,
}

/// An error about a number that means nothing up to the newest known release.
#[cold]
fn unknown(what: &str, number: impl Into<u64>) -> Error {
    misuse!("{what} {} is not known", number.into())
}

impl Reader<'_> {
    /// The known release whose forms the file has.
    fn known_release(&self) -> Release {
        let release = self.release.unwrap_or(DEFAULT_LLVM.into());
        release.clamp(OLDEST_LLVM.into(), NEWEST_LLVM.into()) as Release
    }

    /// Pays for memory, or for work in proportion to it.
    #[inline]
    fn spend(&mut self, bytes: usize) -> Result<()> {
        let left = self.allowance.checked_sub(bytes as u64);
        self.allowance = left.ok_or_else(too_large)?;
        Ok(())
    }

    /// Notes that the module lacks something that the file has.
    fn skip(&mut self, what: &'static str) {
        if !self.file.skipped.contains(&what) {
            self.file.skipped.push(what);
        }
    }

    #[inline]
    fn next(&mut self, operands: &mut Vec<u64>) -> Result<Entry> {
        let entry = self.stream.next(operands);
        self.offset = self.stream.offset();
        if let Ok(Entry::Record(_)) = entry {
            self.spend(8 * operands.len())?;
        }
        entry
    }

    /// Reads the rest of a block that holds only records.
    #[inline]
    fn records(
        &mut self,
        read: &mut dyn FnMut(&mut Self, u32, Fields<'_>) -> Result<()>,
    ) -> Result<()> {
        let mut operands = Vec::new();
        loop {
            match self.next(&mut operands)? {
                Entry::Record(code) => read(self, code, Fields(&operands))?,
                Entry::Block(kind) => return Err(unknown("in this place, block", kind)),
                Entry::End => return Ok(()),
            }
        }
    }

    /// Reads all but the module, which needs the strings that follow it.
    fn surroundings(&mut self) -> Result<()> {
        let mut modules = 0;
        loop {
            match self.next(&mut Vec::new())? {
                Entry::Block(block::IDENTIFICATION) => self.records(&mut Self::identification)?,
                Entry::Block(block::STRINGS) => self.records(&mut |reader, _, _| {
                    reader.strings = Some(reader.stream.blob());
                    Ok(())
                })?,
                Entry::Block(kind @ (block::MODULE | block::SYMBOLS)) => {
                    modules += u32::from(kind == block::MODULE);
                    ensure!(
                        modules < 2,
                        "a second module starts here; take them apart with llvm-modextract"
                    );
                    self.stream.skip();
                }
                Entry::Block(kind) | Entry::Record(kind) => return Err(unknown("block", kind)),
                Entry::End => break,
            }
        }
        ensure!(modules == 1, "the file is cut off: it has no module");
        Ok(())
    }

    fn identification(&mut self, code: u32, mut fields: Fields<'_>) -> Result<()> {
        match code {
            identification::PRODUCER => {
                let producer = Shown::shortened(&text(fields.rest())?).to_string();
                let version = producer.strip_prefix("LLVM").and_then(|it| it.split('.').next());
                self.release = version.and_then(|major| major.trim().parse().ok());
                self.file.producer = producer;
            }
            identification::EPOCH => match fields.next()? {
                0 => {}
                epoch => return Err(unknown("the epoch", epoch)),
            },
            _ => return Err(unknown("the record", code)),
        }
        Ok(())
    }

    fn module(&mut self) -> Result<()> {
        let (mut operands, mut assembly) = (Vec::new(), Vec::new());
        while matches!(self.next(&mut operands)?, Entry::Block(kind) if kind != block::MODULE) {
            self.stream.skip();
        }
        loop {
            match self.next(&mut operands)? {
                Entry::Record(code) => {
                    self.module_record(code, Fields(&operands), &mut assembly)?
                }
                Entry::Block(kind) => self.module_block(kind)?,
                Entry::End => break,
            }
        }
        self.ir.set_heading(self.module, Heading::InlineAsm, &assembly);
        self.finish_globals()?;
        self.check_awaited_blocks()?;
        self.upgrade_module()
    }

    fn module_record(
        &mut self,
        code: u32,
        mut fields: Fields<'_>,
        assembly: &mut Vec<u8>,
    ) -> Result<()> {
        if let Some(form) = GLOBALS.iter().find(|form| form.code == code) {
            return self.global(form, fields);
        }
        match (code, HEADINGS.iter().find(|it| it.0 == code)) {
            (_, Some((_, Heading::InlineAsm))) => assembly.extend(text(fields.rest())?),
            // Passes change none of these, and a C caller may have borrowed them meanwhile.
            (_, Some(_)) if self.former.is_some() => {}
            (_, Some(&(_, heading))) => {
                self.ir.set_heading(self.module, heading, &text(fields.rest())?)
            }
            (module::VERSION, _) => match fields.next()? {
                MODULE_VERSION => {
                    ensure!(
                        self.strings.is_some(),
                        "the file is cut off: it lacks the names of its globals"
                    );
                }
                ..MODULE_VERSION => {
                    return Err(misuse!("this is from before LLVM 5; opt upgrades it"));
                }
                version => return Err(unknown("the module version", version)),
            },
            (module::SECTION, _) => self.globals.sections.push(fields.rest_as_text()?),
            (module::COLLECTOR, _) => self.globals.collectors.push(fields.rest_as_text()?),
            (module::COMDAT, _) => self.comdat(fields)?,
            (module::ASSEMBLY_PROPERTY, _) => self.skip("properties of 'module asm'"),
            // These can be worked out from the rest.
            (module::NAMES_OFFSET | module::HASH | module::GLOBAL_IDS | module::LIBRARY, _) => {}
            _ => return Err(unknown("the module record", code)),
        }
        Ok(())
    }

    fn module_block(&mut self, kind: u32) -> Result<()> {
        match kind {
            block::TYPES => return self.type_table(),
            block::ATTRIBUTE_GROUPS => return self.records(&mut Self::group),
            block::ATTRIBUTE_LISTS => return self.records(&mut Self::list),
            block::CONSTANTS => return self.constant_block(),
            block::KINDS | block::METADATA => return self.metadata_block(),
            block::FUNCTION => return self.function(),
            block::BUNDLE_TAGS | block::SYNC_SCOPES => {
                return self.records(&mut |reader, code, mut fields| {
                    let name = fields.rest_as_text()?;
                    match (code, kind) {
                        (ENTRY, block::BUNDLE_TAGS) => reader.tags.push(name),
                        (ENTRY, _) => reader.scopes.push(reader.ir.details.scope(&name)?),
                        _ => return Err(unknown("the record", code)),
                    }
                    Ok(())
                });
            }
            block::THIN_SUMMARY => self.skip("a ThinLTO summary"),
            block::FULL_SUMMARY => self.skip("an LTO summary"),
            block::NAMES | block::USE_ORDERS => {}
            block::INDEXED_MODULES => {
                return Err(misuse!("this is an index of ThinLTO summaries, and has no module"));
            }
            _ => return Err(unknown("block", kind)),
        }
        self.stream.skip();
        Ok(())
    }

    #[inline]
    fn ty(&self, fields: &mut Fields<'_>) -> Result<TypeId> {
        at(&self.types, fields.next()?, "type").copied()
    }

    /// Leaves the file with its module.
    fn finish(mut self) {
        let keeps_form = self.keeps_form;
        let (release, ir, file) = (self.known_release(), &mut *self.ir, &mut self.file);
        file.release = Some(release).filter(|&it| keeps_form && it != DEFAULT_LLVM);
        file.values.end = ir.next_value_number();
        if !keeps_form {
            file.struct_names.clear();
        }
        for function in Vec::from_iter(ir.globals(self.module, GlobalClass::Function)) {
            let is_called = || ir.users(function).next().is_some();
            file.has_debug_calls |= is_debug_intrinsic(ir.name(function)) && is_called();
            if file.release.is_none() {
                ir.apply_intrinsic_attributes(function);
            }
        }
        file.bytes = ir.bitcode_file_mut(self.module).bytes.take();
        *ir.bitcode_file_mut(self.module) = self.file;
    }

    /// Takes all that was made away again, and says where and why. The stream is at `start`.
    fn abandon(mut self, cause: Error, name: &[u8], start: usize) -> Result<Error> {
        self.abandon_metadata()?;
        self.ir.empty_module(self.module)?;
        let awaited = self.body.awaited.into_values().chain(self.constants.blocks.into_values());
        self.ir.discard_forward(awaited.collect())?;
        let known = u32::from(OLDEST_LLVM)..=NEWEST_LLVM.into();
        let producer = match (&self.file.producer[..], self.release) {
            ("", _) => String::new(),
            (producer, Some(release)) if known.contains(&release) => format!(", from {producer}"),
            (producer, Some(release)) if release < *known.start() => {
                format!(", from {producer} (opt upgrades what is from before LLVM {OLDEST_LLVM})")
            }
            (producer, _) => format!(
                ", from {producer} (irmeta knows the bitcode of LLVM {OLDEST_LLVM} to {NEWEST_LLVM})"
            ),
        };
        Ok(refusal(&cause, format_args!("{}{producer}", Quoted(name)), start + self.offset))
    }
}

#[cold]
fn too_large() -> Error {
    past_limit!("the file unfolds to far more than its size, which no compiler's does")
}

fn refusal(cause: &Error, file: std::fmt::Arguments<'_>, offset: usize) -> Error {
    let kind = if cause.kind() == ErrorKind::Limit { ErrorKind::Limit } else { ErrorKind::Syntax };
    let cause = cause.message();
    Error::new(kind, format_args!("cannot read the bitcode {file}: at offset {offset}, {cause}"))
        .at_offset(offset)
}

/// Reads bitcode into a new module. `name` is its identifier, and names it in messages.
///
/// If it `keeps_form`, it prints as its own release would, with the file's names for structs.
pub(crate) fn read_module(
    ir: &mut Ir,
    name: &[u8],
    file: &[u8],
    keeps_form: bool,
) -> Result<ModuleId> {
    let module = ir.create_module(name)?;
    match read_into(ir, module, name, file, keeps_form, None) {
        Ok(()) => Ok(module),
        Err(error) => ir.dispose_module(module).and(Err(error)),
    }
}

fn read_into(
    ir: &mut Ir,
    module: ModuleId,
    name: &[u8],
    file: &[u8],
    keeps_form: bool,
    former: Option<&mut returning::Former>,
) -> Result<()> {
    let content = limits::check_file(file.len()).and_then(|()| wrapper::content(file));
    let content = content.map_err(|it| refusal(&it, format_args!("{}", Quoted(name)), 0))?;
    let start = content.start + MAGIC.len();
    let bytes = &file[start..content.end];
    let first_value = ir.next_value_number();
    let (offset, release, strings, types, has_typed_pointers, groups, lists) = Default::default();
    let (tags, scopes, globals, values, constants, metadata, body) = Default::default();
    #[rustfmt::skip]
    let mut reader = Reader {
        ir, module, offset, release, strings, types, has_typed_pointers, groups, lists, tags, scopes,
        globals, values, constants, metadata, body, keeps_form, former,
        stream: bits::Reader::new(bytes),
        file: BitcodeFile { values: first_value..first_value, ..BitcodeFile::default() },
        allowance: limits::unfolded_bytes(file.len()),
        operands: Vec::new(),
        companions: Vec::new(),
    };
    let entries = reader.former.iter().flat_map(|it| &it.entries);
    reader.constants.blocks.extend(entries.map(|&(function, block)| ((function, 0), block)));
    let outcome = reader.surroundings().and_then(|()| {
        reader.stream = bits::Reader::new(bytes);
        reader.module()
    });
    match outcome {
        Ok(()) => reader.finish(),
        Err(cause) => return Err(reader.abandon(cause, name, start)?),
    }
    Ok(())
}
