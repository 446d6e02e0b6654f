//! The bookkeeping of LLVM's `DIBuilder`: how each kind of node is stored, which list it belongs
//! in, and what finalising does.
//!
//! Nodes are made from fields by the schema. Nothing here knows the shape of any one of them.

mod discriminators;
pub(crate) mod expression;
mod finalize;
mod fold;
mod lists;
mod merge;
mod open_unit;
mod records;

pub use discriminators::Discriminator;
pub(crate) use discriminators::{discriminator_of, with_discriminator};
use lists::{Lists, Shelf};
pub(crate) use merge::merged_location;
pub(crate) use open_unit::OpenUnit;
pub(crate) use records::{before_terminator, track_assignment};

use crate::dwarf::*;
use crate::error::Result;
use crate::graph::{Draft, Md, Storage};
use crate::module::{Given, Ir, ModuleId};
use crate::schema::{Class, Field, Kind};

/// The name of a module's list of compile units.
pub(crate) const UNITS: &[u8] = b"llvm.dbg.cu";

/// The key of the module flag without which LLVM drops all debug info.
pub(crate) const VERSION_FLAG: &[u8] = b"Debug Info Version";

/// The value that the flag has had since LLVM 3.7.
pub(crate) const VERSION: u32 = 3;

/// The fields of a node that is to be made.
pub(crate) type Fields<'a> = [(Field, Given<'a>)];

/// The kinds that sit at the top level by having no scope, so that units can share them.
const SHARED_BETWEEN_UNITS: Class = Class::of(
    "a type, a namespace, a module or a subprogram",
    &[Kind::DerivedType, Kind::CompositeType, Kind::Subprogram, Kind::Namespace, Kind::Module],
);

/// Builds the debug info of one compile unit.
pub(crate) struct DebugBuilder {
    /// It may have been disposed of since.
    module: ModuleId,
    unit: Option<Md>,
    allows_unresolved: bool,
    lists: Lists,
    subprograms: Vec<Md>,
    /// Ways into cycles, which only finalising can resolve.
    unresolved: Vec<Md>,
}

impl DebugBuilder {
    pub(crate) fn new(module: ModuleId, allows_unresolved: bool) -> DebugBuilder {
        let (unit, lists, subprograms, unresolved) = Default::default();
        DebugBuilder { module, unit, allows_unresolved, lists, subprograms, unresolved }
    }

    pub(crate) fn module(&self) -> ModuleId {
        self.module
    }

    /// Makes the builder's one unit, and lists it in the module.
    pub(crate) fn create_unit(&mut self, ir: &mut Ir, fields: &Fields<'_>) -> Result<Md> {
        ensure!(
            self.unit.is_none(),
            "the builder has a compile unit; another needs its own builder"
        );
        ensure!(ir.has_module(self.module), "the builder's module has been disposed of");
        let unit = ir.node(Kind::CompileUnit, Storage::Distinct, fields)?;
        ir.add_named_operand(self.module, UNITS, unit)?;
        self.unit = Some(unit);
        Ok(unit)
    }

    /// Makes a node that is stored as its kind usually is. It is in no list yet.
    #[inline]
    pub(crate) fn create(&mut self, ir: &mut Ir, kind: Kind, fields: &Fields<'_>) -> Result<Md> {
        let draft = self.draft(ir, kind, fields)?;
        self.store(ir, &draft, usual_storage(&draft))
    }

    /// Makes a node that is going to be replaced.
    pub(crate) fn create_temporary(
        &mut self,
        ir: &mut Ir,
        kind: Kind,
        fields: &Fields<'_>,
    ) -> Result<Md> {
        let draft = self.draft(ir, kind, fields)?;
        self.store(ir, &draft, Storage::Temporary)
    }

