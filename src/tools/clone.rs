//! Copying a module, with the results of `LLVMCloneModule`.
//!
//! All values are made first, as a reader makes those that are used early, so that metadata and
//! operands can then be mapped in one pass each.

use std::sync::Arc;

use super::clone_metadata::{AtomGroups, Copies, Reached};
use crate::code::{Constant, Detail, ValueId};
use crate::error::Result;
use crate::graph::Md;
use crate::hash::IdMap;
use crate::module::{Extra, Group, Heading, Ir, Item, KindId, ModuleId};
use crate::module::{Parts, Source, Span, TypeDefinition};
use crate::schema::Kind;

struct Cloner<'a> {
    ir: &'a mut Ir,
    old: ModuleId,
    new: ModuleId,
    /// The copy of each global, local and constant. What is not here serves both modules.
    values: IdMap<ValueId, ValueId>,
    nodes: Copies,
    atoms: AtomGroups,
    /// Whether something was met whose syntax is not known.
    met_opaque: bool,
}

/// A copy of a module in the same context, which prints from its structure.
///
/// Distinct nodes are copied, and so are the nodes that reach one, or a value of the module.
pub(crate) fn clone_module(ir: &mut Ir, module: ModuleId) -> Result<ModuleId> {
    let identifier = ir.module(module).identifier.clone();
    let new = ir.create_module(&identifier)?;
    let (values, nodes, atoms) = Default::default();
    let mut cloner = Cloner { ir, old: module, new, values, nodes, atoms, met_opaque: false };
    if let Err(error) = cloner.module() {
        let is_loose =
            |&id: &ValueId| cloner.ir.as_instruction(id).is_some_and(|it| it.block.is_none());
        let loose = cloner.values.values().copied().filter(is_loose).collect();
        ir.discard_forward(loose)?;
        return ir.dispose_module(new).and(Err(error));
    }
    Ok(new)
}

