//! Cutting debug info down to what a backtrace needs: units, functions, files and locations.

use super::mapping::Reached;
use super::rewrite::{Rewrite, Unreached};
use super::strip::strip_variables;
use crate::dwarf::{DIEmissionFullDebug, DIEmissionLineTablesOnly};
use crate::error::Result;
use crate::graph::{Draft, Graph, Md, Storage};
use crate::hash::{IdMap, IdSet};
use crate::module::{Given, Ir, ModuleId};
use crate::schema::{Class, Field, Kind};

/// The fields that go, of the kinds that stay.
#[rustfmt::skip]
const DROPPED: [(Kind, &[Field]); 3] = [
    (Kind::CompileUnit, &[Field::Enums, Field::RetainedTypes, Field::Globals, Field::Imports, Field::Macros]),
    (Kind::Subprogram, &[
        Field::ContainingType, Field::TemplateParams, Field::Declaration, Field::RetainedNodes,
        Field::ThrownTypes, Field::Annotations, Field::TargetFuncName, Field::KeyInstructions,
    ]),
    (Kind::Location, &[Field::IsImplicitCode, Field::AtomGroup, Field::AtomRank]),
];

/// Returns whether there was anything else.
pub(crate) fn keep_line_tables(ir: &mut Ir, module: ModuleId) -> Result<bool> {
    let mut changed = strip_variables(ir, module)?;
    let nodes = Reached::by_module(ir, module).nodes;
    let signature =
        ir.node(Kind::SubroutineType, Storage::Uniqued, &[(Field::Types, Given::List(&[]))])?;
    let graph = &mut ir.graph;
    let subprograms = subprograms_of_blocks(graph, &nodes);
    let used_units = IdSet::from_iter(nodes.iter().filter_map(|&it| graph.link(it, Field::Unit)));
    let mut rewrite = Rewrite::default();
    for node in nodes {
        let new = match graph.kind(node) {
            // It stands for the types in a precompiled module.
            Kind::CompileUnit
                if graph.number(node, Field::DwoId) != 0 && !used_units.contains(&node) =>
            {
                None
            }
            Kind::CompileUnit | Kind::Subprogram | Kind::Location => {
                let draft = reduced(graph, node, signature)?;
                changed |= rewrite.edit(graph, node, &draft)?;
                continue;
            }
            Kind::LexicalBlock | Kind::LexicalBlockFile => {
                let Some(&subprogram) = subprograms.get(&node) else { continue };
                Some(flattened(graph, node, subprogram)?)
            }
            Kind::SubroutineType => Some(signature),
            Kind::File | Kind::Tuple | Kind::Expression => continue,
            _ => None,
        };
        if new != Some(node) {
            rewrite.0.insert(node, new);
            changed = true;
        }
    }
    rewrite.apply(ir, module, Unreached::Dropped).map(|()| changed)
}

fn reduced(graph: &Graph, node: Md, signature: Md) -> Result<Draft> {
    let (kind, mut draft) = (graph.kind(node), graph.draft_of(node));
    let dropped = DROPPED.iter().filter(|row| row.0 == kind).flat_map(|row| row.1);
    dropped.for_each(|&field| draft.reset(field));
    if kind == Kind::Subprogram {
        draft.put_operand(kind.row(Field::Scope)?.1, graph.link(node, Field::File));
        draft.put_operand(kind.row(Field::Type)?.1, Some(signature));
        if !graph.text(node, Field::Name).is_empty() {
            draft.reset(Field::LinkageName);
        }
    } else if draft.encoded(Field::EmissionKind) == DIEmissionFullDebug.0 {
        draft.put(kind.row(Field::EmissionKind)?.1, DIEmissionLineTablesOnly.0);
    }
    Ok(draft)
}

/// The subprogram of each block that is in one.
fn subprograms_of_blocks(graph: &Graph, nodes: &[Md]) -> IdMap<Md, Md> {
    let (mut subprograms, mut seen) = (IdMap::default(), IdSet::default());
    for &node in nodes {
        let (mut scope, mut passed) = (Some(node), Vec::new());
        while let Some(block) =
            scope.filter(|&it| graph.kind(it).is(Class::LEXICAL_BLOCK) && seen.insert(it))
        {
            passed.push(block);
            scope = graph.link(block, Field::Scope);
        }
        let known = scope.and_then(|it| subprograms.get(&it).copied());
        if let Some(subprogram) = known.or(scope.filter(|&it| graph.kind(it) == Kind::Subprogram)) {
            subprograms.extend(passed.into_iter().map(|block| (block, subprogram)));
        }
    }
    subprograms
}

/// The scope for what was in a block. Code from another file still has to say so.
fn flattened(graph: &mut Graph, block: Md, subprogram: Md) -> Result<Md> {
    let [own, outer] = [block, subprogram].map(|it| graph.link(it, Field::File));
    if own == outer || own.is_none() {
        return Ok(subprogram);
    }
    let (kind, mut draft) = (Kind::LexicalBlockFile, Draft::new(Kind::LexicalBlockFile));
    draft.put_operand(kind.row(Field::Scope)?.1, Some(subprogram));
    draft.put_operand(kind.row(Field::File)?.1, own);
    graph.node(&draft, Storage::Uniqued)
}
