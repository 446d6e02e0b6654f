//! Questions about the metadata of whole modules, and edits to it.

use std::io::Write;

use super::{Context, Metadata, Module, arg};
use crate::error::Result;
use crate::module::ModuleId;
use crate::schema::Class;
use crate::tools::{self, Extent, PrefixMap};
pub use crate::tools::{Coverage, FunctionCoverage, Gap, GapKind};
pub use crate::tools::{DiffAspect, DiffOptions, Difference, DifferenceKind, DifferenceValue};
pub use crate::tools::{Statistics, StatisticsSum, Tally, ViewOptions};

/// A copy of the metadata that a module reaches, to compare with another.
///
/// It does not depend on its context, so the two may come from different contexts, or from one
/// module before and after an edit.
pub struct Snapshot(tools::Snapshot);

impl Snapshot {
    /// What changed on the way from this snapshot to `new`, whatever the numbering. It is empty
    /// if the two have the same graph of metadata, held in the same places.
    ///
    /// ```
    /// let mut snapshots = Vec::new();
    /// for size in [32, 64] {
    ///     let text = format!("!n = !{{!{size}}}\n!{size} = !DIBasicType(name: \"long\", size: {size})");
    ///     let mut context = irmeta::Context::new();
    ///     let module = context.read_module("a.ll", text)?;
    ///     snapshots.push(context.snapshot(module)?);
    /// }
    /// let differences = snapshots[0].diff(&snapshots[1]);
    /// assert_eq!(differences[0].to_string(), "type long: size 32 -> 64");
    /// # Ok::<(), irmeta::Error>(())
    /// ```
    pub fn diff(&self, new: &Snapshot) -> Vec<Difference> {
        self.diff_with(new, &DiffOptions::new())
    }

    /// Like [`Snapshot::diff`], but only for what the options let count.
    pub fn diff_with(&self, new: &Snapshot, options: &DiffOptions) -> Vec<Difference> {
        self.0.diff(&new.0, options)
    }
}

impl std::fmt::Debug for Snapshot {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Snapshot").finish_non_exhaustive()
    }
}

impl Context {
    /// The module, with any debug info that was still being built finished.
    fn finished(&mut self, module: Module) -> Result<ModuleId> {
        let module = arg!(self.module_id(module));
        self.prepare_output(module).map(|()| module)
    }

    /// Copies a module's metadata for [`Snapshot::diff`].
    pub fn snapshot(&mut self, module: Module) -> Result<Snapshot> {
        let module = self.finished(module)?;
        Ok(Snapshot(crate::tools::capture(&self.ir, module, Extent::Compared)))
    }

    /// Counts and weighs a module's metadata.
    pub fn statistics(&mut self, module: Module) -> Result<Statistics> {
        let module = self.finished(module)?;
        Ok(crate::tools::statistics(&self.ir, module))
    }

    /// Finds the instructions that lack a line, and the variables that lack a value.
    pub fn coverage(&mut self, module: Module) -> Result<Coverage> {
        let module = self.finished(module)?;
        Ok(crate::tools::coverage(&self.ir, module))
    }

    /// Every node of a kind or a class that the module reaches, through records or through calls to
    /// `llvm.dbg.*`: its units, subprograms, variables or types, for instance. Each comes once.
    pub fn find_nodes(&mut self, module: Module, class: impl Into<Class>) -> Result<Vec<Metadata>> {
        let module = self.finished(module)?;
        let nodes = crate::tools::reached_nodes(&self.ir, module, class.into());
        Ok(nodes.into_iter().map(|node| self.out(node)).collect())
    }

    /// Writes the nodes that a module reaches, and the places that hold them, as `irmeta export`
    /// does. Nothing is written if it reaches a temporary.
    pub fn write_json(&mut self, module: Module, mut out: impl Write) -> Result<()> {
        let module = self.finished(module)?;
        crate::tools::write_json(&self.ir, module, &mut out)
    }

