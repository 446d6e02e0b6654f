//! Which metadata is written, where, and in what order.
//!
//! What only one function reaches is in that function's block, so that a reader can leave it out
//! with the function. Within a block, strings come first, then constants, then distinct nodes, and
//! then uniqued nodes after their operands. So a reader needs a temporary only for a cycle.

use super::super::forms::SIZES_ARE_METADATA;
use super::Writer;
use super::calls::operand_of;
use super::function::{Entry, list_entries};
use crate::code::ValueId;
use crate::error::Result;
use crate::graph::{Graph, Md, SideTable, Storage};
use crate::module::{RecordOperand, Site};
use crate::release::Target;
use crate::schema::{Holds, Kind};

const STRINGS: usize = 0;
const CONSTANTS: usize = 1;
const DISTINCT: usize = 2;
const UNIQUED: usize = 3;

/// The owner of what several functions reach. The functions count on from it.
const MODULE: u32 = 1;

pub(super) struct Order {
    /// First the owner of each piece that has been reached, and then its number plus one.
    marks: SideTable,
    /// By [`Kind`], a bit for each operand that is not written.
    left_out: [u32; Kind::ALL.len()],
    /// What has been reached, by class.
    reached: [Vec<Md>; 4],
    /// How many of the distinct nodes have been looked into.
    expanded: usize,
    /// Nodes that are being looked into, each with the index of its next operand.
    stack: Vec<(Md, usize)>,
    owner: u32,
    /// How many empty strings come first, and how many should have, to make the numbers higher.
    pub(super) padding: u32,
    pub(super) needed_padding: u32,
    pub(super) of_module: Vec<Md>,
    /// Those of all functions, and where each function's end.
    of_functions: (Vec<Md>, Vec<usize>),
    /// Those of the function that is being written.
    pub(super) of_function: Vec<Md>,
}

impl Order {
    pub(super) fn new(target: &Target, padding: u32) -> Order {
        let has_numbers = target.release() < Some(SIZES_ARE_METADATA);
        let left_out = std::array::from_fn(|kind| {
            Kind::ALL[kind].operand_bits(|row| {
                !target.has(row) || has_numbers && matches!(row.holds, Holds::Size)
            })
        });
        let (marks, reached, expanded, stack, of_module, of_functions, of_function) =
            Default::default();
        Order {
            marks,
            left_out,
            reached,
            expanded,
            stack,
            owner: MODULE,
            padding,
            needed_padding: padding,
            of_module,
            of_functions,
            of_function,
        }
    }

    /// All that has a number, but for what holds a function's own values.
    pub(super) fn all(&self) -> impl Iterator<Item = Md> {
        self.of_module.iter().chain(&self.of_functions.0).copied()
    }

    fn module_count(&self) -> u32 {
        self.padding + self.of_module.len() as u32
    }

    /// The number from 1, or 0 for null.
    #[inline]
    pub(super) fn reference(&self, md: Option<Md>) -> u64 {
        md.map_or(0, |md| self.marks.get(md).into())
    }

    #[inline]
    pub(super) fn number(&self, md: Md) -> u64 {
        self.reference(Some(md)).saturating_sub(1)
    }

    /// Takes the numbers of the last function's metadata away, and gives this one's theirs.
    pub(super) fn enter_function(&mut self, index: usize) {
        self.of_function.drain(..).for_each(|md| *self.marks.entry(md) = 0);
        let (all, ends) = &self.of_functions;
        self.of_function.extend(&all[ends[index]..ends[index + 1]]);
        let first = self.module_count() + 1;
        self.of_function
            .iter()
            .zip(first..)
            .for_each(|(&md, number)| *self.marks.entry(md) = number);
    }