    #[inline]
    fn draft(&self, ir: &mut Ir, kind: Kind, fields: &Fields<'_>) -> Result<Draft> {
        let mut draft = ir.draft(kind, fields)?;
        let scope = Md::from_bits(draft.encoded(Field::Scope));
        match scope.map(|scope| (scope, ir.graph.kind(scope))) {
            Some((_, Kind::CompileUnit)) if kind.is(SHARED_BETWEEN_UNITS) => {
                draft.reset(Field::Scope);
            }
            Some((scope, Kind::CompositeType)) if kind == Kind::GlobalVariable => ensure!(
                ir.graph.link(scope, Field::Identifier).is_none(),
                "{} has an identifier, so it cannot be the scope of a global variable; \
                 name its static member as the declaration instead",
                ir.graph.describe(scope)
            ),
            _ => {}
        }
        if kind == Kind::Subprogram && draft.must_be_distinct() && draft.encoded(Field::Unit) == 0 {
            draft.put_operand(kind.row(Field::Unit)?.1, self.unit);
        }
        Ok(draft)
    }

    #[inline]
    fn store(&mut self, ir: &mut Ir, draft: &Draft, storage: Storage) -> Result<Md> {
        let kind = draft.kind();
        let node = ir.graph.node(draft, storage)?;
        let can_lead_into_cycle = matches!(kind, Kind::CompositeType | Kind::Subprogram)
            || kind == Kind::DerivedType && draft.encoded(Field::Tag) == DW_TAG_set_type.0;
        if can_lead_into_cycle {
            self.check_resolved(ir, node)?;
            self.track(ir, node);
        }
        if kind == Kind::Subprogram {
            self.subprograms.push(node);
        }
        Ok(node)
    }

    #[inline]
    fn check_resolved(&self, ir: &Ir, node: Md) -> Result<()> {
        ensure!(
            self.allows_unresolved || ir.graph.is_resolved(node),
            "the builder was made to disallow unresolved nodes, and {} is one",
            ir.graph.describe(node)
        );
        Ok(())
    }

    #[inline]
    fn track(&mut self, ir: &Ir, node: Md) {
        if !ir.graph.is_resolved(node) {
            self.unresolved.push(node);
        }
    }

    /// Puts a node in its list. One that is not `kept` only makes the list exist, as in LLVM.
    #[inline]
    pub(crate) fn file(&mut self, ir: &mut Ir, node: Md, kept: bool) {
        if let Some(shelf) = shelf_of(ir, node) {
            self.lists.list(shelf).extend(kept.then_some(node));
            ir.count_unfinalized(self.module, kept.into());
        }
    }

    /// Makes an import, and files it unless the context had it already.
    pub(crate) fn create_import(&mut self, ir: &mut Ir, fields: &Fields<'_>) -> Result<Md> {
        let draft = self.draft(ir, Kind::ImportedEntity, fields)?;
        ensure!(
            draft.encoded(Field::File) != 0 || draft.encoded(Field::Line) == 0,
            "an import that has a line needs a file"
        );
        let is_new = ir.graph.find_node(&draft).is_none();
        let import = self.store(ir, &draft, Storage::Uniqued)?;
        self.file(ir, import, is_new);
        Ok(import)
    }

    /// Makes a global variable, and files and returns its pair with the expression.
    pub(crate) fn create_global(
        &mut self,
        ir: &mut Ir,
        expression: Option<Md>,
        fields: &Fields<'_>,
    ) -> Result<Md> {
        let pair = self.pair_global(ir, expression, fields)?;
        self.file(ir, pair, true);
        Ok(pair)
    }

    fn pair_global(
        &mut self,
        ir: &mut Ir,
        expression: Option<Md>,
        fields: &Fields<'_>,
    ) -> Result<Md> {
        let expression = match expression {
            Some(expression) => ir.graph.expect_node(expression, Kind::Expression)?,
            None => ir.graph.expression(&[], Storage::Uniqued)?,
        };
        let variable = self.create(ir, Kind::GlobalVariable, fields)?;
        let pair = [(Field::Var, variable.into()), (Field::Expr, expression.into())];
        self.create(ir, Kind::GlobalVariableExpression, &pair)
    }

