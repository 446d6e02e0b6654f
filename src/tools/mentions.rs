//! The globals and the types that a global mentions, in the order in which LLVM's linker meets them.

use super::mapping::held_by;
use crate::code::{Attribute, AttributeList, Constant, Detail, TypeId, ValueId};
use crate::graph::{Md, SideTable};
use crate::hash::IdSet;
use crate::module::Ir;

#[derive(Clone, Copy)]
pub(super) enum Mention {
    Global(ValueId),
    /// One that has a named struct in it.
    Type(TypeId),
}

/// Gathers mentions. It goes through each constant and each node once in its life.
#[derive(Default)]
pub(super) struct Mentions {
    found: Vec<Mention>,
    constants: IdSet<ValueId>,
    nodes: SideTable,
    /// Whether the address of a block was among the constants.
    pub(super) has_block_address: bool,
}

impl Mentions {
    /// Those that have been found since the last call.
    pub(super) fn take(&mut self) -> Vec<Mention> {
        std::mem::take(&mut self.found)
    }

    fn ty(&mut self, ir: &Ir, ty: TypeId) {
        self.found.extend(ir.types.has_named_part(ty).then_some(Mention::Type(ty)));
    }

    fn attributes(&mut self, ir: &Ir, list: AttributeList) {
        for &id in ir.attributes.sets(list).iter().flat_map(|&set| ir.attributes.members(set)) {
            if let Attribute::Type(_, ty) = ir.attributes[id] {
                self.ty(ir, ty);
            }
        }
    }

    fn detail(&mut self, ir: &Ir, detail: Detail) {
        match (detail, ir.details.call(detail)) {
            (Detail::Address(ty) | Detail::Allocation(ty, _), _) => self.ty(ir, ty),
            (_, Some(call)) => {
                self.ty(ir, call.signature);
                self.attributes(ir, call.attributes);
            }
            _ => {}
        }
    }

    /// What a declaration of a global needs.
    pub(super) fn in_heading(&mut self, ir: &Ir, id: ValueId) {
        if let Some(global) = ir.as_global(id) {
            self.ty(ir, global.value_type);
            self.attributes(ir, global.properties.attributes);
        }
    }

    /// What its definition needs besides.
    pub(super) fn in_definition(&mut self, ir: &Ir, id: ValueId) {
        for holder in std::iter::once(id).chain(ir.instructions_in(id)) {
            ir.operands(holder).iter().for_each(|&operand| self.in_value(ir, operand));
            self.in_attachments(ir, holder);
            ir.as_instruction(holder)
                .into_iter()
                .for_each(|it| self.detail(ir, it.operator.detail));
            self.ty(ir, ir.type_of(holder));
        }
    }

    pub(super) fn in_attachments(&mut self, ir: &Ir, holder: ValueId) {
        held_by(ir, holder).for_each(|md| self.in_metadata(ir, md));
    }

    /// Constants nest only so deep, so this may recurse.
    pub(super) fn in_value(&mut self, ir: &Ir, value: ValueId) {
        let Some(constant) = ir.as_constant(value) else {
            return self.found.extend(ir.as_global(value).map(|_| Mention::Global(value)));
        };
        if !constant.is_data() && self.constants.insert(value) {
            ir.operands(value).iter().for_each(|&operand| self.in_value(ir, operand));
            match constant {
                Constant::Expression(expression) => self.detail(ir, expression.operator.detail),
                Constant::InlineAsm(assembly) => self.ty(ir, assembly.signature),
                Constant::BlockAddress => {
                    self.has_block_address = true;
                    self.found.extend(ir.function_of(ir.operands(value)[0]).map(Mention::Global));
                }
                _ => {}
            }
        }
        self.ty(ir, ir.type_of(value));
    }

    pub(super) fn in_metadata(&mut self, ir: &Ir, root: Md) {
        let (mut next, mut pending) = (Some(root), Vec::new());
        while let Some(md) = next.take().or_else(|| pending.pop()) {
            match (self.nodes.visit(md), ir.value_in(md)) {
                (false, _) => {}
                (true, Some(value)) => self.in_value(ir, value),
                (true, None) => pending.extend(ir.graph.operands(md).iter().rev().flatten()),
            }
        }
    }
}
