//! Copying a module, with the results of `LLVMCloneModule`.

use std::sync::Arc;

use super::atom_groups::AtomGroups;
use super::copier::Copier;
use super::mapping::{Distinct, Reached};
use crate::error::Result;
use crate::module::{Group, Heading, Ir, Item, ModuleId, Source, Span, TypeDefinition};

/// A copy of a module in the same context, which prints from its structure.
///
/// Distinct nodes are copied, and so are the nodes that reach one, or a value of the module.
pub(crate) fn clone_module(ir: &mut Ir, module: ModuleId) -> Result<ModuleId> {
    into_new_module(ir, module, &mut |copier| copier.everything())
}

/// A module with the settings of `from` and what `fill` copies. A failure leaves nothing of it.
pub(super) fn into_new_module(
    ir: &mut Ir,
    from: ModuleId,
    fill: &mut dyn FnMut(&mut Copier<'_>) -> Result<()>,
) -> Result<ModuleId> {
    let identifier = ir.module(from).identifier.clone();
    let new = ir.create_module(&identifier)?;
    let mut copier = Copier::new(ir, from, new);
    if let Err(error) = fill(&mut copier) {
        copier.abandon()?;
        return ir.dispose_module(new).and(Err(error));
    }
    copier.settings();
    Ok(new)
}

impl Copier<'_> {
    fn everything(&mut self) -> Result<()> {
        let globals = Vec::from_iter(self.ir.all_globals(self.from));
        for &global in &globals {
            let copy = self.declare(global, None)?;
            self.declare_body(global, copy)?;
        }
        let reached = Reached::by_module(self.ir, self.from);
        self.atoms = Some(AtomGroups::after(self.ir, &reached));
        self.map_metadata(&reached, Distinct::Copied)?;
        globals.iter().try_for_each(|&global| self.define(global, self.values[&global]))?;
        for list in Vec::from_iter(self.ir.named_lists(self.from)) {
            let name = self.ir.named_name(list).to_vec();
            self.append_named(&name)?;
        }
        self.keep_definitions()
    }

    fn settings(&mut self) {
        use Heading::{DataLayout, InlineAsm, SourceFilename, Triple};
        let (ir, new) = (&mut *self.ir, self.to);
        for heading in [SourceFilename, DataLayout, Triple, InlineAsm] {
            let text = ir.module(self.from).heading(heading).to_vec();
            ir.set_heading(new, heading, &text);
        }
        ir.set_keep_numbers(new, ir.module(self.from).keep_numbers);
        ir.set_llvm_version(new, ir.module(self.from).llvm_version);
        if let Some(refusal) = ir.module(self.from).refusal.clone() {
            ir.mark_refused(new, &refusal);
        }
    }

    /// Text whose syntax is not known names the structs, the comdats and the attribute groups of
    /// its file. So the copy of such a module gets a file that has just those.
    fn keep_definitions(&mut self) -> Result<()> {
        let needed = |source: &&Source| self.met_opaque || !source.unknown_syntax.is_empty();
        let Some(old) = self.ir.source(self.from).filter(needed) else { return Ok(()) };
        let (mut new, mut text) =
            (Source::new(self.ir, old.name.clone(), Arc::default()), Vec::new());
        let mut keep = |span: Span, starts_paragraph: bool| {
            text.extend(starts_paragraph.then_some(b'\n'));
            let start = text.len();
            text.extend(old.text[span.range()].iter().chain(b"\n"));
            Span::new(start, text.len() - 1)
        };
        for (index, definition) in old.types.iter().enumerate() {
            let span = keep(definition.span, index == 0);
            new.types.push(TypeDefinition { span, ..definition.clone() });
            new.items.push(Item::Type(index));
        }
        let mut comdats = Vec::new();
        for item in &old.items {
            if let Item::Comdat(comdat, selection, span) = *item {
                comdats.push((comdat, selection, keep(span, true)));
            }
        }
        for (index, &group) in old.groups.iter().enumerate() {
            let span =
                if group.span.is_empty() { group.span } else { keep(group.span, index == 0) };
            new.groups.push(Group { span, ..group });
        }
        (new.text, new.has_debug_calls) = (text.into(), old.has_debug_calls);
        for (comdat, selection, span) in comdats {
            let name = self.ir.comdat_name(comdat).to_vec();
            let copy = self.ir.get_or_insert_comdat(self.to, &name)?;
            self.ir.set_selection(copy, self.ir.selection(comdat));
            new.items.push(Item::Comdat(copy, selection, span));
        }
        let defined = (0..new.groups.len()).filter(|&index| !new.groups[index].span.is_empty());
        new.items.extend(defined.map(Item::Group));
        self.ir.set_source(self.to, new);
        Ok(())
    }
}
