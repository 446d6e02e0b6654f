//! Rewriting source paths.
//!
//! A uniqued node may serve other modules too, and one that is resolved cannot merge. So each
//! uniqued node above a changed path is made anew, from a temporary copy, which merges with any
//! node that it comes to equal. Distinct nodes are changed in place.

use super::paths::PrefixMap;
use super::snapshot::{Counterpart, Extent, Snapshot, capture};
use crate::code::ValueId;
use crate::error::Result;
use crate::graph::{Md, Storage};
use crate::hash::IdMap;
use crate::module::{Heading, Ir, ModuleId, RecordId, RecordOperand};
use crate::schema::{Field, Kind};

/// The fields that hold one whole path each. A `DIFile` has its path in two.
const PATHS: [Field; 4] =
    [Field::SplitDebugFilename, Field::Sysroot, Field::IncludePath, Field::Apinotes];

/// The new node for each old one, or the new string for each operand of a node.
type Successors = IdMap<Md, Md>;
type NewPaths = IdMap<Md, Vec<(usize, Option<Md>)>>;

/// Replaces the prefixes of a module's paths, and returns whether any changed.
pub(crate) fn remap_paths(ir: &mut Ir, module: ModuleId, map: &PrefixMap<'_>) -> Result<bool> {
    let snapshot = capture(ir, module, Extent::Defined);
    let paths = new_paths(ir, module, &snapshot, map)?;
    let (affected, holders) = affected(&snapshot, &paths);
    check_record_operands(ir, &holders)?;
    let successors = rebuild(ir, &affected, &paths)?;
    for holder in holders {
        rebind(ir, holder, &successors)?;
    }
    ir.rebind_definitions(module, &successors);
    Ok(remap_headings(ir, module, map) | !paths.is_empty())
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

fn new_paths(
    ir: &mut Ir,
    module: ModuleId,
    snapshot: &Snapshot,
    map: &PrefixMap<'_>,
) -> Result<NewPaths> {
    let mut texts = Vec::new();
    for md in snapshot.ids().filter_map(|id| snapshot[id].origin.md()) {
        let (kind, text) = (ir.graph.kind(md), |field| ir.graph.text(md, field));
        let new = match kind {
            Kind::File => {
                let new = map.file(text(Field::Directory), text(Field::Filename));
                [Field::Directory, Field::Filename].into_iter().zip(new).collect()
            }
            Kind::CompileUnit | Kind::Module => PATHS.map(|it| (it, map.path(text(it)))).into(),
            _ => Vec::new(),
        };
        let position = |field| kind.find(field)?.0.operand.map(usize::from);
        texts.extend(new.into_iter().filter_map(|(field, new)| Some((md, position(field)?, new))));
    }
    // The coverage files of a unit are plain strings in a tuple.
    for tuple in ir.named_nodes(module, b"llvm.gcov") {
        let operands = ir.graph.operands(tuple).iter().enumerate();
        let paths = operands.filter_map(|(index, &md)| Some((index, ir.graph.bytes(md?)?)));
        texts.extend(paths.map(|(index, path)| (tuple, index, map.path(path))));
    }
    let mut paths = NewPaths::default();
    for (md, index, text) in texts {
        let old = ir.graph.operands(md)[index].and_then(|old| ir.graph.bytes(old));
        if old.unwrap_or_default() != text {
            let new = (!text.is_empty()).then(|| ir.graph.string(&text)).transpose()?;
            paths.entry(md).or_default().push((index, new));
        }
    }
    Ok(paths)
}

/// The nodes that have to change, the lowest first, and what else holds any that is made anew.
fn affected(snapshot: &Snapshot, paths: &NewPaths) -> (Vec<Md>, Vec<Counterpart>) {
    let has_path = |id| snapshot[id].origin.md().is_some_and(|md| paths.contains_key(&md));
    let mut found = Vec::from_iter(snapshot.ids().filter(|&id| has_path(id)));
    let (users, mut seen, mut next) = (snapshot.users(), snapshot.table(false), 0);
    found.iter().for_each(|id| seen[id.index()] = true);
    while let Some(&id) = found.get(next) {
        next += 1;
        if snapshot.is_uniqued(id) {
            let above = users.of(id).iter().map(|&(user, _)| user);
            found.extend(above.filter(|user| !std::mem::replace(&mut seen[user.index()], true)));
        }
    }
    let origins = found.iter().map(|&id| snapshot[id].origin);
    let nodes = origins.clone().filter_map(Counterpart::md).collect();
    (nodes, origins.filter(|origin| origin.md().is_none()).collect())
}

fn operands_of_record(ir: &Ir, record: RecordId) -> Vec<(RecordOperand, Md)> {
    ir.record_operands(record).filter_map(|(operand, md)| Some((operand, md?))).collect()
}

/// Refuses, before anything changes, a record whose operands could not be set again.
fn check_record_operands(ir: &mut Ir, holders: &[Counterpart]) -> Result<()> {
    for holder in holders {
        if let &Counterpart::Record(record) = holder {
            for (operand, md) in operands_of_record(ir, record) {
                let about = |error: crate::Error| {
                    error.about(format_args!("a record's {}", operand.noun()))
                };
                if !operand.is_value() {
                    ir.set_record_operand(record, operand, md).map_err(about)?;
                }
            }
        }
    }
    Ok(())
}

fn rebuild(ir: &mut Ir, affected: &[Md], paths: &NewPaths) -> Result<Successors> {
    let (uniqued, mut in_place): (Vec<Md>, Vec<Md>) =
        affected.iter().partition(|&&md| ir.graph.storage(md) == Storage::Uniqued);
    let mut successors = Successors::default();
    for &md in &uniqued {
        successors.insert(md, ir.graph.clone_node(md)?);
    }
    for md in &uniqued {
        rewrite(ir, successors[md], paths.get(md), &successors)?;
    }
    for md in &uniqued {
        ir.graph.replace_with_uniqued(successors[md])?;
    }
    for md in uniqued {
        let new = ir.graph.follow(successors[&md]).unwrap_or(md);
        ir.graph.resolve_cycles(new);
        successors.insert(md, new);
        // A member of a type that has an identifier is the same member in any file.
        in_place.extend((new == md).then_some(md));
    }
    for md in in_place {
        if !ir.graph.is_gone(md) {
            rewrite(ir, md, paths.get(&md), &successors)?;
        }
    }
    Ok(successors)
}

fn rewrite(
    ir: &mut Ir,
    node: Md,
    paths: Option<&Vec<(usize, Option<Md>)>>,
    successors: &Successors,
) -> Result<()> {
    let operands = ir.graph.operands(node).iter().enumerate();
    let new = operands.filter_map(|(index, &old)| Some((index, Some(*successors.get(&old?)?))));
    for (index, new) in Vec::from_iter(new.chain(paths.into_iter().flatten().copied())) {
        if !ir.graph.is_gone(node) {
            ir.graph.replace_operand(node, index, new.and_then(|md| ir.graph.follow(md)))?;
        }
    }
    Ok(())
}

fn rebind(ir: &mut Ir, holder: Counterpart, successors: &Successors) -> Result<()> {
    let new = |md: Md| successors.get(&md).copied();
    match holder {
        Counterpart::Named(list) => {
            for (index, md) in Vec::from_iter(ir.named_operands(list).enumerate()) {
                md.and_then(new).map_or(Ok(()), |md| ir.set_named_operand(list, index, md))?;
            }
        }
        Counterpart::Record(record) => {
            for (operand, md) in operands_of_record(ir, record) {
                if let Some(md) = new(md).filter(|_| !operand.is_value()) {
                    ir.set_record_operand(record, operand, md)?;
                }
            }
        }
        Counterpart::Value(value) => rebind_value(ir, value, new)?,
        Counterpart::Module(_) | Counterpart::Metadata(_) => {}
    }
    Ok(())
}

fn rebind_value(ir: &mut Ir, value: ValueId, new: impl Fn(Md) -> Option<Md>) -> Result<()> {
    let is_global = ir.as_global(value).is_some();
    let attachments = Vec::from_iter(ir.attachments(value));
    ir.clear_attachments(value)?;
    for (kind, md) in attachments.into_iter().map(|(kind, md)| (kind, new(md).unwrap_or(md))) {
        match is_global {
            true => ir.add_attachment(value, kind, md)?,
            false => ir.set_attachment(value, kind, Some(md))?,
        }
    }
    for (index, md) in Vec::from_iter(ir.metadata_operands(value).enumerate()) {
        new(md).map_or(Ok(()), |md| ir.set_metadata_operand(value, index, md))?;
    }
    Ok(())
}
