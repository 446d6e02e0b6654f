//! Where a function's static variables, types and imports are listed: in its compile unit, or in
//! its own `retainedNodes`.

use super::difference::Scene;
use super::step::Step;
use crate::dwarf::DW_TAG_enumeration_type;
use crate::error::Result;
use crate::graph::{Graph, Md};
use crate::hash::IdSet;
use crate::module::Given;
use crate::schema::{Class, Field, Kind};

/// What one list loses and gains.
#[derive(Default)]
pub(super) struct Moves {
    taken: IdSet<Md>,
    brought: Vec<Md>,
}

/// The `scope` of a node, or of the variable that it describes.
fn scope_of(graph: &Graph, node: Md) -> Option<Md> {
    graph.link(graph.link(node, Field::Var).unwrap_or(node), Field::Scope)
}

/// The list of a unit that takes a node of this sort, if one does.
fn list_in_unit(graph: &Graph, node: Md) -> Option<Field> {
    match graph.kind(node) {
        Kind::GlobalVariableExpression => Some(Field::Globals),
        Kind::ImportedEntity => Some(Field::Imports),
        Kind::CompositeType if graph.tag(node) == DW_TAG_enumeration_type => Some(Field::Enums),
        kind => kind.is(Class::TYPE).then_some(Field::RetainedTypes),
    }
}

/// The nodes of a unit's list whose scope is in a function.
fn locals_in(graph: &Graph, unit: Md, list: Field) -> impl Iterator<Item = Md> {
    let is_local = move |&node: &Md| {
        list_in_unit(graph, node).is_some()
            && scope_of(graph, node).is_some_and(|scope| graph.kind(scope).is(Class::LOCAL_SCOPE))
    };
    graph.list(unit, list).iter().flatten().copied().filter(is_local)
}

const UNIT_LISTS: [Field; 3] = [Field::Globals, Field::Enums, Field::Imports];

pub(super) fn unit_lists_locals(Scene { graph, .. }: Scene<'_>, unit: Md) -> bool {
    UNIT_LISTS.into_iter().any(|list| locals_in(graph, unit, list).next().is_some())
}

pub(super) fn unit_retains_local_types(Scene { graph, .. }: Scene<'_>, unit: Md) -> bool {
    locals_in(graph, unit, Field::RetainedTypes).next().is_some()
}

pub(super) fn locals_to_functions(step: &mut Step<'_>, unit: Md) -> Result<()> {
    UNIT_LISTS.into_iter().try_for_each(|list| to_functions(step, unit, list))
}

pub(super) fn types_to_functions(step: &mut Step<'_>, unit: Md) -> Result<()> {
    to_functions(step, unit, Field::RetainedTypes)
}

fn to_functions(step: &mut Step<'_>, unit: Md, list: Field) -> Result<()> {
    let graph = &step.ir.graph;
    for node in locals_in(graph, unit, list) {
        // The bound ends a chain of scopes that goes round in a circle.
        let scopes =
            std::iter::successors(scope_of(graph, node), |&md| graph.link(md, Field::Scope));
        let function = scopes.take(step.nodes.len()).find(|&md| graph.kind(md) == Kind::Subprogram);
        let function =
            function.ok_or_else(|| misuse!("{} is in no subprogram", graph.describe(node)))?;
        step.moves.entry((unit, list)).or_default().taken.insert(node);
        step.moves.entry((function, Field::RetainedNodes)).or_default().brought.push(node);
    }
    Ok(())
}

/// The imports that a subprogram retains, or else the variables and types, each with the list of
/// a unit that would take it.
fn retained(graph: &Graph, function: Md, imports: bool) -> impl Iterator<Item = (Md, Field)> {
    let nodes = graph.list(function, Field::RetainedNodes).iter().flatten();
    let listed = nodes.filter_map(|&node| Some((node, list_in_unit(graph, node)?)));
    listed.filter(move |&(_, list)| (list == Field::Imports) == imports)
}

pub(super) fn retains<const IMPORTS: bool>(Scene { graph, .. }: Scene<'_>, function: Md) -> bool {
    retained(graph, function, IMPORTS).next().is_some()
}

pub(super) fn to_unit<const IMPORTS: bool>(step: &mut Step<'_>, function: Md) -> Result<()> {
    let graph = &step.ir.graph;
    let own = graph.link(function, Field::Unit).into_iter();
    let mut units = own.chain(step.ir.named_nodes(step.module, b"llvm.dbg.cu"));
    let unit = units.find(|&md| graph.kind(md) == Kind::CompileUnit);
    let unit =
        unit.ok_or_else(|| misuse!("there is no compile unit to move its 'retainedNodes' to"))?;
    for (node, list) in retained(graph, function, IMPORTS) {
        step.moves.entry((function, Field::RetainedNodes)).or_default().taken.insert(node);
        step.moves.entry((unit, list)).or_default().brought.push(node);
    }
    Ok(())
}

/// Gives each field a new list, since others may share the one that it has.
pub(super) fn finish_moves(step: &mut Step<'_>) -> Result<()> {
    for ((holder, field), Moves { mut taken, brought }) in std::mem::take(&mut step.moves) {
        let old = step.ir.graph.list(holder, field).iter().copied();
        let mut list = Vec::from_iter(old.chain(brought.into_iter().map(Some)));
        list.retain(|node| {
            node.is_none_or(|node| step.adaptation.keeps(node) && taken.insert(node))
        });
        step.set_field(
            holder,
            field,
            if list.is_empty() { Given::Nothing } else { Given::List(&list) },
        )?;
    }
    Ok(())
}
