//! Carrying a plan out.

use super::super::copier::Copier;
use super::super::mapping::{Distinct, Reached, holders_in};
use super::Pair;
use super::plan::{Fate, Step, elements_of};
use super::symbols::as_declaration;
use crate::builder::code::{Cast, const_cast};
use crate::code::{AttributeIndex, AttributeKind, Linkage, TypeId, TypeKind, ValueId};
use crate::error::Result;
use crate::graph::Md;
use crate::hash::{IdMap, IdSet};
use crate::module::{Attributed, GlobalClass, Ir, MODULE_FLAGS};

/// A step whose global has been declared in the destination.
struct Begun<'a> {
    step: &'a Step,
    copy: ValueId,
    /// What an appending partner had.
    earlier: Vec<ValueId>,
}

pub(super) fn transfer(
    ir: &mut Ir,
    pair: Pair,
    steps: &[Step],
    types: IdMap<TypeId, TypeId>,
    flags: &[Md],
) -> Result<()> {
    let mut copier = Copier::new(ir, pair.source, pair.destination);
    copier.types = types;
    copier.link(pair, steps, flags).or_else(|error| copier.abandon().and(Err(error)))
}

impl Copier<'_> {
    fn link(&mut self, pair: Pair, steps: &[Step], flags: &[Md]) -> Result<()> {
        let mut partners = Vec::new();
        for id in Vec::from_iter(self.ir.all_globals(self.from)) {
            if let Some(partner) = pair.partner(self.ir, id) {
                partners.push((id, partner));
                let seen = const_cast(self.ir, Cast::Pointer, partner, self.ir.type_of(id))?;
                self.values.insert(id, seen);
            }
        }
        let begun = steps.iter().map(|step| self.begin(step)).collect::<Result<Vec<_>>>()?;
        self.map_metadata(&reached(self.ir, pair, steps, flags), Distinct::Changed)?;

        let is_alias = |it: &&Begun<'_>| {
            self.ir
                .as_global(it.copy)
                .is_some_and(|it| matches!(it.class, GlobalClass::Alias | GlobalClass::IFunc))
        };
        let (aliases, others): (Vec<_>, Vec<_>) = begun.iter().partition(is_alias);
        others.into_iter().try_for_each(|it| self.finish(it))?;
        self.named_metadata(flags)?;
        // As in LLVM, the variables that the source names come last, in its order.
        let partners = IdMap::from_iter(partners);
        for id in Vec::from_iter(self.ir.globals(self.from, GlobalClass::Variable)) {
            let is_appending = self.ir.global(id)?.properties.linkage == Linkage::Appending;
            let mut copies =
                [self.values.get(&id), partners.get(&id)].into_iter().flatten().copied();
            let copy = copies.find(|&it| {
                self.ir.has_value(it) && self.ir.global_of(it, GlobalClass::Variable).is_ok()
            });
            copy.filter(|_| !is_appending).into_iter().for_each(|it| self.ir.move_global(it, None));
        }

        self.values.retain(|&id, _| self.ir.as_constant(id).is_none());
        let hidden = begun.iter().filter(|it| matches!(it.step.fate, Fate::Hidden));
        self.values.extend(hidden.map(|it| (it.step.global, it.copy)));
        aliases.into_iter().try_for_each(|it| self.finish(it))
    }

    fn begin<'s>(&mut self, step: &'s Step) -> Result<Begun<'s>> {
        let Step { global: id, partner, ref fate } = *step;
        let global = self.ir.global(id)?;
        let (mut shape, mut properties) =
            ((global.class, global.value_type), global.properties.clone());
        let (mut earlier, mut next, outside) = (Vec::new(), None, self.values.get(&id).copied());
        match fate {
            Fate::Declared => (shape.0, properties) = as_declaration(self.ir, global),
            Fate::Defined => {}
            Fate::Hidden => {
                properties.linkage = Linkage::Internal;
                (properties.visibility, properties.dll_storage) = Default::default();
            }
            Fate::Appended(elements) => {
                if let Some(partner) = partner.filter(|&it| self.ir.global_of(it, shape.0).is_ok())
                {
                    (earlier, next) = (elements_of(self.ir, partner)?, self.ir.links(partner).next);
                }
                let element = self.ir.types[self.ty(shape.1)].parts().next().unwrap_or(shape.1);
                let length = (earlier.len() + elements.len()) as u64;
                shape.1 = self.ir.types.get(TypeKind::Array { element, length })?;
            }
        }
        let space = |id| self.ir.types.address_space(self.ir.type_of(id));
        let vacant = partner.filter(|&it| space(it) == space(id));
        self.ir.vacate(vacant.as_slice())?;
        let is_local = properties.linkage.is_local();
        let copy = self.declare_as(id, vacant, shape, properties)?;
        self.ir.move_global(copy, next);
        match (vacant, fate) {
            // LLVM makes a new global here, and spends numbers on the clash of names.
            (Some(_), Fate::Appended(_)) => self.ir.skip_suffixes(self.to, 1),
            (Some(_), _) => self.ir.skip_suffixes(self.to, 2),
            (None, _) if !is_local => self.claim_name(id, copy)?,
            (None, _) => {}
        }
        if let Some(partner) = partner.filter(|_| vacant.is_none()) {
            let seen = const_cast(self.ir, Cast::Pointer, copy, self.ir.type_of(partner))?;
            self.ir.replace_value(partner, seen)?;
            self.ir.delete_value(partner)?;
        }
        if matches!(fate, Fate::Defined | Fate::Hidden) {
            self.declare_body(id, copy)?;
        }
        // Code still means the global that won.
        self.values.extend(outside.filter(|_| matches!(fate, Fate::Hidden)).map(|it| (id, it)));
        Ok(Begun { step, copy, earlier })
    }

    /// Gives a copy the very name of its original. A global that has it gets a number.
    fn claim_name(&mut self, id: ValueId, copy: ValueId) -> Result<()> {
        let name = self.ir.name(id).to_vec();
        match self.ir.find_global(self.to, &name).filter(|&holder| holder != copy) {
            Some(holder) => [(holder, &b""[..]), (copy, &name), (holder, &name)]
                .into_iter()
                .try_for_each(|(global, name)| self.ir.set_name(global, name)),
            None => Ok(()),
        }
    }

    fn finish(&mut self, &Begun { step, copy, ref earlier }: &Begun<'_>) -> Result<()> {
        let id = step.global;
        match &step.fate {
            Fate::Declared if keeps_attachments(self.ir, id) => self.attach(id, copy)?,
            Fate::Declared => {}
            Fate::Defined | Fate::Hidden => {
                self.define(id, copy)?;
                self.order_predecessors(id);
            }
            Fate::Appended(elements) => {
                let all = [earlier.clone(), self.each(elements.clone())?].concat();
                let content = self.ir.const_aggregate(self.ir.global(copy)?.value_type, &all)?;
                self.ir.define_operand(copy, None, content)?;
            }
        }
        allow_callbacks(self.ir, copy)
    }

    /// A list gets the nodes that it does not have yet. That of the flags comes last.
    fn named_metadata(&mut self, flags: &[Md]) -> Result<()> {
        let their_flags = self.ir.find_named(self.from, MODULE_FLAGS);
        let others = self.ir.named_lists(self.from).filter(|&it| Some(it) != their_flags);
        for list in Vec::from_iter(others.chain(their_flags)) {
            let name = self.ir.named_name(list).to_vec();
            let own = self.ir.get_or_insert_named(self.to, &name)?;
            let mut nodes = Vec::from_iter(self.ir.named_operands(list).flatten());
            let is_flags = Some(list) == their_flags;
            if is_flags {
                nodes = flags.iter().filter_map(|&flag| self.ir.graph.follow(flag)).collect();
                self.ir.clear_named(own);
            }
            let mut present = IdSet::from_iter(self.ir.named_operands(own).flatten());
            for node in nodes {
                let node = self.metadata(node)?;
                if present.insert(node) || is_flags {
                    self.ir.push_named_operand(own, node)?;
                }
            }
        }
        Ok(())
    }
}

