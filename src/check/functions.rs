//! Functions, their subprograms, and the locations of their instructions.

use super::back_end::Body;
use super::walk::Locations;
use super::{Checker, Extent, Site};
use crate::code::{Opcode, ValueId};
use crate::dwarf::*;
use crate::graph::{Md, Storage};
use crate::module::KindId;
use crate::schema::{Field as F, Kind};

/// The function whose code is being checked.
#[derive(Clone, Copy)]
pub(super) struct Host {
    pub(super) function: ValueId,
    pub(super) subprogram: Option<Md>,
}

impl<'a> Checker<'a> {
    pub(super) fn function(&mut self, function: ValueId) {
        let ir = self.ir;
        let is_declaration = ir.as_global(function).is_none_or(|global| global.is_declaration());
        let mut previous = None;
        for (kind, node) in ir.attachments(function) {
            let site = Site::Attachment(function, kind);
            self.report.holder = Some(site);
            let is_single = [KindId::DBG, KindId::PROF, KindId::KCFI_TYPE].contains(&kind);
            if previous.replace(kind) == Some(kind) && is_single && !is_declaration {
                let attachment = self.show_attachment(function, kind);
                report!(self, ATTACHMENT_PLACE, site, "{attachment} is repeated; expected one");
            }
            if kind == KindId::DBG {
                self.function_subprogram(function, node, is_declaration);
            }
            self.global_attachment(function, kind, node);
            let allowed = is_declaration || kind == KindId::DBG;
            self.visit(node, if allowed { Locations::Allowed } else { Locations::Forbidden });
        }
        self.metadata_parameters(function);
        self.function_code(function);

        let host = Host { function, subprogram: self.subprogram_on(function) };
        self.records.enter_function();
        if let Some(subprogram) = host.subprogram
            && !is_declaration
            && self.standard.extent > Extent::Verifier
        {
            self.bodies.push(Body { host, subprogram, locations: Vec::new(), markers: Vec::new() });
        }
        for block in ir.blocks(function) {
            for instruction in ir.instructions(block) {
                self.instruction(host, instruction);
            }
            self.records_of(host, block);
        }
    }

    /// Where the function's code is noted for the later stages, if they are to run.
    #[inline]
    pub(super) fn body(&mut self, host: Host) -> Option<&mut Body> {
        self.bodies.last_mut().filter(|body| body.host.function == host.function)
    }

    pub(super) fn subprogram_on(&self, function: ValueId) -> Option<Md> {
        self.ir.attachment(function, KindId::DBG).filter(|&md| self.fits(md, Kind::Subprogram))
    }

    fn function_subprogram(&mut self, function: ValueId, node: Md, is_declaration: bool) {
        let site = Site::Attachment(function, KindId::DBG);
        self.debug_info.get_or_insert(site);
        let is_distinct = self.graph.storage(node) == Storage::Distinct;
        let expected = match is_declaration {
            _ if self.is_stand_in(node) => None,
            true => is_distinct.then_some("a uniqued DISubprogram, as the function has no body"),
            false if self.graph.kind(node) != Kind::Subprogram => Some("a DISubprogram"),
            false => (!is_distinct).then_some("a distinct definition, as the function has a body"),
        };
        if let Some(expected) = expected {
            self.wrong_dbg(function, node, expected);
        } else if !is_declaration
            && let first = *self.owners.entry(node).or_insert(function)
            && first != function
        {
            report!(
                self,
                SHARED_SUBPROGRAM,
                site,
                "{} has {}, which already describes {}; expected a subprogram of its own",
                self.show_holder(function),
                self.show(node),
                self.show_holder(first)
            );
        }
    }

    #[cold]
    pub(super) fn wrong_dbg(&mut self, holder: ValueId, node: Md, expected: &str) {
        report!(
            self,
            DBG,
            Site::Attachment(holder, KindId::DBG),
            "{} is {}; expected {expected}",
            self.show_attachment(holder, KindId::DBG),
            self.show(node)
        );
    }

