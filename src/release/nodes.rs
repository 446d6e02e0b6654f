//! The tests and the fixes of the table's rows about nodes and attachments.

use super::difference::Scene;
use super::step::Step;
use crate::code::{Opcode, TypeId, ValueId};
use crate::dwarf::*;
use crate::error::Result;
use crate::graph::{Graph, Md, Storage};
use crate::hash::IdSet;
use crate::module::{FlagBehavior, Given, GlobalClass, Ir, KindId};
use crate::schema::{Field, Kind};
use crate::version::DEFAULT_LLVM;

type Attached = (Option<ValueId>, Md);

fn is_of_kind(graph: &Graph, md: Option<Md>, kind: Kind) -> bool {
    md.is_some_and(|md| graph.kind(md) == kind)
}

fn text_at(graph: &Graph, tuple: Md, index: usize) -> Option<&[u8]> {
    graph.bytes((*graph.operands(tuple).get(index)?)?)
}

fn repeats<T: Eq + std::hash::Hash>(mut items: impl Iterator<Item = T>) -> bool {
    let mut seen = IdSet::default();
    !items.all(|item| seen.insert(item))
}

/// For a global variable, and for the expression that holds one.
pub(super) fn is_nameless(Scene { graph, .. }: Scene<'_>, md: Md) -> bool {
    let variable = graph.link(md, Field::Var).unwrap_or(md);
    graph.kind(variable) == Kind::GlobalVariable && graph.text(variable, Field::Name).is_empty()
}

pub(super) fn make_flag_strict(step: &mut Step<'_>, flag: Md) -> Result<()> {
    let mut operands = step.operands(flag);
    operands[0] = Some(step.ir.wrap_integer(TypeId::I32, FlagBehavior::Error as u64)?);
    step.set_operands(flag, &operands)
}

/// Whether a definition's file has its source embedded and that of its unit has not, or the reverse.
/// Some releases take an empty source for none.
pub(super) fn mixes_sources(Scene { graph, .. }: Scene<'_>, subprogram: Md) -> bool {
    let source = |md| graph.link(md, Field::File).map(|file| graph.link(file, Field::Source));
    let sort =
        |md| source(md).map(|text| text.and_then(|text| graph.bytes(text)).map(<[u8]>::is_empty));
    let both = graph.link(subprogram, Field::Unit).and_then(sort).zip(sort(subprogram));
    both.is_some_and(|(unit, own)| unit != own)
}

pub(super) fn has_empty_source(Scene { graph, .. }: Scene<'_>, file: Md) -> bool {
    graph.link(file, Field::Source).is_some() && graph.text(file, Field::Source).is_empty()
}

pub(super) fn leave_source_out(step: &mut Step<'_>, file: Md) -> Result<()> {
    step.set_field(file, Field::Source, Given::Nothing)
}

pub(super) fn leave_sources_out(step: &mut Step<'_>) -> Result<()> {
    let files = step.nodes.iter().filter(|&&md| step.ir.graph.link(md, Field::Source).is_some());
    Vec::from_iter(files).into_iter().try_for_each(|&file| leave_source_out(step, file))
}

/// The callee of a call that has no location, if both functions have a subprogram and the call
/// cannot be inlined.
fn described_callee(ir: &Ir, call: ValueId) -> Option<ValueId> {
    let is_described = |&function: &ValueId| ir.attachment(function, KindId::DBG).is_some();
    ir.function_of(call).filter(is_described).filter(|_| !is_described(&call))?;
    let callee = ir.callee(call).ok().filter(is_described)?;
    let global = ir.global_of(callee, GlobalClass::Function).ok()?;
    (global.is_declaration() || global.properties.linkage.is_interposable()).then_some(callee)
}

pub(super) fn lacks_location<const DECLARED: bool>(
    Scene { ir, .. }: Scene<'_>,
    call: ValueId,
) -> bool {
    described_callee(ir, call).is_some_and(|callee| ir.blocks(callee).next().is_none() == DECLARED)
}

