//! Named metadata, and the module flags that one such list holds.

use super::{Ir, ModuleId, Span, TextId};
use crate::arena::{Linked, Links, id};
use crate::code::TypeId;
use crate::error::Result;
use crate::graph::{Md, Storage};
use crate::schema::Class;

id! {
    /// A module's list of nodes under a name.
    NamedId
}

/// The name of the list of module flags.
pub(crate) const MODULE_FLAGS: &[u8] = b"llvm.module.flags";

#[derive(Debug)]
pub(crate) struct Named {
    pub(crate) module: ModuleId,
    name: TextId,
    pub(crate) links: Links<NamedId>,
    operands: Vec<Md>,
    /// Where it is in the file, if it was read.
    pub(crate) span: Span,
}

impl Linked<NamedId> for Named {
    fn links(&self) -> Links<NamedId> {
        self.links
    }

    fn links_mut(&mut self) -> &mut Links<NamedId> {
        &mut self.links
    }
}

/// What linking two modules does when both have a flag. The numbers are those in the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FlagBehavior {
    /// Different values are an error.
    Error = 1,
    /// Different values are a warning, and the first wins.
    Warning,
    /// The value names another flag and the value that it must have.
    Require,
    /// This value wins.
    Override,
    /// The values are lists, and are joined.
    Append,
    /// Likewise, without repeats.
    AppendUnique,
    /// The greater value wins.
    Max,
    /// The lesser value wins.
    Min,
}

impl FlagBehavior {
    pub(crate) fn from_number(number: u64) -> Option<FlagBehavior> {
        use FlagBehavior::*;
        let all = [Error, Warning, Require, Override, Append, AppendUnique, Max, Min];
        all.into_iter().find(|&behavior| behavior as u64 == number)
    }
}

/// A well-formed module flag.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Flag {
    pub(crate) behavior: FlagBehavior,
    /// A string.
    pub(crate) key: Md,
    pub(crate) value: Option<Md>,
    /// The tuple of the three.
    pub(crate) node: Md,
}

impl Ir {
    #[inline]
    pub(crate) fn has_named(&self, id: NamedId) -> bool {
        self.named.get(id).is_some()
    }

    pub(crate) fn named(&self, id: NamedId) -> &Named {
        &self.named[id]
    }

    /// The list's name, with a NUL after it.
    pub(crate) fn named_name(&self, id: NamedId) -> &[u8] {
        &self.texts[self.named[id].name]
    }

    /// Notes where a file has the list.
    pub(crate) fn place_named(&mut self, id: NamedId, span: Span) {
        self.named[id].span = span;
    }

    pub(crate) fn find_named(&self, module: ModuleId, name: &[u8]) -> Option<NamedId> {
        self.modules[module].named_by_name.get(&self.texts.find(name)?).copied()
    }

    /// The list with this name, which is added at the end if it is new.
    pub(crate) fn get_or_insert_named(&mut self, module: ModuleId, name: &[u8]) -> Result<NamedId> {
        if let Some(named) = self.find_named(module, name) {
            return Ok(named);
        }
        ensure!(!name.is_empty(), "named metadata needs a name");
        let (name, (links, operands, span)) = (self.texts.hold(name), Default::default());
        let id = self.named.insert(Named { module, name, links, operands, span })?;
        let module = &mut self.modules[module];
        module.named = module.named.insert(&mut self.named, id, None);
        module.named_by_name.insert(name, id);
        Ok(id)
    }

    /// The module's lists, in order.
    pub(crate) fn named_lists(&self, module: ModuleId) -> impl Iterator<Item = NamedId> {
        self.modules[module].named.iter(&self.named)
    }

    /// The list's operands. `None` for a temporary that was deleted, which is not printed.
    pub(crate) fn named_operands(&self, id: NamedId) -> impl ExactSizeIterator<Item = Option<Md>> {
        self.named[id].operands.iter().map(|&md| self.graph.follow(md))
    }