    fn instruction(&mut self, host: Host, id: ValueId) {
        self.records_of(host, id);
        self.report.holder = Some(Site::Value(id));
        // LLVM turns such a call into a record, and drops its other attachments.
        if self.opcode(id).is_call() && self.call(host, id) == super::calls::Call::Debug {
            return;
        }
        for (kind, node) in self.ir.attachments(id) {
            self.report.holder = Some(Site::Attachment(id, kind));
            match kind {
                KindId::DBG => self.location(host, id, node),
                KindId::LOOP => self.loop_id(host, id, node),
                KindId::ASSIGN_ID => self.assignment_attachment(host, id, node),
                _ => self.instruction_attachment(id, kind, node),
            }
            let allowed = kind == KindId::DBG || kind == KindId::LOOP;
            self.visit(node, if allowed { Locations::Allowed } else { Locations::Forbidden });
        }
    }

    #[inline]
    fn location(&mut self, host: Host, id: ValueId, location: Md) {
        let site = Site::Attachment(id, KindId::DBG);
        self.debug_info.get_or_insert(site);
        if !self.fits(location, Kind::Location) {
            return self.wrong_dbg(id, location, "a DILocation");
        }
        self.location_is_at_home(host, location, site);
        if host.subprogram.is_none() {
            self.missing_subprogram(host.function, self.opcode(id) == Opcode::Ret, location);
        }
        let (graph, opcode) = (self.graph, self.opcode(id));
        if let Some(body) =
            self.body(host).filter(|_| opcode != Opcode::Phi && opcode != Opcode::Alloca)
            && body
                .locations
                .last()
                .is_none_or(|&last| graph.operands(last) != graph.operands(location))
        {
            body.locations.push(location);
        }
        if self.graph.number(location, F::AtomGroup) != 0
            && let Some(subprogram) = self.subprogram_of(location)
            && !self.has(subprogram, F::KeyInstructions)
        {
            report!(
                self,
                ATOM_GROUP,
                Site::Field(location, F::AtomGroup),
                "a location in {} has an 'atomGroup'; expected 'keyInstructions: true' on the \
                 subprogram",
                self.show(subprogram)
            );
        }
    }

    /// Checks that a location leads, through any inlining, to its function's subprogram.
    #[inline]
    pub(super) fn location_is_at_home(&mut self, host: Host, location: Md, site: Site) {
        if let Some(own) = host.subprogram
            && let Some(found) = self.host_of(location)
            && found != own
            && !self.is_stand_in(found)
            && !self.is_stand_in(own)
        {
            report!(
                self,
                FOREIGN_LOCATION,
                site,
                "a location in {} leads to {}; expected the function's own {}, directly or \
                 through 'inlinedAt'",
                self.ir.describe_global(host.function),
                self.show(found),
                self.show(own)
            );
        }
    }

    /// Code that is inlined at a call without a location keeps its locations as they were, so a
    /// function without a subprogram may well have some. They are its own if their subprogram has
    /// its name, or if one is on a `ret` that no optimiser has touched.
    pub(super) fn missing_subprogram(&mut self, function: ValueId, is_on_ret: bool, location: Md) {
        if self.has(location, F::InlinedAt) || self.ir.attachment(function, KindId::DBG).is_some() {
            return;
        }
        let Some(subprogram) = self.subprogram_of(location) else { return };
        let flags = SubprogramFlags(self.graph.number(subprogram, F::SpFlags) as u32);
        let name = self.ir.name(function);
        if self.symbol(subprogram) == name
            || is_on_ret && !flags.contains(DISPFlagOptimized) && !super::debugger::is_made_up(name)
        {
            report!(
                self,
                MISSING_SUBPROGRAM,
                Site::Value(function),
                "{} has locations in {} but no !dbg, so none of them is emitted; attach the \
                 subprogram to the function",
                self.show_holder(function),
                self.show(subprogram)
            );
        }
    }

    /// The name that a described function or variable has in the module.
    pub(super) fn symbol(&self, md: Md) -> &'a [u8] {
        let field = if self.has(md, F::LinkageName) { F::LinkageName } else { F::Name };
        self.graph.text(md, field)
    }
}
