//! Which release a file shows that it is from.

use super::difference::Subject;
use super::target::DIFFERENCES;
use super::{Found, Survey, Target};
use crate::module::{Ir, ModuleId, Source, Spelling};
use crate::schema::Field;
use crate::version::{DEFAULT_LLVM, NEWEST_LLVM, OLDEST_LLVM, Release};

/// The release in `clang version 19.1.7`. Apple numbers its compilers in its own way.
fn release_in(producer: &[u8]) -> Option<Release> {
    let producer = str::from_utf8(producer).ok().filter(|it| !it.contains("Apple"))?;
    let starts = ["clang version ", "flang version ", "LLVM version "];
    let (_, version) = starts.into_iter().find_map(|start| producer.split_once(start))?;
    version.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// The newest known release that a module names as its producer, or one of its units does.
pub(crate) fn producer_release(ir: &Ir, module: ModuleId) -> Option<Release> {
    let graph = &ir.graph;
    let identities = ir.named_nodes(module, b"llvm.ident").flat_map(|md| graph.operands(md));
    let producers =
        ir.named_nodes(module, b"llvm.dbg.cu").map(|unit| graph.text(unit, Field::Producer));
    let all = identities.filter_map(|&md| graph.bytes(md?)).chain(producers);
    all.filter_map(release_in).max().filter(|&it| it >= OLDEST_LLVM).map(|it| it.min(NEWEST_LLVM))
}

/// The first release that reads a spelling. A rounded number tells only if LLVM wrote it.
fn first_with(spelling: Spelling) -> Option<Release> {
    let is_about = |subject: Subject| match (subject, spelling) {
        (_, Spelling::RoundedFloat) => false,
        (Subject::Spelling(own), Spelling::PrintedFloat) => own == Spelling::RoundedFloat,
        (_, Spelling::Attribute(kind)) => subject.names_attribute(kind.word()),
        (Subject::Spelling(own), _) => own == spelling,
        _ => false,
    };
    let rows = DIFFERENCES.iter().filter(|row| is_about(row.subject));
    rows.filter_map(|row| row.lacking.1.checked_add(1)).max()
}

/// The first release that reads all that the reader has noted in a file.
fn first_reader(source: &Source) -> Release {
    source.distinct_spellings().filter_map(first_with).fold(source.newest_field, Release::max)
}

/// The release after the default that a file shows by a spelling or by its producer, if any.
pub(crate) fn later_release(ir: &Ir, module: ModuleId) -> Option<Release> {
    if let Some(file) = ir.bitcode_file(module) {
        return file.release.filter(|&it| it > DEFAULT_LLVM);
    }
    let spelled = first_reader(ir.source(module)?);
    Some(spelled.max(producer_release(ir, module).unwrap_or(0))).filter(|&it| it > DEFAULT_LLVM)
}

/// The release that a module's file shows, or else the default. An earlier producer counts only
/// if it could have written all of the file, which a later LLVM may have been through since.
pub(crate) fn shown_release(ir: &Ir, module: ModuleId) -> Release {
    if let Some(file) = ir.bitcode_file(module) {
        return file.shown_release();
    }
    let takes_all = |&release: &Release| {
        let mut survey = Survey::new(ir, module, Target::new(Some(release)));
        survey.module();
        !survey.finish().found.iter().any(Found::is_fault)
    };
    let earlier =
        || ir.source(module).and(producer_release(ir, module)).filter(|&it| it < DEFAULT_LLVM);
    later_release(ir, module).or_else(|| earlier().filter(takes_all)).unwrap_or(DEFAULT_LLVM)
}
