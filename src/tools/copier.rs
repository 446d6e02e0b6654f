//! Copying globals and their code into another module of the context.
//!
//! All values are made first, as a reader makes those that are used early, so that metadata and
//! operands can then be mapped in one pass each. So a caller [declares](Copier::declare) every
//! global, [maps the metadata](Copier::map_metadata), and then [defines](Copier::define) them.

use super::atom_groups::AtomGroups;
use super::mapping::{Copies, Distinct, Reached};
use crate::code::{Attribute, AttributeList, Constant, Detail, Properties, TypeId, ValueId};
use crate::error::{ErrorKind, Result};
use crate::graph::Md;
use crate::hash::IdMap;
use crate::module::{Extra, GlobalClass, Ir, KindId, ModuleId, Parts, Span};
use crate::schema::Kind;

pub(super) struct Copier<'a> {
    pub(super) ir: &'a mut Ir,
    pub(super) from: ModuleId,
    pub(super) to: ModuleId,
    /// What stands for each global, local and constant. What is not here serves both modules.
    pub(super) values: IdMap<ValueId, ValueId>,
    pub(super) nodes: Copies,
    /// The types that change. Whatever holds one is here too.
    pub(super) types: IdMap<TypeId, TypeId>,
    /// Present if the original code stays beside its copy.
    pub(super) atoms: Option<AtomGroups>,
    /// Whether something was met whose syntax is not known.
    pub(super) met_opaque: bool,
}

impl<'a> Copier<'a> {
    pub(super) fn new(ir: &'a mut Ir, from: ModuleId, to: ModuleId) -> Self {
        let (values, nodes, types) = Default::default();
        Copier { ir, from, to, values, nodes, types, atoms: None, met_opaque: false }
    }

    /// Frees the stand-ins that a failure has left.
    pub(super) fn abandon(self) -> Result<()> {
        let is_loose =
            |&id: &ValueId| self.ir.as_instruction(id).is_some_and(|it| it.block.is_none());
        let loose = self.values.values().copied().filter(is_loose).collect();
        self.ir.discard_forward(loose)
    }

    fn name(&mut self, old: ValueId, new: ValueId) {
        if self.ir.has_name(old) && !self.ir.has_name(new) {
            let name = self.ir.name(old).to_vec();
            self.ir.name_as_read(new, &name);
        }
    }

    #[inline]
    pub(super) fn ty(&self, ty: TypeId) -> TypeId {
        if self.types.is_empty() { ty } else { self.types.get(&ty).copied().unwrap_or(ty) }
    }

    fn attributes(&mut self, list: AttributeList) -> AttributeList {
        if self.types.is_empty() {
            return list;
        }
        let mut sets = self.ir.attributes.sets(list).to_vec();
        for set in &mut sets {
            let mut members = self.ir.attributes.members(*set).to_vec();
            for member in &mut members {
                if let Attribute::Type(kind, ty) = self.ir.attributes[*member] {
                    *member = self.ir.attributes.intern(&Attribute::Type(kind, self.ty(ty)));
                }
            }
            *set = self.ir.attributes.set(&mut members);
        }
        self.ir.attributes.list(&sets)
    }

    fn detail(&mut self, detail: Detail) -> Detail {
        match (detail, self.ir.details.call(detail).filter(|_| !self.types.is_empty()).cloned()) {
            (Detail::Address(ty), _) => Detail::Address(self.ty(ty)),
            (Detail::Allocation(ty, align), _) => Detail::Allocation(self.ty(ty), align),
            (_, Some(mut call)) => {
                (call.signature, call.attributes) =
                    (self.ty(call.signature), self.attributes(call.attributes));
                self.ir.details.of_call(&call)
            }
            _ => detail,
        }
    }

    /// Makes a global like `id`, with its arguments: a new one, or one that is `vacant`.
    pub(super) fn declare(&mut self, id: ValueId, vacant: Option<ValueId>) -> Result<ValueId> {
        let global = self.ir.global(id)?;
        self.declare_as(id, vacant, (global.class, global.value_type), global.properties.clone())
    }

    /// Likewise, but of another shape or with other properties.
    pub(super) fn declare_as(
        &mut self,
        id: ValueId,
        vacant: Option<ValueId>,
        (class, value_type): (GlobalClass, TypeId),
        mut properties: Properties,
    ) -> Result<ValueId> {
        if let Some(comdat) = &mut properties.comdat {
            let (name, selection) =
                (self.ir.comdat_name(*comdat).to_vec(), self.ir.selection(*comdat));
            *comdat = self.ir.get_or_insert_comdat(self.to, &name)?;
            self.ir.set_selection(*comdat, selection);
        }
        properties.attributes = self.attributes(properties.attributes);
        let original = self.ir.global(id)?;
        let parameters = match class == GlobalClass::Function && original.class != class {
            true => self.ir.types.signature(self.ty(value_type))?.1.to_vec(),
            false => original.arguments.iter().map(|&it| self.ty(self.ir.type_of(it))).collect(),
        };
        let copy = match vacant {
            Some(vacant) => vacant,
            None => self.ir.forward_global(self.to, self.ir.type_of(id))?,
        };
        self.ir.define_global(copy, (class, self.ty(value_type)), properties, &parameters)?;
        self.name(id, copy);
        self.values.insert(id, copy);
        Ok(copy)
    }

