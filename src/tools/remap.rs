//! Rewriting source paths.

use super::mapping::Reached;
use super::paths::PrefixMap;
use super::rewrite::{Rewrite, Unreached};
use crate::error::Result;
use crate::graph::{Graph, Md, Storage};
use crate::module::{Heading, Ir, ModuleId};
use crate::schema::{Field, Kind};

/// The fields that hold one whole path each. A `DIFile` has its path in two.
const PATHS: [Field; 4] =
    [Field::SplitDebugFilename, Field::Sysroot, Field::IncludePath, Field::Apinotes];

/// Replaces the prefixes of a module's paths, and returns whether any changed.
pub(crate) fn remap_paths(ir: &mut Ir, module: ModuleId, map: &PrefixMap<'_>) -> Result<bool> {
    let (mut rewrite, mut changed) = (Rewrite::default(), false);
    let nodes =
        Reached::by(ir, &mut Unreached::Kept.roots(ir, module), &mut std::iter::empty()).nodes;
    for node in nodes {
        changed |= remap_node(&mut ir.graph, node, map, &mut rewrite)?;
    }
    for tuple in Vec::from_iter(ir.named_nodes(module, b"llvm.gcov")) {
        changed |= remap_coverage_files(&mut ir.graph, tuple, map, &mut rewrite)?;
    }
    rewrite.apply(ir, module, Unreached::Kept)?;
    Ok(remap_headings(ir, module, map) | changed)
}

fn string(graph: &mut Graph, text: &[u8]) -> Result<Option<Md>> {
    (!text.is_empty()).then(|| graph.string(text)).transpose()
}

fn remap_node(
    graph: &mut Graph,
    node: Md,
    map: &PrefixMap<'_>,
    rewrite: &mut Rewrite,
) -> Result<bool> {
    let (kind, text) = (graph.kind(node), |field| graph.text(node, field));
    let mut paths: Vec<_> = match kind {
        Kind::File => {
            let new = map.file(text(Field::Directory), text(Field::Filename));
            [Field::Directory, Field::Filename].into_iter().zip(new).collect()
        }
        Kind::CompileUnit | Kind::Module => PATHS.map(|it| (it, map.path(text(it)))).into(),
        _ => return Ok(false),
    };
    paths.retain(|(field, path)| text(*field) != path);
    let mut draft = graph.draft_of(node);
    for (field, path) in paths {
        draft.put_operand(kind.row(field)?.1, string(graph, &path)?);
    }
    rewrite.edit(graph, node, &draft)
}

/// The coverage files of a unit are plain strings in a tuple.
fn remap_coverage_files(
    graph: &mut Graph,
    tuple: Md,
    map: &PrefixMap<'_>,
    rewrite: &mut Rewrite,
) -> Result<bool> {
    let mut operands = graph.operands(tuple).to_vec();
    for operand in &mut operands {
        if let Some(path) = operand.and_then(|md| graph.bytes(md)).map(|path| map.path(path)) {
            *operand = Some(graph.string(&path)?);
        }
    }
    let changes = graph.kind(tuple) == Kind::Tuple && operands != graph.operands(tuple);
    if changes {
        let is_distinct = graph.storage(tuple) == Storage::Distinct;
        let storage = if is_distinct { Storage::Distinct } else { Storage::Uniqued };
        rewrite.0.insert(tuple, Some(graph.tuple(&operands, storage)?));
    }
    Ok(changes)
}

fn remap_headings(ir: &mut Ir, module: ModuleId, map: &PrefixMap<'_>) -> bool {
    let remapped = |old: &[u8]| Some(map.path(old)).filter(|new| new != old);
    // A module that was read prints the identifier in its file, not the name of that file.
    let identifier = match ir.source(module) {
        Some(source) => {
            let in_file = source.identifier().map(|span| &source.text[span.range()]);
            source.new_identifier.as_deref().or(in_file).and_then(remapped)
        }
        None => remapped(&ir.module(module).identifier),
    };
    let source_file = remapped(ir.module(module).heading(Heading::SourceFilename));
    if let Some(source_file) = &source_file {
        ir.set_heading(module, Heading::SourceFilename, source_file);
    }
    if let Some(identifier) = &identifier {
        ir.set_printed_identifier(module, identifier);
    }
    source_file.or(identifier).is_some()
}
