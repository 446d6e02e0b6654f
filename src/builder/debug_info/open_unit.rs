//! A compile unit that is never closed: it can be written out, added to, and written again.
//!
//! A type that is declared before its members is distinct from the start, as clang's finished
//! ones are. So it needs no temporary, and nothing that refers to it is ever unresolved or merged.

use super::{DebugBuilder, Fields, Shelf, UNITS, VERSION, VERSION_FLAG, shelf_of, usual_storage};
use crate::code::TypeId;
use crate::dwarf::*;
use crate::error::{Error, Quoted, Result, Shown};
use crate::graph::{Graph, Md, Storage};
use crate::hash::IdSet;
use crate::module::{FlagBehavior, Given, Ir, ModuleId};
use crate::schema::{Class, Field, Kind};

const LISTED: Class = Class::MACRO_NODE.with(
    "what belongs in a list",
    &[
        Kind::LocalVariable,
        Kind::Label,
        Kind::ImportedEntity,
        Kind::GlobalVariableExpression,
        Kind::CompositeType,
    ],
);

/// What the native APIs call a `DIBuilder`.
pub(crate) struct OpenUnit {
    builder: DebugBuilder,
    unit: Md,
    /// Their lists are chosen on output, when their scopes have taken their final form.
    unfiled: Vec<Md>,
    incomplete: IdSet<Md>,
}

/// A caller's fields, with defaults for those that were left out.
struct Filled<'a>(Vec<(Field, Given<'a>)>);

impl<'a> Filled<'a> {
    fn get(&self, wanted: Field) -> Option<Given<'a>> {
        self.0.iter().find(|&&(field, _)| field == wanted).map(|&(_, given)| given)
    }

    fn or(mut self, field: Field, default: impl Into<Given<'a>>) -> Filled<'a> {
        if self.get(field).is_none() {
            self.0.push((field, default.into()));
        }
        self
    }
}

impl OpenUnit {
    /// Adds a unit to the module. It asks for full debug info unless the fields say otherwise.
    pub(crate) fn create(ir: &mut Ir, module: ModuleId, fields: &Fields<'_>) -> Result<OpenUnit> {
        let fields = Filled(fields.to_vec()).or(Field::EmissionKind, DIEmissionFullDebug.0);
        let mut builder = DebugBuilder::new(module, true);
        let unit = builder.create_unit(ir, &fields.0)?;
        Ok(OpenUnit { builder, unit, unfiled: Vec::new(), incomplete: IdSet::default() })
    }

    /// Continues a unit, which is added to the module unless it is there.
    pub(crate) fn reopen(ir: &mut Ir, module: ModuleId, unit: Md) -> Result<OpenUnit> {
        let is_distinct = ir.graph.storage(unit) == Storage::Distinct;
        ensure!(is_distinct, "expected a distinct unit, got {}", ir.graph.describe(unit));
        if !ir.named_nodes(module, UNITS).any(|listed| listed == unit) {
            ir.add_named_operand(module, UNITS, unit)?;
        }
        let builder = DebugBuilder { unit: Some(unit), ..DebugBuilder::new(module, true) };
        Ok(OpenUnit { builder, unit, unfiled: Vec::new(), incomplete: IdSet::default() })
    }

    pub(crate) fn module(&self) -> ModuleId {
        self.builder.module()
    }

    pub(crate) fn unit(&self) -> Md {
        self.unit
    }

