//! Variables, functions, aliases, ifuncs and comdats.

use std::collections::VecDeque;

use super::super::codes::CODE_MODELS;
use super::super::forms::{GlobalForm, Part};
use super::fields::{Fields, alignment, maybe_at, small, too_short};
use super::{Reader, unknown};
use crate::code::{ComdatId, Convention, DllStorage, Linkage, Properties, SANITIZERS, Selection};
use crate::code::{Terminated, ThreadLocal, TypeId, UnnamedAddress, ValueId, Visibility};
use crate::error::{Quoted, Result};
use crate::module::{Extra, GlobalClass};

#[derive(Default)]
pub(super) struct Globals {
    pub(super) sections: Vec<Terminated>,
    pub(super) collectors: Vec<Terminated>,
    comdats: Vec<ComdatId>,
    /// The functions whose bodies are still to come, in order.
    pub(super) bodiless: VecDeque<ValueId>,
    operands: Vec<Operand>,
}

/// A constant that a global has, and that comes after it.
struct Operand {
    global: ValueId,
    extra: Option<Extra>,
    number: u64,
    offset: usize,
}

/// What a global's record says.
struct Said<'a> {
    name: &'a [u8],
    value_type: TypeId,
    space: u32,
    has_body: bool,
    properties: Properties,
    operands: Vec<(Option<Extra>, u64)>,
}

impl<'a> Reader<'a> {
    /// A piece of the block of strings.
    fn string(&mut self, start: u64, length: u64) -> Result<&'a [u8]> {
        let piece = self
            .strings
            .unwrap_or_default()
            .get(start as usize..)
            .and_then(|rest| rest.get(..length as usize));
        let piece = piece.ok_or_else(|| misuse!("a name lies outside the block of strings"))?;
        self.spend(piece.len()).map(|()| piece)
    }

    pub(super) fn comdat(&mut self, mut fields: Fields<'_>) -> Result<()> {
        let name = self.string(fields.next()?, fields.next()?)?;
        let comdat = self.ir.get_or_insert_comdat(self.module, name)?;
        self.ir.set_selection(comdat, Selection::of_code(fields.next()?)?);
        self.globals.comdats.push(comdat);
        fields.end()
    }

    pub(super) fn global(&mut self, form: &GlobalForm, mut fields: Fields<'_>) -> Result<()> {
        if fields.0.len() < form.least {
            return Err(too_short());
        }
        let (name, space, has_body, properties, operands) = Default::default();
        let mut said =
            Said { name, value_type: TypeId::VOID, space, has_body, properties, operands };
        form.parts.iter().try_for_each(|&part| self.part(part, &mut fields, &mut said))?;
        fields.end()?;
        let Said { name, value_type, mut properties, .. } = said;
        ensure!(!name.contains(&0), "the name {} holds a NUL byte", Quoted(name));
        if properties.linkage.is_local() {
            (properties.visibility, properties.dll_storage) = Default::default();
        }
        let parameters = match form.class {
            GlobalClass::Function => self.ir.types.signature(value_type)?.1.to_vec(),
            GlobalClass::Variable => self.ir.types.data(value_type).map(|_| Vec::new())?,
            _ => Vec::new(),
        };
        let texts = [&properties.section, &properties.collector].into_iter().flatten();
        self.spend(512 + 64 * parameters.len() + texts.map(|it| it.len()).sum::<usize>())?;

        let ty = self.pointer(said.space, value_type)?;
        let former = self.former_global(name, form.class, ty)?;
        let global = former.map_or_else(|| self.ir.forward_global(self.module, ty), Ok)?;
        self.ir.define_global(global, (form.class, value_type), properties, &parameters)?;
        if !name.is_empty() && former.is_none() {
            self.ir.name_as_read(global, name);
        }
        self.values.push(Some(global));
        self.globals.bodiless.extend(said.has_body.then_some(global));
        let offset = self.offset;
        let operand = |(extra, number)| Operand { global, extra, number, offset };
        self.globals.operands.extend(said.operands.into_iter().map(operand));
        Ok(())
    }

    fn part(&mut self, part: Part, fields: &mut Fields<'_>, said: &mut Said<'a>) -> Result<()> {
        if let Part::ValueType = part {
            return self.ty(fields).map(|ty| said.value_type = ty);
        }
        let (operand, it, tables) = (fields.or_zero(), &mut said.properties, &self.globals);
        match part {
            Part::Name => said.name = self.string(operand, fields.or_zero())?,
            Part::Partition => {
                let partition = self.string(operand, fields.or_zero())?;
                it.partition = (!partition.is_empty()).then(|| Terminated::new(partition));
            }
            Part::Space => said.space = small(operand)?,
            Part::SpaceAndConstant => {
                ensure!(operand & 2 != 0, "a variable does not give its type");
                (said.space, it.constant) = (small(operand >> 2)?, operand & 1 != 0);
            }
            Part::Operand(extra) => {
                said.operands.extend(operand.checked_sub(1).map(|it| (extra, it)))
            }
            Part::Target => said.operands.push((None, operand)),
            Part::IsDeclaration => said.has_body = operand == 0,
            Part::Convention => it.convention = Convention::new(operand)?,
            Part::Linkage => it.linkage = Linkage::of_code(operand)?,
            Part::Visibility => it.visibility = Visibility::of_code(operand)?,
            Part::DllStorage => it.dll_storage = DllStorage::of_code(operand)?,
            Part::ThreadLocal => it.thread_local = ThreadLocal::of_code(operand)?,
            Part::UnnamedAddress => it.unnamed_address = UnnamedAddress::of_code(operand)?,
            Part::ExternallyInitialized => it.externally_initialized = operand != 0,
            Part::DsoLocal => it.dso_local = operand != 0,
            Part::Align => it.align = alignment(operand)?,
            Part::PreferredAlign => it.preferred_align = alignment(operand)?,
            Part::Section => it.section = maybe_at(&tables.sections, operand, "section")?.cloned(),
            Part::Collector => it.collector = maybe_at(&tables.collectors, operand, "gc")?.cloned(),
            Part::Comdat => it.comdat = maybe_at(&tables.comdats, operand, "comdat")?.copied(),
            Part::Attributes => it.attributes = self.attributes(operand)?,
            Part::Sanitizers if operand >> SANITIZERS.len() == 0 => it.sanitizers = operand as u8,
            Part::CodeModel => {
                let model = maybe_at(&CODE_MODELS, operand, "code model")?;
                it.code_model = model.map(|word| Terminated::new(word.as_bytes()));
            }
            Part::Sanitizers | Part::ValueType => {
                return Err(unknown("the set of sanitizers", operand));
            }
        }
        Ok(())
    }

    /// Gives the globals their constants, once the module's have been read.
    pub(super) fn give_operands(&mut self) -> Result<()> {
        let resumed = self.offset;
        for Operand { global, extra, number, offset } in std::mem::take(&mut self.globals.operands)
        {
            self.offset = offset;
            let (value, class) = (Some(self.value(number, None)?), self.ir.global(global)?.class);
            match extra {
                Some(extra) => self.ir.set_extra(global, extra, value)?,
                None => self.ir.set_content(global, class, value)?,
            }
        }
        self.offset = resumed;
        Ok(())
    }

    pub(super) fn finish_globals(&mut self) -> Result<()> {
        self.give_operands()?;
        match self.globals.bodiless.front() {
            Some(&function) => Err(misuse!("{} lacks its body", self.ir.describe_global(function))),
            None => Ok(()),
        }
    }
}
