//! The location of an instruction that takes the place of two, with LLVM's results.
//!
//! It keeps what the two have in common: the calls that both were inlined through, the innermost
//! scope around both, and the line and the column where those are equal.

use crate::error::Result;
use crate::graph::{Graph, Md, Storage};
use crate::hash::{ContentMap, ContentSet, IdSet};
use crate::module::Ir;
use crate::schema::{Class, Field, Kind};

/// A location, and what it is in.
struct Frame {
    location: Md,
    /// Its scopes out to its subprogram, each with the line and the column that stand for it.
    scopes: Vec<(Md, [u64; 2])>,
    subprogram: Md,
}

impl Frame {
    fn of(graph: &Graph, location: Md) -> Result<Frame> {
        let place = |node| [Field::Line, Field::Column].map(|field| graph.number(node, field));
        let (mut scopes, mut seen, mut inner) =
            (Vec::new(), IdSet::default(), (location, place(location)));
        while graph.kind(inner.0) != Kind::Subprogram {
            let scope = graph
                .link(inner.0, Field::Scope)
                .filter(|&it| graph.kind(it).is(Class::LOCAL_SCOPE) && seen.insert(it));
            let scope =
                scope.ok_or_else(|| misuse!("the scopes of a location lead to no subprogram"))?;
            inner = (
                scope,
                if graph.kind(scope) == Kind::LexicalBlockFile { inner.1 } else { place(scope) },
            );
            scopes.push(inner);
        }
        Ok(Frame { location, scopes, subprogram: inner.0 })
    }

    /// A location and those of the calls that it was inlined at, outermost first.
    fn stack(graph: &Graph, location: Md) -> Result<Vec<Frame>> {
        let (mut frames, mut seen) = (Vec::new(), IdSet::default());
        for call in std::iter::successors(Some(location), |&it| graph.link(it, Field::InlinedAt)) {
            ensure!(seen.insert(call), "a location is inlined at itself");
            frames.push(Frame::of(graph, graph.expect(call, Kind::Location)?)?);
        }
        frames.reverse();
        Ok(frames)
    }
}

pub(crate) fn merged_location(ir: &mut Ir, a: Md, b: Md) -> Result<Md> {
    if a == b {
        return Ok(a);
    }
    let (first, second) = (Frame::stack(&ir.graph, a)?, Frame::stack(&ir.graph, b)?);
    let callers = [a, b].map(|it| ir.graph.link(it, Field::InlinedAt));
    // Stacks that have a call in common have all outside it in common, and so its depth.
    let shared = first.iter().zip(&second).take_while(|(a, b)| a.location == b.location).count();
    let in_one_call = |&depth: &usize| {
        first.get(depth).zip(second.get(depth)).is_some_and(|(a, b)| a.subprogram == b.subprogram)
    };
    let Some(depth) = (0..=shared).rev().find(in_one_call) else {
        return ir.graph.location(0, 0, first[first.len() - 1].scopes[0].0, None);
    };
    let mut merged = depth.checked_sub(1).map(|outer| first[outer].location);
    for frames in first[depth..]
        .iter()
        .zip(&second[depth..])
        .take_while(|(a, b)| a.subprogram == b.subprogram)
    {
        let keeps_atoms = callers == [merged; 2];
        merged = Some(merge_frames(ir, frames, merged, keeps_atoms)?);
    }
    Ok(merged.unwrap_or(a))
}

/// The first scope of `b` that starts where one of `a` does, as `a` has it, and that place.
fn scope_at_same_place(graph: &Graph, a: &Frame, b: &Frame) -> (Md, [u64; 2]) {
    let key = |&(scope, place): &(Md, [u64; 2])| (graph.link(scope, Field::File), place);
    let innermost = ContentMap::from_iter(a.scopes.iter().rev().map(|it| (key(it), it.0)));
    let all = ContentSet::from_iter(a.scopes.iter().copied());
    let found = b.scopes.iter().find_map(|it| {
        Some(if all.contains(it) { *it } else { (*innermost.get(&key(it))?, it.1) })
    });
    found.unwrap_or(a.scopes[a.scopes.len() - 1])
}

fn merge_frames(
    ir: &mut Ir,
    (a, b): (&Frame, &Frame),
    call: Option<Md>,
    keeps_atoms: bool,
) -> Result<Md> {
    let graph = &mut ir.graph;
    let around_a = IdSet::from_iter(a.scopes.iter().map(|it| it.0));
    let mut scope =
        b.scopes.iter().map(|it| it.0).find(|it| around_a.contains(it)).unwrap_or(a.subprogram);
    let is_in_one_file = |graph: &Graph, scope| {
        [a, b]
            .iter()
            .all(|it| graph.link(it.scopes[0].0, Field::File) == graph.link(scope, Field::File))
    };
    if !is_in_one_file(graph, scope) {
        // Code that was included twice has two scopes for one place.
        let (twin, [line, column]) = scope_at_same_place(graph, a, b);
        if twin != scope && twin != a.subprogram {
            let mut draft = graph.draft_of(twin);
            draft.put_operand(draft.kind().row(Field::Scope)?.1, Some(scope));
            scope = graph.node(&draft, Storage::Uniqued)?;
        } else {
            scope = twin;
        }
        if !is_in_one_file(graph, scope) {
            return graph.location(line as u32, column as u32, scope, call);
        }
    }
    let [lines, columns, implicit, groups, ranks] =
        [Field::Line, Field::Column, Field::IsImplicitCode, Field::AtomGroup, Field::AtomRank]
            .map(|field| [a, b].map(|it| graph.number(it.location, field)));
    let has_line = lines[0] == lines[1];
    let (group, rank) = match groups {
        _ if a.location == b.location => (groups[0], ranks[0]),
        _ if !has_line || groups == [0; 2] => (0, 0),
        // The lower rank is the more important, and zero is none.
        _ if keeps_atoms => {
            let order = |side: usize| (ranks[side].wrapping_sub(1), groups[side].wrapping_sub(1));
            let side = usize::from(order(1) < order(0));
            (groups[side], ranks[side])
        }
        _ => (graph.unused_atom_group(), 1),
    };
    let fields = [
        (Field::Line, (lines[0] * u64::from(has_line)).into()),
        (Field::Column, (columns[0] * u64::from(has_line && columns[0] == columns[1])).into()),
        (Field::Scope, scope.into()),
        (Field::InlinedAt, call.into()),
        (Field::IsImplicitCode, (implicit[0] & implicit[1]).into()),
        (Field::AtomGroup, group.into()),
        (Field::AtomRank, rank.into()),
    ];
    ir.node(Kind::Location, Storage::Uniqued, &fields)
}
