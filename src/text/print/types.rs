//! What a module calls its named structs, and their definitions in the order in which LLVM finds
//! them.

use super::Printer;
use crate::code::{Attribute, AttributeList, Detail, TypeId, TypeKind, ValueId, write_name};
use crate::graph::{Md, SideTable};
use crate::hash::{ContentMap, IdSet};
use crate::module::{GlobalClass, Ir, KindId, ModuleId, RecordOperand, TypeDefinition};
use crate::sorting::Arrange;

struct Finder<'a> {
    ir: &'a Ir,
    found: Vec<TypeId>,
    types: IdSet<TypeId>,
    constants: IdSet<ValueId>,
    lists: IdSet<AttributeList>,
    nodes: SideTable,
    pending: Vec<Md>,
}

impl Finder<'_> {
    #[inline]
    fn ty(&mut self, ty: TypeId) {
        if self.ir.types.has_named_part(ty) && self.types.insert(ty) {
            self.new_type(ty);
        }
    }

    fn new_type(&mut self, ty: TypeId) {
        let (types, mut pending) = (&self.ir.types, vec![ty]);
        while let Some(ty) = pending.pop() {
            if matches!(types[ty], TypeKind::Named { .. }) && !types.is_only_mentioned(ty) {
                self.found.push(ty);
            }
            let parts = types.structure(ty).parts().rev();
            pending.extend(parts.filter(|&it| types.has_named_part(it) && self.types.insert(it)));
        }
    }

    #[inline]
    fn value(&mut self, value: ValueId) {
        let ir = self.ir;
        if let Some(md) = ir.metadata_in(value) {
            self.metadata(md);
        } else if let Some(constant) = ir.as_constant(value) {
            self.ty(ir.type_of(value));
            if !constant.is_data() && self.constants.insert(value) {
                ir.expression_in(value).into_iter().for_each(|it| self.detail(it.detail));
                ir.operands(value).iter().for_each(|&operand| self.value(operand));
            }
        }
    }

    fn metadata(&mut self, root: Md) {
        let mut pending = std::mem::take(&mut self.pending);
        pending.push(root);
        while let Some(md) = pending.pop() {
            match self.ir.value_in(md) {
                Some(value) => self.value(value),
                None if self.nodes.visit(md) => {
                    pending.extend(self.ir.graph.operands(md).iter().rev().flatten())
                }
                None => {}
            }
        }
        self.pending = pending;
    }

    fn attributes(&mut self, list: AttributeList) {
        let attributes = &self.ir.attributes;
        if list == AttributeList::default() || !self.lists.insert(list) {
            return;
        }
        for &id in attributes.sets(list).iter().flat_map(|&set| attributes.members(set)) {
            if let Attribute::Type(_, ty) = attributes[id] {
                self.ty(ty);
            }
        }
    }

    #[inline]
    fn detail(&mut self, detail: Detail) {
        if let Detail::Address(ty) | Detail::Allocation(ty, _) = detail {
            self.ty(ty);
        } else if let Some(call) = self.ir.details.call(detail) {
            self.attributes(call.attributes);
        }
    }

    fn instruction(&mut self, id: ValueId) {
        let ir = self.ir;
        self.ty(ir.type_of(id));
        ir.operands(id).iter().for_each(|&operand| self.value(operand));
        ir.as_instruction(id).into_iter().for_each(|it| self.detail(it.operator.detail));
        ir.attachments(id)
            .filter(|&(kind, _)| kind != KindId::DBG)
            .for_each(|(_, node)| self.metadata(node));
        for record in ir.records_of(id) {
            let values = [RecordOperand::Value, RecordOperand::Address]
                .map(|it| ir.record_operand(record, it));
            values.into_iter().flatten().for_each(|md| self.metadata(md));
        }
    }

    fn module(&mut self, module: ModuleId) {
        let ir = self.ir;
        for (id, global) in ir.all_globals(module).filter_map(|id| Some((id, ir.as_global(id)?))) {
            self.ty(global.value_type);
            self.attributes(global.properties.attributes);
            if global.class != GlobalClass::IFunc {
                ir.operands(id).iter().for_each(|&operand| self.value(operand));
            }
            ir.instructions_in(id).for_each(|instruction| self.instruction(instruction));
        }
        ir.all_named_nodes(module).for_each(|node| self.metadata(node));
    }
}

