//! Taking source locations out of loop ids, and keeping their hints.

use crate::error::Result;
use crate::graph::{Graph, Md, Storage};
use crate::hash::IdMap;
use crate::schema::Kind;

/// What becomes of a node beneath a loop id.
#[derive(Clone, Copy)]
enum Outcome {
    /// No location is beneath it.
    Kept,
    /// Nothing but locations is.
    Dropped,
    /// A copy without locations, which every loop can share.
    Copied(Md),
    /// A copy that is distinct or holds one that is. As in LLVM, each loop gets its own.
    CopiedForLoop(Md),
}

/// Remembers the nodes that loop ids have in common, so that each is looked at once.
#[derive(Default)]
pub(super) struct LoopIds {
    outcomes: IdMap<Md, Outcome>,
}

impl LoopIds {
    /// `id` if no location is beneath it, `None` if nothing else is, or else a new id.
    pub(super) fn without_locations(&mut self, graph: &mut Graph, id: Md) -> Result<Option<Md>> {
        let (mut path, mut own) = (vec![(id, 1)], Vec::new());
        // A node counts as kept while it is on the path, which ends cycles.
        self.outcomes.insert(id, Outcome::Kept);
        while let Some((node, next)) = path.pop() {
            if let Some(&operand) = graph.operands(node).get(next) {
                path.push((node, next + 1));
                if let Some(new) = operand.filter(|&md| self.outcome(graph, md).is_none()) {
                    self.outcomes.insert(new, Outcome::Kept);
                    path.push((new, 0));
                }
                continue;
            }
            let outcome = self.rebuild(graph, node, node == id)?;
            self.outcomes.insert(node, outcome);
            own.extend(matches!(outcome, Outcome::CopiedForLoop(_)).then_some(node));
        }
        let result = match self.outcomes[&id] {
            Outcome::Kept => Some(id),
            Outcome::Dropped => None,
            Outcome::Copied(copy) | Outcome::CopiedForLoop(copy) => Some(copy),
        };
        for node in own {
            self.outcomes.remove(&node);
        }
        Ok(result)
    }

    fn outcome(&self, graph: &Graph, md: Md) -> Option<Outcome> {
        match graph.kind(md) {
            Kind::Location => Some(Outcome::Dropped),
            kind if kind.is_node() => self.outcomes.get(&md).copied(),
            _ => Some(Outcome::Kept),
        }
    }

    /// Decides on a node whose operands have been decided. The first operand of a loop id stands
    /// for the id itself, whatever it is.
    fn rebuild(&self, graph: &mut Graph, node: Md, is_id: bool) -> Result<Outcome> {
        let old = graph.operands(node);
        let names_itself = old.first().is_some_and(|&first| is_id || first == Some(node));
        let distinct = names_itself || graph.storage(node) == Storage::Distinct;
        let skipped = usize::from(names_itself);
        let (mut operands, mut changed, mut for_loop) = (vec![None; skipped], false, distinct);
        for &operand in &old[skipped..] {
            let outcome = operand.and_then(|md| self.outcome(graph, md)).unwrap_or(Outcome::Kept);
            changed |= !matches!(outcome, Outcome::Kept);
            for_loop |= matches!(outcome, Outcome::CopiedForLoop(_));
            match outcome {
                Outcome::Kept => operands.push(operand),
                Outcome::Dropped => {}
                Outcome::Copied(copy) | Outcome::CopiedForLoop(copy) => operands.push(Some(copy)),
            }
        }
        if !changed {
            return Ok(Outcome::Kept);
        }
        if operands.len() == skipped {
            return Ok(Outcome::Dropped);
        }
        let copy =
            graph.tuple(&operands, if distinct { Storage::Distinct } else { Storage::Uniqued })?;
        if names_itself {
            graph.replace_operand(copy, 0, Some(copy))?;
        }
        Ok(if for_loop { Outcome::CopiedForLoop(copy) } else { Outcome::Copied(copy) })
    }
}
