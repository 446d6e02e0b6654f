//! Writes `docs/nodes.md` from the table, and tests that the page is fresh.

use std::fmt::Write;

use super::{Class, Holds, Kind, Printed, Row};
use crate::version::OLDEST_LLVM;

const PAGE: &str = "docs/nodes.md";

const INTRODUCTION: &str = "\
# Kinds and fields

<!-- Generated from src/schema by `BLESS=1 cargo test --lib reference`. Do not edit. -->

Every specialised node of LLVM, with its fields in the order of the text. In C, the kind
`DIFile` is `DIFileKind` and a field goes by its name. In Rust they are `Kind::File` and
`Field::Filename`. The [guide to the API](c-api.md) shows how to make and read nodes.

- A field that is not given is null, 0 or false, unless its row says otherwise.
- A temporary node fits wherever a node is due, and a list wherever an `MDTuple` is.
- **Operand** is the index for `MDNodeGetOperand`. A field without one is a plain number.
- **Since** is the first LLVM release that reads the field, if that is later than 14.

`DIExpression` and `DIArgList` are lists, made by `DIExpressionGet` and `DIArgListGet`. `DIAssignID`
has no fields. A `GenericDINode` with further operands is made by `GenericDINodeGet`.
";

const CLASSES: [Class; 8] = [
    Class::SCOPE,
    Class::LOCAL_SCOPE,
    Class::LEXICAL_BLOCK,
    Class::TYPE,
    Class::TEMPLATE_PARAMETER,
    Class::VARIABLE,
    Class::MACRO_NODE,
    Class::VALUE,
];

/// What the names of a family's constants start with.
fn stem(family: &crate::dwarf::Family) -> &'static str {
    let names = family.entries.iter().map(|&(name, _)| name);
    let common = |a: &'static str, b: &str| {
        &a[..a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count()]
    };
    names.fold(family.entries[0].0, common)
}

fn takes(row: &Row) -> String {
    match row.holds {
        Holds::Metadata | Holds::Size | Holds::Bound | Holds::TypedBound => row.class.to_string(),
        Holds::ExpressionBound => format!("an integer, {}", row.class),
        Holds::Text => "text".into(),
        Holds::ExactText => "text; empty differs from absent".into(),
        Holds::Unsigned => format!("an unsigned number of {} bits", row.max.count_ones()),
        Holds::Signed => "a signed number of 32 bits".into(),
        Holds::Big => "an integer of any size".into(),
        Holds::Bool => "a boolean".into(),
        Holds::Named(family) => format!("`{}*`, up to {}", stem(family), row.max),
        Holds::Flags(family) => format!("a set of `{}*`", stem(family)),
    }
}

fn notes(row: &Row) -> String {
    let default = match row.holds {
        Holds::Named(family) => format!("`{}`", family.spelling(row.default.into()).unwrap_or("0")),
        Holds::Bool => "true".into(),
        _ => row.default.to_string(),
    };
    let needed = !row.nullable || matches!(row.holds, Holds::Named(_) | Holds::Big);
    let notes = [
        (row.required && needed, "required".to_owned()),
        (row.default != 0, format!("{default} by default")),
        (row.optional || matches!(row.holds, Holds::Size), "absent differs from 0".into()),
        (row.printed == Printed::Never, "never printed".into()),
    ];
    Vec::from_iter(notes.into_iter().filter_map(|(holds, note)| holds.then_some(note))).join("; ")
}

fn page() -> Result<String, std::fmt::Error> {
    let mut page = format!("{INTRODUCTION}\n## Classes\n\n| What is | Kinds |\n|---|---|\n");
    for class in CLASSES {
        let kinds = Kind::ALL.iter().filter(|kind| kind.is(class)).map(|kind| format!("`{kind}`"));
        writeln!(page, "| {class} | {} |", Vec::from_iter(kinds).join(", "))?;
    }
    let mut kinds = Vec::from_iter(Kind::ALL.iter().filter(|kind| !kind.rows().is_empty()));
    kinds.sort_by_key(|kind| kind.name());
    for kind in kinds {
        writeln!(page, "\n## {kind}\n\n| Field | Takes | Notes | Operand | Since |")?;
        writeln!(page, "|---|---|---|---|---|")?;
        for row in kind.rows() {
            let shown = |number: Option<u8>| number.map_or_else(String::new, |n| n.to_string());
            let since = shown(
                Some(row.since.max(kind.schema().since)).filter(|&since| since > OLDEST_LLVM),
            );
            let (field, takes, notes, operand) =
                (row.field, takes(row), notes(row), shown(row.operand));
            writeln!(page, "| `{field}` | {takes} | {notes} | {operand} | {since} |")?;
        }
    }
    Ok(page)
}

/// Compares a page of the manual with what it should be, after rewriting it if `BLESS=1`.
pub(crate) fn assert_fresh(path: &str, page: &str) {
    if std::env::var_os("BLESS").is_some_and(|value| value == "1") {
        std::fs::write(path, page).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == page, "{path} is stale: BLESS=1 rewrites it");
}

#[test]
fn the_reference_page_is_fresh() {
    assert_fresh(PAGE, &page().unwrap());
}
