//! Type-based alias analysis, in LLVM's two formats, which do not mix.
//!
//! ```text
//!         usual                                  sized
//! type    !{name, (type, offset)...}             !{parent, size, id, (type, offset, size)...}
//! tag     !{base, access, offset [, immutable]}  !{base, access, offset, size [, immutable]}
//! ```
//!
//! In the usual format a scalar is a struct whose one member is its parent.

use super::{expect, has_identity, is_node, is_root, tuple_operands, uniqued};
use crate::code::TypeId;
use crate::error::Result;
use crate::graph::{Graph, Md};
use crate::hash::IdSet;
use crate::module::Ir;

/// A member of a struct, or a stretch of memory that is copied.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TbaaMember {
    pub(crate) node: Md,
    pub(crate) offset: u64,
    pub(crate) size: u64,
}

fn number(graph: &Graph, operand: Option<Md>) -> Option<u64> {
    Some(graph.integer(operand?)?.unsigned())
}

fn is_usual_type(graph: &Graph, md: Md) -> bool {
    let name = tuple_operands(graph, md).first().copied().flatten();
    name.is_some_and(|name| graph.bytes(name).is_some())
        && graph.operands(md).get(1).is_none_or(|&first| is_node(graph, first))
}

fn is_usual_parent(graph: &Graph, md: Md) -> bool {
    is_root(graph, md) || is_scalar(graph, md)
}

fn is_scalar(graph: &Graph, md: Md) -> bool {
    is_usual_type(graph, md) && matches!(graph.operands(md).len(), 2 | 3)
}

fn is_sized_type(graph: &Graph, md: Md) -> bool {
    matches!(*tuple_operands(graph, md), [parent, size, _, ..]
        if is_node(graph, parent) && number(graph, size).is_some())
}

fn is_sized_parent(graph: &Graph, md: Md) -> bool {
    is_root(graph, md) || is_sized_type(graph, md)
}

fn is_tag(graph: &Graph, md: Md) -> bool {
    !has_identity(graph, md)
        && matches!(*tuple_operands(graph, md), [base, access, offset, ..]
            if is_node(graph, base) && is_node(graph, access) && number(graph, offset).is_some())
}

/// The type and the offset of the last member of `ty` that starts at or before `offset`.
fn member_at(graph: &Graph, ty: Md, offset: u64) -> Option<(Md, u64)> {
    let (first, stride) = if is_sized_type(graph, ty) { (3, 3) } else { (1, 2) };
    let members = tuple_operands(graph, ty).get(first..)?;
    let start = |index: usize| members.get(index * stride + 1).and_then(|&at| number(graph, at));
    let (mut low, mut high) = (0, members.len().div_ceil(stride));
    while low < high {
        let middle = low.midpoint(high);
        if start(middle).unwrap_or(0) <= offset { low = middle + 1 } else { high = middle }
    }
    match low.checked_sub(1) {
        Some(index) => Some((members[index * stride]?, start(index).unwrap_or(0))),
        None if members.is_empty() && stride == 3 => Some((graph.operands(ty)[0]?, 0)),
        None => None,
    }
}

/// Refuses a tag that LLVM's verifier would, because its path does not lead to `access`.
fn check_path(graph: &Graph, base: Md, access: Md, offset: u64) -> Result<()> {
    let (mut ty, mut rest, mut seen) = (base, offset, IdSet::default());
    while (ty, rest) != (access, 0) {
        let member = member_at(graph, ty, rest).filter(|_| seen.insert(ty));
        let (inner, start) = member.ok_or_else(|| {
            misuse!("the base type has no member of the access type at offset {offset}")
        })?;
        (ty, rest) = (inner, rest - start);
    }
    Ok(())
}

fn check_members(
    graph: &Graph,
    members: &[TbaaMember],
    fits: fn(&Graph, Md) -> bool,
    noun: &str,
) -> Result<()> {
    let mut least = 0;
    for (index, &TbaaMember { node, offset, .. }) in members.iter().enumerate() {
        let about = |error: crate::Error| error.about(format_args!("members[{index}]"));
        expect(graph, node, fits, noun).map_err(about)?;
        if offset < least {
            return Err(about(misuse!("offsets have to ascend, and {offset} comes after {least}")));
        }
        least = offset;
    }
    Ok(())
}

fn bytes_as_operand(ir: &mut Ir, bytes: u64) -> Result<Md> {
    ir.wrap_integer(TypeId::I64, bytes)
}

pub(crate) fn tbaa_scalar(ir: &mut Ir, name: &[u8], parent: Md) -> Result<Md> {
    expect(&ir.graph, parent, is_usual_parent, "a TBAA root or scalar type")
        .map_err(|error| error.about("parent"))?;
    let operands = [ir.graph.string(name)?, parent, bytes_as_operand(ir, 0)?];
    uniqued(ir, operands)
}

pub(crate) fn tbaa_struct(ir: &mut Ir, name: &[u8], members: &[TbaaMember]) -> Result<Md> {
    check_members(&ir.graph, members, is_usual_type, "a TBAA scalar or struct type")?;
    let mut operands = vec![ir.graph.string(name)?];
    for member in members {
        operands.extend([member.node, bytes_as_operand(ir, member.offset)?]);
    }
    uniqued(ir, operands)
}

