//! Loop ids, their hints, and access groups.

use super::{counted, expect, self_referring, tuple_operands, uniqued};
use crate::code::TypeId;
use crate::error::Result;
use crate::graph::{Graph, Md, Storage};
use crate::module::Ir;
use crate::schema::Kind;

/// What LLVM's loop passes are asked to do, or told. Each is named for its `llvm.loop.*` string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LoopHint {
    /// The loop ends or has a side effect, so one that has no effect can be removed.
    MustProgress,
    /// Do only what other hints ask for.
    DisableNonforced,
    /// Leave the loop rolled.
    UnrollDisable,
    /// Unroll fully if the number of trips is known, and else in part.
    UnrollEnable,
    /// Unroll fully.
    UnrollFull,
    /// Unroll this many times.
    UnrollCount(u32),
    /// Do not unroll if that needs the number of trips at run time.
    UnrollRuntimeDisable,
    /// Do not unroll and fuse the inner loops.
    UnrollAndJamDisable,
    /// Unroll and fuse the inner loops.
    UnrollAndJamEnable,
    /// Unroll this many times and fuse the inner loops.
    UnrollAndJamCount(u32),
    /// Whether to vectorise.
    VectorizeEnable(bool),
    /// Vectorise with this many lanes.
    VectorizeWidth(u32),
    /// Whether to use scalable vectors.
    VectorizeScalableEnable(bool),
    /// Whether to mask the last trips instead of running them in a scalar loop.
    VectorizePredicateEnable(bool),
    /// Interleave this many trips.
    InterleaveCount(u32),
    /// Whether to split the loop so that a part can be vectorised.
    DistributeEnable(bool),
    /// Do not copy the loop to hoist code out of one copy.
    LicmVersioningDisable,
}

impl LoopHint {
    /// The name after `llvm.loop.`, and the operand if there is one.
    fn parts(self) -> (&'static str, Option<(TypeId, u32)>) {
        let count = |count| Some((TypeId::I32, count));
        let switch = |on: bool| Some((TypeId::I1, on.into()));
        match self {
            Self::MustProgress => ("mustprogress", None),
            Self::DisableNonforced => ("disable_nonforced", None),
            Self::UnrollDisable => ("unroll.disable", None),
            Self::UnrollEnable => ("unroll.enable", None),
            Self::UnrollFull => ("unroll.full", None),
            Self::UnrollCount(times) => ("unroll.count", count(times)),
            Self::UnrollRuntimeDisable => ("unroll.runtime.disable", None),
            Self::UnrollAndJamDisable => ("unroll_and_jam.disable", None),
            Self::UnrollAndJamEnable => ("unroll_and_jam.enable", None),
            Self::UnrollAndJamCount(times) => ("unroll_and_jam.count", count(times)),
            Self::VectorizeEnable(on) => ("vectorize.enable", switch(on)),
            Self::VectorizeWidth(lanes) => ("vectorize.width", count(lanes)),
            Self::VectorizeScalableEnable(on) => ("vectorize.scalable.enable", switch(on)),
            Self::VectorizePredicateEnable(on) => ("vectorize.predicate.enable", switch(on)),
            Self::InterleaveCount(trips) => ("interleave.count", count(trips)),
            Self::DistributeEnable(on) => ("distribute.enable", switch(on)),
            Self::LicmVersioningDisable => ("licm_versioning.disable", None),
        }
    }

    /// Refuses a number that the hint cannot hold, for callers that pass the two apart.
    pub(crate) fn check_holds(self, number: u32) -> Result<LoopHint> {
        let (name, operand) = self.parts();
        match operand {
            None => {
                ensure!(number == 0, "llvm.loop.{name} takes no value, so pass 0, not {number}")
            }
            Some((_, held)) => {
                ensure!(held == number, "llvm.loop.{name} takes 0 or 1, not {number}")
            }
        }
        Ok(self)
    }
}

fn is_access_group(graph: &Graph, md: Md) -> bool {
    graph.kind(md) == Kind::Tuple
        && graph.storage(md) == Storage::Distinct
        && graph.operands(md).is_empty()
}

fn is_loop_property(graph: &Graph, md: Md) -> bool {
    let name = tuple_operands(graph, md).first().copied().flatten();
    graph.kind(md) == Kind::Location || name.is_some_and(|name| graph.bytes(name).is_some())
}

pub(crate) fn loop_hint(ir: &mut Ir, hint: LoopHint) -> Result<Md> {
    let (name, operand) = hint.parts();
    ensure!(operand != Some((TypeId::I32, 0)), "llvm.loop.{name} takes 1 or more, not 0");
    let ty = operand.map_or(TypeId::I32, |(ty, _)| ty);
    counted(ir, &[&format!("llvm.loop.{name}")], ty, operand.map(|(_, value)| value.into()))
}

pub(crate) fn parallel_accesses(ir: &mut Ir, groups: &[Md]) -> Result<Md> {
    for (index, &group) in groups.iter().enumerate() {
        expect(&ir.graph, group, is_access_group, "an access group")
            .map_err(|error| error.about(format_args!("groups[{index}]")))?;
    }
    let name = ir.graph.string(b"llvm.loop.parallel_accesses")?;
    uniqued(ir, [name].iter().chain(groups).copied())
}

pub(crate) fn loop_id(ir: &mut Ir, properties: &[Md]) -> Result<Md> {
    for (index, &property) in properties.iter().enumerate() {
        expect(&ir.graph, property, is_loop_property, "a loop hint or a DILocation")
            .map_err(|error| error.about(format_args!("properties[{index}]")))?;
    }
    self_referring(ir, properties.iter().copied())
}
