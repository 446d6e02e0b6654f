//! Variables, functions, aliases and ifuncs.

use super::super::codes::{CODE_MODELS, module};
use super::super::forms::{GLOBALS, Part};
use super::operation::alignment;
use super::{Values, Writer};
use crate::code::{Terminated, ValueId};
use crate::error::{Quoted, Result};
use crate::module::{Extra, Global, GlobalClass, Site};

impl<'a> Writer<'a> {
    /// Numbers the globals that are written, and the blocks of each.
    pub(super) fn number_globals(&mut self) -> Result<Vec<ValueId>> {
        let (ir, adaptation) = (self.ir, self.adaptation);
        for class in GLOBALS.iter().map(|form| form.class) {
            let added = adaptation.added.iter().copied().filter(|_| class == GlobalClass::Function);
            for global in ir.globals(self.module, class).chain(added) {
                if !adaptation.omits(global) && self.values.get(global).is_none() {
                    self.placed(Site::Value(global), self.check_global(global))?;
                    self.values.add(global);
                    for (block, number) in ir.blocks(global).zip(1..) {
                        *self.values.entry(block) = Values::BLOCK + number;
                    }
                }
            }
        }
        let globals = self.values.order.clone();
        for &global in &globals {
            let extras = Extra::ALL.map(|it| ir.extra(global, it.1));
            let constants = extras.into_iter().chain([ir.content(global)]).flatten();
            constants.for_each(|constant| self.note_constant(constant));
        }
        Ok(globals)
    }

    fn check_global(&self, id: ValueId) -> Result<()> {
        let ir = self.ir;
        if ir.properties(id)?.verbatim.is_some() {
            return Err(self.not_understood("what is said about it"));
        }
        // LLVM's reader of text declares an intrinsic once for each type that it is called with.
        let is_uniform = || ir.users(id).all(|call| ir.element_type(call) == ir.element_type(id));
        ensure!(
            !ir.is_implied(id) || is_uniform(),
            "it is not declared, and is called with several types; declare each under its full name"
        );
        Ok(())
    }

    pub(super) fn global(&mut self, id: ValueId) -> Result<()> {
        let global = self.ir.global(id)?;
        let Some(form) = GLOBALS.iter().find(|form| form.class == global.class) else {
            return Ok(());
        };
        let mut record = Vec::with_capacity(form.parts.len() + 2);
        for &part in form.parts {
            let written = self.part(id, global, part, &mut record);
            self.placed(Site::Value(id), written)?;
        }
        while record.len() > form.least && record.pop_if(|last| *last == 0).is_some() {}
        self.out.record(form.code, &record);
        Ok(())
    }

    /// Adds a name to the block of strings, and returns its offset and its length.
    fn string(&mut self, name: &[u8]) -> [u64; 2] {
        let start = if name.is_empty() { 0 } else { self.strings.len() };
        self.strings.extend(name);
        [start as u64, name.len() as u64]
    }

    /// A section, a collector or a comdat that is new gets its record here, ahead of the global's.
    fn part(
        &mut self,
        id: ValueId,
        global: &'a Global,
        part: Part,
        record: &mut Vec<u64>,
    ) -> Result<()> {
        let (ir, it) = (self.ir, self.adaptation.properties(id, &global.properties));
        let space = u64::from(ir.types.address_space(ir.type_of(id)).unwrap_or(0));
        let text = |text: &'a Option<Terminated>| text.as_deref().unwrap_or_default();
        let operand = match part {
            Part::Name | Part::Partition => {
                let is_name = matches!(part, Part::Name);
                let [offset, length] =
                    self.string(if is_name { ir.name(id) } else { text(&it.partition) });
                record.push(offset);
                length
            }
            Part::ValueType => self.ty(global.value_type)?,
            Part::Space => space,
            Part::SpaceAndConstant => space << 2 | 2 | u64::from(it.constant),
            Part::Operand(extra) => match extra.map_or(ir.content(id), |it| ir.extra(id, it)) {
                Some(constant) => self.number(constant)? + 1,
                None => 0,
            },
            Part::Target => {
                self.number(ir.content(id).ok_or_else(|| misuse!("it has no target"))?)?
            }
            Part::IsDeclaration => global.is_declaration().into(),
            Part::Convention => it.convention.number().into(),
            Part::Linkage => it.linkage.code(),
            Part::Visibility => it.visibility.code(),
            Part::DllStorage => it.dll_storage.code(),
            Part::ThreadLocal => it.thread_local.code(),
            Part::UnnamedAddress => it.unnamed_address.code(),
            Part::ExternallyInitialized => it.externally_initialized.into(),
            Part::DsoLocal => it.dso_local.into(),
            Part::Align => alignment(it.align),
            Part::PreferredAlign => alignment(it.preferred_align),
            Part::Sanitizers => it.sanitizers.into(),
            Part::Attributes => {
                self.attributes(self.adaptation.target.declared_attributes(ir, id))?
            }
            Part::Section if text(&it.section).is_empty() => 0,
            Part::Collector if it.collector.is_none() => 0,
            Part::Section | Part::Collector => {
                let (code, names, name) = match part {
                    Part::Section => {
                        (module::SECTION, &mut self.tables.sections, text(&it.section))
                    }
                    _ => (module::COLLECTOR, &mut self.tables.collectors, text(&it.collector)),
                };
                let (number, is_new) = names.number(name);
                if is_new {
                    self.emit_text(code, name);
                }
                number + 1
            }
            Part::Comdat => it.comdat.map_or(0, |comdat| {
                let name = ir.comdat_name(comdat);
                let (number, is_new) = self.tables.comdats.number(name);
                if is_new {
                    // It mostly has the name of its first member.
                    let [start, length] = if name == ir.name(id) {
                        [record[0], record[1]]
                    } else {
                        self.string(name)
                    };
                    self.out.record(module::COMDAT, &[start, length, ir.selection(comdat).code()]);
                }
                number + 1
            }),
            Part::CodeModel => match text(&it.code_model) {
                b"" => 0,
                word => {
                    let index = CODE_MODELS.iter().position(|it| it.as_bytes() == word);
                    1 + index.ok_or_else(|| misuse!("{} is no code model", Quoted(word)))? as u64
                }
            },
        };
        record.push(operand);
        Ok(())
    }
}