impl Cloner<'_> {
    fn module(&mut self) -> Result<()> {
        let globals = Vec::from_iter(self.ir.all_globals(self.old));
        globals.iter().try_for_each(|&global| self.declare(global))?;
        let reached = Reached::by(self.ir, self.old);
        for &wrapper in &reached.wrappers {
            if let Some(value) = self.ir.value_in(wrapper) {
                let copy = self.value(value)?;
                self.nodes.insert(wrapper, self.ir.wrap_value(copy)?);
            }
        }
        self.atoms = AtomGroups::after(self.ir, &reached);
        reached.copy(self.ir, &mut self.nodes)?;
        globals.iter().try_for_each(|&global| self.define(global))?;
        for list in Vec::from_iter(self.ir.named_lists(self.old)) {
            let name = self.ir.named_name(list).to_vec();
            let copy = self.ir.get_or_insert_named(self.new, &name)?;
            for node in Vec::from_iter(self.ir.named_operands(list).flatten()) {
                let node = self.metadata(node)?;
                self.ir.push_named_operand(copy, node)?;
            }
        }
        self.keep_definitions()?;
        self.settings();
        Ok(())
    }

    fn settings(&mut self) {
        use Heading::{DataLayout, InlineAsm, SourceFilename, Triple};
        let (ir, new) = (&mut *self.ir, self.new);
        for heading in [SourceFilename, DataLayout, Triple, InlineAsm] {
            let text = ir.module(self.old).heading(heading).to_vec();
            ir.set_heading(new, heading, &text);
        }
        ir.set_keep_numbers(new, ir.module(self.old).keep_numbers);
        ir.set_llvm_version(new, ir.module(self.old).llvm_version);
        if let Some(refusal) = ir.module(self.old).refusal.clone() {
            ir.mark_refused(new, &refusal);
        }
    }

    fn name(&mut self, old: ValueId, new: ValueId) {
        if self.ir.has_name(old) {
            let name = self.ir.name(old).to_vec();
            self.ir.name_as_read(new, &name);
        }
    }

    /// Makes a global with its arguments and its blocks, and a stand-in for each instruction.
    fn declare(&mut self, id: ValueId) -> Result<()> {
        let global = self.ir.global(id)?;
        let (shape, mut properties) =
            ((global.class, global.value_type), global.properties.clone());
        let arguments = global.arguments.clone();
        if let Some(comdat) = &mut properties.comdat {
            let (name, selection) =
                (self.ir.comdat_name(*comdat).to_vec(), self.ir.selection(*comdat));
            *comdat = self.ir.get_or_insert_comdat(self.new, &name)?;
            self.ir.set_selection(*comdat, selection);
        }
        let copy = self.ir.forward_global(self.new, self.ir.type_of(id))?;
        let parameters = Vec::from_iter(arguments.iter().map(|&it| self.ir.type_of(it)));
        self.ir.define_global(copy, shape, properties, &parameters)?;
        let copies = self.ir.global(copy)?.arguments.clone();
        for (old, new) in arguments.into_iter().zip(copies).chain([(id, copy)]) {
            self.name(old, new);
            self.values.insert(old, new);
        }
        for block in Vec::from_iter(self.ir.blocks(id)) {
            let new = self.ir.create_block(b"")?;
            self.ir.define_block(copy, new);
            self.name(block, new);
            self.values.insert(block, new);
        }
        for instruction in Vec::from_iter(self.ir.instructions_in(id)) {
            self.values.insert(instruction, self.ir.forward_local(self.ir.type_of(instruction))?);
        }
        Ok(())
    }

    /// What stands for a value in the copy. Constants nest only so deep, so this may recurse.
    fn value(&mut self, id: ValueId) -> Result<ValueId> {
        if let Some(md) = self.ir.metadata_in(id) {
            let md = self.metadata(md)?;
            return self.ir.metadata_as_value(Some(md));
        }
        if let Some(&copy) = self.values.get(&id) {
            return Ok(copy);
        }
        let constant = self.ir.as_constant(id);
        self.met_opaque |= matches!(constant, Some(Constant::Opaque(_)));
        let Some(constant) = constant.filter(|_| !id.is_permanent()).cloned() else {
            return Ok(id);
        };
        let operands = self.each(self.ir.operands(id).to_vec())?;
        let copy = self.ir.intern_constant(self.ir.type_of(id), constant, &operands)?;
        self.values.insert(id, copy);
        Ok(copy)
    }

    fn each(&mut self, mut values: Vec<ValueId>) -> Result<Vec<ValueId>> {
        for value in &mut values {
            *value = self.value(*value)?;
        }
        Ok(values)
    }

    fn metadata(&mut self, md: Md) -> Result<Md> {
        let copy = |md: Md| self.nodes.get(&md).and_then(|&copy| self.ir.graph.follow(copy));
        if self.ir.graph.kind(md) != Kind::ArgList {
            return Ok(copy(md).unwrap_or(md));
        }
        let values = self.ir.graph.operands(md).iter().map(|&it| it.and_then(copy).or(it));
        let values = Vec::from_iter(values);
        self.ir.graph.arg_list(&values)
    }

    /// Gives a global's copy its operands, its attachments and its code.
    fn define(&mut self, id: ValueId) -> Result<()> {
        let copy = self.values[&id];
        if let Some(opaque) = self.ir.opaque(id).cloned() {
            let operands = self.each(self.ir.operands(id).to_vec())?;
            self.ir.make_opaque(copy, opaque, &operands)?;
            self.met_opaque = true;
        }
        let extras = Extra::ALL.map(|(_, extra)| (Some(extra), self.ir.extra(id, extra)));
        for (extra, value) in extras.into_iter().chain([(None, self.ir.content(id))]) {
            if let Some(value) = value.map(|value| self.value(value)).transpose()? {
                self.ir.define_operand(copy, extra, value)?;
            }
        }
        for (kind, node) in Vec::from_iter(self.ir.attachments(id)) {
            let node = self.metadata(node)?;
            self.ir.add_attachment(copy, kind, node)?;
        }
        for block in Vec::from_iter(self.ir.blocks(id)) {
            for instruction in Vec::from_iter(self.ir.instructions(block)) {
                self.instruction(instruction, self.values[&block])?;
            }
            self.records(block)?;
        }
        Ok(())
    }

    fn instruction(&mut self, id: ValueId, block: ValueId) -> Result<()> {
        let (mut operator, copy) = (self.ir.instruction(id)?.operator, self.values[&id]);
        let operands = self.each(self.ir.operands(id).to_vec())?;
        let companions = self.each(self.ir.companions(id).to_vec())?;
        if let Some(opaque) = self.ir.opaque(id).cloned() {
            (operator, self.met_opaque) = (self.ir.opaque_operator(opaque)?, true);
        } else if let Detail::Room(room) = &mut operator.detail {
            *room = operands.len() as u32;
        }
        let (ty, operands, companions) = (self.ir.type_of(id), &operands[..], &companions[..]);
        self.ir.define_instruction(
            Some(copy),
            Parts { operator, ty, operands, companions },
            block,
        )?;
        // That turned its early uses around, as only reading does in LLVM.
        let places = Vec::from_iter((0..self.ir.uses(copy).count() as u32).rev());
        if places.len() > 1 {
            self.ir.order_uses(copy, &places);
        }
        self.name(id, copy);
        for (kind, node) in Vec::from_iter(self.ir.attachments(id)) {
            let mut new = self.metadata(node)?;
            if kind == KindId::DBG {
                new = self.atoms.location(self.ir, node, new)?;
            }
            self.ir.set_attachment(copy, kind, Some(new))?;
        }
        self.records(id)
    }

    fn records(&mut self, owner: ValueId) -> Result<()> {
        for record in Vec::from_iter(self.ir.records_of(owner)) {
            let mut operands = Vec::new();
            for (_, md) in Vec::from_iter(self.ir.record_operands(record)) {
                operands.push(match md {
                    Some(md) => self.metadata(md)?,
                    None => self.deleted_node()?,
                });
            }
            let kind = self.ir.record(record).kind;
            self.ir.add_record_unchecked(self.values[&owner], kind, &operands, Span::default())?;
        }
        Ok(())
    }

    /// What a record holds once its temporary has been deleted.
    fn deleted_node(&mut self) -> Result<Md> {
        let node = self.ir.graph.empty_temporary()?;
        self.ir.graph.delete_temporary(node).map(|()| node)
    }

    /// Text whose syntax is not known names the structs, the comdats and the attribute groups of
    /// its file. So the copy of such a module gets a file that has just those.
    fn keep_definitions(&mut self) -> Result<()> {
        let needed = |source: &&Source| self.met_opaque || !source.unknown_syntax.is_empty();
        let Some(old) = self.ir.source(self.old).filter(needed) else { return Ok(()) };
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
            let copy = self.ir.get_or_insert_comdat(self.new, &name)?;
            self.ir.set_selection(copy, self.ir.selection(comdat));
            new.items.push(Item::Comdat(copy, selection, span));
        }
        let defined = (0..new.groups.len()).filter(|&index| !new.groups[index].span.is_empty());
        new.items.extend(defined.map(Item::Group));
        self.ir.set_source(self.new, new);
        Ok(())
    }
}
