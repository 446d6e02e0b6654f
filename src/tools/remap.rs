//! Rewriting source paths.
//!
//! A uniqued node may serve other modules too, and one that is resolved cannot merge. So each
//! uniqued node above a changed path is made anew, from a temporary copy, which merges with any
//! node that it comes to equal. Distinct nodes are changed in place.

use super::paths::PrefixMap;
use super::snapshot::{Origin, Scope, Snapshot};
use crate::error::Result;
use crate::graph::{Md, Storage};
use crate::hash::IdMap;
use crate::module::{Heading, Ir, ModuleId, RecordId, RecordOperand, Terminated, ValueId};
use crate::schema::{Field, Kind};

/// The fields that hold one whole path each. A `DIFile` has its path in two.
const PATHS: [Field; 4] =
    [Field::SplitDebugFilename, Field::Sysroot, Field::IncludePath, Field::Apinotes];

/// The new node for each old one, or the new string for each operand of a node.
type Successors = IdMap<Md, Md>;
type NewPaths = IdMap<Md, Vec<(usize, Option<Md>)>>;

impl Ir {
    /// Replaces the prefixes of a module's paths, and returns whether any changed.
    pub(crate) fn remap_paths(&mut self, module: ModuleId, map: &PrefixMap<'_>) -> Result<bool> {
        let snapshot = self.capture(module, Scope::Defined);
        let paths = self.new_paths(module, &snapshot, map)?;
        let (affected, holders) = self.affected(&snapshot, &paths);
        self.check_record_operands(&holders)?;
        let successors = self.rebuild(&affected, &paths)?;
        for holder in holders {
            self.rebind(holder, &successors)?;
        }
        if let Some(source) = &mut self.modules[module].source {
            for definition in &mut source.definitions {
                let new = self.graph.follow(definition.node).and_then(|md| successors.get(&md));
                definition.node = new.copied().unwrap_or(definition.node);
            }
        }
        self.settle()?;
        Ok(self.remap_headings(module, map) | !paths.is_empty())
    }

    fn remap_headings(&mut self, module: ModuleId, map: &PrefixMap<'_>) -> bool {
        let module = &mut self.modules[module];
        let source_file = map.path(module.heading(Heading::SourceFilename));
        let mut changed = source_file != module.heading(Heading::SourceFilename);
        if changed {
            module.set_heading(Heading::SourceFilename, &source_file);
        }
        let mut remapped = |old: &[u8]| {
            let new = Some(map.path(old)).filter(|new| new != old)?;
            changed = true;
            Some(new)
        };
        // A module that was read prints the identifier in its file, not the name of that file.
        if let Some(source) = &mut module.source {
            let in_file = source.identifier().map(|span| &source.text[span.range()]);
            let new = source.new_identifier.as_deref().or(in_file).and_then(remapped);
            source.new_identifier = new.or(source.new_identifier.take());
        } else if let Some(new) = remapped(&module.identifier) {
            module.identifier = Terminated::new(&new);
        }
        changed
    }

    fn new_paths(
        &mut self,
        module: ModuleId,
        snapshot: &Snapshot,
        map: &PrefixMap<'_>,
    ) -> Result<NewPaths> {
        let mut texts = Vec::new();
        for md in snapshot.ids().filter_map(|id| snapshot[id].origin.md()) {
            let (kind, text) = (self.graph.kind(md), |field| self.graph.text(md, field));
            let new = match kind {
                Kind::File => {
                    let new = map.file(text(Field::Directory), text(Field::Filename));
                    [Field::Directory, Field::Filename].into_iter().zip(new).collect()
                }
                Kind::CompileUnit | Kind::Module => PATHS.map(|it| (it, map.path(text(it)))).into(),
                _ => Vec::new(),
            };
            let position = |field| kind.find(field)?.0.operand.map(usize::from);
            texts.extend(
                new.into_iter().filter_map(|(field, new)| Some((md, position(field)?, new))),
            );
        }
        // The coverage files of a unit are plain strings in a tuple.
        for tuple in self.named_nodes(module, b"llvm.gcov") {
            let operands = self.graph.operands(tuple).iter().enumerate();
            let paths = operands.filter_map(|(index, &md)| Some((index, self.graph.bytes(md?)?)));
            texts.extend(paths.map(|(index, path)| (tuple, index, map.path(path))));
        }
        let mut paths = NewPaths::default();
        for (md, index, text) in texts {
            let old = self.graph.operands(md)[index].and_then(|old| self.graph.bytes(old));
            if old.unwrap_or_default() != text {
                let new = (!text.is_empty()).then(|| self.graph.string(&text)).transpose()?;
                paths.entry(md).or_default().push((index, new));
            }
        }
        Ok(paths)
    }