    /// Makes a macro or a temporary macro file, in such a file or at the unit's top level.
    pub(crate) fn create_macro(
        &mut self,
        ir: &mut Ir,
        parent: Option<Md>,
        kind: Kind,
        fields: &Fields<'_>,
    ) -> Result<Md> {
        if let Some(parent) = parent {
            ensure!(
                ir.graph.kind(parent) == Kind::MacroFile && ir.graph.is_temporary(parent),
                "the parent has to be a macro file that is not yet finalised, not {}",
                ir.graph.describe(parent)
            );
        }
        let storage = if kind == Kind::MacroFile { Storage::Temporary } else { Storage::Uniqued };
        let node = ir.node(kind, storage, fields)?;
        let shelf = parent.map_or(Shelf::of_unit(Field::Macros), |p| Shelf::of(p, Field::Nodes));
        let is_new = self.lists.add_once(shelf, node);
        ir.count_unfinalized(self.module, is_new.into());
        if kind == Kind::MacroFile {
            self.lists.list(Shelf::of(node, Field::Nodes));
        }
        Ok(node)
    }

    /// Gives a composite type other elements, and returns what the type has become.
    pub(crate) fn replace_elements(&mut self, ir: &mut Ir, node: Md, elements: Md) -> Result<Md> {
        self.check_resolved(ir, elements)?;
        ir.set_field(node, Field::Elements, elements.into())?;
        let node = ir.graph.follow(node).unwrap_or(node);
        // A resolved type no longer leads to what is unresolved beneath it.
        if let Some(elements) = ir.graph.follow(elements).filter(|_| ir.graph.is_resolved(node)) {
            self.track(ir, elements);
        }
        Ok(node)
    }
}

/// The list that a node of this kind belongs in.
#[inline]
fn shelf_of(ir: &mut Ir, node: Md) -> Option<Shelf> {
    let in_subprogram =
        |ir: &mut Ir| Some(Shelf::of(ir.subprogram_around(node)?, Field::RetainedNodes));
    match ir.graph.kind(node) {
        Kind::LocalVariable | Kind::Label => in_subprogram(ir),
        Kind::ImportedEntity => in_subprogram(ir).or(Some(Shelf::of_unit(Field::Imports))),
        Kind::GlobalVariableExpression => Some(Shelf::of_unit(Field::Globals)),
        Kind::Macro | Kind::MacroFile => Some(Shelf::of_unit(Field::Macros)),
        Kind::CompositeType if ir.graph.tag(node) == DW_TAG_enumeration_type => {
            Some(Shelf::of_unit(Field::Enums))
        }
        _ => None,
    }
}

#[inline]
fn usual_storage(draft: &Draft) -> Storage {
    let has_identity = matches!(draft.kind(), Kind::LexicalBlock | Kind::GlobalVariable);
    if has_identity || draft.must_be_distinct() { Storage::Distinct } else { Storage::Uniqued }
}

/// A copy of a type or a subprogram with more `flags`. That of a subprogram is distinct.
pub(crate) fn with_flags(ir: &mut Ir, node: Md, flags: Flags) -> Result<Md> {
    let kind = ir.graph.kind(node);
    // A string type has no flags to set.
    let Some((_, slot)) = kind.find(Field::Flags) else { return Ok(node) };
    let mut draft = ir.graph.draft_of(node);
    draft.put(slot, (ir.graph.flags(node) | flags).0);
    let storage = if kind == Kind::Subprogram { Storage::Distinct } else { Storage::Uniqued };
    ir.graph.node(&draft, storage)
}

/// The number in the module's "Debug Info Version" flag, or 0.
pub(crate) fn debug_info_version(ir: &Ir, module: ModuleId) -> u32 {
    let value = ir.flag(module, VERSION_FLAG).and_then(|flag| flag.value);
    value.and_then(|value| ir.graph.integer(value)).map_or(0, |n| n.unsigned() as u32)
}