    /// Adds the fields that a debugger needs and that follow from the others.
    fn fill<'a>(&self, graph: &Graph, kind: Kind, mut fields: Filled<'a>) -> Filled<'a> {
        if matches!(kind, Kind::GlobalVariable | Kind::ImportedEntity) {
            fields = fields.or(Field::Scope, self.unit);
        }
        let line = fields.get(Field::Line);
        let line = line.filter(|line| matches!(line, Given::Unsigned(1..) | Given::Signed(1..)));
        // The file of a macro file is the included one, not the one that its line is in.
        if line.is_some() && kind != Kind::MacroFile && kind.find(Field::File).is_some() {
            let of_scope = match fields.get(Field::Scope) {
                Some(Given::Metadata(scope)) if graph.kind(scope) == Kind::File => Some(scope),
                Some(Given::Metadata(scope)) => graph.link(scope, Field::File),
                _ => None,
            };
            fields = fields.or(Field::File, of_scope.or(graph.link(self.unit, Field::File)));
        }
        let flags = match fields.get(Field::SpFlags) {
            Some(Given::Unsigned(flags)) => flags as u32,
            Some(Given::Signed(flags)) => flags as u32,
            Some(Given::Text(names)) => {
                kind.row(Field::SpFlags).and_then(|it| it.0.number_named(names)).unwrap_or(0)
            }
            _ => 0,
        };
        match line.filter(|_| SubprogramFlags(flags).contains(DISPFlagDefinition)) {
            Some(line) => fields.or(Field::ScopeLine, line),
            None => fields,
        }
    }

    fn make(&mut self, ir: &mut Ir, kind: Kind, fields: Filled<'_>) -> Result<Md> {
        ensure!(kind != Kind::CompileUnit, "each compile unit needs a builder of its own");
        let fields = self.fill(&ir.graph, kind, fields);
        let draft = self.builder.draft(ir, kind, &fields.0)?;
        let takes_macros = kind == Kind::MacroFile && fields.get(Field::Nodes).is_none();
        let takes_variants = kind == Kind::CompositeType
            && draft.encoded(Field::Tag) == DW_TAG_variant_part.0
            && fields.get(Field::Elements).is_none();
        let is_open = takes_macros || takes_variants;
        let storage = if is_open { Storage::Distinct } else { usual_storage(&draft) };
        let node = ir.graph.node(&draft, storage)?;
        self.builder.track(ir, node);
        Ok(node)
    }

    /// Makes a node, to be filed in the list that its kind belongs in.
    pub(crate) fn node(&mut self, ir: &mut Ir, kind: Kind, fields: &Fields<'_>) -> Result<Md> {
        let node = self.make(ir, kind, Filled(fields.to_vec()))?;
        self.unfiled.extend(kind.is(LISTED).then_some(node));
        Ok(node)
    }

    /// Makes a global variable, and returns its pair with the expression.
    pub(crate) fn global(
        &mut self,
        ir: &mut Ir,
        expression: Option<Md>,
        fields: &Fields<'_>,
    ) -> Result<Md> {
        let fields = self.fill(&ir.graph, Kind::GlobalVariable, Filled(fields.to_vec()));
        let pair = self.builder.pair_global(ir, expression, &fields.0)?;
        self.unfiled.push(pair);
        Ok(pair)
    }

    /// Makes a composite type that has to be completed before output.
    pub(crate) fn declare(&mut self, ir: &mut Ir, fields: &Fields<'_>) -> Result<Md> {
        let fields = Filled(fields.to_vec()).or(Field::Tag, DW_TAG_structure_type);
        let fields = self.fill(&ir.graph, Kind::CompositeType, fields);
        let draft = self.builder.draft(ir, Kind::CompositeType, &fields.0)?;
        let declared = ir.graph.node(&draft, Storage::Distinct)?;
        self.incomplete.insert(declared);
        self.unfiled.push(declared);
        Ok(declared)
    }

    /// Gives a declared type its remaining fields. Only these can leave it a `DIFlagFwdDecl`.
    pub(crate) fn complete(&mut self, ir: &mut Ir, ty: Md, fields: &Fields<'_>) -> Result<()> {
        ensure!(
            self.incomplete.contains(&ty),
            "{} is complete already, or was not declared with this builder",
            ir.graph.describe(ty)
        );
        let defined = Flags(ir.graph.flags(ty).0 & !DIFlagFwdDecl.0);
        let mut fields =
            Filled(fields.to_vec()).or(Field::Tag, ir.graph.tag(ty)).or(Field::Flags, defined);
        if ir.graph.link(ty, Field::File).is_none() {
            fields = fields.or(Field::Scope, ir.graph.link(ty, Field::Scope));
            fields = self.fill(&ir.graph, Kind::CompositeType, fields);
        }
        let draft = self.builder.draft(ir, Kind::CompositeType, &fields.0)?;
        for &(field, _) in &fields.0 {
            ir.graph.replace_field(ty, field, draft.encoded(field))?;
        }
        self.incomplete.remove(&ty);
        let elements = std::mem::take(self.builder.lists.list(Shelf::of(ty, Field::Elements)));
        if !elements.is_empty() || !ir.graph.flags(ty).contains(DIFlagFwdDecl) {
            append(&mut ir.graph, ty, Field::Elements, &elements)?;
        }
        Ok(())
    }

    /// Makes a node in a declared type or a macro file, and adds it to that.
    pub(crate) fn element(
        &mut self,
        ir: &mut Ir,
        parent: Md,
        kind: Kind,
        fields: &Fields<'_>,
    ) -> Result<Md> {
        let shelf = shelf_in(&ir.graph, parent, kind)?;
        let mut fields = Filled(fields.to_vec());
        if kind.find(Field::Scope).is_some() {
            fields = fields.or(Field::Scope, parent);
        }
        if kind == Kind::DerivedType {
            fields = fields.or(Field::Tag, DW_TAG_member);
        }
        let element = self.make(ir, kind, fields)?;
        self.builder.lists.list(shelf).push(element);
        self.unfiled.extend((kind == Kind::CompositeType).then_some(element));
        Ok(element)
    }

    /// Adds a node that exists to a declared type or a macro file.
    pub(crate) fn add_element(&mut self, ir: &Ir, parent: Md, element: Md) -> Result<()> {
        ensure!(parent != element, "{} cannot be its own element", ir.graph.describe(parent));
        let shelf = shelf_in(&ir.graph, parent, ir.graph.kind(element))?;
        self.builder.lists.list(shelf).push(element);
        Ok(())
    }

    /// Keeps a type or a subprogram declaration even if nothing refers to it.
    pub(crate) fn retain(&mut self, ir: &Ir, node: Md) -> Result<()> {
        let (graph, kind) = (&ir.graph, ir.graph.kind(node));
        ensure!(
            kind.is(Class::TYPE) || kind == Kind::Subprogram && !graph.is_definition(node),
            "expected a type or a subprogram that is no definition, got {}",
            graph.describe(node)
        );
        self.builder.lists.list(Shelf::of_unit(Field::RetainedTypes)).push(node);
        Ok(())
    }

    /// Refuses output while a declared type has not been completed, and names the oldest.
    pub(crate) fn check_complete(&self, graph: &Graph) -> Result<()> {
        match self.incomplete.iter().min_by_key(|ty| ty.bits()) {
            Some(&oldest) => Err(never_completed(graph, oldest, self.incomplete.len() - 1)),
            None => Ok(()),
        }
    }

    /// Adds all that was made since the last time to its list, and sets the version flag.
    pub(crate) fn flush(&mut self, ir: &mut Ir) -> Result<()> {
        for node in std::mem::take(&mut self.unfiled) {
            let Some(node) = ir.graph.follow(node) else { continue };
            let shelf = shelf_of(ir, node);
            let (graph, kind) = (&ir.graph, ir.graph.kind(node));
            let is_opaque =
                kind == Kind::CompositeType && graph.flags(node).contains(DIFlagFwdDecl);
            let shelf = shelf.filter(|_| !is_opaque);
            let in_no_subprogram = shelf.is_none_or(|shelf| shelf.owner.is_none());
            if kind != Kind::CompositeType && in_no_subprogram && awaits_scope(graph, node) {
                self.unfiled.push(node);
            } else if let Some(shelf) = shelf {
                self.builder.lists.list(shelf).push(node);
            }
        }
        ir.forget_scopes();
        for (Shelf { owner, field }, nodes) in std::mem::take(&mut self.builder.lists).iter() {
            let owner = ir.graph.follow(owner.unwrap_or(self.unit));
            if let Some(owner) = owner.filter(|_| !nodes.is_empty()) {
                append(&mut ir.graph, owner, field, nodes)?;
            }
        }
        self.builder.resolve_cycles(&mut ir.graph);
        // Without a unit the module has been stripped since.
        let module = self.module();
        if ir.flag(module, VERSION_FLAG).is_none() && ir.named_nodes(module, UNITS).next().is_some()
        {
            let version = ir.wrap_integer(TypeId::I32, VERSION.into())?;
            ir.add_flag(module, FlagBehavior::Warning, VERSION_FLAG, version)?;
        }
        Ok(())
    }
}