pub(crate) fn tbaa_sized_type(
    ir: &mut Ir,
    name: &[u8],
    parent: Md,
    size: u64,
    members: &[TbaaMember],
) -> Result<Md> {
    expect(&ir.graph, parent, is_sized_parent, "a TBAA root or sized type")
        .map_err(|error| error.about("parent"))?;
    check_members(&ir.graph, members, is_sized_type, "a sized TBAA type")?;
    let mut operands = vec![parent, bytes_as_operand(ir, size)?, ir.graph.string(name)?];
    for &TbaaMember { node, offset, size } in members {
        operands.extend([node, bytes_as_operand(ir, offset)?, bytes_as_operand(ir, size)?]);
    }
    uniqued(ir, operands)
}

/// What `!tbaa` takes. It has a size if its types have.
pub(crate) fn tbaa_tag(
    ir: &mut Ir,
    [base, access]: [Md; 2],
    offset: u64,
    size: Option<u64>,
    is_immutable: bool,
) -> Result<Md> {
    let graph = &ir.graph;
    let [base_fit, access_fit] = match size {
        Some(_) => [base, access].map(|ty| expect(graph, ty, is_sized_type, "a sized TBAA type")),
        None => [
            expect(graph, base, is_usual_type, "a TBAA scalar or struct type"),
            expect(graph, access, is_scalar, "a TBAA scalar type"),
        ],
    };
    base_fit.map_err(|error| error.about("base"))?;
    access_fit.map_err(|error| error.about("access"))?;
    check_path(graph, base, access, offset)?;
    let mut operands = vec![base, access];
    for number in [Some(offset), size, is_immutable.then_some(1)].into_iter().flatten() {
        operands.push(bytes_as_operand(ir, number)?);
    }
    uniqued(ir, operands)
}

/// What `!tbaa.struct` takes.
pub(crate) fn tbaa_copy(ir: &mut Ir, members: &[TbaaMember]) -> Result<Md> {
    check_members(&ir.graph, members, is_tag, "a TBAA access tag")?;
    let mut operands = Vec::new();
    for &TbaaMember { node, offset, size } in members {
        operands.extend([bytes_as_operand(ir, offset)?, bytes_as_operand(ir, size)?, node]);
    }
    uniqued(ir, operands)
}

/// A type and all above it, up to its root.
fn ancestors(graph: &Graph, ty: Md) -> Vec<Md> {
    let (parent, mut seen) = (
        |&ty: &Md| *tuple_operands(graph, ty).get(usize::from(!is_sized_type(graph, ty)))?,
        IdSet::default(),
    );
    let all = std::iter::successors(Some(ty), parent);
    all.take_while(|&ty| graph.kind(ty).is_node() && seen.insert(ty)).collect()
}

/// Whether a sized type has another among its members, at any depth.
fn has_member(graph: &Graph, outer: Md, wanted: Md) -> bool {
    let (mut pending, mut seen) = (vec![outer], IdSet::default());
    while let Some(ty) = pending.pop() {
        let members = tuple_operands(graph, ty).iter().skip(3).step_by(3).flatten();
        pending.extend(members.filter(|&&member| seen.insert(member)));
    }
    seen.contains(&wanted)
}

/// An access tag in its parts.
#[derive(Clone, Copy)]
struct Access {
    tag: Md,
    base: Md,
    ty: Md,
    offset: u64,
}

impl Access {
    fn of(graph: &Graph, tag: Md) -> Result<Access> {
        let operands = graph.operands(expect(graph, tag, is_tag, "a TBAA access tag")?);
        let [base, ty] = [0, 1].map(|index| operands[index].unwrap_or(tag));
        Ok(Access { tag, base, ty, offset: number(graph, operands[2]).unwrap_or(0) })
    }

    /// If `inner` may be an access to a part of this one's object: its tag, where that covers
    /// both. `common` is the nearest type above both of theirs.
    fn around(self, graph: &Graph, inner: Access, common: Md) -> Option<Option<Md>> {
        if [self.base, self.ty] == [common; 2] {
            return Some(None);
        }
        let (is_sized, mut seen) = (is_sized_type(graph, self.ty), IdSet::default());
        let (mut ty, mut rest) = (self.base, self.offset);
        while ty != inner.base {
            if is_sized && ty == self.ty {
                return has_member(graph, ty, inner.base).then_some(None);
            }
            let (member, start) = member_at(graph, ty, rest).filter(|_| seen.insert(ty))?;
            (ty, rest) = (member, rest.saturating_sub(start));
        }
        let overlaps = rest == inner.offset || ty == self.ty || inner.base == inner.ty;
        Some(overlaps.then_some(inner.tag))
    }
}

/// The most exact tag that may alias whatever either of two may.
pub(super) fn most_generic_tag(ir: &mut Ir, tags: [Md; 2]) -> Result<Option<Md>> {
    let graph = &ir.graph;
    let (a, b) = (Access::of(graph, tags[0])?, Access::of(graph, tags[1])?);
    if a.tag == b.tag {
        return Ok(Some(a.tag));
    }
    let above = IdSet::from_iter(ancestors(graph, a.ty));
    let Some(common) = ancestors(graph, b.ty).into_iter().find(|it| above.contains(it)) else {
        return Ok(None);
    };
    let covering = a.around(graph, b, common).or_else(|| b.around(graph, a, common)).flatten();
    // A tag of the root would say nothing.
    if covering.is_some() || graph.operands(common).len() < 2 {
        return Ok(covering);
    }
    let mut operands = vec![common; 2];
    for &number in &[0, u64::MAX][..=is_sized_type(graph, common).into()] {
        operands.push(bytes_as_operand(ir, number)?);
    }
    uniqued(ir, operands).map(Some)
}
