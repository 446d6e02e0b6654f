//! Strings, tuples, what all nodes can do, and placeholders.

use super::{Context, Metadata, arg};
use crate::error::Result;
use crate::graph::{Graph, Md, Storage};
use crate::schema::{Class, Kind};

impl Context {
    /// What the metadata is. [`Kind::is`] tests it against LLVM's classes.
    pub fn kind(&self, metadata: Metadata) -> Result<Kind> {
        Ok(self.ir.graph.kind(arg!(self.md(metadata))))
    }

    /// The own handle of what `metadata` leads to, for `==`. `None` if it was deleted without a
    /// replacement.
    pub fn survivor(&self, metadata: Metadata) -> Result<Option<Metadata>> {
        Ok(self.out(self.ir.graph.follow(arg!(self.unfollowed_md(metadata)))))
    }

    /// The one string with these bytes.
    #[inline]
    pub fn string(&mut self, bytes: impl AsRef<[u8]>) -> Result<Metadata> {
        let string = self.ir.graph.string(bytes.as_ref())?;
        Ok(self.out(string))
    }

    /// The string with these bytes, if it exists.
    pub fn find_string(&self, bytes: impl AsRef<[u8]>) -> Option<Metadata> {
        self.out(self.ir.graph.find_string(bytes.as_ref()))
    }

    /// The bytes of a string.
    pub fn string_bytes(&self, string: Metadata) -> Result<&[u8]> {
        Ok(self.ir.graph.bytes(arg!(self.md_of(string, Kind::String))).unwrap_or_default())
    }

    #[inline]
    fn stored_tuple(
        &mut self,
        storage: Storage,
        operands: &[Option<Metadata>],
    ) -> Result<Metadata> {
        let tuple =
            self.with_operands("operands", operands, |ir, all| ir.graph.tuple(all, storage))?;
        Ok(self.out(tuple))
    }

    /// The one uniqued tuple with these operands.
    ///
    /// ```
    /// let mut context = irmeta::Context::new();
    /// let operands = [Some(context.string("name")?), None];
    /// assert_eq!(context.tuple(&operands)?, context.tuple(&operands)?);
    /// assert_ne!(context.tuple(&operands)?, context.distinct_tuple(&operands)?);
    /// # Ok::<(), irmeta::Error>(())
    /// ```
    #[inline]
    pub fn tuple(&mut self, operands: &[Option<Metadata>]) -> Result<Metadata> {
        self.stored_tuple(Storage::Uniqued, operands)
    }

    /// A new tuple with an identity of its own.
    pub fn distinct_tuple(&mut self, operands: &[Option<Metadata>]) -> Result<Metadata> {
        self.stored_tuple(Storage::Distinct, operands)
    }

    /// A new forward reference. It fits wherever a node of any kind is due.
    pub fn temporary_tuple(&mut self, operands: &[Option<Metadata>]) -> Result<Metadata> {
        self.stored_tuple(Storage::Temporary, operands)
    }

    /// The uniqued tuple with these operands, if it exists.
    pub fn find_tuple(&mut self, operands: &[Option<Metadata>]) -> Result<Option<Metadata>> {
        let tuple =
            self.with_operands("operands", operands, |ir, all| Ok(ir.graph.find_tuple(all)));
        Ok(self.out(tuple?))
    }

    /// Adds an operand at the end of a distinct or temporary tuple.
    pub fn push_operand(&mut self, tuple: Metadata, operand: Option<Metadata>) -> Result<()> {
        let (tuple, operand) = (arg!(self.md(tuple)), arg!(self.optional_md(operand)));
        self.ir.graph.push_operand(tuple, operand)
    }

    /// Removes the last operand of a distinct or temporary tuple.
    pub fn pop_operand(&mut self, tuple: Metadata) -> Result<()> {
        let tuple = arg!(self.md(tuple));
        self.ir.graph.pop_operand(tuple)
    }

    #[inline]
    fn node_id(&self, node: Metadata) -> Result<Md> {
        Ok(arg!(self.md_of(node, Class::NODE)))
    }

    /// Whether a node is uniqued, distinct or temporary.
    pub fn storage(&self, node: Metadata) -> Result<Storage> {
        Ok(self.ir.graph.storage(self.node_id(node)?))
    }

    /// Whether a node is neither temporary nor a uniqued one that waits for a temporary.
    pub fn is_resolved(&self, node: Metadata) -> Result<bool> {
        Ok(self.ir.graph.is_resolved(self.node_id(node)?))
    }

    /// How many operands a uniqued node still waits for.
    pub fn unresolved_count(&self, node: Metadata) -> Result<usize> {
        Ok(self.ir.graph.unresolved_count(self.node_id(node)?) as usize)
    }

    /// The DWARF tag of a node, be it a field or fixed by the kind. `Tag(0)` if it has none.
    pub fn tag(&self, node: Metadata) -> Result<crate::dwarf::Tag> {
        Ok(self.ir.graph.tag(self.node_id(node)?))
    }

    /// A node's operands. Those of a specialised node are in LLVM's order.
    pub fn operands(
        &self,
        node: Metadata,
    ) -> Result<impl ExactSizeIterator<Item = Option<Metadata>>> {
        Ok(self.ir.graph.visible_operands(self.node_id(node)?).map(|operand| self.out(operand)))
    }

