//! Writes the table at the end of `docs/releases.md`, and tests that the committed one is fresh.

use super::difference::{Difference, Remedy, Subject};
use super::target::DIFFERENCES;
use crate::code::Convention;
use crate::version::NEWEST_LLVM;

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/releases.md");
const HEADER: &str = "| What | Lacking in | For those releases |\n|---|---|---|\n";

/// The things that a row lists.
fn words(subject: Subject) -> Vec<String> {
    let all =
        |words: &mut dyn Iterator<Item = &str>| words.map(|word| format!("`{word}`")).collect();
    match subject {
        Subject::Kind(kind) => vec![kind.to_string()],
        Subject::Field(kind, row) => vec![format!("`{}` of {kind}", row.field)],
        Subject::Intrinsics(names, _) if names.starts_with('\n') => {
            vec![
                "of that release in [the list](../src/release/intrinsics.txt), unless it is above"
                    .into(),
            ]
        }
        Subject::Intrinsics(names, _) => {
            names.split(' ').map(|it| format!("`llvm.{it}`")).collect()
        }
        Subject::Names(_, words) | Subject::Attributes(words) | Subject::AttributeOn(words, _) => {
            all(&mut words.split_ascii_whitespace())
        }
        Subject::Operations(operations) => all(&mut operations.iter().filter_map(|it| it.name())),
        Subject::OperatorFlags(opcodes, _) | Subject::Expression(opcodes) => {
            all(&mut opcodes.iter().map(|it| it.name()))
        }
        Subject::Updates(updates) => all(&mut updates.iter().map(|it| it.word())),
        Subject::Conventions(first, last) => {
            all(&mut (first..=last).filter_map(|it| Convention::new(it.into()).ok()?.word()))
        }
        _ => Vec::new(),
    }
}

fn line(row: &Difference) -> String {
    let lacking = match (row.lacking.0, row.lacking.1.min(NEWEST_LLVM)) {
        (first, last) if first == last => first.to_string(),
        (first, last) => format!("{first} to {last}"),
    };
    let outcome = match row.remedy {
        Remedy::Upgrade(outcome, _) => format!("Still read; {outcome}"),
        Remedy::Respell(outcome, _) => format!("Adapted: {outcome}"),
        Remedy::Omit(outcome, _) => format!("Warning: {outcome}"),
        Remedy::Refuse => "Refused".into(),
    };
    let what = format!("{} {}", row.what, words(row.subject).join(", "));
    format!("| {} | {lacking} | {outcome} |\n", what.trim_end())
}

#[test]
fn the_table_of_differences_is_fresh() {
    let mut rows = Vec::from_iter(DIFFERENCES.iter());
    rows.sort_by_key(|row| row.lacking.1.checked_add(1).map_or((1, row.lacking.0), |it| (0, it)));
    let page = std::fs::read_to_string(PAGE).unwrap();
    let (prose, _) = page.split_once(HEADER).expect("the page has the table's header");
    let fresh = [prose.to_owned(), HEADER.into()].into_iter().chain(rows.into_iter().map(line));
    crate::schema::reference::assert_fresh(PAGE, &String::from_iter(fresh));
}