    /// Writes each node that `what` names as an indented tree, with cycles marked.
    ///
    /// `what` is a number (`!12`), a name in the source, which may be qualified or mangled, a
    /// symbol (`@main`) or named metadata (`!llvm.ident`). The numbers are those of the module's
    /// file, if it has one. Nothing is written if nothing has the name.
    pub fn write_tree(
        &mut self,
        module: Module,
        what: &[u8],
        options: &ViewOptions,
        mut out: impl Write,
    ) -> Result<()> {
        let module = self.finished(module)?;
        crate::tools::capture(&self.ir, module, Extent::Defined).write_tree(what, options, &mut out)
    }

    /// Writes a Graphviz graph of the nodes nearest to `what`, or to the module's globals and
    /// named metadata. Returns how many nodes it left out. See [`Context::write_tree`].
    pub fn write_dot(
        &mut self,
        module: Module,
        what: Option<&[u8]>,
        options: &ViewOptions,
        mut out: impl Write,
    ) -> Result<usize> {
        let module = self.finished(module)?;
        crate::tools::capture(&self.ir, module, Extent::Defined).write_dot(what, options, &mut out)
    }

    /// Removes all debug info, as `opt -strip-debug` does, and returns whether there was any.
    /// Loop hints and module flags stay.
    pub fn strip_debug_info(&mut self, module: Module) -> Result<bool> {
        let module = self.finished(module)?;
        crate::tools::strip_debug_info(&mut self.ir, module)
    }

    /// Removes the debug info that a backtrace does not need, and returns whether there was any.
    /// Units, subprograms, files and locations stay. Distinct nodes change in place.
    pub fn strip_to_line_tables(&mut self, module: Module) -> Result<bool> {
        let module = self.finished(module)?;
        crate::tools::keep_line_tables(&mut self.ir, module)
    }

    /// Merges equal cycles and equal distinct types, and returns how many nodes the module lost. No
    /// other distinct node merges. A handle from before still leads to the old node.
    pub fn remove_duplicates(&mut self, module: Module) -> Result<usize> {
        let module = self.finished(module)?;
        crate::tools::merge_duplicates(&mut self.ir, module)
    }

    /// Moves what `destination` needs of `source` into it, as LLVM's linker does, and disposes of
    /// `source`. A conflict is an error that changes neither. To get one node for each C++ type,
    /// call [`Context::use_type_map`] before reading them.
    pub fn link_modules(&mut self, destination: Module, source: Module) -> Result<()> {
        let (destination, source) =
            (arg!(self.module_id(destination)), arg!(self.module_id(source)));
        self.prepare_output(source)?;
        crate::tools::link_modules(&mut self.ir, destination, source, Some(&mut self.links))
    }

    /// Removes the attachments of one kind, such as `tbaa`, from every global and instruction.
    /// Returns whether there were any.
    pub fn strip_attachments(&mut self, module: Module, kind: &[u8]) -> Result<bool> {
        let module = self.finished(module)?;
        crate::tools::strip_attachments(&mut self.ir, module, kind)
    }

    /// Gives line 0 to every call that lacks a location in a function that has a subprogram, and
    /// returns how many there were. LLVM needs one on any call that it may come to inline.
    pub fn add_call_locations(&mut self, module: Module) -> Result<usize> {
        let module = arg!(self.module_id(module));
        crate::tools::add_call_locations(&mut self.ir, module)
    }

    /// Rewrites source paths by pairs of an old prefix and a new one, and returns whether any
    /// changed. A prefix is whole components, and the last that matches a path counts.
    ///
    /// The module's uniqued nodes above a changed path are replaced by new ones, and merge where
    /// they become equal; a handle from before still leads to the old node. Distinct nodes, and
    /// the members of a distinct type that has an `identifier`, change in place.
    pub fn remap_paths(&mut self, module: Module, prefixes: &[(&[u8], &[u8])]) -> Result<bool> {
        let map = PrefixMap::new(prefixes.iter().map(|&(old, new)| [old, new]))?;
        let module = self.finished(module)?;
        crate::tools::remap_paths(&mut self.ir, module, &map)
    }
}