    /// One of a node's [operands](Context::operands).
    #[inline]
    pub fn operand(&self, node: Metadata, index: usize) -> Result<Option<Metadata>> {
        let (graph, node) = (&self.ir.graph, self.node_id(node)?);
        if matches!(graph.kind(node), Kind::Tuple | Kind::GenericNode) {
            return Ok(self.out(graph.operand(node, index)?));
        }
        let mut operands = graph.visible_operands(node);
        let count = operands.len();
        ensure!(index < count, "there is no operand {index}: {} has {count}", graph.describe(node));
        Ok(self.out(operands.nth(index).flatten()))
    }

    /// Replaces one operand. A uniqued node that then equals another merges with it if it is
    /// unresolved, and turns distinct if not. One that holds itself turns distinct.
    pub fn replace_operand(
        &mut self,
        node: Metadata,
        index: usize,
        operand: Option<Metadata>,
    ) -> Result<()> {
        let (node, operand) = (self.node_id(node)?, arg!(self.optional_md(operand)));
        self.ir.graph.check_replacement(node, index, operand)?;
        self.ir.graph.replace_operand(node, index, operand)
    }

    /// A temporary node with the content of `node`.
    pub fn clone_node(&mut self, node: Metadata) -> Result<Metadata> {
        let copy = self.ir.graph.clone_node(self.node_id(node)?)?;
        Ok(self.out(copy))
    }

    /// Replaces every use of a temporary node, a placeholder or a `DIAssignID`, and deletes it.
    /// Its handle leads to the replacement from then on. Nodes that become equal merge.
    ///
    /// ```
    /// let mut context = irmeta::Context::new();
    /// let (later, empty) = (context.temporary_tuple(&[])?, context.tuple(&[])?);
    /// let waiting = context.tuple(&[Some(later)])?;
    /// let known = context.tuple(&[Some(empty)])?;
    /// context.replace_all_uses(later, Some(empty))?;
    /// assert_eq!(context.survivor(waiting)?, Some(known));
    /// # Ok::<(), irmeta::Error>(())
    /// ```
    pub fn replace_all_uses(&mut self, old: Metadata, replacement: Option<Metadata>) -> Result<()> {
        let old = arg!(self.unreplaced_md(old));
        let replacement = arg!(self.optional_md(replacement));
        self.ir.graph.replace_all_uses(old, replacement)
    }

    fn make_permanent(
        &mut self,
        temporary: Metadata,
        how: fn(&mut Graph, Md) -> Result<Md>,
    ) -> Result<Metadata> {
        let temporary = arg!(self.unreplaced_md(temporary));
        let node = how(&mut self.ir.graph, temporary)?;
        Ok(self.out(node))
    }

    /// Makes a temporary node uniqued, or replaces it by the uniqued node that it equals.
    pub fn replace_with_uniqued(&mut self, temporary: Metadata) -> Result<Metadata> {
        self.make_permanent(temporary, |graph, node| {
            ensure!(!graph.is_definition(node), "a subprogram definition has to be distinct");
            graph.replace_with_uniqued(node)
        })
    }

    /// Makes a temporary node distinct.
    pub fn replace_with_distinct(&mut self, temporary: Metadata) -> Result<Metadata> {
        self.make_permanent(temporary, Graph::replace_with_distinct)
    }

    /// Makes a temporary node uniqued if it can be, and distinct if not.
    pub fn replace_with_permanent(&mut self, temporary: Metadata) -> Result<Metadata> {
        self.make_permanent(temporary, Graph::replace_with_permanent)
    }

    /// Deletes a temporary node or a placeholder. Operands that held it become null.
    pub fn delete_temporary(&mut self, temporary: Metadata) -> Result<()> {
        let temporary = arg!(self.unreplaced_md(temporary));
        self.ir.graph.delete_temporary(temporary)
    }

    /// Resolves `node` and the nodes beneath it, which a cycle keeps waiting for each other. An
    /// error if one of them still waits for a temporary.
    pub fn resolve_cycles(&mut self, node: Metadata) -> Result<()> {
        let node = self.node_id(node)?;
        if let Some(temporary) = self.ir.graph.temporary_beneath(node) {
            let temporary = self.ir.graph.describe(temporary);
            return Err(misuse!("{temporary} is still to be replaced, so nothing can be resolved"));
        }
        self.ir.graph.resolve_cycles(node);
        Ok(())
    }

    /// A new `DistinctMDOperandPlaceholder`: it stands for one operand of one distinct node, until
    /// [`Context::replace_all_uses`] fills that in. `id` is the caller's own.
    pub fn placeholder(&mut self, id: u32) -> Result<Metadata> {
        let placeholder = self.ir.graph.placeholder(id)?;
        Ok(self.out(placeholder))
    }

    /// The number that a placeholder was made with.
    pub fn placeholder_id(&self, placeholder: Metadata) -> Result<u32> {
        let placeholder = arg!(self.md_of(placeholder, Kind::Placeholder));
        Ok(self.ir.graph.placeholder_id(placeholder).unwrap_or_default())
    }
}