/// Whether the node's scope is a temporary, or a block that has not found its subprogram yet.
fn awaits_scope(graph: &Graph, node: Md) -> bool {
    let scope = graph.link(node, Field::Scope);
    scope.is_some_and(|scope| {
        graph.is_temporary(scope) || graph.kind(scope).is(Class::LEXICAL_BLOCK)
    })
}

/// The list of `parent` that takes a node of this kind.
fn shelf_in(graph: &Graph, parent: Md, kind: Kind) -> Result<Shelf> {
    const ELEMENT: Class = Class::of(
        "a member, a method, an enumerator, a subrange, a variant part or a template parameter",
        &[
            Kind::DerivedType,
            Kind::CompositeType,
            Kind::Subprogram,
            Kind::Enumerator,
            Kind::Subrange,
            Kind::GenericSubrange,
            Kind::SubrangeType,
            Kind::ObjCProperty,
            // The items of a Fortran namelist.
            Kind::LocalVariable,
            Kind::GlobalVariable,
        ],
    );
    let (class, field) = match (graph.kind(parent), graph.storage(parent)) {
        (Kind::CompositeType, Storage::Distinct) if kind.is(Class::TEMPLATE_PARAMETER) => {
            (Class::TEMPLATE_PARAMETER, Field::TemplateParams)
        }
        (Kind::CompositeType, Storage::Distinct) => (ELEMENT, Field::Elements),
        (Kind::MacroFile, Storage::Distinct) => (Class::MACRO_NODE, Field::Nodes),
        _ => {
            return Err(misuse!(
                "the parent has to be a declared type, or a variant part or a macro file that was \
                 made without its list, not {}",
                graph.describe(parent)
            ));
        }
    };
    let got = kind.class();
    ensure!(kind.is(class), "an element of {} is {class}, not {got}", graph.describe(parent));
    Ok(Shelf::of(parent, field))
}

