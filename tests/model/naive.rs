//! Random operations on tuples, against a model that searches and recurses instead of indexing.

use irmeta::Metadata;
use irmeta::Storage::{self, Distinct, Temporary, Uniqued};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::World;

type Operand = Option<usize>;

struct Node {
    storage: Storage,
    /// Each with the time at which it was set.
    operands: Vec<(Operand, usize)>,
    waits: usize,
    became: Option<Operand>,
}

#[derive(Default)]
struct Model {
    nodes: Vec<Node>,
    clock: usize,
}

impl Model {
    fn follow(&self, operand: Operand) -> Operand {
        self.nodes[operand?].became.map_or(operand, |next| self.follow(next))
    }

    fn operands(&self, node: usize) -> Vec<Operand> {
        self.nodes[node].operands.iter().map(|&(operand, _)| operand).collect()
    }

    fn is_waiting(&self, operand: Operand) -> bool {
        operand
            .map(|id| &self.nodes[id])
            .is_some_and(|node| node.storage == Temporary || node.waits > 0)
    }

    fn find(&self, operands: &[Operand], except: Operand) -> Operand {
        (0..self.nodes.len()).find(|&id| {
            let Node { storage, became, .. } = self.nodes[id];
            storage == Uniqued
                && became.is_none()
                && Some(id) != except
                && self.operands(id) == operands
        })
    }

    fn stamped(&mut self, operand: Operand) -> (Operand, usize) {
        self.clock += 1;
        (operand, self.clock)
    }

    fn make(&mut self, storage: Storage, operands: &[Operand]) -> usize {
        self.find(operands, None).filter(|_| storage == Uniqued).unwrap_or_else(|| {
            let waits =
                operands.iter().filter(|&&it| storage == Uniqued && self.is_waiting(it)).count();
            let operands = operands.iter().map(|&operand| self.stamped(operand)).collect();
            self.nodes.push(Node { storage, operands, waits, became: None });
            self.nodes.len() - 1
        })
    }

    /// Each user and index, oldest first.
    fn uses(&self, target: usize) -> Vec<(usize, usize)> {
        let mut uses = Vec::new();
        for (user, node) in self.nodes.iter().enumerate() {
            let held = node.operands.iter().enumerate().filter(|(_, it)| it.0 == Some(target));
            uses.extend(held.map(|(index, &(_, time))| (time, (user, index))));
        }
        uses.sort_unstable();
        uses.into_iter().map(|(_, used)| used).collect()
    }

    fn count_down(&mut self, node: usize) {
        match self.nodes[node].waits {
            0 => {}
            1 => self.resolve(node),
            _ => self.nodes[node].waits -= 1,
        }
    }

    fn resolve(&mut self, node: usize) {
        self.nodes[node].waits = 0;
        self.uses(node).into_iter().for_each(|(user, _)| self.count_down(user));
    }

    fn turn_distinct(&mut self, node: usize) {
        if self.is_waiting(Some(node)) {
            self.resolve(node);
        }
        self.nodes[node].storage = Distinct;
    }

    fn replace(&mut self, old: usize, new: Operand) {
        self.nodes[old].became = Some(new);
        self.nodes[old].operands.clear();
        for (user, index) in self.uses(old) {
            if self.operands(user).get(index) == Some(&Some(old)) {
                self.set(user, index, self.follow(new));
            }
        }
    }

    fn set(&mut self, node: usize, index: usize, new: Operand) {
        let old = self.operands(node)[index];
        if old == new {
            return;
        }
        self.nodes[node].operands[index] = self.stamped(new);
        if self.nodes[node].storage != Uniqued {
            return;
        }
        let (twin, waiting) =
            (self.find(&self.operands(node), Some(node)), self.nodes[node].waits > 0);
        match (self.is_waiting(old), self.is_waiting(new)) {
            _ if new == Some(node) || twin.is_some() && !waiting => self.turn_distinct(node),
            _ if twin.is_some() => self.replace(node, twin),
            (true, false) => self.count_down(node),
            (false, true) if waiting => self.nodes[node].waits += 1,
            _ => {}
        }
    }
}

