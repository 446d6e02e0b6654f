//! Debug info without traps.

mod expression;
mod locations;
mod records;
mod types;

pub use expression::{ExpressionStep, Fragment};
pub use locations::Discriminator;

use super::handle::handle;
use super::{Context, FieldValue, Handle, Metadata, Module, Object, Record, Value, arg};
use crate::builder::debug_info::{Fields, OpenUnit, UNITS};
use crate::dwarf::Flags;
use crate::error::Result;
use crate::hash::IdMap;
use crate::module::{Ir, ModuleId};
use crate::schema::{Class, Field, Kind};

handle! {
    /// Builds the debug info of one compile unit, and lives as long as its module.
    ///
    /// There is nothing to finalise: whenever the module is written or checked, each node that
    /// was made here is filed in its list, and the "Debug Info Version" flag is set.
    ///
    /// ```
    /// use irmeta::{Context, Field, Kind, Storage, dwarf};
    ///
    /// let mut context = Context::new();
    /// let module = context.create_module("list")?;
    /// let file = context.node(Kind::File, Storage::Uniqued, &[(Field::Filename, "list.c".into())])?;
    /// let builder = context.create_debug_builder(module, &[
    ///     (Field::Language, dwarf::DW_LANG_C11.into()),
    ///     (Field::File, file.into()),
    /// ])?;
    ///
    /// let node = context.declare_type(builder, &[(Field::Name, "Node".into())])?;
    /// let pointer = context.debug_node(builder, Kind::DerivedType, &[
    ///     (Field::Tag, dwarf::DW_TAG_pointer_type.into()),
    ///     (Field::BaseType, node.into()),
    ///     (Field::Size, 64.into()),
    /// ])?;
    /// context.debug_element(builder, node, Kind::DerivedType, &[
    ///     (Field::Name, "next".into()),
    ///     (Field::BaseType, pointer.into()),
    ///     (Field::Size, 64.into()),
    /// ])?;
    /// assert!(context.finalize_debug_info(module).unwrap_err().message().contains("'Node'"));
    ///
    /// context.complete_type(builder, node, &[(Field::Size, 64.into())])?;
    /// context.finalize_debug_info(module)?;
    /// # Ok::<(), irmeta::Error>(())
    /// ```
    DebugBuilder
}

impl Object for OpenUnit {
    const NOUN: &'static str = "a DIBuilder of the native API";

    fn module(&self, _: &Ir) -> Option<ModuleId> {
        Some(self.module())
    }
}

/// What the context remembers about debug info that is still being built.
#[derive(Default)]
pub(crate) struct OpenDebugInfo {
    builders: IdMap<ModuleId, Vec<DebugBuilder>>,
    /// How many modules there can be before those that were disposed of are looked for.
    next_sweep: usize,
}

impl Context {
    /// Finishes a module's debug info. Everything that writes or judges a module calls it first.
    pub(crate) fn prepare_output(&mut self, module: ModuleId) -> Result<()> {
        let count = self.ir.take_unfinalized(module);
        if count != 0 && self.ir.find_named(module, UNITS).is_some() {
            self.ir.warn(format!(
                "a DIBuilder was not finalised, so the module's lists lack {count} of its variables, \
                 enumerations, imports or macros; call LLVMDIBuilderFinalize first"
            ));
        }
        let builders = self.debug_info.builders.get(&module).cloned().unwrap_or_default();
        for &builder in &builders {
            let (unit, ir) = self.object::<OpenUnit>(builder)?;
            unit.check_complete(&ir.graph)?;
        }
        builders.into_iter().try_for_each(|builder| {
            let (unit, ir) = self.object::<OpenUnit>(builder)?;
            unit.flush(ir)
        })
    }