    /// Makes the blocks of a function's copy, and a stand-in for each instruction.
    pub(super) fn declare_body(&mut self, id: ValueId, copy: ValueId) -> Result<()> {
        let [old, new] = [id, copy].map(|it| self.ir.global(it).map(|it| it.arguments.clone()));
        for (old, new) in old?.into_iter().zip(new?) {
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
            let ty = self.ty(self.ir.type_of(instruction));
            self.values.insert(instruction, self.ir.forward_local(ty)?);
        }
        Ok(())
    }

    /// Copies the metadata that the modules cannot share. A value that is left behind is null there.
    pub(super) fn map_metadata(&mut self, reached: &Reached, distinct: Distinct) -> Result<()> {
        for &wrapper in &reached.wrappers {
            let copy = match self.ir.value_in(wrapper).map(|value| self.value(value)) {
                Some(Ok(copy)) => Some(self.ir.wrap_value(copy)?),
                Some(Err(error)) if error.kind() == ErrorKind::Limit => return Err(error),
                _ => None,
            };
            self.nodes.insert(wrapper, copy);
        }
        reached.copy(self.ir, &mut self.nodes, distinct)
    }

    /// What stands for a value in the copy. Constants nest only so deep, so this may recurse.
    pub(super) fn value(&mut self, id: ValueId) -> Result<ValueId> {
        if let Some(md) = self.ir.metadata_in(id) {
            let md = self.metadata(md)?;
            return self.ir.metadata_as_value(Some(md));
        }
        if let Some(&copy) = self.values.get(&id) {
            return Ok(copy);
        }
        let Some(constant) = self.ir.as_constant(id) else {
            let is_foreign = self.ir.module_of(id) != Some(self.from);
            ensure!(is_foreign, "{} is needed, and is left behind", self.ir.describe_value(id));
            return Ok(id);
        };
        self.met_opaque |= matches!(constant, Constant::Opaque(_));
        let ty = self.ty(self.ir.type_of(id));
        let stays = self.types.is_empty() || constant.is_data() && ty == self.ir.type_of(id);
        if id.is_permanent() && stays {
            return Ok(id);
        }
        let mut constant = constant.clone();
        match &mut constant {
            Constant::Expression(it) => it.operator.detail = self.detail(it.operator.detail),
            Constant::InlineAsm(it) => it.signature = self.ty(it.signature),
            _ => {}
        }
        let operands = self.each(self.ir.operands(id).to_vec())?;
        let copy = self.ir.intern_constant(ty, constant, &operands)?;
        self.values.insert(id, copy);
        Ok(copy)
    }

    pub(super) fn each(&mut self, mut values: Vec<ValueId>) -> Result<Vec<ValueId>> {
        for value in &mut values {
            *value = self.value(*value)?;
        }
        Ok(values)
    }

    pub(super) fn metadata(&mut self, md: Md) -> Result<Md> {
        let copy = |md: Md| self.ir.graph.follow((*self.nodes.get(&md)?)?);
        if self.ir.graph.kind(md) != Kind::ArgList {
            return Ok(copy(md).unwrap_or(md));
        }
        let values = self.ir.graph.operands(md).iter().map(|&it| it.and_then(copy).or(it));
        let values = Vec::from_iter(values);
        self.ir.graph.arg_list(&values)
    }

    /// Adds the nodes of the named list `name` to that of the other module.
    pub(super) fn append_named(&mut self, name: &[u8]) -> Result<()> {
        let copy = self.ir.get_or_insert_named(self.to, name)?;
        for node in Vec::from_iter(self.ir.named_nodes(self.from, name)) {
            let node = self.metadata(node)?;
            self.ir.push_named_operand(copy, node)?;
        }
        Ok(())
    }

    /// Gives a global's copy its attachments.
    pub(super) fn attach(&mut self, id: ValueId, copy: ValueId) -> Result<()> {
        for (kind, node) in Vec::from_iter(self.ir.attachments(id)) {
            let node = self.metadata(node)?;
            self.ir.add_attachment(copy, kind, node)?;
        }
        Ok(())
    }

    /// Gives a global's copy its operands, its attachments and its code.
    pub(super) fn define(&mut self, id: ValueId, copy: ValueId) -> Result<()> {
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
        self.attach(id, copy)?;
        for block in Vec::from_iter(self.ir.blocks(id)) {
            for instruction in Vec::from_iter(self.ir.instructions(block)) {
                self.instruction(instruction, self.values[&block])?;
            }
            self.records(block)?;
        }
        Ok(())
    }

    /// Puts the predecessors of each block of a function's copy in the order of the original's.
    pub(super) fn order_predecessors(&mut self, function: ValueId) {
        for block in Vec::from_iter(self.ir.blocks(function)) {
            let copied =
                self.ir.uses(block).map(|it| (self.values.get(&it.user).copied(), it.index));
            let (places, copy) = (IdMap::from_iter(copied.zip(0..)), self.values[&block]);
            let uses = self.ir.uses(copy).filter_map(|it| places.get(&(Some(it.user), it.index)));
            self.ir.order_uses(copy, &Vec::from_iter(uses.copied()));
        }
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
        operator.detail = self.detail(operator.detail);
        let (ty, operands, companions) = (self.ir.type_of(copy), &operands[..], &companions[..]);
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
            if let (KindId::DBG, Some(atoms)) = (kind, &mut self.atoms) {
                new = atoms.location(self.ir, node, new)?;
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
                    None => self.ir.graph.deleted_node()?,
                });
            }
            let kind = self.ir.record(record).kind;
            self.ir.add_record_unchecked(self.values[&owner], kind, &operands, Span::default())?;
        }
        Ok(())
    }
}