/// Lengthens a list by those of `nodes` that it lacks.
fn append(graph: &mut Graph, owner: Md, field: Field, nodes: &[Md]) -> Result<()> {
    let mut list = graph.list(owner, field).to_vec();
    let mut listed: IdSet<_> = list.iter().copied().collect();
    let live = nodes.iter().filter_map(|&node| graph.follow(node)).map(Some);
    list.extend(live.filter(|&node| listed.insert(node)));
    let list = graph.tuple(&list, Storage::Uniqued)?;
    graph.replace_link(owner, field, Some(list))
}

#[cold]
#[allow(non_upper_case_globals)]
fn never_completed(graph: &Graph, ty: Md, others: usize) -> Error {
    let noun = match graph.tag(ty) {
        DW_TAG_structure_type => "struct",
        DW_TAG_class_type => "class",
        DW_TAG_union_type => "union",
        DW_TAG_enumeration_type => "enumeration",
        _ => "type",
    };
    let name = match graph.text(ty, Field::Name) {
        b"" => "without a name".into(),
        name => Quoted(name).to_string(),
    };
    let place = graph.link(ty, Field::File).map_or_else(String::new, |file| {
        let filename = Shown(graph.text(file, Field::Filename));
        format!(" at {filename}:{}", graph.number(ty, Field::Line))
    });
    let others = if others > 0 { format!(" (and {others} more)") } else { String::new() };
    misuse!(
        "the {noun} {name} was declared{place} but never completed{others}; \
         to leave it opaque, complete it with the flag DIFlagFwdDecl"
    )
}