    /// Numbers a wrapped argument or result, or a list of values after those in it.
    #[inline]
    pub(super) fn add_local(&mut self, graph: &Graph, md: Md) {
        if matches!(graph.kind(md), Kind::Local | Kind::ArgList) && self.marks.get(md) == 0 {
            for &md in graph.operands(md).iter().flatten().chain([&md]) {
                if self.marks.get(md) == 0 {
                    self.of_function.push(md);
                    *self.marks.entry(md) = self.module_count() + self.of_function.len() as u32;
                }
            }
        }
    }

    /// Deals what has been reached out to its owners. `ends` has how much of each class had been
    /// reached before the first function, and after each.
    fn distribute(&mut self, ends: &[[usize; 4]]) {
        let (reached, (all, own_ends)) =
            (std::mem::take(&mut self.reached), &mut self.of_functions);
        let is_shared = |md: &&Md| self.marks.get(**md) == MODULE;
        own_ends.push(0);
        for (starts, ends) in ends.iter().zip(&ends[1..]) {
            for (class, reached) in reached.iter().enumerate() {
                all.extend(reached[starts[class]..ends[class]].iter().filter(|it| !is_shared(it)));
            }
            own_ends.push(all.len());
        }
        self.of_module = reached.iter().flatten().filter(is_shared).copied().collect();
        self.of_module
            .iter()
            .zip(self.padding + 1..)
            .for_each(|(&md, number)| *self.marks.entry(md) = number);
    }
}

