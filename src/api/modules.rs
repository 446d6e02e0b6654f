//! Modules, their named metadata, and their flags.

use super::{Context, Metadata, Module, NamedMetadata, arg};
use crate::error::{Result, Shown};
use crate::module::{FlagBehavior, Heading};
use crate::schema::Class;

/// One of a module's flags.
#[derive(Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct ModuleFlag<'a> {
    /// What linking does when two modules have the flag.
    pub behavior: FlagBehavior,
    /// Its name.
    pub key: &'a [u8],
    /// Its value.
    pub value: Option<Metadata>,
}

impl std::fmt::Debug for ModuleFlag<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut flag = f.debug_struct("ModuleFlag");
        flag.field("behavior", &self.behavior).field("key", &Shown(self.key));
        flag.field("value", &self.value).finish()
    }
}

impl Context {
    /// An empty module. `name` is its identifier and the name of its source file.
    pub fn create_module(&mut self, name: impl AsRef<[u8]>) -> Result<Module> {
        let module = self.ir.create_module(name.as_ref())?;
        Ok(self.out(module))
    }

    /// Frees a module and its code. Its metadata stays in the context.
    pub fn dispose_module(&mut self, module: Module) -> Result<()> {
        self.ir.dispose_module(arg!(self.module_id(module)))
    }

    /// The name that a module was created or read under.
    pub fn module_name(&self, module: Module) -> Result<&[u8]> {
        Ok(&self.ir.module(arg!(self.module_id(module))).identifier)
    }

    fn module_heading(&self, module: Module, heading: Heading) -> Result<&[u8]> {
        Ok(self.ir.module(arg!(self.module_id(module))).heading(heading))
    }

    fn set_module_heading(&mut self, module: Module, heading: Heading, text: &[u8]) -> Result<()> {
        let module = arg!(self.module_id(module));
        self.ir.set_heading(module, heading, text);
        Ok(())
    }

    /// A module's `source_filename`.
    pub fn source_filename(&self, module: Module) -> Result<&[u8]> {
        self.module_heading(module, Heading::SourceFilename)
    }

    /// Sets a module's `source_filename`.
    pub fn set_source_filename(&mut self, module: Module, name: impl AsRef<[u8]>) -> Result<()> {
        self.set_module_heading(module, Heading::SourceFilename, name.as_ref())
    }

    /// A module's `target datalayout`. Empty if it has none.
    pub fn data_layout(&self, module: Module) -> Result<&[u8]> {
        self.module_heading(module, Heading::DataLayout)
    }

    /// Sets a module's `target datalayout`. Of one that LLVM would refuse, the valid parts count.
    pub fn set_data_layout(&mut self, module: Module, layout: impl AsRef<[u8]>) -> Result<()> {
        self.set_module_heading(module, Heading::DataLayout, layout.as_ref())
    }

    /// A module's `target triple`. Empty if it has none.
    pub fn target_triple(&self, module: Module) -> Result<&[u8]> {
        self.module_heading(module, Heading::Triple)
    }

    /// Sets a module's `target triple`.
    pub fn set_target_triple(&mut self, module: Module, triple: impl AsRef<[u8]>) -> Result<()> {
        self.set_module_heading(module, Heading::Triple, triple.as_ref())
    }

    /// Adds a node to the module's list of this name, which is made if need be.
    pub fn add_named_operand(
        &mut self,
        module: Module,
        name: impl AsRef<[u8]>,
        node: Metadata,
    ) -> Result<()> {
        let (module, node) = (arg!(self.module_id(module)), arg!(self.md_of(node, Class::NODE)));
        self.ir.add_named_operand(module, name.as_ref(), node)
    }

    /// The module's list of this name, which is made if need be.
    pub fn named(&mut self, module: Module, name: impl AsRef<[u8]>) -> Result<NamedMetadata> {
        let named = self.ir.get_or_insert_named(arg!(self.module_id(module)), name.as_ref())?;
        Ok(self.out(named))
    }