pub(super) fn detach_from_callee(step: &mut Step<'_>, call: ValueId) -> Result<()> {
    let callee = step.ir.callee(call)?;
    let subprogram = step.ir.attachment(callee, KindId::DBG);
    step.adaptation.detached.extend(subprogram.map(|node| (Some(callee), KindId::DBG, node)));
    Ok(())
}

pub(super) fn is_on_rare_intrinsic(Scene { ir, .. }: Scene<'_>, (holder, _): Attached) -> bool {
    let name = holder.map_or(&[][..], |holder| ir.callee_name(holder));
    name.starts_with(b"llvm.") && !name.starts_with(b"llvm.mem")
}

/// A summary describes the code as it was, in a syntax that each release changes.
pub(super) fn leave_summary_out(step: &mut Step<'_>) -> Result<()> {
    let (ir, release) = (&*step.ir, step.adaptation.target.release().unwrap_or_default());
    if super::producer_release(ir, step.module).unwrap_or(DEFAULT_LLVM) != release {
        step.adaptation.omits_summary = true;
        step.warn(format!(
            "LLVM {release} may not read another release's ThinLTO summary, so it is left out"
        ));
    }
    Ok(())
}

/// Fortran has always had arrays of assumed size.
pub(super) fn is_open(Scene { ir, graph, module }: Scene<'_>, subrange: Md) -> bool {
    let is_fortran = |unit| {
        let language = Language(graph.number(unit, Field::Language) as u32);
        language.name().is_some_and(|name| name.contains("Fortran"))
    };
    [Field::Count, Field::UpperBound].iter().all(|&field| graph.link(subrange, field).is_none())
        && !(graph.kind(subrange) == Kind::Subrange
            && ir.named_nodes(module, b"llvm.dbg.cu").any(is_fortran))
}

pub(super) fn count_as_unknown(step: &mut Step<'_>, subrange: Md) -> Result<()> {
    step.set_field(subrange, Field::Count, Given::Signed(-1))
}

pub(super) fn has_computed_size(Scene { graph, .. }: Scene<'_>, ty: Md) -> bool {
    let sizes = [Field::Size, Field::Offset].into_iter().filter_map(|field| graph.link(ty, field));
    sizes.into_iter().any(|size| graph.integer(size).is_none())
}

pub(super) fn has_member_as_bound(Scene { graph, .. }: Scene<'_>, ty: Md) -> bool {
    let bounds = [Field::LowerBound, Field::UpperBound].map(|field| graph.link(ty, field));
    bounds.into_iter().any(|bound| is_of_kind(graph, bound, Kind::DerivedType))
}

pub(super) fn is_set_of_subrange(Scene { graph, .. }: Scene<'_>, ty: Md) -> bool {
    graph.tag(ty) == DW_TAG_set_type
        && is_of_kind(graph, graph.link(ty, Field::BaseType), Kind::SubrangeType)
}

pub(super) fn has_no_type(Scene { graph, .. }: Scene<'_>, subprogram: Md) -> bool {
    graph.link(subprogram, Field::Type).is_none()
}

pub(super) fn give_type(step: &mut Step<'_>, subprogram: Md) -> Result<()> {
    let types = (Field::Types, Given::List(&[None]));
    let ty = step.ir.node(Kind::SubroutineType, Storage::Uniqued, &[types])?;
    step.set_field(subprogram, Field::Type, ty.into())
}

pub(super) fn retains_argument_twice(Scene { graph, .. }: Scene<'_>, subprogram: Md) -> bool {
    let nodes = IdSet::from_iter(graph.list(subprogram, Field::RetainedNodes).iter().flatten());
    repeats(nodes.into_iter().map(|&md| graph.number(md, Field::Arg)).filter(|&place| place != 0))
}

pub(super) fn is_ifunc_with_attachments(Scene { ir, .. }: Scene<'_>, global: ValueId) -> bool {
    ir.attachments(global).next().is_some() && ir.global_of(global, GlobalClass::IFunc).is_ok()
}

pub(super) fn detach_all(step: &mut Step<'_>, holder: ValueId) -> Result<()> {
    let all = step.ir.attachments(holder).map(|(kind, node)| (Some(holder), kind, node));
    step.adaptation.detached.extend(all);
    Ok(())
}