    /// The nodes that have to change, the lowest first, and what else holds any that is made anew.
    fn affected(&self, snapshot: &Snapshot, paths: &NewPaths) -> (Vec<Md>, Vec<Origin>) {
        let has_path = |id| snapshot[id].origin.md().is_some_and(|md| paths.contains_key(&md));
        let mut found = Vec::from_iter(snapshot.ids().filter(|&id| has_path(id)));
        let (users, mut seen, mut next) = (snapshot.users(), snapshot.table(false), 0);
        found.iter().for_each(|id| seen[id.index()] = true);
        while let Some(&id) = found.get(next) {
            next += 1;
            if snapshot.is_uniqued(id) {
                let above = users.of(id).iter().map(|&(user, _)| user);
                found
                    .extend(above.filter(|user| !std::mem::replace(&mut seen[user.index()], true)));
            }
        }
        let origins = found.iter().map(|&id| snapshot[id].origin);
        let nodes = origins.clone().filter_map(Origin::md).collect();
        (nodes, origins.filter(|origin| origin.md().is_none()).collect())
    }

    fn operands_of_record(&self, record: RecordId) -> Vec<(RecordOperand, Md)> {
        self.record_operands(record).filter_map(|(operand, md)| Some((operand, md?))).collect()
    }

    /// Refuses, before anything changes, a record whose operands could not be set again.
    fn check_record_operands(&mut self, holders: &[Origin]) -> Result<()> {
        for holder in holders {
            if let &Origin::Record(record) = holder {
                for (operand, md) in self.operands_of_record(record) {
                    let about = |error: crate::Error| {
                        error.about(format_args!("a record's {}", operand.noun()))
                    };
                    if !operand.is_value() {
                        self.set_record_operand(record, operand, md).map_err(about)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn rebuild(&mut self, affected: &[Md], paths: &NewPaths) -> Result<Successors> {
        let (uniqued, mut in_place): (Vec<Md>, Vec<Md>) =
            affected.iter().partition(|&&md| self.graph.storage(md) == Storage::Uniqued);
        let mut successors = Successors::default();
        for &md in &uniqued {
            successors.insert(md, self.graph.clone_node(md)?);
        }
        for md in &uniqued {
            self.rewrite(successors[md], paths.get(md), &successors)?;
        }
        for md in &uniqued {
            self.graph.replace_with_uniqued(successors[md])?;
        }
        for md in uniqued {
            let new = self.graph.follow(successors[&md]).unwrap_or(md);
            self.graph.resolve_cycles(new);
            successors.insert(md, new);
            // A member of a type that has an identifier is the same member in any file.
            in_place.extend((new == md).then_some(md));
        }
        for md in in_place {
            if !self.graph.is_gone(md) {
                self.rewrite(md, paths.get(&md), &successors)?;
            }
        }
        Ok(successors)
    }

    fn rewrite(
        &mut self,
        node: Md,
        paths: Option<&Vec<(usize, Option<Md>)>>,
        successors: &Successors,
    ) -> Result<()> {
        let operands = self.graph.operands(node).iter().enumerate();
        let new = operands.filter_map(|(index, &old)| Some((index, Some(*successors.get(&old?)?))));
        for (index, new) in Vec::from_iter(new.chain(paths.into_iter().flatten().copied())) {
            if !self.graph.is_gone(node) {
                self.graph.replace_operand(
                    node,
                    index,
                    new.and_then(|md| self.graph.follow(md)),
                )?;
            }
        }
        Ok(())
    }

    fn rebind(&mut self, holder: Origin, successors: &Successors) -> Result<()> {
        let new = |md: Md| successors.get(&md).copied();
        match holder {
            Origin::Named(list) => {
                for (index, md) in Vec::from_iter(self.named_operands(list).enumerate()) {
                    md.and_then(new)
                        .map_or(Ok(()), |md| self.set_named_operand(list, index, md))?;
                }
            }
            Origin::Record(record) => {
                for (operand, md) in self.operands_of_record(record) {
                    if let Some(md) = new(md).filter(|_| !operand.is_value()) {
                        self.set_record_operand(record, operand, md)?;
                    }
                }
            }
            Origin::Value(value) => self.rebind_value(value, new)?,
            Origin::Module(_) | Origin::Metadata(_) => {}
        }
        Ok(())
    }

    fn rebind_value(&mut self, value: ValueId, new: impl Fn(Md) -> Option<Md>) -> Result<()> {
        let is_global = self.as_global(value).is_some();
        let attachments = Vec::from_iter(self.attachments(value));
        self.clear_attachments(value)?;
        for (kind, md) in attachments.into_iter().map(|(kind, md)| (kind, new(md).unwrap_or(md))) {
            match is_global {
                true => self.add_attachment(value, kind, md)?,
                false => self.set_attachment(value, kind, Some(md))?,
            }
        }
        for (index, md) in Vec::from_iter(self.metadata_operands(value).enumerate()) {
            new(md).map_or(Ok(()), |md| self.set_metadata_operand(value, index, md))?;
        }
        Ok(())
    }
}
