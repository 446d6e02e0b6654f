//! Optimisation hints, with the nodes that LLVM's `MDBuilder` makes.
//!
//! They are all plain tuples, and LLVM tells them apart by their shapes. So each function here
//! refuses an argument that has not the shape of what is due.

mod combine;
mod loops;
mod tbaa;

pub use combine::Combination;
pub(crate) use combine::combine;
pub use loops::LoopHint;
pub(crate) use loops::{loop_hint, loop_id, parallel_accesses};
pub(crate) use tbaa::{TbaaMember, tbaa_copy, tbaa_scalar, tbaa_sized_type, tbaa_struct, tbaa_tag};

use crate::code::{Constant, FloatKind, TypeId, ValueId};
use crate::error::Result;
use crate::graph::{Graph, Md, Storage};
use crate::module::{GlobalClass, Ir};
use crate::schema::Kind;
use crate::sorting::Arrange;

/// The weight of a branch that `__builtin_expect` favours, against 1.
pub(crate) const LIKELY_WEIGHT: u32 = (1 << 20) - 1;

/// The operands of `md` if it is a tuple, or none.
fn tuple_operands(graph: &Graph, md: Md) -> &[Option<Md>] {
    if graph.kind(md) == Kind::Tuple { graph.operands(md) } else { &[] }
}

/// Whether `md` starts with a name or with itself, as roots, domains and scopes do.
fn has_identity(graph: &Graph, md: Md) -> bool {
    let first = tuple_operands(graph, md).first().copied().flatten();
    first.is_some_and(|first| first == md || graph.kind(first) == Kind::String)
}

fn is_node(graph: &Graph, operand: Option<Md>) -> bool {
    operand.is_some_and(|md| graph.kind(md).is_node())
}

/// Whether `md` is the root of a tree of TBAA types, or a domain of alias scopes.
fn is_root(graph: &Graph, md: Md) -> bool {
    has_identity(graph, md)
        && match graph.operands(md) {
            [_] => true,
            &[_, Some(name)] => graph.kind(name) == Kind::String,
            _ => false,
        }
}

fn is_alias_scope(graph: &Graph, md: Md) -> bool {
    has_identity(graph, md)
        && match *graph.operands(md) {
            [_, Some(domain)] => is_root(graph, domain),
            [_, Some(domain), Some(name)] => is_root(graph, domain) && graph.bytes(name).is_some(),
            _ => false,
        }
}

/// Returns `md` if it `fits`.
fn expect(graph: &Graph, md: Md, fits: fn(&Graph, Md) -> bool, noun: &str) -> Result<Md> {
    if fits(graph, md) {
        return Ok(md);
    }
    let shape = if graph.kind(md) == Kind::Tuple { " of another shape" } else { "" };
    Err(misuse!("expected {noun}, got {}{shape}", graph.describe(md)))
}

fn uniqued(ir: &mut Ir, operands: impl IntoIterator<Item = Md>) -> Result<Md> {
    let operands: Vec<_> = operands.into_iter().map(Some).collect();
    ir.graph.tuple(&operands, Storage::Uniqued)
}

/// A distinct tuple whose first operand is itself, so that it equals no other in any module.
fn self_referring(ir: &mut Ir, rest: impl IntoIterator<Item = Md>) -> Result<Md> {
    let operands: Vec<_> = [None].into_iter().chain(rest.into_iter().map(Some)).collect();
    let node = ir.graph.tuple(&operands, Storage::Distinct)?;
    ir.graph.replace_operand(node, 0, Some(node))?;
    Ok(node)
}

/// Names, and then numbers of one type.
fn counted(
    ir: &mut Ir,
    names: &[&str],
    ty: TypeId,
    numbers: impl IntoIterator<Item = u64>,
) -> Result<Md> {
    let names = names.iter().map(|name| ir.graph.string(name.as_bytes()));
    let mut operands = names.collect::<Result<Vec<_>>>()?;
    for number in numbers {
        operands.push(ir.wrap_integer(ty, number)?);
    }
    uniqued(ir, operands)
}

/// A TBAA root, an alias domain, or with `domain` an alias scope. One that is not `anonymous`
/// is the same in all modules that use its name.
pub(crate) fn alias_node(
    ir: &mut Ir,
    name: &[u8],
    domain: Option<Md>,
    anonymous: bool,
) -> Result<Md> {
    if let Some(domain) = domain {
        expect(&ir.graph, domain, is_root, "an alias domain")
            .map_err(|error| error.about("domain"))?;
    }
    let string = ir.graph.string(name)?;
    if anonymous {
        return self_referring(ir, domain.into_iter().chain((!name.is_empty()).then_some(string)));
    }
    uniqued(ir, [string].into_iter().chain(domain))
}

/// What `!alias.scope` and `!noalias` take.
pub(crate) fn alias_scope_list(ir: &mut Ir, scopes: &[Md]) -> Result<Md> {
    for (index, &scope) in scopes.iter().enumerate() {
        expect(&ir.graph, scope, is_alias_scope, "an alias scope")
            .map_err(|error| error.about(format_args!("scopes[{index}]")))?;
    }
    uniqued(ir, scopes.iter().copied())
}

/// `None` if the two are equal, which allows every value.
pub(crate) fn range(ir: &mut Ir, low: ValueId, high: ValueId) -> Result<Option<Md>> {
    for bound in [low, high] {
        if !matches!(ir.as_constant(bound), Some(Constant::Integer(_))) {
            return Err(ir.unexpected(bound, "an integer constant"));
        }
    }
    ir.check_type(high, ir.type_of(low)).map_err(|error| error.about("high"))?;
    let bounds = [ir.wrap_value(low)?, ir.wrap_value(high)?];
    (low != high).then(|| uniqued(ir, bounds)).transpose()
}

pub(crate) fn branch_weights(ir: &mut Ir, weights: &[u32], is_expected: bool) -> Result<Md> {
    ensure!(!weights.is_empty(), "expected a weight for each successor, got none");
    let names = &["branch_weights", "expected"][..=is_expected.into()];
    counted(ir, names, TypeId::I32, weights.iter().map(|&weight| weight.into()))
}

pub(crate) fn entry_count(
    ir: &mut Ir,
    count: u64,
    is_synthetic: bool,
    imports: &[u64],
) -> Result<Md> {
    let name = if is_synthetic { "synthetic_function_entry_count" } else { "function_entry_count" };
    let mut imports = imports.to_vec();
    imports.arrange();
    imports.dedup();
    counted(ir, &[name], TypeId::I64, [count].into_iter().chain(imports))
}

/// `None` for 0, which asks for the exact result.
pub(crate) fn fp_math(ir: &mut Ir, accuracy: f32) -> Result<Option<Md>> {
    ensure!(
        accuracy >= 0.0 && accuracy.is_finite(),
        "expected an accuracy of 0 or more units in the last place, got {accuracy}"
    );
    let constant = ir.const_real(FloatKind::Float.ty(), accuracy.into())?;
    let wrapper = ir.wrap_value(constant)?;
    (accuracy > 0.0).then(|| uniqued(ir, [wrapper])).transpose()
}

pub(crate) fn callees(ir: &mut Ir, functions: &[ValueId]) -> Result<Md> {
    let mut operands = Vec::new();
    for (index, &function) in functions.iter().enumerate() {
        ir.global_of(function, GlobalClass::Function)
            .map_err(|error| error.about(format_args!("functions[{index}]")))?;
        operands.push(ir.wrap_value(function)?);
    }
    uniqued(ir, operands)
}