    /// The live operands of the list with this name, if there is one.
    pub(crate) fn named_nodes(
        &self,
        module: ModuleId,
        name: &[u8],
    ) -> impl Iterator<Item = Md> + use<'_> {
        self.find_named(module, name).into_iter().flat_map(|id| self.named_operands(id).flatten())
    }

    /// The live operands of all the module's lists, in order.
    pub(crate) fn all_named_nodes(&self, module: ModuleId) -> impl Iterator<Item = Md> {
        self.named_lists(module).flat_map(|id| self.named_operands(id).flatten())
    }

    fn check_named_index(&self, id: NamedId, index: usize) -> Result<()> {
        let count = self.named[id].operands.len();
        ensure!(index < count, "there is no operand {index}: the list has {count}");
        Ok(())
    }

    pub(crate) fn named_operand(&self, id: NamedId, index: usize) -> Result<Option<Md>> {
        self.check_named_index(id, index)?;
        Ok(self.graph.follow(self.named[id].operands[index]))
    }

    pub(crate) fn push_named_operand(&mut self, id: NamedId, node: Md) -> Result<()> {
        self.graph.expect(node, Class::NODE)?;
        self.graph.hold(node);
        self.named[id].operands.push(node);
        Ok(())
    }

    /// Adds a node to the list with this name, which is made if need be.
    pub(crate) fn add_named_operand(
        &mut self,
        module: ModuleId,
        name: &[u8],
        node: Md,
    ) -> Result<()> {
        self.graph.expect(node, Class::NODE)?;
        let id = self.get_or_insert_named(module, name)?;
        self.push_named_operand(id, node)
    }

    pub(crate) fn set_named_operand(&mut self, id: NamedId, index: usize, node: Md) -> Result<()> {
        self.check_named_index(id, index)?;
        self.named[id].operands[index] = self.graph.expect(node, Class::NODE)?;
        self.graph.hold(node);
        Ok(())
    }

    pub(crate) fn clear_named(&mut self, id: NamedId) {
        self.named[id].operands.clear();
    }

    pub(crate) fn erase_named(&mut self, id: NamedId) {
        let Named { module, name, span, .. } = self.named[id];
        let module = &mut self.modules[module];
        module.named = module.named.remove(&mut self.named, id);
        module.named_by_name.remove(&name);
        if let Some(source) = module.source.as_mut().filter(|_| !span.is_empty()) {
            source.cut(span);
        }
        self.named.remove(id);
        self.texts.release(name);
    }

    /// `node` as a module flag, if it has the form of one.
    pub(crate) fn as_flag(&self, node: Md) -> Option<Flag> {
        let &[Some(behavior), Some(key), value] = self.graph.operands(node) else {
            return None;
        };
        let behavior = FlagBehavior::from_number(self.graph.integer(behavior)?.unsigned())?;
        self.graph.bytes(key).map(|_| Flag { behavior, key, value, node })
    }

    /// The module's well-formed flags.
    pub(crate) fn flags(&self, module: ModuleId) -> impl Iterator<Item = Flag> {
        self.named_nodes(module, MODULE_FLAGS).filter_map(|node| self.as_flag(node))
    }

    /// The first flag with this key.
    pub(crate) fn flag(&self, module: ModuleId, key: &[u8]) -> Option<Flag> {
        let key = self.graph.find_string(key)?;
        self.flags(module).find(|flag| flag.key == key)
    }

    fn flag_node(&mut self, behavior: FlagBehavior, key: &[u8], value: Md) -> Result<Md> {
        let behavior = self.wrap_integer(TypeId::I32, behavior as u64)?;
        let operands = [behavior, self.graph.string(key)?, value].map(Some);
        self.graph.tuple(&operands, Storage::Uniqued)
    }

    /// Adds a flag, even if one has its key.
    pub(crate) fn add_flag(
        &mut self,
        module: ModuleId,
        behavior: FlagBehavior,
        key: &[u8],
        value: Md,
    ) -> Result<()> {
        let node = self.flag_node(behavior, key, value)?;
        self.add_named_operand(module, MODULE_FLAGS, node)
    }

    /// Replaces the first flag with this key, or adds one.
    pub(crate) fn set_flag(
        &mut self,
        module: ModuleId,
        behavior: FlagBehavior,
        key: &[u8],
        value: Md,
    ) -> Result<()> {
        let (old, node) = (self.flag(module, key), self.flag_node(behavior, key, value)?);
        let id = self.get_or_insert_named(module, MODULE_FLAGS)?;
        let index = old.and_then(|old| self.named_operands(id).position(|md| md == Some(old.node)));
        match index {
            Some(index) => self.set_named_operand(id, index, node),
            None => self.push_named_operand(id, node),
        }
    }
}