impl Writer<'_> {
    /// Numbers all metadata that is written, and notes the constants in it.
    pub(super) fn order_metadata(&mut self, globals: &[ValueId]) -> Result<()> {
        let (ir, adaptation) = (self.ir, self.adaptation);
        for list in ir.named_lists(self.module) {
            let mut nodes = ir.named_operands(list).flatten().filter(|&it| adaptation.keeps(it));
            let reached = nodes.try_for_each(|node| self.reach(node));
            self.placed(Site::Named(list, None), reached)?;
        }
        let has_body = |&global: &ValueId| ir.blocks(global).next().is_some();
        for global in globals.iter().copied().filter(|it| !has_body(it)) {
            let reached = self.reach_attachments(global);
            self.placed(Site::Value(global), reached)?;
        }
        let (mut ends, mut entries) =
            (vec![self.metadata.reached.each_ref().map(Vec::len)], Vec::new());
        for function in globals.iter().copied().filter(has_body) {
            self.metadata.owner += 1;
            let reached = self.reach_attachments(function);
            self.placed(Site::Value(function), reached)?;
            list_entries(ir, adaptation, function, &mut entries);
            for entry in &entries {
                let reached = self.reach_from(entry);
                self.placed(entry.site(), reached)?;
            }
            ends.push(self.metadata.reached.each_ref().map(Vec::len));
        }
        self.metadata.distribute(&ends);
        Ok(())
    }

    #[inline]
    fn reach_from(&mut self, entry: &Entry) -> Result<()> {
        let (ir, statement) = match entry {
            Entry::Statement(statement, _) => (self.ir, statement),
            &Entry::Instruction(id) => {
                // An opaque instruction spoils what uses it, so it is the fault to report.
                self.ir.operator(id)?;
                let ir = self.ir;
                ir.metadata_operands(id).try_for_each(|md| self.reach_value(md))?;
                return self.reach_attachments(id);
            }
        };
        for &operand in statement.kind.operands() {
            let md = operand_of(statement, operand)?;
            match operand {
                RecordOperand::Value if self.plain_value(statement).is_some() => {}
                RecordOperand::Value | RecordOperand::Address => self.reach_value(md)?,
                RecordOperand::Location if self.adaptation.target.calls => {
                    self.reach_location(md)?
                }
                _ => self.reach(ir.graph.expect(md, crate::schema::Class::NODE)?)?,
            }
        }
        Ok(())
    }

    #[inline]
    fn reach_attachments(&mut self, holder: ValueId) -> Result<()> {
        let (ir, is_code) = (self.ir, self.ir.as_instruction(holder).is_some());
        for (kind, node) in ir.attachments(holder) {
            if is_code && self.is_location(kind, node) {
                self.reach_location(node)?;
            } else if self.adaptation.keeps_attachment(Some(holder), kind, node) {
                self.reach(node)?;
            }
        }
        Ok(())
    }

    /// The location of an instruction is written in place.
    #[inline]
    fn reach_location(&mut self, location: Md) -> Result<()> {
        let graph = &self.ir.graph;
        graph.check_permanent(location)?;
        graph.operands(location).iter().flatten().try_for_each(|&operand| self.reach(operand))
    }

    /// What holds a function's own values gets its number with that function.
    fn reach_value(&mut self, md: Md) -> Result<()> {
        let graph = &self.ir.graph;
        let listed = if graph.kind(md) == Kind::ArgList { graph.operands(md) } else { &[Some(md)] };
        listed
            .iter()
            .flatten()
            .filter(|&&it| graph.kind(it) != Kind::Local)
            .try_for_each(|&it| self.reach(it))
    }

    #[inline]
    fn reach(&mut self, root: Md) -> Result<()> {
        match self.metadata.marks.get(root) {
            owner if owner == MODULE || owner == self.metadata.owner => Ok(()),
            _ => self.descend(root),
        }
    }

    #[inline(never)]
    fn descend(&mut self, root: Md) -> Result<()> {
        let graph = &self.ir.graph;
        self.visit(root)?;
        loop {
            let order = &mut self.metadata;
            let (node, first) = match order.stack.pop() {
                Some(unfinished) => unfinished,
                None if order.expanded == order.reached[DISTINCT].len() => return Ok(()),
                None => {
                    order.expanded += 1;
                    (order.reached[DISTINCT][order.expanded - 1], 0)
                }
            };
            let (left_out, depth) = (order.left_out[graph.kind(node) as usize], order.stack.len());
            let operands =
                graph.operands(self.adaptation.content(node)).iter().enumerate().skip(first);
            for (index, &operand) in operands {
                if let Some(operand) =
                    operand.filter(|_| left_out == 0 || left_out >> index & 1 == 0)
                    && self.visit(operand)?
                {
                    self.metadata.stack.insert(depth, (node, index + 1));
                    break;
                }
            }
            if self.metadata.stack.len() == depth && graph.storage(node) == Storage::Uniqued {
                self.metadata.reached[UNIQUED].push(node);
            }
        }
    }

    /// Returns whether `md` is a uniqued node that is new, and so is on top of the stack.
    #[inline(always)]
    fn visit(&mut self, md: Md) -> Result<bool> {
        let (graph, order) = (&self.ir.graph, &mut self.metadata);
        match *order.marks.entry(md) {
            0 => *order.marks.entry(md) = order.owner,
            owner if owner == MODULE || owner == order.owner => return Ok(false),
            _ => {
                self.share(md);
                return Ok(false);
            }
        }
        graph.check_permanent(md)?;
        match (graph.kind(md), graph.storage(md)) {
            (Kind::String, _) => order.reached[STRINGS].push(md),
            (Kind::Constant, _) => {
                order.reached[CONSTANTS].push(md);
                self.ir.value_in(md).into_iter().for_each(|constant| self.note_constant(constant));
            }
            (_, Storage::Uniqued) => {
                order.stack.push((md, 0));
                return Ok(true);
            }
            _ => order.reached[DISTINCT].push(md),
        }
        Ok(false)
    }

    /// Moves what an earlier function owns to the module, with all that it reaches.
    fn share(&mut self, root: Md) {
        let (order, mut pending) = (&mut self.metadata, vec![root]);
        *order.marks.entry(root) = MODULE;
        while let Some(md) = pending.pop() {
            for &operand in self.ir.graph.operands(self.adaptation.content(md)).iter().flatten() {
                if (MODULE + 1..order.owner).contains(&order.marks.get(operand)) {
                    *order.marks.entry(operand) = MODULE;
                    pending.push(operand);
                }
            }
        }
    }
}