/// The model and the real graph, with a handle for each node of the model.
struct Pair {
    model: Model,
    world: World,
    handles: Vec<Metadata>,
}

impl Pair {
    fn pick(&self, choice: usize) -> Operand {
        self.model.follow((choice % (self.handles.len() + 1)).checked_sub(1))
    }

    fn handle(&self, operand: Operand) -> Option<Metadata> {
        operand.map(|id| self.handles[id])
    }

    fn make(&mut self, storage: Storage, operands: &[Operand]) -> irmeta::Result<()> {
        let handles = Vec::from_iter(operands.iter().map(|&operand| self.handle(operand)));
        let made = match storage {
            Uniqued => self.world.tuple(&handles),
            Distinct => self.world.distinct_tuple(&handles),
            Temporary => self.world.temporary_tuple(&handles),
        }?;
        match self.handles.get(self.model.make(storage, operands)) {
            Some(&known) => assert_eq!(made, known),
            None => self.handles.push(made),
        }
        Ok(())
    }

    fn step(&mut self, (what, a, b): (u8, usize, usize)) -> irmeta::Result<()> {
        let (first, second) = (self.pick(a), self.pick(b));
        let is_temporary = |&id: &usize| {
            self.model.nodes[id].storage == Temporary && self.model.nodes[id].became.is_none()
        };
        let temporaries = Vec::from_iter((0..self.handles.len()).filter(is_temporary));
        let temporary = temporaries.get(a % temporaries.len().max(1)).copied();
        match (what, first, temporary) {
            (0 | 1, ..) => self.make(Uniqued, &[temporary.or(first)])?,
            (2, ..) => self.make(Uniqued, &[first])?,
            (3, ..) => self.make(Uniqued, &[first, second])?,
            (4, ..) => self.make(Distinct, &[first])?,
            (6, Some(node), _) => {
                let index = b % self.model.operands(node).len();
                let operand = self.handle(second);
                self.world.replace_operand(self.handles[node], index, operand)?;
                self.model.set(node, index, second);
            }
            (7, _, Some(node)) => {
                self.world.replace_with_distinct(self.handles[node])?;
                self.model.turn_distinct(node);
            }
            (8.., _, Some(node)) if second != temporary => {
                let replacement = self.handle(second);
                self.world.replace_all_uses(self.handles[node], replacement)?;
                self.model.replace(node, second);
            }
            _ => self.make(Temporary, &[first])?,
        }
        Ok(())
    }

    fn compare(&mut self) -> irmeta::Result<()> {
        for (id, node) in self.model.nodes.iter().enumerate() {
            let handle = self.handles[id];
            assert_eq!(self.world.survivor(handle)?, self.handle(self.model.follow(Some(id))));
            if node.became.is_none() {
                let operands = Vec::from_iter(node.operands.iter().map(|it| self.handle(it.0)));
                assert_eq!(Vec::from_iter(self.world.operands(handle)?), operands);
                assert_eq!(
                    self.world.state(handle),
                    (node.storage, !self.model.is_waiting(Some(id)))
                );
                assert_eq!(self.world.unresolved_count(handle)?, node.waits);
                let is_filed = self.world.find_tuple(&operands)? == Some(handle);
                assert_eq!(is_filed, node.storage == Uniqued);
            }
        }
        Ok(())
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_graph_agrees_with_a_naive_model(
        steps in prop::collection::vec((0..10u8, 0..1000usize, 0..1000usize), 1..60),
    ) {
        let mut pair = Pair { model: Model::default(), world: World::new(), handles: Vec::new() };
        for step in steps {
            pair.step(step).unwrap();
            pair.compare().unwrap();
        }
    }
}
