//! Applies the remedies for what a survey has found.

use super::difference::{Difference, Fix, Found, Remedy, Standing, Subject, Thing, plain};
use super::survey::Surveyed;
use super::{Adaptation, intrinsics, locals, statements};
use crate::code::{Attribute, AttributeId, AttributeSet, Operator, TypeId, ValueId};
use crate::error::{Error, Result};
use crate::graph::{Md, Storage};
use crate::hash::{IdMap, IdSet};
use crate::module::{Given, GlobalClass, Heading, Ir, ModuleId, RecordKind, Site};
use crate::schema::{Field, Kind};
use crate::sorting::Arrange;

/// An adaptation in the making. It adds to the context, and changes nothing that is there.
pub(super) struct Step<'a> {
    pub(super) ir: &'a mut Ir,
    pub(super) module: ModuleId,
    /// All that are written.
    pub(super) nodes: &'a [Md],
    pub(super) adaptation: Adaptation,
    /// The changes to the lists in fields of nodes, which are made together at the end.
    pub(super) moves: IdMap<(Md, Field), locals::Moves>,
    /// The kinds of statement that are written as calls.
    pub(super) called: Vec<RecordKind>,
    /// The sets that the file's groups no longer say.
    regrouped: IdSet<AttributeSet>,
    /// The module that holds added functions, once there is one.
    annex: Option<ModuleId>,
}

/// Runs `write` with the adaptation for what was found, unless something is refused.
pub(crate) fn adapt<T>(
    ir: &mut Ir,
    surveyed: Surveyed,
    write: impl FnOnce(&Ir, &Adaptation) -> Result<T>,
) -> Result<T> {
    let (module, nodes) = (surveyed.module, &surveyed.nodes);
    let (adaptation, (moves, called, regrouped, annex)) =
        (Adaptation::new(surveyed.target), Default::default());
    let mut step = Step { ir, module, nodes, adaptation, moves, called, regrouped, annex };
    let written = step.run(&surveyed).and_then(|()| write(step.ir, &step.adaptation));
    for temporary in step.adaptation.contents.into_values() {
        step.ir.graph.delete_temporary(temporary)?;
    }
    step.annex.map_or(Ok(()), |annex| step.ir.dispose_module(annex))?;
    written
}

/// A warning for each thing that a module's bitcode had and reading skipped, and for `others`.
pub(crate) fn losses(
    ir: &Ir,
    module: ModuleId,
    others: impl IntoIterator<Item = &'static str>,
) -> Vec<String> {
    let skipped = ir.bitcode_file(module).into_iter().flat_map(|file| &file.skipped).copied();
    let warning = |what| format!("the file has {what}; the module is written without that");
    skipped.chain(others).map(warning).collect()
}