impl Printer<'_> {
    #[inline]
    pub(super) fn ty(&mut self, ty: TypeId) {
        let (types, names) = (&self.ir.types, &self.type_names);
        match names.is_empty() {
            true => self.out.extend_from_slice(types.spelling(ty)),
            false => types.write(ty, &mut self.out, &|ty| names.get(&ty).map(|name| &name[..])),
        }
    }

    /// Settles what a module calls each struct. Returns those that its file, if any, lacks.
    pub(super) fn name_types(&mut self, module: ModuleId) -> Vec<TypeId> {
        let ir = self.ir;
        let defined = ir.source(module).map_or(&[][..], |source| &source.types);
        for TypeDefinition { ty, spelling, .. } in defined {
            if **spelling != *ir.types.spelling(*ty) {
                self.type_names.insert(*ty, spelling.to_vec());
            }
        }
        if ir.types.named_count() == defined.len() {
            return Vec::new();
        }
        let (found, types, constants, lists, nodes, pending) = Default::default();
        let mut finder = Finder { ir, found, types, constants, lists, nodes, pending };
        finder.module(module);
        // LLVM stops here, and leaves a type that only the rest uses undefined.
        let resolvers = ir.globals(module, GlobalClass::IFunc).filter_map(|it| ir.content(it));
        resolvers.for_each(|resolver| finder.value(resolver));
        self.numbering.order.iter().for_each(|&node| finder.metadata(node));
        if self.numbering.keeps_numbers {
            super::defined_nodes(ir, module).for_each(|(_, node)| finder.metadata(node));
        }
        defined.iter().for_each(|definition| finder.ty(definition.ty));

        let in_file = IdSet::from_iter(defined.iter().map(|definition| definition.ty));
        let mut new = finder.found;
        new.retain(|ty| !in_file.contains(ty));
        new.arrange_by_key(|&ty| !ir.struct_name(module, ty).is_empty());
        self.name_new_types(module, &new, defined);
        new
    }

    /// Gives a number to each struct without a name, and a suffix to one whose name is taken.
    fn name_new_types(&mut self, module: ModuleId, new: &[TypeId], defined: &[TypeDefinition]) {
        let ir = self.ir;
        let mut holders = ContentMap::<Vec<u8>, TypeId>::default();
        for definition in defined.iter().filter(|_| !new.is_empty()) {
            holders.insert(plainly(&definition.spelling), definition.ty);
        }
        let (mut number, mut suffix) = (0, 0);
        for &ty in new {
            let name = ir.struct_name(module, ty);
            let mut spelling = if name.is_empty() { Vec::new() } else { spelled(name) };
            while spelling.is_empty() || holders.contains_key(&spelling) {
                let count = if name.is_empty() { &mut number } else { &mut suffix };
                spelling = match name {
                    [] => format!("%{count}").into(),
                    _ => spelled(&[name, format!(".{count}").as_bytes()].concat()),
                };
                *count += 1;
            }
            if spelling != ir.types.spelling(ty) {
                self.type_names.insert(ty, spelling.clone());
            }
            holders.insert(spelling, ty);
        }
    }

    pub(super) fn type_definition(&mut self, ty: TypeId) {
        self.ty(ty);
        self.put(" = type ");
        match self.ir.types[ty].parts().next() {
            Some(body) => self.ty(body),
            None => self.put("opaque"),
        }
    }
}

fn spelled(name: &[u8]) -> Vec<u8> {
    let mut spelling = vec![b'%'];
    write_name(&mut spelling, name);
    spelling
}

/// A struct's `%name` or `%0` as LLVM would write it.
fn plainly(spelling: &[u8]) -> Vec<u8> {
    match spelling {
        [b'%', b'"', name @ .., b'"'] => spelled(&crate::code::unescape(name)),
        [b'%', b'0'..=b'9', ..] | [] => spelling.to_vec(),
        [_, name @ ..] => spelled(name),
    }
}
