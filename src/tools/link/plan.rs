//! What becomes of each global of the source that the result needs.
//!
//! The walk takes LLVM's order, which decides the order of functions, the numbers that make names
//! unique, and which of two like structs stays.

use super::super::mentions::{Mention, Mentions};
use super::Pair;
use super::symbols::Wanted;
use super::types::Merger;
use crate::code::{Linkage, ValueId};
use crate::error::Result;
use crate::graph::Md;
use crate::hash::IdSet;
use crate::module::{GlobalClass, Ir};

pub(super) enum Fate {
    /// The destination gets a declaration.
    Declared,
    /// It gets the definition, in the place of any partner.
    Defined,
    /// The definition loses, but an alias stands for it, so it comes as an internal one.
    Hidden,
    /// These elements go at the end of its partner.
    Appended(Vec<ValueId>),
}

pub(super) struct Step {
    pub(super) global: ValueId,
    pub(super) partner: Option<ValueId>,
    pub(super) fate: Fate,
}

struct Planner<'a> {
    ir: &'a mut Ir,
    pair: Pair,
    wanted: Wanted,
    types: &'a mut Merger,
    mentions: Mentions,
    steps: Vec<Step>,
    /// Each global that has been met, and whether only as the target of an alias.
    seen: IdSet<(ValueId, bool)>,
    /// The steps whose content is still to be walked.
    unwalked: Vec<usize>,
}

pub(super) fn plan(
    ir: &mut Ir,
    pair: Pair,
    wanted: Wanted,
    types: &mut Merger,
    flags: &[Md],
) -> Result<Vec<Step>> {
    let (mentions, steps, seen, unwalked) = Default::default();
    let mut planner = Planner { ir, pair, wanted, types, mentions, steps, seen, unwalked };
    let mut roots = Vec::from_iter(planner.wanted.order.drain(..).rev());
    while let Some(root) = roots.pop() {
        planner.meet(root, false)?;
        while let Some(step) = planner.unwalked.pop() {
            planner.walk(step)?;
        }
        roots.append(&mut planner.wanted.order);
    }
    // What only this metadata names is not linked, but its types have to be known.
    let Planner { ir, types, mut mentions, steps, .. } = planner;
    let named = ir.all_named_nodes(pair.source);
    named.chain(flags.iter().copied()).for_each(|node| mentions.in_metadata(ir, node));
    steps.iter().for_each(|step| mentions.in_attachments(ir, step.global));
    for mention in mentions.take() {
        if let Mention::Type(ty) = mention {
            types.merge(&mut ir.types, ty)?;
        }
    }
    Ok(steps)
}

impl Planner<'_> {
    fn meet(&mut self, global: ValueId, by_alias: bool) -> Result<()> {
        let is_known = !by_alias && self.seen.contains(&(global, false));
        if is_known || self.ir.module_of(global) != Some(self.pair.source) {
            return Ok(());
        }
        let (partner, brings) =
            (self.pair.partner(self.ir, global), self.wanted.brings(self.ir, self.pair, global)?);
        let it = self.ir.global(global)?;
        let is_hidden = by_alias && !brings && !it.is_declaration();
        if !self.seen.insert((global, is_hidden)) {
            return Ok(());
        }
        let fate = match it.properties.linkage {
            _ if is_hidden => Fate::Hidden,
            Linkage::Appending if brings && it.class == GlobalClass::Variable => {
                Fate::Appended(self.elements(global)?)
            }
            _ if brings => Fate::Defined,
            _ if partner.is_some() => return Ok(()),
            _ => Fate::Declared,
        };
        self.unwalked.extend((!matches!(fate, Fate::Declared)).then_some(self.steps.len()));
        self.steps.push(Step { global, partner: partner.filter(|_| !is_hidden), fate });
        self.mentions.in_heading(self.ir, global);
        self.follow_mentions(false)
    }

    /// Those of an appending variable, without the constructors of data that is not linked.
    fn elements(&mut self, id: ValueId) -> Result<Vec<ValueId>> {
        let has_keys = matches!(self.ir.name(id), b"llvm.global_ctors" | b"llvm.global_dtors");
        let mut kept = Vec::new();
        for element in elements_of(self.ir, id)? {
            let key = self.ir.const_element(element, 2)?.filter(|_| has_keys);
            let key = key.and_then(|key| super::conflicts::object_behind(self.ir, key));
            if key.map_or(Ok(true), |key| self.wanted.brings(self.ir, self.pair, key))? {
                kept.push(element);
            }
        }
        Ok(kept)
    }

    fn walk(&mut self, step: usize) -> Result<()> {
        let Step { global, ref fate, .. } = self.steps[step];
        let is_alias =
            matches!(self.ir.global(global)?.class, GlobalClass::Alias | GlobalClass::IFunc);
        // A constant that code shares with an alias may mean another global there.
        let outer = is_alias.then(|| std::mem::take(&mut self.mentions));
        match fate {
            Fate::Appended(elements) => {
                elements.iter().for_each(|&it| self.mentions.in_value(self.ir, it))
            }
            _ => self.mentions.in_definition(self.ir, global),
        }
        self.follow_mentions(is_alias)?;
        outer.into_iter().for_each(|outer| self.mentions = outer);
        Ok(())
    }

    fn follow_mentions(&mut self, by_alias: bool) -> Result<()> {
        self.mentions.take().into_iter().try_for_each(|mention| match mention {
            Mention::Global(global) => self.meet(global, by_alias),
            Mention::Type(ty) => self.types.merge(&mut self.ir.types, ty).map(drop),
        })
    }
}

/// The elements of a variable that is an array. None for a declaration.
pub(super) fn elements_of(ir: &mut Ir, variable: ValueId) -> Result<Vec<ValueId>> {
    let Some(content) = ir.content(variable) else { return Ok(Vec::new()) };
    let count = ir.types.member_count(ir.type_of(content))?;
    if count > crate::limits::LIST_ITEMS as u64 {
        return Err(past_limit!(
            "an appending variable has at most {} elements",
            crate::limits::LIST_ITEMS
        ));
    }
    (0..count).filter_map(|index| ir.const_element(content, index).transpose()).collect()
}
