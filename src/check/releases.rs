//! Which release a module is held to, and what that one lacks.

use super::report::Scrutiny;
use super::{Checker, Rule, Severity, Site, check_module};
use crate::error::Result;
use crate::module::{Ir, ModuleId, Spelling};
use crate::release::{self, Survey, Target};
use crate::version::{DEFAULT_LLVM, Release};

/// The release that a module is held to.
#[derive(Clone, Copy)]
pub(crate) struct Standard {
    pub(super) release: Release,
    reading: Reading,
    pub(super) extent: Extent,
}

/// How far a module is followed on its way. Each includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Extent {
    /// Into LLVM's reader and its verifier.
    Verifier,
    /// Through code generation.
    BackEnd,
    /// Into a debugger.
    Debugger,
}

/// What the release is given to read.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reading {
    /// A module that is taken to be the release's own, so that no survey is needed.
    Own,
    AsItStands,
    /// What a writer makes of the module for that release.
    Adapted,
}

impl Standard {
    /// That of the drop-in, whose calls are those of the default release.
    pub(crate) const DROP_IN: Standard = Standard::new(DEFAULT_LLVM, Reading::Own);

    const fn new(release: Release, reading: Reading) -> Standard {
        Standard { release, reading, extent: Extent::Debugger }
    }

    pub(crate) fn up_to(self, extent: Extent) -> Standard {
        Standard { extent, ..self }
    }

    pub(crate) fn as_it_stands(release: Release) -> Standard {
        Standard::new(release, Reading::AsItStands)
    }

    /// The module's target if it has one, or else the release that its file shows.
    pub(crate) fn of_module(ir: &Ir, module: ModuleId) -> Standard {
        if let Some(release) = ir.module(module).llvm_version {
            return Standard::new(release, Reading::Adapted);
        }
        let release = release::shown_release(ir, module);
        let is_own = ir.source(module).is_some_and(|it| !it.spells(Spelling::RoundedFloat))
            || ir.bitcode_file(module).is_some();
        let is_own = is_own && release <= DEFAULT_LLVM;
        Standard::new(release, if is_own { Reading::Own } else { Reading::AsItStands })
    }

    /// Like [`Standard::of_module`], at a cost that does not grow with the module.
    pub(crate) fn of_function_in(ir: &Ir, module: ModuleId) -> Standard {
        match ir.module(module).llvm_version {
            Some(release) => Standard::new(release, Reading::Adapted),
            None => Standard::new(
                release::later_release(ir, module).unwrap_or(DEFAULT_LLVM),
                Reading::Own,
            ),
        }
    }

    /// Whether a rule can pass a form that `first` brought: the release has it, or the table of
    /// differences is asked about it.
    pub(super) fn admits(self, first: Release) -> bool {
        self.release >= first || self.reading != Reading::Own
    }

    /// Whether the module is to be written for a release before `first`.
    pub(super) fn is_before(self, first: Release) -> bool {
        self.release < first
    }
}

/// Refuses a module that a release may complain of, once it is written for that one or as it is.
/// `written` is what a message calls the outcome.
pub(crate) fn vouch(
    ir: &Ir,
    module: ModuleId,
    release: Option<Release>,
    written: &str,
) -> Result<()> {
    let adapted = release.map(|release| Standard::new(release, Reading::Adapted));
    let standard = adapted.unwrap_or_else(|| Standard::of_module(ir, module));
    // A release reads what it has written itself.
    let is_trusted = release::producer_release(ir, module) == Some(standard.release);
    let findings = check_module(ir, module, standard.up_to(Extent::Verifier));
    let unknown = || findings.iter().find(|it| it.rule == Rule::UNKNOWN_SYNTAX && !is_trusted);
    let Some(finding) = findings.iter().find(|it| it.severity == Severity::Error).or_else(unknown)
    else {
        return Ok(());
    };
    let (release, message) = (standard.release, &finding.message);
    let error = match finding.rule {
        Rule::RELEASE => misuse!("{message}"),
        Rule::UNKNOWN_SYNTAX => misuse!("LLVM {release} may not read {written}: {message}"),
        rule => misuse!("LLVM {release} would complain of {written}: {message} [{rule}]"),
    };
    Err(finding.position.clone().into_iter().fold(error, crate::Error::at))
}

impl Checker<'_> {
    /// Runs checks that LLVM has made since a release. Under an earlier one they give warnings.
    pub(super) fn since(&mut self, first: Release, checks: impl FnOnce(&mut Self)) {
        match self.standard.is_before(first) {
            true => self.under(Scrutiny::Overlooked, checks),
            false => checks(self),
        }
    }

    /// Reports what the release lacks, or of that, what no writer can help.
    pub(super) fn differences(&mut self) {
        let Standard { release, reading, .. } = self.standard;
        if reading == Reading::Own {
            return;
        }
        let mut survey = Survey::new(self.ir, self.module, Target::new(Some(release)));
        survey.module();
        self.report.holder = None;
        for found in survey.finish().found {
            if found.is_refused() || found.is_fault() && reading == Reading::AsItStands {
                let mut message = found.message(release);
                if !matches!(found.site, Site::Offset(_)) && !self.has_file() {
                    message = format!("in {}: {message}", self.ir.describe_site(found.site));
                }
                self.report.add(Rule::RELEASE, found.site, message);
            }
        }
    }
}