    /// The module's list of this name, if it has one.
    pub fn find_named(
        &self,
        module: Module,
        name: impl AsRef<[u8]>,
    ) -> Result<Option<NamedMetadata>> {
        Ok(self.out(self.ir.find_named(arg!(self.module_id(module)), name.as_ref())))
    }

    /// The module's lists, in order.
    pub fn named_lists(&self, module: Module) -> Result<Vec<NamedMetadata>> {
        Ok(self.ir.named_lists(arg!(self.module_id(module))).map(|id| self.out(id)).collect())
    }

    /// The name of a list, without the `!`.
    pub fn named_name(&self, named: NamedMetadata) -> Result<&[u8]> {
        Ok(self.ir.named_name(arg!(self.named_id(named))))
    }

    /// The nodes in a list. `None` stands for a temporary that was deleted, and is not printed.
    pub fn named_operands(
        &self,
        named: NamedMetadata,
    ) -> Result<impl ExactSizeIterator<Item = Option<Metadata>>> {
        Ok(self.ir.named_operands(arg!(self.named_id(named))).map(|node| self.out(node)))
    }

    /// Adds a node at the end of a list.
    pub fn push_named_operand(&mut self, named: NamedMetadata, node: Metadata) -> Result<()> {
        let (named, node) = (arg!(self.named_id(named)), arg!(self.md_of(node, Class::NODE)));
        self.ir.push_named_operand(named, node)
    }

    /// Replaces one node of a list.
    pub fn set_named_operand(
        &mut self,
        named: NamedMetadata,
        index: usize,
        node: Metadata,
    ) -> Result<()> {
        let (named, node) = (arg!(self.named_id(named)), arg!(self.md_of(node, Class::NODE)));
        self.ir.set_named_operand(named, index, node)
    }

    /// Empties a list.
    pub fn clear_named(&mut self, named: NamedMetadata) -> Result<()> {
        self.ir.clear_named(arg!(self.named_id(named)));
        Ok(())
    }

    /// Removes a list from its module.
    pub fn erase_named(&mut self, named: NamedMetadata) -> Result<()> {
        self.ir.erase_named(arg!(self.named_id(named)));
        Ok(())
    }

    /// Adds a flag, even if the module has one with this key.
    pub fn add_module_flag(
        &mut self,
        module: Module,
        behavior: FlagBehavior,
        key: impl AsRef<[u8]>,
        value: Metadata,
    ) -> Result<()> {
        let (module, value) = (arg!(self.module_id(module)), arg!(self.md(value)));
        self.ir.add_flag(module, behavior, key.as_ref(), value)
    }

    /// Replaces the module's first flag with this key, or adds one.
    pub fn set_module_flag(
        &mut self,
        module: Module,
        behavior: FlagBehavior,
        key: impl AsRef<[u8]>,
        value: Metadata,
    ) -> Result<()> {
        let (module, value) = (arg!(self.module_id(module)), arg!(self.md(value)));
        self.ir.set_flag(module, behavior, key.as_ref(), value)
    }

    /// The value of the module's first flag with this key.
    pub fn module_flag(&self, module: Module, key: impl AsRef<[u8]>) -> Result<Option<Metadata>> {
        let flag = self.ir.flag(arg!(self.module_id(module)), key.as_ref());
        Ok(self.out(flag.and_then(|flag| flag.value)))
    }

    /// The module's well-formed flags, in order.
    pub fn module_flags(&self, module: Module) -> Result<Vec<ModuleFlag<'_>>> {
        let flags = self.ir.flags(arg!(self.module_id(module))).map(|flag| ModuleFlag {
            behavior: flag.behavior,
            key: self.ir.graph.bytes(flag.key).unwrap_or_default(),
            value: self.out(flag.value),
        });
        Ok(flags.collect())
    }
}
