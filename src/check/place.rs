//! Where a finding is in a module that came from bitcode, which has no lines of its own.

use super::Site;
use crate::error::{Quoted, Shown};
use crate::graph::Md;
use crate::module::{GlobalClass, Ir, KindId, RecordOperand};
use crate::schema::{Field, Kind};

/// A node and the scopes around it, as far as any program nests them.
fn outward(ir: &Ir, md: Md) -> impl Iterator<Item = Md> {
    let outer = |&md: &Md| ir.graph.link(md, Field::Scope).or(ir.graph.link(md, Field::Var));
    std::iter::successors(Some(md), outer).take(256)
}

/// The node that a site is about, and then those that say where in the source it is.
fn nodes_of(ir: &Ir, site: Site) -> [Option<Md>; 3] {
    let described = |value| ir.attachment(value, KindId::DBG);
    let (own, value) = match site {
        Site::Node(md) | Site::Field(md, _) | Site::Operand(md, _) => {
            return [Some(md), None, None];
        }
        Site::Named(list, index) => {
            return [index.and_then(|it| ir.named_operands(list).nth(it)?), None, None];
        }
        Site::Offset(_) => return [None; 3],
        Site::Record(id, _) => {
            let operands = [RecordOperand::Variable, RecordOperand::Label, RecordOperand::Location];
            return operands.map(|operand| ir.record_operand(id, operand));
        }
        Site::Value(value) => (None, value),
        Site::Attachment(value, kind) => (ir.attachment(value, kind), value),
        Site::Argument(call, index) => (ir.metadata_operands(call).nth(index), call),
    };
    [own, described(value), ir.function_of(value).and_then(described)]
}

/// `function 'f'`, by the code that a site is in.
fn function_around(ir: &Ir, site: Site) -> Option<String> {
    let value = match site {
        Site::Value(value) | Site::Attachment(value, _) | Site::Argument(value, _) => value,
        Site::Record(id, _) => ir.record(id).owner,
        _ => return None,
    };
    let function = ir.function_of(value).unwrap_or(value);
    ir.global_of(function, GlobalClass::Function).ok().map(|_| ir.describe_global(function))
}

/// `main.c:12`
fn source_line(ir: &Ir, md: Md) -> Option<String> {
    let graph = &ir.graph;
    let md = graph.link(md, Field::Var).unwrap_or(md);
    let line = Some(graph.number(md, Field::Line)).filter(|&line| line != 0)?;
    Some(match outward(ir, md).find_map(|scope| graph.link(scope, Field::File)) {
        Some(file) => format!("{}:{line}", Shown::shortened(graph.text(file, Field::Filename))),
        None => format!("line {line}"),
    })
}

/// ` [in function 'f', node !7, at main.c:12]`, or as much of that as is known. `holder` is what
/// the site was reached from, and `number` gives what a node is printed as.
pub(super) fn in_bitcode(
    ir: &Ir,
    site: Site,
    holder: Option<Site>,
    number: impl Fn(Md) -> Option<u32>,
) -> String {
    let sites = || [site].into_iter().chain(holder.filter(|_| site.node().is_some()));
    let nodes = || sites().flat_map(|site| nodes_of(ir, site)).flatten();
    let by_scope = || {
        let subprogram =
            outward(ir, nodes().next()?).find(|&it| ir.graph.kind(it) == Kind::Subprogram)?;
        Some(format!("function {}", Quoted(ir.graph.text(subprogram, Field::Name))))
    };
    let function = sites().find_map(|site| function_around(ir, site)).or_else(by_scope);
    let parts = [
        function.map(|function| format!("in {function}")),
        nodes().find_map(number).map(|number| format!("node !{number}")),
        nodes().find_map(|md| source_line(ir, md)).map(|line| format!("at {line}")),
    ];
    match Vec::from_iter(parts.into_iter().flatten()).join(", ") {
        place if place.is_empty() => place,
        place => format!(" [{place}]"),
    }
}
