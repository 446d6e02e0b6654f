//! Numbered nodes, which a file may use before it defines them.
//!
//! A node that is not defined yet is a temporary, replaced at its definition. That is what LLVM
//! does, and which nodes merge or turn distinct depends on it.

use super::Reader;
use crate::error::Result;
use crate::graph::Md;
use crate::hash::ContentMap;
use crate::module::{Definition, Span};

/// Whether metadata is written directly in a function, where it may name locals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scope {
    Module,
    Function,
}

/// The node for each number in the file.
#[derive(Default)]
pub(super) struct Numbers {
    dense: Vec<Option<Md>>,
    /// Numbers too large for the size of the file, so that they cost no more than small ones.
    sparse: ContentMap<u32, Option<Md>>,
    /// Each temporary's number and the offset of its first use.
    forward: Vec<(u32, u32)>,
}

impl Reader<'_> {
    #[inline(always)]
    fn entry(&mut self, number: u32) -> &mut Option<Md> {
        let (numbers, index) = (&mut self.numbers, number as usize);
        if index >= numbers.dense.len() {
            if index > self.lex.text.len() / 16 {
                return numbers.sparse.entry(number).or_default();
            }
            numbers.dense.resize(index + 1, None);
        }
        &mut numbers.dense[index]
    }

    #[inline]
    pub(super) fn node_number(&mut self, number: u64, start: usize) -> Result<u32> {
        u32::try_from(number).map_err(|_| {
            self.lex.error(start, format_args!("the number of a node is at most {}", u32::MAX))
        })
    }

    /// The node `!number`, used at `start`.
    #[inline]
    pub(super) fn numbered(&mut self, number: u64, start: usize) -> Result<Md> {
        let number = self.node_number(number, start)?;
        if let Some(md) = self.entry(number).and_then(|md| self.ir.graph.follow(md)) {
            return Ok(md);
        }
        let temporary = self.ir.graph.empty_temporary()?;
        *self.entry(number) = Some(temporary);
        self.numbers.forward.push((number, start as u32));
        Ok(temporary)
    }

    #[inline]
    fn is_forward(&self, md: Md) -> bool {
        self.ir.graph.is_temporary(md)
    }

    pub(super) fn define(&mut self, number: u32, node: Md, span: Span) -> Result<()> {
        match self.entry(number).replace(node) {
            Some(temporary) if self.is_forward(temporary) => {
                self.ir.graph.replace_all_uses(temporary, Some(node))?
            }
            Some(_) => {
                return Err(self
                    .lex
                    .error(span.start as usize, format_args!("!{number} is defined twice")));
            }
            None => {}
        }
        self.source.definitions.push(Definition { number, node, span });
        Ok(())
    }

    /// Refuses a number that was used and never defined, and resolves the cycles.
    pub(super) fn finish_numbers(&mut self) -> Result<()> {
        for index in 0..self.numbers.forward.len() {
            let (number, start) = self.numbers.forward[index];
            if self.entry(number).is_some_and(|md| self.is_forward(md)) {
                let last = self.source.definitions.iter().map(|definition| definition.number).max();
                let cause = format!("!{number} is used here but never defined");
                return Err(match last.is_none_or(|last| last < number) {
                    true => self.lex.cut_off(start as usize, &cause),
                    false => self.lex.error(start as usize, format_args!("{cause}")),
                });
            }
        }
        let defined = self.source.definitions.iter().map(|definition| definition.node);
        for md in defined.chain(self.source.inline_nodes.iter().map(|&(md, _)| md)) {
            if let Some(md) = self.ir.graph.follow(md) {
                self.ir.graph.resolve_cycles(md);
            }
        }
        Ok(())
    }

    /// After an error, ends all that was waiting for a definition.
    pub(super) fn abandon_numbers(&mut self) -> Result<()> {
        for (number, _) in std::mem::take(&mut self.numbers.forward) {
            if let Some(temporary) = self.entry(number).filter(|&md| self.is_forward(md)) {
                self.ir.graph.delete_temporary(temporary)?;
            }
        }
        Ok(())
    }
}
