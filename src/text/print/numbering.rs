//! Gives nodes their `!N`, in the order in which LLVM meets them.

use crate::code::ValueId;
use crate::graph::{Graph, Md, SideTable};
use crate::hash::IdSet;
use crate::module::{GlobalClass, Ir, ModuleId};
use crate::release::Adaptation;

pub(super) struct Numbering<'a> {
    /// Each number plus one.
    pub(super) numbers: SideTable,
    /// The nodes that this numbering chose a number for, in order.
    pub(super) order: Vec<Md>,
    /// Numbers that were settled beforehand and that `next` could run into.
    reserved: IdSet<u32>,
    next: u32,
    pending: Vec<Md>,
    adaptation: &'a Adaptation,
    /// Whether a record has lost an operand.
    pub(super) lacks_operand: bool,
    /// Whether the nodes that a file defines are written where they are, with their own numbers.
    pub(super) keeps_numbers: bool,
}

impl<'a> Numbering<'a> {
    pub(super) fn new(adaptation: &'a Adaptation) -> Self {
        let (numbers, order, reserved, pending, lacks_operand, keeps_numbers) = Default::default();
        Numbering {
            numbers,
            order,
            reserved,
            next: 0,
            pending,
            adaptation,
            lacks_operand,
            keeps_numbers,
        }
    }

    /// A numbering in which these nodes have these numbers, and whatever they reach has one too.
    /// A node with two numbers is referred to by the first.
    pub(super) fn keeping(
        graph: &Graph,
        settled: &[(u32, Md)],
        adaptation: &'a Adaptation,
    ) -> Self {
        let mut numbering = Numbering::new(adaptation);
        match settled.iter().map(|&(number, _)| number).max() {
            Some(greatest) if greatest < u32::MAX / 2 => numbering.next = greatest + 1,
            _ => numbering.reserved = settled.iter().map(|&(number, _)| number).collect(),
        }
        for &(number, md) in settled.iter().rev().filter(|&&(number, _)| number < u32::MAX) {
            numbering.assign(md, number);
        }
        for &(_, md) in settled {
            for &operand in graph.operands(adaptation.content(md)).iter().flatten() {
                numbering.add(graph, operand);
            }
        }
        numbering
    }

    #[inline]
    pub(super) fn get(&self, md: Md) -> Option<u32> {
        self.numbers.get(md).checked_sub(1)
    }

    #[inline]
    pub(super) fn needs_number(&self, graph: &Graph, md: Md) -> bool {
        self.numbers.get(md) == 0 && {
            let kind = graph.kind(md);
            // A temporary expression is numbered so that the printer finds and refuses it.
            kind.is_node() && (!kind.prints_inline() || graph.is_temporary(md))
        }
    }

    /// Gives one node a number, and none to its operands.
    pub(super) fn assign(&mut self, md: Md, number: u32) {
        *self.numbers.entry(md) = number + 1;
    }

    /// Numbers `root` and what it reaches: depth first, a node before its operands.
    #[inline]
    pub(super) fn add(&mut self, graph: &Graph, root: Md) {
        if self.needs_number(graph, root) && self.adaptation.keeps(root) {
            self.add_new(graph, root);
        }
    }

    fn add_new(&mut self, graph: &Graph, root: Md) {
        self.pending.push(root);
        while let Some(md) = self.pending.pop() {
            let entry = self.numbers.entry(md);
            if *entry != 0 {
                continue;
            }
            while !self.reserved.is_empty() && self.reserved.contains(&self.next) {
                self.next += 1;
            }
            self.next += 1;
            *entry = self.next;
            self.order.push(md);
            for (index, &operand) in
                graph.operands(self.adaptation.content(md)).iter().enumerate().rev()
            {
                if let Some(operand) = operand
                    && self.needs_number(graph, operand)
                    && self.adaptation.target.keeps_operand(graph.kind(md), index)
                {
                    self.pending.push(operand);
                }
            }
        }
    }

    #[inline]
    fn add_attachments(&mut self, ir: &Ir, holder: ValueId) {
        for (kind, node) in ir.attachments(holder) {
            if self.adaptation.keeps_attachment(Some(holder), kind, node) {
                self.add(&ir.graph, node);
            }
        }
    }

    /// What a module reaches from outside its functions.
    pub(super) fn add_module_level(&mut self, ir: &Ir, module: ModuleId) {
        for class in [GlobalClass::Variable, GlobalClass::IFunc] {
            ir.globals(module, class).for_each(|global| self.add_attachments(ir, global));
        }
        ir.all_named_nodes(module).for_each(|node| self.add(&ir.graph, node));
    }

    pub(super) fn add_module(&mut self, ir: &Ir, module: ModuleId) {
        self.add_module_level(ir, module);
        ir.globals(module, GlobalClass::Function)
            .for_each(|function| self.add_function(ir, function));
    }

    pub(super) fn add_function(&mut self, ir: &Ir, function: ValueId) {
        self.add_attachments(ir, function);
        ir.instructions_in(function).for_each(|instruction| self.add_instruction(ir, instruction));
    }

    #[inline]
    pub(super) fn add_instruction(&mut self, ir: &Ir, instruction: ValueId) {
        let mut add = |md: Option<Md>| match md {
            Some(md) => self.add(&ir.graph, md),
            None => self.lacks_operand = true,
        };
        for record in ir.records_of(instruction) {
            ir.record_operands(record).for_each(|(_, md)| add(md));
        }
        ir.metadata_operands(instruction).map(Some).for_each(add);
        self.add_attachments(ir, instruction);
    }
}
