//! One function as a module of its own, for passes to run on, and the way back.
//!
//! The excerpt has what a pass on a function may look at: the globals that it names, with their
//! linkage and attributes, and the content of constants. So the work does not grow with the module,
//! and its other functions need not be finished.

use super::clone::into_new_module;
use super::copier::Copier;
use super::mapping::{Copies, Distinct, Reached, holders_in};
use super::mentions::{Mention, Mentions};
use crate::builder::debug_info::UNITS;
use crate::code::{Opcode, ValueId};
use crate::error::Result;
use crate::hash::{IdMap, IdSet};
use crate::module::{GlobalClass, Ir, MODULE_FLAGS, ModuleId, Parts};

const LISTS: [&[u8]; 2] = [MODULE_FLAGS, UNITS];

pub(crate) struct Excerpt {
    pub(crate) module: ModuleId,
    /// The copy of the function.
    pub(crate) function: ValueId,
    /// The original of each global.
    originals: IdMap<ValueId, ValueId>,
    /// The original of each node that could not be shared.
    nodes: Copies,
}

/// Whether a pass on `function` may look into a global.
fn is_whole(ir: &Ir, id: ValueId, function: ValueId) -> bool {
    ir.as_global(id).is_some_and(|global| match global.class {
        GlobalClass::Function => id == function,
        GlobalClass::Variable => global.properties.constant,
        _ => true,
    })
}

/// The function and the globals that it needs. `None` if the address of a block comes into it, or
/// the frame of another function.
fn needed_by(ir: &Ir, function: ValueId, module: ModuleId) -> Option<Vec<ValueId>> {
    let (mut mentions, mut next) = (Mentions::default(), 0);
    let (mut needed, mut seen) = (vec![function], IdSet::from_iter([function]));
    let listed = LISTS.iter().flat_map(|name| ir.named_nodes(module, name));
    listed.for_each(|node| mentions.in_metadata(ir, node));
    while let Some(&id) = needed.get(next) {
        if is_whole(ir, id, function) {
            mentions.in_definition(ir, id);
        }
        for mention in mentions.take() {
            if let Mention::Global(global) = mention {
                needed.extend(seen.insert(global).then_some(global));
            }
        }
        next += 1;
    }
    let mut users = ir.blocks(function).flat_map(|block| ir.users(block));
    let recovers = needed.iter().any(|&id| ir.name(id) == b"llvm.localrecover");
    let is_tied = recovers || mentions.has_block_address || users.any(|user| ir.is_constant(user));
    (!is_tied).then_some(needed)
}

impl Copier<'_> {
    fn excerpt(&mut self, function: ValueId, needed: &[ValueId]) -> Result<()> {
        needed.iter().try_for_each(|&id| self.declare(id, None).map(drop))?;
        self.declare_body(function, self.values[&function])?;
        let (ir, from) = (&*self.ir, self.from);
        let (whole, others): (Vec<_>, Vec<_>) =
            needed.iter().partition(|&&id| is_whole(ir, id, function));
        let lists =
            Vec::from_iter(LISTS.into_iter().filter(|it| ir.find_named(from, it).is_some()));
        let reached = Reached::by(
            ir,
            &mut lists.iter().flat_map(|name| ir.named_nodes(from, name)),
            &mut whole.iter().flat_map(|&id| holders_in(ir, id)),
        );
        self.map_metadata(&reached, Distinct::Shared)?;
        whole.into_iter().try_for_each(|id| self.define(id, self.values[&id]))?;
        self.order_predecessors(function);
        others.into_iter().try_for_each(|id| self.stand_in(id))?;
        lists.into_iter().try_for_each(|name| self.append_named(name))
    }

    /// Gives the copy of a definition some content, so that it can have its linkage.
    fn stand_in(&mut self, id: ValueId) -> Result<()> {
        let (global, copy) = (self.ir.global(id)?, self.values[&id]);
        match global.class {
            _ if global.is_declaration() => Ok(()),
            GlobalClass::Function => {
                let block = self.ir.add_block(copy, b"", None)?;
                self.ir
                    .define_instruction(None, Parts::new(Opcode::Unreachable, &[]), block)
                    .map(drop)
            }
            _ => {
                let zero = self.ir.const_null(global.value_type)?;
                self.ir.define_operand(copy, None, zero)
            }
        }
    }
}

impl Excerpt {
    /// `None` if the function cannot be taken apart from its module.
    pub(crate) fn of(ir: &mut Ir, function: ValueId) -> Result<Option<Excerpt>> {
        let from = ir.global_of(function, GlobalClass::Function)?.module;
        ir.check_all_understood(from)?;
        let Some(needed) = needed_by(ir, function, from) else { return Ok(None) };
        let (mut originals, mut nodes, mut copy) = (IdMap::default(), Copies::default(), function);
        let module = into_new_module(ir, from, &mut |copier| {
            copier.excerpt(function, &needed)?;
            copy = copier.values[&function];
            originals.extend(needed.iter().map(|&id| (copier.values[&id], id)));
            let follow = |md| copier.ir.graph.follow(md);
            nodes.extend(
                copier.nodes.iter().filter_map(|(&md, &copy)| Some((follow(copy?)?, Some(md)))),
            );
            Ok(())
        })?;
        Ok(Some(Excerpt { module, function: copy, originals, nodes }))
    }

    /// Gives the original function the code that its copy has now, and its module what that needs.
    pub(crate) fn put_back(&self, ir: &mut Ir) -> Result<()> {
        let original = self.originals[&self.function];
        ensure!(ir.has_value(original), "the function was deleted while the passes ran");
        let (to, next) = (ir.global(original)?.module, ir.links(original).next);
        ir.forget_file(to);
        super::debug_calls_to_records(ir, to)?;
        let mut copier = Copier::new(ir, self.module, to);
        copier.nodes.clone_from(&self.nodes);
        let mut fresh = vec![self.function];
        for id in Vec::from_iter(copier.ir.all_globals(self.module)) {
            match self.original_of(copier.ir, id, to)? {
                Some(original) => drop(copier.values.insert(id, original)),
                None => fresh.push(copier.declare(id, None).map(|_| id)?),
            }
        }
        copier.ir.vacate(&[original])?;
        copier.declare(self.function, Some(original))?;
        copier.ir.move_global(original, next.filter(|&next| copier.ir.has_value(next)));
        fresh.iter().try_for_each(|&id| copier.declare_body(id, copier.values[&id]))?;
        let ir = &*copier.ir;
        let mut holders = fresh.iter().flat_map(|&id| holders_in(ir, id));
        let reached = Reached::by(ir, &mut std::iter::empty(), &mut holders);
        drop(holders);
        copier.map_metadata(&reached, Distinct::Shared)?;
        fresh.iter().try_for_each(|&id| copier.define(id, copier.values[&id]))?;
        copier.order_predecessors(self.function);
        Ok(())
    }

    /// What a global of the excerpt stands for. It gets any alignment that the new code counts on.
    fn original_of(&self, ir: &mut Ir, id: ValueId, module: ModuleId) -> Result<Option<ValueId>> {
        let global = ir.global(id)?;
        let Some(&original) = self.originals.get(&id).filter(|&&it| ir.has_value(it)) else {
            return Ok(ir.find_global(module, ir.name(id)).filter(|_| global.is_declaration()));
        };
        let align = global.properties.align;
        ir.edit_properties(original, |it| it.align = align).map(|()| Some(original))
    }
}
