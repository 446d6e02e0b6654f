//! Making one node of two, for an instruction that takes the place of two others.

use super::{expect, tbaa, tuple_operands, uniqued};
use crate::code::{Float, FloatKind, Integer};
use crate::error::Result;
use crate::graph::{Graph, Md, Storage};
use crate::hash::IdSet;
use crate::module::Ir;
use crate::sorting::Arrange;

/// How two nodes are made one. Each has the result of the `MDNode` method that it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Combination {
    /// `concatenate`: the operands of either, each once. An absent node adds none.
    Concatenate,
    /// `intersect`: the operands of the first that the second has too, as `!noalias` needs.
    Intersect,
    /// `getMostGenericTBAA`: an access tag that may alias whatever either may.
    Tbaa,
    /// `getMostGenericRange`: the values of either `!range`, or none if that is all values.
    Range,
    /// `getMostGenericAliasScope`: the scopes of either, in the domains that both have.
    AliasScope,
    /// `getMostGenericFPMath`: the `!fpmath` that allows the smaller error.
    FpMath,
}

/// `None` stands for no attachment, which promises nothing.
pub(crate) fn combine(ir: &mut Ir, how: Combination, nodes: [Option<Md>; 2]) -> Result<Option<Md>> {
    let [Some(a), Some(b)] = nodes else {
        return Ok(nodes[0].or(nodes[1]).filter(|_| how == Combination::Concatenate));
    };
    let graph = &ir.graph;
    let [first, second] = [a, b].map(|it| Vec::from_iter(graph.visible_operands(it)));
    let operands = match how {
        Combination::Concatenate => [first, second].concat(),
        Combination::Intersect => {
            let second = IdSet::from_iter(second);
            first.into_iter().filter(|it| second.contains(it)).collect()
        }
        Combination::AliasScope => match in_common_domains(graph, [&first, &second]) {
            scopes if scopes.is_empty() => return Ok(None),
            scopes => scopes,
        },
        Combination::Tbaa => return tbaa::most_generic_tag(ir, [a, b]),
        Combination::Range => return united_ranges(ir, [a, b]),
        Combination::FpMath => {
            let is_less = accuracy(ir, a)?.compare(accuracy(ir, b)?).is_some_and(|it| it.is_lt());
            return Ok(Some(if is_less { a } else { b }));
        }
    };
    let mut seen = IdSet::default();
    let operands = Vec::from_iter(operands.into_iter().filter(|&it| seen.insert(it)));
    // The operands of a node that starts with itself stand for that node.
    match operands.first().copied().flatten() {
        Some(itself) if tuple_operands(graph, itself) == operands => Ok(Some(itself)),
        _ => ir.graph.tuple(&operands, Storage::Uniqued).map(Some),
    }
}

fn in_common_domains(graph: &Graph, lists: [&[Option<Md>]; 2]) -> Vec<Option<Md>> {
    let domain = |scope: &Option<Md>| {
        let domain = *graph.operands((*scope)?).get(1)?;
        domain.filter(|&it| graph.kind(it).is_node())
    };
    let domains = lists.map(|list| IdSet::from_iter(list.iter().filter_map(domain)));
    let is_common = |scope: &&Option<Md>| {
        domain(scope).is_some_and(|it| domains.iter().all(|all| all.contains(&it)))
    };
    lists[1].iter().chain(lists[0]).filter(is_common).copied().collect()
}

fn accuracy(ir: &Ir, node: Md) -> Result<Float> {
    let first = tuple_operands(&ir.graph, node).first().copied().flatten();
    let number = first.and_then(|it| ir.float_in(ir.value_in(it)?));
    let number = number.map(|it| it.converted(FloatKind::Double).0);
    number.ok_or_else(|| misuse!("expected a tuple of one float, got {}", ir.graph.describe(node)))
}

fn united_ranges(ir: &mut Ir, nodes: [Md; 2]) -> Result<Option<Md>> {
    let is_pairs =
        |graph: &Graph, md| matches!(tuple_operands(graph, md).as_chunks::<2>(), ([_, ..], []));
    let (mut limits, mut ty) = (Vec::<(&Integer, Md)>::new(), None);
    for node in nodes {
        for &limit in ir.graph.operands(expect(&ir.graph, node, is_pairs, "pairs of limits")?) {
            let value = limit.and_then(|it| ir.value_in(it));
            let value = value.filter(|&it| *ty.get_or_insert(ir.type_of(it)) == ir.type_of(it));
            let integer = value.and_then(|it| ir.integer_in(it)).zip(limit);
            limits.push(
                integer.ok_or_else(|| misuse!("expected limits that are integers of one type"))?,
            );
        }
    }
    if nodes[0] == nodes[1] {
        return Ok(Some(nodes[0]));
    }
    let is_below = |a: (&Integer, Md), b: (&Integer, Md)| a.0.compare(b.0, true).is_lt();
    let (least, greatest) =
        (|a, b| if is_below(b, a) { b } else { a }, |a, b| if is_below(a, b) { b } else { a });
    let (mut plain, wrapping): (Vec<[_; 2]>, Vec<_>) =
        limits.as_chunks::<2>().0.iter().partition(|&&[low, high]| is_below(low, high));
    // All that wrap round have the greatest number in common, so they are one interval.
    let mut around = wrapping.into_iter().reduce(|a, b| [least(a[0], b[0]), greatest(a[1], b[1])]);
    plain.arrange_by(|a, b| a[0].0.compare(b[0].0, true));
    plain.dedup_by(|next, last| {
        let touches = !is_below(last[1], next[0]);
        last[1] = if touches { greatest(last[1], next[1]) } else { last[1] };
        touches
    });
    if let Some([low, high]) = &mut around {
        plain.retain(|&[from, to]| {
            let (at_start, at_end) = (!is_below(*high, from), !is_below(to, *low));
            *high = if at_start { greatest(*high, to) } else { *high };
            *low = if at_end { least(*low, from) } else { *low };
            !at_start && !at_end
        });
        if !is_below(*high, *low) {
            return Ok(None);
        }
    }
    let limits =
        Vec::from_iter(plain.into_iter().chain(around).flatten().map(|(_, wrapper)| wrapper));
    uniqued(ir, limits).map(Some)
}