    fn keep_open(&mut self, unit: OpenUnit) -> Result<DebugBuilder> {
        let (open, ir) = (&mut self.debug_info, &self.ir);
        if open.builders.len() >= open.next_sweep {
            let gone = open.builders.extract_if(|&module, _| !ir.has_module(module));
            let orphans: Vec<_> = gone.flat_map(|(_, builders)| builders).collect();
            open.next_sweep = 2 * open.builders.len();
            for orphan in orphans {
                self.take_object::<OpenUnit>(orphan)?;
            }
        }
        let (module, builder) = (unit.module(), self.add_object(unit)?);
        self.debug_info.builders.entry(module).or_default().push(builder);
        Ok(builder)
    }

    pub(crate) fn open_unit(&mut self, builder: impl Handle) -> Result<(&mut OpenUnit, &mut Ir)> {
        let (unit, ir) = self.object::<OpenUnit>(builder)?;
        ensure!(ir.has_module(unit.module()), "its module has been disposed of");
        Ok((unit, ir))
    }

    fn with_unit<T>(
        &mut self,
        builder: DebugBuilder,
        fields: &[(Field, FieldValue<'_>)],
        then: impl FnOnce(&mut OpenUnit, &mut Ir, &Fields<'_>) -> Result<T>,
    ) -> Result<T> {
        self.with_fields(fields, |context, fields| {
            let (unit, ir) = arg!(context.open_unit(builder));
            then(unit, ir, fields)
        })
    }

    /// Adds a compile unit with these fields to the module. `file` and `language` are required,
    /// and `emissionKind` is `FullDebug` unless it is given.
    pub fn create_debug_builder(
        &mut self,
        module: Module,
        fields: &[(Field, FieldValue<'_>)],
    ) -> Result<DebugBuilder> {
        let module = arg!(self.module_id(module));
        let unit = self.with_fields(fields, |context, fields| {
            OpenUnit::create(&mut context.ir, module, fields)
        })?;
        self.keep_open(unit)
    }

    /// A builder that adds to a unit that exists, such as one that was read.
    pub fn debug_builder_for_unit(
        &mut self,
        module: Module,
        unit: Metadata,
    ) -> Result<DebugBuilder> {
        let module = arg!(self.module_id(module));
        let unit = arg!(self.md_of(unit, Kind::CompileUnit));
        let unit = OpenUnit::reopen(&mut self.ir, module, unit)?;
        self.keep_open(unit)
    }

    /// The builder's `DICompileUnit`.
    pub fn debug_unit(&mut self, builder: DebugBuilder) -> Result<Metadata> {
        let unit = arg!(self.open_unit(builder)).0.unit();
        Ok(self.out(unit))
    }

    /// Like [`Context::node`], but the node is distinct or uniqued as is right for its kind, a
    /// definition gets the unit, and a `line` without a `file` is in the file of the scope.
    ///
    /// Local variables, labels, imports, enumerations, global variable expressions and macros are
    /// filed in their lists. To keep a node out of its list, make it with [`Context::node`].
    pub fn debug_node(
        &mut self,
        builder: DebugBuilder,
        kind: Kind,
        fields: &[(Field, FieldValue<'_>)],
    ) -> Result<Metadata> {
        let node =
            self.with_unit(builder, fields, |unit, ir, fields| unit.node(ir, kind, fields))?;
        Ok(self.out(node))
    }

    /// Makes a `DIGlobalVariable` from the fields, and returns the `DIGlobalVariableExpression` to
    /// attach to the global. `None` is the empty expression.
    pub fn debug_global(
        &mut self,
        builder: DebugBuilder,
        expression: Option<Metadata>,
        fields: &[(Field, FieldValue<'_>)],
    ) -> Result<Metadata> {
        let expression = arg!(self.optional_md(expression));
        let pair = self
            .with_unit(builder, fields, |unit, ir, fields| unit.global(ir, expression, fields))?;
        Ok(self.out(pair))
    }

    /// A `DICompositeType`, by default a struct, that can be used at once and given its elements
    /// at any time. Output is refused until [`Context::complete_type`] has been called for it.
    pub fn declare_type(
        &mut self,
        builder: DebugBuilder,
        fields: &[(Field, FieldValue<'_>)],
    ) -> Result<Metadata> {
        let declared = self.with_unit(builder, fields, OpenUnit::declare)?;
        Ok(self.out(declared))
    }

    /// Gives a declared type what was not known at first, such as its `size`.
    pub fn complete_type(
        &mut self,
        builder: DebugBuilder,
        declared: Metadata,
        fields: &[(Field, FieldValue<'_>)],
    ) -> Result<()> {
        let declared = arg!(self.md_of(declared, Kind::CompositeType));
        self.with_unit(builder, fields, |unit, ir, fields| unit.complete(ir, declared, fields))
    }

    /// Makes a node whose scope is `parent`, and adds it as [`Context::add_debug_element`] does. A
    /// `DIDerivedType` without a `tag` is a member.
    pub fn debug_element(
        &mut self,
        builder: DebugBuilder,
        parent: Metadata,
        kind: Kind,
        fields: &[(Field, FieldValue<'_>)],
    ) -> Result<Metadata> {
        let parent = arg!(self.md(parent));
        let element = self.with_unit(builder, fields, |unit, ir, fields| {
            unit.element(ir, parent, kind, fields)
        })?;
        Ok(self.out(element))
    }

    /// Adds a node to the `elements` or the `templateParams` of a declared type, or to the `nodes`
    /// of a macro file that was made without them.
    pub fn add_debug_element(
        &mut self,
        builder: DebugBuilder,
        parent: Metadata,
        element: Metadata,
    ) -> Result<()> {
        let (parent, element) = (arg!(self.md(parent)), arg!(self.md(element)));
        let (unit, ir) = arg!(self.open_unit(builder));
        unit.add_element(ir, parent, element)
    }

    /// Keeps a type or a subprogram declaration in the unit even if nothing refers to it.
    pub fn retain_type(&mut self, builder: DebugBuilder, retained: Metadata) -> Result<()> {
        let retained = arg!(self.md(retained));
        let (unit, ir) = arg!(self.open_unit(builder));
        unit.retain(ir, retained)
    }

    /// Does now what writing or checking the module does first, so that its lists can be read.
    pub fn finalize_debug_info(&mut self, module: Module) -> Result<()> {
        self.prepare_output(arg!(self.module_id(module)))
    }

    /// A copy of a type or a subprogram with more `flags`, such as `DIFlagArtificial`. That of a
    /// type is uniqued, and that of a subprogram distinct.
    pub fn copy_with_flags(&mut self, node: Metadata, flags: Flags) -> Result<Metadata> {
        const FLAGGED: Class = Class::TYPE.with("a type or a subprogram", &[Kind::Subprogram]);
        let node = arg!(self.md_of(node, FLAGGED));
        self.ir.graph.kind(node).row(Field::Flags)?;
        let copy = crate::builder::debug_info::with_flags(&mut self.ir, node, flags)?;
        Ok(self.out(copy))
    }

    /// Says that `store` assigns to a variable: puts a `#dbg_assign` right after it, gives it a
    /// `DIAssignID` unless it has one, and turns assignment tracking on for the module.
    ///
    /// `value` and `address` each come with the expression that applies to them.
    pub fn track_assignment(
        &mut self,
        store: Value,
        variable: Metadata,
        (value, expression): (Value, Metadata),
        (address, address_expression): (Value, Metadata),
        location: Metadata,
    ) -> Result<Record> {
        let store = arg!(self.value_id(store));
        let (value, address) = (arg!(self.value_id(value)), arg!(self.value_id(address)));
        let operands = [
            self.ir.wrap_value(value).map_err(|error| error.about("value"))?,
            arg!(self.md(variable)),
            arg!(self.md(expression)),
            self.ir.wrap_value(address).map_err(|error| error.about("address"))?,
            arg!(self.md(address_expression)),
            arg!(self.md(location)),
        ];
        let record = crate::builder::debug_info::track_assignment(&mut self.ir, store, operands)?;
        Ok(self.out(record))
    }
}
