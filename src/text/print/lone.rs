//! One node, value or record by itself, from its structure and with the numbers that LLVM gives.

use super::Printer;
use super::numbering::Numbering;
use crate::code::ValueId;
use crate::graph::Md;
use crate::module::{GlobalClass, Ir, ModuleId, RecordId, ValueKind};
use crate::release::{Adaptation, Statement};

/// Prints with the numbers of the values around `within`.
fn print_lone<'a>(
    ir: &'a Ir,
    numbering: &'a Numbering<'a>,
    within: Option<ValueId>,
    print: impl FnOnce(&mut Printer<'a>),
) -> Vec<u8> {
    let mut printer = Printer::new(ir, numbering, Adaptation::none(), None);
    printer.module = within.and_then(|value| ir.owner_of(value));
    if let Some(module) = within.and_then(|value| ir.module_of(value))
        && (ir.source(module).is_some() || ir.types.any_nameless())
    {
        printer.name_types(module);
    }
    printer.verbatim = true;
    print(&mut printer);
    printer.out
}

fn numbering_of(ir: &Ir, module: Option<ModuleId>) -> Numbering<'static> {
    let mut numbering = Numbering::new(Adaptation::none());
    if let Some(module) = module {
        numbering.add_module(ir, module);
    }
    numbering
}

/// `!N = ...` for a node, and anything else as it is written in place. The numbers are those
/// that `module` prints with; without one, the node is `!0`.
fn print_metadata(ir: &Ir, md: Md, module: Option<ModuleId>) -> Vec<u8> {
    print_reached(ir, md, module, false)
}

/// Like `print_metadata`, and then a line for each node that `md` reaches, if `all`.
pub(crate) fn print_reached(ir: &Ir, md: Md, module: Option<ModuleId>, all: bool) -> Vec<u8> {
    let mut numbering = numbering_of(ir, module);
    numbering.add(&ir.graph, md);
    let mut reached = Numbering::new(Adaptation::none());
    if all {
        reached.add(&ir.graph, md);
    }
    let mut wrappers = std::iter::once(md).chain(ir.graph.operands(md).iter().flatten().copied());
    let within = wrappers.find_map(|md| ir.value_in(md).filter(|value| !value.is_permanent()));
    print_lone(ir, &numbering, within, |printer| {
        for node in std::iter::once(md).chain(reached.order.iter().skip(1).copied()) {
            match numbering.get(node) {
                Some(number) => printer.definition(number, node),
                None => printer.reference(node),
            }
            printer.put(if all { "\n" } else { "" });
        }
    })
}

/// A value as LLVM prints one alone: a global, a block or an instruction in full.
pub(crate) fn print_value(ir: &Ir, value: ValueId) -> Vec<u8> {
    if let Some(md) = ir.metadata_in(value) {
        let is_numbered = ir.graph.kind(md).is_node() && !ir.graph.kind(md).prints_inline();
        return print_metadata(ir, md, is_numbered.then(|| ir.module_passing(md)).flatten());
    }
    let numbering = numbering_around(ir, value);
    print_lone(ir, &numbering, Some(value), |printer| {
        if let Some(function) = ir.function_of(value) {
            printer.number_call_groups(function);
        }
        match ir.kind_of(value) {
            ValueKind::Global(global) => {
                if global.class == GlobalClass::Function {
                    printer.function_comments(value);
                }
                printer.global(value);
                printer.put(if global.class == GlobalClass::Variable { "" } else { "\n" });
            }
            ValueKind::Block(_) => printer.block(value),
            ValueKind::Instruction(_) => {
                printer.put("  ");
                printer.instruction(value);
                printer.relocation_comment(value);
            }
            _ => printer.typed_value(value),
        }
    })
}

/// LLVM numbers all of a module for a function, or for a call that has a node as an operand.
/// For other code it leaves the other functions out.
fn numbering_around(ir: &Ir, value: ValueId) -> Numbering<'static> {
    let mut numbering = Numbering::new(Adaptation::none());
    let is_function =
        ir.as_global(value).is_some_and(|global| global.class == GlobalClass::Function);
    match ir.module_of(value) {
        Some(module)
            if is_function || ir.metadata_operands(value).any(|md| ir.graph.kind(md).is_node()) =>
        {
            numbering.add_module(ir, module);
        }
        Some(module) => {
            numbering.add_module_level(ir, module);
            ir.function_of(value)
                .into_iter()
                .for_each(|function| numbering.add_function(ir, function));
        }
        None => ir
            .instructions(value)
            .chain([value])
            .for_each(|loose| numbering.add_instruction(ir, loose)),
    }
    numbering
}

/// A record as LLVM prints one alone, with the numbers of its module.
pub(crate) fn print_record(ir: &Ir, record: RecordId) -> Vec<u8> {
    let owner = ir.record(record).owner;
    let mut numbering = numbering_of(ir, ir.module_of(owner));
    ir.record_operands(record).filter_map(|(_, md)| md).for_each(|md| numbering.add(&ir.graph, md));
    print_lone(ir, &numbering, Some(owner), |printer| {
        printer.statement(Statement::of_record(ir, record))
    })
}