pub(super) fn is_unknown_profile(Scene { graph, .. }: Scene<'_>, (_, node): Attached) -> bool {
    text_at(graph, node, 0) == Some(b"unknown")
}

pub(super) fn has_origin(Scene { graph, .. }: Scene<'_>, (_, node): Attached) -> bool {
    text_at(graph, node, 0) == Some(b"branch_weights") && text_at(graph, node, 1).is_some()
}

pub(super) fn leave_origin_out(step: &mut Step<'_>, weights: Md) -> Result<()> {
    let operands = step.ir.graph.operands(weights);
    step.set_operands(weights, &[&operands[..1], &operands[2..]].concat())
}

pub(super) fn counts_value_twice(Scene { graph, .. }: Scene<'_>, (_, node): Attached) -> bool {
    text_at(graph, node, 0) == Some(b"VP")
        && repeats(graph.operands(node).iter().skip(3).step_by(2))
}

pub(super) fn holds_tuple(Scene { graph, .. }: Scene<'_>, (_, node): Attached) -> bool {
    graph.operands(node).iter().any(|&md| is_of_kind(graph, md, Kind::Tuple))
}

pub(super) fn flatten(step: &mut Step<'_>, annotation: Md) -> Result<()> {
    let graph = &step.ir.graph;
    let strings = graph.operands(annotation).iter().flat_map(|operand| match *operand {
        Some(tuple) if graph.kind(tuple) == Kind::Tuple => graph.operands(tuple),
        _ => std::slice::from_ref(operand),
    });
    step.set_operands(annotation, &Vec::from_iter(strings.copied()))
}

/// The entries of a `!memprof` that have more than a call stack and strings.
fn entries_with_sizes(graph: &Graph, list: Md) -> impl Iterator<Item = Md> {
    let is_size = move |&md: &Option<Md>| is_of_kind(graph, md, Kind::Tuple);
    let entries = graph.operands(list).iter().flatten().copied();
    entries.filter(move |&md| {
        graph.kind(md) == Kind::Tuple && graph.operands(md).iter().skip(2).any(is_size)
    })
}

pub(super) fn has_context_sizes(Scene { graph, .. }: Scene<'_>, (_, list): Attached) -> bool {
    entries_with_sizes(graph, list).next().is_some()
}

pub(super) fn leave_context_sizes_out(step: &mut Step<'_>, list: Md) -> Result<()> {
    let entries = Vec::from_iter(entries_with_sizes(&step.ir.graph, list));
    entries.into_iter().try_for_each(|entry| step.set_operands(entry, &step.operands(entry)[..2]))
}

pub(super) fn has_no_call_site(Scene { ir, .. }: Scene<'_>, (holder, _): Attached) -> bool {
    holder.is_some_and(|holder| ir.attachment(holder, KindId::CALLSITE).is_none())
}

pub(super) fn has_entry_of<const OPERANDS: usize>(
    Scene { graph, .. }: Scene<'_>,
    (_, list): Attached,
) -> bool {
    graph.operands(list).iter().flatten().any(|&entry| graph.operands(entry).len() == OPERANDS)
}

pub(super) fn is_on_vector(Scene { ir, .. }: Scene<'_>, (holder, _): Attached) -> bool {
    holder.is_some_and(|holder| ir.types.lanes(ir.type_of(holder)).is_some())
}

fn is_off_load(Scene { ir, .. }: Scene<'_>, holder: Option<ValueId>) -> bool {
    holder
        .is_some_and(|it| ir.as_instruction(it).is_some() && ir.nominal_opcode(it) != Opcode::Load)
}

pub(super) fn is_odd_noundef(scene: Scene<'_>, (holder, node): Attached) -> bool {
    is_off_load(scene, holder) || !scene.graph.operands(node).is_empty()
}

pub(super) fn is_odd_invariant(scene: Scene<'_>, (holder, _): Attached) -> bool {
    is_off_load(scene, holder)
        && !holder.is_some_and(|it| scene.ir.callee_name(it).starts_with(b"llvm."))
}
