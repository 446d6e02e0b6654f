//! Loop ids and their hints.

use super::functions::Host;
use super::{Checker, Role, Site};
use crate::code::ValueId;
use crate::error::Quoted;
use crate::graph::Md;
use crate::module::KindId;
use crate::schema::Kind;
use crate::version::{DEFAULT_LLVM, Release};

const PREFIX: &str = "llvm.loop.";

/// What follows [`PREFIX`] in the hints that LLVM 22, Polly and clang read or write.
const HINTS: &str = "\
    align disable_nonforced estimated_trip_count id interleave.count isdistributed isvectorized \
    isvectorized.tailfoldingstyle licm_versioning.disable mustprogress parallel_accesses \
    peeled.count pipeline.disable pipeline.initiationinterval \
    distribute.enable distribute.followup_all distribute.followup_coincident \
    distribute.followup_fallback distribute.followup_sequential distribute.loc \
    unroll.count unroll.disable unroll.enable unroll.full unroll.runtime.disable \
    unroll.followup_all unroll.followup_remainder unroll.followup_unrolled \
    unroll_and_jam.count unroll_and_jam.disable unroll_and_jam.enable unroll_and_jam.full \
    unroll_and_jam.followup_all unroll_and_jam.followup_inner unroll_and_jam.followup_outer \
    unroll_and_jam.followup_remainder_inner unroll_and_jam.followup_remainder_outer \
    unswitch.injection.disable unswitch.nontrivial.disable unswitch.partial.disable \
    vectorize.enable vectorize.width vectorize.predicate.enable vectorize.scalable.enable \
    vectorize.followup_all vectorize.followup_epilogue vectorize.followup_vectorized";

/// Those that later releases add, with the first that has each.
const LATER_HINTS: [(Release, &str); 2] = [(23, "vectorize.body"), (23, "vectorize.epilogue")];

/// The fewest bytes to insert, delete or replace to turn `a` into `b`.
fn distance(a: &[u8], b: &[u8]) -> usize {
    let mut row: Vec<_> = (0..=b.len()).collect();
    for (index, left) in a.iter().enumerate() {
        let mut diagonal = std::mem::replace(&mut row[0], index + 1);
        for (column, right) in b.iter().enumerate() {
            let best =
                (diagonal + usize::from(left != right)).min(row[column].min(row[column + 1]) + 1);
            diagonal = std::mem::replace(&mut row[column + 1], best);
        }
    }
    row[b.len()]
}

/// Whether a hint's name forbids something, even with a slip in it.
fn forbids(name: &[u8]) -> bool {
    name.split(|byte| b"._".contains(byte)).any(|word| {
        distance(word, b"disable") < distance(word, b"enable").min(3)
            || word == b"off"
            || word.starts_with(b"no") && !word.starts_with(b"non")
    })
}

/// What to add, which may be nothing, if `name` is unknown. Names outside LLVM's prefix belong to
/// other tools, unless they are a slip away from one of LLVM's.
fn advice(name: &[u8], release: Release) -> Option<String> {
    const LONGEST: usize = 64;
    let rest = name.strip_prefix(PREFIX.as_bytes());
    let is_known = |rest: &[u8]| HINTS.split(' ').any(|hint| hint.as_bytes() == rest);
    if rest.is_some_and(is_known) {
        return None;
    }
    if let Some(&(first, _)) = LATER_HINTS.iter().find(|it| rest == Some(it.1.as_bytes())) {
        return (release < first).then(|| format!("; it needs LLVM {first}"));
    }
    let typed = &name[..name.len().min(LONGEST)];
    let hints = HINTS.split(' ').map(|hint| format!("{PREFIX}{hint}"));
    let (slips, nearest) = hints.map(|hint| (distance(typed, hint.as_bytes()), hint)).min()?;
    let lacks_prefix =
        name.strip_prefix(b"llvm.").or(name.strip_prefix(b"loop.")).is_some_and(is_known);
    let is_near = slips <= 2 || lacks_prefix || rest.is_some_and(|rest| 2 * slips <= rest.len());
    match is_near {
        true if forbids(typed) == forbids(nearest.as_bytes()) => {
            Some(format!("; did you mean '{nearest}'?"))
        }
        true => Some("; it may come from a newer LLVM".into()),
        false => rest.map(|_| String::new()),
    }
}

impl Checker<'_> {
    pub(super) fn loop_id(&mut self, host: Host, holder: ValueId, id: Md) {
        let operands = self.graph.operands(id);
        let is_new = self.first(id, Role::Loop);
        // Another function may share the id. The start and the end of the loop come first.
        let locations = operands.iter().take(if is_new { usize::MAX } else { 3 }).skip(1);
        for &location in locations.flatten() {
            if self.graph.kind(location) == Kind::Location {
                self.location_is_at_home(host, location, Site::Attachment(holder, KindId::LOOP));
            }
        }
        if !is_new || self.is_stand_in(id) {
            return;
        }
        let first = operands.first().copied().flatten();
        if first != Some(id) && !first.is_some_and(|first| self.is_stand_in(first)) {
            report!(
                self,
                LOOP_ID,
                Site::Operand(id, 0),
                "{} is {}, which does not start with itself, so LLVM ignores its hints",
                self.show_attachment(holder, KindId::LOOP),
                self.show(id)
            );
        }
        self.loop_hints(id);
    }

    /// Checks the names of a loop's hints, and of those that it leaves to the loops made from it.
    fn loop_hints(&mut self, id: Md) {
        let (graph, mut lists) = (self.graph, vec![id]);
        while let Some(list) = lists.pop() {
            for &hint in graph.operands(list).iter().flatten() {
                if graph.kind(hint) != Kind::Tuple
                    || hint == id
                    || !self.first(hint, Role::LoopHint)
                {
                    continue;
                }
                let first = graph.operands(hint).first().copied().flatten();
                let Some((string, name)) = first.zip(self.as_string(first)) else { continue };
                if name.len() < 64 && name.windows(9).any(|word| word == b".followup") {
                    lists.push(hint);
                }
                if self.first(string, Role::LoopHint)
                    && let Some(advice) = advice(name, self.standard.release)
                {
                    report!(
                        self,
                        LOOP_HINT,
                        Site::Operand(hint, 0),
                        "LLVM {} has no loop hint {}, and ignores it{advice}",
                        self.standard.release.max(DEFAULT_LLVM),
                        Quoted(name)
                    );
                }
            }
        }
    }

    /// LLVM checks this one hint wherever it finds it.
    #[inline]
    pub(super) fn trip_count(&mut self, tuple: Md) {
        let [name, rest @ ..] = self.graph.operands(tuple) else { return };
        if self.as_string(*name) == Some(b"llvm.loop.estimated_trip_count")
            && !matches!(rest, &[count] if self.as_integer(count).is_some_and(|(_, width)| width <= 32))
        {
            report!(
                self,
                TRIP_COUNT,
                Site::Node(tuple),
                "{} is malformed; expected the name and one integer of at most 32 bits",
                self.show_contents(tuple)
            );
        }
    }
}
