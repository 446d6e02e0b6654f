//! Blocks of metadata: strings, values, lists, names and attachments.
//!
//! A node can refer to a later one of its block. A distinct node then gets that operand at the end
//! of the block. A uniqued one holds a temporary until the definition comes, as in text.

use super::super::bits::Bits;
use super::super::codes::{EXPRESSION_VERSION, metadata};
use super::fields::{Fields, missing, text};
use super::{Reader, unknown};
use crate::code::ValueId;
use crate::error::Result;
use crate::graph::{Md, Storage};
use crate::hash::ContentMap;
use crate::module::KindId;
use crate::schema::Kind;

#[derive(Default)]
pub(super) struct Metadata {
    /// By their numbers. One may have merged since.
    pub(super) defined: Vec<Md>,
    /// By the numbers that they stand for.
    temporaries: ContentMap<u64, Md>,
    /// The number of a distinct node, the index of one of its operands, and the number of that.
    late_operands: Vec<(u32, u32, u64)>,
    has_cycles: bool,
    kinds: ContentMap<u64, KindId>,
    /// That of the list which the next record holds.
    name: Option<Vec<u8>>,
    operands: Vec<Option<Md>>,
    pub(super) listed: Vec<Md>,
}

impl Reader<'_> {
    pub(super) fn metadata_block(&mut self) -> Result<()> {
        let first = self.metadata.defined.len();
        self.number_former_nodes()?;
        self.records(&mut Self::metadata_record)?;
        if let Some(&number) = self.metadata.temporaries.keys().min() {
            return Err(missing("metadata", number));
        }
        self.metadata.temporaries.shrink_to(64);
        for (node, index, number) in std::mem::take(&mut self.metadata.late_operands) {
            let (node, operand) = (self.defined(node.into())?, self.defined(number)?);
            self.ir.graph.replace_operand(node, index as usize, Some(operand))?;
        }
        if std::mem::take(&mut self.metadata.has_cycles) {
            for number in first..self.metadata.defined.len() {
                self.ir.graph.resolve_cycles(self.defined(number as u64)?);
            }
        }
        Ok(())
    }

    pub(super) fn abandon_metadata(&mut self) -> Result<()> {
        let mut temporaries = std::mem::take(&mut self.metadata.temporaries).into_values();
        temporaries.try_for_each(|it| self.ir.graph.delete_temporary(it))
    }

    /// The metadata with a number, which has to have come.
    #[inline]
    pub(super) fn defined(&self, number: u64) -> Result<Md> {
        let md =
            self.metadata.defined.get(number as usize).and_then(|&it| self.ir.graph.follow(it));
        md.ok_or_else(|| missing("metadata", number))
    }

    /// What the next node has as operand `index` for now. The numbers count from 1.
    #[inline]
    pub(super) fn operand(
        &mut self,
        number: u64,
        index: usize,
        storage: Storage,
    ) -> Result<Option<Md>> {
        let (Some(number), next) = (number.checked_sub(1), self.metadata.defined.len()) else {
            return Ok(None);
        };
        if number < next as u64 {
            return self.defined(number).map(Some);
        }
        if storage == Storage::Distinct {
            self.metadata.late_operands.push((next as u32, index as u32, number));
            return Ok(None);
        }
        self.temporary(number).map(Some)
    }

    #[inline(never)]
    fn temporary(&mut self, number: u64) -> Result<Md> {
        if let Some(&known) = self.metadata.temporaries.get(&number) {
            return Ok(known);
        }
        self.spend(64)?;
        self.metadata.has_cycles = true;
        Ok(*self.metadata.temporaries.entry(number).or_insert(self.ir.graph.empty_temporary()?))
    }

    #[inline]
    fn define(&mut self, md: Md) -> Result<()> {
        let md = if self.former.is_some() { self.former_node(md)? } else { md };
        let Metadata { defined, temporaries, .. } = &mut self.metadata;
        let number = defined.len() as u64;
        if let Some(&temporary) =
            (!temporaries.is_empty()).then(|| temporaries.get(&number)).flatten()
        {
            self.ir.graph.replace_all_uses(temporary, Some(md))?;
            temporaries.remove(&number);
        }
        defined.push(md);
        self.spend(128)
    }

    fn metadata_record(&mut self, code: u32, mut fields: Fields<'_>) -> Result<()> {
        let md = match code {
            metadata::TUPLE | metadata::DISTINCT_TUPLE => {
                let storage = storage(u64::from(code == metadata::DISTINCT_TUPLE));
                let mut operands = std::mem::take(&mut self.metadata.operands);
                operands.clear();
                self.operands_into(&mut operands, fields.rest(), 0, storage)?;
                self.metadata.operands = operands;
                self.ir.graph.tuple(&self.metadata.operands, storage)?
            }
            metadata::VALUE => {
                let ty = self.ir.types.data(self.ty(&mut fields)?)?;
                let value = self.value(fields.next()?, Some(ty))?;
                self.ir.check_type(value, ty).and(fields.end())?;
                self.ir.wrap_value(value)?
            }
            metadata::EXPRESSION => match fields.next()? {
                first if first & !1 == EXPRESSION_VERSION => {
                    self.ir.graph.expression(fields.rest(), storage(first))?
                }
                first => return Err(unknown("the version of expressions", first >> 1)),
            },
            metadata::ARG_LIST => {
                let values = fields.rest().iter().map(|&it| self.defined(it).map(Some));
                let values = values.collect::<Result<Vec<_>>>()?;
                self.ir.graph.arg_list(&values)?
            }
            _ => match Kind::of_record(code) {
                Some(kind) => self.specialised(kind, fields.rest())?,
                None => return self.other_record(code, fields),
            },
        };
        self.define(md)
    }

    /// Reads operands of the next node, from the one with the index `first`.
    pub(super) fn operands_into(
        &mut self,
        operands: &mut Vec<Option<Md>>,
        numbers: &[u64],
        first: usize,
        storage: Storage,
    ) -> Result<()> {
        for (&number, index) in numbers.iter().zip(first..) {
            operands.push(self.operand(number, index, storage)?);
        }
        Ok(())
    }

    /// Reads a record that is not one piece of metadata.
    fn other_record(&mut self, code: u32, mut fields: Fields<'_>) -> Result<()> {
        match code {
            metadata::STRINGS => self.strings(fields.next()?, fields.next()?)?,
            metadata::KIND => {
                let (number, name) = (fields.next()?, text(fields.rest())?);
                self.metadata.kinds.insert(number, self.ir.kind_id(&name)?);
            }
            metadata::NAME => self.metadata.name = Some(text(fields.rest())?),
            metadata::NAMED => {
                let name = self.metadata.name.take().unwrap_or_default();
                let list = self.ir.get_or_insert_named(self.module, &name)?;
                for &number in fields.rest() {
                    let node = self.defined(number).or_else(|_| self.temporary(number))?;
                    self.ir.push_named_operand(list, node)?;
                }
            }
            metadata::GLOBAL_ATTACHMENT => {
                let global = self.value(fields.next()?, None)?;
                self.ir.global(global)?;
                self.attach(global, fields)?;
            }
            metadata::INDEX | metadata::INDEX_OFFSET => {}
            _ => return Err(unknown("the kind of metadata", code)),
        }
        Ok(())
    }

    /// The blob has the length of each string, and from `start` on their bytes.
    fn strings(&mut self, count: u64, start: u64) -> Result<()> {
        let spoilt = || misuse!("the strings of metadata do not fit their record");
        let (lengths, mut bytes) =
            self.stream.blob().split_at_checked(start as usize).ok_or_else(spoilt)?;
        let mut lengths = Bits::new(lengths);
        for _ in 0..count {
            let string = bytes.split_off(..lengths.chunks(6) as usize);
            let string = self
                .ir
                .graph
                .string(string.filter(|_| !lengths.is_past_end()).ok_or_else(spoilt)?)?;
            self.define(string)?;
        }
        Ok(())
    }

    /// Reads pairs of a kind and a node.
    pub(super) fn attach(&mut self, holder: ValueId, mut fields: Fields<'_>) -> Result<()> {
        while !fields.is_empty() {
            let (kind, number) = (fields.next()?, fields.next()?);
            let kind = *self
                .metadata
                .kinds
                .get(&kind)
                .ok_or_else(|| missing("kind of attachment", kind))?;
            // Each goes into a sorted list.
            self.spend(self.ir.attachment_count(holder) / 8)?;
            match self.ir.as_global(holder) {
                Some(_) => self.ir.add_attachment(holder, kind, self.defined(number)?)?,
                None => self.ir.set_attachment(holder, kind, Some(self.defined(number)?))?,
            }
        }
        Ok(())
    }
}

/// By the lowest bit of a node's first operand.
#[inline]
pub(super) fn storage(first: u64) -> Storage {
    if first & 1 != 0 { Storage::Distinct } else { Storage::Uniqued }
}
