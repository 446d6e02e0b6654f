//! Warnings about units, files and the module flags that choose a format.

use crate::builder::debug_info::UNITS;
use crate::check::back_end::{Body, CODEVIEW_FLAG, DWARF_FLAG, is_for};
use crate::check::{Checker, Rule, Site};
use crate::dwarf::*;
use crate::error::Quoted;
use crate::graph::Md;
use crate::module::{Heading, RecordOperand};
use crate::schema::{Field as F, Kind};
use crate::sorting::Arrange;

const UNWRITTEN: &str = "its debug info is not written";

impl Checker<'_> {
    pub(super) fn units_in_debugger(&mut self, nodes: &[(Md, Option<Site>)]) {
        let mut written = Vec::new();
        for unit in self
            .ir
            .named_nodes(self.module, UNITS)
            .filter(|&it| self.graph.kind(it) == Kind::CompileUnit)
        {
            match self.emission_kind(unit) == DIEmissionNoDebug {
                true if !self.graph.list(unit, F::Globals).is_empty() => self.unwritten_unit(unit),
                true => {}
                false => written.push(unit),
            }
        }
        if !written.is_empty() {
            self.format_suits_target();
        }
        if let [unit] = written[..] {
            self.checksums_agree(nodes);
            self.checksums(unit, nodes);
        }
    }

    fn unwritten_unit(&mut self, unit: Md) {
        let kind = self.emission_kind(unit).name().unwrap_or_default();
        let fault =
            format!("{} has types or variables, and its 'emissionKind' is {kind}", self.show(unit));
        let site = Site::Field(unit, F::EmissionKind);
        self.warn(Rule::EMISSION_KIND, site, fault, UNWRITTEN, "give it 'emissionKind: FullDebug'");
    }

    /// A unit that is only there for the locations of remarks or profiles has neither signatures nor
    /// variables.
    pub(super) fn unwritten_function(&mut self, body: &Body) {
        let (graph, subprogram) = (self.graph, body.subprogram);
        let has_signature =
            graph.link(subprogram, F::Type).is_some_and(|it| !graph.list(it, F::Types).is_empty());
        let has_variables = body.markers.iter().any(|marker| {
            let location = marker.get(RecordOperand::Location);
            location.is_some_and(|it| !self.has(it, F::InlinedAt))
        });
        if let Some(unit) = graph.link(subprogram, F::Unit)
            && (has_variables || has_signature && self.emission_kind(unit) == DIEmissionNoDebug)
        {
            self.unwritten_unit(unit);
        }
    }

    fn format_suits_target(&mut self) {
        let (ir, formats) = (self.ir, self.formats);
        let triple = ir.module(self.module).heading(Heading::Triple);
        let site = |key| match ir.flag(self.module, key) {
            Some(flag) => Site::Operand(flag.node, 2),
            None => ir
                .find_named(self.module, UNITS)
                .map_or(Site::Offset(0), |it| Site::Named(it, None)),
        };
        let (site, fault, outcome, cure) = match formats.dwarf {
            None if !formats.codeview => (
                site(CODEVIEW_FLAG),
                format!("the module asks for CodeView, and {} is not Windows", Quoted(triple)),
                UNWRITTEN,
                "take the flag away, or add \"Dwarf Version\"",
            ),
            Some(version) if !(2..=5).contains(&version) => (
                site(DWARF_FLAG),
                format!("\"Dwarf Version\" is {version}"),
                "no debugger reads the result",
                "expected 2, 3, 4 or 5",
            ),
            Some(_)
                if ir.flag(self.module, DWARF_FLAG).is_none()
                    && (is_for(triple, &["msvc"]) || triple.ends_with(b"-windows")) =>
            {
                (
                    site(CODEVIEW_FLAG),
                    format!("the target is {}, and the module asks for no format", Quoted(triple)),
                    "it gets DWARF, which Microsoft's debuggers do not read",
                    "add !{i32 2, !\"CodeView\", i32 1} to !llvm.module.flags, or \"Dwarf Version\" if DWARF is meant",
                )
            }
            _ => return,
        };
        self.warn(Rule::DEBUG_FORMAT, site, fault, outcome, cure);
    }

    fn checksums_agree(&mut self, nodes: &[(Md, Option<Site>)]) {
        let graph = self.graph;
        let link = |file, field| graph.link(file, field).map_or(0, Md::bits);
        let place = |file| {
            (link(file, F::Filename), link(file, F::Directory), graph.number(file, F::ChecksumKind))
        };
        let mut files =
            Vec::from_iter(nodes.iter().map(|it| it.0).filter(|&it| link(it, F::Checksum) != 0));
        files.arrange_by_key(|&file| place(file));
        for pair in files.windows(2) {
            if let &[first, second] = pair
                && place(first) == place(second)
                && !graph
                    .text(first, F::Checksum)
                    .eq_ignore_ascii_case(graph.text(second, F::Checksum))
            {
                let fault = format!(
                    "{} and {} differ in their checksums",
                    self.show(first),
                    self.show(second)
                );
                let (outcome, cure) =
                    ("a debugger can take the source for stale", "use one DIFile for each file");
                self.warn(Rule::CHECKSUMS, Site::Field(second, F::Checksum), fault, outcome, cure);
            }
        }
    }

    /// A unit's line table has an MD5 checksum for each file or for none. Clang has none to give for
    /// a file that it did not read, and nor has rustc, whose `producer` names clang too.
    fn checksums(&mut self, unit: Md, nodes: &[(Md, Option<Site>)]) {
        let graph = self.graph;
        if self.formats.dwarf < Some(5) || self.is_made_by(unit, b"clang") {
            return;
        }
        let files = || nodes.iter().map(|it| it.0).filter(|&it| graph.kind(it) == Kind::File);
        let has_md5 = |&file: &Md| graph.number(file, F::ChecksumKind) == DICSK_MD5.0.into();
        if let Some((with, without)) = files().find(has_md5).zip(files().find(|it| !has_md5(it))) {
            let fault = format!(
                "{} has an MD5 checksum, and {} has none",
                self.show(with),
                self.show(without)
            );
            let cure = "give one to every file or to none";
            self.warn(
                Rule::CHECKSUMS,
                Site::Node(without),
                fault,
                "the line table loses them all",
                cure,
            );
        }
    }
}