/// Whether a global's attachments are true of a declaration of it.
fn keeps_attachments(ir: &Ir, id: ValueId) -> bool {
    ir.as_global(id).is_some_and(|it| it.class == GlobalClass::Variable || it.is_declaration())
}

/// The metadata that goes along.
fn reached(ir: &Ir, pair: Pair, steps: &[Step], flags: &[Md]) -> Reached {
    let named = ir.all_named_nodes(pair.source);
    let has_any =
        |it: &&Step| !matches!(it.fate, Fate::Declared) || keeps_attachments(ir, it.global);
    Reached::by(
        ir,
        &mut named.chain(flags.iter().filter_map(|&flag| ir.graph.follow(flag))),
        &mut steps.iter().filter(has_any).flat_map(|it| holders_in(ir, it.global)),
    )
}

/// `nocallback` says that a call never comes back into its module, which has now grown.
fn allow_callbacks(ir: &mut Ir, id: ValueId) -> Result<()> {
    let is_plain =
        ir.global_of(id, GlobalClass::Function).is_ok() && !ir.name(id).starts_with(b"llvm.");
    let calls = ir.instructions_in(id).filter(|&it| ir.as_call(it).is_some()).map(Attributed::Call);
    for holder in Vec::from_iter(calls.chain(is_plain.then_some(Attributed::Function(id)))) {
        let members = ir.attributes_at(holder, AttributeIndex::Function)?;
        let found = members
            .iter()
            .find(|&&it| ir.attributes[it].kind() == Some(AttributeKind::NO_CALLBACK));
        if let Some(&attribute) = found {
            ir.remove_attribute(holder, AttributeIndex::Function, attribute)?;
        }
    }
    Ok(())
}