impl Step<'_> {
    fn run(&mut self, surveyed: &Surveyed) -> Result<()> {
        let release = surveyed.target.release().unwrap_or_default();
        let mut met = IdSet::<(*const Difference, &str)>::default();
        for found in &surveyed.found {
            let is_new =
                found.standing != Standing::Latent && met.insert((found.difference, found.word));
            let fix = match found.remedy() {
                Remedy::Refuse => {
                    return Err(self.placed(misuse!("{}", found.message(release)), found.site));
                }
                Remedy::Omit(outcome, fix) if is_new => {
                    self.warn(format!("{}, so {}", found.lack(release), plain(outcome)));
                    fix
                }
                Remedy::Omit(_, fix) | Remedy::Respell(_, fix) | Remedy::Upgrade(_, fix) => fix,
            };
            if is_new || !matches!(fix, Fix::Module(_)) {
                self.apply(fix, found).map_err(|error| self.placed(error, found.site))?;
            }
        }
        locals::finish_moves(self)?;
        self.forget_dropped()?;
        if surveyed.declares {
            statements::declare(self)?;
        }
        self.adaptation.outdated.arrange();
        self.adaptation.changes_code |= !self.adaptation.outdated.is_empty();
        Ok(())
    }

    pub(super) fn placed(&self, error: Error, site: Site) -> Error {
        self.ir.place_error(self.module, error, site)
    }

    pub(super) fn warn(&mut self, warning: String) {
        if !self.adaptation.warnings.contains(&warning) {
            self.adaptation.warnings.push(warning);
        }
    }

    fn apply(&mut self, fix: Fix, found: &Found) -> Result<()> {
        let subject = found.difference.subject;
        self.outdate(found);
        match (fix, found.thing, subject) {
            (Fix::Module(fix), ..) => fix(self)?,
            (Fix::Node(fix), Thing::Node(md) | Thing::Attachment(.., md), _) => fix(self, md)?,
            (Fix::Value(fix), Thing::Value(value), _) => fix(self, value)?,
            (Fix::Attribute(fix), Thing::Attribute(set, id), _) => {
                self.replace_attribute(set, id, fix)
            }
            (Fix::Rename(old, new), Thing::Value(function), _) => {
                intrinsics::rename(self, function, old, new)?
            }
            (Fix::Number(number), Thing::Node(md), Subject::Number(_, field, _)) => {
                self.set_field(md, field, number.into())?;
            }
            (_, Thing::Node(md), Subject::Operations(_)) => {
                statements::unlocate(self, found.site, md)?
            }
            (_, Thing::Record(kind), _) => statements::write_record(self, kind)?,
            (Fix::LeaveOut, thing, _) => self.leave_out(thing, subject)?,
            _ => {}
        }
        Ok(())
    }

    fn leave_out(&mut self, thing: Thing, subject: Subject) -> Result<()> {
        match (thing, subject) {
            (Thing::Node(md), Subject::Flag(flag)) => {
                let flags = self.ir.graph.number(self.adaptation.content(md), Field::Flags);
                self.set_field(md, Field::Flags, (flags & !u64::from(flag)).into())?;
            }
            // A writer asks the target about each field, which saves a copy of every location.
            (Thing::Node(_), Subject::Field(..)) => {}
            (Thing::Node(md), _) => self.adaptation.dropped.extend([md]),
            (Thing::Attachment(holder, kind, md), _) => {
                self.adaptation.detached.extend([(holder, kind, md)])
            }
            (Thing::Attribute(set, id), _) => self.replace_attribute(set, id, |_| Vec::new()),
            (Thing::Value(function), Subject::Intrinsics(..)) => {
                self.adaptation.omitted.extend(self.ir.users(function).chain([function]));
                self.adaptation.changes_code = true;
            }
            (Thing::Value(value), Subject::OperatorFlags(_, flags)) => {
                self.edit_operator(value, |operator| operator.without(flags));
            }
            _ => {}
        }
        Ok(())
    }

    /// Notes that the file's text no longer stands for what was found. Metadata is never copied.
    fn outdate(&mut self, found: &Found) {
        match (found.thing, found.site) {
            (Thing::Attribute(set, _), Site::Offset(offset))
                if found.standing != Standing::Latent =>
            {
                self.regrouped.insert(set);
                self.adaptation.outdated.push(offset);
            }
            (Thing::Attribute(set, _), Site::Value(holder))
                if found.standing != Standing::Latent || self.regrouped.contains(&set) =>
            {
                self.rewrite(holder);
            }
            (Thing::Text, Site::Offset(offset)) => self.adaptation.outdated.push(offset),
            _ => {}
        }
    }

    /// Has a global, an instruction, or whatever spells a constant, written from its structure.
    pub(super) fn rewrite(&mut self, value: ValueId) {
        let (ir, Some(source)) = (&*self.ir, self.ir.source(self.module)) else { return };
        let start = |id| Some(source.origin(id)?.span.start);
        match ir.as_constant(value) {
            Some(_) => {
                self.adaptation.outdated.extend(ir.spelled_by(value).into_iter().filter_map(start))
            }
            None => self.adaptation.outdated.extend(start(value)),
        }
    }

    pub(super) fn edit_operator(
        &mut self,
        value: ValueId,
        edit: impl FnOnce(Operator) -> Operator,
    ) {
        let own =
            self.ir.as_instruction(value).map(|it| it.operator).or(self.ir.expression_in(value));
        if let Some(own) = own {
            self.adaptation.operators.insert(value, edit(self.adaptation.operator(value, own)));
            self.rewrite(value);
        }
    }

    /// Replaces an attribute, or what an earlier row has made of it.
    fn replace_attribute(
        &mut self,
        set: AttributeSet,
        id: AttributeId,
        fix: fn(&Attribute) -> Vec<Attribute>,
    ) {
        let attributes = &mut self.ir.attributes;
        let current = self.adaptation.attributes(set);
        let mut members = attributes.members(current).to_vec();
        let id =
            attributes[id].kind().and_then(|kind| attributes.find(current, kind)).unwrap_or(id);
        if let Some(index) = members.iter().position(|&member| member == id) {
            let new = fix(&attributes[members.remove(index)]);
            members.extend(new.iter().map(|attribute| attributes.intern(attribute)));
            self.adaptation.sets.insert(set, attributes.set(&mut members));
        }
    }

    /// The operands that a node is to be written with, so far.
    pub(super) fn operands(&self, md: Md) -> Vec<Option<Md>> {
        self.ir.graph.operands(self.adaptation.content(md)).to_vec()
    }

    fn set_content(&mut self, md: Md, temporary: Md) -> Result<()> {
        let earlier = self.adaptation.contents.insert(md, temporary);
        earlier.map_or(Ok(()), |earlier| self.ir.graph.delete_temporary(earlier))
    }

    pub(super) fn set_operands(&mut self, tuple: Md, operands: &[Option<Md>]) -> Result<()> {
        let temporary = self.ir.graph.tuple(operands, Storage::Temporary)?;
        self.set_content(tuple, temporary)
    }

    pub(super) fn set_field(&mut self, md: Md, field: Field, given: Given<'_>) -> Result<()> {
        let mut draft = self.ir.graph.draft_of(self.adaptation.content(md));
        let (row, slot) = draft.kind().row(field)?;
        draft.put(slot, self.ir.encode(draft.kind(), row, given)?);
        let temporary = self.ir.graph.node(&draft, Storage::Temporary)?;
        self.set_content(md, temporary)
    }

    /// Takes the nodes that are not written out of the lists and the fields of the others.
    fn forget_dropped(&mut self) -> Result<()> {
        for &md in if self.adaptation.dropped.is_empty() { &[] } else { self.nodes } {
            let (graph, adaptation) = (&self.ir.graph, &self.adaptation);
            let is_dropped = |operand: &Option<Md>| operand.is_some_and(|it| !adaptation.keeps(it));
            let content = adaptation.content(md);
            if !adaptation.keeps(md) || !graph.operands(content).iter().any(is_dropped) {
                continue;
            }
            if graph.kind(md) == Kind::Tuple {
                let kept =
                    Vec::from_iter(self.operands(md).into_iter().filter(|it| !is_dropped(it)));
                self.set_operands(md, &kept)?;
                continue;
            }
            let fields = graph.kind(md).fields().filter(|&it| is_dropped(&graph.link(content, it)));
            Vec::from_iter(fields)
                .into_iter()
                .try_for_each(|it| self.set_field(md, it, Given::Nothing))?;
        }
        Ok(())
    }

    /// A function for adapted code to call, and whether it is new and has to be written.
    pub(super) fn function(&mut self, name: &[u8], signature: TypeId) -> Result<(ValueId, bool)> {
        let annex = match self.annex {
            Some(annex) => annex,
            None => {
                let annex = *self.annex.insert(self.ir.create_module(b"")?);
                let layout = self.ir.module(self.module).heading(Heading::DataLayout).to_vec();
                self.ir.set_heading(annex, Heading::DataLayout, &layout);
                annex
            }
        };
        if let Some(known) = self.ir.find_global(annex, name) {
            return Ok((known, false));
        }
        let function = self.ir.add_global(annex, GlobalClass::Function, name, signature, None)?;
        self.ir.edit_properties(function, |it| it.attributes = Default::default())?;
        let is_written = |&own: &ValueId| {
            !self.adaptation.omits(own)
                && (!self.ir.is_implied(own) || self.adaptation.added.contains(&own))
        };
        let is_new = self.ir.find_global(self.module, name).filter(is_written).is_none();
        self.adaptation.added.extend(is_new.then_some(function));
        Ok((function, is_new))
    }
}
