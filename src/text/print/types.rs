//! The definitions of the named structs that a module uses, in the order in which LLVM finds them.

use super::Printer;
use crate::graph::{Md, SideTable};
use crate::hash::IdSet;
use crate::module::{Body, Constant, GlobalClass, Ir, KindId, ModuleId, RecordOperand};
use crate::module::{TypeId, TypeKind, ValueId};

struct Finder<'a> {
    ir: &'a Ir,
    found: Vec<TypeId>,
    types: IdSet<TypeId>,
    constants: IdSet<ValueId>,
    nodes: SideTable,
}

impl Finder<'_> {
    fn ty(&mut self, ty: Option<TypeId>) {
        let mut pending = Vec::from_iter(ty.filter(|&ty| self.types.insert(ty)));
        while let Some(ty) = pending.pop() {
            if matches!(self.ir.types[ty], TypeKind::Named { carried: false, .. }) {
                self.found.push(ty);
            }
            pending.extend(
                self.ir.types.structure(ty).parts().rev().filter(|&part| self.types.insert(part)),
            );
        }
    }

    fn value(&mut self, value: ValueId) {
        let ir = self.ir;
        if let Some(md) = ir.metadata_in(value) {
            self.metadata(md);
        } else if let Some(constant) =
            ir.as_constant(value).filter(|_| self.constants.insert(value))
        {
            self.ty(ir.values[value].ty);
            if let Constant::Compound(compound) = constant {
                self.ty(compound.element_type);
            }
            constant.operands().iter().for_each(|&operand| self.value(operand));
        }
    }

    fn metadata(&mut self, root: Md) {
        let mut pending = vec![root];
        while let Some(md) = pending.pop() {
            match self.ir.value_in(md) {
                Some(value) => self.value(value),
                None if self.nodes.visit(md) => {
                    pending.extend(self.ir.graph.operands(md).iter().rev().flatten())
                }
                None => {}
            }
        }
    }

    fn instruction(&mut self, id: ValueId) {
        let ir = self.ir;
        self.ty(ir.values[id].ty);
        ir.operands(id).iter().for_each(|&operand| self.value(operand));
        if let Some(Body::Built { element_type, .. }) = ir.as_instruction(id).map(|it| it.body) {
            self.ty(element_type);
        }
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
        let globals = |class| ir.globals(module, class);
        for global in globals(GlobalClass::Variable).chain(globals(GlobalClass::Function)) {
            self.ty(ir.as_global(global).and_then(|global| global.value_type));
            ir.operands(global).iter().for_each(|&initializer| self.value(initializer));
            ir.instructions_in(global).for_each(|instruction| self.instruction(instruction));
        }
        ir.named_lists(module)
            .flat_map(|list| ir.named_operands(list))
            .flatten()
            .for_each(|node| self.metadata(node));
    }
}

impl Printer<'_> {
    /// Writes text that may spell types, with its number for each struct that has no name.
    #[inline]
    pub(super) fn put_types(&mut self, mut text: &[u8]) {
        while !self.type_numbers.is_empty()
            && let Some(start) = memchr::memmem::find(text, b"%\"type ")
            && let Some(length) = memchr::memchr(b'"', &text[start + 2..])
        {
            let (through_name, rest) = text.split_at(start + length + 3);
            match self.type_numbers.get(&through_name[start..]) {
                Some(&number) => {
                    self.put(&text[..=start]);
                    self.number(number);
                }
                None => self.put(through_name),
            }
            text = rest;
        }
        self.put(text);
    }

    pub(super) fn type_definitions(&mut self, module: ModuleId) {
        let ir = self.ir;
        if !ir.types.any_named() {
            return;
        }
        let (found, types, constants, nodes) = Default::default();
        let mut finder = Finder { ir, found, types, constants, nodes };
        finder.module(module);
        // LLVM stops here, and leaves a type that only the rest of the metadata uses undefined.
        self.numbering.order.iter().for_each(|&node| finder.metadata(node));
        // A file may have numbered types of its own.
        if ir.modules[module].source.is_none() {
            finder.found.sort_by_key(|&ty| !ir.types.is_nameless(ty));
            let nameless = finder.found.iter().filter(|&&ty| ir.types.is_nameless(ty));
            self.type_numbers = nameless.map(|&ty| ir.types.spelling(ty)).zip(0..).collect();
        }
        for (index, &ty) in finder.found.iter().enumerate() {
            if index == 0 {
                self.begin_paragraph();
            }
            self.ty(ty);
            self.put(" = type ");
            match ir.types[ty].parts().next() {
                Some(body) => self.ty(body),
                None => self.put("opaque"),
            }
            self.put("\n");
        }
    }
}
