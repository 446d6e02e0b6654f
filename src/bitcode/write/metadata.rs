//! Blocks of metadata: strings, values, lists, names and attachments.

use super::super::bits;
use super::super::codes::{EXPRESSION_VERSION, metadata};
use super::{Writer, blocks};
use crate::code::ValueId;
use crate::error::Result;
use crate::graph::{Md, Storage};
use crate::module::Site;
use crate::schema::Kind;

impl Writer<'_> {
    pub(super) fn module_metadata(&mut self, globals: &[ValueId]) -> Result<()> {
        let (ir, all) = (self.ir, std::mem::take(&mut self.metadata.of_module));
        let padding = self.metadata.padding as usize;
        if !all.is_empty() || padding > 0 || ir.named_lists(self.module).next().is_some() {
            self.out.enter(&blocks::METADATA);
            self.pieces(padding, &all)?;
            for list in ir.named_lists(self.module) {
                self.emit_text(metadata::NAME, ir.named_name(list));
                let nodes =
                    ir.named_operands(list).flatten().filter(|&it| self.adaptation.keeps(it));
                self.record.extend(nodes.map(|node| self.metadata.number(node)));
                self.emit(metadata::NAMED);
            }
            for (&global, number) in
                globals.iter().zip(0..).filter(|it| ir.blocks(*it.0).next().is_none())
            {
                self.emit_attachments(metadata::GLOBAL_ATTACHMENT, Some(number), global);
            }
            self.out.leave();
        }
        self.metadata.of_module = all;
        Ok(())
    }

    pub(super) fn function_metadata(&mut self) -> Result<()> {
        let all = std::mem::take(&mut self.metadata.of_function);
        if !all.is_empty() {
            self.out.enter(&blocks::METADATA);
            self.pieces(0, &all)?;
            self.out.leave();
        }
        self.metadata.of_function = all;
        Ok(())
    }

    /// Writes a record of the holder's attachments, if it has any, after its number.
    pub(super) fn emit_attachments(&mut self, code: u32, number: Option<u64>, holder: ValueId) {
        let (ir, is_code) = (self.ir, self.ir.as_instruction(holder).is_some());
        self.record.extend(number);
        for (kind, node) in ir.attachments(holder) {
            if !(is_code && self.is_location(kind, node))
                && self.adaptation.keeps_attachment(Some(holder), kind, node)
            {
                let kind = self.kind(kind);
                self.record.extend([kind, self.metadata.number(node)]);
            }
        }
        match self.record.len() {
            0 | 1 => self.record.clear(),
            _ => self.emit(code),
        }
    }

    fn pieces(&mut self, padding: usize, all: &[Md]) -> Result<()> {
        let graph = &self.ir.graph;
        let mut strings = vec![&b""[..]; padding];
        strings.extend(all.iter().map_while(|&md| graph.bytes(md)));
        if !strings.is_empty() {
            let lengths = bits::Writer::bare(strings.iter().map(|it| it.len() as u64));
            let (sizes, blob) = (
                [strings.len(), lengths.len()].map(|it| it as u64),
                [&[&lengths[..]], &strings[..]].concat(),
            );
            self.out.record_with_blob(metadata::STRINGS, &sizes, &blob);
        }
        for &md in &all[strings.len() - padding..] {
            match self.piece(md) {
                Ok(code) => self.emit(code),
                Err(error) => return self.placed(Site::Node(md), Err(error)),
            }
        }
        Ok(())
    }

    /// Gathers the record of anything but a string, and returns its code.
    #[inline]
    fn piece(&mut self, md: Md) -> Result<u32> {
        let (ir, graph, content) = (self.ir, &self.ir.graph, self.adaptation.content(md));
        let is_distinct = graph.storage(md) == Storage::Distinct;
        if let Some(value) = ir.value_in(md) {
            self.put_type(ir.type_of(value))?;
            self.record.push(self.number(value)?);
            return Ok(metadata::VALUE);
        }
        let operands = graph.operands(content).iter();
        Ok(match graph.kind(md) {
            Kind::Tuple => {
                self.record.extend(operands.map(|&operand| self.metadata.reference(operand)));
                if is_distinct { metadata::DISTINCT_TUPLE } else { metadata::TUPLE }
            }
            Kind::ArgList => {
                self.record.extend(operands.flatten().map(|&value| self.metadata.number(value)));
                metadata::ARG_LIST
            }
            Kind::Expression => {
                self.record.push(EXPRESSION_VERSION | u64::from(is_distinct));
                self.record.extend(graph.elements(content));
                metadata::EXPRESSION
            }
            kind => self.specialised(content, is_distinct).map(|()| kind.schema().record.into())?,
        })
    }
}
